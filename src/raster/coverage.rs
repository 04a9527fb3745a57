//! Works out how much of each pixel a form (a smooth shape, such as a letter) covers, in steps
//! from 0 to [`FULL`].

use std::ops::Range;

use rustc_hash::FxHashMap;
use zeno::{Command, Mask, Point, Transform, Vector};

use super::palette::COVERAGE_STEPS;
use crate::draw::{CentreLine, Font, Form, Patch, PixelPoint, QUARTERS, QuarterPoint, Rect};

/// The coverage of a pixel that lies wholly inside a form.
pub const FULL: u8 = COVERAGE_STEPS as u8;

/// The edges of a graph are drawn as curves. No two are alike, and there may be millions. So once
/// the coverages of curves have more than this many rows in all, those coverages are forgotten.
const MOST_ROWS_OF_CURVES: usize = 1 << 20;

/// A line is drawn in straight pieces, and a piece of no length is a dot. A dot's squared length
/// counts as this, so as not to divide by zero.
const LEAST_SQUARED_LENGTH: f32 = 1e-9;

/// The coverage of each form that has been drawn.
pub struct Coverages {
    font: Font,
    /// The key is a form, and where its origin lies within a pixel, which changes the coverage.
    known: FxHashMap<(Form, QuarterPoint), Coverage>,
    /// How many rows the known coverages of curves have in all.
    rows_of_curves: usize,
}

impl Coverages {
    pub fn new(font: Font) -> Self {
        Self { font, known: FxHashMap::default(), rows_of_curves: 0 }
    }

    /// The coverage of `form`, with its origin at `origin`.
    #[inline]
    pub fn of(&mut self, form: Form, origin: QuarterPoint) -> PlacedCoverage<'_> {
        let pixel = origin.pixel();
        let within_pixel = origin - pixel.in_quarters();
        if self.rows_of_curves > MOST_ROWS_OF_CURVES {
            self.known.retain(|(form, _), _| !matches!(form, Form::Curve { .. }));
            self.rows_of_curves = 0;
        }
        let coverage = self.known.entry((form, within_pixel)).or_insert_with(|| {
            let coverage = Coverage::new(form, within_pixel, &self.font);
            if let Form::Curve { .. } = form {
                self.rows_of_curves += coverage.rows.len();
            }
            coverage
        });
        PlacedCoverage { coverage, offset: pixel }
    }
}

/// A coverage, moved to where its form is drawn.
pub struct PlacedCoverage<'a> {
    coverage: &'a Coverage,
    offset: PixelPoint,
}

impl PlacedCoverage<'_> {
    /// The pixels that the form may touch.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.coverage.rect.moved_by(self.offset)
    }

    /// For each row in which the form touches `clip`, calls `visit` with an x, a y, and the
    /// coverage of the pixels from there on.
    #[inline]
    pub fn for_each_row_in(&self, clip: Rect, mut visit: impl FnMut(i32, i32, &[u8])) {
        let visible = self.bounds().intersection(clip);
        for y in visible.y..visible.bottom() {
            let (first, steps) = self.coverage.row(y - self.offset.y);
            let first = first + self.offset.x;
            let left = visible.x.max(first);
            let right = visible.right().min(first + steps.len() as i32);
            if left < right {
                visit(left, y, &steps[(left - first) as usize..(right - first) as usize]);
            }
        }
    }
}

/// How much of each pixel a form covers, with its origin in pixel 0, 0. Rows are kept
/// without their empty ends, so that a long sloping line stays small.
struct Coverage {
    rect: Rect,
    rows: Vec<Row>,
    /// The coverage of each pixel that is kept, row after row.
    steps: Vec<u8>,
}

struct Row {
    /// The column of the first pixel that is kept.
    x: i32,
    /// The index in `Coverage::steps` at which this row ends, and the next row begins.
    end: u32,
}

impl Coverage {
    fn new(form: Form, origin: QuarterPoint, font: &Font) -> Self {
        if let Form::Patch(patch) = form {
            Self::of_patch(patch, origin)
        } else if let Some(line) = form.centre_line() {
            Self::of_line(line, origin.exact())
        } else {
            Self::of_outline(&font.outline(form), origin.exact())
        }
    }

    fn of_outline(outline: &[Command], origin: Point) -> Self {
        let moved = Transform::translation(origin.x, origin.y);
        let (mut alphas, place) = Mask::new(outline).transform(Some(moved)).render();
        for alpha in &mut alphas {
            // The `zeno` crate gives each pixel's coverage in 255ths. This rounds it to the nearest
            // step.
            *alpha = ((u32::from(*alpha) * COVERAGE_STEPS + 127) / 255) as u8;
        }
        let rect = Rect::new(place.left, place.top, place.width as i32, place.height as i32);
        let mut coverage = Self::with_room(rect, alphas.len());
        for row in alphas.chunks(rect.width.max(1) as usize) {
            coverage.push_row(rect.x, row);
        }
        coverage
    }

    /// A patch, the shape of a cell that is not square, has a hard edge: it covers the pixels
    /// whose middles lie inside it.
    fn of_patch(patch: Patch, origin: QuarterPoint) -> Self {
        let rect = patch.bounds(origin);
        let interior = patch.interior();
        let half_pixel = QuarterPoint::new(QUARTERS / 2, QUARTERS / 2);
        let mut coverage = Self::with_room(rect, (rect.width * rect.height) as usize);
        let mut row = vec![0; rect.width as usize];
        for y in rect.y..rect.bottom() {
            for (steps, x) in row.iter_mut().zip(rect.x..) {
                let middle = PixelPoint::new(x, y).in_quarters() + half_pixel;
                *steps = if interior.contains(middle - origin) { FULL } else { 0 };
            }
            coverage.push_row(rect.x, &row);
        }
        coverage
    }

