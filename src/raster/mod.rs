//! Shapes into indexed pixels, and changes into frames. Nothing here knows of mazes.

mod bitmap;
mod delta;
mod painter;
mod palette;
mod screen;

pub use bitmap::Bitmap;
pub use painter::Painter;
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

impl Frame {
    /// Gives `paint` the x, y, length and colour of each changed stretch of a row.
    pub fn for_each_span(&self, mut paint: impl FnMut(i32, i32, i32, u8)) {
        let (rect, mut position) = (self.rect, 0);
        for run in &self.runs {
            let end = position + run.length as i32;
            while run.colour != UNCHANGED && position < end {
                let (x, y) = (position % rect.width, position / rect.width);
                let length = (rect.width - x).min(end - position);
                paint(rect.x + x, rect.y + y, length, run.colour);
                position += length;
            }
            position = end;
        }
    }
}

/// Appends pixels to `runs`, lengthening the last if it has their colour.
#[inline]
fn push_run(runs: &mut Vec<Run>, colour: u8, length: u32) {
    match runs.last_mut() {
        Some(last) if last.colour == colour => last.length += length,
        _ => runs.push(Run { colour, length }),
    }
}
