//! Reads what another program's solver did.

mod description;
mod entries;
mod latest_g;
mod path;
mod read;
mod reader;
mod words;

pub use read::read_solvers;
pub use reader::{TraceContext, TracedSolver};
