//! The shapes of a look, on a square. This is the one drawing of a cell, for pixels and vectors alike.

use super::cell_style::CellStyle;
use super::look::{Dot, Head, Look};
use crate::draw::{Form, Ink, Layer, QUARTERS, Rect, Shape, Tile, merge_rects};
use crate::figure::Role;
use crate::space::{Cell, Direction, Directions, Grid, Ground};
use crate::trace::Symbol;

impl CellStyle {
    /// The shapes of a tile whose top left corner is the origin, the lowest first.
    /// Diagonal lines reach into the next tiles, which draw them the same.
    pub fn tile(&self, look: &Look) -> Tile {
        let (geometry, theme) = (&self.geometry, &self.theme);
        let mut shapes = Vec::with_capacity(12);
        shapes.push((Layer::Fill, Shape::Rect(geometry.tile(), look.fill)));
        if self.has_thin_walls
            && *look == (Look { walls: look.walls, ..Look::plain(self.wall_ink()) })
        {
            // A blocked cell is one shape with the walls around it.
            shapes.push((Layer::Wall, Shape::Rect(geometry.tile(), look.fill)));
        }
        if look.density > 0 {
            shapes.push((
                Layer::Hatch,
                Shape::Form(
                    self.hatch(look.density, geometry.pitch),
                    [0, 0].into(),
                    self.hatch_ink(),
                ),
            ));
        }
        if let Some(width) = self.seam_width().filter(|_| look.has_seams) {
            let [top, _, left, _] = geometry.tile().frame(width);
            shapes.extend(
                [top, left].map(|seam| (Layer::Seam, Shape::Rect(seam, theme[Role::Grid]))),
            );
        }
        let sides = look.walls.and(Directions::SIDES);
        let lone_posts = look.walls.without(sides.with_corners());
        for way in sides.iter().chain(lone_posts.iter()) {
            shapes.push((Layer::Wall, Shape::Rect(geometry.wall_rect(way), self.wall_ink())));
        }
        let thin = 1 + geometry.room() / 40;
        self.lines(&mut shapes, Layer::Faint, look.faint, thin, self.faint_ink());
        self.lines(
            &mut shapes,
            Layer::Strong,
            look.strong,
            (geometry.room() / 9).min(thin + 2),
            self.strong_ink(),
        );
        self.dot(&mut shapes, look.dot);
        if let Some(way) = look.parent {
            shapes.push((Layer::Parent, self.parent_arrow(way, look.fill)));
        }
        if let Some(ink) = self.casing() {
            self.lines(&mut shapes, Layer::PathEdge, look.path, self.path_width() + 2, ink);
        }
        self.lines(&mut shapes, Layer::Path, look.path, self.path_width(), theme[Role::Path]);
        for corner in look.grazed.iter() {
            let [x, y] = geometry.inner.centre().pair();
            let ends = corner
                .between()
                .map(|side| geometry.stride(side))
                .map(|[dx, dy]| [x + dx, y + dy].into());
            shapes.push((
                Layer::Path,
                Shape::line(ends, self.path_width() * QUARTERS, theme[Role::Path]),
            ));
        }
        self.head(&mut shapes, look.head);
        shapes
    }

    /// The outer halves of the walls along the edge of `grid`, which lies in `place`, but for its `gaps`.
    pub fn border(&self, grid: &Grid, place: Rect, gaps: &[(Cell, Direction)]) -> Vec<Shape> {
        let (lattice, geometry) = (grid.lattice(), &self.geometry);
        if !lattice.is_square() {
            return self.shaped_border(grid, place, gaps);
        }
        // Cells too small for grid lines still get a frame.
        let [before, after] =
            if geometry.wall == 0 { [1, 1] } else { [geometry.wall / 2, geometry.inner.x] };
        let along = |delta: i32| match delta {
            -1 => [-before, 0],
            1 => [geometry.pitch, geometry.pitch + after],
            _ => [-before, geometry.pitch + after],
        };
        let mut rects = Vec::new();
        for (side, edge) in lattice.edges() {
            let ([left, right], [top, bottom]) = (along(side.delta().0), along(side.delta().1));
            for cell in lattice.cells_in(edge).filter(|&cell| {
                grid.ground(cell) != Ground::Outside
                    && geometry.shows(cell)
                    && !gaps.contains(&(cell, side))
            }) {
                let tile = geometry.tile_of(cell, place);
                rects.push(Rect::from_edges(left, top, right, bottom).moved(tile.x, tile.y));
            }
        }
        rects.retain(|rect| !rect.is_empty());
        merge_rects(&mut rects);
        rects.into_iter().map(|rect| Shape::Rect(rect, self.wall_ink())).collect()
    }

