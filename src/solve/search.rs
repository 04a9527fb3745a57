//! The helper through which every solver works. Each method changes the search
//! and records the change in one call, so the search and its recording cannot diverge.
//!
//! To *open* a cell is to put it on the frontier, and to *expand* it is to take it off and try its
//! neighbours. In some searches the frontier holds whole paths in place of cells. A *node* is one
//! entry of either kind of frontier. A cell counts as *generated* from the first time that it is
//! opened or expanded.

use rustc_hash::FxHashMap;

use super::Heuristic;
use super::estimates::Estimator;
use super::paths::{Node, Paths};
use crate::base::error::{Error, Result};
use crate::space::{Cell, Cost, Direction, Directions, GoalTest, Grid, Maze, Move, Prune, Rules};
use crate::trace::{Event, Frontier, Mark, Opening, Priority, Side, Stroke, Symbol, Trace};

/// A path's `Vec` starts with room for this many cells, so that it seldom has to grow.
const USUAL_PATH_LENGTH: usize = 250;

// Each cell has one byte of flags, so that one look-up answers any question about it.
const NO_FLAGS: u8 = 0;
/// The cell is a goal.
const GOAL: u8 = 1 << 0;
/// The cell has been counted as generated, by either side and in any iteration.
const GENERATED: u8 = 1 << 1;
// The search from the start and the search from the goals each have two flags. SEEN is set when a
// cell is opened. EXPANDED is set when it is expanded, and cleared if it is opened again.
const SEEN_FORWARD: u8 = 1 << 2;
const EXPANDED_FORWARD: u8 = 1 << 3;
const SEEN_BACKWARD: u8 = 1 << 4;
const EXPANDED_BACKWARD: u8 = 1 << 5;

/// What the search from one side knows: the way by which it has reached each cell.
///
/// Its lists are stored so that all zeros mean "not reached". The system hands out zeroed memory
/// for free, and so a short search on a large grid pays only for the cells that it touches.
struct Tree {
    side: Side,
    /// The cost of each cell with its bits inverted, which makes zero stand for infinity.
    inverted_costs: Vec<u64>,
    /// The index of each cell's parent plus one, which makes zero stand for none.
    parents: Vec<u32>,
    estimator: Estimator,
    seen_flag: u8,
    expanded_flag: u8,
}

impl Tree {
    fn new(side: Side, cell_count: usize, estimator: Estimator) -> Self {
        let is_forward = side == Side::Forward;
        Self {
            side,
            inverted_costs: vec![0; cell_count],
            parents: vec![0; cell_count],
            estimator,
            seen_flag: if is_forward { SEEN_FORWARD } else { SEEN_BACKWARD },
            expanded_flag: if is_forward { EXPANDED_FORWARD } else { EXPANDED_BACKWARD },
        }
    }

    #[inline]
    fn g(&self, cell: Cell) -> Cost {
        Cost(!self.inverted_costs[cell.index()])
    }

    #[inline]
    fn set_g(&mut self, cell: Cell, g: Cost) {
        self.inverted_costs[cell.index()] = !g.0;
    }

    #[inline]
    fn parent(&self, cell: Cell) -> Option<Cell> {
        match self.parents[cell.index()] {
            0 => None,
            number => Some(Cell::from_index(number as usize - 1)),
        }
    }

    #[inline]
    fn set_parent(&mut self, cell: Cell, parent: Option<Cell>) {
        self.parents[cell.index()] = match parent {
            None => 0,
            Some(parent) => parent.index() as u32 + 1,
        };
    }
}

