//! A player in one HTML file that loads nothing.
//!
//! `pack` writes the data that `unpack.js` reads. `painter.js` paints it with the help of
//! `pen.js` and `tiles.js`, at the size that `view.js` picks, and `controls.js` decides which
//! frame is shown.

mod pack;
mod page;

pub use page::{PageColours, check_first_frame, unpacked, write};
