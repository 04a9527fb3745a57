//! Rectangles of pixels. Each pixel is an index into a palette. A pixel with no colour has
//! index 0, which is called `UNCHANGED` because in a frame it leaves the old pixel as it was.

use super::scan::run_length;
use super::{Run, UNCHANGED, push_run};
use crate::draw::{PixelPoint, Rect, Size};

/// The pixels of one rectangle, its `place`. Its top left pixel is at `place.x` and `place.y`,
/// which need not be 0, 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    place: Rect,
    pixels: Vec<u8>,
}

impl Bitmap {
    /// A whole canvas, with no colour yet.
    pub fn new(size: Size) -> Self {
        Self::at(Rect::of_size(size))
    }

    /// The pixels of `place`, with no colour yet.
    pub fn at(place: Rect) -> Self {
        Self { place, pixels: vec![UNCHANGED; place.width as usize * place.height as usize] }
    }

    pub fn place(&self) -> Rect {
        self.place
    }

    pub fn size(&self) -> Size {
        self.place.size()
    }

    /// All the pixels, in reading order.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    #[inline]
    fn index_of(&self, x: i32, y: i32) -> usize {
        (y - self.place.y) as usize * self.place.width as usize + (x - self.place.x) as usize
    }

    #[inline]
    pub fn row(&self, y: i32) -> &[u8] {
        self.span(self.place.x, y, self.place.width)
    }

    /// The `length` pixels of row `y` that begin at `x`.
    #[inline]
    pub fn span(&self, x: i32, y: i32, length: i32) -> &[u8] {
        &self.pixels[self.index_of(x, y)..][..length as usize]
    }

    /// Like [`span`](Self::span), for pixels that are to be painted.
    #[inline]
    pub fn span_mut(&mut self, x: i32, y: i32, length: i32) -> &mut [u8] {
        let start = self.index_of(x, y);
        &mut self.pixels[start..][..length as usize]
    }

    /// The pixel at `position`.
    #[inline]
    pub fn pixel_mut(&mut self, position: PixelPoint) -> &mut u8 {
        let index = self.index_of(position.x, position.y);
        &mut self.pixels[index]
    }

    /// Gives `colour` to as much of `rect` as lies in the bitmap.
    pub fn fill(&mut self, rect: Rect, colour: u8) {
        let rect = rect.intersection(self.place);
        if rect.is_empty() {
            return;
        }
        for y in rect.y..rect.bottom() {
            self.span_mut(rect.x, y, rect.width).fill(colour);
        }
    }

    /// Copies `source`, moved by `offset`, onto this bitmap. What falls outside is left out.
    #[inline]
    pub fn copy(&mut self, source: &Self, offset: PixelPoint) {
        self.combine(self.place, source, offset, <[u8]>::copy_from_slice);
    }

    /// Copies some `parts` of `source`. The parts must lie in this bitmap.
    pub fn copy_parts(&mut self, parts: &[Rect], source: &Self) {
        for &part in parts {
            self.combine(part, source, PixelPoint::ZERO, <[u8]>::copy_from_slice);
        }
    }

    /// Like [`copy`](Self::copy), but leaves out the pixels of `source` that have no colour.
    pub fn lay(&mut self, source: &Self, offset: PixelPoint) {
        self.combine(self.place, source, offset, |row, source_row| {
            for (pixel, &over) in row.iter_mut().zip(source_row) {
                // Writing every pixel, changed or not, lets the compiler handle many at once.
                *pixel = if over == UNCHANGED { *pixel } else { over };
            }
        });
    }

    /// Calls `combine_rows` for each row in which `clip` overlaps `source`, moved by `offset`. The
    /// call gets this bitmap's pixels of the overlap first, and the pixels of `source` second.
    #[inline]
    fn combine(
        &mut self,
        clip: Rect,
        source: &Self,
        offset: PixelPoint,
        combine_rows: impl Fn(&mut [u8], &[u8]),
    ) {
        let shared = clip.intersection(source.place.moved_by(offset));
        if shared.is_empty() {
            return;
        }
        let width = shared.width as usize;
        let mut to = self.index_of(shared.x, shared.y);
        let mut from = source.index_of(shared.x - offset.x, shared.y - offset.y);
        for _ in 0..shared.height {
            combine_rows(&mut self.pixels[to..to + width], &source.pixels[from..from + width]);
            to += self.place.width as usize;
            from += source.place.width as usize;
        }
    }

    /// Gives `colour` to each pixel of these `parts` that has no colour now but had one `before`.
    /// An animation needs this, since it cannot make a pixel transparent again.
    pub fn keep_covered(&mut self, parts: &[Rect], before: &Self, colour: u8) {
        for &part in parts {
            self.combine(part, before, PixelPoint::ZERO, |row, row_before| {
                for (pixel, &was) in row.iter_mut().zip(row_before) {
                    *pixel = if *pixel == UNCHANGED && was != UNCHANGED { colour } else { *pixel };
                }
            });
        }
    }

    /// Makes the bitmap stand for another `place`. Its pixels mean nothing until they are painted.
    pub fn move_to(&mut self, place: Rect) {
        self.place = place;
        let area = place.width as usize * place.height as usize;
        self.pixels.resize(area, UNCHANGED);
    }

    /// The pixels of `rect`, as runs.
    pub fn runs(&self, rect: Rect) -> Vec<Run> {
        let mut runs = Vec::new();
        let mut runs_of_row = Vec::new();
        let mut above: &[u8] = &[];
        for y in rect.y..rect.bottom() {
            let row = self.span(rect.x, y, rect.width);
            // Most rows repeat the one above.
            if row != above {
                runs_of_row.clear();
                let mut rest = row;
                while let [colour, ..] = *rest {
                    let length = run_length(rest, colour);
                    runs_of_row.push(Run::new(colour, length as u32));
                    rest = &rest[length..];
                }
            }
            // Only the row's first run can join the run before it.
            push_run(&mut runs, runs_of_row[0].colour(), runs_of_row[0].length());
            runs.extend_from_slice(&runs_of_row[1..]);
            above = row;
        }
        runs
    }
}
