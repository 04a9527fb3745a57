//! Reads a map from nested lists. It finds the one table among them, takes the start and the goal
//! from beside the table, and reports the other lists as unused.
//!
//! A group is a [`Bracketed`]. Its items are the groups inside it that have no key.

use super::brackets::{self, Bracketed};
use super::escapes::Escapes;
use super::spacing::separator_in_strings;
use super::values::{ValueRow, ValueTable, Vocabulary};
use super::{objects, to_map};
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::maps::map::{Map, Reading, not_used};
use crate::maps::meaning::Meaning;
use crate::maps::options::MapOptions;
use crate::maps::rows::{Rows, Separator};
use crate::maps::{ends, foreign};

/// A key with one of these words in it names the map, where a file has several tables.
const TABLE_KEYS: [&str; 9] =
    ["maze", "map", "grid", "board", "layout", "matrix", "tiles", "cells", "level"];
/// A list of this many values is likely to be a point, `[x, y]`.
const POINT_LENGTH: usize = 2;

/// What the rows of a table are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    /// Lists of values. A list may be wrapped in an object, as in `{"row": [1, 0, 1]}`.
    Values,
    /// Lists of objects, one for each cell.
    Objects,
    /// Strings, with a character for each cell or with separators between their values.
    Strings,
}

/// Reads the table that stands in brackets in `text`.
pub fn read(text: &Text, options: &MapOptions) -> Reading {
    let escapes = Escapes::of(text);
    let mut vocabulary = Vocabulary::new();
    let root = brackets::parse(text, &escapes, &mut vocabulary)?;
    let (group, kind) = choose_table(text, &root, &vocabulary)?;
    let mut thin_walls = None;
    let mut separator = None;
    let mut costs = Vec::new();
    let mut rows = Vec::new();
    match kind {
        RowKind::Values => {
            for row in group.items() {
                rows.push(ValueRow { written: row.written, cells: unwrapped(row).values.clone() });
            }
        }
        RowKind::Strings => {
            let strings: Vec<&str> = group.values.iter().map(|&id| vocabulary.text(id)).collect();
            separator = separator_in_strings(&strings, options);
            for string in strings {
                rows.push(split_string(string, separator, &mut vocabulary));
            }
        }
        RowKind::Objects => {
            thin_walls = objects::thin_walls(group, &vocabulary);
            let no_walls_error = || foreign::unknown_because("its cells do not say which are wall");
            let object_rows = objects::rows(group, thin_walls.is_some(), &mut vocabulary);
            (rows, costs) =
                object_rows.ok_or_else(|| text.blame(group.written, no_walls_error()))?;
        }
    }
    let mut table = ValueTable::new(Some(text), &vocabulary, rows);
    table.is_drawn = kind == RowKind::Strings && separator.is_none();
    table.escapes = Some(&escapes);
    let mut map = to_map::infer(&table, options)?;
    objects::take_costs(&mut map, &costs, &table, options)?;
    if separator == Some(Separator::Spaces) {
        map.note("spaces part its cells");
    }
    if let Some(walls) = &thin_walls {
        walls.raise_on(&mut map.grid);
        map.inferred.kind = "maze";
        map.note("each cell names its sides");
    }
    let surroundings = Surroundings::find(&root, group);
    surroundings.take_ends(&mut map, text, &vocabulary);
    map.inferred.facts.extend(not_used(&surroundings.unused));
    // Gaps in the outer wall give only the ends that are still missing, so they come last.
    if let Some(walls) = &thin_walls {
        let gaps = walls.gaps(&map.grid);
        ends::take_from_gaps(&mut map, &gaps);
    }
    Ok(map)
}

/// The values of `string` as a row. With no `separator`, each character is a value.
fn split_string<'a>(
    string: &'a str,
    separator: Option<Separator>,
    vocabulary: &mut Vocabulary<'a>,
) -> ValueRow<'a> {
    let cells = match separator {
        Some(separator) => {
            let fields = Rows::new(string, separator).flat_map(|row| row.fields);
            fields.map(|field| vocabulary.field_id(field)).collect()
        }
        None => vocabulary.characters(string).collect(),
    };
    ValueRow { written: string, cells }
}

