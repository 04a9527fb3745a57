//! The words and signs of Graphviz's DOT language.

/// One piece of a DOT file. Each holds a slice of the file.
#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// A name, a number or a keyword.
    Word(&'a str),
    /// What stands between quotes.
    Quoted(&'a str),
    /// What stands between angle brackets.
    Html(&'a str),
    /// An arrow, or a single character such as `{`.
    Sign(&'a str),
    /// A quote, an angle bracket or a comment that is never closed.
    Unclosed(&'a str),
    /// The end of the file, just after its last token or comment.
    End(&'a str),
}

impl<'a> Token<'a> {
    /// The slice of the file that it holds.
    pub fn written(self) -> &'a str {
        match self {
            Self::Word(text) | Self::Quoted(text) | Self::Html(text) => text,
            Self::Sign(text) | Self::Unclosed(text) | Self::End(text) => text,
        }
    }

    /// Whether it is `keyword`. DOT's keywords may be in any letter case.
    pub fn is_keyword(self, keyword: &str) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(keyword))
    }

    /// The first token of `text`, and the text after it.
    pub fn first(text: &'a str) -> (Self, &'a str) {
        let rest = after_comments(text);
        match rest.as_bytes() {
            [] => {
                // The slice is empty, but its place in the file is where an error will point.
                let end = text.trim_end().len();
                (Self::End(&text[end..end]), rest)
            }
            // Closed comments have been skipped already, so this one is never closed.
            [b'/', b'*', ..] => (Self::Unclosed(rest), rest),
            [b'"', ..] => match closing_quote(rest) {
                Some(end) => (Self::Quoted(&rest[1..end]), &rest[end + 1..]),
                None => (Self::Unclosed(rest), rest),
            },
            [b'<', ..] => match closing_angle(rest) {
                Some(end) => (Self::Html(&rest[1..end]), &rest[end + 1..]),
                None => (Self::Unclosed(rest), rest),
            },
            [b'-', b'>' | b'-', ..] => (Self::Sign(&rest[..2]), &rest[2..]),
            // A minus that does not begin an arrow begins a negative number.
            [b'-', ..] => {
                let (number, after) = rest.split_at(1 + word_length(&rest[1..]));
                (Self::Word(number), after)
            }
            _ => match word_length(rest) {
                // Whatever is not ASCII belongs to a word, so a sign is one byte.
                0 => (Self::Sign(&rest[..1]), &rest[1..]),
                length => (Self::Word(&rest[..length]), &rest[length..]),
            },
        }
    }
}

/// The length in bytes of the word that begins `text`. It is 0 if `text` begins with no word.
fn word_length(text: &str) -> usize {
    let is_in_word = |c: char| c.is_alphanumeric() || "_.".contains(c) || !c.is_ascii();
    text.find(|c: char| !is_in_word(c)).unwrap_or(text.len())
}

/// `text` without the spaces and the closed comments that begin it.
fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if text.starts_with('#') || text.starts_with("//") {
            text = &text[text.find('\n').unwrap_or(text.len())..];
        } else if let Some((_, after)) =
            text.strip_prefix("/*").and_then(|rest| rest.split_once("*/"))
        {
            text = after;
        } else {
            return text;
        }
    }
}

/// The offset of the quote that closes the one at the start of `text`.
fn closing_quote(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (offset, byte) in text.bytes().enumerate().skip(1) {
        if byte == b'"' && !is_escaped {
            return Some(offset);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

/// The offset of the `>` that closes the `<` at the start of `text`.
fn closing_angle(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'<' => depth += 1,
            b'>' if depth == 1 => return Some(offset),
            b'>' => depth -= 1,
            _ => {}
        }
    }
    None
}
