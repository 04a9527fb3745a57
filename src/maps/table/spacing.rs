//! Finds what stands between the cells of a row: nothing, spaces, or a separator.

use super::values;
use crate::base::text::Line;
use crate::maps::doubt::Unexplained;
use crate::maps::meaning::Meaning;
use crate::maps::options::{MapFormat, MapOptions, Setting};
use crate::maps::rows::{Row, Rows, SEPARATORS, Separator};
use crate::space::MAX_SIDE;

/// The most cells that are read along a side. One more than the limit is enough to refuse a map
/// that is too large.
pub const MOST_CELLS: usize = MAX_SIDE as usize + 1;
/// The signs for floor other than a space. In a map that has one, spaces are only layout.
pub const OTHER_FLOORS: [char; 2] = ['.', '0'];
/// This many rows, spread over the map, are enough to judge by.
const SAMPLE_ROWS: usize = 20;
/// This many values of a row are enough to judge by.
const SAMPLE_VALUES: usize = 200;
/// A row that is not yet split is cut to this length, which allows ten bytes for each value.
const SAMPLE_BYTES: usize = 10 * SAMPLE_VALUES;
/// This many consecutive signs with one space between them, as in `# # #`, are a solid wall whose
/// cells are spaced. They are unlikely to be lone blocks with floor between them.
const SOLID_RUN: usize = 3;
/// The commonest signs for a wall, besides the standard ones.
const OTHER_WALLS: &str = "xX%@";

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Each character is a cell.
    Nothing,
    /// One space stands between two cells. A cell may be a space too.
    OneSpace,
    /// A separator stands between two values, which may be longer than a character.
    Separated(Separator),
}

impl Spacing {
    /// The spacing of `rows`. The first and the last row must not be blank.
    pub fn of(rows: &[Line<'_>], options: &MapOptions) -> Result<Self, Unexplained> {
        let sample = sample_of(rows.iter().map(|row| row.text));
        match Self::evident_in(&sample, options) {
            Some(spacing) => Ok(spacing),
            None => Self::of_drawing(rows, &sample, options.format == Some(MapFormat::Table)),
        }
    }

    /// The spacing of the `sample` rows, or `None` if they are a drawing with spaces inside it.
    fn evident_in(sample: &[&str], options: &MapOptions) -> Option<Self> {
        // A character that the user has given a meaning is a cell, and so is no separator.
        let has_given_meaning = |character: u8| {
            let text = char::from(character).to_string();
            options.legend.contains_key(&text) || options.wall.contains(&text)
        };
        for separator in SEPARATORS {
            if !has_given_meaning(separator) && separates_values(separator, sample) {
                return Some(Self::Separated(Separator::Character(separator)));
            }
        }
        if !has_given_meaning(b'|') && has_bars_between_cells(sample) {
            return Some(Self::Separated(Separator::Character(b'|')));
        }
        if has_given_meaning(b' ') || !sample.iter().any(|row| row.trim().contains(' ')) {
            return Some(Self::Nothing);
        }
        if are_spaced_values(sample) {
            return Some(Self::Separated(Separator::Spaces));
        }
        None
    }

    /// Decides whether the spaces inside a drawing's rows are floor, or gaps between its cells.
    /// `is_table` is whether the user has said `format: table`.
    fn of_drawing(rows: &[Line<'_>], sample: &[&str], is_table: bool) -> Result<Self, Unexplained> {
        let indent = indent(rows);
        // Where spaces separate the cells, every second character is a space.
        let is_spaced =
            |row: &Line<'_>| row.text.chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        if !rows.iter().all(is_spaced) {
            return Ok(if is_table { Self::Separated(Separator::Spaces) } else { Self::Nothing });
        }
        // A run is a series of signs with single spaces between them.
        let runs = sample.iter().flat_map(|row| row.trim().split("  "));
        let longest_run = runs.map(|run| run.split_whitespace().count()).max().unwrap_or(0);
        // Lone signs, or a single row, may fall on every second place by chance.
        let may_be_chance = longest_run <= 1 || rows.len() == 1;
        // If dots are the floor, the spaces are not floor, and so they must separate the cells.
        let has_dots_for_floor = sample.iter().any(|row| row.contains('.'));
        if is_table {
            Ok(Self::OneSpace)
        } else if may_be_chance {
            Ok(Self::Nothing)
        } else if longest_run >= SOLID_RUN || has_dots_for_floor {
            Ok(Self::OneSpace)
        } else {
            let error =
                rows[0].error(0, "the spaces in this map could part its cells, or be floor");
            let formats = [MapFormat::Table, MapFormat::Blocks];
            Err(Unexplained {
                error,
                answers: formats.map(|format| vec![Setting::Format(format)]).into(),
            })
        }
    }
}

/// Some of the `rows` that are not blank, spread over the map.
fn sample_of<'a>(rows: impl ExactSizeIterator<Item = &'a str>) -> Vec<&'a str> {
    let step = rows.len().div_ceil(SAMPLE_ROWS).max(1);
    rows.filter(|row| !row.trim().is_empty()).step_by(step).collect()
}