    /// A pixel's coverage depends on its distance from the line, so only nearby pixels are visited.
    fn of_line(mut line: CentreLine, origin: Point) -> Self {
        for point in &mut line.points {
            *point = *point + origin;
        }
        let brush = Brush::new(line.width);
        let rect = brush.bounds(&line.points);
        let likely_pixels = (rect.width + rect.height) as f32 * 2.0 * brush.reach;
        let mut coverage = Self::with_room(rect, likely_pixels as usize);
        let mut row = vec![0; rect.width as usize];
        for y in rect.y..rect.bottom() {
            // The columns that were drawn in. This range is empty until a piece widens it.
            let mut first = row.len();
            let mut end = 0;
            for piece in line.points.windows(2) {
                let start_of_row = PixelPoint::new(rect.x, y);
                if let Some(columns) = brush.draw(piece[0], piece[1], start_of_row, &mut row) {
                    first = first.min(columns.start);
                    end = end.max(columns.end);
                }
            }
            let used = &mut row[first.min(end)..end];
            coverage.push_row(rect.x + first as i32, used);
            used.fill(0);
        }
        coverage
    }

    /// A coverage with no rows yet, and room for `pixel_count` pixels.
    fn with_room(rect: Rect, pixel_count: usize) -> Self {
        let rows = Vec::with_capacity(rect.height as usize);
        Self { rect, rows, steps: Vec::with_capacity(pixel_count) }
    }

    /// Adds a row whose `steps` begin in column `x`. Empty pixels at both ends are left out.
    #[inline]
    fn push_row(&mut self, mut x: i32, mut steps: &[u8]) {
        while let [0, rest @ ..] = steps {
            steps = rest;
            x += 1;
        }
        while let [rest @ .., 0] = steps {
            steps = rest;
        }
        self.steps.extend_from_slice(steps);
        self.rows.push(Row { x, end: self.steps.len() as u32 });
    }

    /// The first x of row `y`, and the steps from there on.
    #[inline]
    fn row(&self, y: i32) -> (i32, &[u8]) {
        let index = (y - self.rect.y) as usize;
        let start = if index == 0 { 0 } else { self.rows[index - 1].end };
        let Row { x, end } = self.rows[index];
        (x, &self.steps[start as usize..end as usize])
    }
}

/// What draws a line of some width.
struct Brush {
    /// A pixel whose middle is further from the line than this is not touched. A pixel is fully
    /// covered if its distance is at most `reach - 1`.
    reach: f32,
    /// The coverage, in steps, that a fully covered pixel gets.
    strength: f32,
}

impl Brush {
    /// A line thinner than a pixel is drawn as a paler one, a pixel wide.
    fn new(width: f32) -> Self {
        Self { reach: width.max(1.0) / 2.0 + 0.5, strength: width.min(1.0) * f32::from(FULL) }
    }

    /// The pixels whose middles may be within reach of a line through `points`.
    fn bounds(&self, points: &[Point]) -> Rect {
        let mut low = points[0];
        let mut high = points[0];
        for point in points {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        let first = |low: f32| (low - self.reach + 0.5).floor() as i32;
        let end = |high: f32| (high + self.reach - 0.5).ceil() as i32;
        Rect::from_edges(first(low.x), first(low.y), end(high.x), end(high.y))
    }

    /// Draws a straight piece in `row`, whose first pixel is `start`. Returns the columns that
    /// the piece may have touched, or `None` if the piece is out of reach of the row.
    #[inline]
    fn draw(
        &self,
        from: Point,
        to: Point,
        start: PixelPoint,
        row: &mut [u8],
    ) -> Option<Range<usize>> {
        let Self { reach, strength } = *self;
        let middle_y = start.y as f32 + 0.5;
        if middle_y <= from.y.min(to.y) - reach || middle_y >= from.y.max(to.y) + reach {
            return None;
        }
        let along = to - from;
        // Only the part of the piece that is within reach of the row, up or down, matters.
        // The `shares` say how far along the piece, from 0 to 1, the two ends of that part lie.
        let mut shares = [0.0, 1.0];
        if along.y != 0.0 {
            shares = [middle_y - reach, middle_y + reach]
                .map(|y| ((y - from.y) / along.y).clamp(0.0, 1.0));
        }
        let [x1, x2] = shares.map(|share| from.x + along.x * share);
        // The brush reaches this far to each side of that part, measured from the row's start.
        let left = x1.min(x2) - reach - start.x as f32;
        let right = x1.max(x2) + reach - start.x as f32;
        let first = left.max(0.0) as usize;
        let end = ((right + 1.0) as usize).min(row.len());

        let inverse_square = 1.0 / along.dot(along).max(LEAST_SQUARED_LENGTH);
        for (column, pixel) in row.iter_mut().enumerate().take(end).skip(first) {
            let middle = Point::new((start.x + column as i32) as f32 + 0.5, middle_y);
            let distance = distance_to_piece(middle - from, along, inverse_square);
            let share_covered = (reach - distance).clamp(0.0, 1.0);
            // Adding a half makes the cast round to the nearest step.
            let steps = (share_covered * strength + 0.5) as u8;
            *pixel = steps.max(*pixel);
        }
        Some(first..end)
    }
}

/// The distance from `point` to the straight piece that goes `along` from 0, 0.
/// `inverse_square` is one over the square of that piece's length.
#[inline]
fn distance_to_piece(point: Point, along: Vector, inverse_square: f32) -> f32 {
    // The nearest point of the piece lies this far along it, from 0 to 1.
    let share = (point.dot(along) * inverse_square).clamp(0.0, 1.0);
    (point - along * share).length()
}
