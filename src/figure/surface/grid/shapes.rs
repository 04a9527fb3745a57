//! A grid of hexagons, of triangles or of rings. Its walls and lines slope, so they are drawn with
//! smooth edges.
//!
//! A pitch is the distance from one column, or one ring, to the next. A cell's room is the side of
//! the square for its numbers, less a wall. A post is the round end of a wall, at a corner where
//! cells meet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::Gap;
use super::layers::{self, CellShapes, LineKind, SHORTEST_ARROW, SMALLEST_NODE_RADIUS};
use super::outline::Outline;
use super::shape_places::{ShapePlaces, ShapedSlots, row_height};
use super::tiling::{self, Tiling, Window};
use super::view::GridView;
use crate::draw::{
    Form, Ink, Picture, QUARTERS, QuarterPoint, Rect, Shape, Size, Tile, TileId, TileMap,
};
use crate::figure::cells::{
    CellFacts, CellStyle, Geometry, Head, LabelPlaces, Look, Margins, SurfaceStyle,
};
use crate::figure::surface::{Axis, Ring, Surface, SurfaceView, Way};
use crate::figure::view::Context;
use crate::figure::{Role, Walls};
use crate::replay::Board;
use crate::space::{Cell, Direction, Directions, Grid, Ground, Lattice, SpaceKind};

/// The percentage of a pitch that a thick wall takes.
const THICK_WALL_PERCENT: i32 = 30;
/// Below this pitch the path is not drawn as a line, but fills its cells.
const LEAST_PITCH_FOR_A_LINE: i32 = 4;
/// A smooth line of fewer quarters of a pixel than this looks pale, so the path is never thinner.
const THINNEST_PATH: i32 = 7;
/// The casing, which edges the path on both sides, is this many quarters of a pixel wider than it.
const CASING_EXTRA_WIDTH: i32 = 7;

/// The surface of a grid whose cells are not square.
pub struct Shapes {
    pub window: Window,
    /// How the walls between cells are drawn, or `None` for an open map, which has no such walls.
    pub walls: Option<Walls>,
}

impl Shapes {
    fn kind(&self) -> SpaceKind {
        self.window.lattice.kind()
    }
}

impl Surface for Shapes {
    fn style(&self) -> SurfaceStyle {
        // Sloping walls need more pixels to stay apart than upright ones do.
        let least_room = if self.walls.is_some() { 2 } else { 1 };
        let comfortable_pitch = 2 * tiling::comfortable_pitch(self.walls);
        // A triangle is two pitches wide, so it is large enough at a smaller pitch.
        let largest_pitch = if self.kind() == SpaceKind::Triangle {
            tiling::LARGEST_PITCH * 2 / 3
        } else {
            tiling::LARGEST_PITCH
        };
        let corner_margins =
            if self.kind() == SpaceKind::Hex { hexagon_margins } else { triangle_or_ring_margins };
        SurfaceStyle {
            least_room,
            comfortable_pitch,
            largest_pitch,
            ems_in_cell: tiling::EMS_IN_CELL,
            label_places: LabelPlaces::InCorners,
            has_names_in_middle: false,
            corner_margins,
            has_slopes: true,
            has_round_marks: true,
            lights_edges: false,
        }
    }

    fn extent(&self) -> [f64; 2] {
        let Window { lattice, area } = self.window;
        if !self.window.is_cropped() {
            return lattice.extent();
        }
        // The part on show is measured as if it were a whole lattice.
        let shown = Lattice::shaped(self.kind(), area.width.into(), area.height.into());
        let [across, down] = shown.unwrap_or(lattice).extent();
        // The first row of hexagons on show may be one that is shifted to the right.
        if self.kind() == SpaceKind::Hex && area.y % 2 == 1 {
            return [f64::from(area.width) + 0.5, down];
        }
        [across, down]
    }

