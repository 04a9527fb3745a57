//! Refuses, with the reason, a maze or a rule that a solver cannot work with. A rule that has
//! nothing to act on, such as `ties` for a queue, is let through.

use super::entry::{Conventions, Method};
use super::{Heuristic, Solver};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::space::{GoalTest, Grid, Maze, Prune, Rules, Ties};

/// A solver, and what it is asked to do.
pub struct Request<'a> {
    /// The built-in solver; `None` for a custom one, which a user of the library has written.
    pub solver: Option<&'a Solver>,
    /// What a message calls the solver.
    pub name: &'a str,
    pub rules: Rules,
    pub heuristic: Option<Heuristic>,
    pub reopen: bool,
}

impl Request<'_> {
    /// Fails unless the solver can search `maze` as it is asked to.
    pub fn check(&self, maze: &Maze) -> Result<()> {
        self.check_space(&maze.grid)?;
        self.check_conventions(maze)?;
        self.check_ties()
    }

    /// Fails unless the solver makes plans that a walker on `maze` can follow. A walker goes
    /// through a map that changes or is partly unseen, and asks for new plans on its way.
    pub fn check_can_plan(&self, maze: &Maze) -> Result<()> {
        let Some(reason) = self.reason_not_to_plan(maze) else { return Ok(()) };
        let error = Error::input(format!("{} cannot plan for a walker: {reason}", self.name));
        Err(error.hint("use a plain astar or d-star-lite, or leave out `changes` and `sight`"))
    }

    /// Why the solver cannot plan for a walker on `maze`; `None` if it can.
    fn reason_not_to_plan(&self, maze: &Maze) -> Option<&'static str> {
        if matches!(self.method(), Some(Method::AnyAngle(_))) {
            Some("its path does not go from cell to cell")
        } else if matches!(self.method(), Some(Method::Wander(_))) {
            Some("it finds its way by walking")
        } else if self.holds_paths() {
            Some("its frontier holds paths, and a walker's holds cells")
        } else if maze.has_several_starts() {
            Some("a walker has one start, and this maze has several")
        } else if maze.has_no_goal() {
            // The scene says `goal: none`.
            Some("a walker needs a goal")
        } else {
            None
        }
    }

    /// Fails unless the solver, its rules and its heuristic all have a meaning on `grid`.
    fn check_space(&self, grid: &Grid) -> Result<()> {
        let kind = grid.lattice().kind();
        if let Some(solver) = self.solver {
            let alternatives = "bfs, dijkstra or astar";
            if grid.is_directed() {
                solver.spaces.check_directed(solver.name, alternatives)?;
            } else {
                solver.spaces.check(solver.name, kind, alternatives)?;
            }
        }
        self.rules.check(grid.lattice())?;
        if let Some(heuristic) = self.heuristic {
            heuristic.spaces().check(heuristic.name(), kind, "euclidean, zero or the default")?;
        }
        Ok(())
    }

    /// Fails if the rules, or the starts and goals of `maze`, ask for a convention that the solver
    /// lacks. A convention is one of the ways in which textbooks differ, such as an early goal
    /// test.
    fn check_conventions(&self, maze: &Maze) -> Result<()> {
        let conventions = self.solver.map_or(Conventions::None, |solver| solver.conventions);
        if self.holds_paths() {
            if conventions == Conventions::None {
                let hint = "use bfs, dfs, dijkstra, greedy, astar, iddfs or idastar";
                return self.refuse(&format!("`prune: {}`", self.prune().name()), hint);
            }
            // `reopen` is on by default, so if it is off, the scene has set it.
            if !self.reopen {
                let hint = "a frontier of paths has no cells to reopen, so leave `reopen` out";
                return self.refuse("`reopen` as well as `prune`", hint);
            }
        }
        // Only a solver that has all the conventions can follow the three that are checked below.
        if conventions == Conventions::All {
            return Ok(());
        }
        let hint = "use bfs, dfs, dijkstra, greedy or astar";
        if self.rules.goal_test == GoalTest::Early {
            return self.refuse("`goal-test: early`", hint);
        }
        if maze.has_several_starts() {
            return self.refuse("several starts", hint);
        }
        if maze.has_no_goal() {
            return self.refuse("`goal: none`", hint);
        }
        Ok(())
    }

    fn check_ties(&self) -> Result<()> {
        match (self.method(), self.rules.ties) {
            // The solver that repairs its search is D* Lite.
            (Some(Method::Repair), Ties::Name | Ties::Path) => {
                self.refuse("ties by name", "it breaks ties by its own key; leave out `ties`")
            }
            (Some(Method::AnyAngle(_)), Ties::Path) => {
                self.refuse("`ties: path`", "its paths skip cells; use `ties: name`")
            }
            _ => Ok(()),
        }
    }

    fn method(&self) -> Option<Method> {
        self.solver.map(|solver| solver.method)
    }

    fn prune(&self) -> Prune {
        self.rules.prune.unwrap_or(Prune::Seen)
    }

    /// Whether the frontier is to hold whole paths in place of cells.
    fn holds_paths(&self) -> bool {
        self.prune() != Prune::Seen
    }

    fn refuse(&self, asked_for: &str, hint: &str) -> Result<()> {
        Err(Error::input(format!("{} cannot work with {asked_for}", self.name)).hint(hint))
    }
}
