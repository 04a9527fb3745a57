//! A solver's run as it stands after some step.

use super::frontier::FrontierOrder;
use super::node::{Node, Numbers};
use super::reader::Reader;
use super::step::Step;
use crate::space::{Cell, Cost, Maze};
use crate::trace::{Entries, Side, Solution};

/// An entry of the frontier names at most this many cells, from the end of its path. That is
/// more than any list shows.
const LONGEST_ENTRY: usize = 32;

/// A cell that the search from the start and the search from the goals both know.
pub struct Meeting {
    pub cell: Cell,
    /// The cost of the path through it, if the run states the cell's g on both sides.
    pub cost: Option<Cost>,
}

/// A solver's run as it stands after some step. It only moves forwards.
pub struct Snapshot<'a> {
    pub maze: &'a Maze,
    pub solution: &'a Solution,
    pub reader: Reader<'a>,
    /// `None` when nobody asks in which order the nodes wait.
    order: Option<FrontierOrder>,
}

impl<'a> Snapshot<'a> {
    /// The run after its step 0, with its frontier kept in order.
    pub fn new(maze: &'a Maze, solution: &'a Solution) -> Self {
        Self::begin(maze, solution, Some(FrontierOrder::new(solution, &maze.grid)))
    }

    /// Like [`new`](Self::new), but faster. Its [`frontier`](Self::frontier) is always empty, and
    /// its [`frontier_size`](Self::frontier_size) is always 0.
    pub fn without_order(maze: &'a Maze, solution: &'a Solution) -> Self {
        Self::begin(maze, solution, None)
    }

    fn begin(maze: &'a Maze, solution: &'a Solution, order: Option<FrontierOrder>) -> Self {
        let reader = Reader::of_search(solution, *maze.grid.lattice());
        let mut snapshot = Self { maze, solution, reader, order };
        snapshot.advance_to(0);
        snapshot
    }

    /// Goes on to the end of step number `last_step`, or to the end of the run if that is sooner.
    pub fn advance_to(&mut self, last_step: usize) {
        while let Some(step) = self.reader.next_step_within(last_step) {
            if let Some(order) = &mut self.order {
                for change in &step.changes {
                    order.apply(change);
                }
            }
        }
    }

    /// The latest step.
    pub fn step(&self) -> &Step {
        self.reader.step()
    }

    /// Whether the run has no more steps.
    pub fn is_last_step(&self) -> bool {
        self.step().number == self.solution.search.steps()
    }

    /// What the search of `side` knows of `cell`.
    pub fn numbers(&self, side: Side, cell: Cell) -> Numbers {
        self.reader.node_at(side, cell).map(|node| node.numbers).unwrap_or_default()
    }

    /// The first `count` waiting nodes of `side`, beginning with the next to be taken.
    pub fn frontier(&self, side: Side, count: usize) -> Vec<Node> {
        let Some(order) = &self.order else { return Vec::new() };
        order.waiting(side).take(count).map(|id| self.reader.node(id)).collect()
    }

    /// All the waiting nodes of `side`, beginning with the next to be taken.
    pub fn whole_frontier(&self, side: Side) -> Vec<Node> {
        self.frontier(side, self.frontier_size(side))
    }

    /// How many nodes wait on the frontier of `side`.
    pub fn frontier_size(&self, side: Side) -> usize {
        self.order.as_ref().map_or(0, |order| order.waiting(side).len())
    }

    /// Whether the run takes its nodes in another order than its kind of frontier would.
    pub fn has_irregular_order(&self) -> bool {
        self.order.as_ref().is_some_and(FrontierOrder::is_irregular)
    }

    /// The cells by which a list of the frontier names `node`. If the frontier holds paths, they
    /// are the path to the node. Otherwise there is only the node's cell.
    pub fn entry(&self, node: &Node) -> Vec<Cell> {
        let count = if self.solution.kind.entries == Entries::Paths { LONGEST_ENTRY } else { 1 };
        let mut cells: Vec<Cell> = self.reader.way_back(node.id).take(count).collect();
        cells.reverse();
        cells
    }

    /// The cheapest of the cells that the latest step opened and that the other side knows too.
    pub fn meeting(&self) -> Option<Meeting> {
        let mut meetings = Vec::new();
        for opened in self.step().opened() {
            let node = opened.node;
            let Some(other) = self.reader.node_at(node.side.other(), node.cell) else { continue };
            let cost = match (node.numbers.g, other.numbers.g) {
                (Some(g), Some(other_g)) => Some(g + other_g),
                _ => None,
            };
            meetings.push(Meeting { cell: node.cell, cost });
        }
        meetings.into_iter().min_by_key(|meeting| meeting.cost)
    }

    /// The cell on which a walker stands.
    pub fn walker_cell(&self) -> Cell {
        self.reader.walked_to().unwrap_or(self.maze.start)
    }
}
