//! A tiny drawing model: smooth forms, and rectangles on whole pixels. They are gathered in a
//! [`Picture`] that logs its changes. Every output draws these same shapes. Nothing
//! here knows of mazes.
//!
//! These words recur:
//!
//! - An *ink* is a colour with its opacity.
//! - A *shape* is a rectangle or a form, in one ink.
//! - A *form* has smooth edges, like a disc or a letter. A *plate* is the form of a rectangle
//!   with rounded corners. A *patch* is the form of a cell that is not square.
//! - *Quarters* are quarters of a pixel, the unit of forms. Whole numbers can be compared
//!   exactly, so a form that recurs is recognised and drawn only once.
//! - An *em* is the size of a font, which is a little more than the height of its capitals.
//! - A *tile* is the small picture of one cell, and a *slot* is a place that shows a tile.
//!   The *pitch* is the distance in pixels from one slot to the next.
//! - An *item* is a list of shapes that change together, such as a caption.
//! - A *view* is code that writes to a picture, and an *output* is code that reads it.

mod flatten;
mod font;
mod font_file;
mod form;
mod ink;
mod line_breaks;
mod merge;
mod paper;
mod patch;
mod picture;
mod point;
mod rect;
mod shape;
mod shaping;
mod tiles;

pub use font::{Anchor, Font, TextStyle};
pub use font_file::FontFile;
pub use form::{CentreLine, Form, outline_bounds};
pub use ink::{Ink, Inks, most_needed};
pub use line_breaks::{NO_BREAK_SPACE, word_count};
pub use merge::merge_rects;
pub use paper::{Length, POINTS_PER_INCH, Paper};
pub use patch::{Patch, TURN, polar};
pub use picture::{Group, GroupId, ItemId, Picture};
pub use point::{PixelPoint, QUARTERS, QuarterPoint};
pub use rect::{Rect, Size};
pub use shape::Shape;
pub use tiles::{Layer, Slots, Tile, TileChange, TileId, TileMap};
