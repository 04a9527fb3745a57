//! What a whole run shows, in words: the description of an animation. Stills are described by
//! `telling`, which uses some of these sentences too.

use super::{Recording, Solved};
use crate::figure::{Style, plan_outcome};
use crate::space::{Grid, SpaceKind};
use crate::trace::{Ending, Route, Solution, costs_are_worth_telling};
use crate::words::{Phrase, Words, phrase, say};

/// A path with more cells than this between its ends is not spelled out.
const MOST_NAMES: usize = 8;

/// Describes each maze of `recording` in a sentence, followed by the results of its solvers. A
/// question, which is a figure that sets a search as an exercise, has its instructions instead.
pub fn describe(recording: &Recording<'_>, style: &Style) -> String {
    let words = &style.words;
    let mazes = &recording.mazes;
    let mut sentences = Vec::new();
    let tells_costs = costs_are_worth_telling(mazes.iter().flat_map(|solved| &solved.solutions));
    for solved in mazes {
        let Solved { maze, solutions, .. } = solved;
        sentences.push(maze_in_words(solved, words));
        sentences.extend(recording.instructions(maze, style));
        // A question must not have its answer in its description.
        if style.has_results {
            for solution in solutions {
                sentences.push(outcome(&maze.grid, solution, tells_costs, words));
            }
        }
    }
    words.paragraph(&sentences)
}

/// Such as "Prim’s algorithm builds a maze of 20x14 hexagons."
pub fn maze_in_words(solved: &Solved, words: &Words) -> String {
    let space = space_in_words(&solved.maze.grid);
    match &solved.generation {
        Some(generation) => {
            say!(words, "about-built", generator = generation.caption.text(words), what = space)
        }
        None => say!(words, "about-given", what = space),
    }
}

/// Such as "a maze of 20x14 hexagons".
fn space_in_words(grid: &Grid) -> Phrase {
    let lattice = grid.lattice();
    if let Some(graph) = grid.graph() {
        let id = if graph.is_directed() { "about-directed-graph" } else { "about-graph" };
        return phrase!(id, nodes = lattice.cell_count(), edges = graph.edges().len());
    }
    // Only walls between cells make it "a maze". An open map, even with blocked cells, is "a grid".
    let is_maze = grid.has_thin_walls();
    let size_id = match lattice.kind() {
        SpaceKind::Polar => {
            let id = if is_maze { "about-round-maze" } else { "about-round-grid" };
            return phrase!(id, size = phrase!("about-rings", rings = lattice.height()));
        }
        SpaceKind::Hex => "about-hexagons",
        SpaceKind::Triangle => "about-triangles",
        _ => "about-squares",
    };
    // A size is written as in a scene, with no separator between thousands.
    let columns = lattice.width().to_string();
    let rows = lattice.height().to_string();
    let size = phrase!(size_id, columns = columns, rows = rows);
    phrase!(if is_maze { "about-maze" } else { "about-grid" }, size = size)
}

/// Such as "a path from S by A, B to G". That form needs a name on every cell, and from one to
/// [`MOST_NAMES`] cells between the ends. Otherwise the path's length is told.
fn path_in_words(grid: &Grid, route: &Route, is_any_angle: bool, words: &Words) -> String {
    let length = if is_any_angle {
        phrase!("count-lines", lines = route.length())
    } else if grid.lattice().has_sides() {
        phrase!("count-moves", moves = route.length())
    } else {
        phrase!("count-edges", edges = route.length())
    };
    // This is `None` if any cell has no name.
    let names: Option<Vec<String>> =
        route.cells.iter().map(|&cell| grid.name(cell).map(str::to_owned)).collect();
    match names.as_deref() {
        Some([first, between @ .., last]) if (1..=MOST_NAMES).contains(&between.len()) => {
            let names = words.joined(between, "list-comma");
            say!(words, "about-path-by", from = first, names = names, to = last)
        }
        Some([first, .., last]) => {
            say!(words, "about-path-between", length = length, from = first, to = last)
        }
        _ => say!(words, "about-path", length = length),
    }
}

/// The sentence on one solver.
pub fn outcome(grid: &Grid, solution: &Solution, tells_cost: bool, words: &Words) -> String {
    let solver = solution.caption.text(words);
    if let Some(plan) = &solution.plan {
        return plan_outcome(plan, solution.ending, &solver, words);
    }
    let steps = solution.expanded;
    if let Some(route) = &solution.route {
        let way = path_in_words(grid, route, solution.is_any_angle, words);
        let id = if tells_cost { "about-finds-costing" } else { "about-finds" };
        return say!(words, id, solver = solver, way = way, cost = route.cost, steps = steps);
    }
    let id = match solution.ending {
        Ending::GaveUp | Ending::Circling => "about-gives-up",
        Ending::Unstated => "about-stops",
        Ending::Explored => "about-explores",
        // `Found` does not get this far, since it comes with a plan or a route.
        Ending::Found | Ending::NoPath => "about-no-path",
    };
    say!(words, id, solver = solver, steps = steps)
}
