//! The options that a scene can give a generator.

use crate::base::names::named;
use crate::space::Direction::{self, Down, Left, Right, Up};

named! {
    /// The corner that every passage of a binary tree leads to.
    pub enum Bias("bias") {
        /// Each cell opens up or left.
        TopLeft = "top-left",
        /// Each cell opens down or left.
        BottomLeft = "bottom-left",
        /// Each cell opens down or right.
        BottomRight = "bottom-right",
        /// Each cell opens up or right.
        TopRight = "top-right",
    }
}

impl Bias {
    /// The two sides of a cell that lead towards the corner.
    pub(super) fn sides(self) -> [Direction; 2] {
        match self {
            Self::TopLeft => [Up, Left],
            Self::BottomLeft => [Down, Left],
            Self::BottomRight => [Down, Right],
            Self::TopRight => [Up, Right],
        }
    }
}

named! {
    /// Which active cell a growing tree grows from.
    pub enum Pick("pick") {
        /// The newest or a random one, by the toss of a coin.
        Mixed = "mixed",
        /// The newest: long winding corridors.
        Newest = "newest",
        /// A random one: many short dead ends.
        Random = "random",
        /// The oldest: long straight corridors.
        Oldest = "oldest",
    }
}

/// The options of all generators. Each generator reads only those that apply to it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GeneratorOptions {
    /// The share of dead ends to open, for any generator of thin walls.
    pub braid: f64,
    /// For `binary-tree`: the corner that passages lead to.
    pub bias: Bias,
    /// For `growing-tree`: which active cell grows.
    pub pick: Pick,
    /// For `scatter`: the share of cells to block.
    pub density: f64,
}

impl Default for GeneratorOptions {
    fn default() -> Self {
        Self { braid: 0.0, bias: Bias::TopLeft, pick: Pick::Mixed, density: 0.25 }
    }
}
