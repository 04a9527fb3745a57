//! Reads the events of one solver, and checks them against the maze and the rules.
//!
//! An illegal move is an error, unless the trace is read for the judge, which is the `compare`
//! command. The judge lists such moves, so the reading goes on.
//!
//! An *opening* is an `open` or a `relax` event, which puts a cell on the frontier. A *walker*
//! moves through the maze, and plans again when its map changes.

use super::description;
use super::entries::{Entry, OpenedPaths};
use super::latest_g::LatestG;
use super::path::{BadPath, Waypoints};
use super::words::{self, Labels};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::text::Line;
use crate::space::{Cell, ChangingMap, Cost, Factor, Grid, Journey, Maze, Rules, Ties};
use crate::trace::jsonl::cell::CellRef;
use crate::trace::jsonl::line::{Kind, LineFields, cost, required, required_choice};
use crate::trace::{
    Ending, Event, Fault, FaultKind, Frontier, Opening, Priority, Route, Solution, Values, legal,
};

/// Illegal moves past this many are not listed.
const MOST_ILLEGAL_MOVES: usize = 10_000;

/// What a trace is read against.
#[derive(Clone, Copy)]
pub struct TraceContext<'a> {
    pub maze: &'a Maze,
    /// The name of a solver whose trace gives it none.
    pub name: &'a str,
    /// The rules that a solver must obey, unless its trace states other rules.
    pub rules: Rules,
    /// How far a walker sees, unless its trace says so itself.
    pub sight: Option<u32>,
    /// Whether an illegal move is listed for `compare`, instead of being an error.
    pub is_judged: bool,
}

/// One solver of a trace. `analysis` has yet to work out what kind of run it is.
pub struct TracedSolver {
    pub solution: Solution,
    /// The line number of each `open` and `relax` of its search, for messages.
    pub opening_lines: Vec<u32>,
}

/// Builds a [`Solution`] from the lines of one solver.
pub struct SolverReader<'a> {
    maze: &'a Maze,
    context: TraceContext<'a>,
    solution: Solution,
    opening_lines: Vec<u32>,
    /// Whether the lines belong to the survey: work before the search, such as building a graph.
    is_in_survey: bool,
    /// Whether the rules are inferred from the moves, because the trace is an export of release
    /// 0.1, which did not state them.
    infers_rules: bool,
    is_discovered: Vec<bool>,
    latest_g: LatestG<'a>,
    paths: OpenedPaths,
    labels: Labels,
    /// The map of the walker; `None` until the trace shows that there is a walker.
    map: Option<ChangingMap>,
    waypoints: Waypoints<'a>,
    /// The ending that the solver's `end` line states, and that line.
    end: Option<(Ending, Line<'a>)>,
}

impl<'a> SolverReader<'a> {
    pub fn new(context: TraceContext<'a>) -> Self {
        let TraceContext { maze, name, rules, sight, .. } = context;
        let cell_count = maze.grid.lattice().cell_count();
        // A queue is assumed until the `solver` line says otherwise. `finish` may guess again.
        let priority =
            Priority { frontier: Frontier::Queue, weight: Factor::ONE, ties: Ties::Nearest };
        let mut solution = Solution::new(name, name, rules, priority);
        solution.is_order_guessed = true;
        solution.states_g = false;
        Self {
            maze,
            context,
            solution,
            opening_lines: Vec::new(),
            is_in_survey: false,
            infers_rules: false,
            is_discovered: vec![false; cell_count],
            latest_g: LatestG::new(maze),
            paths: OpenedPaths::new(&rules),
            labels: Labels::default(),
            map: sight.map(|sight| ChangingMap::new(maze, Some(sight))),
            waypoints: Waypoints::default(),
            end: None,
        }
    }

