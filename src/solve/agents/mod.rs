//! Planners for many agents. Each finds the path of one agent at a time, using `paths.rs` to search
//! through space and time. The `Bans` of `bans.rs` tell that search what to avoid.

mod bans;
mod cbs;
mod paths;
mod planner;
mod prioritized;

pub use planner::{PLANNERS, Planner, PlannerSpec};
