//! The surfaces that are made of cells: squares, and hexagons, triangles and rings.
//!
//! `view` keeps a tile on each cell, and `layers` says what a tile is made of. Both serve
//! every shape. `squares` and `shapes` supply what differs, through the traits in `tiling`.

mod any_angle;
mod facts;
mod layers;
mod outline;
mod shape_places;
mod shapes;
mod squares;
mod tiling;
mod view;
mod walker;

pub use shapes::Shapes;
pub use squares::Squares;
pub use tiling::Window;
