//! Many agents: the planners, the plans of other programs, and the pictures of both.

mod pictures;
mod planners;
mod plans;

use mazereel::Cell;
use mazereel::runs::Plan;

use crate::support::solved;

/// Two agents that must pass each other in a corridor with one bay.
const CORRIDOR: &str = "
grid: 5x2
walls: [[0, 1, 2, 1], [3, 1, 2, 1]]
agents: [{start: [0, 0], goal: [4, 0]}, {start: [4, 0], goal: [0, 0]}]
";

/// The plan of the first solver of `yaml`.
#[track_caller]
fn plan_of(yaml: &str) -> Plan {
    solved(yaml).solutions.remove(0).plan.expect("a plan")
}

/// Each time at which two of `paths` share a cell or have just swapped, with the two agents.
/// It tries every pair, and shares no code with the product's own check.
fn clashes(paths: &[Vec<Cell>]) -> Vec<(usize, [usize; 2])> {
    let at = |agent: usize, time: usize| *paths[agent].get(time).or(paths[agent].last()).unwrap();
    let mut found = Vec::new();
    for time in 0..paths.iter().map(Vec::len).max().unwrap_or(0) {
        for second in 0..paths.len() {
            for first in 0..second {
                let share_a_cell = at(first, time) == at(second, time);
                let have_swapped = time > 0
                    && at(first, time) == at(second, time - 1)
                    && at(second, time) == at(first, time - 1);
                if share_a_cell || have_swapped {
                    found.push((time, [first, second]));
                }
            }
        }
    }
    found
}
