//! The wavefront planner: flood from the goals, numbering each cell with its distance from them in
//! moves. Then walk downhill from the start, always to a lower number.

use std::collections::VecDeque;

use super::listing::Variant;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Cost};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};

#[rustfmt::skip]
pub fn listing(_: &Variant) -> Vec<CodeLine> {
    vec![
        line("code-number-goals").ends(&[Begin]),
        line("code-while-queue"),
        line("  code-take-first"),
        line("  code-for-predecessors"),
        line("    code-if-no-number").ends(&[PassOver]),
        line("      code-number-higher").ends(&[Add]),
        line("code-walk-downhill").ends(&[Goal, NoPath]),
    ]
}

pub fn solve(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    let mut wave = VecDeque::new();
    for &goal in search.goals() {
        give_number(search, &mut wave, goal, 0);
    }
    while let Some((cell, distance)) = wave.pop_front() {
        search.expand(cell)?;
        // The wave spreads backwards, so `step.to` is a cell from which a move leads to `cell`.
        for step in search.grid().moves_into(cell, &search.rules()) {
            if !search.is_seen(step.to) {
                give_number(search, &mut wave, step.to, distance + 1);
            }
        }
    }
    if !search.is_seen(search.start()) {
        return Ok(Outcome::NoPath);
    }
    // Each parent is one move downhill, so the chain of parents is the walk. `path_to` lists it
    // from the goal, where this search began, and so it has to be reversed.
    let mut path = search.path_to(search.start());
    path.reverse();
    Ok(Outcome::Found(path))
}

/// Writes on `cell` its `distance` from a goal, and adds the cell to the `wave`. The cell's parent
/// is where a walk downhill goes next: the first of its neighbours that has a lower number.
fn give_number(
    search: &mut Search<'_>,
    wave: &mut VecDeque<(Cell, u32)>,
    cell: Cell,
    distance: u32,
) {
    let g = Cost::ONE.times(distance.into());
    // A cell that has no number yet has an infinite g, and so is never chosen.
    let parent = search.moves(cell).map(|step| step.to).find(|&next| search.g(next) < g);
    search.open(cell, parent, g, None);
    search.label(cell, distance);
    wave.push_back((cell, distance));
}
