//! The ways in which a correct program may differ from ours without saying so. The judge tries
//! each combination, to find one under which the run is right.

use std::f64::consts::SQRT_2;

use super::log::Log;
use super::task::Task;
use crate::space::{Cost, Factor, Move, Moves};
use crate::trace::Frontier;

/// Many programs count 10 for a straight move and 14 for a diagonal.
const COMMONEST_SCALE: f64 = 10.0;
/// The numbers other than 1 that programs write for a cost of 1.
const SCALES: [f64; 6] = [COMMONEST_SCALE, 100.0, 1000.0, 0.1, 0.01, 0.001];
/// A g fits a scale if it differs from the scaled cost by less than this share.
const SCALE_TOLERANCE: f64 = 0.03;
/// A cost that needs more decimal places than this is taken to have a square root in it.
const PLAIN_DECIMALS: usize = 6;

/// What a program takes a diagonal move to cost.
#[derive(Clone, Copy, PartialEq)]
pub enum Diagonals {
    /// The same as it costs in the scene.
    Exact,
    /// This factor times the cost of a straight move onto the same ground.
    TimesStraight(f64),
    /// The exact cost, rounded to this many decimal places.
    Rounded(usize),
}

impl Diagonals {
    /// The choices that can make a difference in `task`. `Exact` comes first.
    pub fn choices(task: &Task<'_>) -> &'static [Self] {
        if task.run.rules.moves == Moves::Four {
            return &[Self::Exact];
        }
        // These are the usual ways to round the square root of 2.
        &[
            Self::Exact,
            Self::TimesStraight(1.4),
            Self::TimesStraight(1.41),
            Self::TimesStraight(1.414),
            Self::Rounded(1),
            Self::Rounded(2),
        ]
    }

    /// What the program believes that the move `onward` costs, in our units.
    pub fn price(self, onward: Move) -> Cost {
        // Where the scene gives diagonals a cost of its own, there is no root to round.
        let has_root =
            onward.direction.is_diagonal() && onward.cost.rounded_to(PLAIN_DECIMALS) != onward.cost;
        match self {
            Self::TimesStraight(factor) if has_root => {
                let straight_cost = onward.cost.to_f64() / SQRT_2;
                Cost::from_f64(straight_cost * factor).rounded_to(PLAIN_DECIMALS)
            }
            Self::Rounded(places) if has_root => onward.cost.rounded_to(places),
            _ => onward.cost,
        }
    }
}

/// One way to understand a run.
#[derive(Clone, Copy)]
pub struct Assumptions {
    pub frontier: Frontier,
    /// Whether the order of expansions can be checked. It cannot be checked if the frontier is
    /// sorted by an estimate that is not known.
    pub checks_order: bool,
    /// What h is multiplied by. This is 1 for a program that logs h already multiplied.
    pub weight: Factor,
    pub diagonals: Diagonals,
    /// The program's number for a cost of 1.
    pub scale: f64,
    /// Whether the program lowers the g of waiting cells without logging the change.
    pub improves_silently: bool,
}

impl Assumptions {
    /// Every way to understand a run with this `frontier`, the plainest first.
    pub fn all(frontier: Frontier, task: &Task<'_>, log: &Log) -> Vec<Self> {
        let mut weights = vec![task.weight];
        // The program may log h already multiplied by the weight.
        if task.weight != Factor::ONE && frontier == Frontier::LowestF {
            weights.push(Factor::ONE);
        }
        // A program that never opens a cell twice may be lowering g without logging the change.
        let mut silence_choices = vec![false];
        if is_by_cost(frontier) && !log.has_second_openings {
            silence_choices.push(true);
        }
        let scales = scales(task, log);
        let mut choices = Vec::new();
        for &improves_silently in &silence_choices {
            for &scale in &scales {
                for &diagonals in Diagonals::choices(task) {
                    for &weight in &weights {
                        choices.push(Self {
                            frontier,
                            checks_order: true,
                            weight,
                            diagonals,
                            scale,
                            improves_silently,
                        });
                    }
                }
            }
        }
        choices
    }

    /// Whether the search sorts its frontier by cost, and so has to look for cheaper ways to cells.
    pub fn is_by_cost(&self) -> bool {
        is_by_cost(self.frontier)
    }

    /// One of the program's numbers, in our units.
    pub fn unscaled(&self, number: Cost) -> Cost {
        if self.scale == 1.0 { number } else { Cost::from_f64(number.to_f64() / self.scale) }
    }

    /// One of our costs, in the program's units.
    pub fn scaled(&self, cost: Cost) -> Cost {
        Cost::from_f64(cost.to_f64() * self.scale)
    }
}

fn is_by_cost(frontier: Frontier) -> bool {
    matches!(frontier, Frontier::LowestG | Frontier::LowestF)
}

/// The scales that the run may count in: the scale that its first g suggests, and our own, 1.
fn scales(task: &Task<'_>, log: &Log) -> Vec<f64> {
    if !task.run.states_g {
        // Only the run's h could show the scale, so the commonest scale is simply tried.
        return if task.run.kind.has_estimates { vec![1.0, COMMONEST_SCALE] } else { vec![1.0] };
    }
    let Some(ratio) = first_g_per_cost(task, log) else { return vec![1.0] };
    match SCALES.into_iter().find(|scale| (ratio / scale - 1.0).abs() < SCALE_TOLERANCE) {
        Some(scale) => vec![scale, 1.0],
        None => vec![1.0],
    }
}

/// The g of the first neighbour of a start, divided by the cost of the move to it.
fn first_g_per_cost(task: &Task<'_>, log: &Log) -> Option<f64> {
    let first = log.acts.iter().find(|logged| !task.maze.is_start(logged.cell))?;
    let numbers = first.numbers()?;
    let start = numbers.parent.unwrap_or(task.maze.start);
    let cost = task.maze.grid.line_cost(&task.run.rules, start, first.cell)?;
    Some(numbers.g?.to_f64() / cost.to_f64())
}
