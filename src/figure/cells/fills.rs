//! Every fill that the cells of a figure can have, kept within what a palette holds.
//!
//! Under fog or on terrain, every fill takes another colour. If that gives too many colours, the
//! ones that are most alike are merged. This happens before anything is drawn, so pixels and
//! vectors show the same colours.

use rustc_hash::FxHashMap;

use crate::draw::{Ink, most_needed};

/// The most fills that are drawn. This limit leaves room in a palette for the theme's own inks,
/// and for the blends of smooth edges.
const MOST_FILLS: usize = 140;

/// The fills that are drawn, and for every other fill the drawn fill that stands in for it.
#[derive(Default)]
pub struct SharedFills {
    drawn: Vec<Ink>,
    stand_ins: FxHashMap<Ink, Ink>,
}

impl SharedFills {
    /// The `exact` fills are all drawn as they are. The `mixed` ones, such as those under
    /// fog, share the palette entries that are left.
    pub fn new(exact: Vec<Ink>, mixed: &[Ink]) -> Self {
        let mut drawn = distinct(exact);
        let all = distinct([&drawn, mixed].concat());
        if all.len() <= MOST_FILLS {
            return Self { drawn: all, stand_ins: FxHashMap::default() };
        }
        let entries_left = MOST_FILLS.saturating_sub(drawn.len());
        // Only the very same colour counts as near enough, so every entry that is left gets used.
        let near_enough = 0;
        drawn.extend(most_needed(&drawn, mixed, entries_left, near_enough));
        let mut stand_ins = FxHashMap::default();
        for &fill in mixed {
            if let Some(&nearest) = drawn.iter().min_by_key(|other| other.distance(fill)) {
                stand_ins.insert(fill, nearest);
            }
        }
        Self { drawn, stand_ins }
    }

    /// Every fill that is drawn.
    pub fn all(&self) -> &[Ink] {
        &self.drawn
    }

    /// The colour in which `fill` is drawn.
    pub fn drawn_as(&self, fill: Ink) -> Ink {
        self.stand_ins.get(&fill).copied().unwrap_or(fill)
    }
}

fn distinct(mut inks: Vec<Ink>) -> Vec<Ink> {
    inks.sort_unstable();
    inks.dedup();
    inks
}
