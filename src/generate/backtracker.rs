//! The recursive backtracker: a depth-first search that takes random turns.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, LinkToHead, Move, Release};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-push-any").ends(&[Begin, Move])
        .says("deed-backtracker-start"),
    line("carve-while-stack"),
    line("  carve-if-top-has-neighbour"),
    line("    carve-and-push").ends(&[LinkToHead])
        .says("deed-backtracker-carve"),
    line("  carve-else-pop").ends(&[Release])
        .says("deed-backtracker-pop"),
];

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    // Each separate piece of the grid has one root, and gets a maze of its own.
    for root in carver.random_roots() {
        let mut stack = vec![root];
        carver.move_to(root)?;
        carver.mark(root, Mark::Active);
        while let Some(&cell) = stack.last() {
            let untouched = carver.sides_marked(cell, Mark::Untouched);
            if let Some(side) = carver.random_side(untouched) {
                carver.move_to(carver.beyond(cell, side))?;
                let next = carver.link(cell, side);
                carver.mark(next, Mark::Active);
                stack.push(next);
            } else {
                stack.pop();
                // The carver backs up to the new top of the stack, or stays if the stack is empty.
                carver.move_to(stack.last().copied().unwrap_or(cell))?;
                carver.mark(cell, Mark::Plain);
            }
        }
    }
    Ok(())
}
