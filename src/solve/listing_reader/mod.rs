//! For tests: follows a listing, which is a solver's pseudocode, line by line as a student would.
//! It knows only what the words of each line mean, and nothing of which algorithm they make. A line
//! that it does not know fails the test, so whoever rewords a line has to give its meaning here.

mod lines;
mod student;

pub use lines::follow;
pub use student::{Answer, Exercise, Row};