    fn geometry(&self, pitch: i32) -> Geometry {
        // Odd rows of hexagons are shifted by half a pitch, which must be whole pixels.
        let pitch = if self.kind() == SpaceKind::Hex { (pitch - pitch % 2).max(2) } else { pitch };
        let [across, down] =
            self.extent().map(|pitches| (pitches * f64::from(pitch)).ceil() as i32);
        let rows = self.window.area.height as i32;
        let row_height = row_height(self.kind(), pitch);
        let height = match self.kind() {
            // The points of the last row reach a third of a row further down. One more pixel makes
            // up for the division, which rounds down.
            SpaceKind::Hex => (3 * rows + 1) * row_height / 3 + 1,
            SpaceKind::Triangle => rows * row_height,
            _ => down,
        };
        // The square for a cell's numbers takes this share of a pitch.
        let share = match self.kind() {
            SpaceKind::Hex => 0.8,
            SpaceKind::Triangle => 0.9,
            _ => 0.75,
        };
        let square_side = (f64::from(pitch) * share) as i32;
        let wall = tiling::wall_thickness(self.walls, pitch, THICK_WALL_PERCENT);
        Geometry::new(self.style(), pitch, square_side, wall, Size { width: across, height })
    }

    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn SurfaceView + 'a> {
        let places = ShapePlaces::new(self.window, context.cells.geometry, place);
        let grid = &context.contents.panels[panel].history.maze.grid;
        Box::new(GridView::new(context, panel, ShapedTiling::new(places, grid), picture))
    }

    fn columns(&self, geometry: &Geometry, place: Rect) -> Option<Axis> {
        let places = ShapePlaces::new(self.window, *geometry, place);
        if places.is_on_rings() {
            // The rings are numbered where they cross the line from their centre to the right.
            // The middle of ring n lies n and a half pitches out.
            let radius = place.width / 2;
            let middle = |ring: i32| place.x + radius + (2 * ring + 1) * geometry.pitch / 2;
            let middles = (0..self.window.lattice.height() as i32).map(middle).collect();
            return Some(Axis { first: 0, middles, length: radius });
        }
        let area = self.window.area;
        // `cell_in` counts the cells on show in reading order, so its first cells are the top row.
        let middle = |column: u32| places.centre_of(self.window.cell_in(column)).pixel().x;
        Some(Axis {
            first: area.x,
            middles: (0..area.width).map(middle).collect(),
            length: place.width,
        })
    }

    fn rows(&self, geometry: &Geometry, place: Rect) -> Option<Axis> {
        let places = ShapePlaces::new(self.window, *geometry, place);
        if places.is_on_rings() {
            return None;
        }
        let area = self.window.area;
        let middle = |row: u32| {
            // The middles of triangles lie higher and lower in turn, so a row's number stands
            // halfway down the row.
            if self.kind() == SpaceKind::Triangle {
                place.y + (2 * row as i32 + 1) * places.row_height / 2
            } else {
                places.centre_of(self.window.cell_in(row * area.width)).pixel().y
            }
        };
        Some(Axis {
            first: area.y,
            middles: (0..area.height).map(middle).collect(),
            length: place.height,
        })
    }

    /// This is the circle that a callout draws around a cell, and not a ring of cells.
    fn ring(&self, side: i32, _cells: &CellStyle) -> Ring {
        // A circle through the corners of the cell's square lies about `side / 5` outside the
        // square's sides.
        Ring { gap: side / 5, is_round: true }
    }

    /// A callout follows the sides of these cells, since a circle or a rectangle would cut through
    /// the neighbouring cells and their numbers.
    fn outline(&self, cells: &[Cell], geometry: &Geometry, place: Rect) -> Vec<[QuarterPoint; 2]> {
        let places = ShapePlaces::new(self.window, *geometry, place);
        let shown: FxHashSet<Cell> =
            cells.iter().copied().filter(|&cell| self.window.shows(cell)).collect();
        let mut pieces = Vec::new();
        for &cell in cells.iter().filter(|cell| shown.contains(cell)) {
            let outline = places.outline(cell);
            for (index, &side) in outline.sides.iter().enumerate() {
                let neighbour = self.window.lattice.neighbour(cell, side);
                let is_shared = neighbour.is_some_and(|neighbour| shown.contains(&neighbour));
                if !is_shared {
                    // Only the course of the line is wanted, so any width and any ink will do.
                    let line = outline.side(index, QUARTERS, Ink::CLEAR);
                    pieces.extend(line.moved_by(places.origin(cell)).pieces());
                }
            }
        }
        pieces
    }
}

/// The corners of the square for a hexagon's numbers stick out through its sloping sides, so labels
/// keep further from the square's top and bottom. At its left and right there is space to spare.
fn hexagon_margins(room: i32, _has_corner_arrows: bool) -> Margins {
    let margin = tiling::label_margin(room);
    Margins { across: margin / 2, down: margin + room / 10 }
}

/// The margins of the labels on triangles and rings. They leave space above and below the labels
/// for any arrows in the corners.
fn triangle_or_ring_margins(room: i32, has_corner_arrows: bool) -> Margins {
    let margin = tiling::label_margin(room);
    let extra = if has_corner_arrows { room / 10 } else { 0 };
    Margins { across: margin, down: margin + extra }
}

