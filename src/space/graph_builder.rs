//! Gathers the nodes and edges of a graph, checks them, and puts them in the order of their names.

use rustc_hash::FxHashMap;

use super::graph::{Arrow, Neighbours, name_order};
use super::{Cell, Cost, Edge, Graph};
use crate::base::error::{Error, Result};

const MAX_NODES: usize = 1_000_000;
const MAX_EDGES: usize = 4_000_000;
const MAX_NAME_LENGTH: usize = 200;
/// The most that all edges may cost together. No path can then cost more than a [`Cost`] holds,
/// even with an estimate added.
const MAX_TOTAL_COST: f64 = 8e10;
/// Coordinates beyond this are too large to subtract with any precision.
const MAX_COORDINATE: f64 = 1e15;

/// A node, as it was given to a [`GraphBuilder`].
#[derive(Clone, Debug)]
struct GivenNode {
    name: String,
    place: Option<[f64; 2]>,
    estimate: Option<Cost>,
}

/// An edge, as it was given to a [`GraphBuilder`].
#[derive(Clone, Copy, Debug)]
struct GivenEdge {
    cost: Cost,
    /// When the edge was first mentioned, as the number of mentions of edges before that one.
    mention: u32,
    /// When an undirected edge was first mentioned from its other end, if it ever was. A file that
    /// lists the neighbours of each node gives every edge in both directions.
    reverse_mention: Option<u32>,
}

/// Gathers the nodes and edges of a [`Graph`].
///
/// ```
/// let is_directed = false;
/// let mut graph = mazereel::GraphBuilder::new(is_directed);
/// graph.edge("S", "A", 1.0)?;
/// graph.edge("A", "G", 3.0)?;
/// assert_eq!(graph.build()?.names(), ["A", "G", "S"]);
/// # Ok::<(), mazereel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GraphBuilder {
    is_directed: bool,
    /// The nodes in the order of their first mention. A node's index here is its number, until
    /// `build` sorts the nodes by name and makes each a [`Cell`].
    nodes: Vec<GivenNode>,
    numbers: FxHashMap<String, u32>,
    /// The edges, by the numbers of their ends as they were first given.
    edges: FxHashMap<[u32; 2], GivenEdge>,
    /// The cost of the cheapest loop at each node that has one, by the node's number.
    loops: FxHashMap<u32, Cost>,
    /// How many edges have been given so far, repeats included.
    mentions: u32,
    total_cost: f64,
}

impl GraphBuilder {
    /// A graph with no nodes yet.
    pub fn new(is_directed: bool) -> Self {
        Self { is_directed, ..Self::default() }
    }

    /// Whether a node has exactly this name.
    pub fn has_node(&self, name: &str) -> bool {
        self.numbers.contains_key(name)
    }

