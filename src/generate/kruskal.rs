//! Randomised Kruskal. Each cell begins in a set of its own. The walls are taken in random order,
//! and a wall between two different sets is removed, which merges the sets.

use super::sets::Sets;
use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::trace::pseudocode::Action::{Begin, Link};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-own-sets").ends(&[Begin]),
    line("carve-for-walls"),
    line("  carve-if-sets-differ"),
    line("    carve-and-merge").ends(&[Link])
        .says("deed-kruskal-merge"),
];

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    let mut sets = Sets::new(&carver.lattice);
    let mut walls = carver.all_walls();
    carver.random.shuffle(&mut walls);
    for (cell, side) in walls {
        if sets.are_apart(cell, carver.beyond(cell, side)) {
            carver.step()?;
            carver.link_sets(&mut sets, cell, side);
        }
    }
    Ok(())
}
