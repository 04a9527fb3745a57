//! Every solver. The scene reader, `list` and the schema all draw on this table.

use super::Guarantee::{AnyPath, Cheapest, FewestMoves, Nothing};
use super::entry::Conventions;
use super::entry::Method::{AnyAngle, Repair, Search, Wander};
use super::{
    Solver, basic, bidirectional, d_star_lite, dead_end_filling, deepening, jps, junction_dijkstra,
    listing, random_walk, theta_star, tremaux, wall_follower, wavefront,
};
use crate::space::Spaces::{Cells, Squares, TwoWay};
use crate::trace::Frontier::{LowestF, LowestG, LowestH, Queue, Stack};
use crate::trace::Symbol::{Expanded, Faint, Node, Strong};

/// Under this name A* has a weight of 2, unless it is given another weight.
pub const WEIGHTED_ASTAR: &str = "weighted-astar";

/// The names that courses in AI use for Dijkstra's algorithm. The first is an alias in the table
/// below, and the others are synonyms in `base::names`.
pub const UNIFORM_COST_NAMES: [&str; 3] = ["UCS", "uniform-cost", "uniform-cost-search"];
/// The caption of Dijkstra's algorithm when it is asked for by one of [`UNIFORM_COST_NAMES`].
pub const UNIFORM_COST_LABEL: &str = "Uniform-cost search";

/// Every built-in solver: its name, its label, its kind of frontier, the path that it guarantees,
/// its function and its pseudocode. The wrapper around the function says how the solver works.
/// `Search` goes from cell to cell, `AnyAngle` goes in straight lines at any angle, `Wander` walks
/// through the maze, and `Repair` stands for D* Lite. A solver that wanders keeps no frontier, so
/// its `Stack` is only a placeholder.
///
/// - `follows` says which of the textbooks' variants the solver can run.
/// - `on` says which spaces it works on.
/// - `options` lists the keys that a scene may give it.
/// - `terms` says what its legend calls the symbols that it draws.
///
/// The aliases `AS`, `GBFS`, `CUS1` and `CUS2` are the names that course assignments give to A*,
/// greedy best-first search and two custom searches of the student's choice.
#[rustfmt::skip]
pub static SOLVERS: &[Solver] = &[
    Solver::new("bfs", "Breadth-first search", Queue, FewestMoves, Search(basic::solve), listing::basic)
        .follows(Conventions::All)
        .about("spreads evenly, a move at a time"),
    Solver::new("dfs", "Depth-first search", Stack, AnyPath, Search(basic::solve), listing::basic)
        .follows(Conventions::All)
        .about("follows one corridor to its end before any other")
        .options(&["limit"]),
    Solver::new("dijkstra", "Dijkstra", LowestG, Cheapest, Search(basic::solve), listing::basic)
        .follows(Conventions::All)
        .about("expands the cheapest cell first")
        .aliases(&["UCS"]),
    Solver::new("astar", "A*", LowestF, Cheapest, Search(basic::solve), listing::basic)
        .follows(Conventions::All)
        .about("expands the lowest cost so far plus estimate")
        .options(&["heuristic", "weight", "reopen"])
        .aliases(&["AS", WEIGHTED_ASTAR]),
    Solver::new("greedy", "Greedy best-first", LowestH, AnyPath, Search(basic::solve), listing::basic)
        .follows(Conventions::All)
        .about("expands the cell that looks nearest to a goal")
        .options(&["heuristic"])
        .aliases(&["GBFS"]),
    Solver::new("wavefront", "Wavefront", Queue, FewestMoves, Search(wavefront::solve), wavefront::listing)
        .about("numbers every cell from the goals, then walks downhill"),
    Solver::new("junction-dijkstra", "Junction Dijkstra", LowestG, Cheapest, Search(junction_dijkstra::solve), junction_dijkstra::listing)
        .on(Squares)
        .about("reduces the maze to a graph, then runs Dijkstra on that")
        .terms(&[(Node, "node"), (Strong, "edge")]),
    Solver::new("random-walk", "Random walk", Stack, Nothing, Wander(random_walk::solve), random_walk::listing)
        .about("steps to a random unvisited neighbour until it is boxed in")
        .options(&["lifespan"])
        .aliases(&["CUS1"])
        .terms(&[(Expanded, "visited"), (Strong, "trail")]),
    Solver::new("bidirectional-bfs", "Bidirectional BFS", Queue, FewestMoves, Search(bidirectional::breadth_first), bidirectional::breadth_first_listing)
        .about("breadth first from both ends, until the two meet"),
    Solver::new("bidirectional-astar", "Bidirectional A*", LowestF, Cheapest, Search(bidirectional::a_star), bidirectional::a_star_listing)
        .about("A* from both ends, until no better meeting is possible")
        .options(&["heuristic"]),
    Solver::new("iddfs", "Iterative deepening", Stack, FewestMoves, Search(deepening::iddfs), deepening::iddfs_listing)
        .follows(Conventions::Pruning)
        .about("depth first, one move deeper each time"),
    Solver::new("idastar", "IDA*", Stack, Cheapest, Search(deepening::idastar), deepening::idastar_listing)
        .follows(Conventions::Pruning)
        .about("depth first, within a rising bound on cost plus estimate")
        .options(&["heuristic"])
        .aliases(&["CUS2"]),
    Solver::new("jps", "Jump point search", LowestF, Cheapest, Search(jps::solve), jps::listing)
        .on(Squares)
        .about("A* that jumps across open ground; every cell must cost the same")
        .options(&["heuristic"])
        .terms(&[(Node, "jump point"), (Strong, "jump"), (Faint, "ray")]),
    Solver::new("wall-follower", "Wall follower", Stack, Nothing, Wander(wall_follower::solve), wall_follower::listing)
        .on(Cells)
        .about("keeps one hand on the wall; four moves only")
        .options(&["hand"])
        .terms(&[(Expanded, "visited"), (Strong, "trail")]),
    Solver::new("tremaux", "Trémaux", Stack, AnyPath, Wander(tremaux::solve), tremaux::listing)
        .on(TwoWay)
        .about("walks, marking each passage, and never takes one a third time")
        .terms(&[(Expanded, "visited"), (Strong, "marked once"), (Faint, "marked twice")]),
    Solver::new("dead-end-filling", "Dead-end filling", Queue, FewestMoves, Search(dead_end_filling::solve), dead_end_filling::listing)
        .on(TwoWay)
        .about("fills every dead end, then walks what is left"),
    Solver::new("theta-star", "Theta*", LowestF, AnyPath, AnyAngle(theta_star::solve), theta_star::listing)
        .on(Squares)
        .about("A* with straight lines at any angle; every cell must cost the same")
        .options(&["heuristic", "weight"]),
    Solver::new("d-star-lite", "D* Lite", LowestF, Cheapest, Repair, d_star_lite::listing)
        .on(Cells)
        .about("plans from the goal for a walker, and repairs its search when the map changes"),
];
