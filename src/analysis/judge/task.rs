//! What a run was asked to do. The judge compares two runs, so it can learn a run's task from the
//! scene, from the run itself, or from the other run.

use crate::space::{Cell, Cost, Factor, Maze};
use crate::trace::{Approach, Frontier, Solution};

/// The tolerance of an exact comparison. Two costs that differ by no more than this count as equal,
/// since square roots are rounded.
pub const COST_TOLERANCE: Cost = Cost(Cost::ONE.0 / 100_000);

/// What a search guarantees of its path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    /// It finds a path, however poor.
    AnyPath,
    /// No path has fewer moves.
    FewestMoves,
    /// No path costs less.
    Cheapest,
}

impl Promise {
    /// What a correct search with this `frontier` guarantees.
    pub fn of_frontier(frontier: Frontier) -> Self {
        match frontier {
            Frontier::Queue => Self::FewestMoves,
            Frontier::LowestG | Frontier::LowestF => Self::Cheapest,
            Frontier::Stack | Frontier::LowestH => Self::AnyPath,
        }
    }

    /// What a search of the same kind as `model` guarantees.
    fn of_run(model: &Solution) -> Self {
        if model.kind.approach == Approach::Wander {
            Self::AnyPath
        } else if model.kind.restarts {
            // Iterative deepening has a stack, yet its rising bounds make it find the best path.
            // With estimates it is IDA*, which bounds the cost. Otherwise it bounds the moves.
            if model.kind.has_estimates { Self::Cheapest } else { Self::FewestMoves }
        } else {
            Self::of_frontier(model.priority.frontier)
        }
    }
}

/// A run, and the standards by which it is judged.
pub struct Task<'a> {
    pub maze: &'a Maze,
    pub run: &'a Solution,
    /// The run that `run` is compared with.
    pub other: &'a Solution,
    /// The kind of frontier that `run` should have.
    pub frontier: Frontier,
    /// Whether `frontier` is only a guess, since neither run states its own.
    pub is_guessed: bool,
    pub promise: Promise,
    /// The weight of h, as the run or the scene declares it.
    pub weight: Factor,
    /// The estimate that the scene gives each cell, if it has any. A run that uses these is not
    /// blamed if they are too high.
    pub given_estimates: Option<Vec<Cost>>,
    /// The cost of the cheapest way from each cell to a goal.
    pub to_goal: Vec<Cost>,
}

impl<'a> Task<'a> {
    /// The task of `run`. If `run` does not state its kind of frontier and `other` does, `run` is
    /// expected to have the same kind as `other`.
    pub fn new(maze: &'a Maze, run: &'a Solution, other: &'a Solution) -> Self {
        // The model is the run whose kind of frontier counts.
        let model = if run.is_order_guessed && !other.is_order_guessed { other } else { run };
        let is_guessed = model.is_order_guessed;
        // A path at any angle, or one that is found by walking, need not be the best.
        let promises_nothing = run.is_any_angle || run.kind.approach != Approach::Search;
        let states_weight = run.priority.weight != Factor::ONE;
        Self {
            maze,
            run,
            other,
            frontier: model.priority.frontier,
            is_guessed,
            promise: if is_guessed || promises_nothing {
                Promise::AnyPath
            } else {
                Promise::of_run(model)
            },
            weight: if states_weight { run.priority.weight } else { model.priority.weight },
            given_estimates: given_estimates(maze, run, other),
            to_goal: maze.grid.costs_to(&run.rules, &maze.goals),
        }
    }

    /// What messages call `cell`.
    pub fn name(&self, cell: Cell) -> String {
        self.maze.grid.describe(cell)
    }

    /// The lowest cost of any start, where `costs` has a cost for each cell.
    pub fn least_from_start(&self, costs: &[Cost]) -> Cost {
        let from_starts = self.maze.starts().into_iter().map(|start| costs[start.index()]);
        from_starts.min().unwrap_or(Cost::INFINITE)
    }

    /// Whether the given estimates can keep a correct A* from the cheapest path. They can if the
    /// estimate falls along some move by more than the move costs, or is above 0 at a goal.
    pub fn has_misleading_estimates(&self) -> bool {
        let Some(estimates) = &self.given_estimates else { return false };
        let grid = &self.maze.grid;
        for cell in grid.open_cells() {
            for onward in grid.moves(cell, &self.run.rules) {
                if estimates[cell.index()]
                    > onward.cost + estimates[onward.to.index()] + COST_TOLERANCE
                {
                    return true;
                }
            }
        }
        self.maze.goals.iter().any(|goal| estimates[goal.index()] > COST_TOLERANCE)
    }
}

/// The estimates of whichever run is of a built-in solver, or else the estimates of the graph.
fn given_estimates(maze: &Maze, run: &Solution, other: &Solution) -> Option<Vec<Cost>> {
    let estimates = match run.estimates.as_ref().or(other.estimates.as_ref()) {
        Some(estimates) => estimates.on(maze),
        None => maze.grid.graph()?.estimates()?.to_vec(),
    };
    // Estimates that are all 0 tell a search nothing, so they count as none.
    if estimates.iter().all(|&estimate| estimate == Cost::ZERO) { None } else { Some(estimates) }
}
