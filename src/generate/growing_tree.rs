//! The growing tree: keep a list of active cells, and grow from one of them.
//! Picking the newest cell gives the backtracker. Picking at random gives something like Prim.

use std::collections::VecDeque;

use super::carver::COIN_TOSS;
use super::{Carver, GeneratorOptions, Pick};
use crate::base::error::Result;
use crate::trace::Mark;
use crate::trace::pseudocode::Action::{Begin, LinkFromHead, Release};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-one-active").ends(&[Begin]),
    line("carve-while-active"),
    line("  carve-pick"),
    line("  carve-if-has-neighbour"),
    line("    carve-and-activate").ends(&[LinkFromHead])
        .says("deed-growing-tree-carve"),
    line("  carve-else-retire").ends(&[Release])
        .says("deed-growing-tree-retire"),
];

pub fn generate(carver: &mut Carver, options: &GeneratorOptions) -> Result<()> {
    for root in carver.random_roots() {
        let mut active = VecDeque::from([root]);
        carver.mark(root, Mark::Active);
        while !active.is_empty() {
            let newest = active.len() - 1;
            let index = match options.pick {
                Pick::Newest => newest,
                Pick::Oldest => 0,
                Pick::Random => carver.random.below(active.len()),
                Pick::Mixed => {
                    let takes_newest = carver.random.chance(COIN_TOSS);
                    if takes_newest { newest } else { carver.random.below(active.len()) }
                }
            };
            let cell = active[index];
            carver.move_to(cell)?;
            let untouched = carver.sides_marked(cell, Mark::Untouched);
            if let Some(side) = carver.random_side(untouched) {
                let next = carver.link(cell, side);
                carver.mark(next, Mark::Active);
                active.push_back(next);
            } else {
                carver.mark(cell, Mark::Plain);
                if index == newest {
                    active.pop_back();
                } else {
                    // The cell at the front moves into the gap, which takes constant time. With
                    // `swap_remove_back`, the newest cell would move away from the end.
                    active.swap_remove_front(index);
                }
            }
        }
    }
    Ok(())
}
