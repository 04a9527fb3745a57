//! A rectangle of values: the pixels of a picture, or the cells of a table.

use std::ops::Range;

/// This many rows are enough to tell how wide the passages of a picture are.
const SAMPLE_ROWS: usize = 500;
/// A row of pixels runs along some passages and crosses others. Only a crossing shows how wide a
/// passage is, and the crossings are the narrowest gaps between walls. At least one gap in this
/// many is taken to be a crossing.
const GAPS_PER_CROSSING: usize = 5;

/// The columns and the rows of a part of a [`Plane`].
pub type Bounds = [Range<usize>; 2];

/// Values in reading order.
#[derive(Clone, Debug)]
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    /// The plane that has `value_at(x, y)` in each place.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut value_at: impl FnMut(usize, usize) -> T,
    ) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value_at(x, y)));
        }
        Self { width, height, values }
    }

    /// The value in column `x` and row `y`.
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> T {
        self.values[y * self.width + x]
    }

    /// The values of row `y`.
    pub fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.width..][..self.width]
    }

    /// The values of row `y`, to be changed.
    pub fn row_mut(&mut self, y: usize) -> &mut [T] {
        &mut self.values[y * self.width..][..self.width]
    }

    /// The bounds of the whole plane.
    pub fn whole(&self) -> Bounds {
        [0..self.width, 0..self.height]
    }

    /// A plane of the same size, with each value converted.
    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Plane<U> {
        let values = self.values.iter().map(|&value| convert(value)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    /// A copy of the part within these bounds.
    pub fn crop(&self, [columns, rows]: &Bounds) -> Self {
        let parts: Vec<&[T]> = rows.clone().map(|y| &self.row(y)[columns.clone()]).collect();
        Self { width: columns.len(), height: rows.len(), values: parts.concat() }
    }

    /// The share of all values that pass `test`.
    pub fn share(&self, test: impl Fn(T) -> bool) -> f64 {
        share(&self.values, test)
    }

    /// The values along the top, the bottom, the left and the right. The corners belong to the
    /// top and the bottom.
    pub fn sides(&self) -> [Vec<T>; 4] {
        let bottom = self.height - 1;
        let column = |x| (1..bottom).map(|y| self.at(x, y)).collect();
        [self.row(0).to_vec(), self.row(bottom).to_vec(), column(0), column(self.width - 1)]
    }

    /// The share of the values along the edge that pass `test`.
    pub fn edge_share(&self, test: impl Fn(T) -> bool) -> f64 {
        share(&self.sides().concat(), test)
    }

    /// How many values pass `test` in each column, and in each row.
    pub fn counts(&self, test: impl Fn(T) -> bool) -> [Vec<u32>; 2] {
        let mut columns = vec![0; self.width];
        let mut rows = vec![0; self.height];
        for (y, in_row) in rows.iter_mut().enumerate() {
            for (in_column, &value) in columns.iter_mut().zip(self.row(y)) {
                let passes = u32::from(test(value));
                *in_column += passes;
                *in_row += passes;
            }
        }
        [columns, rows]
    }

    /// The smallest rectangle around the values that pass `test`, if any do.
    pub fn bounds(&self, test: impl Fn(T) -> bool) -> Option<Bounds> {
        let [columns, rows] = self.counts(test);
        let least_count = 1;
        Some([span_of(&columns, least_count)?, span_of(&rows, least_count)?])
    }
}

impl Plane<bool> {
    /// The width of the narrower gaps between runs of `true`. In a maze, this is the width of
    /// a passage.
    pub fn usual_gap(&self) -> usize {
        // Rows of walls and rows of cells may take turns, and an even step would then sample only
        // one kind. `| 1` makes the step odd.
        let step = self.height.div_ceil(SAMPLE_ROWS) | 1;
        let mut widths = Vec::new();
        for y in (0..self.height).step_by(step) {
            let walls: Vec<Range<usize>> = runs(self.row(y)).collect();
            widths.extend(walls.windows(2).map(|pair| pair[1].start - pair[0].end));
        }
        widths.sort_unstable();
        // The narrowest gaps are crossings. The gap that comes just after them gives the answer.
        let crossing_count = widths.len() / GAPS_PER_CROSSING;
        widths.get(crossing_count).copied().unwrap_or(self.width)
    }
}

/// The share of `values` that pass `test`.
pub fn share<T: Copy>(values: &[T], test: impl Fn(T) -> bool) -> f64 {
    let count = values.iter().filter(|&&value| test(value)).count();
    count as f64 / values.len() as f64
}

/// The smallest range of indices that includes every count of `least` or more, if there is any.
pub fn span_of(counts: &[u32], least: u32) -> Option<Range<usize>> {
    let first = counts.iter().position(|&count| count >= least)?;
    let last = counts.iter().rposition(|&count| count >= least)?;
    Some(first..last + 1)
}

/// The indices of each unbroken run of `true` in `line`.
pub fn runs(line: &[bool]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    line.chunk_by(|a, b| a == b).filter_map(move |chunk| {
        let start = end;
        end += chunk.len();
        if chunk[0] { Some(start..end) } else { None }
    })
}
