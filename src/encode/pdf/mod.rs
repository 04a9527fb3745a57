//! PDF: pages with pictures on them. A form is a smooth shape, such as a letter or a disc. Where
//! there are several pictures, they share each form as one object. Each picture is tagged as a
//! figure, for screen readers.

mod content;
mod file;

pub use content::{Page, Placed, Placing};
pub use file::write;
