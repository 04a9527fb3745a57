//! A sheet of paper, cut into equal slots. Each slot holds one picture. Lengths are in points,
//! of which there are 72 to the inch.

use crate::draw::{Paper, Size};
use crate::encode::pdf::Placing;

/// As in CSS, there are 96 pixels to the inch.
pub const POINTS_PER_PIXEL: f32 = 0.75;
/// The blank edge of a sheet. Each picture also has a margin of its own.
pub const MARGIN: f32 = 24.0;
/// The height of the strip above the bottom margin that holds a page's number.
const NUMBER_STRIP: f32 = 14.0;

/// A sheet with its slots in rows and columns.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub paper: Paper,
    pub columns: usize,
    pub rows: usize,
    pub is_numbered: bool,
}

impl Sheet {
    /// The size of each slot.
    fn slot(&self) -> Paper {
        let strip = if self.is_numbered { NUMBER_STRIP } else { 0.0 };
        Paper {
            width: (self.paper.width - 2.0 * MARGIN) / self.columns as f32,
            height: (self.paper.height - 2.0 * MARGIN - strip) / self.rows as f32,
        }
    }

    /// The size of each slot in pixels.
    pub fn room(&self) -> Size {
        let slot = self.slot();
        let pixels = |points: f32| (points / POINTS_PER_PIXEL) as i32;
        Size { width: pixels(slot.width), height: pixels(slot.height) }
    }

    /// How many points wide a pixel is, if a picture of this `size` just fits a slot.
    pub fn largest_scale(&self, size: Size) -> f32 {
        let slot = self.slot();
        (slot.width / size.width as f32).min(slot.height / size.height as f32)
    }

    /// Puts a picture of this `size` at the top of a slot, centred from left to right. The slots
    /// are counted in reading order.
    pub fn placing(&self, slot_number: usize, size: Size, scale: f32) -> Placing {
        let slot = self.slot();
        let column = (slot_number % self.columns) as f32;
        let row = (slot_number / self.columns) as f32;
        let indent = (slot.width - scale * size.width as f32) / 2.0;
        Placing {
            scale,
            left: MARGIN + column * slot.width + indent,
            top: MARGIN + row * slot.height,
        }
    }
}
