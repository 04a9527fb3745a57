//! A table whose values have been found, but have no meaning yet.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::escapes::Escapes;
use crate::base::error::Error;
use crate::base::text::Text;
use crate::maps::plane::Plane;

/// The side of the smallest maze of blocks that has an outer wall and an inner one.
pub const SMALLEST_MAZE: usize = 5;

/// Gives each different value an id, so that meanings are worked out once for each value, and not
/// for each cell of a large table.
pub struct Vocabulary<'a> {
    texts: Vec<&'a str>,
    ids: FxHashMap<&'a str, u32>,
    /// The ids of values that are one byte long. Nearly all values are, so this saves hashing them.
    ids_by_byte: [Option<u32>; 256],
}

impl<'a> Vocabulary<'a> {
    /// A vocabulary with no values yet.
    pub fn new() -> Self {
        Self { texts: Vec::new(), ids: FxHashMap::default(), ids_by_byte: [None; 256] }
    }

    /// The id of `text`. A new text is added, and gets the next free id.
    #[inline]
    pub fn id(&mut self, text: &'a str) -> u32 {
        let add = || {
            self.texts.push(text);
            self.texts.len() as u32 - 1
        };
        match *text.as_bytes() {
            [byte] => *self.ids_by_byte[usize::from(byte)].get_or_insert_with(add),
            _ => *self.ids.entry(text).or_insert_with(add),
        }
    }

    /// The value that has this `id`.
    pub fn text(&self, id: u32) -> &'a str {
        self.texts[id as usize]
    }

    /// The id of a `field` of a delimited row.
    pub fn field_id(&mut self, field: Cow<'a, str>) -> u32 {
        match field {
            Cow::Borrowed(value) => self.id(value),
            // The vocabulary holds slices of the file. A field is owned only if it has quotes
            // inside its quotes, and a lone quote stands in for such a field.
            Cow::Owned(_) => self.id("\""),
        }
    }

    /// The id of each character of `text`.
    pub fn characters(&mut self, text: &'a str) -> impl Iterator<Item = u32> {
        let characters = text.char_indices();
        characters
            .map(move |(start, character)| self.id(&text[start..start + character.len_utf8()]))
    }
}

/// One of the different values of a table.
pub struct TableValue<'a> {
    /// Its first appearance in the file.
    pub text: &'a str,
    /// What [`number`] makes of the text.
    pub number: Option<f64>,
    /// How many cells have it.
    pub count: usize,
}

/// The values of one row, as ids.
pub struct ValueRow<'a> {
    /// A slice of the file that starts where the row begins, for errors to point at.
    pub written: &'a str,
    pub cells: Vec<u32>,
}

/// Rows of values. Rows may differ in length.
pub struct ValueTable<'a> {
    /// The different values, by their ids.
    pub values: Vec<TableValue<'a>>,
    pub rows: Vec<ValueRow<'a>>,
    /// The length of the longest row.
    pub width: usize,
    /// Whether the table is a drawing. Each cell is then one character, with at most one space
    /// between two cells.
    pub is_drawn: bool,
    /// Whether notes follow the table. Notes are `key: value` lines such as `moves: 8`, and show
    /// that the table was written for this program.
    pub has_notes: bool,
    /// What is wrong with the rows. It is reported only if the file proves to be a map.
    pub fault: Option<Error>,
    /// The values that are no slices of the file, so that an error can still point at them.
    pub escapes: Option<&'a Escapes<'a>>,
    text: Option<&'a Text>,
}

impl<'a> ValueTable<'a> {
    /// The table of `rows`. `text` is the file that they stand in, if any.
    pub fn new(
        text: Option<&'a Text>,
        vocabulary: &Vocabulary<'a>,
        rows: Vec<ValueRow<'a>>,
    ) -> Self {
        let uncounted = |&text: &&'a str| TableValue { text, number: number(text), count: 0 };
        let mut values: Vec<TableValue<'a>> = vocabulary.texts.iter().map(uncounted).collect();
        let mut width = 0;
        for row in &rows {
            width = width.max(row.cells.len());
            for &id in &row.cells {
                values[id as usize].count += 1;
            }
        }
        Self {
            values,
            rows,
            width,
            is_drawn: false,
            has_notes: false,
            fault: None,
            escapes: None,
            text,
        }
    }

    /// Points `error` at `part` of the file.
    pub fn blame(&self, part: &str, error: Error) -> Error {
        let written = self.escapes.map_or(part, |escapes| escapes.written(part));
        match self.text {
            Some(text) => text.blame(written, error),
            None => error,
        }
    }

    /// Points `error` at the first row.
    pub fn blame_top(&self, error: Error) -> Error {
        self.blame(self.rows.first().map_or("", |row| row.written), error)
    }

    /// The values that some cell has, in the order of their first appearance. The table may know
    /// other values too, such as the words of a header that was dropped.
    pub fn present(&self) -> impl Iterator<Item = &TableValue<'a>> + Clone {
        self.values.iter().filter(|value| value.count > 0)
    }

    /// The column and the row of each cell that holds `text`.
    pub fn positions(&self, text: &str) -> Vec<[usize; 2]> {
        let mut positions = Vec::new();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &id) in row.cells.iter().enumerate() {
                if self.values[id as usize].text == text {
                    positions.push([x, y]);
                }
            }
        }
        positions
    }

    /// How many cells the rows have in all.
    pub fn cell_count(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).sum()
    }

    /// The usual length of a row, which is the median of the lengths.
    pub fn usual_width(&self) -> usize {
        let mut lengths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).copied().unwrap_or(0)
    }

    /// The rows whose length is not the usual one.
    pub fn uneven_rows(&self) -> impl Iterator<Item = &ValueRow<'a>> {
        let usual = self.usual_width();
        self.rows.iter().filter(move |row| row.cells.len() != usual)
    }

    /// Gives each cell the entry that `entry_by_id` has for its value. Short rows are filled out
    /// with `padding`.
    pub fn plane<T: Copy>(&self, entry_by_id: &[T], padding: T) -> Plane<T> {
        let mut values = Vec::with_capacity(self.width * self.rows.len());
        for (y, row) in self.rows.iter().enumerate() {
            values.extend(row.cells.iter().map(|&id| entry_by_id[id as usize]));
            values.resize((y + 1) * self.width, padding);
        }
        Plane { width: self.width, height: self.rows.len(), values }
    }

    /// Which cells have a value that passes `test`.
    pub fn flags(&self, test: impl Fn(&TableValue<'a>) -> bool) -> Plane<bool> {
        let passes_by_id: Vec<bool> = self.values.iter().map(test).collect();
        let padding = false;
        self.plane(&passes_by_id, padding)
    }
}

/// Reads `text` as a number, which may have a decimal point or a decimal comma. `true` counts as 1,
/// and `false` as 0.
pub fn number(text: &str) -> Option<f64> {
    let number: f64 = if text.eq_ignore_ascii_case("true") {
        1.0
    } else if text.eq_ignore_ascii_case("false") {
        0.0
    } else if let Some((whole, fraction)) = text.split_once(',') {
        format!("{whole}.{fraction}").parse().ok()?
    } else {
        text.parse().ok()?
    };
    // Adding zero turns -0 into 0. Otherwise the two would be sorted and printed as two numbers.
    if number.is_nan() { None } else { Some(number + 0.0) }
}
