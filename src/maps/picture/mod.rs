//! Mazes drawn as pictures.
//!
//! `colours` tells wall from floor, and finds the dots that mark the ends. `outline` finds the maze
//! on the page, and `bands` finds its rows and columns. `cells` then reads each cell, from the
//! amounts of wall that `sampling` measures. A maze with no rows and columns goes to `freehand`.

mod bands;
mod cells;
mod colours;
mod decode;
mod freehand;
mod outline;
mod read;
mod sampling;

pub use decode::{decode, recognises};
pub use read::read;
