//! Writes stills as PNG and SVG.

use super::job::{Job, document};
use super::pixels::{FrameFormat, Pixels};
use super::telling::describe_stills;
use crate::base::error::{Error, Result};
use crate::encode::png::PngSeries;
use crate::encode::{Document, svg};
use crate::figure::Drawing;
use crate::raster::Frame;

/// One file of a series of PNGs.
pub struct SeriesFile {
    /// The text that replaces `{frame}` or `{step}` in the file's path.
    pub counter: String,
    /// The pixels that differ from the file before; `None` if the picture is unchanged.
    pub changes: Option<Frame>,
}

impl Job<'_> {
    /// Writes a PNG for each still.
    pub fn png_stills(&mut self) -> Result<()> {
        let (figure, stills) = self.recording.stills(self.output)?;
        let on_progress = self.on_progress;
        let (mut pixels, frame_format) = Pixels::new(&figure);
        if stills.len() > 1 {
            pixels.check_can_change().map_err(|error| self.output.blame(error))?;
        }
        let files = stills.iter().enumerate().map(|(index, still)| {
            on_progress((index + 1) as f64 / stills.len() as f64);
            SeriesFile { counter: still.name.clone(), changes: pixels.advance(&still.progress) }
        });
        self.png_series(&frame_format, files)?;
        // A PNG holds no description, so only the last still is described, for the report.
        let last_only = &stills[stills.len() - 1..];
        self.report.description = describe_stills(self.recording, &figure, last_only).remove(0);
        self.measure_stills(figure.size(), stills.len());
        Ok(())
    }

    /// Writes each of `files`.
    pub fn png_series(
        &mut self,
        frame_format: &FrameFormat,
        files: impl Iterator<Item = SeriesFile>,
    ) -> Result<()> {
        let output = self.output;
        let failed = |cause| Error::output(&output.path, cause);
        let mut series = PngSeries::new(&frame_format.animation(&output.timing)).map_err(failed)?;
        for SeriesFile { counter, changes } in files {
            if let Some(frame) = changes {
                series.advance(&frame).map_err(failed)?;
            }
            self.file(output.path_of(&counter), &mut |out| out.write_all(&series.file()))?;
        }
        Ok(())
    }

    /// Writes an SVG for each still.
    pub fn svg_stills(&mut self) -> Result<()> {
        let Self { recording, output, on_progress, .. } = *self;
        let (figure, stills) = recording.stills(output)?;
        let descriptions = describe_stills(recording, &figure, &stills);
        // Each file has its own description, and the report takes the last description.
        let last_description = &descriptions[stills.len() - 1];
        self.report.description.clone_from(last_description);
        let document = document(recording.scene, &figure, last_description);
        let mut drawing = Drawing::new(&figure);
        let shapes_of_stills = stills.iter().enumerate().map(|(index, still)| {
            on_progress((index + 1) as f64 / stills.len() as f64);
            drawing.advance(&still.progress).flatten()
        });
        let shapes_of_stills = recording.scene.cancel.cut_short(shapes_of_stills);
        for ((still, description), shapes) in stills.iter().zip(&descriptions).zip(shapes_of_stills)
        {
            let document = Document { description, ..document };
            self.file(output.path_of(&still.name), &mut |out| svg::write(out, &document, &shapes))?;
        }
        self.measure_stills(figure.size(), stills.len());
        Ok(())
    }
}
