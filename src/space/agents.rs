//! Many agents in one maze: where each of them starts, and where it has to get to.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cell, End, Grid, Order, Rules};
use crate::base::error::{Error, Result};
use crate::base::random::Seed;
use crate::base::text::counted;

/// The most agents in one scene or plan.
pub const MAX_AGENTS: usize = 10_000;

/// The task of one of many agents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Agent {
    /// Where it stands at time 0.
    pub start: Cell,
    /// Where it has to get to, and then stays.
    pub goal: Cell,
}

/// An agent as a scene asks for it, before there is a maze.
#[derive(Clone, Copy, Debug)]
pub struct AgentEnds {
    pub start: End,
    pub goal: End,
}

impl From<Agent> for AgentEnds {
    fn from(agent: Agent) -> Self {
        Self { start: End::Cell(agent.start), goal: End::Cell(agent.goal) }
    }
}

/// The agents that a scene asks for.
#[derive(Clone, Debug)]
pub enum Agents {
    /// This many agents, with starts and goals that the seed picks.
    Random(usize),
    Listed(Vec<AgentEnds>),
}

impl Agents {
    /// The agents on `grid`. No two have the same start, or the same goal.
    pub fn place_on(&self, grid: &Grid, rules: &Rules, seed: Seed) -> Result<Vec<Agent>> {
        let listed = match self {
            Self::Random(count) => return random_agents(*count, grid, rules, seed),
            Self::Listed(listed) => listed,
        };
        let mut starts = TakenCells::new("start");
        let mut goals = TakenCells::new("goal");
        let mut agents = Vec::new();
        for (number, ends) in listed.iter().enumerate() {
            let start = starts.take(ends.start, number, grid)?;
            let goal = goals.take(ends.goal, number, grid)?;
            agents.push(Agent { start, goal });
        }
        Ok(agents)
    }
}

/// The starts, or the goals, that agents have so far.
struct TakenCells {
    /// Either "start" or "goal".
    role: &'static str,
    agent_on: FxHashMap<Cell, usize>,
}

impl TakenCells {
    fn new(role: &'static str) -> Self {
        Self { role, agent_on: FxHashMap::default() }
    }

    /// Gives the cell of `end` to `agent`. Fails if the cell is a wall, or is taken already.
    fn take(&mut self, end: End, agent: usize, grid: &Grid) -> Result<Cell> {
        let role = self.role;
        let locate = |error: Error| error.about(format!("agents.{agent}.{role}"));
        let Some(cell) = end.fixed_cell(grid) else {
            let error = Error::input(format!("an agent's {role} must be a fixed place"));
            return Err(locate(
                error.hint("with a number, as in `agents: 20`, the seed picks all"),
            ));
        };
        grid.check_open(role, cell).map_err(locate)?;
        if let Some(other) = self.agent_on.insert(cell, agent) {
            let place = grid.describe(cell);
            let message = format!("agents {other} and {agent} have the same {role}, {place}");
            return Err(locate(Error::input(message).hint("no two agents can share a cell")));
        }
        Ok(cell)
    }
}

/// Places `count` agents in the largest connected part of `grid`, so that no wall cuts an agent off
/// from its goal. With the same seed, a higher `count` only adds agents to the end of the list.
fn random_agents(count: usize, grid: &Grid, rules: &Rules, seed: Seed) -> Result<Vec<Agent>> {
    // The agents must not depend on the order of neighbours.
    let rules = &Rules { order: Order::default(), ..*rules };
    let mut starts = largest_part(grid, rules);
    if count > starts.len() {
        let message = format!(
            "{} cannot stand on {}",
            counted(count as u64, "agent"),
            counted(starts.len() as u64, "connected cell")
        );
        return Err(Error::input(message)
            .hint("use fewer, or a map in which more cells can all reach each other")
            .about("agents"));
    }
    let mut candidates = starts.clone();
    seed.stream("agents' starts").shuffle(&mut starts);
    seed.stream("agents' goals").shuffle(&mut candidates);
    let goals = pick_goals(count, &candidates, grid, rules);
    // There are just `count` goals, so only the first `count` starts are used.
    let pairs = starts.into_iter().zip(goals);
    Ok(pairs.map(|(start, goal)| Agent { start, goal }).collect())
}