    pub fn hatch(&self, density: u8, side: i32) -> Form {
        // More than a stripe to four pixels would blur into a tint.
        let stripes = (i32::from(density) * (1 + side / 72)).min(side / 4).max(1);
        let width =
            (4 + side / 40) * (i32::from(density) + stripes).max(2 * stripes) / (2 * stripes);
        Form::Hatch { side: side * QUARTERS, stripes, width }
    }

    fn lines(&self, shapes: &mut Tile, layer: Layer, ways: Directions, width: i32, ink: Ink) {
        if ways.is_empty() {
            return;
        }
        let geometry = &self.geometry;
        let (joint, centre) = (geometry.centred(width), geometry.inner.centre().pair());
        for way in ways.iter() {
            let shape = match way.is_diagonal() {
                true => Shape::Form(
                    Form::line(geometry.stride(way).into(), joint.width * QUARTERS),
                    centre.into(),
                    ink,
                ),
                false => Shape::Rect(geometry.stub(way, width), ink),
            };
            shapes.push((layer, shape));
        }
        let runs_through = ways.iter().any(|way| ways.has(way.opposite()));
        if joint.width < 4 && !ways.and(Directions::SIDES).is_empty() {
            shapes.push((layer, Shape::Rect(joint, ink)));
        } else if !runs_through {
            shapes.push((
                layer,
                Shape::Form(Form::disc(joint.width * QUARTERS / 2), centre.into(), ink),
            ));
        }
    }

    fn dot(&self, shapes: &mut Tile, dot: Dot) {
        let (geometry, room) = (&self.geometry, self.geometry.room());
        let ink = match dot {
            Dot::None => return,
            Dot::Node => {
                let disc = Form::disc((room * QUARTERS / 5).clamp(7, 16 + room / 4));
                return shapes.push((
                    Layer::Dot,
                    Shape::Form(
                        disc,
                        geometry.inner.centre().pair().into(),
                        self.theme[Role::Line],
                    ),
                ));
            }
            _ => self.dot_ink(dot),
        };
        let square = geometry.centred(room * 3 / 5);
        shapes.push((Layer::DotEdge, Shape::Rect(square, self.rim_of(ink))));
        shapes.push((Layer::Dot, Shape::Rect(square.inset(1 + room / 48), ink)));
    }

    /// At the edge that it points to; or, with no numbers in the way, in the middle.
    fn parent_arrow(&self, way: Direction, fill: Ink) -> Shape {
        let room = self.geometry.room() * QUARTERS;
        let (length, reach) = match (self.has_middle, way.is_diagonal()) {
            (false, _) => (room * 2 / 5, 0),
            (true, false) => ((room / 11).max(14), room * 41 / 100),
            (true, true) => ((room / 11).max(14), room * 46 / 100),
        };
        let (towards, [x, y]) =
            (<[i32; 2]>::from(way.delta()), self.geometry.inner.centre().pair());
        let width =
            if self.has_middle && !way.is_diagonal() { length * 4 / 3 } else { length * 4 / 5 };
        let at = [x + towards[0] * reach, y + towards[1] * reach];
        Shape::Form(
            Form::Arrow { towards: towards.into(), length, width },
            at.into(),
            self.parent_ink(fill),
        )
    }

    fn head(&self, shapes: &mut Tile, head: Head) {
        let (geometry, room) = (&self.geometry, self.geometry.room());
        match head {
            Head::None => {}
            Head::Square => shapes.push((
                Layer::Head,
                Shape::Rect(geometry.centred(room * 3 / 5), self.fill_of(Symbol::Cursor)),
            )),
            Head::Ring => {
                let gap = if self.has_thin_walls && !self.has_middle { room / 10 } else { 0 };
                let strips = geometry.inner.inset(gap).frame(1 + (room + 12) / 32);
                shapes.extend(
                    strips.map(|strip| (Layer::Head, Shape::Rect(strip, self.current_ink()))),
                );
            }
            Head::Walker(way) => {
                shapes.extend(self.walker(geometry.inner.centre().pair(), way.delta().into()))
            }
        }
    }

    /// A disc with an arrow that points along `towards`.
    pub(super) fn walker(&self, centre: [i32; 2], towards: [i32; 2]) -> [(Layer, Shape); 2] {
        let radius = self.geometry.room() * QUARTERS * 9 / 20;
        let longer = towards[0].abs().max(towards[1].abs());
        let nose = [0, 1].map(|axis| centre[axis] + towards[axis] * radius / longer / 8);
        let arrow = Form::Arrow { towards: towards.into(), length: radius * 6 / 5, width: radius };
        [
            (
                Layer::HeadEdge,
                Shape::Form(Form::disc(radius), centre.into(), self.fill_of(Symbol::Heading)),
            ),
            (Layer::Head, Shape::Form(arrow, nose.into(), self.theme[Role::Background])),
        ]
    }
}
