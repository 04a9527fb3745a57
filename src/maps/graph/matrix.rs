//! Adjacency matrices: a square table of costs, with or without names for its rows and columns.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::attributes::{Attribute, as_flag, as_number, blame_value, is_number};
use super::directions;
use super::listing::{ListedEdge, ListedNode, Listing, UsualDirection};
use super::literal::{Found, Literal, read_beside};
use super::sheet::{FileStart, Sheet};
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::maps::doubt::Evidence;
use crate::maps::rows::Row;
use crate::maps::tokens;
use crate::space::GraphBuilder;

/// What people write where there is no edge, besides 0 and a blank.
const NO_EDGE: [&str; 10] =
    ["inf", "infinity", "∞", "math.inf", "np.inf", "-", "nan", "none", "null", "false"];
/// A table with fewer rows than this is too often symmetric, or zero on its diagonal, by chance.
const FEWEST_ROWS_TO_JUDGE: usize = 4;
/// This many edges are enough to judge by, however large the matrix is.
const ENOUGH_EDGES: usize = 7;
/// A file may have this many lines besides the rows of its matrix, such as a title or a header.
const MOST_OTHER_LINES: usize = 4;
/// In a list, an entry takes at least a digit and a comma.
const LEAST_ENTRY_BYTES: usize = 2;
/// A table with no names may be a matrix if it shows this many of the signs in [`evidence`].
const ENOUGH_SIGNS: usize = 2;

/// A table that may be a matrix, taken apart.
struct Matrix<'a> {
    /// The lines above the table that hold a title or the number of nodes.
    remarks: Vec<&'a str>,
    column_names: Option<Row<'a>>,
    /// This list is empty if the rows have no names.
    row_names: Vec<Cow<'a, str>>,
    /// The costs. The blanks at the end of a row are left off.
    rows: Vec<Row<'a>>,
}

/// What one entry of a matrix says.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    NoEdge,
    Cost(f64),
    Unreadable,
}

impl Entry {
    fn of(value: &str) -> Self {
        if let Some(cost) = as_number(value) {
            return if cost == 0.0 { Self::NoEdge } else { Self::Cost(cost) };
        }
        if value.is_empty() || NO_EDGE.iter().any(|word| word.eq_ignore_ascii_case(value)) {
            return Self::NoEdge;
        }
        // `true` and `yes` stand for an edge, but a lone `y` may be the name of a node.
        if value.len() > 1 && as_flag(value) == Some(true) {
            return Self::Cost(1.0);
        }
        Self::Unreadable
    }
}

/// Whether a matrix has `value` where there is no edge.
pub fn is_no_edge(value: &str) -> bool {
    Entry::of(value) == Entry::NoEdge
}

/// The list of rows in a file of nested lists.
fn find_lists<'t, 'a>(root: &'t Literal<'a>) -> Option<Found<'t, 'a>> {
    let is_row = |row: &Literal<'_>| {
        let is_entry = |item: &Literal<'_>| item.key.is_none() && !item.is_group();
        row.key.is_none() && row.items.len() > 1 && row.items.iter().all(is_entry)
    };
    root.find(&|group| !group.items.is_empty() && group.items.iter().all(is_row))
}

fn rows_of_lists<'a>(lists: &Literal<'a>) -> Vec<Row<'a>> {
    let row = |list: &Literal<'a>| Row {
        fields: list.items.iter().map(Literal::text).collect(),
        written: list.written,
    };
    lists.items.iter().map(row).collect()
}

impl<'a> Matrix<'a> {
    /// Sets apart the remarks above `rows`, and then the names.
    fn of(mut rows: Vec<Row<'a>>) -> Self {
        let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        let is_remark = |&index: &usize| {
            let row = &rows[index];
            let is_count = row.fields.len() == 1 && row.fields[0].parse() == Ok(width);
            // The row of column names may lack its first field, so a title must be shorter still.
            let is_short = row.fields.len() + 1 < width || row.fields.len() == 1;
            let is_title = is_short && is_word(&row.fields[0]) && !goes_on_with_entries(row);
            is_count || (is_title && !begins_with_blank_row(&rows[index..]))
        };
        let remarks: Vec<&str> =
            (0..rows.len()).take_while(is_remark).map(|index| rows[index].written).collect();
        rows.drain(..remarks.len());
        let mut matrix = Self { remarks, column_names: None, row_names: Vec::new(), rows };
        matrix.take_names();
        matrix
    }

