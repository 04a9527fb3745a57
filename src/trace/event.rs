//! The things that an algorithm can do. An event says what changed, never who did it.

use crate::base::names::named;
use crate::space::{Cell, Cost, Direction};

named! {
    /// A state that an algorithm can give a cell.
    pub enum Mark("mark") {
        /// Nothing special.
        Plain = "plain",
        /// Not yet part of the maze.
        Untouched = "untouched",
        /// Being worked on, like a cell on a backtracker's stack or in a random walk.
        Active = "active",
        /// Might be taken next.
        Candidate = "candidate",
        /// Was worked on, and given up.
        Erased = "erased",
        /// A node of a graph that a solver lays over the grid, such as a junction or a jump point.
        Node = "node",
        /// Ruled out for good.
        Filled = "filled",
    }
}

named! {
    /// How a line between two cells is drawn.
    pub enum Stroke("stroke") {
        /// Not at all: this takes a line away.
        None = "none",
        /// In the background, like a ray or a passage that is done with.
        Faint = "faint",
        /// In the foreground, like a trail or an edge of a graph.
        Strong = "strong",
    }
}

named! {
    /// One of the two searches of a bidirectional solver.
    pub enum Side("side") {
        /// From the start.
        Forward = "forward",
        /// From the goals.
        Backward = "backward",
    }
}

// The macro that declares `Side` derives no default.
#[allow(clippy::derivable_impls)]
impl Default for Side {
    fn default() -> Self {
        Self::Forward
    }
}

impl Side {
    /// The other search.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// A cell joining the frontier, with what is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opening {
    /// The cell that joins.
    pub cell: Cell,
    /// The cell that it was reached from.
    pub parent: Option<Cell>,
    /// The cost so far.
    pub g: Option<Cost>,
    /// The estimate of the cost to come.
    pub h: Option<Cost>,
}

/// The two costs that a search such as D* Lite keeps for a cell. Either may be infinite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values {
    /// The cost to a goal, as it was last worked out.
    pub g: Cost,
    /// What `g` should be, going by the costs of the cell's neighbours.
    pub rhs: Cost,
}

/// One change. Events are grouped into steps, which are what an animation counts and shows.
/// `Step`, `Cursor`, `Expand`, `Restart`, `Walk` and `Replan` each begin a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A step that happens at no one cell.
    Step,
    /// The algorithm's head, which is the cell that it is working on, moves here.
    Cursor(Cell),
    /// The head turns to face this way.
    Heading(Direction),
    /// The cell's wall in this direction falls. The two cells beside it are no longer untouched.
    Link(Cell, Direction),
    /// A wall goes up beside the cell, in this direction.
    Unlink(Cell, Direction),
    /// The cell becomes solid.
    Block(Cell),
    /// The cell becomes floor.
    Clear(Cell),
    /// The cell is given a state.
    Mark(Cell, Mark),
    /// Attention moves to the rectangle with these opposite corners. A built-in algorithm gives
    /// the top left one first. `None` takes the rectangle away.
    Focus(Option<[Cell; 2]>),
    /// Two sets of linked cells, each named by one of its cells, are about to
    /// become one.
    Merge {
        /// The set whose name stays.
        keep: Cell,
        /// The set that joins `keep`.
        absorbed: Cell,
        /// How many cells `keep` and `absorbed` have, in that order.
        sizes: [u32; 2],
    },
    /// A cell joins the frontier.
    Open(Opening),
    /// A cell of the frontier is reached in a better way.
    Relax(Opening),
    /// The cell leaves the frontier, and the head moves to it.
    Expand(Cell),
    /// Names a path for the next event: the parent of an `Open`, or the path that an `Expand` or a
    /// `Drop` takes off the frontier. Where the frontier holds paths, several may end at one cell,
    /// so the cell is not enough. Paths are numbered from 0, in the order of their openings.
    Entry(u32),
    /// A number is written on the cell.
    Label(Cell, u32),
    /// A line is drawn between two cells. On a grid of squares they may be any two cells, and in
    /// other spaces they must be neighbours.
    Line(Cell, Cell, Stroke),
    /// It is now this side's turn: the events that follow belong to its search.
    Turn(Side),
    /// The search forgets everything and begins again with this bound, as iterative deepening
    /// does. The first expansion after it belongs to the same step.
    Restart(Cost),
    /// The cell leaves the frontier without being expanded.
    Drop(Cell),
    /// Words are written on the cell. The number is an index into the trace's list of texts.
    Text(Cell, u32),
    /// The g or the rhs of the cell changes, in a search such as D* Lite.
    Values(Cell, Values),
    /// The walker moves to a neighbour. A walker is a solver that really goes through the maze, and
    /// searches again when it finds that the map is not as it thought.
    Walk(Cell),
    /// The next cell of the walker's plan. The first `Plan` event in a step begins a new plan.
    Plan(Cell),
    /// The walker begins another search from where it stands.
    Replan {
        /// Whether the frontier and the costs of the previous search are kept.
        keeps: bool,
    },
}

impl Mark {
    /// Makes an untouched cell plain, as an [`Event::Link`] does to both its cells.
    #[inline]
    pub(crate) fn touch(&mut self) {
        if *self == Self::Untouched {
            *self = Self::Plain;
        }
    }
}
