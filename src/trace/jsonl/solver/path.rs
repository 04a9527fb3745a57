//! The path of a solver, from the cells of its `path` lines.

use crate::base::error::{Error, Result};
use crate::base::text::Line;
use crate::space::{Cell, Maze, Rules};
use crate::trace::Route;
use crate::trace::route::{start_in_line, start_near};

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

    /// Fails unless the path begins at a start, or leaves the start out as many programs do. It
    /// may then begin next to a start, or in a straight line from one if it skips other cells too.
    /// A path that lists every cell and yet begins further away has lost its beginning.
    fn check_beginning(&self, maze: &Maze, rules: &Rules) -> Result<(), BadPath> {
        let Some(&first) = self.cells.first() else { return Ok(()) };
        if start_near(first, maze, rules).is_some() {
            return Ok(());
        }
        let hint = if start_in_line(first, maze, rules).is_none() {
            "a path runs from the start, or the cell after it, to a goal"
        } else if self.skips_cells(maze) {
            return Ok(());
        } else {
            "if the path runs straight from the start to there, list the start too"
        };
        let message =
            format!("the path begins at {}, away from the start", maze.grid.describe(first));
        Err(BadPath { error: self.lines[0].error(0, message).hint(hint), cells: vec![first] })
    }

    /// Whether cells are left out along a straight line between two of the waypoints.
    fn skips_cells(&self, maze: &Maze) -> bool {
        let lattice = maze.grid.lattice();
        let mut lines = self.cells.windows(2).filter_map(|pair| lattice.line(pair[0], pair[1]));
        lines.any(|(_, move_count)| move_count > 1)
    }

    /// The route through all the waypoints, by moves that `rules` allow.
    pub fn join(&self, maze: &Maze, rules: &Rules, is_any_angle: bool) -> Result<Route, BadPath> {
        let route = if is_any_angle {
            Route::at_any_angle(maze, rules, &self.cells)
        } else {
            self.check_beginning(maze, rules)?;
            Route::through(maze, rules, &self.cells)
        };
        route.map_err(|(index, error)| BadPath {
            error: self.lines[index].blame(error),
            cells: self.cells[index.saturating_sub(1)..=index].to_vec(),
        })
    }
}
