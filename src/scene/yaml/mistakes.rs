//! Names the usual mistakes behind YAML that does not parse.

use crate::base::error::Error;
use crate::base::text::{Line, Text};

/// The error to show for `text`. `report` is the parser's own message, and `line` is where the
/// parser stopped.
pub fn explain(text: &Text, report: &str, line: Option<Line<'_>>) -> Error {
    // The message is followed by the place where the parser stopped, and perhaps by what it was
    // reading. Our errors give the place in a form of their own, so all that is cut off.
    let message = report.split(" at line ").next().unwrap_or_default();
    let stopped_at = line.map_or("", |line| line.text);
    if message.contains("more than one document") {
        second_document(text)
    } else if stopped_at.trim_start_matches(' ').starts_with('\t') {
        Error::input("this line is indented with a tab").hint("YAML allows only spaces there")
    } else if stopped_at.starts_with("```") {
        Error::input("this line is a Markdown fence").hint("remove the lines of backticks")
    } else if text.lines().any(|line| has_no_break_space_after_key(line.text)) {
        Error::input("a colon is followed by a no-break space").hint("type an ordinary space there")
    } else if line.is_some_and(|line| has_unquoted_colour(text, report, line.number)) {
        Error::input(format!("bad YAML: {message}"))
            .hint("` #` begins a comment, so quote a colour: \"#ff0000\"")
    } else {
        Error::input(format!("bad YAML: {message}")).hint(
            "check the indentation and the brackets, and quote text that holds `: `, `{` or `[`",
        )
    }
}

/// Whether the first colon of `line` ends a key, and has a no-break space after it. A colon that
/// follows a quote or a `#` may be a part of some text or a comment, and does not count.
fn has_no_break_space_after_key(line: &str) -> bool {
    let Some((key, rest)) = line.split_once(':') else { return false };
    rest.starts_with('\u{a0}') && !key.contains(['"', '\'', '#'])
}

/// The error for more than one document. The parser reports that for a second `---`, and also
/// for any text after a value that has ended.
fn second_document(text: &Text) -> Error {
    // A line that begins with `#` is a comment, and a line that begins with `%` is a directive.
    let mut content =
        text.filled_lines().filter(|line| !line.text.trim_start().starts_with(['#', '%']));
    let Some(first) = content.next() else { return text.error("the scene is empty") };
    // In YAML, `---` begins a document and `...` ends one.
    match content.find(|line| line.text.starts_with("---") || line.text.starts_with("...")) {
        Some(marker) => marker
            .error(0, "the file holds more than one scene")
            .hint("remove the second `---`, or use `matrix`"),
        None => first
            .error(0, "the scene that begins here ends before the file does")
            .hint("begin every top-level key, the first too, at the start of its line"),
    }
}

/// Whether a colour such as `#ff0000` was taken for a comment. The comment hides the closing
/// bracket, and the parser stops only later, on `stop_line`, so earlier lines are searched too.
fn has_unquoted_colour(text: &Text, report: &str, stop_line: usize) -> bool {
    let first_line = line_of_open_bracket(report).unwrap_or(stop_line);
    for line in text.lines().take(stop_line).skip(first_line.saturating_sub(1)) {
        let mut comments = line.text.split(" #").skip(1);
        if comments
            .any(|comment| comment.starts_with(|character: char| character.is_ascii_hexdigit()))
        {
            return true;
        }
    }
    false
}

/// The line on which an unclosed list or map began. The parser's `report` ends with that line,
/// as in `... while parsing a flow mapping at line 3 column 8`.
fn line_of_open_bracket(report: &str) -> Option<usize> {
    let (_, place) = report.rsplit_once(" at line ")?;
    place.split(' ').next()?.parse().ok()
}
