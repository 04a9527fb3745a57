//! GIF's LZW, fed with runs in place of pixels.
//!
//! A frame is nearly all unchanged, so an encoder that visits each pixel wastes
//! its time. Here the dictionary is kept as chains: for a code and a colour, the
//! codes for 1, 2, 3... further pixels of that colour. Matching a run is then one
//! look-up and one index, and the time follows the codes written, not the pixels
//! covered. The output is ordinary LZW.

use crate::raster::Run;

const MAX_CODES: usize = 4096;
const MAX_CODE_BITS: u32 = 12;

// Codes are parsed before their size is chosen, so they are numbered as if it were
// the largest: the 256 colours, then these.
const CLEAR: u16 = 256;
const FIRST_ENTRY: u16 = 258;

/// How many codes are watched before judging whether a full dictionary still pays.
const TRIAL_CODES: usize = 256;

/// The colours of a frame, numbered from 0 in the order of their indices.
pub struct Colours {
    pub used: Vec<u8>,
    pub numbers: [u8; 256],
}

impl Colours {
    pub fn of(runs: &[Run]) -> Self {
        let mut is_used = [false; 256];
        runs.iter().for_each(|run| is_used[usize::from(run.colour)] = true);
        let used: Vec<u8> = (0..=u8::MAX).filter(|&colour| is_used[usize::from(colour)]).collect();
        let mut numbers = [0; 256];
        for (&colour, number) in used.iter().zip(0..=u8::MAX) {
            numbers[usize::from(colour)] = number;
        }
        Self { used, numbers }
    }
}

/// The smallest "minimum code size" that holds `count` colours.
pub fn bits_for(count: usize) -> u32 {
    count.next_power_of_two().ilog2().max(2)
}

/// How many entries a dictionary has room for, beside colours of this many bits.
fn capacity(bits: u32) -> usize {
    MAX_CODES - 2 - (1 << bits)
}

/// A stretch of [`Encoder::links`].
#[derive(Clone, Copy, Default)]
struct Chain {
    start: u16,
    length: u16,
}

/// Reusable: a frame pays only for the part of the tables that it touches.
#[derive(Default)]
pub struct Encoder {
    /// For each code and colour number.
    chains: Vec<Chain>,
    touched: Vec<u32>,
    /// The codes of all chains. One that outgrows its stretch moves to the end, doubled.
    links: Vec<u16>,
    entries: usize,
    most_entries: usize,
    codes: Vec<u16>,
}

/// How far the parse has got, in codes written, runs read and pixels read.
#[derive(Clone, Copy, Default)]
struct Tally {
    codes: usize,
    runs: usize,
    pixels: u64,
}

impl Tally {
    fn since(self, earlier: Self) -> Self {
        Self {
            codes: self.codes - earlier.codes,
            runs: self.runs - earlier.runs,
            pixels: self.pixels - earlier.pixels,
        }
    }

    /// Sparse stretches cover more pixels with a code, and busy ones more runs.
    /// A dictionary that does worse on both counts has stopped fitting the picture.
    fn is_worse_than(self, other: Self) -> bool {
        self.runs * other.codes < other.runs * self.codes
            && self.pixels * (other.codes as u64) < other.pixels * (self.codes as u64)
    }
}