/// A search in progress: the problem, what is known so far, and its recording.
///
/// A solver [`open`](Self::open)s cells as it discovers them and
/// [`expand`](Self::expand)s each as it takes it off its frontier. The picture
/// and the counts follow from those calls.
pub struct Search<'a> {
    maze: &'a Maze,
    rules: Rules,
    /// The search of the side whose turn it is.
    tree: Tree,
    /// The search of the other side. It is empty unless the solver is bidirectional.
    other_tree: Tree,
    flags: Vec<u8>,
    /// The order in which the frontier gives up its entries.
    pub(super) priority: Priority,
    /// Whether a cheaper way to an expanded cell opens it again.
    pub(super) reopens: bool,
    /// Whether it gives each cell that it opens an estimate.
    pub(super) uses_estimates: bool,
    /// Every path so far, if the frontier holds paths and not cells.
    paths: Option<Paths>,
    /// How many nodes it has made.
    node_count: u32,
    /// How many cells it may expand before it has to give up.
    pub(super) max_steps: usize,
    /// Whether it has tried to go on beyond `max_steps`.
    pub(super) is_out_of_steps: bool,
    /// How many expansions there have been.
    pub(super) expanded: usize,
    /// How many distinct cells have been generated. It is a `u32` for speed. If it were a `usize`
    /// like `expanded`, the compiler would update both with one wide instruction, which is slower.
    pub(super) generated: u32,
    /// The recording of any work that comes before the search, such as building a graph.
    pub(super) survey: Trace,
    pub(super) trace: Trace,
}

