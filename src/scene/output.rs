//! One output of a scene: its path, its format, and how it looks and plays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::yaml::Node;
use crate::base::error::{Error, Result};
use crate::base::names::named;
use crate::base::paths::Scope;
use crate::draw::Paper;
use crate::figure::{Show, Style};
use crate::timeline::{Moment, Timing};

named! {
    /// The format of an output, named by the ending of its path.
    pub enum Format("kind of output") {
        /// An animated GIF.
        Gif = "gif",
        /// A still, numbered stills, or an animation's frames.
        Png = "png",
        /// A vector still, numbered ones, or with `animate` an animation.
        Svg = "svg",
        /// A vector page for each moment.
        Pdf = "pdf",
        /// An animated PNG.
        Apng = "apng",
        /// H.264 video.
        Mp4 = "mp4",
        /// VP9 video.
        Webm = "webm",
        /// A player in one page.
        Html = "html",
        /// Every recorded event.
        Jsonl = "jsonl",
        /// A table of the steps.
        Csv = "csv",
        /// The finished maze as a map file.
        Txt = "txt",
        /// The finished maze as a graph, in the node-link JSON of networkx and D3.
        Json = "json",
    }
}

impl Format {
    /// Whether ffmpeg writes it.
    pub fn is_video(self) -> bool {
        matches!(self, Self::Mp4 | Self::Webm)
    }

    /// Whether a scene can read such a file, as a map, a graph, a mask, a table or a trace.
    pub(crate) fn can_be_input(self) -> bool {
        matches!(self, Self::Txt | Self::Csv | Self::Json | Self::Jsonl | Self::Png | Self::Gif)
    }

    /// Whether every file of this format holds a whole animation.
    pub fn is_animation(self) -> bool {
        self.is_video() || matches!(self, Self::Gif | Self::Apng | Self::Html)
    }
}

/// The numbers of a series are padded to this many digits, so that the files sort in order.
const COUNTER_DIGITS: usize = 5;

/// The names of a numbered series: what stands before and after `{frame}` or `{step}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub prefix: String,
    pub suffix: String,
    /// Whether the series numbers the frames of an animation (`{frame}`), and not steps (`{step}`).
    pub is_frames: bool,
}

impl Series {
    /// Whether a file called `name` could be one of the series.
    pub fn matches(&self, name: &str) -> bool {
        let Some(rest) = name.strip_prefix(&self.prefix) else { return false };
        let Some(counter) = rest.strip_suffix(&self.suffix) else { return false };
        let is_number =
            counter.len() >= COUNTER_DIGITS && counter.bytes().all(|byte| byte.is_ascii_digit());
        // The stills before the search have `start` or `generate-...` in place of a step's number.
        let is_before_search = counter == "start" || counter.starts_with("generate-");
        is_number || (is_before_search && !self.is_frames)
    }
}

/// A PDF that several outputs write together.
#[derive(Debug)]
pub struct Book {
    /// Its path, with any links followed.
    pub file: PathBuf,
    /// The name of the file that its scenes were read from, without the ending. This is the PDF's
    /// title, unless all its parts share a title of their own.
    pub name: String,
    pub part_count: usize,
}

/// One output of a scene.
#[derive(Clone, Debug)]
pub struct Output {
    pub(crate) path: PathBuf,
    /// The folder that its path starts from, and the project that it must stay inside.
    pub(super) scope: Scope,
    pub(crate) format: Format,
    /// How its files are named, if it has many numbered ones.
    pub(crate) series: Option<Series>,
    /// The points of the run that it shows, if it is a still or a PDF.
    pub(crate) moments: Vec<Moment>,
    /// Whether one file holds a whole animation.
    pub(crate) is_animation: bool,
    pub(crate) max_bytes: Option<u64>,
    pub(crate) paper: Option<Paper>,
    /// How many pictures share a sheet of that paper.
    pub(crate) per_page: usize,
    /// The PDF that it is a part of, if other outputs have the same path.
    pub(crate) book: Option<Arc<Book>>,
    pub(crate) style: Style,
    pub(crate) timing: Timing,
    /// Whether it is the GIF that a scene with no `outputs` gets.
    pub(super) has_made_up_path: bool,
    /// The YAML that it was read from, for errors to point at.
    pub(super) node: Node,
}

impl Output {
    /// Where it goes. A series still has its `{frame}` or `{step}`.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What kind of file it is.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The path of one file: for a series, the one with this `counter`.
    pub(crate) fn path_of(&self, counter: &str) -> PathBuf {
        match &self.series {
            Some(Series { prefix, suffix, .. }) => {
                self.path.with_file_name(format!("{prefix}{counter}{suffix}"))
            }
            None => self.path.clone(),
        }
    }

    /// Fails if `file`, which is one of this output's, is a link that leads out of the project.
    pub(crate) fn admit(&self, file: &Path) -> Result<()> {
        self.node.check(self.scope.admit(file))
    }

    /// The paper that it is laid out for. Pictures can share only a page that has a size, so
    /// such pictures get A4 if no paper was chosen.
    pub(crate) fn page_paper(&self) -> Option<Paper> {
        if self.per_page > 1 { self.paper.or(Some(Paper::A4)) } else { self.paper }
    }

    /// Whether this output and `other` are parts of one book.
    pub(crate) fn is_in_same_book(&self, other: &Self) -> bool {
        match (&self.book, &other.book) {
            (Some(book), Some(other_book)) => Arc::ptr_eq(book, other_book),
            _ => false,
        }
    }

    /// Points `error` at this output in its scene.
    pub(crate) fn blame(&self, error: Error) -> Error {
        self.node.blame(error)
    }

    /// Whether its files have names that the user did not give. The user may not expect such files.
    pub fn is_named_by_mazereel(&self) -> bool {
        self.series.is_some() || self.has_made_up_path
    }

    /// Whether it is an animation with a file for each frame.
    pub(crate) fn is_frames(&self) -> bool {
        self.series.as_ref().is_some_and(|series| series.is_frames)
    }

    /// Whether it holds pictures, and not data.
    pub(crate) fn is_drawn(&self) -> bool {
        !matches!(self.format, Format::Jsonl | Format::Csv | Format::Txt | Format::Json)
    }

    /// Whether it plays by the scene's `timing`.
    pub(crate) fn is_timed(&self) -> bool {
        self.is_animation || self.is_frames()
    }

    /// Whether it shows chosen moments of a search, which the key `at` lists.
    pub(crate) fn shows_moments(&self) -> bool {
        self.is_still() && self.style.show == Show::Search
    }

    /// Whether it holds pictures that do not play.
    pub(super) fn is_still(&self) -> bool {
        matches!(self.format, Format::Png | Format::Svg | Format::Pdf) && !self.is_timed()
    }
}
