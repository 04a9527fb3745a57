//! A frame's LZW codes, before their size is settled, and their packing into bytes.
//!
//! With a "minimum code size" of `bits`, the first `1 << bits` codes stand for colours. The
//! next two are the clear code, which empties the dictionary, and the end code, which ends the
//! frame. All higher codes are the dictionary's entries.
//! Codes start one bit wider than `bits`, and widen as the dictionary grows.

/// The format allows no wider code.
const MAX_CODE_BITS: u32 = 12;
pub const MAX_CODES: usize = 1 << MAX_CODE_BITS;
/// The format allows no smaller minimum code size.
const FEWEST_BITS: u32 = 2;
/// The clear code and the end code.
const SPECIAL_CODES: usize = 2;
/// A colour table has a red, a green and a blue for each colour.
pub const BYTES_PER_COLOUR: usize = 3;

/// The smallest minimum code size that holds `count` colours.
pub fn bits_for(count: usize) -> u32 {
    count.next_power_of_two().ilog2().max(FEWEST_BITS)
}

/// How many entries a dictionary has room for, beside colours of this many bits.
pub const fn capacity(bits: u32) -> usize {
    MAX_CODES - SPECIAL_CODES - (1 << bits)
}

/// The codes of one frame.
pub struct Codes {
    /// The palette index that each of the first codes stands for.
    pub colours: Vec<u8>,
    /// The minimum code size that the codes are numbered for.
    pub bits: u32,
    /// The most entries that the dictionary gains between two clears.
    pub entries: usize,
    /// Every code after the clear code that opens the frame.
    pub codes: Vec<u16>,
    /// The length of each stretch. A stretch is the codes that follow a clear code, up to and
    /// including the next clear code or the end code.
    pub stretches: Vec<usize>,
}

impl Codes {
    /// The bytes that the codes take with a colour table of their own, that table included.
    pub fn size_alone(&self) -> usize {
        // A table's length is a power of two, and at least two.
        let table_length = self.colours.len().next_power_of_two().max(2);
        self.size_with(self.bits) + BYTES_PER_COLOUR * table_length
    }

    /// The bytes that the codes take with colours of this many `bits`; `None` if the
    /// dictionary might not fit beside that many colours.
    pub fn packed_size(&self, bits: u32) -> Option<usize> {
        // Each code of a stretch adds at most one entry, until the dictionary has `self.entries`.
        let fits = |&stretch_length: &usize| stretch_length.min(self.entries) <= capacity(bits);
        // The codes were made for `self.bits`, so with that size they are sure to fit.
        if bits == self.bits || self.stretches.iter().all(fits) {
            Some(self.size_with(bits))
        } else {
            None
        }
    }

    fn size_with(&self, bits: u32) -> usize {
        let mut total_bits = 0;
        self.for_each_width(bits, |width, count| total_bits += width as usize * count);
        total_bits / 8
    }

    /// Goes through the codes as they are written with colours of this many `bits`. Tells
    /// `visit` each width in turn, and how many codes have it.
    #[inline]
    fn for_each_width(&self, bits: u32, mut visit: impl FnMut(u32, usize)) {
        for &stretch_length in &self.stretches {
            let mut done = 0;
            let mut width = bits + 1;
            while done < stretch_length {
                // Codes widen once the dictionary's entries have taken every number of this width.
                // The decoder adds an entry for each code but the first after a clear.
                let room_for_entries = (1 << width) - (1 << bits) - SPECIAL_CODES;
                // Like `done` and `end`, this counts codes from the start of the stretch.
                let widens_after = room_for_entries + 1;
                let end = if width == MAX_CODE_BITS {
                    stretch_length
                } else {
                    stretch_length.min(widens_after)
                };
                visit(width, end - done);
                done = end;
                width += 1;
            }
        }
    }

    /// Numbers the codes for another colour table, whose minimum code size is `bits`. Each colour
    /// goes to the place that `places` gives for it. All other codes move up, past the new table.
    pub fn renumber(&mut self, bits: u32, places: &[u8]) {
        let shift = (1 << bits) - (1 << self.bits);
        for code in &mut self.codes {
            *code = match places.get(usize::from(*code)) {
                Some(&place) => place.into(),
                None => *code + shift,
            };
        }
        self.bits = bits;
    }

    /// Packs the codes into bytes. The first byte holds the minimum code size.
    pub fn pack(&self) -> Vec<u8> {
        let mut writer = BitWriter::with_room(self.codes.len() * MAX_CODE_BITS as usize);
        writer.put(self.bits.into(), u8::BITS);
        let clear = 1 << self.bits;
        writer.put(clear, self.bits + 1);
        let mut done = 0;
        self.for_each_width(self.bits, |width, count| {
            // Four codes fit in a 64-bit word, and are written in one go.
            let (fours, rest) = self.codes[done..done + count].as_chunks::<4>();
            for four in fours {
                let mut word = 0;
                for &code in four.iter().rev() {
                    word = word << width | u64::from(code);
                }
                writer.put(word, 4 * width);
            }
            for &code in rest {
                writer.put(code.into(), width);
            }
            done += count;
        });
        writer.finish()
    }
}

/// Writes numbers of any width, the lowest bit first.
struct BitWriter {
    bytes: Vec<u8>,
    /// How many bytes are complete.
    complete: usize,
    /// The bits of the byte that is not complete yet.
    pending: u64,
    /// How many bits `pending` holds.
    pending_bits: u32,
}

impl BitWriter {
    /// Room for the opening bytes, and for a whole word to be written at the very end.
    const SPARE_BYTES: usize = 16;

    fn with_room(bits: usize) -> Self {
        let bytes = vec![0; bits / 8 + Self::SPARE_BYTES];
        Self { bytes, complete: 0, pending: 0, pending_bits: 0 }
    }

    /// Appends a `value` of `width` bits. A whole word is stored each time, since that is quicker
    /// than storing only the bytes that are complete.
    #[inline]
    fn put(&mut self, value: u64, width: u32) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += width;
        let word = self.pending.to_le_bytes();
        self.bytes[self.complete..self.complete + word.len()].copy_from_slice(&word);
        let whole_bytes = self.pending_bits / 8;
        self.complete += whole_bytes as usize;
        self.pending >>= 8 * whole_bytes;
        self.pending_bits %= 8;
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.complete + usize::from(self.pending_bits > 0));
        self.bytes
    }
}
