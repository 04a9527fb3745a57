//! Sorts the costs of a grid into a few levels, and draws dearer levels with denser hatching.

use std::collections::BTreeSet;

use crate::figure::{Label, Style};
use crate::replay::History;
use crate::space::Factor;
use crate::words::{Words, say};

/// No more densities than this can be told apart. The cheapest level is drawn plain.
const MOST_LEVELS: usize = 5;

/// The costs that are drawn alike.
#[derive(Clone, Copy, Debug)]
struct Level {
    lowest: Factor,
    highest: Factor,
    /// How densely it is drawn, from 0 to 4.
    density: u8,
}

/// The levels of terrain in a figure.
#[derive(Clone, Debug, Default)]
pub struct TerrainLevels {
    /// The cheapest comes first. There are none if all cells are drawn alike.
    levels: Vec<Level>,
    highest: Option<Factor>,
    decimals: usize,
}

/// The cost of every cell that is open at some time in `histories`.
fn distinct_costs(histories: &[History<'_>]) -> BTreeSet<Factor> {
    let mut costs = BTreeSet::new();
    // The panels of one maze stand next to one another, and so do those of one run in a filmstrip.
    for of_maze in histories.chunk_by(|a, b| std::ptr::eq(a.maze, b.maze)) {
        let grid = &of_maze[0].maze.grid;
        let [lowest, highest] = grid.cost_range();
        if lowest == highest {
            // All its open cells cost the same, so there is no need to go through them.
            costs.insert(lowest);
        } else {
            costs.extend(grid.open_cells().map(|cell| grid.cost(cell)));
        }
        // A wall that is cleared during a walk lays bare the terrain under it.
        for of_run in of_maze.chunk_by(History::is_same) {
            for solution in of_run[0].solutions {
                let cleared = solution.walk.iter().flat_map(|walk| &walk.cleared);
                costs.extend(cleared.map(|&cell| grid.cost(cell)));
            }
        }
    }
    costs
}

impl TerrainLevels {
    pub fn new(histories: &[History<'_>]) -> Self {
        let costs: Vec<Factor> = distinct_costs(histories).into_iter().collect();

        // A few levels are spread over the densities, so that they differ clearly.
        let densities: &[u8] = match costs.len() {
            0 | 1 => &[],
            2 => &[0, 3],
            3 => &[0, 2, 4],
            4 => &[0, 1, 2, 4],
            MOST_LEVELS.. => &[0, 1, 2, 3, 4],
        };
        // Each level takes an equal share of the different costs.
        let mut levels = Vec::new();
        for (index, &density) in densities.iter().enumerate() {
            let first = index * costs.len() / densities.len();
            let end = (index + 1) * costs.len() / densities.len();
            levels.push(Level { lowest: costs[first], highest: costs[end - 1], density });
        }
        let decimals = costs.iter().map(|cost| cost.to_cost().decimals()).max().unwrap_or(0);
        Self { levels, highest: costs.last().copied(), decimals }
    }

    /// These levels as `style` draws them. In greys, hatching would only muddy cells that have
    /// their cost printed on them, so such cells are all drawn plain.
    pub fn drawn_in(mut self, style: &Style) -> Self {
        if style.theme.is_grey() && style.labels.contains(&Label::Cost) {
            self.levels.clear();
        }
        self
    }

    /// Whether all cells are drawn alike.
    #[inline]
    pub fn is_flat(&self) -> bool {
        self.levels.is_empty()
    }

    /// How densely a cell of this `cost` is drawn, from 0 to 4.
    #[inline]
    pub fn density(&self, cost: Factor) -> u8 {
        let level = self.levels.iter().find(|level| cost <= level.highest);
        level.map_or(0, |level| level.density)
    }

    /// Each level's density.
    pub fn densities(&self) -> impl Iterator<Item = u8> {
        self.levels.iter().map(|level| level.density)
    }

    /// Each level's density, and what the legend calls it.
    pub fn entries(&self, words: &Words) -> Vec<(u8, String)> {
        let mut entries = Vec::new();
        for &Level { lowest, highest, density } in &self.levels {
            let [low, high] = [lowest, highest].map(|cost| words.number(cost));
            // Plain floor that costs 1 needs no explaining.
            let is_ordinary_floor = density == 0 && lowest == Factor::ONE;
            if lowest != highest {
                entries.push((density, say!(words, "legend-costs", low = low, high = high)));
            } else if !is_ordinary_floor {
                entries.push((density, say!(words, "legend-cost", cost = low)));
            }
        }
        entries
    }

    /// The cost of the dearest cell.
    pub fn highest(&self) -> Factor {
        self.highest.unwrap_or(Factor::ONE)
    }

    /// The decimal places that the costs need.
    pub fn decimals(&self) -> usize {
        self.decimals
    }
}
