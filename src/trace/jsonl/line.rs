//! One line of a trace: the events that there are, and the keys that each takes.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

use super::cell::{CellRef, PairOrder};
use crate::base::error::{Error, Result, Warning};
use crate::base::names::{self, Named, named};
use crate::base::text::Line;
use crate::space::{Cell, Cost, Grid};
use crate::trace::Event;

/// A trace may have keys that mean nothing to mazereel. The warning lists at most this many.
const MOST_KEYS_LISTED: usize = 8;
/// The warning cuts each key to this many characters.
const LONGEST_KEY_LISTED: usize = 40;
/// A key is taken for a misspelling only if the known key has at least this many letters. Shorter
/// keys are too alike: `f` is not a misspelling of `g`.
const SHORTEST_MISSPELT: usize = 4;
/// Every cost in a trace must be below this, since a `Cost` holds no more than about 1.8e11.
const COST_LIMIT: f64 = 1e11;

named! {
    /// What the `event` of a line can be. docs/traces.md says what each means.
    pub enum Kind("event") {
        Open = "open",
        Expand = "expand",
        Path = "path",
        Relax = "relax",
        Step = "step",
        Cursor = "cursor",
        Heading = "heading",
        Mark = "mark",
        Focus = "focus",
        Label = "label",
        Line = "line",
        Turn = "turn",
        Restart = "restart",
        Solver = "solver",
        Survey = "survey",
        Search = "search",
        End = "end",
        Maze = "maze",
        Generator = "generator",
        Link = "link",
        Unlink = "unlink",
        Block = "block",
        Clear = "clear",
        Merge = "merge",
        Drop = "drop",
        Values = "values",
        Note = "note",
        Move = "move",
        Plan = "plan",
        Replan = "replan",
    }
}

impl Kind {
    /// The keys that this event takes, besides `event`.
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Open | Self::Relax => &["cell", "parent", "g", "h", "id", "parent-id"],
            Self::Expand | Self::Drop => &["cell", "id", "g"],
            Self::Cursor | Self::Block | Self::Clear | Self::Move => &["cell"],
            Self::Path | Self::Plan => &["cell", "cells"],
            Self::Values => &["cell", "g", "rhs"],
            Self::Replan => &["keep"],
            Self::Note => &["text", "cell"],
            Self::Step | Self::Survey | Self::Search => &[],
            Self::Heading => &["direction"],
            Self::Mark => &["cell", "as"],
            Self::Focus | Self::Link | Self::Unlink | Self::Merge => &["cell", "to"],
            Self::Label => &["cell", "value"],
            Self::Line => &["cell", "to", "as"],
            Self::Turn => &["side"],
            Self::Restart => &["bound"],
            Self::Solver => &[
                "name",
                "label",
                "frontier",
                "weight",
                "ties",
                "rules",
                "legend",
                "any-angle",
                "from",
                "sight",
                "limit",
            ],
            Self::Generator => &["name", "label", "legend", "begins"],
            Self::End => &["result"],
            Self::Maze => &["start", "goals"],
        }
    }
}

/// Makes [`LineFields`], `present` and `expected_instead` from one table, so that they cannot
/// disagree. Each row has the name of a field, its JSON key, its type, and what messages call that
/// type. The row `keep "keep": bool = FLAG` makes the field `pub keep: Option<bool>`.
macro_rules! fields {
    ($($field:ident $key:literal: $type:ty = $expected:expr,)+) => {
        /// The keys of one line. Each event has only a few of them.
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "an object")]
        pub struct LineFields {
            event: String,
            $(#[serde(rename = $key)] pub $field: Option<$type>,)+
        }

        impl LineFields {
            /// The keys that the line has.
            fn present(&self) -> impl Iterator<Item = &'static str> {
                [$(if self.$field.is_some() { Some($key) } else { None },)+].into_iter().flatten()
            }
        }

        /// Describes the type that `key` takes, if `value` has another type.
        fn expected_instead(key: &str, value: &Value) -> Option<&'static str> {
            match key {
                "event" if !value.is_string() => Some(WORD),
                $($key if Option::<$type>::deserialize(value).is_err() => Some($expected),)+
                _ => None,
            }
        }
    };
}

// What messages call the types of the keys.
const CELL: &str = "a cell, as [x, y] in whole numbers, or the name of a node";
const CELLS: &str = "a list of cells, each [x, y] in whole numbers or the name of a node";
const FLAG: &str = "true or false";
const WORD: &str = "text in double quotes";

