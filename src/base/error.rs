//! Errors and warnings that say what is wrong, where, and what to do.

use std::fmt;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// The result of anything in mazereel that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kinds of failure that an [`Error`] can report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ErrorKind {
    /// A solver's result is not what the scene's `expect` says.
    Expectation,
    /// A scene, map, trace or option is wrong, or past a limit.
    Input,
    /// An output could not be written.
    Output,
    /// The work was stopped on request.
    Cancelled,
}

/// A line of a file that a message points at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    file: String,
    /// The number of the line, from 1.
    line: usize,
    /// How many characters of the line come before the place.
    column: usize,
    /// The part of the line around the column.
    excerpt: String,
    /// The index of the byte in `excerpt` to point at.
    offset: usize,
}

impl Place {
    /// Only this many characters are shown to either side of the column, as maps have long lines.
    const CONTEXT: usize = 60;

    /// A place in the line whose content is `text`. `line` counts from 1, and `column` counts the
    /// characters of `text` from 0.
    pub fn new(file: &str, line: usize, column: usize, text: &str) -> Self {
        let skipped = column.saturating_sub(Self::CONTEXT);
        let excerpt: String = text.chars().skip(skipped).take(2 * Self::CONTEXT).collect();
        let offset = excerpt.chars().take(column - skipped).map(char::len_utf8).sum();
        Self { file: file.to_owned(), line, column, excerpt, offset }
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether `character` is the one that stands at this place.
    pub fn points_at(&self, character: char) -> bool {
        self.excerpt[self.offset..].starts_with(character)
    }

    /// The line, with the word at this place underlined.
    fn snippet(&self) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
        let rest = &self.excerpt[self.offset..];
        let word_length = rest.find([' ', ',', ':', ']', '}']).unwrap_or(rest.len());
        Snippet::source(&self.excerpt)
            .line_start(self.line)
            .path(&self.file)
            .annotation(AnnotationKind::Primary.span(self.offset..self.offset + word_length))
    }
}

/// A failure, with its place and a hint where they are known.
///
/// `Display` gives the whole report, in the style of a compiler's.
#[derive(Clone)]
pub struct Error(Box<Details>);

/// The parts of an error. They are boxed, so that a `Result` stays small.
#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    /// The file at fault. It is used only if there is no `place`, which names a file itself.
    file: Option<String>,
    place: Option<Place>,
    /// The scene key at fault, such as `style.size`.
    key: Option<String>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            hint: None,
            file: None,
            place: None,
            key: None,
        }))
    }

    /// An error in what the user gave.
    pub fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// A failure to write `path`.
    pub fn output(path: &Path, cause: impl fmt::Display) -> Self {
        let message = format!("cannot write {}: {cause}", path.display());
        Self::new(ErrorKind::Output, message)
    }

    /// A failure to read `path`.
    pub(crate) fn unreadable(path: &Path, cause: impl fmt::Display) -> Self {
        let error = Self::input(format!("cannot read {}: {cause}", path.display()));
        error.hint("check the path; in a scene it is relative to the scene's own file")
    }

    /// Adds advice on what to do.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Points at a line, unless the error already names a line or a file. An earlier place stays
    /// because it came from code nearer to the fault, which knows best where the fault is.
    pub(crate) fn at(mut self, place: impl FnOnce() -> Option<Place>) -> Self {
        if self.0.place.is_none() && self.0.file.is_none() {
            self.0.place = place();
        }
        self
    }

    /// Names the file, for errors that belong to no line of it. A file that was named before stays.
    pub(crate) fn in_file(mut self, file: &str) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Names the scene that the error is about, since the scenes of a matrix share their lines.
    pub(crate) fn in_scene(mut self, name: &str) -> Self {
        self.0.message = format!("in `{name}`, {}", self.0.message);
        self
    }

    /// Blames a scene key such as `style.size`, so that a stage that knows no
    /// YAML can still have its error shown at the right line. A key that was blamed before stays.
    pub(crate) fn about(mut self, key: impl Into<String>) -> Self {
        self.0.key.get_or_insert(key.into());
        self
    }

    /// The scene key, such as `style.size`, that was blamed by a stage that knows no YAML.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, without the place and the hint.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The file and the line, counted from 1, that the error points at.
    pub fn location(&self) -> Option<(&str, usize)> {
        let place = self.0.place.as_ref()?;
        Some((&place.file, place.line))
    }

    /// The column of the [`location`](Self::location), in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column + 1)
    }

    /// The file at fault, even if the error points at no line. For a value that came from no
    /// file, this is the name of the option or the key.
    pub fn file(&self) -> Option<&str> {
        match &self.0.place {
            Some(place) => Some(&place.file),
            None => self.0.file.as_deref(),
        }
    }

    /// The advice on what to do, which [`hint`](Self::hint) added.
    pub fn help(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The whole text to print, headed as an error or as a warning.
    fn report(&self, level: Level<'_>) -> String {
        let details = &*self.0;
        let mut group = Group::with_title(level.primary_title(&details.message));
        if let Some(place) = &details.place {
            group = group.element(place.snippet());
        } else if let Some(file) = &details.file {
            group = group.element(Origin::path(file));
        }
        if let Some(hint) = &details.hint {
            group = group.element(Level::HELP.message(hint));
        }
        Renderer::plain().render(&[group])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report(Level::ERROR))
    }
}

// `main` and `unwrap` print with `Debug`, and should show the readable report.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Error {}

/// Something doubtful that did not stop the run.
#[derive(Clone, Debug)]
pub struct Warning(pub(crate) Error);

impl Warning {
    /// What is doubtful, without the place and the hint.
    pub fn message(&self) -> &str {
        self.0.message()
    }

    /// The file and the line, counted from 1, that the warning points at.
    pub fn location(&self) -> Option<(&str, usize)> {
        self.0.location()
    }

    /// The column of the [`location`](Self::location), in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.column()
    }

    /// The file that the warning is about, even if the warning points at no line.
    pub fn file(&self) -> Option<&str> {
        self.0.file()
    }

    /// The advice on what to do.
    pub fn help(&self) -> Option<&str> {
        self.0.help()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.report(Level::WARNING))
    }
}
