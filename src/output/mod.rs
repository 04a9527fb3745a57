//! Writes each file whole or not at all, and checks files against their scenes.
//!
//! `write` and `check` are the entry points. A file is first written to a hidden folder (`scratch`,
//! `staging`), and then moved into place (`lock`, `commit`). `seal` tells mazereel's files
//! from the user's, and `batch` keeps the scenes of one run from harming each other.

mod batch;
mod check;
mod commit;
mod compare;
mod diff;
mod leftovers;
mod lock;
mod playback;
mod scratch;
mod seal;
mod staging;
mod write;

pub use batch::{BatchInputs, clashes};
pub use check::{CheckReport, Finding, Status, check, check_with};
pub use leftovers::orphans;
pub use scratch::abandon_then;
pub use staging::WriteOptions;
pub use write::{render, render_with};