/// The list in a row such as `{"row": [1, 0, 1]}`, or else the row itself. A list that may be a
/// point, as in `{"start": [1, 0]}`, is left in its object.
fn unwrapped<'r, 'a>(row: &'r Bracketed<'a>) -> &'r Bracketed<'a> {
    let [list] = &row.children[..] else { return row };
    let is_only_field = row.values.is_empty() && list.key.is_some();
    if is_only_field && list.values.len() > POINT_LENGTH { list } else { row }
}

/// Whether `list` holds several strings of one length, as the rows of a drawing are.
fn is_strings(list: &Bracketed<'_>, vocabulary: &Vocabulary<'_>) -> bool {
    let length = |&id: &u32| vocabulary.text(id).chars().count();
    let [first, others @ ..] = &list.values[..] else { return false };
    list.has_quotes
        && list.children.is_empty()
        && length(first) > 1
        && !others.is_empty()
        && others.iter().all(|other| length(other) == length(first))
}

/// What the rows of `group` are, if it is a table. `is_root` says that it is the whole file.
fn row_kind(group: &Bracketed<'_>, is_root: bool, vocabulary: &Vocabulary<'_>) -> Option<RowKind> {
    let is_flat = |row: &Bracketed<'_>| {
        let list = unwrapped(row);
        list.children.is_empty() && !list.values.is_empty()
    };
    let is_object = |cell: &Bracketed<'_>| {
        cell.key.is_none() && cell.values.is_empty() && cell.items().next().is_none()
    };
    let holds_objects =
        |row: &Bracketed<'_>| !row.children.is_empty() && row.children.iter().all(is_object);
    let row_count = group.items().count();
    if row_count == 0 {
        // With no lists inside it, only a list such as `["#.#", "..."]` is a table. The whole
        // file does not count as a list, since no brackets stand around it.
        let is_drawing = !is_root && is_strings(group, vocabulary);
        return if is_drawing { Some(RowKind::Strings) } else { None };
    }
    // If the file holds one list, or `group` holds one list of strings, then that list may be the
    // table. It is not taken for the only row of `group`.
    if row_count == 1 && (is_root || group.items().all(|list| is_strings(list, vocabulary))) {
        None
    } else if group.items().all(is_flat) {
        Some(RowKind::Values)
    } else if group.items().all(holds_objects) {
        Some(RowKind::Objects)
    } else {
        None
    }
}

/// Finds the table that is the map. If any tables are named by one of [`TABLE_KEYS`], only those
/// count. Otherwise every table counts, except lists of points such as `"path": [[0, 0], [0, 1]]`.
/// It fails unless exactly one table counts.
fn choose_table<'r, 'a>(
    text: &Text,
    root: &'r Bracketed<'a>,
    vocabulary: &Vocabulary<'_>,
) -> Result<(&'r Bracketed<'a>, RowKind)> {
    let mut tables = Vec::new();
    let mut waiting = vec![root];
    while let Some(group) = waiting.pop() {
        match row_kind(group, std::ptr::eq(group, root), vocabulary) {
            Some(kind) => tables.push((group, kind)),
            None => waiting.extend(&group.children),
        }
    }
    let is_named =
        |group: &Bracketed<'_>| TABLE_KEYS.iter().any(|key| group.plain_key().contains(key));
    let is_points = |group: &Bracketed<'_>| {
        group.key.is_some() && group.items().all(|row| row.values.len() == POINT_LENGTH)
    };
    if tables.iter().any(|(group, _)| is_named(group)) {
        tables.retain(|(group, _)| is_named(group));
    } else {
        tables.retain(|&(group, kind)| kind != RowKind::Values || !is_points(group));
    }
    let Some(&(group, kind)) = tables.first() else {
        return Err(foreign::unknown_because("it holds no table").in_file(&text.name));
    };
    if tables.len() > 1 {
        return Err(text.blame(group.written, foreign::unknown_because("it holds several tables")));
    }
    // A value that stands between the rows may be a cell that has lost its row. A list of strings
    // is not checked, since its values are its rows. Nor are rows with no brackets around them all.
    if kind != RowKind::Strings && !std::ptr::eq(group, root) {
        refuse_lost_cell(text, group, vocabulary)?;
    }
    Ok((group, kind))
}

