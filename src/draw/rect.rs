//! Sizes and rectangles, in whole pixels.

use super::point::{PixelPoint, QUARTERS, QuarterPoint};

/// A width and a height in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    /// This size, `factor` times as large each way.
    pub fn scaled(self, factor: i32) -> Self {
        Self { width: self.width * factor, height: self.height * factor }
    }

    /// Whether this size is neither wider nor higher than `other`.
    pub fn fits_in(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle of whole pixels. `x` and `y` give its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    /// A rectangle with its top left corner at 0, 0.
    pub fn of_size(size: Size) -> Self {
        Self::new(0, 0, size.width, size.height)
    }

    /// A rectangle of one pixel.
    pub fn of_pixel(pixel: PixelPoint) -> Self {
        Self::new(pixel.x, pixel.y, 1, 1)
    }

    /// The pixels that lie within `reach` quarters of a pixel of `centre`, across and down.
    pub fn around(centre: QuarterPoint, reach: i32) -> Self {
        let first = (centre - QuarterPoint::new(reach, reach)).pixel();
        // `pixel` rounds down. Adding three quarters of a pixel first makes it round up.
        let far_reach = reach + QUARTERS - 1;
        let end = (centre + QuarterPoint::new(far_reach, far_reach)).pixel();
        Self::from_edges(first.x, first.y, end.x, end.y)
    }

    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// The top left corner.
    pub fn corner(self) -> PixelPoint {
        PixelPoint::new(self.x, self.y)
    }

    /// The first column to the right of the rectangle.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the rectangle.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle, which may lie halfway through a pixel.
    pub fn centre(self) -> QuarterPoint {
        self.corner().in_quarters() + PixelPoint::new(self.width, self.height).in_quarters() / 2
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub fn moved_by(self, offset: PixelPoint) -> Self {
        self.moved(offset.x, offset.y)
    }

    /// This rectangle, with each side moved inwards by `margin`. A negative margin enlarges it.
    pub fn inset(self, margin: i32) -> Self {
        Self::from_edges(
            self.x + margin,
            self.y + margin,
            self.right() - margin,
            self.bottom() - margin,
        )
    }

    /// This rectangle on a canvas that is `factor` times as large each way.
    pub fn scaled(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.width * factor, self.height * factor)
    }

    /// The part that lies in both rectangles. It may be empty.
    pub fn intersection(self, other: Self) -> Self {
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::from_edges(self.x.max(other.x), self.y.max(other.y), right, bottom)
    }

    /// Whether the two rectangles share a pixel. Rectangles that only touch do not.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Whether all of `other` lies in this rectangle.
    pub fn holds(self, other: Self) -> bool {
        self.intersection(other) == other
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::from_edges(self.x.min(other.x), self.y.min(other.y), right, bottom)
    }

    /// The strips that make a frame just inside this rectangle: top, bottom, left and right.
    pub fn frame(self, thickness: i32) -> [Self; 4] {
        let top = Self { height: thickness, ..self };
        let left = Self { width: thickness, ..self };
        [top, top.moved(0, self.height - thickness), left, left.moved(self.width - thickness, 0)]
    }
}
