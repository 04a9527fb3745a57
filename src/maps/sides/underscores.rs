//! Reads thin-wall mazes that are drawn with `_` and `|`. An `_` is the wall below its cell. The
//! first line is the top wall, and each later line is a row of cells. This maze is 3 by 2 cells:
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

/// A pitch is how many characters a cell takes, with its left wall. The first of these
/// pitches that fits the drawing is used.
const PITCHES: [usize; 3] = [4, 3, 2];

/// Whether `lines` have a top wall of underscores, with upright walls, `|`, below it.
pub fn recognises(lines: &[Line<'_>]) -> bool {
    let top = lines[0].text;
    top.contains('_')
        && top.chars().all(|character| "_ .".contains(character))
        && lines.iter().any(|line| line.text.contains('|'))
}

/// Reads the walls. Such a drawing has no room for anything else.
pub fn read(lines: &[Line<'_>]) -> Result<ThinWalls> {
    let mut upright_columns = Vec::new();
    for line in lines {
        if let Some(column) =
            line.text.trim_end().chars().position(|character| !"_| .".contains(character))
        {
            let error = line.error(column, "this character may hide a wall");
            let hint = "write `_` or a space for it, and give the ends with --start and --goal";
            return Err(error.hint(hint));
        }
        upright_columns.extend(line.text.match_indices('|').map(|(column, _)| column));
    }
    let left = upright_columns.iter().copied().min().unwrap_or(0);
    let right = upright_columns.iter().copied().max().unwrap_or(0);
    let fits = |&pitch: &usize| {
        upright_columns.iter().all(|column| (column - left).is_multiple_of(pitch))
            && lines.iter().all(|line| has_uniform_cells(line.text, left, pitch))
    };
    let Some(pitch) = PITCHES.into_iter().find(fits) else {
        let error = lines[0].error(0, "the upright walls of this maze are not evenly spaced");
        return Err(error.hint("put each `|` in every second column"));
    };
    let width = ((right - left) / pitch) as u64;
    // The first line holds only the top wall.
    let height = lines.len() as u64 - 1;
    let lattice = Lattice::new(width, height).map_err(|error| lines[0].blame(error))?;
    let byte_at = |column: usize, line: usize| lines[line].text.as_bytes().get(column).copied();
    Ok(ThinWalls::from_fn(lattice, |cell, side| {
        let [x, y] = lattice.position(cell);
        // This is where the cell's left wall would stand in the text.
        let column = left + x as usize * pitch;
        let line = y as usize + 1;
        match side {
            Direction::Up => byte_at(column + 1, line - 1) == Some(b'_'),
            Direction::Down => byte_at(column + 1, line) == Some(b'_'),
            Direction::Left => byte_at(column, line) == Some(b'|'),
            _ => byte_at(column + pitch, line) == Some(b'|'),
        }
    }))
}

/// Whether the characters inside each cell of `line` are alike, as they are at the true `pitch`.
/// So `|___|` can be one cell at a pitch of 4, but `|_  |` must be two cells at a pitch of 2.
fn has_uniform_cells(line: &str, left: usize, pitch: usize) -> bool {
    let bytes = line.trim_end().as_bytes().get(left..).unwrap_or_default();
    // The first character of each cell is the place of its left wall, and is not compared.
    bytes.chunks_exact(pitch).all(|cell| cell[1..].iter().all(|&byte| byte == cell[1]))
}
