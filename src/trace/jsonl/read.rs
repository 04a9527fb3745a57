//! Reads the solvers of a trace that mazereel or any other program wrote.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::line::{self, Fields, Kind, cost, required};
use super::{FORMAT, VERSION};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::text::{Line, Text};
use crate::grid::{Cell, Cost, Factor, Maze, Ties};
use crate::trace::{Ending, Event, Frontier, Opening, Priority, Route, Solution, Terms, Trace};

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
    width: Option<u32>,
    height: Option<u32>,
}

/// The solvers in `text` that belong to `maze`, the scene's maze number `row`.
/// `name` is for a solver that the file leaves unnamed.
pub fn read(text: &Text, name: &str, maze: &Maze, row: usize) -> Result<Vec<Solution>> {
    let mut lines = text.filled_lines().peekable();
    if let Some((line, header)) =
        lines.peek().and_then(|&line| Some((line, serde_json::from_str(line.text).ok()?)))
    {
        check_header(&header, maze).map_err(|error| line.blame(error))?;
        lines.next();
    }
    let mut solutions = Vec::new();
    let mut solver: Option<Reader<'_>> = None;
    let (mut mazes, mut in_generator) = (0usize, false);
    for line in lines {
        let (kind, fields) = line::parse(line)?;
        if matches!(kind, Kind::Maze | Kind::Generator | Kind::Solver) {
            solutions.extend(solver.take().map(Reader::finish).transpose()?);
            mazes += usize::from(kind == Kind::Maze);
            in_generator = kind == Kind::Generator;
        }
        // The scene supplies the maze, so a generator's events are passed over.
        if in_generator || mazes.saturating_sub(1) != row {
            continue;
        }
        let read = match kind {
            Kind::Maze => check_maze(&fields, maze),
            _ => solver.get_or_insert_with(|| Reader::new(name, maze)).take(kind, fields, line),
        };
        read.map_err(|error| line.blame(error))?;
    }
    solutions.extend(solver.map(Reader::finish).transpose()?);
    if solutions.is_empty() {
        let error = text.error(format!("the trace holds no solver's events for maze {}", row + 1));
        return Err(error.hint(r#"write lines such as {"event":"expand","cell":[3,4]}"#));
    }
    Ok(solutions)
}

fn check_header(header: &Header, maze: &Maze) -> Result<()> {
    let lattice = maze.grid.lattice();
    if header.format != FORMAT || header.version != VERSION {
        let message = format!("this is `{}` version {}", header.format, header.version);
        return Err(
            Error::input(message).hint(format!("this mazereel reads `{FORMAT}` version {VERSION}"))
        );
    }
    match header.width.zip(header.height) {
        Some((width, height)) if (width, height) != (lattice.width(), lattice.height()) => {
            let message =
                format!("the trace is of a {width}x{height} grid, and the scene's is {lattice}");
            Err(Error::input(message).hint(SAME_MAZE))
        }
        _ => Ok(()),
    }
}

const SAME_MAZE: &str = "give the scene the maze that the trace was made on";

fn check_maze(fields: &Fields<'_>, maze: &Maze) -> Result<()> {
    let position = |&cell: &Cell| maze.grid.lattice().position(cell).map(i64::from);
    let (start, goals) = (position(&maze.start), maze.goals.iter().map(position));
    let message = match (fields.start, &fields.goals) {
        (Some(other), _) if other != start => {
            format!("the trace starts at {other:?}, and the scene at {start:?}")
        }
        (_, Some(others)) if BTreeSet::from_iter(others.iter().copied()) != goals.collect() => {
            "the trace has other goals than the scene".to_owned()
        }
        _ => return Ok(()),
    };
    Err(Error::input(message).hint(SAME_MAZE))
}

/// One solver's lines, on their way to a [`Solution`].
struct Reader<'a> {
    maze: &'a Maze,
    solution: Solution,
    frontier: Option<Frontier>,
    in_survey: bool,
    is_discovered: Vec<bool>,
    costs: Vec<Option<Cost>>,
    waypoints: Vec<(Cell, Line<'a>)>,
    end: Option<(Ending, Line<'a>)>,
}

impl<'a> Reader<'a> {
    fn new(name: &str, maze: &'a Maze) -> Self {
        let cell_count = maze.grid.lattice().cell_count();
        let mut costs = vec![None; cell_count];
        costs[maze.start.index()] = Some(Cost::ZERO);
        let solution = Solution {
            solver: name.to_owned(),
            label: name.to_owned(),
            ending: Ending::NoPath,
            route: None,
            expanded: 0,
            generated: 0,
            priority: Priority {
                frontier: Frontier::Queue,
                weight: Factor::ONE,
                ties: Ties::Nearest,
            },
            terms: Terms::new(),
            survey: Trace::new(true),
            search: Trace::new(true),
        };
        Self {
            maze,
            solution,
            frontier: None,
            in_survey: false,
            is_discovered: vec![false; cell_count],
            costs,
            waypoints: Vec::new(),
            end: None,
        }
    }

    fn take(&mut self, kind: Kind, fields: Fields<'_>, line: Line<'a>) -> Result<()> {
        match kind {
            Kind::Solver => self.describe(fields)?,
            Kind::Survey | Kind::Search => self.in_survey = kind == Kind::Survey,
            Kind::End => self.end = Some((line::name(&fields.result, "result")?, line)),
            Kind::Path => {
                let single = fields.cell.map(|cell| vec![cell]);
                for position in required(fields.cells.or(single), "cell")? {
                    self.waypoints.push((self.maze.grid.require_open("cell", position)?, line));
                }
            }
            _ => {
                let event = self.event(kind, &fields)?;
                let Solution { survey, search, .. } = &mut self.solution;
                let trace = if self.in_survey { survey } else { search };
                trace.push(event);
                trace.check_room()?;
            }
        }
        Ok(())
    }

    fn describe(&mut self, fields: Fields<'_>) -> Result<()> {
        let solution = &mut self.solution;
        if let Some(name) = fields.name {
            solution.label.clone_from(&name);
            solution.solver = name;
        }
        if let Some(label) = fields.label {
            solution.label = label;
        }
        self.frontier = fields.frontier.as_deref().map(Named::parse).transpose()?;
        solution.priority.weight = Factor::new(fields.weight.unwrap_or(1.0))?;
        solution.priority.ties = fields.ties.as_deref().map_or(Ok(Ties::Nearest), Named::parse)?;
        for (symbol, term) in fields.legend.unwrap_or_default() {
            solution.terms.insert(Named::parse(&symbol)?, term);
        }
        Ok(())
    }

    fn event(&mut self, kind: Kind, fields: &Fields<'_>) -> Result<Event> {
        let lattice = self.maze.grid.lattice();
        let cell = |position: Option<[i64; 2]>, key| {
            required(position, key).and_then(|[x, y]| lattice.require(x, y))
        };
        Ok(match kind {
            Kind::Open => Event::Open(self.opening(fields)?),
            Kind::Relax => Event::Relax(self.opening(fields)?),
            Kind::Expand => {
                self.solution.expanded += 1;
                Event::Expand(self.discover(fields)?)
            }
            Kind::Step => Event::Step,
            Kind::Cursor => Event::Cursor(cell(fields.cell, "cell")?),
            Kind::Heading => Event::Heading(line::name(&fields.direction, "direction")?),
            Kind::Mark => Event::Mark(cell(fields.cell, "cell")?, line::name(&fields.look, "as")?),
            Kind::Label => {
                Event::Label(cell(fields.cell, "cell")?, required(fields.value, "value")?)
            }
            Kind::Turn => Event::Turn(line::name(&fields.side, "side")?),
            Kind::Restart => Event::Restart(cost(required(fields.bound, "bound")?)?),
            Kind::Focus if fields.cell.is_none() && fields.to.is_none() => Event::Focus(None),
            Kind::Focus => Event::Focus(Some([
                cell(fields.cell, "cell")?,
                cell(fields.to.or(fields.cell), "to")?,
            ])),
            Kind::Line => {
                let (from, to) = (cell(fields.cell, "cell")?, cell(fields.to, "to")?);
                let crooked = || {
                    Error::input("a line must follow a row, a column or a diagonal")
                        .hint("write a line for each straight part")
                };
                lattice.line(from, to).ok_or_else(crooked)?;
                Event::Line(from, to, Named::parse(fields.look.as_deref().unwrap_or("strong"))?)
            }
            _ => {
                let error = Error::input(format!(
                    "`{}` changes the maze, which a solver cannot do",
                    kind.name()
                ));
                return Err(error.hint("the scene supplies the maze"));
            }
        })
    }

    fn discover(&mut self, fields: &Fields<'_>) -> Result<Cell> {
        let cell = self.maze.grid.require_open("cell", required(fields.cell, "cell")?)?;
        let was_known = std::mem::replace(&mut self.is_discovered[cell.index()], true);
        self.solution.generated += usize::from(!was_known);
        Ok(cell)
    }

    /// A `g` that the line leaves out follows from the parent's, where that is known.
    fn opening(&mut self, fields: &Fields<'_>) -> Result<Opening> {
        let cell = self.discover(fields)?;
        let parent = fields
            .parent
            .map(|parent| self.maze.grid.require_open("parent", parent))
            .transpose()?;
        let grid = &self.maze.grid;
        let inherited = parent.and_then(|parent| {
            let steps = grid.lattice().steps_between(parent, cell);
            let costs =
                steps.map(|(from, way)| grid.entry_cost(grid.lattice().step(from, way), way));
            Some(costs.fold(self.costs[parent.index()]?, |sum, cost| sum + cost))
        });
        let g = fields.g.map(cost).transpose()?.or(inherited);
        self.costs[cell.index()] = g.or(self.costs[cell.index()]);
        let h = fields.h.map(cost).transpose()?;
        Ok(Opening { cell, parent, g, h })
    }

    fn finish(mut self) -> Result<Solution> {
        let is_informed = self.solution.search.facts().highest_h.is_some();
        let likely = if is_informed { Frontier::LowestF } else { Frontier::Queue };
        self.solution.priority.frontier = self.frontier.unwrap_or(likely);
        self.solution.route = self.route()?;
        let has_path = self.solution.route.is_some();
        self.solution.ending = match self.end {
            None if has_path => Ending::Found,
            None => Ending::NoPath,
            Some((ending, _)) if has_path == (ending == Ending::Found) => ending,
            Some((ending, line)) => {
                let what = if has_path { "a path" } else { "no path" };
                let error = line
                    .error(0, format!("the search ends as `{}`, but has {what}", ending.name()));
                return Err(
                    error.hint("write `path` events if, and only if, the result is `found`")
                );
            }
        };
        Ok(self.solution)
    }

    fn route(&mut self) -> Result<Option<Route>> {
        // Following parents gives a path backwards, and that is how many programs write it.
        let is_goal = |end: Option<&(Cell, Line<'_>)>| {
            end.is_some_and(|(cell, _)| self.maze.goals.contains(cell))
        };
        if is_goal(self.waypoints.first()) && !is_goal(self.waypoints.last()) {
            self.waypoints.reverse();
        }
        let Some(&(first, line)) = self.waypoints.first() else { return Ok(None) };
        // Many also leave out the start itself; to leave out more is a fault.
        let lattice = self.maze.grid.lattice();
        if first != self.maze.start
            && lattice.line(self.maze.start, first).is_none_or(|(_, steps)| steps > 1)
        {
            let error = line.error(
                0,
                format!("the path begins at {:?}, away from the start", lattice.position(first)),
            );
            return Err(error.hint("a path runs from the start, or the cell after it, to a goal"));
        }
        let cells: Vec<Cell> = self.waypoints.iter().map(|&(cell, _)| cell).collect();
        Route::through(self.maze, &cells)
            .map(Some)
            .map_err(|(index, error)| self.waypoints[index].1.blame(error))
    }
}
