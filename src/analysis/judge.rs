//! Follows a search step by step, and finds what it did wrong.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::space::{Cell, Cost, Maze};
use crate::trace::{
    Ending, Event, Fault, FaultKind, Frontier, Opening, Priority, Solution, Symbol,
};

/// Programs round their square roots, so numbers this near are equal.
pub const SLACK: Cost = Cost(1_100_000);

/// What the search knows of a cell that it has opened.
#[derive(Clone, Copy, Default)]
struct Known {
    g: Cost,
    /// What the frontier is sorted by, while the cell is on it.
    key: Option<Cost>,
    depth: u64,
}

/// Checks one run.
pub struct Judge<'a> {
    maze: &'a Maze,
    run: &'a Solution,
    priority: Priority,
    /// For a trace that writes no h.
    estimates: Option<Vec<Cost>>,
    /// The cost of the cheapest way from each cell to a goal.
    to_goal: Vec<Cost>,
    known: FxHashMap<Cell, Known>,
    frontier: BTreeSet<(Cost, Cell)>,
    step: usize,
    /// The cell that is being expanded.
    current: Option<Cell>,
    faults: Vec<Fault>,
    /// The same mistake about the same cell is reported once.
    reported: FxHashSet<(FaultKind, Cell)>,
}

impl<'a> Judge<'a> {
    /// A trace that does not say in which order it takes its cells is judged by that of `other`.
    pub fn new(maze: &'a Maze, run: &'a Solution, other: &Solution) -> Self {
        let borrows = run.is_order_guessed && !other.is_order_guessed;
        let priority = if borrows { other.priority } else { run.priority };
        let estimates =
            other.estimates.as_ref().filter(|_| borrows && run.search.facts().highest_h.is_none());
        Self {
            maze,
            run,
            priority,
            estimates: estimates.map(|all| (all.0)(maze)),
            to_goal: maze.grid.costs_between(&run.rules, &maze.goals, true),
            known: FxHashMap::from_iter([(maze.start, Known::default())]),
            frontier: BTreeSet::new(),
            step: 0,
            current: None,
            faults: run.illegal_moves.clone(),
            reported: FxHashSet::default(),
        }
    }

    /// Whether the run is one search from the start, a move at a time, that logs its frontier.
    fn is_plain(&self) -> bool {
        let (run, facts) = (self.run, self.run.search.facts());
        let others = [Symbol::BackwardFrontier, Symbol::Node, Symbol::Filled];
        let from_start = !matches!(run.search.events().next(), Some(Event::Open(first)) if first.cell != self.maze.start);
        let is_special = run.is_any_angle
            || run.walk.is_some()
            || run.survey.steps() > 0
            || !facts.restarts.is_empty();
        facts.shows(Symbol::Frontier)
            && from_start
            && !is_special
            && !others.into_iter().any(|symbol| facts.shows(symbol))
    }

    fn is_by_cost(&self) -> bool {
        matches!(self.priority.frontier, Frontier::LowestG | Frontier::LowestF)
    }

    /// Every fault, in the order of the steps.
    pub fn faults(mut self) -> Vec<Fault> {
        if self.is_plain() {
            self.follow(usize::MAX);
            self.check_stop();
        }
        self.step = self.run.search.steps();
        self.check_result();
        self.faults.sort_by_key(|fault| fault.step);
        self.faults
    }

    /// Whether `cells` were equally good choices for `step`.
    pub fn finds_tie(mut self, step: usize, cells: [Cell; 2]) -> bool {
        self.follow(step - 1);
        match cells.map(|cell| self.known.get(&cell).and_then(|known| known.key)) {
            [Some(first), Some(second)] => first.0.abs_diff(second.0) <= SLACK.0,
            _ => false,
        }
    }

    fn follow(&mut self, last: usize) {
        let mut events = self.run.search.events();
        while let Some(event) = events.next_within(last) {
            match event {
                Event::Open(opening) | Event::Relax(opening) => self.open(opening),
                Event::Expand(cell) => {
                    self.check_neighbours();
                    self.step = events.steps();
                    self.expand(cell);
                }
                Event::Drop(cell) => _ = self.take_off(cell),
                _ => {}
            }
        }
    }

    fn take_off(&mut self, cell: Cell) -> Option<Cost> {
        let key = self.known.get_mut(&cell)?.key.take()?;
        self.frontier.remove(&(key, cell));
        Some(key)
    }

