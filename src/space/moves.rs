//! How one can move through a grid under some rules. Single moves come first, and they are all that
//! a search sees of a space. Then come straight lines of moves, and ways between any two cells.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use super::graph::Link;
use super::{
    Cell, Corners, Cost, Direction, Directions, Graph, Grid, Ground, Moves, Order, Rules, StepCosts,
};
use crate::base::error::{Error, Result};

/// One legal move to a neighbour. Variables of this type are often called `step`, but it is not a
/// step of a trace, which is a group of events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cell at the other end.
    pub to: Cell,
    /// The direction in which that cell lies. A graph has no directions, so its moves all say
    /// [`Direction::Right`].
    pub direction: Direction,
    /// What the move costs.
    pub cost: Cost,
}

/// The moves from one place. A grid's cell and a graph's node find their moves in different ways,
/// and this enum lets one function return either kind of iterator.
enum MoveList<Sides, Edges> {
    OfCell(Sides),
    OfNode(Edges),
}

impl<Sides, Edges> Iterator for MoveList<Sides, Edges>
where
    Sides: Iterator<Item = Move>,
    Edges: Iterator<Item = Move>,
{
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        match self {
            Self::OfCell(moves) => moves.next(),
            Self::OfNode(moves) => moves.next(),
        }
    }
}

impl<Sides, Edges> DoubleEndedIterator for MoveList<Sides, Edges>
where
    Sides: DoubleEndedIterator<Item = Move>,
    Edges: DoubleEndedIterator<Item = Move>,
{
    #[inline(always)]
    fn next_back(&mut self) -> Option<Move> {
        match self {
            Self::OfCell(moves) => moves.next_back(),
            Self::OfNode(moves) => moves.next_back(),
        }
    }
}

/// The moves along some `links` of a graph's node.
fn moves_along_edges<'a>(
    graph: &'a Graph,
    links: &'a [Link],
) -> impl DoubleEndedIterator<Item = Move> + use<'a> {
    links.iter().map(|&(to, edge)| Move {
        to,
        direction: Direction::Right,
        cost: graph.edges()[edge as usize].cost,
    })
}

impl Grid {
    /// Whether a side or an edge lies between two cells, or a loop leads from a node to itself.
    pub(crate) fn has_edge(&self, cell: Cell, other: Cell) -> bool {
        self.are_neighbours(cell, other)
            || self.graph().is_some_and(|graph| graph.drawn_edge_between(cell, other).is_some())
    }

