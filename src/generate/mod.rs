//! Maze generators, one to a file. Each works through a [`Carver`], which records its steps.
//!
//! The strings in a `PSEUDOCODE` are ids of texts in `words/languages`. After a line, `ends` lists
//! the kinds of step that end on that line, and so highlight it. `says` gives the sentence for such
//! a step.
//!
//! A `shape` is the grid before any carving, with only the walls and mask that the scene gave. A
//! piece is a connected group of cells. The ends of a maze are its starts and its goals.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod carver;
mod caves;
mod division;
mod eller;
mod entry;
mod finish;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod options;
mod prim;
mod rooms;
mod scatter;
mod sets;
mod sidewinder;
mod spec;
mod table;
mod trace_file;
mod wilson;

pub use crate::trace::Blank;
pub use carver::Carver;
pub use entry::Generator;
pub use options::{Bias, GeneratorOptions, Pick};
pub use spec::GeneratorSpec;
pub use table::GENERATORS;
pub use trace_file::TraceFile;

#[cfg(test)]
mod listing_tests;
