//! What there is to say of one time step of a plan for many agents.

use crate::trace::Plan;

/// How many time steps ahead to look for the agent that another agent waits for.
const FORESIGHT: usize = 50;

/// What the agents did in the time step that has just ended. The lists hold agents' numbers.
#[derive(Default)]
pub struct TimeStep {
    /// Those that stood still, though they have further to go.
    pub waiting: Vec<usize>,
    /// Those that came to their goals, and now stay there.
    pub arriving: Vec<usize>,
    /// Those that moved, and have not arrived.
    pub moving: Vec<usize>,
    /// Those that only turned on the spot.
    pub turning: Vec<usize>,
}

impl TimeStep {
    /// The time step of `plan` that ends at `time`, which is at least 1.
    pub fn of(plan: &Plan, time: usize) -> Self {
        let mut step = Self::default();
        for (agent, path) in plan.paths.iter().enumerate() {
            // An agent whose path has ended does nothing more.
            if time >= path.len() {
                continue;
            }
            if plan.arrival(agent) == Some(time) {
                step.arriving.push(agent);
            } else if path[time] != path[time - 1] {
                step.moving.push(agent);
            } else if plan.facing_at(agent, time) != plan.facing_at(agent, time - 1) {
                step.turning.push(agent);
            } else {
                step.waiting.push(agent);
            }
        }
        step
    }
}

/// The agent that `waiter` waits for at `time`: the first agent to be on `waiter`'s next cell
/// before `waiter` gets there. There may be none, since a plan can make an agent wait for nothing.
pub fn awaited_agent(plan: &Plan, waiter: usize, time: usize) -> Option<usize> {
    let path = &plan.paths[waiter];
    let enters_at = (time..path.len()).find(|&later| path[later] != path[time])?;
    let next_cell = path[enters_at];
    for moment in time..enters_at.min(time + FORESIGHT) {
        for other in 0..plan.agents.len() {
            if plan.cell_at(other, moment) == next_cell {
                return Some(other);
            }
        }
    }
    None
}
