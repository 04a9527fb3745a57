//! Paths, checked against the maze and the rules.

use super::legal;
use crate::base::error::Error;
use crate::space::{Cell, Cost, Direction, Maze, Rules};

/// A legal path from the start, and what it costs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// Every cell on the way, both ends included. An any-angle path, whose straight lines may run
    /// in any direction, lists only its ends and the cells at which it turns.
    pub cells: Vec<Cell>,
    /// The direction of each move. The list is empty on a graph, and for an any-angle path.
    pub moves: Vec<Direction>,
    /// The sum of the moves' costs.
    pub cost: Cost,
}

/// The index of the waypoint at which a path goes wrong, and what is wrong there. Waypoints are
/// the cells that a solver lists for its path. A solver may skip cells along a straight line.
type Refusal = (usize, Error);

impl Route {
    /// The number of moves.
    pub fn length(&self) -> usize {
        self.cells.len().saturating_sub(1)
    }

    /// Joins `waypoints` by straight lines, from the start to a goal of `maze`.
    pub(crate) fn through(maze: &Maze, rules: &Rules, waypoints: &[Cell]) -> Result<Self, Refusal> {
        let grid = &maze.grid;
        let has_directions = grid.lattice().has_sides();
        let mut at = first_cell(maze, rules, waypoints);
        let mut route = Self::default();
        route.cells.reserve(waypoints.len() + 1);
        route.moves.reserve(waypoints.len());
        route.cells.push(at);
        for (index, &waypoint) in waypoints.iter().enumerate() {
            let cost = grid.follow_line(rules, at, waypoint, |step| {
                route.cells.push(step.to);
                if has_directions {
                    route.moves.push(step.direction);
                }
            });
            let Some(cost) = cost else {
                return Err((index, legal::explain("the path", grid, rules, at, waypoint)));
            };
            route.cost = route.cost + cost;
            at = waypoint;
        }
        check_ends_at_goal(maze, at, waypoints)?;
        Ok(route)
    }

    /// Like [`through`](Self::through), but the lines may have any angle.
    pub(crate) fn at_any_angle(
        maze: &Maze,
        rules: &Rules,
        waypoints: &[Cell],
    ) -> Result<Self, Refusal> {
        let grid = &maze.grid;
        let mut at = first_cell(maze, rules, waypoints);
        let mut route = Self { cells: vec![at], ..Self::default() };
        for (index, &waypoint) in waypoints.iter().enumerate() {
            if let Err(error) = legal::check_sight("the path", grid, rules, at, waypoint) {
                return Err((index, error));
            }
            route.cost = route.cost + grid.sight_cost(rules, at, waypoint);
            if waypoint != at {
                route.cells.push(waypoint);
            }
            at = waypoint;
        }
        check_ends_at_goal(maze, at, waypoints)?;
        Ok(route)
    }
}

/// Fails unless `end`, where the path through `waypoints` stops, is a goal.
fn check_ends_at_goal(maze: &Maze, end: Cell, waypoints: &[Cell]) -> Result<(), Refusal> {
    if maze.goals.contains(&end) {
        return Ok(());
    }
    let message = format!("the path ends at {}, which is not a goal", maze.grid.describe(end));
    let error = Error::input(message).hint("a search that reaches no goal has no path");
    Err((waypoints.len().saturating_sub(1), error))
}

/// The start from which a path through `waypoints` sets out. If no start is near the first
/// waypoint or in line with it, it is the maze's first start.
fn first_cell(maze: &Maze, rules: &Rules, waypoints: &[Cell]) -> Cell {
    let Some(&first) = waypoints.first() else { return maze.start };
    let start = start_near(first, maze, rules).or_else(|| start_in_line(first, maze, rules));
    start.unwrap_or(maze.start)
}

/// The start from which a straight line of legal moves leads most cheaply to `first`.
pub(crate) fn start_in_line(first: Cell, maze: &Maze, rules: &Rules) -> Option<Cell> {
    let with_cost = |start: Cell| Some((maze.grid.line_cost(rules, start, first)?, start));
    let (_, cheapest_start) = maze.starts().into_iter().filter_map(with_cost).min()?;
    Some(cheapest_start)
}

/// The start of a path whose first listed cell is `first`. That is `first` itself or, since many
/// programs leave the start out, a start next to it.
pub(crate) fn start_near(first: Cell, maze: &Maze, rules: &Rules) -> Option<Cell> {
    if maze.is_start(first) {
        return Some(first);
    }
    let grid = &maze.grid;
    let starts = maze.starts();
    let cost_from = |start: Cell| {
        let mut moves = grid.moves(start, rules);
        moves.find(|step| step.to == first).map(|step| (step.cost, start))
    };
    if let Some((_, cheapest_start)) = starts.iter().copied().filter_map(cost_from).min() {
        return Some(cheapest_start);
    }
    // A start that is one step away also counts if the rules forbid that step, so that the error
    // can name the illegal move. `Lattice::line` gives the direction and the number of steps.
    starts.into_iter().find(|&start| matches!(grid.lattice().line(start, first), Some((_, 1))))
}
