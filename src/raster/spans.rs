//! Finds the pixels that differ between two bitmaps.

use super::scan::{first_difference, run_length, run_length_at_end};
use super::{Bitmap, Run};

/// Changed pixels of one colour in one row, measured from the corner of their bitmap.
#[derive(Clone, Copy)]
pub struct ChangedSpan {
    pub x: u16,
    pub y: u16,
    pub run: Run,
}

impl ChangedSpan {
    #[inline]
    pub fn new(x: usize, y: usize, colour: u8, length: usize) -> Self {
        Self { x: x as u16, y: y as u16, run: Run::new(colour, length as u32) }
    }
}

/// The rows of two bitmaps of one size, side by side.
fn row_pairs<'a>(old: &'a Bitmap, new: &'a Bitmap) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
    let width = new.size().width.max(1) as usize;
    old.pixels().chunks_exact(width).zip(new.pixels().chunks_exact(width))
}

/// Appends what changes between two bitmaps of one size to `spans`, in reading order.
pub fn find_spans(old: &Bitmap, new: &Bitmap, spans: &mut Vec<ChangedSpan>) {
    let mut rows_above: (&[u8], &[u8]) = (&[], &[]);
    let mut spans_above = 0..0;
    for (y, (old_row, new_row)) in row_pairs(old, new).enumerate() {
        let first = spans.len();
        if old_row == new_row {
            // Nothing changes in this row.
        } else if !spans_above.is_empty() && (old_row, new_row) == rows_above {
            // Most rows of a tile repeat the row above, so they get a copy of its spans. A row that
            // changes cannot repeat a row with no spans, and testing that first saves comparing.
            spans.extend_from_within(spans_above);
            for span in &mut spans[first..] {
                span.y += 1;
            }
        } else {
            find_spans_in_row(old_row, new_row, y, spans);
        }
        rows_above = (old_row, new_row);
        spans_above = first..spans.len();
    }
}

fn find_spans_in_row(old: &[u8], new: &[u8], y: usize, spans: &mut Vec<ChangedSpan>) {
    let mut x = 0;
    while let Some(skipped) = first_difference(&old[x..], &new[x..]) {
        x += skipped;
        // Unchanged pixels between two changes are painted again if all have the same colour,
        // since one long run packs better than three short runs.
        let colour = new[x];
        let same_colour_length = run_length(&new[x..], colour);
        let unchanged_at_end = run_length_at_end(&old[x..x + same_colour_length], colour);
        spans.push(ChangedSpan::new(x, y, colour, same_colour_length - unchanged_at_end));
        x += same_colour_length;
    }
}
