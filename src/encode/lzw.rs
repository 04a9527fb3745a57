//! GIF's LZW, fed with runs in place of pixels.
//!
//! A frame is nearly all unchanged, so an encoder that visits each pixel wastes
//! its time. Here the dictionary is kept as chains: for a code and a colour, the
//! codes for 1, 2, 3... further pixels of that colour. Matching a run is then one
//! look-up and one index, and the time follows the codes written, not the pixels
//! covered. The output is ordinary LZW.

use crate::raster::{Run, UNCHANGED};

const MAX_CODE_BITS: u32 = 12;
const MAX_CODES: usize = 1 << MAX_CODE_BITS;
/// Enough for every entry's chain, with all the stretches that it outgrew.
const LINKS: usize = 4 * MAX_CODES;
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
        runs.iter().for_each(|run| is_used[usize::from(run.colour())] = true);
        let mut colours = Self { used: Vec::with_capacity(16), numbers: [0; 256] };
        // Most frames have a few colours, all near the start.
        for (sixteen, first) in is_used.as_chunks::<16>().0.iter().zip((0..=u8::MAX).step_by(16)) {
            if *sixteen != [false; 16] {
                colours.used.extend(
                    (0..16)
                        .filter(|&offset| sixteen[usize::from(offset)])
                        .map(|offset| first + offset),
                );
            }
        }
        for (&colour, number) in colours.used.iter().zip(0..=u8::MAX) {
            colours.numbers[usize::from(colour)] = number;
        }
        colours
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

/// A stretch of [`Dictionary::links`].
#[derive(Clone, Copy, Default)]
struct Chain {
    start: u16,
    length: u16,
}

struct Dictionary {
    /// For each colour number, then each code.
    chains: Vec<Chain>,
    touched: Vec<u32>,
    /// The codes of all chains. One that outgrows its stretch moves to the end, doubled.
    links: Box<[u16; LINKS]>,
    links_used: usize,
    next_entry: u16,
}

impl Default for Dictionary {
    fn default() -> Self {
        Self {
            chains: Vec::new(),
            touched: Vec::new(),
            links: Box::new([0; LINKS]),
            links_used: 0,
            next_entry: 0,
        }
    }
}

/// How far the parse has got.
#[derive(Clone, Copy)]
struct Cursor {
    run: usize,
    /// The pixels of that run that are still to be matched.
    left: usize,
    /// The phrase so far.
    code: u16,
}

impl Dictionary {
    /// Empties it. It pays only for the part of its tables that was used.
    fn clear(&mut self, first_entry: u16) {
        for slot in self.touched.drain(..) {
            self.chains[slot as usize] = Chain::default();
        }
        (self.links_used, self.next_entry) = (0, first_entry);
    }

    /// Fills `codes` with the longest known phrases, and returns how many it wrote.
    /// That is fewer only if the runs end, and the last phrase is then in `cursor`.
    fn parse<const LEARNS: bool>(
        &mut self,
        runs: &[Run],
        numbers: &[u8; 256],
        cursor: &mut Cursor,
        codes: &mut [u16],
    ) -> usize {
        let Cursor { mut run, mut left, mut code } = *cursor;
        let mut number = numbers[usize::from(runs[run].colour())];
        for (count, written) in codes.iter_mut().enumerate() {
            loop {
                let slot = usize::from(number) * MAX_CODES + usize::from(code);
                let chain = self.chains[slot];
                let known = usize::from(chain.length);
                let longer = |pixels: usize| {
                    let link =
                        self.links[(usize::from(chain.start) + pixels).wrapping_sub(1) % LINKS];
                    std::hint::select_unpredictable(pixels == 0, code, link)
                };
                if left > known {
                    *written = longer(known);
                    (code, left) = (number.into(), left - known - 1);
                    if LEARNS {
                        self.learn(slot, chain);
                    }
                    break;
                }
                (code, run) = (longer(left), run + 1);
                let Some(next) = runs.get(run) else {
                    *cursor = Cursor { run, left: 0, code };
                    return count;
                };
                (number, left) = (numbers[usize::from(next.colour())], next.length() as usize);
            }
        }
        *cursor = Cursor { run, left, code };
        codes.len()
    }

