//! A plan for many agents: where each one is at each time, and where two get in each other's way.
//!
//! In a time step, every agent moves to a neighbour or waits. An agent may enter a cell that
//! another is leaving. Once an agent reaches the end of its path, it stays there for ever.

use crate::base::error::{Error, Result};
use crate::base::names::named;
use crate::base::text::{counted, grouped};
use crate::space::{Agent, Cell, Direction, Grid};

/// The most time steps that a plan may take.
pub const MAX_TIME_STEPS: usize = 100_000;
/// The limit on the number of agents multiplied by the number of time steps.
const MAX_POSITIONS: usize = 20_000_000;
/// Each conflict is listed in a result, so a plan may have only this many.
const MAX_CONFLICTS: usize = 1_000_000;

named! {
    /// The ways in which agents can get in each other's way.
    pub enum ConflictKind("kind of conflict") {
        /// They are on the same cell at the same time.
        Vertex = "vertex",
        /// They trade places, and so pass through each other.
        Swap = "swap",
    }
}

/// Agents that get in each other's way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// What they do.
    pub kind: ConflictKind,
    /// When they share the cell, or have just traded places.
    pub time: usize,
    /// Their numbers, the lowest first. There are at least two.
    pub agents: Vec<usize>,
    /// For a vertex conflict, the cell that they share. For a swap, the cell that the first agent
    /// leaves and the cell that it enters.
    pub cells: Vec<Cell>,
}

/// The paths of many agents, which are numbered from 0.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The start and the goal of each agent.
    pub agents: Vec<Agent>,
    /// For each agent, its cell at each time from 0 until it last comes to rest. No path is
    /// empty, but there are no paths at all if a planner found no plan.
    pub paths: Vec<Vec<Cell>>,
    /// All conflicts, the earliest first.
    pub conflicts: Vec<Conflict>,
    /// The agent for which a planner found no path, if that is why there is no plan.
    pub stuck: Option<usize>,
    /// For each agent, the way that it faces at each time. There are no lists at all if the
    /// plan does not say.
    pub(crate) facings: Vec<Vec<Direction>>,
}

impl Plan {
    /// The plan with these `paths`, none of which is empty. Fails if it is past a limit.
    pub(crate) fn new(
        agents: Vec<Agent>,
        mut paths: Vec<Vec<Cell>>,
        facings: Vec<Vec<Direction>>,
    ) -> Result<Self> {
        for (agent, path) in paths.iter_mut().enumerate() {
            let facing = facings.get(agent).map_or(&[][..], Vec::as_slice);
            // Any waiting at the end of a path is cut off. An agent that still turns on the spot
            // is not waiting.
            let time_of_rest = last_change(path).max(last_change(facing));
            path.truncate(time_of_rest + 1);
        }
        let mut plan = Self { agents, paths, conflicts: Vec::new(), stuck: None, facings };
        check_plan_size(plan.agents.len(), plan.makespan())?;
        for time in 0..=plan.makespan() {
            plan.conflicts.extend(conflicts_at(&plan.paths, time));
            if plan.conflicts.len() > MAX_CONFLICTS {
                return Err(Error::input("this plan is past the limit of a million conflicts")
                    .hint("show fewer of its agents"));
            }
        }
        Ok(plan)
    }

    /// What is left when a planner finds no plan: `agents` that never leave their starts.
    pub(crate) fn without_paths(agents: Vec<Agent>, stuck: Option<usize>) -> Self {
        Self { agents, paths: Vec::new(), conflicts: Vec::new(), stuck, facings: Vec::new() }
    }

    /// Whether there is a path for every agent, and it ends on that agent's goal. Such a plan
    /// may still have conflicts.
    pub fn is_complete(&self) -> bool {
        !self.paths.is_empty() && self.arrived_by(self.makespan()) == self.agents.len()
    }

    /// The sum of the times at which the agents last come to rest.
    pub fn cost(&self) -> usize {
        self.paths.iter().map(|path| path.len() - 1).sum()
    }

    /// The time at which the last agent comes to rest.
    pub fn makespan(&self) -> usize {
        makespan(&self.paths)
    }

    /// Where `agent` is at `time`. In a plan without paths, it stays on its start.
    pub fn cell_at(&self, agent: usize, time: usize) -> Cell {
        match self.paths.get(agent) {
            Some(path) => cell_at(path, time),
            None => self.agents[agent].start,
        }
    }

    /// The time from which `agent` stays on its goal; `None` if it never does.
    pub fn arrival(&self, agent: usize) -> Option<usize> {
        let path = self.paths.get(agent)?;
        if path.last() == Some(&self.agents[agent].goal) { Some(path.len() - 1) } else { None }
    }

    /// Whether `agent` is on its goal at `time`, and stays there.
    pub(crate) fn has_arrived(&self, agent: usize, time: usize) -> bool {
        self.arrival(agent).is_some_and(|arrival| arrival <= time)
    }

    /// How many agents have arrived by `time`.
    pub(crate) fn arrived_by(&self, time: usize) -> usize {
        (0..self.agents.len()).filter(|&agent| self.has_arrived(agent, time)).count()
    }

