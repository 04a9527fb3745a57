//! Named places on a grid, such as `top-left` and `farthest`.

use std::collections::VecDeque;

use super::{Cell, Grid};
use crate::base::names::named;
use crate::base::random::Random;

named! {
    /// A place that is named rather than counted.
    pub enum Spot("place") {
        /// The open cell nearest to the top left corner.
        TopLeft = "top-left",
        /// The open cell nearest to the middle of the top edge.
        Top = "top",
        /// The open cell nearest to the top right corner.
        TopRight = "top-right",
        /// The open cell nearest to the middle of the left edge.
        Left = "left",
        /// The open cell nearest to the middle.
        Center = "center",
        /// The open cell nearest to the middle of the right edge.
        Right = "right",
        /// The open cell nearest to the bottom left corner.
        BottomLeft = "bottom-left",
        /// The open cell nearest to the middle of the bottom edge.
        Bottom = "bottom",
        /// The open cell nearest to the bottom right corner.
        BottomRight = "bottom-right",
        /// An open cell that the seed picks.
        Random = "random",
        /// The cell that is the most steps from the start.
        Farthest = "farthest",
    }
}

impl Spot {
    /// The cell that this spot stands for, unless no cell is open. A goal passes
    /// the `start`, which `random` then avoids.
    pub(crate) fn find(
        self,
        grid: &Grid,
        start: Option<Cell>,
        random: &mut Random,
    ) -> Option<Cell> {
        match self {
            Self::Random => {
                let others = grid.open_cells().filter(|&cell| Some(cell) != start);
                random.pick(&others.collect::<Vec<_>>()).or(start)
            }
            Self::Farthest => start.map(|start| farthest(grid, start)),
            // The first nine spots are declared as a three by three block.
            _ => {
                let lattice = grid.lattice();
                let along = |third: u32, cells: u32| [0, cells / 2, cells - 1][third as usize];
                let x = along(self as u32 % 3, lattice.width());
                let y = along(self as u32 / 3, lattice.height());
                nearest_open(grid, x, y)
            }
        }
    }
}

fn nearest_open(grid: &Grid, x: u32, y: u32) -> Option<Cell> {
    let exact = grid.lattice().cell(x, y).filter(|&cell| grid.is_open(cell));
    exact.or_else(|| {
        grid.open_cells().min_by_key(|&cell| {
            let [cell_x, cell_y] = grid.lattice().position(cell);
            cell_x.abs_diff(x).pow(2) + cell_y.abs_diff(y).pow(2)
        })
    })
}

fn farthest(grid: &Grid, start: Cell) -> Cell {
    let mut seen = vec![false; grid.lattice().cell_count()];
    seen[start.index()] = true;
    let mut queue = VecDeque::from([start]);
    let mut last = start;
    while let Some(cell) = queue.pop_front() {
        last = cell;
        let is_new = |next: &Cell| !std::mem::replace(&mut seen[next.index()], true);
        queue.extend(grid.linked(cell).filter(is_new));
    }
    last
}
