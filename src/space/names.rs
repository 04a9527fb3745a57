//! The ways to give names to the cells of a grid.

use rustc_hash::FxHashMap;

use super::{Cell, Maze};
use crate::base::error::{Error, Result};

/// More names than this could not be read on any canvas.
const MAX_NAMES: usize = 250_000;
const LETTERS_IN_ALPHABET: usize = 26;

/// How cells get their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Naming {
    /// `S` for the start, `G` for the goal, and the other letters in reading order.
    Letters,
    /// Numbers from 1, in reading order.
    Numbers,
    /// Only these cells get names, and each gets the name beside it.
    Listed(Vec<(String, Cell)>),
}

impl Naming {
    /// Names the cells of `maze`. Pictures and results then give names in place of positions.
    pub(crate) fn apply(&self, maze: &mut Maze) -> Result<()> {
        let names = match self {
            Self::Letters => lettered(maze)?,
            Self::Numbers => numbered(maze)?,
            Self::Listed(pairs) => pairs.iter().map(|(name, cell)| (*cell, name.clone())).collect(),
        };
        maze.grid.set_names(names);
        Ok(())
    }
}

/// The open cells of `maze`. Fails if they are too many to name.
fn cells_to_name(maze: &Maze) -> Result<Vec<Cell>> {
    // One cell past the limit is enough to tell that there are too many.
    let cells: Vec<Cell> = maze.grid.open_cells().take(MAX_NAMES + 1).collect();
    if cells.len() > MAX_NAMES {
        return Err(Error::input("the grid is past the limit of 250,000 named cells")
            .hint("name a few, as in `names: {A: [2, 1]}`")
            .about("names"));
    }
    Ok(cells)
}

fn numbered(maze: &Maze) -> Result<FxHashMap<Cell, String>> {
    let mut names = FxHashMap::default();
    for (index, cell) in cells_to_name(maze)?.into_iter().enumerate() {
        names.insert(cell, (index + 1).to_string());
    }
    Ok(names)
}

fn lettered(maze: &Maze) -> Result<FxHashMap<Cell, String>> {
    let mut names = FxHashMap::default();
    for (index, &goal) in maze.goals.iter().enumerate() {
        let name = if maze.goals.len() == 1 { "G".to_owned() } else { format!("G{}", index + 1) };
        names.insert(goal, name);
    }
    for (index, start) in maze.starts().into_iter().enumerate() {
        let name =
            if maze.has_several_starts() { format!("S{}", index + 1) } else { "S".to_owned() };
        names.insert(start, name);
    }

    let mut other_cells = cells_to_name(maze)?;
    other_cells.retain(|cell| !names.contains_key(cell));
    let other_names = (0..).map(letters).filter(|name| name != "S" && name != "G");
    names.extend(other_cells.into_iter().zip(other_names));
    Ok(names)
}

/// The name with this `index`, as a spreadsheet names its columns: A to Z, then AA.
fn letters(index: usize) -> String {
    let last_letter = char::from(b'A' + (index % LETTERS_IN_ALPHABET) as u8);
    if index < LETTERS_IN_ALPHABET {
        return last_letter.to_string();
    }
    // The first name of two letters is AA, not BA, so 1 is subtracted: index 26 begins with the
    // name of index 0.
    format!("{}{last_letter}", letters(index / LETTERS_IN_ALPHABET - 1))
}
