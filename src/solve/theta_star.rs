//! Theta*: A* with one change. When a cell is expanded, a neighbour that can see the cell's parent
//! is joined straight to that parent. The path is then a few straight lines at any angle.

use super::listing::Variant;
use super::open_list::best_first;
use super::paths::Node;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::{Cell, Lattice, Sight};
use crate::trace::pseudocode::Action::{Add, Begin, Goal, NoPath, PassOver};
use crate::trace::pseudocode::{CodeLine, line};

pub fn listing(variant: &Variant) -> Vec<CodeLine> {
    let mut lines = vec![line("code-frontier-of-start").ends(&[Begin])];
    lines.extend(variant.taking());
    lines.extend([
        line("  code-if-goal-return-path").ends(&[Goal]),
        line("  code-for-unexpanded-neighbours"),
        line("    code-parent-in-sight"),
        line("    code-if-line-cheaper").ends(&[PassOver]),
        line("      code-set-g-and-parent"),
        line("      code-add").ends(&[Add]),
        line("code-no-path").ends(&[NoPath]),
    ]);
    lines
}

pub fn solve(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    let grid = search.grid();
    let rules = search.rules();
    grid.check_any_angle("theta-star")?;
    let mut sight = Sight::new(grid, &rules);
    let outcome = best_first(search, |search, frontier, node| {
        let cell = node.cell;
        for step in search.moves(cell) {
            if search.is_expanded(step.to) {
                continue;
            }
            // This is the one change from A*, in which the parent would always be `cell`.
            let parent = match search.parent(cell) {
                Some(parent) if sight.is_clear(parent, step.to) => parent,
                _ => cell,
            };
            let g = search.g(parent) + grid.sight_cost(&rules, parent, step.to);
            // The neighbour is added as if `parent` were the node that is being expanded.
            frontier.add_if_cheaper(search, step.to, Node { cell: parent, ..node }, g);
        }
    })?;
    Ok(match outcome {
        Outcome::Found(path) => Outcome::Found(only_turns(grid.lattice(), &path)),
        other => other,
    })
}

/// `path` without the cells at which it goes straight on. Theta* can leave such cells in a path,
/// since it looks back only as far as the parent of the cell that it expands.
fn only_turns(lattice: &Lattice, path: &[Cell]) -> Vec<Cell> {
    let position = |cell: Cell| lattice.position(cell).map(i64::from);
    let mut turns: Vec<Cell> = Vec::new();
    for &cell in path {
        if let [.., before, middle] = turns[..] {
            let [x0, y0] = position(before);
            let [x1, y1] = position(middle);
            let [x2, y2] = position(cell);
            // The slopes on each side of `middle` are cross-multiplied, to avoid dividing by zero.
            let has_same_slope = (x1 - x0) * (y2 - y1) == (y1 - y0) * (x2 - x1);
            if has_same_slope {
                turns.pop();
            }
        }
        turns.push(cell);
    }
    turns
}
