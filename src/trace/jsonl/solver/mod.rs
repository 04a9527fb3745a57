//! Reads what another program's solver did.

mod description;
mod ending;
mod read;
mod reader;
mod walker;
mod words;

pub use read::read_solvers;
pub use reader::{TraceContext, TracedSolver};
