//! The size of a grid, and the numbers of its cells.
//!
//! Cells of every shape are numbered in rows. Rings are rows too, each padded to the
//! length of the outermost, and the nodes of a graph are one row.

use super::{Direction, SpaceKind, rings};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::text::counted;

/// The most cells that a grid may have along one side.
pub const MAX_SIDE: u32 = 4096;

/// One cell of a grid, or one node of a graph. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u32);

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

    pub(crate) fn contains(&self, [x, y]: [u32; 2]) -> bool {
        x.wrapping_sub(self.x) < self.width && y.wrapping_sub(self.y) < self.height
    }
}

/// The size of a grid, and with it where each cell lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    kind: SpaceKind,
    width: u32,
    height: u32,
    /// To multiply by this is faster than to divide by the width, and exact for every cell.
    inverse_width: u64,
    pub(super) strides: [i32; 8],
}

/// Enough while the width times the number of cells is less than 2 to this power.
const INVERSE_BITS: u32 = 40;

fn inverse(width: u64) -> u64 {
    (1_u64 << INVERSE_BITS).div_ceil(width)
}

impl Lattice {
    /// Square cells. Fails unless both sides are from 1 to 4,096 cells.
    pub fn new(width: u64, height: u64) -> Result<Self> {
        if width == 0 || height == 0 {
            let error = Error::input(format!("a grid of {width}x{height} has no cells"));
            return Err(error.hint("both sides must be at least 1"));
        }
        if width.max(height) > u64::from(MAX_SIDE) {
            let message = format!("{width}x{height} is past the limit of 4,096 cells a side");
            return Err(Error::input(message).hint("use a smaller grid"));
        }
        let stride = |way: Direction| way.delta().0 + way.delta().1 * width as i32;
        Ok(Self {
            kind: SpaceKind::Square,
            width: width as u32,
            height: height as u32,
            inverse_width: inverse(width),
            strides: Direction::ALL.map(stride),
        })
    }

    /// Cells of any shape. Rings are as many as fit in a square grid of that size.
    pub fn shaped(kind: SpaceKind, width: u64, height: u64) -> Result<Self> {
        let lattice = Self { kind, ..Self::new(width, height)? };
        match kind {
            SpaceKind::Polar => Self::rings((width.min(height) / 2).max(1)),
            SpaceKind::Graph => {
                Err(Error::input("a graph is no shape of cell")
                    .hint("give its edges under `graph`"))
            }
            SpaceKind::Triangle if width == 1 && height > 2 => {
                Err(Error::input("a single column of triangles falls apart")
                    .hint("use two columns or more"))
            }
            _ => Ok(lattice),
        }
    }

    /// This many rings, of which the first is the one cell in the centre.
    pub fn rings(count: u64) -> Result<Self> {
        if !(1..=rings::MAX_RINGS.into()).contains(&count) {
            return Err(Error::input(format!("{count} rings are past the limit of 1 to 300"))
                .hint("for `shape: polar`, `grid` is the number of rings"));
        }
        Ok(Self {
            kind: SpaceKind::Polar,
            ..Self::new(rings::count(count as u32 - 1).into(), count)?
        })
    }

    pub(super) fn of_nodes(count: u32) -> Self {
        Self {
            kind: SpaceKind::Graph,
            width: count,
            height: 1,
            inverse_width: inverse(count.into()),
            strides: [0; 8],
        }
    }

    /// The shape of its cells.
    #[inline]
    pub fn kind(&self) -> SpaceKind {
        self.kind
    }

    #[inline]
    pub(crate) fn is_square(&self) -> bool {
        self.kind == SpaceKind::Square
    }

