//! GIF's LZW compression, fed with runs (stretches of one colour) in place of pixels.
//!
//! LZW cuts its input into *phrases*, each the longest that its dictionary knows, and
//! writes their codes. Each phrase, with the pixel after it, becomes a new entry.
//!
//! A frame is nearly all unchanged, so an encoder that visits each pixel wastes
//! its time. Here the dictionary is kept as *chains*. For one phrase and one colour, a chain
//! lists the codes of that phrase followed by 1, 2, 3... pixels of that colour. To match a run, the
//! encoder looks up one chain and indexes it by the run's length. So the time depends on the number
//! of codes, and not on the number of pixels. The output is ordinary LZW.
//!
//! A processor loses time at each branch that it cannot predict, so the inner loop avoids those.
//! `select_unpredictable(condition, a, b)` is `if condition { a } else { b }` with no branch, and
//! `&` joins two conditions without the branch that `&&` takes.

use std::hint::select_unpredictable;

use super::codes::{Codes, MAX_CODES, bits_for, capacity};
use crate::raster::{Run, UNCHANGED};

/// The length of [`Dictionary::links`]. It has room for every chain, and for the places that
/// chains leave behind as they grow.
const LINKS: usize = 1 << u16::BITS;
/// After each batch of this many codes, the encoder judges whether to keep a full dictionary.
const TRIAL_CODES: usize = 256;
/// With [`Packing::Change`], a phrase avoids ending inside a run if that would leave more pixels
/// of the run than this.
const LONGEST_REST: u32 = 8;

/// The two ways in which [`Dictionary::parse`] runs.
const LEARNING: bool = true;
const NOT_LEARNING: bool = false;

/// How a frame's runs are best cut into phrases.
#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    /// For a frame of changes. Its runs seldom recur in the same order, so phrases prefer to end
    /// between runs.
    Change,
    /// For a whole picture. Its patterns recur, so each phrase is as long as it can be.
    Picture,
    /// Like `Picture`, but the dictionary is cleared after this many codes. It makes few enough
    /// entries that the codes can later be renumbered for a table of 256 colours.
    ClearedEvery(usize),
}

/// The colours of a frame, numbered from 0 in the order of their indices.
struct FrameColours {
    /// The palette index for each number.
    used: Vec<u8>,
    /// The number for each palette index.
    numbers: [u8; 256],
}

impl FrameColours {
    fn of(runs: &[Run]) -> Self {
        // Most frames have a few colours, so unused indices are skipped this many at a time.
        const CHUNK: usize = 16;
        let mut is_used = [false; 256];
        for run in runs {
            is_used[usize::from(run.colour())] = true;
        }
        let mut used = Vec::with_capacity(CHUNK);
        let mut numbers = [0; 256];
        for first in (0..is_used.len()).step_by(CHUNK) {
            if is_used[first..first + CHUNK] == [false; CHUNK] {
                continue;
            }
            for colour in first..first + CHUNK {
                if is_used[colour] {
                    numbers[colour] = used.len() as u8;
                    used.push(colour as u8);
                }
            }
        }
        Self { used, numbers }
    }
}

/// The codes of one phrase extended by pixels of one colour. They lie in [`Dictionary::links`].
/// The code for `n` further pixels is at `start + n`.
#[derive(Clone, Copy, Default)]
struct Chain {
    start: u16,
    /// The most further pixels for which a code is known.
    length: u16,
}

impl Chain {
    /// The room that a new chain gets. It is doubled each time that the chain fills it.
    const FIRST_ROOM: u16 = 4;

    /// The code for this many further `pixels`, which must be from 1 to the chain's length.
    #[inline(always)]
    fn link(self, pixels: u32, links: &[u16; LINKS]) -> u16 {
        links[usize::from(self.start.wrapping_add(pixels as u16))]
    }

    /// Like [`link`](Self::link), but for 0 pixels it gives `code`, which the chain extends.
    #[inline(always)]
    fn link_or(self, code: u16, pixels: u32, links: &[u16; LINKS]) -> u16 {
        select_unpredictable(pixels == 0, code, self.link(pixels, links))
    }

