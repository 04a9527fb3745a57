//! Dijkstra's algorithm on the maze's graph. Every cell is a node, unless it is only a stretch of
//! straight corridor. An edge joins two nodes that are neighbours, or that such a corridor links.

use super::listing::Variant;
use super::open_list::best_first;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Cost, Direction, Directions, Move};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver, Survey};
use crate::trace::pseudocode::{CodeLine, line};
use crate::trace::{Event, Mark, Stroke};

pub fn listing(variant: &Variant) -> Vec<CodeLine> {
    let mut lines = vec![
        line("code-join-nodes").ends(&[Survey]),
        line("code-frontier-of-start").ends(&[Begin]),
    ];
    lines.extend(variant.taking());
    lines.extend([
        line("  code-if-goal-return-path").ends(&[Goal]),
        line("  code-for-joined-nodes"),
        line("    code-if-edge-cheaper").ends(&[PassOver]),
        line("      code-set-g-and-add").ends(&[Add]),
        line("code-no-path").ends(&[NoPath]),
    ]);
    lines
}

pub fn solve(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    record_survey(search)?;
    best_first(search, |search, frontier, node| {
        for first_move in search.moves(node.cell) {
            let (next, weight) = follow_edge(search, first_move);
            frontier.add_if_cheaper(search, next, node, search.cost_of(node) + weight);
        }
    })
}

/// Whether `cell` only leads straight on in `direction`, or back, and so is not a node. The start
/// and the goals are always nodes.
fn is_corridor(search: &Search<'_>, cell: Cell, direction: Direction) -> bool {
    let straight_through = Directions::from_iter([direction, direction.opposite()]);
    search.grid().exits(cell, &search.rules()) == straight_through
        && cell != search.start()
        && !search.is_goal(cell)
}

/// The node at the end of the edge that begins with `first_move`, and the edge's weight.
fn follow_edge(search: &Search<'_>, first_move: Move) -> (Cell, Cost) {
    let grid = search.grid();
    let direction = first_move.direction;
    let mut cell = first_move.to;
    let mut weight = first_move.cost;
    while is_corridor(search, cell, direction) {
        cell = grid.lattice().step(cell, direction);
        weight = weight + grid.entry_cost(cell, direction, search.rules().steps);
    }
    (cell, weight)
}

/// Records the survey, which shows the graph being built before the search. Each step adds one
/// node, in reading order, with its edges to earlier nodes. The survey is only for the picture,
/// since the search follows each edge afresh.
fn record_survey(search: &mut Search<'_>) -> Result<()> {
    for cell in search.grid().open_cells() {
        let is_in_corridor =
            search.moves(cell).any(|onward| is_corridor(search, cell, onward.direction));
        if is_in_corridor {
            continue;
        }
        search.survey.push(Event::Step);
        search.survey.check_room()?;
        search.survey.push(Event::Mark(cell, Mark::Node));
        // Cells compare in reading order, so each edge is drawn once, from its later end.
        for first_move in search.moves(cell).filter(|onward| onward.to < cell) {
            let (node, _) = follow_edge(search, first_move);
            search.survey.push(Event::Line(cell, node, Stroke::Strong));
        }
    }
    Ok(())
}
