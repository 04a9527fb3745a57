//! A solver with its options, and how it is run: once on a maze, or again and again as the planner
//! of a walker. A walker goes through a map that changes, or that it cannot see all of.

use std::fmt;
use std::sync::Arc;

use super::d_star_lite::DStarLite;
use super::entry::Method;
use super::estimates::Estimator;
use super::instructions::Instructions;
use super::listing::{OUT_OF_STEPS, Variant};
use super::refusals::Request;
use super::table::{UNIFORM_COST_LABEL, UNIFORM_COST_NAMES, WEIGHTED_ASTAR};
use super::walker::{WalkPlanner, Walker};
use super::warnings::{Informed, warning_of_rules};
use super::{Hand, Heuristic, Outcome, OwnEstimates, SOLVERS, Search, Solver, SolverOptions};
use crate::analysis;
use crate::base::cancel::Cancel;
use crate::base::error::{Result, Warning};
use crate::base::names;
use crate::base::random::Seed;
use crate::space::{Cell, Cost, Factor, Grid, Journey, Maze, Prune, Rules};
use crate::trace::{
    self, AllEstimates, Ending, Event, Frontier, Priority, Route, Solution, Trace, legal,
};
use crate::words::{Caption, Words, say};

/// The weight of `weighted-astar`, unless it is given another.
const USUAL_WEIGHT: f64 = 2.0;

