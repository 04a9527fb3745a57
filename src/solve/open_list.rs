//! The frontier of a search: the cells that have been found, and wait to be expanded.

use std::collections::VecDeque;

use super::ranks::Ranks;
use super::{Outcome, Search};
use crate::base::error::Result;
use crate::space::{Cell, Cost};
use crate::trace::Frontier::{self, LowestF, LowestG, LowestH, Queue, Stack};

/// Room for so many cells spares a short search from growing its list.
const USUAL_ARRIVALS: usize = 250;

/// A queue, a stack or a priority queue, as the search's [`Priority`](crate::trace::Priority) says.
///
/// A cell that is reached in a better way is simply added again. Its old entry stays behind, and
/// is skipped when its turn comes, since the cell has been expanded by then.
pub struct OpenList {
    kind: Frontier,
    /// The entries in the order of their arrival. A priority queue leaves here even those that it
    /// has given out, because a rank finds its entry by position.
    entries: VecDeque<Cell>,
    /// For a priority queue, the rank of each entry that still waits.
    ranks: Ranks,
}

impl OpenList {
    /// An empty frontier of the kind that `search` uses.
    pub fn new(search: &Search<'_>) -> Self {
        Self {
            kind: search.priority.frontier,
            entries: VecDeque::with_capacity(USUAL_ARRIVALS),
            ranks: Ranks::default(),
        }
    }

    /// Adds `cell`, which is reached from `parent` at the cost `g`, and tells `search` so.
    #[inline(always)]
    pub fn add(&mut self, search: &mut Search<'_>, cell: Cell, parent: Option<Cell>, g: Cost) {
        let h = match self.kind {
            LowestH | LowestF => Some(search.estimate(cell)),
            Queue | Stack | LowestG => None,
        };
        if matches!(self.kind, LowestG | LowestH | LowestF) {
            let arrival = self.entries.len() as u32;
            self.ranks.push(search.priority.rank(g, h.unwrap_or(Cost::ZERO), arrival));
        }
        self.entries.push_back(cell);
        search.open(cell, parent, g, h);
    }

    /// Adds `cell` if this is the cheapest way to it yet.
    #[inline(always)]
    pub fn add_if_cheaper(&mut self, search: &mut Search<'_>, cell: Cell, parent: Cell, g: Cost) {
        if search.is_cheaper_way(cell, g) {
            self.add(search, cell, Some(parent), g);
        }
    }

    /// Takes out the cell that is to be expanded next, unless none is left.
    #[inline(always)]
    pub fn take(&mut self, search: &Search<'_>) -> Option<Cell> {
        match self.kind {
            Queue => self.entries.pop_front(),
            Stack => loop {
                let cell = self.entries.pop_back()?;
                if !search.is_expanded(cell) {
                    return Some(cell);
                }
            },
            LowestG | LowestH | LowestF => {
                let cell_of = |rank| self.entries[search.priority.arrival(rank) as usize];
                let rank = self.ranks.pop(|rank| !search.is_expanded(cell_of(rank)))?;
                Some(cell_of(rank))
            }
        }
    }
}

/// Runs a best-first search whose successors are not simply a cell's neighbours, but jump points
/// or the like. `add_successors` is given each cell that is expanded, and adds what it leads to.
#[inline]
pub fn best_first(
    search: &mut Search<'_>,
    mut add_successors: impl FnMut(&mut Search<'_>, &mut OpenList, Cell),
) -> Result<Outcome> {
    let mut frontier = OpenList::new(search);
    frontier.add(search, search.start(), None, Cost::ZERO);
    while let Some(cell) = frontier.take(search) {
        search.expand(cell)?;
        if search.is_goal(cell) {
            return Ok(Outcome::Found(search.path_to(cell)));
        }
        add_successors(search, &mut frontier, cell);
    }
    Ok(Outcome::NoPath)
}
