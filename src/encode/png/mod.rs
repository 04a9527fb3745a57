//! Indexed PNG: a file for each frame of a series, or one animated file.

mod animated;
mod chunks;
mod series;

pub use animated::write_animated;
pub use chunks::push_chunk;
pub use series::PngSeries;
