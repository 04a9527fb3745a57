//! Caves: random rock, smoothed by a cellular automaton, then joined by tunnels.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::{Cell, Direction, Grid, Ground, SpaceKind};
use crate::trace::pseudocode::Action::{Begin, Pass};
use crate::trace::pseudocode::{Pseudocode, line};

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("make each cell rock by chance").ends(&[Begin, Pass(0)])
        .says("Make each cell of row {row} rock by chance. {changed}"),
    line("three times, for each cell:"),
    line("  make it like most of those around it").ends(&[Pass(1)])
        .says("Make each cell of row {row} like most of those around it. {changed}"),
    line("fill the small hollows").ends(&[Pass(2)])
        .says("Fill the hollow at {cell}: it is too small for a cave."),
    line("dig tunnels between the caves").ends(&[Pass(3)])
        .says("Dig through {cell}, on the shortest tunnel between two caves."),
];

const FIRST_ROCK: f64 = 0.45;
const SMOOTHING_PASSES: usize = 3;
/// Smaller hollows are filled in rather than joined.
const SMALLEST_CAVE: usize = 8;

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    carver.begin_pass(Pass(0));
    sweep(carver, |carver, _| carver.random.chance(FIRST_ROCK))?;
    carver.begin_pass(Pass(1));
    for _ in 0..SMOOTHING_PASSES {
        let before = carver.grid().clone();
        sweep(carver, |_, cell| is_mostly_rock(&before, cell))?;
    }
    carver.focus(None);
    let (caves, hollows): (Vec<_>, Vec<_>) = crate::space::pieces(carver.grid())
        .into_iter()
        .partition(|piece| piece.cells.len() >= SMALLEST_CAVE);
    carver.begin_pass(Pass(2));
    for hollow in hollows {
        carver.step()?;
        hollow.cells.into_iter().for_each(|cell| carver.set_solid(cell, true));
    }
    carver.begin_pass(Pass(3));
    let entrances: Vec<Cell> = caves.iter().map(|cave| cave.cells[0]).collect();
    match caves.iter().max_by_key(|cave| cave.cells.len()) {
        Some(largest) => carver.dig_tunnels(largest.cells[0], &entrances),
        None => Ok(()),
    }
}

/// Goes down the grid a row at a time, and makes each cell rock or floor.
fn sweep(carver: &mut Carver, is_rock: impl Fn(&mut Carver, Cell) -> bool) -> Result<()> {
    for y in 0..carver.lattice.height() {
        carver.step()?;
        carver.focus(Some(carver.lattice.row(y)));
        for cell in carver.row(y) {
            let is_solid = is_rock(carver, cell);
            carver.set_solid(cell, is_solid);
        }
    }
    Ok(())
}

/// Whether most of `cell` and those around it are rock. Beyond the edge, all is rock; but
/// not outside a mask, whose thin strokes would then fill up.
fn is_mostly_rock(grid: &Grid, cell: Cell) -> bool {
    let lattice = grid.lattice();
    let beside =
        |cell: Cell| lattice.sides(cell).iter().map(move |&side| lattice.neighbour(cell, side));
    let (mut rock, mut all) = (0, 0);
    let count = |cell: Option<Cell>| {
        (rock, all) = (
            rock + usize::from(cell.is_none_or(|cell| grid.ground(cell) == Ground::Blocked)),
            all + 1,
        )
    };
    match lattice.kind() {
        SpaceKind::Square => Direction::ALL
            .into_iter()
            .map(|way| lattice.neighbour(cell, way))
            .chain([Some(cell)])
            .for_each(count),
        SpaceKind::Hex => beside(cell).chain([Some(cell)]).for_each(count),
        // These have too few neighbours to smooth by, so the next ones out count too.
        _ => beside(cell)
            .chain(beside(cell).flatten().flat_map(beside).filter(|&far| far != Some(cell)))
            .chain([Some(cell)])
            .for_each(count),
    }
    2 * rock > all
}
