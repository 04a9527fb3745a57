//! Animated GIF. The `gif` crate writes the container around our own LZW.

mod codes;
mod lzw;
mod table;
mod versions;

use std::cell::RefCell;
use std::io::{self, Write};

use codes::Codes;
use gif::{DisposalMethod, Repeat};
use lzw::{Dictionary, Packing};
use table::Table;
use versions::{Version, Versions};

use super::common::Delays;
use super::pipeline::in_order;
use super::{Animation, MAKER};
use crate::draw::Rect;
use crate::raster::{Frame, Run, UNCHANGED};

/// The first frames wait in memory, and the global colour table is chosen from them once they take
/// more than this many bytes there. Most animations end sooner.
const LOOKAHEAD: usize = 768 * 1024;
/// The bytes of memory that a waiting frame takes besides its codes.
const FRAME_OVERHEAD: usize = 160;
/// A delay that is too long for one frame is cut into pieces of this many hundredths of a second.
const LONG_DELAY: u16 = 60_000;

thread_local! {
    // Each thread keeps its dictionary, so that the tables are not allocated for every frame.
    static DICTIONARY: RefCell<Dictionary> = RefCell::default();
}

/// Writes `frames` as a GIF.
pub fn write(
    out: &mut dyn Write,
    animation: &Animation<'_>,
    frames: impl Iterator<Item = Frame>,
) -> io::Result<()> {
    let mut versions = Versions::new();
    let drafts = frames.map(|frame| Draft {
        rect: frame.rect,
        ticks: frame.ticks,
        versions: versions.of(frame),
    });
    // Once enough frames are waiting, the writer moves from `out` into `file`. So exactly one of
    // the two is `Some` at any time.
    let mut out = Some(out);
    let mut file: Option<File<'_>> = None;
    let mut waiting = Vec::new();
    let mut waiting_bytes = 0;
    // The drafts are encoded on several threads, and come back here in their order.
    in_order(drafts, Draft::weight, Draft::encode, |frame| {
        if let Some(file) = &mut file {
            return file.add(frame);
        }
        waiting_bytes += size_of_val(&frame.codes.codes[..]) + FRAME_OVERHEAD;
        waiting.push(frame);
        if waiting_bytes > LOOKAHEAD
            && let Some(out) = out.take()
        {
            let table = Table::complete(&codes_of(&waiting), animation.palette.inks().len());
            file = Some(File::begin(out, animation, table, std::mem::take(&mut waiting))?);
        }
        Ok(())
    })?;
    if let Some(out) = out {
        // The frames ended within the lookahead, so all of them are known. The table can then
        // leave out the colours that are seldom used.
        let codes = codes_of(&waiting);
        let table = Table::complete(&codes, animation.palette.inks().len()).shortened(&codes);
        file = Some(File::begin(out, animation, table, waiting)?);
    }
    if let Some(file) = file {
        // Taking the writer back from the encoder writes the byte that ends a GIF.
        file.encoder.into_inner().map_err(into_io)?;
    }
    Ok(())
}

/// A frame, in each of the ways that it might be written.
struct Draft {
    rect: Rect,
    versions: Vec<Version>,
    ticks: u32,
}

impl Draft {
    /// A frame that changes nothing.
    fn empty() -> Self {
        let version = Version { runs: vec![Run::new(UNCHANGED, 1)], packing: Packing::Change };
        Self { rect: Rect::new(0, 0, 1, 1), versions: vec![version], ticks: 0 }
    }

    /// How much work it is to encode the frame.
    fn weight(&self) -> usize {
        self.versions.iter().map(|version| version.runs.len()).sum()
    }

    /// Encodes every version, and keeps the smallest.
    fn encode(self) -> Encoded {
        DICTIONARY.with_borrow_mut(|dictionary| {
            let first = &self.versions[0];
            let mut smallest = dictionary.encode(&first.runs, first.packing);
            for version in &self.versions[1..] {
                let codes = dictionary.encode(&version.runs, version.packing);
                if codes.size_alone() < smallest.size_alone() {
                    smallest = codes;
                }
            }
            Encoded { rect: self.rect, codes: smallest, ticks: self.ticks }
        })
    }
}

/// A frame whose pixels have become codes.
struct Encoded {
    rect: Rect,
    codes: Codes,
    ticks: u32,
}

fn codes_of(frames: &[Encoded]) -> Vec<&Codes> {
    frames.iter().map(|frame| &frame.codes).collect()
}

/// A GIF whose header has been written.
struct File<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    /// The colour of each palette index.
    rgb: Vec<[u8; 3]>,
    table: Table,
    delays: Delays,
}

impl<'a> File<'a> {
    /// Writes the header with its colour `table`, and then the `first_frames`.
    fn begin(
        out: &'a mut dyn Write,
        animation: &Animation<'_>,
        table: Table,
        first_frames: Vec<Encoded>,
    ) -> io::Result<Self> {
        let rgb = animation.palette.rgb();
        let width = animation.size.width as u16;
        let height = animation.size.height as u16;
        let colours = table_bytes(&table.colours, &rgb);
        let mut encoder = gif::Encoder::new(out, width, height, &colours).map_err(into_io)?;
        // A GIF counts the repeats after its first play, and with no count it plays once.
        match animation.plays {
            None => encoder.set_repeat(Repeat::Infinite).map_err(into_io)?,
            Some(0 | 1) => {}
            Some(plays) => encoder.set_repeat(Repeat::Finite(plays - 1)).map_err(into_io)?,
        }
        let comment = gif::Extension::Comment.into();
        encoder.write_raw_extension(comment, &[MAKER.as_bytes()]).map_err(into_io)?;
        let mut file = Self { encoder, rgb, table, delays: animation.delays() };
        for frame in first_frames {
            file.add(frame)?;
        }
        Ok(file)
    }

    fn add(&mut self, mut frame: Encoded) -> io::Result<()> {
        let mut delay = self.delays.next(frame.ticks);
        // A delay that is too long for one frame is continued by frames that change nothing.
        while delay > u32::from(u16::MAX) {
            self.write(frame, LONG_DELAY)?;
            delay -= u32::from(LONG_DELAY);
            frame = Draft::empty().encode();
        }
        self.write(frame, delay as u16)
    }

    fn write(&mut self, frame: Encoded, delay: u16) -> io::Result<()> {
        let Encoded { rect, mut codes, .. } = frame;
        // A frame that does not use the global colour table brings a local one. A local table lists
        // just the frame's colours, in their order, so the first of them has place 0.
        let (local_table, place_of_first_colour) = match self.table.adopt(&mut codes) {
            Some(place) => (None, place),
            None => (Some(table_bytes(&codes.colours, &self.rgb)), 0),
        };
        // The colours are in the order of their palette indices, and `UNCHANGED` is index 0.
        let has_unchanged_pixels = codes.colours[0] == UNCHANGED;
        let frame = gif::Frame {
            left: rect.x as u16,
            top: rect.y as u16,
            width: rect.width as u16,
            height: rect.height as u16,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: if has_unchanged_pixels { Some(place_of_first_colour) } else { None },
            palette: local_table,
            buffer: codes.pack().into(),
            ..Default::default()
        };
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(into_io)
    }
}

/// The red, green and blue of each of `colours`, which are palette indices.
fn table_bytes(colours: &[u8], rgb: &[[u8; 3]]) -> Vec<u8> {
    colours.iter().flat_map(|&colour| rgb[usize::from(colour)]).collect()
}

fn into_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
