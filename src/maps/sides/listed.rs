//! Files with a line for each cell: its position, then a flag for each side.

use super::thin_walls::ThinWalls;
use crate::base::error::Result;
use crate::base::text::{Line, Text};
use crate::space::{Direction, Lattice};

/// What one line says of its cell.
pub struct CellLine {
    /// The two coordinates, as the file writes them. `LineFormat::parse` turns them into a column
    /// and a row.
    pub position: [u32; 2],
    /// Whether each of the four numbers after them is 1.
    flags: [bool; 4],
}

impl CellLine {
    /// Reads two coordinates and four flags, as in `0 0 0 1 1 1` or `"(1, 1)",1,0,0,1`.
    pub fn parse(line: Line<'_>) -> Option<Self> {
        let words = line.text.split([' ', '\t', ',', ';', '(', ')', '"']);
        let mut numbers = words.filter(|word| !word.is_empty()).map(str::parse::<u32>);
        let position = [numbers.next()?.ok()?, numbers.next()?.ok()?];
        let mut flags = [false; 4];
        for flag in &mut flags {
            *flag = match numbers.next()? {
                Ok(0) => false,
                Ok(1) => true,
                _ => return None,
            };
        }
        if numbers.next().is_some() { None } else { Some(Self { position, flags }) }
    }
}

/// How one format writes its lines.
pub struct LineFormat {
    /// A line in that format, for messages.
    pub example: &'static str,
    /// The side that each flag is about.
    pub sides: [Direction; 4],
    /// Whether a flag of 1 means a wall. Otherwise it means an open side.
    pub one_is_wall: bool,
    /// Turns a line's coordinates into a column and a row, counted from 0.
    pub position: fn([u32; 2]) -> Option<[u32; 2]>,
    /// Whether rows are counted from the bottom.
    pub rows_go_up: bool,
}

impl LineFormat {
    /// Reads `lines`, which must name every cell of a rectangle once.
    pub fn read<'a>(
        &self,
        text: &Text,
        lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<ThinWalls> {
        // The file does not give the maze's size, so a first pass finds it from the positions.
        let mut width = 0;
        let mut height = 0;
        for line in lines.clone() {
            let [x, y] = self.parse(line)?.position;
            width = width.max(u64::from(x) + 1);
            height = height.max(u64::from(y) + 1);
        }
        let lattice = Lattice::new(width, height).map_err(|error| error.in_file(&text.name))?;
        let mut walls = ThinWalls::new(lattice);
        let mut is_listed = vec![false; lattice.cell_count()];
        for line in lines {
            let CellLine { position: [x, y], flags } = self.parse(line)?;
            let y = if self.rows_go_up { lattice.height() - 1 - y } else { y };
            let cell = lattice.require(x.into(), y.into())?;
            if is_listed[cell.index()] {
                let error = line.error(0, "this cell is listed twice");
                return Err(error.hint("keep one of the lines"));
            }
            is_listed[cell.index()] = true;
            for (side, flag) in self.sides.into_iter().zip(flags) {
                walls.set(cell, side, flag == self.one_is_wall);
            }
        }
        if is_listed.contains(&false) {
            let error = text.error(format!("some cells of this {lattice} maze have no line"));
            return Err(error.hint("the file may be cut short"));
        }
        Ok(walls)
    }

    /// Reads `line`, and turns its position into a column and a row, counted from 0.
    fn parse(&self, line: Line<'_>) -> Result<CellLine> {
        if let Some(written) = CellLine::parse(line)
            && let Some(position) = (self.position)(written.position)
        {
            return Ok(CellLine { position, ..written });
        }
        let error = line.error(0, "expected a cell and its four sides");
        Err(error.hint(format!("write it like `{}`", self.example)))
    }
}
