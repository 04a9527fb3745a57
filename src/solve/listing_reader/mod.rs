//! For tests: follows a listing line by line, as a student would. It knows only what the words of
//! each line mean, and nothing of which algorithm they make. A line that it does not know fails
//! the test, so a listing cannot change without being run again.

mod lines;
mod student;

pub use lines::follow;
pub use student::{Answer, Exercise, Row};
