//! What a figure shows, in words: alt text, and the description inside SVG and PDF.

use super::{Recording, Solved};
use crate::base::text::counted;
use crate::figure::Style;
use crate::space::{Grid, SpaceKind};
use crate::trace::{Ending, Route, Solution, costs_are_worth_telling};

/// A path with more nodes than this between its ends is not spelled out.
const MOST_NAMES: usize = 8;

/// A sentence on each maze of `recording`, and then its solvers' results or a question's words.
pub fn describe(recording: &Recording<'_>, style: &Style) -> String {
    let mazes = &recording.mazes;
    let mut sentences = Vec::new();
    let tells_costs = costs_are_worth_telling(mazes.iter().flat_map(|solved| &solved.solutions));
    for solved in mazes {
        let Solved { maze, solutions, .. } = solved;
        sentences.push(maze_in_words(solved));
        sentences.extend(recording.instructions(maze, style));
        // A question must not have its answer in its description.
        if style.has_results {
            for solution in solutions {
                sentences.push(outcome(&maze.grid, solution, tells_costs));
            }
        }
    }
    sentences.join(" ")
}

pub fn maze_in_words(solved: &Solved) -> String {
    let space = space_in_words(&solved.maze.grid);
    match &solved.generation {
        Some(generation) => format!("{} builds a {space}.", generation.label),
        None => format!("A {space}."),
    }
}

/// Such as "maze of 20x14 hexagons".
fn space_in_words(grid: &Grid) -> String {
    let size = grid.lattice().size_in_words();
    if let Some(graph) = grid.graph() {
        let noun = if graph.is_directed() { "directed graph" } else { "graph" };
        return format!("{noun} of {size} and {}", counted(graph.edges().len() as u64, "edge"));
    }
    let noun = if grid.has_thin_walls() { "maze" } else { "grid" };
    let form = if grid.lattice().kind() == SpaceKind::Polar { "round " } else { "" };
    format!("{form}{noun} of {size}")
}

/// Such as "a path from S by A, B to G". Where its cells have no names, its moves are counted.
fn path_in_words(grid: &Grid, route: &Route, is_any_angle: bool) -> String {
    let step = if is_any_angle {
        "straight line"
    } else if grid.lattice().has_sides() {
        "move"
    } else {
        "edge"
    };
    let length = counted(route.length() as u64, step);
    let names: Option<Vec<&str>> = route.cells.iter().map(|&cell| grid.name(cell)).collect();
    match names.as_deref() {
        Some([first, between @ .., last]) if (1..=MOST_NAMES).contains(&between.len()) => {
            format!("a path from {first} by {} to {last}", between.join(", "))
        }
        Some([first, .., last]) => {
            format!("a path of {length} from {first} to {last}")
        }
        _ => format!("a path of {length}"),
    }
}

/// The sentence on one solver.
pub fn outcome(grid: &Grid, solution: &Solution, tells_cost: bool) -> String {
    let mut result = match (&solution.route, solution.ending) {
        (Some(route), _) => format!("finds {}", path_in_words(grid, route, solution.is_any_angle)),
        (None, Ending::GaveUp | Ending::Circling) => "gives up".to_owned(),
        (None, Ending::Unstated) => "stops".to_owned(),
        (None, Ending::Explored) => "empties its frontier".to_owned(),
        (None, _) => "finds that there is no path".to_owned(),
    };
    if tells_cost && let Some(cost) = solution.cost() {
        result += &format!(", costing {cost},");
    }
    match solution.expanded as u64 {
        0 => format!("{} {}.", solution.label, result.trim_end_matches(',')),
        steps => format!("{} {result} after {}.", solution.label, counted(steps, "step")),
    }
}
