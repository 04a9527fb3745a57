//! Tables that have a line for each row, with a title, a size and notes around them.

use super::margins::{self, Margins};
use super::spacing::{MOST_CELLS, OTHER_FLOORS, Spacing, indent};
use super::to_map;
use super::values::{ValueRow, ValueTable, Vocabulary};
use crate::base::error::Error;
use crate::base::text::{Line, Text};
use crate::maps::doubt::Unexplained;
use crate::maps::foreign;
use crate::maps::map::Reading;
use crate::maps::notes::Annotated;
use crate::maps::options::{MapFormat, MapOptions, Setting};
use crate::maps::preamble::Preamble;
use crate::maps::rows::{Rows, Separator};

/// No more lines of spaces than this are looked at, above a map or below it.
const MAX_ROWS_OF_SPACES: usize = 100;
/// With fewer lines than this, every second line may be empty by chance.
const FEWEST_DOUBLE_SPACED: usize = 5;

/// Reads `text` as blocks, as a table or as a Pacman layout.
pub fn read(text: &Text, format: MapFormat, options: &MapOptions) -> Reading {
    let annotated = Annotated::split(text)?;
    let (preamble, lines) = Preamble::split(&annotated.drawing);
    let spacing =
        if format == MapFormat::Table { Spacing::of(lines, options)? } else { Spacing::Nothing };
    let mut margins = Margins::default();
    let mut table = match spacing {
        Spacing::Nothing => split_drawing(text, &with_rows_of_spaces(text, lines)),
        Spacing::OneSpace => split_spaced_drawing(text, lines),
        Spacing::Separated(separator) => split_values(text, lines, separator, &mut margins),
    };
    table.has_notes = annotated.has_notes();
    table.fault = find_empty_line(&table);
    // A table of records, such as `name,age,city`, is no map, unless the user names a format.
    if let Spacing::Separated(separator @ Separator::Character(_)) = spacing
        && let Some(title) = preamble.titles.last()
        && options.format.is_none()
        && names_columns(title, separator, table.width)
    {
        return Err(title.blame(foreign::unknown_because("its columns have names")).into());
    }
    let mut map = if format == MapFormat::Pacman {
        to_map::as_pacman(&table, options)?
    } else {
        to_map::infer(&table, options)?
    };
    // A user who names the format has said that the whole table is the map.
    if let Some(error) = margins.doubt
        && options.format.is_none()
    {
        let answers = vec![vec![Setting::Format(MapFormat::Table)]];
        return Err(Unexplained { error: table.blame_top(error), answers });
    }
    map.inferred.facts.extend(margins.facts);
    let is_spaced = matches!(spacing, Spacing::OneSpace | Spacing::Separated(Separator::Spaces));
    // Between signs, as in `# . #`, spaces could have been floor, so the user is told that they are
    // not. Between numbers there is no such doubt.
    if is_spaced && table.present().any(|value| value.number.is_none()) {
        map.note("spaces part its cells");
    }
    preamble.apply(&mut map)?;
    annotated.apply(&mut map)?;
    Ok(map)
}

/// Whether every second line is empty, as when a program ends each line twice.
fn is_double_spaced(lines: &[Line<'_>]) -> bool {
    let mut every_second = lines.iter().skip(1).step_by(2);
    lines.len() >= FEWEST_DOUBLE_SPACED && every_second.all(|line| line.text.is_empty())
}

/// The lines that are rows. The list stops one row past the limit on a map's height, which is
/// enough to show that the map is too large.
fn row_lines<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let step = if is_double_spaced(lines) { 2 } else { 1 };
    lines.iter().copied().step_by(step).take(MOST_CELLS).collect()
}

