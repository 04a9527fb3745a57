//! Values that several keys share: sizes, cells, areas and costs.

use std::str::FromStr;

use crate::base::error::Result;
use crate::scene::yaml::Node;
use crate::space::{Area, Cell, Factor, Lattice, MAX_SIDE};

/// A cost keeps three decimal places, so this is the least that is not zero.
const LOWEST_COST: f64 = 0.001;
const HIGHEST_COST: f64 = 10_000.0;

impl Node {
    /// Two numbers written as `30x20`, `30 X 20`, `30×20` or `[30, 20]`.
    pub fn as_dimensions(&self) -> Option<[u64; 2]> {
        if let Some([width, height]) = self.list() {
            return Some([width.word().parse().ok()?, height.word().parse().ok()?]);
        }
        let word = self.word();
        let (width, height) = word.split_once(['x', '×'])?;
        Some([width.trim().parse().ok()?, height.trim().parse().ok()?])
    }

    /// A cell written as `[x, y]`; or as the text `x,y` or `(x, y)`, as on a command line.
    pub fn cell(&self, lattice: &Lattice) -> Result<Cell> {
        let [x, y] = match self.list() {
            Some([x, y]) => [x.coordinate()?, y.coordinate()?],
            _ => position_in(&self.word())
                .ok_or_else(|| self.expected("a cell", "write it as [x, y]"))?,
        };
        self.check(lattice.require(x, y))
    }

    /// Two numbers that may have fractions, written in the same ways as a [`cell`](Self::cell).
    pub fn as_pair(&self) -> Option<[f64; 2]> {
        let pair: [f64; 2] = match self.list() {
            Some([x, y]) => [x.word().parse().ok()?, y.word().parse().ok()?],
            _ => position_in(&self.word())?,
        };
        if pair.iter().all(|number| number.is_finite()) { Some(pair) } else { None }
    }

    fn coordinate(&self) -> Result<i64> {
        let integer = self.as_integer().and_then(|integer| i64::try_from(integer).ok());
        integer.ok_or_else(|| self.expected("a whole number", "a cell is [x, y]"))
    }

    /// An area written as `[x, y]` or `[x, y, width, height]`. It must begin on the grid, and is
    /// cut off at the edge.
    pub fn area(&self, lattice: &Lattice) -> Result<Area> {
        let (x, y, size) = match self.list() {
            Some([x, y]) => (x, y, [1, 1]),
            Some([x, y, width, height]) => (x, y, [width.side()?, height.side()?]),
            _ => {
                return Err(self.expected("an area", "write it as [x, y] or [x, y, width, height]"));
            }
        };
        let x = x.integer(0, i64::MAX)?;
        let y = y.integer(0, i64::MAX)?;
        let corner = self.check(lattice.require(x, y))?;
        let [left, given_row] = lattice.position(corner);
        let [width, height] = size;
        if !lattice.is_y_up() {
            return Ok(Area::new(left, given_row, width, height));
        }
        // Where y runs up, the given row is the bottom one of the area. An `Area` counts its rows
        // from the top.
        let rows_up_to_the_top = given_row + 1;
        let height = height.min(rows_up_to_the_top);
        Ok(Area::new(left, rows_up_to_the_top - height, width, height))
    }

    /// The width or the height of an area.
    fn side(&self) -> Result<u32> {
        Ok(self.integer(1, MAX_SIDE.into())? as u32)
    }

    /// What it costs to enter a cell, or to make a move.
    pub fn factor(&self) -> Result<Factor> {
        self.check(Factor::new(self.number(LOWEST_COST, HIGHEST_COST)?))
    }

    /// Like [`items`](Self::items), for a key whose items are themselves lists of numbers:
    /// `[3, 4]` is one item, and `[[3, 4], [5, 6]]` is two.
    pub fn groups(&self) -> &[Self] {
        match self.list() {
            Some([first, ..]) if first.word().parse::<f64>().is_ok() => std::slice::from_ref(self),
            _ => self.items(),
        }
    }
}

/// The two numbers of `3,4`, `(3, 4)` or `[3, 4]`.
pub fn position_in<T: FromStr>(text: &str) -> Option<[T; 2]> {
    let (x, y) = text.trim_matches(['(', ')', '[', ']']).split_once(',')?;
    Some([x.trim().parse().ok()?, y.trim().parse().ok()?])
}
