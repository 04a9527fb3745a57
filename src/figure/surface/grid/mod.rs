//! The surfaces that are made of cells. [`Squares`] has square cells, and [`Shapes`] has hexagons,
//! triangles or rings.
//!
//! `view` keeps a tile on each cell, and `layers` says what a tile is made of. Both serve
//! every kind of cell. `squares` and `shapes` supply what differs, through the traits in `tiling`
//! and `layers`.
//!
//! The pitch is the distance from one cell to the next, and a cell's room is its width between
//! its walls. A size such as `1 + room / 40` is at least 1, and grows slowly with the cell.
//! A post is the piece of wall at a corner where walls end or meet. Here a slot is the place of
//! one cell that is on show, and the rings are the circles of cells in a round maze.

mod any_angle;
mod cut_edge;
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
