//! A tiny drawing model: rectangles on whole pixels and smooth forms, gathered in a
//! [`Picture`] that logs its changes. Every output draws these same shapes. Nothing
//! here knows of mazes.

mod flatten;
mod font;
mod form;
mod ink;
mod merge;
mod paper;
mod patch;
mod picture;
mod point;
mod rect;
mod shape;
mod shaping;
mod tiles;

pub use font::{Anchor, Font, NO_BREAK_SPACE, TextStyle};
pub use form::{CentreLine, Form, outline_bounds};
pub use ink::{Ink, Inks, most_needed};
pub use merge::merge_rects;
pub use paper::Paper;
pub use patch::{Patch, TURN, polar};
pub use picture::{Group, GroupId, ItemId, Picture};
pub use point::{PixelPoint, QUARTERS, QuarterPoint};
pub use rect::{Rect, Size};
pub use shape::Shape;
pub use tiles::{Layer, Slots, Tile, TileChange, TileId, TileMap};
