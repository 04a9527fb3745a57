//! Warns where a solver's options or estimates keep it from the cheapest path that it promises.
//!
//! What A* can promise of a path's cost depends on its estimates, h, and on whether it reopens
//! cells:
//!
//! | Its h | With reopening | Without |
//! |---|---|---|
//! | is consistent | at most `weight` times the cheapest | at most `weight` times the cheapest |
//! | never overestimates | at most `weight` times the cheapest | no promise |
//! | overestimates | no promise | no promise |
//!
//! An h is consistent if no move lowers h by more than the move costs. Every built-in heuristic
//! that cannot overestimate is also consistent. To reopen a cell is to put it on the frontier again
//! when a cheaper way to it is found after it was expanded. A tree search needs no reopening, since
//! it keeps every path.

use super::{Guarantee, Heuristic, Solver};
use crate::base::error::{Error, Warning};
use crate::base::names::Named;
use crate::space::{Cell, Cost, Factor, GoalTest, Grid, Maze, Move, Prune, Rules};
use crate::trace::Frontier;

/// A user types rounded estimates, whereas costs with square roots have many more digits. So an
/// estimate may be too high by this much, 0.00001, without a warning.
const SLACK: Cost = Cost(Cost::ONE.0 / 100_000);

/// The warning for `rules` that take the guarantee of `solver` away, whatever its estimates.
pub fn warning_of_rules(solver: &Solver, rules: &Rules) -> Option<Warning> {
    let name = solver.name;
    let promise = match solver.guarantee {
        Guarantee::Cheapest => "the cheapest path",
        Guarantee::FewestMoves => "the path with the fewest moves",
        Guarantee::AnyPath | Guarantee::Nothing => return None,
    };
    let has_priority_queue = !matches!(solver.frontier, Frontier::Queue | Frontier::Stack);
    // An early goal test can mislead a priority queue. With a plain queue it is safe, since the
    // first way found to a cell has the fewest moves.
    let (rule, hint) = if rules.goal_test == GoalTest::Early && has_priority_queue {
        ("goal-test: early", "the first way that it finds to a goal need not be the best")
    } else if rules.prune == Some(Prune::Expanded) && solver.frontier == Frontier::Stack {
        // The solvers that have a stack and make a promise are iterative deepening and IDA*.
        ("prune: expanded", "a worse way may expand a cell first; `prune: cycles` is safe")
    } else {
        return None;
    };
    let doubt = Error::input(format!("with `{rule}`, {name} may miss {promise}"));
    Some(Warning(doubt.hint(hint)))
}

/// A built-in solver that uses estimates, with the options that bear on the cost of its path.
pub struct Informed<'a> {
    pub solver: &'a Solver,
    pub rules: &'a Rules,
    /// The heuristic that the user named, or `None` if the choice is left to mazereel.
    pub heuristic: Option<Heuristic>,
    pub weight: Factor,
    /// Whether the solver reopens an expanded cell when it finds a cheaper way to that cell.
    pub reopens: bool,
}

