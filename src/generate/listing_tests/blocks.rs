//! The generators that make blocked cells, written again from their pseudocode alone. The
//! pseudocode leaves out sizes and chances, so those numbers are given here.

use std::ops::Range;

use super::Transcription;
use super::sheet::{NamedSets, Sheet};
use crate::space::{Area, Cell, Direction, Grid, Ground, Lattice, SpaceKind, pieces, tunnels};

pub const SCATTER: Transcription =
    Transcription { lines: &["shuffle the cells", "block the first few"], follow: scatter };

fn scatter(sheet: &mut Sheet) {
    let mut cells = sheet.cells();
    sheet.random.shuffle(&mut cells);
    let few = (cells.len() as f64 * sheet.options.density) as usize;
    for &cell in &cells[..few] {
        sheet.fill(cell);
    }
}

pub const CAVES: Transcription = Transcription {
    lines: &[
        "make each cell rock by chance",
        "three times, for all cells at once:",
        "  rock if most around it are, else floor",
        "  (it counts too; off the grid is rock)",
        "fill the small hollows",
        "dig tunnels between the caves",
    ],
    follow: caves,
};

fn caves(sheet: &mut Sheet) {
    const ROCK_CHANCE: f64 = 0.45;
    const SMALLEST_CAVE: usize = 8;
    for cell in sheet.cells() {
        if sheet.random.chance(ROCK_CHANCE) {
            sheet.fill(cell);
        }
    }
    for _ in 0..3 {
        let before = sheet.grid.clone();
        for cell in sheet.cells() {
            if is_mostly_rock_around(&before, cell) {
                sheet.fill(cell);
            } else {
                sheet.dig(cell);
            }
        }
    }
    let mut caves = Vec::new();
    for piece in pieces(&sheet.grid) {
        if piece.cells.len() < SMALLEST_CAVE {
            for cell in piece.cells {
                sheet.fill(cell);
            }
        } else {
            caves.push(piece.cells);
        }
    }
    // The pseudocode does not say where tunnels go, so the library's own search places them.
    let Some(largest) = caves.iter().max_by_key(|cave| cave.len()) else { return };
    let entrances: Vec<Cell> = caves.iter().map(|cave| cave[0]).collect();
    for cell in tunnels(&sheet.grid, largest[0], &entrances, |cell| sheet.shape.is_open(cell)) {
        sheet.dig(cell);
    }
    assert_eq!(pieces(&sheet.grid).len(), 1, "the tunnels join all the caves");
}

fn is_mostly_rock_around(grid: &Grid, cell: Cell) -> bool {
    let lattice = grid.lattice();
    let mut places = places_beside(lattice, cell);
    // For a triangle or a cell of a ring, the neighbours of its neighbours count too.
    if matches!(lattice.kind(), SpaceKind::Triangle | SpaceKind::Polar) {
        for neighbour in lattice.neighbours(cell) {
            places.extend(places_beside(lattice, neighbour));
        }
        places.retain(|&place| place != Some(cell));
    }
    places.push(Some(cell));
    let mut rock = 0;
    for place in &places {
        rock += match *place {
            Some(cell) => usize::from(grid.ground(cell) == Ground::Blocked),
            None => 1,
        };
    }
    2 * rock > places.len()
}

/// The places that touch `cell`. A square has eight. A place off the grid is `None`.
fn places_beside(lattice: &Lattice, cell: Cell) -> Vec<Option<Cell>> {
    let directions = if lattice.is_square() { &Direction::ALL } else { lattice.sides(cell) };
    directions.iter().map(|&direction| lattice.neighbour(cell, direction)).collect()
}

pub const ROOMS: Transcription = Transcription {
    lines: &[
        "divide the rock into plots",
        "dig a room in each",
        "for plots side by side, in random order:",
        "  if they are apart, or by chance:",
        "    dig a corridor between their rooms",
    ],
    follow: rooms,
};

fn rooms(sheet: &mut Sheet) {
    const LOOP_CHANCE: f64 = 0.25;
    // Every grid of these tests is small enough to have the smallest plots.
    const PLOT_SIDE: u32 = 7;
    let width = sheet.lattice.width();
    let height = sheet.lattice.height();
    let columns = (width / PLOT_SIDE).max(1);
    let rows = (height / PLOT_SIDE).max(1);
    let plots = Lattice::new(columns.into(), rows.into()).unwrap();

    let mut rooms = Vec::new();
    for plot in plots.cells() {
        let [column, row] = plots.position(plot);
        let across = random_part(sheet, column * width / columns..(column + 1) * width / columns);
        let down = random_part(sheet, row * height / rows..(row + 1) * height / rows);
        let room = Area::new(across.start, down.start, across.len() as u32, down.len() as u32);
        for cell in sheet.lattice.cells_in(room) {
            sheet.dig(cell);
        }
        rooms.push(room);
    }

    let mut pairs = Vec::new();
    for plot in plots.cells() {
        for side in [Direction::Right, Direction::Down] {
            if let Some(other) = plots.neighbour(plot, side) {
                pairs.push((plot, other));
            }
        }
    }
    sheet.random.shuffle(&mut pairs);
    let mut joined = NamedSets::new(&plots);
    for (plot, other) in pairs {
        if joined.differ(plot, other) || sheet.random.chance(LOOP_CHANCE) {
            dig_corridor(sheet, rooms[plot.index()], rooms[other.index()]);
            joined.merge(plot, other);
        }
    }
}

/// The columns of a room, chosen from the columns of its `plot`; rows are chosen in the same way.
/// A plot of four or more columns keeps its first and its last as rock. The room takes at least
/// half of the remaining columns.
fn random_part(sheet: &mut Sheet, plot: Range<u32>) -> Range<u32> {
    let inside = if plot.len() >= 4 { plot.start + 1..plot.end - 1 } else { plot };
    let longest = inside.len() as u32;
    let length = sheet.random.between(longest.div_ceil(2), longest);
    let start = sheet.random.between(inside.start, inside.end - length);
    start..start + length
}

/// Digs along the middle row of `room`, and then along the middle column of `other`.
fn dig_corridor(sheet: &mut Sheet, room: Area, other: Area) {
    let middle = |area: Area| [area.x + area.width / 2, area.y + area.height / 2];
    let [from_x, from_y] = middle(room);
    let [to_x, to_y] = middle(other);
    for x in from_x.min(to_x)..=from_x.max(to_x) {
        sheet.dig(sheet.lattice.cell(x, from_y).unwrap());
    }
    for y in from_y.min(to_y)..=from_y.max(to_y) {
        sheet.dig(sheet.lattice.cell(to_x, y).unwrap());
    }
}
