//! Named nodes, joined by edges that have costs.

use std::cmp::Ordering;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cell, Cost, NodeOrder};
use crate::base::error::{Error, Result};
use crate::base::names;

/// A way from one node to another. In an undirected graph it leads back too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Where it begins.
    pub from: Cell,
    /// Where it ends.
    pub to: Cell,
    /// What it costs to follow.
    pub cost: Cost,
}

/// A neighbour of a node, and the index of the edge that joins the two.
pub type Link = (Cell, u32);

/// One direction of an edge. [`Neighbours`] is built from a list of these.
pub(super) struct Arrow {
    pub from: Cell,
    pub link: Link,
    /// How many edges had been given before this one. [`NodeOrder::Listed`] goes by that.
    pub mention: u32,
}

/// The neighbours of every node. The links of all nodes share a list, one node after another.
#[derive(Clone, Debug)]
pub(super) struct Neighbours {
    /// Where the links of each node begin, and then where those of the last node end.
    starts: Vec<u32>,
    /// The links, with those of each node in the order of the neighbours' names.
    by_name: Vec<Link>,
    /// The same links, with those of each node in the order in which the edges were given.
    as_listed: Vec<Link>,
}

impl Neighbours {
    pub fn new(node_count: usize, mut arrows: Vec<Arrow>) -> Self {
        arrows.sort_unstable_by_key(|arrow| (arrow.from, arrow.mention));
        let as_listed: Vec<Link> = arrows.iter().map(|arrow| arrow.link).collect();

        // Each node's links are counted first. Adding the counts up then says where they begin.
        let mut starts = vec![0; node_count + 1];
        for arrow in &arrows {
            starts[arrow.from.index() + 1] += 1;
        }
        for node in 0..node_count {
            starts[node + 1] += starts[node];
        }

        // Nodes are numbered in the order of their names, so sorting by number sorts by name.
        let mut by_name = as_listed.clone();
        for node in 0..node_count {
            by_name[starts[node] as usize..starts[node + 1] as usize].sort_unstable();
        }
        Self { starts, by_name, as_listed }
    }

    #[inline]
    fn of(&self, node: Cell, order: NodeOrder) -> &[Link] {
        let start = self.starts[node.index()] as usize;
        let end = self.starts[node.index() + 1] as usize;
        match order {
            NodeOrder::Name => &self.by_name[start..end],
            NodeOrder::Listed => &self.as_listed[start..end],
        }
    }
}

/// A graph. Its nodes are [`Cell`]s, numbered in the order of their names.
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) names: Vec<String>,
    pub(super) edges: Vec<Edge>,
    /// Edges that are drawn, though no search follows them. Some are loops, which lead from a node
    /// to itself. The others come from street maps, where several streets may join the same two
    /// nodes. A search follows only the cheapest of those.
    pub(super) idle_edges: Vec<Edge>,
    /// The nodes that have a loop, in order. The loop of `loops[i]` is `idle_edges[i]`.
    pub(super) loops: Vec<Cell>,
    /// The places at which an edge bends, by its number among the [drawn edges](Self::drawn_edges).
    pub(super) bends: FxHashMap<usize, Vec<[f64; 2]>>,
    /// The nodes that each node leads to.
    pub(super) onward: Neighbours,
    /// The nodes that lead to each node. Only a directed graph needs them apart from `onward`.
    pub(super) backward: Option<Neighbours>,
    pub(super) places: Option<Vec<[f64; 2]>>,
    pub(super) estimates: Option<Vec<Cost>>,
}

/// The comparison leaves out the order in which nodes and edges were given. It also leaves out the
/// idle edges and the bends, which are only drawn.
impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
            && self.edges == other.edges
            && self.is_directed() == other.is_directed()
            && self.places == other.places
            && self.estimates == other.estimates
    }
}

// Places are never NaN, so every graph is equal to itself.
impl Eq for Graph {}

