//! GIF's LZW, fed with runs in place of pixels.
//!
//! A frame is nearly all unchanged, so an encoder that visits each pixel wastes
//! its time. Here the dictionary is kept as chains: for a code and a colour, the
//! codes for 1, 2, 3... further pixels of that colour. Matching a run is then one
//! look-up and one index, and the time follows the codes written, not the pixels
//! covered. The output is ordinary LZW.

use super::codes::{Codes, MAX_CODES, bits_for, capacity};
use crate::raster::{Run, UNCHANGED};

/// Enough for every entry's chain, with all the stretches that it outgrew.
const LINKS: usize = 4 * MAX_CODES;
/// How many codes are watched before judging whether a full dictionary still pays.
const TRIAL_CODES: usize = 256;
const OVERHANG: usize = 8;

/// The colours of a frame, numbered from 0 in the order of their indices.
struct Colours {
    used: Vec<u8>,
    numbers: [u8; 256],
}

impl Colours {
    fn of(runs: &[Run]) -> Self {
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

/// A stretch of [`Dictionary::links`].
#[derive(Clone, Copy, Default)]
struct Chain {
    start: u16,
    length: u16,
}

/// Encodes one frame after another, with the same tables.
pub struct Dictionary {
    /// For each colour number, then each code.
    chains: Vec<Chain>,
    touched: Vec<u32>,
    /// The codes of all chains. One that outgrows its stretch moves to the end, doubled.
    links: Box<[u16; LINKS]>,
    links_used: usize,
    next_entry: u16,
    /// A phrase ends before a run, rather than in it, if more than this much would be left.
    overhang: usize,
    buffer: Vec<u16>,
}

impl Default for Dictionary {
    fn default() -> Self {
        Self {
            chains: Vec::new(),
            touched: Vec::new(),
            links: Box::new([0; LINKS]),
            links_used: 0,
            next_entry: 0,
            overhang: 0,
            buffer: Vec::new(),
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
        let overhang = self.overhang;
        for (count, written) in codes.iter_mut().enumerate() {
            let mut is_at_start = false;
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
                    // A phrase that bites off the start of a run leaves an odd rest, which the
                    // next phrase seldom knows how to go on from. The whole run it often does.
                    let whole_run = || {
                        usize::from(self.chains[usize::from(number) * (MAX_CODES + 1)].length) + 1
                    };
                    if (known > 0) & (left - known > overhang) & is_at_start && left <= whole_run()
                    {
                        *written = code;
                        (code, left) = (number.into(), left - 1);
                        // The decoder makes an entry all the same, of a phrase that is known already.
                        self.next_entry += u16::from(LEARNS);
                        break;
                    }
                    *written = longer(known);
                    (code, left) = (number.into(), left - known - 1);
                    if LEARNS {
                        self.learn(slot, chain);
                    }
                    break;
                }
                is_at_start = true;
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

impl Dictionary {
    /// Turns `runs` into codes, for the smallest code size that their colours allow.
    ///
    /// The runs of sparse changes seldom repeat in one order, so phrases keep to whole
    /// runs. The patterns of a dense picture are worth learning to the pixel.
    pub fn encode(&mut self, runs: &[Run], is_sparse: bool) -> Codes {
        let Colours { used, numbers } = Colours::of(runs);
        let bits = bits_for(used.len());
        let (clear, numbers) = (1 << bits, &numbers);
        self.overhang = if is_sparse { OVERHANG } else { usize::MAX };
        self.chains.resize(self.chains.len().max(MAX_CODES * used.len()), Chain::default());
        let (mut codes, mut stretches, mut buffer) =
            (Vec::new(), Vec::new(), std::mem::take(&mut self.buffer));
        buffer.resize(MAX_CODES, 0);
        let mut cursor = Cursor {
            run: 0,
            left: runs[0].length() as usize - 1,
            code: numbers[usize::from(runs[0].colour())].into(),
        };
        while cursor.run < runs.len() {
            let (first_code, mut from) = (codes.len(), cursor);
            self.clear(clear + 2);
            let mut count =
                self.parse::<true>(runs, numbers, &mut cursor, &mut buffer[..capacity(bits)]);
            codes.reserve(count + 2);
            codes.extend_from_slice(&buffer[..count]);
            // A full dictionary is kept for as long as it does as well as it did while it was
            // filling; but not in a whole picture, whose top says little about the rest.
            let mut while_filling = None;
            while used[0] == UNCHANGED && cursor.run < runs.len() {
                let lately =
                    Yield::between(std::mem::replace(&mut from, cursor), cursor, runs, count);
                if lately.is_worse_than(*while_filling.get_or_insert(lately)) {
                    break;
                }
                count = self.parse::<false>(runs, numbers, &mut cursor, &mut buffer[..TRIAL_CODES]);
                codes.extend_from_slice(&buffer[..count]);
            }
            match cursor.run < runs.len() {
                true => codes.push(clear),
                false => codes.extend([cursor.code, clear + 1]),
            }
            stretches.push(codes.len() - first_code);
        }
        self.buffer = buffer;
        Codes { colours: used, bits, codes, stretches }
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
        let (mut dictionary, mut clears, mut kept_full) = (Dictionary::default(), 0, 0);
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
            let mut codes = dictionary.encode(&runs, seed % 3 > 0);
            let colours = codes.colours.clone();
            clears += codes.stretches.len() - 1;
            kept_full += codes.stretches.iter().filter(|&&stretch| stretch > 2 * MAX_CODES).count();
            let packed = codes.pack();
            assert!(packed.len().abs_diff(codes.packed_size(codes.bits).unwrap()) <= 3);
            assert!(
                decode(packed, total)
                    .into_iter()
                    .map(|number| colours[usize::from(number)])
                    .eq(pixels.iter().copied()),
                "seed {seed}"
            );
            if codes.packed_size(8).is_some() {
                codes.renumber(8, &colours);
                assert!(decode(codes.pack(), total) == pixels, "seed {seed}");
            }
        }
        assert!(clears > 10 && kept_full > 10, "{clears} {kept_full}");
    }
}