    /// Reads one line of this `kind`.
    pub fn read_line(&mut self, kind: Kind, fields: LineFields, line: Line<'a>) -> Result<()> {
        match kind {
            Kind::Solver => self.read_description(&fields)?,
            Kind::Survey => self.is_in_survey = true,
            Kind::Search => self.is_in_survey = false,
            Kind::End => self.end = Some((required_choice(&fields.result, "result")?, line)),
            Kind::Note => {
                let cell = fields.cell.map(|cell| cell.find(&self.maze.grid)).transpose()?;
                words::add_note(&mut self.solution, required(fields.text, "text")?, cell)?;
            }
            Kind::Path => {
                for cell in self.listed_cells(fields)? {
                    self.waypoints.push(cell, line);
                }
            }
            Kind::Plan => {
                let walker = self.walker_map()?.walker_cell();
                for cell in self.listed_cells(fields)? {
                    // A plan may begin with the cell where the walker stands.
                    if cell != walker {
                        self.record(Event::Plan(cell))?;
                    }
                }
            }
            _ => self.read_event(kind, &fields, line)?,
        }
        Ok(())
    }

    fn read_description(&mut self, fields: &LineFields) -> Result<()> {
        description::describe(&mut self.solution, fields)?;
        self.paths = OpenedPaths::new(&self.solution.rules);
        self.infers_rules = description::leaves_rules_unstated(fields);
        // In a search from the goal, g is the cost to a goal. So g is 0 there, not at the start.
        if self.solution.is_from_goal {
            self.latest_g.measure_from_goals();
        }
        if self.solution.is_any_angle {
            self.maze.grid.check_any_angle("a trace at any angle")?;
        }
        if let Some(sight) = fields.sight {
            if !(1..=Journey::FARTHEST_SIGHT).contains(&sight) {
                return Err(Error::input("`sight` is from 1 to 100")
                    .hint("leave it out for a walker that knows the map"));
            }
            self.context.sight = Some(sight);
            self.map = Some(ChangingMap::new(self.maze, Some(sight)));
        }
        // So far there is a map only if a sight was given.
        let has_limited_sight = self.map.is_some();
        // Only a walker has a limited sight, or searches from the goal. `walker_map` makes its map
        // if need be, and fails if there can be no walker.
        if has_limited_sight || self.solution.is_from_goal {
            self.walker_map()?;
        }
        Ok(())
    }

    /// The cells of a line that has `cell` or `cells`.
    fn listed_cells(&mut self, fields: LineFields) -> Result<Vec<Cell>> {
        let single = fields.cell.map(|cell| vec![cell]);
        let mut cells = Vec::new();
        for cell_ref in required(fields.cells.or(single), "cell")? {
            if let Some(cell) = self.find(&cell_ref)? {
                cells.push(cell);
            }
        }
        Ok(cells)
    }

    /// The cell that `cell_ref` names. A cell off the grid is an error. For the judge, the error is
    /// listed instead, and the result is `None`.
    fn find(&mut self, cell_ref: &CellRef) -> Result<Option<Cell>> {
        match cell_ref.find(&self.maze.grid) {
            Ok(cell) => Ok(Some(cell)),
            Err(error) => {
                self.fail_or_list(error, Vec::new())?;
                Ok(None)
            }
        }
    }

