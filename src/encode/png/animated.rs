//! Animated PNG. Each frame holds only the rectangle that changed. Within that rectangle, the
//! pixels that did not change are clear, which means fully transparent.
//!
//! A PNG file is a list of chunks, whose kinds have names of four letters. `acTL` says how the
//! animation plays. `fcTL` says where a frame shows, and for how long. `IDAT` and `fdAT` hold
//! pixels.

use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;

use png::chunk::{IDAT, IEND, acTL, fcTL, fdAT};

use super::chunks::{header, push_chunk};
use crate::draw::Rect;
use crate::encode::common::Delays;
use crate::encode::pipeline::in_order;
use crate::encode::{Animation, zlib};
use crate::raster::Frame;

/// Once the waiting frames take more bytes than this, they move to a temporary file.
const BYTES_IN_MEMORY: usize = 1 << 19;
/// `in_order` measures work by the time that it takes to encode one run of pixels. About this many
/// pixels can be deflated in that time.
const PIXELS_PER_RUN: usize = 16;
/// APNG's number for a frame that stays on the canvas when the next comes.
const DISPOSE_NONE: u8 = 0;
/// APNG's number for a frame that replaces what is under it.
const BLEND_SOURCE: u8 = 0;
/// APNG's number for a frame whose clear pixels let the canvas show through.
const BLEND_OVER: u8 = 1;

/// Writes an APNG. The file must begin with the number of frames, so the encoded frames wait until
/// they have all been counted. They wait in memory, or in `work_folder` if they are large. Once
/// they take more than `max_bytes`, all later frames are left out.
pub fn write_animated(
    out: &mut dyn Write,
    animation: &Animation<'_>,
    work_folder: &Path,
    max_bytes: u64,
    frames: impl Iterator<Item = Frame> + Send,
) -> io::Result<()> {
    let mut waiting = tempfile::spooled_tempfile_in(BYTES_IN_MEMORY, work_folder);
    let mut waiting_bytes = 0;
    let mut sequence = Sequence { delays: animation.delays(), frame_count: 0, next_number: 0 };
    let written = in_order(frames, weight, Deflated::of, |frame| {
        let chunks = sequence.chunks_of(frame?);
        waiting.write_all(&chunks)?;
        waiting_bytes += chunks.len() as u64;
        if waiting_bytes > max_bytes { Err(ErrorKind::FileTooLarge.into()) } else { Ok(()) }
    });
    // Past `max_bytes`, the error above only stopped the work. The frames so far are still written,
    // since the caller learns that the file is too large from the bytes that `out` is given.
    if waiting_bytes <= max_bytes {
        written?;
    }

    // Even an opaque animation needs a clear colour, for the pixels that a frame does not change.
    let mut start = header(&Animation { is_transparent: true, ..*animation })?;
    push_chunk(&mut start, acTL, |data| {
        data.extend(sequence.frame_count.to_be_bytes());
        // In an APNG, a count of 0 plays means that it plays for ever.
        data.extend(u32::from(animation.plays.unwrap_or(0)).to_be_bytes());
    });
    out.write_all(&start)?;
    waiting.rewind()?;
    io::copy(&mut waiting, out)?;
    let mut end = Vec::new();
    // The chunk that ends a file holds no data.
    push_chunk(&mut end, IEND, |_| {});
    out.write_all(&end)
}

/// How much work it is to deflate `frame`.
fn weight(frame: &Frame) -> usize {
    frame.runs.len() + (frame.rect.width * frame.rect.height) as usize / PIXELS_PER_RUN
}

/// A frame with its pixels compressed.
struct Deflated {
    rect: Rect,
    ticks: u32,
    pixels: Vec<u8>,
}

impl Deflated {
    fn of(frame: Frame) -> io::Result<Self> {
        let rect = frame.rect;
        // Each row begins with a byte that chooses a PNG filter. It stays zero, for no filter.
        // A pixel that no span covers stays zero too, which is the clear entry of the palette.
        let row_length = 1 + rect.width as usize;
        let mut rows = vec![0; row_length * rect.height as usize];
        frame.for_each_span(|span| {
            let row_start = (span.y - rect.y) as usize * row_length;
            let start = row_start + 1 + (span.x - rect.x) as usize;
            rows[start..start + span.length as usize].fill(span.colour);
        });
        Ok(Self { rect, ticks: frame.ticks, pixels: zlib::deflate(&rows)? })
    }
}

/// Turns one frame after another into chunks.
struct Sequence {
    delays: Delays,
    /// How many frames have been turned into chunks so far.
    frame_count: u32,
    /// The number for the next `fcTL` or `fdAT` chunk. APNG counts both kinds together, from 0.
    next_number: u32,
}

impl Sequence {
    fn take_number(&mut self) -> [u8; 4] {
        let number = self.next_number;
        self.next_number += 1;
        number.to_be_bytes()
    }

    /// A chunk that says where and for how long `frame` is shown, and a chunk with its pixels.
    fn chunks_of(&mut self, frame: Deflated) -> Vec<u8> {
        let is_first = self.frame_count == 0;
        self.frame_count += 1;
        let mut chunks = Vec::new();
        push_chunk(&mut chunks, fcTL, |data| {
            data.extend(self.take_number());
            for pixels in [frame.rect.width, frame.rect.height, frame.rect.x, frame.rect.y] {
                data.extend(pixels.to_be_bytes());
            }
            for part in as_fraction(self.delays.next(frame.ticks)) {
                data.extend(part.to_be_bytes());
            }
            data.push(DISPOSE_NONE);
            data.push(if is_first { BLEND_SOURCE } else { BLEND_OVER });
        });
        if is_first {
            // This is also the picture for viewers that do not animate.
            push_chunk(&mut chunks, IDAT, |data| data.extend(frame.pixels));
        } else {
            push_chunk(&mut chunks, fdAT, |data| {
                data.extend(self.take_number());
                data.extend(frame.pixels);
            });
        }
        chunks
    }
}

/// A delay in seconds, as a numerator and a denominator. If `hundredths` does not fit in a `u16`,
/// the delay is rounded down to whole seconds.
fn as_fraction(hundredths: u32) -> [u16; 2] {
    match u16::try_from(hundredths) {
        Ok(hundredths) => [hundredths, 100],
        Err(_) => [u16::try_from(hundredths / 100).unwrap_or(u16::MAX), 1],
    }
}
