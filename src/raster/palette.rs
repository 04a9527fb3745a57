//! The colours of a picture, settled before its first frame.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::draw::{Ink, Inks, most_needed};

/// How much of a pixel a smooth edge covers is counted in eighths.
pub const COVERAGE_STEPS: u32 = 8;

/// A pixel is one byte, which can tell this many colours apart.
const MOST_COLOURS: usize = 256;
/// An edge looks right in a colour that is this near to its true blend, by [`Ink::distance`].
/// It is the distance between two greys that differ by 6 in red, green and blue.
const UNNOTICEABLE: u32 = 252;

/// A table of at most 256 colours. It holds each *flat* ink exactly: those are the inks that shapes
/// are filled with. Its other colours are blends for smooth edges. Index 0 stands for no colour.
#[derive(Clone, Debug)]
pub struct Palette {
    inks: Vec<Ink>,
    index_of_flat: FxHashMap<Ink, u8>,
    /// The colour that an edge blends with where there is no background. It is for formats
    /// whose pixels cannot be partly clear.
    matte: Option<Ink>,
}

impl Palette {
    pub fn new(inks: &Inks, matte: Option<Ink>) -> Self {
        // The inks are sorted, so that the order in which they were declared changes no output.
        let mut flat = inks.flat.clone();
        // This ink sorts first, and so gets index 0.
        flat.push(Ink::CLEAR);
        flat.sort_unstable();
        flat.dedup();
        assert!(
            flat.len() <= MOST_COLOURS,
            "a figure keeps its {} inks within a palette",
            flat.len()
        );
        let index_of_flat = flat.iter().copied().zip(0..=u8::MAX).collect();
        let mut palette = Self { inks: flat, index_of_flat, matte };

        let mut seen = FxHashSet::default();
        let mut blends = Vec::new();
        for &[ink, base] in &inks.overlaps {
            if seen.insert([ink, base]) {
                blends.extend((1..COVERAGE_STEPS).map(|steps| palette.blend(ink, base, steps)));
            }
        }
        let room = MOST_COLOURS - palette.inks.len();
        palette.inks.extend(most_needed(&palette.inks, &blends, room, UNNOTICEABLE));
        palette
    }

    /// The colour at each index.
    pub fn inks(&self) -> &[Ink] {
        &self.inks
    }

    /// Red, green and blue for each index. Index 0 gets the matte's colour, for viewers
    /// that ignore transparency.
    pub fn rgb(&self) -> Vec<[u8; 3]> {
        self.inks.iter().map(|&ink| self.on_matte(ink).rgb()).collect()
    }

    /// The index of the matte, if there is one.
    pub fn matte_index(&self) -> Option<u8> {
        self.matte.map(|matte| self.index(matte))
    }

    /// The index of one of the flat inks. To ask for any other ink is a bug, but a release build
    /// goes on with the nearest colour.
    #[inline]
    pub fn index(&self, ink: Ink) -> u8 {
        debug_assert!(self.index_of_flat.contains_key(&ink), "{ink:?} was not declared");
        self.index_of_flat.get(&ink).copied().unwrap_or_else(|| self.nearest(ink))
    }

    /// The index for a pixel that had the colour `base`, once the colour `over` has covered `steps`
    /// eighths of it.
    // A painter asks for each blend only once.
    #[cold]
    pub fn index_of_blend(&self, over: u8, base: u8, steps: u32) -> u8 {
        if steps == 0 {
            return base;
        }
        if steps == COVERAGE_STEPS {
            return over;
        }
        self.nearest(self.blend(self.inks[usize::from(over)], self.inks[usize::from(base)], steps))
    }

    fn blend(&self, ink: Ink, base: Ink, steps: u32) -> Ink {
        self.on_matte(base).mix(ink, steps, COVERAGE_STEPS)
    }

    /// The matte if `ink` is clear and there is a matte, and otherwise `ink` itself.
    fn on_matte(&self, ink: Ink) -> Ink {
        match self.matte {
            Some(matte) if ink == Ink::CLEAR => matte,
            _ => ink,
        }
    }

    /// The index of the colour nearest to `wanted`. It is 0 only if there is no other index.
    fn nearest(&self, wanted: Ink) -> u8 {
        let nearest = (1..self.inks.len()).min_by_key(|&index| self.inks[index].distance(wanted));
        nearest.unwrap_or(0) as u8
    }
}
