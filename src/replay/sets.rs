//! Colours for the sets that a generator merges.

use super::Tracking;
use super::cells::{Cells, Visit};
use crate::grid::{Cell, Directions};

/// A set keeps its colour as it absorbs others. The one that absorbs them all has
/// none: it is the finished maze.
#[derive(Default)]
pub struct SetColours {
    last_set: Option<Cell>,
    smallest: u32,
    colours: u32,
    /// Kept only for its allocation.
    stack: Vec<Cell>,
}

impl SetColours {
    pub fn new(last_set: Option<Cell>, tracking: Tracking) -> Self {
        Self {
            last_set,
            smallest: tracking.smallest_set,
            colours: tracking.set_colours,
            stack: Vec::new(),
        }
    }

    /// The smaller set is the one absorbed, so no cell changes colour more than log n times.
    #[inline]
    pub fn merge(&mut self, cells: &mut Cells, keep: Cell, absorbed: Cell, [kept, lost]: [u32; 2]) {
        let scrambled = (keep.index() as u32).wrapping_mul(0x9e37_79b1) >> 24;
        let has_colour = (kept + lost >= self.smallest) & (Some(keep) != self.last_set);
        let look = if has_colour {
            (Visit::InSet, (scrambled * self.colours / 256) as u8)
        } else {
            (Visit::None, 0)
        };
        if has_colour | (lost >= self.smallest) {
            self.paint(cells, absorbed, look);
            if has_colour && kept < self.smallest {
                self.paint(cells, keep, look);
            }
        }
    }

    /// Floods a set from one of its cells. No passage leads out of it yet.
    fn paint(&mut self, cells: &mut Cells, first: Cell, look: (Visit, u8)) {
        self.stack.push(first);
        while let Some(cell) = self.stack.pop() {
            let state = cells.edit(cell);
            (state.visit, state.shade) = look;
            let passages = Directions::SIDES.without(state.walls).iter();
            let linked = passages.map(|side| cells.lattice().step(cell, side));
            self.stack.extend(
                linked.filter(|&next| (cells.get(next).visit, cells.get(next).shade) != look),
            );
        }
    }
}
