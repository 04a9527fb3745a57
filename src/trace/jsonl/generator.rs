//! Reads a trace in which another program tells how it made a maze.

use rustc_hash::FxHashMap;

use super::header;
use super::line::{Kind, LineFields, LineParser};
use crate::base::error::{Error, Result, Warning};
use crate::base::names::Named;
use crate::base::text::Text;
use crate::space::{Cell, Grid, Ground};
use crate::trace::{Blank, Event, Generation, Terms, Trace};
use crate::words::Caption;

/// A generator's trace, and the maze that it ends in.
pub struct TracedMaze {
    pub generation: Generation,
    /// What the trace calls its generator.
    pub name: Option<String>,
    pub grid: Grid,
    /// The start, if the trace names one.
    pub start: Option<Cell>,
    /// The goals, if the trace names any.
    pub goals: Option<Vec<Cell>>,
}

/// Reads the first generator in `text`. The generator works on the open cells of `shape`. `label`
/// is its caption if the trace gives no caption.
pub fn read_generator(text: &Text, label: &str, shape: &Grid) -> Result<TracedMaze> {
    let (header, lines) = header::split(text)?;
    if let Some(header) = &header {
        header.check_size(shape)?;
    }
    let mut parser = LineParser::new(header::pair_order(header.as_ref()));
    let mut reader = GeneratorReader::new(label, shape);
    // The generator has begun once there has been any line but a `maze` line.
    let mut has_begun = false;
    for line in lines {
        let (kind, fields) = parser.parse(line)?;
        // The first generator ends where a solver, another generator or another maze begins.
        if kind == Kind::Solver || (has_begun && matches!(kind, Kind::Maze | Kind::Generator)) {
            break;
        }
        if kind != Kind::Maze {
            has_begun = true;
        }
        reader.read_line(kind, fields).map_err(|error| line.blame(error))?;
    }
    // `blank` is set once the trace states the grid that it begins with, or changes a wall. If the
    // trace does neither, and names no generator, there is no sign of a generator at all.
    if reader.blank.is_none() && reader.name.is_none() {
        let error = text.error("the trace makes no maze");
        return Err(error.hint(r#"write lines such as {"event":"link","cell":[3,4],"to":[4,4]}"#));
    }
    Ok(reader.finish(parser.warning()))
}

/// Builds a maze from the lines of one generator.
struct GeneratorReader<'a> {
    /// The grid whose open cells the maze is to cover. It never changes.
    shape: &'a Grid,
    /// The grid that the generator begins with. The trace may state it. Otherwise the first change
    /// of a wall implies it.
    blank: Option<Blank>,
    /// The maze as it stands after the lines read so far.
    grid: Grid,
    name: Option<String>,
    label: String,
    terms: Terms,
    start: Option<Cell>,
    goals: Option<Vec<Cell>>,
    /// The size of each set of more than one cell, by the cell that names it.
    set_sizes: FxHashMap<Cell, u32>,
    /// Whether the trace says where its steps begin, by `step` or `cursor` lines.
    marks_steps: bool,
    trace: Trace,
}

impl<'a> GeneratorReader<'a> {
    fn new(label: &str, shape: &'a Grid) -> Self {
        Self {
            shape,
            blank: None,
            grid: shape.clone(),
            name: None,
            label: label.to_owned(),
            terms: Terms::new(),
            start: None,
            goals: None,
            set_sizes: FxHashMap::default(),
            marks_steps: false,
            trace: Trace::keeping_events(),
        }
    }

    /// Applies one line to the maze, and records its event.
    fn read_line(&mut self, kind: Kind, fields: LineFields) -> Result<()> {
        let shape = self.shape;
        if matches!(kind, Kind::Maze | Kind::Generator) {
            return self.read_description(fields);
        }
        let event = match kind {
            Kind::Link | Kind::Unlink => {
                self.change_wall(kind, fields.cell_in(shape)?, fields.to_in(shape)?)?
            }
            Kind::Merge => {
                let absorbed = fields.cell_in(shape)?;
                let keep = fields.to_in(shape)?;
                self.merge(absorbed, keep)
            }
            _ => fields.common_event(kind, shape)?.ok_or_else(|| {
                Error::input(format!("a generator has no `{}` events", kind.name()))
                    .hint(r#"begin a solver's events with {"event": "solver"}"#)
            })?,
        };
        match event {
            Event::Step | Event::Cursor(_) => self.marks_steps = true,
            Event::Block(cell) => self.dig_or_fill(cell, Ground::Blocked)?,
            Event::Clear(cell) => self.dig_or_fill(cell, Ground::Floor)?,
            Event::Line(from, to, _) if from != to && shape.lattice().line(from, to).is_none() => {
                let error =
                    Error::input("a generator's line follows a row, a column or a diagonal");
                return Err(error.hint("draw a line for each straight part"));
            }
            _ => {}
        }
        // Until a trace marks a step, each change of a wall counts as a step.
        let changes_wall = matches!(
            event,
            Event::Link(..) | Event::Unlink(..) | Event::Block(_) | Event::Clear(_)
        );
        if !self.marks_steps && changes_wall {
            self.trace.push(Event::Step);
        }
        self.trace.push(event);
        self.trace.check_room()
    }

    /// Takes in what a `maze` or a `generator` line says.
    fn read_description(&mut self, fields: LineFields) -> Result<()> {
        if let Some(start) = &fields.start {
            self.start = Some(start.find(self.shape)?);
        }
        if let Some(goals) = fields.goals.filter(|goals| !goals.is_empty()) {
            self.goals =
                Some(goals.iter().map(|goal| goal.find(self.shape)).collect::<Result<_>>()?);
        }
        if let Some(blank) = &fields.begins {
            self.settle_blank(Blank::parse(blank)?);
        }
        if let Some(label) = fields.label.or(fields.name.clone()) {
            self.label = label;
        }
        self.name = fields.name;
        for (symbol, term) in fields.legend.unwrap_or_default() {
            self.terms.insert(Named::parse(&symbol)?, term);
        }
        Ok(())
    }

    /// Makes `blank` the grid that the generator begins with, and resets the maze to it. Does
    /// nothing if a blank is settled already.
    fn settle_blank(&mut self, blank: Blank) {
        if self.blank.is_none() {
            self.blank = Some(blank);
            self.grid = blank.grid_over(self.shape);
        }
    }

    /// Takes down or puts up the wall between two cells, as `kind` says.
    fn change_wall(&mut self, kind: Kind, cell: Cell, other: Cell) -> Result<Event> {
        let opens = kind == Kind::Link;
        self.settle_implied_blank(if opens { Blank::Walled } else { Blank::Chamber })?;
        self.grid.check_open("cell", cell)?;
        self.grid.check_open("cell", other)?;
        let side = self.grid.side_between(cell, other)?;
        self.grid.set_passage(cell, side, opens);
        Ok(if opens { Event::Link(cell, side) } else { Event::Unlink(cell, side) })
    }

    fn dig_or_fill(&mut self, cell: Cell, ground: Ground) -> Result<()> {
        let fills = ground == Ground::Blocked;
        self.settle_implied_blank(if fills { Blank::Field } else { Blank::Rock })?;
        // The check is on `shape`, since in `grid` a cell that is about to be dug is still a block.
        self.shape.check_open("cell", cell)?;
        self.grid.set_ground(cell, ground);
        Ok(())
    }

    /// Settles on `blank`, the grid that a change implies. For example, a generator that first
    /// takes down a wall must have begun with every wall standing. Fails if a block changes in a
    /// grid of thin walls, or a thin wall changes in a grid of blocks.
    fn settle_implied_blank(&mut self, blank: Blank) -> Result<()> {
        self.settle_blank(blank);
        let grid_has_thin_walls = self.blank.is_some_and(Blank::has_thin_walls);
        if grid_has_thin_walls == blank.has_thin_walls() {
            return Ok(());
        }
        Err(Error::input("a maze has either thin walls or blocks")
            .hint("use `link` and `unlink`, or else `block` and `clear`"))
    }

    /// The event by which the set named by `absorbed` joins the set named by `keep`. A trace does
    /// not state the sizes of its sets, so they are counted here.
    fn merge(&mut self, absorbed: Cell, keep: Cell) -> Event {
        let kept_size = self.set_sizes.remove(&keep).unwrap_or(1);
        let absorbed_size = self.set_sizes.remove(&absorbed).unwrap_or(1);
        self.set_sizes.insert(keep, kept_size.saturating_add(absorbed_size));
        Event::Merge { keep, absorbed, sizes: [kept_size, absorbed_size] }
    }

    fn finish(mut self, warning: Option<Warning>) -> TracedMaze {
        // A generator that neither states a blank nor changes a wall leaves every wall standing.
        let blank = self.blank.unwrap_or(Blank::Walled);
        self.settle_blank(blank);
        let mut warnings = Vec::new();
        if let Some(warning) = warning {
            warnings.push(warning);
        }
        let generation = Generation {
            name: "trace",
            caption: Caption::from_english(&self.label),
            label: self.label,
            terms: self.terms,
            pseudocode: &[],
            passes: Vec::new(),
            initial: blank.grid_over(self.shape),
            blank,
            warnings,
            trace: self.trace,
        };
        TracedMaze {
            generation,
            name: self.name,
            grid: self.grid,
            start: self.start,
            goals: self.goals,
        }
    }
}
