//! The visible state of every cell.

use super::dirty::Dirty;
use super::walls;
use crate::grid::{Area, Cell, Direction, Directions, Grid, Ground, Lattice};
use crate::trace::{Mark, Side, Stroke};

/// How far an algorithm has got with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    None,
    /// It is in a generator's set; the shade tells which.
    InSet,
    Open(Side),
    Expanded(Side),
}

/// Whether the algorithm is looking at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spotlight {
    None,
    Focus,
    Cursor,
    Walker(Direction),
}

/// All that can be seen of a cell, bar its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    pub ground: Ground,
    pub mark: Mark,
    pub visit: Visit,
    /// From near (0) to far (255).
    pub shade: u8,
    pub spotlight: Spotlight,
    /// The sides with a wall, and the corners that any wall touches. On an open
    /// map these are the lines between cells.
    pub walls: Directions,
    /// The directions in which the path leaves.
    pub path: Directions,
    /// The sides with the path behind them, and the corners that it cuts across.
    pub beside_path: Directions,
    pub strong: Directions,
    pub faint: Directions,
}

impl CellState {
    const BARE: Self = Self {
        ground: Ground::Floor,
        mark: Mark::Plain,
        visit: Visit::None,
        shade: 0,
        spotlight: Spotlight::None,
        walls: Directions::NONE,
        path: Directions::NONE,
        beside_path: Directions::NONE,
        strong: Directions::NONE,
        faint: Directions::NONE,
    };

    fn set_line(&mut self, way: Direction, stroke: Stroke) {
        match stroke {
            Stroke::Strong => self.strong.set(way, true),
            Stroke::Faint => self.faint.set(way, true),
            Stroke::None => {
                self.strong.set(way, false);
                self.faint.set(way, false);
            }
        }
    }
}

/// Cell states that remember which of them were edited.
pub struct Cells {
    lattice: Lattice,
    states: Vec<CellState>,
    dirty: Dirty,
    cursor: Option<Cell>,
    focus: Option<Area>,
}

impl Cells {
    pub fn new(lattice: Lattice) -> Self {
        Self {
            lattice,
            states: Vec::new(),
            dirty: Dirty::new(lattice.cell_count()),
            cursor: None,
            focus: None,
        }
    }

    #[inline]
    pub fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> CellState {
        self.states[cell.index()]
    }

    #[inline]
    pub fn edit(&mut self, cell: Cell) -> &mut CellState {
        self.dirty.insert(cell);
        &mut self.states[cell.index()]
    }

    pub fn take_changes(&mut self, changed: &mut Vec<Cell>) {
        self.dirty.take(changed);
    }

    /// Shows `grid` bare, with `mark` on each open cell.
    pub fn load(&mut self, grid: &Grid, mark: Mark) {
        self.states.clear();
        self.states.extend(self.lattice.cells().map(|cell| CellState {
            ground: grid.ground(cell),
            mark: if grid.is_open(cell) { mark } else { Mark::Plain },
            walls: walls::around(grid, cell),
            ..CellState::BARE
        }));
        self.dirty.insert_all();
        (self.cursor, self.focus) = (None, None);
    }

    pub fn area_between(&self, corners: [Cell; 2]) -> Area {
        let [[x, y], [to_x, to_y]] = corners.map(|cell| self.lattice.position(cell));
        Area::new(x.min(to_x), y.min(to_y), x.abs_diff(to_x) + 1, y.abs_diff(to_y) + 1)
    }

    /// Moves the spotlights. That happens once a frame and not once an event,
    /// since a focus can cover a great many cells.
    pub fn spotlight(
        &mut self,
        cursor: Option<Cell>,
        heading: Option<Direction>,
        focus: Option<Area>,
    ) {
        if self.focus != focus {
            let previous = std::mem::replace(&mut self.focus, focus);
            for (area, spotlight) in [(previous, Spotlight::None), (focus, Spotlight::Focus)] {
                let lattice = self.lattice;
                for cell in area.into_iter().flat_map(|area| lattice.cells_in(area)) {
                    self.edit(cell).spotlight = spotlight;
                }
            }
        }
        if let Some(cell) = std::mem::replace(&mut self.cursor, cursor) {
            let is_in_focus = focus.is_some_and(|area| area.contains(self.lattice.position(cell)));
            self.edit(cell).spotlight =
                if is_in_focus { Spotlight::Focus } else { Spotlight::None };
        }
        if let Some(cell) = cursor {
            self.edit(cell).spotlight = heading.map_or(Spotlight::Cursor, Spotlight::Walker);
        }
    }

    pub fn draw_line(&mut self, from: Cell, to: Cell, stroke: Stroke) {
        for (cell, way) in self.lattice.steps_between(from, to) {
            self.edit(cell).set_line(way, stroke);
            self.edit(self.lattice.step(cell, way)).set_line(way.opposite(), stroke);
        }
    }

    pub fn extend_path(&mut self, from: Cell, way: Direction) {
        let to = self.lattice.step(from, way);
        self.edit(from).path.set(way, true);
        self.edit(to).path.set(way.opposite(), true);
        for side in Direction::SIDES {
            if let Some(beside) = self.lattice.neighbour(to, side) {
                self.edit(beside).beside_path.set(side.opposite(), true);
            }
        }
        if way.is_diagonal() {
            let [first, second] = way.between();
            self.edit(self.lattice.step(from, first)).beside_path.set(way.turned_left(), true);
            self.edit(self.lattice.step(from, second)).beside_path.set(way.turned_right(), true);
        }
    }
}
