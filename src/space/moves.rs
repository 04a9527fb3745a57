//! The legal moves from each place: all that a search sees of a space.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use super::{
    Cell, Corners, Cost, Direction, Directions, Graph, Grid, Ground, Moves, Rules, StepCosts,
};

/// One legal step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cell at the other end.
    pub to: Cell,
    /// The direction in which that cell lies. A graph has no directions, and there it is always right.
    pub direction: Direction,
    /// What the step costs.
    pub cost: Cost,
}

/// One of two kinds of moves, such as those on cells or those along a graph's edges.
enum Either<A, B> {
    First(A),
    Second(B),
}

impl<A: Iterator<Item = Move>, B: Iterator<Item = Move>> Iterator for Either<A, B> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        match self {
            Self::First(moves) => moves.next(),
            Self::Second(moves) => moves.next(),
        }
    }
}

impl<A: DoubleEndedIterator<Item = Move>, B: DoubleEndedIterator<Item = Move>> DoubleEndedIterator
    for Either<A, B>
{
    #[inline(always)]
    fn next_back(&mut self) -> Option<Move> {
        match self {
            Self::First(moves) => moves.next_back(),
            Self::Second(moves) => moves.next_back(),
        }
    }
}

fn along<'a>(
    graph: &'a Graph,
    links: &'a [(Cell, u32)],
) -> impl DoubleEndedIterator<Item = Move> + use<'a> {
    links.iter().map(|&(to, edge)| Move {
        to,
        direction: Direction::Right,
        cost: graph.edges()[edge as usize].cost,
    })
}

impl Grid {
    /// The directions in which `rules` let one leave `cell`.
    #[inline(always)]
    pub(crate) fn exits(&self, cell: Cell, rules: &Rules) -> Directions {
        let sides = self.passages(cell);
        if rules.moves == Moves::Four || !self.lattice.is_square() {
            return sides;
        }
        // Diagonal `n` lies between sides `n` and `n + 1`. There are two ways around
        // its corner: through either side, then a turn towards the other.
        let [up, left, down, right] = Direction::SIDES.map(|side| {
            self.passages
                .get(self.lattice.step_in_rows(cell, side).index())
                .map_or(0, |beyond| beyond.bits())
        });
        let next_sides = sides.bits() >> 1 | sides.bits() << 3;
        let turning_left =
            sides.bits() & (up >> 1 & 1 | left >> 1 & 2 | down >> 1 & 4 | right << 3 & 8);
        let turning_right = next_sides & (left & 1 | down & 2 | right & 4 | up & 8);
        let diagonals = match rules.corners {
            Corners::Forbid => turning_left & turning_right,
            Corners::Allow => turning_left | turning_right,
            Corners::Squeeze => turning_left | turning_right | self.gaps(cell).bits() >> 4,
        };
        Directions::from_bits(sides.bits() | diagonals << 4)
    }

    /// The diagonals that pass between two blocked cells.
    fn gaps(&self, cell: Cell) -> Directions {
        let ground = |way| self.lattice.neighbour(cell, way).map(|next| self.ground(next));
        let is_gap = |way: Direction| {
            self.is_open(cell)
                && ground(way) == Some(self.ground(cell))
                && way.between().map(ground) == [Some(Ground::Blocked); 2]
        };
        // In a maze of thin walls, those stand around each blocked cell and meet at its corners.
        Directions::CORNERS.filter(|way| !self.has_thin_walls() && is_gap(way))
    }

    /// The cost of entering `cell` in direction `way`.
    #[inline]
    pub(crate) fn entry_cost(&self, cell: Cell, way: Direction, steps: StepCosts) -> Cost {
        let costs =
            self.costs.get(cell.index()).map_or(steps.plain(), |&ground| steps.onto(ground));
        costs[usize::from(way.is_diagonal() & self.lattice.is_square())]
    }

    /// Lower bounds on the cost of a straight move and of a diagonal.
    #[inline]
    pub(crate) fn least_step_costs(&self, rules: &Rules) -> [Cost; 2] {
        if self.costs.is_empty() { rules.steps.plain() } else { [Cost::ZERO; 2] }
    }

