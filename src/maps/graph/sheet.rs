//! A sheet is the rows of a file of names and numbers, without the comments and the margins around
//! them.
//!
//! A comment is a whole line, and a remark ends a row, as in `A B 3  # a toll road`.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::attributes::is_number;
use super::literal::Literal;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::maps::rows::{Row, Rows, Separator, masked};
use crate::maps::tokens;

/// The files of a well-known AI course end with this line.
const END_MARK: &str = "END OF INPUT";
/// The opening of a file is at least this many bytes, unless the whole file is shorter.
const OPENING_BYTES: usize = 8000;
/// Where lines are long, the opening is still at least this many lines.
const OPENING_LINES: usize = 12;
/// A cost follows two names, so its field has at least this index.
const FIRST_COST_INDEX: usize = 2;
/// The largest graph has a row for each of 4 million edges and a million nodes, and a few titles.
const MAX_ROWS: usize = 5_000_100;

/// The opening of a file: its first lines, which are enough to tell its format by.
pub struct FileStart<'a> {
    pub(super) text: &'a Text,
    pub(super) sheet: Sheet<'a>,
    /// The beginning of the file read as lists and dicts, if it has brackets.
    pub(super) literal: Option<Literal<'a>>,
    /// Whether the sheet holds the whole file.
    pub(super) is_whole: bool,
}

impl<'a> FileStart<'a> {
    /// Reads the beginning of `text`.
    pub fn of(text: &'a Text) -> Self {
        let mut length = 0;
        for (lines_taken, line) in text.content.split_inclusive('\n').enumerate() {
            if length >= OPENING_BYTES && lines_taken >= OPENING_LINES {
                break;
            }
            length += line.len();
        }
        let literal = if tokens::has_brackets(text) { Literal::parse_opening(text) } else { None };
        // A file of JSON or program code has no rows, so its sheet is left empty.
        if literal.is_some() && is_code(text) {
            length = 0;
        }
        let sheet = Sheet::of(&text.content[..length]);
        Self { text, sheet, literal, is_whole: length == text.content.len() }
    }
}

/// Whether `text` begins as JSON or a program does. A first line that begins with `(` does not
/// count, since it may be a row whose first name is a tuple.
fn is_code(text: &Text) -> bool {
    let first = text.filled_lines().find(|line| !is_comment(line.text));
    first.is_some_and(|line| {
        tokens::opens_bracket(line.text) && !line.text.trim_start().starts_with('(')
    })
}

/// The rows of a file that are not blank.
#[derive(Clone)]
pub struct Sheet<'a> {
    pub separator: Separator,
    /// The rows, without the comments. No row ends in an empty field.
    pub rows: Vec<Row<'a>>,
    /// The comments that stand above the first row.
    pub comments: Vec<Row<'a>>,
    /// How many comments, anywhere, look like rows with a cost that have been commented out.
    pub commented_rows: usize,
    /// Whether the reading stopped at [`MAX_ROWS`], which counts comments too.
    is_cut_short: bool,
}

impl<'a> Sheet<'a> {
    /// Reads all of `text`.
    pub fn read(text: &'a Text) -> Result<Self> {
        let sheet = Self::of(&text.content);
        if sheet.is_cut_short {
            let error = text.error("this file is past the limit of 5 million rows");
            return Err(error.hint("use a part of it"));
        }
        // A quote that is never closed would swallow the rows after it.
        let is_unclosed = |row: &&Row<'_>| {
            row.written.contains('\n') && row.written.matches('"').count() % 2 == 1
        };
        if let Some(row) = sheet.rows.iter().find(is_unclosed) {
            let error = Error::input("a quote on this line is never closed");
            return Err(text.blame(row.written, error.hint("close it, or remove it")));
        }
        Ok(sheet)
    }

    fn of(content: &'a str) -> Self {
        let mut lines = content.lines().filter(|line| !line.trim().is_empty()).peekable();
        // A spreadsheet may name its separator in a first line such as `sep=;`, which is no row.
        let named_separator = lines.peek().and_then(|line| Separator::named_by(line));
        let separator = match named_separator {
            Some(separator) => separator,
            None => Separator::of(lines.filter(|line| !is_comment(line)).map(before_remark)),
        };
        let mut rows = Vec::new();
        for mut row in Rows::new(content, separator) {
            drop_remark(&mut row, separator);
            while row.fields.last().is_some_and(|field| field.is_empty()) {
                row.fields.pop();
            }
            if is_end_mark(&row) || rows.len() > MAX_ROWS {
                break;
            }
            if !row.fields.is_empty() {
                rows.push(row);
            }
        }
        let is_cut_short = rows.len() > MAX_ROWS;
        let has_separator_line = named_separator.is_some();
        if has_separator_line && !rows.is_empty() {
            rows.remove(0);
        }
        let mut comments = take_comments(&mut rows);
        let is_row_with_cost = |row: &&Row<'_>| {
            let has_cost = row.fields.get(2).is_some_and(|cost| is_number(cost));
            has_cost && is_like(row, rows.last())
        };
        let commented_rows = comments.iter().filter(is_row_with_cost).count();
        if let Some(first) = rows.first() {
            // Only the comments above the first row are kept. Comments and rows are slices of the
            // file, so a lower address means an earlier line.
            comments.retain(|comment| comment.written.as_ptr() < first.written.as_ptr());
        }
        drop_empty_columns(&mut rows);
        Self { separator, rows, comments, commented_rows, is_cut_short }
    }
}

fn is_end_mark(row: &Row<'_>) -> bool {
    let line = row.written.trim_matches([' ', '\t', ',', ';', '"']);
    line.eq_ignore_ascii_case(END_MARK)
}

