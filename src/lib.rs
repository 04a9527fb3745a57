//! Renders maze generation and pathfinding.
#![allow(dead_code, unused_imports)]
mod base;
mod draw;
mod generate;
mod grid;
mod raster;
mod replay;
mod solve;
mod timeline;
mod trace;
