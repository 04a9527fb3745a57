//! Measures how much wall each part of a lattice holds, and whether the lattice accounts for the
//! whole picture. Otherwise some of the picture's walls would be lost.
//!
//! The wallness of a pixel runs from 0 for plain floor to 255 for solid wall. An amount of wall is
//! the same measure, from 0 to 1. A band is the pixels of one column or row of the lattice. A post
//! is where walls meet, and a ruling is a faint grid line between open cells.

use std::ops::Range;

use super::bands::{self, Bands};
use crate::maps::plane::Plane;

/// A block, or a point of a line, counts as wall from this amount on.
const WALL_AMOUNT: f32 = 0.5;
/// A block with an amount in this range is neither clearly wall nor clearly floor.
const UNCLEAR: Range<f32> = 0.4..0.6;
/// One block in this many may be unclear.
const BLOCKS_PER_UNCLEAR: usize = 30;
/// A post or a cell is solid above this amount.
const SOLID: f32 = 0.6;
/// A ruling on the open sides is never stronger than this.
const STRONGEST_RULING: f32 = 0.35;
/// The threshold for a wall lies this share of the way from the amount of an open side up to 1.
const WALL_MARGIN: f32 = 0.25;
/// A wall has a hole where it is weaker than this share of its mean.
const HOLE: f32 = 0.3;
/// Only cells of at least this many pixels across are searched for walls that are out of place.
/// In a smaller cell, such a wall can't be told from the walls of the neighbours.
const SMALLEST_SEARCHED_CELL: f64 = 6.0;
/// One side in this many may fail to fit the lattice, as a letter or an arrow may cross it.
const SIDES_PER_MISFIT: usize = 100;

/// Which parts of a lattice are wall.
pub struct Sample {
    pub is_wall: Plane<bool>,
    /// Whether drawing the lattice again would give the picture back.
    pub is_faithful: bool,
}

/// The middle half of `band`, clear of blurred edges.
fn core(band: &Range<usize>) -> Range<usize> {
    let margin = (band.len() + 1) / 4;
    band.start + margin..band.end - margin
}

/// The mean of `wallness` over a rectangle, as an amount from 0 to 1 and not from 0 to 255.
pub fn mean(wallness: &Plane<u8>, columns: Range<usize>, rows: Range<usize>) -> f32 {
    let count = columns.len() * rows.len();
    let pixels = rows.flat_map(|y| &wallness.row(y)[columns.clone()]);
    let sum: u64 = pixels.map(|&value| u64::from(value)).sum();
    sum as f32 / (255 * count.max(1)) as f32
}

/// Samples a lattice in which each band is a row or a column of blocks.
pub fn blocks(wallness: &Plane<u8>, [columns, rows]: &[Bands; 2]) -> Sample {
    let mut unclear = 0;
    let mut ink_in_walls = 0.0;
    let mut ink_in_floor = 0.0;
    let is_wall = Plane::from_fn(columns.len(), rows.len(), |x, y| {
        // A block is judged by its middle. Its ink is the amount of wall in the whole of it.
        let amount = mean(wallness, core(&columns[x]), core(&rows[y]));
        if UNCLEAR.contains(&amount) {
            unclear += 1;
        }
        let ink = f64::from(mean(wallness, columns[x].clone(), rows[y].clone()));
        if amount >= WALL_AMOUNT {
            ink_in_walls += ink;
        } else {
            ink_in_floor += ink;
        }
        amount >= WALL_AMOUNT
    });
    // Blur and a ruling leave some ink on the floor, but less than the walls have. In a maze of
    // thin walls, most ink would lie in blocks that count as floor.
    let is_faithful =
        BLOCKS_PER_UNCLEAR * unclear <= is_wall.values.len() && ink_in_walls > ink_in_floor;
    Sample { is_wall, is_faithful }
}

/// How strong the line is where a wall may stand.
#[derive(Clone, Copy)]
struct Strength {
    mean: f32,
    /// The amount at its weakest point.
    least: f32,
}

/// The strength of a line that spans the range `along`, and may lie anywhere in the range `across`.
/// `pixel` takes a coordinate across the line, and then a coordinate along it.
fn line_strength(
    across: Range<usize>,
    along: Range<usize>,
    pixel: impl Fn(usize, usize) -> u8,
) -> Strength {
    let mut sum = 0;
    let mut least = u8::MAX;
    for step in along.clone() {
        let strongest = across.clone().map(|offset| pixel(offset, step)).max().unwrap_or(0);
        sum += usize::from(strongest);
        least = least.min(strongest);
    }
    Strength { mean: sum as f32 / (255 * along.len()) as f32, least: f32::from(least) / 255.0 }
}

