//! The CSV files that the Python package pyamaze saves.

use super::listed::LineFormat;
use crate::base::error::Result;
use crate::base::text::{Line, Text};
use crate::maps::map::Map;
use crate::space::{Cell, Direction};

/// The header stands within this many lines, after a title or a `sep=` line.
const OPENING_LINES: usize = 4;

/// The sides that the header `cell,E,W,N,S` names, in its order.
fn header(line: Line<'_>) -> Option<[Direction; 4]> {
    let mut words = line
        .text
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty());
    if !words.next()?.eq_ignore_ascii_case("cell") {
        return None;
    }
    let side = |word: &str| match word {
        "N" | "n" => Some(Direction::Up),
        "E" | "e" => Some(Direction::Right),
        "S" | "s" => Some(Direction::Down),
        "W" | "w" => Some(Direction::Left),
        _ => None,
    };
    // Five words are enough to tell that there are too many.
    let sides: Vec<Direction> = words.take(5).map(side).collect::<Option<_>>()?;
    if Direction::SIDES.iter().all(|side| sides.contains(side)) {
        sides.try_into().ok()
    } else {
        None
    }
}

/// Whether `text` has pyamaze's header.
pub fn recognises(text: &Text) -> bool {
    text.filled_lines().take(OPENING_LINES).any(|line| header(line).is_some())
}

/// Reads a line for each cell: its row and column, counted from 1, and a 1 for each open side.
pub fn read(text: &Text) -> Result<Map> {
    let mut lines = text.filled_lines();
    let Some(sides) = lines.find_map(header) else {
        return Err(text.error("this file has no pyamaze header").hint("it begins `cell,E,W,N,S`"));
    };
    let format = LineFormat {
        example: "\"(1, 1)\",1,0,0,1",
        sides,
        one_is_wall: false,
        position: |[row, column]| Some([column.checked_sub(1)?, row.checked_sub(1)?]),
        rows_go_up: false,
    };
    // A spreadsheet saves an empty row as `,,,,`, and such lines are passed over.
    let cell_lines = lines.filter(|line| line.text.contains(char::is_alphanumeric));
    let walls = format.read(text, cell_lines)?;
    let mut map = walls.to_map("pyamaze maze", &text.name);
    // The file marks no start or goal, so they go where pyamaze itself puts them.
    let last = Cell::from_index(walls.lattice.cell_count() - 1);
    map.infer_start(last, "at the bottom right");
    map.infer_goals(vec![Cell::from_index(0)], "at the top left");
    Ok(map)
}
