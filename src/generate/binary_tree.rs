//! The binary tree: each cell opens one of the two sides that face a chosen corner of the maze.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::Directions;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, LinkFromHead, Move, Release};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-for-cells").ends(&[Begin]),
    line("  carve-if-side-to-corner").ends(&[Release, Move])
        .says("deed-binary-tree-none"),
    line("    carve-open-side").ends(&[LinkFromHead])
        .says("deed-binary-tree-open"),
];

pub fn generate(carver: &mut Carver, options: &GeneratorOptions) -> Result<()> {
    let towards_corner = Directions::from_iter(options.bias.sides());
    for y in 0..carver.lattice.height() {
        for cell in carver.row(y) {
            carver.move_to(cell)?;
            // The cell is shown as part of the maze from now on, even if it has no side to open.
            carver.mark(cell, Mark::Plain);
            // A cell on an edge may have only one of the two sides, and the corner cell has none.
            let choices = carver.adjacent(cell).and(towards_corner);
            if let Some(side) = carver.random_side(choices) {
                carver.link(cell, side);
            }
        }
    }
    Ok(())
}
