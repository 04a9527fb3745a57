//! Makes one tree of keys for each scene, from `extends`, `matrix` and settings.

pub mod matrix;
pub mod merge;
mod placeholders;

pub use merge::{Setting, apply_all, is_composing_key};
pub use placeholders::Placeholders;
