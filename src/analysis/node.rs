//! Search nodes. A node is one way of reaching a cell, so a cell can have several.

use crate::space::{Cell, Cost};
use crate::trace::{Side, Values};

/// The number of a node. Nodes are numbered from 0, in the order in which the run makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The number, as an index into a list with an item for each node.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What has become of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeState {
    /// It is on the frontier.
    Waiting,
    /// It has been taken and expanded.
    Expanded,
    /// It left the frontier without being expanded, or another way to its cell replaced it.
    Dropped,
}

/// What the run states about a node, and what a picture can print on its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// The cost of the way to it.
    pub g: Option<Cost>,
    /// The estimate of the cost from it to a goal.
    pub h: Option<Cost>,
    /// The cell from which it was reached.
    pub parent: Option<Cell>,
    /// The number of its latest expansion. The run's expansions are counted from 1.
    pub order: Option<u32>,
    /// The two costs that a search such as D* Lite keeps for the cell. `g` is then the lower of
    /// the two, as they were when the node joined the frontier.
    pub values: Option<Values>,
}

/// One way of reaching a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub id: NodeId,
    pub cell: Cell,
    /// Whether it belongs to the forward or the backward search.
    pub side: Side,
    /// Its parent in the search tree. If the run names no parent, this is the node that was being
    /// expanded when this node was made.
    pub parent: Option<NodeId>,
    /// How many ancestors it has in that tree.
    pub depth: u32,
    pub state: NodeState,
    pub numbers: Numbers,
}

impl Node {
    /// Whether it is on the frontier.
    pub fn is_waiting(&self) -> bool {
        self.state == NodeState::Waiting
    }
}
