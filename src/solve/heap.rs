//! The frontier of a best-first search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Search;
use crate::grid::{Cell, Cost};
use crate::trace::Frontier;

/// A priority queue in the order of the search's [`Priority`](crate::trace::Priority).
/// A cell that is reached in a better way is pushed again, and its old entry skipped.
#[derive(Default)]
pub struct Heap(BinaryHeap<Reverse<(u128, u32, Cell)>>);

impl Heap {
    /// Opens `cell`, with an estimate unless the order ignores estimates.
    #[inline]
    pub fn open(&mut self, search: &mut Search<'_>, cell: Cell, parent: Option<Cell>, g: Cost) {
        let h = (search.priority.frontier != Frontier::LowestG).then(|| search.estimate(cell));
        let (key, arrival) = search.priority.rank(g, h.unwrap_or_default(), search.openings);
        self.0.push(Reverse((key, arrival, cell)));
        search.open(cell, parent, g, h);
    }

    /// The next cell to expand, left on the heap.
    #[inline]
    pub fn peek(&mut self, search: &Search<'_>) -> Option<Cell> {
        loop {
            let &Reverse((_, _, cell)) = self.0.peek()?;
            if !search.is_expanded(cell) {
                return Some(cell);
            }
            self.0.pop();
        }
    }

    #[inline]
    pub fn pop(&mut self, search: &Search<'_>) -> Option<Cell> {
        let cell = self.peek(search)?;
        self.0.pop();
        Some(cell)
    }
}
