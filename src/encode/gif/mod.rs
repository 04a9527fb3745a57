//! Animated GIF. The `gif` crate writes the container around our own LZW.

mod codes;
mod lzw;
mod table;
mod versions;

use std::cell::RefCell;
use std::io::{self, Write};

use codes::Codes;
use gif::{DisposalMethod, Repeat};
use lzw::Dictionary;
use table::Table;
use versions::{Version, Versions};

use super::common::Delays;
use super::pipeline::in_order;
use super::{Animation, MAKER};
use crate::draw::Rect;
use crate::raster::{Frame, Run, UNCHANGED};

/// The global colour table is chosen from the frames within this many bytes of the
/// start, which wait in memory until then. Most files are shorter.
const LOOKAHEAD: usize = 768 * 1024;
/// What a waiting frame takes besides its codes.
const FRAME_OVERHEAD: usize = 160;

thread_local! {
    static DICTIONARY: RefCell<Dictionary> = RefCell::default();
}

/// A frame, in each of the ways that it might be written.
struct Draft {
    rect: Rect,
    versions: Vec<Version>,
    ticks: u32,
}

impl Draft {
    /// Keeps the smallest.
    fn encode(self) -> Encoded {
        let codes = DICTIONARY.with_borrow_mut(|dictionary| {
            let mut encode = |version: &Version| {
                dictionary.encode(&version.runs, version.is_change, version.lifetime)
            };
            let first = encode(&self.versions[0]);
            let others = self.versions[1..].iter().map(encode);
            others.fold(first, |best, next| std::cmp::min_by_key(best, next, Codes::size_alone))
        });
        Encoded { rect: self.rect, codes, ticks: self.ticks }
    }
}

struct Encoded {
    rect: Rect,
    codes: Codes,
    ticks: u32,
}

pub fn write(
    out: &mut dyn Write,
    animation: &Animation<'_>,
    frames: impl Iterator<Item = Frame>,
) -> io::Result<()> {
    let mut versions = Versions::new();
    let frames = frames.map(|frame| Draft {
        rect: frame.rect,
        ticks: frame.ticks,
        versions: versions.of(frame),
    });
    let (mut out, mut file) = (Some(out), None);
    let (mut waiting, mut waiting_bytes) = (Vec::new(), 0);
    in_order(
        frames,
        |draft| draft.versions.iter().map(|version| version.runs.len()).sum(),
        Draft::encode,
        |frame| {
            if let Some(file) = &mut file {
                return File::add(file, frame);
            }
            waiting_bytes += 2 * frame.codes.codes.len() + FRAME_OVERHEAD;
            waiting.push(frame);
            if let Some(out) = out.take_if(|_| waiting_bytes > LOOKAHEAD) {
                file = Some(File::begin(out, animation, std::mem::take(&mut waiting), false)?);
            }
            Ok(())
        },
    )?;
    let file = out.map(|out| File::begin(out, animation, waiting, true)).transpose()?.or(file);
    file.map_or(Ok(()), |file| file.encoder.into_inner().map(drop).map_err(into_io))
}

struct File<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    rgb: Vec<[u8; 3]>,
    table: Table,
    delays: Delays,
}

impl<'a> File<'a> {
    fn begin(
        out: &'a mut dyn Write,
        animation: &Animation<'_>,
        first: Vec<Encoded>,
        is_whole_file: bool,
    ) -> io::Result<Self> {
        let rgb = animation.palette.rgb();
        let table = Table::for_frames(
            &first.iter().map(|frame| &frame.codes).collect::<Vec<_>>(),
            rgb.len(),
            is_whole_file,
        );
        let (width, height) = (animation.size.width as u16, animation.size.height as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &spelled_out(&table.colours, &rgb))
            .map_err(into_io)?;
        // The count is of repeats, and no count at all plays once.
        match animation.plays {
            None => encoder.set_repeat(Repeat::Infinite).map_err(into_io)?,
            Some(..=1) => {}
            Some(plays) => encoder.set_repeat(Repeat::Finite(plays - 1)).map_err(into_io)?,
        }
        let comment = gif::Extension::Comment.into();
        encoder.write_raw_extension(comment, &[MAKER.as_bytes()]).map_err(into_io)?;
        let mut file = Self { encoder, rgb, table, delays: animation.delays() };
        first.into_iter().try_for_each(|frame| file.add(frame))?;
        Ok(file)
    }

    fn add(&mut self, mut frame: Encoded) -> io::Result<()> {
        let mut remaining = self.delays.next(frame.ticks);
        loop {
            let delay = u16::try_from(remaining).unwrap_or(60_000);
            self.write(frame, delay)?;
            remaining -= u32::from(delay);
            if remaining == 0 {
                return Ok(());
            }
            // A wait too long for one frame goes on in frames that change nothing.
            let versions = vec![Version {
                runs: vec![Run::new(UNCHANGED, 1)],
                is_change: true,
                lifetime: None,
            }];
            frame = Draft { rect: Rect::new(0, 0, 1, 1), versions, ticks: 0 }.encode();
        }
    }

    fn write(&mut self, Encoded { rect, mut codes, .. }: Encoded, delay: u16) -> io::Result<()> {
        let first_place = self.table.adopt(&mut codes);
        let [left, top, width, height] =
            [rect.x, rect.y, rect.width, rect.height].map(|pixels| pixels as u16);
        let frame = gif::Frame {
            left,
            top,
            width,
            height,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: (codes.colours[0] == UNCHANGED).then_some(first_place.unwrap_or(0)),
            palette: first_place.is_none().then(|| spelled_out(&codes.colours, &self.rgb)),
            buffer: codes.pack().into(),
            ..Default::default()
        };
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(into_io)
    }
}

fn spelled_out(colours: &[u8], rgb: &[[u8; 3]]) -> Vec<u8> {
    colours.iter().flat_map(|&colour| rgb[usize::from(colour)]).collect()
}

fn into_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
