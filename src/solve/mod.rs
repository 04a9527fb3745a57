//! Solvers. The five basic searches share one loop, in `basic.rs`, and the other algorithms have a
//! file to each family. All but D* Lite and the planners for many agents work through a [`Search`],
//! which records what they do.

mod agents;
mod basic;
mod bidirectional;
mod d_star_lite;
mod dead_end_filling;
mod deepening;
mod distance;
mod entry;
mod estimates;
mod instructions;
mod jps;
mod junction_dijkstra;
mod listing;
mod open_list;
mod paths;
mod random_walk;
mod rank_queue;
mod refusals;
mod search;
mod spec;
mod table;
mod theta_star;
mod tremaux;
mod walker;
mod wall_follower;
mod warnings;
mod wavefront;

pub use agents::{PLANNERS, Planner, PlannerSpec};
use entry::SolverOptions;
pub use entry::{Guarantee, Hand, Outcome, Solver};
pub use estimates::{Heuristic, OwnEstimates};
pub use search::Search;
pub use spec::SolverSpec;
pub use table::SOLVERS;

#[cfg(test)]
mod listing_reader;
#[cfg(test)]
mod listing_tests;
#[cfg(test)]
mod walker_listing_tests;
