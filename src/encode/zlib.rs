//! Whole zlib streams, for PDF pages, APNG frames and the player.

use std::cell::RefCell;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

/// The level of compression, midway between 1 (the fastest) and 9 (the smallest output).
const LEVEL: u32 = 5;

/// Compresses `bytes` into a zlib stream.
pub fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    thread_local! {
        // The encoder is kept, since setting one up takes longer than compressing a small stream.
        static DEFLATER: RefCell<ZlibEncoder<Vec<u8>>> =
            RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(LEVEL)));
    }
    DEFLATER.with_borrow_mut(|deflater| {
        deflater.write_all(bytes)?;
        // `reset` finishes the stream, returns its bytes, and begins the next in the empty `Vec`.
        deflater.reset(Vec::new())
    })
}