    fn read_event(&mut self, kind: Kind, fields: &LineFields, line: Line<'a>) -> Result<()> {
        // For the judge, a line with a cell off the grid is listed as illegal, and passed over.
        for field in [&fields.cell, &fields.parent] {
            if let Some(cell_ref) = field
                && self.find(cell_ref)?.is_none()
            {
                return Ok(());
            }
        }
        let grid = &self.maze.grid;
        let event = match kind {
            Kind::Open => Event::Open(self.read_opening(kind, fields, line)?),
            Kind::Relax => Event::Relax(self.read_opening(kind, fields, line)?),
            Kind::Expand => Event::Expand(self.read_expansion(fields, line)?),
            Kind::Drop => {
                let cell = fields.cell_in(grid)?;
                self.record_taken_path(cell, fields)?;
                Event::Drop(cell)
            }
            Kind::Label => {
                let value = required(fields.value.as_ref(), "value")?;
                self.labels.event(fields.cell_in(grid)?, value, &mut self.solution.search)?
            }
            Kind::Values => {
                // D* Lite gives a cell both g and rhs, which is the g that its neighbours offer.
                // JSON has no infinity, so an infinite value is left out.
                let value = |number: Option<f64>| number.map_or(Ok(Cost::INFINITE), cost);
                let values = Values { g: value(fields.g)?, rhs: value(fields.rhs)? };
                Event::Values(fields.cell_in(grid)?, values)
            }
            Kind::Turn => Event::Turn(required_choice(&fields.side, "side")?),
            Kind::Restart => Event::Restart(cost(required(fields.bound, "bound")?)?),
            Kind::Move => Event::Walk(fields.cell_in(grid)?),
            Kind::Replan => Event::Replan { keeps: fields.keep.unwrap_or(false) },
            _ => fields.common_event(kind, grid)?.ok_or_else(|| {
                let message =
                    format!("`{}` changes the maze, which a solver cannot do", kind.name());
                Error::input(message).hint("give the file as `generator: {trace: FILE}`")
            })?,
        };
        // These two events begin a search afresh, with an empty frontier.
        if matches!(event, Event::Restart(_) | Event::Replan { keeps: false }) {
            self.paths.forget();
        }
        if let Event::Turn(side) = event
            && side != self.latest_g.side()
        {
            self.latest_g.change_sides();
            self.paths.set_current(None);
        }
        self.record(event)?;
        match event {
            // A jump over a wall is legal if its g pays for the detour round that wall. A g that
            // the line does not state proves nothing, so it is left out of the check.
            Event::Open(opening) | Event::Relax(opening) if fields.g.is_none() => {
                self.check_rules(Event::Open(Opening { g: None, ..opening }))
            }
            _ => self.check_rules(event),
        }
    }

    /// If `cell` is a goal and the search opens it before all else, measures g from the goals.
    fn detect_beginning_at_goal(&mut self, cell: Cell) {
        let is_first = self.opening_lines.is_empty()
            && !self.is_in_survey
            && self.solution.search.events().next().is_none();
        if is_first && self.maze.goals.contains(&cell) && !self.maze.is_start(cell) {
            self.latest_g.begin_at_goal();
        }
    }

    /// Whether the cells are now being reached from the goals, so that g is the cost to a goal.
    fn runs_backwards(&self) -> bool {
        self.latest_g.runs_backwards() || self.solution.is_from_goal
    }

    fn record(&mut self, event: Event) -> Result<()> {
        let Solution { survey, search, .. } = &mut self.solution;
        let trace = if self.is_in_survey { survey } else { search };
        trace.push(event);
        trace.check_room()
    }

    /// Counts `cell` among those that are discovered, if it is new.
    fn discover(&mut self, cell: Cell) {
        if !self.is_discovered[cell.index()] {
            self.is_discovered[cell.index()] = true;
            self.solution.generated += 1;
        }
    }

    /// The opening of an `open` or a `relax` line. Where the frontier holds paths, this first
    /// records which path the opening replaces, and which it extends. It also counts the cell as
    /// discovered, and remembers the cell's g.
    fn read_opening(&mut self, kind: Kind, fields: &LineFields, line: Line<'a>) -> Result<Opening> {
        let grid = &self.maze.grid;
        let cell = fields.cell_in(grid)?;
        self.detect_beginning_at_goal(cell);
        let mut parent = fields.parent.as_ref().map(|parent| parent.find(grid)).transpose()?;
        if fields.g.is_none() {
            self.latest_g.detect_beginning_at_start_too(parent.unwrap_or(cell));
        }
        let parent_path = self.paths.parent(fields.parent_id.as_ref(), parent, grid)?;
        let mut parent_g = parent.and_then(|parent| self.latest_g.of(parent));
        if let Some(path) = parent_path {
            parent = Some(path.cell);
            parent_g = path.g;
        }
        // A g that the line leaves out is the parent's plus the cost of the move.
        let g = match (fields.g, parent, parent_g) {
            (Some(g), ..) => Some(cost(g)?),
            (None, Some(parent), Some(parent_g)) => {
                self.move_cost(parent, cell).map(|move_cost| parent_g + move_cost)
            }
            _ => None,
        };
        let h = fields.h.map(cost).transpose()?;
        self.discover(cell);
        // A g for the cell where a search begins does not show that the solver states any other g.
        let is_root_at_goal =
            self.runs_backwards() && parent.is_none() && self.maze.goals.contains(&cell);
        if fields.g.is_some() && !self.maze.is_start(cell) && !is_root_at_goal {
            self.solution.states_g = true;
        }
        if g.is_some() {
            self.latest_g.set(cell, g);
        }

        if let Some(replaced) = self.paths.replace(cell, fields.id.as_ref(), kind == Kind::Relax) {
            self.record(Event::Entry(replaced.number))?;
            self.record(Event::Drop(cell))?;
        }
        if let Some(path) = parent_path {
            self.record(Event::Entry(path.number))?;
        }
        self.number_opening(cell, g, fields, line);
        Ok(Opening { cell, parent, g, h })
    }