    /// The names so far, in the order of their first mention.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().map(|node| node.name.as_str())
    }

    /// Whether its edges lead one way only.
    pub fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Fails if `count` is more edges than a graph may have.
    pub(crate) fn check_edge_count(count: usize) -> Result<()> {
        if count > MAX_EDGES {
            let error = Error::input("the graph is past the limit of 4 million edges");
            return Err(error.hint("use a part of it"));
        }
        Ok(())
    }

    /// Adds a node, unless the graph already has it.
    pub fn node(&mut self, name: &str) -> Result<()> {
        self.number(name)?;
        Ok(())
    }

    /// The number of the node called `name`, which is added if it is new.
    fn number(&mut self, name: &str) -> Result<u32> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        if name.trim().is_empty() || name.chars().count() > MAX_NAME_LENGTH {
            let error = Error::input("a node's name has 1 to 200 characters");
            return Err(error.hint("give it another"));
        }
        if self.nodes.len() == MAX_NODES {
            let error = Error::input("the graph is past the limit of a million nodes");
            return Err(error.hint("use a part of it"));
        }
        let number = self.nodes.len() as u32;
        self.nodes.push(GivenNode { name: name.to_owned(), place: None, estimate: None });
        self.numbers.insert(name.to_owned(), number);
        Ok(number)
    }

    /// Says where a node lies, in any unit, with y running down.
    pub fn place(&mut self, name: &str, place: [f64; 2]) -> Result<()> {
        if !place.iter().all(|coordinate| coordinate.abs() < MAX_COORDINATE) {
            let error = Error::input(format!("{place:?} is not a place"));
            return Err(error.hint("give two ordinary numbers"));
        }
        let number = self.number(name)?;
        self.nodes[number as usize].place = Some(place);
        Ok(())
    }

    /// Gives a node an estimate of the cost to a goal. Nodes with no estimate then count as 0.
    pub fn estimate(&mut self, name: &str, estimate: f64) -> Result<()> {
        let estimate = checked_cost(estimate)?;
        let number = self.number(name)?;
        self.nodes[number as usize].estimate = Some(estimate);
        Ok(())
    }

    /// Adds an edge, and its nodes. If the two nodes had an edge already, the lower cost is
    /// kept, and the old cost is returned. An edge from a node to itself is drawn, but no search
    /// follows it, and no old cost is returned for it. The order of these calls is the order of
    /// neighbours under [`NodeOrder::Listed`].
    pub fn edge(&mut self, from: &str, to: &str, cost: f64) -> Result<Option<Cost>> {
        let exact_cost = checked_cost(cost)?;
        let from = self.number(from)?;
        let to = self.number(to)?;
        if from == to {
            let kept_cost = self.loops.entry(from).or_insert(exact_cost);
            *kept_cost = exact_cost.min(*kept_cost);
            return Ok(None);
        }
        Self::check_edge_count(self.edges.len() + 1)?;
        self.total_cost += cost;
        if self.total_cost > MAX_TOTAL_COST {
            let error = Error::input("the costs together are past the limit of 80 billion");
            return Err(error.hint("use a larger unit"));
        }

        let mention = self.mentions;
        self.mentions = mention.saturating_add(1);
        // In an undirected graph, B to A is the same edge as an earlier A to B.
        let is_reverse = !self.is_directed && self.edges.contains_key(&[to, from]);
        let ends = if is_reverse { [to, from] } else { [from, to] };
        let Some(known) = self.edges.get_mut(&ends) else {
            self.edges.insert(ends, GivenEdge { cost: exact_cost, mention, reverse_mention: None });
            return Ok(None);
        };
        if is_reverse {
            known.reverse_mention.get_or_insert(mention);
        }
        let cost_before = known.cost;
        known.cost = cost_before.min(exact_cost);
        Ok(Some(cost_before))
    }

    /// Fails if there is no node, or if only some nodes have a place.
    pub fn build(self) -> Result<Graph> {
        if self.nodes.is_empty() {
            let error = Error::input("the graph has no nodes");
            return Err(error.hint("give it an edge, such as [S, G, 1]"));
        }
        let (nodes, cell_by_number) = sort_by_name(self.nodes);
        let mut listed_edges = Vec::with_capacity(self.edges.len());
        for ([from, to], given) in self.edges {
            let from = cell_by_number[from as usize];
            let to = cell_by_number[to as usize];
            let edge = Edge { from, to, cost: given.cost };
            listed_edges.push(ListedEdge::new(edge, given, self.is_directed));
        }
        listed_edges.sort_unstable_by_key(|listed| (listed.edge.from, listed.edge.to));

        let (onward, backward) = neighbours(nodes.len(), &listed_edges, self.is_directed);

        // A loop is an idle edge: it is drawn, but no search follows it.
        let mut idle_edges = Vec::new();
        for (number, cost) in self.loops {
            let node = cell_by_number[number as usize];
            idle_edges.push(Edge { from: node, to: node, cost });
        }
        idle_edges.sort_unstable_by_key(|edge| edge.from);
        Ok(Graph {
            loops: idle_edges.iter().map(|edge| edge.from).collect(),
            idle_edges,
            bends: FxHashMap::default(),
            edges: listed_edges.into_iter().map(|listed| listed.edge).collect(),
            onward,
            backward,
            places: all_places(&nodes)?,
            estimates: all_estimates(&nodes),
            names: nodes.into_iter().map(|node| node.name).collect(),
        })
    }
}

