//! Files with a line for each node: its estimate, or its place.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::attributes::{DecimalSigns, blame_value, is_number, name_and_numbers, number};
use super::dimacs;
use super::sheet::{Sheet, before_remark};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::text::Text;
use crate::maps::coordinates::Projection;
use crate::maps::rows::Row;

/// DIMACS gives the places of its road networks in millionths of a degree.
const MILLIONTHS: f64 = 1e6;

/// The line of one node, with its estimate or its place as the `value`.
pub struct NodeLine<'a, T> {
    pub name: Cow<'a, str>,
    pub value: T,
    /// The line as it stands in the file, for errors to point at.
    pub written: &'a str,
}

/// Reads lines such as `Arad, 366`.
pub fn read_estimates(text: &Text) -> Result<Vec<NodeLine<'_, f64>>> {
    let table = NodeTable::<1>::read(text, "a name and its estimate, as in `Arad, 366`")?;
    let mut lines = Vec::new();
    for NodeLine { name, value: [estimate], written } in table.lines {
        lines.push(NodeLine { name, value: estimate, written });
    }
    Ok(lines)
}

/// The coordinates that a file gives to nodes, and what kind they are.
pub struct PlaceTable<'a> {
    pub lines: Vec<NodeLine<'a, [f64; 2]>>,
    pub projection: Projection,
}

impl<'a> PlaceTable<'a> {
    fn of_degrees(lines: Vec<NodeLine<'a, [f64; 2]>>) -> Self {
        let points: Vec<[f64; 2]> = lines.iter().map(|line| line.value).collect();
        Self { lines, projection: Projection::of_degrees(&points) }
    }
}

/// Reads lines such as `Arad, 91, 108`, or a DIMACS `.co` file.
pub fn read_places(text: &Text) -> Result<PlaceTable<'_>> {
    if dimacs::statements(text).next().is_some_and(|line| line.text.starts_with("p aux")) {
        return read_dimacs_places(text);
    }
    let NodeTable { titles, mut lines } =
        NodeTable::<2>::read(text, "a name and its place, as in `Arad, 91, 108`")?;
    let is_titled = |column: usize, start: &str| {
        titles.get(column).is_some_and(|title| title.starts_with(start))
    };
    // Column 0 has the names. A place is x and then y, so if y comes first, the two are swapped.
    if is_titled(1, "lat") || is_titled(1, "y") {
        for line in &mut lines {
            line.value.reverse();
        }
    }
    // A latitude in either column shows that the numbers are degrees.
    if is_titled(1, "lat") || is_titled(2, "lat") {
        return Ok(PlaceTable::of_degrees(lines));
    }
    Ok(PlaceTable { lines, projection: Projection::YDown })
}

/// Reads the lines `v NODE X Y` that follow `p aux sp co NODES`.
fn read_dimacs_places(text: &Text) -> Result<PlaceTable<'_>> {
    let mut lines = Vec::new();
    for line in dimacs::statements(text).skip(1) {
        let ["v", name, x, y] = dimacs::first_words(line)[..] else {
            return Err(line.error(0, "expected a place").hint("write `v NODE X Y`"));
        };
        let degrees = |word| match number(word, "a place") {
            Ok(millionths) => Ok(millionths / MILLIONTHS),
            Err(error) => Err(text.blame(word, error)),
        };
        lines.push(NodeLine {
            name: name.into(),
            value: [degrees(x)?, degrees(y)?],
            written: line.text,
        });
    }
    // If the file uses another unit, its numbers come out as tiny degrees, near the equator. There
    // the projection only flips y, so it does no harm to treat every file as degrees.
    Ok(PlaceTable::of_degrees(lines))
}

/// A file with a name and `N` numbers on each line.
struct NodeTable<'a, const N: usize> {
    /// The titles of its columns, if it has a header, in lower case and without spaces, `-` or `_`.
    titles: Vec<String>,
    lines: Vec<NodeLine<'a, [f64; N]>>,
}

impl<'a, const N: usize> NodeTable<'a, N> {
    /// Reads the table in `text`. `layout` says what a line should hold, for messages.
    fn read(text: &'a Text, layout: &str) -> Result<Self> {
        let rows = Sheet::read(text)?.rows;
        let has_no_numbers = |row: &&Row<'_>| {
            let (_, numbers) = name_and_numbers(row.written, N);
            numbers.is_empty() && !row.fields.iter().any(|field| is_number(field))
        };
        // Up to two lines with no numbers may stand first: a caption, and then the header.
        let top_rows: Vec<&Row<'_>> = rows.iter().take(2).take_while(has_no_numbers).collect();
        let header = top_rows.last().filter(|row| row.fields.len() == N + 1);
        let titles = match header {
            Some(header) => header.fields.iter().map(|title| names::fold(title)).collect(),
            None => Vec::new(),
        };
        let mut table = Self { titles, lines: Vec::new() };
        let mut seen = FxHashSet::default();
        let mut decimal_signs = DecimalSigns::default();
        for row in &rows[top_rows.len()..] {
            let line = Self::read_line(text, row, layout, &mut decimal_signs)?;
            if !seen.insert(line.name.clone()) {
                let error = Error::input(format!("`{}` is given twice", line.name));
                return Err(text.blame(row.written, error.hint("keep one of the two")));
            }
            table.lines.push(line);
        }
        if table.lines.is_empty() {
            let error = text.error("this file names no node");
            return Err(error.hint(format!("on each line write {layout}")));
        }
        Ok(table)
    }

    fn read_line(
        text: &Text,
        row: &Row<'a>,
        layout: &str,
        decimal_signs: &mut DecimalSigns,
    ) -> Result<NodeLine<'a, [f64; N]>> {
        let written = row.written;
        let has_expected_fields = row.fields.len() == N + 1;
        let is_cleanly_split = has_expected_fields
            && !row.fields[0].ends_with([':', '='])
            && row.fields[1..].iter().all(|field| is_number(field));
        // The separator does not always split the name from its numbers, as in `New York 4` or
        // `Arad: 366`. The numbers are then taken off the end of the line instead.
        let (loose_name, loose_numbers) = name_and_numbers(before_remark(written), N);
        let (name, words): (_, Vec<&str>) = if !is_cleanly_split && loose_numbers.len() == N {
            (loose_name, loose_numbers)
        } else if has_expected_fields {
            (row.fields[0].clone(), row.fields[1..].iter().map(|field| &**field).collect())
        } else {
            let error = Error::input("this line cannot be read").hint(format!("write {layout}"));
            return Err(text.blame(written, error));
        };
        let mut value = [0.0; N];
        for (slot, word) in value.iter_mut().zip(words) {
            let blame = |error| blame_value(text, word, written, error);
            *slot = number(word, "a number").map_err(blame)?;
            decimal_signs.check(word).map_err(blame)?;
        }
        Ok(NodeLine { name, value, written })
    }
}
