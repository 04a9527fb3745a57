//! What must be known of a whole run before its first frame is laid out.

use super::node::Node;
use super::reader::Reader;
use crate::space::{Cell, Cost, Lattice, Maze};
use crate::trace::{Event, Frontier, Priority, Solution, Symbol};

/// Values of f that agree to this many decimal places are in one layer. They need not agree
/// exactly, since programs round their square roots.
const LAYER_DECIMALS: usize = 6;

/// How many nodes wait on the frontier after each step, beginning with step 0.
pub fn frontier_sizes(solution: &Solution, lattice: Lattice) -> Vec<u32> {
    let mut sizes = Vec::with_capacity(solution.search.steps() + 1);
    let mut reader = Reader::of_frontier(solution, lattice);
    while reader.next_step().is_some() {
        sizes.push(reader.frontier_size() as u32);
    }
    sizes
}

/// The steps that end a layer, such as a ring of a breadth-first search. After such a step, the
/// search either begins again, or takes a node of a higher f than any before. For a queue or a
/// stack, the depth counts in place of f.
pub fn layer_ends(solution: &Solution, lattice: Lattice) -> Vec<usize> {
    let mut ends = Vec::new();
    let mut highest_level = None;
    let mut reader = Reader::of_frontier(solution, lattice);
    while let Some(step) = reader.next_step() {
        if step.replanning.is_some() || step.restart.is_some() {
            ends.push(step.number - 1);
            highest_level = None;
        }
        // In a search that restarts, each whole round is one layer, so levels are not compared.
        if let Some(taken) = step.taken()
            && taken.was_waiting
            && !solution.kind.restarts
        {
            let level = level_of(&taken.node, &solution.priority);
            if highest_level.is_some_and(|highest| level > highest) {
                ends.push(step.number - 1);
            }
            highest_level = highest_level.max(Some(level));
        }
    }
    ends
}

/// The level of `node`, which all nodes of a layer share. It is the node's depth if the frontier is
/// a queue or a stack, and otherwise its f.
fn level_of(node: &Node, priority: &Priority) -> Cost {
    if matches!(priority.frontier, Frontier::Queue | Frontier::Stack) {
        return Cost::ONE.times(node.depth.into());
    }
    let g = node.numbers.g.unwrap_or_default();
    let h = node.numbers.h.unwrap_or_default();
    priority.f(g, h).rounded_to(LAYER_DECIMALS)
}

/// Every g and every h that the run states.
pub fn stated_costs(solution: &Solution) -> impl Iterator<Item = Cost> {
    let costs_of = |event| match event {
        Event::Open(opening) | Event::Relax(opening) => [opening.g, opening.h],
        _ => [None, None],
    };
    solution.search.events().flat_map(costs_of).flatten()
}

/// Every move that the run's walker ever plans, as its two cells, with the lower index first.
pub fn planned_moves(solution: &Solution, maze: &Maze) -> Vec<[Cell; 2]> {
    let mut moves = Vec::new();
    let mut walker = maze.start;
    let mut reader = Reader::of_search(solution, *maze.grid.lattice());
    while let Some(step) = reader.next_step() {
        walker = step.walked.unwrap_or(walker);
        let mut from = walker;
        for &to in &step.plan {
            moves.push(in_order(from, to));
            from = to;
        }
    }
    moves
}

/// The lines of the run that do not follow the grid, such as lines at any angle. If the run draws a
/// line from each cell to its parent, all those lines are included too. Each line is given as its
/// two ends, with the lower index first.
pub fn free_lines(solution: &Solution, lattice: Lattice) -> Vec<[Cell; 2]> {
    let joins_parents = solution.search.facts().shows(Symbol::ToParent);
    let mut lines = Vec::new();
    // Apart from lines to parents, the lines of built-in solvers all follow the grid, so their
    // events need not be read.
    if solution.is_known_built_in() && !joins_parents {
        return lines;
    }
    for event in solution.survey.events().chain(solution.search.events()) {
        let (from, to) = match event {
            Event::Open(opening) | Event::Relax(opening) if joins_parents => {
                let Some(parent) = opening.parent else { continue };
                (opening.cell, parent)
            }
            Event::Line(from, to, _) if lattice.line(from, to).is_none() => (from, to),
            _ => continue,
        };
        if from != to {
            lines.push(in_order(from, to));
        }
    }
    lines
}

fn in_order(from: Cell, to: Cell) -> [Cell; 2] {
    [from.min(to), from.max(to)]
}
