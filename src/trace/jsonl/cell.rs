//! How JSON names a cell: by its position, or on a graph by its name.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde_json::{Value, json};

use crate::base::error::Result;
use crate::base::names::named;
use crate::space::{Cell, Grid};

/// `cell` as traces and results write it: `[x, y]`, or the name of a node.
pub fn cell_json(grid: &Grid, cell: Cell) -> Value {
    // The list of node names is empty unless the grid is a graph.
    match grid.node_names().get(cell.index()) {
        Some(name) => json!(name),
        None => json!(grid.lattice().address(cell)),
    }
}

named! {
    /// The order of the two numbers that name a cell.
    pub enum PairOrder("order of a cell's numbers") {
        ColumnRow = "column-row",
        /// The row comes first, as when an array is indexed.
        RowColumn = "row-column",
    }
}

/// A cell as a line of a trace names it.
#[derive(Clone, Debug)]
pub enum CellRef {
    Position([i64; 2]),
    Name(String),
}

impl CellRef {
    /// Turns a position that was written in `order` into one with the column first.
    pub fn reorder(&mut self, order: PairOrder) {
        if let Self::Position(pair) = self
            && order == PairOrder::RowColumn
        {
            pair.reverse();
        }
    }

    /// The cell of `grid` that this names.
    pub fn find(&self, grid: &Grid) -> Result<Cell> {
        match self {
            &Self::Position([x, y]) => grid.lattice().require(x, y),
            Self::Name(name) => grid.named(name),
        }
    }
}

impl<'de> Deserialize<'de> for CellRef {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CellVisitor)
    }
}

/// Tells serde how to read a cell: from text, from a number, or from a pair of numbers.
struct CellVisitor;

impl<'de> Visitor<'de> for CellVisitor {
    type Value = CellRef;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<CellRef, E> {
        Ok(CellRef::Name(name.to_owned()))
    }

    /// A lone number is the name of a node, so `7` means the same as `"7"`.
    fn visit_u64<E: de::Error>(self, name: u64) -> Result<CellRef, E> {
        Ok(CellRef::Name(name.to_string()))
    }

    /// Programs that keep positions as floating-point numbers write `[3.0, 4.0]`.
    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<CellRef, A::Error> {
        let mut next_whole_number = || match access.next_element::<f64>()? {
            Some(number) if number.fract() == 0.0 => Ok(number as i64),
            _ => Err(de::Error::custom("a cell is two whole numbers")),
        };
        Ok(CellRef::Position([next_whole_number()?, next_whole_number()?]))
    }
}
