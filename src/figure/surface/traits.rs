//! The traits of a surface, which is what a search is drawn on: squares, other shapes or a graph.

use super::way::Way;
use crate::base::error::Result;
use crate::draw::{Picture, QuarterPoint, Rect, Shape};
use crate::figure::cells::swatch::{self, Swatch};
use crate::figure::cells::{CellStyle, Geometry, SurfaceStyle};
use crate::figure::view::{Context, View};
use crate::figure::{Label, Style};
use crate::space::Cell;

/// What a search is drawn on. All panels of a figure share one.
pub trait Surface: Send + Sync {
    /// How it draws its cells, at any size.
    fn style(&self) -> SurfaceStyle;

    /// Its width and its height in pitches. A pitch is the distance from one cell to the next.
    fn extent(&self) -> [f64; 2];

    /// The measurements of its cells, at about this `pitch`.
    fn geometry(&self, pitch: i32) -> Geometry;

    /// Fails if it cannot show what `style` asks for, however large it is drawn. A graph with many
    /// edges, for example, has room only for a label in the middle of each node. So it refuses any
    /// `labels_off_middle`: the labels that would stand beside a node or in a cell's corners.
    fn check(&self, _style: &Style, _labels_off_middle: &[Label]) -> Result<()> {
        Ok(())
    }

    /// Draws the maze of `panel` in `place`, and returns the view that keeps it up to date.
    fn open<'a>(
        &'a self,
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Box<dyn SurfaceView + 'a>;

    /// The columns to number above `place`, if there are any.
    fn columns(&self, _geometry: &Geometry, _place: Rect) -> Option<Axis> {
        None
    }

    /// The rows to number to the left of `place`, if there are any.
    fn rows(&self, _geometry: &Geometry, _place: Rect) -> Option<Axis> {
        None
    }

    /// The ring that a callout draws around one cell. A callout is a note that points at cells, and
    /// `side` is the width in pixels of the square that holds the cell's numbers.
    fn ring(&self, side: i32, cells: &CellStyle) -> Ring;

    /// The outline that a callout draws around these `cells`, when the grid lies in `place`. Each
    /// item holds the two ends of a straight piece. The list is empty where a ring is good enough.
    fn outline(
        &self,
        _cells: &[Cell],
        _geometry: &Geometry,
        _place: Rect,
    ) -> Vec<[QuarterPoint; 2]> {
        Vec::new()
    }

    /// The shapes that draw `swatch` in `square`. A swatch is the small sample before an entry of
    /// the legend.
    fn swatch(&self, swatch: Swatch, square: Rect, context: &Context<'_>) -> Vec<Shape> {
        swatch::shapes(swatch, square, &context.cells)
    }
}

/// The view of one panel's grid or graph.
pub trait SurfaceView: View {
    /// The square that `cell` takes on the canvas, unless it is cropped away.
    fn place_of(&self, cell: Cell) -> Option<Rect>;

    /// The way from the middle of a cell to the middle of a neighbour, unless either cell is
    /// cropped away. The two `ends` may be the same cell.
    fn way(&self, ends: [Cell; 2]) -> Option<Way>;

    /// The point at which a callout touches the edge between two cells. It is `None` on a surface
    /// that does not draw its edges as lines.
    fn point_on_edge(&self, _from: Cell, _to: Cell) -> Option<QuarterPoint> {
        None
    }
}

/// The columns or the rows of a grid.
pub struct Axis {
    /// The number of the first column or row that is on show.
    pub first: u32,
    /// The x of the middle of each column on show, or the y of the middle of each row.
    pub middles: Vec<i32>,
    /// The length of the whole axis, in pixels.
    pub length: i32,
}

/// The ring that a callout draws around what it points at.
#[derive(Clone, Copy)]
pub struct Ring {
    /// How many pixels it lies outside the squares of the cells. A negative gap puts it inside.
    pub gap: i32,
    /// Whether it is a circle. If not, it is a rectangle with rounded corners.
    pub is_round: bool,
}

impl Ring {
    /// A rectangular ring. It runs inside the walls if they are thick enough to hide it.
    pub fn within_walls(geometry: &Geometry) -> Self {
        const THICKEST_HARMLESS_WALL: i32 = 2;
        // Half of a wall lies within the cell's square, and the ring runs a pixel inside that.
        let gap = if geometry.wall > THICKEST_HARMLESS_WALL { -geometry.wall / 2 - 1 } else { 0 };
        Self { gap, is_round: false }
    }
}
