//! Finds the statements that are true of a step. They come from the step itself, never from the
//! name of the algorithm, so they hold for a trace as they do for a built-in solver.

use std::collections::BTreeMap;

use super::action::search_action;
use super::node::{Node, NodeState};
use super::snapshot::Snapshot;
use super::statement::{Choice, Deed, Passing, Revision, Statement};
use super::step::{Step, Taken};
use crate::space::{Cell, Maze, Move, Prune};
use crate::trace::pseudocode::Action;
use crate::trace::{Approach, Ending, Entries, Frontier, Mark, Origin, Side, Solution};

/// The statement about a deed with this `action`. A deed is a step that uses no frontier, such as
/// a step of a generator, or a step that a solver takes before its search.
pub fn account_of_deed(action: Action, step: &Step) -> Statement {
    let (from, to) = if let Some(wall) = step.wall {
        (Some(wall.from), Some(wall.to))
    } else if matches!(action, Action::Walk | Action::WalkBack) {
        (step.came_from, step.cell())
    } else {
        // A generator that goes back along its stack comes from the cell whose mark it clears.
        let unmarked = step.marked(Mark::Plain).first().copied();
        let line_start = step.line.map(|line| line.from);
        let line_end = step.line.map(|line| line.to);
        (unmarked.or(line_start), line_end)
    };
    Statement::Did(Deed {
        action,
        cell: step.cell().or(step.ground.first().map(|change| change.cell)),
        moves_head: step.head.is_some(),
        from,
        to,
        focus: step.focus,
        candidates: step.marked(Mark::Candidate),
        changed_cells: step.ground.len(),
    })
}

/// How the run of `solution` on `maze` ends.
pub fn account_of_ending(solution: &Solution, maze: &Maze) -> Statement {
    if let Some(walk) = &solution.walk {
        let moves = walk.route.length();
        let at = walk.last_cell();
        return match solution.ending {
            Ending::Found => {
                Statement::WalkEnds { moves, plans: walk.plans, cost: walk.route.cost }
            }
            Ending::NoPath => Statement::WalkHasNoPath { moves, at },
            _ => Statement::WalkIsStuck { moves, at },
        };
    }
    match (&solution.route, solution.ending) {
        (Some(route), _) if solution.is_any_angle => {
            Statement::PathOfLines { lines: route.length(), cost: route.cost }
        }
        (Some(route), _) => Statement::PathOfMoves { moves: route.length(), cost: route.cost },
        (None, Ending::Explored) => Statement::Explored,
        (None, Ending::NoPath) => Statement::NoPath,
        (None, Ending::Circling) => Statement::Circling,
        // With no goal there was no path to give up on. The exploring is merely unfinished.
        (None, Ending::GaveUp) if maze.has_no_goal() => Statement::Unfinished,
        (None, Ending::GaveUp) => Statement::GaveUp,
        (None, Ending::Found | Ending::Unstated) => Statement::TraceEnds,
    }
}

/// The statements about the latest step of `run`, in the order in which things happened.
pub fn account_of_step(run: &Snapshot<'_>) -> Vec<Statement> {
    let mut account = Account { run, step: run.step(), statements: Vec::new() };
    let action = search_action(run);
    match run.solution.kind.approach {
        Approach::Search => account.tell_search(action),
        Approach::Wander => account.tell_wandering(action),
        Approach::Replan | Approach::Repair => account.tell_walker(action),
    }
    account.statements
}

/// The statements about one step of a solver, while they are gathered.
struct Account<'a> {
    run: &'a Snapshot<'a>,
    step: &'a Step,
    statements: Vec<Statement>,
}

