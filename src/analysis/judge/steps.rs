//! Goes through a run's log under some assumptions, and checks each step against what a correct
//! search would know at that point.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::assumptions::Assumptions;
use super::findings::{Findings, RemarkKind};
use super::log::{Act, Log, Logged};
use super::task::{COST_TOLERANCE, Task};
use crate::analysis::node::Numbers;
use crate::space::{Cell, Cost, Factor};
use crate::trace::{FaultKind, Frontier};
use crate::words::{Phrase, phrase};

/// Many programs break ties with a nudge: they make h larger, by up to 1%. This share is a little
/// over 1%, to allow for rounding.
const NUDGE: f64 = 0.0101;
/// A sum of single-precision numbers may be off by about one part in this many.
const SINGLE_PRECISION_PARTS: u64 = 1_000_000;

/// What a correct search would know of a cell that the run has opened.
#[derive(Default)]
struct Known {
    /// The cost of the cheapest way that the run has found, whatever g it has logged.
    g: Cost,
    /// What `g` was when the cell was last expanded; `None` if it has not been expanded.
    g_when_expanded: Option<Cost>,
    /// The number of moves of the first way that was found.
    depth: u64,
    h: Cost,
    /// Each g that the run has logged for the cell, converted from the run's units to the maze's.
    logged_g: BTreeSet<Cost>,
    /// The cell's priority while it waits for its first expansion. The lowest key goes first. In a
    /// queue or a stack a key is not a true cost, but a number made from the depth or the step.
    key: Option<Cost>,
    /// How many entries for the cell the run's frontier may still hold, logged or not.
    spare_entries: u32,
    /// The step in which the cell was last opened.
    opened_in: usize,
}

impl Known {
    /// The g to which the price of a move is added, when a neighbour is reached from this cell.
    fn g_for_children(&self) -> Cost {
        self.g_when_expanded.unwrap_or(self.g)
    }
}

/// Checks the steps of one run.
pub struct StepChecker<'a> {
    task: &'a Task<'a>,
    log: &'a Log,
    assumptions: Assumptions,
    known: FxHashMap<Cell, Known>,
    /// The cells that a correct search must still expand, in the order of their keys. A
    /// second entry for an expanded cell is left out, since a program is free to skip it.
    waiting: BTreeSet<(Cost, Cell)>,
    /// The expanded cells, in order. `goes_deeper` removes those that a search backtracks from.
    trail: Vec<Cell>,
    /// The cell that is being expanded.
    current: Option<Cell>,
    /// Whether `current` is being expanded for the first time. Only then are its neighbours
    /// checked.
    is_first_expansion: bool,
    pub findings: Findings,
    /// Whether each h that the run has logged is the scene's own.
    pub uses_given_estimates: bool,
    /// Why the run stopped too soon, if it did: what was still waiting, in words.
    pub early_stop: Option<Phrase>,
}

impl<'a> StepChecker<'a> {
    pub fn new(task: &'a Task<'a>, log: &'a Log, assumptions: Assumptions) -> Self {
        // A program need not log that it opens the start.
        let mut known = FxHashMap::default();
        for start in task.maze.starts() {
            let logged_g = BTreeSet::from([Cost::ZERO]);
            known.insert(start, Known { logged_g, spare_entries: 1, ..Known::default() });
        }
        Self {
            task,
            log,
            assumptions,
            known,
            waiting: BTreeSet::new(),
            trail: Vec::new(),
            current: None,
            is_first_expansion: false,
            findings: Findings::default(),
            uses_given_estimates: true,
            early_stop: None,
        }
    }

    /// Checks the run to its end, or until it has more than `most_faults`.
    pub fn check_all(&mut self, most_faults: usize) {
        for (index, logged) in self.log.acts.iter().enumerate() {
            let is_last = index + 1 == self.log.acts.len();
            // A program that stops on finding its goal often logs that as one more expansion.
            // That is not checked as a step: `check_stop` judges whether the run stopped too soon.
            if is_last && logged.act == Act::Take && self.task.maze.goals.contains(&logged.cell) {
                break;
            }
            self.check(logged);
            if self.findings.faults.len() > most_faults {
                return;
            }
        }
        self.findings.step = self.task.run.search.steps();
        self.check_stop();
    }

