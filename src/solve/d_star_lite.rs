//! D* Lite, after Koenig and Likhachev (AAAI 2002). It searches from the goals towards the
//! walker, so its costs stay true as the walker moves. When the map changes, it corrects only
//! the costs that are now wrong and that matter.
//!
//! `g` is a cell's cost to a goal, as it was last worked out. `rhs` is what that cost should be,
//! going by the `g` of the cell's neighbours. A cell is *consistent* if the two agree, and every
//! inconsistent cell waits in the queue.
//!
//! The *walker* follows each plan until it sees that the map is not as it thought.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Outcome;
use super::estimates::Estimator;
use super::listing::Variant;
use super::walker::WalkPlanner;
use crate::base::error::Result;
use crate::space::{Cell, Cost, Grid, Journey, Maze, Rules};
use crate::trace::pseudocode::Action::{
    Add, Begin, Goal, MapChange, NoPath, PassOver, Plan, Replan, Walk,
};
use crate::trace::pseudocode::{CodeLine, line};
use crate::trace::{Event, Opening, Trace, Values};

#[rustfmt::skip]
pub fn listing(_: &Variant) -> Vec<CodeLine> {
    vec![
        line("code-repair-begin").ends(&[Begin]),
        line("code-repeat"),
        line("  code-while-cost-wrong"),
        line("    code-take-lowest-key"),
        line("      code-key-is"),
        line("      code-h-is"),
        line("    code-if-rhs-lower"),
        line("    code-else-forget-g"),
        line("    code-update-around").ends(&[Add, PassOver]),
        line("  code-if-walker-has-no-cost").ends(&[NoPath]),
        line("  code-plan-steps").ends(&[Plan]),
        line("  code-walk-until").ends(&[Walk]),
        line("    code-at-goal-stop").ends(&[Goal]),
        line("    code-or-sees-change").ends(&[MapChange]),
        line("  code-raise-km"),
        line("  code-update-at-changes").ends(&[Replan]),
        line("code-new-wall"),
    ]
}

/// A cell's place in the queue. The first field decides, and the second breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// The estimated cost of a walk through the cell.
    through: Cost,
    /// The lower of its `g` and its `rhs`.
    to_goal: Cost,
}

/// A search that lasts for a whole walk. Names follow the paper wherever possible.
pub struct DStarLite {
    rules: Rules,
    g: Vec<Cost>,
    rhs: Vec<Cost>,
    queue: BTreeSet<(Key, Cell)>,
    /// The key with which each cell waits in the queue.
    keys: FxHashMap<Cell, Key>,
    goals: FxHashSet<Cell>,
    /// The map at its cheapest. Estimates are scaled to the cheapest terrain of a map. Making them
    /// all on this one map lets old keys be compared with new keys.
    easiest: Grid,
    /// Estimates the cost to where the walker stood when the latest plan began.
    to_walker: Option<Estimator>,
    /// The estimated distance that the walker has moved, summed over all plans. Keys that were
    /// made before the walker moved may be too high by up to this much. Adding `k_m` to new keys
    /// evens that out, and saves working out the old keys again.
    k_m: Cost,
}

impl DStarLite {
    pub fn new(maze: &Maze, journey: &Journey, rules: Rules) -> Self {
        // With limited sight, or changes that clear cells, a wall of `maze` may be missing from
        // the map that the walker plans on.
        let loses_walls = journey.sight.is_some()
            || journey.changes.iter().any(|change| !change.clear.is_empty());
        let easiest = if loses_walls { maze.grid.without_walls() } else { maze.grid.clone() };
        let all_infinite = vec![Cost::INFINITE; maze.grid.lattice().cell_count()];
        Self {
            rules,
            g: all_infinite.clone(),
            rhs: all_infinite,
            queue: BTreeSet::new(),
            keys: FxHashMap::default(),
            goals: maze.goals.iter().copied().collect(),
            easiest,
            to_walker: None,
            k_m: Cost::ZERO,
        }
    }

    /// Expands cells until the walker's cost is right.
    fn compute_shortest_path(
        &mut self,
        grid: &Grid,
        walker: Cell,
        trace: &mut Trace,
    ) -> Result<()> {
        while let Some(&(key, cell)) = self.queue.first() {
            let is_walker_consistent = self.g[walker.index()] == self.rhs[walker.index()];
            // A cell whose key is no lower than the walker's cannot change the walker's cost.
            if is_walker_consistent && key >= self.key(walker) {
                break;
            }
            if key < self.key(cell) {
                // The key dates from before the walker moved, so the cell queues with a new key.
                self.enqueue(grid, cell, trace);
                continue;
            }
            self.dequeue(cell);
            trace.push(Event::Expand(cell));
            let Values { g, rhs } = self.values(cell);
            if rhs < g {
                // A cheaper way has been found, and the cell takes its cost.
                self.set_values(cell, Values { g: rhs, rhs }, trace);
            } else {
                // The old cost is too low. It is forgotten, and will be worked out again.
                self.set_values(cell, Values { g: Cost::INFINITE, rhs }, trace);
                self.update_vertex(grid, cell, trace);
            }
            // The `rhs` of each cell that has a move to `cell` depends on the new `g`. These moves
            // are given backwards, so `step.to` is the cell that the move comes from.
            for step in grid.moves_into(cell, &self.rules) {
                self.update_vertex(grid, step.to, trace);
            }
            trace.check_room()?;
        }
        Ok(())
    }

