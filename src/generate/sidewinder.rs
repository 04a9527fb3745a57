//! Sidewinder: each row is cut into runs of joined cells, and each run opens upwards once.

use super::carver::COIN_TOSS;
use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::Direction::{Right, Up};
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, Link, LinkFromHead, Move, Release};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-for-cells-of-rows").ends(&[Begin]),
    line("  carve-add-to-run"),
    line("  carve-if-cell-to-right"),
    line("  carve-nothing-above-or-coin").ends(&[Move])
        .says("deed-sidewinder-end"),
    line("    carve-right").ends(&[LinkFromHead])
        .says("deed-sidewinder-on"),
    line("  carve-else-up").ends(&[Link])
        .says("deed-sidewinder-up"),
    line("    carve-new-run"),
    line("  carve-run-stays-shut").ends(&[Release])
        .says("deed-sidewinder-shut"),
];

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    let mut run = Vec::new();
    // These are the cells of the run that have a cell of the maze above them.
    let mut ways_up = Vec::new();
    for y in 0..carver.lattice.height() {
        for cell in carver.row(y) {
            carver.move_to(cell)?;
            carver.mark(cell, Mark::Active);
            run.push(cell);
            if carver.adjacent(cell).has(Up) {
                ways_up.push(cell);
            }
            // A run with no way up, as in the top row, goes on for as long as it can.
            let wants_to_close = !ways_up.is_empty() && carver.random.chance(COIN_TOSS);
            if carver.adjacent(cell).has(Right) && !wants_to_close {
                carver.link(cell, Right);
                continue;
            }
            // The run ends here. Its opening upwards is shown as a step of its own.
            carver.step()?;
            if let Some(exit) = carver.random.pick(&ways_up) {
                carver.link(exit, Up);
            }
            ways_up.clear();
            for member in run.drain(..) {
                carver.mark(member, Mark::Plain);
            }
        }
    }
    Ok(())
}
