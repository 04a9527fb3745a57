//! Caves: random rock, smoothed by a cellular automaton, then joined by tunnels.

use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::space::{Cell, Direction, Grid, Ground, Lattice, SpaceKind, pieces};
use crate::trace::pseudocode::Action::{self, Begin, Pass};
use crate::trace::pseudocode::{Pseudocode, line};

// Each pass has a number, which ties its steps to a line of the pseudocode.
const SCATTER: Action = Pass(0);
const SMOOTH: Action = Pass(1);
const FILL: Action = Pass(2);
const DIG: Action = Pass(3);

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-rock-by-chance").ends(&[Begin, SCATTER])
        .says("deed-caves-scatter"),
    line("carve-three-times"),
    line("  carve-majority").ends(&[SMOOTH])
        .says("deed-caves-smooth"),
    line("  carve-it-counts-too"),
    line("carve-fill-hollows").ends(&[FILL])
        .says("deed-caves-fill"),
    line("carve-dig-tunnels").ends(&[DIG])
        .says("deed-caves-dig"),
];

/// The chance that a cell begins as rock. At just under a half, smoothing leaves wide caves.
const ROCK_CHANCE: f64 = 0.45;
/// How often the rock is smoothed. The pseudocode gives this number in words, so the two must
/// change together.
const SMOOTHING_SWEEPS: usize = 3;
/// A hollow of fewer cells than this is filled in rather than joined to the caves.
const SMALLEST_CAVE: usize = 8;

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    carver.begin_pass(SCATTER);
    sweep(carver, |carver, _| carver.random.chance(ROCK_CHANCE))?;
    carver.begin_pass(SMOOTH);
    for _ in 0..SMOOTHING_SWEEPS {
        let before = carver.grid().clone();
        sweep(carver, |_, cell| is_mostly_rock(&before, cell))?;
    }
    carver.focus(None);
    // Each connected piece of floor is a cave, or a hollow if it is small.
    let (caves, hollows): (Vec<_>, Vec<_>) =
        pieces(carver.grid()).into_iter().partition(|piece| piece.cells.len() >= SMALLEST_CAVE);
    carver.begin_pass(FILL);
    for hollow in hollows {
        carver.step()?;
        for cell in hollow.cells {
            carver.set_solid(cell, true);
        }
    }
    carver.begin_pass(DIG);
    // Tunnels lead from the largest cave to one cell of each cave.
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

/// Whether most of `cell` and the cells around it are rock. Places beyond the edge of the grid
/// count as rock. Cells outside a mask count as floor, since the thin strokes of the mask would
/// otherwise fill up.
fn is_mostly_rock(grid: &Grid, cell: Cell) -> bool {
    let mut rock = 0;
    let mut total = 0;
    visit_neighbourhood(grid.lattice(), cell, |place| {
        total += 1;
        let is_rock = place.is_none_or(|cell| grid.ground(cell) == Ground::Blocked);
        // This adds 1 for rock. Rock lies at random, so an `if` would often be mispredicted.
        rock += u32::from(is_rock);
    });
    2 * rock > total
}

/// Hands `visit` the cell itself and each place around it. A place beyond the edge is `None`.
fn visit_neighbourhood(lattice: &Lattice, cell: Cell, mut visit: impl FnMut(Option<Cell>)) {
    visit(Some(cell));
    let directions = if lattice.is_square() { &Direction::ALL } else { lattice.sides(cell) };
    for &direction in directions {
        visit(lattice.neighbour(cell, direction));
    }
    // Triangles and rings have too few neighbours to smooth by, so the neighbours of those
    // neighbours count too.
    if matches!(lattice.kind(), SpaceKind::Triangle | SpaceKind::Polar) {
        for neighbour in lattice.neighbours(cell) {
            for &side in lattice.sides(neighbour) {
                let place = lattice.neighbour(neighbour, side);
                if place != Some(cell) {
                    visit(place);
                }
            }
        }
    }
}
