//! Reads estimates of the cost to a goal, where the user lists them in place of a formula. They are
//! written as `heuristic: {values: ...}`, or as a graph's `h`.

use super::files::Files;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::maps::{self, Row, Rows, Separator, graph};
use crate::scene::yaml::Node;
use crate::scene::yaml::syntax::{Key, Syntax, key};
use crate::solve::OwnEstimates;
use crate::space::{Cost, Lattice};

pub const HEURISTIC: &[Key] = &[key(
    "values",
    Syntax::Any,
    "A row of estimates for each row of cells, names with estimates, or a file of either.",
)];

/// The highest estimate. Up to this, a path's cost plus its estimate still fits in a [`Cost`],
/// unless the estimate has a very large weight.
const HIGHEST_ESTIMATE: f64 = 1e9;
const HINT: &str = "write a number from 0 to a billion, or `#` on a wall";
/// What people write on a wall, where no estimate is ever asked for.
const WALL_SIGNS: [&str; 3] = ["#", "-", "."];

/// Names with their estimates.
pub enum NamedEstimates<'a> {
    /// They are keys and values in the scene.
    Written(&'a [(Node, Node)]),
    /// They are lines of text, such as `Arad, 366`.
    Lines(Text),
}

impl<'a> NamedEstimates<'a> {
    /// The estimates that `node` holds, or those of the file that it names.
    pub fn read(node: &'a Node, files: &mut Files) -> Result<Self> {
        if let Some(entries) = node.entries() {
            return Ok(Self::Written(entries));
        }
        if node.list().is_some() {
            return Err(node.expected("names with their estimates", "write {S: 4, A: 3}"));
        }
        let path =
            files.existing(node, "or write the estimates in the scene, as in {S: 4, A: 3}")?;
        Ok(Self::Lines(node.check(maps::read_node_file(&path))?))
    }

    /// Hands each name and its estimate to `take`. If `take` fails, its error is made to point at
    /// the place where that name is written.
    pub fn visit(&self, mut take: impl FnMut(&str, f64) -> Result<()>) -> Result<()> {
        match self {
            Self::Written(entries) => {
                for (name, value) in *entries {
                    let estimate = value.check(number(&value.word()))?;
                    name.check(take(name.text()?.trim(), estimate))?;
                }
            }
            Self::Lines(text) => {
                for line in graph::read_estimates(text)? {
                    take(&line.name, line.value)
                        .map_err(|error| text.blame(line.written, error))?;
                }
            }
        }
        Ok(())
    }
}

/// Reads `heuristic: {values: ...}`, for the cells of `lattice`.
pub fn read(node: &Node, lattice: &Lattice, files: &mut Files) -> Result<OwnEstimates> {
    let Some(values) = node.fields(HEURISTIC)?.get("values") else {
        let hint = "write {values: [[2, 1], [1, 0]]}, or give a file";
        return Err(node.error("this heuristic has no `values`", hint));
    };
    if let Some(rows) = values.list() {
        return values.check(from_rows(rows, lattice));
    }
    if let Some(written) = values.scalar()
        && holds_estimates(&written)
    {
        // This text is not a file with line numbers, so an error points at the whole value.
        let estimates = from_lines(Text::new("", written), lattice);
        return estimates
            .map_err(|error| values.error(error.message(), error.help().unwrap_or_default()));
    }
    // A file may hold rows of numbers as well as names, and `from_lines` tells which.
    match NamedEstimates::read(values, files)? {
        NamedEstimates::Lines(text) => from_lines(text, lattice),
        written => by_name(&written),
    }
}

/// Whether `text` is the estimates themselves, and not the path of a file.
fn holds_estimates(text: &str) -> bool {
    text.trim().contains('\n') || text.split_whitespace().all(|word| word.parse::<f64>().is_ok())
}

fn by_name(estimates: &NamedEstimates<'_>) -> Result<OwnEstimates> {
    let mut pairs = Vec::new();
    estimates.visit(|name, estimate| {
        pairs.push((name.to_owned(), checked_cost(estimate)?));
        Ok(())
    })?;
    Ok(OwnEstimates::ByName(pairs.into()))
}