/// Picks as goals the first `count` of the `candidates` that other agents can walk round. An agent
/// stays on its goal, so a goal in a corridor would close the corridor for good. Such a cell is
/// taken only as a last resort.
fn pick_goals(count: usize, candidates: &[Cell], grid: &Grid, rules: &Rules) -> Vec<Cell> {
    let mut is_goal = vec![false; grid.lattice().cell_count()];
    let mut goals = Vec::new();
    let mut in_the_way = Vec::new();
    for &cell in candidates {
        if goals.len() == count {
            break;
        }
        if has_way_round(cell, &is_goal, grid, rules) {
            is_goal[cell.index()] = true;
            goals.push(cell);
        } else {
            in_the_way.push(cell);
        }
    }
    goals.extend(in_the_way.into_iter().take(count - goals.len()));
    goals
}

/// Whether the neighbours of `cell` are joined by a short way that avoids `cell` and all goals.
fn has_way_round(cell: Cell, is_goal: &[bool], grid: &Grid, rules: &Rules) -> bool {
    /// The search for such a way stops once it has seen this many cells.
    const MOST_SEEN: usize = 100;
    let free_neighbours = |from: Cell| {
        let neighbours = grid.moves(from, rules).map(|step| step.to);
        neighbours.filter(|&next| next != cell && !is_goal[next.index()])
    };
    let mut unreached: FxHashSet<Cell> = free_neighbours(cell).collect();
    // The search sets out from one neighbour, and has to reach all the others.
    let mut queue: VecDeque<Cell> = free_neighbours(cell).take(1).collect();
    let mut seen: FxHashSet<Cell> = queue.iter().copied().collect();
    while let Some(reached) = queue.pop_front() {
        unreached.remove(&reached);
        if unreached.is_empty() || seen.len() > MOST_SEEN {
            break;
        }
        for next in free_neighbours(reached) {
            let is_new = seen.insert(next);
            if is_new {
                queue.push_back(next);
            }
        }
    }
    unreached.is_empty()
}

/// The cells of the largest part of `grid` in which each cell can reach every other, in reading
/// order.
///
/// Where edges lead one way, this is Kosaraju's algorithm: each part is gathered against the
/// direction of the edges, beginning with the cell that a depth-first search leaves last.
fn largest_part(grid: &Grid, rules: &Rules) -> Vec<Cell> {
    let is_directed = grid.graph().is_some_and(|graph| graph.is_directed());
    let mut first_cells: Vec<Cell> = grid.open_cells().collect();
    if is_directed {
        first_cells = in_order_of_leaving(grid, rules);
        first_cells.reverse();
    }
    let mut is_in_a_part = vec![false; grid.lattice().cell_count()];
    let mut largest = Vec::new();
    for first in first_cells {
        // If `first` belongs to an earlier part, the new part stays empty.
        let mut part = Vec::new();
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            if !is_in_a_part[cell.index()] {
                is_in_a_part[cell.index()] = true;
                part.push(cell);
                waiting.extend(grid.moves_into(cell, rules).map(|step| step.to));
            }
        }
        if part.len() > largest.len() {
            largest = part;
        }
    }
    largest.sort_unstable();
    largest
}

/// All open cells, in the order in which a depth-first search is finished with them.
fn in_order_of_leaving(grid: &Grid, rules: &Rules) -> Vec<Cell> {
    enum Task {
        Enter(Cell),
        Leave(Cell),
    }
    let mut is_entered = vec![false; grid.lattice().cell_count()];
    let mut left = Vec::new();
    let mut stack: Vec<Task> = grid.open_cells().map(Task::Enter).collect();
    while let Some(task) = stack.pop() {
        match task {
            Task::Enter(cell) if is_entered[cell.index()] => {}
            Task::Enter(cell) => {
                is_entered[cell.index()] = true;
                stack.push(Task::Leave(cell));
                stack.extend(grid.moves(cell, rules).map(|step| Task::Enter(step.to)));
            }
            Task::Leave(cell) => left.push(cell),
        }
    }
    left
}
