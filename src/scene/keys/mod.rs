//! What each key of a scene means. Each key is declared beside the code that reads it.

pub mod agents;
pub mod algorithms;
mod ends;
mod estimates;
mod expect;
mod files;
mod graph;
mod instance;
pub mod journey;
pub mod lesson;
mod map;
mod mask;
pub mod moments;
pub mod output;
pub mod plan;
pub mod require;
pub mod style;
mod terrain;
pub mod timing;
mod top;
mod values;
pub mod words;
pub mod world;

pub use files::Files;
pub use top::SCENE;
