//! The words and brackets of data that is written in JSON, Python, JavaScript or C.
//!
//! One lenient scanner reads them all. A JSON library would read only JSON, and would not say on
//! which line a value stands.

use std::borrow::Cow;

use crate::base::text::Text;

/// How deeply brackets may be nested.
pub const MAX_DEPTH: usize = 32;
/// A table or a graph begins within this many lines, after a title or a few comments.
const OPENING_LINES: usize = 8;

/// One piece of the text. Commas, semicolons and comments are passed over.
///
/// A bracket carries a slice of the text so that an error can point at it; see [`Text::blame`].
#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// An opening bracket, with all the text from there on.
    Open(&'a str),
    /// A closing bracket, with all the text from there on.
    Close(&'a str),
    /// The `:` or the `=` after a key.
    Assign,
    /// A number or a name.
    Word(&'a str),
    /// What stands between two quotes, with its backslashes. See [`unescaped`].
    Quoted(&'a str),
}

/// Whether an early line of `text` opens a bracket, and some bracket is closed.
pub fn has_brackets(text: &Text) -> bool {
    let lines = text.filled_lines().filter(|line| !is_comment_of_code(line.text));
    lines.take(OPENING_LINES).any(|line| opens_bracket(line.text))
        && text.content.contains([']', '}', ')'])
}

fn is_comment_of_code(line: &str) -> bool {
    line.trim_start().starts_with("//")
}

/// Whether `line` opens a bracket, as `[[0, 1],` and `maze = [` do.
pub fn opens_bracket(line: &str) -> bool {
    let line = line.trim_start();
    let value = line.split_once('=').map_or(line, |(_, value)| value).trim_start();
    let after_name =
        value.trim_start_matches(|character: char| character.is_alphabetic() || character == '.');
    // A call such as `np.array([` opens a table too.
    let is_call = after_name.starts_with("([") || after_name.trim_end() == "(";
    begins_list(line) || begins_list(value) || is_call
}

/// Whether `text` begins with the bracket of a list. Drawings have brackets too, as in `[]` or
/// `[#]` for a wall, and those do not count.
fn begins_list(text: &str) -> bool {
    match text.strip_prefix(['[', '{', '(']) {
        Some(rest) => !rest.starts_with([']', '}', ')', '#', '.']),
        None => false,
    }
}

/// The tokens of a text, in order.
pub struct Tokens<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Tokens<'a> {
    /// Begins at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// Moves past the next `end`, or to the end of the text if there is none.
    fn skip_past(&mut self, end: &str) {
        match self.text[self.offset..].find(end) {
            Some(distance) => self.offset += distance + end.len(),
            None => self.offset = self.text.len(),
        }
    }

    /// Moves past the closing `quote`, and returns the text before it. A quote that is never closed
    /// ends with its line.
    fn quoted(&mut self, quote: u8) -> &'a str {
        let bytes = self.text.as_bytes();
        let start = self.offset;
        let mut end = start;
        while end < bytes.len() && bytes[end] != quote && bytes[end] != b'\n' {
            // A backslash takes the next character with it, so `\"` is no closing quote.
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        let end = end.min(bytes.len());
        self.offset = end + 1;
        &self.text[start..end]
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        loop {
            let start = self.offset;
            let byte = *bytes.get(start)?;
            self.offset += 1;
            match byte {
                b' ' | b'\t' | b'\n' | b',' | b';' => {}
                b'[' | b'{' | b'(' => return Some(Token::Open(&self.text[start..])),
                b']' | b'}' | b')' => return Some(Token::Close(&self.text[start..])),
                b':' | b'=' => return Some(Token::Assign),
                b'"' | b'\'' => return Some(Token::Quoted(self.quoted(byte))),
                b'/' if bytes.get(self.offset) == Some(&b'*') => {
                    // The star that opens a comment cannot close it too.
                    self.offset += 1;
                    self.skip_past("*/");
                }
                b'/' if bytes.get(self.offset) == Some(&b'/') => self.skip_past("\n"),
                // A `#` begins a comment, as in Python. But before a comma or a closing bracket, as
                // in `[0, #]`, it is a wall that has no quotes, and the next arm reads it.
                b'#' if !matches!(bytes.get(self.offset), Some(b',' | b']' | b'}')) => {
                    self.skip_past("\n");
                }
                _ => {
                    while bytes.get(self.offset).is_some_and(|&next| !ends_word(next)) {
                        self.offset += 1;
                    }
                    return Some(Token::Word(&self.text[start..self.offset]));
                }
            }
        }
    }
}

#[inline]
fn ends_word(byte: u8) -> bool {
    let is_gap = matches!(byte, b' ' | b'\t' | b'\n' | b',' | b';');
    is_gap || matches!(byte, b':' | b'=' | b'/' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// The text of a string. Python has the same escapes as JSON, except for the single quote.
pub fn unescaped(written: &str) -> Cow<'_, str> {
    if !written.contains('\\') {
        return written.into();
    }
    match serde_json::from_str::<String>(&format!("\"{written}\"")) {
        Ok(text) => text.into(),
        // The string is not valid JSON, so only escaped single quotes and backslashes are undone.
        Err(_) => written.replace("\\'", "'").replace("\\\\", "\\").into(),
    }
}
