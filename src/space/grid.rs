//! The cells of a maze, the passages between them, and what they cost.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Area, Cell, Direction, Directions, Factor, Graph, Lattice, SpaceKind};
use crate::base::error::{Error, Result};

/// The cells that have a name.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct CellNames {
    pub(super) by_cell: FxHashMap<Cell, String>,
    pub(super) by_name: FxHashMap<String, Cell>,
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ground {
    /// An ordinary open cell.
    #[default]
    Floor,
    /// An open cell that no move joins to the floor, either way.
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
/// has open sides and a cost to enter, or is blocked. In a [`Graph`], the cells are its nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) lattice: Lattice,
    pub(super) ground: Vec<Ground>,
    /// The sides with an open cell behind them, wall or no wall.
    adjacent: Vec<Directions>,
    /// The sides through which a cell can be left.
    pub(super) passages: Vec<Directions>,
    /// Empty while every cell costs 1.
    pub(super) costs: Vec<Factor>,
    has_thin_walls: bool,
    graph: Option<Arc<Graph>>,
    pub(super) names: Arc<CellNames>,
}

impl Grid {
    /// A field without walls.
    pub fn open(lattice: Lattice) -> Self {
        let mut adjacent = vec![Directions::SIDES; lattice.cell_count()];
        let mut ground = vec![Ground::Floor; lattice.cell_count()];
        if lattice.is_square() {
            for (side, edge) in lattice.edges() {
                lattice.cells_in(edge).for_each(|cell| adjacent[cell.index()].set(side, false));
            }
        } else {
            for cell in lattice.cells() {
                adjacent[cell.index()] =
                    lattice.side_set(cell).filter(|side| lattice.neighbour(cell, side).is_some());
                ground[cell.index()] =
                    if lattice.holds(cell) { Ground::Floor } else { Ground::Outside };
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
        }
    }

    /// The space whose cells are the nodes of `graph`.
    pub fn of_graph(graph: Graph) -> Self {
        let lattice = Lattice::of_nodes(graph.names().len() as u32);
        Self { graph: Some(Arc::new(graph)), ..Self::open(lattice) }
    }

    /// The same ground and costs, on cells of another shape.
    pub(crate) fn reshaped(&self, kind: SpaceKind) -> Result<Self> {
        if self.has_thin_walls || self.graph.is_some() || kind == SpaceKind::Polar {
            let hint = "a map of blocked cells can be `hex` or `triangle`; leave out `shape` for any other";
            return Err(Error::input("this map cannot take that shape").hint(hint));
        }
        let lattice =
            Lattice::shaped(kind, self.lattice.width().into(), self.lattice.height().into())?;
        let mut grid = Self { costs: self.costs.clone(), ..Self::open(lattice) };
        lattice.cells().for_each(|cell| grid.set_ground(cell, self.ground(cell)));
        Ok(grid)
    }

    /// Its graph, if it is one.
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

    /// The open cell at `x`, `y`. `role` is what to call it if there is none.
    pub(crate) fn require_open(&self, role: &str, [x, y]: [i64; 2]) -> Result<Cell> {
        self.check_open(role, self.lattice.require(x, y)?)
    }

    /// `cell`, if it is open.
    pub(crate) fn check_open(&self, role: &str, cell: Cell) -> Result<Cell> {
        if self.is_open(cell) {
            return Ok(cell);
        }
        let error = Error::input(format!("the {role} {} is in a wall", self.describe(cell)));
        Err(error.hint("choose an open cell; the column comes first, and both are counted from 0"))
    }

    /// The cells that are not blocked, in reading order.
    pub fn open_cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.lattice.cells().filter(|&cell| self.is_open(cell))
    }

    /// Whether walls stand between cells, as in a classic maze.
    pub fn has_thin_walls(&self) -> bool {
        self.has_thin_walls
    }

    pub(crate) fn has_ground(&self, ground: Ground) -> bool {
        self.ground.contains(&ground)
    }

    /// What a straight move onto `cell` costs.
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
        [costs.clone().min(), costs.max()].map(|cost| cost.unwrap_or(Factor::ONE))
    }

    /// Fails unless every open cell costs the same, as `who` needs.
    pub(crate) fn check_even_costs(&self, who: &str) -> Result<()> {
        let [cheapest, dearest] = self.cost_range();
        if cheapest == dearest {
            return Ok(());
        }
        let message = format!("{who} needs every cell to cost the same, and this terrain varies");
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

    /// The cells behind those sides.
    #[inline]
    pub(crate) fn linked(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = self.passages(cell).iter();
        sides.map(move |side| self.lattice.step(cell, side))
    }

    /// The side of `cell` on which a thin wall can stand between it and `other`.
    pub(crate) fn side_between(&self, cell: Cell, other: Cell) -> Result<Direction> {
        let mut sides = self.adjacent(cell).iter();
        sides.find(|&side| self.lattice.step(cell, side) == other).ok_or_else(|| {
            let [cell, other] = [cell, other].map(|cell| self.describe(cell));
            Error::input(format!("no thin wall can stand between {cell} and {other}"))
                .hint("name two cells that share a side")
        })
    }

    /// Changes what `cell` is made of. An open cell is joined to the neighbours of its kind.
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

    /// Makes this a thin-wall maze, with the passages that it has.
    pub(crate) fn use_thin_walls(&mut self) {
        self.has_thin_walls = true;
    }

    /// Makes this a thin-wall maze with every wall standing.
    pub(crate) fn raise_walls(&mut self) {
        self.use_thin_walls();
        self.passages.fill(Directions::NONE);
    }

    pub(crate) fn set_cost(&mut self, cell: Cell, cost: Factor) {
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
        for (cell, owner) in self.lattice.cells().zip(self.lattice.cover(areas)) {
            if owner > 0 && self.is_open(cell) {
                self.set_ground(cell, Ground::Blocked);
            }
        }
    }
}

/// A grid with a place to start and places to get to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// The cells and walls.
    pub grid: Grid,
    /// Where every search begins.
    pub start: Cell,
    /// Reaching any one of these ends a search.
    pub goals: Vec<Cell>,
}
