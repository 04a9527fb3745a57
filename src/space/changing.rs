//! A map that changes under a walker, and what the walker knows of it. A walker is a solver that
//! really moves through the maze, and plans again when it finds that the map is not as it thought.

use super::cover::cover;
use super::{Area, Cell, Grid, Ground, Maze, Rules};

/// Walls that appear or vanish after a given number of the walker's moves.
#[derive(Clone, Debug)]
pub struct Change {
    /// How many moves the walker has made when the change comes.
    pub after: usize,
    /// The areas that become wall.
    pub block: Vec<Area>,
    /// The areas that become floor.
    pub clear: Vec<Area>,
}

/// How the map changes under a walker, and how much of it the walker sees.
#[derive(Clone, Debug, Default)]
pub struct Journey {
    pub changes: Vec<Change>,
    /// How far the walker sees, in cells and even through walls; `None` if it knows the whole map.
    pub sight: Option<u32>,
}

impl Journey {
    /// The most that `sight` may be. A walker looks at every cell in sight after every move, so
    /// more would be slow.
    pub const FARTHEST_SIGHT: u32 = 100;

    /// The cells that change after this many `moves`, each with whether it becomes a wall. Where
    /// areas overlap, the later change wins, and within one change `clear` wins.
    pub fn due(&self, grid: &Grid, moves: usize) -> Vec<(Cell, bool)> {
        let mut areas = Vec::new();
        let mut becomes_wall = Vec::new();
        for change in self.changes.iter().filter(|change| change.after == moves) {
            // The two lists grow together, so `becomes_wall` has one entry for each area.
            areas.extend(&change.block);
            becomes_wall.resize(areas.len(), true);
            areas.extend(&change.clear);
            becomes_wall.resize(areas.len(), false);
        }
        if areas.is_empty() {
            return Vec::new();
        }
        cover(grid.lattice(), &areas).map(|(cell, index)| (cell, becomes_wall[index])).collect()
    }
}

/// The true map, and the known map on which a walker plans.
#[derive(Clone)]
pub struct ChangingMap {
    truth: Grid,
    /// The maze as the walker believes it to be. Its start is where the walker stands, and a cell
    /// that the walker has not seen is taken to be open.
    known: Maze,
    /// All the goals, even those that are under a wall for now.
    goals: Vec<Cell>,
    sight: Option<u32>,
    /// For each cell, whether the walker has seen it since it last changed.
    is_seen: Vec<bool>,
}

impl ChangingMap {
    /// A map on which the walker stands at the start, and has looked around.
    pub fn new(maze: &Maze, sight: Option<u32>) -> Self {
        let mut known = maze.clone();
        if sight.is_some() {
            known.grid = maze.grid.without_walls();
        }
        let is_seen = vec![sight.is_none(); maze.grid.lattice().cell_count()];
        let mut map =
            Self { truth: maze.grid.clone(), known, goals: maze.goals.clone(), sight, is_seen };
        map.look_around();
        map
    }

    /// The map as it really is.
    pub fn truth(&self) -> &Grid {
        &self.truth
    }

    /// The maze as the walker now believes it to be.
    pub fn known(&self) -> &Maze {
        &self.known
    }

    /// The cell on which the walker stands.
    pub fn walker_cell(&self) -> Cell {
        self.known.start
    }

    /// Whether the walker has seen `cell` since it last changed. The outline of the maze is known
    /// from the start, so a cell outside it counts as seen.
    pub fn is_seen(&self, cell: Cell) -> bool {
        self.is_seen[cell.index()] || self.truth.ground(cell) == Ground::Outside
    }

    /// Whether, in truth, the walker could still reach a goal.
    pub fn has_way(&self, rules: &Rules) -> bool {
        self.truth.has_way(self.walker_cell(), &self.goals, rules)
    }

    /// Moves the walker. Returns the cells that it comes to see.
    pub fn walk_to(&mut self, cell: Cell) -> Vec<Cell> {
        self.known.start = cell;
        self.look_around()
    }

    /// Makes `cell` a wall, or floor that is joined to all its open neighbours. Returns whether
    /// the cell changed. The walker's cell and the cells outside the maze never change.
    pub fn set_wall(&mut self, cell: Cell, is_wall: bool) -> bool {
        let is_fixed = cell == self.walker_cell() || self.truth.ground(cell) == Ground::Outside;
        let was_wall = !self.truth.is_open(cell);
        if is_fixed || was_wall == is_wall {
            return false;
        }
        self.truth.set_ground(cell, if is_wall { Ground::Blocked } else { Ground::Floor });
        self.is_seen[cell.index()] = false;
        if self.is_in_sight(cell) {
            self.see(cell);
        }
        true
    }

    fn is_in_sight(&self, cell: Cell) -> bool {
        match self.sight {
            Some(sight) => self.truth.lattice().is_within(self.walker_cell(), sight, cell),
            None => true,
        }
    }

    /// Copies all that is in sight to the known map. Returns the cells that were not seen before.
    fn look_around(&mut self) -> Vec<Cell> {
        let Some(sight) = self.sight else { return Vec::new() };
        let mut cells = self.truth.lattice().within(self.walker_cell(), sight);
        cells.retain(|&cell| !self.is_seen(cell));
        for &cell in &cells {
            self.see(cell);
        }
        cells
    }

    /// Marks `cell` as seen, and copies its true ground and thin walls to the known map.
    fn see(&mut self, cell: Cell) {
        self.is_seen[cell.index()] = true;
        let known = &mut self.known.grid;
        let ground = self.truth.ground(cell);
        if known.ground(cell) != ground {
            known.set_ground(cell, ground);
            // The walker heads only for goals that it believes to be open.
            if self.goals.contains(&cell) {
                self.known.goals =
                    self.goals.iter().copied().filter(|&goal| known.is_open(goal)).collect();
            }
        }
        if known.has_thin_walls() {
            for side in known.adjacent(cell).iter() {
                known.set_passage(cell, side, self.truth.passages(cell).has(side));
            }
        }
    }
}