type CustomAlgorithm = dyn Fn(&mut Search<'_>) -> Result<Outcome> + Send + Sync;

#[derive(Clone)]
enum Implementation {
    /// An entry of the table of solvers.
    BuiltIn(&'static Solver),
    /// A function from a user of the library, and the order in which it takes cells.
    Custom(Frontier, Arc<CustomAlgorithm>),
}

/// A solver with its options.
#[derive(Clone)]
pub struct SolverSpec {
    implementation: Implementation,
    /// The caption of its panel.
    pub label: String,
    /// The caption in a form that can be put into any language, if a scene has set one. Otherwise
    /// it is made from `label`.
    caption: Option<Caption>,
    /// The rules that it plays by.
    pub rules: Rules,
    /// `None` for the tightest heuristic that never overestimates.
    pub heuristic: Option<Heuristic>,
    /// Estimates of your own, in place of `heuristic`.
    pub estimates: Option<OwnEstimates>,
    /// Whether A* opens an expanded cell again when it finds a cheaper way to it.
    pub reopen: bool,
    /// What A* multiplies its estimates by.
    pub weight: Factor,
    /// The most moves that a random walk makes; `None` for the number of cells.
    pub lifespan: Option<usize>,
    /// The hand that a wall follower keeps on the wall.
    pub hand: Hand,
    /// The most moves that a path of a depth-first search may have.
    pub limit: Option<u32>,
    /// The step after which it gives up.
    pub max_steps: Option<usize>,
}

impl SolverSpec {
    /// The built-in solver called `name`, with its usual options.
    pub fn named(name: &str, rules: Rules) -> Result<Self> {
        // The main names come first, so that they are tried before any alias.
        let mut choices = Vec::new();
        for solver in SOLVERS {
            choices.push((solver.name, solver));
        }
        for solver in SOLVERS {
            choices.extend(solver.aliases.iter().map(|&alias| (alias, solver)));
        }
        let solver = names::pick("solver", name, choices)?;
        let mut spec = Self::new(Implementation::BuiltIn(solver), solver.label, rules);
        let is_called = |alias: &str| names::fold(name) == names::fold(alias);
        if is_called(WEIGHTED_ASTAR) {
            spec.weight = Factor::new(USUAL_WEIGHT)?;
        }
        if UNIFORM_COST_NAMES.into_iter().any(is_called) {
            spec.label = UNIFORM_COST_LABEL.to_owned();
        }
        Ok(spec)
    }

    /// A solver of your own. `frontier` says in which order it takes cells, for
    /// the list that `style.frontier` draws.
    pub fn custom(
        label: &str,
        frontier: Frontier,
        rules: Rules,
        algorithm: impl Fn(&mut Search<'_>) -> Result<Outcome> + Send + Sync + 'static,
    ) -> Self {
        Self::new(Implementation::Custom(frontier, Arc::new(algorithm)), label, rules)
    }

    fn new(implementation: Implementation, label: &str, rules: Rules) -> Self {
        Self {
            implementation,
            label: label.to_owned(),
            caption: None,
            rules,
            heuristic: None,
            estimates: None,
            reopen: true,
            weight: Factor::ONE,
            lifespan: None,
            hand: Hand::Left,
            limit: None,
            max_steps: None,
        }
    }

    /// Gives it a `caption`, and the label that goes with that.
    pub(crate) fn set_caption(&mut self, caption: Caption) {
        self.label = caption.english();
        self.caption = Some(caption);
    }

    fn caption(&self) -> Caption {
        self.caption.clone().unwrap_or_else(|| Caption::usual(&self.label, Vec::new()))
    }

    /// The built-in solver that this runs, unless it is a custom one.
    pub fn built_in(&self) -> Option<&'static Solver> {
        match self.implementation {
            Implementation::BuiltIn(solver) => Some(solver),
            Implementation::Custom(..) => None,
        }
    }

    /// Searches `maze`, and keeps the counts and the path but no events.
    pub fn solve(&self, maze: &Maze) -> Result<Solution> {
        let keeps_events = false;
        self.run(maze, Seed::default(), keeps_events, &Cancel::new())
    }

    /// Searches `maze`. If `keeps_events` is false, the solution may have no events to draw.
    pub(crate) fn run(
        &self,
        maze: &Maze,
        seed: Seed,
        keeps_events: bool,
        cancel: &Cancel,
    ) -> Result<Solution> {
        let mut solution = self.search(maze, seed, keeps_events, cancel)?;
        solution.warnings.extend(self.warnings_on(maze)?);
        Ok(solution)
    }

    /// Like [`run`](Self::run), but it does not look for anything to warn of.
    fn search(
        &self,
        maze: &Maze,
        seed: Seed,
        keeps_events: bool,
        cancel: &Cancel,
    ) -> Result<Solution> {
        self.request().check(maze)?;
        let user_estimates = self.user_estimates(&maze.grid)?;
        // The events of a custom solver are always kept, since they have to be checked.
        let mut trace = Trace::new(keeps_events || self.built_in().is_none());
        trace.stop_on(cancel);
        let estimator = self.estimator(maze, user_estimates.clone());
        let mut search = Search::new(maze, self.settled_rules(), self.priority(), estimator, trace);
        search.reopens = self.may_reopen(&maze.grid);
        search.uses_estimates = self.informed().is_some();
        search.max_steps = self.max_steps.unwrap_or(usize::MAX);

        let result = match &self.implementation {
            Implementation::BuiltIn(solver) => match solver.method {
                Method::Search(solve) | Method::AnyAngle(solve) | Method::Wander(solve) => {
                    solve(&mut search, &self.options(seed))
                }
                // This is D* Lite, which has no plain search. It walks a map that never changes.
                Method::Repair => return self.walk(maze, &Journey::default(), seed, cancel),
            },
            Implementation::Custom(_, solve) => solve(&mut search),
        };
        // A search that runs out of steps is broken off with an error, but it has only given up.
        let outcome = if search.is_out_of_steps { Outcome::GaveUp } else { result? };
        if self.built_in().is_none() {
            check_events(&search.trace, &maze.grid, &self.rules)?;
        }

        let mut solution = self.blank_solution(maze);
        solution.ending = match outcome {
            Outcome::Found(path) => {
                solution.route = Some(self.route(maze, &path)?);
                Ending::Found
            }
            // The scene says `goal: none`, so the search was meant to run out of cells.
            Outcome::NoPath if maze.has_no_goal() => Ending::Explored,
            Outcome::NoPath => Ending::NoPath,
            Outcome::GaveUp => Ending::GaveUp,
            Outcome::Circling => Ending::Circling,
        };
        solution.estimates = Some(self.all_estimates(user_estimates));
        solution.expanded = search.expanded;
        solution.generated = search.generated as usize;
        solution.survey = search.survey;
        solution.search = search.trace;
        analysis::settle(&mut solution, maze);
        Ok(solution)
    }

    /// Sends a walker through `maze`, with this solver to make its plans. `journey` says how the
    /// map changes, and how far the walker sees.
    pub(crate) fn walk(
        &self,
        maze: &Maze,
        journey: &Journey,
        seed: Seed,
        cancel: &Cancel,
    ) -> Result<Solution> {
        self.request().check(maze)?;
        self.request().check_can_plan(maze)?;
        let mut solution = self.blank_solution(maze);
        let mut trace = Trace::keeping_events();
        trace.stop_on(cancel);
        let mut walker = Walker::new(maze, journey, self.rules, trace);
        walker.max_steps = self.max_steps.unwrap_or(usize::MAX);
        if self.repairs() {
            solution.ending = walker.walk(&mut DStarLite::new(maze, journey, self.rules))?;
        } else {
            solution.estimates = Some(self.all_estimates(self.user_estimates(&maze.grid)?));
            solution.warnings = self.warnings_on(maze)?;
            // The steps of the whole walk are limited, and not those of each plan.
            let spec = &Self { max_steps: None, ..self.clone() };
            solution.ending = walker.walk(&mut FreshPlanner { spec, seed, cancel })?;
        }
        solution.search = walker.trace;
        solution.warnings.extend(walker.warnings);
        solution.sum_up_walk(maze, journey.sight);
        // `sum_up_walk` gives the solution a route if the walk ends on a goal. So a walker that
        // starts on a goal has arrived, even if it ran out of steps while it planned.
        if solution.route.is_some() {
            solution.ending = Ending::Found;
        }
        analysis::settle(&mut solution, maze);
        Ok(solution)
    }

    /// The warning about its options that can be given before there is a maze.
    /// `map` is the scene's map or graph, if it has one.
    pub(crate) fn warning(&self, map: Option<&Grid>) -> Option<Warning> {
        // A user's estimates can be judged only on a maze, so they are left to `warnings_on`.
        if self.estimates.is_some() || map.is_some_and(|grid| self.has_user_estimates(grid)) {
            return None;
        }
        self.informed()?.warning_of_heuristic()
    }

    /// The warnings that depend on `maze`.
    fn warnings_on(&self, maze: &Maze) -> Result<Vec<Warning>> {
        let Some(solver) = self.built_in() else { return Ok(Vec::new()) };
        let mut warnings = Vec::new();
        // With no goal there is no path to miss, and nothing to estimate.
        if maze.goals.is_empty() {
            return Ok(warnings);
        }
        warnings.extend(warning_of_rules(solver, &self.rules));
        if let Some(informed) = self.informed() {
            match self.user_estimates(&maze.grid)? {
                Some(estimates) => {
                    warnings.extend(informed.warnings_of_estimates(maze, &estimates))
                }
                None => warnings.extend(informed.warning_of_no_estimates(&maze.grid)),
            }
        }
        Ok(warnings)
    }

    /// What the warnings need to know of this solver, if it is built in and uses estimates.
    fn informed(&self) -> Option<Informed<'_>> {
        let solver = self.built_in()?;
        if !solver.is_informed() {
            return None;
        }
        Some(Informed {
            solver,
            rules: &self.rules,
            heuristic: self.heuristic,
            weight: self.weight,
            // Under `Prune::Expanded` no cell is expanded twice, whatever `reopen` says.
            reopens: self.reopen && self.prune() != Prune::Expanded,
        })
    }

    /// What this solver is asked to do, so that an impossible request can be refused.
    fn request(&self) -> Request<'_> {
        Request {
            solver: self.built_in(),
            name: self.built_in().map_or(self.label.as_str(), |solver| solver.name),
            rules: self.settled_rules(),
            heuristic: self.heuristic,
            reopen: self.reopen,
        }
    }

    /// Its rule for pruning: which repeated paths to a cell it does not follow. A search with a
    /// limit on its depth has to try a cell again by a shorter way, or it could miss a goal that
    /// lies within the limit.
    fn prune(&self) -> Prune {
        let usual = if self.limit.is_some() { Prune::Cycles } else { Prune::Seen };
        self.rules.prune.unwrap_or(usual)
    }

    /// Its rules, with nothing left to a default.
    fn settled_rules(&self) -> Rules {
        Rules { prune: Some(self.prune()), ..self.rules }
    }

    fn is_any_angle(&self) -> bool {
        self.built_in().is_some_and(Solver::is_any_angle)
    }

    /// Whether it keeps one search for a whole walk, and repairs it when the map changes.
    fn repairs(&self) -> bool {
        self.built_in().is_some_and(Solver::repairs)
    }

    fn options(&self, seed: Seed) -> SolverOptions<'_> {
        SolverOptions {
            label: &self.label,
            seed,
            heuristic: self.heuristic,
            lifespan: self.lifespan,
            hand: self.hand,
            limit: self.limit,
        }
    }

    /// The order in which cells are taken from its frontier.
    fn priority(&self) -> Priority {
        let frontier = match self.implementation {
            Implementation::BuiltIn(solver) => solver.frontier,
            Implementation::Custom(frontier, _) => frontier,
        };
        Priority { frontier, weight: self.weight, ties: self.rules.ties }
    }

    /// Whether an expanded cell is opened again when a cheaper way to it is found. With consistent
    /// estimates only a rounding error could make a way look cheaper, so reopening is then off.
    fn may_reopen(&self, grid: &Grid) -> bool {
        let overestimates =
            |heuristic: Heuristic| heuristic.can_overestimate(&self.rules, Factor::ONE);
        let may_be_inconsistent = self.has_user_estimates(grid)
            || self.weight > Factor::ONE
            || self.heuristic.is_some_and(overestimates);
        self.reopen && may_be_inconsistent && self.priority().frontier == Frontier::LowestF
    }

    /// The heuristic that was chosen. For a search at any angle the default is the straight line.
    /// The usual default counts moves from cell to cell, and so could overestimate there.
    fn chosen_heuristic(&self) -> Option<Heuristic> {
        if self.heuristic.is_none() && self.is_any_angle() {
            return Some(Heuristic::Euclidean);
        }
        self.heuristic
    }

    /// Whether [`user_estimates`](Self::user_estimates) has any to give.
    fn has_user_estimates(&self, grid: &Grid) -> bool {
        self.estimates.is_some() || (self.heuristic.is_none() && grid.given_estimates().is_some())
    }

    /// The estimates that a user gave: the solver's `estimates`, or else the graph's.
    fn user_estimates(&self, grid: &Grid) -> Result<Option<Arc<[Cost]>>> {
        match &self.estimates {
            Some(estimates) => Ok(Some(estimates.by_cell(grid)?)),
            // A heuristic that is chosen by name takes the place of the graph's estimates.
            None if self.heuristic.is_some() => Ok(None),
            None => Ok(grid.given_estimates().map(Arc::from)),
        }
    }

    fn estimator(&self, maze: &Maze, user_estimates: Option<Arc<[Cost]>>) -> Estimator {
        // A custom solver always gets estimates, since it may ask for them.
        if self.built_in().is_some_and(|solver| !solver.is_informed()) {
            return Estimator::Zero;
        }
        match user_estimates {
            Some(estimates) => Estimator::Table(estimates),
            None => Estimator::new(&maze.grid, &self.rules, self.chosen_heuristic(), &maze.goals),
        }
    }

    /// A function that gives the estimate of every cell, whether or not the search looks at it.
    fn all_estimates(&self, user_estimates: Option<Arc<[Cost]>>) -> AllEstimates {
        let rules = self.rules;
        let heuristic = self.chosen_heuristic();
        AllEstimates(Arc::new(move |maze| {
            if let Some(estimates) = &user_estimates {
                return estimates.to_vec();
            }
            let estimator = Estimator::new(&maze.grid, &rules, heuristic, &maze.goals);
            maze.grid.lattice().cells().map(|cell| estimator.estimate(cell)).collect()
        }))
    }

    /// The route along the `path` that it found. Fails if that is not a legal way to a goal.
    fn route(&self, maze: &Maze, path: &[Cell]) -> Result<Route> {
        let route = if self.is_any_angle() {
            Route::at_any_angle(maze, &self.rules, path)
        } else {
            Route::through(maze, &self.rules, path)
        };
        route.map_err(|(_waypoint_index, error)| error)
    }

    /// What its pseudocode and its instructions depend on.
    fn variant(&self, maze: &Maze) -> Variant {
        Variant {
            priority: self.priority(),
            prune: self.prune(),
            goal_test: self.rules.goal_test,
            // This is the option as it was given, even where `may_reopen` finds no need for it.
            reopens: self.reopen,
            has_limit: self.limit.is_some(),
            has_goal: !maze.has_no_goal(),
            has_several_starts: maze.has_several_starts(),
        }
    }

    /// The sentences that set this search as an exercise: the task, and then its rules. `journey`
    /// is given if the search plans for a walker. A custom solver has no such sentences.
    pub(crate) fn instructions(
        &self,
        maze: &Maze,
        journey: Option<&Journey>,
        words: &Words,
    ) -> Option<Vec<String>> {
        let solver = self.built_in()?;
        // The task calls the search by the caption of its panel. If that caption does not name the
        // algorithm, the algorithm is put first: "Part 2" becomes "Dijkstra (Part 2)".
        let mut name = self.caption().text(words);
        let algorithm = words.algorithm(solver.label);
        let names_algorithm =
            name.contains(&algorithm) || name.contains(&words.algorithm(UNIFORM_COST_LABEL));
        if !names_algorithm {
            name = say!(words, "list-remark", first = algorithm, remark = name);
        }
        let mut heuristic = None;
        if solver.is_informed() && !self.has_user_estimates(&maze.grid) {
            heuristic = Some(self.heuristic.unwrap_or(Heuristic::Moves));
        }
        let instructions = Instructions {
            words,
            maze,
            solver,
            name,
            rules: self.rules,
            variant: self.variant(maze),
            heuristic,
            limit: self.limit,
            max_steps: self.max_steps,
            is_walked: journey.is_some() || self.repairs(),
        };
        Some(instructions.sentences())
    }

    /// What is known of its solution before it runs.
    fn blank_solution(&self, maze: &Maze) -> Solution {
        let Some(solver) = self.built_in() else {
            return Solution::new(&self.label, &self.label, self.rules, self.priority());
        };
        let mut pseudocode = (solver.listing)(&self.variant(maze));
        if self.max_steps.is_some() {
            pseudocode.push(OUT_OF_STEPS);
        }
        Solution {
            is_any_angle: self.is_any_angle(),
            // Only D* Lite repairs its search, and it searches from the goal towards the walker.
            is_from_goal: self.repairs(),
            // D* Lite breaks ties by a rule of its own.
            keeps_priority: !self.repairs(),
            limit: self.limit,
            caption: self.caption(),
            pseudocode,
            terms: trace::terms(solver.terms),
            ..Solution::new(solver.name, &self.label, self.settled_rules(), self.priority())
        }
    }
}

