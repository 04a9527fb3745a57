//! Hunt-and-kill: walk at random until boxed in, then scan the rows for the
//! first untouched cell beside the maze, and walk on from there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::Cell;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, LinkFromHead, LinkToHead, Release, Scan};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("stand on a random cell").ends(&[Begin, Release])
        .says("Start at {cell}, chosen at random."),
    line("repeat until the scan finds nothing:"),
    line("  while there is an unvisited neighbour:"),
    line("    carve to one at random").ends(&[LinkToHead])
        .says("Carve from {from} to {to}, an unvisited neighbour chosen at random."),
    line("  scan for an unvisited cell by the maze").ends(&[Scan])
        .says("The walk is boxed in: scan row {row} for an unvisited cell beside the maze."),
    line("  join it to the maze, and stand on it").ends(&[LinkFromHead])
        .says("{from} is the first unvisited cell beside the maze: join it to {to}, and walk on from there."),
];

/// The untouched cells beside the maze, which come out in reading order. This finds what a scan
/// from the top would, without reading the same rows again for each hunt.
type Candidates = BinaryHeap<Reverse<Cell>>;

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    for root in carver.random_roots() {
        let mut candidates = Candidates::new();
        let mut scanned_row = 0;
        carver.move_to(root)?;
        carver.mark(root, Mark::Plain);
        walk(carver, root, &mut candidates)?;
        while let Some(Reverse(cell)) = candidates.pop() {
            if carver.mark_of(cell) != Mark::Untouched {
                continue;
            }
            let [_, row] = carver.lattice.position(cell);
            // The cell is found already. These steps only show a scan that goes to its row.
            for y in scanned_row.min(row)..=row {
                carver.step()?;
                carver.focus(Some(carver.lattice.row(y)));
            }
            scanned_row = row;
            carver.move_to(cell)?;
            let in_maze = carver.sides_marked(cell, Mark::Plain);
            if let Some(side) = carver.random_side(in_maze) {
                carver.link(cell, side);
            }
            walk(carver, cell, &mut candidates)?;
        }
    }
    carver.focus(None);
    Ok(())
}

/// Carves at random from `cell` until the walk is boxed in. The untouched cells beside the walk
/// become `candidates`.
fn walk(carver: &mut Carver, mut cell: Cell, candidates: &mut Candidates) -> Result<()> {
    loop {
        let mut untouched = carver.sides_marked(cell, Mark::Untouched);
        let Some(side) = carver.random_side(untouched) else {
            return Ok(());
        };
        untouched.set(side, false);
        candidates.extend(untouched.iter().map(|other| Reverse(carver.beyond(cell, other))));
        carver.move_to(carver.beyond(cell, side))?;
        cell = carver.link(cell, side);
    }
}
