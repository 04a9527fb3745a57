//! Which walls and corner posts each cell of a grid shows. A post stands for as long
//! as any of the walls that meet at it does.

use crate::space::{Cell, Directions, Grid, Ground};

/// The walls of `cell`, and on squares its posts.
#[inline]
pub fn around(grid: &Grid, cell: Cell) -> Directions {
    if !grid.lattice().is_square() {
        return sides(grid, cell);
    }
    let mut walls = sides(grid, cell).with_corners();
    for corner in Directions::CORNERS.without(walls).iter() {
        if let Some(across) = grid.lattice().neighbour(cell, corner) {
            walls.set(corner, sides(grid, across).with_corners().has(corner.opposite()));
        }
    }
    walls
}

/// The sides of `cell` that show a wall, or on an open map a line between cells.
#[inline]
fn sides(grid: &Grid, cell: Cell) -> Directions {
    let sides = grid.lattice().side_set(cell);
    match grid.ground(cell) {
        // Outside a mask, only the outline of the shape shows.
        Ground::Outside => sides.filter(|side| {
            let beyond = grid.lattice().neighbour(cell, side);
            beyond.is_some_and(|beyond| grid.ground(beyond) != Ground::Outside)
        }),
        _ if grid.has_thin_walls() => sides.without(grid.passages(cell)),
        _ => sides,
    }
}
