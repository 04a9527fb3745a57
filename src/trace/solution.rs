//! The finished work of a solver.

use std::fmt;
use std::sync::Arc;

use super::pseudocode::CodeLine;
use super::{Fault, Frontier, Plan, Priority, Route, RunKind, Symbol, Terms, Trace, Walk, walk};
use crate::base::error::{Result, Warning};
use crate::base::names::named;
use crate::space::{Cell, Cost, Factor, Ground, Journey, Maze, Rules};
use crate::words::Caption;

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
        /// Its trace has no path, and does not say that there is none.
        Unstated = "unstated",
        /// It had no goal, and went on until its frontier was empty.
        Explored = "explored",
    }
}

/// A `note` line of a trace file, which puts a remark on the picture.
#[derive(Clone, Debug)]
pub struct TraceNote {
    pub text: String,
    /// The cell that it points at. Without one, it stands under the grid.
    pub cell: Option<Cell>,
    /// The step at which it appears. It stays until a later note takes its place.
    pub step: usize,
}

type EstimateAllCells = dyn Fn(&Maze) -> Vec<Cost> + Send + Sync;

/// Gives a solver's estimate for every cell, for the few pictures that show them all.
#[derive(Clone)]
pub struct AllEstimates(pub Arc<EstimateAllCells>);

impl AllEstimates {
    /// The estimate of each cell of `maze`, by the cell's index.
    pub fn on(&self, maze: &Maze) -> Vec<Cost> {
        (self.0)(maze)
    }
}

impl fmt::Debug for AllEstimates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("AllEstimates")
    }
}

/// What one solver did on one maze.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The algorithm's name, such as `astar`.
    pub solver: String,
    /// The caption of its panel in English, such as `A*`.
    pub label: String,
    /// The caption of its panel, in a form that can be put into any language.
    pub(crate) caption: Caption,
    /// How it ended.
    pub ending: Ending,
    /// The path, if it found one.
    pub route: Option<Route>,
    /// Cells taken off the frontier, the goal included.
    pub expanded: usize,
    /// Distinct cells discovered, the start included.
    pub generated: usize,
    /// What was doubtful in its heuristic or its trace.
    pub warnings: Vec<Warning>,
    /// Whether its path, and the way from each cell to its parent, are straight lines at any angle.
    pub is_any_angle: bool,
    /// What the walker did, if there is one. A walker moves through the maze and searches again as
    /// it goes. The path and the counts are then those of the whole walk.
    pub walk: Option<Walk>,
    /// The paths of many agents, if the solver plans for agents. The solution then has no `route`,
    /// and no events.
    pub plan: Option<Plan>,
    /// What sort of run it is. `analysis::settle` works this out when the events are complete.
    pub(crate) kind: RunKind,
    /// Whether the solver says that its g is the cost to a goal, and that its h estimates the
    /// cost to the walker. `analysis` turns this into part of `kind`, which figures ask instead.
    pub(crate) is_from_goal: bool,
    /// The remarks that its trace file puts on the picture.
    pub(crate) notes: Vec<TraceNote>,
    /// The illegal moves of a trace that was read to be judged.
    pub(crate) illegal_moves: Vec<Fault>,
    /// Whether its kind of frontier is only a guess from its events.
    pub(crate) is_order_guessed: bool,
    /// Whether the solver gave its own g values. If not, they were worked out from the parents.
    pub(crate) states_g: bool,
    /// The rules that it kept to.
    pub(crate) rules: Rules,
    /// The depth limit: the most moves that a path was allowed to have.
    pub(crate) limit: Option<u32>,
    /// What sorts its frontier.
    pub(crate) priority: Priority,
    /// Whether the frontier is sure to hand out its cells in the order of `priority`, as a built-in
    /// solver's is.
    pub(crate) keeps_priority: bool,
    /// What it calls the symbols of the legend, such as "stack" for the frontier.
    pub(crate) terms: Terms,
    /// Its pseudocode, which only a built-in solver has.
    pub(crate) pseudocode: Vec<CodeLine>,
    /// The estimates of all cells. This is `None` for a trace file, which gives estimates only for
    /// the cells that it opens.
    pub(crate) estimates: Option<AllEstimates>,
    /// Work that comes before the search, such as building a graph.
    pub(crate) survey: Trace,
    /// The events of the search itself.
    pub(crate) search: Trace,
}

impl Solution {
    /// A search that has done nothing yet.
    pub(crate) fn new(solver: &str, label: &str, rules: Rules, priority: Priority) -> Self {
        Self {
            solver: solver.to_owned(),
            label: label.to_owned(),
            caption: Caption::usual(label, Vec::new()),
            ending: Ending::NoPath,
            route: None,
            expanded: 0,
            generated: 0,
            warnings: Vec::new(),
            is_any_angle: false,
            walk: None,
            plan: None,
            kind: RunKind::default(),
            is_from_goal: false,
            notes: Vec::new(),
            illegal_moves: Vec::new(),
            is_order_guessed: false,
            states_g: true,
            rules,
            limit: None,
            priority,
            keeps_priority: false,
            terms: Terms::new(),
            pseudocode: Vec::new(),
            estimates: None,
            survey: Trace::keeping_events(),
            search: Trace::keeping_events(),
        }
    }

