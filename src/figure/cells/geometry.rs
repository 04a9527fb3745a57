//! The measurements of one cell. How much detail a picture has follows from them.

use super::look::Numbering;
use crate::draw::{Rect, Size};

/// A cell's room is the number of pixels from wall to wall inside it. A cell with less room than
/// this is too small for lines and dots.
const LEAST_ROOM_FOR_LINES: i32 = 5;

/// A path with no colour of its own stands out if it is this many times as thick as a wall.
pub const WALLS_IN_A_PATH: i32 = 3;

/// Where a cell's labels go, apart from the label in its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelPlaces {
    /// In its corners, with an arrow towards its parent.
    InCorners,
    /// In a line of text beside the cell. Costs stand on the edges of the graph.
    Beside,
}

/// The pixels between a label in a corner and the edges of its cell.
#[derive(Clone, Copy, Debug)]
pub struct Margins {
    pub across: i32,
    pub down: i32,
}

/// How one surface draws its cells, at any size. Layout, colours and labels go by these
/// answers, and never ask what kind of space they have.
#[derive(Clone, Copy, Debug)]
pub struct SurfaceStyle {
    /// The least room in a cell at which the picture can be made out.
    pub least_room: i32,
    /// A large picture grows beyond its usual size to keep this pitch, if it can. The pitch is the
    /// number of pixels from one cell to the next.
    pub comfortable_pitch: i32,
    /// A small picture gets no larger pitch than this, unless its size is given.
    pub largest_pitch: i32,
    /// Beside large cells the figure's text grows, until a cell's room is this many times the size
    /// of that text. The size of ordinary text is called an em.
    pub ems_in_cell: i32,
    pub label_places: LabelPlaces,
    /// Whether each cell's name is written in its middle, so that numbers such as f go elsewhere.
    pub has_names_in_middle: bool,
    /// Gives the margins of labels, from a cell's room and whether it has arrows in its corners.
    pub corner_margins: fn(room: i32, has_corner_arrows: bool) -> Margins,
    /// Whether the lines between neighbours slope, even with no diagonal moves.
    pub has_slopes: bool,
    /// Whether a generator's head and the dots of a frontier are discs, and not squares.
    pub has_round_marks: bool,
    /// Whether the search is shown by lighting the edges between cells. The path then lies
    /// on the bare page, and not on the colours of the cells.
    pub lights_edges: bool,
}

/// The measurements of a cell at one size.
///
/// A square cell is `pitch` pixels a side, and owns its half of each wall around it. A cell of
/// another shape, or a node, has such a square around its middle for its numbers and its marks.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub surface: SurfaceStyle,
    /// The pixels from one column, or one ring, to the next.
    pub pitch: i32,
    /// The thickness of a wall. On an open map, it is the thickness of a grid line.
    pub wall: i32,
    /// The part of the square that no wall ever covers, from the square's top left corner.
    pub inner: Rect,
    /// The size of the whole grid or graph, without the outer half of its border.
    pub size: Size,
}

impl Geometry {
    /// `side` is the side of a cell's square, walls included.
    pub fn new(surface: SurfaceStyle, pitch: i32, side: i32, wall: i32, size: Size) -> Self {
        // If a wall's thickness is odd, its middle pixel belongs to the cell to the right or below.
        let before = (wall + 1) / 2;
        let inner = Rect::new(before, before, side - wall, side - wall);
        Self { surface, pitch, wall, inner, size }
    }

    /// The pixels from wall to wall inside a cell.
    pub fn room(&self) -> i32 {
        self.inner.width
    }

    /// Whether cells are so small that their colour has to say everything.
    #[inline]
    pub fn is_tiny(&self) -> bool {
        self.room() < LEAST_ROOM_FOR_LINES
    }

    /// A square in the middle of a cell. It lies on whole pixels, so it may be one pixel wider
    /// than `side`.
    pub fn centred(&self, side: i32) -> Rect {
        let margin = (self.room() - side.max(1)) / 2;
        self.inner.inset(margin.max(0))
    }

    /// The width of the path in pixels: about a quarter of a cell, but less in a large one.
    pub fn path_width(&self) -> i32 {
        /// A cell this small has no room to either side of a line, so the path fills it.
        const LARGEST_FILLED_ROOM: i32 = 3;
        /// Up to this much room, the path may be a pixel thinner than it otherwise is.
        const LARGEST_NARROW_ROOM: i32 = 6;
        let room = self.room();
        if room <= LARGEST_FILLED_ROOM {
            return room;
        }
        let thinnest = if room <= LARGEST_NARROW_ROOM { 2 } else { 3 };
        // With more than about 28 pixels of room, this limit is less than a quarter of the room.
        let thickest = 5 + room / 14;
        self.centred((room / 4).clamp(thinnest, thickest)).width
    }

    /// The width of a path in greys, where only its thickness tells it from the walls. So the path
    /// is widened, up to about half of a cell, unless there are numbers on the cells.
    pub fn grey_path_width(&self, numbering: Numbering) -> i32 {
        if numbering != Numbering::None {
            return self.path_width();
        }
        let bold = self.centred((WALLS_IN_A_PATH * self.wall).min(self.room() / 2)).width;
        bold.max(self.path_width())
    }
}
