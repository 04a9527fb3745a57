//! Where the cells of a lattice lie in the plane, and how much room they take.

use super::SpaceKind::{self, Graph, Hex, Polar, Square, Triangle};
use super::{Cell, Lattice, rings};
use crate::base::error::Result;

/// The height of an equilateral triangle whose side is 1. It is also the distance from one row of
/// hexagons to the next, since the centres of three touching hexagons form such a triangle.
pub const TRIANGLE_HEIGHT: f64 = 0.866_025_403_784_438_6;

impl Lattice {
    /// The width and the height of the whole grid. The unit is the distance from one
    /// column, or one ring, to the next.
    pub(crate) fn extent(&self) -> [f64; 2] {
        let columns = f64::from(self.width());
        let rows = f64::from(self.height());
        match self.kind() {
            Square | Graph => [columns, rows],
            Hex => {
                // Odd rows stick out by half a cell, and the lowest tips by a third of a row.
                let shift = if self.height() > 1 { 0.5 } else { 0.0 };
                [columns + shift, (rows + 1.0 / 3.0) * TRIANGLE_HEIGHT]
            }
            // Each triangle is two units wide, and overlaps the next by half.
            Triangle => [columns + 1.0, rows * 2.0 * TRIANGLE_HEIGHT],
            // Each ring is a row, so the number of rows is the radius.
            Polar => [2.0 * rows; 2],
        }
    }

    /// The lattice of this `kind` that takes about as much room as `width` by `height` squares.
    pub(crate) fn covering(kind: SpaceKind, width: f64, height: f64) -> Result<Self> {
        /// A round grid that is more cells across than this is too fine to see.
        const WIDEST_RINGS: f64 = 600.0;
        /// Triangles are two units wide, and so coarser than squares. To make up for that, they get
        /// this many times the columns and the rows that would fit.
        const TRIANGLE_FINENESS: f64 = 1.5;
        let [columns, rows] = match kind {
            Square | Graph => [width, height],
            // A row of hexagons is less than one unit high, so more rows fit.
            Hex => [width, height / TRIANGLE_HEIGHT],
            Triangle => {
                let row_height = 2.0 * TRIANGLE_HEIGHT;
                [TRIANGLE_FINENESS * width, TRIANGLE_FINENESS * height / row_height]
            }
            // The rings must reach the corners, so they span the diagonal. Both numbers are that
            // diameter, which `shaped` halves to get the number of rings.
            Polar => [(width * width + height * height).sqrt().min(WIDEST_RINGS); 2],
        };
        Self::shaped(kind, columns.round().max(1.0) as u64, rows.round().max(1.0) as u64)
    }

    /// What the sides of a rectangle must be divided by, so that it just fits inside the
    /// [`extent`](Self::extent) of the grid. In a round grid, it must fit inside the circle.
    pub(crate) fn shrinkage_to_hold(&self, width: f64, height: f64) -> f64 {
        let [across, down] = self.extent();
        match self.kind() {
            Polar => (width * width + height * height).sqrt() / across,
            _ => (width / across).max(height / down),
        }
    }

    /// The middle of `cell`, from the top left corner of the grid, in the unit of
    /// [`extent`](Self::extent).
    pub(crate) fn centre(&self, cell: Cell) -> [f64; 2] {
        let [column, row] = self.position(cell);
        let x = f64::from(column);
        let y = f64::from(row);
        match self.kind() {
            Square | Graph => [x + 0.5, y + 0.5],
            Hex => {
                let shift = if row % 2 == 1 { 0.5 } else { 0.0 };
                // The middle of a hexagon lies two thirds of a row below its top tip.
                [x + 0.5 + shift, (y + 2.0 / 3.0) * TRIANGLE_HEIGHT]
            }
            Triangle => {
                // The middle of a triangle lies a third of the way from its base to its tip.
                let depth = if self.points_up(cell) { 2.0 / 3.0 } else { 1.0 / 3.0 };
                [x + 1.0, (y + depth) * 2.0 * TRIANGLE_HEIGHT]
            }
            Polar => {
                // The row is the ring, and the column is the place in it. Ring 0 is one round cell.
                let radius = if row == 0 { 0.0 } else { y + 0.5 };
                let turns = (x + 0.5) / f64::from(rings::count(row));
                let [dx, dy] = rings::point(radius, turns);
                let middle = f64::from(self.height());
                [middle + dx, middle + dy]
            }
        }
    }
}
