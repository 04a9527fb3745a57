//! Maps with a value for each cell. The values are bare characters (the format `blocks`), fields
//! with separators between them, or the items of nested lists.
//!
//! `lines` and `nested` find the values. `symbols` and `numbers` infer what the values mean. If
//! some are left with no meaning, `unknown` suggests options by which the user could define them.

mod brackets;
mod escapes;
mod interpretation;
mod lines;
mod margins;
mod nested;
mod numbers;
mod objects;
mod read;
mod spacing;
mod symbols;
mod to_map;
mod unknown;
mod values;

pub use read::{read, read_rows};
pub use spacing::separator_in_strings;
pub use to_map::is_pacman;
