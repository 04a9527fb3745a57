//! Where the files of a scene go.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::scene::Output;

/// A function that writes the content of one file to the writer that it is given.
pub type FileContent<'a> = &'a mut (dyn FnMut(&mut dyn Write) -> io::Result<()> + Send);

/// Where a scene's files go.
pub trait Destination: Send {
    /// Takes one file of `output`, and returns its size in bytes.
    fn take(&mut self, output: &Output, path: &Path, content: FileContent<'_>) -> Result<u64>;

    /// The folder in which an encoder may keep a long `output` until the output is complete.
    fn work_folder(&mut self, _output: &Output) -> Result<PathBuf> {
        Ok(std::env::temp_dir())
    }
}

/// Keeps the path and the bytes of each file in memory.
impl Destination for Vec<(PathBuf, Vec<u8>)> {
    fn take(&mut self, _: &Output, path: &Path, content: FileContent<'_>) -> Result<u64> {
        let mut bytes = Vec::new();
        content(&mut bytes).map_err(|cause| Error::output(path, cause))?;
        let size = bytes.len() as u64;
        self.push((path.to_owned(), bytes));
        Ok(size)
    }
}

/// Sends a single file to a writer that the calling program supplies, and counts the bytes.
pub struct OneWriter<'a> {
    writer: &'a mut (dyn Write + Send),
    written: u64,
}

impl<'a> OneWriter<'a> {
    pub fn new(writer: &'a mut (dyn Write + Send)) -> Self {
        Self { writer, written: 0 }
    }
}

impl Write for OneWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.writer.write(bytes)?;
        self.written += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Destination for OneWriter<'_> {
    fn take(&mut self, _: &Output, path: &Path, content: FileContent<'_>) -> Result<u64> {
        let failed = |cause| Error::output(path, cause);
        let mut buffered = io::BufWriter::new(&mut *self);
        content(&mut buffered).map_err(failed)?;
        buffered.flush().map_err(failed)?;
        // The buffer borrows `self`, and must be dropped before `written` can be read.
        drop(buffered);
        Ok(self.written)
    }
}
