//! The visible state of every cell.
//!
//! Each cell is drawn as a tile: a small picture that depends only on the cell's state. So the
//! state holds all that reaches into the tile, even the posts, which are the points at its corners
//! where walls meet. A line that tiles cannot show is a free line, and is drawn over them.

use rustc_hash::FxHashMap;

use super::dirty::Dirty;
use super::outline;
use crate::space::{Area, Cell, Direction, Directions, Grid, Ground, Lattice};
use crate::trace::{Mark, Side, Stroke};

/// How far an algorithm has got with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// It has not been reached.
    None,
    /// It is in one of a generator's sets. The cell's `shade` tells which set.
    InSet,
    /// It waits on the frontier.
    Open,
    /// It has been taken off the frontier, and its neighbours tried.
    Expanded,
    /// It waits on the frontier again, after it was expanded.
    Reopened,
    /// It waits on the frontier of the search from the goals.
    OpenBackward,
    /// It has been expanded by the search from the goals.
    ExpandedBackward,
    /// It was expanded before a walker planned its way again, and the solver keeps such work.
    Kept,
}

impl Visit {
    #[inline]
    pub fn open(side: Side) -> Self {
        match side {
            Side::Forward => Self::Open,
            Side::Backward => Self::OpenBackward,
        }
    }

    #[inline]
    pub fn expanded(side: Side) -> Self {
        match side {
            Side::Forward => Self::Expanded,
            Side::Backward => Self::ExpandedBackward,
        }
    }

    /// Which search made this visit: the search from the start, or the search from the goals.
    pub fn side(self) -> Side {
        if matches!(self, Self::OpenBackward | Self::ExpandedBackward) {
            Side::Backward
        } else {
            Side::Forward
        }
    }
}

/// Whether the algorithm is looking at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// The algorithm is busy elsewhere.
    None,
    /// It lies in the area that is being worked on, such as a row or a chamber.
    Focus,
    /// It is the very cell that is being worked on.
    Cursor,
    /// A solver that has a heading, such as the wall follower, stands on it and faces this way.
    Facing(Direction),
    /// A walker has not seen it yet.
    Unseen,
}

/// All that can be seen of a cell, apart from its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// `repr(C)` keeps the fields in this order in memory. The method `words` packs them in the same
// order, and so compiles to little more than two loads.
#[repr(C)]
pub struct CellState {
    pub ground: Ground,
    pub mark: Mark,
    /// Which colour of the gradient an expanded cell gets. For a cell in a generator's set, this
    /// is the number of the set's colour.
    pub shade: u8,
    /// The sides with a wall, and the corners that any wall touches. On a map whose walls are whole
    /// cells, these stand for the grid lines between cells.
    pub walls: Directions,
    /// The directions in which the path leaves.
    pub path: Directions,
    /// The sides whose neighbour is on the path, and the corners that the path cuts across.
    pub beside_path: Directions,
    /// The directions in which strong lines leave.
    pub strong: Directions,
    /// The directions in which faint lines leave.
    pub faint: Directions,
    pub visit: Visit,
    pub attention: Attention,
}

impl CellState {
    const BARE: Self = Self {
        ground: Ground::Floor,
        mark: Mark::Plain,
        visit: Visit::None,
        shade: 0,
        attention: Attention::None,
        walls: Directions::NONE,
        path: Directions::NONE,
        beside_path: Directions::NONE,
        strong: Directions::NONE,
        faint: Directions::NONE,
    };

    /// The whole state packed into two integers (machine words), which hash and compare far faster
    /// than its fields.
    #[inline(always)]
    pub fn words(self) -> (u64, u16) {
        // Every field is named, so that a new one cannot be left out.
        let Self { ground, mark, shade, walls, path, beside_path, strong, faint, visit, attention } =
            self;
        // The eight directions take the numbers 0 to 7.
        let attention = match attention {
            Attention::Facing(direction) => direction as u8,
            Attention::None => 8,
            Attention::Focus => 9,
            Attention::Cursor => 10,
            Attention::Unseen => 11,
        };
        let first_bytes = [
            ground as u8,
            mark as u8,
            shade,
            walls.bits(),
            path.bits(),
            beside_path.bits(),
            strong.bits(),
            faint.bits(),
        ];
        (u64::from_le_bytes(first_bytes), u16::from_le_bytes([visit as u8, attention]))
    }

    fn set_line(&mut self, direction: Direction, stroke: Stroke) {
        match stroke {
            Stroke::Strong => self.strong.set(direction, true),
            Stroke::Faint => self.faint.set(direction, true),
            Stroke::None => {
                self.strong.set(direction, false);
                self.faint.set(direction, false);
            }
        }
    }
}

