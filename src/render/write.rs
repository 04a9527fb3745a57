//! Writes the outputs of scenes, whatever their formats.
//!
//! A *book* is one PDF that several outputs write together, often from several scenes. Each of
//! those outputs is a [`Part`] of it. Any other output is a single part.

use std::io::Write;
use std::path::PathBuf;

use super::describe::describe;
use super::destination::{Destination, OneWriter};
use super::job::{Job, Part};
use super::{Recording, Report, limits, record};
use crate::base::error::{Error, Result};
use crate::scene::{Format, Output, Scene, groups};

/// The path and the bytes of every file of a scene, or of several. Nothing is written.
pub fn render_in_memory(
    scenes: &(impl AsRef<[Scene]> + ?Sized),
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    render_to(scenes.as_ref(), &mut files, &ignore_progress)?;
    Ok(files)
}

/// The bytes of the one file that `scenes` make, and its report. Several scenes must be the parts
/// of one book.
pub fn render_one_file(scenes: &[Scene]) -> Result<(Vec<u8>, Report)> {
    let mut bytes = Vec::new();
    let mut reports = render_to(scenes, &mut OneWriter::new(&mut bytes), &ignore_progress)?;
    Ok((bytes, reports.remove(0)))
}

fn ignore_progress(_share: f64) {}

/// Hands every file of `scenes` to `destination`. `on_progress` is told the share of the work that
/// is done, from 0 to 1.
pub fn render_to(
    scenes: &[Scene],
    destination: &mut dyn Destination,
    on_progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<Report>> {
    let part_count: usize = scenes.iter().map(|scene| scene.outputs().len()).sum();
    let mut parts_done = 0;
    let mut reports = Vec::new();
    for_each_output(scenes, |parts| {
        let on_output_progress = |share: f64| {
            let done_of_these_parts = share * parts.len() as f64;
            on_progress((parts_done as f64 + done_of_these_parts) / part_count as f64);
        };
        reports.push(write_parts(parts, destination, &on_output_progress)?);
        parts_done += parts.len();
        Ok(())
    })?;
    Ok(reports)
}

/// Runs `scenes`, and calls `visit` with each output. The parts of a book come in one call.
pub fn for_each_output(
    scenes: &[Scene],
    mut visit: impl FnMut(&[Part<'_>]) -> Result<()>,
) -> Result<()> {
    for group in groups(scenes) {
        let mut recordings = Vec::new();
        for scene in group {
            let name_scene =
                |error: Error| if group.len() > 1 { error.in_scene(scene.name()) } else { error };
            recordings.push(check_and_record(scene).map_err(name_scene)?);
        }
        for parts in by_file(&recordings)? {
            visit(&parts)?;
        }
    }
    Ok(())
}

fn check_and_record(scene: &Scene) -> Result<Recording<'_>> {
    scene.precheck()?;
    limits::precheck(scene)?;
    let recording = record(scene)?;
    limits::check_runs(&recording)?;
    Ok(recording)
}

/// The outputs of `recordings`, in lists. The parts of a book share one list, in the order of their
/// pages. Every other output has a list to itself.
fn by_file<'a>(recordings: &'a [Recording<'a>]) -> Result<Vec<Vec<Part<'a>>>> {
    let is_among_other_scenes = recordings.len() > 1;
    let mut files: Vec<Vec<Part<'a>>> = Vec::new();
    // The places in `files` of the books so far.
    let mut books: Vec<usize> = Vec::new();
    for recording in recordings {
        for (place_in_scene, output) in recording.scene.outputs().iter().enumerate() {
            let part = Part { recording, output, place_in_scene, is_among_other_scenes };
            let is_its_book = |&book: &usize| files[book][0].output.is_in_same_book(output);
            if let Some(book) = books.iter().copied().find(is_its_book) {
                files[book].push(part);
                continue;
            }
            if output.book.is_some() {
                books.push(files.len());
            }
            files.push(vec![part]);
        }
    }
    for parts in &mut files {
        let output = parts[0].output;
        // A book cannot be written if the caller has left out some of its scenes.
        let lacks_parts = output.book.as_ref().is_some_and(|book| book.part_count != parts.len());
        if lacks_parts {
            let message = format!("other scenes of the matrix write {} too", output.path.display());
            let hint = "give all that the `Loader` read at once, as in `render(&scenes)`";
            return Err(output.blame(Error::input(message).hint(hint)));
        }
        // A book has the first output of every scene, such as all its questions, and then the
        // second, such as all its answers.
        parts.sort_by_key(|part| part.place_in_scene);
    }
    Ok(files)
}

/// Hands to `destination` the files of one output, or the book that several `parts` make.
pub fn write_parts(
    parts: &[Part<'_>],
    destination: &mut dyn Destination,
    on_progress: &(dyn Fn(f64) + Sync),
) -> Result<Report> {
    let Part { recording, output, .. } = parts[0];
    let cancel = &recording.scene.cancel;
    cancel.check()?;
    let description = describe(recording, &output.style);
    let mut report = Report::new(output, description, recording.mazes[0].seed);
    // A book begins with one part from each of its scenes. Only those parts are asked for
    // warnings, so that no scene's warnings are given twice.
    for part in parts.iter().filter(|part| part.place_in_scene == parts[0].place_in_scene) {
        report.solver_warnings.extend(part.recording.warnings());
    }
    let mut job = Job { recording, on_progress, output, destination, report };
    let written = match output.format {
        Format::Gif | Format::Apng | Format::Mp4 | Format::Webm => job.animation(),
        Format::Html => job.web(),
        Format::Svg if output.is_animation => job.web(),
        Format::Png if output.is_frames() => job.frames(),
        Format::Png => job.png_stills(),
        Format::Svg => job.svg_stills(),
        Format::Pdf => job.pdf(parts),
        Format::Jsonl => job.events(),
        Format::Csv => job.table(),
        Format::Txt | Format::Json => job.map(),
    };
    // A cancel is reported first, since any other error may be just a result of cancelling.
    cancel.check()?;
    written.map_err(|error| parts[0].explain(error))?;
    Ok(job.report)
}

impl Recording<'_> {
    /// Writes `output` to `writer`, and not to its path. The output may be one of the scene's
    /// [`outputs`](Scene::outputs), or come from [`Scene::output`]. After an error, the writer may
    /// hold an unfinished file. If other outputs name the same PDF, only the pages of `output` are
    /// written.
    pub fn encode(&self, output: &Output, mut writer: impl Write + Send) -> Result<Report> {
        if output.series.is_some() {
            let error = Error::input(format!("{} is many files, not one", output.path.display()));
            return Err(error.hint("use `render_in_memory`, or the recording's `frames`"));
        }
        let part =
            Part { recording: self, output, place_in_scene: 0, is_among_other_scenes: false };
        write_parts(&[part], &mut OneWriter::new(&mut writer), &ignore_progress)
    }
}
