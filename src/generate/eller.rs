//! Eller's algorithm: one row at a time, join some neighbouring sets, then let
//! every set reach down into the next row at least once.

use super::carver::COIN_TOSS;
use super::sets::Sets;
use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::Cell;
use crate::space::Direction::{Down, Right};
use crate::trace::pseudocode::Action::{Begin, LinkFromHead, Move};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-for-rows").ends(&[Begin]),
    line("  carve-for-cells"),
    line("    carve-by-coin").ends(&[Move])
        .says("deed-eller-apart"),
    line("      carve-join-right"),
    line("  carve-unless-last-row"),
    line("    carve-join-down"),
    line("  carve-join-merges").ends(&[LinkFromHead])
        .says("deed-eller-join"),
];

/// One cell of each set is always joined downwards. Each other cell is joined with this chance.
const EXTRA_DESCENT_CHANCE: f64 = 0.3;

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    let mut sets = Sets::new(&carver.lattice);
    let height = carver.lattice.height();
    for y in 0..height {
        let row = carver.row(y);
        let is_last_row = y + 1 == height;
        for &cell in &row {
            carver.move_to(cell)?;
            if !carver.adjacent(cell).has(Right) {
                continue;
            }
            // The last row is the last chance to join the sets, so no coin is tossed there.
            if is_last_row || carver.random.chance(COIN_TOSS) {
                carver.link_sets(&mut sets, cell, Right);
            }
        }
        for cell in choose_descents(carver, &mut sets, &row) {
            carver.move_to(cell)?;
            carver.link_sets(&mut sets, cell, Down);
        }
    }
    Ok(())
}

/// The cells of `row` that are to be joined downwards, from the left: at least one of each set.
fn choose_descents(carver: &mut Carver, sets: &mut Sets, row: &[Cell]) -> Vec<Cell> {
    let mut roots_and_cells = Vec::new();
    for &cell in row {
        if carver.adjacent(cell).has(Down) {
            roots_and_cells.push((sets.root(cell), cell));
        }
    }
    // Sorting brings the members of each set together.
    roots_and_cells.sort_unstable();
    let mut descents = Vec::new();
    for members in roots_and_cells.chunk_by(|(root, _), (next_root, _)| root == next_root) {
        let chosen_index = carver.random.below(members.len());
        for (index, &(_, cell)) in members.iter().enumerate() {
            if index == chosen_index || carver.random.chance(EXTRA_DESCENT_CHANCE) {
                descents.push(cell);
            }
        }
    }
    descents.sort_unstable();
    descents
}
