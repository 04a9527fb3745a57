//! How one cell is drawn: its measurements, its look, its shapes and its numbers.

mod cell_style;
mod colours;
mod fills;
mod geometry;
mod inks;
mod look;
pub mod markers;
mod numbers;
mod placement;
mod ranges;
mod shaped;
mod slots;
pub mod swatch;
mod terrain;
mod tile;

pub use cell_style::CellStyle;
pub use colours::CellContents;
pub use geometry::{Footprint, Geometry};
pub use look::{Activity, CellFacts, Head, Look, Numbering};
pub use numbers::{Printed, Printer};
pub use placement::Placement;
pub use ranges::Ranges;
pub use shaped::posts;
pub use slots::ShapedSlots;
pub use terrain::TerrainLevels;
