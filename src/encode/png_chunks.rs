//! The parts of a PNG or an APNG around its pixels.

use std::io;

use png::chunk::ChunkType;
use zlib_rs::crc32::crc32;

use super::{Animation, MAKER};

/// A chunk's length, kind and checksum.
const EMPTY_CHUNK_BYTES: usize = 12;

/// The start of a file: the animation's size and palette.
pub fn header(animation: &Animation<'_>, has_clear_pixels: bool) -> io::Result<Vec<u8>> {
    let (mut bytes, size) = (Vec::new(), animation.size);
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(animation.palette.rgb().into_flattened());
    if has_clear_pixels {
        let mut alphas: Vec<u8> = animation.palette.inks().iter().map(|ink| ink.alpha()).collect();
        while alphas.pop_if(|alpha| *alpha == u8::MAX).is_some() {}
        encoder.set_trns(alphas);
    }
    encoder.add_text_chunk("Software".to_owned(), MAKER.to_owned())?;
    encoder.write_header()?.finish()?;
    // That also wrote the chunk that ends a file.
    bytes.truncate(bytes.len() - EMPTY_CHUNK_BYTES);
    Ok(bytes)
}

/// Appends to `file` a chunk whose data is what `fill` appends.
pub fn push_chunk(file: &mut Vec<u8>, kind: ChunkType, fill: impl FnOnce(&mut Vec<u8>)) {
    let start = file.len();
    file.extend([[0; 4], kind.0].as_flattened());
    fill(file);
    file.extend(crc32(0, &file[start + 4..]).to_be_bytes());
    let length = (file.len() - start - EMPTY_CHUNK_BYTES) as u32;
    file[start..start + 4].copy_from_slice(&length.to_be_bytes());
}