/// Whether `line` begins as a comment does.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// Whether `row` begins as a comment does. A row that begins with a tab may have an empty first
/// field and then a name such as `#1`, so there only `#` with a space after it begins a comment.
fn is_comment_row(row: &Row<'_>) -> bool {
    is_comment(row.written)
        && (!row.fields[0].is_empty() || row.written.trim_start().starts_with("# "))
}

/// `line` up to a remark at its end, such as ` # a toll road`.
pub fn before_remark(line: &str) -> &str {
    if !line.contains(['#', '/']) {
        return line;
    }
    let outside_quotes = masked(line);
    let starts = [" # ", "\t# ", " // ", "\t// "].map(|mark| outside_quotes.find(mark));
    &line[..starts.into_iter().flatten().min().unwrap_or(line.len())]
}

/// Drops a remark from the end of `row`. A name such as `Pier #2` may hold the same sign, so a
/// `#` or `//` can begin a remark only if a space follows it, or if it follows a cost.
fn drop_remark(row: &mut Row<'_>, separator: Separator) {
    if !row.written.bytes().any(|byte| byte == b'#' || byte == b'/') || is_comment(row.written) {
        return;
    }
    for index in 1..row.fields.len() {
        let field = &row.fields[index];
        let Some(start) = field.find('#').or(field.find("//")) else { continue };
        let (before, remark) = field.split_at(start);
        let has_space_after = matches!(remark.split(' ').next(), Some("#" | "//"));
        let is_remark = if before.is_empty() {
            // The sign begins its field, so a cost would be in the field before.
            let follows_cost = index > FIRST_COST_INDEX && is_number(&row.fields[index - 1]);
            match separator {
                // These are `A B # toll` and `A B 3 #toll`.
                Separator::Spaces => has_space_after || follows_cost,
                // This is `A, B, 3, # toll`. Any other field may be a value that begins with `#`.
                Separator::Character(_) => has_space_after && follows_cost,
            }
        } else {
            // The sign stands inside a field, as in `A, B, 3 #toll` or `A, B # toll`.
            let follows_cost = index >= FIRST_COST_INDEX && is_number(before);
            let is_last_and_unquoted = index + 1 == row.fields.len() && !row.written.ends_with('"');
            let stands_apart = has_space_after && before.ends_with(' ');
            follows_cost || (is_last_and_unquoted && stands_apart)
        };
        if is_remark {
            row.fields[index] = Cow::Owned(before.trim().to_owned());
            row.fields.truncate(index + 1);
            return;
        }
    }
}

/// Removes the comments from `rows`, and returns them.
fn take_comments<'a>(rows: &mut Vec<Row<'a>>) -> Vec<Row<'a>> {
    if !rows.iter().any(|row| is_comment_row(row)) {
        return Vec::new();
    }
    let names = names_like_comments(rows);
    let is_row = |row: &Row<'_>| !is_comment_row(row) || names.contains(&row.fields[0]);
    let (kept, comments) = std::mem::take(rows).into_iter().partition(is_row);
    *rows = kept;
    comments
}

/// The names of nodes that begin as a comment does. A word is such a name if some row has it after
/// its first field. A word like `#2` is also a name if it begins a line that is like the other
/// rows, unless the nodes are plain numbers.
fn names_like_comments<'a>(rows: &[Row<'a>]) -> FxHashSet<Cow<'a, str>> {
    let uncommented_rows = || rows.iter().filter(|row| !is_comment_row(row));
    // The first row is passed over, since it may be a header.
    let are_numbered = uncommented_rows().skip(1).all(|row| is_number(&row.fields[0]));
    let last_uncommented_row = uncommented_rows().next_back();
    let mut names = FxHashSet::default();
    for row in rows {
        let first = &row.fields[0];
        let is_hash_and_number =
            first.strip_prefix('#').is_some_and(|rest| !rest.starts_with(' ') && is_number(rest));
        if is_hash_and_number && !are_numbered && is_like(row, last_uncommented_row) {
            names.insert(first.clone());
        }
        // `#rust #go` may be a row of two names, but `# see #go` and `## #go` are comments.
        let may_be_row =
            !is_comment_row(row) || first.chars().nth(1).is_some_and(char::is_alphanumeric);
        if may_be_row {
            for field in &row.fields[1..] {
                // A lone `#` is no name.
                if field.len() > 1 && is_comment(field) {
                    names.insert(field.clone());
                }
            }
        }
    }
    names
}

/// Whether `row` has as many fields as the `usual` row, and both or neither end in a number.
fn is_like(row: &Row<'_>, usual: Option<&Row<'_>>) -> bool {
    let shape = |row: &Row<'_>| (row.fields.len(), is_number(&row.fields[row.fields.len() - 1]));
    usual.is_some_and(|usual| shape(usual) == shape(row))
}

/// Drops the columns that a spreadsheet leaves empty to the left of a table. A title that stands
/// in one of those columns is kept.
fn drop_empty_columns(rows: &mut [Row<'_>]) {
    let margin_of = |row: &Row<'_>| row.fields.iter().take_while(|field| field.is_empty()).count();
    // A row with only one value is taken for a title.
    let is_in_table = |row: &&Row<'_>| row.fields.len() > margin_of(row) + 1;
    let margin = rows.iter().filter(is_in_table).map(margin_of).min().unwrap_or(0);
    if margin == 0 {
        return;
    }
    for row in rows {
        let empty = margin_of(row).min(margin);
        row.fields.drain(..empty);
    }
}
