//! PDF, a page for each moment. Where there are several, they share each form as one
//! object. Each page is tagged as a figure, for screen readers.

mod content;
mod file;

pub use file::write;