/// What makes the tiles of two cells differ even if the cells have the same look.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    /// A bit for each corner at which some wall ends.
    posts: u8,
    is_upright_triangle: bool,
}

impl Variant {
    fn of(grid: &Grid, cell: Cell) -> Self {
        let lattice = grid.lattice();
        let mut posts = 0;
        if grid.has_thin_walls() && grid.ground(cell) != Ground::Outside {
            for corner in 0..lattice.sides(cell).len() {
                if has_wall_at(grid, cell, corner) {
                    posts |= 1 << corner;
                }
            }
        }
        let is_upright_triangle = lattice.kind() == SpaceKind::Triangle && lattice.points_up(cell);
        Self { posts, is_upright_triangle }
    }

    fn has_post(self, corner: usize) -> bool {
        self.posts & (1 << corner) != 0
    }
}

/// Whether any wall ends at a `corner` of `cell`. None does if a walk can go all the way round the
/// corner. Side number n begins at corner number n, so the walk sets out through that side.
fn has_wall_at(grid: &Grid, cell: Cell, corner: usize) -> bool {
    let lattice = grid.lattice();
    let mut here = cell;
    let mut side = lattice.sides(cell)[corner];
    while grid.passages(here).has(side) {
        let back = lattice.back(here, side);
        here = lattice.step(here, side);
        if here == cell {
            return false;
        }
        // The walk goes on through the side that follows the side by which it came in.
        let sides = lattice.sides(here);
        let entry_index = sides.iter().position(|&other| other == back);
        let exit_index = entry_index.map_or(0, |index| (index + 1) % sides.len());
        side = sides[exit_index];
    }
    true
}

/// The tile that one cell of a ring shows now.
#[derive(Clone, Copy)]
struct RingTile {
    look: Look,
    variant: Variant,
    tile: TileId,
}

/// The cells of one panel, and the tiles that they have needed so far.
struct ShapedTiling {
    places: ShapePlaces,
    /// The variant of each cell in the finished maze.
    variants: Vec<Variant>,
    /// Hexagons and triangles share their tiles, which are found by [`CellFacts::key`] and variant.
    shared_tiles: FxHashMap<((u64, u64), Variant), TileId>,
    /// No two cells of a ring can share a tile, so each cell's latest tile is kept here. For
    /// hexagons and triangles the list is empty.
    ring_tiles: Vec<Option<RingTile>>,
}

impl ShapedTiling {
    fn new(places: ShapePlaces, grid: &Grid) -> Self {
        let lattice = grid.lattice();
        let ring_cells = if places.is_on_rings() { lattice.cell_count() } else { 0 };
        Self {
            places,
            variants: lattice.cells().map(|cell| Variant::of(grid, cell)).collect(),
            shared_tiles: FxHashMap::default(),
            ring_tiles: vec![None; ring_cells],
        }
    }

    fn draw_tile(&self, cell: Cell, look: &Look, variant: Variant, cells: &CellStyle) -> Tile {
        let outline = self.places.outline(cell);
        layers::tile(
            &ShapedCell { places: &self.places, cell, outline, variant, cells },
            look,
            cells,
        )
    }
}

impl Tiling for ShapedTiling {
    fn window(&self) -> &Window {
        &self.places.window
    }

    fn geometry(&self) -> &Geometry {
        &self.places.geometry
    }

    fn place(&self) -> Rect {
        self.places.place
    }

    fn centre_of(&self, cell: Cell) -> QuarterPoint {
        self.places.centre_of(cell)
    }

    fn way(&self, ends: [Cell; 2]) -> Way {
        self.places.way(ends)
    }

    /// An empty tile map, with the grid's outer wall as its border. If a mask cuts holes in the
    /// grid, the border runs around the holes too, since they have no tiles to draw it.
    fn tile_map(&self, grid: &Grid, gaps: &[Gap], cells: &CellStyle) -> TileMap {
        let lattice = grid.lattice();
        // Cells that are too small for grid lines still get a border of one pixel.
        let width = self.geometry().wall.max(1) * QUARTERS;
        let is_inside = |cell: Cell| grid.ground(cell) != Ground::Outside;
        let mut border = Vec::new();
        for cell in lattice.cells() {
            let is_drawn = is_inside(cell) && self.window().shows(cell);
            let has_neighbours_all_round = grid.adjacent(cell) == lattice.side_set(cell);
            if !is_drawn || has_neighbours_all_round {
                continue;
            }
            let outline = self.places.outline(cell);
            for (index, &side) in outline.sides.iter().enumerate() {
                let is_outer = !lattice.neighbour(cell, side).is_some_and(is_inside);
                if is_outer && !gaps.contains(&Gap { cell, side }) {
                    let wall = outline.side(index, width, cells.wall_ink());
                    border.push(wall.moved_by(self.places.origin(cell)));
                }
            }
        }
        let slots = Box::new(ShapedSlots::new(self.places));
        TileMap::of_shapes(self.place(), self.geometry().pitch, border, slots)
    }

