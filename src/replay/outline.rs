//! Which walls and posts each cell of a grid shows. A post is the point at a corner where walls
//! meet, and it is drawn if any of those walls is.

use crate::space::{Cell, Directions, Grid, Ground};

/// The walls of `cell`, and also its posts if the cells are square. A post is given as the diagonal
/// direction of its corner.
#[inline]
pub fn around(grid: &Grid, cell: Cell) -> Directions {
    if !grid.lattice().is_square() {
        return sides(grid, cell);
    }
    let mut walls_and_posts = sides(grid, cell).with_corners();
    // A corner with no wall of this cell still has a post if a wall of the diagonal neighbour ends
    // there.
    for corner in Directions::CORNERS.without(walls_and_posts).iter() {
        if let Some(across) = grid.lattice().neighbour(cell, corner) {
            let has_post = sides(grid, across).with_corners().has(corner.opposite());
            walls_and_posts.set(corner, has_post);
        }
    }
    walls_and_posts
}

/// The sides of `cell` that show a wall. If the grid has no thin walls, they show a grid line.
#[inline]
fn sides(grid: &Grid, cell: Cell) -> Directions {
    let sides = grid.lattice().side_set(cell);
    if grid.ground(cell) == Ground::Outside {
        // Outside a mask, only the outline of the shape shows.
        sides.filter(|side| {
            let beyond = grid.lattice().neighbour(cell, side);
            beyond.is_some_and(|beyond| grid.ground(beyond) != Ground::Outside)
        })
    } else if grid.has_thin_walls() {
        sides.without(grid.passages(cell))
    } else {
        sides
    }
}
