//! The `agents` key, and the keys that make no sense beside it.

use super::ends::{self, KnownCells};
use super::files::Files;
use crate::base::error::Result;
use crate::maps::Scenario;
use crate::scene::yaml::syntax::Syntax::{Either, Integer, List, Map, Text};
use crate::scene::yaml::syntax::{Key, Syntax, key};
use crate::scene::yaml::{Fields, Node};
use crate::space::{Agent, AgentEnds, Agents, Lattice, MAX_AGENTS, Rules};

pub const AGENTS: Syntax =
    Either(&[Integer, Map("agent-scenarios", FROM_SCENARIOS), List(&Map("agent", AGENT))]);

const FROM_SCENARIOS: &[Key] = &[
    key("scenarios", Text, "A Moving AI .scen file. Each of its rows is an agent."),
    key("count", Integer, "How many of its first rows to take; all if it is left out."),
];

const AGENT: &[Key] = &[
    key("start", ends::PLACE, "Where the agent stands at time 0."),
    key("goal", ends::PLACE, "Where it has to get to."),
];

/// The keys of a scene that are about the search of a single agent.
const KEYS_FOR_ONE: [&str; 4] = ["start", "goal", "changes", "sight"];
/// What messages call a scene that has agents.
pub const MANY_AGENTS: &str = "many agents";

/// Whether `scene` has the key `agents`, or a solver that is a plan. A plan has a path for each
/// agent, so a plan alone is enough to give the agents.
pub fn are_given(scene: &Fields<'_>) -> bool {
    let is_plan = |solver: &Node| solver.child("plan").is_some();
    scene.get("agents").is_some()
        || scene.get("solvers").is_some_and(|solvers| solvers.items().iter().any(is_plan))
}

/// Fails on a key of `scene` that has no meaning in a scene with many agents.
pub fn refuse_keys_for_one(scene: &Fields<'_>) -> Result<()> {
    if let Some(node) = scene.get("map").and_then(|map| map.child("scenarios")) {
        let message = "a map's `scenarios` give the ends of one search";
        return Err(node.error(message, "for many, write `agents: {scenarios: FILE, count: 20}`"));
    }
    scene.allow_only(|key| !KEYS_FOR_ONE.contains(&key), MANY_AGENTS)
}

/// Fails on any of the `rules` that has no meaning in a scene with many agents, or that does not
/// suit `lattice`. Errors point at `node`.
pub fn check_rules(node: &Node, rules: &Rules, lattice: &Lattice) -> Result<()> {
    // These three rules may be anything. Every other rule must have its default.
    let Rules { moves, corners, order, .. } = *rules;
    let allowed = Rules { moves, corners, order, ..Rules::default() };
    if *rules != allowed {
        let message = "many agents keep only to the rules `moves`, `corners` and `order`";
        return Err(node.error(message, "remove the others"));
    }
    node.check(rules.check(lattice))
}

/// Reads the value of `agents`: `{scenarios: FILE}`, a number of random agents, or a list.
pub fn read(node: &Node, known: KnownCells<'_>, files: &mut Files) -> Result<Agents> {
    let is_map = node.entries().is_some();
    if is_map {
        return from_scenarios(node, known, files);
    }
    let is_list = node.list().is_some();
    if !is_list {
        return Ok(Agents::Random(node.integer(1, MAX_AGENTS as i64)? as usize));
    }
    let hint = "write each as {start: [x, y], goal: [x, y]}";
    let mut listed = Vec::new();
    for item in node.items_up_to(MAX_AGENTS, "agents", "give fewer")? {
        let fields = item.fields(AGENT)?;
        let (Some(start), Some(goal)) = (fields.get("start"), fields.get("goal")) else {
            return Err(item.error("an agent needs a `start` and a `goal`", hint));
        };
        listed.push(AgentEnds { start: ends::end(start, known)?, goal: ends::end(goal, known)? });
    }
    if listed.is_empty() {
        return Err(node.error("the list of agents is empty", hint));
    }
    Ok(Agents::Listed(listed))
}

/// Reads `{scenarios: FILE, count: 20}`. Each row of that Moving AI file has a start and a goal.
fn from_scenarios(node: &Node, known: KnownCells<'_>, files: &mut Files) -> Result<Agents> {
    // A single agent that is written without brackets also has keys, and so ends up here.
    if node.child("start").is_some() {
        return Err(node.error("a list needs brackets", "write [{start: [x, y], goal: [x, y]}]"));
    }
    let fields = node.fields(FROM_SCENARIOS)?;
    let Some(file) = fields.get("scenarios") else {
        let hint = "for agents that the seed places, write a number, as in `agents: 20`";
        return Err(node.error("this needs `scenarios`", hint));
    };
    let Some(map) = known.map else {
        return Err(file.error("scenarios are for a `map`", "name the map that they came with"));
    };
    let rows = file.check(Scenario::read_all(&files.path(file)?, &map.grid))?;
    let count = match fields.get("count") {
        Some(count) => count.integer(1, rows.len().min(MAX_AGENTS) as i64)? as usize,
        None if rows.len() > MAX_AGENTS => {
            return Err(file.error("these are past the limit of 10,000 agents", "give a `count`"));
        }
        None => rows.len(),
    };
    let ends_of = |row: &Scenario| AgentEnds::from(Agent { start: row.start, goal: row.goal });
    Ok(Agents::Listed(rows[..count].iter().map(ends_of).collect()))
}
