//! Named nodes, joined by edges that have costs.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use super::{Cell, Cost, NodeOrder};
use crate::base::error::{Error, Result};
use crate::base::names;

const MAX_NODES: usize = 1_000_000;
const MAX_EDGES: usize = 4_000_000;
const MAX_NAME_LENGTH: usize = 200;
/// The most that all edges may cost together. No path can then cost more than a [`Cost`] holds,
/// even with an estimate added.
const MAX_TOTAL_COST: f64 = 8e10;
/// Coordinates beyond this are too large to subtract with any precision.
const MAX_COORDINATE: f64 = 1e15;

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
struct Arrow {
    from: Cell,
    link: Link,
    /// How many edges had been given before this one.
    mention: u32,
}

/// The neighbours of every node, one node after another.
#[derive(Debug)]
struct Neighbours {
    /// Where the links of each node begin, and then where those of the last node end.
    starts: Vec<u32>,
    /// The links, with those of each node in the order of the neighbours' names.
    by_name: Vec<Link>,
    /// The same links, with those of each node in the order in which the edges were given.
    as_listed: Vec<Link>,
}

impl Neighbours {
    fn new(node_count: usize, mut arrows: Vec<Arrow>) -> Self {
        arrows.sort_unstable_by_key(|arrow| (arrow.from, arrow.mention));
        let as_listed: Vec<Link> = arrows.iter().map(|arrow| arrow.link).collect();

        // Each node's links are counted first. Adding the counts up then says where they begin.
        let mut starts = vec![0; node_count + 1];
        for arrow in &arrows {
            starts[arrow.from.index() + 1] += 1;
        }
        let mut by_name = as_listed.clone();
        for node in 0..node_count {
            starts[node + 1] += starts[node];
            // Nodes are numbered in the order of their names.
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
#[derive(Debug)]
pub struct Graph {
    names: Vec<String>,
    edges: Vec<Edge>,
    /// The nodes that each node leads to.
    onward: Neighbours,
    /// The nodes that lead to each node. Only a directed graph needs them apart from `onward`.
    backward: Option<Neighbours>,
    places: Option<Vec<[f64; 2]>>,
    estimates: Option<Vec<Cost>>,
}

/// Two graphs are equal in whatever order their nodes and edges were given.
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

    /// The node called `name`; or, failing that, the only one whose name is spelled much the same.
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

    /// Every edge, once.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// Whether its edges lead one way only.
    pub fn is_directed(&self) -> bool {
        self.backward.is_some()
    }

    /// Where each node lies, with y running down, if that was given.
    pub fn places(&self) -> Option<&[[f64; 2]]> {
        self.places.as_deref()
    }

    /// Each node's own estimate of the cost to a goal, if those were given.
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
/// comes before `A10`.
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
            // The longer number is the larger, so even huge ones need not be parsed.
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
    /// When the edge was first given, as the number of edges that were given before it.
    mention: u32,
    /// When an undirected edge was first given from its other end, if it ever was. A file that
    /// lists the neighbours of each node gives every edge in both directions.
    reverse_mention: Option<u32>,
}

/// Gathers the nodes and edges of a [`Graph`].
///
/// ```
/// let mut graph = mazereel::GraphBuilder::new(false);
/// graph.edge("S", "A", 1.0)?;
/// graph.edge("A", "G", 3.0)?;
/// assert_eq!(graph.build()?.names(), ["A", "G", "S"]);
/// # Ok::<(), mazereel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GraphBuilder {
    is_directed: bool,
    /// The nodes in the order of their first mention, which gives each its number.
    nodes: Vec<GivenNode>,
    numbers: FxHashMap<String, u32>,
    /// The edges, by the numbers of their ends as they were first given.
    edges: FxHashMap<[u32; 2], GivenEdge>,
    /// How many edges have been given so far, repeats included.
    mentions: u32,
    total_cost: f64,
}

impl GraphBuilder {
    /// A graph with no nodes yet.
    pub fn new(is_directed: bool) -> Self {
        Self { is_directed, ..Self::default() }
    }

    /// Whether a node has this very name.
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

    /// Fails if no graph may have so many edges.
    pub(crate) fn check_edge_count(count: usize) -> Result<()> {
        if count > MAX_EDGES {
            let error = Error::input("the graph is past the limit of 4 million edges");
            return Err(error.hint("use a part of it"));
        }
        Ok(())
    }

    /// Adds a node, unless it is there.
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

    /// Gives a node its own estimate of the cost to a goal. Nodes without one then have 0.
    pub fn estimate(&mut self, name: &str, estimate: f64) -> Result<()> {
        let estimate = checked_cost(estimate)?;
        let number = self.number(name)?;
        self.nodes[number as usize].estimate = Some(estimate);
        Ok(())
    }

    /// Adds an edge, and its nodes. If the two nodes had an edge already, the cheaper one is
    /// kept, and the old cost is returned. An edge from a node to itself is on no best path, and
    /// is left out. The order of these calls is the order of neighbours under
    /// [`NodeOrder::Listed`].
    pub fn edge(&mut self, from: &str, to: &str, cost: f64) -> Result<Option<Cost>> {
        let exact_cost = checked_cost(cost)?;
        let from = self.number(from)?;
        let to = self.number(to)?;
        if from == to {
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

    /// Fails if there is no node, or if only some have a place.
    pub fn build(self) -> Result<Graph> {
        if self.nodes.is_empty() {
            let error = Error::input("the graph has no nodes");
            return Err(error.hint("give it an edge, such as [S, G, 1]"));
        }
        let (nodes, cells) = sort_by_name(self.nodes);
        let mut listed_edges = Vec::with_capacity(self.edges.len());
        for ([from, to], given) in self.edges {
            let edge =
                Edge { from: cells[from as usize], to: cells[to as usize], cost: given.cost };
            listed_edges.push(ListedEdge::new(edge, given, self.is_directed));
        }
        listed_edges.sort_unstable_by_key(|listed| (listed.edge.from, listed.edge.to));

        let mut onward = Vec::with_capacity(listed_edges.len());
        let mut backward = Vec::with_capacity(listed_edges.len());
        for (listed, index) in listed_edges.iter().zip(0..) {
            let Edge { from, to, .. } = listed.edge;
            onward.push(Arrow { from, link: (to, index), mention: listed.onward_mention });
            backward.push(Arrow {
                from: to,
                link: (from, index),
                mention: listed.backward_mention,
            });
        }
        let backward = if self.is_directed {
            Some(Neighbours::new(nodes.len(), backward))
        } else {
            onward.extend(backward);
            None
        };
        Ok(Graph {
            edges: listed_edges.into_iter().map(|listed| listed.edge).collect(),
            onward: Neighbours::new(nodes.len(), onward),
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
    /// Sorts it among the edges of the node where it begins.
    onward_mention: u32,
    /// Sorts it among the edges of the node where it ends.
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

/// Returns `nodes` in the order of their names, and for each old position the node's new cell.
fn sort_by_name(nodes: Vec<GivenNode>) -> (Vec<GivenNode>, Vec<Cell>) {
    let mut numbered: Vec<(usize, GivenNode)> = nodes.into_iter().enumerate().collect();
    numbered.sort_unstable_by(|(_, node), (_, other)| name_order(&node.name, &other.name));
    let mut cells = vec![Cell::from_index(0); numbered.len()];
    let mut sorted = Vec::with_capacity(numbered.len());
    for (number, node) in numbered {
        cells[number] = Cell::from_index(sorted.len());
        sorted.push(node);
    }
    (sorted, cells)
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