impl Account<'_> {
    fn say(&mut self, statement: Statement) {
        self.statements.push(statement);
    }

    /// Makes a statement about `items`, unless there are none.
    fn say_of<T>(&mut self, items: Vec<T>, statement: impl FnOnce(Vec<T>) -> Statement) {
        if !items.is_empty() {
            self.say(statement(items));
        }
    }

    fn opened_nodes(&self) -> Vec<Node> {
        self.step.opened().iter().map(|opened| opened.node).collect()
    }

    fn tell_wandering(&mut self, action: Action) {
        let cell = self.step.cell().unwrap_or(self.run.maze.start);
        match action {
            Action::Begin => self.say(Statement::BeginAt(cell)),
            Action::Goal => self.say(Statement::GoalReached(cell)),
            // The solver did not move in this step, so there is nothing to say.
            Action::PassOver => {}
            _ => self.say(account_of_deed(action, self.step)),
        }
    }

    fn tell_walker(&mut self, action: Action) {
        let here = self.run.walker_cell();
        let repairs = self.run.solution.kind.approach == Approach::Repair;
        match (action, self.step.taken()) {
            (Action::Walk, _) => self.say(Statement::WalkTo(here)),
            (Action::Plan, _) => {
                self.say(Statement::NewPlan { from: here, moves: self.step.plan.len() });
            }
            (Action::MapChange, _) => self.tell_map_change(),
            (Action::Goal, Some(taken)) => self.say(Statement::PlanFound(taken.node.cell)),
            (Action::Begin, _) if self.step.replanning.is_some() => {
                self.say(Statement::PlanAfresh(here));
            }
            _ if repairs => self.tell_repair(action, here),
            _ => self.tell_search(action),
        }
    }

    fn tell_map_change(&mut self) {
        let mut walls = Vec::new();
        let mut gaps = Vec::new();
        for change in &self.step.ground {
            if change.is_solid { walls.push(change.cell) } else { gaps.push(change.cell) }
        }
        self.say_of(walls, Statement::WallsAppear);
        self.say_of(gaps, Statement::WallsVanish);
    }

    fn tell_repair(&mut self, action: Action, walker: Cell) {
        if action == Action::Begin {
            self.say(Statement::SearchTowards(walker));
        } else if action == Action::Replan {
            self.say(Statement::PlanAgainKeeping(walker));
        } else if let Some(taken) = self.step.taken() {
            self.say(Statement::TakeByKey(taken.node));
        }
        // One step may queue a cell more than once, but the cell is named only once.
        let mut queued = Vec::new();
        for node in self.opened_nodes() {
            if !queued.contains(&node.cell) {
                queued.push(node.cell);
            }
        }
        self.say_of(queued, Statement::Queue);
    }

    fn tell_search(&mut self, action: Action) {
        if action == Action::Begin && self.step.opened().is_empty() {
            self.say(Statement::BeginAt(self.run.maze.start));
            return;
        }
        if action == Action::Fill {
            self.say(account_of_deed(action, self.step));
        }
        // The step that fills the last dead end also opens the start, for the search that follows.
        if matches!(action, Action::Begin | Action::Fill) {
            self.say_of(self.opened_nodes(), Statement::BeginWith);
            return;
        }
        if let Some(bound) = self.step.restart {
            self.say(Statement::Restart(bound));
        }
        match self.step.taken() {
            Some(taken) => self.tell_expansion(action, taken),
            None => self.tell_step_without_expansion(action),
        }
    }

    fn tell_step_without_expansion(&mut self, action: Action) {
        if self.step.head.is_some() {
            self.say(account_of_deed(Action::Move, self.step));
        }
        self.tell_openings();
        self.tell_drops(self.step.dropped_after_taking());
        self.tell_outcome(action);
    }

    fn tell_expansion(&mut self, action: Action, taken: Taken) {
        let node = taken.node;
        self.tell_drops(self.step.dropped_before_taking());
        let choice = if taken.was_waiting { self.choice() } else { Choice::Unexplained };
        self.say(Statement::Take { node, entry: self.run.entry(&node), choice });
        self.tell_openings();
        self.tell_drops(self.step.dropped_after_taking());
        self.tell_outcome(action);
        if action != Action::Goal {
            self.tell_short_cuts(&node);
            self.tell_passed_over(&node);
            let has_said_nothing_else = matches!(self.statements[..], [Statement::Take { .. }]);
            if has_said_nothing_else {
                self.say(Statement::NothingToAdd);
            }
            self.tell_why_both_sides_stop();
        }
    }

    /// Why the node that came off the frontier was the one to take.
    fn choice(&self) -> Choice {
        if self.run.has_irregular_order() {
            return Choice::Unexplained;
        }
        match self.run.solution.priority.frontier {
            Frontier::Queue => Choice::FirstInQueue,
            Frontier::Stack => Choice::TopOfStack,
            Frontier::LowestG | Frontier::LowestH | Frontier::LowestF => Choice::Lowest,
        }
    }

    fn tell_openings(&mut self) {
        let is_stack = self.run.solution.priority.frontier == Frontier::Stack;
        let mut added = Vec::new();
        let mut improved = Vec::new();
        let mut reopened = Vec::new();
        for opened in self.step.opened() {
            let node = opened.node;
            let revision = |before: Node| Revision {
                cell: node.cell,
                before: before.numbers,
                after: node.numbers,
            };
            if let Some(before) = opened.reopened() {
                reopened.push(revision(before));
            } else if let Some(before) = opened.replaced()
                // A stack ignores g, so a waiting cell that is pushed again is not "improved".
                && !is_stack
                && let (Some(g), Some(g_before)) = (node.numbers.g, before.numbers.g)
                && g < g_before
            {
                improved.push(revision(before));
            } else {
                added.push(node);
            }
        }
        self.say_of(added, if is_stack { Statement::Push } else { Statement::Add });
        self.say_of(improved, Statement::Improve);
        self.say_of(reopened, Statement::Reopen);
    }

    fn tell_drops(&mut self, nodes: Vec<Node>) {
        let mut skipped = Vec::new();
        let mut dropped = Vec::new();
        for node in nodes {
            if self.run.reader.is_superfluous(&node) {
                skipped.push(self.run.entry(&node));
            } else {
                dropped.push(node.cell);
            }
        }
        self.say_of(skipped, Statement::Skip);
        self.say_of(dropped, Statement::Drop);
    }

    /// Says what the step means for the end of the search.
    fn tell_outcome(&mut self, action: Action) {
        let goal = self.run.solution.path().last().copied();
        let is_two_sided = self.run.solution.kind.origin == Origin::BothEnds;
        if action == Action::Goal {
            let taken_cell = self.step.taken().map(|taken| taken.node.cell);
            if let Some(meeting) = self.run.meeting() {
                self.say(Statement::MeetAndEnd(meeting.cell));
            } else if let Some(goal) = goal
                && taken_cell != Some(goal)
            {
                self.say(Statement::GoalFound(goal));
            } else {
                self.say(Statement::GoalTaken);
            }
        } else if is_two_sided {
            if let Some(meeting) = self.run.meeting()
                && let Some(cost) = meeting.cost
            {
                self.say(Statement::Meet { cell: meeting.cell, cost });
            }
        } else if let Some(goal) = goal {
            let openings = self.step.opened();
            let opens_goal_as_new =
                openings.iter().any(|opened| opened.node.cell == goal && opened.previous.is_none());
            if opens_goal_as_new {
                self.say(Statement::GoalWaits(goal));
            }
        }
    }

    /// Says why a search from both ends stops, if it is sorted by cost: one side has nothing left
    /// on its frontier that could beat the path that was found.
    fn tell_why_both_sides_stop(&mut self) {
        let solution = self.run.solution;
        let is_by_cost =
            matches!(solution.priority.frontier, Frontier::LowestG | Frontier::LowestF);
        if solution.kind.origin != Origin::BothEnds || !is_by_cost || !self.run.is_last_step() {
            return;
        }
        let Some(cost) = solution.cost() else { return };
        let could_be_cheaper = |node: &Node| {
            let g = node.numbers.g.unwrap_or_default();
            solution.priority.f(g, node.numbers.h.unwrap_or_default()) < cost
        };
        let side = self.run.reader.side();
        if !self.run.whole_frontier(side).iter().any(could_be_cheaper) {
            self.say(Statement::NothingCheaper(cost));
        }
    }

    /// Names the cells that a search at any angle has joined straight to the parent of `taken`.
    /// Their paths leave `taken` out.
    fn tell_short_cuts(&mut self, taken: &Node) {
        if !self.run.solution.is_any_angle {
            return;
        }
        let Some(parent) = taken.numbers.parent else { return };
        let mut cells = Vec::new();
        for node in self.opened_nodes() {
            if node.numbers.parent == Some(parent) {
                cells.push(node.cell);
            }
        }
        self.say_of(cells, |cells| Statement::JoinStraight { cells, parent });
    }

    /// Names the neighbours of `taken` that the step did not open, except for its parent.
    fn tell_passed_over(&mut self, taken: &Node) {
        let solution = self.run.solution;
        // In some runs a neighbour may never have been considered. A search that jumps does not try
        // its neighbours, and a walker searches its own map, which may differ from the maze. The
        // step that finds the path may stop before it has tried every neighbour.
        let may_stop_early = self.run.is_last_step() && solution.route.is_some();
        if solution.kind.jumps
            || solution.kind.follows_plans()
            || !solution.kind.has_frontier()
            || may_stop_early
        {
            return;
        }
        let grid = &self.run.maze.grid;
        let moves: Vec<Move> =
            if taken.side == Side::Backward || solution.kind.origin == Origin::Goals {
                grid.moves_into(taken.cell, &solution.rules).collect()
            } else {
                grid.moves(taken.cell, &solution.rules).collect()
            };
        let opened = self.opened_nodes();
        // The way back begins with the node's own cell, so its second cell is the parent's.
        let came_from = taken.numbers.parent.or(self.run.reader.way_back(taken.id).nth(1));
        let mut by_reason: BTreeMap<Passing, Vec<Cell>> = BTreeMap::new();
        for onward in moves {
            let was_opened = opened.iter().any(|node| node.cell == onward.to);
            let is_parent = came_from == Some(onward.to);
            if !was_opened && !is_parent && !self.run.reader.is_filled(onward.to) {
                by_reason.entry(self.why_passed_over(taken, onward)).or_default().push(onward.to);
            }
        }
        for (reason, cells) in by_reason {
            self.say(Statement::PassOver { cells, reason });
        }
    }

    /// Why the search did not make the move `onward` from `taken`.
    fn why_passed_over(&self, taken: &Node, onward: Move) -> Passing {
        let solution = self.run.solution;
        let holds_paths = solution.kind.entries == Entries::Paths;
        let allows_cycles = matches!(solution.rules.prune, Some(Prune::Expanded | Prune::None));
        let mut way_back = self.run.reader.way_back(taken.id);
        if holds_paths && !allows_cycles && way_back.any(|cell| cell == onward.to) {
            return Passing::AlreadyOnPath;
        }
        let known = self.run.reader.node_at(taken.side, onward.to);
        let is_expanded = known.is_some_and(|known| known.state == NodeState::Expanded);
        // In a frontier of paths, a path may go to a cell that another path has expanded. So for
        // such a frontier, the limit and the bound are checked before `is_expanded`.
        let is_at_limit = solution.limit == Some(taken.depth);
        if is_at_limit && (holds_paths || !is_expanded) {
            return Passing::PastLimit;
        }
        if holds_paths && solution.kind.restarts {
            return Passing::PastBound;
        }
        let is_by_cost =
            matches!(solution.priority.frontier, Frontier::LowestF | Frontier::LowestG);
        let g_this_way = taken.numbers.g.unwrap_or_default() + onward.cost;
        if is_expanded {
            Passing::AlreadyExpanded
        } else if let Some(waiting) = known.filter(|known| known.is_waiting()) {
            let is_no_cheaper = is_by_cost && waiting.numbers.g.is_some_and(|g| g <= g_this_way);
            if is_no_cheaper { Passing::NoCheaper } else { Passing::AlreadyWaiting }
        } else if solution.kind.restarts {
            Passing::PastBound
        } else {
            Passing::Unexplained
        }
    }
}
