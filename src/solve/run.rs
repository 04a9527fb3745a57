//! Runs a solver once, on a maze that does not change.

use std::sync::Arc;

use super::audit::audit;
use super::entry::Method;
use super::estimator::Estimator;
use super::spec::Implementation;
use super::{Outcome, Search, SolverOptions, SolverSpec};
use crate::analysis;
use crate::base::cancel::Cancel;
use crate::base::error::{Result, Warning};
use crate::base::random::Seed;
use crate::space::{Cost, Factor, Graph, Grid, Journey, Maze};
use crate::trace::{AllEstimates, Ending, Event, Frontier, Route, Solution, Trace, legal};

impl SolverSpec {
    /// Searches `maze`, and keeps the counts and the path but no events.
    pub fn solve(&self, maze: &Maze) -> Result<Solution> {
        self.run(maze, Seed::default(), false, &Cancel::new())
    }

    /// Searches `maze`. Without `keeps_events`, the solution may have no events to draw.
    pub(crate) fn run(
        &self,
        maze: &Maze,
        seed: Seed,
        keeps_events: bool,
        cancel: &Cancel,
    ) -> Result<Solution> {
        let mut solution = self.run_unaudited(maze, seed, keeps_events, cancel)?;
        solution.warnings.extend(self.audit_estimates(maze)?);
        Ok(solution)
    }

    /// A warning if the user's own estimates could keep it from the cheapest path.
    pub(super) fn audit_estimates(&self, maze: &Maze) -> Result<Option<Warning>> {
        if !(self.is_informed() && self.promises_cheapest()) {
            return Ok(None);
        }
        Ok(self.own_estimates(&maze.grid)?.and_then(|own| audit(maze, &self.rules, &own)))
    }

    fn is_informed(&self) -> bool {
        self.built_in().is_none_or(|solver| solver.options.contains(&"heuristic"))
    }

    pub(super) fn run_unaudited(
        &self,
        maze: &Maze,
        seed: Seed,
        keeps_events: bool,
        cancel: &Cancel,
    ) -> Result<Solution> {
        let options = SolverOptions {
            label: &self.label,
            seed,
            heuristic: self.heuristic,
            lifespan: self.lifespan,
            hand: self.hand,
        };
        match &self.origin {
            Implementation::BuiltIn(solver) => match solver.method {
                Method::Search(solve) | Method::AnyAngle(solve) | Method::Wander(solve) => {
                    self.search(maze, keeps_events, cancel, |search| solve(search, &options))
                }
                Method::Repair => self.walk(maze, &Journey::default(), seed, cancel),
            },
            // Its events are kept in any case, to be checked.
            Implementation::Custom(_, solve) => self.search(maze, true, cancel, |search| {
                let outcome = solve(search)?;
                self.check_events(maze, &search.trace)?;
                Ok(outcome)
            }),
        }
    }

    fn search(
        &self,
        maze: &Maze,
        keeps_events: bool,
        cancel: &Cancel,
        algorithm: impl FnOnce(&mut Search<'_>) -> Result<Outcome>,
    ) -> Result<Solution> {
        self.check_space(&maze.grid)?;
        let mut solution = self.blank_solution();
        let own = self.own_estimates(&maze.grid)?;
        let estimator = match &own {
            _ if !self.is_informed() => Estimator::Zero,
            Some(own) => Estimator::Table(own.clone()),
            None => Estimator::new(&maze.grid, &self.rules, self.chosen_heuristic(), &maze.goals),
        };
        let mut trace = Trace::new(keeps_events);
        trace.stop_on(cancel);
        let mut search = Search::new(maze, self.rules, solution.priority, estimator, trace);
        // With consistent estimates no cell is ever reached more cheaply once it is expanded.
        let may_be_inconsistent = own.is_some()
            || self.weight > Factor::ONE
            || self.heuristic.is_some_and(|heuristic| heuristic.can_overestimate(self.rules.moves));
        search.reopens =
            self.reopen && may_be_inconsistent && solution.priority.frontier == Frontier::LowestF;

        solution.ending = match algorithm(&mut search)? {
            Outcome::Found(path) => {
                let join = if self.is_any_angle() { Route::at_any_angle } else { Route::through };
                solution.route = Some(join(maze, &self.rules, &path).map_err(|(_, error)| error)?);
                Ending::Found
            }
            Outcome::NoPath => Ending::NoPath,
            Outcome::GaveUp => Ending::GaveUp,
            Outcome::Circling => Ending::Circling,
        };
        solution.estimates = Some(self.all_estimates(own));
        (solution.expanded, solution.generated) = (search.expanded, search.generated as usize);
        (solution.survey, solution.search) = (search.survey, search.trace);
        analysis::settle(&mut solution, maze);
        Ok(solution)
    }

    /// The estimates that a user gave: the solver's own, or else its graph's.
    pub(super) fn own_estimates(&self, grid: &Grid) -> Result<Option<Arc<[Cost]>>> {
        match &self.estimates {
            Some(own) => own.by_cell(grid).map(Some),
            None if self.heuristic.is_some() => Ok(None),
            None => Ok(grid.graph().and_then(Graph::estimates).map(Arc::from)),
        }
    }

    /// What gives the estimate of every cell, whether or not the search looks at it.
    pub(super) fn all_estimates(&self, own: Option<Arc<[Cost]>>) -> AllEstimates {
        let (rules, heuristic) = (self.rules, self.chosen_heuristic());
        AllEstimates(Arc::new(move |maze| match &own {
            Some(own) => own.to_vec(),
            None => {
                let estimator = Estimator::new(&maze.grid, &rules, heuristic, &maze.goals);
                maze.grid.lattice().cells().map(|cell| estimator.estimate(cell)).collect()
            }
        }))
    }

    fn check_events(&self, maze: &Maze, trace: &Trace) -> Result<()> {
        let mut costs = vec![None; maze.grid.lattice().cell_count()];
        trace.events().try_for_each(|event| {
            legal::check(event, &maze.grid, &self.rules, |cell| costs[cell.index()])?;
            if let Event::Open(opening) | Event::Relax(opening) = event {
                costs[opening.cell.index()] = opening.g;
            }
            Ok(())
        })
    }
}
