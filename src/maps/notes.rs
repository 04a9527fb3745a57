//! The `key: value` lines under a drawn map, for what a drawing cannot say:
//! rules, costs that are not digits, and a start that is also a goal.

use super::map::Map;
use crate::base::error::{Error, Result};
use crate::base::names::{Named, named};
use crate::base::text::{Line, Text};
use crate::space::{Cell, Direction, Factor, MAX_SIDE, Order, StepCosts};

/// No key is this long, so a longer text before a colon need not be looked up.
const MAX_KEY_BYTES: usize = 20;
/// A drawing with this many lines will be refused as too large, so no more need be read. The number
/// is well over `MAX_SIDE`, since the walls between rows may take lines too.
const MAX_DRAWING_LINES: usize = 4 * MAX_SIDE as usize;

named! {
    /// What a note is about.
    pub enum NoteKey("map note") {
        Start = "start",
        Goals = "goals",
        Moves = "moves",
        Corners = "corners",
        Order = "order",
        Ties = "ties",
        Steps = "steps",
        Prune = "prune",
        GoalTest = "goal-test",
        Costs = "costs",
    }
}

/// The key and the value of `line`, if it is a note.
fn as_note(line: Line<'_>) -> Option<(NoteKey, &str)> {
    let (key, value) = line.text.split_once(':')?;
    let key = key.trim();
    if key.len() >= MAX_KEY_BYTES {
        return None;
    }
    Some((NoteKey::parse(key).ok()?, value.trim()))
}

/// A text, split where its notes begin.
pub struct Annotated<'a> {
    /// The lines above the notes, without the blank lines before and after them.
    pub drawing: Vec<Line<'a>>,
    text: &'a Text,
    /// The number of the line on which the notes begin.
    first_note: Option<usize>,
}

impl<'a> Annotated<'a> {
    /// Splits `text` at its first note. Fails if there is no drawing.
    pub fn split(text: &'a Text) -> Result<Self> {
        let mut drawing = Vec::new();
        let mut first_note = None;
        for line in text.lines().skip_while(Line::is_blank).take(MAX_DRAWING_LINES) {
            if as_note(line).is_some() {
                first_note = Some(line);
                break;
            }
            drawing.push(line);
        }
        while drawing.last().is_some_and(|line| line.is_blank()) {
            drawing.pop();
        }
        if !drawing.is_empty() {
            return Ok(Self { drawing, text, first_note: first_note.map(|line| line.number) });
        }
        Err(match first_note {
            Some(line) => {
                line.error(0, "there is no map above these notes").hint("draw the map first")
            }
            None => text.error("the map is empty").hint("draw it with `#`, `.`, `S` and `G`"),
        })
    }

    /// Whether any note follows the drawing.
    pub fn has_notes(&self) -> bool {
        self.first_note.is_some()
    }

    /// Reads the notes into the `map` that was read from the drawing.
    pub fn apply(&self, map: &mut Map) -> Result<()> {
        let Some(first) = self.first_note else { return Ok(()) };
        let mut notes = self.text.filled_lines().skip_while(|line| line.number < first);
        while let Some(line) = notes.next() {
            let Some((key, value)) = as_note(line) else {
                let error = line.error(0, "expected a note such as `moves: 8`");
                return Err(error.hint(format!("the notes are {}", NoteKey::names().join(", "))));
            };
            apply_note(map, key, value, &mut notes).map_err(|error| line.blame(error))?;
        }
        Ok(())
    }
}

/// Reads one note. Only `costs:` uses the `following` lines: it takes a line for each row of cells.
fn apply_note<'a>(
    map: &mut Map,
    key: NoteKey,
    value: &str,
    following: impl Iterator<Item = Line<'a>>,
) -> Result<()> {
    let words = value.split_whitespace();
    match key {
        NoteKey::Start => map.start = Some(open_cell(map, value)?),
        NoteKey::Goals => {
            map.goals = Some(words.map(|word| open_cell(map, word)).collect::<Result<_>>()?)
        }
        NoteKey::Moves => map.rules.moves = Named::parse(value)?,
        NoteKey::Corners => map.rules.corners = Named::parse(value)?,
        NoteKey::Ties => map.rules.ties = Named::parse(value)?,
        NoteKey::Prune => map.rules.prune = Some(Named::parse(value)?),
        NoteKey::GoalTest => map.rules.goal_test = Named::parse(value)?,
        NoteKey::Order => {
            let directions: Vec<Direction> = words.map(Named::parse).collect::<Result<_>>()?;
            map.rules.order = Order::new(&directions)?;
        }
        NoteKey::Steps => {
            // A word that is not a number leaves the list empty, which gives the error below.
            let costs: Vec<f64> =
                words.map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
            let [straight, diagonal] = costs[..] else {
                return Err(Error::input("expected two costs").hint("write `steps: 10 14`"));
            };
            map.rules.steps = StepCosts::new(Factor::new(straight)?, Factor::new(diagonal)?)?;
        }
        NoteKey::Costs => read_costs(map, following)?,
    }
    Ok(())
}

fn open_cell(map: &Map, word: &str) -> Result<Cell> {
    if let Some((x, y)) = word.split_once(',')
        && let Ok(x) = x.trim().parse()
        && let Ok(y) = y.trim().parse()
    {
        return map.grid.require_open("cell", [x, y]);
    }
    Err(Error::input(format!("`{word}` is not a cell")).hint("write x,y"))
}

fn read_costs<'a>(map: &mut Map, mut lines: impl Iterator<Item = Line<'a>>) -> Result<()> {
    let lattice = *map.grid.lattice();
    let misshapen = || {
        let message = format!("expected {} rows of {} costs", lattice.height(), lattice.width());
        Error::input(message).hint("give a number for each cell, with spaces between")
    };
    for y in 0..lattice.height() {
        let line = lines.next().ok_or_else(misshapen)?;
        let mut words = line.text.split_whitespace();
        for cell in lattice.cells_in(lattice.row(y)) {
            let Some(Ok(number)) = words.next().map(str::parse) else {
                return Err(line.blame(misshapen()));
            };
            let cost = Factor::new(number).map_err(|error| line.blame(error))?;
            map.grid.set_cost(cell, cost);
        }
        if words.next().is_some() {
            return Err(line.blame(misshapen()));
        }
    }
    Ok(())
}
