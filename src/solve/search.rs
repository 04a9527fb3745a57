//! The helper through which every solver works. Each method changes the search
//! and records the change in one call, so the two cannot diverge.

use rustc_hash::FxHashMap;

use super::heuristic::Estimator;
use crate::base::error::{Error, Result};
use crate::base::random::Seed;
use crate::grid::{Cell, Cost, Direction, Grid, Ground, Maze, Move, Rules};
use crate::trace::{Event, Mark, Opening, Priority, Side, Stroke, Trace};

const DISCOVERED: u8 = 1;
const GOAL: u8 = 2;
/// By side: the cell has been opened, and it has been expanded.
const SEEN: [u8; 2] = [4, 8];
const EXPANDED: [u8; 2] = [16, 32];

/// The best known way to each cell from one side.
#[derive(Default)]
struct Tree {
    // Plain integers, so that the system can hand out zeroed pages only as a
    // search touches them.
    costs: Vec<u64>,
    parents: Vec<u32>,
}

/// A search in progress: the problem, what is known so far, and its recording.
///
/// A solver [`open`](Self::open)s cells as it discovers them and
/// [`expand`](Self::expand)s each as it takes it off its frontier. The picture
/// and the counts follow from those calls.
pub struct Search<'a> {
    maze: &'a Maze,
    rules: Rules,
    estimators: [Estimator; 2],
    side: Side,
    flags: Vec<u8>,
    trees: [Tree; 2],
    pub(super) seed: Seed,
    pub(super) priority: Priority,
    pub(super) openings: u32,
    pub(super) expanded: usize,
    pub(super) discovered: Vec<Cell>,
    pub(super) survey: Trace,
    pub(super) trace: Trace,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        rules: Rules,
        priority: Priority,
        estimators: [Estimator; 2],
        seed: Seed,
        keeps_events: bool,
    ) -> Self {
        let mut flags = vec![0; maze.grid.lattice().cell_count()];
        for goal in &maze.goals {
            flags[goal.index()] = GOAL;
        }
        let mut search = Self {
            maze,
            rules,
            estimators,
            side: Side::Forward,
            flags,
            trees: Default::default(),
            seed,
            priority,
            openings: 0,
            expanded: 0,
            discovered: Vec::new(),
            survey: Trace::new(keeps_events),
            trace: Trace::new(keeps_events),
        };
        search.plant_tree();
        search
    }

    fn plant_tree(&mut self) {
        let tree = &mut self.trees[self.side as usize];
        if tree.costs.is_empty() {
            tree.costs = vec![0; self.flags.len()];
            tree.parents = vec![0; self.flags.len()];
        }
    }

    /// The grid that is being searched.
    pub fn grid(&self) -> &'a Grid {
        &self.maze.grid
    }

    /// The rules to play by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the search begins.
    pub fn start(&self) -> Cell {
        self.maze.start
    }

    /// The cells that end the search.
    pub fn goals(&self) -> &'a [Cell] {
        &self.maze.goals
    }

    /// Whether `cell` ends the search.
    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.flags[cell.index()] & GOAL != 0
    }

    /// The legal steps from `cell`, in the order of the rules.
    #[inline]
    pub fn moves(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Move> + use<'a> {
        self.maze.grid.moves(cell, &self.rules)
    }

    /// The heuristic's estimate of the cost from `cell` to the nearest goal.
    #[inline]
    pub fn estimate(&self, cell: Cell) -> Cost {
        self.estimators[self.side as usize].estimate(self.maze.grid.lattice().position(cell))
    }

    /// Whether `cell` has been opened.
    #[inline]
    pub fn is_seen(&self, cell: Cell) -> bool {
        self.flags[cell.index()] & SEEN[self.side as usize] != 0
    }

    /// Whether `cell` has been expanded since it was last opened.
    #[inline]
    pub fn is_expanded(&self, cell: Cell) -> bool {
        self.flags[cell.index()] & EXPANDED[self.side as usize] != 0
    }

    /// The cost with which `cell` was last opened; infinite if it never was.
    #[inline]
    pub fn g(&self, cell: Cell) -> Cost {
        self.g_from(self.side, cell)
    }

    /// The cell from which `cell` was last opened.
    #[inline]
    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        self.parent_from(self.side, cell)
    }

    /// Puts `cell` on the frontier, reached from `parent` at the cost `g`, with
    /// the estimate `h` if the solver uses one.
    #[inline]
    pub fn open(&mut self, cell: Cell, parent: Option<Cell>, g: Cost, h: Option<Cost>) {
        let side = self.side as usize;
        let is_waiting = self.is_seen(cell) && !self.is_expanded(cell);
        self.discover(cell);
        let flags = &mut self.flags[cell.index()];
        *flags = (*flags | SEEN[side]) & !EXPANDED[side];
        self.trees[side].costs[cell.index()] = g.0;
        self.trees[side].parents[cell.index()] =
            parent.map_or(0, |parent| parent.index() as u32 + 1);
        self.openings += 1;
        let opening = Opening { cell, parent, g: Some(g), h };
        match is_waiting {
            true => self.trace.push(Event::Relax(opening)),
            false => self.trace.push(Event::Open(opening)),
        }
    }

    /// Takes `cell` off the frontier. This begins a step, and fails only at the
    /// limit on recorded events.
    #[inline]
    pub fn expand(&mut self, cell: Cell) -> Result<()> {
        self.discover(cell);
        self.flags[cell.index()] |= EXPANDED[self.side as usize];
        self.expanded += 1;
        self.trace.push(Event::Expand(cell));
        self.trace.check_room()
    }

    /// The chain of parents from where the search began to `cell`.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let mut path = self.ancestors(self.side, cell);
        path.reverse();
        path
    }

    /// Gives `cell` a mark in the picture.
    pub fn mark(&mut self, cell: Cell, mark: Mark) {
        self.trace.push(Event::Mark(cell, mark));
    }

    /// Writes `number` on `cell`, where cells are large enough to show it.
    pub fn label(&mut self, cell: Cell, number: u32) {
        self.trace.push(Event::Label(cell, number));
    }

    /// Draws a line between two cells of one row, column or diagonal.
    pub fn line(&mut self, from: Cell, to: Cell, stroke: Stroke) {
        self.trace.push(Event::Line(from, to, stroke));
    }

    /// Shows a walker on the current cell, facing `way`.
    pub fn face(&mut self, way: Direction) {
        self.trace.push(Event::Heading(way));
    }

    #[inline]
    fn discover(&mut self, cell: Cell) {
        if self.flags[cell.index()] & DISCOVERED == 0 {
            self.flags[cell.index()] |= DISCOVERED;
            self.discovered.push(cell);
        }
    }

    #[inline]
    pub(super) fn g_from(&self, side: Side, cell: Cell) -> Cost {
        match self.flags[cell.index()] & SEEN[side as usize] {
            0 => Cost::INFINITE,
            _ => Cost(self.trees[side as usize].costs[cell.index()]),
        }
    }

    fn parent_from(&self, side: Side, cell: Cell) -> Option<Cell> {
        let parent = self.trees[side as usize].parents[cell.index()].checked_sub(1)?;
        Some(Cell::from_index(parent as usize))
    }

    /// `cell`, its parent, and so on. The bound ends a chain that a faulty solver tied in a loop.
    pub(super) fn ancestors(&self, side: Side, cell: Cell) -> Vec<Cell> {
        let chain = std::iter::successors(Some(cell), |&cell| self.parent_from(side, cell));
        chain.take(self.flags.len()).collect()
    }

    pub(super) fn side(&self) -> Side {
        self.side
    }

    /// From here on, every call concerns the search from `side`.
    pub(super) fn turn(&mut self, side: Side) {
        if std::mem::replace(&mut self.side, side) != side {
            self.plant_tree();
            self.trace.push(Event::Turn(side));
        }
    }

    /// Forgets which cells were opened and expanded.
    pub(super) fn restart(&mut self, bound: Cost) {
        for cell in &self.discovered {
            self.flags[cell.index()] &= DISCOVERED | GOAL;
        }
        self.trace.push(Event::Restart(bound));
    }

    /// Refuses a search that may leave water, since it could never step back.
    pub(super) fn require_two_way_moves(&self, solver: &str) -> Result<()> {
        if self.grid().ground(self.start()) != Ground::Water {
            return Ok(());
        }
        let error = Error::input(format!(
            "{solver} needs moves that can be undone, and the start is in water"
        ));
        Err(error.hint("water cannot be entered from land; start on land, or use astar"))
    }
}

/// A walk with its loops and dead ends taken out.
pub fn without_loops(walk: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut path = Vec::new();
    let mut places = FxHashMap::default();
    for cell in walk {
        if let Some(&place) = places.get(&cell) {
            for erased in path.drain(place + 1..) {
                places.remove(&erased);
            }
        } else {
            places.insert(cell, path.len());
            path.push(cell);
        }
    }
    path
}
