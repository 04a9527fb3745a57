//! The worksheet of a student who follows a generator's pseudocode. It has a grid, random numbers,
//! and a list of what has been done.

use crate::base::random::Random;
use crate::generate::GeneratorOptions;
use crate::space::{Cell, Direction, Grid, Ground, Lattice, pieces};
use crate::trace::Blank;

/// One piece of a generator's work.
#[derive(Debug, PartialEq)]
pub enum Work {
    /// The head moves to the cell.
    Visit(Cell),
    /// The wall between the two cells is taken down.
    Join(Cell, Cell),
    /// A wall is put up between the two cells.
    Part(Cell, Cell),
    Fill(Cell),
    Dig(Cell),
    /// The cell goes into the generator's stack, frontier, run or walk.
    Hold(Cell),
    /// The cell is no longer held.
    Release(Cell),
}

pub struct Sheet {
    pub lattice: Lattice,
    /// The outline of the maze: a grid whose open cells are the ones that may be worked on.
    pub shape: Grid,
    /// The maze so far.
    pub grid: Grid,
    pub options: GeneratorOptions,
    pub random: Random,
    pub work: Vec<Work>,
}

impl Sheet {
    pub fn new(shape: &Grid, blank: Blank, options: GeneratorOptions, random: Random) -> Self {
        Self {
            lattice: *shape.lattice(),
            shape: shape.clone(),
            grid: blank.grid_over(shape),
            options,
            random,
            work: Vec::new(),
        }
    }

    /// Every cell that may be worked on, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        self.shape.open_cells().collect()
    }

    pub fn row(&self, y: u32) -> Vec<Cell> {
        let cells = self.lattice.cells_in(self.lattice.row(y));
        cells.filter(|&cell| self.shape.is_open(cell)).collect()
    }

    pub fn beside(&self, cell: Cell, side: Direction) -> Option<Cell> {
        self.lattice.neighbour(cell, side).filter(|&next| self.shape.is_open(next))
    }

    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        self.shape.adjacent(cell).iter().map(|side| self.lattice.step(cell, side)).collect()
    }

    /// A random cell. Like the generators, this picks from a list that `pieces` gives. The shape is
    /// connected, so there is only one piece.
    pub fn random_cell(&mut self) -> Cell {
        self.random.pick(&pieces(&self.shape)[0].cells).unwrap()
    }

    /// A random one of the neighbours that pass `test`. Like the generators, this draws a number
    /// even if there are none.
    pub fn random_neighbour(&mut self, cell: Cell, test: impl Fn(&Cell) -> bool) -> Option<Cell> {
        let choices: Vec<Cell> = self.neighbours(cell).into_iter().filter(test).collect();
        choices.get(self.random.below(choices.len())).copied()
    }

    pub fn toss_coin(&mut self) -> bool {
        self.random.chance(0.5)
    }

    pub fn visit(&mut self, cell: Cell) {
        self.work.push(Work::Visit(cell));
    }

    pub fn hold(&mut self, cell: Cell) {
        self.work.push(Work::Hold(cell));
    }

    pub fn release(&mut self, cell: Cell) {
        self.work.push(Work::Release(cell));
    }

    pub fn join(&mut self, cell: Cell, other: Cell) {
        let side = self.grid.side_between(cell, other).unwrap();
        self.grid.set_passage(cell, side, true);
        self.work.push(Work::Join(cell, other));
    }

    pub fn part(&mut self, cell: Cell, other: Cell) {
        let side = self.grid.side_between(cell, other).unwrap();
        self.grid.set_passage(cell, side, false);
        self.work.push(Work::Part(cell, other));
    }

    /// Makes `cell` rock, if it is floor.
    pub fn fill(&mut self, cell: Cell) {
        if self.grid.is_open(cell) {
            self.grid.set_ground(cell, Ground::Blocked);
            self.work.push(Work::Fill(cell));
        }
    }

    /// Makes `cell` floor, if it is rock.
    pub fn dig(&mut self, cell: Cell) {
        if self.grid.ground(cell) == Ground::Blocked {
            self.grid.set_ground(cell, Ground::Floor);
            self.work.push(Work::Dig(cell));
        }
    }
}

/// Disjoint sets of cells. Each cell holds the name of its set, which is one of the set's cells.
pub struct NamedSets(Vec<Cell>);

impl NamedSets {
    /// Puts each cell in a set of its own.
    pub fn new(lattice: &Lattice) -> Self {
        Self(lattice.cells().collect())
    }

    pub fn name(&self, cell: Cell) -> Cell {
        self.0[cell.index()]
    }

    pub fn differ(&self, cell: Cell, other: Cell) -> bool {
        self.name(cell) != self.name(other)
    }

    fn size(&self, cell: Cell) -> usize {
        self.0.iter().filter(|&&name| name == self.name(cell)).count()
    }

    /// Joins the sets of `cell` and `other`. The larger set keeps its name, which matters because
    /// the names decide the order in which Eller's algorithm draws its random numbers.
    pub fn merge(&mut self, cell: Cell, other: Cell) {
        let mut kept = self.name(cell);
        let mut lost = self.name(other);
        if self.size(cell) < self.size(other) {
            std::mem::swap(&mut kept, &mut lost);
        }
        for name in &mut self.0 {
            if *name == lost {
                *name = kept;
            }
        }
    }
}
