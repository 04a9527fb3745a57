//! Colours.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ink(pub [u8; 4]);

impl Ink {
    /// No colour at all.
    pub const CLEAR: Self = Self([0; 4]);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub fn rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0;
        [red, green, blue]
    }

    pub fn alpha(self) -> u8 {
        self.0[3]
    }

    /// This colour with `other` laid over `parts` in `whole` of it.
    #[inline]
    pub fn mix(self, other: Self, parts: u32, whole: u32) -> Self {
        let weights = [u32::from(self.alpha()) * (whole - parts), u32::from(other.alpha()) * parts];
        let total = weights[0] + weights[1];
        if total == 0 {
            return Self::CLEAR;
        }
        let channel = |at: usize| {
            (u32::from(self.0[at]) * weights[0] + u32::from(other.0[at]) * weights[1] + total / 2)
                / total
        };
        Self([channel(0), channel(1), channel(2), total / whole].map(|value| value as u8))
    }

    /// How far apart two colours look, roughly. Zero only for the same colour.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let gap = |at: usize| u32::from(self.0[at].abs_diff(other.0[at])).pow(2);
        2 * gap(0) + 4 * gap(1) + gap(2) + 8 * gap(3)
    }

    /// The WCAG contrast ratio with `other`, from 1 to 21, to within about 1%.
    pub fn contrast(self, other: Self) -> f64 {
        let [a, b] = [self, other].map(|ink| {
            // A polynomial in place of the standard's power, which platforms round differently.
            let linear = |value: u8| {
                let value = f64::from(value) / 255.0;
                value * (0.0125 + value * (0.6822 + value * 0.3053))
            };
            let [red, green, blue] = ink.rgb().map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        a.max(b) / a.min(b)
    }
}

/// Every colour that a picture may need, known before it is drawn.
#[derive(Clone, Debug, Default)]
pub struct Inks {
    /// The inks of its shapes, the commonest first.
    pub flat: Vec<Ink>,
    /// Inks that have smooth edges, each with an ink that it may lie on.
    pub overlaps: Vec<[Ink; 2]>,
}
