//! The frames of an animation, and how scattered changes are gathered into a frame.

use super::scan::{differing_stretch, first_difference, for_each_run};
use super::spans::ChangedSpan;
use super::{Bitmap, Run, UNCHANGED, push_run};
use crate::draw::{PixelPoint, Rect, Size};

/// What changed since the frame before.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The smallest rectangle that holds the changes.
    pub rect: Rect,
    /// The pixels of `rect`. A run may go on from one row to the next.
    pub runs: Vec<Run>,
    /// The pixels that had a colour and become transparent. `runs` cannot hold them, because the
    /// palette index for "no colour" is [`UNCHANGED`], which in a run leaves a pixel as it was.
    /// Only a series of stills has such pixels. An animation gives them the palette's matte colour.
    pub made_transparent: Vec<Span>,
    /// How long the frame stays, in ticks. A second has as many ticks as the timing's `fps`.
    pub ticks: u32,
    /// All pixels of the canvas. Only the first frame has them, which saves painting its runs.
    pub canvas: Option<Bitmap>,
}

/// Pixels of one row of the canvas that get one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub x: i32,
    pub y: i32,
    pub length: i32,
    pub colour: u8,
}

impl Frame {
    /// The first frame of an animation, which is all of `canvas`.
    pub(super) fn whole(canvas: Bitmap) -> Self {
        let rect = canvas.place();
        let runs = canvas.runs(rect);
        Self { rect, runs, made_transparent: Vec::new(), ticks: 0, canvas: Some(canvas) }
    }

    /// Calls `visit` with each stretch of a row that the frame changes.
    pub fn for_each_span(&self, mut visit: impl FnMut(Span)) {
        for &span in &self.made_transparent {
            visit(span);
        }
        let rect = self.rect;
        // How many pixels of `rect` have been passed, in reading order.
        let mut position = 0;
        for run in &self.runs {
            let end = position + run.length() as i32;
            if run.colour() == UNCHANGED {
                position = end;
                continue;
            }
            while position < end {
                let column = position % rect.width;
                let row = position / rect.width;
                let length = (rect.width - column).min(end - position);
                visit(Span { x: rect.x + column, y: rect.y + row, length, colour: run.colour() });
                position += length;
            }
        }
    }

    /// Makes the frame's changes on `canvas`.
    pub fn paint_on(&self, canvas: &mut Bitmap) {
        self.for_each_span(|span| span.paint_on(canvas));
    }
}

impl Span {
    #[inline]
    pub fn paint_on(self, canvas: &mut Bitmap) {
        canvas.span_mut(self.x, self.y, self.length).fill(self.colour);
    }
}

/// A changed run, and the column at which it begins.
#[derive(Clone, Copy)]
struct RowChange {
    x: u32,
    run: Run,
}

impl RowChange {
    #[inline]
    fn end(self) -> u32 {
        self.x + self.run.length()
    }
}

/// Gathers the changes of one frame. Where two changes overlap, they must have the same colour.
pub struct FrameBuilder {
    /// The changes in each row of the canvas.
    rows: Vec<Vec<RowChange>>,
    /// For each row, whether its changes may be out of order.
    needs_sorting: Vec<bool>,
    /// Only the rows from `top` to just before `bottom` may hold changes. Until the first
    /// change, `top` is `usize::MAX` and `bottom` is 0, so that the first change sets both.
    top: usize,
    bottom: usize,
}

impl FrameBuilder {
    pub fn new(canvas: Size) -> Self {
        Self {
            rows: vec![Vec::new(); canvas.height as usize],
            needs_sorting: vec![false; canvas.height as usize],
            top: usize::MAX,
            bottom: 0,
        }
    }

    /// Adds `spans`, which are in reading order and are measured from `corner`.
    pub fn push(&mut self, corner: PixelPoint, spans: &[ChangedSpan]) {
        for span in spans {
            self.needs_sorting[(corner.y + i32::from(span.y)) as usize] = true;
        }
        self.push_in_order(corner, spans);
    }

