//! Estimates of the cost from a cell to the nearest goal: the h of A*. They come from a built-in
//! heuristic, or from a table that a user gives.

use std::collections::VecDeque;
use std::f64::consts::SQRT_2;
use std::sync::Arc;

use super::distance::{Distance, Metric};
use crate::base::error::{Error, Result};
use crate::base::names::named;
use crate::space::{Cell, Cost, Factor, Grid, Lattice, Moves, Rules, Spaces};

/// Estimates are rounded down to the smallest unit of a [`Cost`]. This fraction of a unit is added
/// first. Otherwise an estimate that should be exactly 3 might become 2.99999999, and wrongly win
/// a tie.
const NUDGE: f64 = 0.01;

named! {
    /// A way to guess a distance without searching.
    pub enum Heuristic("heuristic") {
        /// Columns plus rows: exact for four moves on an open field.
        Manhattan = "manhattan",
        /// The straight line.
        Euclidean = "euclidean",
        /// The larger of columns and rows.
        Chebyshev = "chebyshev",
        /// Diagonally, then straight: exact for eight moves on an open field.
        Octile = "octile",
        /// The fewest moves if there were no walls, on cells of any shape.
        Moves = "moves",
        /// No estimate at all, which makes A* Dijkstra's algorithm.
        Zero = "zero",
    }
}

impl Heuristic {
    /// Whether it can give more than the true cost under `rules`, when multiplied by a `weight`
    /// of at most 1. Only `manhattan` can, since it counts a diagonal as two straight moves.
    pub(super) fn can_overestimate(self, rules: &Rules, weight: Factor) -> bool {
        let [straight, diagonal] = rules.steps.onto(Factor::ONE);
        self == Self::Manhattan
            && rules.moves == Moves::Eight
            && weight.scale(straight.times(2)) > diagonal
    }

    /// The kinds of grid or graph on which the heuristic has a meaning.
    pub(super) fn spaces(self) -> Spaces {
        match self {
            Self::Manhattan | Self::Chebyshev | Self::Octile => Spaces::Squares,
            Self::Moves => Spaces::Cells,
            Self::Euclidean | Self::Zero => Spaces::Any,
        }
    }
}

/// A user's own estimates of the cost to a goal, which take the place of a heuristic.
#[derive(Clone, Debug)]
pub enum OwnEstimates {
    /// An estimate for each cell, by `Cell::index`.
    ByCell(Arc<[Cost]>),
    /// Estimates by the name of a cell or a node. A cell that is not listed gets 0.
    ByName(Arc<[(String, Cost)]>),
}

impl OwnEstimates {
    /// One estimate for each cell of `grid`.
    pub(super) fn by_cell(&self, grid: &Grid) -> Result<Arc<[Cost]>> {
        let count = grid.lattice().cell_count();
        match self {
            Self::ByCell(estimates) if estimates.len() == count => Ok(estimates.clone()),
            Self::ByCell(_) => Err(Error::input("the estimates are not one for each cell")
                .hint("give as many as `Lattice::cell_count`")),
            Self::ByName(pairs) => {
                let mut estimates = vec![Cost::ZERO; count];
                for (name, estimate) in pairs.iter() {
                    estimates[grid.named(name)?.index()] = *estimate;
                }
                Ok(estimates.into())
            }
        }
    }
}

/// Gives the estimate for any cell.
pub enum Estimator {
    /// Each estimate is worked out from the cell's column and row when it is asked for.
    OnSquares(Lattice, Distance),
    /// The table holds an estimate for each cell.
    Table(Arc<[Cost]>),
    /// Every estimate is zero.
    Zero,
}

impl Estimator {
    /// Estimates the cost to the nearest of `targets` by `heuristic`. If that is `None`, the
    /// tightest heuristic that never overestimates is used. Estimates are scaled to the cheapest
    /// terrain or edge.
    pub fn new(grid: &Grid, rules: &Rules, heuristic: Option<Heuristic>, targets: &[Cell]) -> Self {
        if heuristic == Some(Heuristic::Zero) || targets.is_empty() {
            return Self::Zero;
        }
        let lattice = *grid.lattice();
        let [cheapest, _] = grid.cost_range();
        let [straight, diagonal] = rules.steps.onto(cheapest);
        if lattice.is_square() {
            let heuristic = heuristic.unwrap_or(Heuristic::Moves);
            let metric = metric_on_squares(heuristic, rules.moves, straight, diagonal);
            let positions = targets.iter().map(|&cell| lattice.position(cell)).collect();
            return Self::OnSquares(lattice, Distance::new(metric, positions));
        }
        // Other shapes of cell have no formula for the fewest moves, so a search counts them.
        if lattice.has_sides() && heuristic != Some(Heuristic::Euclidean) {
            let move_counts = fewest_moves(&lattice, targets);
            let estimates = move_counts.iter().map(|&count| straight.times(count.into()));
            return Self::Table(estimates.collect());
        }
        // Two cases are left: `euclidean` on cells that are not square, and a graph. The nodes of a
        // graph may have no coordinates.
        match grid.places() {
            Some(places) => Self::Table(straight_lines(grid, rules, &places, targets)),
            None => Self::Zero,
        }
    }

    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> Cost {
        match self {
            Self::OnSquares(lattice, distance) => distance.estimate(lattice.position(cell)),
            Self::Table(estimates) => estimates[cell.index()],
            Self::Zero => Cost::ZERO,
        }
    }
}

