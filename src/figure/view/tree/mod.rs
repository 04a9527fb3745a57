//! The search tree, drawn beside the grid. Each node is a box with a name and a number, if there is
//! room to read them. With less room a node is a box with only a name, and with still less it is a
//! dot. In the largest trees only the lines show.

mod diagram;
mod layout;
mod view;

pub use diagram::TreeDiagram;
