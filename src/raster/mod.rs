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

/// Pixels of one colour, in reading order: a length in the high 24 bits, and an index in the low 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run(u32);

impl Run {
    /// Only a canvas of more than 16 megapixels can have a longer stretch, which becomes several runs.
    const LONGEST: u32 = u32::MAX >> 8;

    #[inline]
    pub fn new(colour: u8, length: u32) -> Self {
        debug_assert!(length <= Self::LONGEST);
        Self(length << 8 | u32::from(colour))
    }

    #[inline]
    fn can_join(self, next: Self) -> bool {
        (self.colour() == next.colour()) & (self.length() + next.length() <= Self::LONGEST)
    }

    #[inline]
    pub fn colour(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    pub fn length(self) -> u32 {
        self.0 >> 8
    }
}

/// What changed since the frame before.
#[derive(Clone, Debug)]
pub struct Frame {
    pub rect: Rect,
    /// The pixels of `rect`. A run may go on from one row to the next.
    pub runs: Vec<Run>,
    /// How long it stays.
    pub ticks: u32,
    /// The first frame brings its pixels too, which saves painting them again.
    pub canvas: Option<Bitmap>,
}

impl Frame {
    /// Gives `paint` the x, y, length and colour of each changed stretch of a row.
    pub fn for_each_span(&self, mut paint: impl FnMut(i32, i32, i32, u8)) {
        let (rect, mut position) = (self.rect, 0);
        for run in &self.runs {
            let end = position + run.length() as i32;
            while run.colour() != UNCHANGED && position < end {
                let (x, y) = (position % rect.width, position / rect.width);
                let length = (rect.width - x).min(end - position);
                paint(rect.x + x, rect.y + y, length, run.colour());
                position += length;
            }
            position = end;
        }
    }
}

/// Appends pixels to `runs`, lengthening the last if it has their colour.
#[inline]
pub fn push_run(runs: &mut Vec<Run>, colour: u8, length: u32) {
    let mut length = length + runs.pop_if(|last| last.colour() == colour).map_or(0, Run::length);
    while length > 0 {
        runs.push(Run::new(colour, length.min(Run::LONGEST)));
        length -= length.min(Run::LONGEST);
    }
}
