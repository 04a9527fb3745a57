//! Aldous-Broder: wander at random, and carve the way into each new cell.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::pieces;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, LinkToHead, Move, Release};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-stand-anywhere").ends(&[Begin, Release])
        .says("deed-start-at-random"),
    line("carve-while-some-unvisited"),
    line("  carve-step-at-random").ends(&[Move])
        .says("deed-aldous-broder-old"),
    line("  carve-if-unvisited").ends(&[LinkToHead])
        .says("deed-aldous-broder-new"),
];

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    // The scene's walls may cut the grid into separate pieces, and each needs a walk.
    for piece in pieces(carver.grid()) {
        let mut cell = piece.cells[carver.random.below(piece.cells.len())];
        let mut unvisited = piece.cells.len() - 1;
        // The list of cells is large, so it is freed before the long walk.
        drop(piece);
        carver.move_to(cell)?;
        carver.mark(cell, Mark::Plain);
        while unvisited > 0 {
            let Some(side) = carver.random_side(carver.adjacent(cell)) else { break };
            let next = carver.beyond(cell, side);
            if carver.mark_of(next) == Mark::Untouched {
                carver.move_to(next)?;
                // The link also marks `next` as plain, so `next` is counted only once.
                carver.link(cell, side);
                unvisited -= 1;
            } else if carver.has_wandered_enough() {
                // The walk goes on, but it is too long to record the moves that carve nothing.
                carver.move_unseen()?;
            } else {
                carver.move_to(next)?;
            }
            cell = next;
        }
    }
    Ok(())
}
