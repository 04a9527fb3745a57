//! The kinds of space, and which of them an algorithm can work on.

use crate::base::error::{Error, Result};
use crate::base::names::{Named, named};

named! {
    /// What the places of a maze are.
    pub enum SpaceKind("shape") {
        /// Squares, in rows and columns.
        Square = "square",
        /// Hexagons that point up, with the odd rows shifted right.
        Hex = "hex",
        /// Triangles, which point up where x + y is even.
        Triangle = "triangle",
        /// Rings around one cell. The position of a cell is written as `[place in its ring, ring]`.
        Polar = "polar",
        /// Named nodes, joined by edges.
        Graph = "graph",
    }
}

impl SpaceKind {
    /// The shapes that cells can have. A graph is not one of them.
    pub const SHAPES: [Self; 4] = [Self::Square, Self::Hex, Self::Triangle, Self::Polar];

    /// The names of the [`SHAPES`](Self::SHAPES).
    pub fn shape_names() -> Vec<&'static str> {
        Self::SHAPES.map(Self::name).to_vec()
    }
}

named! {
    /// Where an algorithm can work. Each string is what `mazereel list` prints for it.
    pub enum Spaces("set of spaces") {
        /// Anywhere.
        Any = "any",
        /// Wherever each move can be undone.
        TwoWay = "not directed graphs",
        /// On cells of any shape.
        Cells = "not graphs",
        /// On square cells.
        Squares = "squares only",
    }
}

impl Spaces {
    /// Fails, with the reason, unless these spaces include this `kind` of space. The refusal names
    /// the `algorithm` that cannot work there, and the `alternatives` that can.
    pub(crate) fn check(self, algorithm: &str, kind: SpaceKind, alternatives: &str) -> Result<()> {
        let is_graph = kind == SpaceKind::Graph;
        let refuse = |need: &str| Err(refusal(algorithm, need, alternatives));
        match self {
            Self::Cells if is_graph => refuse("walls, and a graph has none"),
            Self::Squares if is_graph => refuse("rows and columns, and a graph has none"),
            Self::Squares if kind != SpaceKind::Square => {
                refuse(&format!("straight rows and columns, and this grid is {}", kind.name()))
            }
            _ => Ok(()),
        }
    }

    /// Like [`check`](Self::check), for a graph whose edges lead one way only.
    pub(crate) fn check_directed(self, algorithm: &str, alternatives: &str) -> Result<()> {
        if self == Self::TwoWay {
            let need = "moves that can be undone, and this graph is directed";
            return Err(refusal(algorithm, need, alternatives));
        }
        self.check(algorithm, SpaceKind::Graph, alternatives)
    }
}

fn refusal(algorithm: &str, need: &str, alternatives: &str) -> Error {
    Error::input(format!("{algorithm} needs {need}"))
        .hint(format!("use {alternatives}; `mazereel list` says where each works"))
}