    /// Adds the next entry to the end of `chain`, which is in `slot`.
    #[inline(always)]
    fn learn(&mut self, slot: usize, chain: Chain) {
        let (mut start, length) = (usize::from(chain.start), usize::from(chain.length));
        if length == 0 {
            self.touched.push(slot as u32);
            start = self.links_used;
            self.links_used += 4;
        } else if length.is_multiple_of(4) & length.is_power_of_two() {
            self.links.copy_within(start..start + length, self.links_used);
            start = self.links_used;
            self.links_used += 2 * length;
        }
        self.links[(start + length) % LINKS] = self.next_entry;
        self.chains[slot] = Chain { start: start as u16, length: chain.length + 1 };
        self.next_entry += 1;
    }
}

/// What some codes covered.
#[derive(Clone, Copy)]
struct Yield {
    codes: usize,
    runs: usize,
    pixels: usize,
}

impl Yield {
    fn between(from: Cursor, to: Cursor, runs: &[Run], codes: usize) -> Self {
        let entered: u32 = runs[from.run + 1..=to.run].iter().map(|run| run.length()).sum();
        Self { codes, runs: to.run - from.run, pixels: from.left + entered as usize - to.left }
    }

    /// Sparse stretches cover more pixels with a code, and busy ones more runs.
    /// A dictionary that does worse on both counts has stopped fitting the picture.
    fn is_worse_than(self, other: Self) -> bool {
        let is_lower = |own: usize, others: usize| {
            own as u64 * (other.codes as u64) < others as u64 * self.codes as u64
        };
        is_lower(self.runs, other.runs) && is_lower(self.pixels, other.pixels)
    }
}

/// Encodes one frame after another, with the same tables.
#[derive(Default)]
pub struct Encoder {
    dictionary: Dictionary,
    /// The minimum code size that `codes` are numbered for.
    bits: u32,
    /// Everything after the opening clear.
    codes: Vec<u16>,
    /// How many codes follow each clear, the next clear or the end code included.
    stretches: Vec<usize>,
}

impl Encoder {
    /// Turns `runs` into codes, for the smallest code size that `colours` allow.
    pub fn parse(&mut self, runs: &[Run], colours: &Colours) {
        let Self { dictionary, bits, codes, stretches } = self;
        *bits = bits_for(colours.used.len());
        let (clear, numbers) = (1 << *bits, &colours.numbers);
        // A whole picture changes as it goes down the page; only sparse changes are alike throughout.
        let may_stay_full = colours.used[0] == UNCHANGED;
        dictionary
            .chains
            .resize(dictionary.chains.len().max(MAX_CODES * colours.used.len()), Chain::default());
        codes.clear();
        stretches.clear();
        let mut buffer = [0; MAX_CODES];
        let mut cursor = Cursor {
            run: 0,
            left: runs[0].length() as usize - 1,
            code: numbers[usize::from(runs[0].colour())].into(),
        };
        while cursor.run < runs.len() {
            let (first_code, mut from) = (codes.len(), cursor);
            dictionary.clear(clear + 2);
            let mut count = dictionary.parse::<true>(
                runs,
                numbers,
                &mut cursor,
                &mut buffer[..capacity(*bits)],
            );
            codes.extend_from_slice(&buffer[..count]);
            // A full dictionary is kept for as long as it does as well as it did while it was filling.
            let mut while_filling = None;
            while may_stay_full && cursor.run < runs.len() {
                let lately =
                    Yield::between(std::mem::replace(&mut from, cursor), cursor, runs, count);
                if lately.is_worse_than(*while_filling.get_or_insert(lately)) {
                    break;
                }
                count = dictionary.parse::<false>(
                    runs,
                    numbers,
                    &mut cursor,
                    &mut buffer[..TRIAL_CODES],
                );
                codes.extend_from_slice(&buffer[..count]);
            }
            match cursor.run < runs.len() {
                true => codes.push(clear),
                false => codes.extend([cursor.code, clear + 1]),
            }
            stretches.push(codes.len() - first_code);
        }
    }

    /// For each row of codes of one width, with colours of this many `bits`: the width, and how many.
    fn widths(&self, bits: u32) -> impl Iterator<Item = (u32, usize)> {
        self.stretches.iter().flat_map(move |&stretch| {
            let within = move |width: u32| match width {
                MAX_CODE_BITS => stretch,
                _ => ((1usize << width) - (1 << bits)).saturating_sub(1).min(stretch),
            };
            (bits + 1..=MAX_CODE_BITS)
                .map(move |width| (width, within(width) - within(width - 1)))
                .take_while(|&(_, count)| count > 0)
        })
    }

