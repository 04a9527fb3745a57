//! Recursive division: split each chamber with a wall that has one gap.

use super::carver::COIN_TOSS;
use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::base::random::Random;
use crate::space::{Area, Cell, Direction};
use crate::trace::pseudocode::Action::{Begin, Unlink};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-one-chamber").ends(&[Begin]),
    line("carve-while-chamber"),
    line("  carve-build-wall").ends(&[Unlink])
        .says("deed-division-build"),
    line("  carve-two-chambers"),
];

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    let mut chambers = vec![carver.lattice.whole()];
    while let Some(chamber) = chambers.pop() {
        let is_corridor = chamber.width < 2 || chamber.height < 2;
        if is_corridor {
            continue;
        }
        let split = split(chamber, &mut carver.random);
        let mut wall: Vec<Cell> = carver.lattice.cells_in(split.along_wall).collect();
        // The scene may have closed some cells. A wall can stand only between two open ones.
        wall.retain(|&cell| carver.adjacent(cell).has(split.side));
        let gap = carver.random.pick(&wall);
        carver.focus(Some(chamber));
        for cell in wall {
            if Some(cell) != gap {
                carver.step()?;
                carver.unlink(cell, split.side);
            }
        }
        // The first part goes on top of the stack, so that it is divided next.
        chambers.push(split.second);
        chambers.push(split.first);
    }
    carver.focus(None);
    Ok(())
}

/// The two parts of a chamber, and the wall between them.
struct Split {
    first: Area,
    second: Area,
    /// The row or column of the second part that touches the wall.
    along_wall: Area,
    /// The side of those cells on which the wall stands.
    side: Direction,
}

/// Cuts `chamber` at a random place: a tall chamber into a top and a bottom part, and a wide one
/// into a left and a right part. A coin toss decides for a square.
fn split(chamber: Area, random: &mut Random) -> Split {
    let Area { x, y, width, height } = chamber;
    if height > width || (height == width && random.chance(COIN_TOSS)) {
        let rows = random.between(1, height - 1);
        let second = Area::new(x, y + rows, width, height - rows);
        let first = Area { height: rows, ..chamber };
        Split { first, second, along_wall: Area { height: 1, ..second }, side: Direction::Up }
    } else {
        let columns = random.between(1, width - 1);
        let second = Area::new(x + columns, y, width - columns, height);
        let first = Area { width: columns, ..chamber };
        Split { first, second, along_wall: Area { width: 1, ..second }, side: Direction::Left }
    }
}
