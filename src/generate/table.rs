//! Every generator. The scene reader, `list` and the schema all draw on this table.

use super::Blank::{Chamber, Field, Rock, Walled};
use super::{
    Generator, aldous_broder, backtracker, binary_tree, caves, division, eller, growing_tree,
    hunt_and_kill, kruskal, prim, rooms, scatter, sidewinder, wilson,
};
use crate::trace::Symbol::{Active, Candidate, Cursor, Erased, Focus, Strong};

/// Every built-in generator: its name, its label, the grid that it begins with, its function and
/// its pseudocode. `terms` says what its legend calls the symbols it draws. A generator takes only
/// the option `braid`, unless `options` gives another list.
#[rustfmt::skip]
pub static GENERATORS: &[Generator] = &[
    Generator::new("backtracker", "Recursive backtracker", Walled, backtracker::generate, backtracker::PSEUDOCODE)
        .about("long winding corridors, few dead ends")
        .terms(&[(Active, "stack")]),
    Generator::new("prim", "Prim’s algorithm", Walled, prim::generate, prim::PSEUDOCODE)
        .about("grows outwards from one cell; many short dead ends")
        .terms(&[(Candidate, "frontier")]),
    Generator::new("kruskal", "Kruskal’s algorithm", Walled, kruskal::generate, kruskal::PSEUDOCODE)
        .about("joins small mazes all over the grid into one"),
    Generator::new("hunt-and-kill", "Hunt-and-kill", Walled, hunt_and_kill::generate, hunt_and_kill::PSEUDOCODE)
        .about("random walks, each begun by a scan; long corridors")
        .terms(&[(Focus, "scan line")]),
    Generator::new("binary-tree", "Binary tree", Walled, binary_tree::generate, binary_tree::PSEUDOCODE)
        .on_squares()
        .about("one coin toss a cell; everything leads to one corner")
        .options(&["braid", "bias"]),
    Generator::new("sidewinder", "Sidewinder", Walled, sidewinder::generate, sidewinder::PSEUDOCODE)
        .on_squares()
        .about("row by row; the top row is one corridor")
        .terms(&[(Active, "run")]),
    Generator::new("eller", "Eller’s algorithm", Walled, eller::generate, eller::PSEUDOCODE)
        .on_squares()
        .about("row by row, keeping track of sets"),
    Generator::new("wilson", "Wilson’s algorithm", Walled, wilson::generate, wilson::PSEUDOCODE)
        .about("loop-erased random walks; every maze is equally likely")
        .terms(&[(Active, "walk"), (Strong, "walk"), (Erased, "erased loop")]),
    Generator::new("aldous-broder", "Aldous-Broder", Walled, aldous_broder::generate, aldous_broder::PSEUDOCODE)
        .about("one long random walk; every maze is equally likely")
        .terms(&[(Cursor, "walker")]),
    Generator::new("growing-tree", "Growing tree", Walled, growing_tree::generate, growing_tree::PSEUDOCODE)
        .about("between the backtracker and Prim, by which cell it picks")
        .options(&["braid", "pick"]),
    Generator::new("division", "Recursive division", Chamber, division::generate, division::PSEUDOCODE)
        .on_squares()
        .about("adds walls to an empty field; long straight walls")
        .terms(&[(Focus, "chamber")]),
    Generator::new("scatter", "Scattered walls", Field, scatter::generate, scatter::PSEUDOCODE)
        .about("blocked cells at random")
        .not_worth_watching()
        .options(&["density"]),
    Generator::new("caves", "Cellular caves", Field, caves::generate, caves::PSEUDOCODE)
        .about("rounded caves of blocked cells, from a cellular automaton")
        .options(&[])
        .terms(&[(Focus, "sweep")]),
    Generator::new("rooms", "Rooms and corridors", Rock, rooms::generate, rooms::PSEUDOCODE)
        .on_squares()
        .about("a dungeon dug out of blocked cells")
        .options(&[]),
];
