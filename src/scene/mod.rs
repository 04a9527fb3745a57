//! Turns YAML into a [`Scene`] with every default filled in, or into an error that shows its line.
//!
//! `yaml` parses, `compose` lays files and settings over each other, and `keys`
//! gives the result its meaning.

mod book;
mod builder;
mod compose;
mod keys;
mod loader;
mod markdown;
mod output;
mod precheck;
mod read;
mod resolved;
mod scene_files;
mod schema;
mod yaml;

pub use book::groups;
pub use builder::{OutputBuilder, SceneBuilder};
pub use keys::algorithms::{SearchSource, SolverEntry};
pub use keys::require::SeedTrial;
pub use loader::Loader;
pub use output::{Format, Output};
pub use resolved::Scene;
pub use schema::schema;
