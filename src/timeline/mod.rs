//! Which step each panel has reached at each frame. Nothing here knows of grids.
//!
//! A panel is one of the mazes that a figure shows side by side. It goes through up to four
//! phases: its maze is generated; a solver does any work that it needs before it can search,
//! which is called its survey; the solver searches; and the path is drawn.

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
