//! The cells of a maze: what each is made of, its passages, its cost and its name.
//! How one can move among them is in `moves.rs`.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cover::cover;
use super::graph::name_order;
use super::{Area, Cell, Cost, Direction, Directions, Factor, Graph, Lattice, SpaceKind};
use crate::base::error::{Error, Result};
use crate::base::names;

/// How many of the longest names are measured to find the widest. A name with fewer but wider
/// letters can be wider than the longest name, so measuring one name is not enough.
const NAMES_TO_MEASURE: usize = 100;

/// The cells that have a name.
#[derive(Debug, Default, PartialEq, Eq)]
struct CellNames {
    by_cell: FxHashMap<Cell, String>,
    by_name: FxHashMap<String, Cell>,
}

/// The facts about a maze's starts and goals that only a scene can give.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct MoreEnds {
    /// The starts besides the first, in the order in which they were given.
    pub other_starts: Vec<Cell>,
    /// Whether the scene says `goal: none`, so that the maze is only there to be explored. An empty
    /// list of goals without this flag is different: a search then fails to find a path.
    pub has_no_goal: bool,
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    /// An ordinary open cell.
    #[default]
    Floor,
    /// An open cell from which moves lead only to other water. No move leads here from the floor.
    Water,
    /// A cell of solid wall.
    Blocked,
    /// No part of the maze: outside its mask.
    Outside,
}

impl Ground {
    /// Whether anything can stand here.
    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Water)
    }
}

/// The space that is searched. In a thin-wall maze or a map of blocked cells, each cell
/// has open sides and a cost to enter, or is blocked. In a [`Graph`], the nodes are the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    lattice: Lattice,
    ground: Vec<Ground>,
    /// For each cell, the sides with an open cell behind them, wall or no wall.
    adjacent: Vec<Directions>,
    /// For each cell, the sides through which it can be left.
    passages: Vec<Directions>,
    /// What each cell costs to enter. The list is empty while every cell costs 1.
    pub(super) costs: Vec<Factor>,
    has_thin_walls: bool,
    graph: Option<Arc<Graph>>,
    names: Arc<CellNames>,
    /// The facts about starts and goals that the fields of [`Maze`] cannot hold. They are kept
    /// here, so that a program can make a maze from just a grid, a start and goals.
    pub(super) more_ends: MoreEnds,
}

impl Grid {
    /// A field without walls. The lattice of a round maze pads its inner rings to the length of the
    /// outermost. Those cells of padding are [`Ground::Outside`], and all others are floor.
    pub fn open(lattice: Lattice) -> Self {
        let mut adjacent = vec![Directions::SIDES; lattice.cell_count()];
        let mut ground = vec![Ground::Floor; lattice.cell_count()];
        if lattice.is_square() {
            // Only the squares along the border lack a neighbour, so inner squares need no visit.
            for (side, border) in lattice.edges() {
                for cell in lattice.cells_in(border) {
                    adjacent[cell.index()].set(side, false);
                }
            }
        } else {
            for cell in lattice.cells() {
                adjacent[cell.index()] =
                    lattice.side_set(cell).filter(|side| lattice.neighbour(cell, side).is_some());
                if !lattice.holds(cell) {
                    ground[cell.index()] = Ground::Outside;
                }
            }
        }
        Self {
            lattice,
            ground,
            passages: adjacent.clone(),
            adjacent,
            costs: Vec::new(),
            has_thin_walls: false,
            graph: None,
            names: Arc::default(),
            more_ends: MoreEnds::default(),
        }
    }

    /// The space whose cells are the nodes of `graph`.
    pub fn of_graph(graph: Graph) -> Self {
        let lattice = Lattice::of_nodes(graph.names().len() as u32);
        Self { graph: Some(Arc::new(graph)), ..Self::open(lattice) }
    }

