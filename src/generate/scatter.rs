//! Scatter: a share of the cells, chosen at random, is blocked.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::Cell;
use crate::trace::pseudocode::Action::{self, Begin, Pass};
use crate::trace::pseudocode::{Pseudocode, line};

/// The generator's only pass. This action ties the steps of the pass to a line of the pseudocode.
const BLOCK: Action = Pass(0);

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-shuffle").ends(&[Begin]),
    line("carve-block-first").ends(&[BLOCK])
        .says("deed-scatter-block"),
];

pub fn generate(carver: &mut Carver, options: &GeneratorOptions) -> Result<()> {
    let mut cells: Vec<Cell> = carver.grid().open_cells().collect();
    carver.random.shuffle(&mut cells);
    let count = (cells.len() as f64 * options.density) as usize;
    cells.truncate(count);
    carver.begin_pass(BLOCK);
    for cell in cells {
        carver.step()?;
        carver.set_solid(cell, true);
    }
    Ok(())
}
