//! Parses YAML text into nodes that know their place in the text, so that errors can show the line.
//! Only this module uses `serde_yaml`.

mod fields;
mod mistakes;
mod node;
mod scalars;
mod source;
mod spans;
pub mod syntax;
mod tree;

pub use fields::Fields;
pub use node::{Node, Value};
pub use scalars::percentage;
pub use tree::MAX_SCENE_BYTES;
