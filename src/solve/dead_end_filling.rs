//! Dead-end filling: fill each dead end back to its junction. In a maze without
//! loops only the path is left. Loops are never filled, so a breadth-first search then finds the
//! path among the cells that remain.

use std::collections::VecDeque;

use super::listing::Variant;
use super::{Outcome, Search, SolverOptions, basic};
use crate::base::error::Result;
use crate::space::Cell;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Add, Begin, Fill, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};

#[rustfmt::skip]
pub fn listing(_: &Variant) -> Vec<CodeLine> {
    vec![
        line("code-list-dead-ends").ends(&[Begin]),
        line("code-while-one-left"),
        line("  code-fill-dead-end").ends(&[Fill])
            .says("deed-fill-dead-end"),
        line("code-search-rest").ends(&[Add, PassOver]),
        line("code-return-any-path").ends(&[Goal, NoPath]),
    ]
}

/// Fills the dead ends, then searches the cells that remain. A filled cell is recorded as expanded,
/// so that search does not enter it.
pub fn solve(search: &mut Search<'_>, options: &SolverOptions<'_>) -> Result<Outcome> {
    let mut dead_ends: VecDeque<Cell> =
        search.grid().open_cells().filter(|&cell| is_dead_end(search, cell)).collect();
    while let Some(cell) = dead_ends.pop_front() {
        // A cell is queued twice if its last two neighbours are both filled before its turn.
        if search.is_expanded(cell) {
            continue;
        }
        search.expand(cell)?;
        search.mark(cell, Mark::Filled);
        for step in search.moves(cell) {
            if is_dead_end(search, step.to) {
                dead_ends.push_back(step.to);
            }
        }
    }
    basic::solve(search, options)
}

/// Whether `cell` is still to be filled: it is neither start nor goal, and has at most one way out.
fn is_dead_end(search: &Search<'_>, cell: Cell) -> bool {
    if search.is_expanded(cell) || cell == search.start() || search.is_goal(cell) {
        return false;
    }
    let ways_out = search.moves(cell).filter(|step| !search.is_expanded(step.to));
    ways_out.count() <= 1
}
