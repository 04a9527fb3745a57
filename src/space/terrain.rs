//! Terrain gives cells their costs: at random, as smooth hills, or in rectangles.

use super::cover::cover;
use super::{Area, Factor, Grid, Lattice};
use crate::base::random::Random;

/// About this many hills fit along the longer side of a grid.
const HILLS_ACROSS: f64 = 5.0;
/// The least width of a hill, and of a bump on a hill, in cells. Narrower ones look like noise.
const NARROWEST_HILL: f64 = 3.0;
const NARROWEST_BUMP: f64 = 2.0;
/// Bumps make the hills irregular. This many fit across one hill.
const BUMPS_ACROSS_A_HILL: f64 = 2.5;
/// The height of a bump, as a share of the height of a hill.
const BUMP_HEIGHT: f64 = 0.35;
/// Level ground is taken to span this range of heights, so that nothing is divided by zero.
const LEAST_SPAN: f64 = 1e-9;

/// What cells cost to enter.
#[derive(Clone, Debug, PartialEq)]
pub enum Terrain {
    /// Each cell gets a random cost between these two bounds.
    Random([Factor; 2]),
    /// Smooth hills, from the first cost in the valleys to the second on the tops.
    Hills([Factor; 2]),
    /// Rectangles of one cost each. Where they overlap, the later rectangle wins.
    Areas(Vec<(Area, Factor)>),
}

impl Terrain {
    /// Sets the costs of the cells of `grid`.
    pub(crate) fn apply(&self, grid: &mut Grid, random: &mut Random) {
        let lattice = *grid.lattice();
        match self {
            Self::Random(range) => {
                for cell in lattice.cells() {
                    grid.set_cost(cell, cost_at(*range, random.fraction()));
                }
            }
            Self::Hills(range) => {
                for (cell, height) in lattice.cells().zip(hills(lattice, random)) {
                    grid.set_cost(cell, cost_at(*range, height));
                }
            }
            Self::Areas(patches) => {
                let areas: Vec<Area> = patches.iter().map(|&(area, _)| area).collect();
                for (cell, index) in cover(&lattice, &areas) {
                    let (_, cost) = patches[index];
                    grid.set_cost(cell, cost);
                }
            }
        }
    }
}

/// The cost that lies `share` of the way from `low` to `high`. It has no more decimal places than
/// those bounds have, so whole bounds give whole costs.
fn cost_at([low, high]: [Factor; 2], share: f64) -> Factor {
    // A `Factor` holds thousandths. The unit is the largest of 1000, 100, 10 and 1 thousandths that
    // divides both bounds.
    let mut unit = Factor::ONE.0;
    while !(low.0.is_multiple_of(unit) && high.0.is_multiple_of(unit)) {
        unit /= 10;
    }
    let most_units = high.0.saturating_sub(low.0) / unit;
    // Each count from 0 to `most_units` gets an equal range of shares. A share of exactly 1 would
    // give one unit too many, hence the `min`.
    let units = (share * f64::from(most_units + 1)) as u32;
    Factor(low.0 + unit * units.min(most_units))
}

/// A height from 0 to 1 for each cell.
fn hills(lattice: Lattice, random: &mut Random) -> Vec<f64> {
    let [across, down] = lattice.extent();
    let hill_width = across.max(down) / HILLS_ACROSS;
    let bump_width = hill_width / BUMPS_ACROSS_A_HILL;
    let hills = Noise::new(lattice, hill_width.max(NARROWEST_HILL), random);
    let bumps = Noise::new(lattice, bump_width.max(NARROWEST_BUMP), random);
    let mut heights = Vec::with_capacity(lattice.cell_count());
    for cell in lattice.cells() {
        // The middle of the first square, at (0.5, 0.5), is the origin of the noise.
        let [x, y] = lattice.centre(cell);
        let position = [x - 0.5, y - 0.5];
        heights.push(hills.at(position) + BUMP_HEIGHT * bumps.at(position));
    }

    let lowest = heights.iter().copied().fold(f64::MAX, f64::min);
    let highest = heights.iter().copied().fold(lowest, f64::max);
    let span = (highest - lowest).max(LEAST_SPAN);
    for height in &mut heights {
        let share = (*height - lowest) / span;
        // Squaring widens the valleys, which leaves cheap routes to be found.
        *height = share * share;
    }
    heights
}

/// Random values at the points of a coarse grid, blended smoothly in between.
struct Noise {
    values: Vec<f64>,
    columns: usize,
    /// The distance from one point of the coarse grid to the next, in cells.
    spacing: f64,
}

impl Noise {
    fn new(lattice: Lattice, spacing: f64, random: &mut Random) -> Self {
        // Every cell needs a point on either side of it, hence the two extra columns and rows.
        let [width, height] = lattice.extent();
        let columns = (width / spacing) as usize + 2;
        let rows = (height / spacing) as usize + 2;
        let values = (0..columns * rows).map(|_| random.fraction()).collect();
        Self { values, columns, spacing }
    }

    /// The value at a position, blended from the four points around it.
    fn at(&self, [x, y]: [f64; 2]) -> f64 {
        // The whole parts of `column` and `row` pick the four points, and the fractions blend them.
        let column = x.max(0.0) / self.spacing;
        let row = y.max(0.0) / self.spacing;
        let top_left = row as usize * self.columns + column as usize;
        let bottom_left = top_left + self.columns;
        let top = blend(self.values[top_left], self.values[top_left + 1], column.fract());
        let bottom = blend(self.values[bottom_left], self.values[bottom_left + 1], column.fract());
        blend(top, bottom, row.fract())
    }
}

/// The value `share` of the way from `from` to `to`, on a curve that is level at both ends. The
/// curve is known as smoothstep.
fn blend(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share * share * (3.0 - 2.0 * share)
}