    /// Like [`push`](Self::push), but quicker. The spans must lie to the right of every change
    /// that their rows already hold.
    #[inline]
    pub fn push_in_order(&mut self, corner: PixelPoint, spans: &[ChangedSpan]) {
        if spans.is_empty() {
            return;
        }
        let row_of = |span: &ChangedSpan| (corner.y + i32::from(span.y)) as usize;
        self.top = self.top.min(row_of(&spans[0]));
        self.bottom = self.bottom.max(row_of(&spans[spans.len() - 1]) + 1);
        for span in spans {
            let x = (corner.x + i32::from(span.x)) as u32;
            self.rows[row_of(span)].push(RowChange { x, run: span.run });
        }
    }

    /// Adds one `span`.
    #[inline]
    pub fn push_span(&mut self, span: Span) {
        let run = Run::new(span.colour, span.length as u32);
        self.row_to_add_to(span.x, span.y).push(RowChange { x: span.x as u32, run });
    }

    /// Adds what differs between the `old` and the `new` pixels of a row, from `start` on. A gap
    /// of a few pixels between two changes is painted again, whatever its colours, since letters
    /// and other small shapes pack best whole.
    #[inline]
    pub fn push_differences(&mut self, start: PixelPoint, old: &[u8], new: &[u8]) {
        let Some(mut x) = first_difference(old, new) else { return };
        let row = self.row_to_add_to(start.x + x as i32, start.y);
        loop {
            let end = x + differing_stretch(&old[x..], &new[x..]);
            for_each_run(&new[x..], end - x, |offset, run| {
                row.push(RowChange { x: start.x as u32 + (x + offset) as u32, run });
            });
            x = end;
            let Some(skipped) = first_difference(&old[x..], &new[x..]) else { break };
            x += skipped;
        }
    }

    /// The changes in row `y`, to which the caller is about to add a change at column `x`. This
    /// widens `top` and `bottom` to take in the row, and notes whether the row will need sorting.
    #[inline]
    fn row_to_add_to(&mut self, x: i32, y: i32) -> &mut Vec<RowChange> {
        let y = y as usize;
        self.top = self.top.min(y);
        self.bottom = self.bottom.max(y + 1);
        let row = &mut self.rows[y];
        if row.last().is_some_and(|last| last.end() > x as u32) {
            self.needs_sorting[y] = true;
        }
        row
    }

    /// The changes so far that make pixels transparent, for [`Frame::made_transparent`].
    pub fn transparent_spans(&self) -> Vec<Span> {
        let mut spans = Vec::new();
        for y in self.top..self.bottom {
            for &RowChange { x, run } in &self.rows[y] {
                // Only changes are gathered, so here `UNCHANGED` means a change to no colour.
                if run.colour() == UNCHANGED {
                    let length = run.length() as i32;
                    spans.push(Span { x: x as i32, y: y as i32, length, colour: UNCHANGED });
                }
            }
        }
        spans
    }

    /// Ends a frame, and returns it unless nothing changed. The time taken depends on the number
    /// of changes, and not on the frame's area.
    pub fn take_frame(&mut self) -> Option<Frame> {
        let top = std::mem::replace(&mut self.top, usize::MAX);
        let bottom = std::mem::take(&mut self.bottom);
        if top >= bottom {
            return None;
        }
        let rows = &mut self.rows[top..bottom];
        let mut left = u32::MAX;
        let mut right = 0;
        for (row, needs_sorting) in rows.iter_mut().zip(&mut self.needs_sorting[top..]) {
            if std::mem::take(needs_sorting) && !is_in_order(row) {
                put_in_order(row);
            }
            debug_assert!(is_in_order(row));
            if !row.is_empty() {
                left = left.min(row[0].x);
                right = right.max(row[row.len() - 1].end());
            }
        }
        let runs = runs_of_rectangle(rows, left, right - left);
        for row in rows {
            row.clear();
        }
        let rect = Rect::from_edges(left as i32, top as i32, right as i32, bottom as i32);
        Some(Frame { rect, runs, made_transparent: Vec::new(), ticks: 0, canvas: None })
    }
}

fn is_in_order(row: &[RowChange]) -> bool {
    row.is_sorted_by(|change, next| change.end() <= next.x)
}

