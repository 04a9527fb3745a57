//! The search tree beside its grid. Its nodes are boxes with a name and a number while
//! those can be read, then boxes with a name, then dots, and at last only the lines show.

mod diagram;
mod layout;
mod view;

pub use diagram::TreeDiagram;
