//! The times at which a depth-first search enters each cell and leaves it, as textbooks give them.
//!
//! One clock counts both kinds of time, from 1. A cell is entered when it is expanded, and left
//! when the search goes on to a cell that does not lie under it in the search tree.

use super::node::NodeId;
use super::reader::Reader;
use crate::space::{Cell, Lattice};
use crate::trace::{Approach, Ending, Frontier, Solution};

/// When a cell was entered, and when it was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub entered: u32,
    /// This is `None` while the search is still under the cell. The cells of the path are never
    /// left.
    pub left: Option<u32>,
}

/// A change in which a cell gets its times, or loses them because the search begins again.
#[derive(Clone, Copy, Debug)]
pub struct TimesChange {
    /// The step in which the change happens. When the frontier runs out, the search backs out of
    /// its remaining cells, and those changes come one step after the last.
    pub step: usize,
    pub cell: Cell,
    pub times: Option<Times>,
}

/// A node that has been entered and not yet left.
struct Visit {
    node: NodeId,
    cell: Cell,
    entered: u32,
}

#[derive(Default)]
struct Clock {
    now: u32,
    /// The way from the root to the current node.
    trail: Vec<Visit>,
    changes: Vec<TimesChange>,
}

impl Clock {
    fn enter(&mut self, node: NodeId, cell: Cell, step: usize) {
        self.now += 1;
        self.trail.push(Visit { node, cell, entered: self.now });
        let times = Some(Times { entered: self.now, left: None });
        self.changes.push(TimesChange { step, cell, times });
    }

    /// Leaves nodes until `parent` is the last of the trail. With no parent, it leaves them all.
    fn go_back_to(&mut self, parent: Option<NodeId>, step: usize) {
        while let Some(visit) = self.trail.pop_if(|visit| Some(visit.node) != parent) {
            self.now += 1;
            let times = Some(Times { entered: visit.entered, left: Some(self.now) });
            self.changes.push(TimesChange { step, cell: visit.cell, times });
        }
    }

    /// Takes away all the times that were given since the previous reset, and sets the clock to 0.
    fn reset(&mut self, step: usize) {
        // Only a reset makes changes with no times, so this stops at the previous reset.
        let round = self.changes.iter().rev().take_while(|change| change.times.is_some());
        let cells: Vec<Cell> = round.map(|change| change.cell).collect();
        for cell in cells {
            self.changes.push(TimesChange { step, cell, times: None });
        }
        self.now = 0;
        self.trail.clear();
    }
}

/// How the times of the cells change, step by step; `None` unless the search goes depth first.
pub fn depth_first_times(solution: &Solution, lattice: Lattice) -> Option<Vec<TimesChange>> {
    // A trace that does not state its kind of frontier is never guessed to have a stack, though it
    // may have one. The loop below finds out whether it goes depth first.
    let may_have_stack = solution.priority.frontier == Frontier::Stack || solution.is_order_guessed;
    let is_search = solution.kind.approach == Approach::Search && solution.kind.has_frontier();
    if !may_have_stack || !is_search {
        return None;
    }
    let mut clock = Clock::default();
    let mut reader = Reader::of_search(solution, lattice);
    while let Some(step) = reader.next_step() {
        if step.restart.is_some() {
            clock.reset(step.number);
        }
        let Some(taken) = step.taken() else { continue };
        let node = taken.node;
        clock.go_back_to(node.parent, step.number);
        // If the trail has emptied, the parent was not on it. So the search goes on under a node
        // that it has already left, which a depth-first search never does.
        if node.parent.is_some() && clock.trail.is_empty() {
            return None;
        }
        clock.enter(node.id, node.cell, step.number);
    }
    // A search whose frontier runs out backs out of all the cells that are still on the trail.
    let has_run_out = match solution.ending {
        Ending::Unstated => false,
        // A search gives up either because it is broken off, or because it has tried every way
        // within its limit on the depth.
        Ending::GaveUp => solution.limit.is_some() && reader.frontier_size() == 0,
        _ => solution.route.is_none(),
    };
    if has_run_out {
        clock.go_back_to(None, solution.search.steps() + 1);
    }
    Some(clock.changes)
}
