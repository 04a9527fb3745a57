//! Planners for many agents. Each finds the path of one agent at a time, with the search through
//! space and time in `paths.rs`, and tells it what to avoid with the `Bans` of `bans.rs`.

mod bans;
mod cbs;
mod paths;
mod planner;
mod prioritized;

pub use planner::{PLANNERS, Planner, PlannerSpec};
