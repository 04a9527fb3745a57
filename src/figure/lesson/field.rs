//! Values that a picture shows on every cell, whatever the search has reached: estimates that are
//! given in advance, and the field. A field is a number for each cell, such as its distance from
//! the start, by which the cells are coloured.

use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::figure::{Field, Label, Style};
use crate::replay::{History, ShadeScale};
use crate::space::{Cell, Cost, Maze, Move, Rules};
use crate::trace::{Measure, Origin, RunKind, Solution};

/// A value for each cell, by its index. The panels of a filmstrip share one table.
type Table = Arc<[Cost]>;

/// The tables of one solver of one panel.
#[derive(Clone)]
struct SolverTables {
    /// The estimates that are printed before the search gets to their cells.
    estimates: Option<Table>,
    /// The values that colour the cells.
    field: Option<Table>,
}

/// The values on the cells of all panels.
pub struct CellValues {
    /// For each panel, the tables of each solver. A panel with no solver has one entry too.
    panels: Vec<Vec<SolverTables>>,
    /// For each maze, the lowest and the highest value that colours one of its open cells.
    /// Each maze has a scale of its own, since its values may be many times those of another.
    ranges: Vec<[Cost; 2]>,
    /// For each panel, the index of its maze in `ranges`.
    maze_of_panel: Vec<usize>,
}

