//! Writes traces, one JSON object a line.

use std::io::{Result, Write};

use serde_json::{Map, Value, json};

use super::cell::cell_json;
use super::header::header_json;
use crate::base::names::Named;
use crate::space::{Cell, Cost, Factor, Grid, Maze, Moves, Prune, Rules, StepCosts};
use crate::trace::{Blank, Event, Generation, Opening, Solution, Terms, Trace, TraceNote, Walk};

/// The texts of a generator, which writes none on cells.
const NO_TEXTS: &[String] = &[];
/// The notes of a generator or a survey. Only a search has any.
const NO_NOTES: &[TraceNote] = &[];

/// Writes a header, then each maze followed by its solvers.
pub struct Writer<'a, W> {
    out: W,
    grid: &'a Grid,
    /// The id for the next path that joins the frontier; `None` unless the frontier holds paths.
    next_path_id: Option<u32>,
    /// The id of the path that an [`Event::Entry`] has named for the event after it.
    named_path: Option<u32>,
}

impl<'a, W: Write> Writer<'a, W> {
    /// Writes the header. `grids` has the grid of each maze, and all have the same cells.
    pub fn new(mut out: W, grids: &[&'a Grid]) -> Result<Self> {
        writeln!(out, "{}", header_json(grids))?;
        Ok(Self { out, grid: grids[0], next_path_id: None, named_path: None })
    }

    /// Writes the start and the goals of `maze`, and how it was made.
    pub fn maze(&mut self, maze: &Maze, generation: Option<&Generation>) -> Result<()> {
        let goals: Vec<_> = maze.goals.iter().map(|&goal| cell_json(self.grid, goal)).collect();
        let start = cell_json(self.grid, maze.start);
        writeln!(self.out, "{}", json!({"event": "maze", "start": start, "goals": goals}))?;
        let Some(generation) = generation else { return Ok(()) };
        let mut line = json!({
            "event": "generator",
            "name": generation.name,
            "label": generation.label,
            "legend": legend(&generation.terms),
        });
        // The blank is the grid that the generator begins with. A reader infers it from the first
        // change of a wall, so the line states the blank only if the reader would infer it wrongly.
        let implied_blank = generation.trace.events().find_map(Blank::implied_by);
        if generation.blank != implied_blank.unwrap_or(Blank::Walled) {
            line["begins"] = generation.blank.name().into();
        }
        writeln!(self.out, "{line}")?;
        self.events(&generation.trace, NO_TEXTS, NO_NOTES)
    }

    /// Writes all that a solver did. The first line states which of the solver's rules differ from
    /// `scene_rules`.
    pub fn solution(&mut self, solution: &Solution, scene_rules: &Rules) -> Result<()> {
        writeln!(self.out, "{}", solver_json(solution, scene_rules))?;
        let texts = &solution.search.facts().texts;
        if solution.survey.steps() > 0 {
            self.bare_line("survey")?;
            self.events(&solution.survey, texts, NO_NOTES)?;
            self.bare_line("search")?;
        }
        self.events(&solution.search, texts, &solution.notes)?;
        match &solution.walk {
            // An empty plan tells a reader that there is a walker, although it never moved.
            Some(walk) if walk.route.length() == 0 => {
                self.begin_line("plan")?;
                self.field("cells", &json!([]))?;
                self.end_line()?;
            }
            // A walker's path is its moves, which are among the events.
            Some(_) => {}
            None => {
                for &cell in solution.path() {
                    self.begin_at("path", cell)?;
                    self.end_line()?;
                }
            }
        }
        self.begin_line("end")?;
        self.field("result", &solution.ending.name())?;
        self.end_line()
    }

    /// Writes the events of `trace`, with each of `notes` at the end of its step.
    fn events(&mut self, trace: &Trace, texts: &[String], notes: &[TraceNote]) -> Result<()> {
        self.next_path_id = if trace.facts().has_entry_events { Some(0) } else { None };
        let mut events = trace.events();
        for note in notes {
            while let Some(event) = events.next_within(note.step) {
                self.event(event, texts)?;
            }
            self.begin_line("note")?;
            self.field("text", &note.text)?;
            if let Some(cell) = note.cell {
                self.cell_field("cell", cell)?;
            }
            self.end_line()?;
        }
        for event in events {
            self.event(event, texts)?;
        }
        Ok(())
    }

    fn event(&mut self, event: Event, texts: &[String]) -> Result<()> {
        let lattice = self.grid.lattice();
        match event {
            // An entry gets no line. It becomes the `id` or the `parent-id` of the next line.
            Event::Entry(path) => {
                self.named_path = Some(path);
                return Ok(());
            }
            Event::Step => self.begin_line("step")?,
            Event::Cursor(cell) => self.begin_at("cursor", cell)?,
            Event::Heading(direction) => {
                self.begin_line("heading")?;
                self.field("direction", &direction.name())?;
            }
            Event::Link(cell, side) => {
                self.begin_between("link", cell, lattice.step(cell, side))?
            }
            Event::Unlink(cell, side) => {
                self.begin_between("unlink", cell, lattice.step(cell, side))?;
            }
            Event::Block(cell) => self.begin_at("block", cell)?,
            Event::Clear(cell) => self.begin_at("clear", cell)?,
            Event::Mark(cell, mark) => {
                self.begin_at("mark", cell)?;
                self.field("as", &mark.name())?;
            }
            Event::Focus(None) => self.begin_line("focus")?,
            Event::Focus(Some([first, last])) => self.begin_between("focus", first, last)?,
            Event::Merge { keep, absorbed, .. } => self.begin_between("merge", absorbed, keep)?,
            Event::Open(opening) => self.begin_opening("open", opening)?,
            Event::Relax(opening) => self.begin_opening("relax", opening)?,
            Event::Expand(cell) => {
                self.begin_at("expand", cell)?;
                self.write_named_path("id")?;
            }
            Event::Values(cell, values) => {
                self.begin_at("values", cell)?;
                // JSON has no infinity, so an infinite value is left out.
                for (key, cost) in [("g", values.g), ("rhs", values.rhs)] {
                    if cost != Cost::INFINITE {
                        self.cost_field(key, cost)?;
                    }
                }
            }
            Event::Drop(cell) => {
                self.begin_at("drop", cell)?;
                self.write_named_path("id")?;
            }
            Event::Label(cell, number) => {
                self.begin_at("label", cell)?;
                self.field("value", &number)?;
            }
            Event::Text(cell, index) => {
                self.begin_at("label", cell)?;
                self.field("value", &texts[index as usize])?;
            }
            Event::Line(from, to, stroke) => {
                self.begin_between("line", from, to)?;
                self.field("as", &stroke.name())?;
            }
            Event::Walk(cell) => self.begin_at("move", cell)?,
            Event::Plan(cell) => self.begin_at("plan", cell)?,
            Event::Replan { keeps } => {
                self.begin_line("replan")?;
                self.field("keep", &keeps)?;
            }
            Event::Turn(side) => {
                self.begin_line("turn")?;
                self.field("side", &side.name())?;
            }
            Event::Restart(bound) => {
                self.begin_line("restart")?;
                self.cost_field("bound", bound)?;
            }
        }
        self.end_line()
    }

    // There can be millions of events, so their lines are written piece by piece, with no JSON
    // value built for each.

    fn begin_line(&mut self, event: &str) -> Result<()> {
        self.write_pieces(["{\"event\":\"", event, "\""])
    }

    fn end_line(&mut self) -> Result<()> {
        self.write_pieces(["}\n"])
    }

    /// Writes a whole line that has no key but `event`.
    fn bare_line(&mut self, event: &str) -> Result<()> {
        self.begin_line(event)?;
        self.end_line()
    }

    fn begin_at(&mut self, event: &str, cell: Cell) -> Result<()> {
        self.begin_line(event)?;
        self.cell_field("cell", cell)
    }

    fn begin_between(&mut self, event: &str, from: Cell, to: Cell) -> Result<()> {
        self.begin_at(event, from)?;
        self.cell_field("to", to)
    }

    fn begin_opening(&mut self, event: &str, opening: Opening) -> Result<()> {
        self.begin_at(event, opening.cell)?;
        if let Some(parent) = opening.parent {
            self.cell_field("parent", parent)?;
        }
        if let Some(g) = opening.g {
            self.cost_field("g", g)?;
        }
        if let Some(h) = opening.h {
            self.cost_field("h", h)?;
        }
        if let Some(id) = self.next_path_id {
            self.next_path_id = Some(id + 1);
            self.field("id", &id)?;
        }
        self.write_named_path("parent-id")
    }

    /// If a path was named for this event, writes the path's id under `key` and then forgets it.
    fn write_named_path(&mut self, key: &str) -> Result<()> {
        match self.named_path.take() {
            Some(path) => self.field(key, &path),
            None => Ok(()),
        }
    }

    fn write_pieces<const N: usize>(&mut self, pieces: [&str; N]) -> Result<()> {
        for piece in pieces {
            self.out.write_all(piece.as_bytes())?;
        }
        Ok(())
    }

    fn field(&mut self, key: &str, value: &impl serde::Serialize) -> Result<()> {
        self.write_pieces([",\"", key, "\":"])?;
        Ok(serde_json::to_writer(&mut self.out, value)?)
    }

    fn cell_field(&mut self, key: &str, cell: Cell) -> Result<()> {
        match self.grid.node_names().get(cell.index()) {
            Some(name) => self.field(key, name),
            None => self.field(key, &self.grid.lattice().address(cell)),
        }
    }

    fn cost_field(&mut self, key: &str, cost: Cost) -> Result<()> {
        match cost.whole() {
            Some(whole) => self.field(key, &whole),
            None => self.field(key, &cost.to_f64()),
        }
    }
}

/// The `solver` line of `solution`.
fn solver_json(solution: &Solution, scene_rules: &Rules) -> Value {
    let mut line = json!({
        "event": "solver",
        "name": solution.solver,
        "label": solution.label,
        "frontier": solution.priority.frontier.name(),
        "weight": solution.priority.weight.to_f64(),
        "ties": solution.priority.ties.name(),
        "rules": differences(&solution.rules, scene_rules),
        "legend": legend(&solution.terms),
    });
    if solution.is_any_angle {
        line["any-angle"] = true.into();
    }
    if solution.is_from_goal {
        line["from"] = "goal".into();
    }
    if let Some(limit) = solution.limit {
        line["limit"] = limit.into();
    }
    if let Some(Walk { sight: Some(sight), .. }) = solution.walk {
        line["sight"] = sight.into();
    }
    line
}

/// A JSON object of the solver's `rules` that differ from `scene_rules`.
fn differences(rules: &Rules, scene_rules: &Rules) -> Value {
    let mut differences = json!({});
    let prune = rules.prune.unwrap_or(Prune::Seen);
    if prune != scene_rules.prune.unwrap_or(Prune::Seen) {
        differences["prune"] = json!(prune.name());
    }
    if rules.goal_test != scene_rules.goal_test {
        differences["goal-test"] = json!(rules.goal_test.name());
    }
    if rules.moves != scene_rules.moves {
        differences["moves"] = json!(if rules.moves == Moves::Four { 4 } else { 8 });
    }
    if rules.steps != scene_rules.steps {
        // The value is `null` for the usual costs, and otherwise the costs of a straight and of a
        // diagonal move onto plain ground.
        differences["steps"] = if rules.steps == StepCosts::default() {
            Value::Null
        } else {
            json!(rules.steps.onto(Factor::ONE).map(Cost::to_f64))
        };
    }
    if rules.corners != scene_rules.corners {
        differences["corners"] = json!(rules.corners.name());
    }
    differences
}

fn legend(terms: &Terms) -> Map<String, Value> {
    terms.iter().map(|(symbol, term)| (symbol.name().to_owned(), json!(term))).collect()
}
