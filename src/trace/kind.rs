//! What sort of run a solution holds.
//!
//! `analysis` settles this once, from the events, so a built-in solver and its exported trace
//! are of the same kind. A view that must know what sort of run it shows asks its [`RunKind`].
//!
//! g is the cost of the way to a cell, and h is the estimate of the cost from there on.

/// How a solver goes about finding its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Approach {
    /// It searches a map that it knows, and then has a path.
    #[default]
    Search,
    /// It keeps no frontier and steps from cell to cell, as a wall follower does.
    Wander,
    /// A walker follows a plan, and searches afresh whenever the plan fails.
    Replan,
    /// A walker follows a plan, and repairs one search from the goals, as D* Lite does.
    Repair,
}

/// Where a search begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// At the start, so g measures the way from there.
    #[default]
    Start,
    /// At the goals, so g measures the way to the nearest of them.
    Goals,
    /// At the start and at the goals, with a frontier for each [`Side`](super::Side).
    BothEnds,
}

/// What the entries of a frontier are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entries {
    /// The run records no frontier.
    #[default]
    None,
    /// A cell is on the frontier at most once, and a new way to the cell replaces the old way.
    Cells,
    /// Several ways to one cell may wait side by side.
    Paths,
}

/// What g adds up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// The costs of the moves. Where every move costs 1, that is also their number.
    #[default]
    Cost,
    /// The number of moves, although some of them do not cost 1.
    Moves,
}

/// What sort of run a solution holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunKind {
    pub approach: Approach,
    pub origin: Origin,
    pub entries: Entries,
    /// What g adds up; `None` if the run records no g.
    pub g_measure: Option<Measure>,
    /// Whether the run records an h.
    pub has_estimates: bool,
    /// Whether the search goes straight from one chosen cell to another, past the cells in between,
    /// as jump point search does.
    pub jumps: bool,
    /// Whether the search begins again with higher and higher bounds.
    pub restarts: bool,
    /// Whether the solver fills dead ends before it searches.
    pub fills_dead_ends: bool,
}

impl RunKind {
    /// Whether the run records a frontier.
    pub fn has_frontier(&self) -> bool {
        self.entries != Entries::None
    }

    /// Whether the run has more than one search, side by side or one after another. The rounds of
    /// a search that restarts count as one search.
    pub fn has_several_searches(&self) -> bool {
        self.follows_plans() || self.origin == Origin::BothEnds
    }

    /// Whether the path is walked while the run goes on, and not drawn after it.
    /// The map may then change, and there may be many searches.
    pub fn follows_plans(&self) -> bool {
        matches!(self.approach, Approach::Replan | Approach::Repair)
    }
}