fields! {
    cell "cell": CellRef = CELL,
    cells "cells": Vec<CellRef> = CELLS,
    to "to": CellRef = CELL,
    parent "parent": CellRef = CELL,
    g "g": f64 = "a number",
    rhs "rhs": f64 = "a number",
    h "h": f64 = "a number",
    id "id": Value = "a number or text",
    parent_id "parent-id": Value = "a number or text",
    bound "bound": f64 = "a number",
    value "value": Value = "a number or text",
    text "text": String = WORD,
    keep "keep": bool = FLAG,
    is_any_angle "any-angle": bool = FLAG,
    from "from": String = WORD,
    sight "sight": u32 = "a whole number",
    limit "limit": u32 = "a whole number",
    begins "begins": String = WORD,
    look "as": String = WORD,
    direction "direction": String = WORD,
    side "side": String = WORD,
    name "name": String = WORD,
    label "label": String = WORD,
    frontier "frontier": String = WORD,
    weight "weight": f64 = "a number",
    ties "ties": String = WORD,
    rules "rules": BTreeMap<String, Value> = r#"rules, such as {"moves": 8}"#,
    legend "legend": BTreeMap<String, String> = r#"pairs of words, such as {"node": "landmark"}"#,
    result "result": String = WORD,
    start "start": CellRef = CELL,
    goals "goals": Vec<CellRef> = CELLS,
}

impl LineFields {
    /// The cell of `grid` that the line must have under `cell`.
    pub fn cell_in(&self, grid: &Grid) -> Result<Cell> {
        required(self.cell.as_ref(), "cell")?.find(grid)
    }

    /// The cell of `grid` that the line must have under `to`.
    pub fn to_in(&self, grid: &Grid) -> Result<Cell> {
        required(self.to.as_ref(), "to")?.find(grid)
    }

    /// The event of this line, if its `kind` is one that generators and solvers both have.
    pub fn common_event(&self, kind: Kind, grid: &Grid) -> Result<Option<Event>> {
        let event = match kind {
            Kind::Step => Event::Step,
            Kind::Cursor => Event::Cursor(self.cell_in(grid)?),
            Kind::Heading => Event::Heading(required_choice(&self.direction, "direction")?),
            Kind::Mark => Event::Mark(self.cell_in(grid)?, required_choice(&self.look, "as")?),
            Kind::Block => Event::Block(self.cell_in(grid)?),
            Kind::Clear => Event::Clear(self.cell_in(grid)?),
            // A focus is a rectangle, given by two corners. A lone `cell` is both of them.
            Kind::Focus => Event::Focus(match (&self.cell, &self.to) {
                (None, None) => None,
                (Some(_), None) => Some([self.cell_in(grid)?; 2]),
                (_, Some(_)) => Some([self.cell_in(grid)?, self.to_in(grid)?]),
            }),
            Kind::Line => {
                let stroke = self.look.as_deref().unwrap_or("strong");
                Event::Line(self.cell_in(grid)?, self.to_in(grid)?, Named::parse(stroke)?)
            }
            _ => return Ok(None),
        };
        Ok(Some(event))
    }

    /// Puts the column first in every pair of coordinates. `order` says how the line wrote them.
    fn reorder_cells(&mut self, order: PairOrder) {
        let single_cells = [&mut self.cell, &mut self.to, &mut self.parent, &mut self.start];
        for cell in single_cells.into_iter().flatten() {
            cell.reorder(order);
        }
        for list in [&mut self.cells, &mut self.goals].into_iter().flatten() {
            for cell in list {
                cell.reorder(order);
            }
        }
    }
}

/// Parses lines, and remembers their foreign keys. A key is foreign if a line has it, but the
/// line's event does not take it. Such a key is passed over, with a warning.
pub struct LineParser<'a> {
    pair_order: PairOrder,
    foreign_keys: BTreeSet<String>,
    first_foreign_line: Option<Line<'a>>,
}

impl<'a> LineParser<'a> {
    pub fn new(pair_order: PairOrder) -> Self {
        Self { pair_order, foreign_keys: BTreeSet::new(), first_foreign_line: None }
    }

    pub fn parse(&mut self, line: Line<'a>) -> Result<(Kind, LineFields)> {
        let (kind, mut fields) = match parse_quickly(line) {
            Some(parsed) => parsed,
            None => self.parse_key_by_key(line)?,
        };
        fields.reorder_cells(self.pair_order);
        Ok((kind, fields))
    }

