//! A walker that follows its plan, and plans again when it finds the map is not as it thought.

use std::collections::VecDeque;

use super::Outcome;
use crate::base::error::{Error, Result, Warning};
use crate::base::text::counted;
use crate::space::{Cell, ChangingMap, Journey, Maze, Rules};
use crate::trace::{Ending, Event, Trace};

/// A solver that makes a walker's plans.
pub trait WalkPlanner {
    /// Whether each plan builds on the frontier and the costs of the one before.
    const KEEPS_ITS_WORK: bool;

    /// Finds a way, cell by cell, through the maze that the walker knows, and records its search
    /// in `trace`. `changed` lists the cells that may have changed since the last plan.
    fn plan(&mut self, known: &Maze, changed: &[Cell], trace: &mut Trace) -> Result<Outcome>;
}

/// Why a walker stopped following its plan.
enum Stop {
    /// It is at a goal.
    Arrived,
    /// It has learnt something that may make another way better.
    NeedsNewPlan,
    OutOfSteps,
}

/// One walk through a map that may change.
pub struct Walker<'a> {
    /// How the map changes, and how far the walker sees.
    journey: &'a Journey,
    rules: Rules,
    /// The map as it truly is, and as the walker knows it.
    map: ChangingMap,
    /// The cells still to go to.
    plan: VecDeque<Cell>,
    /// How many moves it has made.
    moves: usize,
    /// The changes whose `after` is at least this have not been made yet. A change's `after` is the
    /// number of moves after which it is due.
    next_change_time: usize,
    /// The cells that changed or came into sight since the last plan.
    changed: Vec<Cell>,
    /// The cells whose walls have vanished, and which the walker has not seen since.
    unseen_gaps: Vec<Cell>,
    /// The step after which the walker gives up. Both its moves and its searches' steps count.
    pub max_steps: usize,
    pub trace: Trace,
    pub warnings: Vec<Warning>,
}

impl<'a> Walker<'a> {
    pub fn new(maze: &Maze, journey: &'a Journey, rules: Rules, trace: Trace) -> Self {
        Self {
            journey,
            rules,
            map: ChangingMap::new(maze, journey.sight),
            plan: VecDeque::new(),
            moves: 0,
            next_change_time: 0,
            changed: Vec::new(),
            unseen_gaps: Vec::new(),
            max_steps: usize::MAX,
            trace,
            warnings: Vec::new(),
        }
    }

    /// Walks until the walker is at a goal, `planner` finds no way, or `max_steps` is passed.
    pub fn walk<P: WalkPlanner>(&mut self, planner: &mut P) -> Result<Ending> {
        let ending = loop {
            let changed = std::mem::take(&mut self.changed);
            match planner.plan(self.map.known(), &changed, &mut self.trace)? {
                Outcome::Found(cells) => self.adopt(cells),
                // What the walker knows may be out of date, so only the true map can show that
                // there is no path.
                Outcome::NoPath if !self.map.has_way(&self.rules) => break Ending::NoPath,
                Outcome::NoPath | Outcome::GaveUp => break Ending::GaveUp,
                Outcome::Circling => break Ending::Circling,
            }
            match self.follow_plan()? {
                Stop::Arrived => break Ending::Found,
                Stop::OutOfSteps => break Ending::GaveUp,
                Stop::NeedsNewPlan => self.trace.push(Event::Replan { keeps: P::KEEPS_ITS_WORK }),
            }
        };
        if self.is_out_of_steps() {
            // The planner always finishes its search, even past the limit. The recording is
            // therefore cut back to the limit here.
            self.trace = first_steps(&self.trace, self.max_steps);
            return Ok(Ending::GaveUp);
        }
        self.warn_of_late_changes();
        Ok(ending)
    }

    fn is_out_of_steps(&self) -> bool {
        self.trace.steps() > self.max_steps
    }

    /// Takes `cells` as the plan, and records it. The first cell is where the walker stands.
    fn adopt(&mut self, cells: Vec<Cell>) {
        self.plan = cells.into_iter().skip(1).collect();
        self.trace.push(Event::Step);
        for &cell in &self.plan {
            self.trace.push(Event::Plan(cell));
        }
    }

    /// Walks along the plan, and after each move lets the map change and looks around.
    fn follow_plan(&mut self) -> Result<Stop> {
        if self.is_out_of_steps() {
            return Ok(Stop::OutOfSteps);
        }
        // The changes with `after: 0` come between the first plan and the first move.
        let is_first_plan = self.trace.facts().replans == 0;
        let nothing_seen = Vec::new();
        if is_first_plan {
            let needs_new_plan = self.change_map_and_look(nothing_seen)?;
            if needs_new_plan {
                return Ok(Stop::NeedsNewPlan);
            }
        }
        while let Some(cell) = self.plan.pop_front() {
            self.trace.push(Event::Walk(cell));
            self.trace.check_room()?;
            if self.is_out_of_steps() {
                return Ok(Stop::OutOfSteps);
            }
            self.moves += 1;
            let seen = self.map.walk_to(cell);
            // The plan ends at a goal. Once the walker is there, the map changes no more.
            if self.plan.is_empty() {
                break;
            }
            let needs_new_plan = self.change_map_and_look(seen)?;
            if needs_new_plan {
                return Ok(Stop::NeedsNewPlan);
            }
        }
        Ok(Stop::Arrived)
    }

