//! Wilson's algorithm: from each cell not yet in the maze, walk at random until
//! the maze is met, erasing loops on the way, then carve the walk.

use super::{Carver, GeneratorSpec};
use crate::base::error::Result;
use crate::grid::{Cell, Direction};
use crate::trace::{Mark, Stroke};

pub fn generate(carver: &mut Carver, _: &GeneratorSpec) -> Result<()> {
    for root in carver.random_roots() {
        carver.mark(root, Mark::Plain);
    }
    for y in 0..carver.lattice.height() {
        for first in carver.row(y) {
            if carver.mark_of(first) == Mark::Plain {
                continue;
            }
            for (cell, side) in loop_erased_walk(carver, first)? {
                carver.move_to(cell)?;
                carver.line(cell, side, Stroke::None);
                carver.link(cell, side);
                carver.mark(cell, Mark::Plain);
            }
        }
    }
    Ok(())
}

/// Each cell of the walk, with the side through which it was left.
fn loop_erased_walk(carver: &mut Carver, first: Cell) -> Result<Vec<(Cell, Direction)>> {
    let (mut walk, mut erased) = (Vec::new(), Vec::new());
    let mut cell = first;
    carver.move_to(cell)?;
    while carver.mark_of(cell) != Mark::Plain {
        carver.mark(cell, Mark::Active);
        let Some(side) = carver.random_side(carver.adjacent(cell)) else { break };
        let next = carver.beyond(cell, side);
        carver.move_to(next)?;
        if carver.mark_of(next) == Mark::Active {
            // Back on the walk itself: unwind to where the loop began.
            while cell != next {
                let Some((previous, side)) = walk.pop() else { break };
                carver.mark(cell, Mark::Erased);
                erased.push(cell);
                carver.line(previous, side, Stroke::None);
                cell = previous;
            }
        } else {
            carver.line(cell, side, Stroke::Strong);
            walk.push((cell, side));
            cell = next;
        }
    }
    for cell in erased {
        if carver.mark_of(cell) == Mark::Erased {
            carver.mark(cell, Mark::Untouched);
        }
    }
    Ok(walk)
}
