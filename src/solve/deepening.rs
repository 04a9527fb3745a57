//! Iterative deepening: depth-first searches, each allowed a little further than
//! the last. IDDFS bounds the number of moves, and IDA* bounds g + h.
//!
//! The textbook versions remember only the current path, and take exponential
//! time on a grid. These also remember the cheapest known way to each cell, and
//! never follow a dearer one.

use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Cost, Move};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const IDDFS: Pseudocode = &[
    line("bound = 0").ends(&[Begin]),
    line("repeat, with stack = [start]:"),
    line("  while stack is not empty:"),
    line("    n = take the top"),
    line("    if n is a goal: return its path").ends(&[Goal]),
    line("    for each neighbour m, by a better way:"),
    line("      if depth(m) <= bound:").ends(&[PassOver]),
    line("        push m").ends(&[Add]),
    line("  raise the bound, or stop: no path").ends(&[NoPath]),
];

#[rustfmt::skip]
pub const IDA_STAR: Pseudocode = &[
    line("bound = h(start)").ends(&[Begin]),
    line("repeat, with stack = [start]:"),
    line("  while stack is not empty:"),
    line("    n = take the top"),
    line("    if n is a goal: return its path").ends(&[Goal]),
    line("    for each neighbour m, by a better way:"),
    line("      if g(m) + h(m) <= bound:").ends(&[PassOver]),
    line("        push m").ends(&[Add]),
    line("  raise the bound, or stop: no path").ends(&[NoPath]),
];

pub fn iddfs(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    deepen(search, Measure::Depth)
}

pub fn idastar(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    deepen(search, Measure::CostAndEstimate)
}

/// What the bound limits.
#[derive(Clone, Copy)]
enum Measure {
    Depth,
    CostAndEstimate,
}

impl Measure {
    /// What `step` adds to g.
    fn of_step(self, step: Move) -> Cost {
        match self {
            Self::Depth => Cost::ONE,
            Self::CostAndEstimate => step.cost,
        }
    }

    fn estimate(self, search: &Search<'_>, cell: Cell) -> Option<Cost> {
        match self {
            Self::Depth => None,
            Self::CostAndEstimate => Some(search.estimate(cell)),
        }
    }
}

fn deepen(search: &mut Search<'_>, measure: Measure) -> Result<Outcome> {
    let start = search.start();
    let start_h = measure.estimate(search, start);
    // This is the lowest g with which each cell has been reached, under this bound or any before.
    let mut cheapest = vec![Cost::INFINITE; search.grid().lattice().cell_count()];
    cheapest[start.index()] = Cost::ZERO;
    let mut bound = start_h.unwrap_or(Cost::ZERO);
    let mut expanded = Vec::new();
    while bound < Cost::INFINITE {
        let mut next_bound = Cost::INFINITE;
        search.restart(bound, expanded.drain(..));
        search.open(start, None, Cost::ZERO, start_h);
        let mut stack = vec![start];
        while let Some(cell) = stack.pop() {
            if search.is_expanded(cell) {
                continue;
            }
            search.expand(cell)?;
            expanded.push(cell);
            if search.is_goal(cell) {
                return Ok(Outcome::Found(search.path_to(cell)));
            }
            for step in search.moves(cell).rev() {
                let g = search.g(cell) + measure.of_step(step);
                let is_dearer_than_ever = g > cheapest[step.to.index()];
                let is_no_better_than_now = g >= search.g(step.to);
                if is_dearer_than_ever || is_no_better_than_now {
                    continue;
                }
                cheapest[step.to.index()] = g;
                let h = measure.estimate(search, step.to);
                let f = g + h.unwrap_or(Cost::ZERO);
                if f > bound {
                    next_bound = next_bound.min(f);
                } else {
                    search.open(step.to, Some(cell), g, h);
                    stack.push(step.to);
                }
            }
        }
        bound = next_bound;
    }
    Ok(Outcome::NoPath)
}
