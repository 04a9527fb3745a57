//! A grid of squares. Its walls, dots and straight lines all lie on whole pixels, and cells
//! that look alike share one tile.
//!
//! The pitch is the distance from one cell to the next, and the room is the pitch less a wall.
//! A post is the small square of wall at a corner where cells meet.

use rustc_hash::FxHashMap;

use super::facts::Gap;
use super::layers::{self, CellShapes, LineKind, SHORTEST_ARROW, SMALLEST_NODE_RADIUS};
use super::tiling::{self, Tiling, Window, unit_step};
use super::view::GridView;
use crate::draw::{
    Form, Ink, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape, Size, TileId, TileMap,
    merge_rects,
};
use crate::figure::cells::{
    CellFacts, CellStyle, Geometry, LabelPlaces, Look, Margins, SurfaceStyle,
};
use crate::figure::surface::{Axis, Ring, Surface, SurfaceView};
use crate::figure::view::Context;
use crate::figure::{Role, Walls};
use crate::replay::{Attention, Board};
use crate::space::{Cell, Direction, Directions, Grid, Ground};

/// The percentage of a pitch that a thick wall takes.
const THICK_WALL_PERCENT: i32 = 40;
/// Below this pitch, grid lines would only speckle blocked cells.
const LEAST_PITCH_FOR_LINES_ON_BLOCKS: i32 = 32;
/// Below this pitch the path fills its cells, and is not drawn as a line.
const LEAST_PITCH_FOR_A_LINE: i32 = 3;
/// Lines narrower than this many pixels have square joints, since a round joint would only blur.
const LEAST_ROUND_JOINT: i32 = 4;

/// The surface of a grid of squares.
pub struct Squares {
    pub window: Window,
    /// `None` for an open map.
    pub walls: Option<Walls>,
}

impl Surface for Squares {
    fn style(&self) -> SurfaceStyle {
        SurfaceStyle {
            least_room: 1,
            comfortable_pitch: tiling::comfortable_pitch(self.walls),
            largest_pitch: tiling::LARGEST_PITCH,
            ems_in_cell: tiling::EMS_IN_CELL,
            label_places: LabelPlaces::InCorners,
            has_names_in_middle: false,
            corner_margins,
            has_slopes: false,
            has_round_marks: false,
            lights_edges: false,
        }
    }

    fn extent(&self) -> [f64; 2] {
        [f64::from(self.window.area.width), f64::from(self.window.area.height)]
    }

    fn geometry(&self, pitch: i32) -> Geometry {
        let wall = tiling::wall_thickness(self.walls, pitch, THICK_WALL_PERCENT);
        let area = self.window.area;
        let size = Size { width: area.width as i32, height: area.height as i32 }.scaled(pitch);
        Geometry::new(self.style(), pitch, pitch, wall, size)
    }

    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn SurfaceView + 'a> {
        let tiling = SquareTiling::new(self.window, context.cells.geometry, place);
        Box::new(GridView::new(context, panel, tiling, picture))
    }

    fn columns(&self, geometry: &Geometry, place: Rect) -> Option<Axis> {
        let area = self.window.area;
        Some(axis(area.x, area.width, place.x, geometry))
    }

    fn rows(&self, geometry: &Geometry, place: Rect) -> Option<Axis> {
        let area = self.window.area;
        let mut rows = axis(area.y, area.height, place.y, geometry);
        // Where y counts upwards, the numbers begin at the bottom row on show.
        if self.window.lattice.is_y_up() {
            rows.first = self.window.lattice.y_of_row(area.y + area.height - 1);
            rows.middles.reverse();
        }
        Some(rows)
    }

    fn ring(&self, _side: i32, cells: &CellStyle) -> Ring {
        Ring::within_walls(&cells.geometry)
    }
}

/// The margins of the labels in a cell's corners. Where diagonal arrows stand in the very corners,
/// the labels move sideways by a twelfth of the `room`, which is about the length of an arrow.
fn corner_margins(room: i32, has_corner_arrows: bool) -> Margins {
    let margin = tiling::label_margin(room);
    let extra = if has_corner_arrows { room / 12 } else { 0 };
    Margins { across: margin + extra, down: margin }
}

/// The axis of `count` columns or rows. They are numbered from `first`, and begin at `first_pixel`.
fn axis(first: u32, count: u32, first_pixel: i32, geometry: &Geometry) -> Axis {
    let first_middle = first_pixel + geometry.inner.centre().pixel().x;
    let middles = (0..count as i32).map(|index| first_middle + index * geometry.pitch).collect();
    Axis { first, middles, length: count as i32 * geometry.pitch }
}

