//! The sides of cells of each shape, what lies beyond them, and where cells lie.

use super::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use super::SpaceKind::{Graph, Hex, Polar, Square, Triangle};
use super::{Cell, Directions, Lattice, rings};
use crate::base::names::Named;

/// The height of an equilateral triangle whose side is 1.
pub const TRIANGLE_HEIGHT: f64 = 0.866_025_403_784_438_6;

impl Lattice {
    /// The sides of `cell`, clockwise, whether or not another cell lies beyond.
    #[inline]
    pub(crate) fn sides(&self, cell: Cell) -> &'static [Direction] {
        match self.kind() {
            Square => &[Up, Right, Down, Left],
            Hex => &[UpRight, Right, DownRight, DownLeft, Left, UpLeft],
            Triangle if self.points_up(cell) => &[Right, Down, Left],
            Triangle => &[Up, Right, Left],
            Polar => rings::sides(self.position(cell)[1], self.height()),
            Graph => &[],
        }
    }

    /// The same, as a set.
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

    /// The next cell that way, unless the grid ends there or the cell has no such side.
    #[inline]
    pub fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        if !self.is_square() {
            return self.neighbour_of_shaped(cell, way);
        }
        let ([x, y], (dx, dy)) = (self.position(cell), way.delta());
        self.cell(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }

    // Out of line, so that loops over squares stay small.
    #[inline(never)]
    fn neighbour_of_shaped(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let ([x, y], (dx, dy)) = (self.position(cell), way.delta());
        let dx = match self.kind() {
            Polar => {
                return rings::neighbour([x, y], way, self.height())
                    .and_then(|[x, y]| self.cell(x, y));
            }
            _ if !self.sides(cell).contains(&way) => return None,
            Hex if dy != 0 => (dx - 1) / 2 + y as i32 % 2,
            _ => dx,
        };
        self.cell(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }

    /// The next cell that way. It does not check that there is one: if not, the result is an
    /// arbitrary cell, which may lie past the last.
    #[inline]
    pub(crate) fn step(&self, cell: Cell, way: Direction) -> Cell {
        match self.kind() {
            Square | Triangle => self.step_in_rows(cell, way),
            _ => self.neighbour_of_shaped(cell, way).unwrap_or(cell),
        }
    }

    /// [`step`](Self::step), for a caller that knows the cells to be squares or triangles.
    #[inline]
    pub(crate) fn step_in_rows(&self, cell: Cell, way: Direction) -> Cell {
        Cell::from_index(
            (cell.index() as u32).wrapping_add_signed(self.strides[way as usize]) as usize
        )
    }

    /// On squares, the entries of `table` for the [`step`](Self::step) in each of the eight
    /// directions. `None` near the top and the bottom, where some would lie outside it.
    #[inline(always)]
    pub(crate) fn around<T: Copy>(&self, cell: Cell, table: &[T]) -> Option<[T; 8]> {
        let width = self.width() as usize;
        let first = cell.index().checked_sub(width + 1)?;
        let block = table.get(first..first + 2 * width + 3)?;
        let at = |row: usize, column: usize| block[row * width + column];
        Some([at(0, 1), at(1, 0), at(2, 1), at(1, 2), at(0, 0), at(2, 0), at(2, 2), at(0, 2)])
    }

    /// The way back to `cell` from the next cell that way.
    #[inline]
    pub(crate) fn back(&self, cell: Cell, way: Direction) -> Direction {
        if self.kind() == Polar { rings::back(self.position(cell), way) } else { way.opposite() }
    }

    /// The side of `cell` that it shares with `other`.
    pub(super) fn side_towards(&self, cell: Cell, other: Cell) -> Option<Direction> {
        self.sides(cell).iter().copied().find(|&side| self.neighbour(cell, side) == Some(other))
    }

    /// The direction and the number of steps from `from` to `to`: for squares that share
    /// a row, a column or a diagonal, and for neighbours of any other shape.
    #[inline]
    pub(crate) fn line(&self, from: Cell, to: Cell) -> Option<(Direction, u32)> {
        if !self.is_square() {
            return self.side_towards(from, to).map(|side| (side, 1));
        }
        let (dx, dy) = self.offset(from, to);
        let is_straight = dx == 0 || dy == 0 || dx.abs() == dy.abs();
        Some((
            Direction::from_delta((dx.signum(), dy.signum())).filter(|_| is_straight)?,
            dx.unsigned_abs().max(dy.unsigned_abs()),
        ))
    }

    /// The steps of that line, each as the cell it leaves and its direction.
    pub(crate) fn steps_between(
        &self,
        from: Cell,
        to: Cell,
    ) -> impl Iterator<Item = (Cell, Direction)> + use<> {
        let (lattice, line) = (*self, self.line(from, to));
        line.into_iter().flat_map(move |(way, steps)| {
            let cells = std::iter::successors(Some(from), move |&at| Some(lattice.step(at, way)));
            cells.take(steps as usize).map(move |cell| (cell, way))
        })
    }

    /// The direction that comes closest to pointing from `from` at `to`.
    pub(crate) fn bearing(&self, from: Cell, to: Cell) -> Option<Direction> {
        if !self.is_square() {
            return self.side_towards(from, to);
        }
        let (dx, dy) = self.offset(from, to);
        Direction::from_delta((dx.signum(), dy.signum()))
    }

    #[inline]
    fn offset(&self, from: Cell, to: Cell) -> (i32, i32) {
        let ([x, y], [to_x, to_y]) = (self.position(from), self.position(to));
        (to_x as i32 - x as i32, to_y as i32 - y as i32)
    }

    /// What a move from `cell` is called, such as `up-left` or `clockwise`.
    pub fn move_name(&self, cell: Cell, way: Direction) -> &'static str {
        if self.kind() == Polar {
            rings::move_name(self.position(cell)[1], way)
        } else {
            way.name()
        }
    }

    /// The width and the height of the whole grid. The unit is the distance from one
    /// column, or one ring, to the next.
    pub(crate) fn extent(&self) -> [f64; 2] {
        let [columns, rows] = [self.width(), self.height()].map(f64::from);
        match self.kind() {
            Square | Graph => [columns, rows],
            Hex => {
                [columns + if rows > 1.0 { 0.5 } else { 0.0 }, (rows + 1.0 / 3.0) * TRIANGLE_HEIGHT]
            }
            Triangle => [columns + 1.0, rows * 2.0 * TRIANGLE_HEIGHT],
            Polar => [2.0 * rows; 2],
        }
    }

    /// The middle of `cell` in that unit, from the top left corner of the grid.
    pub(crate) fn centre(&self, cell: Cell) -> [f64; 2] {
        let [column, row] = self.position(cell);
        let [x, y] = [column, row].map(f64::from);
        match self.kind() {
            Square | Graph => [x + 0.5, y + 0.5],
            Hex => [x + 0.5 + f64::from(row % 2) / 2.0, (y + 2.0 / 3.0) * TRIANGLE_HEIGHT],
            Triangle => [
                x + 1.0,
                (y + if self.points_up(cell) { 2.0 } else { 1.0 } / 3.0) * 2.0 * TRIANGLE_HEIGHT,
            ],
            Polar => {
                let radius = if row == 0 { 0.0 } else { y + 0.5 };
                rings::point(radius, (x + 0.5) / f64::from(rings::count(row)))
                    .map(|along| along + f64::from(self.height()))
            }
        }
    }
}
