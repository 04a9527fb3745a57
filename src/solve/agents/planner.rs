//! The table of planners, and how a planner is run. A planner finds paths for many agents at once.

use super::paths::{Failure, PathFinder};
use super::{cbs, prioritized};
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result, Warning};
use crate::base::text::{counted, grouped};
use crate::space::{Agent, Cell, Grid, Rules};
use crate::trace::pseudocode::Pseudocode;
use crate::trace::{Ending, Plan, Solution};
use crate::words::Caption;

/// A planner gives up after this many steps, unless it is given another limit. This many steps
/// take a few seconds.
const USUAL_MAX_STEPS: usize = 50_000_000;
/// A planner keeps a distance for each agent and each cell. It may keep this many distances in all.
const MAX_DISTANCES: usize = 100_000_000;

type Algorithm = fn(&mut PathFinder<'_>) -> Result<Vec<Vec<Cell>>, Failure>;

/// A built-in planner for many agents. It works on every kind of grid, and on graphs.
#[derive(Debug)]
pub struct Planner {
    /// Its name in scenes.
    pub name: &'static str,
    /// Its name in captions.
    pub label: &'static str,
    /// What it finds, in a few words.
    pub finds: &'static str,
    /// How it plans, in a line.
    pub about: &'static str,
    algorithm: Algorithm,
    pseudocode: Pseudocode,
}

/// Every built-in planner.
pub static PLANNERS: &[Planner] = &[
    Planner {
        name: "prioritized",
        label: "Prioritized planning",
        finds: "may give up",
        about: "plans one agent after another, each around those before it",
        algorithm: prioritized::plan,
        pseudocode: prioritized::PSEUDOCODE,
    },
    Planner {
        name: "cbs",
        label: "Conflict-based search",
        finds: "the cheapest plan",
        about: "tries both ways out of each conflict, the cheapest first",
        algorithm: cbs::plan,
        pseudocode: cbs::PSEUDOCODE,
    },
];

/// A planner with its options.
#[derive(Clone, Debug)]
pub struct PlannerSpec {
    planner: &'static Planner,
    /// The caption of its panel.
    pub caption: Caption,
    pub rules: Rules,
    /// The step after which it gives up. A step is one look at one cell at one time.
    pub max_steps: usize,
}

impl PlannerSpec {
    pub fn new(planner: &'static Planner, rules: Rules) -> Self {
        let caption = Caption::usual(planner.label, Vec::new());
        Self { planner, caption, rules, max_steps: USUAL_MAX_STEPS }
    }

    /// Plans for `agents` on `grid`.
    pub fn run(&self, grid: &Grid, agents: &[Agent], cancel: &Cancel) -> Result<Solution> {
        check_size(grid, agents)?;
        let mut finder = PathFinder::new(grid, &self.rules, agents, self.max_steps, cancel);
        let result = finder
            .check_goals_can_be_reached()
            .and_then(|()| (self.planner.algorithm)(&mut finder));
        // A cancelled planner fails as if it were out of steps. This reports the true cause.
        cancel.check()?;

        let name = self.planner.name;
        let mut solution = match result {
            Ok(paths) => {
                let no_facings = Vec::new();
                let plan = Plan::new(agents.to_vec(), paths, no_facings)?;
                Solution::of_plan(name, self.caption.clone(), self.rules, plan)
            }
            Err(failure) => self.without_plan(agents, failure),
        };
        solution.expanded = finder.expanded;
        solution.generated = finder.generated;
        solution.pseudocode = self.planner.pseudocode.to_vec();
        Ok(solution)
    }

    /// The result of a run that ended in `failure`, with a warning that gives the reason.
    fn without_plan(&self, agents: &[Agent], failure: Failure) -> Solution {
        let name = self.planner.name;
        let (ending, stuck_agent, reason) = match failure {
            Failure::CutOff(agent) => {
                let reason = Error::input(format!("agent {agent} has no way to its goal"));
                (Ending::NoPath, Some(agent), reason)
            }
            Failure::Blocked(agent) => {
                let message = format!("{name} found no way for agent {agent} past earlier agents");
                let hint = "list it earlier, try another seed, or use `cbs`";
                (Ending::GaveUp, Some(agent), Error::input(message).hint(hint))
            }
            Failure::Impossible => {
                (Ending::NoPath, None, Error::input("these agents cannot get past each other"))
            }
            Failure::OutOfSteps => {
                let limit = counted(self.max_steps as u64, "step");
                let message = format!("{name} gave up within its limit of {limit}");
                let hint = "use fewer agents or a more open map, or raise its `max_steps`";
                (Ending::GaveUp, None, Error::input(message).hint(hint))
            }
        };
        let plan = Plan::without_paths(agents.to_vec(), stuck_agent);
        let mut solution = Solution::of_plan(name, self.caption.clone(), self.rules, plan);
        solution.ending = ending;
        solution.warnings.push(Warning(reason));
        solution
    }
}

/// Fails if a distance for each of the `agents` and each cell would take too much memory.
fn check_size(grid: &Grid, agents: &[Agent]) -> Result<()> {
    let most_agents = MAX_DISTANCES / grid.lattice().cell_count();
    if agents.len() <= most_agents {
        return Ok(());
    }
    let message = format!(
        "on a map of this size, a planner is past its limit of {} agents",
        grouped(most_agents as u64)
    );
    Err(Error::input(message).hint("use fewer, or show the `plan` of another program"))
}
