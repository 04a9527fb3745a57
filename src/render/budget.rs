//! Makes an animation fit in `max_bytes`, giving up first what a viewer would miss least.

use std::io::{self, ErrorKind, Write};

use bytesize::ByteSize;

use super::Recording;
use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::figure::{Figure, Sizing, Style};
use crate::scene::{Format, Output};
use crate::timeline::{Clock, Timing};

/// Motion is still smooth at this many frames a second.
const SMOOTH_FPS: f64 = 10.0;
/// Motion can still be followed at this many frames a second.
const LOWEST_FPS: f64 = 4.0;
/// A gradient is cut down to these numbers of shades before the rate may fall below `SMOOTH_FPS`.
const FEWER_SHADES: [u32; 2] = [12, 6];
/// A gradient of this many shades is one flat colour.
const NO_GRADIENT: u32 = 1;

/// A figure, and when it shows what.
#[derive(Clone, Copy)]
pub struct Animated<'a> {
    pub figure: &'a Figure<'a>,
    pub clock: &'a Clock,
    pub timing: &'a Timing,
}

/// A file that is small enough.
pub struct Fitted {
    pub bytes: Vec<u8>,
    pub size: Size,
    pub frames: usize,
    /// What it lacks of the full animation, in words.
    pub given_up: Vec<String>,
}

/// What one attempt keeps.
#[derive(Clone, Copy, PartialEq)]
struct Quality {
    /// One frame in this many is kept.
    stride: u32,
    /// How many shades a gradient has.
    shades: u32,
    /// The size of a cell, in pixels.
    pitch: i32,
}

/// The qualities to try, from `best` down. Each keeps less than the one before.
fn qualities(best: Quality, output: &Output, smallest_pitch: i32) -> Vec<Quality> {
    // This is the frame rate that `quality` would have if its stride grew by one.
    let next_fps = |quality: Quality| output.timing.fps / f64::from(quality.stride + 1);
    let mut quality = best;
    let mut qualities = vec![quality];
    while next_fps(quality) >= SMOOTH_FPS {
        quality.stride += 1;
        qualities.push(quality);
    }
    for shades in FEWER_SHADES {
        quality.shades = shades.min(quality.shades);
        qualities.push(quality);
    }
    while next_fps(quality) >= LOWEST_FPS {
        quality.stride += 1;
        qualities.push(quality);
    }
    quality.shades = NO_GRADIENT;
    qualities.push(quality);
    // Cells shrink by a sixth at a time, until they get too small for their walls or labels.
    // A size that the scene asks for is kept.
    let shrunk = |pitch: i32| pitch * 5 / 6;
    while output.style.sizing == Sizing::Auto && shrunk(quality.pitch) >= smallest_pitch.max(1) {
        quality.pitch = shrunk(quality.pitch);
        qualities.push(quality);
    }
    // If the gradient had few shades to begin with, cutting it down has repeated some qualities.
    qualities.dedup();
    qualities
}

/// The file at the best quality that fits in `limit` bytes. `full` is the animation with nothing
/// given up. `encode` writes one attempt, and returns how many frames it has.
pub fn fit(
    recording: &Recording<'_>,
    output: &Output,
    full: Animated<'_>,
    limit: u64,
    encode: impl Fn(&mut Capped, Animated<'_>) -> Result<usize>,
) -> Result<Fitted> {
    let best = Quality { stride: 1, shades: output.style.shades, pitch: full.figure.pitch() };
    // Gives the file at one quality, or `None` if it is larger than `most_bytes`.
    let attempt = |quality: Quality, most_bytes: u64| {
        recording.scene.cancel.check()?;
        let mut style = Style { shades: quality.shades, ..output.style.clone() };
        if quality.pitch != best.pitch {
            style.sizing = Sizing::Cell(quality.pitch);
        }
        let timing = Timing { stride: quality.stride, ..output.timing };
        // `reduced` is declared here so that it lives for as long as `animated` borrows it.
        let reduced;
        let mut animated = full;
        if quality != best {
            reduced = recording.animation_in(full.figure.medium(), &style, &timing)?;
            let (figure, clock) = &reduced;
            animated = Animated { figure, clock, timing: &timing };
        }
        let mut out = Capped { bytes: Vec::new(), limit: most_bytes };
        match encode(&mut out, animated) {
            Ok(frames) => Ok(Some(Fitted {
                bytes: out.bytes,
                size: animated.figure.size(),
                frames,
                given_up: given_up(best, quality, output),
            })),
            Err(_) if out.is_too_full() => Ok(None),
            Err(error) => Err(error),
        }
    };
    let mut worst = best;
    for quality in qualities(best, output, full.figure.smallest_pitch()) {
        if let Some(fitted) = attempt(quality, limit)? {
            return Ok(fitted);
        }
        worst = quality;
    }
    // Nothing fits. The worst quality is written again in full, so the error can give its size.
    let no_limit = u64::MAX;
    let smallest_bytes = attempt(worst, no_limit)?.map_or(0, |fitted| fitted.bytes.len());
    let message = format!(
        "{} cannot fit in {}: the smallest it can get is {smallest_bytes} bytes",
        output.path.display(),
        ByteSize(limit).display().si()
    );
    Err(Error::input(message)
        .hint("raise `max_bytes`, shorten the phases, or use a smaller grid or size")
        .about("max_bytes"))
}

/// What `quality` lacks of the `best`, in words.
fn given_up(best: Quality, quality: Quality, output: &Output) -> Vec<String> {
    let mut losses = Vec::new();
    if quality.stride > 1 {
        // A player that keeps only some frames can no longer stop at every step.
        if output.format == Format::Html {
            losses.push("single steps".to_owned());
        }
        let fps = output.timing.fps;
        let lower_fps = fps / f64::from(quality.stride);
        let to_one_decimal = (lower_fps * 10.0).round() / 10.0;
        losses.push(format!("frame rate {fps} to {to_one_decimal}"));
    }
    if quality.shades < best.shades {
        losses.push(format!("gradient steps {} to {}", best.shades, quality.shades));
    }
    if quality.pitch < best.pitch {
        losses.push(format!("cell size {} to {} px", best.pitch, quality.pitch));
    }
    losses
}

/// A file in memory that fails as soon as it is too full, so that a hopeless attempt ends early.
pub struct Capped {
    bytes: Vec<u8>,
    pub limit: u64,
}

impl Capped {
    fn is_too_full(&self) -> bool {
        self.bytes.len() as u64 > self.limit
    }
}

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(bytes);
        if self.is_too_full() { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