/// The strength of the part in band `x` and band `y`. Even bands hold walls, and odd ones cells.
/// A wall is looked for up to `reach` pixels beside its band, or, if `reach` is 0, only in the
/// middle half of the band.
fn measure(
    wallness: &Plane<u8>,
    [columns, rows]: &[Bands; 2],
    x: usize,
    y: usize,
    reach: usize,
) -> Strength {
    let widened = |band: &Range<usize>, limit: usize| {
        if reach == 0 {
            core(band)
        } else {
            band.start.saturating_sub(reach)..(band.end + reach).min(limit)
        }
    };
    let column = &columns[x];
    let row = &rows[y];
    match (x % 2, y % 2) {
        // This is a vertical side, between a cell and the next to its right.
        (0, 1) => {
            line_strength(widened(column, wallness.width), core(row), |x, y| wallness.at(x, y))
        }
        // This is a horizontal side, between a cell and the one below.
        (1, 0) => {
            line_strength(widened(row, wallness.height), core(column), |y, x| wallness.at(x, y))
        }
        // This is a post or a cell, which is no line and so has no weakest point.
        _ => Strength { mean: mean(wallness, core(column), core(row)), least: 0.0 },
    }
}

/// Whether the part in band `x` and band `y` is the side of a cell, and not a post or a cell.
pub fn is_side(x: usize, y: usize) -> bool {
    x % 2 != y % 2
}

/// Samples a lattice in which bands of wall and bands of cells alternate.
pub fn walls_and_cells(wallness: &Plane<u8>, bands: &[Bands; 2]) -> Sample {
    let [columns, rows] = bands;
    let cell_width = bands::cell_width(columns);
    // A scan is never quite straight, so where walls are thin, an unbroken line a quarter of a cell
    // away counts too.
    let are_walls_thin = cell_width > 2.0 * bands::wall_width(columns);
    let reach = if are_walls_thin { (cell_width / 4.0) as usize } else { 0 };
    let mut side_means = Vec::new();
    let strengths = Plane::from_fn(columns.len(), rows.len(), |x, y| {
        let mut strength = measure(wallness, bands, x, y, reach);
        if is_side(x, y) {
            if reach > 0 && strength.least <= WALL_AMOUNT {
                // The line nearby is broken, so only what lies in the wall's own place counts.
                let no_reach = 0;
                strength = measure(wallness, bands, x, y, no_reach);
            }
            side_means.push(strength.mean);
        }
        strength
    });
    let most_misfits = 1 + side_means.len() / SIDES_PER_MISFIT;
    let threshold = wall_threshold(side_means);
    let is_wall = Plane::from_fn(columns.len(), rows.len(), |x, y| {
        strengths.at(x, y).mean > if is_side(x, y) { threshold } else { SOLID }
    });

    // A misfit is a wall with a hole in it, or an open side with an unbroken line close to it.
    // Such a line is a wall that stands away from its place.
    let is_misfit = |x, y| {
        if is_wall.at(x, y) {
            strengths.at(x, y).least < HOLE * strengths.at(x, y).mean
        } else {
            let half_a_cell = (cell_width / 2.0) as usize;
            cell_width >= SMALLEST_SEARCHED_CELL
                && measure(wallness, bands, x, y, half_a_cell).least > threshold.max(WALL_AMOUNT)
        }
    };
    let mut misfits = 0;
    for y in 0..rows.len() {
        misfits += (0..columns.len()).filter(|&x| is_side(x, y) && is_misfit(x, y)).count();
        if misfits > most_misfits {
            break;
        }
    }
    Sample { is_wall, is_faithful: misfits <= most_misfits }
}

/// The amount above which a side is a wall. A line that was scaled down is faint, so a wall is
/// whatever is clearly stronger than the open sides. At least the weakest tenth of the sides are
/// open, though they may have a faint ruling.
fn wall_threshold(mut side_means: Vec<f32>) -> f32 {
    let tenth = side_means.len() / 10;
    side_means.select_nth_unstable_by(tenth, f32::total_cmp);
    let open = side_means[tenth].min(STRONGEST_RULING);
    open + WALL_MARGIN * (1.0 - open)
}
