//! What the writers of all formats share.

use std::io;
use std::path::PathBuf;

use super::destination::{Destination, FileContent};
use super::{Recording, Report};
use crate::base::error::{Error, Result};
use crate::draw::Size;
use crate::encode::{Document, video};
use crate::figure::{Figure, Style};
use crate::scene::{Output, Scene};
use crate::timeline::Clock;

/// One output of a scene that has been run. Most files come from one part. A book is one PDF that
/// several outputs write together, and so has several parts.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub recording: &'a Recording<'a>,
    pub output: &'a Output,
    /// The index of `output` among its scene's outputs.
    pub place_in_scene: usize,
    /// Whether other scenes are written together with this one, so errors must name the scene.
    pub is_among_other_scenes: bool,
}

impl Part<'_> {
    /// `error`, with its place in the scene. If it says that the picture is too small, it also gets
    /// a hint at a size that would do.
    pub(super) fn explain(&self, error: Error) -> Error {
        // An error that names a file has been given its place already.
        let is_explained = error.file().is_some();
        if is_explained {
            return error;
        }
        let scene = self.recording.scene;
        let error = self.recording.with_size_hint(self.output, error);
        let error = scene.locate_in(self.output, error);
        if self.is_among_other_scenes { error.in_scene(scene.name()) } else { error }
    }
}

/// One output on its way to a destination.
pub struct Job<'a> {
    pub recording: &'a Recording<'a>,
    /// This is called with the share of the work that is done, from 0 to 1.
    pub on_progress: &'a (dyn Fn(f64) + Sync),
    pub output: &'a Output,
    pub destination: &'a mut dyn Destination,
    pub report: Report,
}

impl Job<'_> {
    /// Hands one file to the destination, and adds it to the report.
    pub fn file(&mut self, path: PathBuf, content: FileContent<'_>) -> Result<()> {
        let cancel = &self.recording.scene.cancel;
        self.report.bytes += self.destination.take(self.output, &path, &mut |out| {
            content(out)?;
            // A cancel makes the frames end early with no error. Without this check, a file that
            // was cut short would pass as whole.
            cancel.check().map_err(io::Error::other)
        })?;
        self.report.files.push(path);
        Ok(())
    }

    /// Puts the size of a still output in its report, with the `count` of its stills or pages.
    pub fn measure_stills(&mut self, size: Size, count: usize) {
        let clock = None;
        self.measure(size, count, clock);
    }

    /// Puts the size and the length of the output in its report. An animation has a `clock`.
    pub fn measure(&mut self, size: Size, frames: usize, clock: Option<&Clock>) {
        let size = if self.output.format.is_video() { video::even(size) } else { size };
        self.report.pixels = Some([size.width as u32, size.height as u32]);
        self.report.frames = frames;
        self.report.seconds = clock.map(|clock| f64::from(clock.ticks()) / self.output.timing.fps);
    }
}

/// What a vector file of `figure` says of itself.
pub fn document<'a>(scene: &'a Scene, figure: &Figure<'a>, description: &'a str) -> Document<'a> {
    let title = &figure.style().title;
    let title = if title.is_empty() { &scene.stand_in_title } else { title };
    let Style { font, words, .. } = figure.style();
    Document {
        size: figure.size(),
        points_per_pixel: figure.points_per_pixel(),
        font,
        words,
        title,
        description,
    }
}