    /// The legal moves from `cell`, in the order that `rules` give.
    #[inline]
    pub fn moves(
        &self,
        cell: Cell,
        rules: &Rules,
    ) -> impl DoubleEndedIterator<Item = Move> + use<'_> {
        self.moves_among(cell, Directions::ALL, rules)
    }

    /// Those [`moves`](Self::moves) that go in one of the `wanted` directions. The moves of a
    /// graph have no directions, so all of them are returned.
    #[inline(always)]
    pub(crate) fn moves_among(
        &self,
        cell: Cell,
        wanted: Directions,
        rules: &Rules,
    ) -> impl DoubleEndedIterator<Item = Move> + use<'_> {
        if let Some(graph) = self.graph() {
            let links = graph.onward_in_order(cell, rules.order.of_nodes());
            return MoveList::OfNode(moves_along_edges(graph, links));
        }
        let step_costs = rules.steps;
        let exits = self.exits(cell, rules).and(wanted);
        MoveList::OfCell(rules.order.sort(exits).map(move |direction| {
            let to = self.lattice().step(cell, direction);
            Move { to, direction, cost: self.entry_cost(to, direction, step_costs) }
        }))
    }

    /// The legal moves that end on `cell`, which a search from the goal follows backwards. Each
    /// move is reversed: its `to` and its `direction` point to the cell that it comes from. Its
    /// `cost` is still the cost of walking forwards.
    pub fn moves_into(&self, cell: Cell, rules: &Rules) -> impl Iterator<Item = Move> + use<'_> {
        if let Some(graph) = self.graph() {
            let links = graph.backward_in_order(cell, rules.order.of_nodes());
            return MoveList::OfNode(moves_along_edges(graph, links));
        }
        // Every move between cells can be undone, so the ways in are the ways out.
        let step_costs = rules.steps;
        MoveList::OfCell(rules.order.sort(self.exits(cell, rules)).map(move |direction| {
            let to = self.lattice().step(cell, direction);
            Move { to, direction, cost: self.entry_cost(cell, direction, step_costs) }
        }))
    }

    /// The directions in which `rules` let one leave `cell`.
    #[inline(always)]
    pub(crate) fn exits(&self, cell: Cell, rules: &Rules) -> Directions {
        let sides = self.passages(cell);
        if rules.moves == Moves::Four || !self.lattice().is_square() {
            return sides;
        }
        // There are two ways around the corner that a diagonal passes. To get up-left, one can go
        // up and then turn left, or go left and then turn right.
        let beyond = Direction::SIDES.map(|side| self.passages_beyond(cell, side));
        let turning_left = sides.corners_reached_turning_left(beyond);
        let turning_right = sides.corners_reached_turning_right(beyond);
        let diagonals = match rules.corners {
            Corners::Forbid => turning_left.and(turning_right),
            Corners::Allow => turning_left.or(turning_right),
            Corners::Squeeze => turning_left.or(turning_right).or(self.gaps(cell)),
        };
        sides.or(diagonals)
    }

    /// The diagonals from `cell` that pass between two blocked cells.
    fn gaps(&self, cell: Cell) -> Directions {
        // Where there are thin walls, they also stand around each blocked cell. They meet at its
        // corners, and so leave no gap.
        if self.has_thin_walls() || !self.is_open(cell) {
            return Directions::NONE;
        }
        let leads_to = |direction: Direction, ground: Ground| {
            let next = self.lattice().neighbour(cell, direction);
            next.is_some_and(|next| self.ground(next) == ground)
        };
        Directions::CORNERS.filter(|diagonal| {
            let [first_side, second_side] = diagonal.between();
            // No move leads from floor to water or back, so the ground must stay the same.
            leads_to(diagonal, self.ground(cell))
                && leads_to(first_side, Ground::Blocked)
                && leads_to(second_side, Ground::Blocked)
        })
    }

    /// The cost of entering `cell` by a move in `direction`.
    #[inline]
    pub(crate) fn entry_cost(
        &self,
        cell: Cell,
        direction: Direction,
        step_costs: StepCosts,
    ) -> Cost {
        // The list of costs is empty on a map where every cell costs 1.
        let straight_and_diagonal = match self.costs.get(cell.index()) {
            Some(&terrain) => step_costs.onto(terrain),
            None => step_costs.plain(),
        };
        // The slanting sides of other shapes are ordinary sides, and cost a straight move.
        // `&` in place of `&&` spares a branch.
        let is_diagonal = direction.is_diagonal() & self.lattice().is_square();
        // Indexing spares another branch: false picks the straight cost, and true the diagonal.
        straight_and_diagonal[usize::from(is_diagonal)]
    }

    /// Lower bounds on the cost of a straight move and of a diagonal. Terrain can make a move very
    /// cheap, so on a map with terrain both bounds are zero.
    #[inline]
    pub(crate) fn least_step_costs(&self, rules: &Rules) -> [Cost; 2] {
        let has_no_terrain = self.costs.is_empty();
        if has_no_terrain { rules.steps.plain() } else { [Cost::ZERO; 2] }
    }

    /// The cost of the straight way from `from` to `to`, if `rules` allow each move of it.
    pub(crate) fn line_cost(&self, rules: &Rules, from: Cell, to: Cell) -> Option<Cost> {
        self.follow_line(rules, from, to, |_| {})
    }

    /// Like [`line_cost`](Self::line_cost), and hands each move to `visit`.
    #[inline]
    pub(crate) fn follow_line(
        &self,
        rules: &Rules,
        from: Cell,
        to: Cell,
        mut visit: impl FnMut(Move),
    ) -> Option<Cost> {
        if from == to {
            return Some(Cost::ZERO);
        }
        if let Some(graph) = self.graph() {
            let edge = graph.edge_between(from, to)?;
            let cost = graph.edges()[edge].cost;
            visit(Move { to, direction: Direction::Right, cost });
            return Some(cost);
        }
        let (direction, move_count) = self.lattice().line(from, to)?;
        let mut cell = from;
        let mut total = Cost::ZERO;
        for _ in 0..move_count {
            if !self.exits(cell, rules).has(direction) {
                return None;
            }
            cell = self.lattice().step(cell, direction);
            let cost = self.entry_cost(cell, direction, rules.steps);
            visit(Move { to: cell, direction, cost });
            total = total + cost;
        }
        Some(total)
    }

    /// The length of the line between the middles of two squares, times what a straight move costs.
    pub(crate) fn sight_cost(&self, rules: &Rules, from: Cell, to: Cell) -> Cost {
        let [across, down] = self.lattice().gap(from, to);
        // Any straight direction would give the same cost.
        let straight_move = self.entry_cost(to, Direction::Right, rules.steps);
        straight_move.along_line(across, down)
    }

    /// Fails unless the cells are squares of one cost, as `algorithm` needs for lines at any angle.
    pub(crate) fn check_any_angle(&self, algorithm: &str) -> Result<()> {
        if !self.lattice().is_square() {
            let message = format!("{algorithm} needs square cells for its straight lines");
            return Err(Error::input(message).hint("leave out `shape` or `graph`"));
        }
        self.check_even_costs(algorithm)
    }

    /// For each cell, the cost of the cheapest way from it to one of `goals`. The cost is
    /// infinite where there is no way.
    pub(crate) fn costs_to(&self, rules: &Rules, goals: &[Cell]) -> Vec<Cost> {
        self.priced_costs_to(rules, goals, |step| step.cost)
    }

    /// Like [`costs_to`](Self::costs_to), where each move costs what `price` says.
    pub(crate) fn priced_costs_to(
        &self,
        rules: &Rules,
        goals: &[Cell],
        price: impl Fn(Move) -> Cost,
    ) -> Vec<Cost> {
        self.cheapest_costs(goals, |cell| self.moves_into(cell, rules), price)
    }

    /// For each cell, the cost of the cheapest way to it from one of `starts`, where each move
    /// costs what `price` says. The cost is infinite where there is no way.
    pub(crate) fn priced_costs_from(
        &self,
        rules: &Rules,
        starts: &[Cell],
        price: impl Fn(Move) -> Cost,
    ) -> Vec<Cost> {
        self.cheapest_costs(starts, |cell| self.moves(cell, rules), price)
    }

    /// Runs Dijkstra's algorithm from `sources` to its end, with nothing recorded.
    fn cheapest_costs<Steps: Iterator<Item = Move>>(
        &self,
        sources: &[Cell],
        moves_of: impl Fn(Cell) -> Steps,
        price: impl Fn(Move) -> Cost,
    ) -> Vec<Cost> {
        let mut costs = vec![Cost::INFINITE; self.lattice().cell_count()];
        let mut heap = BinaryHeap::new();
        for &source in sources {
            heap.push(Reverse((Cost::ZERO, source)));
        }
        while let Some(Reverse((cost, cell))) = heap.pop() {
            // A cell may be in the heap several times. Its first entry to come out is the cheapest.
            if costs[cell.index()] != Cost::INFINITE {
                continue;
            }
            costs[cell.index()] = cost;
            for step in moves_of(cell) {
                if costs[step.to.index()] == Cost::INFINITE {
                    heap.push(Reverse((cost + price(step), step.to)));
                }
            }
        }
        costs
    }

    /// The cells that `start` can reach by `rules`, in breadth-first order.
    pub(crate) fn reachable(&self, start: Cell, rules: &Rules) -> impl Iterator<Item = Cell> {
        // Callers take the last of these as the farthest cell. The default order of neighbours is
        // used, so that a scene's `order` does not change which cell that is.
        let rules = Rules { order: Order::default(), ..*rules };
        let mut is_seen = vec![false; self.lattice().cell_count()];
        is_seen[start.index()] = true;
        let mut queue = VecDeque::from([start]);
        std::iter::from_fn(move || {
            let cell = queue.pop_front()?;
            for step in self.moves(cell, &rules) {
                if !is_seen[step.to.index()] {
                    is_seen[step.to.index()] = true;
                    queue.push_back(step.to);
                }
            }
            Some(cell)
        })
    }

    /// Whether `start` can reach any of `goals` by `rules`.
    pub(crate) fn has_way(&self, start: Cell, goals: &[Cell], rules: &Rules) -> bool {
        let goals: BTreeSet<Cell> = goals.iter().copied().collect();
        self.reachable(start, rules).any(|cell| goals.contains(&cell))
    }
}
