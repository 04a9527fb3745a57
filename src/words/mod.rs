//! The catalogue: every string that the reader of a figure, a player or a description sees.
//!
//! Each language is one file in `languages`, in the syntax of [Fluent](https://projectfluent.org).
//! An *entry* is a whole sentence or label with an id. It may have *places*, such as `{$name}`,
//! which the code fills, and it may name *terms*, such as `{frontier}`. The terms stand at the top
//! of the file. Every other entry stands in the *section* that the first word of its id names.
//!
//! ```text
//! status-expanding = expanding {$name}            in the section `## status` of each language
//! say!(style.words, "status-expanding", name = "A")
//! ```

mod caption;
mod catalogue;
mod language;
mod numbers;
mod phrase;
#[cfg(test)]
mod tests;
mod user;

pub use caption::Caption;
pub use catalogue::Words;
pub use language::Language;
pub use phrase::{Filling, Phrase};
pub(crate) use phrase::{phrase, say};
pub use user::UserWords;
