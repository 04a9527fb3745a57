//! Finds what is wrong with a search, and tells that apart from what is only a choice.
//!
//! A false accusation is the worst mistake in marking a student's work. So the judge looks for some
//! set of `assumptions` under which the run is right, such as a diagonal of 1.4 or another kind of
//! frontier, and reports a fault only if no such set exists.
//!
//! "The program" is the one that wrote the run. "Our" costs and units are those of the scene.

mod assumptions;
mod findings;
mod judgement;
mod log;
mod result;
mod steps;
mod task;

pub use findings::{Remark, RemarkKind};
pub use judgement::Judgement;
