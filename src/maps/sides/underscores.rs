//! Thin-wall mazes drawn with `_` and `|`, a line for each row of cells. An `_` is the wall below
//! its cell, so these are two rows of three cells:
//!
//! ```text
//!  _ _ _
//! | |_  |
//! |_ _ _|
//! ```

use super::thin_walls::ThinWalls;
use crate::base::error::Result;
use crate::base::text::Line;
use crate::space::{Direction, Lattice};

/// A pitch is how many characters a cell takes, with its left wall. The widest that fits is used.
const PITCHES: [usize; 3] = [4, 3, 2];

/// Whether `rows` have a top wall of underscores, with upright walls, `|`, below it.
pub fn recognises(rows: &[Line<'_>]) -> bool {
    let top = rows[0].text;
    top.contains('_')
        && top.chars().all(|character| "_ .".contains(character))
        && rows.iter().any(|row| row.text.contains('|'))
}

/// Reads the walls. Such a drawing has no room for anything else.
pub fn read(rows: &[Line<'_>]) -> Result<ThinWalls> {
    let mut uprights = Vec::new();
    for row in rows {
        if let Some(column) =
            row.text.trim_end().chars().position(|character| !"_| .".contains(character))
        {
            let error = row.error(column, "this character may hide a wall");
            let hint = "write `_` or a space for it, and give the ends with --start and --goal";
            return Err(error.hint(hint));
        }
        uprights.extend(row.text.match_indices('|').map(|(column, _)| column));
    }
    let left = uprights.iter().copied().min().unwrap_or(0);
    let right = uprights.iter().copied().max().unwrap_or(0);
    let fits = |&pitch: &usize| {
        uprights.iter().all(|column| (column - left).is_multiple_of(pitch))
            && rows.iter().all(|row| has_uniform_cells(row.text, left, pitch))
    };
    let Some(pitch) = PITCHES.into_iter().find(fits) else {
        let error = rows[0].error(0, "the upright walls of this maze are not evenly spaced");
        return Err(error.hint("put each `|` in every second column"));
    };
    let lattice = Lattice::new(((right - left) / pitch) as u64, rows.len() as u64 - 1)
        .map_err(|error| rows[0].blame(error))?;
    let sign_at = |column: usize, row: usize| rows[row].text.as_bytes().get(column).copied();
    Ok(ThinWalls::from_fn(lattice, |cell, side| {
        let [x, y] = lattice.position(cell);
        let column = left + x as usize * pitch;
        // The first line holds only the top wall.
        let row = y as usize + 1;
        match side {
            Direction::Up => sign_at(column + 1, row - 1) == Some(b'_'),
            Direction::Down => sign_at(column + 1, row) == Some(b'_'),
            Direction::Left => sign_at(column, row) == Some(b'|'),
            _ => sign_at(column + pitch, row) == Some(b'|'),
        }
    }))
}

/// Whether the characters inside each cell of `row` are alike, as they are at the right `pitch`.
/// At a pitch of 4, `|___|` is one cell, but `|_  |` is not, and must be two at a pitch of 2.
fn has_uniform_cells(row: &str, left: usize, pitch: usize) -> bool {
    let bytes = row.trim_end().as_bytes().get(left..).unwrap_or_default();
    // The first character of each cell is the place of its left wall, and is not compared.
    bytes.chunks_exact(pitch).all(|cell| cell[1..].iter().all(|&byte| byte == cell[1]))
}
