//! The order in which a frontier hands out its cells. A solver's queue and the
//! list beside its picture both sort by this order, so the two cannot disagree.

use crate::base::names::named;
use crate::space::{Cost, Factor, Ties};

named! {
    /// The kinds of frontier.
    pub enum Frontier("kind of frontier") {
        /// First in, first out.
        Queue = "queue",
        /// Last in, first out.
        Stack = "stack",
        /// The lowest cost so far comes first.
        LowestG = "lowest-g",
        /// The lowest estimate comes first.
        LowestH = "lowest-h",
        /// The lowest sum of the cost so far and the weighted estimate comes first.
        LowestF = "lowest-f",
    }
}

/// The key by which a frontier sorts its entries. The entry with the lowest rank is next, and no
/// two ranks are equal. From the highest bits down, a rank holds f, a tie-breaker and the order of
/// arrival. They share one integer because comparing one is much faster than comparing three.
pub type Rank = u128;

/// The order of arrival fills the lowest 32 bits of a [`Rank`], and the tie-breaker lies above it.
const TIE_BREAKER_SHIFT: u32 = 32;
/// The f fills the upper half of a [`Rank`].
const F_SHIFT: u32 = 64;

/// Everything that decides a [`Rank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Priority {
    pub frontier: Frontier,
    /// What h is multiplied by before it is added to g.
    pub weight: Factor,
    /// Which comes first of two entries with the same f.
    pub ties: Ties,
}

impl Priority {
    /// Whether its estimates are multiplied by anything but 1.
    pub fn is_weighted(&self) -> bool {
        self.weight != Factor::ONE
    }

    /// The `f` of a cell, which is what a priority queue sorts by. A queue or a stack does not
    /// sort, and has the same f as A*: `g + weight * h`.
    #[inline]
    pub fn f(&self, g: Cost, h: Cost) -> Cost {
        match self.frontier {
            Frontier::LowestG => g,
            Frontier::LowestH => h,
            _ => g + self.weight.scale(h),
        }
    }

    /// The rank of an entry. `arrival` counts the entries that joined the frontier before it. Ties
    /// by name are left to a [`NameOrder`](super::NameOrder), so here the oldest entry wins them.
    #[inline]
    pub fn rank(&self, g: Cost, h: Cost, arrival: u32) -> Rank {
        let arrival_order = Rank::from(self.invert_if_newest_first(arrival));
        if matches!(self.frontier, Frontier::Queue | Frontier::Stack) {
            return arrival_order;
        }
        let f = Rank::from(self.f(g, h).0) << F_SHIFT;
        if self.ties != Ties::Nearest {
            return f | arrival_order;
        }
        // Of entries with the same f, the one with the lowest h comes first. The rank has only 32
        // bits left for h, so it is stored as an `f32`, whose seven digits are plenty for a tie.
        // Floats that are not negative sort in the same order as their bits do.
        // The cast goes by way of `i64` because processors convert signed numbers faster.
        let rounded_h = h.0 as i64 as f32;
        let tie_breaker = Rank::from(rounded_h.to_bits()) << TIE_BREAKER_SHIFT;
        f | tie_breaker | arrival_order
    }

    /// The `arrival` that `rank` was made with.
    #[inline]
    pub fn arrival(&self, rank: Rank) -> u32 {
        // The cast keeps the lowest 32 bits, and inverting them twice undoes the inversion.
        self.invert_if_newest_first(rank as u32)
    }

    /// Inverts the bits of `arrival` if the newest entry comes first, which reverses the order.
    #[inline]
    fn invert_if_newest_first(&self, arrival: u32) -> u32 {
        let is_newest_first = match self.frontier {
            Frontier::Queue => false,
            Frontier::Stack => true,
            _ => self.ties == Ties::Newest,
        };
        if is_newest_first { !arrival } else { arrival }
    }
}
