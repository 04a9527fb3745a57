//! Nodes and edges as a file lists them, before their attributes are given a meaning.

use std::borrow::Cow;
use std::rc::Rc;

use super::attributes::Attribute;

/// A node that the file states, as opposed to a mere name at the end of an edge.
pub struct ListedNode<'a> {
    pub name: Cow<'a, str>,
    pub attributes: Vec<Attribute<'a>>,
    /// The slice of the file's text that gives it. Errors point there.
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
    /// Whether it leads one way only, if the file says so of this edge.
    pub is_one_way: Option<bool>,
    /// One statement of DOT can give the same attributes to many edges.
    pub attributes: Rc<[Attribute<'a>]>,
    /// The slice of the file's text that gives it. Errors point there.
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

/// What a format's edges are where the file neither says nor shows it.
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
    /// A program reads it, and goes by `weight`.
    #[default]
    Data,
    /// Graphviz draws it. People go by the labels, and `weight` may only steer the layout.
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
    /// Whether a person typed it, so that a repeated edge may be a mistake.
    pub is_typed_by_a_person: bool,
}

impl Listing<'_> {
    /// A listing with nothing in it yet.
    pub fn of_kind(kind: &'static str) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Gives a direction to each edge that has none yet.
    pub fn set_one_way(&mut self, is_one_way: bool) {
        for edge in &mut self.edges {
            edge.is_one_way.get_or_insert(is_one_way);
        }
    }
}
