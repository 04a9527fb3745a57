//! Gathers the facts of each cell of a panel. These are all that the cell's look depends on.

use rustc_hash::FxHashMap;

use crate::figure::cells::{Activity, CellFacts, Numbering, TerrainLevels};
use crate::figure::view::{Context, PanelState};
use crate::figure::{Label, Role};
use crate::replay::{Attention, Board, Visit};
use crate::space::{Cell, Direction, Directions, Grid, Ground, Maze};
use crate::trace::Mark;

/// Only this many goals get a gap in the outer wall.
const MOST_GAPS: usize = 100;

/// A place where the outer wall is left open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gap {
    pub cell: Cell,
    pub side: Direction,
}

/// The start and the goals of a panel, as far as the picture shows them.
#[derive(Default)]
pub struct Ends {
    /// [`Role::Start`] or [`Role::Goal`], for each cell that has a marker.
    pub markers: FxHashMap<Cell, Role>,
    pub gaps: Vec<Gap>,
}

impl Ends {
    pub fn of(maze: &Maze, has_openings: bool) -> Self {
        let mut ends = Self::default();
        for &goal in &maze.goals {
            ends.markers.insert(goal, Role::Goal);
        }
        for start in maze.starts() {
            ends.markers.insert(start, Role::Start);
        }
        if has_openings {
            for cell in maze.goals.iter().copied().take(MOST_GAPS).chain(maze.starts()) {
                // At a corner, the way in is from above and the way out is below.
                let preferred = if maze.is_start(cell) { Direction::Up } else { Direction::Down };
                ends.gaps.extend(gap_at(&maze.grid, cell, preferred));
            }
        }
        ends
    }
}

/// A side of `cell` that is part of the outer wall, if it has one. `preferred` is up or down. A
/// side that faces that way is chosen first, even if the side slopes, as on a hexagon.
fn gap_at(grid: &Grid, cell: Cell, preferred: Direction) -> Option<Gap> {
    let outer = outer_sides(grid, cell);
    let rows_down = |side: Direction| {
        let (_, down) = side.delta();
        down
    };
    let is_preferred = |side: &Direction| rows_down(*side) == rows_down(preferred);
    let side = outer.iter().find(is_preferred).or(outer.iter().next())?;
    Some(Gap { cell, side })
}

/// The sides of `cell` that lie on the edge of the grid, or of its mask.
fn outer_sides(grid: &Grid, cell: Cell) -> Directions {
    let is_outside = |cell: Cell| grid.ground(cell) == Ground::Outside;
    grid.lattice().side_set(cell).filter(|side| match grid.lattice().neighbour(cell, side) {
        Some(next) => is_outside(next) != is_outside(cell),
        None => true,
    })
}

/// Gives the shade of a cell in a field, if it has one. A field colours every cell by one of its
/// values, such as its estimate.
type Shading<'a> = Box<dyn Fn(Cell) -> Option<u8> + 'a>;

/// Tells the facts of each cell of a panel, as it stands at one moment.
pub struct PanelFacts<'a> {
    board: &'a Board<'a>,
    grid: &'a Grid,
    terrain: &'a TerrainLevels,
    ends: &'a Ends,
    activity: Activity,
    /// Whether this panel's map has no thin walls, while another panel's maze has them. All panels
    /// are then drawn with thin walls, and this panel keeps only the walls of its outline.
    keeps_only_outline: bool,
    shows_parents: bool,
    field: Option<Shading<'a>>,
    /// Whether the panel hides some walls, or shows parents or a field. In a plain figure, each
    /// cell then needs one test of this flag instead of four tests.
    has_extras: bool,
}

impl<'a> PanelFacts<'a> {
    pub fn new(
        context: &'a Context<'_>,
        panel: usize,
        state: &'a PanelState<'_>,
        ends: &'a Ends,
    ) -> Self {
        let board = &state.board;
        let grid = &board.history().maze.grid;
        let keeps_only_outline = context.cells.has_thin_walls && !grid.has_thin_walls();
        let shows_parents = context.style.labels.contains(&Label::Parent);
        let shading =
            context.contents.values.shading(panel, state.progress.solver, context.cells.shades());
        let field: Option<Shading<'a>> = match shading {
            Some(shading) if state.is_built() => Some(Box::new(shading)),
            _ => None,
        };
        Self {
            board,
            grid,
            terrain: &context.contents.terrain,
            ends,
            activity: activity(context, board),
            keeps_only_outline,
            shows_parents,
            has_extras: keeps_only_outline
                || shows_parents
                || field.is_some()
                || !ends.gaps.is_empty(),
            field,
        }
    }

    /// The facts of `cell`. This runs for every cell that changes in every frame.
    #[inline(always)]
    pub fn of(&self, cell: Cell) -> CellFacts {
        let state = self.board.state(cell);
        // A frontier cell or a candidate may have a dot in its middle, and a solver that faces a
        // direction is drawn on a disc. Either would peep out from behind the marker of a start or
        // a goal. So a cell with a marker is filled or framed instead, as a numbered cell is.
        // `|` is faster here than `||`, which would branch after each test.
        let uses_middle = (state.visit == Visit::Open)
            | (state.mark == Mark::Candidate)
            | matches!(state.attention, Attention::Facing(_));
        let is_behind_marker = uses_middle && self.ends.markers.contains_key(&cell);
        let mut facts = CellFacts {
            state,
            density: if self.terrain.is_flat() {
                0
            } else {
                self.terrain.density(self.grid.cost(cell))
            },
            activity: if is_behind_marker { Activity::NumberedSearch } else { self.activity },
            parent: None,
            field: None,
        };
        if self.has_extras {
            facts.state.walls = self.shown_walls(cell, state.walls);
            facts.parent = self.shown_parent(cell);
            if let Some(shade_of) = &self.field {
                facts.field = shade_of(cell);
            }
        }
        facts
    }

    /// Those of the `walls` of `cell` that the picture shows. Few figures need this, so it is not
    /// inlined, and `of` stays small.
    #[inline(never)]
    fn shown_walls(&self, cell: Cell, mut walls: Directions) -> Directions {
        if self.keeps_only_outline {
            walls = walls.and(outer_sides(self.grid, cell));
        }
        for gap in &self.ends.gaps {
            if gap.cell == cell {
                walls.set(gap.side, false);
            } else if self.grid.lattice().neighbour(gap.cell, gap.side) == Some(cell) {
                // At the edge of a mask, the cell beyond the gap has the other half of its wall.
                walls.set(gap.side.opposite(), false);
            }
        }
        walls
    }

    /// The direction from `cell` to its parent, if the picture shows parents. Like `shown_walls`,
    /// this is not inlined.
    #[inline(never)]
    fn shown_parent(&self, cell: Cell) -> Option<Direction> {
        if !self.shows_parents {
            return None;
        }
        let parent = self.board.numbers(cell).parent?;
        self.grid.lattice().bearing(cell, parent)
    }
}

fn activity(context: &Context<'_>, board: &Board<'_>) -> Activity {
    if !board.is_searching() {
        return Activity::Building;
    }
    let has_numbers = match context.printer.placement.numbering() {
        Numbering::None => false,
        Numbering::BySolver => {
            board.solution().is_some_and(|solution| solution.search.facts().has_labels())
        }
        Numbering::Labels => true,
    };
    if has_numbers { Activity::NumberedSearch } else { Activity::Search }
}
