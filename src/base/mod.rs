//! What every stage needs: errors, names, paths, text files, random numbers and cancelling.

pub mod cancel;
pub mod error;
pub mod names;
pub mod paths;
pub mod random;
pub mod text;
