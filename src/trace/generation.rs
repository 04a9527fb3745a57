//! The finished work of a generator, and the grids that one can begin with.

use super::pseudocode::{Action, Pseudocode};
use super::{Event, Mark, Terms, Trace};
use crate::base::error::Warning;
use crate::base::names::named;
use crate::space::{Grid, Ground};
use crate::words::Caption;

named! {
    /// The grid that a generator begins with. A thin wall stands between two cells, whereas a
    /// block fills a cell.
    pub enum Blank("blank grid") {
        /// Every thin wall stands.
        Walled = "walled",
        /// No thin wall stands yet.
        Chamber = "chamber",
        /// Every cell is floor, and some will become blocks.
        Field = "field",
        /// Every cell is a block.
        Rock = "rock",
    }
}

impl Blank {
    pub(crate) fn has_thin_walls(self) -> bool {
        matches!(self, Self::Walled | Self::Chamber)
    }

    /// The mark that every cell has before the first event. Only in a walled grid do the cells
    /// join the maze one by one, so only there do they begin as untouched.
    pub(crate) fn first_mark(self) -> Mark {
        if self == Self::Walled { Mark::Untouched } else { Mark::Plain }
    }

    /// The grid that a generator begins with, laid over the open cells of `shape`.
    pub(crate) fn grid_over(self, shape: &Grid) -> Grid {
        let mut grid = shape.clone();
        match self {
            Self::Walled => grid.raise_walls(),
            Self::Chamber => grid.use_thin_walls(),
            Self::Field => {}
            Self::Rock => {
                for cell in shape.open_cells() {
                    grid.set_ground(cell, Ground::Blocked);
                }
            }
        }
        grid
    }

    /// The blank that a generator must have begun with, if `event` is its first change of a wall.
    /// It is `None` for an event that changes no wall.
    pub(crate) fn implied_by(event: Event) -> Option<Self> {
        match event {
            Event::Link(..) => Some(Self::Walled),
            Event::Unlink(..) => Some(Self::Chamber),
            Event::Block(_) => Some(Self::Field),
            Event::Clear(_) => Some(Self::Rock),
            _ => None,
        }
    }
}

/// How a maze was made.
#[derive(Clone, Debug)]
pub struct Generation {
    /// The algorithm's name, such as `prim`.
    pub name: &'static str,
    /// The caption of its panel in English.
    pub label: String,
    /// The same caption, in a form that can be put into any language.
    pub caption: Caption,
    /// The generator's own names for symbols of the legend, such as "stack" for the active cells.
    pub terms: Terms,
    pub pseudocode: Pseudocode,
    /// For each pass over the maze, such as smoothing or braiding, the number of its first step
    /// and the action that its steps perform.
    pub passes: Vec<(usize, Action)>,
    /// The grid before the first event.
    pub initial: Grid,
    /// What kind of grid `initial` is.
    pub blank: Blank,
    /// Warnings about its trace file.
    pub warnings: Vec<Warning>,
    pub trace: Trace,
}
