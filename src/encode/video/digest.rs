//! A digest is a hash of all that a video shows. A video's bytes differ from one version of ffmpeg
//! to the next, so the digest is kept in the video's metadata for `check` to compare.

use crate::encode::Animation;
use crate::raster::{Bitmap, Frame, UNCHANGED};

/// The digest of an animation. It depends only on the size, the rate and the colours on show
/// at each tick: not on the order of the palette, or on how a frame describes its changes.
pub fn digest(animation: &Animation<'_>, frames: impl Iterator<Item = Frame>) -> u64 {
    let mut colours = Vec::new();
    for [red, green, blue] in animation.palette.rgb() {
        colours.push(u64::from(u32::from_be_bytes([0, red, green, blue])));
    }
    let mut canvas = Bitmap::new(animation.size);
    let mut digest =
        scramble_pair(animation.size.width, animation.size.height) ^ animation.fps.to_bits();
    // A new canvas is filled with the palette index `UNCHANGED`.
    let unpainted = colours[usize::from(UNCHANGED)];
    // The picture's hash is a sum with a term for each pixel: its colour minus `unpainted`, times
    // a weight for its position. So a frame needs to visit only the pixels that it changes.
    // Unpainted pixels add nothing. If the sum started from 0, empty canvases of all colours would
    // therefore have the same hash.
    let mut picture_hash = scramble(unpainted);
    for frame in frames {
        frame.for_each_span(|span| {
            let new_colour = colours[usize::from(span.colour)];
            for (&old_index, x) in canvas.span(span.x, span.y, span.length).iter().zip(span.x..) {
                let old_colour = colours[usize::from(old_index)];
                let change = new_colour.wrapping_sub(old_colour);
                let weight = scramble_pair(x, span.y);
                picture_hash = picture_hash.wrapping_add(change.wrapping_mul(weight));
            }
            span.paint_on(&mut canvas);
        });
        for _ in 0..frame.ticks {
            digest = scramble(digest ^ picture_hash);
        }
    }
    digest
}

fn scramble_pair(high: i32, low: i32) -> u64 {
    scramble((high as u64) << u32::BITS | low as u64)
}

/// Spreads each bit of `number` over the whole result.
fn scramble(number: u64) -> u64 {
    /// 2^64 divided by the golden ratio, whose bits have no pattern.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    const ROUNDS: usize = 3;
    // Without the 1, the rounds would turn 0 into 0.
    let mut mixed = number.wrapping_add(1);
    for _ in 0..ROUNDS {
        mixed = (mixed ^ (mixed >> u32::BITS)).wrapping_mul(MULTIPLIER);
    }
    mixed
}