    /// The bytes that the codes take with colours of this many `bits`; `None` if the
    /// dictionary might not fit beside so many.
    pub fn packed_size(&self, bits: u32) -> Option<usize> {
        let fits =
            bits == self.bits || self.stretches.iter().all(|&stretch| stretch <= capacity(bits));
        fits.then(|| {
            self.widths(bits).map(|(width, count)| width as usize * count).sum::<usize>() / 8
        })
    }

    /// Numbers the codes for another colour table, of `bits`, in which each colour has its place in `indices`.
    pub fn renumber(&mut self, bits: u32, indices: &[u8]) {
        let shift = (1 << bits) - (1 << self.bits);
        for code in &mut self.codes {
            *code = indices.get(usize::from(*code)).map_or(*code + shift, |&index| index.into());
        }
        self.bits = bits;
    }

    /// The minimum code size, then the codes.
    pub fn pack(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.codes.len() * 3 / 2 + 16];
        bytes[0] = self.bits as u8;
        let (mut at, mut pending, mut pending_bits) = (1, 0, 0);
        let mut put = |value: u64, width: u32| {
            pending |= value << pending_bits;
            pending_bits += width;
            bytes[at..at + 8].copy_from_slice(&pending.to_le_bytes());
            (at, pending, pending_bits) =
                (at + pending_bits as usize / 8, pending >> (pending_bits & !7), pending_bits & 7);
        };
        put(1 << self.bits, self.bits + 1);
        let mut codes = &self.codes[..];
        for (width, count) in self.widths(self.bits) {
            let (fours, rest) = codes.split_off(..count).unwrap_or_default().as_chunks::<4>();
            for four in fours {
                put(
                    four.iter().rfold(0, |later, &code| later << width | u64::from(code)),
                    4 * width,
                );
            }
            rest.iter().for_each(|&code| put(code.into(), width));
        }
        bytes.truncate(at + usize::from(pending_bits > 0));
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Seed;

    fn decode(packed: Vec<u8>, pixels: usize) -> Vec<u8> {
        let (width, height) = (1000, (pixels / 1000) as u16);
        let mut file = gif::Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
        file.write_lzw_pre_encoded_frame(&gif::Frame {
            width,
            height,
            buffer: packed.into(),
            ..Default::default()
        })
        .unwrap();
        let (bytes, mut options) = (file.into_inner().unwrap(), gif::DecodeOptions::new());
        options.check_lzw_end_code(true);
        options.read_info(&bytes[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn the_gif_crate_decodes_any_runs_to_their_pixels() {
        let (mut encoder, mut clears, mut kept_full) = (Encoder::default(), 0, 0);
        for seed in 0..300 {
            let mut random = Seed(seed).stream("runs");
            let colour_count = random.pick(&[1, 2, 3, 4, 5, 17, 255, 256]).unwrap();
            let total = 1000 * random.pick(&[1, 1, 3, 40, 400]).unwrap();
            let (mut runs, mut pixels, mut longest) = (Vec::new(), Vec::new(), 1);
            while pixels.len() < total {
                if random.chance(0.001) || pixels.is_empty() {
                    longest = random.pick(&[1, 3, 30, 3000]).unwrap();
                }
                let (colour, length) = (
                    random.below(colour_count) as u8,
                    (1 + random.below(longest)).min(total - pixels.len()),
                );
                runs.push(Run::new(colour, length as u32));
                pixels.resize(pixels.len() + length, colour);
            }
            let colours = Colours::of(&runs);
            encoder.parse(&runs, &colours);
            clears += encoder.stretches.len() - 1;
            kept_full +=
                encoder.stretches.iter().filter(|&&stretch| stretch > 2 * MAX_CODES).count();
            let packed = encoder.pack();
            assert!(packed.len().abs_diff(encoder.packed_size(encoder.bits).unwrap()) <= 3);
            assert!(
                decode(packed, total)
                    .into_iter()
                    .map(|number| colours.used[usize::from(number)])
                    .eq(pixels.iter().copied()),
                "seed {seed}"
            );
            if encoder.packed_size(8).is_some() {
                encoder.renumber(8, &colours.used);
                assert!(decode(encoder.pack(), total) == pixels, "seed {seed}");
            }
        }
        assert!(clears > 10 && kept_full > 10, "{clears} {kept_full}");
    }
}