/// Fails if a number stands between the rows of `table`, or the `...` that NumPy prints for rows
/// that it leaves out. Other words there may be the names of calls, such as `list` or `array`.
fn refuse_lost_cell(text: &Text, table: &Bracketed<'_>, vocabulary: &Vocabulary<'_>) -> Result<()> {
    let is_lost = |word: &&str| word.parse::<f64>().is_ok() || *word == "...";
    let mut between_rows = table.values.iter().map(|&id| vocabulary.text(id));
    let Some(stray) = between_rows.find(is_lost) else { return Ok(()) };
    let error = Error::input(format!("`{stray}` stands in the table, but in none of its rows"));
    Err(text.blame(table.written, error.hint("put every value inside the brackets of a row")))
}

/// What a file holds outside its table.
struct Surroundings<'r, 'a> {
    start: Option<&'r Bracketed<'a>>,
    goal: Option<&'r Bracketed<'a>>,
    /// The keys of the file's other lists. The key of a single value, such as a name or a width, is
    /// left out, since such a value is no part of a map.
    unused: Vec<String>,
}

impl<'r, 'a> Surroundings<'r, 'a> {
    fn find(root: &'r Bracketed<'a>, table: &Bracketed<'_>) -> Self {
        let mut found = Self { start: None, goal: None, unused: Vec::new() };
        found.search(root, table);
        found
    }

    fn search(&mut self, group: &'r Bracketed<'a>, table: &Bracketed<'_>) {
        if std::ptr::eq(group, table) {
            return;
        }
        for child in group.children.iter().filter(|&child| !std::ptr::eq(child, table)) {
            let is_list = child.values.len() > 1 || child.items().next().is_some();
            match (objects::end_named_by(&child.plain_key()), child.key) {
                (Some(Meaning::Start), _) => self.start = self.start.or(Some(child)),
                (Some(_), _) => self.goal = self.goal.or(Some(child)),
                (None, Some(key)) if is_list && !is_around(child, table) => {
                    self.unused.push(key.to_owned());
                }
                (None, _) => self.search(child, table),
            }
        }
    }

    /// Takes the ends from keys such as `start` and `goal`, unless the cells mark them.
    fn take_ends(&self, map: &mut Map, text: &Text, vocabulary: &Vocabulary<'_>) {
        let Some(given_end) = self.start.or(self.goal) else { return };
        if map.has_ends() {
            return;
        }
        let blame = |error| text.blame(given_end.written, error);
        // A coordinate may be written as `3.0`, but a fraction names no cell.
        let number = |id: u32| {
            let value: f64 = vocabulary.text(id).parse().ok()?;
            if value.fract() == 0.0 { Some(value as i64) } else { None }
        };
        // An end is written as a pair, `[3, 1]`, or as an object, `{"x": 3, "y": 1}`. Only the
        // object says which number is the column.
        let as_pair = |end: Option<&Bracketed<'_>>| match end?.values[..] {
            [first, second] => Some([number(first)?, number(second)?]),
            _ => None,
        };
        let as_cell = |end: Option<&Bracketed<'_>>| {
            let x = number(end?.field(&["x", "col", "column", "c"])?)?;
            let y = number(end?.field(&["y", "row", "r"])?)?;
            map.grid.require_open("end", [x, y]).ok()
        };
        if let (Some(start), Some(goal)) = (as_cell(self.start), as_cell(self.goal)) {
            map.start = Some(start);
            map.goals = Some(vec![goal]);
        } else if let (Some(start), Some(goal)) = (as_pair(self.start), as_pair(self.goal)) {
            ends::take_from_pairs(map, start, goal, blame);
        } else {
            let error = Error::input("the ends of this map are not given as two open cells");
            ends::ask_for_both(map, blame(error));
        }
    }
}

/// Whether `table` stands somewhere inside `group`.
fn is_around(group: &Bracketed<'_>, table: &Bracketed<'_>) -> bool {
    group.children.iter().any(|child| std::ptr::eq(child, table) || is_around(child, table))
}
