//! Chooses the reader for a table, which may be written as nested lists or as plain lines.

use super::values::{ValueRow, ValueTable, Vocabulary};
use super::{lines, nested, to_map};
use crate::base::text::Text;
use crate::maps::map::Reading;
use crate::maps::options::{MapFormat, MapOptions};
use crate::maps::{ends, tokens};

/// Reads `text` as blocks, as a table or as a Pacman layout.
pub fn read(text: &Text, format: MapFormat, options: &MapOptions) -> Reading {
    let mut map = if format == MapFormat::Table && tokens::has_brackets(text) {
        nested::read(text, options)?
    } else {
        lines::read(text, format, options)?
    };
    ends::take_from_gaps_between_blocks(&mut map);
    Ok(map)
}

/// Reads rows that are already split into their values.
pub fn read_rows(rows: &[Vec<String>], options: &MapOptions) -> Reading {
    let mut vocabulary = Vocabulary::new();
    let mut value_rows = Vec::new();
    for row in rows {
        let cells = row.iter().map(|value| vocabulary.id(value)).collect();
        // There is no file for an error to point at, so `written` is empty.
        value_rows.push(ValueRow { written: "", cells });
    }
    let mut map = to_map::infer(&ValueTable::new(None, &vocabulary, value_rows), options)?;
    ends::take_from_gaps_between_blocks(&mut map);
    Ok(map)
}
