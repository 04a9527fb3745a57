//! A rectangle of palette indices.

use super::{Frame, Run, UNCHANGED, push_run};
use crate::draw::{Rect, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    size: Size,
    pixels: Vec<u8>,
}

impl Bitmap {
    /// A bitmap with no colour yet.
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![UNCHANGED; size.width as usize * size.height as usize] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    #[inline]
    pub fn row(&self, y: i32) -> &[u8] {
        &self.pixels[y as usize * self.size.width as usize..][..self.size.width as usize]
    }

    #[inline]
    pub fn span_mut(&mut self, x: i32, y: i32, length: i32) -> &mut [u8] {
        &mut self.pixels[y as usize * self.size.width as usize + x as usize..][..length as usize]
    }

    pub fn fill(&mut self, rect: Rect, colour: u8) {
        let rect = rect.intersection(Rect::of_size(self.size));
        if !rect.is_empty() {
            (rect.y..rect.bottom()).for_each(|y| self.span_mut(rect.x, y, rect.width).fill(colour));
        }
    }

    #[inline]
    pub fn copy(&mut self, source: &Self, [x, y]: [i32; 2]) {
        for row in 0..source.size.height {
            self.span_mut(x, y + row, source.size.width).copy_from_slice(source.row(row));
        }
    }

    /// Draws the changes of `frame`, and tells `on_change` each row that it touches.
    pub fn apply(&mut self, frame: &Frame, mut on_change: impl FnMut(i32)) {
        frame.for_each_span(|x, y, length, colour| {
            self.span_mut(x, y, length).fill(colour);
            on_change(y);
        });
    }

    /// The pixels of `rect`, as runs.
    pub fn runs(&self, rect: Rect) -> Vec<Run> {
        let row = |y: i32| &self.row(y)[rect.x as usize..rect.right() as usize];
        let (mut runs, mut in_row) = (Vec::new(), Vec::new());
        for y in rect.y..rect.bottom() {
            if y == rect.y || row(y) != row(y - 1) {
                in_row.clear();
                in_row.extend(
                    row(y).chunk_by(|a, b| a == b).map(|same| Run::new(same[0], same.len() as u32)),
                );
            }
            push_run(&mut runs, in_row[0].colour(), in_row[0].length());
            runs.extend_from_slice(&in_row[1..]);
        }
        runs
    }
}
