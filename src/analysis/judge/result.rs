//! Checks the answer of a run: whether it has a path, and whether the path is good enough.

use super::assumptions::Diagonals;
use super::findings::{Findings, RemarkKind};
use super::task::{COST_TOLERANCE, Promise, Task};
use crate::space::{Cell, Cost, Factor, GoalTest};
use crate::trace::{Ending, FaultKind, Frontier};
use crate::words::{Filling, Phrase, phrase};

/// What the judge has learnt from a run's steps, and needs in order to check its answer.
pub struct Circumstances<'a> {
    /// The ways in which the run may have priced a diagonal move.
    pub diagonals: &'a [Diagonals],
    /// Whether every estimate that the run has logged is the one that the scene gives.
    pub uses_given_estimates: bool,
}

/// Checks a run that found no path: either there is none, or the run needs a reason to stop.
pub fn check_missing_path(task: &Task<'_>, findings: &mut Findings) {
    let Task { run, other, .. } = task;
    let cheapest = task.least_from_start(&task.to_goal);
    let misses_a_path = run.route.is_none() && cheapest != Cost::INFINITE;
    if !misses_a_path {
        return;
    }
    // A walker is not blamed, since it may not know of the path. A run whose path was illegal is
    // blamed for that already.
    let is_walker = run.kind.follows_plans();
    let may_have_illegal_path = run.ending == Ending::Unstated && !run.illegal_moves.is_empty();
    if is_walker || may_have_illegal_path {
        return;
    }
    let start = vec![task.maze.start];
    let admits_giving_up = matches!(run.ending, Ending::GaveUp | Ending::Circling);
    // `other` is the run that this one is compared with. A built-in solver misses a path only if
    // the scene has set a limit, and that limit excuses both runs.
    let is_limited =
        run.is_built_in() || run.limit.is_some() || (other.is_built_in() && other.route.is_none());
    if admits_giving_up || is_limited {
        let message = || format!("it stops without a path, though one costs {cheapest}");
        findings.remark(RemarkKind::GaveUp, start, message);
    } else {
        let id = if run.ending == Ending::NoPath {
            "fault-finds-no-path"
        } else {
            "fault-stops-with-no-path"
        };
        findings.fault(FaultKind::MissedPath, start, phrase!(id, cheapest = cheapest));
    }
}

/// How the path of the run falls short of `promise`, in words, if it does.
pub fn shortfall(task: &Task<'_>, promise: Promise, diagonals: &[Diagonals]) -> Option<Phrase> {
    let route = task.run.route.as_ref()?;
    let grid = &task.maze.grid;
    match promise {
        Promise::AnyPath => None,
        Promise::FewestMoves => {
            let to_goal = grid.priced_costs_to(&task.run.rules, &task.maze.goals, |_| Cost::ONE);
            let fewest = task.least_from_start(&to_goal);
            if Cost::ONE.times(route.length() as u64) <= fewest {
                return None;
            }
            Some(phrase!("fault-longer-path", moves = route.length(), fewest = fewest))
        }
        Promise::Cheapest => {
            let cheapest = task.least_from_start(&task.to_goal);
            if route.cost <= cheapest + COST_TOLERANCE
                || diagonals.iter().any(|&diagonals| is_cheapest_by(task, &route.cells, diagonals))
            {
                return None;
            }
            let places = route.cost.places_to_exceed(&[cheapest]);
            let [cost, cheapest] = [route.cost, cheapest]
                .map(|cost| Filling::number(cost.rounded_to(places).in_full()));
            Some(phrase!("fault-dearer-path", cost = cost, cheapest = cheapest))
        }
    }
}

/// Whether `path` is the cheapest for a program that prices `diagonals` in its own way.
fn is_cheapest_by(task: &Task<'_>, path: &[Cell], diagonals: Diagonals) -> bool {
    let grid = &task.maze.grid;
    let rules = &task.run.rules;
    let mut cost = Cost::ZERO;
    for pair in path.windows(2) {
        let moves = grid.moves(pair[0], rules).filter(|onward| onward.to == pair[1]);
        cost = cost + moves.map(|onward| diagonals.price(onward)).min().unwrap_or(Cost::INFINITE);
    }
    let to_goal = grid.priced_costs_to(rules, &task.maze.goals, |onward| diagonals.price(onward));
    cost <= task.least_from_start(&to_goal) + COST_TOLERANCE
}

/// Why the run may have a path that is not the cheapest; `None` if it has no excuse.
pub fn excuse(task: &Task<'_>, circumstances: &Circumstances<'_>) -> Option<String> {
    let cost = task.run.cost()?;
    let cheapest = task.least_from_start(&task.to_goal);
    let goes_by_estimates = task.frontier == Frontier::LowestF || task.other.kind.has_estimates;
    if task.promise != Promise::Cheapest {
        // The excuses below are all about cost. None of them allows a path of too many moves.
        None
    } else if task.weight > Factor::ONE && cost <= task.weight.scale(cheapest) + COST_TOLERANCE {
        Some(format!("the weight of {} allows that", task.weight))
    } else if [task.run, task.other].iter().any(|run| run.rules.goal_test == GoalTest::Early) {
        Some("the early goal test allows that".to_owned())
    } else if goes_by_estimates
        && circumstances.uses_given_estimates
        && task.has_misleading_estimates()
    {
        Some("the scene's estimates allow that".to_owned())
    } else {
        None
    }
}
