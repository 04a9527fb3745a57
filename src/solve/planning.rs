//! Runs a solver as the planner of a walker, on a maze that may change.

use super::d_star_lite::DStarLite;
use super::entry::Method;
use super::walker::Walker;
use super::{Outcome, SolverSpec};
use crate::analysis;
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result};
use crate::base::random::Seed;
use crate::space::{Journey, Maze};
use crate::trace::{Ending, Solution, Trace};

impl SolverSpec {
    /// Makes the plans for a walker on `maze`.
    pub(crate) fn walk(
        &self,
        maze: &Maze,
        journey: &Journey,
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<Solution> {
        self.check_space(&maze.grid)?;
        let (mut solution, mut trace) = (self.blank_solution(), Trace::new(true));
        trace.stop_on(cancel);
        let mut walker = Walker::new(maze, journey, self.rules, trace);
        let refusal = |reason: &str| {
            let error =
                Error::input(format!("{} cannot plan for a walker: {reason}", solution.solver));
            Err(error.hint("use astar or d-star-lite, or leave out `changes` and `sight`"))
        };
        solution.ending = match self.method() {
            Some(Method::AnyAngle(_)) => return refusal("its path does not go from cell to cell"),
            Some(Method::Wander(_)) => return refusal("it finds its way by walking"),
            Some(Method::Repair) => {
                let loses_walls = journey.sight.is_some()
                    || journey.changes.iter().any(|change| !change.clear.is_empty());
                let easiest =
                    if loses_walls { maze.grid.without_walls() } else { maze.grid.clone() };
                let mut search = DStarLite::new(maze, easiest, self.rules);
                walker
                    .walk(&mut |known, changed, trace| search.plan(known, changed, trace), true)?
            }
            _ => {
                solution.estimates = Some(self.all_estimates(self.own_estimates(&maze.grid)?));
                walker.warnings.extend(self.audit_estimates(maze)?);
                walker.walk(&mut |known, _, trace| self.plan(known, seed, cancel, trace), false)?
            }
        };
        (solution.search, solution.warnings) = (walker.trace, walker.warnings);
        solution.sum_up_walk(maze, journey.sight);
        analysis::settle(&mut solution, maze);
        Ok(solution)
    }

    /// Searches `known` from nothing, and adds that to a walker's `trace`.
    fn plan(
        &self,
        known: &Maze,
        seed: Seed,
        cancel: &Cancel,
        trace: &mut Trace,
    ) -> Result<Outcome> {
        if known.goals.is_empty() {
            return Ok(Outcome::NoPath);
        }
        let solution = self.run_unaudited(known, seed, true, cancel)?;
        trace.append(&solution.survey)?;
        trace.append(&solution.search)?;
        Ok(match (solution.route, solution.ending) {
            (Some(route), _) => Outcome::Found(route.cells),
            (None, Ending::NoPath) => Outcome::NoPath,
            (None, Ending::Circling) => Outcome::Circling,
            (None, _) => Outcome::GaveUp,
        })
    }
}