    /// Gives an opening of the search its number, by which later lines can name its path.
    fn number_opening(&mut self, cell: Cell, g: Option<Cost>, fields: &LineFields, line: Line<'a>) {
        if !self.is_in_survey {
            let number = self.opening_lines.len() as u32;
            let g = g.or(self.latest_g.of(cell));
            self.paths.open(Entry { number, cell, g }, fields.id.as_ref());
            self.opening_lines.push(line.number as u32);
        }
    }

    /// What the move between `parent` and `cell` adds to g. The loosest rules are used, because
    /// whether the move is legal is checked later.
    fn move_cost(&self, parent: Cell, cell: Cell) -> Option<Cost> {
        let loosest = self.solution.rules.loosest();
        if self.solution.is_any_angle {
            Some(self.known_grid().sight_cost(&loosest, parent, cell))
        } else if self.runs_backwards() {
            // The move that counts leads from the cell to its parent.
            self.known_grid().line_cost(&loosest, cell, parent)
        } else {
            self.known_grid().line_cost(&loosest, parent, cell)
        }
    }

    /// Counts the expansion of an `expand` line, records which path it takes off the frontier, and
    /// returns its cell.
    fn read_expansion(&mut self, fields: &LineFields, line: Line<'a>) -> Result<Cell> {
        let cell = fields.cell_in(&self.maze.grid)?;
        // Many programs expand the start without opening it. The line's id must stand for a path,
        // so the missing opening is added here.
        if fields.id.is_some() && self.opening_lines.is_empty() && !self.is_in_survey {
            self.number_opening(cell, None, fields, line);
            let g = self.latest_g.of(cell);
            self.record(Event::Open(Opening { cell, parent: None, g, h: None }))?;
        }
        self.discover(cell);
        self.solution.expanded += 1;
        let path = self.record_taken_path(cell, fields)?;
        self.paths.set_current(path);
        Ok(cell)
    }

    /// Where the frontier holds paths, records which path to `cell` leaves the frontier.
    fn record_taken_path(&mut self, cell: Cell, fields: &LineFields) -> Result<Option<Entry>> {
        let g = fields.g.map(cost).transpose()?;
        let frontier = if self.solution.is_order_guessed {
            // Most programs with several paths to a cell take the cheapest first.
            Frontier::LowestG
        } else {
            self.solution.priority.frontier
        };
        let path = self.paths.take(cell, fields.id.as_ref(), g, frontier, &self.maze.grid)?;
        if let Some(path) = path {
            self.record(Event::Entry(path.number))?;
        }
        Ok(path)
    }

    /// Fails with `error`. For the judge, it instead lists an illegal move that concerns `cells`.
    fn fail_or_list(&mut self, error: Error, cells: Vec<Cell>) -> Result<()> {
        if !self.context.is_judged {
            return Err(error);
        }
        if self.solution.illegal_moves.len() < MOST_ILLEGAL_MOVES {
            let rules = if self.solution.is_any_angle { None } else { Some(&self.solution.rules) };
            let phrase = legal::fault_phrase(&cells, self.known_grid(), rules);
            self.solution.illegal_moves.push(Fault {
                kind: FaultKind::IllegalMove,
                step: self.solution.search.steps(),
                cells,
                message: error.message().to_owned(),
                phrase,
            });
        }
        Ok(())
    }

