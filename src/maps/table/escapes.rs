//! Quoted values that have escapes, such as the `"\u2588"` that JSON writes for `█`.
//!
//! A table holds its values as slices. A decoded value is no slice of the file, so its text is
//! kept here for the table to borrow.

use rustc_hash::FxHashMap;

use crate::base::text::Text;
use crate::maps::tokens::{Token, Tokens, unescaped};

/// The text of each quoted value of a file that has escapes.
pub struct Escapes<'a> {
    text_by_written: FxHashMap<&'a str, String>,
}

impl<'a> Escapes<'a> {
    /// Finds and decodes each quoted value of `file` that has escapes.
    pub fn of(file: &'a Text) -> Self {
        let mut text_by_written = FxHashMap::default();
        // Most files have no backslash, and need not be scanned twice.
        if file.content.contains('\\') {
            for token in Tokens::new(&file.content) {
                if let Token::Quoted(written) = token
                    && written.contains('\\')
                {
                    text_by_written.entry(written).or_insert_with(|| unescaped(written).into());
                }
            }
        }
        Self { text_by_written }
    }

    /// The text of the value that stands between quotes as `written`.
    pub fn text(&'a self, written: &'a str) -> &'a str {
        self.text_by_written.get(written).map_or(written, String::as_str)
    }

    /// The slice of the file that `part` was decoded from, or else `part` itself.
    pub fn written(&self, part: &'a str) -> &'a str {
        // Addresses are compared, since an equal text may stand elsewhere in the file.
        let holds_part = |text: &str| text.as_bytes().as_ptr_range().contains(&part.as_ptr());
        let entry = self.text_by_written.iter().find(|(_, text)| holds_part(text));
        entry.map_or(part, |(&written, _)| written)
    }
}
