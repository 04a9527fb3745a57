//! Splits lines into fields, as people type them and spreadsheets save them.
//!
//! A file has one separator. If the separator is a character such as a comma, the `csv` crate
//! splits the rows. If it is spaces, they are split here.

use std::borrow::Cow;
use std::io::Cursor;

use crate::base::text::MIB;

/// The usual characters that separate fields. Where two fit equally well, the earlier is taken.
/// The comma is last, since in a row such as `A;2,5` it is only a decimal sign.
/// The bar `|` is not listed, since in a map it may be a wall. Code that accepts the bar as a
/// separator adds it to this list.
pub const SEPARATORS: [u8; 3] = *b"\t;,";
/// No row of a map or a graph is this long, so such a line is not worth the memory to split it.
const MAX_ROW_BYTES: usize = 4 * MIB;
/// This many lines are enough to tell the separator.
const SAMPLE_LINES: usize = 100;

/// What stands between the fields of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// One ASCII character, such as a comma.
    Character(u8),
    /// Any number of spaces.
    Spaces,
}

impl Separator {
    /// The separator that most of `lines` hold, outside quotes and brackets.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let lines: Vec<Cow<'_, str>> = lines.take(SAMPLE_LINES).map(masked).collect();
        let mut best = Self::Spaces;
        // How many lines have the best separator, and how often it occurs in all.
        let mut best_counts = (0, 0);
        for character in SEPARATORS.into_iter().chain([b'|']) {
            let mut separated_lines = 0;
            let mut total = 0;
            for line in &lines {
                let count = count_separators(line, character);
                if count > 0 {
                    separated_lines += 1;
                }
                total += count;
            }
            // The number of lines decides, and the total breaks a tie.
            if (separated_lines, total) > best_counts {
                best = Self::Character(character);
                best_counts = (separated_lines, total);
            }
        }
        let is_spaced = |line: &str| match best {
            Self::Character(character) => {
                count_separators(line, character) == 0 && line.trim().contains(' ')
            }
            Self::Spaces => true,
        };
        let spaced_lines = lines.iter().filter(|line| is_spaced(line)).count();
        let (separated_lines, _) = best_counts;
        // Spaces win if the lines with only spaces outnumber the separated lines more than twofold.
        if spaced_lines > 2 * separated_lines { Self::Spaces } else { best }
    }

    /// The separator that a spreadsheet's `sep=;` line names.
    pub fn named_by(line: &str) -> Option<Self> {
        let line = line.trim_matches([' ', '"']);
        let (word, rest) = line.split_at_checked("sep=".len())?;
        let character = rest.bytes().next()?;
        if word.eq_ignore_ascii_case("sep=") && character.is_ascii() {
            Some(Self::Character(character))
        } else {
            None
        }
    }

    /// Whether `character` is this separator.
    pub fn matches(self, character: char) -> bool {
        match self {
            Self::Character(separator) => character == char::from(separator),
            Self::Spaces => character.is_whitespace(),
        }
    }
}

/// How often `separator` stands between two fields of `line`.
fn count_separators(line: &str, separator: u8) -> usize {
    let line = line.trim();
    let count = line.matches(char::from(separator)).count();
    match separator {
        // A tab after a comma only lines the columns up.
        b'\t' => count - line.matches(",\t").count(),
        b',' if has_only_commas_in_numbers(line) => 0,
        _ => count,
    }
}

/// Whether the commas of `line` all stand inside numbers, as in `A B 1,5` and `1,5;2,5`.
fn has_only_commas_in_numbers(line: &str) -> bool {
    let has_no_separating_comma = |word: &str| match word.split_once(',') {
        Some((before, after)) => before.parse::<f64>().is_ok() && after.parse::<f64>().is_ok(),
        None => true,
    };
    // A semicolon or a tab between two fields leaves the comma free to be a decimal sign.
    let fields: Vec<&str> = line.split_terminator([';', '\t']).map(str::trim).collect();
    if fields.len() > 1 && fields.into_iter().all(has_no_separating_comma) {
        return true;
    }
    let mut words = line.split_whitespace();
    let first_has_comma = words.next().is_some_and(|word| word.contains(','));
    // A comma in the first word, as in the row `1,5`, is taken to separate two fields.
    !first_has_comma && words.all(has_no_separating_comma)
}

