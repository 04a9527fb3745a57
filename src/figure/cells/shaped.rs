//! The shapes of a look, on a hexagon, a triangle or a cell of a ring.

use super::cell_style::CellStyle;
use super::look::{Dot, Head, Look};
use crate::draw::{Form, Ink, Layer, Patch, QUARTERS, Rect, Shape, TURN, Tile};
use crate::figure::Role;
use crate::space::{Cell, Direction, Directions, Grid, Ground};
use crate::trace::Symbol;

/// One cell, as lines are drawn on it.
struct Outline {
    patch: Patch,
    sides: &'static [Direction],
    /// Where the origin of the patch lies in its tile, and its middle.
    origin: [i32; 2],
    middle: [i32; 2],
}

impl Outline {
    /// From the lower end to the higher, so that two cells draw their common side alike.
    fn bar(&self, ends: [[i32; 2]; 2], width: i32, ink: Ink) -> Shape {
        let (ordered, [x, y]) = ([ends[0].min(ends[1]), ends[0].max(ends[1])], self.origin);
        Shape::line(ordered.map(|[dx, dy]| [x + dx, y + dy].into()), width, ink)
    }

    /// The radius and the angle of corner number `index` of a sector, where its side of that number begins.
    fn sector_corner(
        &self,
        [inner, outer]: [i32; 2],
        [from, to]: [i32; 2],
        index: usize,
    ) -> (i32, i32) {
        match (index % self.sides.len(), self.sides.len()) {
            (index, _) if inner == 0 => (outer, index as i32 * TURN / 6),
            (0, _) => (inner, to),
            (1, _) => (inner, from),
            (2, _) => (outer, from),
            (3, 5) => (outer, (from + to) / 2),
            _ => (outer, to),
        }
    }

    /// A line from corner number `first` to corner number `last`: a side, or a post.
    fn between_corners(&self, first: usize, last: usize, width: i32, ink: Ink) -> Shape {
        let Patch::Sector { radii, angles } = self.patch else {
            let corners =
                self.patch.corners().into_iter().map(<[i32; 2]>::from).collect::<Vec<_>>();
            return self.bar([first, last].map(|index| corners[index % corners.len()]), width, ink);
        };
        let [(radius, angle), (other_radius, other_angle)] =
            [first, last].map(|index| self.sector_corner(radii, angles, index));
        let other_angle = if radii[0] == 0 { last as i32 * TURN / 6 } else { other_angle };
        let form = match radius == other_radius && first != last {
            true => Form::Arc {
                radius,
                angles: [angle.min(other_angle), angle.max(other_angle)],
                width,
            },
            false => Form::Spoke {
                angle: angle % TURN,
                radii: [radius.min(other_radius), radius.max(other_radius)],
                width,
            },
        };
        Shape::Form(form, self.origin.into(), ink)
    }

    fn side(&self, way: Direction, width: i32, ink: Ink) -> Option<Shape> {
        let index = self.sides.iter().position(|&side| side == way)?;
        Some(self.between_corners(index, index + 1, width, ink))
    }

    /// Lines from the middle to each of `ways`. On rings they follow the arcs, and go
    /// out of their way to the middle only if that `has_number`.
    fn spokes(&self, ways: Directions, has_number: bool, width: i32, ink: Ink) -> Vec<Shape> {
        let used = (0..self.sides.len()).filter(|&index| ways.has(self.sides[index]));
        let Patch::Sector { radii, angles } = self.patch else {
            let middle = [self.middle[0] - self.origin[0], self.middle[1] - self.origin[1]];
            return used
                .map(|index| self.bar([middle, self.middle_of_side(index)], width, ink))
                .collect();
        };
        let radius = if radii[0] == 0 { 0 } else { (radii[0] + radii[1]) / 2 };
        let mut forms = Vec::new();
        let mut turns =
            Vec::from_iter((has_number || ways.len() == 1).then_some((angles[0] + angles[1]) / 2));
        for index in used {
            let [(near, from), (far, to)] =
                [index, index + 1].map(|index| self.sector_corner(radii, angles, index));
            let angle = if radii[0] == 0 { from + TURN / 12 } else { (from + to) / 2 };
            forms.extend((near == far).then_some(Form::Spoke {
                angle,
                radii: [radius, near],
                width,
            }));
            turns.push(angle);
        }
        if let Some((&from, &to)) =
            turns.iter().min().zip(turns.iter().max()).filter(|(from, to)| radius > 0 && from < to)
        {
            forms.push(Form::Arc { radius, angles: [from, to], width });
        }
        forms.into_iter().map(|form| Shape::Form(form, self.origin.into(), ink)).collect()
    }

