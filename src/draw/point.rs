//! Points on the canvas, with their unit in their type. x runs to the right, and y runs down.

use std::ops::{Add, Div, Mul, Sub};

/// Smooth forms are measured and placed in quarters of a pixel.
pub const QUARTERS: i32 = 4;

/// A point, or the offset from one point to another, in whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PixelPoint {
    pub x: i32,
    pub y: i32,
}

/// A point, or the offset from one point to another, in quarters of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct QuarterPoint {
    pub x: i32,
    pub y: i32,
}

impl PixelPoint {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The same point in quarters of a pixel.
    pub fn in_quarters(self) -> QuarterPoint {
        QuarterPoint::new(self.x * QUARTERS, self.y * QUARTERS)
    }
}

impl QuarterPoint {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point nearest to `exact`, which is in pixels and may have a fractional part.
    pub fn nearest_to(exact: zeno::Point) -> Self {
        let quarters = exact * QUARTERS as f32;
        Self::new(quarters.x.round() as i32, quarters.y.round() as i32)
    }

    /// The same point in pixels, with its fractional part.
    pub fn exact(self) -> zeno::Point {
        zeno::Point::new(self.x as f32, self.y as f32) / QUARTERS as f32
    }

    /// The pixel that this point lies in.
    pub fn pixel(self) -> PixelPoint {
        PixelPoint::new(self.x.div_euclid(QUARTERS), self.y.div_euclid(QUARTERS))
    }

    /// The nearest point in whole pixels.
    pub fn rounded(self) -> PixelPoint {
        (self + Self::new(QUARTERS / 2, QUARTERS / 2)).pixel()
    }
}

/// Lets points of one unit be added, subtracted and scaled. Mixing the two units does not compile.
macro_rules! arithmetic {
    ($point:ty) => {
        impl Add for $point {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl Sub for $point {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl Mul<i32> for $point {
            type Output = Self;

            fn mul(self, factor: i32) -> Self {
                Self::new(self.x * factor, self.y * factor)
            }
        }

        impl Div<i32> for $point {
            type Output = Self;

            fn div(self, divisor: i32) -> Self {
                Self::new(self.x / divisor, self.y / divisor)
            }
        }
    };
}

arithmetic!(PixelPoint);
arithmetic!(QuarterPoint);
