//! A player in one HTML file that loads no other file.
//!
//! `pack` writes the data that `unpack.js` reads. `painter.js` paints the frames with the help of
//! `pen.js` and `tiles.js`, at the size that `view.js` picks. `player.js` decides which frame is
//! shown, and tells `slider.js`, `transcript.js` and `address.js`. `controls.js` starts the player.

mod pack;
mod page;
mod stop;

pub use page::{PageStyle, check_first_frame, check_fixed_shapes, unpacked, write};
pub use stop::{Paragraph, Stop};