/// The squares of one panel.
struct SquareTiling {
    window: Window,
    geometry: Geometry,
    place: Rect,
    /// The sides and corners at which a tile holds any pixels of a wall or a post. Some sides may
    /// hold none, since a wall of one pixel lies in just one of the two cells that it separates.
    walls_in_tile: Directions,
    /// The tile for each [`CellFacts::key`]. It is tried first, since a look is slow to work out.
    tile_by_facts: FxHashMap<(u64, u64), TileId>,
    /// Many different facts give the same look, and those share one tile.
    tile_by_look: FxHashMap<Look, TileId>,
}

impl SquareTiling {
    fn new(window: Window, geometry: Geometry, place: Rect) -> Self {
        Self {
            window,
            geometry,
            place,
            walls_in_tile: Directions::those(|direction| {
                !wall_rect(&geometry, direction).is_empty()
            }),
            tile_by_facts: FxHashMap::default(),
            tile_by_look: FxHashMap::default(),
        }
    }

    /// Finds or makes the tile for `facts` that have not been met before.
    #[cold]
    fn new_tile(&mut self, facts: CellFacts, cells: &CellStyle, picture: &mut Picture) -> TileId {
        let look = self.look(facts, cells);
        let make = || picture.add_tile(layers::tile(&Square { cells }, &look, cells));
        let tile = *self.tile_by_look.entry(look).or_insert_with(make);
        self.tile_by_facts.insert(facts.key(), tile);
        tile
    }

    /// The look of a cell, without the detail that squares of this size have no room for.
    fn look(&self, facts: CellFacts, cells: &CellStyle) -> Look {
        let state = facts.state;
        let pitch = self.geometry.pitch;
        let mut look = cells.look(facts);
        look.walls = look.walls.and(self.walls_in_tile);
        // A cell outside the maze shows no path, even if one runs beside it.
        if state.ground == Ground::Outside {
            return look;
        }
        let is_known_block =
            state.ground == Ground::Blocked && state.attention != Attention::Unseen;
        if is_known_block && pitch < LEAST_PITCH_FOR_LINES_ON_BLOCKS {
            // Only the fill and the path are kept. `grazed` has the corners that the path cuts.
            look = Look { path: look.path, grazed: look.grazed, ..Look::plain(look.fill) };
        }
        if pitch < LEAST_PITCH_FOR_A_LINE {
            // The path is never thinner than two pixels. So where a cell is one pixel, the cells
            // beside the path take its colour too, even if they are walls.
            let widens_path = pitch == 1 && !state.beside_path.and(Directions::SIDES).is_empty();
            if widens_path || !state.path.is_empty() {
                return Look::plain(cells.theme[Role::Path]);
            }
            look.grazed = Directions::NONE;
        }
        look
    }

    /// The outer halves of the walls along the edge of `grid`.
    fn border(&self, grid: &Grid, gaps: &[Gap]) -> Vec<Rect> {
        let Geometry { pitch, wall, .. } = self.geometry;
        // The border reaches `before` pixels above and to the left of the tiles, and `after` pixels
        // below and to the right. Cells that are too small for grid lines still get one pixel.
        let before = if wall == 0 { 1 } else { wall / 2 };
        let after = if wall == 0 { 1 } else { wall - wall / 2 };
        // On each axis, a piece of the border lies before its cell, lies after it, or runs along
        // its whole side. See `rect_towards`.
        let span = |step: i32| match step {
            -1 => (-before, 0),
            1 => (pitch, pitch + after),
            _ => (-before, pitch + after),
        };
        let mut rects = Vec::new();
        for (side, edge) in grid.lattice().edges() {
            let piece = rect_towards(side, span);
            for cell in grid.lattice().cells_in(edge) {
                let is_drawn = grid.ground(cell) != Ground::Outside && self.window.shows(cell);
                if is_drawn && !piece.is_empty() && !gaps.contains(&Gap { cell, side }) {
                    rects.push(piece.moved_by(self.square_of(cell).corner()));
                }
            }
        }
        merge_rects(&mut rects);
        rects
    }
}

impl Tiling for SquareTiling {
    fn window(&self) -> &Window {
        &self.window
    }

    fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    fn place(&self) -> Rect {
        self.place
    }

    fn centre_of(&self, cell: Cell) -> QuarterPoint {
        let (column, row) = self.window.position(cell);
        let corner = self.place.corner() + PixelPoint::new(column, row) * self.geometry.pitch;
        corner.in_quarters() + self.geometry.inner.centre()
    }

    fn tile_map(&self, grid: &Grid, gaps: &[Gap], cells: &CellStyle) -> TileMap {
        let rects = self.border(grid, gaps).into_iter();
        let border = rects.map(|rect| Shape::Rect(rect, cells.wall_ink())).collect();
        TileMap::new(self.place, self.geometry.pitch, border)
    }

