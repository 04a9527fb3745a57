//! Which step each panel has reached at each frame. Nothing here knows of grids.
//!
//! A panel is one of the mazes that a figure shows side by side. It goes through up to four
//! phases: the generation of its maze, a solver's survey, the search, and the drawing of the path.
//! A survey is any work that a solver must do before it can search.

mod clock;
mod moment;
mod positions;
mod progress;
mod schedule;
mod timing;

pub use clock::Clock;
pub use moment::{Moment, Still, stills};
pub use positions::{MOST_SINGLE_STEPS, Position, Stage};
pub use progress::{PARTS_OF_A_STEP, PanelSteps, Phase, Progress, SolverSteps, check_frame_count};
pub use timing::{Pace, ReadingTime, Timing};
