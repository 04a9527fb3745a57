//! The global colour table. A frame's codes are shorter the earlier its colours come
//! in it, and a frame gets a table of its own whenever that saves more than it takes.

use super::codes::{Codes, bits_for};
use crate::raster::UNCHANGED;

pub struct Table {
    /// Palette indices. "No colour" is not among them: each frame uses a spare place for that.
    pub colours: Vec<u8>,
    places: [Option<u8>; 256],
}

impl Table {
    fn new(colours: &[u8]) -> Self {
        let mut places = [None; 256];
        for (&colour, place) in colours.iter().zip(0..=u8::MAX) {
            places[usize::from(colour)] = Some(place);
        }
        Self { colours: colours.to_vec(), places }
    }

    /// The table that suits `frames` best. Unless they are the whole file, it has all `colour_count` colours.
    pub fn for_frames(frames: &[&Codes], colour_count: usize, is_whole_file: bool) -> Self {
        let order = by_use(frames, colour_count);
        if !is_whole_file {
            return Self::new(&order);
        }
        let whole = Self::new(&order);
        let needs: Vec<usize> =
            frames.iter().map(|codes| Self::needed(&whole.places_for(codes))).collect();
        let sizes = |(codes, &needed): (&&Codes, &usize)| {
            (needed, codes.packed_size(bits_for(needed)), codes.size_alone())
        };
        let sizes: Vec<_> = frames.iter().zip(&needs).map(sizes).collect();
        let size_with = |length: &usize| {
            let size = |&(needed, shared, alone): &(usize, Option<usize>, usize)| {
                shared.filter(|_| needed <= *length).map_or(alone, |shared| shared.min(alone))
            };
            3 * length + sizes.iter().map(size).sum::<usize>()
        };
        let length = [4, 8, 16, 32, 64, 128, 256].into_iter().min_by_key(size_with).unwrap_or(256);
        Self::new(&order[..length.min(order.len())])
    }

    /// Where each colour of `codes` is; `None` for any that is not.
    fn places_for(&self, codes: &Codes) -> Vec<Option<u8>> {
        let mut places: Vec<Option<u8>> =
            codes.colours.iter().map(|&colour| self.places[usize::from(colour)]).collect();
        if codes.colours[0] == UNCHANGED {
            places[0] = (0..self.colours.len() as u8).find(|&place| !places.contains(&Some(place)));
        }
        places
    }

    /// How long a table must be to hold `places`.
    fn needed(places: &[Option<u8>]) -> usize {
        places
            .iter()
            .map(|place| place.map_or(257, |place| usize::from(place) + 1))
            .max()
            .unwrap_or(0)
    }

    /// Numbers `codes` for this table if they are then smaller, and returns the place of their first colour.
    pub fn adopt(&self, codes: &mut Codes) -> Option<u8> {
        let places = self.places_for(codes);
        let bits = bits_for(Self::needed(&places));
        let places: Vec<u8> = places.into_iter().collect::<Option<_>>()?;
        codes.packed_size(bits).filter(|&size| size <= codes.size_alone())?;
        codes.renumber(bits, &places);
        Some(places[0])
    }
}

/// Every colour, the most useful first. The order is made from the back: the colour
/// that the fewest frames need goes last, and those frames then have no more say.
fn by_use(frames: &[&Codes], colour_count: usize) -> Vec<u8> {
    let mut users = vec![Vec::new(); colour_count];
    for (frame, codes) in frames.iter().enumerate() {
        codes.colours.iter().for_each(|&colour| users[usize::from(colour)].push(frame));
    }
    let mut votes: Vec<usize> = users.iter().map(Vec::len).collect();
    let mut has_say = vec![true; frames.len()];
    let mut order: Vec<u8> = (1..colour_count).map(|colour| colour as u8).collect();
    for end in (1..order.len()).rev() {
        let least = (0..=end).rev().min_by_key(|&place| {
            (votes[usize::from(order[place])], users[usize::from(order[place])].len())
        });
        order[least.unwrap_or(end)..=end].rotate_left(1);
        for &frame in &users[usize::from(order[end])] {
            if std::mem::take(&mut has_say[frame]) {
                frames[frame].colours.iter().for_each(|&colour| votes[usize::from(colour)] -= 1);
            }
        }
    }
    order
}