/// What separates the values in a list of strings such as `["S 1 0", "0 0 G"]`. Gives `None` if
/// each character is a cell. People put the rows of a drawing in quotes to keep their spaces. So a
/// space that could be floor is taken for floor, even if it would raise a doubt in a text file.
pub fn separator_in_strings(rows: &[&str], options: &MapOptions) -> Option<Separator> {
    if options.format == Some(MapFormat::Blocks) {
        return None;
    }
    let sample = sample_of(rows.iter().copied());
    match Spacing::evident_in(&sample, options)? {
        Spacing::Separated(Separator::Spaces) if could_spaces_be_floor(&sample) => None,
        Spacing::Separated(separator) => Some(separator),
        Spacing::Nothing | Spacing::OneSpace => None,
    }
}

/// Whether the `sample` could be a drawing whose only floor is its spaces.
fn could_spaces_be_floor(sample: &[&str]) -> bool {
    let words = || sample.iter().flat_map(|row| row.split_whitespace().take(SAMPLE_VALUES));
    if words().any(|word| word.contains(OTHER_FLOORS)) {
        return false;
    }
    // A table needs only single spaces, and only between its values.
    let has_spare_spaces = sample.iter().any(|row| row.trim() != *row || row.contains("  "));
    let width = |row: &str| row.chars().count();
    if has_spare_spaces && sample.iter().all(|row| width(row) == width(sample[0])) {
        return true;
    }
    // Costs with single spaces between them are a table, and not stripes of floor and of costs.
    words().all(|word| is_at_most_one_character(word) && values::number(word).is_none())
}

/// Whether `text` is one character, or empty. An empty field is a cell too.
fn is_at_most_one_character(text: &str) -> bool {
    text.chars().count() <= 1
}

/// How many of the `sample` rows have `separator`, and pass `test` when they are split at it.
fn count_rows(sample: &[&str], separator: u8, test: impl Fn(&Row<'_>) -> bool) -> usize {
    let mut rows_with_separator = String::new();
    for row in sample.iter().filter(|row| row.trim().contains(char::from(separator))) {
        rows_with_separator.push_str(&row[..row.floor_char_boundary(SAMPLE_BYTES)]);
        rows_with_separator.push('\n');
    }
    if rows_with_separator.is_empty() {
        return 0;
    }
    Rows::new(&rows_with_separator, Separator::Character(separator)).filter(test).count()
}

/// Whether most rows have `separator` between values, and not as a cell of a drawing.
fn separates_values(separator: u8, sample: &[&str]) -> bool {
    let is_value = |field: &str| {
        is_at_most_one_character(field)
            || field.chars().all(char::is_alphanumeric)
            || values::number(field).is_some()
    };
    let is_mostly_values = |row: &Row<'_>| {
        2 * row.fields.iter().filter(|field| is_value(field)).count() > row.fields.len()
    };
    2 * count_rows(sample, separator, is_mostly_values) > sample.len()
}

/// Whether the rows are like `|0|1|0|`. Many drawings use a bar for a wall, so bars are separators
/// only if one stands between every two cells.
fn has_bars_between_cells(sample: &[&str]) -> bool {
    let inside: Vec<&str> = sample.iter().map(|row| row.trim().trim_matches('|')).collect();
    let is_value = |field: &str| field.chars().count() == 1 || values::number(field).is_some();
    let is_barred = |row: &Row<'_>| row.fields.iter().all(|field| is_value(field));
    count_rows(&inside, b'|', is_barred) == sample.len()
}

/// Whether the words of the `sample` are values, one for each cell, and not stretches of a drawing.
fn are_spaced_values(sample: &[&str]) -> bool {
    let words: Vec<&str> =
        sample.iter().flat_map(|row| row.split_whitespace().take(SAMPLE_VALUES)).collect();
    // In `111 111`, walls are drawn with one digit and the spaces are floor.
    let first_sign = words[0].chars().next();
    let is_one_sign =
        words.iter().all(|word| word.chars().all(|character| Some(character) == first_sign));
    if is_one_sign && !words.iter().all(|word| is_at_most_one_character(word)) {
        return false;
    }
    // In `## S #`, every character is a wall or an end, so the spaces must be the floor.
    let is_wall_or_end = |character: char| {
        let meaning = Meaning::standard(character);
        matches!(meaning, Some(Meaning::WALL | Meaning::Start | Meaning::Goal))
            || OTHER_WALLS.contains(character)
    };
    if words.iter().all(|word| word.chars().all(is_wall_or_end)) {
        return false;
    }
    let is_number = |word: &str| values::number(word).is_some();
    let is_value = |word: &str| {
        is_at_most_one_character(word) || is_number(word) || Meaning::of_word(word).is_some()
    };
    let width = sample[0].split_whitespace().count();
    let has_equal_rows = sample.iter().all(|row| row.split_whitespace().count() == width);
    let are_values = words.iter().all(|word| is_value(word));
    let is_mostly_numbers = 2 * words.iter().filter(|word| is_number(word)).count() > words.len();
    // Any two of these three clues are enough. A table with one faulty row or value is then still
    // read as a table, and the error names that fault.
    usize::from(has_equal_rows) + usize::from(are_values) + usize::from(is_mostly_numbers) >= 2
}

/// How many spaces begin every row that is not blank.
pub fn indent(rows: &[Line<'_>]) -> usize {
    let spaces = |row: &Line<'_>| row.text.bytes().take_while(|&byte| byte == b' ').count();
    rows.iter().filter(|row| !row.is_blank()).map(spaces).min().unwrap_or(0)
}
