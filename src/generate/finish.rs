//! Passes that follow any thin-wall generator.

use super::Carver;
use super::sets::Sets;
use crate::base::error::Result;
use crate::grid::Cell;
use crate::trace::Mark;

/// Generators that work by rows or chambers assume a rectangle, and leave parts
/// of any other shape cut off. This links each such part to the rest, once.
pub fn join_parts(carver: &mut Carver) -> Result<()> {
    let mut parts = Sets::new(&carver.lattice);
    let is_open = |&(cell, side): &(Cell, _)| carver.grid().passages(cell).has(side);
    let (passages, mut walls): (Vec<_>, Vec<_>) = carver.all_walls().into_iter().partition(is_open);
    for (cell, side) in passages {
        parts.merge(cell, carver.beyond(cell, side));
    }
    carver.random.shuffle(&mut walls);
    for (cell, side) in walls {
        if parts.merge(cell, carver.beyond(cell, side)).is_some() {
            carver.step()?;
            carver.link(cell, side);
        }
    }
    // A piece of one cell has no wall to lose, and is finished all the same.
    for cell in carver.lattice.cells() {
        if carver.grid().is_open(cell) {
            carver.mark(cell, Mark::Plain);
        }
    }
    Ok(())
}

/// Opens `share` of the dead ends, which gives the maze loops.
pub fn braid(carver: &mut Carver, share: f64) -> Result<()> {
    let is_dead_end = |carver: &Carver, cell: Cell| carver.grid().passages(cell).len() == 1;
    let mut dead_ends: Vec<Cell> =
        carver.lattice.cells().filter(|&cell| is_dead_end(carver, cell)).collect();
    carver.random.shuffle(&mut dead_ends);
    let mut to_open = (dead_ends.len() as f64 * share).round() as usize;
    for cell in dead_ends {
        if to_open == 0 || !is_dead_end(carver, cell) {
            continue;
        }
        let walls = carver.adjacent(cell).without(carver.grid().passages(cell));
        if let Some(side) = carver.random_side(walls) {
            let opened = 1 + usize::from(is_dead_end(carver, carver.beyond(cell, side)));
            to_open = to_open.saturating_sub(opened);
            carver.step()?;
            carver.link(cell, side);
        }
    }
    Ok(())
}
