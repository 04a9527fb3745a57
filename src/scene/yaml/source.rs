//! The text that values came from, and the place of each in it.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::mistakes;
use super::spans::{self, Spans};
use super::tree::{self, MAX_DEPTH, MAX_NODES, SIMPLIFY, TOO_DEEP, TOO_LONG, TOO_MANY, ValueTree};
use crate::base::error::{Error, Place, Result};
use crate::base::paths::Scope;
use crate::base::text::{Line, Text};

/// Where nodes came from: a file, or a setting on the command line.
#[derive(Debug)]
pub struct Source {
    pub text: Text,
    /// What its paths start from, and how far they may lead.
    pub scope: Scope,
    /// Found when the first is asked for, which in most scenes is never.
    spans: OnceLock<Spans>,
}

impl Source {
    pub fn new(text: Text, scope: Scope) -> Arc<Self> {
        Arc::new(Self { text, scope, spans: OnceLock::new() })
    }

    pub(super) fn tree(&self) -> Result<ValueTree> {
        self.refuse_excess()?;
        tree::parse(&self.text.content, None).map_err(|cause| self.explain(&cause))
    }

    /// The library reads all of a text before we see any of it, which takes long
    /// for deep brackets and much memory for many items. A rough count comes first.
    fn refuse_excess(&self) -> Result<()> {
        let (mut depth, mut items) = (0usize, 0);
        for line in self.text.lines().filter(|line| !line.text.trim_start().starts_with('#')) {
            for (index, byte) in line.text.bytes().enumerate() {
                let ends_word =
                    || line.text.as_bytes().get(index + 1).is_none_or(u8::is_ascii_whitespace);
                match byte {
                    b'[' | b'{' => (depth, items) = (depth + 1, items + 1),
                    b']' | b'}' => depth = depth.saturating_sub(1),
                    b',' => items += 1,
                    b'-' | b':' | b'?' if ends_word() => items += 1,
                    _ => {}
                }
                if depth > 4 * MAX_DEPTH || items > MAX_NODES * 3 / 2 {
                    return Err(line
                        .error(0, if items > MAX_NODES { TOO_MANY } else { TOO_DEEP })
                        .hint(SIMPLIFY));
                }
            }
        }
        Ok(())
    }

    fn span(&self, ordinal: usize) -> Option<Range<usize>> {
        self.spans.get_or_init(|| spans::find(&self.text.content)).get(&ordinal).cloned()
    }

    /// The line and the column of a node.
    fn locate(&self, ordinal: usize) -> Option<(Line<'_>, usize)> {
        let Some(span) = self.span(ordinal) else {
            // The parser's errors have positions, so this parses again and fails at the node.
            return self.line_of(&tree::parse(&self.text.content, Some(ordinal)).err()?);
        };
        let is_quoted = self.text.content[..span.start].ends_with(['"', '\'']);
        self.text.locate(span.start - usize::from(is_quoted))
    }

    fn line_of(&self, error: &serde_yaml::Error) -> Option<(Line<'_>, usize)> {
        let location = error.location()?;
        let line = self.text.lines().take(location.line()).last()?;
        Some((
            line,
            if line.number == location.line() {
                location.column() - 1
            } else {
                line.text.chars().count()
            },
        ))
    }

    pub fn place(&self, ordinal: usize) -> Option<Place> {
        self.locate(ordinal).map(|(line, column)| line.place(column))
    }

    /// A number or a flag, as it was typed.
    pub fn word_at(&self, ordinal: usize) -> Option<String> {
        Some(self.text.content[self.span(ordinal)?].to_owned())
    }

    /// The library's error in our form.
    fn explain(&self, cause: &serde_yaml::Error) -> Error {
        let (report, found) = (cause.to_string(), self.line_of(cause));
        let limit = [TOO_DEEP, TOO_MANY, TOO_LONG].into_iter().find(|limit| report.contains(limit));
        let error = match limit.or(report.contains("repetition limit").then_some(TOO_MANY)) {
            Some(limit) => Error::input(limit).hint(SIMPLIFY),
            None => mistakes::explain(&self.text, &report, found.map(|(line, _)| line)),
        };
        error.at(|| found.map(|(line, column)| line.place(column))).in_file(&self.text.name)
    }

    /// The `#word` that stands where an empty value should have been.
    pub fn swallowed_at(&self, ordinal: usize) -> Option<String> {
        let rest = self.text.content[self.span(ordinal)?.start..].lines().next()?.trim();
        (rest.starts_with('#') && rest[1..].starts_with(|c: char| !c.is_whitespace()))
            .then(|| rest.to_owned())
    }
}
