//! Takes a scene through every stage: it runs the generators and solvers, sets up a figure for
//! each output, and hands the figure to an encoder. The bytes go to a [`Destination`].
//!
//! Begin with [`render_to`].

mod agents;
mod animations;
mod budget;
mod compare;
mod describe;
mod destination;
mod figures;
mod fitting;
mod job;
#[cfg(test)]
mod layout_tests;
#[cfg(test)]
mod legibility_tests;
#[cfg(test)]
mod lesson_tests;
#[cfg(test)]
mod limit_tests;
mod limits;
mod pages;
mod phases;
mod pixels;
mod question;
mod records;
mod report;
mod rgb;
mod run;
mod scenarios;
mod sheet;
mod size_hint;
mod stills;
mod telling;
#[cfg(test)]
mod tests;
mod web;
#[cfg(test)]
mod words_tests;
mod write;

pub use animations::codec_of;
pub use compare::{Compared, compare};
pub use destination::{Destination, FileContent};
pub use job::Part;
pub use phases::{PhaseKind, RecordedPhase};
pub use report::Report;
pub use rgb::{RgbFrame, RgbFrames};
pub use run::{Recording, Solved, record, solve};
pub use scenarios::{ScenarioReport, solve_scenarios};
pub use write::{for_each_output, render_in_memory, render_one_file, render_to, write_parts};
