//! The frontier of a search: the nodes that have been found, and wait to be expanded.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::paths::Node;
use super::{Outcome, Search};
use crate::base::error::Result;
use crate::space::{Cell, Cost};
use crate::trace::{Frontier, NameKey, NameOrder, Rank};

/// Room for so many nodes spares a short search from growing its list.
const FIRST_CAPACITY: usize = 250;

/// A queue, a stack or a priority queue, as the search's [`Priority`](crate::trace::Priority) says.
///
/// A cell that is reached in a better way is simply added again, as a new entry. Its old entry
/// stays behind, and is skipped when its turn comes, since the cell has been expanded by then.
pub struct OpenList {
    /// The nodes in the order of their arrival. A priority queue leaves here even those that it
    /// has given out, because it finds each by its position.
    nodes: VecDeque<Node>,
    order: Order,
}

/// What decides which node comes out next.
enum Order {
    /// A queue gives out the oldest node.
    FirstIn,
    /// A stack gives out the newest node.
    LastIn,
    /// A priority queue gives out the lowest rank. A node's rank holds its f, its tie-breaker and
    /// its position in `nodes`.
    ByRank(BinaryHeap<Reverse<Rank>>),
    /// A priority queue in which names break ties. For each waiting node it holds the f, the
    /// names and the position in `nodes`.
    ByName(NameOrder, BinaryHeap<Reverse<(Cost, NameKey, u32)>>),
}

impl OpenList {
    /// An empty frontier of the kind that `search` uses.
    pub fn new(search: &Search<'_>) -> Self {
        let order = match search.priority.frontier {
            Frontier::Queue => Order::FirstIn,
            Frontier::Stack => Order::LastIn,
            _ => match NameOrder::new(&search.priority, search.grid()) {
                Some(names) => Order::ByName(names, BinaryHeap::new()),
                None => Order::ByRank(BinaryHeap::with_capacity(FIRST_CAPACITY)),
            },
        };
        Self { nodes: VecDeque::with_capacity(FIRST_CAPACITY), order }
    }

    /// Adds the starts of `search`, in reverse for a stack, so that the first ends up on top.
    pub fn add_starts(&mut self, search: &mut Search<'_>) {
        let mut starts = search.starts();
        if let Order::LastIn = self.order {
            starts.reverse();
        }
        for start in starts {
            self.add(search, start, None, Cost::ZERO);
        }
    }

    /// Adds `cell`, which is reached from `parent` at the cost `g`, and tells `search` so.
    #[inline(always)]
    pub fn add(
        &mut self,
        search: &mut Search<'_>,
        cell: Cell,
        parent: Option<Node>,
        g: Cost,
    ) -> Node {
        let h = search.estimate_if_used(cell);
        let node = search.open_node(cell, parent, g, h);
        let h = h.unwrap_or(Cost::ZERO);
        let position = self.nodes.len() as u32;
        self.nodes.push_back(node);
        match &mut self.order {
            Order::FirstIn | Order::LastIn => {}
            Order::ByRank(heap) => heap.push(Reverse(search.priority.rank(g, h, position))),
            Order::ByName(names, heap) => {
                let key = names.add(node.number, cell, parent.map(|parent| parent.number));
                heap.push(Reverse((search.priority.f(g, h), key, position)));
            }
        }
        node
    }

    /// Adds `cell` if this is the cheapest way to it yet.
    #[inline(always)]
    pub fn add_if_cheaper(&mut self, search: &mut Search<'_>, cell: Cell, parent: Node, g: Cost) {
        if search.is_cheaper_way(cell, g) {
            self.add(search, cell, Some(parent), g);
        }
    }

    /// Takes out the node that is to be expanded next, unless none is left.
    #[inline(always)]
    pub fn take(&mut self, search: &mut Search<'_>) -> Option<Node> {
        loop {
            let node = self.take_any(search)?;
            if !search.is_to_be_skipped(node) {
                return Some(node);
            }
            search.skip(node);
        }
    }

    /// Takes out the next node, even if it is an old entry that is to be skipped.
    #[inline(always)]
    fn take_any(&mut self, search: &Search<'_>) -> Option<Node> {
        match &mut self.order {
            Order::FirstIn => self.nodes.pop_front(),
            Order::LastIn => self.nodes.pop_back(),
            Order::ByRank(heap) => {
                let Reverse(rank) = heap.pop()?;
                Some(self.nodes[search.priority.arrival(rank) as usize])
            }
            Order::ByName(_, heap) => {
                let Reverse((_, _, position)) = heap.pop()?;
                Some(self.nodes[position as usize])
            }
        }
    }
}

/// Runs a best-first search whose successors are not simply a cell's neighbours, but jump points
/// or the like. `add_successors` is given each node that is expanded, and adds what it leads to.
#[inline]
pub fn best_first(
    search: &mut Search<'_>,
    mut add_successors: impl FnMut(&mut Search<'_>, &mut OpenList, Node),
) -> Result<Outcome> {
    let mut frontier = OpenList::new(search);
    frontier.add_starts(search);
    while let Some(node) = frontier.take(search) {
        search.expand_node(node)?;
        if search.is_goal(node.cell) {
            return Ok(Outcome::Found(search.path_of(node)));
        }
        add_successors(search, &mut frontier, node);
    }
    Ok(Outcome::NoPath)
}