impl Graph {
    /// The name of each node.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The node called `name`. If there is none, a name that is spelled much the same will do, such
    /// as one in another letter case, provided that only one node has such a name.
    pub fn node(&self, name: &str) -> Result<Cell> {
        if let Ok(index) = self.names.binary_search_by(|other| name_order(other, name)) {
            return Ok(Cell::from_index(index));
        }
        let folded = names::fold(name);
        let lookalikes = self.names.iter().filter(|other| names::fold(other) == folded);
        if lookalikes.count() > 1 {
            return Err(Error::input(format!("several nodes are called much like `{name}`"))
                .hint("spell the name exactly"));
        }
        let nodes = (0..self.names.len()).map(Cell::from_index);
        names::pick("node", name, self.names.iter().map(String::as_str).zip(nodes))
    }

    /// Every edge that a search can follow, once.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The [`edges`](Self::edges), and after them those that are only drawn, such as loops.
    pub(crate) fn drawn_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().chain(&self.idle_edges)
    }

    /// The drawn edge of this number.
    pub(crate) fn drawn_edge(&self, index: usize) -> Edge {
        let edge_count = self.edges.len();
        if index < edge_count { self.edges[index] } else { self.idle_edges[index - edge_count] }
    }

    /// Whether any edge was given bends, as the streets of a map do.
    pub(crate) fn has_bends(&self) -> bool {
        !self.bends.is_empty()
    }

    /// The places that the drawn edge of this number passes, in order from where it begins.
    pub(crate) fn bends(&self, edge: usize) -> &[[f64; 2]] {
        self.bends.get(&edge).map_or(&[], Vec::as_slice)
    }

    /// Gives each of `streets`, the edges of a street map, the places at which it bends. Several
    /// streets may join the same two nodes, but the graph has kept one edge for them all, at the
    /// lowest cost. That edge takes the bends of the first bent street that has the same cost. Each
    /// street that takes another course becomes an idle edge.
    pub(crate) fn add_bends(&mut self, streets: Vec<(Edge, Vec<[f64; 2]>)>) {
        let mut other_streets = Vec::new();
        for (street, mut bends) in streets {
            let Some(index) = self.drawn_edge_between(street.from, street.to) else { continue };
            let kept = self.drawn_edge(index);
            // An undirected edge may have been turned round.
            if kept.from != street.from {
                bends.reverse();
            }
            if kept.cost == street.cost && !bends.is_empty() && !self.bends.contains_key(&index) {
                self.bends.insert(index, bends);
            } else {
                other_streets.push((index, street.cost, bends));
            }
        }
        // A course is drawn once, even if a two-way street is given from both its ends.
        let mut drawn_courses = FxHashSet::default();
        let mut seen_edges = FxHashSet::default();
        for (index, cost, bends) in other_streets {
            // The course of the kept edge itself is drawn already.
            if seen_edges.insert(index) {
                drawn_courses.insert(self.course(index, self.bends(index)));
            }
            if drawn_courses.insert(self.course(index, &bends)) {
                self.bends.insert(self.edges.len() + self.idle_edges.len(), bends);
                self.idle_edges.push(Edge { cost, ..self.drawn_edge(index) });
            }
        }
    }

    /// A key that is equal for streets that pass the same `bends` between the ends of `edge`.
    fn course(&self, edge: usize, bends: &[[f64; 2]]) -> (usize, Vec<[u64; 2]>) {
        let mut places: Vec<[u64; 2]> = bends.iter().map(|place| place.map(f64::to_bits)).collect();
        // A two-way loop may be given either way round, so the order that sorts first is used.
        let Edge { from, to, .. } = self.drawn_edge(edge);
        if from == to && !self.is_directed() && places.iter().rev().lt(&places) {
            places.reverse();
        }
        (edge, places)
    }

    /// Lowers the cost of the edge from `edge.from` to `edge.to` to `edge.cost`, if that is less.
    pub(crate) fn lower_cost(&mut self, edge: Edge) {
        let Some(index) = self.drawn_edge_between(edge.from, edge.to) else { return };
        let edge_count = self.edges.len();
        let kept = if index < edge_count {
            &mut self.edges[index]
        } else {
            &mut self.idle_edges[index - edge_count]
        };
        kept.cost = kept.cost.min(edge.cost);
    }

    /// The number of the drawn edge that leads from `from` to `to`, which may be a loop.
    pub(crate) fn drawn_edge_between(&self, from: Cell, to: Cell) -> Option<usize> {
        if from != to {
            return self.edge_between(from, to);
        }
        let position = self.loops.binary_search(&from).ok()?;
        Some(self.edges.len() + position)
    }

    /// Whether its edges lead one way only.
    pub fn is_directed(&self) -> bool {
        self.backward.is_some()
    }

    /// Where each node lies, with y running down, if that was given.
    pub fn places(&self) -> Option<&[[f64; 2]]> {
        self.places.as_deref()
    }

    /// For each node, an estimate of the cost to a goal, if those were given.
    pub fn estimates(&self) -> Option<&[Cost]> {
        self.estimates.as_deref()
    }

    /// The nodes that `node` leads to, in the order of their names.
    #[inline]
    pub(crate) fn onward(&self, node: Cell) -> &[Link] {
        self.onward_in_order(node, NodeOrder::Name)
    }

    /// The nodes that lead to `node`, in the order of their names.
    #[inline]
    pub(crate) fn backward(&self, node: Cell) -> &[Link] {
        self.backward_in_order(node, NodeOrder::Name)
    }

    /// A link for each edge that begins or ends at `node`.
    pub(crate) fn links_either_way(&self, node: Cell) -> impl Iterator<Item = &Link> {
        // The edges of an undirected graph are all among those that lead onward.
        let backward = if self.is_directed() { self.backward(node) } else { &[] };
        self.onward(node).iter().chain(backward)
    }

    #[inline]
    pub(super) fn onward_in_order(&self, node: Cell, order: NodeOrder) -> &[Link] {
        self.onward.of(node, order)
    }

    #[inline]
    pub(super) fn backward_in_order(&self, node: Cell, order: NodeOrder) -> &[Link] {
        self.backward.as_ref().unwrap_or(&self.onward).of(node, order)
    }

    /// The index of the edge that leads from `from` to `to`.
    pub(crate) fn edge_between(&self, from: Cell, to: Cell) -> Option<usize> {
        let links = self.onward(from);
        let position = links.binary_search_by_key(&to, |&(neighbour, _)| neighbour).ok()?;
        let (_, edge) = links[position];
        Some(edge as usize)
    }
}