    /// The legal steps from `cell`, in the order that `rules` give.
    #[inline]
    pub fn moves(
        &self,
        cell: Cell,
        rules: &Rules,
    ) -> impl DoubleEndedIterator<Item = Move> + use<'_> {
        match self.graph() {
            None => Either::First(self.moves_along(cell, self.exits(cell, rules), rules)),
            Some(graph) => Either::Second(along(graph, graph.onward(cell))),
        }
    }

    /// The steps from `cell` along some of its [`exits`](Self::exits).
    #[inline]
    pub(crate) fn moves_along(
        &self,
        cell: Cell,
        exits: Directions,
        rules: &Rules,
    ) -> impl DoubleEndedIterator<Item = Move> + use<'_> {
        let steps = rules.steps;
        rules.order.sort(exits).map(move |direction| {
            let to = self.lattice.step(cell, direction);
            let cost = self.entry_cost(to, direction, steps);
            Move { to, direction, cost }
        })
    }

    /// The legal steps that end on `cell`, seen from it: what a search from the
    /// goal follows. Each costs what it costs to walk forwards.
    pub fn moves_into(&self, cell: Cell, rules: &Rules) -> impl Iterator<Item = Move> + use<'_> {
        if let Some(graph) = self.graph() {
            return Either::Second(along(graph, graph.backward(cell)));
        }
        // Every move between cells can be undone.
        let onward = self.moves_along(cell, self.exits(cell, rules), rules);
        let steps = rules.steps;
        Either::First(
            onward.map(move |step| Move {
                cost: self.entry_cost(cell, step.direction, steps),
                ..step
            }),
        )
    }

    /// For each cell, the cost of the cheapest way to it from one of `ends`; with `is_backward`,
    /// from it to one of them. It is infinite where there is no way.
    pub(crate) fn costs_between(
        &self,
        rules: &Rules,
        ends: &[Cell],
        is_backward: bool,
    ) -> Vec<Cost> {
        let mut costs = vec![Cost::INFINITE; self.lattice.cell_count()];
        let mut heap = BinaryHeap::from_iter(ends.iter().map(|&end| Reverse((Cost::ZERO, end))));
        while let Some(Reverse((cost, cell))) = heap.pop() {
            if costs[cell.index()] == Cost::INFINITE {
                costs[cell.index()] = cost;
                let moves = if is_backward {
                    Either::First(self.moves_into(cell, rules))
                } else {
                    Either::Second(self.moves(cell, rules))
                };
                let unsettled = moves.filter(|step| costs[step.to.index()] == Cost::INFINITE);
                heap.extend(unsettled.map(|step| Reverse((cost + step.cost, step.to))));
            }
        }
        costs
    }

    /// The cells that `start` can reach by `rules`, those with the fewest moves first.
    pub(crate) fn reachable(&self, start: Cell, rules: &Rules) -> impl Iterator<Item = Cell> {
        let mut seen = vec![false; self.lattice.cell_count()];
        seen[start.index()] = true;
        let (mut queue, rules) =
            (VecDeque::from([start]), Rules { order: Rules::default().order, ..*rules });
        std::iter::from_fn(move || {
            let cell = queue.pop_front()?;
            let next = self.moves(cell, &rules).map(|step| step.to);
            queue.extend(next.filter(|next| !std::mem::replace(&mut seen[next.index()], true)));
            Some(cell)
        })
    }

    /// Whether `start` can reach any of `goals` by `rules`.
    pub(crate) fn has_way(&self, start: Cell, goals: &[Cell], rules: &Rules) -> bool {
        let goals: BTreeSet<Cell> = goals.iter().copied().collect();
        self.reachable(start, rules).any(|cell| goals.contains(&cell))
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
            let cost = graph.edges()[graph.edge_between(from, to)?].cost;
            visit(Move { to, direction: Direction::Right, cost });
            return Some(cost);
        }
        let (direction, steps) = self.lattice.line(from, to)?;
        let (mut at, mut total) = (from, Cost::ZERO);
        for _ in 0..steps {
            if !self.exits(at, rules).has(direction) {
                return None;
            }
            at = self.lattice.step(at, direction);
            let cost = self.entry_cost(at, direction, rules.steps);
            visit(Move { to: at, direction, cost });
            total = total + cost;
        }
        Some(total)
    }
}
