//! Text files, read as people save them, with lines that errors can point at.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Error, Place, Result};

/// One mebibyte, the unit of the limits on files.
pub const MIB: usize = 1 << 20;

/// Reads all of `source`, unless it holds more than `limit` bytes.
pub fn read_bytes(source: impl Read, name: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to tell that the source is too long.
    let read = source.take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| Error::unreadable(name, cause))?;
    if bytes.len() > limit {
        let cause = format!("it is past the limit of {} MiB", limit / MIB);
        return Err(Error::unreadable(name, cause).hint("check that this is the file you meant"));
    }
    Ok(bytes)
}

/// Reads the file at `path`, unless it holds more than `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|cause| Error::unreadable(path, cause))?;
    read_bytes(file, path, limit)
}

/// The text of a file, and what to call it in messages.
#[derive(Clone, Debug)]
pub struct Text {
    pub name: String,
    pub content: String,
}

impl Text {
    /// A text that needs no decoding.
    pub fn new(name: impl Into<String>, content: impl Into<String>) -> Self {
        Self { name: name.into(), content: content.into() }
    }

    /// Decodes UTF-8, or UTF-16 that starts with its byte order mark, with any line endings.
    pub fn decode(name: &Path, bytes: &[u8]) -> Result<Self> {
        // The decoder looks for a byte order mark, and uses the encoding that the mark names.
        let (content, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let text = Self::with_line_feeds(name, content);
        // The decoder puts the replacement character where it met a bad byte. A zero byte is valid
        // UTF-8, but is a sign of binary data, or of UTF-16 with no byte order mark.
        let is_not_text = |c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER);
        if malformed || text.content.contains('\0') {
            for line in text.lines() {
                if let Some(column) = line.text.chars().position(is_not_text) {
                    let error = line.error(column, "this is not UTF-8 text");
                    return Err(error.hint("save the file as UTF-8"));
                }
            }
        }
        Ok(text)
    }

    /// Like [`decode`](Self::decode), but text in any other encoding is read as Windows-1252.
    /// Binary data, which is known by its zero bytes, gives `None`.
    pub fn decode_any(name: &Path, bytes: &[u8]) -> Option<Self> {
        let (mut content, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed {
            (content, _, _) = encoding_rs::WINDOWS_1252.decode(bytes);
        }
        if content.contains('\0') {
            return None;
        }
        Some(Self::with_line_feeds(name, content))
    }

    /// A text in which every line ending has become `\n`.
    fn with_line_feeds(name: &Path, content: Cow<'_, str>) -> Self {
        let content = if content.contains('\r') {
            content.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            content.into_owned()
        };
        Self::new(name.display().to_string(), content)
    }

    /// Reads and decodes the file at `path`, unless it holds more than `limit` bytes.
    pub fn read(path: &Path, limit: usize) -> Result<Self> {
        Self::decode(path, &read_file(path, limit)?)
    }

    /// Its lines, numbered from 1.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.content.lines().zip(1..).map(|(text, number)| Line { file: &self.name, number, text })
    }

    /// The lines that hold more than spaces.
    pub fn filled_lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.lines().filter(|line| !line.is_blank())
    }

    /// The line and the column of the byte at `offset`.
    pub fn locate(&self, offset: usize) -> Option<(Line<'_>, usize)> {
        let before = self.content.get(..offset)?;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let number = 1 + before.bytes().filter(|&byte| byte == b'\n').count();
        let text = self.content[line_start..].lines().next()?;
        let column = before[line_start..].chars().count();
        Some((Line { file: &self.name, number, text }, column))
    }

    /// Points `error` at `part`, if `part` is a slice of the content, and otherwise at the file.
    pub fn blame(&self, part: &str, error: Error) -> Error {
        error.at(|| self.place_of(part)).in_file(&self.name)
    }

    /// Where `part` begins. A slice of the content points into the content's memory, so the
    /// difference of the two addresses is its offset. Any other string gives `None`.
    fn place_of(&self, part: &str) -> Option<Place> {
        let offset = part.as_ptr().addr().checked_sub(self.content.as_ptr().addr())?;
        let (line, column) = self.locate(offset)?;
        Some(line.place(column))
    }

    /// An error about the file as a whole.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::input(message).in_file(&self.name)
    }
}

/// One line of a [`Text`].
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    file: &'a str,
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Whether it holds nothing but spaces.
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The place of the character at `column`, counted from 0.
    pub fn place(&self, column: usize) -> Place {
        Place::new(self.file, self.number, column, self.text)
    }

    /// Points `error` at the start of this line.
    pub fn blame(&self, error: Error) -> Error {
        error.at(|| Some(self.place(0)))
    }

    /// An error that points at `column` of this line.
    pub fn error(&self, column: usize, message: impl Into<String>) -> Error {
        Error::input(message).at(|| Some(self.place(column)))
    }
}

/// A number with commas between its thousands, as in `1,234,567`.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    format!("{},{:03}", grouped(number / 1000), number % 1000)
}

/// A number with its noun, as in `1 frame` and `2 frames`.
pub fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}