    /// Takes the names out of `rows`. They stand along the top, and down the left side. The corner
    /// is the field above the left side. It may be blank, a word, or missing:
    ///
    /// ```text
    /// ,A,B      city,A,B      A B
    /// A,0,3     A,0,3         A 0 3
    /// B,3,0     B,3,0         B 3 0
    /// ```
    fn take_names(&mut self) {
        let [top, below @ ..] = &self.rows[..] else { return };
        let left_column: Vec<&Cow<'_, str>> = below.iter().map(|row| &row.fields[0]).collect();
        let is_same_as_side = |names: &[Cow<'_, str>]| {
            names.iter().zip(&left_column).all(|(name, &other)| name == other)
        };
        let has_words_on_top = top.fields[1..].iter().any(|field| is_word(field));
        // With no corner, the top row is shorter than the rows that begin with their names.
        let lacks_corner = below.first().is_some_and(|row| row.fields.len() > top.fields.len())
            && is_same_as_side(&top.fields);
        // A top and a side that match may be names, or the costs of a symmetric matrix. If the
        // corner is unlike the rest of the diagonal, they are names.
        let corner = &top.fields[0];
        let next_on_diagonal =
            below.first().and_then(|row| row.fields.get(1)).map_or("", |field| field);
        let is_corner_unlike_diagonal =
            is_word(corner) || (corner.is_empty() && !next_on_diagonal.is_empty());
        let top_looks_like_names = has_words_on_top
            || (is_corner_unlike_diagonal && top.fields.len() > 1)
            || (corner.is_empty() && counts_up(&top.fields[1..]));
        let has_names_on_both_sides =
            lacks_corner || (top_looks_like_names && is_same_as_side(&top.fields[1..]));
        let has_words_on_side =
            !left_column.is_empty() && left_column.iter().all(|name| is_word(name));
        let has_row_names = has_names_on_both_sides || has_words_on_side;
        // A top row of numbers holds names if they count up, and if the table is square without it.
        let has_numbers_on_top = counts_up(&top.fields) && below.len() == top.fields.len();
        if has_names_on_both_sides || has_words_on_top || has_numbers_on_top {
            let mut names = self.rows.remove(0);
            let has_corner = has_row_names && !lacks_corner;
            if has_corner {
                names.fields.remove(0);
            }
            self.column_names = Some(names);
        }
        if has_row_names {
            self.row_names = self.rows.iter_mut().map(|row| row.fields.remove(0)).collect();
        }
    }

    /// How many columns it has.
    fn width(&self) -> usize {
        match (&self.column_names, self.rows.first()) {
            (Some(names), _) => names.fields.len(),
            // In a lower triangle the last column is blank, so only the blanks show the width.
            (None, Some(first)) if first.fields.is_empty() => blanks_at_end(first),
            (None, _) => self.rows.iter().map(|row| row.fields.len()).max().unwrap_or(0),
        }
    }

    fn value(&self, row: usize, column: usize) -> &str {
        self.rows[row].fields.get(column).map_or("", |field| field)
    }

    fn entry(&self, row: usize, column: usize) -> Entry {
        Entry::of(self.value(row, column))
    }
}

/// How many blank fields were left off the end of `row`.
fn blanks_at_end(row: &Row<'_>) -> usize {
    let filled = row.written.trim_end_matches([',', ';', '\t', ' ']);
    row.written[filled.len()..].matches([',', ';', '\t']).count()
}

