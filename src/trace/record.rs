//! The finished work of a generator or a solver.

use std::collections::BTreeMap;

use super::{Priority, Symbol, Trace};
use crate::base::error::{Error, Result};
use crate::base::names::named;
use crate::grid::{Cell, Corners, Cost, Direction, Grid, Maze, Moves, Rules};

/// An algorithm's own words for the symbols that it uses, such as "stack".
pub type Terms = BTreeMap<Symbol, String>;

pub fn terms(pairs: &[(Symbol, &str)]) -> Terms {
    pairs.iter().map(|&(symbol, term)| (symbol, term.to_owned())).collect()
}

/// How a maze was made.
#[derive(Clone, Debug)]
pub struct Generation {
    pub name: &'static str,
    pub label: String,
    pub terms: Terms,
    /// The grid before the first event.
    pub initial: Grid,
    /// Whether every cell begins marked as untouched.
    pub begins_untouched: bool,
    pub trace: Trace,
}

named! {
    /// How a search ended.
    pub enum Ending("ending") {
        /// It reached a goal.
        Found = "found",
        /// It showed that no goal can be reached.
        NoPath = "no-path",
        /// It stopped, though there may be a path.
        GaveUp = "gave-up",
        /// It noticed that it was going in circles, though there may be a path.
        Circling = "circling",
    }
}

/// A legal path from the start, and what it costs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// Every cell on the way, both ends included.
    pub cells: Vec<Cell>,
    /// The direction of each move.
    pub moves: Vec<Direction>,
    /// The sum of the moves' costs.
    pub cost: Cost,
}

impl Route {
    /// The cost, unless the number of moves already says it.
    pub(crate) fn cost_worth_telling(&self) -> Option<Cost> {
        Some(self.cost).filter(|&cost| cost != Cost::ONE.times(self.moves.len() as u64))
    }

    /// Joins `waypoints` by straight lines, from the start to a goal of `maze`.
    /// An error comes with the index of the waypoint that cannot be reached.
    pub(crate) fn through(maze: &Maze, waypoints: &[Cell]) -> Result<Self, (usize, Error)> {
        let (grid, lattice) = (&maze.grid, maze.grid.lattice());
        let any_move = Rules { moves: Moves::Eight, corners: Corners::Allow, ..Rules::default() };
        let mut route = Self::default();
        let mut at = maze.start;
        route.cells.push(at);
        for (index, &waypoint) in waypoints.iter().enumerate() {
            let [from, to] = [at, waypoint].map(|cell| lattice.position(cell));
            for (cell, way) in lattice.steps_between(at, waypoint) {
                if !grid.exits(cell, &any_move).has(way) {
                    break;
                }
                at = lattice.step(cell, way);
                route.cells.push(at);
                route.moves.push(way);
                route.cost = route.cost + grid.entry_cost(at, way);
            }
            if at != waypoint {
                let error = Error::input(format!("the path cannot go from {from:?} to {to:?}"));
                let hint =
                    "a path runs from the start to a goal in straight lines that cross no wall";
                return Err((index, error.hint(hint)));
            }
        }
        if !maze.goals.contains(&at) {
            let message =
                format!("the path ends at {:?}, which is not a goal", lattice.position(at));
            let error = Error::input(message).hint("a search that reaches no goal has no path");
            return Err((waypoints.len().saturating_sub(1), error));
        }
        Ok(route)
    }
}

/// What one solver did on one maze.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The algorithm's name, such as `astar`.
    pub solver: String,
    /// The caption of its panel, such as `A*`.
    pub label: String,
    /// How it ended.
    pub ending: Ending,
    /// The path, if it found one.
    pub route: Option<Route>,
    /// Cells taken off the frontier, the goal included.
    pub expanded: usize,
    /// Distinct cells discovered, the start included.
    pub generated: usize,
    pub(crate) priority: Priority,
    pub(crate) terms: Terms,
    /// Work that comes before the search, such as building a graph.
    pub(crate) survey: Trace,
    pub(crate) search: Trace,
}

impl Solution {
    /// The cells of the path; none if there is no path.
    pub fn path(&self) -> &[Cell] {
        self.route.as_ref().map_or(&[], |route| &route.cells)
    }

    /// The number of moves of the path.
    pub fn length(&self) -> Option<usize> {
        self.route.as_ref().map(|route| route.moves.len())
    }

    /// The cost of the path.
    pub fn cost(&self) -> Option<Cost> {
        self.route.as_ref().map(|route| route.cost)
    }
}