    fn middle_of_side(&self, index: usize) -> [i32; 2] {
        let corners = self.patch.corners().into_iter().map(<[i32; 2]>::from).collect::<Vec<_>>();
        [0, 1].map(|axis| (corners[index][axis] + corners[(index + 1) % corners.len()][axis]) / 2)
    }
}

impl CellStyle {
    fn outline(&self, cell: Cell) -> Outline {
        let geometry = &self.geometry;
        Outline {
            patch: geometry.patch(cell),
            sides: geometry.lattice.sides(cell),
            origin: [geometry.nudge(); 2],
            middle: geometry.middle(cell),
        }
    }

    /// Which way the middle of the next cell lies from that of `cell`; or, at the edge, from the one behind.
    fn towards(&self, cell: Cell, way: Direction) -> [i32; 2] {
        let (lattice, centre) =
            (self.geometry.lattice, |cell| self.geometry.centre_of(cell, Rect::default()));
        let apart = |from: Cell, to: Cell| [0, 1].map(|axis| centre(to)[axis] - centre(from)[axis]);
        let behind = lattice.neighbour(cell, way.opposite()).map(|behind| apart(behind, cell));
        lattice
            .neighbour(cell, way)
            .map(|next| apart(cell, next))
            .or(behind)
            .unwrap_or(way.delta().into())
    }

    /// The tile of `cell`. `posts` has a bit for each corner at which a wall of some other cell ends.
    pub fn shaped_tile(&self, look: &Look, cell: Cell, posts: u8) -> Tile {
        let (geometry, theme, outline) = (&self.geometry, &self.theme, self.outline(cell));
        let (wall, room) = (geometry.wall * QUARTERS, geometry.room() * QUARTERS);
        let mut tile = Vec::with_capacity(8);
        tile.push((
            Layer::Fill,
            Shape::Form(Form::Patch(outline.patch), outline.origin.into(), look.fill),
        ));
        if look.density > 0 {
            let stripes = i32::from(look.density) * (1 + geometry.pitch / 72);
            let form = Form::Stripes {
                patch: outline.patch,
                pitch: geometry.pitch * QUARTERS,
                stripes,
                width: 4 + geometry.pitch / 40,
            };
            tile.push((Layer::Hatch, Shape::Form(form, outline.origin.into(), self.hatch_ink())));
        }
        if let Some(width) = self.seam_width().filter(|_| look.has_seams) {
            let open = outline.sides.iter().filter(|&&side| !look.walls.has(side));
            let seams =
                open.filter_map(|&side| outline.side(side, width * QUARTERS, theme[Role::Grid]));
            tile.extend(seams.map(|seam| (Layer::Seam, seam)));
        }
        let count = outline.sides.len();
        for index in (0..count).filter(|_| wall > 0) {
            let has_wall = |index: usize| look.walls.has(outline.sides[index % count]);
            let has_post = posts >> index & 1 == 1 && !has_wall(index + count - 1);
            if has_wall(index) || has_post {
                tile.push((
                    Layer::Wall,
                    outline.between_corners(
                        index,
                        index + usize::from(has_wall(index)),
                        wall,
                        self.wall_ink(),
                    ),
                ));
            }
        }
        let (thin, path_width) = (QUARTERS + room / 40, (self.path_width() * QUARTERS).max(7));
        for (layer, ways, width, ink) in [
            (Layer::Faint, look.faint, thin, self.faint_ink()),
            (Layer::Strong, look.strong, (room / 8).clamp(thin, 2 * thin + 4), self.strong_ink()),
            (
                Layer::PathEdge,
                look.path.filter(|_| self.casing().is_some()),
                path_width + 7,
                self.casing().unwrap_or(Ink::CLEAR),
            ),
            (Layer::Path, look.path, path_width, theme[Role::Path]),
        ] {
            if !ways.is_empty() {
                tile.extend(
                    outline
                        .spokes(ways, self.has_middle, width, ink)
                        .into_iter()
                        .map(|shape| (layer, shape)),
                );
            }
        }
        self.add_marks(&mut tile, look, cell, &outline);
        tile.sort_by_key(|&(layer, _)| layer);
        tile
    }