/// Reads rows that the scene lists. Each is a list such as `[2, 1]`, or a line such as `2 1`.
fn from_rows(rows: &[Node], lattice: &Lattice) -> Result<OwnEstimates> {
    if !lattice.has_sides() {
        let error = Error::input("a graph has no rows and columns");
        return Err(error.hint("name the nodes, as in {S: 4, A: 3}"));
    }
    let mut table = EstimateTable::new(lattice);
    for row in rows {
        let mut words: Vec<String> = Vec::new();
        if let Some(values) = row.list() {
            words.extend(values.iter().map(|value| value.scalar().unwrap_or_default()));
        } else if let Some(line) = filled_rows(&row.scalar().unwrap_or_default()).first() {
            words.extend(line.fields.iter().map(|field| field.to_string()));
        }
        row.check(table.add_row(&words))?;
    }
    table.finish()
}

/// Reads rows of numbers, or lines that each have a name and a number.
fn from_lines(text: Text, lattice: &Lattice) -> Result<OwnEstimates> {
    let rows = filled_rows(&text.content);
    // A graph has no rows of cells, so each line names a node, even if the name is a number.
    let is_graph = !lattice.has_sides();
    if is_graph || rows.first().is_some_and(begins_with_name) {
        return by_name(&NamedEstimates::Lines(text));
    }
    let mut table = EstimateTable::new(lattice);
    for row in rows {
        table.add_row(&row.fields).map_err(|error| text.blame(row.written, error))?;
    }
    table.finish().map_err(|error| error.in_file(&text.name))
}

/// Whether `row` is a name and then one value, as `Arad 366` and `Rimnicu Vilcea 193` are.
fn begins_with_name(row: &Row<'_>) -> bool {
    let [name_words @ .., _value] = &row.fields[..] else { return false };
    !name_words.is_empty() && name_words.iter().all(|word| number(word).is_err())
}

/// The rows of `text`, without the empty rows and columns that a spreadsheet adds at their ends.
fn filled_rows(text: &str) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for mut row in Rows::new(text, Separator::of(text.lines())) {
        while row.fields.last().is_some_and(|field| field.is_empty()) {
            row.fields.pop();
        }
        if !row.fields.is_empty() {
            rows.push(row);
        }
    }
    rows
}

/// The estimate that `word` stands for. The sign of a wall counts as 0.
fn number(word: &str) -> Result<f64> {
    match graph::as_number(word) {
        Some(value) => Ok(value),
        None if WALL_SIGNS.contains(&word) => Ok(0.0),
        None if word.is_empty() => Err(Error::input("an estimate is missing").hint(HINT)),
        None => Err(Error::input(format!("`{word}` is not an estimate")).hint(HINT)),
    }
}

/// `value` as a cost. Fails if it is negative or too high.
fn checked_cost(value: f64) -> Result<Cost> {
    if (0.0..=HIGHEST_ESTIMATE).contains(&value) {
        Ok(Cost::from_f64(value))
    } else {
        Err(Error::input(format!("`{value}` is not an estimate")).hint(HINT))
    }
}

/// Estimates for every cell, gathered row by row.
struct EstimateTable<'a> {
    lattice: &'a Lattice,
    values: Vec<Cost>,
    rows_added: u32,
    decimal_signs: graph::DecimalSigns,
}

impl<'a> EstimateTable<'a> {
    fn new(lattice: &'a Lattice) -> Self {
        Self {
            lattice,
            values: vec![Cost::ZERO; lattice.cell_count()],
            rows_added: 0,
            decimal_signs: graph::DecimalSigns::default(),
        }
    }

    fn add_row(&mut self, words: &[impl AsRef<str>]) -> Result<()> {
        let lattice = self.lattice;
        let y = self.rows_added;
        if y == lattice.height() {
            return Err(self.wrong_row_count());
        }
        // On rings, a short row is padded with cells that are not real, and those get no estimate.
        let cells: Vec<_> =
            lattice.cells_in(lattice.row(y)).filter(|&cell| lattice.holds(cell)).collect();
        if words.len() != cells.len() {
            let message =
                format!("row {y} has {} estimates for {} cells", words.len(), cells.len());
            return Err(Error::input(message).hint("give one for each cell, and `#` on a wall"));
        }
        for (cell, word) in cells.into_iter().zip(words) {
            self.values[cell.index()] = checked_cost(number(word.as_ref())?)?;
            self.decimal_signs.check(word.as_ref())?;
        }
        self.rows_added += 1;
        Ok(())
    }

    fn wrong_row_count(&self) -> Error {
        Error::input(format!("expected {} rows of estimates", self.lattice.height()))
            .hint("give one for each row of the grid")
    }

    fn finish(self) -> Result<OwnEstimates> {
        if self.rows_added != self.lattice.height() {
            return Err(self.wrong_row_count());
        }
        Ok(OwnEstimates::ByCell(self.values.into()))
    }
}