/// Compares two names alphabetically whatever the letter case, with numbers as numbers: `a2`
/// comes before `A10`. That holds for the letters A to Z. Any others follow Z, in Unicode's order.
pub(super) fn name_order(name: &str, other: &str) -> Ordering {
    let mut parts = name_parts(name);
    let mut other_parts = name_parts(other);
    loop {
        let order = match (parts.next(), other_parts.next()) {
            (Some(part), Some(other_part)) => part_order(part, other_part),
            (Some(_), None) => Ordering::Greater,
            (None, Some(_)) => Ordering::Less,
            // The names differ at most in letter case or leading zeros, so let those decide.
            (None, None) => return name.cmp(other),
        };
        if order.is_ne() {
            return order;
        }
    }
}

/// The runs of digits in `name`, and the runs of other characters between them.
fn name_parts(name: &str) -> impl Iterator<Item = &[u8]> {
    name.as_bytes().chunk_by(|byte, next| byte.is_ascii_digit() == next.is_ascii_digit())
}

/// Compares two parts of names. Numbers come before text.
fn part_order(part: &[u8], other: &[u8]) -> Ordering {
    match (part[0].is_ascii_digit(), other[0].is_ascii_digit()) {
        (true, true) => {
            let digits = without_leading_zeros(part);
            let other_digits = without_leading_zeros(other);
            // The number with more digits is the larger, so even huge numbers need not be parsed.
            (digits.len(), digits).cmp(&(other_digits.len(), other_digits))
        }
        (true, false) => Ordering::Less,
        (false, true) => Ordering::Greater,
        (false, false) => {
            let lower_case = part.iter().map(u8::to_ascii_lowercase);
            lower_case.cmp(other.iter().map(u8::to_ascii_lowercase))
        }
    }
}

fn without_leading_zeros(digits: &[u8]) -> &[u8] {
    let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
    &digits[zeros..]
}
