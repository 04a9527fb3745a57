//! The `.scen` files that go with Moving AI maps: problems with published answers.

use std::path::Path;

use super::options::MAX_MAP_BYTES;
use crate::base::error::{Error, Result};
use crate::base::text::{Line, Text};
use crate::space::{Cell, Cost, Grid};

/// The files round their lengths to a number of decimal places in this range. They drop trailing
/// zeros, so a length of `12` stands for `12.00`.
const DECIMALS: std::ops::RangeInclusive<usize> = 2..=8;
/// The published lengths were summed in floating point, so a length may be off by this share of it.
const RELATIVE_ERROR: f64 = 1e-7;

/// One row of a `.scen` file.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// The line of the file, counted from 1.
    pub line: usize,
    /// Where the search starts.
    pub start: Cell,
    /// Where it should get to.
    pub goal: Cell,
    /// The published cost of the shortest path.
    pub optimal: f64,
    /// How far a cost may be from `optimal`, and still agree with it.
    tolerance: f64,
}

impl Scenario {
    /// Reads every row of the file at `path`, whose problems must lie on `grid`.
    pub fn read_all(path: &Path, grid: &Grid) -> Result<Vec<Self>> {
        let text = Text::read(path, MAX_MAP_BYTES)?;
        let is_version = |line: &Line<'_>| line.text.trim().to_lowercase().starts_with("version");
        let mut scenarios = Vec::new();
        for line in text.filled_lines().skip_while(is_version) {
            scenarios.push(Self::parse(line, grid).map_err(|error| line.blame(error))?);
        }
        if scenarios.is_empty() {
            let error = text.error("the file holds no scenarios");
            return Err(error.hint("a `.scen` file has a row for each problem"));
        }
        Ok(scenarios)
    }

    fn parse(line: Line<'_>, grid: &Grid) -> Result<Self> {
        let malformed = || {
            Error::input("this is not a scenario row").hint(
                "a row is bucket, map, width, height, start x, start y, goal x, goal y, optimal length",
            )
        };
        // The words are counted from the right, since the map's name may hold spaces.
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let [_bucket, _map_name, .., width, height, x, y, goal_x, goal_y, length] = words[..]
        else {
            return Err(malformed());
        };
        let number = |word: &str| word.parse::<i64>().map_err(|_| malformed());
        let lattice = grid.lattice();
        if number(width)? != i64::from(lattice.width())
            || number(height)? != i64::from(lattice.height())
        {
            let message = format!("this scenario is for a {width}x{height} map, not {lattice}");
            return Err(Error::input(message).hint("use the `.scen` file that came with the map"));
        }
        let optimal = match length.parse::<f64>() {
            Ok(optimal) if optimal.is_finite() => optimal,
            _ => return Err(malformed()),
        };
        let decimals = length.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let decimals = decimals.clamp(*DECIMALS.start(), *DECIMALS.end());
        let unit_of_last_decimal = 1.0 / f64::from(10u32.pow(decimals as u32));
        Ok(Self {
            line: line.number,
            start: grid.require_open("start", [number(x)?, number(y)?])?,
            goal: grid.require_open("goal", [number(goal_x)?, number(goal_y)?])?,
            optimal,
            tolerance: unit_of_last_decimal + optimal * RELATIVE_ERROR,
        })
    }

    /// Whether `cost` equals the published cost, to as many decimal places as were published.
    pub fn agrees_with(&self, cost: Cost) -> bool {
        (cost.to_f64() - self.optimal).abs() <= self.tolerance
    }
}
