//! The separate pieces of a grid, and the tunnels that would join them.

use std::collections::VecDeque;

use super::{Cell, Grid, Ground, Lattice};

/// A group of open cells that touch each other. Thin walls between them are ignored.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Its cells, beginning with the one that comes first in reading order.
    pub cells: Vec<Cell>,
}

/// The separate pieces of `grid`, in the reading order of their first cells.
pub fn pieces(grid: &Grid) -> Vec<Piece> {
    let lattice = grid.lattice();
    // Where every cell is open, the whole grid is one piece.
    if !grid.has_ground(Ground::Blocked) && !grid.has_ground(Ground::Outside) {
        return vec![Piece { cells: lattice.cells().collect() }];
    }
    let mut is_in_a_piece = vec![false; lattice.cell_count()];
    let mut pieces = Vec::new();
    for first in grid.open_cells() {
        if !is_in_a_piece[first.index()] {
            pieces.push(flood(grid, first, &mut is_in_a_piece));
        }
    }
    pieces
}

/// Gathers the piece that holds `first` by a breadth-first flood fill, and marks its cells in
/// `is_in_a_piece`.
fn flood(grid: &Grid, first: Cell, is_in_a_piece: &mut [bool]) -> Piece {
    is_in_a_piece[first.index()] = true;
    let mut cells = vec![first];
    // `cells` is also the queue, and `front` is the index of the next cell to take from it.
    let mut front = 0;
    while front < cells.len() {
        let cell = cells[front];
        front += 1;
        for side in grid.adjacent(cell).iter() {
            let next = grid.lattice().step(cell, side);
            if !is_in_a_piece[next.index()] {
                is_in_a_piece[next.index()] = true;
                cells.push(next);
            }
        }
    }
    Piece { cells }
}

/// The closed cells to open so that `from` reaches each of `targets`. Each target is reached
/// through as few closed cells as possible, and only through cells that `may_dig` allows.
pub fn tunnels(
    grid: &Grid,
    from: Cell,
    targets: &[Cell],
    may_dig: impl Fn(Cell) -> bool,
) -> Vec<Cell> {
    let lattice = grid.lattice();
    let mut parents = vec![None; lattice.cell_count()];
    // A cell counts as reached once it has a parent, so `from` gets itself as a parent.
    parents[from.index()] = Some(from);
    // This is a 0-1 breadth-first search. An open cell needs no digging, so it joins the front of
    // the queue, and a closed cell joins the back.
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for side in lattice.side_set(cell).iter() {
            let Some(next) = lattice.neighbour(cell, side) else { continue };
            if parents[next.index()].is_some() {
                continue;
            }
            if grid.is_open(next) {
                parents[next.index()] = Some(cell);
                queue.push_front(next);
            } else if may_dig(next) {
                parents[next.index()] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    let mut dug = Vec::new();
    for &target in targets {
        let mut cell = target;
        // Each parent is taken away once it is followed, so a shared stretch is dug only once.
        // Taking the parents away also ends the loop at `from`, which is its own parent.
        while let Some(parent) = parents[cell.index()].take() {
            if !grid.is_open(cell) {
                dug.push(cell);
            }
            cell = parent;
        }
    }
    dug
}

/// An open field in the shape that `is_inside` gives. Separate pieces, such as the letters of a
/// word, are joined by the shortest tunnels.
pub fn masked_grid(lattice: Lattice, is_inside: impl Fn(Cell) -> bool) -> Grid {
    let mut grid = Grid::open(lattice);
    for cell in lattice.cells() {
        if lattice.holds(cell) && !is_inside(cell) {
            grid.set_ground(cell, Ground::Outside);
        }
    }
    let first_cells: Vec<Cell> = pieces(&grid).iter().map(|piece| piece.cells[0]).collect();
    if let [first, others @ ..] = &first_cells[..] {
        let may_dig = |_| true;
        for cell in tunnels(&grid, *first, others, may_dig) {
            grid.set_ground(cell, Ground::Floor);
        }
    }
    grid
}
