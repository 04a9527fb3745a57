//! What one agent must not do, so that it keeps out of the way of others.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::space::Cell;

/// One thing that an agent must not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ban {
    /// It must not be on `cell` at `time`.
    Cell { cell: Cell, time: u32 },
    /// It must not make this move in the time step that ends at `time`.
    Move { from: Cell, to: Cell, time: u32 },
}

/// All that one agent must not do.
#[derive(Default)]
pub struct Bans {
    listed: FxHashSet<Ban>,
    /// For each cell on which another agent stays for ever, the time at which that agent arrives.
    taken_for_good_from: FxHashMap<Cell, u32>,
    /// For each cell that has a [`Ban::Cell`], the time step after its latest ban.
    unbanned_from: FxHashMap<Cell, u32>,
    /// The time of the latest ban. After that, what is forbidden no longer changes with time.
    horizon: u32,
}

impl Bans {
    pub fn add(&mut self, ban: Ban) {
        self.listed.insert(ban);
        let (Ban::Cell { time, .. } | Ban::Move { time, .. }) = ban;
        self.horizon = self.horizon.max(time);
        if let Ban::Cell { cell, time } = ban {
            let unbanned_from = self.unbanned_from.entry(cell).or_default();
            *unbanned_from = (*unbanned_from).max(time + 1);
        }
    }

    /// Bans all that would be in conflict with an agent that follows `path`.
    pub fn keep_clear_of(&mut self, path: &[Cell]) {
        for (index, &cell) in path.iter().enumerate() {
            let time = index as u32;
            self.add(Ban::Cell { cell, time });
            if index > 0 && path[index - 1] != cell {
                // To make the opposite move would be to swap places.
                self.add(Ban::Move { from: cell, to: path[index - 1], time });
            }
        }
        // The other agent stays on its goal once it has arrived.
        let arrival = path.len() - 1;
        self.taken_for_good_from.insert(path[arrival], arrival as u32);
    }

    /// Whether an agent must not go `from` one cell `to` another, and so get there at `time`.
    /// If the two cells are the same, the move is a wait.
    pub fn forbids(&self, from: Cell, to: Cell, time: u32) -> bool {
        if self.taken_for_good_from.get(&to).is_some_and(|&since| since <= time) {
            return true;
        }
        self.listed.contains(&Ban::Cell { cell: to, time })
            || self.listed.contains(&Ban::Move { from, to, time })
    }

    /// The earliest time from which an agent may stay on `goal` for ever.
    pub fn earliest_rest(&self, goal: Cell) -> u32 {
        self.unbanned_from.get(&goal).copied().unwrap_or(0)
    }

    /// The time of the latest ban.
    pub fn horizon(&self) -> u32 {
        self.horizon
    }
}
