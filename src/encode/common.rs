//! What the frames of an animation, or the pages of a document, have in common.

use crate::draw::{Font, Size};
use crate::raster::Palette;
use crate::words::Words;

/// These words in a file's metadata distinguish our figures from the user's own pictures.
pub const MAKER: &str = "Made with mazereel";

/// What an animation's frames have in common.
#[derive(Clone, Copy)]
pub struct Animation<'a> {
    pub size: Size,
    /// The size of a pixel on paper, in 72nds of an inch, if the picture is made for a printed
    /// width.
    pub points_per_pixel: Option<f32>,
    pub palette: &'a Palette,
    /// How many ticks there are in a second. A tick is the unit of time, and a frame stays for a
    /// whole number of them.
    pub fps: f64,
    /// How many times the animation plays. With `None`, it plays for ever.
    pub plays: Option<u16>,
    pub is_transparent: bool,
}

impl Animation<'_> {
    pub(super) fn delays(&self) -> Delays {
        Delays { fps: self.fps, elapsed: 0 }
    }
}

/// Turns each frame's ticks into a delay in hundredths of a second. A delay is the difference
/// between two rounded running totals, so that rounding errors never add up.
pub(super) struct Delays {
    fps: f64,
    /// The ticks of all frames so far.
    elapsed: u32,
}

impl Delays {
    /// The delay of the next frame, which stays for this many `ticks`.
    pub(super) fn next(&mut self, ticks: u32) -> u32 {
        let elapsed_before = self.elapsed;
        self.elapsed += ticks;
        let hundredths = |ticks: u32| (f64::from(ticks) * 100.0 / self.fps).round() as u32;
        hundredths(self.elapsed) - hundredths(elapsed_before)
    }
}

/// What a vector document's pages have in common.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub size: Size,
    /// The size of a pixel on paper, in 72nds of an inch, if the picture is made for a printed
    /// width.
    pub points_per_pixel: Option<f32>,
    pub font: &'a Font,
    /// The words of the figure's language.
    pub words: &'a Words,
    pub title: &'a str,
    /// What the picture shows, for those who cannot see it.
    pub description: &'a str,
}
