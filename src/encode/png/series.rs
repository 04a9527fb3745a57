//! Indexed PNG files for a series of frames. The picture is compressed in bands
//! of rows, and a band that did not change is not compressed again.

use std::cell::RefCell;
use std::io;

use flate2::{Compress, Compression, FlushCompress};
use png::chunk::{IDAT, IEND};
use rayon::prelude::*;
use zlib_rs::adler32::{adler32, adler32_combine};

use super::chunks::{header, push_chunk};
use crate::encode::Animation;
use crate::raster::{Bitmap, Frame};

const BAND_ROWS: i32 = 32;
/// For fewer pixels than this, waking other threads takes longer than compressing the pixels.
const PIXELS_WORTH_THREADS: usize = 1 << 19;
/// The number of PNG's filter that stores a row as it is.
const FILTER_NONE: u8 = 0;
/// The number of PNG's filter that stores a row as its difference from the row above.
const FILTER_UP: u8 = 2;
/// The usual start of a zlib stream.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x9c];
/// An empty last block, which ends the stream that the bands leave open.
const LAST_BLOCK: [u8; 2] = [0x03, 0x00];

/// The Adler-32 checksum of no bytes at all.
const EMPTY_CHECKSUM: u32 = 1;
/// A series has many files, so speed counts for more than size.
const LEVEL: u32 = 2;
/// The bands are parts of one stream, so none has a header of its own.
const BAND_HAS_HEADER: bool = false;

/// Compresses bands. Each thread keeps a compressor, since one is slow to set up.
struct Compressor {
    deflater: Compress,
    /// The band's rows as PNG stores them before compression. Each begins with its filter's number.
    filtered: Vec<u8>,
}

thread_local! {
    static COMPRESSOR: RefCell<Compressor> = RefCell::new(Compressor {
        deflater: Compress::new(Compression::new(LEVEL), BAND_HAS_HEADER),
        filtered: Vec::new(),
    });
}

/// Some rows of the canvas, compressed on their own.
#[derive(Default)]
struct Band {
    top: i32,
    is_up_to_date: bool,
    deflated: Vec<u8>,
    /// The checksum and the length of its bytes before they were deflated.
    checksum: u32,
    length: u64,
}

/// The canvas as the frames so far have left it.
pub struct PngSeries {
    header: Vec<u8>,
    canvas: Bitmap,
    bands: Vec<Band>,
}

impl PngSeries {
    pub fn new(animation: &Animation<'_>) -> io::Result<Self> {
        let tops = (0..animation.size.height).step_by(BAND_ROWS as usize);
        let bands = tops.map(|top| Band { top, ..Band::default() }).collect();
        Ok(Self { header: header(animation)?, canvas: Bitmap::new(animation.size), bands })
    }

    /// Paints `frame`, and compresses what it changed.
    pub fn advance(&mut self, frame: &Frame) -> io::Result<()> {
        let last_row = self.canvas.size().height - 1;
        frame.for_each_span(|span| {
            span.paint_on(&mut self.canvas);
            // The next row may be stored as its difference from this row, and so changes too.
            for y in [span.y, last_row.min(span.y + 1)] {
                self.bands[(y / BAND_ROWS) as usize].is_up_to_date = false;
            }
        });
        let stale: Vec<&mut Band> =
            self.bands.iter_mut().filter(|band| !band.is_up_to_date).collect();
        let pixels = stale.len() * (BAND_ROWS * self.canvas.size().width) as usize;
        if pixels >= PIXELS_WORTH_THREADS {
            return stale.into_par_iter().try_for_each(|band| band.compress(&self.canvas));
        }
        for band in stale {
            band.compress(&self.canvas)?;
        }
        Ok(())
    }

    /// The canvas as a file.
    pub fn file(&self) -> Vec<u8> {
        let mut file = self.header.clone();
        // Twice the bands' length leaves room for the bytes around them.
        file.reserve(2 * self.bands.iter().map(|band| band.deflated.len()).sum::<usize>());
        push_chunk(&mut file, IDAT, |data| {
            data.extend(ZLIB_HEADER);
            let mut checksum = EMPTY_CHECKSUM;
            for band in &self.bands {
                data.extend(&band.deflated);
                checksum = adler32_combine(checksum, band.checksum, band.length);
            }
            data.extend(LAST_BLOCK);
            data.extend(checksum.to_be_bytes());
        });
        // The chunk that ends a file holds no data.
        push_chunk(&mut file, IEND, |_| {});
        file
    }
}

impl Band {
    fn compress(&mut self, canvas: &Bitmap) -> io::Result<()> {
        COMPRESSOR.with_borrow_mut(|Compressor { deflater, filtered }| {
            filtered.clear();
            for y in self.top..(self.top + BAND_ROWS).min(canvas.size().height) {
                push_row(canvas, y, filtered);
            }
            // The deflater never grows the vector, so reserve enough room for the worst case.
            self.deflated.clear();
            self.deflated.reserve(zlib_rs::compress_bound(filtered.len()));
            deflater.reset();
            // `Sync` ends the band on a whole byte and leaves the stream open for the next band.
            deflater.compress_vec(filtered, &mut self.deflated, FlushCompress::Sync)?;
            self.checksum = adler32(EMPTY_CHECKSUM, filtered);
            self.length = filtered.len() as u64;
            self.is_up_to_date = true;
            Ok(())
        })
    }
}

/// Appends row `y` as it is, or as its difference from the row above if that makes far fewer
/// runs. PNG's other filters are made for photographs, and only scramble palette indices.
fn push_row(canvas: &Bitmap, y: i32, filtered: &mut Vec<u8>) {
    let row = canvas.row(y);
    if y > 0 {
        let above = canvas.row(y - 1);
        let start = filtered.len();
        filtered.push(FILTER_UP);
        if row == above {
            filtered.resize(filtered.len() + row.len(), 0);
            return;
        }
        filtered.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
        if count_changes(&filtered[start + 1..]) < count_changes(row) / 2 {
            return;
        }
        filtered.truncate(start);
    }
    filtered.push(FILTER_NONE);
    filtered.extend_from_slice(row);
}

/// How many of `bytes` differ from the byte before. The count fits in a `u16`, since a row of a
/// canvas has at most 16,384 pixels.
fn count_changes(bytes: &[u8]) -> u16 {
    bytes.iter().zip(&bytes[1..]).map(|(byte, next)| u16::from(byte != next)).sum()
}