    /// The same ground and costs, on cells of the shape `kind`.
    pub(crate) fn reshaped(&self, kind: SpaceKind) -> Result<Self> {
        if kind == self.lattice.kind() {
            return Ok(self.clone());
        }
        if self.lattice.is_y_up() {
            let error = Error::input("a map whose y runs up has square cells");
            return Err(error.hint("leave out `shape`"));
        }
        if self.has_thin_walls || self.graph.is_some() || kind == SpaceKind::Polar {
            let hint = "a map of blocked cells can be `hex` or `triangle`; leave out `shape` for any other";
            return Err(Error::input("this map cannot take that shape").hint(hint));
        }
        let lattice =
            Lattice::shaped(kind, self.lattice.width().into(), self.lattice.height().into())?;
        let mut grid = Self { costs: self.costs.clone(), ..Self::open(lattice) };
        for cell in lattice.cells() {
            grid.set_ground(cell, self.ground(cell));
        }
        Ok(grid)
    }

    /// The same cells at the same costs, with every wall gone.
    pub(crate) fn without_walls(&self) -> Self {
        let mut grid = self.clone();
        for cell in self.lattice.cells() {
            // Setting the ground of an open cell anew takes down its thin walls.
            match self.ground(cell) {
                Ground::Blocked => grid.set_ground(cell, Ground::Floor),
                ground => grid.set_ground(cell, ground),
            }
        }
        grid
    }

    /// The graph, if this space is a graph.
    #[inline]
    pub fn graph(&self) -> Option<&Graph> {
        self.graph.as_deref()
    }

    /// Whether some of its moves cannot be undone. Only a graph can be directed.
    pub fn is_directed(&self) -> bool {
        self.graph().is_some_and(Graph::is_directed)
    }

    /// The names of its nodes, by [`Cell::index`]. A grid of cells has no nodes.
    pub fn node_names(&self) -> &[String] {
        self.graph().map_or(&[], Graph::names)
    }

    /// The names that have been given to cells, in no particular order. A graph has none of these.
    pub(crate) fn cell_names(&self) -> impl Iterator<Item = &str> {
        self.names.by_cell.values().map(String::as_str)
    }

    /// Whether a side or an edge lies between two cells, whatever wall stands on the side and
    /// whichever way the edge leads.
    pub fn are_neighbours(&self, cell: Cell, other: Cell) -> bool {
        match self.graph() {
            Some(graph) => {
                graph.edge_between(cell, other).is_some()
                    || graph.edge_between(other, cell).is_some()
            }
            None => self.lattice.side_towards(cell, other).is_some(),
        }
    }

    /// Whether some open cell costs more or less than 1 to enter.
    pub fn has_terrain(&self) -> bool {
        self.cost_range() != [Factor::ONE; 2]
    }

    /// The size of the grid, and the positions of its cells.
    #[inline]
    pub fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    /// What `cell` is made of.
    #[inline]
    pub fn ground(&self, cell: Cell) -> Ground {
        self.ground[cell.index()]
    }

