//! File formats: GIF, PNG, APNG and video from frames; SVG and PDF from shapes; and
//! animated SVG and the player from a picture's changes. Nothing here knows of mazes.
//!
//! The words *ink*, *form*, *tile* and *slot* are explained in `draw`, and *run* in `raster`.
//! A *tick* is the unit of an animation's time: each frame stays for a whole number of them.

mod common;
pub mod csv;
pub mod gif;
mod markup;
pub mod pdf;
mod pipeline;
pub mod png;
pub mod svg;
pub mod video;
pub mod web;
mod zlib;

pub use common::{Animation, Document, MAKER};
pub use png::push_chunk;
