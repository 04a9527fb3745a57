//! The sheets of paper that a PDF can be laid out for.

use super::Size;
use crate::base::names::named;

named! {
    /// The size of a sheet.
    pub enum Paper("size of paper") {
        A4 = "a4",
        Letter = "letter",
    }
}

impl Paper {
    /// As in CSS, there are 96 pixels to the inch.
    pub const POINTS_PER_PIXEL: f32 = 0.75;
    /// The blank edge of a sheet, in points. A picture has a margin of its own within it.
    pub const MARGIN: f32 = 24.0;

    /// The width and the height of an upright sheet, in points.
    pub fn points(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }

    /// The size of what lies within the margins, in pixels.
    pub fn printable(self) -> Size {
        let pixels = |points: f32| ((points - 2.0 * Self::MARGIN) / Self::POINTS_PER_PIXEL) as i32;
        let [width, height] = self.points();
        Size { width: pixels(width), height: pixels(height) }
    }
}
