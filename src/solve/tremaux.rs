//! Trémaux's method: mark each passage as you walk it. Turn back from a dead end
//! or a place that you have been before, and never walk a passage a third time.
//! The passages marked once lead from the start to wherever you stand.

use rustc_hash::FxHashSet;

use super::listing::Variant;
use super::{Outcome, Search, SolverOptions};
use crate::base::error::Result;
use crate::space::Cell;
use crate::trace::Stroke;
use crate::trace::pseudocode::Action::{Begin, Goal, NoPath, Walk, WalkBack};
use crate::trace::pseudocode::{CodeLine, line};

#[rustfmt::skip]
pub fn listing(_: &Variant) -> Vec<CodeLine> {
    vec![
        line("code-stand-at-start").ends(&[Begin]),
        line("code-while-not-at-goal").ends(&[Goal]),
        line("  code-if-new-place"),
        line("  code-and-unmarked"),
        line("    code-take-and-mark").ends(&[Walk])
            .says("deed-tremaux-on"),
        line("  code-else-if-at-start").ends(&[NoPath]),
        line("  code-else-go-back").ends(&[WalkBack])
            .says("deed-tremaux-back"),
    ]
}

// These strokes draw a passage that is marked once, and one that is marked twice.
const ONCE: Stroke = Stroke::Strong;
const TWICE: Stroke = Stroke::Faint;

pub fn solve(search: &mut Search<'_>, _: &SolverOptions<'_>) -> Result<Outcome> {
    let mut marks = Marks::new(search);
    // These are the cells from the start to the one before `cell`, along passages marked once.
    let mut way_here: Vec<Cell> = Vec::new();
    let mut cell = search.start();
    search.expand(cell)?;
    while !search.is_goal(cell) {
        if let Some(next) = marks.mark_next_passage(search, cell) {
            // To stand on a cell counts as expanding it.
            let is_new_place = !search.is_expanded(next);
            walk(search, cell, next, ONCE)?;
            way_here.push(cell);
            cell = next;
            if is_new_place {
                continue;
            }
        }
        // Either no passage here is unmarked, or the passage just taken led to a place that was
        // visited before. In both cases the walker goes back the way it came.
        let Some(before) = way_here.pop() else {
            return Ok(Outcome::NoPath);
        };
        walk(search, cell, before, TWICE)?;
        cell = before;
    }
    way_here.push(cell);
    Ok(Outcome::Found(way_here))
}

/// Which passages have a mark.
struct Marks {
    /// For each cell, how many of its passages have been tried. They are tried in order, and every
    /// passage that has been tried has a mark.
    tried: Vec<usize>,
    /// A pair `(a, b)` says that the passage was marked on the way from `b` to `a`. The pair is
    /// removed when the passage is tried from `a`, since `tried` counts the passage from then on.
    marked_from_other_end: FxHashSet<(Cell, Cell)>,
}

impl Marks {
    fn new(search: &Search<'_>) -> Self {
        let tried = vec![0; search.grid().lattice().cell_count()];
        Self { tried, marked_from_other_end: FxHashSet::default() }
    }

    /// Marks the first passage of `cell` that has no mark, and returns the cell that it leads to.
    fn mark_next_passage(&mut self, search: &Search<'_>, cell: Cell) -> Option<Cell> {
        for step in search.moves(cell).skip(self.tried[cell.index()]) {
            self.tried[cell.index()] += 1;
            let was_marked = self.marked_from_other_end.remove(&(cell, step.to));
            if !was_marked {
                self.marked_from_other_end.insert((step.to, cell));
                return Some(step.to);
            }
        }
        None
    }
}

/// Moves the walker through a passage, and draws the passage's mark with `stroke`.
fn walk(search: &mut Search<'_>, from: Cell, to: Cell, stroke: Stroke) -> Result<()> {
    search.expand(to)?;
    search.face_from(from, to);
    // A new line would not replace an earlier line on the passage, so that is erased first.
    search.line(from, to, Stroke::None);
    search.line(from, to, stroke);
    Ok(())
}