    /// Parses a line the slow way, which can explain a mistake and pass over foreign keys.
    fn parse_key_by_key(&mut self, line: Line<'a>) -> Result<(Kind, LineFields)> {
        let mut entries = match serde_json::from_str(line.text) {
            Ok(Value::Object(entries)) => entries,
            Ok(_) => return Err(bad_line(line, 0, "it is not an object")),
            Err(cause) => {
                return Err(bad_line(
                    line,
                    cause.column().saturating_sub(1),
                    &without_place(&cause),
                ));
            }
        };
        let mut known_keys = vec!["event"];
        let mut kind = None;
        if let Some(Value::String(name)) = entries.get("event") {
            let stated_kind = Kind::parse(name).map_err(|error| line.blame(error))?;
            known_keys.extend(stated_kind.keys());
            kind = Some(stated_kind);
        }
        for key in entries.keys() {
            if !known_keys.contains(&key.as_str()) {
                self.pass_over(key, &known_keys, line)?;
            }
        }
        entries.retain(|key, _| known_keys.contains(&key.as_str()));
        for (key, value) in &entries {
            if let Some(expected) = expected_instead(key, value) {
                return Err(bad_line(line, 0, &format!("`{key}` must be {expected}")));
            }
        }
        // This comes last so that an `event` key that is misspelt, or whose value is not text,
        // gets its own error above.
        let Some(kind) = kind else { return Err(bad_line(line, 0, "it has no `event`")) };
        match LineFields::deserialize(Value::Object(entries)) {
            Ok(fields) => Ok((kind, fields)),
            Err(cause) => Err(bad_line(line, 0, &without_place(&cause))),
        }
    }

    /// Remembers `key` for the warning. Fails if it looks like one of the `known_keys`, misspelt.
    fn pass_over(&mut self, key: &str, known_keys: &[&str], line: Line<'a>) -> Result<()> {
        if let Some(meant) = known_keys.iter().find(|known| is_misspelling_of(key, known)) {
            let offset = line.text.find(&format!("\"{key}\"")).unwrap_or(0);
            let column = line.text[..offset].chars().count();
            let error = line.error(column, format!("unknown key `{key}`"));
            return Err(error.hint(format!("did you mean `{meant}`?")));
        }
        // One key more than the limit is kept, so that the warning knows to add "others".
        if self.foreign_keys.len() <= MOST_KEYS_LISTED {
            self.foreign_keys.insert(key.chars().take(LONGEST_KEY_LISTED).collect());
        }
        self.first_foreign_line.get_or_insert(line);
        Ok(())
    }

    /// Names the keys that were passed over, if any were.
    pub fn warning(&self) -> Option<Warning> {
        let line = self.first_foreign_line?;
        let mut keys: Vec<String> =
            self.foreign_keys.iter().map(|key| format!("`{key}`")).collect();
        if keys.len() > MOST_KEYS_LISTED {
            keys[MOST_KEYS_LISTED] = "others".to_owned();
        }
        let message = format!("passed over keys of the trace's own: {}", keys.join(", "));
        Some(Warning(line.error(0, message).hint("they change nothing in the picture")))
    }
}

/// Parses a valid line that has only the keys of its event. Any other line gives `None`.
fn parse_quickly(line: Line<'_>) -> Option<(Kind, LineFields)> {
    let fields: LineFields = serde_json::from_str(line.text).ok()?;
    let kind = Kind::parse(&fields.event).ok()?;
    if fields.present().all(|key| kind.keys().contains(&key)) { Some((kind, fields)) } else { None }
}

fn bad_line(line: Line<'_>, column: usize, cause: &str) -> Error {
    line.error(column, format!("bad trace line: {cause}"))
        .hint(r#"each line is one JSON object, such as {"event":"expand","cell":[3,4]}"#)
}

/// Whether `key` is `known`, or is one slip of the finger from it. Case, dashes, underscores and
/// spaces are ignored. A slip adds, drops or changes a letter, or swaps two adjacent letters.
fn is_misspelling_of(key: &str, known: &str) -> bool {
    let key = names::fold(key);
    let known = names::fold(known);
    let may_be_slip = known.len() >= SHORTEST_MISSPELT && key.len().abs_diff(known.len()) <= 1;
    key == known || (may_be_slip && strsim::osa_distance(&key, &known) == 1)
}

/// The message of `cause` without its ending, such as " at line 1 column 9". Each line is parsed
/// alone, so that ending would not give the right place in the file.
fn without_place(cause: &serde_json::Error) -> String {
    cause.to_string().split(" at line ").next().unwrap_or_default().to_owned()
}

/// The `value` of a `key` that the event must have.
pub fn required<T>(value: Option<T>, key: &str) -> Result<T> {
    value
        .ok_or_else(|| Error::input(format!("this event needs `{key}`")).hint("add it to the line"))
}

/// The choice, such as a direction, that a line must name under `key`.
pub fn required_choice<T: Named>(value: &Option<String>, key: &str) -> Result<T> {
    T::parse(required(value.as_deref(), key)?)
}

/// A number of a line, as a cost.
pub fn cost(value: f64) -> Result<Cost> {
    if (0.0..COST_LIMIT).contains(&value) {
        return Ok(Cost::from_f64(value));
    }
    Err(Error::input(format!("{value} is not a cost"))
        .hint("a cost is at least 0 and less than 100 billion"))
}
