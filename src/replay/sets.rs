//! Colours for the sets that a generator merges.

use super::cells::{Cells, Visit};
use crate::grid::Cell;

/// A set keeps its colour as it absorbs others. The one that absorbs them all has
/// none: it is the finished maze.
#[derive(Default)]
pub struct SetColours {
    last_set: Option<Cell>,
    smallest: u32,
    members: Vec<Member>,
}

#[derive(Clone, Copy)]
struct Member {
    /// The members of a set form a ring.
    next: Cell,
    /// Kept up to date only for the cell that names the set.
    set_size: u32,
}

impl SetColours {
    pub fn new(last_set: Option<Cell>, smallest: u32) -> Self {
        Self { last_set, smallest, members: Vec::new() }
    }

    /// The smaller set is the one absorbed, so no cell changes colour more than log n times.
    #[inline]
    pub fn merge(&mut self, cells: &mut Cells, keep: Cell, absorbed: Cell) {
        if self.members.is_empty() {
            self.members =
                cells.lattice().cells().map(|next| Member { next, set_size: 1 }).collect();
        }
        let (kept, lost) = (self.members[keep.index()], self.members[absorbed.index()]);
        let set_size = kept.set_size + lost.set_size;
        let scrambled = (keep.index() as u32).wrapping_mul(0x9e37_79b1) >> 24;
        let colour =
            (set_size >= self.smallest && Some(keep) != self.last_set).then_some(scrambled as u8);
        if colour.is_some() || lost.set_size >= self.smallest {
            self.paint(cells, absorbed, colour);
        }
        if colour.is_some() && kept.set_size < self.smallest {
            self.paint(cells, keep, colour);
        }
        self.members[keep.index()] = Member { next: lost.next, set_size };
        self.members[absorbed.index()].next = kept.next;
    }

    fn paint(&self, cells: &mut Cells, set: Cell, colour: Option<u8>) {
        let mut cell = set;
        loop {
            let state = cells.edit(cell);
            state.visit = if colour.is_some() { Visit::InSet } else { Visit::None };
            state.shade = colour.unwrap_or(0);
            cell = self.members[cell.index()].next;
            if cell == set {
                return;
            }
        }
    }
}
