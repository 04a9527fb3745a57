//! Straight lines between two points.

use zeno::Point;

/// A segment of no length is taken to have this squared length, so that nothing is divided by zero.
const LEAST_SQUARED_LENGTH: f32 = 1e-9;

/// A straight line from one point to another.
#[derive(Clone, Copy)]
pub struct Segment(pub Point, pub Point);

impl Segment {
    /// Whether the two segments pass through each other. Segments that only touch do not cross.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        // `&` in place of `&&` spares a branch.
        self.separates_ends_of(other) & other.separates_ends_of(self)
    }

    /// Whether the ends of `other` lie on opposite sides of the endless line through this segment.
    #[inline]
    fn separates_ends_of(self, other: Self) -> bool {
        let Self(from, to) = self;
        // The sign of the cross product tells the side.
        let side_of = |point: Point| (to - from).cross(point - from);
        let Self(first, second) = other;
        side_of(first) * side_of(second) < 0.0
    }

    /// The square of the distance from `point` to the nearest point of the segment.
    #[inline]
    pub fn squared_distance(self, point: Point) -> f32 {
        let Self(from, to) = self;
        let along = to - from;
        let offset = point - from;
        // The dot product projects `point` onto the line: `share` is 0 at `from`, and 1 at `to`.
        // Beyond an end, that end is the nearest point.
        let share = offset.dot(along) / along.length_squared().max(LEAST_SQUARED_LENGTH);
        let offset_of_nearest = along * share.clamp(0.0, 1.0);
        (offset - offset_of_nearest).length_squared()
    }
}
