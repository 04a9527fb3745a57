//! Reads and writes the header of a trace, and checks that a trace was made on the scene's maze.
//!
//! A trace may hold several mazes, each begun by a `maze` line that can name its start and goals.
//! The header is an optional line before them all:
//!
//! ```text
//! {"format": "mazereel-trace", "version": 1, "width": 24, "height": 17}
//! ```

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::cell::{CellRef, PairOrder};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::text::{Line, Text};
use crate::space::{Cell, Grid, Maze, Rules, SpaceKind};

const FORMAT: &str = "mazereel-trace";
const VERSION: u64 = 1;
/// The hint for a trace that does not fit its scene.
const SAME_MAZE: &str = "give the scene the maze that the trace was made on";

/// The constants of the FNV-1a hash.
const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// The first line of a trace is its header, if that line has a `format` and no `event`.
pub struct Header<'a> {
    fields: HeaderFields,
    pair_order: PairOrder,
    line: Line<'a>,
}

#[derive(Deserialize)]
struct HeaderFields {
    format: String,
    version: u64,
    width: Option<u32>,
    height: Option<u32>,
    shape: Option<String>,
    /// The name of a [`PairOrder`].
    cells: Option<String>,
    /// The [`fingerprint`] of each maze.
    #[serde(default)]
    mazes: Vec<String>,
    start: Option<CellRef>,
    goal: Option<CellRef>,
    goals: Option<Vec<CellRef>>,
}

/// The header for a trace of `grids`, which all have the same cells.
pub fn header_json(grids: &[&Grid]) -> Value {
    let lattice = grids[0].lattice();
    let mut header = json!({
        "format": FORMAT,
        "version": VERSION,
        "width": lattice.width(),
        "height": lattice.height(),
    });
    if !lattice.is_square() {
        header["shape"] = lattice.kind().name().into();
    }
    header["mazes"] = grids.iter().map(|grid| fingerprint(grid)).collect();
    header
}

/// A hash of every move that `grid` has, with its cost. The look of the walls does not count.
fn fingerprint(grid: &Grid) -> String {
    let rules = Rules::default();
    let mut hash = FNV_OFFSET;
    let mut add = |word: u64| hash = (hash ^ word).wrapping_mul(FNV_PRIME);
    for cell in grid.open_cells() {
        // The bits are inverted so that a cell hashes differently here than as a move's target.
        add(!(cell.index() as u64));
        for step in grid.moves(cell, &rules) {
            add(step.to.index() as u64);
            add(step.cost.0);
        }
    }
    format!("{hash:016x}")
}

/// The header of `text`, if there is one, and the lines after the header.
pub fn split(text: &Text) -> Result<(Option<Header<'_>>, impl Iterator<Item = Line<'_>>)> {
    let mut lines = text.filled_lines().peekable();
    let header = lines.next_if(is_header).map(Header::read).transpose()?;
    Ok((header, lines))
}

fn is_header(line: &Line<'_>) -> bool {
    let Ok(value) = serde_json::from_str::<Value>(line.text) else { return false };
    value.get("format").is_some() && value.get("event").is_none()
}

/// The order in which a trace with this `header` writes the numbers of a cell.
pub fn pair_order(header: Option<&Header<'_>>) -> PairOrder {
    header.map_or(PairOrder::ColumnRow, |header| header.pair_order)
}

impl<'a> Header<'a> {
    fn read(line: Line<'a>) -> Result<Self> {
        let Ok(mut fields) = serde_json::from_str::<HeaderFields>(line.text) else {
            let example = format!(r#"{{"format": "{FORMAT}", "version": {VERSION}}}"#);
            let hint = format!("write {example}, with whole numbers for any `width` and `height`");
            return Err(line.error(0, "this header is misshapen").hint(hint));
        };
        if fields.format != FORMAT || fields.version != VERSION {
            let error =
                line.error(0, format!("this is `{}` version {}", fields.format, fields.version));
            return Err(error.hint(format!("this mazereel reads `{FORMAT}` version {VERSION}")));
        }
        let pair_order = match &fields.cells {
            Some(name) => PairOrder::parse(name).map_err(|error| line.blame(error))?,
            None => PairOrder::ColumnRow,
        };
        let goals = fields.goals.iter_mut().flatten();
        for goal in goals {
            goal.reorder(pair_order);
        }
        if let Some(goal) = &mut fields.goal {
            goal.reorder(pair_order);
        }
        if let Some(start) = &mut fields.start {
            start.reorder(pair_order);
        }
        Ok(Self { fields, pair_order, line })
    }

    /// Fails if the header states a width, a height or a shape of cell that `grid` does not have.
    pub fn check_size(&self, grid: &Grid) -> Result<()> {
        let lattice = grid.lattice();
        if let Some(shape) = &self.fields.shape {
            let shape = SpaceKind::parse(shape).map_err(|error| self.line.blame(error))?.name();
            let scene_shape = lattice.kind().name();
            if shape != scene_shape {
                let message =
                    format!("the trace's shape is {shape}, and the scene's {scene_shape}");
                return Err(self.line.blame(Error::input(message).hint(SAME_MAZE)));
            }
        }
        let width = self.fields.width.unwrap_or(lattice.width());
        let height = self.fields.height.unwrap_or(lattice.height());
        if width != lattice.width() || height != lattice.height() {
            let message =
                format!("the trace is of a {width}x{height} grid, and the scene's is {lattice}");
            return Err(self.line.blame(Error::input(message).hint(SAME_MAZE)));
        }
        Ok(())
    }

    /// Fails unless `maze` is the trace's maze with this index, as far as the header tells.
    pub fn check_maze(&self, maze: &Maze, maze_index: usize) -> Result<()> {
        self.check_size(&maze.grid)?;
        let HeaderFields { start, goal, goals, mazes, .. } = &self.fields;
        // A header may list its `goals`, or name a single `goal`.
        let goals = goals.as_deref().or(goal.as_ref().map(std::slice::from_ref));
        check_ends(start.as_ref(), goals, maze).map_err(|error| self.line.blame(error))?;
        if mazes.get(maze_index).is_some_and(|stated| *stated != fingerprint(&maze.grid)) {
            let error =
                Error::input("the trace was made on another maze: its walls or costs differ");
            return Err(self.line.blame(error.hint(format!("{SAME_MAZE}, with the same `seed`"))));
        }
        Ok(())
    }
}

/// Fails if the `start` or the `goals` that a trace names differ from those of `maze`.
pub fn check_ends(start: Option<&CellRef>, goals: Option<&[CellRef]>, maze: &Maze) -> Result<()> {
    let grid = &maze.grid;
    if let Some(start) = start {
        let start = start.find(grid)?;
        if !maze.is_start(start) {
            let message = format!(
                "the trace starts at {}, and the scene at {}",
                grid.describe(start),
                grid.describe(maze.start)
            );
            return Err(Error::input(message).hint(SAME_MAZE));
        }
    }
    if let Some(goals) = goals {
        let goals: BTreeSet<Cell> =
            goals.iter().map(|goal| goal.find(grid)).collect::<Result<_>>()?;
        if goals != maze.goals.iter().copied().collect() {
            return Err(Error::input("the trace has other goals than the scene").hint(SAME_MAZE));
        }
    }
    Ok(())
}
