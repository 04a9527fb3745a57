//! What there is to replay, and what a board must keep track of while replaying it.

use crate::analysis;
use crate::space::Maze;
use crate::timeline::{PanelSteps, SolverSteps};
use crate::trace::{Generation, Solution};

/// A moment is a point of a run that a still can show. Each solver has a moment after each step,
/// and two more: one before its first step, and one for its finished picture.
const MOMENTS_BESIDES_STEPS: usize = 2;

/// What one panel shows: a maze, how it was made, and its solvers in turn.
#[derive(Clone, Copy)]
pub struct History<'a> {
    pub maze: &'a Maze,
    pub generation: Option<&'a Generation>,
    pub solutions: &'a [Solution],
}

impl History<'_> {
    /// Whether both histories show the very same maze and solvers. That is so in a filmstrip, whose
    /// panels show one run at several steps.
    pub fn is_same(&self, other: &Self) -> bool {
        std::ptr::eq(self.maze, other.maze) && std::ptr::eq(self.solutions, other.solutions)
    }

    /// Whether a solver goes from the maze's start to its goals. A plan for many agents does not,
    /// since each agent has its own start and goal.
    pub fn uses_ends(&self) -> bool {
        self.solutions.iter().any(|solution| solution.plan.is_none())
    }

    /// The moments at which a layer ends, which is when the search goes on to a higher f or depth.
    /// They are numbered as a scene's `at` numbers them, running on from one solver to the next.
    pub fn layers(&self) -> Vec<usize> {
        let mut ends = Vec::new();
        let mut first_moment = 0;
        for solution in self.solutions {
            for step in analysis::layer_ends(solution, *self.maze.grid.lattice()) {
                ends.push(first_moment + step);
            }
            first_moment += solution.steps() + MOMENTS_BESIDES_STEPS;
        }
        ends
    }

    /// How many steps each of its phases has.
    pub fn steps(&self) -> PanelSteps {
        let steps_of = |solution: &Solution| SolverSteps {
            survey: solution.survey.steps(),
            search: solution.steps(),
            path: solution.moves_drawn_after_search(),
        };
        PanelSteps {
            generation: self.generation.map_or(0, |generation| generation.trace.steps()),
            solvers: self.solutions.iter().map(steps_of).collect(),
        }
    }
}

/// What decides the shade of an expanded cell. If a search does not have the chosen number, its
/// cells are shaded by `Order`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShadeBy {
    /// How early the cell was expanded.
    Order,
    /// The cost of the way to the cell.
    G,
    /// The estimate of the cost from the cell to a goal.
    H,
    /// The number by which the frontier is sorted, which for A* is g + h.
    F,
}

/// What a board keeps track of. Whatever the picture does not need is left out.
#[derive(Clone, Copy, Debug)]
pub struct Tracking {
    pub shade_by: ShadeBy,
    /// How many shades the gradient has.
    pub shades: u32,
    /// Whether to keep each cell's g, h, parent and label.
    pub numbers: bool,
    /// Whether to keep the frontier in order.
    pub frontier_order: bool,
    /// Whether to keep a record of the latest step.
    pub latest_step: bool,
    /// Whether to record when a depth-first search enters and leaves each cell.
    pub times: bool,
    /// Whether to leave out the search, and show only its path.
    pub hides_search: bool,
    /// How many shades there are for the sets of cells that a generator such as Kruskal's merges.
    pub set_shades: u8,
    /// A set with fewer cells than this gets no shade.
    pub smallest_set: u32,
}

impl Tracking {
    /// Tracks all that words and tables need, for a board that is never drawn.
    pub const NUMBERS: Self = Self {
        shade_by: ShadeBy::Order,
        shades: 1,
        numbers: true,
        frontier_order: true,
        latest_step: true,
        times: false,
        hides_search: false,
        set_shades: 1,
        // No set is this large, so none is shaded.
        smallest_set: u32::MAX,
    };
}