    /// Whether `cells` were equally good choices for the expansion of `step`.
    pub fn finds_tie(mut self, step: usize, cells: [Cell; 2]) -> bool {
        for logged in self.log.acts.iter().take_while(|logged| logged.step < step) {
            self.check(logged);
        }
        match cells.map(|cell| self.known.get(&cell)?.key) {
            [Some(first), Some(second)] => first.0.abs_diff(second.0) <= self.key_rounding().0,
            _ => false,
        }
    }

    fn check(&mut self, logged: &Logged) {
        // A new expansion shows that the previous expansion has finished opening neighbours.
        if logged.act == Act::Take {
            self.check_neighbours();
        }
        self.findings.step = logged.step;
        match logged.act {
            Act::Open { numbers, is_expanded_later } => {
                self.open(logged.cell, numbers, is_expanded_later)
            }
            Act::Take => self.take(logged.cell),
            Act::Drop => self.stop_waiting(logged.cell),
        }
    }

    /// How far a difference between two of the run's g may be off, from rounding alone.
    fn g_rounding(&self) -> Cost {
        self.assumptions.unscaled(self.log.g_place) + COST_TOLERANCE
    }

    /// How far a difference between two of the run's h may be off.
    fn h_rounding(&self) -> Cost {
        self.assumptions.unscaled(self.log.h_place) + COST_TOLERANCE
    }

    /// How far a difference between two keys may be off.
    fn key_rounding(&self) -> Cost {
        match self.assumptions.frontier {
            Frontier::Queue | Frontier::Stack => Cost::ZERO,
            Frontier::LowestG => self.g_rounding(),
            Frontier::LowestH => self.h_rounding(),
            Frontier::LowestF => {
                self.g_rounding() + self.assumptions.weight.scale(self.h_rounding())
            }
        }
    }

    /// What the run takes the cheapest move between these cells to cost, if there is a move.
    fn price(&self, from: Cell, to: Cell) -> Option<Cost> {
        let moves = self.task.maze.grid.moves(from, &self.task.run.rules);
        let matching = moves.filter(|onward| onward.to == to);
        matching.map(|onward| self.assumptions.diagonals.price(onward)).min()
    }

    /// The cell from which `cell` is opened. If the run does not name a parent, the current cell is
    /// tried first. If that has no move to `cell`, the parent is an expanded neighbour, since a
    /// recursive search comes back to earlier cells. A neighbour whose g fits is preferred.
    fn parent_of(&self, cell: Cell, numbers: Numbers) -> Option<Cell> {
        if numbers.parent.is_some() {
            return numbers.parent;
        }
        let is_root = self.current.is_none() || numbers.g == Some(Cost::ZERO);
        if self.task.maze.is_start(cell) && is_root {
            return None;
        }
        let leads_here = |&from: &Cell| self.price(from, cell).is_some();
        let is_expanded = |from: &Cell| {
            self.task.maze.is_start(*from)
                || self.known.get(from).is_some_and(|known| known.g_when_expanded.is_some())
        };
        if let Some(current) = self.current.filter(leads_here) {
            return Some(current);
        }
        let neighbours = self.task.maze.grid.moves_into(cell, &self.task.run.rules);
        let candidates: Vec<Cell> = neighbours.map(|back| back.to).filter(is_expanded).collect();
        let fitting = candidates.iter().find(|&&from| self.g_follows_from(from, cell, numbers));
        fitting.or(candidates.first()).copied()
    }

