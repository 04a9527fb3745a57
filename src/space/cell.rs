//! A single cell, and a rectangle of cells.

/// One cell of a grid, or one node of a graph. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(pub(super) u32);

impl Cell {
    /// The cell's position in a list with one entry for each cell.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The leftmost column.
    pub x: u32,
    /// The top row.
    pub y: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Area {
    /// The rectangle with its top left cell at `x`, `y`.
    pub fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    /// Whether the cell in column `x` and row `y` lies in the rectangle.
    pub(crate) fn contains(&self, [x, y]: [u32; 2]) -> bool {
        let is_in_columns = x >= self.x && x - self.x < self.width;
        let is_in_rows = y >= self.y && y - self.y < self.height;
        is_in_columns && is_in_rows
    }
}
