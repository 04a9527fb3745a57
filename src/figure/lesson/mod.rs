//! What a figure says about a run, whatever its layout: sentences, the rows of a table, notes, and
//! the values of cells.

mod field;
mod narration;
mod notes;
mod rows;
mod sentences;

pub use field::CellValues;
pub use narration::{action, listing, narrate};
pub use notes::TimedNote;
pub use rows::{StepRow, entry_text, number_text, rows_of, step_rows, widest_entries};
