//! Finds places for the nodes of a graph that comes without any places. The same graph gets the
//! same places on every machine. The unit of distance is the length that an edge should have.

mod improve;
mod layout;
mod pack;
mod part;
mod segment;
mod stress;
mod tree;

pub use layout::arrange;
pub use segment::Segment;
pub use tree::{Packing, tree_columns};
