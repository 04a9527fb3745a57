//! Random numbers that are the same on every machine and in every release.
//!
//! `rand` promises the output of its named generators, but not of its range and
//! shuffle methods, so those few lines are ours.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The FNV-1a hash of `text`, which unlike a hash map's never changes.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// What all the chance in a scene comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed that a word or phrase stands for.
    pub fn from_text(text: &str) -> Self {
        Self(fingerprint(text))
    }

    /// Each stage draws from a stream of its own, so that adding a solver or
    /// terrain never changes the maze.
    pub(crate) fn stream(self, stage: &str) -> Random {
        let seed = self.0 ^ fingerprint(stage);
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

/// One stream of random numbers.
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high - low) as usize + 1) as u32
    }

    /// A number from 0 up to, but never, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// One of `items`, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