impl Informed<'_> {
    /// The warning for a solver that uses a built-in heuristic.
    pub fn warning_of_heuristic(&self) -> Option<Warning> {
        if self.solver.guarantee != Guarantee::Cheapest {
            return None;
        }
        if let Some(heuristic) = self.heuristic
            && heuristic.can_overestimate(self.rules, self.weight_up_to_one())
        {
            // Only `manhattan` can overestimate, and only with diagonal moves.
            let doubt = self.may_miss(&format!("{} with 8 moves", heuristic.name()));
            return Some(Warning(doubt.hint("octile never overestimates").about("heuristic")));
        }
        // A built-in heuristic that does not overestimate is consistent too.
        let is_bounded = true;
        self.warning_of_weight(is_bounded)
    }

    /// The warning for a graph whose nodes have no places, so that a heuristic has no distances to
    /// estimate from.
    pub fn warning_of_no_estimates(&self, grid: &Grid) -> Option<Warning> {
        if grid.has_places() || self.heuristic == Some(Heuristic::Zero) {
            return None;
        }
        let effect = match self.solver.frontier {
            Frontier::LowestH => "has only its tie rule to go by",
            _ => "goes by the cost so far alone",
        };
        // A named heuristic needs places. With none named, estimates under `graph.h` would do too.
        let lack = if self.heuristic.is_some() { "no places" } else { "no estimates" };
        let name = self.solver.name;
        let message = format!("the graph has {lack}, so h is 0 everywhere and {name} {effect}");
        let hint = if self.heuristic.is_some() {
            "give places under `graph.nodes`, or leave out `heuristic`"
        } else {
            "give `graph.h`, or places under `graph.nodes`; or use dijkstra, which needs neither"
        };
        Some(Warning(Error::input(message).hint(hint)))
    }

    /// The warnings for a solver that uses a user's `estimates`, one for each cell of `maze`.
    pub fn warnings_of_estimates(&self, maze: &Maze, estimates: &[Cost]) -> Vec<Warning> {
        if self.solver.guarantee != Guarantee::Cheapest {
            return Vec::new();
        }
        let mut warnings = Vec::new();
        // The table at the top of this file says when the weight bounds the cost of the path.
        let mut is_bounded = true;
        if let Some(warning) = self.warning_of_overestimate(maze, estimates) {
            warnings.push(warning);
            is_bounded = false;
        } else if let Some(warning) = self.warning_of_inconsistency(&maze.grid, estimates) {
            warnings.push(warning);
            is_bounded = self.reopens;
        }
        warnings.extend(self.warning_of_weight(is_bounded));
        warnings
    }

    /// What estimates are multiplied by before they are judged. A weight below 1 is applied, since
    /// it can make up for estimates that are too high. A weight above 1 has a warning of its own.
    fn weight_up_to_one(&self) -> Factor {
        self.weight.min(Factor::ONE)
    }

    fn may_miss(&self, cause: &str) -> Error {
        let name = self.solver.name;
        Error::input(format!("{cause} can overestimate, so {name} may miss the cheapest path"))
    }

    /// The warning for a weight above 1. `is_bounded` says whether the estimates are good enough
    /// for the path to cost at most `weight` times the cheapest.
    fn warning_of_weight(&self, is_bounded: bool) -> Option<Warning> {
        let weight = self.weight;
        if weight <= Factor::ONE {
            return None;
        }
        let hint = if self.rules.goal_test == GoalTest::Early {
            "with an early goal test, the weight sets no limit on the path's cost".to_owned()
        } else if is_bounded {
            format!("a path that it finds costs at most {weight} times the cheapest")
        } else {
            "with this h, the weight sets no limit on the path's cost".to_owned()
        };
        Some(Warning(self.may_miss(&format!("a weight of {weight}")).hint(hint).about("weight")))
    }

    /// Names the cell at which `estimates` exceed the true cost by most, if there is one.
    fn warning_of_overestimate(&self, maze: &Maze, estimates: &[Cost]) -> Option<Warning> {
        let grid = &maze.grid;
        let true_costs = grid.costs_to(self.rules, &maze.goals);
        let mut worst = None;
        let mut worst_excess = Cost::ZERO;
        for cell in grid.open_cells() {
            let h = self.weight_up_to_one().scale(estimates[cell.index()]);
            let excess = excess_over(h, true_costs[cell.index()]);
            if excess > worst_excess {
                worst = Some(cell);
                worst_excess = excess;
            }
        }
        let cell = worst?;
        let estimate = estimates[cell.index()];
        let true_cost = true_costs[cell.index()];
        let places = estimate.places_to_exceed(&[true_cost]);
        let message = format!(
            "h overestimates at {}: it is {}, and the cheapest way from there costs {}",
            grid.describe(cell),
            estimate.rounded_to(places).in_full(),
            true_cost.rounded_to(places).in_full()
        );
        let doubt = Error::input(message).hint("the search may then miss the cheapest path");
        Some(about_estimate(doubt, grid, cell))
    }

    /// Warns if h falls on some move by more than the move costs, and names the worst such move.
    fn warning_of_inconsistency(&self, grid: &Grid, estimates: &[Cost]) -> Option<Warning> {
        // IDA* has no priority queue to be misled, and needs only an h that never overestimates.
        if self.solver.frontier != Frontier::LowestF {
            return None;
        }
        // A tree search expands cells again in any case.
        if matches!(self.rules.prune, Some(Prune::Cycles | Prune::None)) {
            return None;
        }
        let h = |cell: Cell| self.weight_up_to_one().scale(estimates[cell.index()]);
        let mut worst: Option<(Cell, Move)> = None;
        let mut worst_excess = Cost::ZERO;
        for cell in grid.open_cells() {
            for step in grid.moves(cell, self.rules) {
                let excess = excess_over(h(cell), step.cost + h(step.to));
                if excess > worst_excess {
                    worst = Some((cell, step));
                    worst_excess = excess;
                }
            }
        }
        let (cell, step) = worst?;
        let before = estimates[cell.index()];
        let after = estimates[step.to.index()];
        let places = before.places_to_exceed(&[after, step.cost]);
        let message = format!(
            "h is inconsistent at {}: it falls from {} to {} on the move to {}, which costs {}",
            grid.describe(cell),
            before.rounded_to(places).in_full(),
            after.rounded_to(places).in_full(),
            grid.describe(step.to),
            step.cost.rounded_to(places).in_full()
        );
        let hint = if self.reopens {
            format!("A* may then have to expand a {} again", grid.lattice().noun())
        } else {
            "without reopening, A* may then miss the cheapest path".to_owned()
        };
        Some(about_estimate(Error::input(message).hint(hint), grid, cell))
    }
}

/// By how much `estimate` exceeds `limit`, beyond what rounding explains.
fn excess_over(estimate: Cost, limit: Cost) -> Cost {
    Cost(estimate.0.saturating_sub((limit + SLACK).0))
}

/// Makes a warning of `doubt`. If estimates came with the graph, the warning points at the key
/// under `graph.h` that gives the estimate of `cell`.
fn about_estimate(doubt: Error, grid: &Grid, cell: Cell) -> Warning {
    if grid.given_estimates().is_none() {
        return Warning(doubt);
    }
    Warning(doubt.about(format!("graph.h.{}", grid.describe(cell))))
}
