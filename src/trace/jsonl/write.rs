//! Writes traces, one JSON object a line.

use std::io::{Result, Write};

use serde_json::{Map, Value, json};

use super::cell::cell_json;
use super::header::header_json;
use crate::base::names::Named;
use crate::space::{Cell, Cost, Factor, Grid, Maze, Moves, Rules, StepCosts};
use crate::trace::{Blank, Event, Generation, Opening, Solution, Terms, Trace, TraceNote};

/// Writes a header, then each maze followed by its solvers.
pub struct Writer<'a, W> {
    out: W,
    grid: &'a Grid,
}

impl<'a, W: Write> Writer<'a, W> {
    /// `grids` are those of the mazes, which all have the same cells.
    pub fn new(mut out: W, grids: &[&'a Grid]) -> Result<Self> {
        writeln!(out, "{}", header_json(grids))?;
        Ok(Self { out, grid: grids[0] })
    }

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
        if generation.trace.events().find_map(Blank::before).unwrap_or(Blank::Walled)
            != generation.blank
        {
            line["begins"] = generation.blank.name().into();
        }
        writeln!(self.out, "{line}")?;
        self.events(&generation.trace, &[], &[])
    }

    /// `rules` are the scene's: the solver's line states where its own differ.
    pub fn solution(&mut self, solution: &Solution, rules: &Rules) -> Result<()> {
        let (own, mut differences) = (solution.rules, Map::new());
        if own.moves != rules.moves {
            differences
                .insert("moves".to_owned(), json!(if own.moves == Moves::Four { 4 } else { 8 }));
        }
        if own.steps != rules.steps {
            let costs = own.steps.onto(Factor::ONE).map(Cost::to_f64);
            differences.insert(
                "steps".to_owned(),
                json!((own.steps != StepCosts::default()).then_some(costs)),
            );
        }
        if own.corners != rules.corners {
            differences.insert("corners".to_owned(), json!(own.corners.name()));
        }
        let mut line = json!({
            "event": "solver",
            "name": solution.solver,
            "label": solution.label,
            "frontier": solution.priority.frontier.name(),
            "weight": solution.priority.weight.to_f64(),
            "ties": solution.priority.ties.name(),
            "rules": differences,
            "legend": legend(&solution.terms),
        });
        if solution.is_any_angle {
            line["any-angle"] = true.into();
        }
        if solution.is_from_goal {
            line["from"] = "goal".into();
        }
        if let Some(sight) = solution.walk.as_ref().and_then(|walk| walk.sight) {
            line["sight"] = sight.into();
        }
        writeln!(self.out, "{line}")?;
        let texts = &solution.search.facts().texts;
        if solution.survey.steps() > 0 {
            self.line("survey", |_| Ok(()))?;
            self.events(&solution.survey, texts, &[])?;
            self.line("search", |_| Ok(()))?;
        }
        self.events(&solution.search, texts, &solution.remarks)?;
        // A walker that never plans or moves would otherwise not be known for one.
        if solution.walk.as_ref().is_some_and(|walk| walk.route.length() == 0) {
            self.line("plan", |line| line.field("cells", &json!([])))?;
        }
        for &cell in solution.path().iter().filter(|_| solution.walk.is_none()) {
            self.line("path", |line| line.cell("cell", cell))?;
        }
        self.line("end", |line| line.name("result", solution.ending))
    }

    fn events(&mut self, trace: &Trace, texts: &[String], remarks: &[TraceNote]) -> Result<()> {
        let mut events = trace.events();
        for remark in remarks {
            while let Some(event) = events.next_within(remark.step) {
                self.event(event, texts)?;
            }
            self.line("note", |line| {
                line.field("text", &remark.text)?;
                remark.cell.map_or(Ok(()), |cell| line.cell("cell", cell))
            })?;
        }
        events.try_for_each(|event| self.event(event, texts))
    }