    fn tile(
        &mut self,
        cell: Cell,
        facts: CellFacts,
        board: &Board<'_>,
        cells: &CellStyle,
        picture: &mut Picture,
    ) -> TileId {
        // A walker's variant comes from the map that it knows. Otherwise the posts would give away
        // walls that it has not seen.
        let variant = match board.walker() {
            Some(walker) => Variant::of(&walker.map().known().grid, cell),
            None => self.variants[cell.index()],
        };
        let key = (facts.key(), variant);
        if let Some(&tile) = self.shared_tiles.get(&key) {
            return tile;
        }
        if facts.state.ground == Ground::Outside {
            let empty_tile = picture.add_tile(Tile::new());
            self.shared_tiles.insert(key, empty_tile);
            return empty_tile;
        }

        let mut look = cells.look(facts);
        if self.geometry().pitch < LEAST_PITCH_FOR_A_LINE && !look.path.is_empty() {
            look.fill = cells.theme[Role::Path];
            look.path = Directions::NONE;
        }
        if self.places.is_on_rings() {
            if let Some(shown) = self.ring_tiles[cell.index()]
                && shown.look == look
                && shown.variant == variant
            {
                return shown.tile;
            }
            let tile = picture.add_unshared_tile(self.draw_tile(cell, &look, variant, cells));
            self.ring_tiles[cell.index()] = Some(RingTile { look, variant, tile });
            return tile;
        }
        let tile = picture.add_tile(self.draw_tile(cell, &look, variant, cells));
        // A walker's arrow may point differently at the edge of the grid, so its tile is not
        // remembered for other cells.
        if !matches!(look.head, Head::Facing(_)) {
            self.shared_tiles.insert(key, tile);
        }
        tile
    }

    fn frame(&self, cell: Cell, width: i32, ink: Ink) -> Vec<Shape> {
        let sides =
            frame_inside_walls(&self.places.outline(cell), self.geometry(), width * QUARTERS, ink);
        sides.into_iter().map(|side| side.moved_by(self.places.origin(cell))).collect()
    }

    /// Gives no arrow, since a direction need not have the same angle here as it has on squares. On
    /// rings the angle even differs from cell to cell.
    fn arrow(&self, _direction: Direction) -> Option<QuarterPoint> {
        None
    }
}

/// A line that just touches the walls of a cell. Its `width` is in quarters of a pixel.
fn frame_inside_walls(outline: &Outline, geometry: &Geometry, width: i32, ink: Ink) -> Vec<Shape> {
    // The middle of the line lies half a wall and half a line inside the cell's sides.
    let margin = (width + geometry.wall * QUARTERS) / 2;
    outline.frame(margin, width, ink)
}

/// One cell to draw. Points are measured from the origin of its tile, in quarters of a pixel.
struct ShapedCell<'a> {
    places: &'a ShapePlaces,
    cell: Cell,
    outline: Outline,
    variant: Variant,
    cells: &'a CellStyle,
}

impl ShapedCell<'_> {
    fn room(&self) -> i32 {
        self.cells.geometry.room() * QUARTERS
    }

    /// The radius of a frontier's dot or a generator's head. Such a mark spans 3/4 of the room.
    fn mark_radius(&self) -> i32 {
        self.room() * 3 / 8
    }

    fn width_of(&self, kind: LineKind) -> i32 {
        // A faint line is a pixel wide, and a little wider in a large cell.
        let faint = QUARTERS + self.room() / 40;
        let path = (self.cells.path_width() * QUARTERS).max(THINNEST_PATH);
        match kind {
            LineKind::Faint => faint,
            LineKind::Strong => {
                let widest = 2 * faint + QUARTERS;
                (self.room() / 8).clamp(faint, widest)
            }
            LineKind::Casing => path + CASING_EXTRA_WIDTH,
            LineKind::Path => path,
        }
    }
}