    /// The dot, the arrow to the parent, and the head.
    fn add_marks(&self, tile: &mut Tile, look: &Look, cell: Cell, outline: &Outline) {
        let (theme, room, middle) = (&self.theme, self.geometry.room() * QUARTERS, outline.middle);
        let disc = |radius: i32, ink: Ink| Shape::Form(Form::disc(radius), middle.into(), ink);
        match look.dot {
            Dot::None => {}
            Dot::Node => tile.push((Layer::Dot, disc((room / 5).max(7), theme[Role::Line]))),
            dot if !self.has_round_dots => {
                let square = Form::Plate { width: room * 3 / 5, height: room * 3 / 5, radius: 0 };
                tile.push((Layer::Dot, Shape::Form(square, middle.into(), self.dot_ink(dot))));
            }
            dot => {
                let ink = self.dot_ink(dot);
                tile.extend([
                    (Layer::DotEdge, disc(room * 3 / 8, self.rim_of(ink))),
                    (Layer::Dot, disc(room * 3 / 8 - QUARTERS - room / 48, ink)),
                ]);
            }
        }
        if let Some(way) = look.parent {
            let towards = self.towards(cell, way);
            let (length, percent) =
                if self.has_middle { ((room / 12).max(14), 46) } else { (room * 2 / 5, 0) };
            let at = [0, 1].map(|axis| middle[axis] + towards[axis] * percent / 100);
            tile.push((
                Layer::Parent,
                Shape::Form(
                    Form::Arrow { towards: towards.into(), length, width: length },
                    at.into(),
                    self.parent_ink(look.fill),
                ),
            ));
        }
        match look.head {
            Head::None => {}
            Head::Square => {
                tile.push((Layer::Head, disc(room * 3 / 8, self.fill_of(Symbol::Cursor))))
            }
            Head::Ring => {
                let frame = self.shaped_frame(cell, QUARTERS + room / 24, self.current_ink());
                tile.extend(frame.map(|shape| (Layer::Head, shape)));
            }
            Head::Walker(way) => tile.extend(self.walker(middle, self.towards(cell, way))),
        }
    }

    /// A line just inside the walls of `cell`, from the origin of its tile. `width` is in quarters of a pixel.
    pub fn shaped_frame(
        &self,
        cell: Cell,
        width: i32,
        ink: Ink,
    ) -> impl Iterator<Item = Shape> + use<> {
        let outline = self.outline(cell);
        let (patch, down) = outline.patch.inset((width + self.geometry.wall * QUARTERS) / 2);
        let inset =
            Outline { patch, origin: [outline.origin[0], outline.origin[1] + down.y], ..outline };
        inset.sides.iter().filter_map(move |&side| inset.side(side, width, ink))
    }

    /// The walls around `grid`, which lies in `place`, and around the holes of its mask.
    pub fn shaped_border(
        &self,
        grid: &Grid,
        place: Rect,
        gaps: &[(Cell, Direction)],
    ) -> Vec<Shape> {
        let (lattice, width) = (grid.lattice(), self.geometry.wall.max(1) * QUARTERS);
        let is_inside = |cell: &Cell| grid.ground(*cell) != Ground::Outside;
        let mut shapes = Vec::new();
        for cell in lattice.cells().filter(|cell| {
            is_inside(cell)
                && self.geometry.shows(*cell)
                && grid.adjacent(*cell) != lattice.side_set(*cell)
        }) {
            let ([x, y], outline) = (self.geometry.origin(cell), self.outline(cell));
            let outer = outline.sides.iter().filter(|&&side| {
                lattice.neighbour(cell, side).filter(is_inside).is_none()
                    && !gaps.contains(&(cell, side))
            });
            shapes.extend(
                outer
                    .filter_map(|&side| outline.side(side, width, self.wall_ink()))
                    .map(|shape| shape.moved(place.x + x, place.y + y)),
            );
        }
        shapes
    }
}

/// For `cell` of the finished `grid`, a bit for each corner at which some wall ends.
pub fn posts(grid: &Grid, cell: Cell) -> u8 {
    let lattice = grid.lattice();
    let has_wall_at = |&corner: &usize| {
        // Go round the corner, through each side that meets there.
        let (mut at, mut side) = (cell, lattice.sides(cell)[corner]);
        while grid.passages(at).has(side) {
            let back = lattice.back(at, side);
            at = lattice.step(at, side);
            if at == cell {
                return false;
            }
            let sides = lattice.sides(at);
            side = sides[sides
                .iter()
                .position(|&other| other == back)
                .map_or(0, |index| (index + 1) % sides.len())];
        }
        true
    };
    (0..lattice.sides(cell).len()).filter(has_wall_at).fold(0, |bits, corner| bits | 1 << corner)
}