    /// Lets the map change, and notes what the walker learns: the changes that it can see, and the
    /// cells in `seen`, which its latest move brought into sight. Returns whether the walker needs
    /// a new plan.
    fn change_map_and_look(&mut self, mut seen: Vec<Cell>) -> Result<bool> {
        for cell in self.change_map()? {
            if self.map.truth().is_open(cell) {
                self.unseen_gaps.push(cell);
            }
            if self.map.is_seen(cell) {
                seen.push(cell);
            }
        }
        if seen.is_empty() {
            return Ok(false);
        }
        self.changed.append(&mut seen);
        // A walker that knows the whole map plans again after any change. For one with limited
        // sight, a wall matters only on the plan, but a new gap may be a short cut anywhere.
        let sees_gap = self.unseen_gaps.iter().any(|&gap| self.map.is_seen(gap));
        self.unseen_gaps.retain(|&gap| !self.map.is_seen(gap));
        let knows_whole_map = self.journey.sight.is_none();
        Ok(knows_whole_map || sees_gap || self.is_plan_blocked())
    }

    /// Makes the changes that are due after this move, and returns the cells that changed.
    fn change_map(&mut self) -> Result<Vec<Cell>> {
        self.next_change_time = self.moves + 1;
        let mut changed = Vec::new();
        for (cell, is_wall) in self.journey.due(self.map.truth(), self.moves) {
            if self.map.set_wall(cell, is_wall) {
                // All the changes share one step, which the first of them begins.
                if changed.is_empty() {
                    self.trace.push(Event::Step);
                }
                self.trace.push(if is_wall { Event::Block(cell) } else { Event::Clear(cell) });
                self.trace.check_room()?;
                changed.push(cell);
            } else if is_wall && cell == self.map.walker_cell() {
                let place = self.map.truth().describe(cell);
                let moves = self.moves_in_words();
                let message =
                    format!("after {moves} the walker is at {place}, so no wall comes there");
                self.warn(Error::input(message).hint("change `after`, or block other cells"));
            }
        }
        Ok(changed)
    }

    fn is_plan_blocked(&self) -> bool {
        let grid = &self.map.known().grid;
        let mut from = self.map.walker_cell();
        for &to in &self.plan {
            if grid.line_cost(&self.rules, from, to).is_none() {
                return true;
            }
            from = to;
        }
        false
    }

    /// Warns of the earliest change that was not yet made when the walk ended.
    fn warn_of_late_changes(&mut self) {
        let times = self.journey.changes.iter().map(|change| change.after);
        if let Some(after) = times.filter(|&after| after >= self.next_change_time).min() {
            let message = format!(
                "the walk ends after {}, so the change after {after} never comes",
                self.moves_in_words()
            );
            let hint = if after == 0 {
                "a walker stops at once if its first plan finds no way"
            } else {
                "lower `after`"
            };
            self.warn(Error::input(message).hint(hint));
        }
    }

    fn moves_in_words(&self) -> String {
        counted(self.moves as u64, "move")
    }

    fn warn(&mut self, warning: Error) {
        self.warnings.push(Warning(warning.about("changes")));
    }
}

/// The events of `trace` up to the end of step `count`.
fn first_steps(trace: &Trace, count: usize) -> Trace {
    let mut beginning = Trace::keeping_events();
    let mut events = trace.events();
    while let Some(event) = events.next_within(count) {
        beginning.push(event);
    }
    beginning
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::{Area, Change, MazeBuilder};

    /// Goes nowhere if the start is the goal, and otherwise finds no way.
    struct Idler;

    impl WalkPlanner for Idler {
        const KEEPS_ITS_WORK: bool = false;

        fn plan(&mut self, known: &Maze, _: &[Cell], _: &mut Trace) -> Result<Outcome> {
            let is_there = known.goals.contains(&known.start);
            Ok(if is_there { Outcome::Found(vec![known.start]) } else { Outcome::NoPath })
        }
    }

    #[test]
    fn a_change_before_the_first_move_gives_a_warning_exactly_when_it_is_not_made() {
        let change = Change { after: 0, block: Vec::new(), clear: vec![Area::new(2, 0, 1, 1)] };
        let journey = Journey { changes: vec![change], sight: None };
        for (goal, is_made) in [([0, 0], true), ([4, 0], false)] {
            let mut builder = MazeBuilder::open(5, 1).unwrap();
            let maze = builder.block([2, 0]).unwrap().build([0, 0], &[goal]).unwrap();
            let mut walker =
                Walker::new(&maze, &journey, Rules::default(), Trace::keeping_events());
            walker.walk(&mut Idler).unwrap();
            let is_wall_cleared = walker.map.truth().open_cells().count() == 5;
            assert_eq!(is_wall_cleared, is_made);
            assert_eq!(walker.warnings.is_empty(), is_made);
        }
    }
}
