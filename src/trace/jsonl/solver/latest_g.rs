//! The latest g of each cell, while a trace is read. If a line leaves g out, it is worked out from
//! the parent's g. In a search from both ends, each side has a g of its own for each cell.

use crate::space::{Cell, Cost, Maze};
use crate::trace::Side;

/// The g of each cell on each side, as far as it is known.
pub struct LatestG<'a> {
    maze: &'a Maze,
    /// The side whose turn it is.
    side: Side,
    /// Whether the search opened a goal before anything else, as a wavefront does.
    begins_at_goal: bool,
    /// The g of each cell on the side whose turn it is.
    on_this_side: Vec<Option<Cost>>,
    /// The g of each cell on the other side. It is empty until the side first changes.
    on_other_side: Vec<Option<Cost>>,
}

impl<'a> LatestG<'a> {
    /// The g before a search from the starts of `maze` has begun.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            side: Side::Forward,
            begins_at_goal: false,
            on_this_side: initial_g(maze, &maze.starts()),
            on_other_side: Vec::new(),
        }
    }

    /// The g of `cell` on the side whose turn it is.
    pub fn of(&self, cell: Cell) -> Option<Cost> {
        self.on_this_side[cell.index()]
    }

    pub fn set(&mut self, cell: Cell, g: Option<Cost>) {
        self.on_this_side[cell.index()] = g;
    }

    /// The side whose turn it is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Gives the turn to the other side.
    pub fn change_sides(&mut self) {
        if self.on_other_side.is_empty() {
            self.on_other_side = initial_g(self.maze, &self.maze.goals);
        }
        std::mem::swap(&mut self.on_this_side, &mut self.on_other_side);
        self.side = match self.side {
            Side::Forward => Side::Backward,
            Side::Backward => Side::Forward,
        };
    }

    /// Makes g 0 at the goals, and unknown everywhere else.
    pub fn measure_from_goals(&mut self) {
        self.on_this_side = initial_g(self.maze, &self.maze.goals);
    }

    /// Notes that the search has opened a goal before anything else.
    pub fn begin_at_goal(&mut self) {
        self.begins_at_goal = true;
        self.measure_from_goals();
    }

    /// A search that began at a goal may set out from a start as well. That shows when `origin`,
    /// the cell that an opening comes from, is a start which the search has not reached.
    pub fn detect_beginning_at_start_too(&mut self, origin: Cell) {
        let is_reached = self.of(origin).is_some();
        if self.begins_at_goal && self.maze.is_start(origin) && !is_reached {
            self.begins_at_goal = false;
            self.set(origin, Some(Cost::ZERO));
        }
    }

    /// Whether the events so far show that cells are now being reached from the goals.
    pub fn runs_backwards(&self) -> bool {
        self.side == Side::Backward || self.begins_at_goal
    }
}

/// The g of each cell before a search from `roots` has begun: 0 at a root, unknown elsewhere.
fn initial_g(maze: &Maze, roots: &[Cell]) -> Vec<Option<Cost>> {
    let mut g = vec![None; maze.grid.lattice().cell_count()];
    for root in roots {
        g[root.index()] = Some(Cost::ZERO);
    }
    g
}
