//! Disjoint sets of cells, also known as union-find. Each set is a tree, whose root stands for it.

use crate::space::{Cell, Lattice};

/// The cells of a grid, each in exactly one set.
pub struct Sets {
    /// For a root, minus the size of its set; for any other cell, the index of its parent.
    /// One number for both keeps the list small, and so fast on a large grid.
    links: Vec<i32>,
}

/// One set, as it was before a merger.
pub struct Set {
    pub root: Cell,
    pub size: u32,
}

/// Two sets that have become one, under the root of the larger.
pub struct Merger {
    pub larger: Set,
    pub smaller: Set,
}

impl Sets {
    /// Puts every cell in a set of its own.
    pub fn new(lattice: &Lattice) -> Self {
        // Each cell is the root of a set of size 1.
        Self { links: vec![-1; lattice.cell_count()] }
    }

    #[inline]
    fn parent(&self, cell: Cell) -> Option<Cell> {
        let link = self.links[cell.index()];
        if link < 0 { None } else { Some(Cell::from_index(link as usize)) }
    }

    /// The cell that stands for the set of `cell`. This also shortens the way to that root.
    #[inline]
    pub fn root(&mut self, mut cell: Cell) -> Cell {
        while let Some(parent) = self.parent(cell) {
            let Some(grandparent) = self.parent(parent) else { return parent };
            // Linking the cell to its grandparent halves the way for the next call (path halving).
            self.links[cell.index()] = grandparent.index() as i32;
            cell = grandparent;
        }
        cell
    }

    /// Whether two cells are in different sets.
    #[inline]
    pub fn are_apart(&mut self, cell: Cell, other: Cell) -> bool {
        self.root(cell) != self.root(other)
    }

    #[inline]
    fn set_of(&mut self, cell: Cell) -> Set {
        let root = self.root(cell);
        Set { root, size: self.links[root.index()].unsigned_abs() }
    }

    /// Joins the sets of two cells. Returns `None` if they were one set already.
    #[inline]
    pub fn merge(&mut self, cell: Cell, other: Cell) -> Option<Merger> {
        let mut larger = self.set_of(cell);
        let mut smaller = self.set_of(other);
        if larger.root == smaller.root {
            return None;
        }
        if larger.size < smaller.size {
            std::mem::swap(&mut larger, &mut smaller);
        }
        // The smaller tree goes under the larger, which keeps every tree shallow.
        self.links[larger.root.index()] = -((larger.size + smaller.size) as i32);
        self.links[smaller.root.index()] = larger.root.index() as i32;
        Some(Merger { larger, smaller })
    }
}
