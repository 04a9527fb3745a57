//! The phases of a panel, and how far it has got.

use crate::base::error::{Error, Result};
use crate::base::text::grouped;

/// The most frames or pages that one output may have.
const MAX_FRAMES: usize = 100_000;

/// Agents glide from one step to the next, and each glide is divided into this many parts. Most
/// small numbers divide 120, so the pictures of a glide can be evenly spaced.
pub const PARTS_OF_A_STEP: u8 = 120;

/// How many steps one solver's phases have.
#[derive(Clone, Copy, Debug)]
pub struct SolverSteps {
    /// The steps of any work before the search, such as building a graph.
    pub survey: usize,
    /// The steps of the search itself.
    pub search: usize,
    /// The moves of the path.
    pub path: usize,
}

/// All that one panel has to show.
#[derive(Clone, Debug)]
pub struct PanelSteps {
    /// The steps in which its maze is built.
    pub generation: usize,
    /// Solvers that take the panel in turn.
    pub solvers: Vec<SolverSteps>,
}

/// A phase, and how many of its steps are done. Later phases are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// The maze is being built.
    Generation(usize),
    /// The solver is doing its work before the search, such as building a graph.
    Survey(usize),
    /// The solver is searching.
    Search(usize),
    /// The path is being drawn.
    Path(usize),
    /// The solver's result is complete.
    Done,
}

/// How far one panel has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The index of the solver at work, among the solvers of this panel.
    pub solver: usize,
    pub phase: Phase,
    /// The step that the caption counts. In a fast phase it lags, and changes only a few times a
    /// second, which is easier to read and keeps frames small. On a sheet with a table of steps
    /// there is no step to count, and this field holds the page of the table instead.
    pub counted: usize,
    /// How many [parts](PARTS_OF_A_STEP) of the way to the next step the panel has gone. This is
    /// 0, except where things glide from step to step, as the agents of a plan do.
    pub onward: u8,
}

impl Default for Progress {
    fn default() -> Self {
        Self::new(0, Phase::Generation(0))
    }
}

impl Progress {
    /// A progress whose caption does not lag.
    pub fn new(solver: usize, phase: Phase) -> Self {
        let counted = match phase {
            Phase::Generation(step) | Phase::Search(step) => step,
            _ => 0,
        };
        Self { solver, phase, counted, onward: 0 }
    }
}

impl SolverSteps {
    /// How many numbered pictures the solver has: one for step 0, one for each step of its search,
    /// and one for its end.
    pub(super) fn picture_count(&self) -> usize {
        self.search + 2
    }
}

impl PanelSteps {
    /// The progress of the finished picture.
    pub(super) fn end(&self) -> Progress {
        Progress::new(self.solvers.len().saturating_sub(1), Phase::Done)
    }

    /// The number of the finished picture. The numbers run on from one solver to the next.
    pub fn final_picture(&self) -> usize {
        let pictures: usize = self.solvers.iter().map(SolverSteps::picture_count).sum();
        pictures.saturating_sub(1)
    }

    /// The progress of the picture with this `number`.
    pub(super) fn at_picture(&self, number: usize) -> Progress {
        // `step` counts from the first picture of the solver that the loop has reached.
        let mut step = number;
        for (index, solver) in self.solvers.iter().enumerate() {
            if step <= solver.search {
                return Progress::new(index, Phase::Search(step));
            }
            // The one picture after its last step is the solver's end.
            if step < solver.picture_count() {
                return Progress::new(index, Phase::Done);
            }
            step -= solver.picture_count();
        }
        self.end()
    }
}

/// Fails, with `hint`, if one output may not have `count` frames or pages.
pub fn check_frame_count(count: usize, hint: &str) -> Result<()> {
    if count <= MAX_FRAMES {
        return Ok(());
    }
    let count = grouped(count as u64);
    let limit = grouped(MAX_FRAMES as u64);
    Err(Error::input(format!("{count} frames or pages are past the limit of {limit}")).hint(hint))
}
