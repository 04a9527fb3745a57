//! The global colour table. The earlier a frame's colours come in the table, the shorter the
//! frame's codes are. A frame gets a table of its own whenever that makes the file smaller.

use super::codes::{BYTES_PER_COLOUR, Codes, bits_for};
use crate::raster::UNCHANGED;

/// The lengths that a table may have.
const LENGTHS: [usize; 7] = [4, 8, 16, 32, 64, 128, 256];

pub struct Table {
    /// The colours, as palette indices. [`UNCHANGED`] is not among them: for its unchanged pixels,
    /// each frame borrows the place of a colour that the frame does not use.
    pub colours: Vec<u8>,
    /// For each palette index, its place in `colours`.
    places: [Option<u8>; 256],
}

/// How a frame would be written with the global table.
struct Sharing {
    /// The place of each of the frame's colours.
    places: Vec<u8>,
    /// How long the table must be to hold those places.
    length: usize,
    /// How many bytes fewer the frame takes than with a table of its own.
    saving: usize,
}

impl Table {
    fn new(colours: &[u8]) -> Self {
        let mut places = [None; 256];
        for (&colour, place) in colours.iter().zip(0..=u8::MAX) {
            places[usize::from(colour)] = Some(place);
        }
        Self { colours: colours.to_vec(), places }
    }

    /// A table of all `colour_count` colours, in the order that suits these first `frames`.
    pub fn complete(frames: &[&Codes], colour_count: usize) -> Self {
        Self::new(&by_use(frames, colour_count))
    }

    /// The table, cut to the length that makes a file of just these `frames` smallest.
    pub fn shortened(&self, frames: &[&Codes]) -> Self {
        let sharings: Vec<Sharing> = frames.iter().filter_map(|codes| self.share(codes)).collect();
        // The cost of a length is the table's own bytes, plus the savings that are lost by the
        // frames that need a longer table.
        let cost = |length: usize| {
            let left_out = sharings.iter().filter(|sharing| sharing.length > length);
            BYTES_PER_COLOUR * length + left_out.map(|sharing| sharing.saving).sum::<usize>()
        };
        let mut best = LENGTHS[0];
        for length in LENGTHS {
            if cost(length) < cost(best) {
                best = length;
            }
        }
        Self::new(&self.colours[..best.min(self.colours.len())])
    }

    /// Renumbers `codes` for this table, and returns the place of their first colour. If the
    /// codes are better off with a table of their own, they are left alone and `None` is returned.
    ///
    /// If a frame has [`UNCHANGED`] pixels, `UNCHANGED` is its first colour, and so the place that
    /// is returned is the one to declare transparent.
    pub fn adopt(&self, codes: &mut Codes) -> Option<u8> {
        let Sharing { places, length, .. } = self.share(codes)?;
        codes.renumber(bits_for(length), &places);
        Some(places[0])
    }

    /// How `codes` would use this table; `None` if they cannot, or would be larger for it.
    fn share(&self, codes: &Codes) -> Option<Sharing> {
        let mut places = Vec::with_capacity(codes.colours.len());
        for &colour in &codes.colours {
            if colour != UNCHANGED {
                places.push(self.places[usize::from(colour)]?);
            }
        }
        if codes.colours[0] == UNCHANGED {
            // The unchanged pixels borrow the first place whose colour the frame does not use.
            let spare = (0..self.colours.len() as u8).find(|place| !places.contains(place))?;
            places.insert(0, spare);
        }
        let length = usize::from(*places.iter().max()?) + 1;
        let size_alone = codes.size_alone();
        let size_if_shared = codes.packed_size(bits_for(length))?;
        if size_if_shared > size_alone {
            return None;
        }
        let saving = size_alone - size_if_shared;
        Some(Sharing { places, length, saving })
    }
}

/// Every colour, the most useful first.
///
/// Each frame votes for the colours that it needs, and the order is made from the back. The
/// colour with the fewest votes goes last. The frames that need that colour then need the whole
/// table, whatever the order of the other colours, and so those frames lose their votes.
fn by_use(frames: &[&Codes], colour_count: usize) -> Vec<u8> {
    // For each colour, this lists the frames that use it.
    let mut users = vec![Vec::new(); colour_count];
    for (frame, codes) in frames.iter().enumerate() {
        for &colour in &codes.colours {
            users[usize::from(colour)].push(frame);
        }
    }
    let mut votes: Vec<usize> = users.iter().map(Vec::len).collect();
    let mut has_vote = vec![true; frames.len()];
    // Index 0 is `UNCHANGED`, which has no place in the table. The list is reversed so that, of two
    // colours that tie in every way, the higher index is found first and ends up later.
    let mut unplaced: Vec<usize> = (1..colour_count).rev().collect();
    let mut order = Vec::new();
    // Of two colours with equal votes, the colour that fewer frames use ends up later.
    while let Some(&colour) =
        unplaced.iter().min_by_key(|&&colour| (votes[colour], users[colour].len()))
    {
        unplaced.retain(|&other| other != colour);
        order.push(colour as u8);
        for &frame in &users[colour] {
            if has_vote[frame] {
                has_vote[frame] = false;
                for &other in &frames[frame].colours {
                    votes[usize::from(other)] -= 1;
                }
            }
        }
    }
    order.reverse();
    order
}
