//! Two searches, one from the start and one from the goals, that meet in the middle.
//!
//! One [`Search`] holds both sides. After `search.turn(side)`, its methods concern that side.

use std::collections::VecDeque;

use super::listing::Variant;
use super::open_list::OpenList;
use super::search::without_loops;
use super::{Heuristic, Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Cost, Move};
use crate::trace::Side::{self, Backward, Forward};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};

#[rustfmt::skip]
pub fn breadth_first_listing(_: &Variant) -> Vec<CodeLine> {
    vec![
        line("code-two-queues").ends(&[Begin]),
        line("code-while-neither-empty"),
        line("  code-for-layer"),
        line("    code-if-both-have-n"),
        line("    code-for-neighbours"),
        line("      code-if-new-to-side").ends(&[PassOver]),
        line("        code-add-to-side").ends(&[Add]),
        line("        code-if-both-have-m").ends(&[Goal]),
        line("  code-change-sides"),
        line("code-no-path").ends(&[NoPath]),
    ]
}

pub fn a_star_listing(variant: &Variant) -> Vec<CodeLine> {
    let mut lines = vec![
        line("code-two-frontiers").ends(&[Begin]),
        line("code-while-better-meeting"),
        line("  code-take-lowest-f-of-side"),
    ];
    lines.extend(variant.ties());
    lines.extend([
        line("  code-for-neighbours"),
        line("    code-if-cheaper").ends(&[PassOver]),
        line("      code-set-g-and-note-meeting").ends(&[Add]),
        line("  code-change-sides"),
        line("code-return-best-meeting").ends(&[Goal, NoPath]),
    ]);
    lines
}

/// The sides take turns, and each turn expands a whole layer. The first cell that both sides have
/// seen then lies on a path with the fewest moves.
pub fn breadth_first(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    search.add_backward_search(Some(Heuristic::Zero));
    let mut queues = [VecDeque::new(), VecDeque::new()];
    for (side, cell) in roots(search) {
        search.turn(side);
        search.open(cell, None, Cost::ZERO, None);
        queues[side as usize].push_back(cell);
    }
    let mut moves = Vec::new();
    while queues.iter().all(|queue| !queue.is_empty()) {
        let queue = &mut queues[search.side() as usize];
        let layer = std::mem::take(queue);
        for cell in layer {
            search.expand(cell)?;
            // This catches a start that is also a goal. Every other meeting is noticed below, as a
            // cell is added.
            if is_meeting(search, cell) {
                return Ok(join(search, cell));
            }
            list_moves(search, cell, &mut moves);
            for step in &moves {
                if !search.is_seen(step.to) {
                    search.open(step.to, Some(cell), search.g(cell) + step.cost, None);
                    queue.push_back(step.to);
                    if is_meeting(search, step.to) {
                        return Ok(join(search, step.to));
                    }
                }
            }
        }
        search.turn(search.side().other());
    }
    Ok(Outcome::NoPath)
}

/// A cell that both sides have reached, and the cost of the path through it. Meetings are ordered
/// by cost, and those of equal cost by the reading order of their cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Meeting {
    cost: Cost,
    cell: Cell,
}

impl Meeting {
    fn at(search: &Search<'_>, cell: Cell) -> Self {
        Self { cost: search.cost_through(cell), cell }
    }
}

/// The sides take turns, and each turn expands one cell. The first meeting may not be the best, so
/// the search goes on until one side has nothing left that could beat the best meeting so far.
pub fn a_star(search: &mut Search<'_>, options: &SolverOptions<'_>) -> Result<Outcome> {
    search.add_backward_search(options.heuristic);
    let mut frontiers = [OpenList::new(search), OpenList::new(search)];
    for (side, cell) in roots(search) {
        search.turn(side);
        frontiers[side as usize].add(search, cell, None, Cost::ZERO);
    }
    // Unless the start is a goal, this meeting costs infinitely much, and any real one beats it.
    let mut best = Meeting::at(search, search.start());
    let mut moves = Vec::new();
    loop {
        let frontier = &mut frontiers[search.side() as usize];
        let Some(node) = frontier.take(search) else { break };
        let cell = node.cell;
        // This cell has the lowest f of its side, so no path that is left can beat the best.
        if search.g(cell) + search.estimate(cell) >= best.cost {
            break;
        }
        search.expand(cell)?;
        list_moves(search, cell, &mut moves);
        for step in &moves {
            frontier.add_if_cheaper(search, step.to, node, search.g(cell) + step.cost);
            // If the other side has not reached the cell, this meeting costs infinitely much.
            best = best.min(Meeting::at(search, step.to));
        }
        search.turn(search.side().other());
    }
    if best.cost == Cost::INFINITE {
        return Ok(Outcome::NoPath);
    }
    Ok(join(search, best.cell))
}

/// The cells from which the two sides begin. The start comes last, so that the forward search has
/// the first turn.
fn roots(search: &Search<'_>) -> Vec<(Side, Cell)> {
    let goals = search.goals().iter().map(|&goal| (Backward, goal));
    goals.chain([(Forward, search.start())]).collect()
}

/// Fills `moves` with the moves from `cell`. The search from the goals follows them backwards.
fn list_moves(search: &Search<'_>, cell: Cell, moves: &mut Vec<Move>) {
    moves.clear();
    match search.side() {
        Forward => moves.extend(search.moves(cell)),
        Backward => moves.extend(search.grid().moves_into(cell, &search.rules())),
    }
}

/// Whether both sides have reached `cell`.
fn is_meeting(search: &Search<'_>, cell: Cell) -> bool {
    search.cost_through(cell) < Cost::INFINITE
}

/// The path from the start to a goal that goes through `meeting`.
fn join(search: &Search<'_>, meeting: Cell) -> Outcome {
    let from_start = search.ancestors(Forward, meeting).into_iter().rev();
    // Both halves hold `meeting`, and `without_loops` keeps it once.
    Outcome::Found(without_loops(from_start.chain(search.ancestors(Backward, meeting))))
}
