//! The symbols that events put on a picture, and their names in the picture's legend.

use std::collections::BTreeMap;

use super::{Event, Mark, Side, Stroke};
use crate::base::names::named;

named! {
    /// Something that a picture can show, and that its legend can explain.
    pub enum Symbol("legend entry") {
        /// Cells that are not yet part of the maze.
        Untouched = "untouched",
        /// Cells marked as active.
        Active = "active",
        /// Cells marked as candidates.
        Candidate = "candidate",
        /// Cells marked as erased.
        Erased = "erased",
        /// The colours of merged sets.
        Sets = "sets",
        /// The rectangle in focus.
        Focus = "focus",
        /// The cell at which the algorithm is working.
        Cursor = "cursor",
        /// Where a solver such as the wall follower stands, and the way that it faces.
        Heading = "heading",
        /// Cells that wait on the frontier.
        Frontier = "frontier",
        /// Expanded cells that are on the frontier again.
        Reopened = "reopened",
        /// Expanded cells.
        Expanded = "expanded",
        /// Cells that the search from the goals opened.
        BackwardFrontier = "backward-frontier",
        /// Cells that the search from the goals expanded.
        BackwardExpanded = "backward-expanded",
        /// Cells marked as filled.
        Filled = "filled",
        /// Cells marked as nodes.
        Node = "node",
        /// Strong lines.
        Strong = "strong",
        /// Faint lines.
        Faint = "faint",
        /// The lines from cells to their parents, in an any-angle search such as Theta*.
        ToParent = "to-parent",
        /// Cells that an earlier plan expanded, and whose costs are kept.
        Kept = "kept",
        /// Cells that the walker has not seen.
        Unseen = "unseen",
        /// Blocks that the walker has not seen.
        UnseenWall = "unseen-wall",
        /// A walker that follows a plan.
        Walker = "walker",
        /// The way that the walker means to go.
        Plan = "plan",
    }
}

impl Event {
    /// The symbol that this event puts on the picture. `side` says whether the event belongs to
    /// the search from the start or to the search from the goals.
    #[inline(always)]
    pub(crate) fn symbol(self, side: Side) -> Option<Symbol> {
        Some(match (self, side) {
            (Self::Cursor(_), _) => Symbol::Cursor,
            (Self::Heading(_), _) => Symbol::Heading,
            (Self::Mark(_, Mark::Untouched), _) => Symbol::Untouched,
            (Self::Mark(_, Mark::Active), _) => Symbol::Active,
            (Self::Mark(_, Mark::Candidate), _) => Symbol::Candidate,
            (Self::Mark(_, Mark::Erased), _) => Symbol::Erased,
            (Self::Mark(_, Mark::Node), _) => Symbol::Node,
            (Self::Mark(_, Mark::Filled), _) => Symbol::Filled,
            (Self::Focus(Some(_)), _) => Symbol::Focus,
            (Self::Merge { .. }, _) => Symbol::Sets,
            (Self::Open(_) | Self::Relax(_), Side::Forward) => Symbol::Frontier,
            (Self::Open(_) | Self::Relax(_), Side::Backward) => Symbol::BackwardFrontier,
            (Self::Expand(_), Side::Forward) => Symbol::Expanded,
            (Self::Expand(_), Side::Backward) => Symbol::BackwardExpanded,
            (Self::Line(_, _, Stroke::Strong), _) => Symbol::Strong,
            (Self::Line(_, _, Stroke::Faint), _) => Symbol::Faint,
            (Self::Plan(_), _) => Symbol::Plan,
            (Self::Replan { keeps: true }, _) => Symbol::Kept,
            _ => return None,
        })
    }
}

/// What an algorithm calls the symbols that it uses, such as "stack" for the frontier.
pub type Terms = BTreeMap<Symbol, String>;

/// Makes [`Terms`] from `pairs` of a symbol and its name.
pub fn terms(pairs: &[(Symbol, &str)]) -> Terms {
    pairs.iter().map(|&(symbol, term)| (symbol, term.to_owned())).collect()
}
