//! The shape and size of a grid: how its cells are numbered, and which are neighbours. A lattice
//! knows nothing of walls. Where its cells lie in the plane is the job of `geometry.rs`.
//!
//! Cells of every shape are numbered in rows. In a round grid each ring is a row, padded to the
//! length of the outermost ring. The nodes of a graph make one row.

use std::fmt;

use rustc_hash::FxHashSet;

use super::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use super::SpaceKind::{self, Graph, Hex, Polar, Square, Triangle};
use super::{Area, Cell, Directions, rings};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::text::counted;

/// The most cells that a grid may have along one side.
pub const MAX_SIDE: u32 = 4096;

/// How many binary places `inverse_width` keeps. The row of a cell is its index divided by the
/// width. Multiplying by `inverse_width` gives exactly the same row, provided that the width times
/// the number of cells is less than 2 to the power of `INVERSE_BITS`.
const INVERSE_BITS: u32 = 40;

/// The shape and size of a grid, and with them the column and the row of each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lattice {
    kind: SpaceKind,
    width: u32,
    height: u32,
    /// One over the width, in fixed point. Multiplying by it is faster than dividing.
    inverse_width: u64,
    /// For each direction, what a step adds to the index of a square or a triangle.
    strides: [i32; 8],
    /// Whether users count rows from the bottom. The code always counts them from the top.
    is_y_up: bool,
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
        Ok(Self::of_rows(Square, width as u32, height as u32))
    }

    /// Cells of any shape. A round grid gets as many rings as fit in `width` by `height` squares.
    pub fn shaped(kind: SpaceKind, width: u64, height: u64) -> Result<Self> {
        let squares = Self::new(width, height)?;
        match kind {
            Polar => Self::rings((width.min(height) / 2).max(1)),
            Graph => {
                let error = Error::input("a graph is no shape of cell");
                Err(error.hint("give its edges under `graph`"))
            }
            // In one column, the second and the third triangle meet only at their tips.
            Triangle if width == 1 && height > 2 => {
                let error = Error::input("a single column of triangles falls apart");
                Err(error.hint("use two columns or more"))
            }
            Square | Hex | Triangle => Ok(Self { kind, ..squares }),
        }
    }

    /// This many rings, of which the first is the one cell in the centre.
    pub fn rings(count: u64) -> Result<Self> {
        if count == 0 || count > u64::from(rings::MAX_RINGS) {
            return Err(Error::input(format!("{count} rings are past the limit of 1 to 300"))
                .hint("for `shape: polar`, `grid` is the number of rings"));
        }
        let outermost = count as u32 - 1;
        Ok(Self::of_rows(Polar, rings::count(outermost), count as u32))
    }

    /// The lattice of a graph, whose nodes make one row.
    pub(super) fn of_nodes(count: u32) -> Self {
        Self::of_rows(Graph, count, 1)
    }

    fn of_rows(kind: SpaceKind, width: u32, height: u32) -> Self {
        let stride = |direction: Direction| {
            let (dx, dy) = direction.delta();
            dx + dy * width as i32
        };
        let inverse_width = (1_u64 << INVERSE_BITS).div_ceil(width.into());
        Self {
            kind,
            width,
            height,
            inverse_width,
            strides: Direction::ALL.map(stride),
            is_y_up: false,
        }
    }

    /// The shape of its cells.
    #[inline]
    pub fn kind(&self) -> SpaceKind {
        self.kind
    }

    #[inline]
    pub(crate) fn is_square(&self) -> bool {
        self.kind == Square
    }

    /// The word for one of its cells in a message: "cell", or in a graph "node".
    pub fn noun(&self) -> &'static str {
        if self.kind == Graph { "node" } else { "cell" }
    }

    /// Whether its cells lie in rows and columns that axes can number. Rings and nodes do not.
    pub fn has_rows_and_columns(&self) -> bool {
        !matches!(self.kind, Polar | Graph)
    }

    /// Whether its cells have sides. A move then has a direction, and walls can stand between
    /// cells or fill them. The nodes of a graph have only edges.
    pub fn has_sides(&self) -> bool {
        self.kind != Graph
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

    /// How many cells row `y` has.
    #[inline]
    pub(crate) fn row_length(&self, y: u32) -> u32 {
        if self.kind == Polar { rings::count(y) } else { self.width }
    }

    /// Whether `cell` is a real cell, and not the padding of a short ring.
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        let [x, y] = self.position(cell);
        x < self.row_length(y)
    }

    /// The number of real cells. Unlike [`cell_count`](Self::cell_count), it leaves out the padding
    /// of short rings.
    pub(crate) fn real_cell_count(&self) -> usize {
        (0..self.height).map(|y| self.row_length(y) as usize).sum()
    }

    /// The length of a list with one entry for each cell. Rings leave some entries unused.
    #[inline]
    pub fn cell_count(&self) -> usize {
        (self.width * self.height) as usize
    }

    /// The cell in column `x` and row `y`, if that is inside the grid.
    #[inline]
    pub fn cell(&self, x: u32, y: u32) -> Option<Cell> {
        if y < self.height && x < self.row_length(y) {
            Some(Cell(y * self.width + x))
        } else {
            None
        }
    }

    /// The same lattice for a map whose y runs up, as in a plot.
    pub(crate) fn with_y_running_up(self) -> Self {
        Self { is_y_up: true, ..self }
    }

    /// Whether two lattices have the same cells, whichever way their y runs.
    pub(crate) fn has_same_cells(self, other: Self) -> bool {
        self == Self { is_y_up: self.is_y_up, ..other }
    }

    /// Whether the y of an [`address`](Self::address) is counted from the bottom row.
    pub fn is_y_up(&self) -> bool {
        self.is_y_up
    }

    /// Turns a row that is counted from the top into the y that users know it by, or the other
    /// way round. `row` must lie inside the lattice.
    pub(crate) fn y_of_row(&self, row: u32) -> u32 {
        if self.is_y_up { self.height - 1 - row } else { row }
    }

    /// The x and the y by which scenes, plans and results know `cell`. They are its
    /// [`position`](Self::position), unless the y of its map runs up.
    pub fn address(&self, cell: Cell) -> [u32; 2] {
        let [column, row] = self.position(cell);
        [column, self.y_of_row(row)]
    }

    /// The cell that has this [`address`](Self::address), or an error that gives the valid range.
    pub(crate) fn require(&self, x: i64, y: i64) -> Result<Cell> {
        if let Ok(column) = u32::try_from(x)
            && let Ok(y) = u32::try_from(y)
            && y < self.height
            // `y_of_row` works both ways, and here it turns a y into a row.
            && let Some(cell) = self.cell(column, self.y_of_row(y))
        {
            return Ok(cell);
        }
        let last_x = self.width - 1;
        let last_y = self.height - 1;
        Err(match self.kind {
            Graph => {
                Error::input("a graph has no rows and columns").hint("give the name of a node")
            }
            Polar => {
                let ring = y.clamp(0, last_y.into()) as u32;
                let last_place = rings::count(ring) - 1;
                let hint = format!(
                    "cells are [place, ring], counted from 0; \
                     ring {ring} has places 0 to {last_place}"
                );
                Error::input(format!("[{x}, {y}] is outside the {self}")).hint(hint)
            }
            Square | Hex | Triangle => {
                let corner = if self.is_y_up { "bottom left" } else { "top left" };
                let hint = format!(
                    "cells are [x, y], from [0, 0] at the {corner} to [{last_x}, {last_y}]"
                );
                Error::input(format!("[{x}, {y}] is outside the {self} grid")).hint(hint)
            }
        })
    }

    /// The column and row of `cell`.
    #[inline]
    pub fn position(&self, cell: Cell) -> [u32; 2] {
        // The arithmetic wraps, since `step` can give a cell that lies outside the grid.
        let row = (u64::from(cell.0).wrapping_mul(self.inverse_width) >> INVERSE_BITS) as u32;
        let column = cell.0.wrapping_sub(row.wrapping_mul(self.width));
        [column, row]
    }

    /// Every cell, in reading order. That includes the padding of short rings.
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

    /// The area of the whole grid.
    pub(crate) fn whole(&self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }

    /// The area of row `y`.
    pub(crate) fn row(&self, y: u32) -> Area {
        Area::new(0, y, self.width, 1)
    }

    /// Each side of the grid, with the row or column of cells along it.
    pub(crate) fn edges(&self) -> [(Direction, Area); 4] {
        let column = |x| Area::new(x, 0, 1, self.height);
        [
            (Up, self.row(0)),
            (Down, self.row(self.height - 1)),
            (Left, column(0)),
            (Right, column(self.width - 1)),
        ]
    }

    /// The sides of `cell`, clockwise, whether or not another cell lies beyond.
    #[inline]
    pub(crate) fn sides(&self, cell: Cell) -> &'static [Direction] {
        match self.kind {
            Square => &[Up, Right, Down, Left],
            Hex => &[UpRight, Right, DownRight, DownLeft, Left, UpLeft],
            Triangle if self.points_up(cell) => &[Right, Down, Left],
            Triangle => &[Up, Right, Left],
            Polar => rings::sides(self.position(cell)[1], self.height),
            Graph => &[],
        }
    }

    /// The [`sides`](Self::sides) of `cell`, as a set.
    #[inline]
    pub(crate) fn side_set(&self, cell: Cell) -> Directions {
        if self.is_square() {
            Directions::SIDES
        } else {
            self.sides(cell).iter().copied().collect()
        }
    }

    /// Whether a triangle stands on its base.
    #[inline]
    pub(crate) fn points_up(&self, cell: Cell) -> bool {
        let [x, y] = self.position(cell);
        (x + y) % 2 == 0
    }

    /// The next cell in `direction`, unless the grid ends there or the cell has no such side.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if !self.is_square() {
            return self.neighbour_of_shaped(cell, direction);
        }
        let [x, y] = self.position(cell);
        let (dx, dy) = direction.delta();
        // A step below 0 wraps round to a huge number, which `cell` finds to be outside the grid.
        self.cell(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }

    /// Like [`neighbour`](Self::neighbour), for cells that are not squares. It is never inlined, so
    /// that loops over squares stay small.
    #[inline(never)]
    fn neighbour_of_shaped(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let [x, y] = self.position(cell);
        if self.kind == Polar {
            let [place, ring] = rings::neighbour([x, y], direction, self.height)?;
            return self.cell(place, ring);
        }
        if !self.sides(cell).contains(&direction) {
            return None;
        }
        let (mut dx, dy) = direction.delta();
        if self.kind == Hex && dy != 0 {
            // Odd rows are shifted right. So from an odd row, up-left and down-left stay in the
            // same column, and from an even row, up-right and down-right do.
            dx = if y % 2 == 1 { dx.max(0) } else { dx.min(0) };
        }
        self.cell(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }

    /// The cells that share a side with `cell`, clockwise.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.sides(cell).iter().filter_map(move |&side| self.neighbour(cell, side))
    }

    /// The next cell in `direction`. It does not check that there is one: if not, the result is
    /// an arbitrary cell, which may lie outside the grid.
    #[inline]
    pub(crate) fn step(&self, cell: Cell, direction: Direction) -> Cell {
        match self.kind {
            Square | Triangle => self.step_in_rows(cell, direction),
            Hex | Polar | Graph => self.neighbour_of_shaped(cell, direction).unwrap_or(cell),
        }
    }

    /// Like [`step`](Self::step), for a caller that knows the cells to be squares or triangles.
    #[inline]
    pub(crate) fn step_in_rows(&self, cell: Cell, direction: Direction) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.strides[direction as usize]))
    }

    /// The entries of `table` for the eight squares around `cell`, in the order of
    /// [`Direction::ALL`]. `table` has one entry for each cell. The result is `None` for other
    /// shapes, and near the top and the bottom, where some entries would lie outside the table. At
    /// the left or the right edge, the entries for missing squares come from the opposite edge.
    #[inline(always)]
    pub(crate) fn around<T: Copy>(&self, cell: Cell, table: &[T]) -> Option<[T; 8]> {
        if !self.is_square() {
            return None;
        }
        let width = self.width as usize;
        let top_left = cell.index().checked_sub(width + 1)?;
        // The slice runs from the top left square to the bottom right: two rows and three cells.
        let block = table.get(top_left..top_left + 2 * width + 3)?;
        let at = |row: usize, column: usize| block[row * width + column];
        // The order is up, left, down, right, up-left, down-left, down-right, up-right.
        Some([at(0, 1), at(1, 0), at(2, 1), at(1, 2), at(0, 0), at(2, 0), at(2, 2), at(0, 2)])
    }

    /// The direction that leads back to `cell` from the next cell in `direction`.
    #[inline]
    pub(crate) fn back(&self, cell: Cell, direction: Direction) -> Direction {
        if self.kind == Polar {
            rings::back(self.position(cell), direction)
        } else {
            direction.opposite()
        }
    }

    /// The side of `cell` that it shares with `other`.
    pub(super) fn side_towards(&self, cell: Cell, other: Cell) -> Option<Direction> {
        self.sides(cell).iter().copied().find(|&side| self.neighbour(cell, side) == Some(other))
    }

    /// Which of the open `sides` of `cell` to take, so that a walk over open ground that always
    /// chooses in this way reaches the edge of the grid. Among squares it is enough to go `ahead`.
    /// Other shapes may have no side ahead, so there the walk takes the neighbour that comes last
    /// in reading order.
    pub(crate) fn side_towards_edge(
        &self,
        cell: Cell,
        sides: Directions,
        ahead: Direction,
    ) -> Option<Direction> {
        if self.is_square() {
            return Some(ahead);
        }
        sides.iter().max_by_key(|&side| self.step(cell, side))
    }

    /// The direction and the number of steps from `from` to `to`. There is such a line between
    /// squares that share a row, a column or a diagonal, and between neighbours of any other shape.
    #[inline]
    pub(crate) fn line(&self, from: Cell, to: Cell) -> Option<(Direction, u32)> {
        let direction = self.bearing(from, to)?;
        if !self.is_square() {
            return Some((direction, 1));
        }
        let [across, down] = self.gap(from, to);
        let is_straight = across == 0 || down == 0 || across == down;
        if is_straight { Some((direction, across.max(down))) } else { None }
    }

    /// The steps of the [`line`](Self::line), each as the cell that it leaves and its direction.
    pub(crate) fn steps_between(
        &self,
        from: Cell,
        to: Cell,
    ) -> impl Iterator<Item = (Cell, Direction)> + use<> {
        let lattice = *self;
        // Where there is no line there are no steps, and so their direction does not matter.
        let (direction, count) = self.line(from, to).unwrap_or((Up, 0));
        let mut next = from;
        (0..count).map(move |_| {
            let cell = next;
            next = lattice.step(cell, direction);
            (cell, direction)
        })
    }

    /// The direction in which `to` lies from `from`. Among squares it is a diagonal unless the two
    /// cells share a row or a column. Among other shapes only neighbours have such a direction.
    #[inline]
    pub(crate) fn bearing(&self, from: Cell, to: Cell) -> Option<Direction> {
        if !self.is_square() {
            return self.side_towards(from, to);
        }
        let [x, y] = self.position(from);
        let [to_x, to_y] = self.position(to);
        let dx = to_x as i32 - x as i32;
        let dy = to_y as i32 - y as i32;
        Direction::from_delta(dx.signum(), dy.signum())
    }

    /// How many columns, and how many rows, two cells are apart.
    #[inline]
    pub(crate) fn gap(&self, cell: Cell, other: Cell) -> [u32; 2] {
        let [x, y] = self.position(cell);
        let [other_x, other_y] = self.position(other);
        [x.abs_diff(other_x), y.abs_diff(other_y)]
    }

    /// The cells within `reach` of `cell`, itself included. Among squares they make a larger
    /// square. Among other shapes they are the cells that are at most `reach` moves away.
    pub(crate) fn within(&self, cell: Cell, reach: u32) -> Vec<Cell> {
        if self.is_square() {
            let [x, y] = self.position(cell);
            let left = x.saturating_sub(reach);
            let top = y.saturating_sub(reach);
            let square = Area::new(left, top, x + reach + 1 - left, y + reach + 1 - top);
            return self.cells_in(square).collect();
        }
        let mut cells = vec![cell];
        let mut found = FxHashSet::from_iter([cell]);
        // The layer is the part of `cells` that the last round of moves added.
        let mut layer = 0..1;
        for _ in 0..reach {
            for index in layer.clone() {
                for next in self.neighbours(cells[index]) {
                    if found.insert(next) {
                        cells.push(next);
                    }
                }
            }
            layer = layer.end..cells.len();
        }
        cells
    }

    /// Whether `other` is one of the cells [`within`](Self::within) `reach` of `cell`.
    pub(super) fn is_within(&self, cell: Cell, reach: u32, other: Cell) -> bool {
        if self.is_square() {
            let [across, down] = self.gap(cell, other);
            return across.max(down) <= reach;
        }
        self.within(cell, reach).contains(&other)
    }

    /// What a move from `cell` is called, such as `up-left` or `clockwise`.
    pub fn move_name(&self, cell: Cell, direction: Direction) -> &'static str {
        if self.kind == Polar {
            rings::move_name(self.position(cell)[1], direction)
        } else {
            direction.name()
        }
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Square => write!(f, "{}x{}", self.width, self.height),
            Hex | Triangle => write!(f, "{}x{} {}", self.width, self.height, self.kind.name()),
            Polar => f.write_str(&counted(self.height.into(), "ring")),
            Graph => f.write_str(&counted(self.width.into(), "node")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_exact_at_the_ends_of_rows_of_every_width() {
        let grids = (1..=MAX_SIDE).map(|width| Lattice::of_rows(Square, width, MAX_SIDE));
        let largest_graphs = (999_000..=1_000_000).map(Lattice::of_nodes);
        for lattice in grids.chain(largest_graphs) {
            let right = lattice.width - 1;
            let bottom = lattice.height - 1;
            for [x, y] in [[0, 0], [right, 0], [0, bottom], [right, bottom]] {
                assert_eq!(lattice.position(lattice.cell(x, y).unwrap()), [x, y], "{lattice}");
            }
        }
    }
}
