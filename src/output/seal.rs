//! Tells mazereel's files from the user's.
//!
//! mazereel itself names the files of a numbered series, and the GIF of a scene with no `outputs`.
//! Such a file ends with a seal: a digest (checksum) of its name and of its content. A copy under
//! another name, or a file that was edited, no longer fits its seal, and is the user's.
//! If a file has no room for a seal, the seal can go in a hidden *seal file* beside it.
//!
//! Every figure also names mazereel as its maker. That is weaker evidence than a seal, since an
//! edited figure still names its maker.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use zlib_rs::adler32::adler32;
use zlib_rs::crc32::crc32;

use crate::base::names::Named;
use crate::encode::{MAKER, push_chunk};
use crate::render::FileContent;
use crate::scene::{Format, Output};

/// The words that a seal begins with.
const LABEL: &str = "mazereel seal ";
/// A GIF, a PNG, an SVG or a player names its maker within this many bytes, after any palette.
const HEADER_BYTES: u64 = 2048;
/// A PDF or a video may name its maker anywhere, so all of its bytes are searched.
const ALL_BYTES: u64 = u64::MAX;
/// The byte that begins an extension of a GIF, such as a comment.
const GIF_EXTENSION: u8 = b'!';

/// How one file is sealed.
pub struct Seal {
    comment: Comment,
    /// The digest of the file's name alone. The content is added to a copy of this digest.
    name_digest: Digest,
}

impl Seal {
    /// The seal for the file of `output` at `path`, unless the user chose that name.
    pub fn of(output: &Output, path: &Path) -> Option<Self> {
        if !output.is_named_by_mazereel() {
            return None;
        }
        let comment = match output.format() {
            Format::Gif => Comment::Gif,
            Format::Png => Comment::Png,
            // Any other numbered file is an SVG.
            _ => Comment::Xml,
        };
        // The pattern of the name goes into the digest too, since `a200003.png` could come from
        // `a{step}` or from `a2{step}`. The folders are left out, so that a project can be moved.
        let mut name_digest = Digest::default();
        let in_place_of_number = "{}";
        let pattern = output.path_of(in_place_of_number);
        for path in [&pattern, path] {
            name_digest.add(path.file_name().unwrap_or_default().as_encoded_bytes());
        }
        Some(Self { comment, name_digest })
    }

    /// Whether the file at `path` is just as mazereel wrote it under that name.
    pub fn is_intact(&self, path: &Path) -> bool {
        let Ok(mut bytes) = fs::read(path) else { return false };
        if self.comment == Comment::Xml {
            // Git may have changed the line endings.
            bytes.retain(|&byte| byte != b'\r');
        }
        let Some((content, seal)) = self.split(&bytes) else { return false };
        let mut digest = self.name_digest;
        // `write` took the digest of the whole file before the seal went in, trailer and all.
        digest.add(content);
        digest.add(self.comment.trailer());
        seal == self.comment.holding(digest)
    }

    /// Whether the file at `plain` equals the file at `sealed`, except that it has no seal. Then
    /// mazereel made `plain` too, in a run where the user gave its name.
    pub fn is_unsealed_copy(&self, plain: &Path, sealed: &Path) -> bool {
        let Ok(plain) = fs::read(plain) else { return false };
        let Ok(sealed) = fs::read(sealed) else { return false };
        let Some((content, _)) = self.split(&sealed) else { return false };
        plain.strip_suffix(self.comment.trailer()) == Some(content)
    }

    /// Splits a sealed `file` into the bytes before the seal and the bytes of the seal.
    fn split<'a>(&self, file: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let file = file.strip_suffix(self.comment.trailer())?;
        // Every seal of one kind has the same length, so any digest will do to measure it.
        let seal_length = self.comment.holding(self.name_digest).len();
        Some(file.split_at(file.len().checked_sub(seal_length)?))
    }
}

/// Writes a file to `out`, with the `seal` in it if there is one. `write_content` writes the file's
/// other bytes to the writer that it is given.
pub fn write(
    seal: Option<&Seal>,
    out: &mut (impl Write + Seek),
    write_content: FileContent<'_>,
) -> io::Result<()> {
    let Some(seal) = seal else { return write_content(out) };
    let mut digesting = DigestingWriter { out, digest: seal.name_digest };
    write_content(&mut digesting)?;
    let comment = seal.comment.holding(digesting.digest);
    // The seal must come before the file's trailer. So the seal overwrites the trailer, which is
    // then written again.
    let trailer = seal.comment.trailer();
    out.seek(SeekFrom::Current(-(trailer.len() as i64)))?;
    out.write_all(&comment)?;
    out.write_all(trailer)
}

