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
//! Here g is the cost of the way from the start to a cell, and h is the estimated cost from that
//! cell to a goal. Textbooks differ on the last column and on when to test for the goal, so a
//! scene's rules can change both.

use super::open_list::OpenList;
use super::paths::Node;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Cost, GoalTest, Prune};
use crate::trace::Frontier::{LowestF, LowestG, LowestH, Queue, Stack};

pub fn solve(search: &mut Search<'_>, options: &SolverOptions<'_>) -> Result<Outcome> {
    // An early goal test is made when a cell is added, and a late one when the cell is taken.
    let tests_early = search.rules().goal_test == GoalTest::Early;
    let mut frontier = OpenList::new(search);
    frontier.add_starts(search);
    if tests_early
        && let Some(start) = search.starts().into_iter().find(|&cell| search.is_goal(cell))
    {
        return Ok(Outcome::Found(vec![start]));
    }

    // This notes whether the limit on the depth has kept any cell off the frontier.
    let mut has_cut_off = false;
    while let Some(node) = frontier.take(search) {
        search.expand_node(node)?;
        if search.is_goal(node.cell) {
            return Ok(Outcome::Found(search.path_of(node)));
        }
        let cost_so_far = search.cost_of(node);
        for step in search.moves_to_try(node.cell) {
            let g = cost_so_far + step.cost;
            if !is_worth_adding(search, node, step.to, g) {
                continue;
            }
            let is_at_depth_limit = options.limit == Some(node.depth);
            if is_at_depth_limit {
                has_cut_off = true;
                continue;
            }
            let child = frontier.add(search, step.to, Some(node), g);
            if tests_early && search.is_goal(child.cell) {
                return Ok(Outcome::Found(search.path_of(child)));
            }
        }
    }
    // A goal may lie beyond the limit on the depth, so a search that was cut off proves nothing.
    if has_cut_off && !search.goals().is_empty() {
        Ok(Outcome::GaveUp)
    } else {
        Ok(Outcome::NoPath)
    }
}

/// Whether `cell` goes on the frontier, now that it can be reached from `parent` at the cost `g`.
#[inline(always)]
fn is_worth_adding(search: &Search<'_>, parent: Node, cell: Cell, g: Cost) -> bool {
    match search.prune() {
        // This is the usual rule, and the last column of the table above.
        Prune::Seen => match search.priority.frontier {
            Queue | LowestH => search.is_new(cell),
            Stack => !search.is_expanded(cell),
            LowestG | LowestF => search.is_cheaper_way(cell, g),
        },
        // Under the other rules the frontier holds whole paths, so a cell may be on it many times.
        Prune::Cycles => !search.is_on_path(parent, cell),
        // `Expanded` leaves a path out only later, when it is taken from the frontier.
        Prune::Expanded | Prune::None => true,
    }
}
