//! The line of one edge.

use zeno::Point;

use crate::draw::{Form, Ink, QUARTERS, Rect, Shape};
use crate::space::Segment;

/// One edge, from the rim of its first node to that of its second, in pixels.
#[derive(Clone, Copy)]
pub struct EdgeLine {
    pub from: Point,
    pub control: Point,
    pub to: Point,
    /// The length of its arrowhead; 0 for none.
    pub head: f32,
}

pub fn quarters(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|pixels| (pixels * QUARTERS as f32).round() as i32)
}

/// `way`, one pixel long.
pub fn unit(way: Point) -> Point {
    way / way.length().max(1e-6)
}

impl EdgeLine {
    pub fn straight(from: Point, to: Point, head: f32) -> Self {
        Self { from, control: (from + to) / 2.0, to, head }
    }

    pub fn is_straight(&self) -> bool {
        self.control == (self.from + self.to) / 2.0
    }

    /// A step to its left.
    pub fn across(&self) -> Point {
        unit(Point::new(self.to.y - self.from.y, self.from.x - self.to.x))
    }

    /// Straight pieces that follow it closely.
    pub fn pieces(&self) -> impl Iterator<Item = Segment> {
        let count = if self.is_straight() { 1 } else { 7 };
        let at = move |index: i32| self.at(index as f32 / count as f32);
        (0..count).map(move |index| Segment(at(index), at(index + 1)))
    }

    /// The middle of its arrowhead, at its largest.
    pub fn head_box(&self) -> Option<Rect> {
        let middle = self.to - unit(self.to - self.control) * (self.head * 0.9);
        (self.head > 0.0).then(|| Rect::around(quarters(middle).into(), (self.head * 2.4) as i32))
    }

    /// The point that is the share `t` of the way along.
    pub fn at(&self, t: f32) -> Point {
        self.from * ((1.0 - t) * (1.0 - t))
            + self.control * (2.0 * t * (1.0 - t))
            + self.to * (t * t)
    }

    /// Points along it, about `gap` pixels apart.
    pub fn points(&self, gap: f32) -> impl Iterator<Item = Point> {
        let count = ((self.to - self.from).length() / gap).ceil().max(1.0);
        (0..=count as i32).map(move |index| self.at(index as f32 / count))
    }

    /// `width` is in quarters of a pixel.
    pub fn shapes(&self, width: i32, ink: Ink) -> impl Iterator<Item = Shape> + use<> {
        let (way, head) =
            (unit(self.to - self.control), self.head + 1.2 * width as f32 / QUARTERS as f32);
        let end = if self.head > 0.0 { self.to - way * (head * 0.8) } else { self.to };
        let control = if self.is_straight() { (self.from + end) / 2.0 } else { self.control };
        let line = Form::Curve {
            control: quarters(control - self.from).into(),
            to: quarters(end - self.from).into(),
            width,
        };
        let length = (head * QUARTERS as f32) as i32;
        let arrow = Shape::Form(
            Form::Arrow { towards: quarters(way * 64.0).into(), length, width: length * 4 / 5 },
            quarters(self.to - way * (head / 2.0)).into(),
            ink,
        );
        [Shape::Form(line, quarters(self.from).into(), ink)]
            .into_iter()
            .chain((self.head > 0.0 && way != Point::ZERO).then_some(arrow))
    }

    /// What holds its shapes, if they are at most `width` quarters wide.
    pub fn bounds(&self, width: i32) -> Rect {
        let points = [self.from, self.control, self.to].map(quarters);
        let reach = width + (self.head * 4.0) as i32 + 2;
        points
            .map(|point| Rect::around(point.into(), reach))
            .into_iter()
            .reduce(Rect::union)
            .unwrap_or_default()
    }
}
