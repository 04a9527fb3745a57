//! The surface of a graph: nodes, the edges between them, and their names and costs.
//!
//! `places` puts the nodes somewhere before any size is chosen, and `plan` fits them to one size.
//! `route` lays out the edges as in a textbook, or `streets` lays them out as on a street map.
//! `loops` adds the edges that return to their own node. `labels` finds room for the text, among
//! the `spots` that suit each label. `view` draws the plan, and `node` draws each node in it.

mod labels;
mod line;
mod loops;
mod node;
mod nodes_and_edges;
mod places;
mod plan;
mod route;
mod spots;
mod streets;
#[cfg(test)]
mod tests;
mod view;

pub use nodes_and_edges::GraphSurface;
