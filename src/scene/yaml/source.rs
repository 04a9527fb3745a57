//! The text that values came from, and the place of each value in that text.
//!
//! A value is known by its ordinal, which is the number of values that come before it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::mistakes;
use super::spans::{self, Spans};
use super::tree::{self, MAX_DEPTH, MAX_NODES, SIMPLIFY, TOO_DEEP, TOO_LONG, TOO_MANY, ValueTree};
use crate::base::error::{Error, Place, Result};
use crate::base::paths::Scope;
use crate::base::text::{Line, Text};

/// The rough count in `refuse_excess` includes brackets inside quotes, so it allows more depth.
const MAX_ROUGH_DEPTH: usize = 4 * MAX_DEPTH;
/// The rough count includes commas and colons inside quotes, so it allows 50% more items.
const MAX_ROUGH_ITEMS: usize = MAX_NODES * 3 / 2;

/// Where nodes came from: a file, or a setting on the command line.
#[derive(Debug)]
pub struct Source {
    pub text: Text,
    /// The folder that paths in the text start from, and how far they may lead.
    pub scope: Scope,
    /// Where each value stands. This is worked out on first use, and most scenes never need it.
    spans: OnceLock<Spans>,
}

impl Source {
    /// A source that all the nodes of `text` can share.
    pub fn new(text: Text, scope: Scope) -> Arc<Self> {
        Arc::new(Self { text, scope, spans: OnceLock::new() })
    }

    /// Parses the text.
    pub(super) fn tree(&self) -> Result<ValueTree> {
        self.refuse_excess()?;
        let fail_at = None;
        tree::parse(&self.text.content, fail_at).map_err(|cause| self.explain(&cause))
    }

    /// Fails if a rough count of punctuation shows the text to be far past the limits. This comes
    /// before parsing, because the parser reads the whole text before it hands over any value. Deep
    /// brackets would then take a long time, and many items would take much memory.
    fn refuse_excess(&self) -> Result<()> {
        let mut depth = 0_usize;
        let mut items = 0;
        for line in self.text.lines().filter(|line| !line.text.trim_start().starts_with('#')) {
            let bytes = line.text.as_bytes();
            for (index, byte) in bytes.iter().enumerate() {
                let is_before_space = bytes.get(index + 1).is_none_or(u8::is_ascii_whitespace);
                match byte {
                    b'[' | b'{' => {
                        depth += 1;
                        items += 1;
                    }
                    b']' | b'}' => depth = depth.saturating_sub(1),
                    b',' => items += 1,
                    // These characters begin an item only before a space or the end of the line.
                    b'-' | b':' | b'?' if is_before_space => items += 1,
                    _ => {}
                }
                if depth > MAX_ROUGH_DEPTH || items > MAX_ROUGH_ITEMS {
                    // The error names the items whenever they are past their true limit.
                    let message = if items > MAX_NODES { TOO_MANY } else { TOO_DEEP };
                    return Err(line.blame(Error::input(message).hint(SIMPLIFY)));
                }
            }
        }
        Ok(())
    }

    /// The range of bytes that the value with this `ordinal` takes. A list or a map has no span.
    fn span(&self, ordinal: usize) -> Option<Range<usize>> {
        self.spans.get_or_init(|| spans::find(&self.text.content)).get(&ordinal).cloned()
    }

    /// The line and the column of the value with this `ordinal`.
    fn locate(&self, ordinal: usize) -> Option<(Line<'_>, usize)> {
        let Some(span) = self.span(ordinal) else {
            // A list or a map has no span. But the parser's errors have positions, so the text
            // is parsed again, and made to fail at this value.
            let error = tree::parse(&self.text.content, Some(ordinal)).err()?;
            return self.locate_error(&error);
        };
        // The span leaves out any quotes, but the place of a value is that of its opening quote.
        let is_quoted = self.text.content[..span.start].ends_with(['"', '\'']);
        self.text.locate(span.start - usize::from(is_quoted))
    }

    /// The line and the column at which the parser gave this `error`.
    fn locate_error(&self, error: &serde_yaml::Error) -> Option<(Line<'_>, usize)> {
        let location = error.location()?;
        let line = self.text.lines().take(location.line()).last()?;
        if line.number == location.line() {
            // The parser counts columns from 1, and we count them from 0.
            return Some((line, location.column() - 1));
        }
        // The error lies past the last line, so it is shown at the end of the last line.
        Some((line, line.text.chars().count()))
    }

    /// The place of the value with this `ordinal`.
    pub fn place(&self, ordinal: usize) -> Option<Place> {
        let (line, column) = self.locate(ordinal)?;
        Some(line.place(column))
    }

    /// The single value with this `ordinal`, as it was typed: `1.50` and not `1.5`.
    pub fn word_at(&self, ordinal: usize) -> Option<String> {
        Some(self.text.content[self.span(ordinal)?].to_owned())
    }

    /// The parser's error in our form.
    fn explain(&self, cause: &serde_yaml::Error) -> Error {
        let report = cause.to_string();
        let stopped_at = self.locate_error(cause);
        let error = match exceeded_limit(&report) {
            Some(limit) => Error::input(limit).hint(SIMPLIFY),
            None => mistakes::explain(&self.text, &report, stopped_at.map(|(line, _)| line)),
        };
        let place = stopped_at.map(|(line, column)| line.place(column));
        error.at(|| place).in_file(&self.text.name)
    }

    /// The `#word` that stands in the place of the empty value with this `ordinal`, if any.
    /// YAML reads the colour in `path: #ff0000` as a comment, and so leaves the value empty.
    pub fn comment_in_place_of(&self, ordinal: usize) -> Option<String> {
        let start = self.span(ordinal)?.start;
        let rest_of_line = self.text.content[start..].lines().next()?.trim();
        let comment = rest_of_line.strip_prefix('#')?;
        // A deliberate comment has a space, or nothing, after its `#`.
        if comment.is_empty() || comment.starts_with(char::is_whitespace) {
            return None;
        }
        Some(rest_of_line.to_owned())
    }
}

/// If the parser's `report` says that a limit was exceeded, our message for that limit.
fn exceeded_limit(report: &str) -> Option<&'static str> {
    // The parser has a limit of its own on aliases.
    if report.contains("repetition limit") {
        return Some(TOO_MANY);
    }
    // These are the messages of our `tree` module, which the parser repeats in its report.
    [TOO_DEEP, TOO_MANY, TOO_LONG].into_iter().find(|limit| report.contains(limit))
}