    #[inline(always)]
    fn tile(
        &mut self,
        _cell: Cell,
        facts: CellFacts,
        _board: &Board<'_>,
        cells: &CellStyle,
        picture: &mut Picture,
    ) -> TileId {
        match self.tile_by_facts.get(&facts.key()) {
            Some(&tile) => tile,
            None => self.new_tile(facts, cells, picture),
        }
    }

    fn frame(&self, cell: Cell, width: i32, ink: Ink) -> Vec<Shape> {
        frame_inside(self.square_of(cell), width, ink)
    }

    fn arrow(&self, direction: Direction) -> Option<QuarterPoint> {
        Some(unit_step(direction))
    }
}

fn frame_inside(rect: Rect, width: i32, ink: Ink) -> Vec<Shape> {
    rect.frame(width).into_iter().map(|strip| Shape::Rect(strip, ink)).collect()
}

/// A rectangle on the side of a tile that `direction` points to. For a step of -1, 0 or 1
/// along an axis, `span` gives the rectangle's two edges on that axis.
fn rect_towards(direction: Direction, span: impl Fn(i32) -> (i32, i32)) -> Rect {
    let (step_x, step_y) = direction.delta();
    let (left, right) = span(step_x);
    let (top, bottom) = span(step_y);
    Rect::from_edges(left, top, right, bottom)
}

/// A tile's share of the wall on one of its sides, or of the post at one of its corners.
fn wall_rect(geometry: &Geometry, direction: Direction) -> Rect {
    rect_towards(direction, |step| match step {
        -1 => (0, geometry.inner.x),
        1 => (geometry.inner.right(), geometry.pitch),
        _ => (0, geometry.pitch),
    })
}

/// Makes the shapes of one square cell, whose top left corner is at the origin. A diagonal line
/// reaches into the neighbouring tiles, which draw that line too.
struct Square<'a> {
    cells: &'a CellStyle,
}

impl Square<'_> {
    fn geometry(&self) -> &Geometry {
        &self.cells.geometry
    }

    fn whole(&self) -> Rect {
        Rect::new(0, 0, self.geometry().pitch, self.geometry().pitch)
    }

    /// The square of a frontier dot or a generator's head. Its side is three fifths of the room.
    fn dot_rect(&self) -> Rect {
        self.geometry().centred(self.geometry().room() * 3 / 5)
    }

    /// The way from the middle of this tile to the middle of the next.
    fn stride(&self, direction: Direction) -> QuarterPoint {
        unit_step(direction) * (self.geometry().pitch * QUARTERS)
    }

    /// The width of a line in pixels.
    fn width_of(&self, kind: LineKind) -> i32 {
        let room = self.geometry().room();
        // A faint line is one pixel wide, and one more for each 40 pixels of room.
        let faint = 1 + room / 40;
        match kind {
            LineKind::Faint => faint,
            // A strong line is a ninth of the room, but at most two pixels wider than a faint one.
            LineKind::Strong => (room / 9).min(faint + 2),
            // The casing lies under the path, and shows for a pixel on each side of it.
            LineKind::Casing => self.cells.path_width() + 2,
            LineKind::Path => self.cells.path_width(),
        }
    }
}

