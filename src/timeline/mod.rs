//! Which step each panel has reached at each frame. Nothing here knows of grids.

mod clock;
mod moment;

pub use clock::{Clock, Pace, Timing};
pub use moment::{Moment, Still, stills};

use crate::base::error::{Error, Result};
use crate::base::text::grouped;

/// The most frames or pages that one output may have.
const MAX_FRAMES: usize = 100_000;

/// How many steps one solver's phases have.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub survey: usize,
    pub search: usize,
    /// The moves of the path.
    pub path: usize,
}

/// All that one panel has to show.
#[derive(Clone, Debug)]
pub struct Script {
    pub generation: usize,
    /// Solvers that take the panel in turn.
    pub acts: Vec<Act>,
}

/// A phase, and how many of its steps are done. Later stages are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Generation(usize),
    Survey(usize),
    Search(usize),
    Path(usize),
    Done,
}

/// How far one panel has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub act: usize,
    pub stage: Stage,
    /// The step that the caption counts. In a fast phase it lags, changing only a
    /// few times a second: that is easier to read, and keeps frames small.
    pub counted: usize,
}

impl Progress {
    fn new(act: usize, stage: Stage) -> Self {
        let counted = match stage {
            Stage::Generation(step) | Stage::Search(step) => step,
            _ => 0,
        };
        Self { act, stage, counted }
    }
}

impl Script {
    fn end(&self) -> Progress {
        Progress::new(self.acts.len().saturating_sub(1), Stage::Done)
    }
}

fn check_frame_count(count: usize, hint: &str) -> Result<()> {
    if count <= MAX_FRAMES {
        return Ok(());
    }
    let (count, limit) = (grouped(count as u64), grouped(MAX_FRAMES as u64));
    Err(Error::input(format!("{count} frames or pages are past the limit of {limit}")).hint(hint))
}