    fn event(&mut self, event: Event, texts: &[String]) -> Result<()> {
        let lattice = self.grid.lattice();
        match event {
            Event::Entry(_) => Ok(()),
            Event::Step => self.line("step", |_| Ok(())),
            Event::Cursor(cell) => self.line("cursor", |line| line.cell("cell", cell)),
            Event::Heading(way) => self.line("heading", |line| line.name("direction", way)),
            Event::Link(cell, side) => {
                self.line("link", |line| line.pair(cell, lattice.step(cell, side)))
            }
            Event::Unlink(cell, side) => {
                self.line("unlink", |line| line.pair(cell, lattice.step(cell, side)))
            }
            Event::Block(cell) => self.line("block", |line| line.cell("cell", cell)),
            Event::Clear(cell) => self.line("clear", |line| line.cell("cell", cell)),
            Event::Mark(cell, mark) => {
                self.line("mark", |line| line.cell("cell", cell).and(line.name("as", mark)))
            }
            Event::Focus(None) => self.line("focus", |_| Ok(())),
            Event::Focus(Some([first, last])) => self.line("focus", |line| line.pair(first, last)),
            Event::Merge { keep, absorbed, .. } => {
                self.line("merge", |line| line.pair(absorbed, keep))
            }
            Event::Open(opening) => self.line("open", |line| line.opening(opening)),
            Event::Relax(opening) => self.line("relax", |line| line.opening(opening)),
            Event::Expand(cell) => self.line("expand", |line| line.cell("cell", cell)),
            Event::Label(cell, number) => {
                self.line("label", |line| line.cell("cell", cell).and(line.field("value", &number)))
            }
            Event::Line(from, to, stroke) => {
                self.line("line", |line| line.pair(from, to).and(line.name("as", stroke)))
            }
            Event::Text(cell, number) => self.line("label", |line| {
                line.cell("cell", cell).and(line.field("value", &texts[number as usize]))
            }),
            Event::Drop(cell) => self.line("drop", |line| line.cell("cell", cell)),
            Event::Walk(cell) => self.line("move", |line| line.cell("cell", cell)),
            Event::Plan(cell) => self.line("plan", |line| line.cell("cell", cell)),
            Event::Replan { keeps } => self.line("replan", |line| line.field("keep", &keeps)),
            Event::Turn(side) => self.line("turn", |line| line.name("side", side)),
            Event::Restart(bound) => self.line("restart", |line| line.cost("bound", bound)),
        }
    }

    fn line(&mut self, event: &str, fields: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.text(["{\"event\":\"", event, "\""])?;
        fields(self)?;
        self.text(["}\n"])
    }

    fn text<const N: usize>(&mut self, parts: [&str; N]) -> Result<()> {
        parts.iter().try_for_each(|part| self.out.write_all(part.as_bytes()))
    }

    fn field(&mut self, key: &str, value: &impl serde::Serialize) -> Result<()> {
        self.text([",\"", key, "\":"])?;
        Ok(serde_json::to_writer(&mut self.out, value)?)
    }

    fn name(&mut self, key: &str, value: impl Named) -> Result<()> {
        self.field(key, &value.name())
    }

    fn cell(&mut self, key: &str, cell: Cell) -> Result<()> {
        match self.grid.graph() {
            Some(_) => self.field(key, &cell_json(self.grid, cell)),
            None => self.field(key, &self.grid.lattice().position(cell)),
        }
    }

    fn pair(&mut self, from: Cell, to: Cell) -> Result<()> {
        self.cell("cell", from).and(self.cell("to", to))
    }

    fn cost(&mut self, key: &str, cost: Cost) -> Result<()> {
        match cost.whole() {
            Some(whole) => self.field(key, &whole),
            None => self.field(key, &cost.to_f64()),
        }
    }

    fn opening(&mut self, opening: Opening) -> Result<()> {
        self.cell("cell", opening.cell)?;
        opening.parent.map_or(Ok(()), |parent| self.cell("parent", parent))?;
        opening.g.map_or(Ok(()), |g| self.cost("g", g))?;
        opening.h.map_or(Ok(()), |h| self.cost("h", h))
    }
}

fn legend(terms: &Terms) -> Map<String, Value> {
    let entries = terms.iter();
    entries.map(|(symbol, term)| (symbol.name().to_owned(), term.as_str().into())).collect()
}
