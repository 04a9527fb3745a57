//! What all grids of cells have in common, and what each shape of cell must supply.

use super::facts::Gap;
use crate::draw::{
    Ink, Inks, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape, TileId, TileMap,
};
use crate::figure::Walls;
use crate::figure::cells::{CellFacts, CellStyle, Geometry};
use crate::figure::surface::way::Way;
use crate::figure::view::PanelState;
use crate::replay::Board;
use crate::space::{Area, Cell, Direction, Grid, Lattice};

/// The cells of a grid that are in the picture.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub lattice: Lattice,
    pub area: Area,
}

impl Window {
    pub fn new(lattice: Lattice, crop: Option<Area>) -> Self {
        let mut area = crop.unwrap_or(lattice.whole());
        area.width = area.width.min(lattice.width() - area.x);
        area.height = area.height.min(lattice.height() - area.y);
        Self { lattice, area }
    }

    pub fn is_cropped(&self) -> bool {
        self.area != self.lattice.whole()
    }

    /// Whether `cell` is in the picture.
    pub fn shows(&self, cell: Cell) -> bool {
        self.lattice.holds(cell) && self.area.contains(self.lattice.position(cell))
    }

    /// The column and the row of `cell`, counted from the top left cell in the picture.
    #[inline]
    pub fn position(&self, cell: Cell) -> (i32, i32) {
        let [x, y] = self.lattice.position(cell);
        (x as i32 - self.area.x as i32, y as i32 - self.area.y as i32)
    }

    /// The number of `cell` among the cells in the picture, which are numbered in reading order.
    #[inline]
    pub fn slot(&self, cell: Cell) -> u32 {
        let (column, row) = self.position(cell);
        row as u32 * self.area.width + column as u32
    }

    /// The cell whose [`slot`](Self::slot) this is.
    #[inline]
    pub fn cell_in(&self, slot: u32) -> Cell {
        let x = self.area.x + slot % self.area.width;
        let y = self.area.y + slot / self.area.width;
        Cell::from_index((y * self.lattice.width() + x) as usize)
    }
}

/// The thickness in pixels of a wall, or of a grid line on an open map, where `walls` is `None`.
/// The `pitch` is the distance from one cell to the next. A thick wall takes `thick_percent` of it.
pub fn wall_thickness(walls: Option<Walls>, pitch: i32, thick_percent: i32) -> i32 {
    match (walls, pitch) {
        // Grid lines would crowd out small cells.
        (None, ..8) => 0,
        // A grid line gains a pixel for each 100 of the pitch, so that it shows beside huge cells.
        (None, _) => 1 + pitch / 100,
        // A thin wall takes about a fourteenth of the pitch. Adding 8 rounds the quotient: the
        // wall is 2 pixels thick from a pitch of 12 on, 3 from 34 on, 4 from 48 on, and so forth.
        (Some(Walls::Thin), ..12) => 1,
        (Some(Walls::Thin), _) => ((pitch + 8) / 14).max(2),
        (Some(Walls::Thick), _) => (pitch * thick_percent / 100).max(1),
    }
}

/// The pitch that a large grid of squares tries to keep. A maze needs more than an open map, since
/// its walls lie between its cells.
pub fn comfortable_pitch(walls: Option<Walls>) -> i32 {
    if walls.is_some() { 5 } else { 2 }
}

/// The largest pitch that squares get when no size is given.
pub const LARGEST_PITCH: i32 = 120;
/// Beside large cells the ordinary text grows, so that a cell's room is about this many ems. The
/// room is the width of a cell without its walls, and an em is the size of the text.
pub const EMS_IN_CELL: i32 = 6;

/// The usual margin in pixels between a label and the edge of a cell with this much `room`.
pub fn label_margin(room: i32) -> i32 {
    1 + room / 16
}

/// One step in `direction` on a grid of squares. Only which way it points matters.
pub fn unit_step(direction: Direction) -> QuarterPoint {
    let (x, y) = direction.delta();
    QuarterPoint::new(x, y)
}

/// The cells of one panel, at one size and in their place on the canvas.
pub trait Tiling: Send {
    fn window(&self) -> &Window;

    fn geometry(&self) -> &Geometry;

    /// The rectangle that the tiles fill.
    fn place(&self) -> Rect;

    /// The middle of `cell` on the canvas.
    fn centre_of(&self, cell: Cell) -> QuarterPoint;

