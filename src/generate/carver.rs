//! The helper through which every generator works. Each method changes the
//! grid and records the change in one call, so the two cannot diverge.

use super::sets::{Merger, Sets};
use crate::base::error::{Error, Result};
use crate::base::random::Random;
use crate::space::{Area, Cell, Direction, Directions, Grid, Ground, Lattice, pieces, tunnels};
use crate::trace::pseudocode::Action;
use crate::trace::{Blank, Event, Mark, Stroke, Trace};

/// The chance of either side of a fair coin.
pub const COIN_TOSS: f64 = 0.5;
/// After this many moves in one maze, a random walk shows only what it carves.
const MOVES_WORTH_SHOWING: u64 = 1 << 22;
/// The most moves that random walks may take in one maze.
const MAX_MOVES: u64 = 4_000_000_000;

/// A maze in the making, and its recording.
///
/// A generator begins each step with [`step`](Self::step) or [`move_to`](Self::move_to),
/// and then [`join`](Self::join)s cells, [`part`](Self::part)s them or makes them
/// [solid](Self::set_solid). The picture follows from those calls. The cell at which the
/// generator is working is called its head.
pub struct Carver {
    /// The random numbers to use. They follow from the scene's seed.
    pub random: Random,
    pub(super) lattice: Lattice,
    grid: Grid,
    /// Whether each cell is a wall that the scene gave, or is outside the scene's mask. Such a
    /// cell is never dug out.
    is_fixed: Vec<bool>,
    marks: Vec<Mark>,
    /// How often the head has moved, whether or not that was shown.
    moves: u64,
    /// For each pass, such as smoothing or braiding, its first step and what its steps do.
    pub(super) passes: Vec<(usize, Action)>,
    trace: Trace,
}

impl Carver {
    /// Begins with the `blank` grid on the open cells of `shape`. `trace` is empty.
    pub(super) fn new(shape: &Grid, blank: Blank, random: Random, trace: Trace) -> Self {
        let lattice = *shape.lattice();
        Self {
            random,
            lattice,
            grid: blank.grid_over(shape),
            is_fixed: lattice.cells().map(|cell| !shape.is_open(cell)).collect(),
            marks: vec![blank.first_mark(); lattice.cell_count()],
            moves: 0,
            passes: Vec::new(),
            trace,
        }
    }

    /// The finished grid, and the recording of how it was made.
    pub(super) fn finish(self) -> (Grid, Trace) {
        (self.grid, self.trace)
    }

