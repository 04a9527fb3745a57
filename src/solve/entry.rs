//! One entry of the table of solvers: its names, what it promises, and the code that it runs.

use super::listing::Variant;
use super::{Heuristic, Search};
use crate::base::error::Result;
use crate::base::names::named;
use crate::base::random::Seed;
use crate::space::{Cell, Spaces};
use crate::trace::pseudocode::CodeLine;
use crate::trace::{Frontier, Symbol};

/// What a solver returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A path from the start to a goal. Cells along a straight line may be left out.
    Found(Vec<Cell>),
    /// No goal can be reached.
    NoPath,
    /// The solver stopped, though there may be a path.
    GaveUp,
    /// The solver was going in circles, though there may be a path.
    Circling,
}

named! {
    /// What a solver promises when there is a path.
    pub enum Guarantee("guarantee") {
        /// No path costs less. If options or estimates break this promise, there is a warning.
        Cheapest = "the cheapest path",
        /// No path has fewer moves.
        FewestMoves = "the fewest moves",
        /// It finds a path, though not always a good one.
        AnyPath = "some path",
        /// It may give up.
        Nothing = "may give up",
    }
}

named! {
    /// The hand that a wall follower keeps on the wall.
    pub enum Hand("hand") {
        /// It turns left whenever it can.
        Left = "left",
        /// It turns right whenever it can.
        Right = "right",
    }
}

/// The options of all solvers. Each solver reads only those that apply to it.
pub struct SolverOptions<'a> {
    pub label: &'a str,
    pub seed: Seed,
    pub heuristic: Option<Heuristic>,
    /// The most moves that a random walk makes; `None` for the number of cells.
    pub lifespan: Option<usize>,
    pub hand: Hand,
    /// The most moves that a path may have.
    pub limit: Option<u32>,
}

type Algorithm = fn(&mut Search<'_>, &SolverOptions<'_>) -> Result<Outcome>;

/// Writes the pseudocode of a solver, which depends on the solver's options and rules.
type Listing = fn(&Variant) -> Vec<CodeLine>;

/// Courses differ in how they define a search. This says which of those variations a solver
/// can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conventions {
    /// It works in one way only.
    None,
    /// It accepts the rule `prune`, which says which ways to a cell are left out.
    Pruning,
    /// It accepts `prune` and `goal-test`, and can have several starts or no goal.
    All,
}

/// How a solver goes about its work.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// It searches, and its path goes from cell to cell.
    Search(Algorithm),
    /// Its path is straight lines at any angle.
    AnyAngle(Algorithm),
    /// It finds its way by walking through the maze. So it cannot plan ahead for a walker, who
    /// follows a path and asks for another when the map changes.
    Wander(Algorithm),
    /// It is D* Lite, which keeps one search for a whole walk, and repairs it when the map changes.
    Repair,
}

/// A built-in solver.
#[derive(Debug)]
pub struct Solver {
    /// Its name in scenes.
    pub name: &'static str,
    /// Other names that it answers to.
    pub aliases: &'static [&'static str],
    /// Its name in captions.
    pub label: &'static str,
    /// A one-line description of how it searches.
    pub about: &'static str,
    /// What it promises.
    pub guarantee: Guarantee,
    /// The keys that it accepts, besides the keys that all solvers share.
    pub options: &'static [&'static str],
    /// The spaces that it works on.
    pub spaces: Spaces,
    /// The order in which it takes cells.
    pub(super) frontier: Frontier,
    /// What its legend calls some symbols, such as "jump point" for a node.
    pub(super) terms: &'static [(Symbol, &'static str)],
    pub(super) method: Method,
    pub(super) conventions: Conventions,
    pub(super) listing: Listing,
}

impl Solver {
    /// A solver that works on any space, and takes no options. The table then calls the methods
    /// below, to say how each solver differs.
    pub(super) const fn new(
        name: &'static str,
        label: &'static str,
        frontier: Frontier,
        guarantee: Guarantee,
        method: Method,
        listing: Listing,
    ) -> Self {
        Self {
            name,
            aliases: &[],
            label,
            about: "",
            guarantee,
            options: &[],
            spaces: Spaces::Any,
            frontier,
            terms: &[],
            conventions: Conventions::None,
            listing,
            method,
        }
    }

    pub(super) const fn about(self, about: &'static str) -> Self {
        Self { about, ..self }
    }

    pub(super) const fn options(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    pub(super) const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) const fn on(self, spaces: Spaces) -> Self {
        Self { spaces, ..self }
    }

    pub(super) const fn terms(self, terms: &'static [(Symbol, &'static str)]) -> Self {
        Self { terms, ..self }
    }

    pub(super) const fn follows(self, conventions: Conventions) -> Self {
        Self { conventions, ..self }
    }

    /// Whether `rules.ties` bears on it. Only a sorted frontier has ties to break, and D* Lite
    /// breaks them by a rule of its own.
    pub(crate) fn follows_tie_rule(&self) -> bool {
        !matches!(self.frontier, Frontier::Queue | Frontier::Stack) && !self.repairs()
    }

    /// Whether its path is straight lines at any angle.
    pub(super) fn is_any_angle(&self) -> bool {
        matches!(self.method, Method::AnyAngle(_))
    }

    /// Whether it keeps one search for a whole walk, and repairs it when the map changes.
    pub(super) fn repairs(&self) -> bool {
        matches!(self.method, Method::Repair)
    }

    /// Whether it uses estimates.
    pub(super) fn is_informed(&self) -> bool {
        self.options.contains(&"heuristic")
    }
}
