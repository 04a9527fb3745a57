//! The frontier of a search: the nodes that have been found, and wait to be expanded.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::paths::Node;
use super::rank_queue::RankQueue;
use super::{Outcome, Search};
use crate::base::error::Result;
use crate::space::{Cell, Cost};
use crate::trace::{Frontier, NameKey, NameOrder, Rank};

/// The list starts with room for this many nodes, so that a short search never has to grow it.
const FIRST_CAPACITY: usize = 250;

/// The frontier, which many books call the open list. It is a queue, a stack or a priority queue,
/// as the search's [`Priority`](crate::trace::Priority) says.
///
/// A cell that is reached in a better way is simply added again, as a new entry. Its old entry
/// stays behind, and is skipped when its turn comes, since the cell has been expanded by then.
/// The exception is a search that may expand a cell many times, which skips nothing.
pub struct OpenList(Kind);

/// How the waiting nodes are stored.
///
/// A priority queue sorts small keys, and not the nodes. It keeps every node that it was ever given
/// in `arrivals`, and each key holds the position of its node there.
enum Kind {
    /// A queue gives out the oldest node.
    Queue(VecDeque<Node>),
    /// A stack gives out the newest node.
    Stack(Vec<Node>),
    /// A priority queue gives out the lowest rank. A rank packs a node's f, its tie-breaker and its
    /// position into one number. Here f is whatever the search sorts by: g, h or their sum.
    ByRank { arrivals: Vec<Node>, ranks: RankQueue },
    /// A priority queue in which names break ties. Each of the `keys` has three parts: a node's f,
    /// its [`NameKey`], and its position in `arrivals`.
    ByName {
        arrivals: Vec<Node>,
        names: NameOrder,
        keys: BinaryHeap<Reverse<(Cost, NameKey, u32)>>,
    },
}

impl OpenList {
    /// An empty frontier of the kind that `search` uses.
    pub fn new(search: &Search<'_>) -> Self {
        let nodes = Vec::with_capacity(FIRST_CAPACITY);
        Self(match search.priority.frontier {
            Frontier::Queue => Kind::Queue(nodes.into()),
            Frontier::Stack => Kind::Stack(nodes),
            Frontier::LowestG | Frontier::LowestH | Frontier::LowestF => {
                // There is an order of names only if the rules break ties by names.
                match NameOrder::new(&search.priority, search.grid()) {
                    Some(names) => Kind::ByName { arrivals: nodes, names, keys: BinaryHeap::new() },
                    None => Kind::ByRank { arrivals: nodes, ranks: RankQueue::new() },
                }
            }
        })
    }

    /// Adds the starts of `search`, in reverse for a stack, so that the first ends up on top.
    pub fn add_starts(&mut self, search: &mut Search<'_>) {
        let mut starts = search.starts();
        if let Kind::Stack(_) = self.0 {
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
        match &mut self.0 {
            Kind::Queue(nodes) => nodes.push_back(node),
            Kind::Stack(nodes) => nodes.push(node),
            Kind::ByRank { arrivals, ranks } => {
                ranks.push(search.priority.rank(g, h, arrivals.len() as u32));
                arrivals.push(node);
            }
            Kind::ByName { arrivals, names, keys } => {
                let name_key = names.add(node.number, cell, parent.map(|parent| parent.number));
                keys.push(Reverse((search.priority.f(g, h), name_key, arrivals.len() as u32)));
                arrivals.push(node);
            }
        }
        node
    }

    /// Adds `cell` if the way from `parent`, at the cost `g`, is the cheapest way to it yet.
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

    /// Takes out the next node, which may be an old entry that is to be skipped. A queue of ranks
    /// drops some old entries by itself, to save sorting them, but it does not drop them all.
    #[inline(always)]
    fn take_any(&mut self, search: &Search<'_>) -> Option<Node> {
        match &mut self.0 {
            Kind::Queue(nodes) => nodes.pop_front(),
            Kind::Stack(nodes) => nodes.pop(),
            Kind::ByRank { arrivals, ranks } => {
                let node_of = |rank: Rank| arrivals[search.priority.arrival(rank) as usize];
                let is_out_of_date = |rank: Rank| search.is_old_entry(node_of(rank));
                ranks.pop(is_out_of_date).map(node_of)
            }
            Kind::ByName { arrivals, keys, .. } => {
                let Reverse((_, _, position)) = keys.pop()?;
                Some(arrivals[position as usize])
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