    /// This chain with `entry` at its end, which is written into `links`. `taken` counts the links
    /// in use, and grows if the chain needs more room.
    #[inline(always)]
    fn with(self, entry: u16, links: &mut [u16; LINKS], taken: &mut u16) -> Self {
        let length = self.length;
        let is_new = length == 0;
        // A new chain takes the first free links. Any other chain takes none here.
        let mut start = select_unpredictable(is_new, *taken, self.start);
        *taken += Self::FIRST_ROOM * u16::from(is_new);
        // A power of two has a single bit set, so it shares no bit with the number before it.
        let is_power_of_two = length & length.wrapping_sub(1) == 0;
        if (length >= Self::FIRST_ROOM) & is_power_of_two {
            // The chain has filled its room, so it moves to the end, where it gets twice as much.
            let old = usize::from(self.start) + 1;
            start = *taken;
            links.copy_within(old..old + usize::from(length), usize::from(start) + 1);
            *taken += 2 * length;
        }
        links[usize::from(start + length + 1)] = entry;
        Self { start, length: length + 1 }
    }
}

/// The index in [`Dictionary::chains`] of the chain that goes on from `code`, in the colour with
/// this `number`. In this file a slot is such an index, and has nothing to do with tiles.
#[inline(always)]
fn slot_of(number: u16, code: u16) -> usize {
    usize::from(number) * MAX_CODES + usize::from(code)
}

/// A frame to be parsed.
struct FrameInput<'a> {
    runs: &'a [Run],
    /// The number for each palette index. It is also the code for one pixel of that colour.
    numbers: [u8; 256],
    /// The code of the dictionary's first entry.
    first_entry: u16,
    /// A phrase prefers to end before a run, if ending inside would leave more pixels than this.
    longest_rest: u32,
}

/// How far the parse has got.
#[derive(Clone, Copy)]
struct Cursor {
    /// The index of the current run.
    run: usize,
    /// How many pixels of that run are still to be matched.
    unmatched: u32,
    /// The code of the phrase so far.
    code: u16,
}

/// Encodes one frame after another, with the same tables.
pub struct Dictionary {
    /// A chain for each colour number and each code. See [`slot_of`].
    chains: Vec<Chain>,
    /// The codes of all chains. A chain that outgrows its room moves to the end.
    links: Box<[u16; LINKS]>,
    /// The slot that each entry was added to, so that clearing need reset only those slots.
    used_slots: Vec<u32>,
    /// The codes that the latest parse wrote.
    buffer: Vec<u16>,
}

impl Default for Dictionary {
    fn default() -> Self {
        let links = vec![0; LINKS].try_into().expect("the length is the array's");
        Self { chains: Vec::new(), links, used_slots: Vec::new(), buffer: vec![0; MAX_CODES] }
    }
}

impl Dictionary {
    /// Turns `runs` into codes, for the smallest code size that their colours allow.
    pub fn encode(&mut self, runs: &[Run], packing: Packing) -> Codes {
        let FrameColours { used, numbers } = FrameColours::of(runs);
        let bits = bits_for(used.len());
        let clear_code = 1 << bits;
        let end_code = clear_code + 1;
        let longest_rest = if packing == Packing::Change { LONGEST_REST } else { u32::MAX };
        let input = FrameInput { runs, numbers, first_entry: end_code + 1, longest_rest };
        let most_entries = match packing {
            Packing::ClearedEvery(lifetime) => lifetime.min(capacity(u8::BITS)),
            Packing::Change | Packing::Picture => capacity(bits),
        };
        self.chains.resize(self.chains.len().max(MAX_CODES * used.len()), Chain::default());

        let mut codes = Vec::new();
        // A stretch is the codes from one clearing of the dictionary to the next. This lists their
        // lengths.
        let mut stretches = Vec::new();
        // Every phrase begins with one pixel matched.
        let mut cursor = Cursor {
            run: 0,
            unmatched: runs[0].length() - 1,
            code: numbers[usize::from(runs[0].colour())].into(),
        };
        while cursor.run < runs.len() {
            let stretch_start = codes.len();
            let start = cursor;
            let learnt = self.parse::<LEARNING>(&input, &mut cursor, most_entries);
            // Most frames end here, with two more codes: the last phrase and the end code.
            codes.reserve(learnt.len() + 2);
            codes.extend_from_slice(learnt);

            let has_unchanged_pixels = used[0] == UNCHANGED;
            // If runs are left, the dictionary is full. It may be used as it is for a while, and
            // is then cleared.
            if let Packing::ClearedEvery(lifetime) = packing {
                while cursor.run < runs.len() && codes.len() - stretch_start < lifetime {
                    codes.extend_from_slice(self.parse::<NOT_LEARNING>(
                        &input,
                        &mut cursor,
                        TRIAL_CODES,
                    ));
                }
            } else if has_unchanged_pixels && cursor.run < runs.len() {
                // Only a frame with unchanged pixels keeps a full dictionary. In a whole picture,
                // the patterns of the top rows say little about the rows below.
                let while_filling = Progress::between(start, cursor, runs, most_entries);
                self.parse_while_as_good(while_filling, &input, &mut cursor, &mut codes);
            }
            if cursor.run < runs.len() {
                codes.push(clear_code);
            } else {
                codes.extend([cursor.code, end_code]);
            }
            stretches.push(codes.len() - stretch_start);
        }
        Codes { colours: used, bits, entries: most_entries, codes, stretches }
    }