    /// The grid as it stands now.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells of the maze next to `cell`, whether or not a wall stands between.
    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        self.adjacent(cell).iter().map(|side| self.beyond(cell, side)).collect()
    }

    /// Takes down the thin wall between two [`neighbours`](Self::neighbours).
    pub fn join(&mut self, cell: Cell, other: Cell) -> Result<()> {
        let side = self.side_between(cell, other)?;
        self.link(cell, side);
        Ok(())
    }

    /// Puts up the thin wall between two [`neighbours`](Self::neighbours).
    pub fn part(&mut self, cell: Cell, other: Cell) -> Result<()> {
        let side = self.side_between(cell, other)?;
        self.unlink(cell, side);
        Ok(())
    }

    fn side_between(&self, cell: Cell, other: Cell) -> Result<Direction> {
        if !self.grid.has_thin_walls() {
            return Err(Error::input("no thin wall can stand in a maze of blocks")
                .hint("begin with `Blank::Walled` or `Blank::Chamber`"));
        }
        self.grid.side_between(cell, other)
    }

    /// Begins a step that happens at no particular cell.
    #[inline]
    pub fn step(&mut self) -> Result<()> {
        self.trace.push(Event::Step);
        self.trace.check_room()
    }

    /// Begins a step by moving the head to `cell`.
    #[inline]
    pub fn move_to(&mut self, cell: Cell) -> Result<()> {
        self.moves += 1;
        self.trace.push(Event::Cursor(cell));
        self.trace.check_room()
    }

    /// Says what the steps from here on do, for a pass whose events alone would not show that.
    pub(super) fn begin_pass(&mut self, action: Action) {
        // Steps are numbered from 1, so this is the number of the next one.
        self.passes.push((self.trace.steps() + 1, action));
    }

    /// Whether there have been so many moves that no viewer could follow any more of them.
    #[inline]
    pub(super) fn has_wandered_enough(&self) -> bool {
        self.moves >= MOVES_WORTH_SHOWING
    }

    /// Counts a move that is not shown.
    #[inline]
    pub(super) fn move_unseen(&mut self) -> Result<()> {
        self.moves += 1;
        if self.moves > MAX_MOVES {
            let error = Error::input("this random walk is past the limit of 4 billion moves");
            return Err(
                error.hint("use kruskal, which makes much the same mazes, or a smaller grid")
            );
        }
        // Nothing was recorded, but this check also fails if the work has been cancelled.
        self.trace.check_room()
    }

    /// The cell beyond an adjacent `side`.
    #[inline]
    pub(super) fn beyond(&self, cell: Cell, side: Direction) -> Cell {
        self.lattice.step(cell, side)
    }

    /// The sides of `cell` that have another cell of the maze behind them.
    #[inline]
    pub(super) fn adjacent(&self, cell: Cell) -> Directions {
        self.grid.adjacent(cell)
    }

    /// The sides of `cell` that have a neighbour with this `mark` behind them.
    #[inline]
    pub(super) fn sides_marked(&self, cell: Cell, mark: Mark) -> Directions {
        self.adjacent(cell).filter(|side| self.mark_of(self.beyond(cell, side)) == mark)
    }

    /// A random one of `sides`, or `None` if it is empty. A random number is drawn even then, and
    /// skipping that draw would change the maze of every seed.
    #[inline]
    pub(super) fn random_side(&mut self, sides: Directions) -> Option<Direction> {
        sides.iter().nth(self.random.below(sides.len()))
    }

    /// A random cell of each separate piece of the grid, since each piece needs a maze of its own.
    pub(super) fn random_roots(&mut self) -> Vec<Cell> {
        let pieces = pieces(&self.grid);
        pieces.iter().filter_map(|piece| self.random.pick(&piece.cells)).collect()
    }

    /// Every place where a wall can stand, once.
    pub(super) fn all_walls(&self) -> Vec<(Cell, Direction)> {
        let mut walls = Vec::with_capacity(2 * self.lattice.cell_count());
        for cell in self.lattice.cells() {
            for side in self.adjacent(cell).iter() {
                if self.beyond(cell, side) > cell {
                    walls.push((cell, side));
                }
            }
        }
        walls
    }

    /// Takes down the wall on `side`, and returns the cell beyond it.
    #[inline]
    pub(super) fn link(&mut self, cell: Cell, side: Direction) -> Cell {
        let next = self.beyond(cell, side);
        self.grid.set_passage(cell, side, true);
        // An untouched cell becomes plain. That needs no event, since the link implies it.
        self.marks[cell.index()].touch();
        self.marks[next.index()].touch();
        self.trace.push(Event::Link(cell, side));
        next
    }

    /// Links across `side` if that joins two of `sets`, which then merge.
    #[inline]
    pub(super) fn link_sets(&mut self, sets: &mut Sets, cell: Cell, side: Direction) {
        if let Some(Merger { larger, smaller }) = sets.merge(cell, self.beyond(cell, side)) {
            let sizes = [larger.size, smaller.size];
            self.trace.push(Event::Merge { keep: larger.root, absorbed: smaller.root, sizes });
            self.link(cell, side);
        }
    }

    /// Puts up the wall on `side`.
    pub(super) fn unlink(&mut self, cell: Cell, side: Direction) {
        self.grid.set_passage(cell, side, false);
        self.trace.push(Event::Unlink(cell, side));
    }

    fn is_fixed(&self, cell: Cell) -> bool {
        self.is_fixed[cell.index()]
    }

    /// Makes `cell` solid or floor. This does nothing to walls that the scene gave, and nothing in
    /// a thin-wall maze.
    pub fn set_solid(&mut self, cell: Cell, is_solid: bool) {
        let was_solid = !self.grid.is_open(cell);
        if was_solid == is_solid || self.is_fixed(cell) || self.grid.has_thin_walls() {
            return;
        }
        self.grid.set_ground(cell, if is_solid { Ground::Blocked } else { Ground::Floor });
        self.trace.push(if is_solid { Event::Block(cell) } else { Event::Clear(cell) });
    }

    /// Digs the fewest cells that let `from` reach each of `targets`.
    pub(super) fn dig_tunnels(&mut self, from: Cell, targets: &[Cell]) -> Result<()> {
        for cell in tunnels(&self.grid, from, targets, |cell| !self.is_fixed(cell)) {
            self.step()?;
            self.set_solid(cell, false);
        }
        Ok(())
    }

    /// The mark that `cell` has now. In a walled grid a cell is untouched until it is joined or
    /// marked.
    #[inline]
    pub fn mark_of(&self, cell: Cell) -> Mark {
        self.marks[cell.index()]
    }

    /// Gives `cell` a mark in the picture.
    #[inline]
    pub fn mark(&mut self, cell: Cell, mark: Mark) {
        if self.mark_of(cell) != mark {
            self.marks[cell.index()] = mark;
            self.trace.push(Event::Mark(cell, mark));
        }
    }

    /// Draws, or takes away, a line from `cell` across `side`.
    pub(super) fn line(&mut self, cell: Cell, side: Direction, stroke: Stroke) {
        self.trace.push(Event::Line(cell, self.beyond(cell, side), stroke));
    }

    /// Shows that the algorithm is looking at `area`, or at nothing.
    pub fn focus(&mut self, area: Option<Area>) {
        let corners = area.and_then(|area| self.corners_of(area));
        self.trace.push(Event::Focus(corners));
    }

    /// The top left and the bottom right cell of `area`, if both are on the grid.
    fn corners_of(&self, area: Area) -> Option<[Cell; 2]> {
        let top_left = self.lattice.cell(area.x, area.y)?;
        // In a round maze each row is a ring, and an inner ring has fewer cells than the width.
        let width = area.width.min(self.lattice.row_length(area.y));
        let right = area.x.saturating_add(width).checked_sub(1)?;
        let bottom = area.y.saturating_add(area.height).checked_sub(1)?;
        Some([top_left, self.lattice.cell(right, bottom)?])
    }

    /// The cells of the maze in row `y`, from the left.
    pub(super) fn row(&self, y: u32) -> Vec<Cell> {
        let cells = self.lattice.cells_in(self.lattice.row(y));
        cells.filter(|&cell| !self.is_fixed(cell)).collect()
    }
}
