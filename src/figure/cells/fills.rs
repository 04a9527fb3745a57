//! Every fill that the cells of a figure can have, kept within what a palette holds.
//!
//! Fog and terrain each make another colour of every fill. Where that gives too many, the
//! colours that are most alike become one. This happens before anything is drawn, so pixels
//! and vectors show the same colours.

use rustc_hash::FxHashMap;

use crate::draw::{Ink, most_needed};

/// This leaves room in a palette for the theme's own inks, and for the blends of smooth edges.
const MOST_FILLS: usize = 140;

/// The fills that are drawn, and the one that stands in for each that is not.
#[derive(Default)]
pub struct SharedFills {
    drawn: Vec<Ink>,
    stand_ins: FxHashMap<Ink, Ink>,
}

impl SharedFills {
    /// The `exact` fills are all drawn as they are. The `mixed` ones, such as those under
    /// fog, share the places that are left.
    pub fn new(exact: Vec<Ink>, mixed: &[Ink]) -> Self {
        let mut drawn = distinct(exact);
        let all = distinct([&drawn, mixed].concat());
        if all.len() <= MOST_FILLS {
            return Self { drawn: all, stand_ins: FxHashMap::default() };
        }
        let places_left = MOST_FILLS.saturating_sub(drawn.len());
        // Only the very same colour counts as near enough, so every place that is left gets used.
        let near_enough = 0;
        drawn.extend(most_needed(&drawn, mixed, places_left, near_enough));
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
