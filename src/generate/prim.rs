//! Randomised Prim: at each step, a random cell of the frontier joins the maze.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, Link, Release};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-one-on-frontier").ends(&[Begin]),
    line("code-while-frontier"),
    line("  carve-take-at-random"),
    line("  carve-join-to-maze"),
    line("  carve-add-neighbours").ends(&[Link])
        .says("deed-prim-take"),
    line("  carve-first-only-begins").ends(&[Release])
        .says("deed-prim-begin"),
];

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    for root in carver.random_roots() {
        let mut frontier = vec![root];
        while !frontier.is_empty() {
            let index = carver.random.below(frontier.len());
            let cell = frontier.swap_remove(index);
            carver.step()?;
            // A cell that has joined the maze is marked as plain.
            let sides_to_maze = carver.sides_marked(cell, Mark::Plain);
            // Only the root has no such side, since it is the first cell of its maze.
            if let Some(side) = carver.random_side(sides_to_maze) {
                carver.link(cell, side);
            }
            carver.mark(cell, Mark::Plain);
            for side in carver.sides_marked(cell, Mark::Untouched).iter() {
                let next = carver.beyond(cell, side);
                carver.mark(next, Mark::Candidate);
                frontier.push(next);
            }
        }
    }
    Ok(())
}
