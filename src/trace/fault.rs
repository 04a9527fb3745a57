//! The ways in which a search can go wrong.

use crate::base::names::named;
use crate::space::Cell;
use crate::words::Phrase;

named! {
    /// A kind of mistake in a search.
    pub enum FaultKind("fault") {
        /// The search went through a wall, off the grid, or in a way that the rules forbid.
        IllegalMove = "illegal-move",
        /// It took a cell while a better one was waiting.
        OutOfOrder = "out-of-order",
        /// A cell's g is not its parent's plus the cost of the move.
        WrongG = "wrong-g",
        /// It ignored a neighbour that was new, or to which it had found a cheaper way.
        MissedImprovement = "missed-improvement",
        /// It expanded a cell again, with no better g.
        Repeat = "repeat",
        /// An estimate is higher than the cost of the cheapest way to a goal.
        Overestimate = "overestimate",
        /// It stopped on finding a goal, while a cheaper way to that goal was still possible.
        EarlyGoal = "early-goal",
        /// Its path costs more than the cheapest.
        DearerPath = "dearer-path",
        /// It says that there is no path, and there is one.
        MissedPath = "missed-path",
    }
}

/// One mistake in a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What sort of mistake it is.
    pub kind: FaultKind,
    /// The step in which it was made. A fault of the path has the search's last step.
    pub step: usize,
    /// The cells that it concerns.
    pub cells: Vec<Cell>,
    /// What happened, with its numbers, in English for a terminal.
    pub message: String,
    /// What a picture says of it, in the picture's language.
    pub(crate) phrase: Phrase,
}
