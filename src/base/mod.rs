//! What every stage needs: errors, names, paths, text files and random numbers.

pub mod cancel;
pub mod error;
pub mod names;
pub mod paths;
pub mod random;
pub mod text;
