//! Wilson's algorithm: from each cell not yet in the maze, walk at random until
//! the maze is met, erasing loops on the way, then carve the walk.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::{Cell, Direction};
use crate::trace::pseudocode::Action::{Begin, Erase, LinkFromHead, Move};
use crate::trace::pseudocode::{Pseudocode, line};
use crate::trace::{Mark, Stroke};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-one-in-maze").ends(&[Begin]),
    line("carve-for-cells-outside"),
    line("  carve-walk-until-maze").ends(&[Move])
        .says("deed-wilson-walk"),
    line("    carve-erasing-loops").ends(&[Erase])
        .says("deed-wilson-erase"),
    line("  carve-along-walk").ends(&[LinkFromHead])
        .says("deed-wilson-carve"),
];

/// The mark of a cell that has joined the maze.
const IN_MAZE: Mark = Mark::Plain;

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    for root in carver.random_roots() {
        carver.mark(root, IN_MAZE);
    }
    // Only `finish_unseen` uses this list. It writes each entry before reading it, so the value
    // given here does not matter.
    let mut last_exits = vec![Direction::Up; carver.lattice.cell_count()];
    for y in 0..carver.lattice.height() {
        for first in carver.row(y) {
            if carver.mark_of(first) == IN_MAZE {
                continue;
            }
            let (mut walk, end) = loop_erased_walk(carver, first)?;
            // Once there have been too many moves to show, a walk stops short of the maze. It is
            // then finished without being recorded.
            if carver.mark_of(end) != IN_MAZE {
                walk = finish_unseen(carver, &walk, end, &mut last_exits)?;
            }
            for (cell, side) in walk {
                carver.move_to(cell)?;
                // The line that showed the walk gives way to a passage.
                carver.line(cell, side, Stroke::None);
                carver.link(cell, side);
                carver.mark(cell, IN_MAZE);
            }
        }
    }
    Ok(())
}

/// Each cell of a walk, with the side through which it was left.
type Trail = Vec<(Cell, Direction)>;

/// Walks at random from `first`, and erases each loop as it closes. Returns the walk and the cell
/// where it stopped, which is in the maze unless the walk has gone on too long to show.
fn loop_erased_walk(carver: &mut Carver, first: Cell) -> Result<(Trail, Cell)> {
    let mut walk = Trail::new();
    let mut erased = Vec::new();
    let mut cell = first;
    carver.move_to(cell)?;
    while carver.mark_of(cell) != IN_MAZE && !carver.has_wandered_enough() {
        carver.mark(cell, Mark::Active);
        let Some(side) = carver.random_side(carver.adjacent(cell)) else { break };
        let next = carver.beyond(cell, side);
        carver.move_to(next)?;
        if carver.mark_of(next) == Mark::Active {
            // The walk has met itself, so it is unwound to where the loop began.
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
    // Erased loops have stayed on show during the walk, and are cleared now. A cell that the walk
    // has entered again keeps its new mark.
    for cell in erased {
        if carver.mark_of(cell) == Mark::Erased {
            carver.mark(cell, Mark::Untouched);
        }
    }
    Ok((walk, cell))
}

/// Continues `walk` from `cell` to the maze, with nothing shown, and returns the whole walk.
/// The marks and the lines that showed `walk` so far are cleared.
///
/// Loops need no erasing here. `last_exits` keeps only the side through which each cell was last
/// left, and to follow those sides from the first cell skips every loop.
fn finish_unseen(
    carver: &mut Carver,
    walk: &Trail,
    mut cell: Cell,
    last_exits: &mut [Direction],
) -> Result<Trail> {
    let first = walk.first().map_or(cell, |&(first, _)| first);
    carver.mark(cell, Mark::Untouched);
    for &(shown, side) in walk {
        last_exits[shown.index()] = side;
        carver.mark(shown, Mark::Untouched);
        carver.line(shown, side, Stroke::None);
    }
    while carver.mark_of(cell) != IN_MAZE {
        let Some(side) = carver.random_side(carver.adjacent(cell)) else { break };
        carver.move_unseen()?;
        last_exits[cell.index()] = side;
        cell = carver.beyond(cell, side);
    }
    let mut whole_walk = Trail::new();
    cell = first;
    while carver.mark_of(cell) != IN_MAZE {
        let side = last_exits[cell.index()];
        whole_walk.push((cell, side));
        cell = carver.beyond(cell, side);
    }
    Ok(whole_walk)
}
