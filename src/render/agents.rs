//! Finds the agents for a run with many agents, and warns of what is wrong with a finished plan.

use crate::base::error::{Error, Result, Warning};
use crate::base::random::Seed;
use crate::base::text::counted;
use crate::scene::{Scene, SearchSource};
use crate::space::{Agent, Grid};
use crate::trace::Plan;

/// The agents that the solvers of `scene` share on `grid`.
///
/// A plan is a finished set of paths that the user gives, and a planner is an algorithm that makes
/// one. If the scene gives no agents, its planners take the agents of its first plan. If it has no
/// planners either, the result is `None`, since each plan shows by its paths which agents it has.
pub fn agents_on(grid: &Grid, scene: &Scene, seed: Seed) -> Result<Option<Vec<Agent>>> {
    if let Some(agents) = &scene.world.agents {
        return agents.place_on(grid, &scene.rules(), seed).map(Some);
    }
    let has_planner =
        scene.solvers.iter().any(|entry| matches!(entry.source, SearchSource::Planner(_)));
    if !has_planner {
        return Ok(None);
    }
    for (index, entry) in scene.solvers.iter().enumerate() {
        if let SearchSource::Plan { source, rules, .. } = &entry.source {
            let required_agents = None;
            let plan = source.read(grid, rules, required_agents);
            let agents = plan.map_err(|error| error.about(format!("solvers.{index}")))?.agents;
            return Ok(Some(agents));
        }
    }
    Ok(None)
}

/// A warning for the conflicts of `plan`, and one for the first agent that misses its goal.
pub fn warnings_of(plan: &Plan, grid: &Grid) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if let Some(first) = plan.conflicts.first() {
        let count = counted(plan.conflicts.len() as u64, "conflict");
        let message = format!("this plan has {count}: {}", first.describe(grid));
        warnings.push(Warning(Error::input(message).hint("`solve --format json` lists them all")));
    }
    if let Some(agent) = (0..plan.agents.len()).find(|&agent| plan.arrival(agent).is_none()) {
        let goal = grid.describe(plan.agents[agent].goal);
        let message = format!("agent {agent} does not end on its goal, {goal}");
        warnings.push(Warning(Error::input(message)));
    }
    warnings
}
