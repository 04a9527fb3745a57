//! Looks along rows of pixels, eight at a time. Eight pixels of a byte each make a 64-bit word.
//!
//! Two words are compared by their exclusive or, in which each equal pixel is a zero byte.

use super::Run;

/// The number of pixels in a word.
const WORD: usize = 8;
/// [`for_each_run`] looks at this many pixels at a time, one for each bit of a `u32`.
const WINDOW: usize = u32::BITS as usize;

/// A number with a zero byte wherever two words have the same pixel. Its lowest byte is for the
/// first pixel.
#[inline]
fn differences(a: [u8; WORD], b: [u8; WORD]) -> u64 {
    u64::from_le_bytes(a) ^ u64::from_le_bytes(b)
}

/// How many of the first pixels are equal, in two words with these `differences`.
#[inline]
fn equal_at_start(differences: u64) -> usize {
    (differences.trailing_zeros() / u8::BITS) as usize
}

/// How many of the last pixels are equal, in two words with these `differences`.
#[inline]
fn equal_at_end(differences: u64) -> usize {
    (differences.leading_zeros() / u8::BITS) as usize
}

/// How many of the first `pixels` have `colour`.
#[inline]
pub fn run_length(pixels: &[u8], colour: u8) -> usize {
    let (words, rest) = pixels.as_chunks::<WORD>();
    for (index, &word) in words.iter().enumerate() {
        let differences = differences(word, [colour; WORD]);
        if differences != 0 {
            return WORD * index + equal_at_start(differences);
        }
    }
    WORD * words.len() + rest.iter().take_while(|&&pixel| pixel == colour).count()
}

/// How many of the last `pixels` have `colour`.
#[inline]
pub fn run_length_at_end(pixels: &[u8], colour: u8) -> usize {
    let (rest, words) = pixels.as_rchunks::<WORD>();
    for (index, &word) in words.iter().rev().enumerate() {
        let differences = differences(word, [colour; WORD]);
        if differences != 0 {
            return WORD * index + equal_at_end(differences);
        }
    }
    WORD * words.len() + rest.iter().rev().take_while(|&&pixel| pixel == colour).count()
}

/// The first place at which two rows of the same length differ.
#[inline]
pub fn first_difference(old: &[u8], new: &[u8]) -> Option<usize> {
    let (old_words, _) = old.as_chunks::<WORD>();
    let (new_words, _) = new.as_chunks::<WORD>();
    for (index, (&old_word, &new_word)) in old_words.iter().zip(new_words).enumerate() {
        let differences = differences(old_word, new_word);
        if differences != 0 {
            return Some(WORD * index + equal_at_start(differences));
        }
    }
    (WORD * old_words.len()..old.len()).find(|&at| old[at] != new[at])
}

/// How many pixels long the first stretch of two rows is, in which the rows differ. The stretch
/// starts at pixel 0 and ends with a pixel that differs. It goes on across a few equal pixels, but
/// not across eight consecutive ones. The rows must have the same length.
#[inline]
pub fn differing_stretch(old: &[u8], new: &[u8]) -> usize {
    let mut end = 0;
    while let Some(&old_word) = old[end..].first_chunk()
        && let Some(&new_word) = new[end..].first_chunk()
    {
        let differences = differences(old_word, new_word);
        if differences == 0 {
            return end;
        }
        end += WORD - equal_at_end(differences);
    }
    match (end..old.len()).rfind(|&at| old[at] != new[at]) {
        Some(last) => last + 1,
        None => end,
    }
}

/// Cuts the first `length` of `pixels` into runs, and calls `visit` with the offset of each run
/// and the run. `length` must not be 0.
///
/// Text has many short runs. Finding all their ends in a window at once is quicker than measuring
/// each run in turn.
#[inline]
pub fn for_each_run(pixels: &[u8], length: usize, mut visit: impl FnMut(usize, Run)) {
    let mut run_start = 0;
    for window_start in (0..length).step_by(WINDOW) {
        let mut ends = run_ends(&pixels[window_start..]);
        let pixels_left = length - window_start;
        if pixels_left <= WINDOW {
            // The last pixel ends its run, and the bits of any pixels after it are cleared.
            let last_bit = 1 << (pixels_left - 1);
            ends = last_bit | (ends & (last_bit - 1));
        }
        while ends != 0 {
            let run_end = window_start + ends.trailing_zeros() as usize + 1;
            visit(run_start, Run::new(pixels[run_start], (run_end - run_start) as u32));
            run_start = run_end;
            // This clears the lowest bit that is set.
            ends &= ends - 1;
        }
    }
}

/// A bit for each of the first [`WINDOW`] `pixels`, the lowest bit for the first pixel. It is set
/// if the next pixel has another colour. The bit of the very last pixel means nothing, nor do any
/// higher bits.
#[inline]
fn run_ends(pixels: &[u8]) -> u32 {
    let mut padded;
    // With an array of a fixed length, the compiler compares many pixels in one instruction.
    let window: &[u8; WINDOW + 1] = match pixels.first_chunk() {
        Some(first_pixels) => first_pixels,
        None => {
            padded = [0; WINDOW + 1];
            padded[..pixels.len()].copy_from_slice(pixels);
            &padded
        }
    };
    let mut ends = 0;
    for index in 0..WINDOW {
        ends |= u32::from(window[index] != window[index + 1]) << index;
    }
    ends
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Seed;

    #[test]
    fn runs_are_the_groups_of_equal_pixels_wherever_a_window_ends() {
        let mut random = Seed(1).stream("pixels");
        for change_chance in [0.0, 0.05, 0.5] {
            let mut pixels = vec![0];
            for index in 0..3 * WINDOW {
                pixels.push(pixels[index] ^ u8::from(random.chance(change_chance)));
            }
            for length in 1..=pixels.len() {
                let mut expected = Vec::new();
                let mut offset = 0;
                for group in pixels[..length].chunk_by(|pixel, next| pixel == next) {
                    expected.push((offset, Run::new(group[0], group.len() as u32)));
                    offset += group.len();
                }
                for row in [&pixels[..], &pixels[..length]] {
                    let mut found = Vec::new();
                    for_each_run(row, length, |offset, run| found.push((offset, run)));
                    assert_eq!(found, expected);
                }
            }
        }
    }

    #[test]
    fn one_odd_pixel_is_found_wherever_it_lies() {
        // The longest rows have three whole words and some pixels left over.
        for length in 0..27 {
            let plain = vec![7; length];
            assert_eq!([run_length(&plain, 7), run_length_at_end(&plain, 7)], [length; 2]);
            assert_eq!(first_difference(&plain, &plain), None);
            for at in 0..length {
                let mut row = plain.clone();
                // This differs from 7 only in its highest bit.
                row[at] = 135;
                assert_eq!(
                    [run_length(&row, 7), run_length_at_end(&row, 7)],
                    [at, length - 1 - at]
                );
                assert_eq!(first_difference(&plain, &row), Some(at));
                // The stretch from pixel 0 reaches `at` unless eight equal pixels lie between them.
                row[0] = 1;
                assert_eq!(differing_stretch(&plain, &row), if at <= WORD { at + 1 } else { 1 });
            }
        }
    }
}
