//! The eight ways out of a square cell, and sets of them. Cells of other shapes use some of the
//! same eight names for their sides.

use crate::base::names::{Named, named};

named! {
    /// A way to step from one cell to the next.
    pub enum Direction("direction") {
        /// Towards smaller `y`.
        Up = "up",
        /// Towards smaller `x`.
        Left = "left",
        /// Towards larger `y`.
        Down = "down",
        /// Towards larger `x`.
        Right = "right",
        /// Between up and left.
        UpLeft = "up-left",
        /// Between down and left.
        DownLeft = "down-left",
        /// Between down and right.
        DownRight = "down-right",
        /// Between up and right.
        UpRight = "up-right",
    }
}

use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Direction {
    /// The four sides, then the four diagonals, each anticlockwise from the top.
    pub const ALL: [Self; 8] = [Up, Left, Down, Right, UpLeft, DownLeft, DownRight, UpRight];
    /// The four sides of a cell.
    pub const SIDES: [Self; 4] = [Up, Left, Down, Right];
    /// The ways out through the four corners of a cell.
    pub const DIAGONALS: [Self; 4] = [UpLeft, DownLeft, DownRight, UpRight];

    /// The same as `ALL[index]`, but faster: the compiler sees that there is nothing to look up.
    #[inline]
    fn numbered(index: u32) -> Self {
        match index {
            0 => Up,
            1 => Left,
            2 => Down,
            3 => Right,
            4 => UpLeft,
            5 => DownLeft,
            6 => DownRight,
            _ => UpRight,
        }
    }

    /// The change in `x` and `y`.
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        const X: [i32; 8] = [0, -1, 0, 1, -1, -1, 1, 1];
        const Y: [i32; 8] = [-1, 0, 1, 0, -1, 1, 1, -1];
        (X[self as usize], Y[self as usize])
    }

    /// Whether both `x` and `y` change.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as usize >= Self::SIDES.len()
    }

    /// Its position among the four [`SIDES`](Self::SIDES), or among the four diagonals.
    #[inline]
    fn index_in_kind(self) -> usize {
        self as usize % 4
    }

    /// The direction that lies this many `quarter_turns` anticlockwise.
    #[inline]
    fn turned(self, quarter_turns: usize) -> Self {
        let first_of_its_kind = self as usize - self.index_in_kind();
        Self::ALL[first_of_its_kind + (self.index_in_kind() + quarter_turns) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    pub fn turned_left(self) -> Self {
        self.turned(1)
    }

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn turned_right(self) -> Self {
        self.turned(3)
    }

    /// The two sides that a diagonal lies between: `UpLeft` gives `Up` and `Left`.
    #[inline]
    pub(crate) fn between(self) -> [Self; 2] {
        let first = Self::SIDES[self.index_in_kind()];
        [first, first.turned_left()]
    }

    /// The diagonal between this side and the next one anticlockwise.
    #[inline]
    pub(crate) fn corner_to_left(self) -> Self {
        Self::DIAGONALS[self.index_in_kind()]
    }

    /// The single step that leads as far as this step and `next` together, if there is such a step.
    /// `Up` and then `Left` give `UpLeft`.
    pub(crate) fn then(self, next: Self) -> Option<Self> {
        let (dx, dy) = self.delta();
        let (next_dx, next_dy) = next.delta();
        Self::from_delta(dx + next_dx, dy + next_dy)
    }

    /// The direction of the step that changes `x` by `dx` and `y` by `dy`, if there is such a step.
    #[inline]
    pub(super) fn from_delta(dx: i32, dy: i32) -> Option<Self> {
        const AROUND: [[Option<Direction>; 3]; 3] = [
            [Some(UpLeft), Some(Up), Some(UpRight)],
            [Some(Left), None, Some(Right)],
            [Some(DownLeft), Some(Down), Some(DownRight)],
        ];
        if dx.abs() > 1 || dy.abs() > 1 {
            return None;
        }
        AROUND[(dy + 1) as usize][(dx + 1) as usize]
    }
}

impl std::fmt::Display for Direction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

/// A set of directions, as one bit for each. The lowest bit is the first of [`Direction::ALL`],
/// so the sides are the low four bits. The high four are the diagonals, here called corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);
    pub const SIDES: Self = Self(0b0000_1111);
    pub const CORNERS: Self = Self(0b1111_0000);
    pub const ALL: Self = Self(0b1111_1111);

    /// The set of `direction` alone if it `is_present`, and else the empty set. This needs no
    /// branch, which matters in the innermost loop of a search.
    #[inline(always)]
    fn only_if(direction: Direction, is_present: bool) -> Self {
        Self(u8::from(is_present) << direction as u8)
    }

    /// The set of all the directions that pass `test`.
    #[inline(always)]
    pub fn those(test: impl Fn(Direction) -> bool) -> Self {
        let mut set = Self::NONE;
        for direction in Direction::ALL {
            set = set.or(Self::only_if(direction, test(direction)));
        }
        set
    }

    /// The members of this set that pass `test`.
    #[inline]
    pub fn filter(self, mut test: impl FnMut(Direction) -> bool) -> Self {
        let mut set = Self::NONE;
        for direction in self.iter() {
            set = set.or(Self::only_if(direction, test(direction)));
        }
        set
    }

    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        (self.0 >> direction as u8) & 1 == 1
    }

    /// Puts `direction` in the set, or takes it out.
    #[inline]
    pub fn set(&mut self, direction: Direction, is_present: bool) {
        let others = self.without(Self::only_if(direction, true));
        *self = others.or(Self::only_if(direction, is_present));
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// The directions that are in both sets.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The directions that are in either set.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The directions that are in this set and not in the other.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// For each of these sides, the corner at its left end, as seen from inside the cell.
    #[inline(always)]
    fn corners_to_left(self) -> Self {
        // The bit of that corner is four places above the bit of its side.
        Self(self.0 << 4)
    }

    /// For each of these sides, the corner at its right end, as seen from inside the cell.
    #[inline(always)]
    fn corners_to_right(self) -> Self {
        // A side's right corner is the left corner of the side before it in `Direction::SIDES`.
        // So the four bits are rotated down by one place, and the lowest becomes the highest.
        // That leaves stray bits above the four, which `corners_to_left` shifts out of the byte.
        let sides = self.and(Self::SIDES).0;
        Self((sides >> 1) | (sides << 3)).corners_to_left()
    }

    /// These sides, and the corners at their ends.
    #[inline]
    pub fn with_corners(self) -> Self {
        self.and(Self::SIDES).or(self.corners_to_left()).or(self.corners_to_right())
    }

    /// The diagonal neighbours that one can reach in two straight moves, by leaving a square
    /// through one of these sides and then turning left, as `Up` and then `Left` reach `UpLeft`.
    /// `beyond` holds the open sides of the square's four neighbours, in the order of
    /// [`Direction::SIDES`].
    #[inline(always)]
    pub(super) fn corners_reached_turning_left(self, beyond: [Self; 4]) -> Self {
        let [above, on_left, below, on_right] = beyond;
        let sides_with_turn = Self::only_if(Up, above.has(Left))
            .or(Self::only_if(Left, on_left.has(Down)))
            .or(Self::only_if(Down, below.has(Right)))
            .or(Self::only_if(Right, on_right.has(Up)));
        self.and(sides_with_turn).corners_to_left()
    }

    /// Like `corners_reached_turning_left`, but the second move turns right.
    #[inline(always)]
    pub(super) fn corners_reached_turning_right(self, beyond: [Self; 4]) -> Self {
        let [above, on_left, below, on_right] = beyond;
        let sides_with_turn = Self::only_if(Up, above.has(Right))
            .or(Self::only_if(Left, on_left.has(Up)))
            .or(Self::only_if(Down, below.has(Left)))
            .or(Self::only_if(Right, on_right.has(Down)));
        self.and(sides_with_turn).corners_to_right()
    }

    /// Its members, in the order of [`Direction::ALL`].
    #[inline]
    pub fn iter(self) -> Members {
        Members { remaining: self.0 }
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        let mut set = Self::NONE;
        for direction in directions {
            set.set(direction, true);
        }
        set
    }
}

/// Goes through the members of a set of [`Directions`].
#[derive(Clone)]
pub struct Members {
    remaining: u8,
}

impl Iterator for Members {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.remaining == 0 {
            return None;
        }
        let lowest_bit = self.remaining.trailing_zeros();
        // This clears the lowest bit that is set.
        self.remaining &= self.remaining - 1;
        Some(Direction::numbered(lowest_bit))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.remaining.count_ones() as usize;
        (count, Some(count))
    }
}

impl DoubleEndedIterator for Members {
    #[inline]
    fn next_back(&mut self) -> Option<Direction> {
        if self.remaining == 0 {
            return None;
        }
        let highest_bit = self.remaining.ilog2();
        self.remaining ^= 1 << highest_bit;
        Some(Direction::numbered(highest_bit))
    }
}
