//! Turns a trace file into solutions, and warns of cells that are opened again for no gain.

use super::reader::Reader;
use super::settle::settle;
use super::step::Change;
use crate::base::error::{Result, Warning};
use crate::base::text::{Text, grouped};
use crate::space::{Cell, Maze};
use crate::trace::jsonl::{self, TraceContext, TracedSolver};
use crate::trace::{Side, Solution, Symbol};

/// The solutions of the solvers in `text` that worked on the maze of `context`. `maze_index` is the
/// number of that maze in its scene, counted from 0.
pub fn import_solvers(
    text: &Text,
    context: TraceContext<'_>,
    maze_index: usize,
) -> Result<Vec<Solution>> {
    let mut solutions = Vec::new();
    let solvers = jsonl::read_solvers(text, context, maze_index)?;
    for TracedSolver { mut solution, opening_lines } in solvers {
        settle(&mut solution, context.maze);
        // For a walker, `settle` has already looked for cells that are opened again.
        if !solution.kind.follows_plans() {
            let reopenings = reopenings(&solution, context.maze);
            if !reopenings.is_empty() {
                solution.search.declare_symbol(Symbol::Reopened);
            }
            // In a comparison the judge remarks on needless openings, so no warning is needed.
            if !context.is_judged
                && let Some(warning) =
                    needless_warning(&reopenings, &opening_lines, text, context.maze)
            {
                solution.warnings.insert(0, warning);
            }
        }
        solutions.push(solution);
    }
    Ok(solutions)
}

/// An opening of a cell that the forward search had already expanded.
struct Reopening {
    cell: Cell,
    /// Its number among all the openings of the run.
    opening_number: usize,
    /// Whether its g is no better than the g with which the cell was expanded.
    is_needless: bool,
}

fn reopenings(solution: &Solution, maze: &Maze) -> Vec<Reopening> {
    let mut reopenings = Vec::new();
    let mut opening_number = 0;
    let mut reader = Reader::of_search(solution, *maze.grid.lattice());
    while let Some(step) = reader.next_step() {
        for change in &step.changes {
            let Change::Open(opened) = change else { continue };
            if let Some(before) = opened.reopened()
                && before.side == Side::Forward
            {
                let is_needless = match (opened.node.numbers.g, before.numbers.g) {
                    (Some(g), Some(earlier_g)) => g >= earlier_g,
                    // The start is often expanded without being opened, and nothing beats its g.
                    (Some(_), None) => maze.is_start(before.cell),
                    // An opening with no g shows no gain.
                    (None, _) => true,
                };
                reopenings.push(Reopening { cell: before.cell, opening_number, is_needless });
            }
            opening_number += 1;
        }
    }
    reopenings
}

/// A warning at the line of the first needless reopening, if there is one. `opening_lines` has the
/// line of `text` on which each opening of the run stands.
fn needless_warning(
    reopenings: &[Reopening],
    opening_lines: &[u32],
    text: &Text,
    maze: &Maze,
) -> Option<Warning> {
    let mut needless = reopenings.iter().filter(|reopening| reopening.is_needless);
    let first = needless.next()?;
    let cell = maze.grid.describe(first.cell);
    let mut message = format!("{cell} is expanded, and opened again with no better g");
    let count = 1 + needless.count() as u64;
    if count > 1 {
        message += &format!("; that happens {} times", grouped(count));
    }
    let line_number = opening_lines[first.opening_number] as usize;
    let line = text.lines().find(|line| line.number == line_number)?;
    let hint = "it is drawn as frontier again; write `open` only for a cell that really joins the frontier";
    Some(Warning(line.error(0, message).hint(hint)))
}
