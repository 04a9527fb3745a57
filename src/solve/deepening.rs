//! Iterative deepening: depth-first searches, each of which may go a little further than
//! the one before. IDDFS bounds the number of moves, and IDA* bounds g + h.
//!
//! The textbook versions remember only the current path, which is `prune: cycles`, and take
//! exponential time on a grid. By default, the versions here also remember the best known way to
//! each cell, and never follow a worse one.

use super::listing::Variant;
use super::open_list::OpenList;
use super::paths::Node;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Cost, Move, Prune};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};

pub fn iddfs_listing(variant: &Variant) -> Vec<CodeLine> {
    listing(variant, "code-bound-is-zero", "      code-d-is-depth", "      code-f-is-d")
}

pub fn idastar_listing(variant: &Variant) -> Vec<CodeLine> {
    listing(variant, "code-bound-is-h", "      code-d-is-cost", "      code-f-is-d-and-h")
}

/// The listing of either algorithm. The two differ only in three lines, which set the first bound,
/// the cost d of the way to a neighbour, and the number f that is compared with the bound.
///
/// Each string is the id of a line in the catalogue. The spaces before it indent that line.
#[rustfmt::skip]
fn listing(
    variant: &Variant,
    bound_line: &'static str,
    d_line: &'static str,
    f_line: &'static str,
) -> Vec<CodeLine> {
    let mut lines = vec![
        line(bound_line).ends(&[Begin]),
        line("code-repeat-with-stack"),
        line("  code-while-stack"),
    ];
    if variant.holds_paths() {
        lines.push(line("    code-take-top-path"));
        lines.push(line("    code-end-of-path"));
        if variant.prune == Prune::Expanded {
            lines.push(line("    code-if-expanded-this-round"));
        }
        lines.push(line("    code-if-goal-return-p").ends(&[Goal]));
    } else {
        lines.push(line("    code-take-top"));
        lines.push(line("    code-if-goal-return-path").ends(&[Goal]));
    }
    lines.push(line("    code-for-neighbours-reversed"));
    if variant.prune == Prune::Cycles {
        lines.push(line("      code-if-on-path-skip"));
    }
    lines.push(line(d_line));
    if variant.prune == Prune::Seen {
        lines.push(line("      code-if-ever-lower"));
        lines.push(line("      code-if-same-this-round"));
    }
    let push = if variant.holds_paths() {
        "        code-push-path"
    } else {
        "        code-push"
    };
    lines.extend([
        line(f_line),
        line("      code-if-within-bound").ends(&[PassOver]),
        line(push).ends(&[Add]),
        line("  code-if-none-too-high").ends(&[NoPath]),
        line("  code-raise-bound"),
    ]);
    lines
}

pub fn iddfs(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    deepen(search, Measure::Depth)
}

pub fn idastar(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    deepen(search, Measure::CostAndEstimate)
}

/// What the bound limits.
#[derive(Clone, Copy)]
enum Measure {
    /// The number of moves, in IDDFS.
    Depth,
    /// The sum g + h, in IDA*.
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
}

/// Searches depth first within a bound, again and again. Each new bound is the lowest f that was
/// too high for the previous bound. The search within one bound is called a round.
fn deepen(search: &mut Search<'_>, measure: Measure) -> Result<Outcome> {
    let start = search.start();
    // This is the lowest g with which each cell has been reached, in this round or an earlier one.
    // Only `Prune::Seen` reads it. Under the other rules, a higher g may overwrite a lower one.
    let mut lowest_ever = vec![Cost::INFINITE; search.grid().lattice().cell_count()];
    lowest_ever[start.index()] = Cost::ZERO;
    // IDDFS has no estimates, so its first bound is 0.
    let mut bound = search.estimate(start);
    let mut expanded = Vec::new();
    while bound < Cost::INFINITE {
        let mut next_bound = Cost::INFINITE;
        // The search forgets the cells of the round before, so that it can enter them again.
        search.restart(bound, expanded.drain(..))?;
        let mut stack = OpenList::new(search);
        stack.add_starts(search);
        while let Some(node) = stack.take(search) {
            search.expand_node(node)?;
            expanded.push(node.cell);
            if search.is_goal(node.cell) {
                return Ok(Outcome::Found(search.path_of(node)));
            }
            // The moves are pushed in reverse, so that the first ends up on top.
            for step in search.moves(node.cell).rev() {
                let g = search.cost_of(node) + measure.of_step(step);
                if is_pruned(search, node, step.to, g, &lowest_ever) {
                    continue;
                }
                lowest_ever[step.to.index()] = g;
                let f = g + search.estimate(step.to);
                if f > bound {
                    next_bound = next_bound.min(f);
                } else {
                    stack.add(search, step.to, Some(node), g);
                }
            }
        }
        bound = next_bound;
    }
    Ok(Outcome::NoPath)
}

/// Whether to leave out the way that reaches `cell` from `parent` with this `g`, whatever the
/// bound is.
fn is_pruned(search: &Search<'_>, parent: Node, cell: Cell, g: Cost, lowest_ever: &[Cost]) -> bool {
    match search.prune() {
        // A way is left out if some round has found a better one, or if this round has found one as
        // good (`search.g`). A way that only ties with an earlier round must be followed again.
        Prune::Seen => g > lowest_ever[cell.index()] || g >= search.g(cell),
        Prune::Cycles => search.is_on_path(parent, cell),
        Prune::Expanded | Prune::None => false,
    }
}
