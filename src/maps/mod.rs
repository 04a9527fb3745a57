//! Map and graph files: reading them, and writing one back.
//!
//! A reading is one way to understand a file. It must account for every line, column and attribute
//! of the file. The reader of each format gives a map, or else says what it left unexplained and
//! which options might help. The types for that are in `doubt`. `source` finds the formats that a
//! file could have, and `choose` takes one reading or refuses the file.

mod choose;
mod coordinates;
mod doubt;
mod ends;
mod export;
mod foreign;
pub mod graph;
mod map;
mod meaning;
mod movingai;
mod notes;
mod occupancy;
mod options;
mod outcome;
mod patches;
mod picture;
mod plane;
pub mod plans;
mod preamble;
mod read;
mod robotnav;
mod rows;
mod scenarios;
mod sides;
mod source;
mod table;
mod tokens;

pub use coordinates::Projection;
pub use export::write;
pub use map::Map;
pub use meaning::{Legend, Meaning};
pub use occupancy::is_occupancy_yaml;
pub use options::{
    GivenEnd, HeaderOrder, MAX_MAP_BYTES, MapFormat, MapOptions, NO_WEIGHT, PictureCells, Task,
    UnknownGround, Wanted,
};
pub use picture::decode as decode_picture;
pub use plane::Plane;
pub use read::{read_file, read_node_file, read_rows, read_text};
pub use rows::{Row, Rows, Separator};
pub use scenarios::Scenario;
pub use table::separator_in_strings;