/// How `heuristic` measures, where the two kinds of move cost at least `straight` and `diagonal`.
fn metric_on_squares(heuristic: Heuristic, moves: Moves, straight: Cost, diagonal: Cost) -> Metric {
    let manhattan = Metric::Sum { long: straight.0, short: straight.0 };
    // A way across 5 columns and 2 rows takes 5 moves, of which 2 are diagonal and so cost extra.
    let octile = Metric::Sum { long: straight.0, short: diagonal.0 - straight.0 };
    match (heuristic, moves) {
        (Heuristic::Manhattan, _) | (Heuristic::Moves, Moves::Four) => manhattan,
        (Heuristic::Octile, _) | (Heuristic::Moves, Moves::Eight) => octile,
        (Heuristic::Chebyshev, _) => Metric::Sum { long: straight.0, short: 0 },
        (Heuristic::Zero, _) => Metric::Sum { long: 0, short: 0 },
        (Heuristic::Euclidean, _) if prices_line_by_diagonal(moves, straight, diagonal) => {
            let unit = Cost((diagonal.0 as f64 / SQRT_2) as u64);
            Metric::ShortenedLine { unit, diagonal }
        }
        (Heuristic::Euclidean, _) => Metric::Line { unit: straight },
    }
}

/// Whether a straight line on squares is priced at the rate of a diagonal move. One that costs less
/// than √2 straight moves is the cheapest way to cover distance, and any higher rate would
/// overestimate.
pub(super) fn prices_line_by_diagonal(moves: Moves, straight: Cost, diagonal: Cost) -> bool {
    moves == Moves::Eight && diagonal < straight.along_line(1, 1)
}

/// For each cell, the fewest moves to one of `targets` on an open field. In a round maze some
/// entries of the list stand for no cell, and those entries are 0.
fn fewest_moves(lattice: &Lattice, targets: &[Cell]) -> Vec<u32> {
    let mut moves = vec![0; lattice.cell_count()];
    let mut is_seen = vec![false; lattice.cell_count()];
    let mut queue = VecDeque::new();
    for &target in targets {
        is_seen[target.index()] = true;
        queue.push_back(target);
    }
    while let Some(cell) = queue.pop_front() {
        for next in lattice.neighbours(cell) {
            if !is_seen[next.index()] {
                is_seen[next.index()] = true;
                moves[next.index()] = moves[cell.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    moves
}

/// For each cell, the cost of the straight line to the nearest target. `places` holds the x and y
/// of each cell. A unit of length is priced at the least that it costs on any move, so that no
/// estimate is too high.
fn straight_lines(
    grid: &Grid,
    rules: &Rules,
    places: &[[f64; 2]],
    targets: &[Cell],
) -> Arc<[Cost]> {
    let length = |from: Cell, to: Cell| {
        let [x, y] = places[from.index()];
        let [to_x, to_y] = places[to.index()];
        ((x - to_x) * (x - to_x) + (y - to_y) * (y - to_y)).sqrt()
    };
    let mut lowest_rate = f64::INFINITY;
    for cell in grid.open_cells() {
        for legal_move in grid.moves(cell, rules) {
            let move_length = length(cell, legal_move.to);
            if move_length > 0.0 {
                lowest_rate = lowest_rate.min(legal_move.cost.0 as f64 / move_length);
            }
        }
    }
    // If no move has a length, places say nothing about costs.
    let rate = if lowest_rate.is_finite() { lowest_rate } else { 0.0 };
    let mut estimates = Vec::with_capacity(places.len());
    for cell in grid.lattice().cells() {
        let lengths = targets.iter().map(|&target| length(cell, target));
        let shortest = lengths.fold(f64::INFINITY, f64::min);
        estimates.push(Cost((shortest * rate + NUDGE) as u64));
    }
    estimates.into()
}
