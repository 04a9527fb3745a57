//! Dijkstra's algorithm, A* and greedy search: one loop, and three orders of the
//! frontier. Dijkstra takes the lowest g, greedy the lowest h, and A* the lowest g + h.

use super::heap::Heap;
use super::{Outcome, Search, SolverSpec};
use crate::base::error::Result;
use crate::grid::{Cell, Cost};
use crate::trace::Frontier;

pub fn solve(search: &mut Search<'_>, _: &SolverSpec) -> Result<Outcome> {
    best_first(search, |search, cell, reached| {
        reached.extend(search.moves(cell).map(|step| (step.to, step.cost)));
    })
}

/// `successors` lists the cells that a cell leads to, and the cost of getting to each.
#[inline]
pub fn best_first(
    search: &mut Search<'_>,
    mut successors: impl FnMut(&mut Search<'_>, Cell, &mut Vec<(Cell, Cost)>),
) -> Result<Outcome> {
    let minds_cost = search.priority.frontier != Frontier::LowestH;
    let mut frontier = Heap::default();
    let mut reached = Vec::new();
    frontier.open(search, search.start(), None, Cost::ZERO);
    while let Some(cell) = frontier.pop(search) {
        search.expand(cell)?;
        if search.is_goal(cell) {
            return Ok(Outcome::Found(search.path_to(cell)));
        }
        successors(search, cell, &mut reached);
        let so_far = search.g(cell);
        for (next, cost) in reached.drain(..) {
            let g = so_far + cost;
            if !search.is_expanded(next)
                && (!search.is_seen(next) || minds_cost && g < search.g(next))
            {
                frontier.open(search, next, Some(cell), g);
            }
        }
    }
    Ok(Outcome::NoPath)
}
