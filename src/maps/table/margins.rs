//! Drops what spreadsheets and data frames leave around a table.

use super::values::{ValueRow, Vocabulary};
use crate::base::error::Error;

/// Labels are the numbers of the rows or the columns. Fewer values than this are not taken for
/// labels, since they may count up by chance.
const FEWEST_LABELS: usize = 4;
/// More values are needed if they count up from 1, since costs often begin with 1 too.
const FEWEST_LABELS_FROM_ONE: usize = 7;
/// The statistics language R writes one of these before the number of a column, as in `V1`.
const R_PREFIXES: [char; 2] = ['V', 'X'];

/// What was found around a table.
#[derive(Default)]
pub struct Margins {
    /// Phrases that tell the user what was dropped.
    pub facts: Vec<String>,
    /// The refusal of a row or a column that was kept, but may hold labels.
    pub doubt: Option<Error>,
}

/// What the first row or the first column of a table holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Cells,
    Labels,
    CellsOrLabels,
}

/// Drops empty rows and columns, a header that numbers the columns, and an index: a first column
/// that numbers the rows.
pub fn drop_all(rows: &mut Vec<ValueRow<'_>>, vocabulary: &mut Vocabulary<'_>) -> Margins {
    let empty = vocabulary.id("");
    drop_empty_edges(rows, empty);
    let margins = drop_labels(rows, vocabulary);
    // Without its labels, the table may have new edges that are empty.
    drop_empty_edges(rows, empty);
    drop_empty_rows(rows);
    margins
}

/// Drops empty rows, unless they split the table into tables of equal height, such as the floors of
/// a building. Then the empty rows stay, so that the file is refused and not read as one map.
fn drop_empty_rows(rows: &mut Vec<ValueRow<'_>>) {
    let is_empty = |row: &ValueRow<'_>| row.cells.is_empty() || row.written.trim().is_empty();
    let mut heights: Vec<usize> = rows.split(is_empty).map(|table| table.len()).collect();
    heights.retain(|&height| height > 0);
    // Single rows with empty rows between them are one double-spaced table.
    let are_equal_tables = heights.iter().all(|&height| height == heights[0] && height > 1);
    if !are_equal_tables {
        rows.retain(|row| !is_empty(row));
    }
}

/// The number with which `labels` begin, if they count up from 0 or from 1.
fn counts_up_from(labels: &[u32], vocabulary: &Vocabulary<'_>) -> Option<usize> {
    let number =
        |&id: &u32| vocabulary.text(id).trim_start_matches(R_PREFIXES).parse::<usize>().ok();
    let first = number(labels.first()?)?;
    if first > 1 || labels.len() == 1 {
        return None;
    }
    let counts_up = labels.iter().zip(first..).all(|(id, expected)| number(id) == Some(expected));
    if counts_up { Some(first) } else { None }
}

/// What `outer`, the first row or column, holds. Labels count up, but so may costs. So `outer` is
/// compared with `inner`, the second row or column, and with the rest of the table.
fn content_of(
    outer: &[u32],
    inner: &[u32],
    vocabulary: &Vocabulary<'_>,
    is_elsewhere: impl Fn(&u32) -> bool,
) -> Content {
    let Some(first) = counts_up_from(outer, vocabulary) else { return Content::Cells };
    let is_written_by_r = vocabulary.text(outer[0]).starts_with(R_PREFIXES);
    let fewest = if is_written_by_r {
        0
    } else if first == 0 {
        FEWEST_LABELS
    } else {
        FEWEST_LABELS_FROM_ONE
    };
    if outer.len() < fewest || inner.is_empty() {
        return Content::Cells;
    }
    let mut two_highest = outer.iter().rev().take(2);
    if !two_highest.any(&is_elsewhere) {
        // Costs would be likely to occur again.
        Content::Labels
    } else if counts_up_from(inner, vocabulary).is_some() {
        // The costs of this map rise from one side to the other.
        Content::Cells
    } else {
        Content::CellsOrLabels
    }
}

