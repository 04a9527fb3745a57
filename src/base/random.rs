//! Random numbers that are the same on every machine and in every release.
//!
//! `rand` promises that its named generators keep their output between versions. It makes no
//! such promise for its range and shuffle methods, so this file has its own versions of them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The FNV-1a hash of `text`. Unlike Rust's own hash, it is the same in every run and release.
pub fn fingerprint(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    let mut hash = OFFSET_BASIS;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}

/// The number from which every random choice in a scene follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed that a word or phrase stands for.
    pub fn from_text(text: &str) -> Self {
        Self(fingerprint(text))
    }

    /// The seed of a draw, which is one attempt at a maze. Draw 0 uses this seed itself. `number`
    /// goes into the top 16 bits, so seeds that differ in the other 48 never share a draw.
    pub(crate) fn draw(self, number: u16) -> Self {
        Self(self.0 ^ (u64::from(number) << (u64::BITS - u16::BITS)))
    }

    /// The random numbers of one `stage` of a scene. Each stage has a separate stream, so that
    /// adding a solver or terrain never changes the maze.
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
        // The random bits are read as a fraction of 2^64, and that fraction of `bound` is taken.
        let scaled = u128::from(self.0.next_u64()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high - low) as usize + 1) as u32
    }

    /// A number that is at least 0 and less than 1.
    pub fn fraction(&mut self) -> f64 {
        // Only as many bits are kept as an `f64` holds exactly.
        let bits = self.0.next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS);
        bits as f64 / (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// One of `items`, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        Some(items[self.below(items.len())])
    }

    /// Puts `items` in a random order, by the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
