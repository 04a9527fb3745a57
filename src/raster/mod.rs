//! Turns a picture's shapes into indexed pixels, and its changes into frames. Nothing here
//! knows of mazes.
//!
//! An *indexed* pixel is the number of a colour in a [`Palette`]. A [`Run`] is a stretch of
//! pixels of one colour, and a [`Span`] is such a stretch at a known place in one row. The words
//! *ink*, *form*, *tile* and *slot* are explained in `draw`. Of several items or shapes, the
//! *lowest* is the one that is painted first, and so lies under the rest.
//!
//! Begin with [`Rasteriser`].

mod bitmap;
mod blocks;
mod coverage;
mod crowd;
mod frame;
mod moving;
mod overlay;
mod painter;
mod palette;
mod rasteriser;
mod run;
mod scan;
mod spans;
mod tiles;

pub use bitmap::Bitmap;
pub use frame::{Frame, Span};
pub use painter::Painter;
pub use palette::Palette;
pub use rasteriser::Rasteriser;
pub use run::{Run, UNCHANGED, push_run};
pub use scan::run_length;
