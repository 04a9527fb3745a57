//! Whether one cell can see another along a straight line at any angle.

use std::cmp::Ordering;

use super::cell::Cell;
use super::direction::Direction;
use super::grid::Grid;
use super::rules::{Moves, Rules};

impl Grid {
    /// Whether `from` can see `to`. On squares, no wall may be in the way of the line between them.
    /// Where the line runs exactly through a corner, `rules` must allow a diagonal move past that
    /// corner. A cell of any other shape sees only the neighbours that it can move to.
    pub fn has_line_of_sight(&self, rules: &Rules, from: Cell, to: Cell) -> bool {
        if !self.lattice().is_square() {
            return self.line_cost(rules, from, to).is_some();
        }
        Sight::new(self, rules).is_clear(from, to)
    }
}

/// Answers many questions about lines of sight on one grid of squares.
///
/// At first it follows each line cell by cell. Once that has cost as much as a look at the
/// whole grid would, it works out how far each cell is from a wall, and then leaps over open
/// ground.
pub(crate) struct Sight<'a> {
    grid: &'a Grid,
    rules: Rules,
    /// How many steps and leaps have been taken along all lines so far.
    steps_and_leaps: usize,
    /// How far each cell is from a wall, as [`clearances`] finds. The list is empty at first.
    clearances: Vec<u16>,
}

impl<'a> Sight<'a> {
    pub fn new(grid: &'a Grid, rules: &Rules) -> Self {
        // A line through a corner is tested as a diagonal move, even under rules of four moves.
        let rules = Rules { moves: Moves::Eight, ..*rules };
        Self { grid, rules, steps_and_leaps: 0, clearances: Vec::new() }
    }

    /// See [`Grid::has_line_of_sight`].
    pub fn is_clear(&mut self, from: Cell, to: Cell) -> bool {
        let lattice = self.grid.lattice();
        if self.clearances.is_empty() && self.steps_and_leaps > lattice.cell_count() {
            self.clearances = clearances(self.grid);
        }
        let [x, y] = lattice.position(from);
        let [to_x, to_y] = lattice.position(to);
        let horizontal = if to_x < x { Direction::Left } else { Direction::Right };
        let vertical = if to_y < y { Direction::Up } else { Direction::Down };
        // A horizontal and a vertical step always make a diagonal, so the fallback is never used.
        let diagonal = horizontal.then(vertical).unwrap_or(horizontal);
        let mut line = Line::new(x.abs_diff(to_x), y.abs_diff(to_y));
        let mut cell = from;
        while cell != to {
            self.steps_and_leaps += 1;
            if let Some(&clearance) = self.clearances.get(cell.index())
                && clearance > 1
            {
                // No cell within `clearance - 1` moves has a wall, so the line can leap that far.
                line.leap(u32::from(clearance) - 1);
                let column = if to_x < x { x - line.columns } else { x + line.columns };
                let row = if to_y < y { y - line.rows } else { y + line.rows };
                cell = lattice.cell(column, row).expect("a line stays between its ends");
                continue;
            }
            let (direction, exits) = match line.step() {
                Crossing::IntoNextColumn => (horizontal, self.grid.passages(cell)),
                Crossing::IntoNextRow => (vertical, self.grid.passages(cell)),
                Crossing::ThroughCorner => (diagonal, self.grid.exits(cell, &self.rules)),
            };
            if !exits.has(direction) {
                return false;
            }
            cell = lattice.step(cell, direction);
        }
        true
    }
}

/// How a line leaves a cell.
enum Crossing {
    IntoNextColumn,
    IntoNextRow,
    ThroughCorner,
}

/// A line between the middles of two cells that are `width` columns and `height` rows apart.
/// `columns` and `rows` count how many of those the line has crossed so far.
///
/// The line leaves its current column at (columns + 1/2) / width of its length, and its current row
/// at (rows + 1/2) / height. Multiplied by 2 * width * height, both fractions become whole numbers,
/// which can be compared exactly.
struct Line {
    width: u32,
    height: u32,
    columns: u32,
    rows: u32,
}

impl Line {
    fn new(width: u32, height: u32) -> Self {
        Self { width, height, columns: 0, rows: 0 }
    }

    /// Goes on into the next cell, and says which way that was.
    fn step(&mut self) -> Crossing {
        let leaves_column_at = (2 * self.columns + 1) * self.height;
        let leaves_row_at = (2 * self.rows + 1) * self.width;
        if leaves_column_at <= leaves_row_at {
            self.columns += 1;
        }
        if leaves_row_at <= leaves_column_at {
            self.rows += 1;
        }
        match leaves_column_at.cmp(&leaves_row_at) {
            Ordering::Less => Crossing::IntoNextColumn,
            Ordering::Greater => Crossing::IntoNextRow,
            Ordering::Equal => Crossing::ThroughCorner,
        }
    }

