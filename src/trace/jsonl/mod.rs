//! Traces as JSON Lines: the `.jsonl` output, and `trace: FILE` for a solver or a generator.

mod cell;
mod generator;
mod header;
mod line;
mod solver;
mod write;

pub use cell::cell_json;
pub use generator::read_generator;
pub use solver::{TraceContext, TracedSolver, read_solvers};
pub use write::Writer;

/// The largest trace that is read.
pub const MAX_BYTES: usize = 1 << 30;
