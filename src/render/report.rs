//! The report on one output of a scene, once that output is written.

use std::path::PathBuf;

use crate::base::error::{Error, Warning};
use crate::figure::Role;
use crate::scene::{Format, Output};

/// The size of the largest image file that GitHub shows.
const GITHUB_BYTES: u64 = 10_000_000;

/// The facts about one output that was written: its files, its size and its length.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The output's path. A series still has its `{frame}` or `{step}`.
    pub path: PathBuf,
    /// What kind of file it is.
    pub format: Format,
    /// Each of its files.
    pub files: Vec<PathBuf>,
    /// The width and the height, if it is a picture.
    pub pixels: Option<[u32; 2]>,
    /// How many of its pixels, across and down, make one pixel of the page that shows it.
    pub scale: u32,
    /// How many frames, pages or stills it has.
    pub frames: usize,
    /// How long one play takes, if it is an animation.
    pub seconds: Option<f64>,
    /// The size of all its files.
    pub bytes: u64,
    /// How many surplus files of an earlier, longer series were removed.
    pub removed: usize,
    /// What was given up to meet `max_bytes`.
    pub given_up: Vec<String>,
    /// The output's own title, or else the scene's.
    pub title: String,
    /// What happens in the picture, for use as alt text.
    pub description: String,
    /// The seed that its mazes were made from.
    pub seed: u64,
    /// Whether it is made for a dark page.
    pub is_dark: bool,
    /// Whether it is narrated or has notes. On a narrow screen a player needs room for that text.
    pub has_sentences: bool,
    /// What was doubtful in the solvers' estimates or traces.
    pub solver_warnings: Vec<Warning>,
}

impl Report {
    pub(super) fn new(output: &Output, description: String, seed: u64) -> Self {
        Self {
            path: output.path.clone(),
            format: output.format,
            files: Vec::new(),
            pixels: None,
            scale: output.style.scale as u32,
            frames: 0,
            seconds: None,
            bytes: 0,
            removed: 0,
            given_up: Vec::new(),
            solver_warnings: Vec::new(),
            title: output.style.title.clone(),
            description,
            seed,
            is_dark: output.style.theme[Role::Background].is_dark(),
            has_sentences: output.style.is_narrated || !output.style.notes.is_empty(),
        }
    }

    /// A warning, if this is an animated image that is too large for GitHub to show.
    pub fn warning(&self) -> Option<Warning> {
        let is_animated_image = matches!(self.format, Format::Gif | Format::Apng);
        if !is_animated_image || self.bytes <= GITHUB_BYTES {
            return None;
        }
        let message = format!("{} is larger than the 10 MB that GitHub shows", self.path.display());
        Some(Warning(Error::input(message).hint("give the output `max_bytes: 10MB`")))
    }
}
