//! What the judge has to say of a run: its faults, and remarks on its choices.

use rustc_hash::FxHashSet;

use crate::base::names::named;
use crate::space::Cell;
use crate::trace::{Fault, FaultKind};
use crate::words::Phrase;

named! {
    /// A kind of choice that a correct search may make.
    pub enum RemarkKind("remark") {
        /// It is a correct search, but not of the kind that it is compared with.
        OtherKind = "other-kind",
        /// It takes its cells by an estimate that it does not log.
        OwnEstimate = "own-estimate",
        /// An estimate is too high, but only slightly, or by the scene's own choice.
        HighEstimate = "high-estimate",
        /// It counts costs in other units, or rounds the cost of a diagonal.
        Units = "units",
        /// It opens a cell again with no better g.
        Duplicate = "duplicate",
        /// It expands a cell again, for an entry that was still on its frontier.
        Repeat = "repeat",
        /// It finds cheaper ways to waiting cells without logging them.
        UnloggedImprovement = "unlogged-improvement",
        /// It stops on finding a goal, without waiting to take the goal off its frontier.
        EarlyGoal = "early-goal",
        /// Its path is not the cheapest, for a reason that is not its own mistake.
        DearerPath = "dearer-path",
        /// It gives up although a path exists, and giving up is no mistake in its case.
        GaveUp = "gave-up",
    }
}

/// Something that a search does differently, and that is no mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What sort of choice it is.
    pub kind: RemarkKind,
    /// The step in which it first shows. For a remark on the whole run, this is the final step.
    pub step: usize,
    /// The cells that it concerns.
    pub cells: Vec<Cell>,
    /// What happened, with its numbers.
    pub message: String,
}

/// The faults and the remarks about one run, while they are gathered.
#[derive(Clone, Default)]
pub struct Findings {
    pub faults: Vec<Fault>,
    pub remarks: Vec<Remark>,
    /// The step that new findings belong to.
    pub step: usize,
    /// The kind and the first cell of each fault so far, so that none is reported twice.
    reported: FxHashSet<(FaultKind, Cell)>,
}

impl Findings {
    /// Adds a fault, unless the first of `cells` already has a fault of this `kind`.
    pub fn fault(&mut self, kind: FaultKind, cells: Vec<Cell>, phrase: Phrase) {
        let is_new = self.reported.insert((kind, cells[0]));
        if is_new {
            let message = phrase.to_string();
            self.faults.push(Fault { kind, step: self.step, cells, message, phrase });
        }
    }

    /// Adds a remark, unless there is one of this kind. A choice needs to be named only once.
    pub fn remark(&mut self, kind: RemarkKind, cells: Vec<Cell>, message: impl FnOnce() -> String) {
        if self.remarks.iter().all(|remark| remark.kind != kind) {
            self.remarks.push(Remark { kind, step: self.step, cells, message: message() });
        }
    }

    pub fn has_fault(&self, kind: FaultKind) -> bool {
        self.faults.iter().any(|fault| fault.kind == kind)
    }
}
