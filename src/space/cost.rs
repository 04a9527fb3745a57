//! Costs as fixed-point integers, so that equal sums tie on every machine.

use std::fmt;
use std::ops::Add;

use crate::base::error::{Error, Result};
use crate::words::Filling;

/// How many decimal places a [`Cost`] keeps.
const PLACES: usize = 8;
/// A cost with no more decimal places than this was most likely typed, and is shown in full.
const MOST_TYPED_PLACES: usize = 3;
/// A cost with more places is rounded. It keeps enough places to be at least this many units of its
/// last place, so that rounding changes it by at most a tenth. So 0.0123 becomes 0.012, which is 12
/// thousandths, and not 0.01, which is only 1 hundredth.
const LEAST_UNITS_SHOWN: u64 = 5;
/// Unless a format gives a precision, a cost is never rounded to fewer places than this.
const USUAL_PLACES: usize = 2;

/// The cost of a move or a path, exact to eight decimal places. It is held as a whole number of
/// hundred-millionths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// The cost of standing still.
    pub const ZERO: Self = Self(0);
    /// The cost of one straight move on plain ground.
    pub const ONE: Self = Self(100_000_000);
    /// More than any path costs.
    pub const INFINITE: Self = Self(u64::MAX);
    /// The square root of 2. It is rounded up, so that a straight-line estimate never exceeds a
    /// true cost.
    pub(super) const DIAGONAL: Self = Self(141_421_357);

    /// The nearest cost to `value`; negative values give zero.
    pub fn from_f64(value: f64) -> Self {
        Self((value * Self::ONE.0 as f64).round() as u64)
    }

    /// The cost as an ordinary number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }

    /// This cost, multiplied by `count`.
    #[inline]
    #[must_use]
    pub fn times(self, count: u64) -> Self {
        Self(self.0.saturating_mul(count))
    }

    /// The cost of a straight line that spans `across` columns and `down` rows. `self` is the cost
    /// of a line that is one cell long.
    ///
    /// The line is cut into equal pieces, and only the cost of one piece is rounded. Sums that
    /// are equal, such as √8 and √2 + √2, then come out equal, so the tie rule decides between
    /// them and rounding does not.
    #[inline]
    pub(crate) fn along_line(self, across: u32, down: u32) -> Self {
        let EqualPieces { count: pieces, squared_length } = equal_pieces(across, down);
        // A square root is the same on every machine, unlike `hypot`. It is rounded up, as
        // `DIAGONAL` is.
        let piece_length = ((squared_length as f64).sqrt() * Self::ONE.0 as f64).ceil() as u64;
        // The usual cost is 1, which needs no slow 128-bit arithmetic.
        if self == Self::ONE {
            return Self(piece_length).times(pieces);
        }
        let piece_cost =
            (u128::from(piece_length) * u128::from(self.0)).div_ceil(Self::ONE.0.into());
        Self(piece_cost.try_into().unwrap_or(u64::MAX)).times(pieces)
    }

    /// The cost as a whole number, if it is one.
    #[inline]
    pub(crate) fn whole(self) -> Option<u64> {
        if self.0.is_multiple_of(Self::ONE.0) { Some(self.0 / Self::ONE.0) } else { None }
    }

    /// How many decimal places it needs when it is shown.
    pub(crate) fn decimals(self) -> usize {
        // A cost such as 2.125 is shown in full.
        for decimals in 0..=MOST_TYPED_PLACES {
            if self.rounded_to(decimals) == self {
                return decimals;
            }
        }
        // Any other cost is rounded, and the smaller it is, the more places it needs.
        for decimals in 1..PLACES {
            if self.0 >= LEAST_UNITS_SHOWN * Self::last_place(decimals) {
                return decimals;
            }
        }
        PLACES
    }

    /// How many decimal places show that this cost is more than the sum of `parts`. It is no fewer
    /// than any of the costs usually shows.
    pub(crate) fn places_to_exceed(self, parts: &[Self]) -> usize {
        let mut fewest = self.decimals().max(USUAL_PLACES);
        for part in parts {
            fewest = fewest.max(part.decimals());
        }
        for places in fewest..PLACES {
            let sum = parts.iter().fold(Self::ZERO, |sum, part| sum + part.rounded_to(places));
            if self.rounded_to(places) > sum {
                return places;
            }
        }
        PLACES
    }

    /// The cost as text, with every decimal place that it has.
    pub(crate) fn in_full(self) -> String {
        self.rounded(PLACES)
    }

    /// What a 1 is worth in the last place of a number with this many `decimals`.
    fn last_place(decimals: usize) -> u64 {
        Self::ONE.0 / 10u64.pow(decimals.min(PLACES) as u32)
    }

    /// The nearest cost with no more than `decimals` places.
    pub(crate) fn rounded_to(self, decimals: usize) -> Self {
        let unit = Self::last_place(decimals);
        Self(self.0.saturating_add(unit / 2) / unit * unit)
    }

    /// The cost as text, to at most `decimals` places, without trailing zeros.
    pub(crate) fn rounded(self, decimals: usize) -> String {
        let text = format!("{:.decimals$}", self.to_f64());
        // With no decimal point, any zeros at the end belong to the number, as in 100.
        if decimals == 0 {
            return text;
        }
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

/// A line that is cut into pieces of one length.
struct EqualPieces {
    count: u64,
    /// The square of the length of one piece.
    squared_length: u64,
}

/// Cuts a line that spans `across` columns and `down` rows into equal pieces.
#[inline]
fn equal_pieces(across: u32, down: u32) -> EqualPieces {
    let squared_length = u64::from(across).pow(2) + u64::from(down).pow(2);
    // A line may be as long as a whole number of cell diagonals, even if it does not run
    // diagonally. A line of 7 by 1 is as long as 5 diagonals.
    let diagonals = (squared_length as f64 / 2.0).sqrt() as u64;
    if 2 * diagonals * diagonals == squared_length {
        return EqualPieces { count: diagonals, squared_length: 2 };
    }
    // Any other line is cut where it passes through the middle of a cell: 6 by 3 is three pieces
    // of 2 by 1.
    let count = u64::from(greatest_common_divisor(across, down));
    EqualPieces { count, squared_length: squared_length / (count * count) }
}

/// Euclid's algorithm.
fn greatest_common_divisor(number: u32, other: u32) -> u32 {
    if other == 0 { number } else { greatest_common_divisor(other, number % other) }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Writes the cost to the precision of the format, or else to as many places as it needs.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or_else(|| self.decimals().max(USUAL_PLACES));
        f.write_str(&self.rounded(decimals))
    }
}

