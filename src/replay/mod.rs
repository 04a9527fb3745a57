//! Paints a run's events on a board of cells, and lists the cells that changed.
//!
//! A plain picture needs only the colours of its cells, and gets them here at the least cost.
//! For a picture that prints numbers or words, `analysis` also reads the run, alongside the board.

mod board;
mod cells;
mod dirty;
mod history;
mod outline;
mod play;
mod sets;
mod shading;
mod walker;

pub use board::Board;
pub use cells::{Attention, CellState, Visit};
pub use history::{History, ShadeBy, Tracking};
pub use shading::ShadeScale;