    /// Goes on by this many `cells` along the longer axis, but not past the end of the line.
    fn leap(&mut self, cells: u32) {
        // A wide line enters its new column where it leaves the one before, which is at
        // (columns - 1/2) / width of its length. The rows that it has crossed by then are that
        // share of its height, rounded to a whole number. Adding `width`, which is half the
        // divisor, does the rounding. For a tall line, columns and rows swap their roles.
        if self.width >= self.height {
            self.columns = (self.columns + cells).min(self.width);
            self.rows = ((2 * self.columns - 1) * self.height + self.width) / (2 * self.width);
        } else {
            self.rows = (self.rows + cells).min(self.height);
            self.columns = ((2 * self.rows - 1) * self.width + self.height) / (2 * self.height);
        }
    }
}

/// For each cell, the number of moves, straight or diagonal, to the nearest cell that has a wall on
/// some side. The edge of the grid does not count as a wall, since no line crosses it.
fn clearances(grid: &Grid) -> Vec<u16> {
    let lattice = grid.lattice();
    let has_wall = |cell: Cell| {
        let is_walled = |&side: &Direction| {
            !grid.passages(cell).has(side) && lattice.neighbour(cell, side).is_some()
        };
        Direction::SIDES.iter().any(is_walled)
    };
    let mut clearances: Vec<u16> =
        lattice.cells().map(|cell| if has_wall(cell) { 0 } else { u16::MAX }).collect();
    // One sweep spreads the distances down and to the right. Reversing the list gives the grid
    // a half turn, so a second sweep spreads them up and to the left. Reversing it again turns it
    // back.
    let width = lattice.width() as usize;
    for _sweep in 0..2 {
        for row_start in (0..clearances.len()).step_by(width) {
            for x in 0..width {
                let index = row_start + x;
                // The sweep has been to the cell on the left, and to the three in the row above.
                let mut nearest = if x > 0 { clearances[index - 1] } else { u16::MAX };
                if row_start > 0 {
                    for column in x.saturating_sub(1)..width.min(x + 2) {
                        nearest = nearest.min(clearances[row_start - width + column]);
                    }
                }
                clearances[index] = clearances[index].min(nearest.saturating_add(1));
            }
        }
        clearances.reverse();
    }
    clearances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Seed;
    use crate::space::{Corners, Ground, Lattice};

    #[test]
    fn leaping_over_open_ground_sees_what_walking_does() {
        let mut clear_lines = 0;
        let mut blocked_lines = 0;
        for seed in 0..30 {
            let mut random = Seed(seed).stream("sight");
            let lattice = Lattice::new(1 + random.below(60) as u64, 40).unwrap();
            let cells: Vec<Cell> = lattice.cells().collect();
            let mut grid = Grid::open(lattice);
            for _ in 0..random.below(20) {
                grid.set_ground(random.pick(&cells).unwrap(), Ground::Blocked);
            }
            let corners = [Corners::Forbid, Corners::Allow, Corners::Squeeze][seed as usize % 3];
            let rules = Rules { corners, ..Rules::default() };
            let mut leaping = Sight { clearances: clearances(&grid), ..Sight::new(&grid, &rules) };
            for _ in 0..2000 {
                let from = random.pick(&cells).unwrap();
                let to = random.pick(&cells).unwrap();
                let is_clear = grid.has_line_of_sight(&rules, from, to);
                assert_eq!(leaping.is_clear(from, to), is_clear, "{from:?} {to:?}, seed {seed}");
                if is_clear {
                    clear_lines += 1;
                } else {
                    blocked_lines += 1;
                }
            }
        }
        // The test means little unless both answers are common.
        assert!(clear_lines > 3000, "{clear_lines}");
        assert!(blocked_lines > 3000, "{blocked_lines}");
    }

    #[test]
    fn a_line_over_open_ground_costs_next_to_nothing() {
        let grid = Grid::open(Lattice::new(100, 100).unwrap());
        let mut sight = Sight::new(&grid, &Rules::default());
        let corner = grid.lattice().cell(0, 0).unwrap();
        assert!(grid.lattice().cells().all(|cell| sight.is_clear(corner, cell)));
        // Walking all these lines would take about a million steps.
        assert!(sight.steps_and_leaps < 25_000, "{}", sight.steps_and_leaps);
    }
}
