//! Where a reader keeps the nodes of a search. A huge grid has millions of them, and most of a
//! node's size is its numbers, such as g and h. So a list may discard the numbers that nobody
//! will ask for.

use rustc_hash::FxHashMap;

use super::node::{Node, NodeId, NodeState, Numbers};
use crate::space::Cell;
use crate::trace::Side;

/// The nodes that were made since the list was last [cleared](Self::clear).
pub struct NodeList {
    /// The id of the first node in the list. Nodes with lower ids are forgotten.
    first_id: u32,
    nodes: Vec<BareNode>,
    numbers: KeptNumbers,
}

/// A [`Node`] without its id and its numbers.
struct BareNode {
    cell: Cell,
    side: Side,
    parent: Option<NodeId>,
    depth: u32,
    state: NodeState,
}

enum KeptNumbers {
    /// The numbers of every node, in the order of the list.
    OfAll(Vec<Numbers>),
    /// The numbers of the nodes on the frontier. Any other node has none.
    OfWaiting(FxHashMap<NodeId, Numbers>),
}

impl NodeList {
    /// An empty list that keeps the numbers of every node.
    pub fn new() -> Self {
        Self { first_id: 0, nodes: Vec::new(), numbers: KeptNumbers::OfAll(Vec::new()) }
    }

    /// An empty list that keeps a node's numbers only while the node is on the frontier.
    pub fn with_numbers_of_waiting() -> Self {
        Self { numbers: KeptNumbers::OfWaiting(FxHashMap::default()), ..Self::new() }
    }

    /// The id that the next node must have.
    pub fn next_id(&self) -> NodeId {
        NodeId(self.first_id + self.nodes.len() as u32)
    }

    pub fn is_forgotten(&self, id: NodeId) -> bool {
        id.0 < self.first_id
    }

    /// The node with this `id`, which must not be forgotten.
    #[inline]
    pub fn get(&self, id: NodeId) -> Node {
        let index = (id.0 - self.first_id) as usize;
        let BareNode { cell, side, parent, depth, state } = self.nodes[index];
        let numbers = match &self.numbers {
            KeptNumbers::OfAll(numbers) => numbers[index],
            KeptNumbers::OfWaiting(numbers) => numbers.get(&id).copied().unwrap_or_default(),
        };
        Node { id, cell, side, parent, depth, state, numbers }
    }

    /// Adds a waiting `node`, which has the [next id](Self::next_id).
    pub fn push(&mut self, node: Node) {
        let Node { id, cell, side, parent, depth, state, numbers } = node;
        self.nodes.push(BareNode { cell, side, parent, depth, state });
        match &mut self.numbers {
            KeptNumbers::OfAll(kept) => kept.push(numbers),
            KeptNumbers::OfWaiting(kept) => {
                kept.insert(id, numbers);
            }
        }
    }

    /// Stores the new state and numbers of a `node` that is in the list.
    pub fn update(&mut self, node: Node) {
        let index = (node.id.0 - self.first_id) as usize;
        self.nodes[index].state = node.state;
        match &mut self.numbers {
            KeptNumbers::OfAll(kept) => kept[index] = node.numbers,
            KeptNumbers::OfWaiting(kept) => {
                if node.is_waiting() {
                    kept.insert(node.id, node.numbers);
                } else {
                    kept.remove(&node.id);
                }
            }
        }
    }

    /// Forgets every node. Later nodes get higher ids, so no id is used twice.
    pub fn clear(&mut self) {
        self.first_id = self.next_id().0;
        self.nodes.clear();
        match &mut self.numbers {
            KeptNumbers::OfAll(kept) => kept.clear(),
            KeptNumbers::OfWaiting(kept) => kept.clear(),
        }
    }
}
