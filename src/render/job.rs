//! What the writers of all formats share.

use std::io;
use std::path::PathBuf;

use super::destination::{Destination, FileContent};
use super::{Recording, Report};
use crate::base::error::Result;
use crate::draw::Size;
use crate::encode::{Document, video};
use crate::figure::{Figure, Style};
use crate::scene::{Output, Scene};
use crate::timeline::Clock;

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
    /// Hands over one file. It fails if a cancel may have cut its frames short.
    pub fn file(&mut self, path: PathBuf, content: FileContent<'_>) -> Result<()> {
        let cancel = &self.recording.scene.cancel;
        self.report.bytes += self.destination.take(self.output, &path, &mut |out| {
            content(out)?;
            cancel.check().map_err(io::Error::other)
        })?;
        self.report.files.push(path);
        Ok(())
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
    Document { size: figure.size(), font, words, title, description }
}
