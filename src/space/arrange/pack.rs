//! Puts the parts of a graph, its connected components, side by side.

use std::cmp::Reverse;

use zeno::{Bounds, Point};

/// The width of a landscape page, divided by its height.
pub const ASPECT: f32 = 1.8;
/// The distance between two parts.
const GAP: f32 = 1.0;
/// The rows are wrapped at this many different widths. The width that needs the smallest page wins.
const WIDTHS_TRIED: usize = 8;
/// The first width to try, as a share of the *exact width*. A page of that width has just the area
/// that the parts need.
const NARROWEST_SHARE: f32 = 0.8;
/// Each further try adds this much to that share.
const SHARE_STEP: f32 = 0.1;

/// Arranges `parts` in rows, beginning with the part that has the most nodes.
pub fn pack(parts: &mut [Vec<Point>]) {
    let mut parts: Vec<&mut Vec<Point>> = parts.iter_mut().collect();
    parts.sort_by_key(|places| Reverse(places.len()));
    let boxes: Vec<Bounds> = parts.iter().map(|places| bounds(places)).collect();
    let sizes: Vec<Point> =
        boxes.iter().map(|bounds| bounds.max - bounds.min + Point::from(GAP)).collect();

    let area: f32 = sizes.iter().map(|size| size.x * size.y).sum();
    let exact_width = (area * ASPECT).sqrt();
    let mut best = Rows::new(&sizes, exact_width * NARROWEST_SHARE);
    for step in 1..WIDTHS_TRIED {
        let rows = Rows::new(&sizes, exact_width * (NARROWEST_SHARE + SHARE_STEP * step as f32));
        if rows.page_width() < best.page_width() {
            best = rows;
        }
    }

    for (index, places) in parts.into_iter().enumerate() {
        for place in places {
            *place = *place - boxes[index].min + best.corners[index];
        }
    }
}

/// Boxes that are set in rows, as words are on a page.
struct Rows {
    /// The top left corner of each box.
    corners: Vec<Point>,
    /// The size of all the rows together.
    size: Point,
}

impl Rows {
    /// Sets boxes of these `sizes` in rows that wrap at `width`.
    fn new(sizes: &[Point], width: f32) -> Self {
        let mut rows = Self { corners: Vec::new(), size: Point::ZERO };
        let mut corner = Point::ZERO;
        for size in sizes {
            // The first box of a row stays there, however wide it is.
            let is_first_in_row = corner.x <= 0.0;
            if !is_first_in_row && corner.x + size.x > width {
                corner = Point::new(0.0, rows.size.y);
            }
            rows.corners.push(corner);
            corner.x += size.x;
            rows.size.x = rows.size.x.max(corner.x);
            rows.size.y = rows.size.y.max(corner.y + size.y);
        }
        rows
    }

    /// The width of the smallest landscape page that holds the rows.
    fn page_width(&self) -> f32 {
        self.size.x.max(self.size.y * ASPECT)
    }
}

/// The smallest box around `places`.
pub fn bounds(places: &[Point]) -> Bounds {
    let mut min = places.first().copied().unwrap_or_default();
    let mut max = min;
    for place in places {
        min = Point::new(min.x.min(place.x), min.y.min(place.y));
        max = Point::new(max.x.max(place.x), max.y.max(place.y));
    }
    Bounds::new(min, max)
}
