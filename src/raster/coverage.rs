//! How much of each pixel a form covers.

use rustc_hash::FxHashMap;
use zeno::{Mask, Point, Transform};

use super::palette::COVERAGE_STEPS;
use crate::draw::{CentreLine, Font, Form, Patch, QUARTERS, QuarterPoint, Rect};

/// The coverage of each form that has been drawn, at each quarter of a pixel.
pub struct Coverages {
    font: Font,
    known: FxHashMap<(Form, QuarterPoint), Coverage>,
}

impl Coverages {
    pub fn new(font: Font) -> Self {
        Self { font, known: FxHashMap::default() }
    }

    /// That of `form` with its origin `at` so many quarters of a pixel; and the pixel that holds the origin.
    #[inline]
    pub fn of(&mut self, form: Form, at: QuarterPoint) -> (&Coverage, [i32; 2]) {
        let pixel = at.pixel();
        let offset = at - pixel.in_quarters();
        let coverage = self
            .known
            .entry((form, offset))
            .or_insert_with(|| Coverage::new(form, offset, &self.font));
        (coverage, [pixel.x, pixel.y])
    }
}

/// How much of each pixel of `rect`, which is relative to the form's origin, it covers.
/// Rows are kept without their empty ends, so that a long sloping line stays small.
#[derive(Default)]
pub struct Coverage {
    pub rect: Rect,
    /// For each row: its first x, and where its stretch of `steps` ends.
    rows: Vec<(i32, u32)>,
    /// From 0 to [`COVERAGE_STEPS`].
    steps: Vec<u8>,
}

impl Coverage {
    /// Rasterises `form` with its origin `offset` quarters of a pixel into a pixel.
    fn new(form: Form, offset: QuarterPoint, font: &Font) -> Self {
        let shift = offset.exact();
        if let Form::Patch(patch) = form {
            return Self::of_patch(patch, offset);
        }
        if let Some(CentreLine { points, width }) = form.centre_line() {
            return Self::of_line(
                &points.into_iter().map(|point| point + shift).collect::<Vec<_>>(),
                width,
            );
        }
        let outline = font.outline(form);
        let (values, place) =
            Mask::new(&outline).transform(Some(Transform::translation(shift.x, shift.y))).render();
        let rect = Rect::new(place.left, place.top, place.width as i32, place.height as i32);
        let mut coverage = Self { rect, ..Self::default() };
        for row in values.chunks(rect.width.max(1) as usize) {
            coverage.push_row(
                rect.x,
                row.iter().map(|&value| ((u32::from(value) * COVERAGE_STEPS + 127) / 255) as u8),
            );
        }
        coverage
    }

    fn of_patch(patch: Patch, offset: QuarterPoint) -> Self {
        let rect = patch.bounds(offset);
        let interior = patch.interior();
        let mut coverage = Self::with_room(rect, (rect.width * rect.height) as usize);
        for y in rect.y..rect.bottom() {
            let middle = |x: i32| {
                QuarterPoint::new(x * QUARTERS + QUARTERS / 2, y * QUARTERS + QUARTERS / 2) - offset
            };
            coverage.push_row(
                rect.x,
                (rect.x..rect.right())
                    .map(|x| u8::from(interior.contains(middle(x))) * COVERAGE_STEPS as u8),
            );
        }
        coverage
    }

    /// By the distance of each pixel from the line, which costs only the pixels near it.
    fn of_line(points: &[Point], width: f32) -> Self {
        // A line thinner than a pixel is a paler one that is not.
        let (reach, strength) =
            (width.max(1.0) / 2.0 + 0.5, width.min(1.0) * COVERAGE_STEPS as f32);
        let extent = |along: fn(&Point) -> f32| {
            let (low, high) = points
                .iter()
                .map(along)
                .fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at), high.max(at)));
            [(low - reach + 0.5).floor() as i32, (high + reach - 0.5).ceil() as i32]
        };
        let ([left, right], [top, bottom]) = (extent(|point| point.x), extent(|point| point.y));
        let rect = Rect::from_edges(left, top, right, bottom);
        let mut coverage =
            Self::with_room(rect, ((rect.width + rect.height) as f32 * 2.0 * reach) as usize);
        let mut row = vec![0; rect.width as usize];
        for y in top..bottom {
            let (level, mut used) = (y as f32 + 0.5, row.len()..0);
            for pair in points.windows(2).filter(|pair| {
                level > pair[0].y.min(pair[1].y) - reach && level < pair[0].y.max(pair[1].y) + reach
            }) {
                let (from, way) = (pair[0], pair[1] - pair[0]);
                let x_at = |y: f32, flat: f32| {
                    from.x
                        + way.x
                            * if way.y == 0.0 {
                                flat
                            } else {
                                ((y - from.y) / way.y).clamp(0.0, 1.0)
                            }
                };
                let (a, b) = (x_at(level - reach, 0.0), x_at(level + reach, 1.0));
                let columns = ((a.min(b) - reach - left as f32).max(0.0) as usize)
                    ..((a.max(b) + reach - left as f32 + 1.0) as usize).min(row.len());
                let inverse = 1.0 / way.dot(way).max(1e-9);
                for column in columns.clone() {
                    let apart = Point::new((left + column as i32) as f32 + 0.5, level) - from;
                    let distance =
                        (apart - way * (apart.dot(way) * inverse).clamp(0.0, 1.0)).length();
                    row[column] = row[column]
                        .max(((reach - distance).clamp(0.0, 1.0) * strength + 0.5) as u8);
                }
                used = used.start.min(columns.start)..used.end.max(columns.end);
            }
            coverage.push_row(
                left + used.start as i32,
                row.get_mut(used).unwrap_or_default().iter_mut().map(std::mem::take),
            );
        }
        coverage
    }

    fn with_room(rect: Rect, pixels: usize) -> Self {
        Self {
            rect,
            rows: Vec::with_capacity(rect.height as usize),
            steps: Vec::with_capacity(pixels),
        }
    }

    fn push_row(&mut self, mut x: i32, steps: impl Iterator<Item = u8>) {
        let start = self.steps.len();
        self.steps.extend(steps.skip_while(|&steps| {
            x += i32::from(steps == 0);
            steps == 0
        }));
        while self.steps.len() > start && self.steps.pop_if(|steps| *steps == 0).is_some() {}
        self.rows.push((x, self.steps.len() as u32));
    }

    /// The first x of row `y`, and the steps from there on.
    #[inline]
    pub fn row(&self, y: i32) -> (i32, &[u8]) {
        let index = (y - self.rect.y) as usize;
        let (start, (x, end)) =
            (index.checked_sub(1).map_or(0, |above| self.rows[above].1), self.rows[index]);
        (x, &self.steps[start as usize..end as usize])
    }
}