/// The path of the hidden file that holds the seal of the file at `path`.
pub fn seal_file_of(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!(".{name}.seal"))
}

/// The text of the seal file for a file with this `content`.
pub fn seal_file_text(content: &[u8]) -> String {
    let mut digest = Digest::default();
    // Carriage returns are left out, since Git may change the line endings.
    for piece in content.split(|&byte| byte == b'\r') {
        digest.add(piece);
    }
    digest.text()
}

/// Whether the file at `path` has a seal file, and has not been changed since it was sealed.
pub fn fits_seal_file(path: &Path) -> bool {
    let Ok(seal) = fs::read_to_string(seal_file_of(path)) else { return false };
    fs::read(path).is_ok_and(|content| seal.trim() == seal_file_text(&content))
}

/// Whether `line` of an SVG is a comment that holds its seal or names its maker.
pub fn is_mazereel_comment(line: &str) -> bool {
    let Some(comment) = line.strip_prefix("<!-- ") else { return false };
    comment.starts_with(LABEL) || comment.starts_with(MAKER)
}

/// Whether the file at `path` is a figure that names mazereel as its maker.
pub fn names_mazereel_as_maker(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let (words, bytes_to_search) = match Format::parse(&ending) {
        Ok(Format::Gif | Format::Png | Format::Apng) => (MAKER.to_owned(), HEADER_BYTES),
        Ok(Format::Svg) => (format!("<!-- {MAKER} -->"), HEADER_BYTES),
        // A page of the user's may hold one of our SVGs, so the words alone are not enough.
        Ok(Format::Html) => (format!(r#"name="generator" content="{MAKER}""#), HEADER_BYTES),
        Ok(Format::Pdf) => ("/Producer (mazereel)".to_owned(), ALL_BYTES),
        // A video has a comment that begins with these words, and goes on with its frames' digest.
        Ok(Format::Mp4 | Format::Webm) => ("mazereel frames ".to_owned(), ALL_BYTES),
        // People and other programs write maps, tables and traces just as mazereel does.
        _ => return false,
    };
    let Ok(file) = File::open(path) else { return false };
    let mut bytes = Vec::new();
    file.take(bytes_to_search).read_to_end(&mut bytes).is_ok() && holds_words(&bytes, &words)
}

/// Whether `words` stand anywhere in `bytes`.
pub fn holds_words(bytes: &[u8], words: &str) -> bool {
    bytes.windows(words.len()).any(|window| window == words.as_bytes())
}

/// A format's way to hold words that are not shown: a GIF's comment extension, a PNG's text
/// chunk, or an XML comment in an SVG.
#[derive(Clone, Copy, PartialEq)]
enum Comment {
    Gif,
    Png,
    Xml,
}

impl Comment {
    /// The bytes that every file of the format ends with. The seal goes just before them.
    fn trailer(self) -> &'static [u8] {
        match self {
            Self::Gif => b";",
            // The empty `IEND` chunk: its length, its kind and its checksum.
            Self::Png => b"\0\0\0\0IEND\xae\x42\x60\x82",
            Self::Xml => b"",
        }
    }

    /// The bytes of a comment that holds `digest`.
    fn holding(self, digest: Digest) -> Vec<u8> {
        let text = digest.text();
        let mut bytes = Vec::new();
        match self {
            Self::Gif => {
                // An extension holds blocks that begin with their length. An empty block ends it.
                bytes.extend([GIF_EXTENSION, gif::Extension::Comment as u8]);
                bytes.push(text.len() as u8);
                bytes.extend(text.bytes());
                bytes.push(0);
            }
            Self::Png => {
                let comment = format!("Comment\0{text}");
                push_chunk(&mut bytes, png::chunk::tEXt, |data| data.extend(comment.bytes()));
            }
            Self::Xml => bytes.extend(format!("<!-- {text} -->\n").bytes()),
        }
        bytes
    }
}

/// Two fast checksums, which together guard against accidents, though not against forgery.
#[derive(Clone, Copy, Default)]
struct Digest {
    crc: u32,
    adler: u32,
}

impl Digest {
    /// Updates both checksums with the next `bytes`.
    fn add(&mut self, bytes: &[u8]) {
        self.crc = crc32(self.crc, bytes);
        self.adler = adler32(self.adler, bytes);
    }

    /// The words of a seal.
    fn text(self) -> String {
        format!("{LABEL}{:08x}{:08x}", self.crc, self.adler)
    }
}

/// Passes bytes on to `out`, and adds them to a digest on the way.
struct DigestingWriter<'a> {
    out: &'a mut dyn Write,
    digest: Digest,
}

impl Write for DigestingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.digest.add(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