    /// What one of its places is called: a "cell", or in a graph a "node".
    pub fn noun(&self) -> &'static str {
        if self.kind == SpaceKind::Graph { "node" } else { "cell" }
    }

    /// Whether its cells lie in rows and columns that axes can number. Rings and nodes do not.
    pub fn has_rows_and_columns(&self) -> bool {
        !matches!(self.kind, SpaceKind::Polar | SpaceKind::Graph)
    }

    /// Whether its cells have sides. A move then has a direction, and walls can stand between
    /// cells or fill them. The nodes of a graph have only edges.
    pub fn has_sides(&self) -> bool {
        self.kind != SpaceKind::Graph
    }

    /// Its size in words, such as "20x12 hexagons", "8 rings" or "5 nodes".
    pub fn size_in_words(&self) -> String {
        let cells = match self.kind {
            SpaceKind::Square => "cells",
            SpaceKind::Hex => "hexagons",
            SpaceKind::Triangle => "triangles",
            SpaceKind::Polar | SpaceKind::Graph => return self.to_string(),
        };
        format!("{}x{} {cells}", self.width, self.height)
    }

    /// How many cells row `y` has.
    #[inline]
    pub(crate) fn row_length(&self, y: u32) -> u32 {
        if self.kind == SpaceKind::Polar { rings::count(y) } else { self.width }
    }

    /// Whether `cell` is more than padding.
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        let [x, y] = self.position(cell);
        x < self.row_length(y)
    }

    /// The number of cells, without padding.
    pub(crate) fn place_count(&self) -> usize {
        (0..self.height).map(|y| self.row_length(y) as usize).sum()
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The length of a list with one entry for each cell. Rings leave some entries unused.
    #[inline]
    pub fn cell_count(&self) -> usize {
        (self.width * self.height) as usize
    }

    /// The cell in column `x` and row `y`, if that is inside the grid.
    #[inline]
    pub fn cell(&self, x: u32, y: u32) -> Option<Cell> {
        (y < self.height && x < self.row_length(y)).then(|| Cell(y * self.width + x))
    }

    /// Like [`cell`](Self::cell), with an error that says what would fit.
    pub(crate) fn require(&self, x: i64, y: i64) -> Result<Cell> {
        let fitting = u32::try_from(x).ok().zip(u32::try_from(y).ok());
        fitting.and_then(|(x, y)| self.cell(x, y)).ok_or_else(|| {
            let (right, bottom) = (self.width - 1, self.height - 1);
            let ring = y.clamp(0, bottom.into()) as u32;
            match self.kind {
                SpaceKind::Polar => {
                    Error::input(format!("[{x}, {y}] is outside the {self}")).hint(format!(
                        "cells are [place, ring], counted from 0; ring {ring} has places 0 to {}",
                        rings::count(ring) - 1
                    ))
                }
                SpaceKind::Graph => {
                    Error::input("a graph has no rows and columns").hint("give the name of a node")
                }
                _ => Error::input(format!("[{x}, {y}] is outside the {self} grid")).hint(format!(
                    "cells are [x, y], from [0, 0] at the top left to [{right}, {bottom}]"
                )),
            }
        })
    }

    /// The column and row of `cell`.
    #[inline]
    pub fn position(&self, cell: Cell) -> [u32; 2] {
        let row = (u64::from(cell.0).wrapping_mul(self.inverse_width) >> INVERSE_BITS) as u32;
        [cell.0.wrapping_sub(row.wrapping_mul(self.width)), row]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + use<> {
        (0..self.width * self.height).map(Cell)
    }

    /// The cells of `area` that lie inside the grid, in reading order.
    pub fn cells_in(&self, area: Area) -> impl Iterator<Item = Cell> + Clone + use<> {
        let width = self.width;
        let columns = area.x..area.x.saturating_add(area.width).min(width);
        let rows = area.y..area.y.saturating_add(area.height).min(self.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Cell(y * width + x)))
    }

    pub(crate) fn whole(&self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }

    pub(crate) fn row(&self, y: u32) -> Area {
        Area::new(0, y, self.width, 1)
    }

    /// Each side, with the row or column of cells along it.
    pub(crate) fn edges(&self) -> [(Direction, Area); 4] {
        let column = |x| Area::new(x, 0, 1, self.height);
        [
            (Direction::Up, self.row(0)),
            (Direction::Down, self.row(self.height - 1)),
            (Direction::Left, column(0)),
            (Direction::Right, column(self.width - 1)),
        ]
    }

    /// For each cell, the last of `areas` that covers it, counted from 1, or 0.
    /// Takes time for the areas' heights and not their surfaces, however many overlap.
    pub(crate) fn cover(&self, areas: &[Area]) -> Vec<u32> {
        let mut owners = vec![0; self.cell_count()];
        let mut next_free: Vec<u32> = (0..=self.cell_count() as u32).collect();
        for (index, area) in areas.iter().enumerate().rev() {
            let columns = area.width.min(self.width.saturating_sub(area.x));
            for first in self.cells_in(Area { width: 1, ..*area }) {
                let mut at = first.index();
                while at < first.index() + columns as usize {
                    if owners[at] == 0 {
                        owners[at] = index as u32 + 1;
                        next_free[at] += 1;
                    }
                    let next = next_free[at] as usize;
                    next_free[at] = next_free[next];
                    at = next;
                }
            }
        }
        owners
    }
}

impl std::fmt::Display for Lattice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.kind {
            SpaceKind::Square => write!(f, "{}x{}", self.width, self.height),
            SpaceKind::Polar => f.write_str(&counted(self.height.into(), "ring")),
            SpaceKind::Graph => f.write_str(&counted(self.width.into(), "node")),
            kind => write!(f, "{}x{} {}", self.width, self.height, kind.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_exact_at_the_ends_of_rows_of_every_width() {
        let grids =
            (1..=MAX_SIDE).map(|width| Lattice::new(width.into(), MAX_SIDE.into()).unwrap());
        for lattice in grids.chain((999_000..=1_000_000).map(Lattice::of_nodes)) {
            let (right, bottom) = (lattice.width - 1, lattice.height - 1);
            for [x, y] in [[0, 0], [right, 0], [0, bottom], [right, bottom]] {
                assert_eq!(lattice.position(lattice.cell(x, y).unwrap()), [x, y], "{lattice}");
            }
        }
    }
}