impl From<Cost> for Filling {
    fn from(cost: Cost) -> Self {
        Self::number(cost)
    }
}

/// A multiplier, held in thousandths: what a cell costs to enter, or the weight of a heuristic.
/// Only a weight may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Factor(pub(crate) u32);

impl Factor {
    /// Plain ground, or an unweighted heuristic.
    pub const ONE: Self = Self(1000);

    /// Fails unless `value` is from 0.001 to 10,000. It keeps three decimal places.
    pub fn new(value: f64) -> Result<Self> {
        if !(0.001..=10_000.0).contains(&value) {
            let error = Error::input(format!("{value} is not a usable cost or weight"));
            return Err(error.hint("give a number from 0.001 to 10000"));
        }
        Ok(Self((value * f64::from(Self::ONE.0)).round() as u32))
    }

    /// Like [`new`](Self::new), but a weight may also be 0.
    pub fn weight(value: f64) -> Result<Self> {
        if value == 0.0 { Ok(Self(0)) } else { Self::new(value) }
    }

    /// The factor as an ordinary number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }

    /// The same number as a `Cost`, which is held in smaller units. A straight move onto a cell
    /// with this factor costs that much, unless the rules give moves other costs.
    #[inline]
    pub(crate) fn to_cost(self) -> Cost {
        Cost(u64::from(self.0) * (Cost::ONE.0 / u64::from(Self::ONE.0)))
    }

    /// The cost of one `step` onto a cell with this factor, rounded up. One step is too cheap to
    /// overflow.
    #[inline]
    pub(super) fn scale_step(self, step: Cost) -> Cost {
        Cost((step.0 * u64::from(self.0)).div_ceil(Self::ONE.0.into()))
    }

    /// Any `cost`, multiplied by this factor and rounded down.
    #[inline]
    pub(crate) fn scale(self, cost: Cost) -> Cost {
        if self == Self::ONE {
            return cost;
        }
        let scaled = u128::from(cost.0) * u128::from(self.0) / u128::from(Self::ONE.0);
        Cost(scaled.try_into().unwrap_or(u64::MAX))
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}
