//! Whether two files with different bytes still show the same thing.

use std::io::Read;

use flate2::bufread::ZlibDecoder;
use image::RgbaImage;

use super::playback::{DecodeResult, DecodedAnimation};
use super::seal::is_mazereel_comment;
use crate::encode::web::player;
use crate::scene::Format;

/// A damaged stream of a PDF could grow without end as it is decompressed. No stream that mazereel
/// writes is larger than this.
const MAX_STREAM_BYTES: u64 = 1 << 30;

/// Something as it is on the disk, and as it would be now.
pub struct Versions<T> {
    pub old: T,
    pub new: T,
}

/// How an old file differs from the new one.
pub struct Mismatch {
    pub reason: String,
    /// The first pictures that differ.
    pub pictures: Option<Versions<RgbaImage>>,
}

impl Mismatch {
    fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), pictures: None }
    }
}

/// How `old` differs from `new`, or `None` if the two show the same thing.
pub fn difference(format: Format, old: &[u8], new: &[u8]) -> Option<Mismatch> {
    match format {
        Format::Gif | Format::Apng | Format::Png => match compare_pictures(format, old, new) {
            Ok(mismatch) => mismatch,
            Err(cause) => Some(Mismatch::new(format!("it cannot be decoded: {cause}"))),
        },
        Format::Pdf if inflated(old) == inflated(new) => None,
        Format::Pdf => Some(Mismatch::new("its pages differ")),
        Format::Html if player::unpacked(old) == player::unpacked(new) => None,
        Format::Html => Some(Mismatch::new("its pictures, its timing or its controls differ")),
        _ => compare_lines(&String::from_utf8_lossy(old), &String::from_utf8_lossy(new)),
    }
}

/// Compares texts line by line, since Git may have changed their line endings. The comments that
/// hold a seal or the maker's name show nothing, and are passed over.
fn compare_lines(old: &str, new: &str) -> Option<Mismatch> {
    let mut old_lines = old.lines().zip(1..).filter(|(line, _)| !is_mazereel_comment(line));
    let mut latest_matching_line = 0;
    for new_line in new.lines().filter(|line| !is_mazereel_comment(line)) {
        match old_lines.next() {
            Some((old_line, number)) if old_line == new_line => latest_matching_line = number,
            Some((_, number)) => return Some(line_differs(number)),
            None => return Some(line_differs(latest_matching_line + 1)),
        }
    }
    // The new text has ended, so any further line of the old text is a difference.
    let (_, number) = old_lines.next()?;
    Some(line_differs(number))
}

fn line_differs(number: usize) -> Mismatch {
    Mismatch::new(format!("line {number} differs"))
}

/// A PDF's objects with their streams inflated, that is, decompressed. What depends on the
/// compression is left out: the `/Length` entries, and the `xref` table of offsets at the end.
fn inflated(pdf: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    let mut rest = pdf;
    while !rest.starts_with(b"xref") {
        let Some(line_end) = rest.iter().position(|&byte| byte == b'\n') else { break };
        let line = &rest[..=line_end];
        rest = &rest[line_end + 1..];
        if line == b"stream\n" {
            // The decoder moves `rest` past the stream. A damaged stream gives fewer bytes, and so
            // shows as a difference.
            let _ = ZlibDecoder::new(&mut rest).take(MAX_STREAM_BYTES).read_to_end(&mut plain);
        } else if !line.trim_ascii().starts_with(b"/Length") {
            plain.extend(line);
        }
    }
    plain
}

/// Plays both files side by side. A difference in timing is reported only if all pictures match.
fn compare_pictures(format: Format, old: &[u8], new: &[u8]) -> DecodeResult<Option<Mismatch>> {
    let mut old = DecodedAnimation::new(format, old)?;
    let mut new = DecodedAnimation::new(format, new)?;
    let mut timing_fault = None;
    if old.plays != new.plays {
        timing_fault = Some(Mismatch::new("it loops differently"));
    }
    for frame in 0_usize.. {
        let old_advance = old.advance()?;
        let new_advance = new.advance()?;
        if old_advance.is_end != new_advance.is_end {
            let amount = if old_advance.is_end { "few" } else { "many" };
            return Ok(Some(Mismatch::new(format!("it has too {amount} frames"))));
        }
        if !old.shows_same_as(&new) {
            let pictures = Versions { old: old.into_picture(), new: new.into_picture() };
            return Ok(Some(pictures_differ(format, frame, pictures)));
        }
        if old_advance.milliseconds != new_advance.milliseconds && timing_fault.is_none() {
            // An advance tells how long the previous frame stayed.
            timing_fault = Some(Mismatch::new(format!(
                "frame {} lasts {} ms, not {} ms",
                frame.saturating_sub(1),
                old_advance.milliseconds,
                new_advance.milliseconds
            )));
        }
        if new_advance.is_end {
            break;
        }
    }
    Ok(timing_fault)
}

fn pictures_differ(format: Format, frame: usize, pictures: Versions<RgbaImage>) -> Mismatch {
    let Versions { old, new } = &pictures;
    let reason = if old.dimensions() != new.dimensions() {
        format!("it is {}x{}, not {}x{}", old.width(), old.height(), new.width(), new.height())
    } else if format == Format::Png {
        "its pixels differ".to_owned()
    } else {
        format!("frame {frame} differs")
    };
    Mismatch { reason, pictures: Some(pictures) }
}
