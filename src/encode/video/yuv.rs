//! Frames as a video keeps them: a lightness for each pixel, and a hue for each square of four
//! pixels. ffmpeg calls that `yuv420p`.
//!
//! The colours follow BT.709, the standard for modern video, in which black is 16 and white is 235.
//! We convert them ourselves, since ffmpeg turns a palette into the older BT.601 whatever it is
//! asked for.

use crate::draw::Size;
use crate::encode::Animation;
use crate::raster::{Bitmap, Frame, UNCHANGED};

/// A square that shares one hue is two pixels wide and two high.
const PIXELS_IN_A_SQUARE: usize = 4;

/// `size`, rounded up to even sides. A video needs even sides, since each square of four pixels
/// shares one hue.
pub fn even(size: Size) -> Size {
    Size { width: size.width + size.width % 2, height: size.height + size.height % 2 }
}

/// A colour as its lightness `y`, and its hue: `u` says how blue it is, and `v` how red.
#[derive(Clone, Copy)]
struct Yuv {
    y: u8,
    u: u8,
    v: u8,
}

impl Yuv {
    fn of(rgb: [u8; 3]) -> Self {
        // These numbers are BT.709's.
        const RED_SHARE: f64 = 0.2126;
        const BLUE_SHARE: f64 = 0.0722;
        const BLACK: f64 = 16.0;
        const BLACK_TO_WHITE: f64 = 219.0;
        const NO_HUE: f64 = 128.0;
        const FULL_HUE: f64 = 112.0;
        let [red, green, blue] = rgb.map(|level| f64::from(level) / 255.0);
        let lightness =
            RED_SHARE * red + (1.0 - RED_SHARE - BLUE_SHARE) * green + BLUE_SHARE * blue;
        Self {
            y: (BLACK + BLACK_TO_WHITE * lightness).round() as u8,
            u: (NO_HUE + FULL_HUE * (blue - lightness) / (1.0 - BLUE_SHARE)).round() as u8,
            v: (NO_HUE + FULL_HUE * (red - lightness) / (1.0 - RED_SHARE)).round() as u8,
        }
    }
}

/// The picture as the frames so far have left it.
pub struct YuvCanvas {
    /// Each pixel's index in the palette.
    indices: Bitmap,
    /// The colour of each index.
    colours: Vec<Yuv>,
    /// A Y for each pixel, then a U for each square of four, then a V for each square.
    planes: Vec<u8>,
}

impl YuvCanvas {
    /// A canvas in the background's colour, which an animation's palette keeps at [`UNCHANGED`].
    pub fn new(animation: &Animation<'_>) -> Self {
        let indices = Bitmap::new(even(animation.size));
        let colours: Vec<Yuv> = animation.palette.rgb().into_iter().map(Yuv::of).collect();
        let Yuv { y, u, v } = colours[usize::from(UNCHANGED)];
        let area = indices.pixels().len();
        let squares = area / PIXELS_IN_A_SQUARE;
        let planes = [vec![y; area], vec![u; squares], vec![v; squares]].concat();
        Self { indices, colours, planes }
    }

    /// One raw frame, as ffmpeg reads it.
    pub fn planes(&self) -> &[u8] {
        &self.planes
    }

    /// Paints `frame`, and converts only what it changed.
    pub fn apply(&mut self, frame: &Frame) {
        frame.paint_on(&mut self.indices);
        let width = self.indices.size().width as usize;
        let area = self.indices.pixels().len();
        let (y_plane, hues) = self.planes.split_at_mut(area);
        let (u_plane, v_plane) = hues.split_at_mut(area / PIXELS_IN_A_SQUARE);
        frame.for_each_span(|span| {
            let row = span.y as usize;
            let left = span.x as usize;
            let right = left + span.length as usize;
            y_plane[row * width..][left..right].fill(self.colours[usize::from(span.colour)].y);

            // Each square that the span touches gets the mean hue of its four pixels.
            let top = span.y - span.y % 2;
            let upper = self.indices.row(top);
            let lower = self.indices.row(top + 1);
            let squares_above = row / 2 * (width / 2);
            for square in left / 2..right.div_ceil(2) {
                let x = 2 * square;
                let four = [upper[x], upper[x + 1], lower[x], lower[x + 1]]
                    .map(|index| self.colours[usize::from(index)]);
                let place = squares_above + square;
                u_plane[place] = mean(four.map(|colour| colour.u));
                v_plane[place] = mean(four.map(|colour| colour.v));
            }
        });
    }
}

/// The mean of four levels, rounded to the nearest.
fn mean(levels: [u8; 4]) -> u8 {
    let sum: u16 = levels.into_iter().map(u16::from).sum();
    ((sum + 2) / 4) as u8
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_colour_bars_have_their_bt_709_values() {
        let bars = [[255, 255, 255], [0, 0, 0], [255, 0, 0], [0, 255, 0], [0, 0, 255]];
        let values =
            [[235, 128, 128], [16, 128, 128], [63, 102, 240], [173, 42, 26], [32, 240, 118]];
        assert_eq!(bars.map(super::Yuv::of).map(|colour| [colour.y, colour.u, colour.v]), values);
    }
}
