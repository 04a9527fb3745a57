//! Animated GIF. The `gif` crate writes the container around our own LZW.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, Write};

use gif::{DisposalMethod, Repeat};

use super::Reel;
use super::lzw::{Colours, Encoder, bits_for};
use super::pipeline::in_order;
use crate::raster::{Frame, Run, UNCHANGED};

thread_local! {
    static ENCODER: RefCell<Encoder> = RefCell::default();
}

pub fn write(
    out: &mut dyn Write,
    reel: &Reel<'_>,
    frames: impl Iterator<Item = Frame> + Send,
) -> io::Result<()> {
    let rgb = reel.palette.rgb();
    // The global table leaves out "no colour": each frame uses a spare index for that.
    let global = &rgb[1..];
    let (width, height) = (reel.size.width as u16, reel.size.height as u16);
    let mut file = gif::Encoder::new(out, width, height, global.as_flattened()).map_err(into_io)?;
    // The count is of repeats, and no count at all plays once.
    match reel.plays {
        None => file.set_repeat(Repeat::Infinite).map_err(into_io)?,
        Some(..=1) => {}
        Some(plays) => file.set_repeat(Repeat::Finite(plays - 1)).map_err(into_io)?,
    }
    let mut delay_of = reel.delays();
    let compress = |frame: Frame| (compress(&frame, &rgb), frame.ticks);
    in_order(
        frames,
        |frame| frame.runs.len(),
        compress,
        |(mut frame, ticks)| {
            let mut delay = delay_of(ticks);
            loop {
                // A wait too long for one frame goes on in frames that change nothing.
                frame.delay = u16::try_from(delay).unwrap_or(60_000);
                file.write_lzw_pre_encoded_frame(&frame).map_err(into_io)?;
                delay -= u32::from(frame.delay);
                if delay == 0 {
                    return Ok(());
                }
                frame = compress_runs(
                    &[Run::new(UNCHANGED, 1)],
                    &rgb,
                    gif::Frame { width: 1, height: 1, ..Default::default() },
                );
            }
        },
    )?;
    file.into_inner().map(drop).map_err(into_io)
}

fn compress(frame: &Frame, rgb: &[[u8; 3]]) -> gif::Frame<'static> {
    let rect = frame.rect;
    let [left, top, width, height] =
        [rect.x, rect.y, rect.width, rect.height].map(|pixels| pixels as u16);
    compress_runs(&frame.runs, rgb, gif::Frame { left, top, width, height, ..Default::default() })
}

/// Fewer colours mean shorter codes, so a frame gets a table of its own whenever
/// that saves more than the table takes.
fn compress_runs(runs: &[Run], rgb: &[[u8; 3]], place: gif::Frame<'static>) -> gif::Frame<'static> {
    ENCODER.with_borrow_mut(|encoder| {
        let colours = Colours::of(runs);
        encoder.parse(runs, &colours);
        let is_sparse = colours.used[0] == UNCHANGED;
        let opaque = &colours.used[usize::from(is_sparse)..];
        let spare =
            opaque.iter().zip(1..=u8::MAX).take_while(|&(&colour, index)| colour == index).count()
                as u8;
        let global: Vec<u8> =
            colours.used.iter().map(|colour| colour.checked_sub(1).unwrap_or(spare)).collect();
        let needed = global.iter().max().map_or(0, |&highest| usize::from(highest) + 1);
        let table_size = 3 * colours.used.len().next_power_of_two().max(2);
        let own_size =
            encoder.packed_size(bits_for(colours.used.len())).map(|size| size + table_size);
        let global_size = encoder.packed_size(bits_for(needed)).filter(|_| needed < rgb.len());
        let (clear, palette) = if global_size.is_some() && global_size <= own_size {
            encoder.renumber(bits_for(needed), &global);
            (spare, None)
        } else {
            (0, Some(colours.used.iter().flat_map(|&colour| rgb[usize::from(colour)]).collect()))
        };
        let (bytes, transparent) = (encoder.pack(), is_sparse.then_some(clear));
        gif::Frame {
            dispose: DisposalMethod::Keep,
            transparent,
            palette,
            buffer: Cow::Owned(bytes),
            ..place
        }
    })
}

fn into_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
