//! The record of what an algorithm did: its events, grouped into steps. Nothing here knows of
//! pixels or time.

mod event;
mod fault;
mod frontier;
mod generation;
pub mod jsonl;
mod kind;
pub mod legal;
mod name_order;
mod packed;
mod plan;
pub mod pseudocode;
mod recorder;
mod route;
mod solution;
mod symbol;
mod walk;

pub use event::{Event, Mark, Opening, Side, Stroke, Values};
pub use fault::{Fault, FaultKind};
pub use frontier::{Frontier, Priority, Rank};
pub use generation::{Blank, Generation};
pub use kind::{Approach, Entries, Measure, Origin, RunKind};
pub use name_order::{NameKey, NameOrder};
pub use packed::Events;
pub use plan::{Conflict, ConflictKind, MAX_TIME_STEPS, Plan};
pub use plan::{check_plan_size, conflicts_at, makespan};
pub use recorder::{Facts, Trace};
pub use route::Route;
pub use solution::{AllEstimates, Ending, Solution, TraceNote, costs_are_worth_telling};
pub use symbol::{Symbol, Terms, terms};
pub use walk::Walk;
