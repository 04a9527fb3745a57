//! How fast a scene asks its animation to play, and how much time its text needs to be read.

use std::sync::Arc;

use super::progress::{Progress, check_frame_count};
use crate::base::error::Result;

/// A phase with more steps than this is too long to read along with, so it gets no reading time.
const MOST_STEPS_TO_FOLLOW: usize = 120;
/// The most seconds that a phase is stretched to, so that its steps can be read.
const LONGEST_READING: f64 = 90.0;
/// The hint for an animation that has too many frames.
pub(super) const FEWER_FRAMES: &str = "shorten the phases, or lower `timing.fps`";

/// How fast one phase plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The phase takes a time that is comfortable to watch, whatever its number of steps.
    Auto,
    /// The phase takes this many seconds. Zero skips the phase.
    Seconds(f64),
    /// The phase plays this many steps a second.
    Rate(f64),
}

impl Pace {
    /// How long a phase of this many `steps` takes. [`Auto`](Self::Auto) gives `auto_seconds`.
    pub(super) fn seconds(self, steps: usize, auto_seconds: f64) -> f64 {
        match self {
            Self::Auto => auto_seconds,
            Self::Seconds(seconds) => seconds,
            Self::Rate(rate) => steps as f64 / rate,
        }
    }
}

/// How an animation plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// How fast the maze is built.
    pub generate: Pace,
    /// How fast the maze is searched.
    pub solve: Pace,
    /// How fast the path is drawn.
    pub path: Pace,
    /// Seconds for which the finished picture stays.
    pub hold: f64,
    /// Ticks in a second. A tick is the shortest time for which a frame can stay.
    pub fps: f64,
    /// Ticks from one frame to the next. More than 1 gives fewer frames in the same time.
    pub stride: u32,
    /// How many times it plays, or `None` if it loops for ever.
    pub plays: Option<u16>,
    /// Whether the first frame is the finished picture, for programs that show only one frame.
    pub poster: bool,
}

impl Timing {
    /// Refuses durations that make too many frames. This can be checked before any algorithm runs.
    pub fn check(&self) -> Result<()> {
        let mut total_seconds = 0.0;
        for pace in [self.generate, self.solve, self.path] {
            if let Pace::Seconds(seconds) = pace {
                total_seconds += seconds;
            }
        }
        check_frame_count((total_seconds * self.fps) as usize, FEWER_FRAMES)
    }
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            generate: Pace::Auto,
            solve: Pace::Auto,
            path: Pace::Auto,
            hold: 2.0,
            fps: 25.0,
            stride: 1,
            plays: None,
            poster: false,
        }
    }
}

/// The time that a viewer needs to read an animation's text, and to follow what moves in it. A
/// phase for which the scene sets no pace is slowed down to give the viewer that time.
#[derive(Clone, Debug, Default)]
pub struct ReadingTime {
    /// The seconds that each step of a search needs.
    pub search_step: f64,
    /// The seconds that each step of a generator needs.
    pub generation_step: f64,
    /// Moments at which to stand still, and for how many seconds. A moment has one `Progress` for
    /// each panel.
    pub pauses: Vec<(Vec<Progress>, f64)>,
    /// The rhythm of each solver, by panel and then by solver. A rhythm lists the effort that it
    /// takes to reach each step, where expanding one cell is an effort of 1. Time is shared out by
    /// effort. A solver whose steps are all equally long has `None`.
    pub rhythms: Vec<Vec<Option<Arc<[f64]>>>>,
    /// The most pictures in which agents glide from one step to the next, if there are agents.
    pub glide_pictures: Option<u32>,
}

impl ReadingTime {
    /// The seconds in which this many `steps` can be read, or zero if they are too many to follow.
    pub(super) fn seconds(steps: usize, seconds_per_step: f64) -> f64 {
        if steps > MOST_STEPS_TO_FOLLOW {
            return 0.0;
        }
        (steps as f64 * seconds_per_step).min(LONGEST_READING)
    }

    /// The entry of [`rhythms`](Self::rhythms) for one solver of one panel.
    pub(super) fn rhythm(&self, panel: usize, solver: usize) -> Option<Arc<[f64]>> {
        self.rhythms.get(panel)?.get(solver)?.clone()
    }
}
