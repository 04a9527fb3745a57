//! The one kind of thing that a picture is made of: a rectangle or a smooth form, in one ink.

use super::{Form, Ink, PixelPoint, QUARTERS, QuarterPoint, Rect};

/// Something to draw, in one ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A rectangle on whole pixels, with sharp edges.
    Rect(Rect, Ink),
    /// A form with its origin at this point.
    Form(Form, QuarterPoint, Ink),
}

impl Shape {
    /// `rect` with rounded corners, whose `radius` is in quarters of a pixel.
    pub fn plate(rect: Rect, radius: i32, ink: Ink) -> Self {
        let plate =
            Form::Plate { width: rect.width * QUARTERS, height: rect.height * QUARTERS, radius };
        Self::Form(plate, rect.centre(), ink)
    }

    /// A disc, whose `radius` is in quarters of a pixel.
    pub fn disc(centre: QuarterPoint, radius: i32, ink: Ink) -> Self {
        Self::Form(Form::disc(radius), centre, ink)
    }

    /// A straight line, whose `width` is in quarters of a pixel.
    pub fn line([from, to]: [QuarterPoint; 2], width: i32, ink: Ink) -> Self {
        Self::Form(Form::line(to - from, width), from, ink)
    }

    /// The ends of straight segments that run along the middle of this shape, if it is a line. For
    /// any other shape the list is empty.
    pub fn pieces(&self) -> Vec<[QuarterPoint; 2]> {
        let Self::Form(form, origin, _) = *self else { return Vec::new() };
        let Some(line) = form.centre_line() else { return Vec::new() };
        let on_canvas = |point| origin + QuarterPoint::nearest_to(point);
        line.points.windows(2).map(|pair| [on_canvas(pair[0]), on_canvas(pair[1])]).collect()
    }

    /// Whether the shape's anchor lies in `place`. The anchor is the whole of a rectangle, or the
    /// origin of a form. An empty rectangle draws nothing, and so counts as lying in any place.
    pub fn is_anchored_in(&self, place: Rect) -> bool {
        let anchor = match *self {
            Self::Rect(rect, _) => rect,
            Self::Form(_, origin, _) => Rect::of_pixel(origin.pixel()),
        };
        anchor.is_empty() || place.holds(anchor)
    }

    /// Whether a vector format can fill the two shapes as one path. They must have the
    /// same ink, and be both rectangles or both forms.
    pub fn goes_with(&self, other: &Self) -> bool {
        let is_rect = |shape: &Self| matches!(shape, Self::Rect(..));
        self.ink() == other.ink() && is_rect(self) == is_rect(other)
    }

    pub fn ink(&self) -> Ink {
        match *self {
            Self::Rect(_, ink) => ink,
            Self::Form(_, _, ink) => ink,
        }
    }

    /// The same shape, moved by whole pixels.
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        self.moved_by(PixelPoint::new(dx, dy))
    }

    /// The same shape, moved by `offset`.
    pub fn moved_by(self, offset: PixelPoint) -> Self {
        match self {
            Self::Rect(rect, ink) => Self::Rect(rect.moved_by(offset), ink),
            Self::Form(form, origin, ink) => Self::Form(form, origin + offset.in_quarters(), ink),
        }
    }

    /// The same shape on a canvas that is `factor` times as large each way.
    #[inline]
    pub fn scaled(self, factor: i32) -> Self {
        if factor == 1 {
            return self;
        }
        match self {
            Self::Rect(rect, ink) => Self::Rect(rect.scaled(factor), ink),
            Self::Form(form, origin, ink) => Self::Form(form.scaled(factor), origin * factor, ink),
        }
    }
}