/// Whether the comma or the point in `number` could separate thousands, as in `1,200`. In `0,125`
/// and in `1234,567` it can only be a decimal sign.
pub fn may_separate_thousands(number: &str) -> bool {
    let digits = number.trim_start_matches(['-', '+']);
    let Some((before, after)) = digits.split_once([',', '.']) else { return false };
    (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}

/// One row of a file.
#[derive(Clone)]
pub struct Row<'a> {
    /// The fields, without the spaces and the quotes around them.
    pub fields: Vec<Cow<'a, str>>,
    /// The row as it stands in the file, for errors to point at.
    pub written: &'a str,
}

/// The rows of a text. An empty line is a row with no fields.
pub struct Rows<'a> {
    text: &'a str,
    /// The byte at which the next row begins.
    offset: usize,
    /// The reader of delimited rows, or `None` where spaces separate the fields.
    reader: Option<csv::Reader<Cursor<Cow<'a, [u8]>>>>,
    record: csv::ByteRecord,
}

impl<'a> Rows<'a> {
    /// Splits `text` at `separator`.
    pub fn new(text: &'a str, separator: Separator) -> Self {
        let reader = match separator {
            Separator::Spaces => None,
            Separator::Character(delimiter) => Some(
                csv::ReaderBuilder::new()
                    .has_headers(false)
                    .flexible(true)
                    .delimiter(delimiter)
                    .terminator(csv::Terminator::Any(b'\n'))
                    .from_reader(Cursor::new(with_quotes_first(text, delimiter))),
            ),
        };
        Self { text, offset: 0, reader, record: csv::ByteRecord::new() }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let start = self.offset;
        let line = self.text.get(start..)?.split_terminator('\n').next()?;
        if line.len() > MAX_ROW_BYTES {
            // The file cannot be a map. So the line is not split, and no more rows are read.
            self.offset = self.text.len();
            return Some(Row { fields: vec![line.into()], written: line });
        }
        // The `csv` reader would skip an empty line, so such a line goes to the code further down.
        if let Some(reader) = &mut self.reader
            && !line.is_empty()
        {
            // Reading from memory can't fail, so there is either a record or the end of the text.
            if !reader.read_byte_record(&mut self.record).ok()? {
                return None;
            }
            self.offset = reader.position().byte() as usize;
            let written = self.text.get(start..self.offset)?.trim_end_matches('\n');
            return Some(Row { fields: fields_of(&self.record, written), written });
        }
        self.offset += line.len() + 1;
        let fields = if has_openers(line) {
            parts(line, Separator::Spaces).into_iter().map(unquoted).collect()
        } else {
            line.split_whitespace().map(Cow::from).collect()
        };
        Some(Row { fields, written: line })
    }
}

/// Whether `line` has a quote or an opening bracket, after which a separator may be plain text.
fn has_openers(line: &str) -> bool {
    // Looking at every byte, with no early exit, lets the compiler take many bytes at once.
    let is_opener = |byte: &u8| matches!(byte, b'"' | b'\'' | b'(' | b'[' | b'{');
    line.as_bytes().iter().filter(|byte| is_opener(byte)).count() > 0
}

/// CSV has no space before an opening quote, but people type `A, "Bath, UK"`. This moves such a
/// quote in front of its spaces. The spaces are kept, so that every row stays at its offset.
fn with_quotes_first(text: &str, delimiter: u8) -> Cow<'_, [u8]> {
    if !text.contains('"') {
        return Cow::Borrowed(text.as_bytes());
    }
    let mut bytes = text.as_bytes().to_vec();
    let mut is_in_quotes = false;
    // Where the current field begins, as long as it holds only spaces.
    let mut blank_field_start = Some(0);
    for index in 0..bytes.len() {
        let byte = bytes[index];
        if byte == b'"' {
            if let Some(start) = blank_field_start {
                bytes.swap(start, index);
            }
            is_in_quotes = !is_in_quotes;
            blank_field_start = None;
        } else if byte == b'\n' || (byte == delimiter && !is_in_quotes) {
            is_in_quotes = false;
            blank_field_start = Some(index + 1);
        } else if byte != b' ' {
            blank_field_start = None;
        }
    }
    Cow::Owned(bytes)
}

