//! Many agents, drawn over the grid or the graph of a panel.
//!
//! `marks` has the shapes of an agent. `pace` decides how smoothly the agents move, and where the
//! animation pauses. `view` moves the agents, `routes` draws the lines that they follow, and
//! `sentences` says in words what they do.

pub mod marks;
pub mod pace;
mod routes;
pub mod sentences;
mod view;

pub use view::with_agents;