    /// The way that `agent` faces at `time`, if the plan says.
    pub(crate) fn facing_at(&self, agent: usize, time: usize) -> Option<Direction> {
        let facing = self.facings.get(agent)?;
        facing.get(time).or(facing.last()).copied()
    }

    /// The conflicts that happen at `time`.
    pub(crate) fn conflicts_at(&self, time: usize) -> &[Conflict] {
        let first = self.conflicts.partition_point(|conflict| conflict.time < time);
        let end = self.conflicts.partition_point(|conflict| conflict.time <= time);
        &self.conflicts[first..end]
    }

    /// The agents on `cell` at `time`, if there are several.
    pub(crate) fn agents_sharing(&self, cell: Cell, time: usize) -> Option<&[usize]> {
        // A binary search will do, since the conflicts of one time are in order: first the swaps,
        // and then the vertex conflicts, sorted by their cell.
        let conflicts = self.conflicts_at(time);
        let is_before =
            |conflict: &Conflict| conflict.kind == ConflictKind::Swap || conflict.cells[0] < cell;
        let conflict = conflicts.get(conflicts.partition_point(is_before))?;
        if conflict.cells[0] == cell { Some(&conflict.agents) } else { None }
    }
}

impl Conflict {
    /// A message such as "at time 3, agents 0 and 2 are both on [4, 1]".
    pub fn describe(&self, grid: &Grid) -> String {
        let Self { time, agents, cells, .. } = self;
        let pair = format!("agents {} and {}", agents[0], agents[1]);
        let place = grid.describe(cells[0]);
        match self.kind {
            ConflictKind::Vertex => format!("at time {time}, {pair} are both on {place}"),
            ConflictKind::Swap => {
                format!("at time {time}, {pair} swap {place} and {}", grid.describe(cells[1]))
            }
        }
    }
}

/// Fails if a plan of this many `agents` and `time_steps` is past a limit.
pub fn check_plan_size(agents: usize, time_steps: usize) -> Result<()> {
    let refuse = |limit: String| {
        Err(Error::input(format!("this plan is past the limit of {limit}"))
            .hint("show a part of it"))
    };
    if time_steps > MAX_TIME_STEPS {
        return refuse(format!("{} time steps", grouped(MAX_TIME_STEPS as u64)));
    }
    if agents * time_steps > MAX_POSITIONS {
        let most_steps = grouped((MAX_POSITIONS / agents) as u64);
        return refuse(format!("{most_steps} time steps for {}", counted(agents as u64, "agent")));
    }
    Ok(())
}

/// The last index at which `values` differs from the value before, or 0 if all are the same.
fn last_change<T: PartialEq>(values: &[T]) -> usize {
    (1..values.len()).rfind(|&index| values[index] != values[index - 1]).unwrap_or(0)
}

/// Where the agent that follows `path` is at `time`.
fn cell_at(path: &[Cell], time: usize) -> Cell {
    path[time.min(path.len() - 1)]
}

/// The time at which the longest of `paths` ends.
pub fn makespan(paths: &[impl AsRef<[Cell]>]) -> usize {
    paths.iter().map(|path| path.as_ref().len() - 1).max().unwrap_or(0)
}

/// The conflicts among `paths` at `time`. Swaps come first, as they happen just before `time`.
pub fn conflicts_at(paths: &[impl AsRef<[Cell]>], time: usize) -> Vec<Conflict> {
    let now = |agent: usize| cell_at(paths[agent].as_ref(), time);
    let before = |agent: usize| cell_at(paths[agent].as_ref(), time.saturating_sub(1));
    // Sorting brings together the agents that are on one cell, or that cross the same edge.
    let mut on_cells = Vec::with_capacity(paths.len());
    let mut between_cells = Vec::with_capacity(paths.len());
    for agent in 0..paths.len() {
        let from = before(agent);
        let to = now(agent);
        on_cells.push((to, agent));
        if from != to {
            between_cells.push(([from.min(to), from.max(to)], agent));
        }
    }
    on_cells.sort_unstable();
    between_cells.sort_unstable();

    let mut conflicts = Vec::new();
    for group in between_cells.chunk_by(|(ends, _), (other_ends, _)| ends == other_ends) {
        let (_, first_agent) = group[0];
        let some_go_the_other_way = group.iter().any(|&(_, agent)| now(agent) != now(first_agent));
        if some_go_the_other_way {
            let agents = group.iter().map(|&(_, agent)| agent).collect();
            let cells = vec![before(first_agent), now(first_agent)];
            conflicts.push(Conflict { kind: ConflictKind::Swap, time, agents, cells });
        }
    }
    for group in on_cells.chunk_by(|(cell, _), (other_cell, _)| cell == other_cell) {
        let is_shared = group.len() > 1;
        if is_shared {
            let (cell, _) = group[0];
            let agents = group.iter().map(|&(_, agent)| agent).collect();
            conflicts.push(Conflict {
                kind: ConflictKind::Vertex,
                time,
                agents,
                cells: vec![cell],
            });
        }
    }
    conflicts
}
