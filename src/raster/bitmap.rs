//! Rectangles of pixels, each of which is an index into a palette.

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

    /// This many pixels of row `y`, from `x` on.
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

    /// Copies the pixels that this bitmap shares with `source`, once that is moved by `offset`.
    #[inline]
    pub fn copy(&mut self, source: &Self, offset: PixelPoint) {
        self.copy_within(self.place, source, offset);
    }

    /// Like [`copy`](Self::copy), but only in `clip`, which must lie in this bitmap.
    #[inline]
    fn copy_within(&mut self, clip: Rect, source: &Self, offset: PixelPoint) {
        self.combine(clip, source, offset, <[u8]>::copy_from_slice);
    }

    /// Like [`copy`](Self::copy), but leaves out the pixels of `source` that have no colour.
    pub fn lay(&mut self, source: &Self, offset: PixelPoint) {
        self.combine(self.place, source, offset, |row, source_row| {
            for (pixel, &over) in row.iter_mut().zip(source_row) {
                *pixel = if over == UNCHANGED { *pixel } else { over };
            }
        });
    }

    /// Hands `combine_rows` each row of `clip` that the moved `source` covers.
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

    /// Gives `colour` to each pixel that has none here but had one `before`.
    pub fn keep_covered(&mut self, before: &Self, colour: u8) {
        for (pixel, &was) in self.pixels.iter_mut().zip(&before.pixels) {
            *pixel = if *pixel == UNCHANGED && was != UNCHANGED { colour } else { *pixel };
        }
    }

    /// Makes the bitmap stand for another `place`. Its pixels mean nothing until they are painted.
    fn move_to(&mut self, place: Rect) {
        self.place = place;
        self.pixels.resize(place.width as usize * place.height as usize, UNCHANGED);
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
            push_run(&mut runs, runs_of_row[0].colour(), runs_of_row[0].length());
            runs.extend_from_slice(&runs_of_row[1..]);
            above = row;
        }
        runs
    }
}

/// A canvas of which only a few rectangles are ever used.
///
/// It is cut into upright strips. A small rectangle then lies in few pages of memory, and
/// the pages that are never touched cost nothing.
pub struct SparseCanvas {
    /// The strips, one under another.
    strips: Bitmap,
    height: i32,
}

impl SparseCanvas {
    const STRIP_WIDTH: i32 = 256;

    pub fn new(size: Size) -> Self {
        let count = size.width / Self::STRIP_WIDTH + 1;
        let strips = Bitmap::new(Size { width: Self::STRIP_WIDTH, height: count * size.height });
        Self { strips, height: size.height }
    }

    /// For each strip that `rect` reaches into: how far it is moved from where it is stored
    /// to its place on the canvas.
    fn offsets(&self, rect: Rect) -> impl Iterator<Item = PixelPoint> + use<> {
        let height = self.height;
        let strips = rect.x / Self::STRIP_WIDTH..=(rect.right() - 1) / Self::STRIP_WIDTH;
        strips.map(move |strip| PixelPoint::new(strip * Self::STRIP_WIDTH, -strip * height))
    }

    /// The pixel at `position`, which must lie on the canvas.
    #[inline]
    pub fn pixel_mut(&mut self, position: PixelPoint) -> &mut u8 {
        let strip = position.x / Self::STRIP_WIDTH;
        let index =
            self.strips.index_of(position.x % Self::STRIP_WIDTH, strip * self.height + position.y);
        &mut self.strips.pixels[index]
    }

    /// Copies the pixels of `rect`, which must lie on the canvas, from `source`.
    pub fn store(&mut self, rect: Rect, source: &Bitmap) {
        for offset in self.offsets(rect) {
            let back = PixelPoint::ZERO - offset;
            let clip = rect.moved_by(back).intersection(self.strips.place);
            self.strips.copy_within(clip, source, back);
        }
    }

    /// Makes `target` a copy of `rect`, which must lie on the canvas.
    pub fn load(&self, rect: Rect, target: &mut Bitmap) {
        target.move_to(rect);
        for offset in self.offsets(rect) {
            target.copy(&self.strips, offset);
        }
    }
}