    /// Checks an opening of `cell`, and notes what is then known of the cell. `is_expanded_later`
    /// says whether the run goes on to expand the cell without opening it again first.
    fn open(&mut self, cell: Cell, numbers: Numbers, is_expanded_later: bool) {
        let mut g = Cost::ZERO;
        let mut depth = 0;
        if let Some(parent) = self.parent_of(cell, numbers) {
            // A program that logs no expansion for the parent has expanded it all the same.
            self.stop_waiting(parent);
            self.check_g(parent, cell, numbers);
            let parent_known = self.known.entry(parent).or_default();
            depth = parent_known.depth + 1;
            // A move with no price is illegal. That was reported while the trace was read, so here
            // it just counts as 1.
            g = parent_known.g_for_children() + self.price(parent, cell).unwrap_or(Cost::ONE);
        } else if !self.task.maze.is_start(cell) {
            let message = phrase!("fault-opens-out-of-reach", name = self.task.name(cell));
            self.findings.fault(FaultKind::IllegalMove, vec![cell], message);
        }
        let h = self.check_h(cell, numbers);

        let is_new = !self.known.contains_key(&cell);
        let known = self.known.entry(cell).or_insert(Known { g, depth, ..Known::default() });
        // A start is known from the outset, so to open it with no parent is no duplicate.
        let has_parent = depth > 0;
        let is_duplicate = !is_new && has_parent && g >= known.g;
        known.g = known.g.min(g);
        known.h = h;
        known.logged_g.extend(numbers.g.map(|g| self.assumptions.unscaled(g)));
        known.spare_entries += 1;
        known.opened_in = self.findings.step;
        if known.g_when_expanded.is_none() {
            // A depth-first search may push a cell and then pass it over, as at a depth limit.
            let may_pass_over = self.assumptions.frontier == Frontier::Stack;
            let must_be_expanded = is_expanded_later || !may_pass_over;
            self.wait(cell, must_be_expanded);
        }
        if is_duplicate && self.assumptions.frontier != Frontier::Stack {
            let message = || format!("it opens {} again, with no better g", self.task.name(cell));
            self.findings.remark(RemarkKind::Duplicate, vec![cell], message);
        }
    }

    /// Whether the g in `numbers` is a g of `parent` plus the price of the move to `cell`. If any
    /// of these three numbers is not known, the run gets the benefit of the doubt.
    fn g_follows_from(&self, parent: Cell, cell: Cell, numbers: Numbers) -> bool {
        let (Some(g), Some(known), Some(price)) =
            (numbers.g, self.known.get(&parent), self.price(parent, cell))
        else {
            return true;
        };
        let unscaled = self.assumptions.unscaled(g);
        let tolerance = self.g_rounding().0 + unscaled.0 / SINGLE_PRECISION_PARTS;
        // If improvements go unlogged, the parent's logged g may be out of date, so the g that the
        // checker has worked out is used.
        if self.assumptions.improves_silently {
            return unscaled.0.abs_diff((known.g_for_children() + price).0) <= tolerance;
        }
        // A frontier may still hold an older, dearer entry for the parent. A later expansion may
        // take such an entry, but the parent's first expansion must use the cheapest g.
        if let Some(&cheapest) = known.logged_g.first()
            && self.current == Some(parent)
            && self.is_first_expansion
            && self.assumptions.is_by_cost()
        {
            return unscaled.0.abs_diff((cheapest + price).0) <= tolerance;
        }
        // This tests whether some logged g of the parent, plus `added`, is close to the cell's g.
        let follows_by = |added: Cost| {
            let lowest = Cost(unscaled.0.saturating_sub(added.0 + tolerance));
            let highest = (unscaled.0 + tolerance).checked_sub(added.0);
            highest.is_some_and(|highest| {
                known.logged_g.range(lowest..=Cost(highest)).next().is_some()
            })
        };
        // A search that does not go by cost may count moves with its g.
        known.logged_g.is_empty()
            || follows_by(price)
            || (!self.assumptions.is_by_cost() && follows_by(Cost::ONE))
    }

