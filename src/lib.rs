//! Renders maze generation and pathfinding.
#![allow(dead_code, unused_imports)]
mod base;
mod generate;
mod grid;
mod solve;
mod trace;
