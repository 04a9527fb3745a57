//! Where everything goes. This is settled before the first frame, so that nothing moves later.
//!
//! `needs` lists the parts that a picture has to make room for. `arrange` places those parts, given
//! a few choices such as the size of the text and the number of columns. `room` says which choices
//! to try. `search` tries them, and keeps the layout with the best `score`.
//!
//! Lengths are in pixels. `em` is the size of ordinary text, and `pitch` is the distance from
//! one cell to the next. A merit is a number from 0 to 1, where 1 is best.
//!
//! A panel is one grid or graph with its caption and its side views, and a slot is a panel's
//! place. A side view is anything else that goes with a grid, such as a table, even if it stands
//! under the grid. `has_board` says whether the grid or the graph is drawn at all.

mod arrange;
mod limits;
mod needs;
mod packing;
mod places;
mod room;
mod score;
mod search;
mod text;

pub use limits::{MAX_SIDE, check_canvas, check_room};
pub use needs::{Needs, SMALLEST_PRINTED_TEXT};
pub use packing::{SideRoom, ViewPosition};
pub use places::{Layout, Slot};
pub use search::{fit, is_lack_of_room};
pub use text::StatusPlace;
