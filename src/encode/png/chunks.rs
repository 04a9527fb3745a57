//! The parts of a PNG or an APNG around its pixels.

use std::io;

use png::chunk::ChunkType;
use zlib_rs::crc32::crc32;

use crate::draw::POINTS_PER_INCH;
use crate::encode::{Animation, MAKER};

/// A chunk begins with the length of its data, in this many bytes.
const LENGTH_BYTES: usize = 4;
/// The bytes of a chunk's length, kind and checksum together.
const EMPTY_CHUNK_BYTES: usize = 12;
const METRES_PER_INCH: f32 = 0.0254;

/// The start of a file: the animation's size and palette.
pub fn header(animation: &Animation<'_>) -> io::Result<Vec<u8>> {
    let size = animation.size;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(animation.palette.rgb().into_flattened());
    if animation.is_transparent {
        let mut alphas: Vec<u8> = animation.palette.inks().iter().map(|ink| ink.alpha()).collect();
        // Colours that the list leaves out are opaque.
        while alphas.last() == Some(&u8::MAX) {
            alphas.pop();
        }
        encoder.set_trns(alphas);
    }
    if let Some(points) = animation.points_per_pixel {
        let per_metre = (POINTS_PER_INCH / points / METRES_PER_INCH).round() as u32;
        let unit = png::Unit::Meter;
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit,
        }));
    }
    encoder.add_text_chunk("Software".to_owned(), MAKER.to_owned())?;
    encoder.write_header()?.finish()?;
    // `finish` also wrote the empty chunk that ends a file, which must go as the pixels come next.
    bytes.truncate(bytes.len() - EMPTY_CHUNK_BYTES);
    Ok(bytes)
}

/// Appends to `file` a chunk whose data is what `fill` appends.
pub fn push_chunk(file: &mut Vec<u8>, kind: ChunkType, fill: impl FnOnce(&mut Vec<u8>)) {
    let start = file.len();
    // The length is not known yet, and is filled in below.
    file.extend([0; LENGTH_BYTES]);
    file.extend(kind.0);
    fill(file);
    let checksum = crc32(0, &file[start + LENGTH_BYTES..]);
    file.extend(checksum.to_be_bytes());
    let length = (file.len() - start - EMPTY_CHUNK_BYTES) as u32;
    file[start..start + LENGTH_BYTES].copy_from_slice(&length.to_be_bytes());
}
