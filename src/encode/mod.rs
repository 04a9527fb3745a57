//! File formats: GIF, PNG, APNG and video from frames; SVG and PDF from shapes; and
//! animated SVG and the player from a picture's changes. Nothing here knows of mazes.

pub mod apng;
mod common;
pub mod csv;
pub mod gif;
mod markup;
pub mod pdf;
mod pipeline;
pub mod png;
mod png_chunks;
pub mod svg;
pub mod video;
pub mod web;
mod zlib;

pub use common::{Animation, Document, MAKER};
pub use png_chunks::push_chunk;