/// An edge of the finished graph, with what [`NodeOrder::Listed`] needs to put it in order.
struct ListedEdge {
    edge: Edge,
    /// The key that sorts this edge among the edges of the node where it begins.
    onward_mention: u32,
    /// The key that sorts this edge among the edges of the node where it ends.
    backward_mention: u32,
}

impl ListedEdge {
    /// An undirected edge is turned so that it begins at the node whose name comes first.
    fn new(edge: Edge, given: GivenEdge, is_directed: bool) -> Self {
        let reverse_mention = given.reverse_mention.unwrap_or(given.mention);
        if is_directed || edge.from < edge.to {
            return Self { edge, onward_mention: given.mention, backward_mention: reverse_mention };
        }
        let edge = Edge { from: edge.to, to: edge.from, ..edge };
        Self { edge, onward_mention: reverse_mention, backward_mention: given.mention }
    }
}

/// The nodes that each node leads to and, in a directed graph, the nodes that lead to it.
fn neighbours(
    node_count: usize,
    edges: &[ListedEdge],
    is_directed: bool,
) -> (Neighbours, Option<Neighbours>) {
    let mut onward = Vec::with_capacity(edges.len());
    let mut backward = Vec::with_capacity(edges.len());
    for (listed, index) in edges.iter().zip(0..) {
        let Edge { from, to, .. } = listed.edge;
        onward.push(Arrow { from, link: (to, index), mention: listed.onward_mention });
        backward.push(Arrow { from: to, link: (from, index), mention: listed.backward_mention });
    }
    if is_directed {
        return (Neighbours::new(node_count, onward), Some(Neighbours::new(node_count, backward)));
    }
    // An undirected graph needs one list only, since every edge leads onward from both ends.
    onward.extend(backward);
    (Neighbours::new(node_count, onward), None)
}

/// Returns `nodes` in the order of their names, and the new cell for each node's old number.
fn sort_by_name(nodes: Vec<GivenNode>) -> (Vec<GivenNode>, Vec<Cell>) {
    let mut numbered: Vec<(usize, GivenNode)> = nodes.into_iter().enumerate().collect();
    numbered.sort_unstable_by(|(_, node), (_, other)| name_order(&node.name, &other.name));
    let mut cell_by_number = vec![Cell::from_index(0); numbered.len()];
    let mut sorted = Vec::with_capacity(numbered.len());
    for (number, node) in numbered {
        cell_by_number[number] = Cell::from_index(sorted.len());
        sorted.push(node);
    }
    (sorted, cell_by_number)
}

/// The place of every node, or `None` if no node has one. Fails if only some do.
fn all_places(nodes: &[GivenNode]) -> Result<Option<Vec<[f64; 2]>>> {
    if nodes.iter().all(|node| node.place.is_none()) {
        return Ok(None);
    }
    let mut places = Vec::with_capacity(nodes.len());
    for node in nodes {
        let Some(place) = node.place else {
            let error = Error::input(format!("the node `{}` has no place", node.name));
            return Err(error.hint("give every node a place, or none"));
        };
        places.push(place);
    }
    Ok(Some(places))
}

/// The estimate of every node, or `None` if no node has one.
fn all_estimates(nodes: &[GivenNode]) -> Option<Vec<Cost>> {
    if nodes.iter().all(|node| node.estimate.is_none()) {
        return None;
    }
    Some(nodes.iter().map(|node| node.estimate.unwrap_or(Cost::ZERO)).collect())
}

fn checked_cost(value: f64) -> Result<Cost> {
    if value < 0.0 {
        let error = Error::input(format!("{value} is a negative cost"));
        return Err(error.hint("these searches need costs of 0 or more"));
    }
    if value.is_nan() || value > MAX_TOTAL_COST {
        let error = Error::input(format!("{value} is not a usable cost"));
        return Err(error.hint("give a number from 0 to 80 billion"));
    }
    Ok(Cost::from_f64(value))
}