    /// Goes on with a full dictionary until it does worse than `standard`, which is the progress
    /// that it made while it was filling.
    fn parse_while_as_good(
        &mut self,
        standard: Progress,
        input: &FrameInput<'_>,
        cursor: &mut Cursor,
        codes: &mut Vec<u16>,
    ) {
        loop {
            let start = *cursor;
            codes.extend_from_slice(self.parse::<NOT_LEARNING>(input, cursor, TRIAL_CODES));
            if cursor.run == input.runs.len()
                || Progress::between(start, *cursor, input.runs, TRIAL_CODES)
                    .is_worse_than(standard)
            {
                return;
            }
        }
    }

    /// Returns the codes of the next `count` phrases, each the longest that is known. If the
    /// runs end first, there are fewer, and the last phrase is left in `cursor`.
    ///
    /// If it `LEARNS`, the dictionary starts empty and gains an entry with each phrase.
    // Inlined into its caller, this loop could not keep its state in registers.
    #[inline(never)]
    fn parse<const LEARNS: bool>(
        &mut self,
        input: &FrameInput<'_>,
        cursor: &mut Cursor,
        count: usize,
    ) -> &[u16] {
        let chains = &mut self.chains[..];
        let links = &mut *self.links;
        if LEARNS {
            for slot in self.used_slots.drain(..) {
                chains[slot as usize] = Chain::default();
            }
        }
        let mut links_taken = 0;
        let mut later_runs = input.runs[cursor.run + 1..].iter();
        // The colour number of the current run, and how many of its pixels are not yet matched.
        // A phrase begins as one pixel, and the code for one pixel is its colour number.
        let mut number = cursor.code;
        let mut unmatched = cursor.unmatched;
        for (index, written) in self.buffer[..count].iter_mut().enumerate() {
            let mut code = number;
            let mut slot = slot_of(number, code);
            let mut chain = chains[slot];
            if unmatched <= chain.length.into() {
                // The phrase takes the rest of this run, and then whole runs while it is known.
                code = chain.link_or(code, unmatched, links);
                loop {
                    let Some(run) = later_runs.next() else {
                        *cursor = Cursor { run: input.runs.len(), unmatched: 0, code };
                        return &self.buffer[..index];
                    };
                    number = input.numbers[usize::from(run.colour())].into();
                    unmatched = run.length();
                    slot = slot_of(number, code);
                    chain = chains[slot];
                    if unmatched > chain.length.into() {
                        break;
                    }
                    code = chain.link(unmatched, links);
                }
                // If this phrase took only the start of the run, the next would begin with the
                // remainder. That has an unusual length, so the phrase would soon end. The
                // dictionary is more likely to know what follows the whole run, so the run may be
                // left whole for the next phrase.
                let can_take = u32::from(chain.length);
                let leaves_long_rest = (can_take > 0) & (unmatched - can_take > input.longest_rest);
                // The next phrase would match one pixel, and then follow that pixel's chain.
                let next_can_take = 1 + u32::from(chains[slot_of(number, number)].length);
                if leaves_long_rest & (unmatched <= next_can_take) {
                    // The phrase ends before the run, whose first pixel begins the next phrase.
                    // The decoder's new entry repeats a known phrase, so no chain needs it.
                    *written = code;
                    unmatched -= 1;
                    continue;
                }
            }
            // The phrase ends inside this run, and the pixel after it begins the next.
            *written = chain.link_or(code, chain.length.into(), links);
            unmatched -= u32::from(chain.length) + 1;
            if LEARNS {
                let entry = input.first_entry + index as u16;
                chains[slot] = chain.with(entry, links, &mut links_taken);
                self.used_slots.push(slot as u32);
            }
        }
        let run = input.runs.len() - later_runs.len() - 1;
        *cursor = Cursor { run, unmatched, code: number };
        &self.buffer[..count]
    }
}

