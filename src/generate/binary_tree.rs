//! The binary tree: each cell opens one of two sides, both towards one corner.

use super::{Carver, GeneratorSpec};
use crate::base::error::Result;
use crate::base::names::named;
use crate::grid::{Direction, Directions};
use crate::trace::Mark;

named! {
    /// The corner that every passage of a binary tree leads to.
    pub enum Bias("bias") {
        /// Each cell opens up or left.
        TopLeft = "top-left",
        /// Each cell opens down or left.
        BottomLeft = "bottom-left",
        /// Each cell opens down or right.
        BottomRight = "bottom-right",
        /// Each cell opens up or right.
        TopRight = "top-right",
    }
}

pub fn generate(carver: &mut Carver, spec: &GeneratorSpec) -> Result<()> {
    let towards_corner = Directions::from_iter(Direction::DIAGONALS[spec.bias as usize].between());
    for y in 0..carver.lattice.height() {
        for cell in carver.row(y) {
            carver.move_to(cell)?;
            carver.mark(cell, Mark::Plain);
            if let Some(side) = carver.random_side(carver.adjacent(cell).and(towards_corner)) {
                carver.link(cell, side);
            }
        }
    }
    Ok(())
}
