//! The five basic searches. They are one loop, and differ only in which cell they take from the
//! frontier, and in which neighbours they put on it.
//!
//! | Search | Takes the cell with | Adds a neighbour |
//! |---|---|---|
//! | Breadth first | the longest wait | that is new |
//! | Depth first | the shortest wait | that has not been expanded |
//! | Dijkstra | the lowest g | to which this way is the cheapest yet |
//! | A* | the lowest g + h | to which this way is the cheapest yet |
//! | Greedy | the lowest h | that is new |
//!
//! Here g is the cost of the way from the start to a cell, and h the estimate of the rest.

use super::open_list::OpenList;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Cost};
use crate::trace::Frontier::{LowestF, LowestG, LowestH, Queue, Stack};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{Pseudocode, line};

pub fn solve(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    let mut frontier = OpenList::new(search);
    frontier.add(search, search.start(), None, Cost::ZERO);
    while let Some(cell) = frontier.take(search) {
        search.expand(cell)?;
        if search.is_goal(cell) {
            return Ok(Outcome::Found(search.path_to(cell)));
        }
        let cost_so_far = search.g(cell);
        for step in search.moves_to_try(cell) {
            let g = cost_so_far + step.cost;
            if is_worth_adding(search, step.to, g) {
                frontier.add(search, step.to, Some(cell), g);
            }
        }
    }
    Ok(Outcome::NoPath)
}

/// Whether `cell` goes on the frontier, now that a way to it has been found that costs `g`.
#[inline(always)]
fn is_worth_adding(search: &Search<'_>, cell: Cell, g: Cost) -> bool {
    match search.priority.frontier {
        Queue | LowestH => search.is_new(cell),
        Stack => !search.is_expanded(cell),
        LowestG | LowestF => search.is_cheaper_way(cell, g),
    }
}

#[rustfmt::skip]
pub const BREADTH_FIRST: Pseudocode = &[
    line("queue = [start]").ends(&[Begin]),
    line("while queue is not empty:"),
    line("  n = take the first"),
    line("  if n is a goal: return its path").ends(&[Goal]),
    line("  for each neighbour m of n:"),
    line("    if m is new:").ends(&[PassOver]),
    line("      add m to the back").ends(&[Add]),
    line("no path").ends(&[NoPath]),
];

#[rustfmt::skip]
pub const DEPTH_FIRST: Pseudocode = &[
    line("stack = [start]").ends(&[Begin]),
    line("while stack is not empty:"),
    line("  n = take the top, mark it visited"),
    line("  if n is a goal: return its path").ends(&[Goal]),
    line("  for each neighbour m, last first:"),
    line("    if m is not visited:").ends(&[PassOver]),
    line("      push m").ends(&[Add]),
    line("no path").ends(&[NoPath]),
];

#[rustfmt::skip]
pub const DIJKSTRA: Pseudocode = &[
    line("frontier = {start}").ends(&[Begin]),
    line("while frontier is not empty:"),
    line("  n = take the lowest g"),
    line("  if n is a goal: return its path").ends(&[Goal]),
    line("  for each neighbour m of n:"),
    line("    if g(n) + cost < g(m):").ends(&[PassOver]),
    line("      set g(m), add m to frontier").ends(&[Add]),
    line("no path").ends(&[NoPath]),
];

#[rustfmt::skip]
pub const A_STAR: Pseudocode = &[
    line("frontier = {start}").ends(&[Begin]),
    line("while frontier is not empty:"),
    line("  n = take the lowest f"),
    line("  if n is a goal: return its path").ends(&[Goal]),
    line("  for each neighbour m of n:"),
    line("    if g(n) + cost < g(m):").ends(&[PassOver]),
    line("      set g(m), add m to frontier").ends(&[Add]),
    line("no path").ends(&[NoPath]),
];

#[rustfmt::skip]
pub const GREEDY: Pseudocode = &[
    line("frontier = {start}").ends(&[Begin]),
    line("while frontier is not empty:"),
    line("  n = take the lowest h"),
    line("  if n is a goal: return its path").ends(&[Goal]),
    line("  for each neighbour m of n:"),
    line("    if m is new:").ends(&[PassOver]),
    line("      add m to frontier").ends(&[Add]),
    line("no path").ends(&[NoPath]),
];
