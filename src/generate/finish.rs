//! The passes that run after a generator. They join parts that it cut off, add loops, and dig out
//! the ends (the starts and the goals) that it left in rock.

use super::Carver;
use super::sets::Sets;
use crate::base::error::Result;
use crate::base::random::Seed;
use crate::space::{Cell, End, Ends, Grid, Rules, Spot, pieces};
use crate::trace::Mark;
use crate::trace::pseudocode::Action;

/// Links each part that is cut off to the rest of the maze, by one passage. Generators that work by
/// rows or chambers assume a rectangle, and leave such parts on a grid of any other shape.
pub fn join_parts(carver: &mut Carver) -> Result<()> {
    carver.begin_pass(Action::JoinParts);
    let mut parts = Sets::new(&carver.lattice);
    let mut walls = Vec::new();
    for (cell, side) in carver.all_walls() {
        if carver.grid().passages(cell).has(side) {
            parts.merge(cell, carver.beyond(cell, side));
        } else {
            walls.push((cell, side));
        }
    }
    carver.random.shuffle(&mut walls);
    for (cell, side) in walls {
        let joins_two_parts = parts.merge(cell, carver.beyond(cell, side)).is_some();
        if joins_two_parts {
            carver.step()?;
            carver.link(cell, side);
        }
    }
    // A cell with no open neighbour is never linked, and would still look untouched. So every open
    // cell is marked as finished.
    for cell in carver.lattice.cells() {
        if carver.grid().is_open(cell) {
            carver.mark(cell, Mark::Plain);
        }
    }
    Ok(())
}

/// Opens `share` of the dead ends, which gives the maze loops.
pub fn braid(carver: &mut Carver, share: f64) -> Result<()> {
    carver.begin_pass(Action::Braid);
    let mut dead_ends: Vec<Cell> =
        carver.lattice.cells().filter(|&cell| is_dead_end(carver, cell)).collect();
    carver.random.shuffle(&mut dead_ends);
    let mut to_open = (dead_ends.len() as f64 * share).round() as usize;
    for cell in dead_ends {
        if to_open == 0 {
            break;
        }
        // Taking down a neighbour's wall may have opened this dead end already.
        if !is_dead_end(carver, cell) {
            continue;
        }
        let walls = carver.adjacent(cell).without(carver.grid().passages(cell));
        if let Some(side) = carver.random_side(walls) {
            // If the cell beyond the wall is a dead end too, this opens both.
            let opened = if is_dead_end(carver, carver.beyond(cell, side)) { 2 } else { 1 };
            to_open = to_open.saturating_sub(opened);
            carver.step()?;
            carver.link(cell, side);
        }
    }
    Ok(())
}

fn is_dead_end(carver: &Carver, cell: Cell) -> bool {
    carver.grid().passages(cell).len() == 1
}

/// Opens the ends that lie in rock, and digs the fewest cells that join the first start to
/// each other end. Returns the ends, with a cell chosen for each one that is `random`.
/// `shape` is the grid as the scene gave it, before the generator ran.
pub fn dig_out_ends(
    carver: &mut Carver,
    shape: &Grid,
    ends: &Ends,
    seed: Seed,
    rules: &Rules,
) -> Result<Ends> {
    // On a tiny grid the generator may have left no cell open. The ends are then found on `shape`.
    let is_all_rock = carver.grid().open_cells().next().is_none();
    let ground = if is_all_rock { shape } else { carver.grid() };
    let ends = ends.drawn_by_lot(ground, seed);
    let (mut starts, mut targets) = ends.find(ground, rules)?;
    let farthest = End::Spot(Spot::Farthest);
    let has_farthest_end = ends.start == farthest || ends.goals.contains(&farthest);
    if has_farthest_end && !is_all_rock {
        // An end that is `farthest` is found after the digging, among the cells that can be
        // reached. The ends with fixed cells are therefore joined to the main cave, so that the
        // farthest cell does not lie in some small closed pocket.
        targets = ends.goals.iter().filter_map(|goal| goal.fixed_cell(ground)).collect();
        // With no fixed start, the tunnels begin at a goal.
        if ends.start == farthest && !targets.is_empty() {
            starts = vec![targets[0]];
        }
        if let Some(cell_of_cave) = main_cave(ground, shape, starts[0]) {
            targets.push(cell_of_cave);
        } else if let Some(farthest_cell) = shape.reachable(starts[0], rules).last() {
            // With no cave to join, a tunnel leads as far as the shape allows.
            targets.push(farthest_cell);
        }
    }
    let start = starts[0];
    targets.extend(&starts[1..]);
    carver.begin_pass(Action::Tunnel);
    carver.dig_tunnels(start, &targets)?;
    // An end that no tunnel could reach, or that needed none, must be open too.
    for target in targets {
        carver.set_solid(target, false);
    }
    carver.set_solid(start, false);
    Ok(ends)
}

/// A cell of the largest cave that a tunnel from `start` could reach within `shape`. A cave whose
/// only cell is `start` does not count.
fn main_cave(grid: &Grid, shape: &Grid, start: Cell) -> Option<Cell> {
    let mut is_in_reach = vec![false; shape.lattice().cell_count()];
    for cell in shape.reachable(start, &Rules::default()) {
        is_in_reach[cell.index()] = true;
    }
    let mut caves = pieces(grid);
    caves.retain(|cave| is_in_reach[cave.cells[0].index()] && cave.cells != [start]);
    let largest = caves.iter().max_by_key(|cave| cave.cells.len())?;
    Some(largest.cells[0])
}