/// Whether the first of `rows` is a node with no edges, like `A,,,` at the top of a lower triangle.
/// A spreadsheet saves a title in the same way. But a node has a blank for each row, and stands
/// above named rows with a blank diagonal.
fn begins_with_blank_row(rows: &[Row<'_>]) -> bool {
    let [first, below @ ..] = rows else { return false };
    if first.fields.len() > 1 || blanks_at_end(first) != rows.len() {
        return false;
    }
    let has_name_and_blank_diagonal = |(index, row): (usize, &Row<'_>)| {
        let on_diagonal = row.fields.get(index + 1).map_or("", |field| field);
        is_word(&row.fields[0])
            && on_diagonal.is_empty()
            && !row.fields[1..].iter().any(|field| is_word(field))
    };
    // If the rows below have a diagonal of their own, such as one of zeros, the first is a title.
    let has_own_diagonal = below.iter().enumerate().all(|(index, row)| {
        row.fields.get(index + 1).is_some_and(|field| !field.is_empty() && is_no_edge(field))
    });
    rows.iter().enumerate().all(has_name_and_blank_diagonal) && !has_own_diagonal
}

/// Whether all that follows the first field of `row` could be entries of a matrix.
fn goes_on_with_entries(row: &Row<'_>) -> bool {
    row.fields.len() > 1
        && row.fields[1..].iter().all(|field| Entry::of(field) != Entry::Unreadable)
}

/// Whether `fields` all differ, as names do. In a map of cells, the values along an edge repeat.
fn all_differ(fields: &[Cow<'_, str>]) -> bool {
    let mut seen = FxHashSet::default();
    fields.iter().all(|field| seen.insert(field))
}

/// Whether `field` cannot be an entry of a matrix, and so may be a name.
fn is_word(field: &str) -> bool {
    Entry::of(field) == Entry::Unreadable
}

/// Whether `fields` are several numbers that count up from 0 or from 1.
fn counts_up(fields: &[Cow<'_, str>]) -> bool {
    let counts_from = |first: usize| {
        fields.iter().zip(first..).all(|(field, number)| field.parse() == Ok(number))
    };
    fields.len() > 1 && (counts_from(0) || counts_from(1))
}

/// How well the file fits a matrix. Being square is not enough, since most square tables of numbers
/// are maps of cells.
pub fn evidence(opening: &FileStart<'_>) -> Evidence {
    let lists = opening.literal.as_ref().and_then(find_lists);
    let matrix = match &lists {
        Some(found) => Matrix::of(rows_of_lists(found.group)),
        None => Matrix::of(opening.sheet.rows.clone()),
    };
    let top_names = matrix.column_names.as_ref().map_or(&[][..], |names| &names.fields);
    let height = matrix.rows.len();
    if height < 2 || !all_differ(&matrix.row_names) || !all_differ(top_names) {
        return Evidence::None;
    }
    let has_words = matrix.row_names.iter().chain(top_names).any(|name| !is_number(name));
    // Only a matrix has the same words down its side as along its top.
    if has_words
        && !matrix.row_names.is_empty()
        && matrix.row_names.iter().all(|name| top_names.contains(name))
    {
        return Evidence::Strong;
    }
    // `opening` is only the beginning of the file, so it may lack the later rows of a large matrix.
    // The size of the whole file then shows whether those rows could follow.
    let width = matrix.width();
    let is_cut_short = if height >= width {
        false
    } else if lists.is_some() {
        opening.text.content.len() > LEAST_ENTRY_BYTES * width * width
    } else {
        !opening.is_whole && opening.text.filled_lines().count().abs_diff(width) <= MOST_OTHER_LINES
    };
    if height != width && !is_cut_short {
        return Evidence::None;
    }
    // Some people put 1 on the diagonal, to say that each node reaches itself. `Pattern::of` would
    // rule such a table out, but it is still a matrix if the user asks for a graph.
    if height >= FEWEST_ROWS_TO_JUDGE && (0..height).all(|node| matrix.value(node, node) == "1") {
        return Evidence::Unlikely;
    }
    let Some(pattern) = Pattern::of(&matrix) else { return Evidence::None };
    if pattern.edge_count == 0 {
        return if is_cut_short { Evidence::Unlikely } else { Evidence::None };
    }
    // A small matrix needs only `height - 1` edges, which is the fewest that can join its nodes.
    let is_large_enough =
        height >= FEWEST_ROWS_TO_JUDGE && pattern.edge_count >= ENOUGH_EDGES.min(height - 1);
    let signs = [is_large_enough, pattern.is_symmetric, pattern.has_costs];
    if has_words {
        Evidence::Strong
    } else if signs.iter().filter(|&&is_there| is_there).count() >= ENOUGH_SIGNS {
        Evidence::Possible
    } else {
        Evidence::Unlikely
    }
}

/// What the entries are like, in the square that the rows of a matrix make.
struct Pattern {
    edge_count: usize,
    /// Whether some edge costs more than 1, so that the table holds more than just 0 and 1.
    has_costs: bool,
    is_symmetric: bool,
}

impl Pattern {
    /// The pattern of `matrix`. There is none if an entry is unreadable, or if the diagonal has an
    /// edge.
    fn of(matrix: &Matrix<'_>) -> Option<Self> {
        let mut pattern = Self { edge_count: 0, has_costs: false, is_symmetric: true };
        for row in 0..matrix.rows.len() {
            for column in 0..matrix.rows.len() {
                match matrix.entry(row, column) {
                    Entry::NoEdge => {}
                    Entry::Cost(cost) if row != column => {
                        pattern.edge_count += 1;
                        if cost > 1.0 {
                            pattern.has_costs = true;
                        }
                        if matrix.entry(column, row) != Entry::Cost(cost) {
                            pattern.is_symmetric = false;
                        }
                    }
                    Entry::Cost(_) | Entry::Unreadable => return None,
                }
            }
        }
        Some(pattern)
    }
}

/// Reads a matrix.
pub fn read(text: &Text) -> Result<Listing<'_>> {
    let mut listing = Listing::of_kind("a matrix");
    let root =
        if tokens::has_brackets(text) { Literal::parse(text, &text.content).ok() } else { None };
    let lists = root.as_ref().and_then(find_lists);
    let mut remarks = Vec::new();
    let matrix = match &lists {
        Some(found) => Matrix::of(rows_of_lists(found.group)),
        None => {
            let sheet = Sheet::read(text)?;
            remarks.extend(sheet.comments.iter().map(|row| row.written));
            Matrix::of(sheet.rows)
        }
    };
    check_square(text, &matrix)?;
    let NodeNames { of_rows, of_columns } = NodeNames::of(text, &matrix)?;
    if matrix.row_names.is_empty() && matrix.column_names.is_none() {
        listing.facts.push("its nodes are numbered from 0".to_owned());
    }
    let mut has_lower_half = false;
    let mut has_upper_half = false;
    for (y, (row, from)) in matrix.rows.iter().zip(&of_rows).enumerate() {
        // The count is halved, since a symmetric matrix lists each of its edges twice.
        GraphBuilder::check_edge_count(listing.edges.len() / 2)
            .map_err(|error| text.blame(row.written, error))?;
        listing.nodes.push(ListedNode::named(from.clone(), row.written));
        for (x, (value, to)) in row.fields.iter().zip(&of_columns).enumerate() {
            let cost = match Entry::of(value) {
                Entry::NoEdge => continue,
                Entry::Cost(_) if is_number(value) => value.clone(),
                // This is a word such as `true`.
                Entry::Cost(_) => "1".into(),
                Entry::Unreadable => {
                    let error = Error::input(format!("expected a cost, found `{value:.40}`"));
                    let hint = "write a number; 0, a blank and `inf` are no edge";
                    return Err(blame_value(text, value, row.written, error.hint(hint)));
                }
            };
            if x < y {
                has_lower_half = true;
            }
            if x > y {
                has_upper_half = true;
            }
            listing.edges.push(ListedEdge {
                from: from.clone(),
                to: to.clone(),
                is_one_way: None,
                attributes: [Attribute::new("cost", cost)].into(),
                written: row.written,
            });
        }
    }
    // One half of a symmetric matrix is often left blank, so the edges of a triangle need not be
    // one-way. `OneWay` does no harm to a whole symmetric matrix: that lists each edge from both
    // ends, which overrules the usual direction.
    let is_triangle = has_lower_half != has_upper_half;
    listing.usual_direction =
        if is_triangle { UsualDirection::Unknown } else { UsualDirection::OneWay };
    if let Some(found) = &lists {
        read_beside(&mut listing, &found.beside);
    }
    directions::follow_stated_direction(&mut listing, remarks.into_iter().chain(matrix.remarks));
    Ok(listing)
}

fn check_square(text: &Text, matrix: &Matrix<'_>) -> Result<()> {
    let side = matrix.rows.len();
    let hint = "a matrix has a row and a column for each node";
    // A row may be short only if its last fields are blank. Its line then ends in a separator.
    let is_misfit = |row: &&Row<'_>| {
        let ends_in_blanks = row.written.trim_end_matches(' ').ends_with([',', ';', '\t']);
        row.fields.len() > side || (row.fields.len() < side && !ends_in_blanks)
    };
    match matrix.column_names.iter().chain(&matrix.rows).find(is_misfit) {
        Some(row) => {
            let count = row.fields.len();
            let error =
                Error::input(format!("this row has {count} values, in a matrix of {side} rows"));
            Err(text.blame(row.written, error.hint(hint)))
        }
        None if side == 0 => Err(text.error("this matrix has no rows").hint(hint)),
        None => Ok(()),
    }
}

/// The node of each row and of each column. The two lists may be in different orders.
struct NodeNames<'a> {
    of_rows: Vec<Cow<'a, str>>,
    of_columns: Vec<Cow<'a, str>>,
}

impl<'a> NodeNames<'a> {
    /// Finds the names in `matrix`. If only the rows or only the columns have names, both use them.
    /// If neither have names, the nodes are numbered from 0.
    fn of(text: &Text, matrix: &Matrix<'a>) -> Result<Self> {
        let of_columns: Vec<Cow<'a, str>> = match &matrix.column_names {
            Some(names) => names.fields.clone(),
            None if !matrix.row_names.is_empty() => matrix.row_names.clone(),
            None => (0..matrix.rows.len()).map(|number| number.to_string().into()).collect(),
        };
        let of_rows = if matrix.row_names.is_empty() { &of_columns } else { &matrix.row_names };
        let mut unmatched: FxHashSet<&str> = of_columns.iter().map(Cow::as_ref).collect();
        for (name, row) in of_rows.iter().zip(&matrix.rows) {
            if !unmatched.remove(name.as_ref()) {
                let error = Error::input(format!("`{name}` does not name one row and one column"));
                return Err(
                    text.blame(row.written, error.hint("write the same names along both sides"))
                );
            }
        }
        Ok(Self { of_rows: of_rows.clone(), of_columns })
    }
}
