//! The path of a solver, from the cells of its `path` lines.

use crate::base::error::{Error, Result};
use crate::base::text::Line;
use crate::space::{Cell, Maze, Rules};
use crate::trace::Route;
use crate::trace::route::start_near;

/// An illegal part of a path.
pub struct BadPath {
    pub error: Error,
    /// The last good waypoint, followed by the waypoint at which the path goes wrong. If the path
    /// goes wrong at its first waypoint, the list holds only that waypoint.
    pub cells: Vec<Cell>,
}

/// The cells that the `path` lines of a trace file name. The path runs straight from each of these
/// waypoints to the next.
#[derive(Default)]
pub struct Waypoints<'a> {
    cells: Vec<Cell>,
    /// For each cell, the line of the file that names it.
    lines: Vec<Line<'a>>,
}

impl<'a> Waypoints<'a> {
    pub fn push(&mut self, cell: Cell, line: Line<'a>) {
        self.cells.push(cell);
        self.lines.push(line);
    }

    /// The line that names the first waypoint, if there is one.
    pub fn first_line(&self) -> Option<Line<'a>> {
        self.lines.first().copied()
    }

    /// Reverses the waypoints if they begin at a goal. Following parents gives a path backwards,
    /// and that is how many programs write it.
    pub fn reverse_if_backwards(&mut self, maze: &Maze) {
        if let [first, .., last] = self.cells[..]
            && maze.goals.contains(&first)
            && !maze.goals.contains(&last)
        {
            self.cells.reverse();
            self.lines.reverse();
        }
    }

    /// Fails if a waypoint lies in a wall.
    pub fn check_open(&self, maze: &Maze) -> Result<()> {
        for (&cell, line) in self.cells.iter().zip(&self.lines) {
            maze.grid.check_open("cell", cell).map_err(|error| line.blame(error))?;
        }
        Ok(())
    }

    /// Fails unless the path begins at a start or next to one. Many programs leave the start out.
    pub fn check_beginning(&self, maze: &Maze, rules: &Rules) -> Result<()> {
        let Some(&first) = self.cells.first() else { return Ok(()) };
        let grid = &maze.grid;
        if start_near(first, maze, rules).is_some() {
            return Ok(());
        }
        let message = format!("the path begins at {}, away from the start", grid.describe(first));
        let hint = "a path runs from the start, or the cell after it, to a goal";
        Err(self.lines[0].error(0, message).hint(hint))
    }

    /// The route through all the waypoints, by moves that `rules` allow.
    pub fn join(&self, maze: &Maze, rules: &Rules, is_any_angle: bool) -> Result<Route, BadPath> {
        let route = if is_any_angle {
            Route::at_any_angle(maze, rules, &self.cells)
        } else {
            Route::through(maze, rules, &self.cells)
        };
        route.map_err(|(index, error)| BadPath {
            error: self.lines[index].blame(error),
            cells: self.cells[index.saturating_sub(1)..=index].to_vec(),
        })
    }
}