    /// The grid that the solver searches. For a walker, this is the map as the walker knows it now.
    fn known_grid(&self) -> &Grid {
        self.map.as_ref().map_or(&self.maze.grid, |map| &map.known().grid)
    }

    /// Checks that the maze and the rules allow `event`.
    fn check_rules(&mut self, event: Event) -> Result<()> {
        let is_of_walker = matches!(
            event,
            Event::Walk(_) | Event::Block(_) | Event::Clear(_) | Event::Replan { .. }
        );
        if is_of_walker {
            return self.follow_walker(event);
        }
        let outcome = match event {
            Event::Open(Opening { cell, parent: Some(parent), .. })
            | Event::Relax(Opening { cell, parent: Some(parent), .. })
                if self.solution.is_any_angle =>
            {
                let rules = &self.solution.rules;
                legal::check_sight("the search", self.known_grid(), rules, parent, cell)
            }
            _ => self.under_rules(|reader, rules| {
                legal::check(event, reader.known_grid(), rules, |cell| reader.latest_g.of(cell))
            }),
        };
        let Err(error) = outcome else { return Ok(()) };
        // Only openings and expansions count as moves that the judge can list.
        match event {
            Event::Open(opening) | Event::Relax(opening) => {
                let cells = match opening.parent {
                    Some(parent) => vec![parent, opening.cell],
                    None => vec![opening.cell],
                };
                self.fail_or_list(error, cells)
            }
            Event::Expand(cell) => self.fail_or_list(error, vec![cell]),
            _ => Err(error),
        }
    }

    /// Runs `attempt` under the solver's rules. If that fails and the rules are inferred, it
    /// tries looser rules. The first rules that succeed become the solver's.
    fn under_rules<T, E>(
        &mut self,
        attempt: impl Fn(&Self, &Rules) -> Result<T, E>,
    ) -> Result<T, E> {
        let outcome = attempt(self, &self.solution.rules);
        if outcome.is_err() && self.infers_rules {
            for rules in legal::loosenings(self.solution.rules) {
                if let Ok(value) = attempt(self, &rules) {
                    self.solution.rules = rules;
                    return Ok(value);
                }
            }
        }
        outcome
    }

    /// The map of the walker, made on first use. Fails where there can be no walker.
    fn walker_map(&mut self) -> Result<&mut ChangingMap> {
        let no_walker = |place: &str| {
            Error::input(format!("there can be no walker {place}")).hint(
                "leave out `sight`, and the events `move`, `plan`, `replan`, `block` and `clear`",
            )
        };
        if !self.maze.grid.lattice().has_sides() {
            return Err(no_walker("on a graph"));
        }
        if self.solution.is_any_angle {
            return Err(no_walker("at any angle"));
        }
        if self.is_in_survey {
            return Err(no_walker("during a survey"));
        }
        Ok(self.map.get_or_insert_with(|| ChangingMap::new(self.maze, None)))
    }

    /// Checks an event of the walker against the walker's map, and applies the event to the map.
    fn follow_walker(&mut self, event: Event) -> Result<()> {
        let map = self.walker_map()?;
        let here = map.walker_cell();
        match event {
            Event::Walk(to) => return self.walk(here, to),
            Event::Block(cell) if cell == here => {
                let message = format!("the walker stands on {}", map.truth().describe(cell));
                return Err(Error::input(message).hint("no wall can appear under it"));
            }
            Event::Block(cell) | Event::Clear(cell) => {
                map.set_wall(cell, event == Event::Block(cell));
            }
            // A fresh search begins where the walker stands.
            Event::Replan { keeps: false } => self.latest_g.set(here, Some(Cost::ZERO)),
            _ => {}
        }
        Ok(())
    }

