//! A plan as its file has it, and the check that each of its moves is legal on a map.

use crate::base::error::Error;
use crate::space::{Cell, Direction, Grid, Moves, Rules};

/// The column and the row of a cell, as a file gives them. They may lie outside the map.
pub type Position = [i32; 2];

/// The numbers of a plan, before they are known to fit the map.
#[derive(Default)]
pub struct WrittenPlan {
    /// For each agent, its position at each time.
    pub positions: Vec<Vec<Position>>,
    /// For each agent, the way that it faces at each time. It is empty if the file does not say.
    pub facings: Vec<Vec<Direction>>,
}

/// A plan whose every move is legal on its map. Its agents may still be in conflict.
#[derive(Default)]
pub struct Paths {
    /// For each agent, its cell at each time.
    pub cells: Vec<Vec<Cell>>,
    /// For each agent, the way that it faces at each time. It is empty if the file does not say.
    pub facings: Vec<Vec<Direction>>,
    /// The goal of each agent, if the file gives goals.
    pub goals: Option<Vec<Cell>>,
}

/// Where a plan does not fit its map. The reader of the file points the error at that place.
pub struct Misstep {
    pub agent: usize,
    pub time: usize,
    pub error: Error,
}

impl WrittenPlan {
    /// Turns the positions into cells of `grid`, and checks every move. `notation` is how the
    /// file's format writes a cell, such as `(x,y)`.
    pub fn into_checked_paths(
        self,
        grid: &Grid,
        rules: &Rules,
        notation: &str,
    ) -> Result<Paths, Misstep> {
        let as_written = |position: Position| position;
        let swapped = |[first, second]: Position| [second, first];
        match self.cells(grid, rules, as_written) {
            Ok(cells) => Ok(Paths { cells, facings: self.facings, goals: None }),
            Err(mut misstep) => {
                // The plan is refused either way. The second try only finds a better hint.
                if self.cells(grid, rules, swapped).is_ok() {
                    misstep.error = misstep.error.hint(format!(
                        "rows and columns look swapped: this format writes {notation}, \
                         and the plan would fit the map the other way round"
                    ));
                }
                Err(misstep)
            }
        }
    }

    /// The path of every agent, with its moves checked. `to_column_and_row` puts the two numbers of
    /// each position in order.
    fn cells(
        &self,
        grid: &Grid,
        rules: &Rules,
        to_column_and_row: fn(Position) -> Position,
    ) -> Result<Vec<Vec<Cell>>, Misstep> {
        let mut paths = Vec::new();
        for (agent, positions) in self.positions.iter().enumerate() {
            let mut path = Vec::with_capacity(positions.len());
            for (time, &position) in positions.iter().enumerate() {
                let [x, y] = to_column_and_row(position);
                match grid.lattice().require(x.into(), y.into()) {
                    Ok(cell) => path.push(cell),
                    Err(error) => return Err(Misstep { agent, time, error }),
                }
            }
            check_moves(agent, &path, grid, rules)?;
            paths.push(path);
        }
        Ok(paths)
    }
}

/// Fails unless `agent` waits or makes a legal move in each time step of its `path`.
pub fn check_moves(agent: usize, path: &[Cell], grid: &Grid, rules: &Rules) -> Result<(), Misstep> {
    let can_move = |from: Cell, to: Cell, rules: &Rules| {
        from == to || grid.moves(from, rules).any(|legal_move| legal_move.to == to)
    };
    for (time, &to) in path.iter().enumerate() {
        // At time 0 the agent counts as waiting, so only its cell is checked.
        let from = path[time.saturating_sub(1)];
        if grid.is_open(to) && can_move(from, to, rules) {
            continue;
        }
        let ends = format!("from {} to {}", grid.describe(from), grid.describe(to));
        let mut hint = "check that the plan is for this map";
        let fault = if !grid.is_open(to) {
            format!("is in the wall at {}", grid.describe(to))
        } else if can_move(from, to, &Rules { moves: Moves::Eight, ..*rules }) {
            hint = "agents have 4 moves, unless the scene says `rules: {moves: 8}`";
            format!("moves diagonally {ends}")
        } else if grid.lattice().has_sides() && grid.are_neighbours(from, to) {
            format!("moves through a wall {ends}")
        } else {
            hint = "in a time step, an agent moves to a neighbour or waits";
            format!("jumps {ends}")
        };
        let error = Error::input(format!("at time {time}, agent {agent} {fault}")).hint(hint);
        return Err(Misstep { agent, time, error });
    }
    Ok(())
}
