//! Turns the bytes of a picture into its pixels.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

use crate::base::error::{Error, Result};

/// A small file can claim a huge picture, so its size is checked before it is decoded.
const MAX_SIDE_PIXELS: u32 = 16_384;
const MAX_PIXELS: u64 = 100_000_000;
/// A file counts as binary if any of its first bytes, up to this many, is not text.
const HEADER_BYTES: usize = 64;

/// Whether `bytes` begin as a picture does, in a format that can be read.
pub fn recognises(bytes: &[u8]) -> bool {
    let Ok(reader) = ImageReader::new(Cursor::new(bytes)).with_guessed_format() else {
        return false;
    };
    if !reader.format().is_some_and(|format| format.reading_enabled()) {
        return false;
    }
    // `BM` and `P1` begin BMP and PBM pictures, but can begin a row of a drawn map too. So a file
    // that begins as text is a picture only if its header gives a size.
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let is_binary = !bytes.iter().take(HEADER_BYTES).all(is_text);
    is_binary || reader.into_dimensions().is_ok()
}

/// The pixels of a picture, turned upright if the file notes that the camera was turned.
pub fn decode(path: &Path, bytes: &[u8]) -> Result<RgbaImage> {
    let unreadable = |cause: &dyn std::fmt::Display| {
        Error::unreadable(path, cause).hint("a picture is a PNG, GIF, JPEG, BMP or PGM file")
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let reader = reader.map_err(|cause| unreadable(&cause))?;
    let mut decoder = reader.into_decoder().map_err(|cause| unreadable(&cause))?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE_PIXELS || u64::from(width) * u64::from(height) > MAX_PIXELS {
        let message = format!(
            "a picture of {width}x{height} is past the limit of 16,384 pixels a side and 100 million in all"
        );
        return Err(Error::input(message)
            .hint("scale the picture down")
            .in_file(&path.display().to_string()));
    }
    if width.min(height) == 0 {
        return Err(unreadable(&"it has no pixels"));
    }
    let orientation = decoder.orientation().map_err(|cause| unreadable(&cause))?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(|cause| unreadable(&cause))?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
