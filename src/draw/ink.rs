//! Colours, how they mix, and how well they stand out from one another.

use std::sync::LazyLock;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ink(pub [u8; 4]);

/// The light that each value of a channel gives, from 0 to 1, by the formula of sRGB.
static LIGHT_OF_VALUE: LazyLock<[f64; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| {
        let share = value as f64 / 255.0;
        if share <= 0.04045 { share / 12.92 } else { libm::pow((share + 0.055) / 1.055, 2.4) }
    })
});

impl Ink {
    /// No colour at all.
    pub const CLEAR: Self = Self([0; 4]);
    pub const BLACK: Self = Self::hex(0x00_0000);
    pub const WHITE: Self = Self::hex(0xff_ffff);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub fn rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0;
        [red, green, blue]
    }

    /// The opacity, from 0 for clear to 255 for opaque.
    pub fn alpha(self) -> u8 {
        self.0[3]
    }

    /// The colour that lies `parts` out of `whole` of the way from this one to `other`.
    #[inline]
    pub fn mix(self, other: Self, parts: u32, whole: u32) -> Self {
        // Each colour is weighted by its opacity, so a clear colour only makes the mix less opaque.
        let first_weight = u32::from(self.alpha()) * (whole - parts);
        let second_weight = u32::from(other.alpha()) * parts;
        let total = first_weight + second_weight;
        if total == 0 {
            return Self::CLEAR;
        }
        let alpha = (total / whole) as u8;
        let channel = |index: usize| {
            let sum =
                u32::from(self.0[index]) * first_weight + u32::from(other.0[index]) * second_weight;
            // Adding half of the divisor rounds to the nearest.
            ((sum + total / 2) / total) as u8
        };
        Self([channel(0), channel(1), channel(2), alpha])
    }

    /// Roughly how far apart two colours look. It is zero only for the same colour.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        // The eye is most sensitive to green. Along an edge, a wrong hue or a hole shows
        // far more than a wrong lightness.
        const RED_WEIGHT: i32 = 2;
        const GREEN_WEIGHT: i32 = 4;
        const HUE_WEIGHT: i32 = 6;
        const ALPHA_WEIGHT: i32 = 8;
        let difference = |index: usize| i32::from(self.0[index]) - i32::from(other.0[index]);
        let [red, green, blue, alpha] = std::array::from_fn(difference);
        let lightness = RED_WEIGHT * red * red + GREEN_WEIGHT * green * green + blue * blue;
        // If all three channels change alike, the colour is only lighter or darker, and this is 0.
        let hue = (red - green).pow(2) + (blue - green).pow(2);
        (lightness + HUE_WEIGHT * hue + ALPHA_WEIGHT * alpha * alpha) as u32
    }

    /// Whether white stands out from this colour more than black does.
    pub fn is_dark(self) -> bool {
        self.contrast(Self::WHITE) > self.contrast(Self::BLACK)
    }

    /// The contrast ratio with `other`, from 1 to 21, as the web's accessibility guidelines (WCAG)
    /// define it.
    pub fn contrast(self, other: Self) -> f64 {
        /// The light that a screen reflects even where it shows black.
        const GLARE: f64 = 0.05;
        let first = self.luminance() + GLARE;
        let second = other.luminance() + GLARE;
        first.max(second) / first.min(second)
    }

    /// How bright the colour looks, from 0 to 1, by the formula of sRGB.
    fn luminance(self) -> f64 {
        let [red, green, blue] = self.rgb().map(|value| LIGHT_OF_VALUE[usize::from(value)]);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// Every colour that a picture may need, known before it is drawn. A palette is made from these.
#[derive(Clone, Debug, Default)]
pub struct Inks {
    /// The inks of its shapes. An ink may be listed many times, but the distinct inks must all
    /// fit in a palette.
    pub flat: Vec<Ink>,
    /// Pairs of an ink with smooth edges and an ink that it may lie on. Such an edge needs
    /// blends of the two.
    pub overlaps: Vec<[Ink; 2]>,
}

impl Inks {
    /// Declares that each of `inks` may be drawn, with smooth edges, on each of `bases`.
    pub fn add_smooth(&mut self, inks: &[Ink], bases: &[Ink]) {
        for &ink in inks {
            self.flat.push(ink);
            for &base in bases {
                self.overlaps.push([ink, base]);
            }
        }
    }
}

/// Picks up to `count` of the `wanted` colours to join those that are `kept`. Each pick is the
/// colour that is farthest from all that are kept or picked so far. Picking stops early once
/// every wanted colour lies within `near_enough` of a kept or picked colour.
pub fn most_needed(kept: &[Ink], wanted: &[Ink], count: usize, near_enough: u32) -> Vec<Ink> {
    // Each wanted colour is paired with its distance from the nearest kept or picked colour. The
    // distance comes first, so that the greatest pair holds the farthest colour.
    let mut candidates: Vec<(u32, Ink)> = Vec::new();
    for &ink in wanted {
        let distance = kept.iter().map(|other| other.distance(ink)).min();
        candidates.push((distance.unwrap_or(u32::MAX), ink));
    }
    let mut picked = Vec::new();
    while picked.len() < count {
        candidates.retain(|&(distance, _)| distance > near_enough);
        let Some(&(_, farthest)) = candidates.iter().max() else { break };
        picked.push(farthest);
        for (distance, ink) in &mut candidates {
            *distance = farthest.distance(*ink).min(*distance);
        }
    }
    picked
}
