//! A run is a stretch of pixels of one colour. Frames are described as lists of runs.

/// The palette index that stands for no colour. In a frame it leaves a pixel as it was.
pub const UNCHANGED: u8 = 0;

/// Pixels of one colour, in reading order. The low byte holds their palette index, and the three
/// high bytes hold their number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run(u32);

impl Run {
    /// The greatest length of a run. Only a canvas of more than 16 megapixels can have a longer
    /// stretch, which becomes several runs.
    pub(super) const LONGEST: u32 = u32::MAX >> u8::BITS;

    #[inline]
    pub fn new(colour: u8, length: u32) -> Self {
        debug_assert!(length <= Self::LONGEST);
        Self(length << u8::BITS | u32::from(colour))
    }

    /// Whether this run and the `next` can become one.
    #[inline]
    pub(super) fn can_join(self, next: Self) -> bool {
        // Unlike `&&`, `&` needs no branch, which the processor could not predict here.
        (self.colour() == next.colour()) & (self.length() + next.length() <= Self::LONGEST)
    }

    #[inline]
    pub fn colour(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    pub fn length(self) -> u32 {
        self.0 >> u8::BITS
    }
}

/// Appends `length` pixels of `colour` to `runs`. If the last run has that colour, it grows.
#[inline]
pub fn push_run(runs: &mut Vec<Run>, colour: u8, mut length: u32) {
    if let Some(last) = runs.pop_if(|last| last.colour() == colour) {
        length += last.length();
    }
    while length > 0 {
        let part = length.min(Run::LONGEST);
        runs.push(Run::new(colour, part));
        length -= part;
    }
}
