//! Renders maze generation and pathfinding.
#![allow(dead_code, unused_imports)]
mod base;
mod draw;
mod encode;
mod generate;
mod grid;
mod look;
mod raster;
mod replay;
mod solve;
mod timeline;
mod trace;
