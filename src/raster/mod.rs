//! Shapes into indexed pixels, and changes into frames. Nothing here knows of mazes.

mod bitmap;
mod delta;
mod painter;
mod palette;
mod screen;

pub use bitmap::Bitmap;
pub use painter::{Painter, coverage};
pub use palette::Palette;
pub use screen::{Screen, TileId};

use crate::draw::Rect;

/// The palette index of no colour. In a frame it leaves a pixel as it was.
pub const UNCHANGED: u8 = 0;

/// Pixels of one colour, in reading order. Neighbouring runs differ in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub colour: u8,
    pub length: u32,
}

/// What changed since the frame before.
#[derive(Clone, Debug)]
pub struct Frame {
    pub rect: Rect,
    /// The pixels of `rect`. A run may go on from one row to the next.
    pub runs: Vec<Run>,
    /// How long it stays.
    pub ticks: u32,
}

/// Appends pixels to `runs`, lengthening the last if it has their colour.
#[inline]
fn push_run(runs: &mut Vec<Run>, colour: u8, length: u32) {
    match runs.last_mut() {
        Some(last) if last.colour == colour => last.length += length,
        _ => runs.push(Run { colour, length }),
    }
}
