//! Many agents, drawn over the grid or the graph of a panel.
//!
//! `marks` has the shapes of an agent, and `pace` the time that a plan takes to play. `view`
//! moves the agents, `routes` draws the lines that they follow, and `sentences` tells of them.

pub mod marks;
pub mod pace;
mod routes;
pub mod sentences;
mod view;

pub use view::with_agents;
