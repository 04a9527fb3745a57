//! The surface of a graph: nodes, the edges between them, and their names and costs.
//!
//! `places` puts the nodes somewhere before any size is chosen. `plan` then fits them to one
//! size, with the help of `route` for the edges and `labels` for the text. `view` draws that.

mod labels;
mod line;
mod nodes_and_edges;
mod places;
mod plan;
mod route;
#[cfg(test)]
mod tests;
mod view;

pub use nodes_and_edges::GraphSurface;