impl CellShapes for ShapedCell<'_> {
    fn middle(&self) -> QuarterPoint {
        self.outline.middle
    }

    fn towards(&self, direction: Direction) -> QuarterPoint {
        self.places.towards(self.cell, direction)
    }

    fn fill(&self, ink: Ink) -> Shape {
        Shape::Form(Form::Patch(self.outline.patch), self.outline.origin, ink)
    }

    fn hatching(&self, density: u8, ink: Ink) -> Shape {
        let pitch = self.cells.geometry.pitch;
        let hatching = self.cells.hatching(density);
        let stripes = Form::Stripes {
            patch: self.outline.patch,
            pitch: pitch * QUARTERS,
            stripes: hatching.stripes * CellStyle::stripe_factor(pitch),
            width: CellStyle::stripe_width(pitch),
            is_crossed: hatching.is_crossed,
        };
        Shape::Form(stripes, self.outline.origin, ink)
    }

    fn seams(&self, walls: Directions, ink: Ink) -> Vec<Shape> {
        let mut seams = Vec::new();
        for (index, &side) in self.outline.sides.iter().enumerate() {
            if !walls.has(side) {
                seams.push(self.outline.side(index, self.cells.seam_width() * QUARTERS, ink));
            }
        }
        seams
    }

    fn walls(&self, look: &Look, ink: Ink) -> Vec<Shape> {
        let width = self.cells.geometry.wall * QUARTERS;
        if width == 0 {
            return Vec::new();
        }
        let sides = self.outline.sides;
        let mut shapes = Vec::new();
        for (index, &side) in sides.iter().enumerate() {
            let side_before = sides[(index + sides.len() - 1) % sides.len()];
            if look.walls.has(side) {
                shapes.push(self.outline.side(index, width, ink));
            } else if self.variant.has_post(index) && !look.walls.has(side_before) {
                // A wall of other cells ends here, and its round end reaches into this one.
                shapes.push(self.outline.post(index, width, ink));
            }
        }
        shapes
    }

    fn lines(&self, kind: LineKind, directions: Directions, ink: Ink) -> Vec<Shape> {
        self.outline.spokes(directions, self.cells.keeps_middle_free, self.width_of(kind), ink)
    }

    fn node_radius(&self) -> i32 {
        (self.room() / 5).max(SMALLEST_NODE_RADIUS)
    }

    fn frontier_dot(&self, rim: Ink, ink: Ink) -> (Option<Shape>, Shape) {
        if !self.cells.has_round_dots {
            // The dot is as large as it is on a square cell.
            let side = self.room() * 3 / 5;
            let square = Form::Plate { width: side, height: side, radius: 0 };
            return (None, Shape::Form(square, self.middle(), ink));
        }
        let rim_width = QUARTERS + self.room() / 48;
        let inside = Shape::disc(self.middle(), self.mark_radius() - rim_width, ink);
        (Some(Shape::disc(self.middle(), self.mark_radius(), rim)), inside)
    }

    fn parent_arrow(&self, direction: Direction, ink: Ink) -> Shape {
        let towards = self.towards(direction);
        let mut length = self.room() * 2 / 5;
        let mut at = self.middle();
        if self.cells.keeps_middle_free {
            // With a number in the middle, the arrow's tip touches the side that leads to the
            // parent. It is shorter if labels in the corners need room too.
            length = if self.cells.has_corner_labels { self.room() / 7 } else { self.room() / 4 };
            length = length.max(SHORTEST_ARROW);
            let to_parent = (towards.exact().length() * QUARTERS as f32) as i32;
            // The side towards the parent lies `to_parent / 2` from the cell's middle, and the
            // arrow's middle lies `length / 2` short of it. So `at` moves by their difference. The
            // division by `to_parent` takes out the length of `towards`, and leaves its direction.
            at = at + towards * (to_parent - length) / (2 * to_parent).max(1);
        }
        // An arrow as wide as it is long would seem to point three ways.
        Shape::Form(Form::Arrow { towards, length, width: length * 2 / 3 }, at, ink)
    }

    fn solid_head(&self, ink: Ink) -> Shape {
        Shape::disc(self.middle(), self.mark_radius(), ink)
    }

    fn current_frame(&self, ink: Ink) -> Vec<Shape> {
        let width = QUARTERS + self.room() / 24;
        frame_inside_walls(&self.outline, &self.cells.geometry, width, ink)
    }
}
