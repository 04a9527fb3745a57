//! Which shade of the gradient each cell of a search gets.

use super::history::{ShadeBy, Tracking};
use crate::space::Cost;
use crate::trace::{Event, Opening, Priority, Solution};

/// Turns values from `lowest` to `highest` into the shades of a gradient. The values may have any
/// unit, such as expansions or the hundred-millionths in which a cost is held.
#[derive(Clone, Copy, Default)]
pub struct ShadeScale {
    lowest: u64,
    shades_per_unit: f64,
}

impl ShadeScale {
    pub fn new(lowest: u64, highest: u64, shades: u32) -> Self {
        // This is just short of the number of shades, so that the highest value rounds down to the
        // last shade.
        let span_of_shades = f64::from(shades) - 0.001;
        Self { lowest, shades_per_unit: span_of_shades / (highest - lowest).max(1) as f64 }
    }

    #[inline(always)]
    pub fn shade(&self, value: u64) -> u8 {
        (value.saturating_sub(self.lowest) as f64 * self.shades_per_unit) as u8
    }
}

/// Which number decides a cell's shade: its g, h or f at the time when it is opened.
#[derive(Clone, Copy)]
struct Quantity {
    by: ShadeBy,
    /// How the search works out f from g and h.
    priority: Priority,
}

impl Quantity {
    #[inline(always)]
    fn value_in(&self, opening: Opening) -> Option<Cost> {
        match self.by {
            ShadeBy::G => opening.g,
            ShadeBy::H => opening.h,
            ShadeBy::F => Some(self.priority.f(opening.g?, opening.h.unwrap_or_default())),
            ShadeBy::Order => None,
        }
    }

    /// The lowest and the highest value of this quantity in the search of `solution`. `None` means
    /// that the search cannot be shaded by this quantity.
    fn range(&self, solution: &Solution) -> Option<(Cost, Cost)> {
        match self.by {
            ShadeBy::Order => None,
            // The highest g is known without going through the events.
            ShadeBy::G => match solution.search.facts().highest_g? {
                Cost::ZERO => None,
                highest => Some((Cost::ZERO, highest)),
            },
            ShadeBy::H | ShadeBy::F => {
                let mut range = None;
                for event in solution.search.events() {
                    if let Event::Open(opening) | Event::Relax(opening) = event
                        && let Some(value) = self.value_in(opening)
                    {
                        let (lowest, highest) = range.unwrap_or((value, value));
                        range = Some((lowest.min(value), highest.max(value)));
                    }
                }
                range
            }
        }
    }
}

/// Gives the cells of one search their shades.
#[derive(Clone, Copy, Default)]
pub struct Shading {
    /// What decides the shade of a cell as it is opened. `None` means that shades follow the order
    /// of expansion.
    quantity: Option<Quantity>,
    scale: ShadeScale,
}

impl Shading {
    pub fn new(solution: &Solution, tracking: Tracking) -> Self {
        let quantity = Quantity { by: tracking.shade_by, priority: solution.priority };
        if let Some((lowest, highest)) = quantity.range(solution) {
            let scale = ShadeScale::new(lowest.0, highest.0, tracking.shades);
            return Self { quantity: Some(quantity), scale };
        }
        // The order of expansion was asked for, or else the search lacks the chosen number.
        let expansions = solution.search.facts().expansions as u64;
        Self { quantity: None, scale: ShadeScale::new(0, expansions, tracking.shades) }
    }

    /// The shade that a cell gets when it is opened. It gets none if shades follow the order of
    /// expansion.
    #[inline(always)]
    pub fn on_opening(&self, opening: Opening) -> Option<u8> {
        let value = self.quantity.as_ref()?.value_in(opening)?;
        Some(self.scale.shade(value.0))
    }

    /// The shade that a cell gets from the expansion with this `number`. It gets none if shades
    /// follow g, h or f.
    #[inline(always)]
    pub fn on_expansion(&self, number: u32) -> Option<u8> {
        let follows_order = self.quantity.is_none();
        if follows_order { Some(self.scale.shade(number.into())) } else { None }
    }
}