    /// Whether anything can stand on `cell`.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.ground(cell).is_open()
    }

    /// The cell at `x`, `y`, which must be open. An error calls the cell by its `role`, such as
    /// "start".
    pub(crate) fn require_open(&self, role: &str, [x, y]: [i64; 2]) -> Result<Cell> {
        self.check_open(role, self.lattice.require(x, y)?)
    }

    /// Returns `cell` if it is open. Otherwise the error calls the cell by its `role`.
    pub(crate) fn check_open(&self, role: &str, cell: Cell) -> Result<Cell> {
        if self.is_open(cell) {
            return Ok(cell);
        }
        let error = Error::input(format!("the {role} {} is in a wall", self.describe(cell)));
        Err(error.hint("choose an open cell; the column comes first, and both are counted from 0"))
    }

    /// The cells that are neither blocked nor outside the maze, in reading order.
    pub fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.lattice.cells().filter(|&cell| self.is_open(cell))
    }

    /// Whether walls stand between cells, as in a classic maze.
    pub fn has_thin_walls(&self) -> bool {
        self.has_thin_walls
    }

    /// Whether some cell is made of `ground`.
    pub(crate) fn has_ground(&self, ground: Ground) -> bool {
        self.ground.contains(&ground)
    }

    /// The factor by which terrain multiplies the cost of a move onto `cell`. Under the usual
    /// rules, a straight move costs exactly this factor.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Factor {
        self.costs.get(cell.index()).copied().unwrap_or(Factor::ONE)
    }

    /// The costs of the cheapest and the dearest open cell.
    pub fn cost_range(&self) -> [Factor; 2] {
        if self.costs.is_empty() {
            return [Factor::ONE; 2];
        }
        let costs = self.open_cells().map(|cell| self.cost(cell));
        let cheapest = costs.clone().min().unwrap_or(Factor::ONE);
        let dearest = costs.max().unwrap_or(Factor::ONE);
        [cheapest, dearest]
    }

    /// Fails unless every open cell costs the same, as `algorithm` needs.
    pub(crate) fn check_even_costs(&self, algorithm: &str) -> Result<()> {
        let [cheapest, dearest] = self.cost_range();
        if cheapest == dearest {
            return Ok(());
        }
        let message =
            format!("{algorithm} needs every cell to cost the same, and this terrain varies");
        Err(Error::input(message).hint("use astar, or leave out the terrain"))
    }

    /// The sides of `cell` that have an open cell behind them, wall or no wall.
    #[inline]
    pub(crate) fn adjacent(&self, cell: Cell) -> Directions {
        self.adjacent[cell.index()]
    }

    /// The sides through which `cell` can be left.
    #[inline]
    pub(crate) fn passages(&self, cell: Cell) -> Directions {
        self.passages[cell.index()]
    }

    /// The passages of the square beyond `side`. If the grid ends there, the result is arbitrary,
    /// so use it only where `cell` has a passage on that side.
    #[inline(always)]
    pub(super) fn passages_beyond(&self, cell: Cell, side: Direction) -> Directions {
        let next = self.lattice.step_in_rows(cell, side);
        self.passages.get(next.index()).copied().unwrap_or(Directions::NONE)
    }

    /// The cells that the passages of `cell` lead to.
    #[inline]
    pub(crate) fn linked(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = self.passages(cell).iter();
        sides.map(move |side| self.lattice.step(cell, side))
    }

    /// The side of `cell` on which a thin wall can stand between it and `other`.
    pub(crate) fn side_between(&self, cell: Cell, other: Cell) -> Result<Direction> {
        for side in self.adjacent(cell).iter() {
            if self.lattice.step(cell, side) == other {
                return Ok(side);
            }
        }
        let cell = self.describe(cell);
        let other = self.describe(other);
        let error = Error::input(format!("no thin wall can stand between {cell} and {other}"));
        Err(error.hint("name two cells that share a side"))
    }

    /// Changes what `cell` is made of. An open cell is joined to each neighbour of the same
    /// ground, even where a thin wall stood.
    pub(crate) fn set_ground(&mut self, cell: Cell, ground: Ground) {
        self.ground[cell.index()] = ground;
        for &side in self.lattice.sides(cell) {
            let Some(next) = self.lattice.neighbour(cell, side) else {
                continue;
            };
            let beyond = self.ground(next);
            let both_open = ground.is_open() && beyond.is_open();
            self.adjacent[cell.index()].set(side, both_open);
            self.adjacent[next.index()].set(self.lattice.back(cell, side), both_open);
            self.set_passage(cell, side, both_open && ground == beyond);
        }
    }

    /// Opens or closes the wall on an [`adjacent`](Self::adjacent) side of `cell`.
    #[inline]
    pub(crate) fn set_passage(&mut self, cell: Cell, side: Direction, is_open: bool) {
        let next = self.lattice.step(cell, side);
        self.passages[cell.index()].set(side, is_open);
        self.passages[next.index()].set(self.lattice.back(cell, side), is_open);
    }

    /// Makes this a thin-wall maze, and leaves its passages as they are.
    pub(crate) fn use_thin_walls(&mut self) {
        self.has_thin_walls = true;
    }

    /// Makes this a thin-wall maze with every wall standing.
    pub(crate) fn raise_walls(&mut self) {
        self.use_thin_walls();
        self.passages.fill(Directions::NONE);
    }

    /// Sets what a straight move onto `cell` costs.
    pub(crate) fn set_cost(&mut self, cell: Cell, cost: Factor) {
        // This check keeps `costs` empty for as long as every cell costs 1.
        if cost != self.cost(cell) {
            self.costs.resize(self.lattice.cell_count(), Factor::ONE);
            self.costs[cell.index()] = cost;
        }
    }

    /// Blocks the cells of `areas`, as far as they lie on the maze.
    pub(crate) fn block(&mut self, areas: &[Area]) {
        if areas.is_empty() {
            return;
        }
        for (cell, _) in cover(&self.lattice, areas) {
            if self.is_open(cell) {
                self.set_ground(cell, Ground::Blocked);
            }
        }
    }

    /// The starts besides the first, if this is the grid of a maze that has several.
    pub(crate) fn other_starts(&self) -> &[Cell] {
        &self.more_ends.other_starts
    }

    /// Gives these cells their names, and forgets all earlier names.
    pub(super) fn set_names(&mut self, by_cell: FxHashMap<Cell, String>) {
        let by_name = by_cell.iter().map(|(&cell, name)| (name.clone(), cell)).collect();
        self.names = Arc::new(CellNames { by_cell, by_name });
    }

    /// The name of `cell`, if it has one.
    pub fn name(&self, cell: Cell) -> Option<&str> {
        match self.graph() {
            Some(graph) => Some(&graph.names()[cell.index()]),
            None => self.names.by_cell.get(&cell).map(String::as_str),
        }
    }

    /// The cell called `name`.
    pub fn named(&self, name: &str) -> Result<Cell> {
        if let Some(graph) = self.graph() {
            return graph.node(name);
        }
        if let Some(&cell) = self.names.by_name.get(name) {
            return Ok(cell);
        }
        if self.names.by_name.is_empty() {
            let error = Error::input(format!("no cell is called `{name}`"));
            return Err(error.hint("write a cell as [x, y]"));
        }
        // This allows for other spellings, such as capitals, or else suggests the nearest name.
        let named_cells = self.open_cells().filter_map(|cell| Some((self.name(cell)?, cell)));
        names::pick("cell", name, named_cells)
    }

    /// What messages and results call `cell`: its name, or `[x, y]`.
    pub fn describe(&self, cell: Cell) -> String {
        match self.name(cell) {
            Some(name) => name.to_owned(),
            None => format!("{:?}", self.lattice.address(cell)),
        }
    }

    /// What a picture calls `cell`: its name, or `(x, y)`.
    pub(crate) fn caption(&self, cell: Cell) -> String {
        if let Some(name) = self.name(cell) {
            return name.to_owned();
        }
        let [x, y] = self.lattice.address(cell);
        format!("({x}, {y})")
    }

    /// For each cell, a number that sorts the cells by name. Cells without a name come last,
    /// sorted by the x and then the y of their captions.
    pub(crate) fn name_ranks(&self) -> Vec<u32> {
        let mut named: Vec<(&Cell, &String)> = self.names.by_cell.iter().collect();
        named.sort_unstable_by(|(_, name), (_, other)| name_order(name, other));
        let mut ranks = Vec::with_capacity(self.lattice.cell_count());
        // Every cell is first ranked as if it had no name, which leaves the lowest ranks free for
        // the named cells. These first ranks are also right for a graph, whose nodes form one row
        // in the order of their names.
        for cell in self.lattice.cells() {
            let [x, y] = self.lattice.address(cell);
            ranks.push(named.len() as u32 + x * self.lattice.height() + y);
        }
        for (rank, (cell, _)) in named.into_iter().enumerate() {
            ranks[cell.index()] = rank as u32;
        }
        ranks
    }

    /// The longest names of its cells, the longest first, for measuring text.
    pub(crate) fn longest_names(&self) -> Vec<&str> {
        let all_names = self.node_names().iter().chain(self.names.by_cell.values());
        let mut names: Vec<&str> = all_names.map(String::as_str).collect();
        names.sort_by_cached_key(|&name| Reverse((name.chars().count(), name)));
        names.truncate(NAMES_TO_MEASURE);
        names
    }

    /// Texts to measure: the widest of them is as wide as any [`caption`](Self::caption).
    pub(crate) fn widest_captions(&self) -> Vec<String> {
        let mut texts: Vec<String> = self.longest_names().into_iter().map(str::to_owned).collect();
        if self.open_cells().any(|cell| self.name(cell).is_none()) {
            // No x has more digits than the width, and no y has more digits than the height.
            texts.push(format!("({}, {})", self.lattice.width(), self.lattice.height()));
        }
        texts
    }

    /// The estimates of the cost to a goal that came with its graph, one for each node.
    pub(crate) fn given_estimates(&self) -> Option<&[Cost]> {
        self.graph()?.estimates()
    }

    /// Whether its cells have [`places`](Self::places), which are points in the plane.
    pub(crate) fn has_places(&self) -> bool {
        self.graph().is_none_or(|graph| graph.places().is_some())
    }

    /// Where each cell lies, with y running down. The nodes of a graph may have no places.
    pub(crate) fn places(&self) -> Option<Vec<[f64; 2]>> {
        match self.graph() {
            Some(graph) => graph.places().map(|places| places.to_vec()),
            None => Some(self.lattice.cells().map(|cell| self.lattice.centre(cell)).collect()),
        }
    }
}