impl CellValues {
    /// Works out the values for `histories`. A panel with no solver goes by the `scene_rules`.
    pub fn new(histories: &[History<'_>], style: &Style, scene_rules: Rules) -> Result<Self> {
        let mut panels: Vec<Vec<SolverTables>> = Vec::new();
        for (index, history) in histories.iter().enumerate() {
            if index > 0 && history.is_same(&histories[index - 1]) {
                panels.push(panels[index - 1].clone());
                continue;
            }
            let mut solvers = Vec::new();
            for solver in 0..history.solutions.len().max(1) {
                let solution = history.solutions.get(solver);
                let field = field_table(history.maze, solution, style, scene_rules)?;
                let estimates = given_estimates(history.maze, solution, style);
                solvers.push(SolverTables { estimates, field });
            }
            panels.push(solvers);
        }
        let mut ranges = Vec::new();
        let mut maze_of_panel = Vec::new();
        // The panels of one maze stand next to one another.
        for histories_of_maze in histories.chunk_by(|a, b| std::ptr::eq(a.maze, b.maze)) {
            let first_panel = maze_of_panel.len();
            let end = first_panel + histories_of_maze.len();
            maze_of_panel.resize(end, ranges.len());
            ranges.push(field_range(histories_of_maze[0].maze, &panels[first_panel..end]));
        }
        Ok(Self { panels, ranges, maze_of_panel })
    }

    /// Two lists: the lowest value of each maze's scale, and the highest value of each. They are in
    /// the order of the panels. A list whose values are all equal is cut to one value.
    pub fn ends_of_scale(&self) -> [Vec<Cost>; 2] {
        let lows: Vec<Cost> = self.ranges.iter().map(|&[lowest, _]| lowest).collect();
        let highs: Vec<Cost> = self.ranges.iter().map(|&[_, highest]| highest).collect();
        [lows, highs].map(|values| {
            let all_agree = values.iter().all(|&value| value == values[0]);
            if all_agree { vec![values[0]] } else { values }
        })
    }

    /// Every estimate that is printed before the search gets to its cell.
    pub fn all_estimates(&self) -> Vec<Cost> {
        let mut all_estimates = Vec::new();
        for tables in self.panels.iter().flatten() {
            if let Some(estimates) = &tables.estimates {
                all_estimates.extend_from_slice(estimates);
            }
        }
        all_estimates
    }

    /// The estimate to print on `cell` before the search gets there.
    pub fn estimate(&self, panel: usize, solver: usize, cell: Cell) -> Option<Cost> {
        Some(self.panels[panel][solver].estimates.as_ref()?[cell.index()])
    }

    /// A function that gives each cell one of this many `shades`, if a field colours this panel.
    /// A cell that cannot be reached gets no shade.
    pub fn shading(
        &self,
        panel: usize,
        solver: usize,
        shades: u32,
    ) -> Option<impl Fn(Cell) -> Option<u8>> {
        let field = self.panels[panel][solver].field.as_ref()?;
        let [lowest, highest] = self.ranges[self.maze_of_panel[panel]];
        let scale = ShadeScale::new(lowest.0, highest.0, shades);
        Some(move |cell: Cell| {
            let value = field[cell.index()];
            // A cell that cannot be reached has an infinite value, which lies above the scale.
            if value > highest { None } else { Some(scale.shade(value.0)) }
        })
    }
}

/// The lowest and the highest value in the fields of `panels`, which all show `maze`.
fn field_range(maze: &Maze, panels: &[Vec<SolverTables>]) -> [Cost; 2] {
    let mut range = None;
    for tables in panels.iter().flatten() {
        if let Some(field) = &tables.field {
            widen(&mut range, field, maze);
        }
    }
    range.unwrap_or_default()
}

/// Widens `range` to hold the finite values that `table` has on the open cells of `maze`.
fn widen(range: &mut Option<[Cost; 2]>, table: &[Cost], maze: &Maze) {
    for cell in maze.grid.open_cells() {
        let value = table[cell.index()];
        if value != Cost::INFINITE {
            let [lowest, highest] = range.unwrap_or([value, value]);
            *range = Some([lowest.min(value), highest.max(value)]);
        }
    }
}

/// The estimate of every cell. Only a built-in solver can give them all.
fn estimates_of(maze: &Maze, solution: Option<&Solution>) -> Option<Table> {
    Some(solution?.estimates.as_ref()?.on(maze).into())
}

/// The estimates to print in advance, for a reader to work with. They are printed on a question
/// sheet, and in a lesson on an informed search whose cells have names.
fn given_estimates(maze: &Maze, solution: Option<&Solution>, style: &Style) -> Option<Table> {
    if !style.labels.contains(&Label::H) {
        return None;
    }
    let is_informed = solution.is_some_and(|solution| solution.kind.has_estimates);
    let has_names = || maze.grid.open_cells().any(|cell| maze.grid.name(cell).is_some());
    if style.has_cells_to_fill_in || (is_informed && has_names()) {
        estimates_of(maze, solution)
    } else {
        None
    }
}

fn field_table(
    maze: &Maze,
    solution: Option<&Solution>,
    style: &Style,
    scene_rules: Rules,
) -> Result<Option<Table>> {
    match style.field {
        None => Ok(None),
        Some(Field::Distance) => Ok(Some(distances(maze, solution, scene_rules))),
        Some(Field::H) if solution.is_none() => {
            let message = "a field of h needs a solver's heuristic, and there is no solver";
            let hint = "add one to `solvers`, or use `field: distance`";
            Err(Error::input(message).hint(hint).about("style.field"))
        }
        Some(Field::H) => match estimates_of(maze, solution) {
            Some(estimates) => Ok(Some(estimates)),
            None => {
                let message = "a field of h needs a solver's heuristic, \
                               and a trace has none for the cells that it never opens";
                let hint = "use `color_by: h`, or a built-in solver";
                Err(Error::input(message).hint(hint).about("style.field"))
            }
        },
    }
}

/// The least g that each cell can have. It is measured from where the search begins, and counts
/// moves or costs, whichever the search itself counts.
fn distances(maze: &Maze, solution: Option<&Solution>, scene_rules: Rules) -> Table {
    let rules = solution.map_or(scene_rules, |solution| solution.rules);
    let kind = solution.map_or(RunKind::default(), |solution| solution.kind);
    let counts_moves = kind.g_measure == Some(Measure::Moves);
    let price = |step: Move| if counts_moves { Cost::ONE } else { step.cost };
    if kind.origin == Origin::Goals {
        maze.grid.priced_costs_to(&rules, &maze.goals, price).into()
    } else {
        maze.grid.priced_costs_from(&rules, &maze.starts(), price).into()
    }
}