    /// A tile map with an empty slot for each cell, and with the outer wall of `grid` as its
    /// border. That wall has these `gaps`.
    fn tile_map(&self, grid: &Grid, gaps: &[Gap], cells: &CellStyle) -> TileMap;

    /// The tile that shows `cell`. It is added to `picture`, unless an equal tile is there already.
    fn tile(
        &mut self,
        cell: Cell,
        facts: CellFacts,
        board: &Board<'_>,
        cells: &CellStyle,
        picture: &mut Picture,
    ) -> TileId;

    /// A frame of `width` pixels along the edge of `cell`, on the canvas.
    fn frame(&self, cell: Cell, width: i32, ink: Ink) -> Vec<Shape>;

    /// Which way an arrow points for a move in `direction`, if that is the same on every cell.
    fn arrow(&self, direction: Direction) -> Option<QuarterPoint>;

    /// The square in the middle of `cell` that holds its numbers, walls included.
    fn square_of(&self, cell: Cell) -> Rect {
        let geometry = self.geometry();
        let corner: PixelPoint = (self.centre_of(cell) - geometry.inner.centre()).rounded();
        let side = geometry.room() + geometry.wall;
        Rect::new(corner.x, corner.y, side, side)
    }

    /// The way from the middle of one cell to the middle of a neighbour.
    fn way(&self, [from, to]: [Cell; 2]) -> Way {
        Way::straight(self.centre_of(from), self.centre_of(to))
    }

    /// The line between the middles of two cells, cut off at the edge of the grid. It is
    /// `None` if no part of the line is in the picture.
    fn line_between(&self, [from, to]: [Cell; 2]) -> Option<Line> {
        Line { from: self.centre_of(from), to: self.centre_of(to) }.within(self.place())
    }
}

/// Shapes that lie over the tiles of a grid, such as a walker or lines at any angle.
pub trait Overlay: Send {
    /// Declares the inks that it may draw in.
    fn add_inks(&self, inks: &mut Inks);

    /// Changes its items to show the panel in this `state`.
    fn update(&mut self, state: &PanelState<'_>, tiling: &dyn Tiling, picture: &mut Picture);
}

/// A straight line on the canvas, which lies over the tiles.
#[derive(Clone, Copy)]
pub struct Line {
    from: QuarterPoint,
    to: QuarterPoint,
}

impl Line {
    /// The part of the line between two shares of its length. Share 0 is `from`, and 1 is `to`.
    fn part(self, first_share: f64, last_share: f64) -> Self {
        Self { from: self.point_at(first_share), to: self.point_at(last_share) }
    }

    fn point_at(self, share: f64) -> QuarterPoint {
        let whole = self.to - self.from;
        let x = (f64::from(whole.x) * share).round() as i32;
        let y = (f64::from(whole.y) * share).round() as i32;
        self.from + QuarterPoint::new(x, y)
    }

    /// The part of the line that lies in `place`, if any.
    fn within(self, place: Rect) -> Option<Self> {
        let mut first_share: f64 = 0.0;
        let mut last_share: f64 = 1.0;
        // The line is cut first at the left and right edges, and then at the top and bottom.
        for (from, to, low_edge, high_edge) in [
            (self.from.x, self.to.x, place.x, place.right()),
            (self.from.y, self.to.y, place.y, place.bottom()),
        ] {
            let to_low = f64::from(low_edge * QUARTERS - from);
            let to_high = f64::from(high_edge * QUARTERS - from);
            // A line that is parallel to these edges lies wholly between them or wholly outside.
            if from == to {
                if to_low > 0.0 || to_high < 0.0 {
                    return None;
                }
                continue;
            }
            let share_at_low = to_low / f64::from(to - from);
            let share_at_high = to_high / f64::from(to - from);
            let share_on_entering = share_at_low.min(share_at_high);
            let share_on_leaving = share_at_low.max(share_at_high);
            first_share = first_share.max(share_on_entering);
            last_share = last_share.min(share_on_leaving);
        }
        if first_share < last_share { Some(self.part(first_share, last_share)) } else { None }
    }

    /// A rectangle that holds the line, when it is `width` quarters of a pixel wide.
    pub fn bounds(self, width: i32) -> Rect {
        // The extra pixel is for its smooth edge.
        let reach = width / 2 + QUARTERS;
        Rect::around(self.from, reach).union(Rect::around(self.to, reach))
    }

    pub fn shape(self, width: i32, ink: Ink) -> Shape {
        Shape::line([self.from, self.to], width, ink)
    }
}
