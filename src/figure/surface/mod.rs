//! What a search is drawn on: squares, cells of other shapes, or a graph.
//!
//! A [`Surface`] answers everything that differs between those kinds. No other part of a figure
//! asks which kind of surface it has.

mod choose;
mod graph;
mod grid;
mod hidden;
mod traits;
mod way;

pub use choose::{grid_surface, surface_of};
pub use traits::{Axis, Ring, Surface, SurfaceView};
pub use way::Way;