/// Cell states that remember which of them were edited.
pub struct Cells {
    lattice: Lattice,
    /// Whether four cells meet at each corner, as squares do. Only then do the cells show posts,
    /// and only then do they show where a diagonal path cuts a corner.
    has_corners: bool,
    states: Vec<CellState>,
    /// The cells that have been edited since the changes were last taken.
    dirty: Dirty,
    /// The free lines, by their two ends. The end with the lower index comes first.
    free_lines: FxHashMap<[Cell; 2], Stroke>,
    /// The ends of the free lines that have changed since they were last asked for.
    pub changed_free_lines: Vec<[Cell; 2]>,
    /// For each cell, whether a walker has yet to see it. Such cells are drawn under fog. The list
    /// is empty if nothing is hidden.
    is_unseen: Vec<bool>,
    cursor: Option<Cell>,
    focus: Option<Area>,
}

impl Cells {
    pub fn new(lattice: Lattice) -> Self {
        Self {
            lattice,
            has_corners: lattice.is_square(),
            states: Vec::new(),
            dirty: Dirty::new(lattice.cell_count()),
            free_lines: FxHashMap::default(),
            changed_free_lines: Vec::new(),
            is_unseen: Vec::new(),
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

    /// The walls of `cell`. A cell past either end of the grid has none.
    #[inline]
    fn walls_of(&self, cell: Cell) -> Directions {
        self.states.get(cell.index()).map_or(Directions::NONE, |state| state.walls)
    }

    /// The state of `cell`, which counts as changed from now on.
    #[inline]
    pub fn edit(&mut self, cell: Cell) -> &mut CellState {
        self.dirty.insert(cell);
        &mut self.states[cell.index()]
    }

    /// Makes `cell` count as changed, so that it is drawn again.
    #[inline]
    pub fn mark_changed(&mut self, cell: Cell) {
        self.dirty.insert(cell);
    }

    /// Makes every cell count as changed.
    pub fn mark_all_changed(&mut self) {
        self.dirty.insert_all();
    }

    /// Replaces `changed` with the cells that were edited since the previous call.
    pub fn take_changes(&mut self, changed: &mut Vec<Cell>) {
        self.dirty.take(changed);
    }

    /// Shows only the walls and the ground of `grid`, with `mark` on each open cell.
    pub fn load(&mut self, grid: &Grid, mark: Mark) {
        let bare = |cell| CellState {
            ground: grid.ground(cell),
            mark: if grid.is_open(cell) { mark } else { Mark::Plain },
            walls: outline::around(grid, cell),
            ..CellState::BARE
        };
        if self.states.is_empty() {
            self.states = self.lattice.cells().map(bare).collect();
            self.dirty.insert_all();
        } else {
            // Only the cells that differ are edited, so that the others need not be drawn again.
            for cell in self.lattice.cells() {
                let state = bare(cell);
                if state.words() != self.get(cell).words() {
                    *self.edit(cell) = state;
                }
            }
        }
        self.cursor = None;
        self.focus = None;
        self.is_unseen.clear();
        self.clear_free_lines();
    }

    pub fn clear_free_lines(&mut self) {
        self.changed_free_lines.extend(self.free_lines.drain().map(|(ends, _)| ends));
    }

    pub fn set_unseen(&mut self, cell: Cell, is_unseen: bool) {
        self.is_unseen.resize(self.states.len(), false);
        self.is_unseen[cell.index()] = is_unseen;
        // This lifts the fog from the cell, or puts it there if the cell is now unseen.
        self.set_attention(cell, Attention::None);
    }

    /// Gives `cell` this `attention`. But an unseen cell keeps its fog, unless it is an open cell
    /// that gets the cursor.
    #[inline]
    fn set_attention(&mut self, cell: Cell, attention: Attention) {
        let is_unseen = self.is_unseen.get(cell.index()) == Some(&true);
        let state = self.edit(cell);
        let pierces_fog = attention == Attention::Cursor && state.ground.is_open();
        state.attention = if is_unseen && !pierces_fog { Attention::Unseen } else { attention };
    }

    /// The rectangle that has these two cells in opposite corners.
    pub fn area_between(&self, [from, to]: [Cell; 2]) -> Area {
        let [x, y] = self.lattice.position(from);
        let [to_x, to_y] = self.lattice.position(to);
        Area::new(x.min(to_x), y.min(to_y), x.abs_diff(to_x) + 1, y.abs_diff(to_y) + 1)
    }

    /// Moves the cursor and the focus. That happens once a frame and not once an event,
    /// since a focus can cover a great many cells. With a `heading`, the cursor faces that way, as
    /// the wall follower does.
    pub fn attend(
        &mut self,
        cursor: Option<Cell>,
        heading: Option<Direction>,
        focus: Option<Area>,
    ) {
        if self.focus != focus {
            self.attend_to_area(self.focus, Attention::None);
            self.attend_to_area(focus, Attention::Focus);
            self.focus = focus;
        }
        if let Some(old_cursor) = self.cursor {
            let is_in_focus =
                focus.is_some_and(|area| area.contains(self.lattice.position(old_cursor)));
            let attention = if is_in_focus { Attention::Focus } else { Attention::None };
            self.set_attention(old_cursor, attention);
        }
        if let Some(cell) = cursor {
            self.set_attention(cell, heading.map_or(Attention::Cursor, Attention::Facing));
        }
        self.cursor = cursor;
    }

    fn attend_to_area(&mut self, area: Option<Area>, attention: Attention) {
        let Some(area) = area else { return };
        let lattice = self.lattice;
        for cell in lattice.cells_in(area) {
            self.set_attention(cell, attention);
        }
    }

    /// Draws a line in the tiles that it crosses. Tiles can show a line between neighbours, or
    /// along a row, a column or a diagonal of squares. Any other line becomes a free line.
    pub fn draw_line(&mut self, from: Cell, to: Cell, stroke: Stroke) {
        let lattice = self.lattice;
        if from != to && lattice.line(from, to).is_none() {
            self.draw_free_line(from, to, stroke);
        }
        // For a free line, `steps_between` gives no steps, so no tile changes.
        for (cell, direction) in lattice.steps_between(from, to) {
            self.edit(cell).set_line(direction, stroke);
            self.edit(lattice.step(cell, direction))
                .set_line(lattice.back(cell, direction), stroke);
        }
    }

    /// Draws a line that lies over the tiles, and not in them.
    pub fn draw_free_line(&mut self, from: Cell, to: Cell, stroke: Stroke) {
        let ends = [from.min(to), from.max(to)];
        self.changed_free_lines.push(ends);
        self.free_lines.insert(ends, stroke);
    }

    /// The free line between two cells. `ends` has the cell with the lower index first.
    pub fn free_line(&self, ends: [Cell; 2]) -> Stroke {
        self.free_lines.get(&ends).copied().unwrap_or(Stroke::None)
    }

    /// Draws one move of the path.
    pub fn extend_path(&mut self, from: Cell, direction: Direction) {
        let to = self.lattice.step(from, direction);
        self.edit(from).path.set(direction, true);
        let back = self.lattice.back(from, direction);
        self.edit(to).path.set(back, true);
        if !self.has_corners {
            return;
        }
        // Where a cell is a single pixel, the cells beside the path are painted to make it wider.
        for side in Direction::SIDES {
            if let Some(beside) = self.lattice.neighbour(to, side) {
                self.edit(beside).beside_path.set(side.opposite(), true);
            }
        }
        // A diagonal move also cuts across one corner of each of the two cells that it passes.
        // A move up and to the right cuts the top left of the cell on the right, and the bottom
        // right of the cell above.
        if direction.is_diagonal() {
            let [first, second] = direction.between();
            self.edit(self.lattice.step(from, first))
                .beside_path
                .set(direction.turned_left(), true);
            self.edit(self.lattice.step(from, second))
                .beside_path
                .set(direction.turned_right(), true);
        }
    }

    #[inline]
    pub fn take_down_wall(&mut self, cell: Cell, side: Direction) {
        let next = self.lattice.step(cell, side);
        self.open_side(cell, side);
        self.open_side(next, self.lattice.back(cell, side));
        if self.has_corners {
            // The wall had a post at each end. The two cells face each other, so each sees a
            // different post at the left end.
            self.remove_post_if_bare(cell, side);
            self.remove_post_if_bare(next, side.opposite());
        }
    }

    #[inline(always)]
    fn open_side(&mut self, cell: Cell, side: Direction) {
        let state = self.edit(cell);
        state.walls.set(side, false);
        // A cell that is marked as untouched becomes plain once one of its walls comes down.
        state.mark.touch();
    }

    /// Removes the post at the left end of this open `side` of `cell`, if no wall meets there.
    #[inline(always)]
    fn remove_post_if_bare(&mut self, cell: Cell, side: Direction) {
        let left = side.turned_left();
        let next = self.lattice.step(cell, side);
        // Three other walls can meet at the post. At the edge of the grid there is no cell to the
        // left, but the outer wall on the left of `cell` then keeps the post in any case.
        let walls_of_left_cell = self.walls_of(self.lattice.step(cell, left));
        // `|` in place of `||` spares a branch.
        let has_wall = self.get(cell).walls.has(left)
            | self.get(next).walls.has(left)
            | walls_of_left_cell.has(side);
        if !has_wall {
            self.set_post(cell, side.corner_to_left(), false);
        }
    }

    pub fn put_up_wall(&mut self, cell: Cell, side: Direction) {
        let next = self.lattice.step(cell, side);
        for (cell, side) in [(cell, side), (next, self.lattice.back(cell, side))] {
            self.edit(cell).walls.set(side, true);
            if self.has_corners {
                self.set_post(cell, side.corner_to_left(), true);
            }
        }
    }

    /// Sets the post at this `corner` of `cell`, in each of the cells that share it. The top right
    /// corner, say, is also the top left of the cell on the right, the bottom left of the cell
    /// across the corner, and the bottom right of the cell above.
    fn set_post(&mut self, cell: Cell, corner: Direction, stands: bool) {
        let [first, second] = corner.between();
        self.edit(cell).walls.set(corner, stands);
        for (towards_other, its_corner) in [
            (first, corner.turned_left()),
            (corner, corner.opposite()),
            (second, corner.turned_right()),
        ] {
            if let Some(other) = self.lattice.neighbour(cell, towards_other) {
                self.edit(other).walls.set(its_corner, stands);
            }
        }
    }
}
