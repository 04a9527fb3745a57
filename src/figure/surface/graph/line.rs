//! The line of one edge: straight or gently curved, with or without an arrowhead.

use zeno::Point;

use crate::draw::{Form, Ink, QUARTERS, QuarterPoint, Rect, Shape};
use crate::space::Segment;

/// A curve is taken as this many straight pieces when crossings are counted.
const PIECES_OF_A_CURVE: i32 = 7;
/// An arrowhead grows by this many times the width of its line.
const HEAD_PER_WIDTH: f32 = 1.2;
/// The line stops this share of an arrowhead's length short of the tip, so that the head hides its end.
const HIDDEN_IN_HEAD: f32 = 0.8;
/// An arrowhead's direction is given by a point this many pixels away, so that rounding does not turn it.
const AIM: f32 = 64.0;

/// One edge, from the rim of its first node to that of its second. It is a quadratic Bézier
/// curve, in pixels.
#[derive(Clone, Copy)]
pub struct EdgeLine {
    pub from: Point,
    /// The point that it bends towards. For a straight line, that is its middle.
    pub control: Point,
    pub to: Point,
    /// The length of its arrowhead, or 0 if it has none.
    pub head: f32,
}

/// A vector that points the same way as `vector`, and is one pixel long.
pub fn unit(vector: Point) -> Point {
    // A vector of no length stays zero, and is not divided by zero.
    vector / vector.length().max(1e-6)
}

impl EdgeLine {
    pub fn straight(from: Point, to: Point, head: f32) -> Self {
        Self { from, control: (from + to) / 2.0, to, head }
    }

    pub fn is_straight(&self) -> bool {
        self.control == (self.from + self.to) / 2.0
    }

    pub fn has_head(&self) -> bool {
        self.head > 0.0
    }

    /// The distance between its ends.
    pub fn length(&self) -> f32 {
        (self.to - self.from).length()
    }

    /// A step of one pixel to its left.
    pub fn across(&self) -> Point {
        unit(Point::new(self.to.y - self.from.y, self.from.x - self.to.x))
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

    /// Points along it, about `gap` pixels apart.
    pub fn points(&self, gap: f32) -> impl Iterator<Item = Point> {
        let count = (self.length() / gap).ceil().max(1.0);
        (0..=count as i32).map(move |index| self.at(index as f32 / count))
    }

    /// A square over most of its arrowhead. It allows for the larger head that the path has.
    pub fn head_box(&self) -> Option<Rect> {
        if !self.has_head() {
            return None;
        }
        let middle = self.to - unit(self.to - self.control) * (self.head * 0.9);
        let reach_in_quarters = (self.head * 2.4) as i32;
        Some(Rect::around(QuarterPoint::nearest_to(middle), reach_in_quarters))
    }

    /// Adds the line and its arrowhead to `shapes`. `width` is in quarters of a pixel.
    pub fn draw(&self, width: i32, ink: Ink, shapes: &mut Vec<Shape>) {
        let ahead = unit(self.to - self.control);
        let head = self.head + HEAD_PER_WIDTH * width as f32 / QUARTERS as f32;
        let end = if self.has_head() { self.to - ahead * (head * HIDDEN_IN_HEAD) } else { self.to };
        let control = if self.is_straight() { (self.from + end) / 2.0 } else { self.control };
        let curve = Form::Curve {
            control: QuarterPoint::nearest_to(control - self.from),
            to: QuarterPoint::nearest_to(end - self.from),
            width,
        };
        shapes.push(Shape::Form(curve, QuarterPoint::nearest_to(self.from), ink));
        if self.has_head() && ahead != Point::ZERO {
            let length = (head * QUARTERS as f32) as i32;
            let towards = QuarterPoint::nearest_to(ahead * AIM);
            let middle = QuarterPoint::nearest_to(self.to - ahead * (head / 2.0));
            shapes.push(Shape::Form(
                Form::Arrow { towards, length, width: length * 4 / 5 },
                middle,
                ink,
            ));
        }
    }

    /// A rectangle that holds its shapes, if they are at most `width` quarters of a pixel wide.
    pub fn bounds(&self, width: i32) -> Rect {
        let reach = width + (self.head * QUARTERS as f32) as i32 + QUARTERS / 2;
        let around = |point: Point| Rect::around(QuarterPoint::nearest_to(point), reach);
        around(self.from).union(around(self.control)).union(around(self.to))
    }
}
