//! Randomised Prim: the maze grows by a random cell of its frontier.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, Link, Release};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("frontier = {a random cell}").ends(&[Begin]),
    line("while frontier is not empty:"),
    line("  take a random cell of it"),
    line("  join it to a neighbour in the maze"),
    line("  add its new neighbours to frontier").ends(&[Link])
        .says("Take {from} from the frontier at random, and join it to {to} in the maze. {added}"),
    line("  (the first cell only begins the maze)").ends(&[Release])
        .says("Begin the maze at {from}, chosen at random. {added}"),
];

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    for root in carver.random_roots() {
        let mut frontier = vec![root];
        while !frontier.is_empty() {
            let cell = frontier.swap_remove(carver.random.below(frontier.len()));
            carver.step()?;
            // A cell that has joined the maze is marked as plain.
            let in_maze = carver.sides_marked(cell, Mark::Plain);
            if let Some(side) = carver.random_side(in_maze) {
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