/// Drops the numbered header and the index that pandas and R write. A table may have just one of
/// them.
fn drop_labels(rows: &mut Vec<ValueRow<'_>>, vocabulary: &Vocabulary<'_>) -> Margins {
    let mut margins = Margins::default();
    let [header, body @ ..] = &rows[..] else { return margins };
    let Some((&corner, beside_corner)) = header.cells.split_first() else { return margins };
    let column = |rows: &[ValueRow<'_>], x: usize| -> Vec<u32> {
        rows.iter().filter_map(|row| row.cells.get(x).copied()).collect()
    };
    // An empty corner, with numbers that count up beside it and below it, leaves no doubt:
    //      ,0,1
    //     0,#,#
    //     1,#,.
    let has_both = vocabulary.text(corner).is_empty()
        && counts_up_from(beside_corner, vocabulary).is_some()
        && counts_up_from(&column(body, 0), vocabulary).is_some();
    let is_in_body = |id: &u32| body.iter().any(|row| row.cells.contains(id));
    let is_in_other_column =
        |id: &u32| rows.iter().any(|row| row.cells.iter().skip(1).any(|cell| cell == id));
    let (top, left) = if has_both {
        (Content::Labels, Content::Labels)
    } else {
        let second_row = body.iter().map(|row| &row.cells[..]).find(|cells| !cells.is_empty());
        let top = content_of(&header.cells, second_row.unwrap_or_default(), vocabulary, is_in_body);
        let left = content_of(&column(rows, 0), &column(rows, 1), vocabulary, is_in_other_column);
        (top, left)
    };

    if top == Content::Labels {
        rows.remove(0);
        margins.facts.push("its first row numbers the columns".to_owned());
    }
    if left == Content::Labels {
        for row in rows.iter_mut().filter(|row| !row.cells.is_empty()) {
            row.cells.remove(0);
        }
        margins.facts.push("its first column numbers the rows".to_owned());
    }
    if top == Content::CellsOrLabels {
        let error = Error::input("the first row could number the columns, or be cells of the map");
        margins.doubt = Some(error.hint("remove it if it is a header"));
    } else if left == Content::CellsOrLabels {
        let error = Error::input("the first column could number the rows, or be cells of the map");
        margins.doubt = Some(error.hint("remove it if it is an index"));
    }
    margins
}

/// Drops the wholly empty columns and rows around a table. If the table has empty cells inside it,
/// an empty cell may stand for floor, and so nothing is dropped.
fn drop_empty_edges(rows: &mut Vec<ValueRow<'_>>, empty: u32) {
    let is_filled = |id: &u32| *id != empty;
    let start_of = |row: &ValueRow<'_>| row.cells.iter().position(is_filled);
    let end_of =
        |row: &ValueRow<'_>| row.cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
    let left = rows.iter().filter_map(start_of).min().unwrap_or(0);
    let right = rows.iter().map(end_of).max().unwrap_or(0);
    let first_filled_row = rows.iter().position(|row| start_of(row).is_some());
    let has_empty_columns = left > 0 || rows.iter().all(|row| row.cells.len() > right);
    for (y, row) in rows.iter().enumerate().filter(|(_, row)| start_of(row).is_some()) {
        // In a table with empty columns around it, the first row may begin one cell later, since
        // the corner above an index is empty. In any other table, an empty corner may be floor,
        // so it counts as an empty cell inside the table.
        let may_begin_later = Some(y) == first_filled_row && has_empty_columns;
        let start = if may_begin_later { left + 1 } else { left };
        let ends_early = end_of(row) != right;
        if ends_early || row.cells[start.min(right)..right].contains(&empty) {
            return;
        }
    }
    for row in rows.iter_mut() {
        row.cells.truncate(end_of(row));
        row.cells.drain(..left.min(row.cells.len()));
    }
    while rows.last().is_some_and(|row| row.cells.is_empty()) {
        rows.pop();
    }
    let empty_rows_on_top = rows.iter().take_while(|row| row.cells.is_empty()).count();
    rows.drain(..empty_rows_on_top);
}
