//! Writes one output, whatever its format.

use std::io::Write;
use std::path::PathBuf;

use super::describe::describe;
use super::destination::{Destination, OneWriter};
use super::job::Job;
use super::{Recording, Report, record, web};
use crate::base::error::{Error, Result};
use crate::scene::{Format, Output, Scene};

/// The path and the bytes of every file of `scene`. Nothing is written.
pub fn render_in_memory(scene: &Scene) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    render_to(scene, &mut files, &ignore_progress)?;
    Ok(files)
}

fn ignore_progress(_share: f64) {}

/// Hands every file of `scene` to `destination`. `on_progress` is told the share of the work that
/// is done, from 0 to 1.
pub fn render_to(
    scene: &Scene,
    destination: &mut dyn Destination,
    on_progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<Report>> {
    scene.precheck()?;
    web::precheck(scene)?;
    let recording = record(scene)?;
    let outputs = scene.outputs();
    let mut reports = Vec::new();
    for (index, output) in outputs.iter().enumerate() {
        let on_progress = |share: f64| on_progress((index as f64 + share) / outputs.len() as f64);
        reports.push(recording.write(output, destination, &on_progress)?);
    }
    Ok(reports)
}

impl Recording<'_> {
    /// Writes `output` to `writer`, and not to its path. It may be one of the scene's
    /// [`outputs`](Scene::outputs), or come from [`Scene::output`]. After an error,
    /// the writer may hold a part of it.
    pub fn encode(&self, output: &Output, mut writer: impl Write + Send) -> Result<Report> {
        if output.series.is_some() {
            let error = Error::input(format!("{} is many files, not one", output.path.display()));
            return Err(error.hint("use `render_in_memory`, or the recording's `frames`"));
        }
        self.write(output, &mut OneWriter::new(&mut writer), &ignore_progress)
    }

    /// Hands the files of `output` to `destination`.
    pub(crate) fn write(
        &self,
        output: &Output,
        destination: &mut dyn Destination,
        on_progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Report> {
        self.scene.cancel.check()?;
        let mut report = Report::new(output, describe(self, &output.style));
        report.solver_warnings = self.warnings();
        let mut job = Job { recording: self, on_progress, output, destination, report };
        let written = match output.format {
            Format::Gif | Format::Apng | Format::Mp4 | Format::Webm => job.animation(),
            Format::Html => job.web(),
            Format::Svg if output.is_animation => job.web(),
            Format::Png if output.is_frames() => job.frames(),
            Format::Png => job.png_stills(),
            Format::Svg | Format::Pdf => job.vectors(),
            Format::Jsonl => job.events(),
            Format::Csv => job.table(),
            Format::Txt | Format::Json => job.map(),
        };
        // Whatever else went wrong may only follow from the frames being cut short.
        self.scene.cancel.check()?;
        if let Err(error) = written {
            return Err(self.scene.locate_in(output, self.with_size_hint(output, error)));
        }
        Ok(job.report)
    }
}