    /// Moves the walker, and checks the move against the true map. The walker may stand still.
    fn walk(&mut self, from: Cell, to: Cell) -> Result<()> {
        let rules = self.solution.rules;
        let map = self.walker_map()?;
        map.walk_to(to);
        let grid = map.truth();
        if to == from || grid.moves(from, &rules).any(|step| step.to == to) {
            return Ok(());
        }
        let error = legal::explain_walk(grid, &rules, from, to);
        // The judge can draw a move through a wall, but not a leap to a cell that is no neighbour.
        let is_neighbour =
            grid.lattice().line(from, to).is_some_and(|(_, move_count)| move_count == 1);
        if is_neighbour { self.fail_or_list(error, vec![from, to]) } else { Err(error) }
    }

    /// The solver, once all its lines are read.
    pub fn finish(mut self) -> Result<TracedSolver> {
        // A solver that does not state its frontier, but has estimates, is taken for A*.
        if self.solution.is_order_guessed && self.solution.search.facts().highest_h.is_some() {
            self.solution.priority.frontier = Frontier::LowestF;
        }
        if self.map.is_none() {
            self.solution.route = self.route()?;
        } else if let Some(line) = self.waypoints.first_line() {
            let error = line.error(0, "a walker's path is the moves that it makes");
            return Err(error
                .hint("write `plan` for the way that it means to go, and `move` for each move"));
        } else {
            self.solution.sum_up_walk(self.maze, self.context.sight);
        }
        self.solution.ending = self.ending()?;
        if self.infers_rules {
            description::name_looser_rules(&mut self.solution, self.context.rules);
        }
        Ok(TracedSolver { solution: self.solution, opening_lines: self.opening_lines })
    }

    /// The path of a solver with no walker. An illegal path is an error. For the judge, the error
    /// is listed instead, and the result is `None`.
    fn route(&mut self) -> Result<Option<Route>> {
        if self.waypoints.first_line().is_none() {
            return Ok(None);
        }
        self.waypoints.reverse_if_backwards(self.maze);
        let is_any_angle = self.solution.is_any_angle;
        // This check only gives a better message than joining the cells would.
        if !self.context.is_judged {
            self.waypoints.check_open(self.maze)?;
        }
        match self
            .under_rules(|reader, rules| reader.waypoints.join(reader.maze, rules, is_any_angle))
        {
            Ok(route) => Ok(Some(route)),
            Err(BadPath { error, cells }) => {
                self.fail_or_list(error, cells)?;
                Ok(None)
            }
        }
    }

    /// How the search ended: as its `end` line says, or else as its path and the maze show.
    fn ending(&self) -> Result<Ending> {
        let has_path = self.solution.route.is_some();
        let Some((ending, line)) = self.end else { return Ok(self.inferred_ending()) };
        let claims_path = ending == Ending::Found;
        if has_path == claims_path {
            return Ok(ending);
        }
        // The judge has already been told why the path does not count.
        if !self.solution.illegal_moves.is_empty() {
            return Ok(Ending::Unstated);
        }
        let path = if has_path { "a path" } else { "no path" };
        let message = format!("the search ends as `{}`, but has {path}", ending.name());
        let hint = "write `path` events if, and only if, the result is `found`";
        Err(line.error(0, message).hint(hint))
    }

    /// How a search with no `end` line ended.
    fn inferred_ending(&self) -> Ending {
        if self.solution.route.is_some() {
            return Ending::Found;
        }
        // A trace may simply leave its path out, so `NoPath` is inferred only if there is no way.
        let has_goal = !self.maze.has_no_goal();
        let has_searched = self.solution.expanded > 0;
        if has_goal && has_searched && !self.has_way() { Ending::NoPath } else { Ending::Unstated }
    }

    /// Whether a goal can be reached: from where the walker stands, or else from a start.
    fn has_way(&self) -> bool {
        let rules = &self.solution.rules;
        if let Some(map) = &self.map {
            return map.has_way(rules);
        }
        let Maze { grid, goals, .. } = self.maze;
        self.maze.starts().into_iter().any(|start| grid.has_way(start, goals, rules))
    }
}
