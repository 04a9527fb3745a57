//! An animation as plain pixels, for programs that show or encode it in their own way.

use std::time::Duration;

use super::Recording;
use super::pixels::Pixels;
use crate::base::error::{Error, Result};
use crate::figure::Figure;
use crate::raster::UNCHANGED;
use crate::scene::Output;
use crate::timeline::{Clock, Timing};

/// One whole picture of an animation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RgbFrame {
    /// Its width in pixels.
    pub width: u32,
    /// Its height in pixels.
    pub height: u32,
    /// Red, green and blue for each pixel, in reading order. A transparent pixel has the colour of
    /// the theme's background.
    pub pixels: Vec<u8>,
    /// How long it stays.
    pub duration: Duration,
}

/// The frames that a GIF would have. Each is painted only when it is asked for.
pub struct RgbFrames<'a> {
    figure: Figure<'a>,
    clock: Clock,
    timing: &'a Timing,
}

impl Recording<'_> {
    /// The frames of an animation, with the style and the timing of `output`.
    pub fn frames<'a>(&'a self, output: &'a Output) -> Result<RgbFrames<'a>> {
        if !output.is_timed() {
            let error = Error::input(format!("{} is not an animation", output.path.display()));
            return Err(error.hint("ask for the frames of a .gif output"));
        }
        self.scene.cancel.check()?;
        let animation = self.animation(&output.style, &output.timing);
        let (figure, clock) = animation.map_err(|error| self.scene.locate_in(output, error))?;
        // The pixels are made here only to be checked, since `iter` has no way to report an error.
        let (pixels, _) = Pixels::new(&figure);
        pixels.check_can_change().map_err(|error| output.blame(error))?;
        // The pixels borrow the figure, so they must be dropped before the figure is moved.
        drop(pixels);
        Ok(RgbFrames { figure, clock, timing: &output.timing })
    }
}

impl RgbFrames<'_> {
    /// Goes through the frames in order. Each call begins again at the first frame.
    /// Cancelling the scene does not stop the iterator, so to end early, stop taking frames.
    pub fn iter(&self) -> impl Iterator<Item = RgbFrame> {
        let (pixels, frame_format) = Pixels::new(&self.figure);
        let palette = frame_format.animation(self.timing).palette.rgb();
        let width = self.figure.size().width as usize;
        let height = self.figure.size().height as usize;
        // `UNCHANGED` is the index of no colour, and the palette holds the background there. The
        // canvas starts in that colour, and a transparent pixel is never painted over.
        let background = palette[usize::from(UNCHANGED)];
        let mut canvas = vec![background; width * height];
        pixels.frames(self.clock.frames()).map(move |frame| {
            frame.for_each_span(|span| {
                let start = span.y as usize * width + span.x as usize;
                let colour = palette[usize::from(span.colour)];
                canvas[start..start + span.length as usize].fill(colour);
            });
            RgbFrame {
                width: width as u32,
                height: height as u32,
                pixels: canvas.as_flattened().to_vec(),
                duration: Duration::from_secs_f64(f64::from(frame.ticks) / self.timing.fps),
            }
        })
    }
}
