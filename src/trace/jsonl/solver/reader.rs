//! Reads the events of one solver, and checks them against the maze and the rules.

use super::words::{self, Labels};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::text::Line;
use crate::space::{Cell, ChangingMap, Cost, Factor, Grid, Maze, Rules, Ties};
use crate::trace::jsonl::cell::CellRef;
use crate::trace::jsonl::line::{self, Kind, LineFields, cost, required};
use crate::trace::jsonl::shared;
use crate::trace::{Ending, Event, Fault, FaultKind, Frontier, Opening, Priority, Solution, legal};

/// Illegal moves past this many are not listed.
const MOST_ILLEGAL_MOVES: usize = 10_000;

/// What a trace is read against.
#[derive(Clone, Copy)]
pub struct TraceContext<'a> {
    pub maze: &'a Maze,
    /// The name, the rules and the sight of a solver that states none of its own.
    pub name: &'a str,
    pub rules: Rules,
    pub sight: Option<u32>,
    /// Whether an illegal move is listed for `compare`, instead of being an error.
    pub is_judged: bool,
}

/// One solver of a trace, whose kind is still to be settled.
pub struct TracedSolver {
    pub solution: Solution,
    /// The number of the line of each opening of its search.
    pub opening_lines: Vec<u32>,
}

/// Builds a [`Solution`] from the lines of one solver.
pub struct SolverReader<'a> {
    pub(super) maze: &'a Maze,
    pub(super) context: TraceContext<'a>,
    pub(super) solution: Solution,
    pub(super) frontier: Option<Frontier>,
    pub(super) in_survey: bool,
    /// An export of release 0.1 does not state its solver's own rules, so they are inferred
    /// from its moves.
    pub(super) infers_rules: bool,
    is_discovered: Vec<bool>,
    pub(super) opening_lines: Vec<u32>,
    labels: Labels,
    /// `None` until the trace shows that it has a walker.
    pub(super) map: Option<ChangingMap>,
    pub(super) costs: Vec<Option<Cost>>,
    pub(super) waypoints: Vec<(Cell, Line<'a>)>,
    pub(super) end: Option<(Ending, Line<'a>)>,
}

impl<'a> SolverReader<'a> {
    pub fn new(context: TraceContext<'a>) -> Self {
        let TraceContext { maze, name, rules, sight, .. } = context;
        let cell_count = maze.grid.lattice().cell_count();
        let mut costs = vec![None; cell_count];
        costs[maze.start.index()] = Some(Cost::ZERO);
        let priority =
            Priority { frontier: Frontier::Queue, weight: Factor::ONE, ties: Ties::Nearest };
        Self {
            maze,
            context,
            solution: Solution::new(name, name, rules, priority),
            frontier: None,
            in_survey: false,
            infers_rules: false,
            is_discovered: vec![false; cell_count],
            opening_lines: Vec::new(),
            labels: Labels::default(),
            map: sight.map(|_| ChangingMap::new(maze, sight)),
            costs,
            waypoints: Vec::new(),
            end: None,
        }
    }

    pub fn take(&mut self, kind: Kind, fields: LineFields, line: Line<'a>) -> Result<()> {
        match kind {
            Kind::Solver => self.describe(fields)?,
            Kind::Survey | Kind::Search => self.in_survey = kind == Kind::Survey,
            Kind::End => self.end = Some((line::name(&fields.result, "result")?, line)),
            Kind::Note => {
                let cell = fields.cell.map(|cell| cell.find(&self.maze.grid)).transpose()?;
                words::add_note(&mut self.solution, required(fields.text, "text")?, cell)?;
            }
            Kind::Path | Kind::Plan => {
                if kind == Kind::Plan {
                    self.walker_map()?;
                }
                let single = fields.cell.map(|cell| vec![cell]);
                for named in required(fields.cells.or(single), "cell")? {
                    match (self.find(&named)?, kind) {
                        (Some(cell), Kind::Plan) => self.extend_plan(cell)?,
                        (Some(cell), _) => self.waypoints.push((cell, line)),
                        (None, _) => {}
                    }
                }
            }
            _ => {
                for named in [&fields.cell, &fields.parent].into_iter().flatten() {
                    if self.find(named)?.is_none() {
                        return Ok(());
                    }
                }
                let event = self.event(kind, &fields)?;
                self.record(event)?;
                self.check_rules(event)?;
                if matches!(kind, Kind::Open | Kind::Relax) && !self.in_survey {
                    self.opening_lines.push(line.number as u32);
                }
            }
        }
        Ok(())
    }

    pub(super) fn record(&mut self, event: Event) -> Result<()> {
        let Solution { survey, search, .. } = &mut self.solution;
        let trace = if self.in_survey { survey } else { search };
        trace.push(event);
        trace.check_room()
    }

    /// `None` for a cell off the grid, if that is left to the judge.
    fn find(&mut self, named: &CellRef) -> Result<Option<Cell>> {
        match named.find(&self.maze.grid) {
            Ok(cell) => Ok(Some(cell)),
            Err(error) => self.refuse(error, Vec::new()).map(|()| None),
        }
    }

    /// Fails with `error`; or, for a judge, notes it as an illegal move among `cells`.
    pub(super) fn refuse(&mut self, error: Error, cells: Vec<Cell>) -> Result<()> {
        if !self.context.is_judged {
            return Err(error);
        }
        let (step, message) = (self.solution.search.steps(), error.message().to_owned());
        if self.solution.illegal_moves.len() < MOST_ILLEGAL_MOVES {
            self.solution.illegal_moves.push(Fault {
                kind: FaultKind::IllegalMove,
                step,
                cells,
                message,
            });
        }
        Ok(())
    }

    /// The grid that the solver searches: for a walker, as it knows it now.
    fn grid(&self) -> &Grid {
        self.map.as_ref().map_or(&self.maze.grid, |map| &map.known().grid)
    }

    fn check_rules(&mut self, event: Event) -> Result<()> {
        let checked = match event {
            Event::Walk(_) | Event::Block(_) | Event::Clear(_) | Event::Replan { .. } => {
                return self.follow_walker(event);
            }
            Event::Open(Opening { cell, parent: Some(parent), .. })
            | Event::Relax(Opening { cell, parent: Some(parent), .. })
                if self.solution.is_any_angle =>
            {
                legal::check_sight("the search", self.grid(), &self.solution.rules, parent, cell)
            }
            _ => self.under_rules(|reader, rules| {
                legal::check(event, reader.grid(), rules, |cell| reader.costs[cell.index()])
            }),
        };
        match (checked, event) {
            (Err(error), Event::Open(opening) | Event::Relax(opening)) => {
                self.refuse(error, opening.parent.into_iter().chain([opening.cell]).collect())
            }
            (Err(error), Event::Expand(cell)) => self.refuse(error, vec![cell]),
            (checked, _) => checked,
        }
    }

    /// Runs `attempt` under the solver's rules. If that fails and the rules are inferred, it
    /// tries looser ones, and keeps the first that succeed.
    pub(super) fn under_rules<T>(
        &mut self,
        attempt: impl Fn(&Self, &Rules) -> Result<T>,
    ) -> Result<T> {
        let result = attempt(self, &self.solution.rules);
        if result.is_err() && self.infers_rules {
            for rules in legal::loosenings(self.solution.rules) {
                if let Ok(value) = attempt(self, &rules) {
                    self.solution.rules = rules;
                    return Ok(value);
                }
            }
        }
        result
    }

    fn event(&mut self, kind: Kind, fields: &LineFields) -> Result<Event> {
        let grid = &self.maze.grid;
        let cell = || shared::cell(&fields.cell, "cell", grid);
        Ok(match kind {
            Kind::Open => Event::Open(self.opening(fields)?),
            Kind::Relax => Event::Relax(self.opening(fields)?),
            Kind::Expand => {
                self.solution.expanded += 1;
                Event::Expand(self.discover(fields)?)
            }
            Kind::Drop => Event::Drop(cell()?),
            Kind::Label => {
                let value = required(fields.value.as_ref(), "value")?;
                self.labels.event(cell()?, value, &mut self.solution.search)?
            }
            Kind::Turn => Event::Turn(line::name(&fields.side, "side")?),
            Kind::Restart => Event::Restart(cost(required(fields.bound, "bound")?)?),
            Kind::Move => Event::Walk(cell()?),
            Kind::Replan => Event::Replan { keeps: fields.keep.unwrap_or(false) },
            _ => shared::event(kind, fields, grid)?.ok_or_else(|| {
                Error::input(format!(
                    "`{}` changes the maze, which a solver cannot do",
                    kind.name()
                ))
                .hint("give the file as `generator: {trace: FILE}`")
            })?,
        })
    }

    fn discover(&mut self, fields: &LineFields) -> Result<Cell> {
        let cell = shared::cell(&fields.cell, "cell", &self.maze.grid)?;
        let was_known = std::mem::replace(&mut self.is_discovered[cell.index()], true);
        self.solution.generated += usize::from(!was_known);
        Ok(cell)
    }

    /// A `g` that the line leaves out follows from the parent's, where that is known.
    fn opening(&mut self, fields: &LineFields) -> Result<Opening> {
        let cell = self.discover(fields)?;
        let parent =
            fields.parent.as_ref().map(|parent| parent.find(&self.maze.grid)).transpose()?;
        let inherited = parent.and_then(|parent| {
            let loosest = self.solution.rules.loosest();
            let cost = match (self.solution.is_any_angle, self.solution.is_from_goal) {
                (true, _) => self.grid().sight_cost(&loosest, parent, cell),
                (_, true) => self.grid().line_cost(&loosest, cell, parent)?,
                _ => self.grid().line_cost(&loosest, parent, cell)?,
            };
            Some(self.costs[parent.index()]? + cost)
        });
        let g = fields.g.map(cost).transpose()?.or(inherited);
        self.costs[cell.index()] = g.or(self.costs[cell.index()]);
        let h = fields.h.map(cost).transpose()?;
        Ok(Opening { cell, parent, g, h })
    }
}
