//! The path and the result of a solver, once all its lines are read.

use super::reader::{SolverReader, TracedSolver};
use crate::base::error::Result;
use crate::base::names::Named;
use crate::base::text::Line;
use crate::space::{Cell, Corners, Moves};
use crate::trace::{Ending, Frontier, Route};

impl SolverReader<'_> {
    pub fn finish(mut self) -> Result<TracedSolver> {
        let is_informed = self.solution.search.facts().highest_h.is_some();
        let likely = if is_informed { Frontier::LowestF } else { Frontier::Queue };
        self.solution.priority.frontier = self.frontier.unwrap_or(likely);
        self.solution.is_order_guessed = self.frontier.is_none();
        if self.map.is_some() {
            self.sum_up_walk()?;
        } else {
            self.solution.route = self.route()?;
        }
        let has_path = self.solution.route.is_some();
        self.solution.ending = match self.end {
            None if has_path => Ending::Found,
            None if self.solution.expanded > 0 && !self.has_way() => Ending::NoPath,
            None => Ending::Unstated,
            Some((ending, _)) if has_path == (ending == Ending::Found) => ending,
            Some(_) if !self.solution.illegal_moves.is_empty() => Ending::Unstated,
            Some((ending, line)) => {
                let what = if has_path { "a path" } else { "no path" };
                let error = line
                    .error(0, format!("the search ends as `{}`, but has {what}", ending.name()));
                return Err(
                    error.hint("write `path` events if, and only if, the result is `found`")
                );
            }
        };
        if self.infers_rules {
            self.name_inferred_rules();
        }
        Ok(TracedSolver { solution: self.solution, opening_lines: self.opening_lines })
    }

    fn sum_up_walk(&mut self) -> Result<()> {
        if let Some((_, line)) = self.waypoints.first() {
            let error = line.error(0, "a walker's path is the moves that it makes");
            return Err(error
                .hint("write `plan` for the way that it means to go, and `move` for each move"));
        }
        self.solution.sum_up_walk(self.maze, self.context.sight);
        Ok(())
    }

    fn has_way(&self) -> bool {
        match &self.map {
            Some(map) => map.has_way(&self.solution.rules),
            None => self.maze.grid.has_way(self.maze.start, &self.maze.goals, &self.solution.rules),
        }
    }

    /// Adds to the caption how the rules that were inferred are looser than the scene's.
    fn name_inferred_rules(&mut self) {
        let (own, given) = (self.solution.rules, self.context.rules);
        let cuts_corners = own.moves == Moves::Eight
            && own.corners == Corners::Allow
            && given.corners == Corners::Forbid;
        for (applies, words) in
            [(own.moves > given.moves, "8 moves"), (cuts_corners, "cuts corners")]
        {
            if applies && !self.solution.label.contains(words) {
                self.solution.label += &format!(" ({words})");
            }
        }
    }

    fn route(&mut self) -> Result<Option<Route>> {
        // Following parents gives a path backwards, and that is how many programs write it.
        let is_goal = |end: Option<&(Cell, Line<'_>)>| {
            end.is_some_and(|(cell, _)| self.maze.goals.contains(cell))
        };
        if is_goal(self.waypoints.first()) && !is_goal(self.waypoints.last()) {
            self.waypoints.reverse();
        }
        let Some(&(first, line)) = self.waypoints.first() else { return Ok(None) };
        for &(cell, line) in self.waypoints.iter().filter(|_| !self.context.is_judged) {
            self.maze.grid.check_open("cell", cell).map_err(|error| line.blame(error))?;
        }
        // Many also leave out the start itself; to leave out more is a fault.
        let (grid, start) = (&self.maze.grid, self.maze.start);
        let is_next = grid.lattice().line(start, first).is_some_and(|(_, steps)| steps == 1)
            || grid.moves(start, &self.solution.rules).any(|step| step.to == first);
        if first != start && !is_next && !self.solution.is_any_angle && !self.context.is_judged {
            let error = line.error(
                0,
                format!("the path begins at {}, away from the start", grid.describe(first)),
            );
            return Err(error.hint("a path runs from the start, or the cell after it, to a goal"));
        }
        let cells: Vec<Cell> = self.waypoints.iter().map(|&(cell, _)| cell).collect();
        let join = if self.solution.is_any_angle { Route::at_any_angle } else { Route::through };
        let route = self.under_rules(|reader, rules| {
            join(reader.maze, rules, &cells)
                .map_err(|(index, error)| reader.waypoints[index].1.blame(error))
        });
        let Err(error) = route else { return route.map(Some) };
        let index =
            join(self.maze, &self.solution.rules, &cells).err().map_or(0, |(index, _)| index);
        self.refuse(error, cells[index.saturating_sub(1)..=index].to_vec()).map(|()| None)
    }
}
