//! The one reader of a run. It settles the run's kind, and turns events into typed steps over
//! search nodes. The tree, the frontier list, the table, the chart, narration and the judge are
//! all made from those steps, so they cannot disagree.
//!
//! A *search node* is one way of reaching a cell, and the *frontier* holds the nodes that wait to
//! be *taken*, or expanded. A node's *g* is the cost of the way to it, its *h* is an estimate of
//! the cost from there to a goal, and its *f* is their sum. A search may have two *sides*: one
//! works from the start, and the other from the goals.
//!
//! To *open* a cell is to put it on the frontier, and each time that happens is an *opening*. In a
//! *frontier of paths* one cell may wait several times, once for each way to it. A *walker* is a
//! solver that follows a plan while its map may change, and plans again when it must. A *repaired*
//! search, such as D* Lite's, is kept and corrected for each new plan, instead of begun again. A
//! solver that *wanders*, such as a wall follower, has no frontier at all.
//!
//! Begin with [`Reader`], which gives a [`Step`] at a time. A [`Snapshot`] adds the order of the
//! frontier, and a [`Statement`] is one fact about a step, not yet put into words.

mod account;
mod action;
mod comparison;
mod frontier;
mod import;
mod judge;
mod node;
mod node_list;
mod reader;
mod settle;
mod snapshot;
mod statement;
mod step;
mod summary;
mod time_step;
mod times;
mod tree;

pub use account::{account_of_deed, account_of_ending, account_of_step};
pub use action::{ending_action, generation_action, search_action};
pub use comparison::{Comparison, Difference, Verdict};
pub use import::import_solvers;
pub use judge::{Remark, RemarkKind};
pub use node::{Node, NodeId, NodeState, Numbers};
pub use reader::Reader;
pub use settle::settle;
pub use snapshot::Snapshot;
pub use statement::{Choice, Deed, Passing, Revision, Statement};
pub use step::Step;
pub use summary::{free_lines, frontier_sizes, layer_ends, planned_moves, stated_costs};
pub use time_step::{TimeStep, awaited_agent};
pub use times::{Times, TimesChange, depth_first_times};
pub use tree::SearchTree;