    /// Works out `rhs` again, and keeps `cell` in the queue only if `rhs` differs from `g`.
    fn update_vertex(&mut self, grid: &Grid, cell: Cell, trace: &mut Trace) {
        let before = self.values(cell);
        let now = if !grid.is_open(cell) {
            // No move leads to a wall, so no `rhs` depends on the wall's `g`. That `g` can become
            // infinite at once, without a turn in the queue.
            Values { g: Cost::INFINITE, rhs: Cost::INFINITE }
        } else if self.goals.contains(&cell) {
            Values { rhs: Cost::ZERO, ..before }
        } else {
            let rhs = self.best_step(grid, cell).map_or(Cost::INFINITE, |(cost, _)| cost);
            Values { rhs, ..before }
        };
        self.set_values(cell, now, trace);
        let has_new_key = now.g.min(now.rhs) != before.g.min(before.rhs);
        if now.g == now.rhs {
            let was_waiting = self.dequeue(cell);
            if was_waiting {
                trace.push(Event::Drop(cell));
            }
        } else if has_new_key || !self.keys.contains_key(&cell) {
            self.enqueue(grid, cell, trace);
        }
    }

    fn values(&self, cell: Cell) -> Values {
        Values { g: self.g[cell.index()], rhs: self.rhs[cell.index()] }
    }

    /// Gives `cell` these `values`, and records them if they are new.
    fn set_values(&mut self, cell: Cell, values: Values, trace: &mut Trace) {
        if values != self.values(cell) {
            self.g[cell.index()] = values.g;
            self.rhs[cell.index()] = values.rhs;
            trace.push(Event::Values(cell, values));
        }
    }

    /// The lowest cost from `cell` to a goal by way of a neighbour's `g`, and that neighbour.
    fn best_step(&self, grid: &Grid, cell: Cell) -> Option<(Cost, Cell)> {
        let mut best = None;
        let mut lowest = Cost::INFINITE;
        for step in grid.moves(cell, &self.rules) {
            let cost = step.cost + self.g[step.to.index()];
            if cost < lowest {
                lowest = cost;
                best = Some((cost, step.to));
            }
        }
        best
    }

    /// The estimated cost between `cell` and the walker, with `k_m` added.
    fn estimate(&self, cell: Cell) -> Cost {
        self.k_m + self.to_walker.as_ref().map_or(Cost::ZERO, |estimator| estimator.estimate(cell))
    }

    fn key(&self, cell: Cell) -> Key {
        let to_goal = self.g[cell.index()].min(self.rhs[cell.index()]);
        Key { through: to_goal + self.estimate(cell), to_goal }
    }

    /// Puts `cell` in the queue with its present key, in place of any older entry.
    fn enqueue(&mut self, grid: &Grid, cell: Cell, trace: &mut Trace) {
        let was_waiting = self.dequeue(cell);
        let key = self.key(cell);
        self.queue.insert((key, cell));
        self.keys.insert(cell, key);
        // The parent, which only the recording needs, is the neighbour that gives the cell its
        // cost. There is no such neighbour if that cost is an old `g` which is now too low.
        let parent = match self.best_step(grid, cell) {
            Some((cost, next)) if cost == key.to_goal => Some(next),
            _ => None,
        };
        let opening = Opening { cell, parent, g: Some(key.to_goal), h: Some(self.estimate(cell)) };
        trace.push_opening(opening, was_waiting);
    }

    /// Takes `cell` out of the queue, and returns whether it was there.
    fn dequeue(&mut self, cell: Cell) -> bool {
        let Some(key) = self.keys.remove(&cell) else { return false };
        self.queue.remove(&(key, cell));
        true
    }

    /// The way from `cell` to a goal that always takes the best step.
    fn path_from(&self, grid: &Grid, mut cell: Cell) -> Vec<Cell> {
        let mut path = vec![cell];
        while !self.goals.contains(&cell)
            && let Some((_, next)) = self.best_step(grid, cell)
        {
            path.push(next);
            cell = next;
        }
        path
    }
}

impl WalkPlanner for DStarLite {
    const KEEPS_ITS_WORK: bool = true;

    fn plan(&mut self, known: &Maze, changed: &[Cell], trace: &mut Trace) -> Result<Outcome> {
        let grid = &known.grid;
        let walker = known.start;
        let usual_heuristic = None;
        let to_walker = Estimator::new(&self.easiest, &self.rules, usual_heuristic, &[walker]);
        // `replace` gives back the previous plan's estimator, if there was such a plan.
        if let Some(to_previous_place) = self.to_walker.replace(to_walker) {
            self.k_m = self.k_m + to_previous_place.estimate(walker);
            // A change to a cell also changes the moves of its neighbours.
            let reach = 1;
            let mut touched = BTreeSet::new();
            for &cell in changed {
                touched.extend(grid.lattice().within(cell, reach));
            }
            for cell in touched {
                self.update_vertex(grid, cell, trace);
                trace.check_room()?;
            }
        } else {
            // This is the first plan, so the search begins at the goals.
            for &goal in &known.goals {
                self.update_vertex(grid, goal, trace);
            }
        }
        self.compute_shortest_path(grid, walker, trace)?;
        if self.g[walker.index()] == Cost::INFINITE {
            return Ok(Outcome::NoPath);
        }
        Ok(Outcome::Found(self.path_from(grid, walker)))
    }
}
