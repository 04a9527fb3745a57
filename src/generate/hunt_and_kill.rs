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
    // A root is the first cell of a maze. Marking it as plain makes it a part of the maze, and
    // that step counts as a `Release`.
    line("carve-stand-anywhere").ends(&[Begin, Release])
        .says("deed-start-at-random"),
    line("carve-repeat-until-scan"),
    line("  carve-while-neighbour"),
    line("    carve-at-random").ends(&[LinkToHead])
        .says("deed-carve-at-random"),
    line("  carve-scan").ends(&[Scan])
        .says("deed-hunt-scan"),
    line("  carve-join-and-stand").ends(&[LinkFromHead])
        .says("deed-hunt-join"),
];

/// The untouched cells beside the maze. They come out in reading order, so the heap finds the same
/// cell as a scan from the top, without reading the same rows again for each hunt.
type Candidates = BinaryHeap<Reverse<Cell>>;

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    for root in carver.random_roots() {
        let mut candidates = Candidates::new();
        let mut scanned_row = 0;
        carver.move_to(root)?;
        carver.mark(root, Mark::Plain);
        walk(carver, root, &mut candidates)?;
        while let Some(Reverse(cell)) = candidates.pop() {
            // A walk may have passed through the cell since it became a candidate.
            if carver.mark_of(cell) != Mark::Untouched {
                continue;
            }
            let [_, row] = carver.lattice.position(cell);
            // The cell is found already, and these steps only show a scan. The scan goes down from
            // the row where the previous scan stopped, or jumps to the cell's row if that is above.
            let first_row = scanned_row.min(row);
            for y in first_row..=row {
                carver.step()?;
                carver.focus(Some(carver.lattice.row(y)));
            }
            scanned_row = row;
            carver.move_to(cell)?;
            let sides_to_maze = carver.sides_marked(cell, Mark::Plain);
            if let Some(side) = carver.random_side(sides_to_maze) {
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
        // The walk takes `side`, and the untouched cells behind the other sides are left for later.
        untouched.set(side, false);
        candidates.extend(untouched.iter().map(|other| Reverse(carver.beyond(cell, other))));
        carver.move_to(carver.beyond(cell, side))?;
        cell = carver.link(cell, side);
    }
}