/// The fields of `record`, as slices of `written` wherever they stand in it unchanged.
fn fields_of<'a>(record: &csv::ByteRecord, written: &'a str) -> Vec<Cow<'a, str>> {
    let mut fields = Vec::with_capacity(record.len());
    let has_quotes = written.contains('"');
    let mut rest = written;
    for bytes in record {
        // With no quotes, each field stands unchanged, right after the previous separator.
        if !has_quotes && let Some(field) = rest.get(..bytes.len()) {
            fields.push(without_apostrophes(field).into());
            rest = rest.get(bytes.len() + 1..).unwrap_or_default();
            continue;
        }
        let field = String::from_utf8_lossy(bytes);
        let field = without_apostrophes(&field);
        if let Some(start) = rest.find(field) {
            fields.push(rest[start..start + field.len()].into());
            rest = &rest[start + field.len()..];
        } else {
            // The field had a doubled quote, which the reader has turned into a single one.
            fields.push(field.to_owned().into());
            rest = "";
        }
    }
    fields
}

/// `field` without the spaces around it, and without a pair of single quotes.
#[inline]
fn without_apostrophes(field: &str) -> &str {
    // This is a short cut for speed: nearly every field of a large table is one digit.
    if field.len() == 1 && field != " " {
        return field;
    }
    let field = field.trim();
    match field.as_bytes() {
        [b'\'', .., b'\''] => field[1..field.len() - 1].trim(),
        _ => field,
    }
}

/// `field` without the spaces and the quotes around it. Inside double quotes, `""` stands for `"`.
#[inline]
pub fn unquoted(field: &str) -> Cow<'_, str> {
    let field = without_apostrophes(field);
    let [b'"', .., b'"'] = field.as_bytes() else { return field.into() };
    let inside = field[1..field.len() - 1].trim();
    if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() }
}

/// `line` with `_` for each byte that stands inside quotes or brackets. So `A,"B,C"` gives
/// `A,"___"`. All other characters keep their offsets, so the result can be searched in place of
/// `line`.
pub fn masked(line: &str) -> Cow<'_, str> {
    if !has_openers(line) {
        return line.into();
    }
    let mut result = String::with_capacity(line.len());
    let mut open_quote = None;
    let mut depth = 0_usize;
    for (offset, character) in line.char_indices() {
        let was_inside = open_quote.is_some() || depth > 0;
        // An apostrophe inside a word, as in `L'Aquila`, is not a quote.
        let follows_letter = || line[..offset].ends_with(char::is_alphanumeric);
        let precedes_letter = || line[offset + 1..].starts_with(char::is_alphanumeric);
        match (open_quote, character) {
            (Some('"'), '"') => open_quote = None,
            (Some('\''), '\'') if !precedes_letter() => open_quote = None,
            (Some(_), _) => {}
            (None, '"') => open_quote = Some('"'),
            (None, '\'') if !follows_letter() => open_quote = Some('\''),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.saturating_sub(1),
            (None, _) => {}
        }
        if was_inside && (open_quote.is_some() || depth > 0) {
            result.extend(std::iter::repeat_n('_', character.len_utf8()));
        } else {
            result.push(character);
        }
    }
    // A quote or a bracket that is never closed is an ordinary character, so nothing is masked.
    if open_quote.is_some() || depth > 0 { line.into() } else { result.into() }
}

/// Splits `line` at the separators that stand outside quotes and brackets. Blank parts are left
/// out.
pub fn parts(line: &str, separator: Separator) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (offset, character) in masked(line).char_indices() {
        if separator.matches(character) {
            if offset > start {
                parts.push(&line[start..offset]);
            }
            start = offset + character.len_utf8();
        }
    }
    parts.push(&line[start..]);
    parts.retain(|part| !part.trim_start().is_empty());
    parts
}
