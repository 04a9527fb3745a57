//! Nodes and edges as a file lists them, before their attributes are given a meaning.

use std::borrow::Cow;
use std::rc::Rc;

use super::attributes::Attribute;

/// A node that the file states, as opposed to a mere name at the end of an edge.
pub struct ListedNode<'a> {
    pub name: Cow<'a, str>,
    pub attributes: Vec<Attribute<'a>>,
    /// The slice of the file's text that gives the node. Errors point there.
    pub written: &'a str,
}

impl<'a> ListedNode<'a> {
    /// A node with no attributes.
    pub fn named(name: impl Into<Cow<'a, str>>, written: &'a str) -> Self {
        Self { name: name.into(), attributes: Vec::new(), written }
    }
}

/// An edge as the file gives it.
pub struct ListedEdge<'a> {
    pub from: Cow<'a, str>,
    pub to: Cow<'a, str>,
    /// Whether the edge leads one way only; `None` if the file does not say.
    pub is_one_way: Option<bool>,
    /// These are shared, since one statement of DOT can give the same attributes to many edges.
    pub attributes: Rc<[Attribute<'a>]>,
    /// The slice of the file's text that gives the edge. Errors point there.
    pub written: &'a str,
}

/// What a node's `x` and `y` are.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Axes {
    /// As in mathematics.
    #[default]
    YUp,
    /// As on a screen.
    YDown,
    /// Degrees east and north.
    LongitudeLatitude,
}

/// Which way a format's edges lead, where the file neither says nor shows their direction.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum UsualDirection {
    /// They lead both ways.
    #[default]
    BothWays,
    /// They lead one way.
    OneWay,
    /// Both are common, so the user must say.
    Unknown,
}

/// What a file is written for. That decides which attribute is the likeliest cost.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    /// A program reads the file, and takes `weight` for the cost.
    #[default]
    Data,
    /// Graphviz draws the file. People read the costs from the labels, and `weight` may be there
    /// only to steer the layout.
    Drawing,
}

/// All that a graph file holds.
#[derive(Default)]
pub struct Listing<'a> {
    /// What to call the file, such as "an edge list".
    pub kind: &'static str,
    /// What was inferred so far, in phrases for the user.
    pub facts: Vec<String>,
    /// The names of the file's parts that say nothing about the graph.
    pub unused: Vec<String>,
    pub nodes: Vec<ListedNode<'a>>,
    pub edges: Vec<ListedEdge<'a>>,
    pub start: Option<ListedNode<'a>>,
    pub goals: Vec<ListedNode<'a>>,
    pub axes: Axes,
    pub usual_direction: UsualDirection,
    pub purpose: Purpose,
    /// Whether an edge may name only the listed nodes.
    pub lists_all_nodes: bool,
    /// Whether a person typed the file, so that a repeated edge may be a mistake.
    pub is_typed_by_a_person: bool,
}

impl Listing<'_> {
    /// A listing with nothing in it yet.
    pub fn of_kind(kind: &'static str) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Gives a direction to each edge that has none yet.
    pub fn set_missing_directions(&mut self, is_one_way: bool) {
        for edge in &mut self.edges {
            edge.is_one_way.get_or_insert(is_one_way);
        }
    }
}
