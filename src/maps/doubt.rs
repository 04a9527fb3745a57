//! The doubts that the reader of a map format can have: whether a file is of its format, what a
//! part of the file means, and what it had to guess.

use super::options::Setting;
use crate::base::error::Error;

/// How well a file fits a format, judged by its opening lines. This is for the formats that have
/// no signature, which is a fixed run of bytes that marks a file as theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The file is not of this format.
    None,
    /// It could be of this format, but a table of cells is likelier, unless the user asks for a
    /// graph.
    Unlikely,
    /// It fits this format as well as it fits a table of cells.
    Possible,
    /// It has something that only this format explains.
    Strong,
}

/// Options that together might settle a doubt.
pub type Answer = Vec<Setting>;

/// The part of a file that a format could not account for.
#[derive(Clone, Debug)]
pub struct Unexplained {
    /// What it is, and where.
    pub error: Error,
    /// The options that might explain it, the likeliest first. They have not been tried.
    pub answers: Vec<Answer>,
}

/// An ordinary error has no answers, since no option can explain it.
impl From<Error> for Unexplained {
    fn from(error: Error) -> Self {
        Self { error, answers: Vec::new() }
    }
}

/// A choice that rests on what is usual, where the file could also be read another way.
#[derive(Clone, Debug)]
pub struct Guess {
    /// What was assumed, such as "1 is wall".
    pub claim: String,
    /// The options with which the user would confirm the claim.
    pub answer: Answer,
    /// For each other way to read the file, the options that would choose it.
    pub rivals: Vec<Answer>,
}