    fn open(&mut self, Opening { cell, parent, g, h }: Opening) {
        let parent = parent.or(self.current).filter(|&parent| parent != cell);
        let before = parent.and_then(|parent| self.known.get(&parent)).copied().unwrap_or_default();
        let cost =
            parent.and_then(|parent| self.maze.grid.line_cost(&self.run.rules, parent, cell));
        let expected = cost.map(|cost| before.g + cost);
        let g = g.or(expected).unwrap_or(before.g);
        if let Some((parent, cost)) = parent.zip(cost)
            && g.0.abs_diff((before.g + cost).0) > SLACK.0
            && (self.is_by_cost() || g != before.g + Cost::ONE)
        {
            let (name, from, sum) = (self.name(cell), self.name(parent), before.g + cost);
            let message = format!(
                "{name} gets g = {g}, but its parent {from} has {} and the move costs {cost}, which makes {sum}",
                before.g
            );
            self.report(FaultKind::WrongG, vec![cell, parent], message);
        }
        let h = h.or(self.estimates.as_ref().map(|all| all[cell.index()])).unwrap_or_default();
        let (weighted, to_goal) = (self.priority.weight.scale(h), self.to_goal[cell.index()]);
        if self.priority.frontier == Frontier::LowestF && weighted > to_goal + SLACK {
            let message = format!(
                "the estimate at {} is {weighted}, but the cheapest way from there costs {to_goal}",
                self.name(cell)
            );
            self.report(FaultKind::Overestimate, vec![cell], message);
        }
        // A heap may hold a cell twice, and then gives up the better entry first.
        if self
            .known
            .get(&cell)
            .is_some_and(|known| self.is_by_cost() && known.g <= g && self.step > 0)
        {
            return;
        }
        let depth = before.depth + u64::from(parent.is_some());
        // The order of neighbours is free, so a queue ties within a layer, and a stack within a step.
        let key = match self.priority.frontier {
            Frontier::Queue => Cost::ONE.times(depth),
            Frontier::Stack => Cost::ONE.times(u64::from(u32::MAX) - self.step as u64),
            _ => self.priority.f(g, h),
        };
        self.take_off(cell);
        self.known.insert(cell, Known { g, key: Some(key), depth });
        self.frontier.insert((key, cell));
    }

    fn expand(&mut self, cell: Cell) {
        let (best, name) = (self.frontier.first().copied(), self.name(cell));
        let is_first = self.current.replace(cell).is_none() && cell == self.maze.start;
        match (self.take_off(cell), best) {
            (Some(key), Some((least, other))) if key > least + SLACK => {
                let message =
                    format!("it takes {name}, but {}", self.comes_first(other, least, key));
                self.report(FaultKind::OutOfOrder, vec![cell, other], message);
            }
            (None, _) if is_first => {}
            (None, _) if self.known.contains_key(&cell) => {
                self.report(
                    FaultKind::Repeat,
                    vec![cell],
                    format!("it expands {name} again, with no better g"),
                );
            }
            (None, _) => self.report(
                FaultKind::OutOfOrder,
                vec![cell],
                format!("it takes {name}, which is not on the frontier"),
            ),
            _ => {}
        }
    }

    fn comes_first(&self, other: Cell, least: Cost, key: Cost) -> String {
        let letter = match self.priority.frontier {
            Frontier::Queue => {
                return format!("{} is a layer ahead in the queue", self.name(other));
            }
            Frontier::Stack => return format!("{} is higher on the stack", self.name(other)),
            Frontier::LowestG => "g",
            Frontier::LowestH => "h",
            Frontier::LowestF => "f",
        };
        format!("{} is waiting with {letter} = {least}, which is less than {key}", self.name(other))
    }

    /// Once a cell is expanded, each neighbour must be known by a way no worse than through it.
    fn check_neighbours(&mut self) {
        let Some((cell, &own)) = self.current.and_then(|cell| Some((cell, self.known.get(&cell)?)))
        else {
            return;
        };
        for step in self.maze.grid.moves(cell, &self.run.rules) {
            let g = own.g + step.cost;
            let message = match self.known.get(&step.to) {
                None => format!(
                    "it does not open {}, a new neighbour of {}",
                    self.name(step.to),
                    self.name(cell)
                ),
                Some(known) if self.is_by_cost() && known.key.is_some() && g + SLACK < known.g => {
                    format!(
                        "{} keeps g = {}, though the way through {} costs {g}",
                        self.name(step.to),
                        known.g,
                        self.name(cell)
                    )
                }
                Some(_) => continue,
            };
            self.report(FaultKind::MissedImprovement, vec![step.to, cell], message);
        }
    }

    /// A search by cost may stop only when its goal would be the next cell to take.
    fn check_stop(&mut self) {
        let Some((&goal, cost)) = self.run.path().last().zip(self.run.cost()) else { return };
        if let Some(&(least, other)) = self.frontier.iter().find(|&&(_, other)| other != goal)
            && self.is_by_cost()
            && self.current != Some(goal)
            && cost > least + SLACK
        {
            let message = format!(
                "it stops when it finds the goal {}, before taking it: {}",
                self.name(goal),
                self.comes_first(other, least, cost)
            );
            self.report(FaultKind::EarlyGoal, vec![goal, other], message);
        }
    }

    fn check_result(&mut self) {
        let (start, cheapest) = (self.maze.start, self.to_goal[self.maze.start.index()]);
        match (self.run.path().last().zip(self.run.cost()), self.run.ending) {
            // What a walker could not know is no fault.
            _ if self.run.walk.is_some() => {}
            (Some((&goal, cost)), _) if self.is_by_cost() && cost > cheapest + SLACK => {
                self.report(
                    FaultKind::DearerPath,
                    vec![goal],
                    format!("its path costs {cost}, and the cheapest {cheapest}"),
                );
            }
            (None, Ending::NoPath) if cheapest < Cost::INFINITE => {
                self.report(
                    FaultKind::MissedPath,
                    vec![start],
                    format!("it finds no path, but one costs {cheapest}"),
                );
            }
            _ => {}
        }
    }

    fn name(&self, cell: Cell) -> String {
        self.maze.grid.describe(cell)
    }

    fn report(&mut self, kind: FaultKind, cells: Vec<Cell>, message: String) {
        if self.reported.insert((kind, cells[0])) {
            self.faults.push(Fault { kind, step: self.step, cells, message });
        }
    }
}
