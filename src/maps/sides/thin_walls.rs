//! Turns the closed sides of each cell into a thin-wall maze.

use crate::base::error::{Error, Warning};
use crate::maps::ends::{self, BorderCell, Gap, WALLED};
use crate::maps::map::Map;
use crate::space::{Cell, Direction, Directions, Grid, Lattice};

/// A wall is disputed if one of its two cells has it and the other does not. A file may have one
/// dispute for every this many cells, and still be a maze.
const CELLS_PER_DISPUTE: usize = 20;

/// The closed sides of each cell, as a file gives them.
pub struct ThinWalls {
    pub lattice: Lattice,
    closed: Vec<Directions>,
}

impl ThinWalls {
    /// A maze in which no wall stands yet.
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, closed: vec![Directions::NONE; lattice.cell_count()] }
    }

    /// A maze that has a wall wherever `is_closed` says so.
    pub fn from_fn(lattice: Lattice, is_closed: impl Fn(Cell, Direction) -> bool) -> Self {
        let sides = |cell| Directions::SIDES.filter(|side| is_closed(cell, side));
        Self { lattice, closed: lattice.cells().map(sides).collect() }
    }

    /// Notes what the file says about one side of `cell`.
    pub fn set(&mut self, cell: Cell, side: Direction, is_closed: bool) {
        self.closed[cell.index()].set(side, is_closed);
    }

    fn is_closed(&self, cell: Cell, side: Direction) -> bool {
        self.closed[cell.index()].has(side)
    }

    /// The cells that disagree about a wall with the neighbour to their right or below.
    fn disputes(&self) -> impl Iterator<Item = Cell> {
        let sides = self
            .lattice
            .cells()
            .flat_map(|cell| [(cell, Direction::Right), (cell, Direction::Down)]);
        sides.filter(|&(cell, side)| self.is_disputed(cell, side)).map(|(cell, _)| cell)
    }

    fn is_disputed(&self, cell: Cell, side: Direction) -> bool {
        match self.lattice.neighbour(cell, side) {
            Some(next) => self.is_closed(cell, side) != self.is_closed(next, side.opposite()),
            None => false,
        }
    }

    /// The share of the outer wall that stands.
    fn closed_share(&self) -> f64 {
        let sides = ends::outer_sides(&self.lattice);
        let closed = sides.iter().filter(|&&(cell, side)| self.is_closed(cell, side));
        closed.count() as f64 / sides.len() as f64
    }

    /// Whether the outer wall stands and neighbours agree, but for a few mistakes. A file whose
    /// values are not really walls is unlikely to pass this test by chance.
    pub fn is_plausible(&self) -> bool {
        let tolerated = self.lattice.cell_count() / CELLS_PER_DISPUTE;
        // The count stops as soon as it is too high.
        self.closed_share() >= WALLED && self.disputes().take(tolerated + 1).count() <= tolerated
    }

    /// The openings in the outer wall of `grid`.
    pub fn gaps(&self, grid: &Grid) -> Vec<Gap> {
        let mut border = Vec::new();
        for (cell, side) in ends::outer_sides(&self.lattice) {
            border.push(BorderCell {
                cell,
                is_open: grid.is_open(cell) && !self.is_closed(cell, side),
            });
        }
        ends::gaps_along(border, WALLED)
    }

    /// Puts the walls on `grid`. A wall stands if either of its cells says so.
    pub fn raise_on(&self, grid: &mut Grid) {
        grid.use_thin_walls();
        for cell in self.lattice.cells() {
            for side in [Direction::Right, Direction::Down] {
                // If the side is open here but disputed, the neighbour has the wall.
                let is_wall = self.is_closed(cell, side) || self.is_disputed(cell, side);
                let has_open_cell_behind = grid.adjacent(cell).has(side);
                if is_wall && has_open_cell_behind {
                    let is_open = false;
                    grid.set_passage(cell, side, is_open);
                }
            }
        }
    }

    /// The maze of a file that gives every wall twice, once for each of its cells.
    pub fn to_map(&self, kind: &'static str, file: &str) -> Map {
        let mut map = Map::of_kind(kind, Grid::open(self.lattice));
        self.raise_on(&mut map.grid);
        if let Some(cell) = self.disputes().next() {
            let position = self.lattice.position(cell);
            let doubt =
                Error::input(format!("cell {position:?} and a neighbour disagree about a wall"));
            map.warnings.push(Warning(doubt.hint("such walls count as closed").in_file(file)));
        }
        map
    }
}
