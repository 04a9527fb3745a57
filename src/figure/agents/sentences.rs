//! What a figure says about a plan for many agents: its status, and its narration.
//!
//! A string such as `"agents-time"` names an entry of the catalogue, which has the words in each
//! language. A plan's makespan is the time at which its last agent comes to rest.

use crate::analysis::{self, TimeStep};
use crate::space::Grid;
use crate::timeline::Phase;
use crate::trace::{Conflict, ConflictKind, Ending, Plan};
use crate::words::{Words, say};

/// If more agents than this do the same thing, they are counted and not named.
const MOST_NAMED: usize = 3;

/// The parts of the status while `plan` plays.
pub fn status_at(plan: &Plan, time: usize, words: &Words) -> Vec<String> {
    vec![say!(words, "agents-time", time = time), arrivals(plan.arrived_by(time), plan, words)]
}

/// A status that is as wide as any that `plan` has while it plays.
pub fn widest_status(plan: &Plan, words: &Words) -> Vec<String> {
    let time = say!(words, "agents-time", time = plan.makespan());
    vec![time, arrivals(plan.agents.len(), plan, words)]
}

fn arrivals(arrived: usize, plan: &Plan, words: &Words) -> String {
    say!(words, "agents-arrived", arrived = arrived, agents = plan.agents.len())
}

/// The parts of the status in the finished picture of `plan`, whose run had this `ending`.
pub fn final_status(plan: &Plan, ending: Ending, words: &Words) -> Vec<String> {
    let found_no_plan = plan.paths.is_empty();
    if found_no_plan {
        let entry = if ending == Ending::NoPath { "agents-no-plan" } else { "status-gave-up" };
        return vec![words.get(entry)];
    }
    let mut parts = Vec::new();
    if !plan.is_complete() {
        parts.push(arrivals(plan.arrived_by(plan.makespan()), plan, words));
    }
    parts.push(say!(words, "status-cost", cost = plan.cost()));
    parts.push(say!(words, "agents-makespan", time = plan.makespan()));
    if !plan.conflicts.is_empty() {
        parts.push(say!(words, "agents-conflicts", count = plan.conflicts.len()));
    }
    parts
}

/// What to say of `plan` at `phase`.
pub fn narrate(plan: &Plan, ending: Ending, phase: Phase, grid: &Grid, words: &Words) -> String {
    let sentences = match phase {
        Phase::Search(time) if time > 0 => of_time_step(plan, time, grid, words),
        Phase::Path(_) | Phase::Done => of_ending(plan, ending, words),
        // No agent has moved yet, but two that start on one cell are already in conflict.
        _ => {
            let mut sentences = vec![say!(words, "agents-begin", agents = plan.agents.len())];
            sentences.extend(of_conflicts(plan.conflicts_at(0), grid, words));
            sentences
        }
    };
    words.paragraph(&sentences)
}

/// The sentences about the time step that ends at `time`.
fn of_time_step(plan: &Plan, time: usize, grid: &Grid, words: &Words) -> Vec<String> {
    let step = TimeStep::of(plan, time);
    let mut sentences = of_conflicts(plan.conflicts_at(time), grid, words);
    if step.waiting.len() > MOST_NAMED {
        sentences.push(say!(words, "agents-many-wait", agents = step.waiting.len()));
    } else {
        for &agent in &step.waiting {
            let name = agent.to_string();
            sentences.push(match analysis::awaited_agent(plan, agent, time) {
                Some(other) => {
                    say!(words, "agents-waits-for", name = name, other = other.to_string())
                }
                None => say!(words, "agents-waits", name = name),
            });
        }
    }
    sentences.extend(of_group(&step.arriving, "agents-named-arrive", "agents-many-arrive", words));
    // Turning and moving are the usual things, and are mentioned only when nothing else happens.
    if sentences.is_empty() {
        sentences.extend(of_group(&step.turning, "agents-named-turn", "agents-many-turn", words));
        sentences.extend(of_group(&step.moving, "agents-named-move", "agents-many-move", words));
    }
    sentences
}

/// The sentence about some `agents` that do the same thing, if there are any. It is the entry
/// `named_id` if they are few, and otherwise the entry `counted_id`.
fn of_group(
    agents: &[usize],
    named_id: &'static str,
    counted_id: &'static str,
    words: &Words,
) -> Option<String> {
    if agents.is_empty() {
        None
    } else if agents.len() > MOST_NAMED {
        Some(say!(words, counted_id, agents = agents.len()))
    } else {
        Some(say!(words, named_id, agents = agents.len(), names = names(agents, words)))
    }
}

/// Lists `agents`, as in "0, 2 and 5". An agent's number is its name, and so has no thousands
/// separator.
fn names(agents: &[usize], words: &Words) -> String {
    let names: Vec<String> = agents.iter().map(usize::to_string).collect();
    words.list(&names, "list-and")
}

/// A sentence about each of `conflicts`. If there are too many conflicts, or too many agents in one
/// conflict, a single sentence counts the conflicts instead.
fn of_conflicts(conflicts: &[Conflict], grid: &Grid, words: &Words) -> Vec<String> {
    let is_crowded = |conflict: &Conflict| conflict.agents.len() > MOST_NAMED;
    if conflicts.len() > MOST_NAMED || conflicts.iter().any(is_crowded) {
        return vec![say!(words, "agents-conflicts-now", count = conflicts.len())];
    }
    let mut sentences = Vec::new();
    for Conflict { kind, agents, cells, .. } in conflicts {
        let names = names(agents, words);
        let place = grid.caption(cells[0]);
        sentences.push(match kind {
            ConflictKind::Vertex => say!(words, "agents-collide", names = names, place = place),
            ConflictKind::Swap => {
                let other = grid.caption(cells[1]);
                say!(words, "agents-swap", names = names, place = place, other = other)
            }
        });
    }
    sentences
}

/// What the picture's description says of `plan`, whose panel has this `name`.
pub fn outcome(plan: &Plan, ending: Ending, name: &str, words: &Words) -> String {
    let ending = words.paragraph(&of_ending(plan, ending, words));
    say!(words, "agents-outcome", name = name, ending = ending)
}

/// The sentences about how `plan` has ended.
fn of_ending(plan: &Plan, ending: Ending, words: &Words) -> Vec<String> {
    let found_no_plan = plan.paths.is_empty();
    if found_no_plan {
        // With `NoPath`, there is no plan to find. With any other ending, the planner gave up.
        return vec![match (ending, plan.stuck) {
            (Ending::NoPath, Some(agent)) => {
                say!(words, "agents-cut-off", name = agent.to_string())
            }
            (Ending::NoPath, None) => words.get("agents-impossible"),
            (_, Some(agent)) => say!(words, "agents-blocked", name = agent.to_string()),
            (_, None) => words.get("agents-out-of-steps"),
        }];
    }
    let agents = plan.agents.len();
    let time = plan.makespan();
    let mut sentences = vec![if plan.is_complete() {
        say!(words, "agents-all-arrived", agents = agents, time = time, cost = plan.cost())
    } else {
        let arrived = plan.arrived_by(time);
        say!(words, "agents-some-arrived", arrived = arrived, agents = agents, time = time)
    }];
    if !plan.conflicts.is_empty() {
        sentences.push(say!(words, "agents-conflicts-in-all", count = plan.conflicts.len()));
    }
    sentences
}
