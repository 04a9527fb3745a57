//! What can be said of a step, as typed facts with no words. Each fact becomes one sentence.
//!
//! A wanderer is a solver with no frontier, such as a wall follower. A survey is a solver's
//! work before its search. A walker follows a plan, and plans again when its map changes. A search
//! that is repaired is D* Lite's, which is kept and corrected when the map changes.

use super::node::{Node, Numbers};
use crate::space::{Cell, Cost};
use crate::trace::pseudocode::Action;

/// Why a node was the one to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It has waited longest.
    FirstInQueue,
    /// It was pushed last.
    TopOfStack,
    /// The number that sorts the frontier is lowest for this node.
    Lowest,
    /// The run's kind of frontier does not explain the choice.
    Unexplained,
}

/// Why a neighbour was not put on the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passing {
    /// The path that was taken runs through the neighbour already.
    AlreadyOnPath,
    /// The neighbour has been expanded.
    AlreadyExpanded,
    /// The neighbour waits with a g that this way does not beat.
    NoCheaper,
    /// The neighbour is on the frontier.
    AlreadyWaiting,
    /// A search that restarts left the neighbour for a later round, or knows a better way there.
    PastBound,
    /// The neighbour lies deeper than the search may go.
    PastLimit,
    /// The run gives no sign of a reason.
    Unexplained,
}

/// A cell that is reached again, with what was known of it before and what is known now.
#[derive(Clone, Copy, Debug)]
pub struct Revision {
    pub cell: Cell,
    pub before: Numbers,
    pub after: Numbers,
}

/// A step that involves no frontier, such as a generator's, with the cells that it concerns.
#[derive(Clone, Debug)]
pub struct Deed {
    pub action: Action,
    /// The cell at which the step happens.
    pub cell: Option<Cell>,
    /// Whether the algorithm's head moved to `cell`. The head is where the algorithm works.
    pub moves_head: bool,
    /// The ends of the wall, the line or the move.
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    /// The top left cell of the area that the algorithm turned its attention to.
    pub focus: Option<Cell>,
    /// The cells that became candidates.
    pub candidates: Vec<Cell>,
    /// How many cells became solid, or floor.
    pub changed_cells: usize,
}

/// One true thing about a step, or about how a run ends. No list in a statement is empty.
#[derive(Clone, Debug)]
pub enum Statement {
    /// A run with nothing on its frontier begins on this cell.
    BeginAt(Cell),
    /// A search begins with these nodes on its frontier.
    BeginWith(Vec<Node>),
    /// The search begins again with this bound.
    Restart(Cost),
    /// These paths are taken off the frontier, since their ends are already expanded.
    Skip(Vec<Vec<Cell>>),
    /// A node is expanded. `entry` is its cell, or the whole path to it.
    Take { node: Node, entry: Vec<Cell>, choice: Choice },
    /// These nodes join a queue or a heap.
    Add(Vec<Node>),
    /// These nodes go on a stack.
    Push(Vec<Node>),
    /// These waiting cells are reached more cheaply.
    Improve(Vec<Revision>),
    /// These expanded cells join the frontier again.
    Reopen(Vec<Revision>),
    /// These cells leave the frontier without being expanded.
    Drop(Vec<Cell>),
    /// In a search at any angle, these cells get a straight line to `parent`, which is the parent
    /// of the cell that was taken.
    JoinStraight { cells: Vec<Cell>, parent: Cell },
    /// These neighbours are left as they were.
    PassOver { cells: Vec<Cell>, reason: Passing },
    /// The node that was taken has no neighbour to add or to pass over.
    NothingToAdd,
    /// This goal is on the frontier, and the search goes on.
    GoalWaits(Cell),
    /// The node that was taken is a goal.
    GoalTaken,
    /// This goal ends the search as soon as it is found.
    GoalFound(Cell),
    /// A wanderer steps onto this goal.
    GoalReached(Cell),
    /// The searches from both ends have reached this cell, which gives a path of this cost.
    Meet { cell: Cell, cost: Cost },
    /// The searches from both ends have reached this cell, and so they stop.
    MeetAndEnd(Cell),
    /// The best meeting has this cost, and one of the two searches has no waiting node with a
    /// lower f.
    NothingCheaper(Cost),
    /// A step of a generator, of a survey or of a wanderer.
    Did(Deed),

    /// A walker moves to this cell.
    WalkTo(Cell),
    /// A walker on the cell `from` adopts a plan of this many `moves`.
    NewPlan { from: Cell, moves: usize },
    /// These cells become solid, on the map of a walker.
    WallsAppear(Vec<Cell>),
    /// These cells become floor.
    WallsVanish(Vec<Cell>),
    /// A walker on this cell begins a new search.
    PlanAfresh(Cell),
    /// A walker on this cell repairs its search.
    PlanAgainKeeping(Cell),
    /// A search from the goal begins, towards the walker on this cell.
    SearchTowards(Cell),
    /// A search that is repaired takes this node, by the key `[f, g]` that sorts its frontier.
    TakeByKey(Node),
    /// A search that is repaired queues these cells.
    Queue(Vec<Cell>),
    /// A walker's search takes this goal.
    PlanFound(Cell),

    /// A generator has not begun.
    NothingBuilt,
    /// A generator has finished, and there is no solver.
    MazeFinished,
    /// The search has found a path from cell to cell.
    PathOfMoves { moves: usize, cost: Cost },
    /// The search has found a path of straight lines at any angle.
    PathOfLines { lines: usize, cost: Cost },
    /// No goal can be reached.
    NoPath,
    /// A search with no goal has emptied its frontier.
    Explored,
    /// A wanderer has begun to repeat itself.
    Circling,
    /// The search stops, though there may be a path.
    GaveUp,
    /// A search with no goal stops before it has finished.
    Unfinished,
    /// A trace stops, and does not say why.
    TraceEnds,
    /// A walker has arrived.
    WalkEnds { moves: usize, plans: usize, cost: Cost },
    /// A walker stops on the cell `at`, from which no goal can be reached.
    WalkHasNoPath { moves: usize, at: Cell },
    /// A walker stops on the cell `at`, though there may be a way that it does not know.
    WalkIsStuck { moves: usize, at: Cell },
}
