//! The differences between bitmaps, and their assembly into a frame.

use std::ops::Range;

use super::{Bitmap, Frame, Run, UNCHANGED, push_run};
use crate::draw::Rect;

/// Changed pixels of one colour in one row.
#[derive(Clone, Copy)]
struct Span {
    x: u16,
    length: u16,
    colour: u8,
}

/// What changes between two bitmaps.
#[derive(Clone, Copy)]
pub struct Delta {
    /// Where the changes lie.
    bounds: Rect,
    /// The place in [`Deltas::rows`] of the bitmaps' top row.
    first_row: u32,
    height: i32,
}

/// The spans of many deltas, end to end.
#[derive(Default)]
pub struct Deltas {
    rows: Vec<Range<u32>>,
    spans: Vec<Span>,
}

impl Deltas {
    /// `None` if the two are the same.
    pub fn between(&mut self, old: &Bitmap, new: &Bitmap) -> Option<Delta> {
        let (first_row, height) = (self.rows.len() as u32, new.size().height);
        let [mut left, mut top, mut right, mut bottom] = [i32::MAX, i32::MAX, 0, 0];
        let mut row = 0..0;
        for y in 0..height {
            // Most rows of a tile repeat the one above, and share its spans.
            if y == 0 || new.row(y) != new.row(y - 1) || old.row(y) != old.row(y - 1) {
                row = self.push_row(old.row(y), new.row(y));
            }
            if !row.is_empty() {
                let (first, last) =
                    (self.spans[row.start as usize], self.spans[row.end as usize - 1]);
                (left, right) =
                    (left.min(first.x.into()), right.max((last.x + last.length).into()));
                (top, bottom) = (top.min(y), y + 1);
            }
            self.rows.push(row.clone());
        }
        if bottom == 0 {
            self.rows.truncate(first_row as usize);
            return None;
        }
        Some(Delta { bounds: Rect::from_edges(left, top, right, bottom), first_row, height })
    }

    fn push_row(&mut self, old: &[u8], new: &[u8]) -> Range<u32> {
        let start = self.spans.len() as u32;
        let mut x = 0;
        while old != new && x < new.len() {
            let colour = new[x];
            let length = new[x..].iter().take_while(|&&pixel| pixel == colour).count();
            // Pixels between two changes that already have the colour are painted
            // again: one long run packs better than three short ones.
            let differs = |pixel: &u8| *pixel != colour;
            let before = &old[x..x + length];
            if let (Some(first), Some(last)) =
                (before.iter().position(differs), before.iter().rposition(differs))
            {
                self.spans.push(Span {
                    x: (x + first) as u16,
                    length: (last + 1 - first) as u16,
                    colour,
                });
            }
            x += length;
        }
        start..self.spans.len() as u32
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.spans.clear();
    }
}

/// A delta at its place in a strip.
#[derive(Clone, Copy)]
struct Patch {
    x: i32,
    first_row: u32,
}

/// Patches of one height, side by side from the left.
struct Strip {
    y: i32,
    height: i32,
    /// The rows of the canvas in which something changes.
    rows: Range<i32>,
    patches: Range<usize>,
    /// Which of the two stores holds the spans.
    store: usize,
}

/// The changes of one frame. They may not overlap.
#[derive(Default)]
pub struct Changes {
    patches: Vec<Patch>,
    strips: Vec<Strip>,
    columns: Option<[i32; 2]>,
    /// The runs of the last frame: a good guess at the next.
    run_count: usize,
}

impl Changes {
    #[inline]
    pub fn push(&mut self, [x, y]: [i32; 2], delta: Delta, store: usize) {
        let bounds = delta.bounds.moved(x, y);
        let [left, right] = self.columns.unwrap_or([i32::MAX, 0]);
        self.columns = Some([left.min(bounds.x), right.max(bounds.right())]);
        let index = self.patches.len();
        match self.strips.last_mut() {
            Some(strip)
                if (strip.y, strip.height, strip.store) == (y, delta.height, store)
                    && self.patches[index - 1].x < x =>
            {
                strip.rows = strip.rows.start.min(bounds.y)..strip.rows.end.max(bounds.bottom());
                strip.patches.end += 1;
            }
            _ => self.strips.push(Strip {
                y,
                height: delta.height,
                rows: bounds.y..bounds.bottom(),
                patches: index..index + 1,
                store,
            }),
        }
        self.patches.push(Patch { x, first_row: delta.first_row });
    }

    /// Sweeps down the canvas, and writes the changes as runs with the gaps between
    /// them. The work follows the number of spans, and not the frame's area.
    pub fn take_frame(&mut self, stores: [&Deltas; 2]) -> Option<Frame> {
        let [left, right] = self.columns.take()?;
        self.strips.sort_by_key(|strip| strip.rows.start);
        let top = self.strips[0].rows.start;
        let bottom = self.strips.iter().map(|strip| strip.rows.end).max()?;
        let rect = Rect::from_edges(left, top, right, bottom);
        let mut runs: Vec<Run> = Vec::with_capacity(self.run_count + self.run_count / 4);
        let (mut waiting, mut crossing) = (self.strips.iter().peekable(), Vec::<&Strip>::new());
        let (mut y, mut written) = (top, 0);
        while y < bottom {
            crossing.retain(|strip| strip.rows.end > y);
            if let (true, Some(next)) = (crossing.is_empty(), waiting.peek()) {
                y = next.rows.start;
            }
            while let Some(strip) = waiting.next_if(|strip| strip.rows.start == y) {
                let x_of = |strip: &Strip| self.patches[strip.patches.start].x;
                crossing.insert(crossing.partition_point(|other| x_of(other) < x_of(strip)), strip);
            }
            let row_start = (y - top) * rect.width - left;
            for strip in &crossing {
                let store = stores[strip.store];
                for patch in &self.patches[strip.patches.clone()] {
                    let row = &store.rows[(patch.first_row + (y - strip.y) as u32) as usize];
                    for span in &store.spans[row.start as usize..row.end as usize] {
                        let start = (row_start + patch.x + i32::from(span.x)) as u32;
                        let run = Run { colour: span.colour, length: span.length.into() };
                        match start - written {
                            0 => push_run(&mut runs, run.colour, run.length),
                            length => runs.extend([Run { colour: UNCHANGED, length }, run]),
                        }
                        written = start + run.length;
                    }
                }
            }
            y += 1;
        }
        let rest = (rect.width * rect.height) as u32 - written;
        runs.extend((rest > 0).then_some(Run { colour: UNCHANGED, length: rest }));
        self.run_count = runs.len();
        self.patches.clear();
        self.strips.clear();
        Some(Frame { rect, runs, ticks: 0 })
    }
}