impl CellShapes for Square<'_> {
    fn middle(&self) -> QuarterPoint {
        self.geometry().inner.centre()
    }

    fn towards(&self, direction: Direction) -> QuarterPoint {
        unit_step(direction)
    }

    fn fill(&self, ink: Ink) -> Shape {
        Shape::Rect(self.whole(), ink)
    }

    fn hatching(&self, density: u8, ink: Ink) -> Shape {
        Shape::Form(self.cells.hatch(density, self.geometry().pitch), QuarterPoint::ZERO, ink)
    }

    /// A cell draws its top and left seams, and its neighbours draw the other two. Walls are
    /// drawn over seams, so no side need be left out.
    fn seams(&self, _walls: Directions, ink: Ink) -> Vec<Shape> {
        let [top, _, left, _] = self.whole().frame(self.cells.seam_width());
        vec![Shape::Rect(top, ink), Shape::Rect(left, ink)]
    }

    fn walls(&self, look: &Look, ink: Ink) -> Vec<Shape> {
        let mut shapes = Vec::new();
        // In a maze, a blocked cell joins the walls around it, so that vector files show no gap.
        // Such a cell is known by its look: it has nothing on it, and its fill is the walls' ink.
        let is_blocked = *look == Look { walls: look.walls, ..Look::plain(ink) };
        if is_blocked && self.cells.has_thin_walls {
            shapes.push(Shape::Rect(self.whole(), ink));
        }
        let sides = look.walls.and(Directions::SIDES);
        // The wall on a side covers the posts at its ends, so those need no shapes.
        let lone_posts = look.walls.without(sides.with_corners());
        for direction in sides.iter().chain(lone_posts.iter()) {
            shapes.push(Shape::Rect(wall_rect(self.geometry(), direction), ink));
        }
        shapes
    }

    fn lines(&self, kind: LineKind, directions: Directions, ink: Ink) -> Vec<Shape> {
        // The joint is the small square in which the lines meet.
        let joint = self.geometry().centred(self.width_of(kind));
        let mut shapes = Vec::new();
        for direction in directions.iter() {
            if direction.is_diagonal() {
                let line = Form::line(self.stride(direction), joint.width * QUARTERS);
                shapes.push(Shape::Form(line, self.middle(), ink));
                continue;
            }
            // The line is as wide as the joint, and runs from the joint's middle to the tile's
            // edge. The joint's x equals its y, so `x` and `right` serve for both axes.
            let line = rect_towards(direction, |step| match step {
                -1 => (0, joint.right() - joint.width / 2),
                1 => (joint.x + joint.width / 2, self.geometry().pitch),
                _ => (joint.x, joint.right()),
            });
            shapes.push(Shape::Rect(line, ink));
        }
        // Thin lines along a row or a column meet in a square. Other lines meet in a disc, which
        // is not needed if a line runs right through the joint.
        let has_line_to_side = !directions.and(Directions::SIDES).is_empty();
        let runs_through = directions.iter().any(|direction| directions.has(direction.opposite()));
        if has_line_to_side && joint.width < LEAST_ROUND_JOINT {
            shapes.push(Shape::Rect(joint, ink));
        } else if !runs_through {
            shapes.push(Shape::disc(self.middle(), joint.width * QUARTERS / 2, ink));
        }
        shapes
    }

    fn path_past(&self, corner: Direction, ink: Ink) -> Option<Shape> {
        let ends = corner.between().map(|side| self.middle() + self.stride(side));
        Some(Shape::line(ends, self.cells.path_width() * QUARTERS, ink))
    }

    fn node_radius(&self) -> i32 {
        let room = self.geometry().room();
        // The radius is a fifth of the room, up to about six pixels. From there on, `largest` holds
        // it to four pixels plus a sixteenth of the room.
        let largest = 4 * QUARTERS + room / 4;
        (room * QUARTERS / 5).clamp(SMALLEST_NODE_RADIUS, largest)
    }

    fn frontier_dot(&self, rim: Ink, ink: Ink) -> (Option<Shape>, Shape) {
        // The rim is one pixel wide, and one more for each 48 pixels of room.
        let rim_width = 1 + self.geometry().room() / 48;
        (
            Some(Shape::Rect(self.dot_rect(), rim)),
            Shape::Rect(self.dot_rect().inset(rim_width), ink),
        )
    }

    fn parent_arrow(&self, direction: Direction, ink: Ink) -> Shape {
        let room = self.geometry().room() * QUARTERS;
        let towards = unit_step(direction);
        if !self.cells.keeps_middle_free {
            let length = room * 2 / 5;
            let arrow = Form::Arrow { towards, length, width: length * 4 / 5 };
            return Shape::Form(arrow, self.middle(), ink);
        }
        // With a number in the middle, a small arrow stands at the edge. A corner has room
        // only for a narrow one.
        let length = (room / 11).max(SHORTEST_ARROW);
        let width = if direction.is_diagonal() { length * 4 / 5 } else { length * 4 / 3 };
        // The arrow's middle lies this percentage of the room away from the cell's middle. At 50
        // it would lie on the cell's edge.
        let percent_out = if direction.is_diagonal() { 46 } else { 41 };
        let at = self.middle() + towards * (room * percent_out / 100);
        Shape::Form(Form::Arrow { towards, length, width }, at, ink)
    }

    fn solid_head(&self, ink: Ink) -> Shape {
        Shape::Rect(self.dot_rect(), ink)
    }

    fn current_frame(&self, ink: Ink) -> Vec<Shape> {
        let room = self.geometry().room();
        // The frame stands clear of a maze's walls, unless a number needs the room.
        let gap =
            if self.cells.has_thin_walls && !self.cells.keeps_middle_free { room / 10 } else { 0 };
        // It is one pixel wide, two from 20 pixels of room on, and one more for each further 32.
        let width = 1 + (room + 12) / 32;
        frame_inside(self.geometry().inner.inset(gap), width, ink)
    }
}
