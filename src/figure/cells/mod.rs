//! What a cell looks like, whatever its shape: its measurements, its colours and its numbers.
//! A surface then turns that look into shapes to draw.
//!
//! A cell's `room` is its width in pixels between its walls, and most sizes here are fractions
//! of the room. The `density` of terrain, from 0 to 4, says how costly the terrain is and how
//! strongly it is drawn.
//!
//! A cell is *tiny* if it has no room for lines or dots. *In greys* means that the search is drawn
//! in the greys of the print theme. *Fog* is a little of the walls' colour, laid over the cells
//! that a walker has not seen.

mod cell_style;
mod colours;
mod fills;
mod geometry;
mod look;
pub mod markers;
mod numbers;
mod placement;
mod ranges;
pub mod swatch;
mod terrain;

pub use cell_style::CellStyle;
pub use colours::CellContents;
pub use geometry::{Geometry, LabelPlaces, Margins, SurfaceStyle};
pub use look::{Activity, CellFacts, Dot, Head, Look, Numbering};
pub use numbers::{Printed, Printer};
pub use placement::{Middle, Placement, SMALLEST_TEXT};
pub use ranges::Ranges;
pub use terrain::TerrainLevels;
