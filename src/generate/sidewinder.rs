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
    line("for each cell of each row:").ends(&[Begin]),
    line("  add it to the run"),
    line("  if a cell lies to its right, and either"),
    line("  nothing is above the run or a coin says so:").ends(&[Move])
        .says("{cell} ends the run."),
    line("    carve to the right").ends(&[LinkFromHead])
        .says("The run goes on from {from} to {to}."),
    line("  else: open a random cell of it upwards").ends(&[Link])
        .says("Open the run upwards at {from}, chosen at random, and begin a new one."),
    line("    and begin a new run"),
    line("  (a run with nothing above stays shut)").ends(&[Release])
        .says("Nothing lies above this run, so it opens no way up."),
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
            let wants_to_close = !ways_up.is_empty() && carver.random.chance(COIN_TOSS);
            if carver.adjacent(cell).has(Right) && !wants_to_close {
                carver.link(cell, Right);
                continue;
            }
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
