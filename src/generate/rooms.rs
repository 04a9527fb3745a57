//! Rooms and corridors: the rock is divided into plots, each plot gets a room,
//! and corridors join neighbouring rooms.

use std::ops::Range;

use super::sets::Sets;
use super::{Carver, GeneratorOptions};
use crate::base::error::Result;
use crate::base::random::Random;
use crate::space::{Area, Direction, Lattice};
use crate::trace::pseudocode::Action::{self, Begin, Pass};
use crate::trace::pseudocode::{Pseudocode, line};

// Each pass has a number, which ties its steps to a line of the pseudocode.
const DIG_ROOMS: Action = Pass(0);
const DIG_CORRIDORS: Action = Pass(1);

#[rustfmt::skip]
pub const PSEUDOCODE: Pseudocode = &[
    line("carve-plots").ends(&[Begin]),
    line("carve-rooms").ends(&[DIG_ROOMS])
        .says("deed-rooms-room"),
    line("carve-for-plots"),
    line("  carve-if-apart"),
    line("    carve-corridor").ends(&[DIG_CORRIDORS])
        .says("deed-rooms-corridor"),
];

/// The chance of a corridor between two rooms that are joined already.
const LOOP_CHANCE: f64 = 0.25;
/// About this many plots lie along the longer side of the grid.
const PLOTS_ACROSS: u32 = 6;
/// The bounds on the side of a plot, in cells. Outside them, its room would not look like a room.
const SMALLEST_PLOT: u32 = 7;
const LARGEST_PLOT: u32 = 24;
/// A plot at least this long can spare a cell of rock at either end.
const SHORTEST_WITH_MARGIN: u32 = 4;

pub fn generate(carver: &mut Carver, _: &GeneratorOptions) -> Result<()> {
    let width = carver.lattice.width();
    let height = carver.lattice.height();
    let plot_side = (width.max(height) / PLOTS_ACROSS).clamp(SMALLEST_PLOT, LARGEST_PLOT);
    let columns = (width / plot_side).max(1);
    let rows = (height / plot_side).max(1);
    // The plots form a coarse grid, in which each "cell" is one plot.
    let plots = Lattice::new(columns.into(), rows.into())?;

    carver.begin_pass(DIG_ROOMS);
    let mut middles = Vec::new();
    for plot in plots.cells() {
        let [column, row] = plots.position(plot);
        let across = room_span(&mut carver.random, plot_span(column, columns, width));
        let down = room_span(&mut carver.random, plot_span(row, rows, height));
        let room = Area::new(across.start, down.start, across.len() as u32, down.len() as u32);
        dig_room(carver, room)?;
        middles.push([room.x + room.width / 2, room.y + room.height / 2]);
    }

    let mut pairs = Vec::new();
    for plot in plots.cells() {
        for side in [Direction::Right, Direction::Down] {
            if let Some(next) = plots.neighbour(plot, side) {
                pairs.push((plot, next));
            }
        }
    }
    carver.random.shuffle(&mut pairs);
    carver.begin_pass(DIG_CORRIDORS);
    let mut joined = Sets::new(&plots);
    for (plot, next) in pairs {
        let were_apart = joined.merge(plot, next).is_some();
        if were_apart || carver.random.chance(LOOP_CHANCE) {
            dig_corridor(carver, middles[plot.index()], middles[next.index()])?;
        }
    }
    Ok(())
}

/// The columns, or the rows, of the plot with this `index`, where `count` plots share a side of
/// the grid that is `length` cells long.
fn plot_span(index: u32, count: u32, length: u32) -> Range<u32> {
    let start = index * length / count;
    let end = (index + 1) * length / count;
    start..end
}

/// The columns, or the rows, of a random room in a `plot` with these columns or rows. The room
/// takes at least half of the length between the plot's margins.
fn room_span(random: &mut Random, plot: Range<u32>) -> Range<u32> {
    let plot_length = plot.end - plot.start;
    let margin = if plot_length >= SHORTEST_WITH_MARGIN { 1 } else { 0 };
    let longest = plot_length - 2 * margin;
    let length = random.between(longest.div_ceil(2), longest);
    let start = plot.start + margin + random.between(0, longest - length);
    start..start + length
}

/// Digs out `room`, a row in each step.
fn dig_room(carver: &mut Carver, room: Area) -> Result<()> {
    for y in room.y..room.y + room.height {
        carver.step()?;
        for cell in carver.lattice.cells_in(Area { y, height: 1, ..room }) {
            carver.set_solid(cell, false);
        }
    }
    Ok(())
}

/// Digs an L-shaped corridor: along row `y`, and then along column `to_x`.
fn dig_corridor(carver: &mut Carver, [x, y]: [u32; 2], [to_x, to_y]: [u32; 2]) -> Result<()> {
    let across = Area::new(x.min(to_x), y, x.abs_diff(to_x) + 1, 1);
    let down = Area::new(to_x, y.min(to_y), 1, y.abs_diff(to_y) + 1);
    for cell in carver.lattice.cells_in(across).chain(carver.lattice.cells_in(down)) {
        if !carver.grid().is_open(cell) {
            carver.step()?;
            carver.set_solid(cell, false);
        }
    }
    Ok(())
}
