//! The rules that a search plays by.

use std::fmt;

use super::{Cost, Direction, Directions, Factor, Lattice};
use crate::base::error::{Error, Result};
use crate::base::names::{Named, named};

named! {
    /// How many ways there are out of an open cell.
    pub enum Moves("number of moves") {
        /// Up, left, down and right.
        Four = "4",
        /// Also the diagonals.
        Eight = "8",
    }
}

named! {
    /// Whether a diagonal move may graze a wall.
    pub enum Corners("corner rule") {
        /// Both ways around the corner must be open.
        Forbid = "forbid",
        /// One open way is enough.
        Allow = "allow",
        /// As `allow`, and a diagonal may also pass between two blocked cells.
        Squeeze = "squeeze",
    }
}

named! {
    /// Which of two equally promising entries of a priority queue is expanded first. A cell that
    /// is reached in a better way gets a new entry.
    pub enum Ties("tie rule") {
        /// The one with the lower estimate, then the oldest.
        Nearest = "nearest",
        /// The one that joined the frontier first.
        Oldest = "oldest",
        /// The one that joined the frontier last.
        Newest = "newest",
        /// The one whose cell comes first by name, then the oldest.
        Name = "name",
        /// The one whose path, as a list of names, would come first in a dictionary.
        Path = "path",
    }
}

named! {
    /// Which ways to a cell a search leaves out. That decides what its frontier holds: cells, or
    /// whole paths from the start, of which several may end on the same cell.
    pub enum Prune("way to prune") {
        /// The frontier holds cells, and each of them once.
        Seen = "seen",
        /// The frontier holds paths. A path that is taken off it is skipped if its last cell was
        /// expanded before.
        Expanded = "expanded",
        /// The frontier holds paths, and none of them visits a cell twice.
        Cycles = "cycles",
        /// The frontier holds paths, and none is left out. This is tree search.
        None = "none",
    }
}

named! {
    /// When a search asks whether a cell is a goal.
    pub enum GoalTest("goal test") {
        /// When it takes the cell off the frontier.
        Late = "late",
        /// As soon as it finds the cell.
        Early = "early",
    }
}

named! {
    /// The order in which the neighbours of a graph's node are tried.
    pub enum NodeOrder("order of a node's neighbours") {
        /// By their names, with numbers as numbers.
        Name = "name",
        /// As the edges to them were given.
        Listed = "listed",
    }
}

/// The order in which the neighbours of a cell, or of a node, are tried.
///
/// The default fits every space: directions as in [`Direction::ALL`], and nodes by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    directions: [Direction; 8],
    /// Whether the directions are in the order of [`Direction::ALL`], and so need no sorting.
    has_usual_directions: bool,
    nodes: NodeOrder,
}

impl Order {
    /// An order for cells: `first` in the order given, then the rest in the usual order.
    pub fn new(first: &[Direction]) -> Result<Self> {
        for (index, direction) in first.iter().enumerate() {
            if first[..index].contains(direction) {
                let error = Error::input(format!("`{direction}` is in the order twice"));
                return Err(error.hint("list each direction once"));
            }
        }
        let mut directions = Direction::ALL;
        // The sort is stable, so unlisted directions keep their usual order at the end.
        directions.sort_by_key(|direction| {
            first.iter().position(|listed| listed == direction).unwrap_or(first.len())
        });
        let has_usual_directions = directions == Direction::ALL;
        Ok(Self { directions, has_usual_directions, ..Self::default() })
    }

    /// An order for the nodes of a graph.
    pub fn for_nodes(nodes: NodeOrder) -> Self {
        Self { nodes, ..Self::default() }
    }

    /// All eight directions, in the order in which they are tried.
    #[inline]
    pub fn directions(&self) -> [Direction; 8] {
        self.directions
    }

    /// The order of the neighbours of a graph's node.
    #[inline]
    pub fn of_nodes(&self) -> NodeOrder {
        self.nodes
    }

    /// The order as a scene writes it. The list is empty for the default order.
    pub(crate) fn names(&self) -> Vec<&'static str> {
        if !self.has_usual_directions {
            self.directions.map(Named::name).to_vec()
        } else if self.nodes != NodeOrder::Name {
            vec![self.nodes.name()]
        } else {
            Vec::new()
        }
    }

    /// The directions of `set`, in the order in which they are tried.
    #[inline]
    pub(super) fn sort(self, set: Directions) -> impl DoubleEndedIterator<Item = Direction> {
        // A set is quick to go through, but only in the usual order. So each direction is replaced
        // by a stand-in: `self.directions[i]` is replaced by `Direction::ALL[i]`.
        // The stand-ins come out in the wanted order, and each is then changed back.
        let stand_ins = if self.has_usual_directions {
            set
        } else {
            Directions::those(|stand_in| set.has(self.directions[stand_in as usize]))
        };
        stand_ins.iter().map(move |stand_in| {
            if self.has_usual_directions { stand_in } else { self.directions[stand_in as usize] }
        })
    }

    /// The error for giving an order of directions on a graph.
    pub(crate) fn no_directions() -> Error {
        Error::input("the edges of a graph have no directions to put in order")
            .hint("write `order: name` or `order: listed`")
    }

    /// The error for giving an order of nodes on a grid of cells.
    pub(crate) fn no_nodes(nodes: NodeOrder) -> Error {
        Error::input(format!("`{}` orders the neighbours of a graph's nodes", nodes.name()))
            .hint("on a grid, list directions, as in `order: [right, down]`")
    }
}