/// A grid with a place to start and places to get to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The cells and walls.
    pub grid: Grid,
    /// Where every search begins. A scene may give the maze more [`starts`](Self::starts).
    pub start: Cell,
    /// Reaching any one of these ends a search.
    pub goals: Vec<Cell>,
}

impl Maze {
    /// Every cell at which a search begins. The first is [`start`](Self::start).
    pub fn starts(&self) -> Vec<Cell> {
        let mut starts = vec![self.start];
        starts.extend(&self.grid.more_ends.other_starts);
        starts
    }

    /// Whether a search begins at `cell`.
    pub fn is_start(&self, cell: Cell) -> bool {
        cell == self.start || self.grid.more_ends.other_starts.contains(&cell)
    }

    /// Whether it has more than one start.
    pub fn has_several_starts(&self) -> bool {
        !self.grid.more_ends.other_starts.is_empty()
    }

    /// Whether its scene says `goal: none`, so that a search is to go wherever it can.
    pub fn has_no_goal(&self) -> bool {
        self.grid.more_ends.has_no_goal
    }

    /// Makes these its only start and its only goal.
    pub(crate) fn set_ends(&mut self, start: Cell, goal: Cell) {
        self.start = start;
        self.goals = vec![goal];
        self.grid.more_ends = MoreEnds::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_without_names_rank_as_their_captions_do_whichever_way_y_runs() {
        let lattice = Lattice::new(2, 2).unwrap();
        for lattice in [lattice, lattice.with_y_running_up()] {
            let grid = Grid::open(lattice);
            let ranks = grid.name_ranks();
            let mut cells: Vec<Cell> = lattice.cells().collect();
            cells.sort_by_key(|cell| ranks[cell.index()]);
            let addresses: Vec<_> = cells.iter().map(|&cell| lattice.address(cell)).collect();
            assert_eq!(addresses, [[0, 0], [0, 1], [1, 0], [1, 1]]);
        }
    }
}
