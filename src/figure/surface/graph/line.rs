//! The line of one edge: straight, gently curved or winding, with or without an arrowhead.

use zeno::Point;

use crate::draw::{Form, Ink, QUARTERS, QuarterPoint, Rect, Shape};
use crate::figure::surface::Way;
use crate::space::Segment;

/// A curve is taken as this many straight pieces when crossings are counted.
const PIECES_OF_A_CURVE: i32 = 7;
/// An arrowhead grows by this many times the width of its line.
const HEAD_PER_WIDTH: f32 = 1.2;
/// An arrowhead's width, as a percentage of its length.
const HEAD_WIDTH_PERCENT: i32 = 80;
/// The line stops short of the tip by this share of the arrowhead's length, so that the head hides
/// the end of the line.
const HIDDEN_IN_HEAD: f32 = 0.8;
/// An arrowhead's direction is given by a point this many pixels away, so that rounding does not
/// turn the head.
const AIM_DISTANCE: f32 = 64.0;

/// A vector that points the same way as `vector`, and is one pixel long.
pub fn unit(vector: Point) -> Point {
    // A vector of no length stays zero, and is not divided by zero.
    vector / vector.length().max(1e-6)
}

/// A step of one pixel to the left of the direction `ahead`.
pub fn left_of(ahead: Point) -> Point {
    unit(Point::new(ahead.y, -ahead.x))
}

/// A quadratic Bézier curve, in pixels.
#[derive(Clone, Copy)]
pub struct Curve {
    pub from: Point,
    /// The point that the curve bends towards. For a straight line, this is the line's middle.
    pub control: Point,
    pub to: Point,
}

impl Curve {
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, control: (from + to) / 2.0, to }
    }

    pub fn is_straight(&self) -> bool {
        self.control == (self.from + self.to) / 2.0
    }

    /// The straight distance between its ends, which for a gentle curve is near to its length.
    pub fn length(&self) -> f32 {
        (self.to - self.from).length()
    }

    /// The point at the share `t` of the way along, from 0 to 1.
    pub fn at(&self, t: f32) -> Point {
        let rest = 1.0 - t;
        self.from * (rest * rest) + self.control * (2.0 * t * rest) + self.to * (t * t)
    }

    /// Straight pieces that follow it closely.
    pub fn pieces(&self) -> impl Iterator<Item = Segment> {
        let count = if self.is_straight() { 1 } else { PIECES_OF_A_CURVE };
        let point = move |index: i32| self.at(index as f32 / count as f32);
        (0..count).map(move |index| Segment(point(index), point(index + 1)))
    }

    /// A rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        bounds_of(&[self.from, self.control, self.to], QUARTERS)
    }
}

/// The course that an edge takes from its first node to its second.
#[derive(Clone)]
pub enum Track {
    Curve(Curve),
    /// Straight pieces between these points, of which there are at least two.
    Corners(Vec<Point>),
}

/// The arrowhead of an edge. The number is its least length in pixels, to which
/// [`EdgeLine::head_length`] adds more for a wider line.
#[derive(Clone, Copy)]
pub enum Arrowhead {
    /// The edge leads both ways, or is too small to show which way it leads.
    None,
    /// Its tip is the end of the line, as in a textbook.
    AtEnd(f32),
    /// It lies halfway along the line, as on a street map.
    Halfway(f32),
}

/// One edge as it is drawn, in pixels.
#[derive(Clone)]
pub struct EdgeLine {
    pub track: Track,
    pub arrowhead: Arrowhead,
}

impl EdgeLine {
    /// The way along the edge between the `centres` of its nodes. The line may stop at the nodes'
    /// rims, so a straight piece leads in from the first centre, and another out to the second.
    /// If `is_reversed`, the first centre is at the line's end, and the way follows it backwards.
    pub fn way_between(&self, centres: [QuarterPoint; 2], is_reversed: bool) -> Way {
        let [from, to] = centres.map(QuarterPoint::exact);
        let on_line = |share: f32| self.at(if is_reversed { 1.0 - share } else { share });
        let lead_in = (on_line(0.0) - from).length();
        let lead_out = (to - on_line(1.0)).length();
        let length = lead_in + self.length() + lead_out;
        Way::curved(|share| {
            let travelled = share * length;
            QuarterPoint::nearest_to(if travelled <= lead_in {
                from + unit(on_line(0.0) - from) * travelled
            } else if length - travelled <= lead_out {
                to + unit(on_line(1.0) - to) * (length - travelled)
            } else {
                on_line((travelled - lead_in) / self.length())
            })
        })
    }

    /// About how long it is.
    pub fn length(&self) -> f32 {
        match &self.track {
            Track::Curve(curve) => curve.length(),
            Track::Corners(corners) => {
                corners.windows(2).map(|pair| pair[0].distance_to(pair[1])).sum()
            }
        }
    }

    /// The point at this `share` of the way along, from 0 to 1.
    pub fn at(&self, share: f32) -> Point {
        let corners = match &self.track {
            Track::Curve(curve) => return curve.at(share),
            Track::Corners(corners) => corners,
        };
        let mut rest = share * self.length();
        for pair in corners.windows(2) {
            let length = pair[0].distance_to(pair[1]);
            if rest < length {
                return pair[0] + unit(pair[1] - pair[0]) * rest;
            }
            rest -= length;
        }
        corners[corners.len() - 1]
    }