impl Encoder {
    /// Turns `runs` into codes, for the smallest code size that `colours` allow.
    pub fn parse(&mut self, runs: &[Run], colours: &Colours) {
        let (width, room) = (colours.used.len(), capacity(bits_for(colours.used.len())));
        self.forget();
        self.chains.resize(
            self.chains.len().max((usize::from(FIRST_ENTRY) + MAX_CODES) * width),
            Chain::default(),
        );
        self.codes.clear();
        self.codes.push(CLEAR);
        self.most_entries = 0;
        let mut code = u16::from(runs[0].colour);
        let (mut pixels, mut trial_start, mut while_learning) = (0, Tally::default(), None);
        for (index, run) in runs.iter().enumerate() {
            let number = usize::from(colours.numbers[usize::from(run.colour)]);
            let mut left = run.length as usize - usize::from(index == 0);
            pixels += u64::from(run.length);
            while left > 0 {
                let slot = usize::from(code) * width + number;
                let chain = self.chains[slot];
                let known = usize::from(chain.length);
                if known > 0 {
                    code = self.links[usize::from(chain.start) + known.min(left) - 1];
                }
                if left <= known {
                    break;
                }
                self.codes.push(code);
                code = run.colour.into();
                left -= known + 1;
                if self.entries < room {
                    self.learn(slot);
                    continue;
                }
                // A full dictionary is kept for as long as it does as well as a new one did.
                let now =
                    Tally { codes: self.codes.len(), runs: index, pixels: pixels - left as u64 };
                if now.codes - trial_start.codes >= TRIAL_CODES {
                    let trial = now.since(std::mem::replace(&mut trial_start, now));
                    if trial.is_worse_than(*while_learning.get_or_insert(trial)) {
                        self.codes.push(CLEAR);
                        self.forget();
                        while_learning = None;
                    }
                }
            }
        }
        self.codes.push(code);
        self.most_entries = self.most_entries.max(self.entries);
    }

    /// Adds the next entry to the end of the chain in `slot`.
    #[inline]
    fn learn(&mut self, slot: usize) {
        let chain = &mut self.chains[slot];
        let (start, length) = (usize::from(chain.start), usize::from(chain.length));
        let entry = FIRST_ENTRY + self.entries as u16;
        if length == 0 {
            self.touched.push(slot as u32);
            chain.start = self.links.len() as u16;
            self.links.push(entry);
        } else {
            if length.is_power_of_two() {
                chain.start = self.links.len() as u16;
                self.links.extend_from_within(start..start + length);
                self.links.resize(self.links.len() + length, 0);
            }
            self.links[usize::from(chain.start) + length] = entry;
        }
        chain.length += 1;
        self.entries += 1;
    }

    fn forget(&mut self) {
        for slot in self.touched.drain(..) {
            self.chains[slot as usize] = Chain::default();
        }
        self.links.clear();
        self.most_entries = self.most_entries.max(std::mem::take(&mut self.entries));
    }

    /// The bytes that the codes take with colours of this many `bits`; `None` if the
    /// dictionary would not fit beside so many.
    pub fn packed_size(&self, bits: u32) -> Option<usize> {
        let widths = self.codes[1..].split_inclusive(|&code| code == CLEAR).map(|stretch| {
            let stretches = (bits + 1..=MAX_CODE_BITS)
                .map(|width| codes_within(bits, width).min(stretch.len()));
            // Each code takes the first width, and a bit more for each width that it is past.
            let past: usize = stretches.map(|within| stretch.len() - within).sum();
            stretch.len() * (bits as usize + 1) + past
        });
        (self.most_entries <= capacity(bits)).then(|| widths.sum::<usize>() / 8)
    }

    /// The minimum code size, then the codes. `numbers` gives each colour's code.
    pub fn pack(&self, bits: u32, numbers: &[u8; 256]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.codes.len() * 3 / 2 + 8);
        bytes.push(bits as u8);
        let shift = CLEAR - (1 << bits);
        let (mut pending, mut pending_bits) = (0u64, 0);
        let (mut width, mut written) = (bits + 1, 0);
        for &code in self.codes.iter().chain(&[CLEAR + 1]) {
            let value = if code < CLEAR { numbers[usize::from(code)].into() } else { code - shift };
            pending |= u64::from(value) << pending_bits;
            pending_bits += width;
            if pending_bits >= 32 {
                bytes.extend((pending as u32).to_le_bytes());
                (pending, pending_bits) = (pending >> 32, pending_bits - 32);
            }
            written += 1;
            if code == CLEAR {
                (width, written) = (bits + 1, 0);
            } else if written == codes_within(bits, width) {
                width += 1;
            }
        }
        bytes.extend(&pending.to_le_bytes()[..pending_bits.div_ceil(8) as usize]);
        bytes
    }
}

/// How many codes after a clear are at most `width` bits wide.
#[inline]
fn codes_within(bits: u32, width: u32) -> usize {
    if width == MAX_CODE_BITS { usize::MAX } else { (1 << width) - (1 << bits) - 1 }
}
