//! The top-level keys of a scene. The keys inside one of them, such as those of `style`, are
//! declared in the file that reads them.

use super::agents::AGENTS;
use super::algorithms::{GENERATOR, RULES, SOLVER, TRACE_FILE, generator_names, solver_names};
use super::ends::PLACE;
use super::graph::GRAPH;
use super::journey::CHANGE;
use super::lesson::{NAMES, NOTE};
use super::map::{MAP, ROWS};
use super::mask::MASK;
use super::output::OUTPUT;
use super::require::REQUIRE;
use super::style::STYLE;
use super::terrain::{PATCH, TERRAIN};
use super::timing::TIMING;
use super::words::WORDS;
use super::world::GRID;
use crate::base::names::Named;
use crate::scene::yaml::syntax::Syntax::{
    Any, Either, Integer, List, Map, Name, Several, Table, Text,
};
use crate::scene::yaml::syntax::{DIMENSIONS, Key, NUMBERS, Syntax, key};
use crate::space::SpaceKind;
use crate::words::Language;

#[rustfmt::skip]
pub const SCENE: &[Key] = &[
    key("title", Text, "Text above the picture."),
    key("grid", Either(&[DIMENSIONS, Integer, NUMBERS, Map("grid", GRID)]), "Columns and rows, such as 30x20."),
    key("shape", Name(SpaceKind::shape_names), "The shape of the cells. With polar, `grid` is the number of rings."),
    key("graph", Either(&[Text, Map("graph", GRAPH)]), "A graph to search, in place of a grid: a file, or its edges."),
    key("seed", Text, "An integer or text. The same seed gives the same maze."),
    key("generator", Several(&Either(&[Name(generator_names), Map("generator", GENERATOR)])), "What makes the maze. A list gives panels."),
    key("map", Either(&[Text, ROWS, Map("map", MAP)]), "A map file, several lines of text, or a list of rows."),
    key("mask", Either(&[Text, Map("mask", MASK)]), "A picture or text whose shape the maze fills."),
    key("walls", Either(&[NUMBERS, List(&NUMBERS)]), "Blocked cells, each [x, y] or [x, y, width, height]."),
    key("terrain", Either(&[Map("terrain", TERRAIN), Several(&Map("patch", PATCH))]), "What cells cost to enter."),
    key("start", Several(&PLACE), "A cell as [x, y], a named place, a node, a point such as {lat, lon}, or a list of them."),
    key("goal", Several(&PLACE), "A cell, a named place, or a list: any one ends the search. With `none`, it goes wherever it can."),
    key("changes", Several(&Map("change", CHANGE)), "Walls that appear and vanish while a walker follows its plan."),
    key("sight", Integer, "How many cells far a walker sees. It knows no other walls."),
    key("agents", AGENTS, "Many agents in place of one start and goal: a number, a list, or the rows of a .scen file."),
    key("rules", Map("rules", RULES), "Which moves are legal, and which come first."),
    key("solvers", Several(&Either(&[Name(solver_names), TRACE_FILE, Map("solver", SOLVER)])), "The searches to show; [] shows generation alone."),
    key("require", Map("require", REQUIRE), "Ranges for the first solver's result. Mazes are drawn from the seed until one fits."),
    key("names", NAMES, "Names for the cells: letters, numbers, or {A: [2, 1]}."),
    key("notes", Several(&Either(&[Text, Map("note", NOTE)])), "Your own words: callouts, or a line under the grid."),
    key("narrate", Syntax::Flag, "A sentence for each step."),
    key("language", Name(Language::names), "The language of every word on a picture. zh needs a `style.font`."),
    key("words", WORDS, "Your own words over the language's, as in {frontier: fringe}, or a file of them."),
    key("style", Map("style", STYLE), "How the picture looks."),
    key("timing", Map("timing", TIMING), "How an animation plays."),
    key("outputs", Several(&Either(&[Text, Map("output", OUTPUT)])), "The files to write. Each path's ending decides its kind."),
    key("extends", Text, "A scene file whose keys this one overrides."),
    key("matrix", Table(None, &Any), "Keys with lists of values: one scene for each combination."),
];