    fn check_g(&mut self, parent: Cell, cell: Cell, numbers: Numbers) {
        if self.g_follows_from(parent, cell, numbers) {
            return;
        }
        let (Some(g), Some(price)) = (numbers.g, self.price(parent, cell)) else { return };
        let known = &self.known[&parent];
        let parent_g = known.logged_g.first().copied().unwrap_or(known.g);
        let parent_g = self.assumptions.scaled(parent_g);
        let price = self.assumptions.scaled(price);
        let message = phrase!(
            "fault-wrong-g",
            name = self.task.name(cell),
            given = g,
            from = self.task.name(parent),
            before = parent_g,
            price = price,
            sum = parent_g + price
        );
        self.findings.fault(FaultKind::WrongG, vec![cell, parent], message);
    }

    /// Checks the h that the run has logged for `cell`, and returns it. A run that logs no
    /// estimates at all gets the scene's h.
    fn check_h(&mut self, cell: Cell, numbers: Numbers) -> Cost {
        let given = self.task.given_estimates.as_ref().map(|estimates| estimates[cell.index()]);
        let Some(logged) = numbers.h else {
            // A program that logs h may well leave it out for the start. Its other estimates need
            // not be the scene's, so the missing one counts as 0.
            return if self.task.run.kind.has_estimates {
                Cost::ZERO
            } else {
                given.unwrap_or_default()
            };
        };
        let h = self.assumptions.unscaled(logged);
        let rounding = self.h_rounding();
        let is_about = |other: Cost| {
            let nudge = Cost::from_f64(other.to_f64() * NUDGE);
            h.0.abs_diff(other.0) <= (rounding + nudge).0
        };
        let is_given =
            given.is_some_and(|given| is_about(given) || is_about(self.task.weight.scale(given)));
        if !is_given {
            self.uses_given_estimates = false;
        }

        let to_goal = self.task.to_goal[cell.index()];
        if self.assumptions.frontier == Frontier::LowestF && h > to_goal + rounding {
            let message = phrase!(
                "fault-overestimate",
                name = self.task.name(cell),
                given = logged,
                cheapest = self.assumptions.scaled(to_goal)
            );
            // Weighted A* may log h with the weight in it, and so overestimate by that factor.
            let allowed = self.task.weight.max(Factor::ONE).scale(to_goal);
            if is_given || h <= allowed || is_about(allowed) {
                self.findings.remark(RemarkKind::HighEstimate, vec![cell], || message.to_string());
            } else {
                self.findings.fault(FaultKind::Overestimate, vec![cell], message);
            }
        }
        h
    }

    /// Gives `cell` its key. If it `must_be_expanded`, it also joins the `waiting` cells.
    fn wait(&mut self, cell: Cell, must_be_expanded: bool) {
        self.stop_waiting(cell);
        let Some(known) = self.known.get_mut(&cell) else { return };
        // A program may open neighbours in any order. So in a queue the cells of one depth have
        // equal keys, and in a stack the cells that were pushed in one step do.
        let key = match self.assumptions.frontier {
            Frontier::Queue => Cost::ONE.times(known.depth),
            // The key counts down from a large number, so the cell that was pushed last goes first.
            Frontier::Stack => Cost::ONE.times(u64::from(u32::MAX) - self.findings.step as u64),
            Frontier::LowestG => known.g,
            Frontier::LowestH => known.h,
            Frontier::LowestF => known.g + self.assumptions.weight.scale(known.h),
        };
        known.key = Some(key);
        if must_be_expanded {
            self.waiting.insert((key, cell));
        }
    }

    fn stop_waiting(&mut self, cell: Cell) {
        if let Some(key) = self.known.get_mut(&cell).and_then(|known| known.key.take()) {
            self.waiting.remove(&(key, cell));
        }
    }