/// Sorts the changes of a row, and trims those that overlap.
fn put_in_order(row: &mut Vec<RowChange>) {
    row.sort_by_key(|change| change.x);
    let mut covered_until = 0;
    row.retain_mut(|change| {
        let end = change.end();
        if end <= covered_until {
            return false;
        }
        change.x = change.x.max(covered_until);
        change.run = Run::new(change.run.colour(), end - change.x);
        covered_until = end;
        true
    });
}

/// All the pixels of a rectangle, as runs. The rectangle has these `rows` and this `width`, and its
/// first column is `left`. The pixels between two changes are a *gap*, which becomes an unchanged
/// run.
fn runs_of_rectangle(rows: &[Vec<RowChange>], left: u32, width: u32) -> Vec<Run> {
    // Each change may need a gap before it, and one more gap may end the frame.
    let change_count: usize = rows.iter().map(Vec::len).sum();
    let mut runs = vec![Run::default(); 2 * change_count + 1];
    let mut run_count = 0;
    // These two count pixels from the rectangle's corner, in reading order.
    let mut pixels_done = 0;
    let mut row_start = 0;
    // The latest changed run. At first this is a dummy that is too long for any change to join.
    let mut latest = Run::new(UNCHANGED, Run::LONGEST);
    for row in rows {
        for &RowChange { x, run } in row {
            let start = row_start + x - left;
            let mut gap = start - pixels_done;
            pixels_done = start + run.length();
            // A gap that is too long for one run takes several, and `insert` makes room for them.
            while gap > Run::LONGEST {
                runs.insert(run_count, Run::new(UNCHANGED, Run::LONGEST));
                run_count += 1;
                gap -= Run::LONGEST;
            }
            // A processor cannot predict whether there is a gap, so the code below has no `if`, and
            // turns each condition into a 1 or a 0. The gap is always written, but is counted only
            // if it has pixels. An empty gap is overwritten later, or cut off at the end.
            runs[run_count] = Run::new(UNCHANGED, gap);
            run_count += usize::from(gap > 0);

            // The change either lengthens the latest run, or is counted as a new run.
            let joins_latest = (gap == 0) & latest.can_join(run);
            run_count += usize::from(!joins_latest);
            let length_before = latest.length() * u32::from(joins_latest);
            latest = Run::new(run.colour(), length_before + run.length());
            runs[run_count - 1] = latest;
        }
        row_start += width;
    }
    runs.truncate(run_count);
    push_run(&mut runs, UNCHANGED, row_start - pixels_done);
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_may_come_in_any_order_and_overlap() {
        let mut builder = FrameBuilder::new(Size { width: 20, height: 1 });
        for (x, colour, length) in [(9, 2, 3), (0, 1, 4), (2, 1, 4), (10, 2, 1)] {
            builder.push(PixelPoint::ZERO, &[ChangedSpan::new(x, 0, colour, length)]);
        }
        assert_eq!(
            builder.take_frame().unwrap().runs,
            [Run::new(1, 6), Run::new(UNCHANGED, 3), Run::new(2, 3)]
        );
    }

    #[test]
    fn the_first_change_may_take_a_colour_away() {
        let mut builder = FrameBuilder::new(Size { width: 20, height: 1 });
        for (x, colour) in [(3, UNCHANGED), (5, 1)] {
            builder.push(PixelPoint::ZERO, &[ChangedSpan::new(x, 0, colour, 2)]);
        }
        let transparent = Span { x: 3, y: 0, length: 2, colour: UNCHANGED };
        assert_eq!(builder.transparent_spans(), [transparent]);
        assert_eq!(builder.take_frame().unwrap().runs, [Run::new(UNCHANGED, 2), Run::new(1, 2)]);
    }

    #[test]
    fn a_gap_too_long_for_one_run_becomes_several_runs() {
        let mut builder = FrameBuilder::new(Size { width: 9000, height: 9000 });
        let corners = [0, 8999].map(|at| Span { x: at, y: at, length: 1, colour: 5 });
        for span in corners {
            builder.push(PixelPoint::new(span.x, span.y), &[ChangedSpan::new(0, 0, 5, 1)]);
        }
        let mut painted = Vec::new();
        builder.take_frame().unwrap().for_each_span(|span| painted.push(span));
        assert_eq!(painted, corners);
    }
}