/// Splits a drawing in which each character is a cell.
fn split_drawing<'a>(text: &'a Text, lines: &[Line<'a>]) -> ValueTable<'a> {
    let lines = row_lines(lines);
    let has_other_floor = lines.iter().any(|line| line.text.contains(OTHER_FLOORS));
    // Editors add and strip spaces around a map unseen, so such spaces are floor only where
    // nothing else explains them.
    let drops_indent = has_other_floor || has_left_wall(&lines);
    let indent = if drops_indent { indent(&lines) } else { 0 };
    let ends_in_floor = !has_other_floor && is_padded_with_floor(&lines);
    let mut vocabulary = Vocabulary::new();
    let mut rows = Vec::new();
    for line in &lines {
        let drawn = if ends_in_floor { line.text } else { line.text.trim_end() };
        let drawn = drawn.get(indent..).unwrap_or_default();
        let cells = vocabulary.characters(drawn).take(MOST_CELLS).collect();
        rows.push(ValueRow { written: line.text, cells });
    }
    let mut table = ValueTable::new(Some(text), &vocabulary, rows);
    table.is_drawn = true;
    table
}

/// Whether the top and the bottom row begin with the same sign, after the shared indent.
fn has_left_wall(lines: &[Line<'_>]) -> bool {
    let indent = indent(lines);
    let first_cell = |line: &Line<'_>| line.text.get(indent..)?.chars().next();
    let top = first_cell(&lines[0]);
    top.is_some_and(|character| character != ' ') && top == first_cell(&lines[lines.len() - 1])
}

/// Whether spaces pad all rows to one length, and no right wall stands before that padding.
fn is_padded_with_floor(lines: &[Line<'_>]) -> bool {
    let top = lines[0].text;
    let bottom = lines[lines.len() - 1].text;
    let filled_width = lines.iter().map(|line| line.text.trim_end().len()).max().unwrap_or(0);
    let has_right_wall = [top, bottom].iter().all(|row| row.trim_end().len() == filled_width);
    !has_right_wall && lines.iter().all(|line| line.text.len() == top.len() && line.text.is_ascii())
}

/// Splits a drawing in which every second character is a cell.
fn split_spaced_drawing<'a>(text: &'a Text, lines: &[Line<'a>]) -> ValueTable<'a> {
    let indent = indent(lines);
    let mut vocabulary = Vocabulary::new();
    let mut rows = Vec::new();
    for line in row_lines(lines) {
        let drawn = line.text.trim_end().get(indent..).unwrap_or_default();
        // Splitting after every character gives each as a slice of the file.
        let characters = drawn.split_inclusive(|_| true).step_by(2).take(MOST_CELLS);
        let cells = characters.map(|character| vocabulary.id(character)).collect();
        rows.push(ValueRow { written: line.text, cells });
    }
    let mut table = ValueTable::new(Some(text), &vocabulary, rows);
    table.is_drawn = true;
    table
}

/// Splits rows whose values have `separator` between them. What is found of an index or a header
/// is put in `margins`.
fn split_values<'a>(
    text: &'a Text,
    lines: &[Line<'a>],
    separator: Separator,
    margins: &mut Margins,
) -> ValueTable<'a> {
    // Each line is a slice of the text, so the difference of their addresses is its offset.
    let offset = |line: &Line<'_>| line.text.as_ptr().addr() - text.content.as_ptr().addr();
    let last = &lines[lines.len() - 1];
    let part = &text.content[offset(&lines[0])..offset(last) + last.text.len()];
    let step = if is_double_spaced(lines) { 2 } else { 1 };
    let mut vocabulary = Vocabulary::new();
    let mut rows = Vec::new();
    // A header row and an index column hold no cells, so one more row and one more column are read.
    for row in Rows::new(part, separator).step_by(step).take(MOST_CELLS + 1) {
        let fields = row.fields.into_iter().take(MOST_CELLS + 1);
        let cells = fields.map(|field| vocabulary.field_id(field)).collect();
        rows.push(ValueRow { written: row.written, cells });
    }
    *margins = margins::drop_all(&mut rows, &mut vocabulary);
    ValueTable::new(Some(text), &vocabulary, rows)
}

fn find_empty_line(table: &ValueTable<'_>) -> Option<Error> {
    // In a drawing, a line of spaces is a row of floor.
    let is_empty =
        |row: &&ValueRow<'_>| row.written.is_empty() || (row.cells.is_empty() && !table.is_drawn);
    let row = table.rows.iter().find(is_empty)?;
    let error = Error::input("there is an empty line inside the map");
    Some(table.blame(row.written, error.hint("remove it, or write a row of floor as dots")))
}

/// Whether `title` gives the table's columns names. A header such as `name,age,city` belongs to a
/// table of records. `V1,V2,V3` only counts columns.
fn names_columns(title: &Line<'_>, separator: Separator, width: usize) -> bool {
    let Some(row) = Rows::new(title.text, separator).next() else { return false };
    let names = row.fields.iter().filter(|field| !field.is_empty());
    let mut stems: Vec<&str> = names.map(|name| name.trim_end_matches(char::is_numeric)).collect();
    let count = stems.len();
    // Without their numbers, `V1,V2,V3` are one name three times.
    stems.dedup();
    count == width && stems.len() > 1
}

/// `rows`, with any rows of spaces above and below them. Blank lines around a map were dropped, but
/// where a space is floor, a line of spaces may be a row. Such a line is put back if it is as long
/// as each of the `rows`, unless it lies beyond an outer wall.
fn with_rows_of_spaces<'a>(text: &'a Text, rows: &[Line<'a>]) -> Vec<Line<'a>> {
    let top = rows[0];
    let bottom = rows[rows.len() - 1];
    let length = top.text.chars().count();
    let has_equal_rows = rows.iter().all(|row| row.text.chars().count() == length);
    if !has_equal_rows || rows.iter().any(|row| row.text.contains(OTHER_FLOORS)) {
        return rows.to_vec();
    }
    let is_spaces =
        |line: &Line<'_>| line.text.len() == length && line.text.bytes().all(|byte| byte == b' ');
    let mut lines = Vec::new();
    if !is_outer_wall(top.text) {
        // Lines are numbered from 1, so `top.number - 1` lines lie above the map. The nearest are
        // read upwards from the map, and then put back in order.
        let skipped = top.number.saturating_sub(MAX_ROWS_OF_SPACES);
        let above: Vec<Line<'a>> = text.lines().take(top.number - 1).skip(skipped).collect();
        lines.extend(above.into_iter().rev().take_while(is_spaces));
        lines.reverse();
    }
    lines.extend(rows);
    if !is_outer_wall(bottom.text) {
        lines.extend(
            text.lines().skip(bottom.number).take(MAX_ROWS_OF_SPACES).take_while(is_spaces),
        );
    }
    lines
}

/// Whether over two thirds of `row` are wall, or none of it is a space.
fn is_outer_wall(row: &str) -> bool {
    let walls = row.matches(['#', '█', 'X', 'x', '%']).count();
    3 * walls > 2 * row.chars().count() || !row.contains(' ')
}