    /// Whether it is sure to come from a built-in solver, since only those have `keeps_priority`.
    /// D* Lite is built in too, but gives `false`.
    pub(crate) fn is_known_built_in(&self) -> bool {
        self.keeps_priority
    }

    /// Sets the `caption`, and sets `label` to the caption's English text.
    pub(crate) fn set_caption(&mut self, caption: Caption) {
        self.label = caption.english();
        self.caption = caption;
    }

    /// A solution that consists of a `plan` for many agents.
    pub(crate) fn of_plan(solver: &str, caption: Caption, rules: Rules, plan: Plan) -> Self {
        let ending = if plan.is_complete() { Ending::Found } else { Ending::Unstated };
        // A plan has no frontier, but every solution must have a priority.
        let priority =
            Priority { frontier: Frontier::LowestF, weight: Factor::ONE, ties: rules.ties };
        let blank = Self::new(solver, &caption.english(), rules, priority);
        Self { ending, caption, plan: Some(plan), ..blank }
    }

    /// How many steps its figure has: the steps of its search, or the time steps of its plan.
    pub(crate) fn steps(&self) -> usize {
        self.plan.as_ref().map_or(self.search.steps(), Plan::makespan)
    }

    /// Whether it has a path to a goal, or a plan that takes every agent to its goal.
    pub fn is_found(&self) -> bool {
        self.route.is_some() || self.plan.as_ref().is_some_and(Plan::is_complete)
    }

    /// Works out the walk and the path of a walker from its events.
    pub(crate) fn sum_up_walk(&mut self, maze: &Maze, sight: Option<u32>) {
        let walk = Walk::of(&self.search, maze, &self.rules, sight);
        if maze.goals.contains(&walk.last_cell()) {
            self.route = Some(walk.route.clone());
        }
        self.walk = Some(walk);
        // No event stands for these symbols, but the legend must explain them.
        self.search.declare_symbol(Symbol::Walker);
        if sight.is_some() {
            self.search.declare_symbol(Symbol::Unseen);
            if maze.grid.has_ground(Ground::Blocked) || self.search.facts().has_blocks {
                self.search.declare_symbol(Symbol::UnseenWall);
            }
        }
    }

    /// Fails unless the walker met exactly the changes of the map that `journey` has in store.
    pub(crate) fn check_changes(&self, maze: &Maze, journey: &Journey) -> Result<()> {
        walk::check_changes(self.walk.as_ref(), &self.search, maze, journey)
    }

    /// Whether a built-in solver made it. Only built-in solvers have pseudocode.
    pub(crate) fn is_built_in(&self) -> bool {
        !self.pseudocode.is_empty()
    }

    /// The cells of the path; none if there is no path.
    pub fn path(&self) -> &[Cell] {
        self.route.as_ref().map_or(&[], |route| &route.cells)
    }

    /// The number of moves of the path. In an any-angle path, each straight line is one move.
    pub fn length(&self) -> Option<usize> {
        self.route.as_ref().map(|route| route.length())
    }

    /// How many moves of the path are drawn once the search is over. A walker has none left to
    /// draw, since it draws its path as it goes.
    pub(crate) fn moves_drawn_after_search(&self) -> usize {
        if self.kind.follows_plans() { 0 } else { self.length().unwrap_or(0) }
    }

    /// How many searches the walker made, if there is one. This has nothing to do with the field
    /// `plan`, which is for many agents.
    pub fn plans(&self) -> Option<usize> {
        Some(self.walk.as_ref()?.plans)
    }

    /// Whether its path is a cheapest way through `maze` under the solver's own rules. Having no
    /// path is optimal only if no goal can be reached.
    pub fn is_optimal(&self, maze: &Maze) -> bool {
        let cost = self.cost().unwrap_or(Cost::INFINITE);
        let to_goal = maze.grid.costs_to(&self.rules, &maze.goals);
        maze.starts().iter().all(|start| cost <= to_goal[start.index()])
    }

    /// The plan for many agents, if there is a plan and the planner found paths.
    pub fn plan_with_paths(&self) -> Option<&Plan> {
        self.plan.as_ref().filter(|plan| !plan.paths.is_empty())
    }

    /// The cost of the path, or of the plan.
    pub fn cost(&self) -> Option<Cost> {
        match self.plan_with_paths() {
            Some(plan) => Some(Cost::ONE.times(plan.cost() as u64)),
            None => self.route.as_ref().map(|route| route.cost),
        }
    }
}

/// Whether some path's cost differs from its number of moves. Every path's cost is then shown.
pub fn costs_are_worth_telling<'a>(solutions: impl IntoIterator<Item = &'a Solution>) -> bool {
    let mut routes = solutions.into_iter().filter_map(|solution| solution.route.as_ref());
    routes.any(|route| route.cost != Cost::ONE.times(route.length() as u64))
}
