//! The one reader of a run. It settles the run's kind, and turns events into typed steps over
//! search nodes. The tree, the frontier list, the table, the chart, narration and the judge are
//! all made from those steps, so they cannot disagree.

#![allow(dead_code)]

mod comparison;
mod import;
mod judge;
mod node;
mod reader;
mod settle;
mod step;

pub use comparison::{Comparison, Difference, Verdict};
pub use import::import_solvers;
pub use settle::settle;
