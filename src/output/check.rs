//! `check`: renders in memory, and compares with the files that are there.

use std::io::{Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use super::compare::{self, Versions};
use super::diff::DiffFolder;
use super::leftovers;
use super::seal::{self, Seal};
use super::staging::WriteOptions;
use crate::base::error::{Error, Result, Warning};
use crate::encode::video::Codec;
use crate::render::{Destination, FileContent, Part, codec_of, for_each_output, write_parts};
use crate::scene::{Output, Scene};

/// What `check` found of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has exactly the bytes that `render` would write, or is a video of exactly those frames.
    Fresh,
    /// Its bytes differ, but it shows the same.
    Equivalent,
    /// It shows something else, for this reason.
    Stale(String),
    /// It is not there.
    Missing,
    /// It is a numbered file that the scene no longer makes.
    Surplus,
}

impl Status {
    /// Whether the file needs no `render`.
    pub fn is_good(&self) -> bool {
        matches!(self, Self::Fresh | Self::Equivalent)
    }
}

/// One file, and what `check` found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The file.
    pub path: PathBuf,
    /// What was found.
    pub status: Status,
}

/// What [`check_with`] found.
#[derive(Clone, Debug, Default)]
pub struct CheckReport {
    /// A finding for each file.
    pub findings: Vec<Finding>,
    /// The warnings about the solvers' estimates or traces.
    pub warnings: Vec<Warning>,
}

/// Compares each output file of one or more scenes with what `render` would write now, and changes
/// none of those files. For the first frame that differs in each output, the old picture, the new
/// picture and their difference are written to `diff_folder`.
pub fn check(
    scenes: &(impl AsRef<[Scene]> + ?Sized),
    diff_folder: Option<&Path>,
) -> Result<Vec<Finding>> {
    Ok(check_with(scenes, diff_folder, WriteOptions::default())?.findings)
}

/// Like [`check`], and also gives the warnings. The `options` are for writing the files in
/// `diff_folder`.
pub fn check_with(
    scenes: &(impl AsRef<[Scene]> + ?Sized),
    diff_folder: Option<&Path>,
    options: WriteOptions<'_>,
) -> Result<CheckReport> {
    let mut findings = Vec::new();
    let mut warnings = Vec::new();
    // Usually `parts` holds a single output. It holds several only where they write one PDF
    // together.
    for_each_output(scenes.as_ref(), |parts| {
        // A scene's warnings are taken only with its first output, so that each is given once.
        for part in parts.iter().filter(|part| part.place_in_scene == 0) {
            warnings.extend(part.recording.warnings());
        }
        let Part { recording, output, .. } = parts[0];
        if let Some(codec) = codec_of(output.format) {
            let comment = recording.video_comment(output)?;
            let status = status_of(&output.path, |old| Ok(video_status(codec, old, &comment)))?;
            findings.push(Finding { path: output.path.clone(), status });
            return Ok(());
        }
        let cancel = &recording.scene.cancel;
        let diff_folder = diff_folder.map(|path| DiffFolder { path, options, cancel });
        let mut checker = Checker { diff_folder, findings: &mut findings };
        let ignore_progress = |_: f64| {};
        let report = write_parts(parts, &mut checker, &ignore_progress)?;
        for path in leftovers::surplus(output, &report.files) {
            findings.push(Finding { path, status: Status::Surplus });
        }
        Ok(())
    })?;
    Ok(CheckReport { findings, warnings })
}

/// The status of the file at `path`. If the file has any bytes to read, `judge` decides.
fn status_of(path: &Path, judge: impl FnOnce(&[u8]) -> Result<Status>) -> Result<Status> {
    match std::fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Status::Missing),
        Err(cause) => Ok(Status::Stale(format!("it cannot be read: {cause}"))),
        Ok(old) if old.is_empty() => Ok(Status::Stale("it is empty".to_owned())),
        Ok(old) => judge(&old),
    }
}

/// Judges a video by the `comment` in its metadata, which holds a checksum of its frames.
/// That way, checking needs no ffmpeg.
fn video_status(codec: Codec, old: &[u8], comment: &str) -> Status {
    if !codec.is_whole(old) {
        Status::Stale("it is not a whole video".to_owned())
    } else if seal::holds_words(old, comment) {
        Status::Fresh
    } else {
        Status::Stale("it was not made from these frames".to_owned())
    }
}

/// Compares the files of one output with those on the disk, instead of writing them.
struct Checker<'a> {
    /// Where to write a difference. It then becomes `None`, as one difference is enough.
    diff_folder: Option<DiffFolder<'a>>,
    findings: &'a mut Vec<Finding>,
}

impl Destination for Checker<'_> {
    fn take(&mut self, output: &Output, path: &Path, content: FileContent<'_>) -> Result<u64> {
        // A link that leads out of the project is refused here, as it is by `render`.
        output.admit(path)?;
        let mut new = Cursor::new(Vec::new());
        let written = seal::write(Seal::of(output, path).as_ref(), &mut new, content);
        written.map_err(|cause| Error::output(path, cause))?;
        let new = new.into_inner();
        let status = status_of(path, |old| {
            if old == new {
                return Ok(Status::Fresh);
            }
            let Some(difference) = compare::difference(output.format, old, &new) else {
                return Ok(Status::Equivalent);
            };
            if let Some(folder) = self.diff_folder.take() {
                match &difference.pictures {
                    Some(pictures) => folder.write_pictures(path, pictures)?,
                    None => folder.write_bytes(path, Versions { old, new: &new })?,
                }
            }
            Ok(Status::Stale(difference.reason))
        })?;
        self.findings.push(Finding { path: path.to_owned(), status });
        Ok(new.len() as u64)
    }
}
