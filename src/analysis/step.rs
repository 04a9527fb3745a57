//! What one step of a run did.

use super::node::{Node, NodeState};
use crate::space::{Cell, Cost};
use crate::trace::{Mark, Stroke};

/// A node that joined the frontier.
#[derive(Clone, Copy, Debug)]
pub struct Opened {
    pub node: Node,
    /// The node that stood for the same cell until now, in the state that it had then. In a
    /// frontier of paths no node takes the place of another, so there this is always `None`.
    pub previous: Option<Node>,
}

impl Opened {
    /// The waiting node that this one pushed off the frontier.
    pub fn replaced(&self) -> Option<Node> {
        self.previous.filter(Node::is_waiting)
    }

    /// The expanded node whose cell this one opens again.
    pub fn reopened(&self) -> Option<Node> {
        self.previous.filter(|previous| previous.state == NodeState::Expanded)
    }
}

/// A node that was expanded.
#[derive(Clone, Copy, Debug)]
pub struct Taken {
    pub node: Node,
    /// Whether it came off the frontier. A run may also expand a cell that it never opened, or
    /// expand one twice.
    pub was_waiting: bool,
}

/// One change to the search.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// The search forgot all its nodes.
    Forget,
    /// A node joined the frontier.
    Open(Opened),
    /// A node was expanded.
    Take(Taken),
    /// A waiting node left the frontier without being expanded.
    Drop(Node),
}

/// How much a walker's next search keeps of the previous search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replanning {
    /// It begins with nothing.
    Afresh,
    /// It keeps the frontier and the costs.
    Keeping,
}

/// A thin wall that fell or rose.
#[derive(Clone, Copy, Debug)]
pub struct WallChange {
    pub from: Cell,
    pub to: Cell,
    /// Whether the wall stands now.
    pub stands: bool,
}

/// A line that was drawn between two cells.
#[derive(Clone, Copy, Debug)]
pub struct DrawnLine {
    pub from: Cell,
    pub to: Cell,
    pub stroke: Stroke,
}

/// A cell that became solid, or became floor.
#[derive(Clone, Copy, Debug)]
pub struct GroundChange {
    pub cell: Cell,
    pub is_solid: bool,
}

/// What one step of a generator or a solver did. Step 0 holds all that happens before step 1.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub number: usize,
    /// What happened to the search's nodes, in order.
    pub changes: Vec<Change>,
    /// The bound with which the search began again, as iterative deepening does in each round.
    pub restart: Option<Cost>,
    /// The cell that the algorithm's head moved to without expanding it. The head is the place at
    /// which the algorithm works.
    pub head: Option<Cell>,
    /// The cell that the head was on before this step.
    pub came_from: Option<Cell>,
    /// The last line that the step drew.
    pub line: Option<DrawnLine>,
    /// The last thin wall that the step changed.
    pub wall: Option<WallChange>,
    /// The cells that became solid, or floor.
    pub ground: Vec<GroundChange>,
    /// The cells that were marked, each with its mark.
    pub marks: Vec<(Cell, Mark)>,
    /// The top left cell of the area that the algorithm turned its attention to.
    pub focus: Option<Cell>,
    /// The cell that a walker moved to.
    pub walked: Option<Cell>,
    /// The cells of a walker's new plan.
    pub plan: Vec<Cell>,
    /// How a walker began to plan again, if it did.
    pub replanning: Option<Replanning>,
}

impl Step {
    /// Makes this an empty step with `number`. The list of changes keeps its memory.
    pub(super) fn reset(&mut self, number: usize) {
        let mut changes = std::mem::take(&mut self.changes);
        changes.clear();
        *self = Self { number, changes, ..Self::default() };
    }

    /// The node that the step expanded. No step expands more than one.
    pub fn taken(&self) -> Option<Taken> {
        for change in &self.changes {
            if let Change::Take(taken) = change {
                return Some(*taken);
            }
        }
        None
    }

    /// The nodes that the step's expansion put on the frontier. Nodes that joined before the
    /// expansion are left out, such as the root that a restart puts back. In a step with no
    /// expansion, these are all the nodes that joined the frontier.
    pub fn opened(&self) -> Vec<Opened> {
        let mut opened = Vec::new();
        let (_, rest) = self.split_at_taking();
        for change in rest {
            if let Change::Open(opening) = change {
                opened.push(*opening);
            }
        }
        opened
    }

    /// The nodes that were dropped before the step's expansion.
    pub fn dropped_before_taking(&self) -> Vec<Node> {
        let (before, _) = self.split_at_taking();
        drops_among(before)
    }

    /// The nodes that were dropped after the step's expansion, or in a step that has none.
    pub fn dropped_after_taking(&self) -> Vec<Node> {
        let (_, rest) = self.split_at_taking();
        drops_among(rest)
    }

    /// The changes before the expansion, and the changes from the expansion on. With no expansion,
    /// the first part is empty.
    fn split_at_taking(&self) -> (&[Change], &[Change]) {
        let taking = self.changes.iter().position(|change| matches!(change, Change::Take(_)));
        self.changes.split_at(taking.unwrap_or(0))
    }

    /// The cell that the step expanded, or else moved its head to.
    pub fn cell(&self) -> Option<Cell> {
        match self.taken() {
            Some(taken) => Some(taken.node.cell),
            None => self.head,
        }
    }

    /// The cells that were given `mark`.
    pub fn marked(&self, mark: Mark) -> Vec<Cell> {
        let with_mark = self.marks.iter().filter(|&&(_, given)| given == mark);
        with_mark.map(|&(cell, _)| cell).collect()
    }
}

fn drops_among(changes: &[Change]) -> Vec<Node> {
    let mut dropped = Vec::new();
    for change in changes {
        if let Change::Drop(node) = change {
            dropped.push(*node);
        }
    }
    dropped
}
