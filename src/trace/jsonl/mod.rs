//! Traces as JSON Lines: the `.jsonl` output, and `solvers: [{trace: FILE}]`.

mod line;
mod read;
mod write;

pub use read::read;
pub use write::Writer;

const FORMAT: &str = "mazereel-trace";
const VERSION: u64 = 1;
