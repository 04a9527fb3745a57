//! For tests: follows a listing, which is a solver's pseudocode, line by line as a student would.
//! This module knows only what each line means, and not which algorithm the lines make up. An
//! unknown line fails the test, so whoever rewords a line has to give its meaning here.

mod lines;
mod student;

pub use lines::follow;
pub use student::{Answer, Exercise, Row};
