//! Finds the faults of a search, and tells them apart from choices that a correct search may make.
//!
//! A false accusation is the worst mistake in marking a student's work. So the judge looks for some
//! set of `assumptions` under which the run is right, such as a diagonal of 1.4 or another kind of
//! frontier, and reports a fault only if no such set exists.
//!
//! In this module, "the program" is the program whose run is being judged, such as a student's.
//! "Our" costs and units are those of the scene.

mod assumptions;
mod findings;
mod judgement;
mod log;
mod result;
mod steps;
mod task;

pub use findings::{Remark, RemarkKind};
pub use judgement::Judgement;
