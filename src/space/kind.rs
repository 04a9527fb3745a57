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
        /// Rings around one cell. A cell is its place in its ring, then that ring.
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
    /// Where an algorithm can work.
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
    /// Fails, with the reason, unless these include a space of this `kind`.
    pub(crate) fn check(
        self,
        algorithm: &str,
        kind: SpaceKind,
        is_directed: bool,
        instead: &str,
    ) -> Result<()> {
        let need = match self {
            Self::TwoWay if is_directed => {
                "moves that can be undone, and this graph is directed".to_owned()
            }
            Self::Cells if kind == SpaceKind::Graph => "walls, and a graph has none".to_owned(),
            Self::Squares if kind == SpaceKind::Graph => {
                "rows and columns, and a graph has none".to_owned()
            }
            Self::Squares if kind != SpaceKind::Square => {
                format!("straight rows and columns, and this grid is {}", kind.name())
            }
            _ => return Ok(()),
        };
        Err(Error::input(format!("{algorithm} needs {need}"))
            .hint(format!("use {instead}; `mazereel list` says where each works")))
    }
}