/// How far some codes took the parse.
#[derive(Clone, Copy)]
struct Progress {
    codes: u64,
    runs: u64,
    pixels: u64,
}

impl Progress {
    fn between(from: Cursor, to: Cursor, runs: &[Run], codes: usize) -> Self {
        let entered = &runs[from.run + 1..=to.run];
        let entered_pixels: u32 = entered.iter().map(|run| run.length()).sum();
        let pixels = from.unmatched + entered_pixels - to.unmatched;
        Self { codes: codes as u64, runs: entered.len() as u64, pixels: pixels.into() }
    }

    /// Whether each code covers both fewer runs and fewer pixels than in `other`. One measure is
    /// not enough: a code covers many pixels in a sparse area, and many runs in a busy area.
    fn is_worse_than(self, other: Self) -> bool {
        let has_fewer_runs_per_code = self.runs * other.codes < other.runs * self.codes;
        let has_fewer_pixels_per_code = self.pixels * other.codes < other.pixels * self.codes;
        has_fewer_runs_per_code && has_fewer_pixels_per_code
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Seed;

    fn decode(packed: Vec<u8>, pixels: usize) -> Vec<u8> {
        let width = 1000;
        let height = (pixels / 1000) as u16;
        let mut file = gif::Encoder::new(Vec::new(), width, height, &[0; 3 * 256]).unwrap();
        file.write_lzw_pre_encoded_frame(&gif::Frame {
            width,
            height,
            buffer: packed.into(),
            ..Default::default()
        })
        .unwrap();
        let bytes = file.into_inner().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        options.read_info(&bytes[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn the_gif_crate_decodes_any_runs_to_their_pixels() {
        let mut dictionary = Dictionary::default();
        let mut clears = 0;
        let mut kept_full = 0;
        for seed in 0..300 {
            let mut random = Seed(seed).stream("runs");
            let colour_count = random.pick(&[1, 2, 3, 4, 5, 17, 255, 256]).unwrap();
            let total = 1000 * random.pick(&[1, 1, 3, 40, 400]).unwrap();
            let mut runs = Vec::new();
            let mut pixels = Vec::new();
            let mut longest = 1;
            while pixels.len() < total {
                if random.chance(0.001) || pixels.is_empty() {
                    longest = random.pick(&[1, 3, 30, 3000]).unwrap();
                }
                let colour = random.below(colour_count) as u8;
                let length = (1 + random.below(longest)).min(total - pixels.len());
                runs.push(Run::new(colour, length as u32));
                pixels.resize(pixels.len() + length, colour);
            }
            let packings = [
                Packing::Change,
                Packing::Picture,
                // This is the shortest of the `LIFETIMES` in `versions.rs`.
                Packing::ClearedEvery(1790),
                Packing::Change,
                Packing::ClearedEvery(usize::MAX),
            ];
            let mut codes = dictionary.encode(&runs, packings[seed as usize % packings.len()]);
            let colours = codes.colours.clone();
            clears += codes.stretches.len() - 1;
            kept_full += codes.stretches.iter().filter(|&&stretch| stretch > 2 * MAX_CODES).count();
            let packed = codes.pack();
            // `packed_size` leaves out the opening byte and the first clear code, and rounds down.
            // That comes to at most 3 bytes.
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
        // The random frames must have tested both clearing a dictionary and keeping a full one.
        assert!(clears > 10 && kept_full > 10, "{clears} {kept_full}");
    }
}