    /// The direction in which it runs at this `share` of the way along, as a step of one pixel.
    pub fn ahead(&self, share: f32) -> Point {
        const NEARBY: f32 = 0.02;
        unit(self.at((share + NEARBY).min(1.0)) - self.at((share - NEARBY).max(0.0)))
    }

    /// Points along it, about `gap` pixels apart.
    pub fn points(&self, gap: f32) -> impl Iterator<Item = Point> {
        let count = (self.length() / gap).ceil().max(1.0);
        (0..=count as i32).map(move |index| self.at(index as f32 / count))
    }

    /// The length of its arrowhead on a line that is `width` pixels wide, or 0 if it has none.
    pub fn head_length(&self, width: f32) -> f32 {
        match self.arrowhead {
            Arrowhead::None => 0.0,
            Arrowhead::AtEnd(length) | Arrowhead::Halfway(length) => {
                length + HEAD_PER_WIDTH * width
            }
        }
    }

    /// The middle of the arrowhead and the direction in which it points, on a line that is `width`
    /// pixels wide; `None` if there is no arrowhead.
    pub fn head(&self, width: f32) -> Option<(Point, Point)> {
        let length = self.head_length(width);
        let ahead = match (self.arrowhead, &self.track) {
            (Arrowhead::None, _) => return None,
            (Arrowhead::Halfway(_), _) => return Some((self.at(0.5), self.ahead(0.5))),
            (Arrowhead::AtEnd(_), Track::Curve(curve)) => unit(curve.to - curve.control),
            // The base of the head must lie on the line, however sharply the line turns.
            (Arrowhead::AtEnd(_), Track::Corners(_)) => {
                unit(self.at(1.0) - self.at((1.0 - length / self.length()).max(0.0)))
            }
        };
        Some((self.at(1.0) - ahead * (length / 2.0), ahead))
    }

    /// Adds the line and its arrowhead to `shapes`. `width` is in quarters of a pixel.
    pub fn draw(&self, width: i32, ink: Ink, shapes: &mut Vec<Shape>) {
        let width_in_pixels = width as f32 / QUARTERS as f32;
        let head_length = self.head_length(width_in_pixels);
        let hidden_length = match self.arrowhead {
            Arrowhead::AtEnd(_) => head_length * HIDDEN_IN_HEAD,
            Arrowhead::None | Arrowhead::Halfway(_) => 0.0,
        };
        self.draw_track(hidden_length, width, ink, shapes);
        if let Some((middle, ahead)) = self.head(width_in_pixels)
            && ahead != Point::ZERO
        {
            let length = (head_length * QUARTERS as f32) as i32;
            let towards = QuarterPoint::nearest_to(ahead * AIM_DISTANCE);
            let head = Form::Arrow { towards, length, width: length * HEAD_WIDTH_PERCENT / 100 };
            shapes.push(Shape::Form(head, QuarterPoint::nearest_to(middle), ink));
        }
    }

    /// Adds the line to `shapes`, without its last `hidden_length` pixels and without an arrowhead.
    pub fn draw_track(&self, hidden_length: f32, width: i32, ink: Ink, shapes: &mut Vec<Shape>) {
        match &self.track {
            Track::Curve(curve) => {
                let end = curve.to - unit(curve.to - curve.control) * hidden_length;
                let control =
                    if curve.is_straight() { (curve.from + end) / 2.0 } else { curve.control };
                let form = Form::Curve {
                    control: QuarterPoint::nearest_to(control - curve.from),
                    to: QuarterPoint::nearest_to(end - curve.from),
                    width,
                };
                shapes.push(Shape::Form(form, QuarterPoint::nearest_to(curve.from), ink));
            }
            Track::Corners(corners) => {
                let mut rest = self.length() - hidden_length;
                for pair in corners.windows(2) {
                    let length = pair[0].distance_to(pair[1]).min(rest);
                    if length > 0.0 {
                        let end = pair[0] + unit(pair[1] - pair[0]) * length;
                        let ends = [pair[0], end].map(QuarterPoint::nearest_to);
                        shapes.push(Shape::line(ends, width, ink));
                    }
                    rest -= length;
                }
            }
        }
    }

    /// A rectangle that holds its shapes, if they are at most `width` quarters of a pixel wide.
    pub fn bounds(&self, width: i32) -> Rect {
        // This is a generous bound: the whole width, an arrowhead, and half a pixel for rounding.
        let reach = width + (self.head_length(0.0) * QUARTERS as f32) as i32 + QUARTERS / 2;
        match &self.track {
            Track::Curve(curve) => bounds_of(&[curve.from, curve.control, curve.to], reach),
            Track::Corners(corners) => bounds_of(corners, reach),
        }
    }

    pub fn move_by(&mut self, offset: Point) {
        match &mut self.track {
            // `is_straight` compares floats exactly, so the middle is worked out afresh.
            Track::Curve(curve) if curve.is_straight() => {
                *curve = Curve::straight(curve.from + offset, curve.to + offset);
            }
            Track::Curve(Curve { from, control, to }) => {
                for point in [from, control, to] {
                    *point = *point + offset;
                }
            }
            Track::Corners(corners) => {
                for corner in corners {
                    *corner = *corner + offset;
                }
            }
        }
    }
}

/// The pixels within `reach` quarters of a pixel of any of `points`.
fn bounds_of(points: &[Point], reach: i32) -> Rect {
    let around = |&point: &Point| Rect::around(QuarterPoint::nearest_to(point), reach);
    points.iter().map(around).reduce(Rect::union).unwrap_or_default()
}