    /// Checks an expansion of `cell`, and makes that cell the current one.
    fn take(&mut self, cell: Cell) {
        if !self.known.contains_key(&cell) {
            let message = phrase!("fault-not-waiting", name = self.task.name(cell));
            self.findings.fault(FaultKind::OutOfOrder, vec![cell], message);
        } else if self.known[&cell].g_when_expanded.is_some() {
            self.check_repeat(cell);
        } else if let Some((other, objection)) = self.objection_to(cell)
            && !self.goes_deeper(cell)
        {
            let message =
                phrase!("fault-out-of-order", name = self.task.name(cell), objection = objection);
            self.findings.fault(FaultKind::OutOfOrder, vec![cell, other], message);
        }
        self.stop_waiting(cell);
        let known = self.known.entry(cell).or_default();
        self.is_first_expansion = known.g_when_expanded.is_none();
        known.g_when_expanded = Some(known.g);
        known.spare_entries = known.spare_entries.saturating_sub(1);
        self.current = Some(cell);
        self.trail.push(cell);
    }

    fn check_repeat(&mut self, cell: Cell) {
        let known = &self.known[&cell];
        // A depth-first search comes back to a cell for its next neighbour, or after a restart.
        let may_come_back = self.assumptions.frontier == Frontier::Stack;
        let message = || phrase!("fault-repeat", name = self.task.name(cell));
        // To expand a cell again because a cheaper way was found is right, and needs no remark.
        let is_no_cheaper = known.g_when_expanded == Some(known.g);
        if known.spare_entries == 0 && !may_come_back {
            self.findings.fault(FaultKind::Repeat, vec![cell], message());
        } else if is_no_cheaper {
            self.findings.remark(RemarkKind::Repeat, vec![cell], || message().to_string());
        }
    }

    /// Another cell that should be expanded before `cell`, and why, in words.
    fn objection_to(&self, cell: Cell) -> Option<(Cell, Phrase)> {
        let known = self.known.get(&cell)?;
        self.objection_to_key(known.key?, known.h)
    }

    /// A waiting cell that should be expanded before a cell with this `key` and this `h`, and why.
    fn objection_to_key(&self, key: Cost, h: Cost) -> Option<(Cell, Phrase)> {
        let &(least, other) = self.waiting.first()?;
        let mut tolerance = self.key_rounding();
        if self.assumptions.frontier == Frontier::LowestF {
            // A nudge that is not logged lets a cell that is nearer the goal go first. If `other`
            // is the nearer cell, nothing is added, since a negative number makes a cost of 0.
            let nearer_by = self.known[&other].h.to_f64() - h.to_f64();
            tolerance =
                tolerance + self.assumptions.weight.scale(Cost::from_f64(nearer_by * NUDGE));
        }
        if !self.assumptions.checks_order || key <= least + tolerance {
            return None;
        }
        let name = self.task.name(other);
        let letter = match self.assumptions.frontier {
            Frontier::Queue => {
                return Some((other, phrase!("fault-ahead-in-queue", name = name)));
            }
            Frontier::Stack => return Some((other, phrase!("fault-higher-on-stack", name = name))),
            Frontier::LowestG => "g",
            Frontier::LowestH => "h",
            Frontier::LowestF => "f",
        };
        let least = self.assumptions.scaled(least);
        let key = self.assumptions.scaled(key);
        Some((
            other,
            phrase!(
                "fault-lower-waits",
                name = name,
                letter = phrase!(letter),
                least = least,
                taken = key
            ),
        ))
    }

    /// Whether a depth-first search would take `cell`, whatever the run has logged of its stack.
    /// This backtracks along `trail` to the latest cell that has an unexpanded neighbour, and
    /// removes the cells on the way. `cell` must be next to that cell.
    fn goes_deeper(&mut self, cell: Cell) -> bool {
        if self.assumptions.frontier != Frontier::Stack {
            return false;
        }
        let is_unexpanded =
            |cell: Cell| self.known.get(&cell).is_none_or(|known| known.g_when_expanded.is_none());
        while let Some(&last) = self.trail.last() {
            let mut moves = self.task.maze.grid.moves(last, &self.task.run.rules);
            if moves.any(|onward| is_unexpanded(onward.to)) {
                return self.price(last, cell).is_some();
            }
            self.trail.pop();
        }
        false
    }

