//! File formats: GIF, PNG, APNG and video from frames; SVG and PDF from shapes; and
//! animated SVG and the player from a picture's changes. Nothing here knows of mazes.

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
