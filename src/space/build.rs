//! Mazes that a program builds cell by cell.

use super::{Cell, Direction, Factor, Grid, Ground, Lattice, Maze};
use crate::base::error::{Error, Result};

/// Builds a [`Maze`]. Cells are `[x, y]`, from `[0, 0]` at the top left.
///
/// ```
/// let mut maze = mazereel::MazeBuilder::walled(2, 2)?;
/// maze.join([0, 0], [1, 0])?.join([1, 0], [1, 1])?.set_cost([1, 0], 2.5)?;
/// let maze = maze.build([0, 0], &[[1, 1]])?;
/// let solution = mazereel::SolverSpec::named("astar", Default::default())?.solve(&maze)?;
/// assert_eq!(solution.cost().map(|cost| cost.to_f64()), Some(3.5));
/// # Ok::<(), mazereel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MazeBuilder {
    grid: Grid,
}

impl MazeBuilder {
    /// A field without walls.
    pub fn open(width: u32, height: u32) -> Result<Self> {
        let lattice = Lattice::new(width.into(), height.into())?;
        Ok(Self { grid: Grid::open(lattice) })
    }

    /// A maze in which every thin wall stands.
    pub fn walled(width: u32, height: u32) -> Result<Self> {
        let mut builder = Self::open(width, height)?;
        builder.grid.raise_walls();
        Ok(builder)
    }

    /// Takes down the thin wall between two open cells that share a side.
    pub fn join(&mut self, cell: [u32; 2], other: [u32; 2]) -> Result<&mut Self> {
        let (cell, side) = self.side_between(cell, other)?;
        self.grid.set_passage(cell, side, true);
        Ok(self)
    }

    /// Puts up a thin wall between two open cells that share a side.
    pub fn part(&mut self, cell: [u32; 2], other: [u32; 2]) -> Result<&mut Self> {
        let (cell, side) = self.side_between(cell, other)?;
        self.grid.use_thin_walls();
        self.grid.set_passage(cell, side, false);
        Ok(self)
    }

    /// Turns a whole cell into a wall.
    pub fn block(&mut self, [x, y]: [u32; 2]) -> Result<&mut Self> {
        let cell = self.grid.lattice().require(x.into(), y.into())?;
        self.grid.set_ground(cell, Ground::Blocked);
        Ok(self)
    }

    /// Sets what an open cell costs to enter. The default cost is 1.
    pub fn set_cost(&mut self, cell: [u32; 2], cost: f64) -> Result<&mut Self> {
        let cell = self.require_open("cell", cell)?;
        self.grid.set_cost(cell, Factor::new(cost)?);
        Ok(self)
    }

    /// The maze as it stands, with a start and at least one goal on open cells.
    pub fn build(&self, start: [u32; 2], goals: &[[u32; 2]]) -> Result<Maze> {
        if goals.is_empty() {
            return Err(Error::input("the list of goals is empty").hint("give at least one"));
        }
        let start = self.require_open("start", start)?;
        let goals =
            goals.iter().map(|&goal| self.require_open("goal", goal)).collect::<Result<_>>()?;
        Ok(Maze { grid: self.grid.clone(), start, goals })
    }

    /// The cell at `position`, which must be open. `role` is what an error calls the cell.
    fn require_open(&self, role: &str, position: [u32; 2]) -> Result<Cell> {
        self.grid.require_open(role, position.map(i64::from))
    }

    /// The cell at `from`, and the side that it shares with the cell at `to`.
    fn side_between(&self, from: [u32; 2], to: [u32; 2]) -> Result<(Cell, Direction)> {
        let cell = self.require_open("cell", from)?;
        let other = self.require_open("cell", to)?;
        Ok((cell, self.grid.side_between(cell, other)?))
    }
}
