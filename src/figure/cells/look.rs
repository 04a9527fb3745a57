//! The look of a cell: a few bytes that decide every pixel of its tile.

use crate::draw::Ink;
use crate::replay::CellState;
use crate::space::{Direction, Directions};

/// The small mark in the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dot {
    None,
    /// A node of a graph that the solver has built, such as a jump point.
    Node,
    /// A cell that waits to be expanded.
    Frontier,
    /// A cell that has been expanded, and waits to be expanded again.
    Reopened,
    /// A cell that waits in the search from the goal.
    BackwardFrontier,
}

/// How the cell at which the algorithm stands is picked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Head {
    None,
    /// A solid mark, for the cell at which a generator is working.
    Solid,
    /// A frame, for the cell that is being expanded.
    Frame,
    /// A disc with an arrow, for a solver that faces this way.
    Facing(Direction),
}

/// Everything that is drawn on a cell, but for its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub fill: Ink,
    /// How dense the hatching is, from 0 for none to 4.
    pub density: u8,
    /// The sides that have a wall, and the corners that any wall touches.
    pub walls: Directions,
    /// Whether fine lines mark its open sides, to show to which cell a label in a corner belongs.
    pub has_seams: bool,
    /// The directions in which a faint line leaves its middle.
    pub faint: Directions,
    /// The directions in which a strong line leaves its middle.
    pub strong: Directions,
    /// The directions in which the path leaves its middle.
    pub path: Directions,
    /// The corners that a diagonal of the path cuts across.
    pub grazed: Directions,
    pub dot: Dot,
    pub head: Head,
    /// Where the arrow to its parent points, if it has one.
    pub parent: Option<Direction>,
}

impl Look {
    /// A cell with nothing on it.
    pub fn plain(fill: Ink) -> Self {
        Self {
            fill,
            density: 0,
            walls: Directions::NONE,
            has_seams: false,
            faint: Directions::NONE,
            strong: Directions::NONE,
            path: Directions::NONE,
            grazed: Directions::NONE,
            dot: Dot::None,
            head: Head::None,
            parent: None,
        }
    }
}

/// What a panel is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// A maze is being made, or a solver is building a graph.
    Building,
    /// A search, whose current cell is picked out only if the figure goes step by step.
    Search,
    /// A search with numbers on its cells, so that nothing else may be drawn in their middles.
    /// A graph's node is drawn this way too, and so is a cell whose middle lies under a marker.
    NumberedSearch,
}

/// All that the look of a cell depends on.
#[derive(Clone, Copy)]
pub struct CellFacts {
    pub state: CellState,
    /// How costly its terrain is, from 0 to 4. Costlier terrain is hatched more densely.
    pub density: u8,
    pub activity: Activity,
    /// Where its parent lies, if arrows to parents are shown.
    pub parent: Option<Direction>,
    /// Its shade, if `style.field` colours every cell by a number, such as its distance.
    pub field: Option<u8>,
}

impl CellFacts {
    /// The facts packed into two numbers. Looking a tile up by this key is far faster than
    /// working out the cell's look.
    #[inline(always)]
    pub fn key(&self) -> (u64, u64) {
        const NOTHING: u8 = u8::MAX;
        // The pattern names all of the struct, so that a new fact cannot be left out.
        let Self { state, density, activity, parent, field } = *self;
        let (most_of_state, visit_and_attention) = state.words();
        let [visit, attention] = visit_and_attention.to_le_bytes();
        let parent = parent.map_or(NOTHING, |direction| direction as u8);
        let field = field.unwrap_or(NOTHING);
        let other_bytes = [visit, attention, density, activity as u8, parent, field, 0, 0];
        (most_of_state, u64::from_le_bytes(other_bytes))
    }
}

/// Which panels have numbers on their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    None,
    /// The panels whose solver writes its own numbers on the cells, as a wavefront does.
    BySolver,
    /// All panels, because the style has labels.
    Labels,
}
