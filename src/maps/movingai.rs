//! The `.map` files of the Moving AI pathfinding benchmarks.
//!
//! ```text
//! type octile
//! height 2
//! width 3
//! map
//! ..@
//! T..
//! ```

use super::map::Map;
use super::meaning::Meaning;
use crate::base::error::Result;
use crate::base::text::{Line, Text};
use crate::space::{Grid, Ground, Lattice, Moves};

const HEADER_HINT: &str =
    "the header is `type octile`, `height N`, `width N` and `map`, a line each";

/// Whether `text` begins as the header of such a map does.
pub fn recognises(text: &Text) -> bool {
    let Some(first) = text.filled_lines().next() else { return false };
    // An edge list may have a column called `type`, but then more than one word follows.
    let words: Vec<&str> = first.text.split_whitespace().take(3).collect();
    if words.len() <= 2 && words[0].eq_ignore_ascii_case("type") {
        return true;
    }
    // The maps that come with some planners for many agents have no `type` line.
    let third = text.filled_lines().nth(2);
    words[0].eq_ignore_ascii_case("height")
        && third.is_some_and(|line| line.text.trim().eq_ignore_ascii_case("map"))
}

/// Reads a Moving AI map. Such a map allows diagonal moves, and marks no start or goal.
pub fn read(text: &Text) -> Result<Map> {
    let mut lines = text.filled_lines();
    let lattice = read_header(text, &mut lines)?;
    let height = lattice.height() as usize;
    // One row too many is enough to show that the header is wrong.
    let rows: Vec<Line<'_>> = lines.take(height + 1).collect();
    let has_wrong_width =
        |row: &&Line<'_>| row.text.trim_end().chars().count() != lattice.width() as usize;
    let mut row_to_blame = rows.iter().find(has_wrong_width);
    // If only the number of rows is wrong, the error points at the last row that was read.
    if row_to_blame.is_none() && rows.len() != height {
        row_to_blame = rows.last();
    }
    if let Some(row) = row_to_blame {
        let error = row.error(0, format!("the rows do not make the {lattice} map of the header"));
        return Err(error.hint("the file may be cut short, or its width and height swapped"));
    }
    if rows.is_empty() {
        return Err(text.error("the Moving AI map has no rows").hint("the file may be cut short"));
    }
    let mut map = Map::new(Grid::open(lattice));
    for (row, y) in rows.iter().zip(0..) {
        let cells = lattice.cells_in(lattice.row(y));
        for (column, (cell, character)) in cells.zip(row.text.chars()).enumerate() {
            let ground = match character.to_ascii_uppercase() {
                // Here `G` is ground and `S` is swamp. They are not the goal and the start.
                '.' | 'G' | 'S' => Ground::Floor,
                '@' | 'O' | 'T' => Ground::Blocked,
                'W' => Ground::Water,
                other => {
                    let error = row.error(column, format!("unknown Moving AI terrain `{other}`"));
                    return Err(error.hint(
                        "`.`, `G` and `S` are open, `@`, `O` and `T` blocked, and `W` water",
                    ));
                }
            };
            map.assign(cell, Meaning::Ground(ground))?;
        }
    }
    map.rules.moves = Moves::Eight;
    Ok(map)
}

/// Takes the header from `lines`, up to and including the `map` line, and gives the size in it.
fn read_header<'a>(text: &Text, lines: impl Iterator<Item = Line<'a>>) -> Result<Lattice> {
    let mut width: Option<u64> = None;
    let mut height: Option<u64> = None;
    for line in lines {
        let lower = line.text.to_lowercase();
        // A third word is enough to show that the line is too long.
        let words: Vec<&str> = lower.split_whitespace().take(3).collect();
        let misplaced = || line.error(0, "this is not a Moving AI header line").hint(HEADER_HINT);
        match words[..] {
            ["type", "octile"] => {}
            ["type", other] => {
                let message = format!("unsupported Moving AI map type `{other}`");
                let error = line.error("type ".len(), message);
                return Err(error.hint("only `type octile` can be read"));
            }
            ["width", word] => width = Some(word.parse().map_err(|_| misplaced())?),
            ["height", word] => height = Some(word.parse().map_err(|_| misplaced())?),
            ["map"] => {
                let (Some(width), Some(height)) = (width, height) else { return Err(misplaced()) };
                return Lattice::new(width, height).map_err(|error| line.blame(error));
            }
            _ => return Err(misplaced()),
        }
    }
    Err(text.error("the Moving AI header has no `map` line").hint(HEADER_HINT))
}
