//! Finds the quickest path of one agent among the others. This is A* over *states*, each of
//! which is a cell at a time. From a state the agent may move to a neighbour or wait.
//!
//! A *ban* forbids the agent a cell or a move at some time. A *wish* is a ban that may be broken.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashSet;

use super::bans::Bans;
use crate::base::cancel::Cancel;
use crate::space::{Agent, Cell, Grid, Rules};

/// One search may keep this many states, which bounds its memory.
const MAX_STATES: usize = 10_000_000;
/// The distance to a goal from a cell that has no way there.
const NO_WAY: u32 = u32::MAX;

/// Why a planner has no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// This agent could not reach its goal even if it were alone.
    CutOff(usize),
    /// This agent has no way past the agents that were planned before it.
    Blocked(usize),
    /// Every choice has been tried, so no plan exists.
    Impossible,
    /// The planner has taken all the steps that it may.
    OutOfSteps,
}

/// A cell at a time, and how the search got there.
#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    time: u32,
    /// The index of the state before it. The first state is its own parent.
    parent: u32,
}

/// A state on the frontier. The least entry is taken first, and entries are compared field by
/// field, in the order below.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FrontierEntry {
    /// The earliest time at which a path through this state could end.
    f: u32,
    /// How many wishes the way here has broken.
    broken_wishes: u32,
    /// The moves that are left from here to the goal.
    distance: u32,
    /// The position of the state in the search's list of states.
    index: u32,
}

/// Finds paths for the agents of one task, and counts the steps that this takes. These are steps
/// of work, not time steps of an agent: see [`spend`](Self::spend).
pub struct PathFinder<'a> {
    grid: &'a Grid,
    rules: &'a Rules,
    agents: &'a [Agent],
    cancel: &'a Cancel,
    /// For each agent, the fewest moves from each cell to its goal. This is the estimate of A*.
    distances: Vec<Vec<u32>>,
    steps_left: usize,
    /// How many states all searches so far have taken off their frontiers.
    pub expanded: usize,
    /// How many states they have put on their frontiers.
    pub generated: usize,
}

impl<'a> PathFinder<'a> {
    pub fn new(
        grid: &'a Grid,
        rules: &'a Rules,
        agents: &'a [Agent],
        max_steps: usize,
        cancel: &'a Cancel,
    ) -> Self {
        let distances = agents.iter().map(|agent| distances_to(agent.goal, grid, rules)).collect();
        let steps_left = max_steps;
        Self { grid, rules, agents, cancel, distances, steps_left, expanded: 0, generated: 0 }
    }

    pub fn agent_count(&self) -> usize {
        self.agents.len()
    }

    /// Fails if walls alone keep some agent from its goal.
    pub fn check_goals_can_be_reached(&self) -> Result<(), Failure> {
        for (number, agent) in self.agents.iter().enumerate() {
            if self.distances[number][agent.start.index()] == NO_WAY {
                return Err(Failure::CutOff(number));
            }
        }
        Ok(())
    }

    /// Uses up this many `steps`. A step is one look at one cell at one time. It fails with
    /// `OutOfSteps` if too few are left, and also if the run has been cancelled.
    pub fn spend(&mut self, steps: usize) -> Result<(), Failure> {
        if steps > self.steps_left || self.cancel.is_cancelled() {
            return Err(Failure::OutOfSteps);
        }
        self.steps_left -= steps;
        Ok(())
    }

    /// The quickest path of `agent` that breaks none of `bans`, if there is one. Among equally
    /// quick paths it is one that breaks few of the `wishes`.
    pub fn quickest(
        &mut self,
        agent: usize,
        bans: &Bans,
        wishes: &Bans,
    ) -> Result<Option<Vec<Cell>>, Failure> {
        let Agent { start, goal } = self.agents[agent];
        // The agent stays on its goal for good, so its path cannot end while the goal is still
        // banned.
        let earliest_rest = bans.earliest_rest(goal);
        // After the last ban, nothing is gained by coming to a cell later. All such times count
        // as one, and so the search comes to an end even if there is no path. The horizon is the
        // time of the last ban.
        let key_of = |cell: Cell, time: u32| (cell, time.min(bans.horizon() + 1));
        let mut expanded_keys = FxHashSet::default();
        let mut states = vec![State { cell: start, time: 0, parent: 0 }];
        let mut frontier = BinaryHeap::new();
        // The first entry is compared with no other, so its f and its distance do not matter.
        frontier.push(Reverse(FrontierEntry { f: 0, broken_wishes: 0, distance: 0, index: 0 }));
        self.generated += 1;

        while let Some(Reverse(FrontierEntry { broken_wishes, index, .. })) = frontier.pop() {
            let State { cell, time, .. } = states[index as usize];
            if !expanded_keys.insert(key_of(cell, time)) {
                continue;
            }
            self.expanded += 1;
            if cell == goal && time >= earliest_rest {
                return Ok(Some(path_to(index, &states)));
            }
            if states.len() > MAX_STATES {
                return Err(Failure::OutOfSteps);
            }
            let neighbours = self.grid.moves(cell, self.rules).map(|step| step.to);
            // To go to the same cell is to wait.
            for next in neighbours.chain([cell]) {
                self.spend(1)?;
                let next_time = time + 1;
                let distance = self.distances[agent][next.index()];
                if distance == NO_WAY
                    || expanded_keys.contains(&key_of(next, next_time))
                    || bans.forbids(cell, next, next_time)
                {
                    continue;
                }
                frontier.push(Reverse(FrontierEntry {
                    f: (next_time + distance).max(earliest_rest),
                    broken_wishes: broken_wishes + u32::from(wishes.forbids(cell, next, next_time)),
                    distance,
                    index: states.len() as u32,
                }));
                states.push(State { cell: next, time: next_time, parent: index });
                self.generated += 1;
            }
        }
        Ok(None)
    }
}

/// The cell at each time, on the way to the state at `index`.
fn path_to(index: u32, states: &[State]) -> Vec<Cell> {
    let mut state = states[index as usize];
    let mut path = vec![state.cell];
    while state.time > 0 {
        state = states[state.parent as usize];
        path.push(state.cell);
    }
    path.reverse();
    path
}

/// For each cell, the fewest moves from it to `goal`, by a breadth-first search from the goal.
fn distances_to(goal: Cell, grid: &Grid, rules: &Rules) -> Vec<u32> {
    let mut distances = vec![NO_WAY; grid.lattice().cell_count()];
    distances[goal.index()] = 0;
    let mut queue = VecDeque::from([goal]);
    while let Some(cell) = queue.pop_front() {
        // These moves are reversed: `step.to` is the neighbour from which one can move into `cell`.
        for step in grid.moves_into(cell, rules) {
            if distances[step.to.index()] == NO_WAY {
                distances[step.to.index()] = distances[cell.index()] + 1;
                queue.push_back(step.to);
            }
        }
    }
    distances
}