impl Default for Order {
    fn default() -> Self {
        Self { directions: Direction::ALL, has_usual_directions: true, nodes: NodeOrder::Name }
    }
}

/// What a straight and a diagonal move cost on plain ground: by default 1 and the square root of 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepCosts {
    straight: Cost,
    diagonal: Cost,
}

impl StepCosts {
    /// Fails unless a diagonal costs at least one straight move, and at most two.
    pub fn new(straight: Factor, diagonal: Factor) -> Result<Self> {
        if diagonal.0 < straight.0 || diagonal.0 > 2 * straight.0 {
            return Err(Error::input("a diagonal must cost from one to two straight moves")
                .hint("write them as [10, 14]"));
        }
        Ok(Self { straight: straight.to_cost(), diagonal: diagonal.to_cost() })
    }

    /// The costs of the straight and the diagonal move onto a cell whose terrain costs `ground`.
    #[inline]
    pub fn onto(self, ground: Factor) -> [Cost; 2] {
        [ground.scale_step(self.straight), ground.scale_step(self.diagonal)]
    }

    /// The costs of the straight and the diagonal move onto plain ground.
    #[inline]
    pub(super) fn plain(self) -> [Cost; 2] {
        [self.straight, self.diagonal]
    }

    /// The straight and the diagonal cost as text, to the three decimals that a scene can give.
    pub(crate) fn as_typed(self) -> [String; 2] {
        [self.straight, self.diagonal].map(|cost| format!("{cost:.3}"))
    }
}

/// Writes the two costs with a space between them, as in `10 14`.
impl fmt::Display for StepCosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_typed().join(" "))
    }
}

impl Default for StepCosts {
    fn default() -> Self {
        Self { straight: Cost::ONE, diagonal: Cost::DIAGONAL }
    }
}

/// Which moves are legal, and which come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Four moves or eight.
    pub moves: Moves,
    /// Whether diagonals may cut corners.
    pub corners: Corners,
    /// The order in which neighbours are tried.
    pub order: Order,
    /// How a priority queue breaks ties.
    pub ties: Ties,
    /// What a straight and a diagonal move cost on plain ground.
    pub steps: StepCosts,
    /// Which ways to a cell are left out. `None` means [`Prune::Seen`], or [`Prune::Cycles`] if
    /// the depth is limited. Tree search is `Some(Prune::None)`.
    pub prune: Option<Prune>,
    /// When a cell is tested for being a goal.
    pub goal_test: GoalTest,
}

impl Rules {
    /// These rules, changed to allow as many diagonal moves as possible.
    pub(crate) fn loosest(self) -> Self {
        Self { moves: Moves::Eight, corners: Corners::Squeeze, ..self }
    }

    /// Fails if one of these rules has no meaning on `lattice`.
    pub(crate) fn check(&self, lattice: &Lattice) -> Result<()> {
        if self.moves == Moves::Eight && !lattice.is_square() {
            let error = Error::input("only square cells have diagonal moves");
            return Err(error.hint("leave out `moves: 8`").about("rules.moves"));
        }
        if lattice.has_sides() {
            if self.order.nodes != NodeOrder::Name {
                return Err(Order::no_nodes(self.order.nodes).about("rules.order"));
            }
            return Ok(());
        }
        // A lattice without sides is a graph.
        if !self.order.has_usual_directions {
            return Err(Order::no_directions().about("rules.order"));
        }
        if self.steps != StepCosts::default() {
            let error = Error::input("a graph's moves cost what its edges say");
            return Err(error.hint("leave out `steps`").about("rules.steps"));
        }
        if self.corners != Corners::Forbid {
            let error = Error::input("a graph has no corners to cut");
            return Err(error.hint("leave out `corners`").about("rules.corners"));
        }
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            moves: Moves::Four,
            corners: Corners::Forbid,
            order: Order::default(),
            ties: Ties::Nearest,
            steps: StepCosts::default(),
            prune: None,
            goal_test: GoalTest::Late,
        }
    }
}
