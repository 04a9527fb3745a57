//! PDF: pages with pictures on them. Where there are several pictures, they share each form as
//! one object. Each picture is tagged as a figure, for screen readers.

mod content;
mod file;

pub use content::{Page, Placed, Placing};
pub use file::write;