    /// Checks that the run has opened each neighbour of the current cell, and has not missed a
    /// cheaper way to any of them.
    fn check_neighbours(&mut self) {
        let Some(cell) = self.current else { return };
        let Task { maze, run, .. } = self.task;
        // A depth-first search may open its neighbours one at a time, or stop at a limit. No search
        // needs to go on from a goal.
        if !self.is_first_expansion
            || self.assumptions.frontier == Frontier::Stack
            || maze.goals.contains(&cell)
        {
            return;
        }
        for onward in maze.grid.moves(cell, &run.rules) {
            let g = self.known[&cell].g_for_children() + self.assumptions.diagonals.price(onward);
            // A run may push a second entry for a waiting cell, and log only the first.
            if let Some(next) = self.known.get_mut(&onward.to)
                && next.key.is_some()
                && next.opened_in != self.findings.step
            {
                next.spare_entries += 1;
            }
            if let Some(message) = self.neglect(cell, onward.to, g) {
                self.findings.fault(FaultKind::MissedImprovement, vec![onward.to, cell], message);
            }
        }
    }

    /// How the run has neglected a way of cost `g` from `cell` to its neighbour `next`, if it has.
    /// A run that is assumed to improve cells without logging it is credited with the cheaper way
    /// instead.
    fn neglect(&mut self, cell: Cell, next: Cell, g: Cost) -> Option<Phrase> {
        let name = |cell| self.task.name(cell);
        let Some(known) = self.known.get(&next) else {
            if self.cannot_beat_a_goal(next, g) {
                return None;
            }
            return Some(phrase!("fault-missed-neighbour", name = name(next), from = name(cell)));
        };
        // Only a search by cost has to improve a cell, and only while that cell waits.
        let is_waiting = known.key.is_some();
        if !self.assumptions.is_by_cost() || !is_waiting || g >= known.g {
            return None;
        }
        if self.assumptions.improves_silently {
            let message = || format!("it does not log the cheaper way to {}", name(next));
            self.findings.remark(RemarkKind::UnloggedImprovement, vec![next, cell], message);
            self.known.entry(next).or_default().g = g;
            let must_be_expanded = true;
            self.wait(next, must_be_expanded);
            return None;
        }
        if g + self.g_rounding() >= known.g || self.cannot_beat_a_goal(next, g) {
            return None;
        }
        let kept = self.assumptions.scaled(known.g);
        let offered = self.assumptions.scaled(g);
        Some(phrase!(
            "fault-missed-improvement",
            name = name(next),
            kept = kept,
            from = name(cell),
            offered = offered
        ))
    }

    /// Whether the run already knows a way to a goal that is as cheap as any way through `cell`,
    /// when `cell` is reached at the cost `g`. A search by cost may leave such a cell out.
    fn cannot_beat_a_goal(&self, cell: Cell, g: Cost) -> bool {
        let at_best = g + self.task.to_goal[cell.index()] + self.g_rounding();
        let mut goals = self.task.maze.goals.iter().filter_map(|goal| self.known.get(goal));
        self.assumptions.is_by_cost() && goals.any(|goal| goal.g <= at_best)
    }

    /// Notes whether the run stopped while its goal was not yet the next cell to take.
    fn check_stop(&mut self) {
        let Some(&goal) = self.task.run.path().last() else { return };
        let is_expanded =
            self.known.get(&goal).is_some_and(|known| known.g_when_expanded.is_some());
        if is_expanded || !self.assumptions.is_by_cost() {
            return;
        }
        let cost = match self.known.get(&goal) {
            Some(known) => known.g,
            None => self.task.run.cost().unwrap_or_default(),
        };
        // A goal's h is 0, so its key is just its cost.
        let h = Cost::ZERO;
        self.early_stop = self.objection_to_key(cost, h).map(|(_, objection)| objection);
    }
}