/// Fails at the first event of a custom solver that `rules` do not allow on `grid`.
fn check_events(trace: &Trace, grid: &Grid, rules: &Rules) -> Result<()> {
    let mut costs = vec![None; grid.lattice().cell_count()];
    for event in trace.events() {
        legal::check(event, grid, rules, |cell| costs[cell.index()])?;
        if let Event::Open(opening) | Event::Relax(opening) = event {
            costs[opening.cell.index()] = opening.g;
        }
    }
    Ok(())
}

/// Plans for a walker with an ordinary solver, which searches from scratch each time.
struct FreshPlanner<'a> {
    spec: &'a SolverSpec,
    seed: Seed,
    cancel: &'a Cancel,
}

impl WalkPlanner for FreshPlanner<'_> {
    const KEEPS_ITS_WORK: bool = false;

    fn plan(&mut self, known: &Maze, _: &[Cell], trace: &mut Trace) -> Result<Outcome> {
        // The walker may know that every goal has become a wall.
        if known.goals.is_empty() {
            return Ok(Outcome::NoPath);
        }
        let keeps_events = true;
        let solution = self.spec.search(known, self.seed, keeps_events, self.cancel)?;
        trace.append(&solution.survey)?;
        trace.append(&solution.search)?;
        if let Some(route) = solution.route {
            return Ok(Outcome::Found(route.cells));
        }
        Ok(match solution.ending {
            Ending::NoPath => Outcome::NoPath,
            Ending::Circling => Outcome::Circling,
            _ => Outcome::GaveUp,
        })
    }
}

impl fmt::Debug for SolverSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolverSpec").field("label", &self.label).finish_non_exhaustive()
    }
}