impl<'a> Search<'a> {
    /// A search that has done nothing yet. `trace` is empty, and says how to record.
    pub(super) fn new(
        maze: &'a Maze,
        rules: Rules,
        priority: Priority,
        estimator: Estimator,
        trace: Trace,
    ) -> Self {
        let mut flags = vec![NO_FLAGS; maze.grid.lattice().cell_count()];
        for goal in &maze.goals {
            flags[goal.index()] = GOAL;
        }
        let holds_paths = rules.prune.is_some_and(|prune| prune != Prune::Seen);
        let paths = if holds_paths { Some(Paths::new(flags.len())) } else { None };
        Self {
            maze,
            rules,
            tree: Tree::new(Side::Forward, flags.len(), estimator),
            other_tree: Tree::new(Side::Backward, 0, Estimator::Zero),
            flags,
            priority,
            reopens: false,
            uses_estimates: false,
            paths,
            node_count: 0,
            max_steps: usize::MAX,
            is_out_of_steps: false,
            expanded: 0,
            generated: 0,
            survey: trace.clone(),
            trace,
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

    /// Every cell at which the search begins.
    pub(super) fn starts(&self) -> Vec<Cell> {
        self.maze.starts()
    }

    /// Its rule for pruning: which repeated paths to a cell it does not follow.
    #[inline]
    pub(super) fn prune(&self) -> Prune {
        self.rules.prune.unwrap_or(Prune::Seen)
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

    /// The legal moves from `cell`, in the order of the rules.
    #[inline]
    pub fn moves(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Move> + use<'a> {
        self.maze.grid.moves(cell, &self.rules)
    }

    /// The [`moves`](Self::moves) from `cell`, in the order in which to add them to the frontier.
    /// A stack gets them in reverse, so that the first move ends up on top. For a priority queue,
    /// most moves that cannot lead to a cheaper way are left out.
    #[inline(always)]
    pub(super) fn moves_to_try(&self, cell: Cell) -> impl Iterator<Item = Move> + use<'a> {
        let is_stack = self.priority.frontier == Frontier::Stack;
        let is_priority_queue =
            !matches!(self.priority.frontier, Frontier::Stack | Frontier::Queue);
        // A frontier of paths takes costlier ways too, so no direction is ruled out for it.
        let holds_cells = self.paths.is_none();
        let directions = if is_priority_queue && holds_cells {
            self.promising_directions(cell)
        } else {
            Directions::ALL
        };
        let mut moves = self.maze.grid.moves_among(cell, directions, &self.rules);
        // An early goal test ends the search at the first goal that is added. That goal has to be
        // the first in the order of the rules, although a stack is filled in the opposite order.
        let mut move_to_goal = None;
        if is_stack && self.rules.goal_test == GoalTest::Early {
            move_to_goal = self.moves(cell).find(|step| self.is_goal(step.to));
        }
        // A stack gets `move_to_goal`, if there is one, and then all the moves in reverse.
        std::iter::from_fn(move || {
            if is_stack { move_to_goal.take().or_else(|| moves.next_back()) } else { moves.next() }
        })
    }

    /// The directions in which a move from `cell` might be the cheapest way yet to a neighbour.
    /// On open ground there are few such directions, and it is faster to find them all at once.
    #[inline(always)]
    fn promising_directions(&self, cell: Cell) -> Directions {
        let grid = self.grid();
        // The eight costs around a cell can be read at once only among squares, and only away from
        // the top and the bottom of the grid.
        let Some(inverted_costs) = grid.lattice().around(cell, &self.tree.inverted_costs) else {
            return Directions::ALL;
        };
        let [straight, diagonal] = grid.least_step_costs(&self.rules);
        let by_straight_move = self.g(cell) + straight;
        let by_diagonal_move = self.g(cell) + diagonal;
        Directions::those(|direction| {
            let least = if direction.is_diagonal() { by_diagonal_move } else { by_straight_move };
            let known = Cost(!inverted_costs[direction as usize]);
            least < known
        })
    }

    /// The heuristic's estimate of the cost from `cell` to the nearest goal.
    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> Cost {
        self.tree.estimator.estimate(cell)
    }

    /// The [`estimate`](Self::estimate) of `cell`, if the solver is one that uses estimates.
    #[inline(always)]
    pub(super) fn estimate_if_used(&self, cell: Cell) -> Option<Cost> {
        if self.uses_estimates { Some(self.estimate(cell)) } else { None }
    }

    /// Whether `cell` has been opened.
    #[inline]
    pub fn is_seen(&self, cell: Cell) -> bool {
        self.flags[cell.index()] & self.tree.seen_flag != 0
    }

    /// Whether `cell` has been expanded since it was last opened.
    #[inline]
    pub fn is_expanded(&self, cell: Cell) -> bool {
        self.flags[cell.index()] & self.tree.expanded_flag != 0
    }

    /// Whether `cell` has been neither opened nor expanded.
    #[inline]
    pub(super) fn is_new(&self, cell: Cell) -> bool {
        self.flags[cell.index()] & (self.tree.seen_flag | self.tree.expanded_flag) == 0
    }

    /// Whether a way to `cell` that costs `g` is the cheapest yet, and can still be used. Once the
    /// cell has been expanded, a new way can be used only if the search reopens cells.
    #[inline(always)]
    pub(super) fn is_cheaper_way(&self, cell: Cell, g: Cost) -> bool {
        g < self.g(cell) && (self.reopens || !self.is_expanded(cell))
    }

    /// The cost with which `cell` was last opened; infinite if it never was.
    #[inline]
    pub fn g(&self, cell: Cell) -> Cost {
        self.tree.g(cell)
    }

    /// The cell from which `cell` was last opened.
    #[inline]
    pub fn parent(&self, cell: Cell) -> Option<Cell> {
        self.tree.parent(cell)
    }

    /// Puts `cell` on the frontier, reached from `parent` at the cost `g`, with
    /// the estimate `h` if the solver uses one.
    #[inline(always)]
    pub fn open(&mut self, cell: Cell, parent: Option<Cell>, g: Cost, h: Option<Cost>) {
        let Tree { seen_flag, expanded_flag, .. } = self.tree;
        // The cell becomes seen, and is no longer expanded.
        let before = self.change_flags(cell, seen_flag, expanded_flag);
        let was_expanded = before & expanded_flag != 0;
        let was_seen = before & seen_flag != 0;
        // `&` in place of `&&` spares a branch.
        let is_waiting = was_seen & !was_expanded;
        // The picture has a symbol for a reopened cell only in the search from the start.
        if was_expanded && self.side() == Side::Forward {
            self.trace.declare_symbol(Symbol::Reopened);
        }
        self.tree.set_g(cell, g);
        self.tree.set_parent(cell, parent);
        let opening = Opening { cell, parent, g: Some(g), h };
        self.trace.push_opening(opening, is_waiting);
    }

    /// Takes `cell` off the frontier. This begins a step. It fails at the limit on recorded events,
    /// at the solver's `max_steps`, or if the work is cancelled. Pass the error on with `?`.
    #[inline(always)]
    pub fn expand(&mut self, cell: Cell) -> Result<()> {
        self.count_expansion(cell)?;
        self.trace.push(Event::Expand(cell));
        self.trace.check_room()
    }

    /// Flags `cell` as expanded, and counts the expansion. Fails at `max_steps`.
    #[inline(always)]
    fn count_expansion(&mut self, cell: Cell) -> Result<()> {
        self.check_steps_left()?;
        self.change_flags(cell, self.tree.expanded_flag, NO_FLAGS);
        self.expanded += 1;
        Ok(())
    }

    /// Fails at `max_steps`, which ends any solver. The code that runs the solver then sees
    /// `is_out_of_steps`, drops the error, and reports that the solver gave up.
    #[inline(always)]
    fn check_steps_left(&mut self) -> Result<()> {
        if self.expanded == self.max_steps {
            self.is_out_of_steps = true;
            return Err(Error::input("the search has used up its `max_steps`"));
        }
        Ok(())
    }

    /// Like [`open`](Self::open), whether the frontier holds cells or paths. Returns the new node.
    #[inline(always)]
    pub(super) fn open_node(
        &mut self,
        cell: Cell,
        parent: Option<Node>,
        g: Cost,
        h: Option<Cost>,
    ) -> Node {
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        let node = Node { cell, depth, number: self.node_count };
        self.node_count += 1;
        let parent_cell = parent.map(|parent| parent.cell);
        if let Some(paths) = &mut self.paths {
            paths.add(parent, g);
            self.count_as_generated(cell);
            let opening = Opening { cell, parent: parent_cell, g: Some(g), h };
            self.trace.open_path(opening, parent.map(|parent| parent.number));
        } else {
            self.open(cell, parent_cell, g, h);
        }
        node
    }

    /// Like [`expand`](Self::expand), whether the frontier holds cells or paths.
    #[inline(always)]
    pub(super) fn expand_node(&mut self, node: Node) -> Result<()> {
        let Some(paths) = &mut self.paths else { return self.expand(node.cell) };
        paths.expand(node)?;
        self.count_expansion(node.cell)?;
        self.trace.expand_path(node.number, node.cell);
        self.trace.check_room()
    }

    /// Whether `node` comes off the frontier too late, since its cell has been expanded meanwhile.
    /// Under `Prune::Cycles` and `Prune::None`, a cell may be expanded any number of times.
    #[inline(always)]
    pub(super) fn is_to_be_skipped(&self, node: Node) -> bool {
        self.is_expanded(node.cell) && matches!(self.prune(), Prune::Seen | Prune::Expanded)
    }

    /// Whether `node` is a leftover entry of a cell that has been expanded, so that the frontier
    /// may drop it at any time. A path is never dropped early, since the picture shows it waiting
    /// until its turn.
    #[inline(always)]
    pub(super) fn is_old_entry(&self, node: Node) -> bool {
        let holds_cells = self.paths.is_none();
        // `&` in place of `&&` spares a branch.
        holds_cells & self.is_expanded(node.cell)
    }

    /// Records that `node` has left the frontier unexpanded. The old entry of a cell needs no
    /// record, since the picture dropped it when the cell's new entry came.
    #[inline(always)]
    pub(super) fn skip(&mut self, node: Node) {
        let holds_paths = self.paths.is_some();
        if holds_paths {
            self.trace.skip_path(node.number, node.cell);
        }
    }

    /// The cost of the path that leads to `node`.
    #[inline(always)]
    pub(super) fn cost_of(&self, node: Node) -> Cost {
        match &self.paths {
            Some(paths) => paths.cost(node),
            None => self.g(node.cell),
        }
    }

    /// The cells of the path that leads from a start to `node`.
    pub(super) fn path_of(&self, node: Node) -> Vec<Cell> {
        match &self.paths {
            Some(paths) => paths.cells(node),
            None => self.path_to(node.cell),
        }
    }

    /// In a frontier of paths, whether `cell` is on the path of the expanded `node`.
    pub(super) fn is_on_path(&self, node: Node, cell: Cell) -> bool {
        self.paths.as_ref().is_some_and(|paths| paths.contains(node, cell))
    }

    /// The chain of parents from where the search began to `cell`.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let mut path = self.ancestors(self.side(), cell);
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

    /// Draws a line between any two square cells, or between two neighbours of any other shape.
    /// Any other line makes the run fail.
    pub fn line(&mut self, from: Cell, to: Cell, stroke: Stroke) {
        self.trace.push(Event::Line(from, to, stroke));
    }

    /// Shows a walker on the current cell, facing in `direction`.
    pub fn face(&mut self, direction: Direction) {
        self.trace.push(Event::Heading(direction));
    }

    /// Shows a walker on `to`, with its back to the neighbour `from`.
    pub(super) fn face_from(&mut self, from: Cell, to: Cell) {
        // On rings, the way back need not be the opposite of the way there, so it is looked up.
        let backwards = self.grid().lattice().bearing(to, from);
        // A graph has no directions, and there the walker always faces right.
        self.face(backwards.map_or(Direction::Right, Direction::opposite));
    }

    /// Counts `cell` as generated, unless it has been counted.
    #[inline(always)]
    fn count_as_generated(&mut self, cell: Cell) {
        // `change_flags` does the counting, even when it is given no flags to change.
        self.change_flags(cell, NO_FLAGS, NO_FLAGS);
    }

    /// Sets and clears some flags of `cell`, and counts it as generated unless it has been counted.
    /// Returns the flags that it had before.
    #[inline(always)]
    fn change_flags(&mut self, cell: Cell, to_set: u8, to_clear: u8) -> u8 {
        let flags = &mut self.flags[cell.index()];
        let before = *flags;
        *flags = (before | GENERATED | to_set) & !to_clear;
        // This adds 1 for a new cell. An `if` would be slower, since it is hard to predict.
        self.generated += u32::from(before & GENERATED == 0);
        before
    }

    /// `cell`, its parent, and so on, in the search from `side`.
    pub(super) fn ancestors(&self, side: Side, mut cell: Cell) -> Vec<Cell> {
        let tree = if side == self.side() { &self.tree } else { &self.other_tree };
        let cell_count = self.flags.len();
        let mut cells = Vec::with_capacity(USUAL_PATH_LENGTH.min(self.generated as usize));
        cells.push(cell);
        // The limit on the length ends a chain that a faulty solver has tied in a loop.
        while let Some(parent) = tree.parent(cell)
            && cells.len() < cell_count
        {
            cells.push(parent);
            cell = parent;
        }
        cells
    }

    /// Prepares a second search, from the goals, which estimates the cost to the start by
    /// `heuristic`. Call it before any [`turn`](Self::turn).
    pub(super) fn add_backward_search(&mut self, heuristic: Option<Heuristic>) {
        let estimator = Estimator::new(self.grid(), &self.rules, heuristic, &[self.start()]);
        self.other_tree = Tree::new(Side::Backward, self.flags.len(), estimator);
    }

    /// The side whose turn it is.
    pub(super) fn side(&self) -> Side {
        self.tree.side
    }

    /// From here on, every call concerns the search from `side`.
    pub(super) fn turn(&mut self, side: Side) {
        if side != self.side() {
            std::mem::swap(&mut self.tree, &mut self.other_tree);
            self.trace.push(Event::Turn(side));
        }
    }

    /// The cost of the best known path through `cell`. It is infinite unless both sides have seen
    /// the cell.
    #[inline]
    pub(super) fn cost_through(&self, cell: Cell) -> Cost {
        self.tree.g(cell) + self.other_tree.g(cell)
    }

    /// Begins the next iteration of iterative deepening, as in IDA*, with a new `bound`. It forgets
    /// the `cells` that the previous iteration reached.
    pub(super) fn restart(&mut self, bound: Cost, cells: impl Iterator<Item = Cell>) -> Result<()> {
        // With no steps left, the search gives up here, and so records no empty iteration.
        self.check_steps_left()?;
        if let Some(paths) = &mut self.paths {
            paths.clear();
        }
        for cell in cells {
            self.tree.set_g(cell, Cost::INFINITE);
            self.flags[cell.index()] &= !(self.tree.seen_flag | self.tree.expanded_flag);
        }
        self.trace.push(Event::Restart(bound));
        Ok(())
    }
}

/// A walk with its loops and dead ends taken out.
pub fn without_loops(walk: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut path = Vec::new();
    let mut position_in_path = FxHashMap::default();
    for cell in walk {
        if let Some(&position) = position_in_path.get(&cell) {
            for erased in path.drain(position + 1..) {
                position_in_path.remove(&erased);
            }
        } else {
            position_in_path.insert(cell, path.len());
            path.push(cell);
        }
    }
    path
}
