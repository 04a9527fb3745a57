//! Themes, layout and views: boards go in, and a changing picture comes out.
//! Nothing here knows of file formats.

mod annotate;
mod cells;
#[cfg(test)]
mod colour_tests;
mod contents;
mod cover;
mod drawing;
mod graph;
mod inks;
mod layout;
mod lesson;
mod panel;
mod ramps;
mod rhythm;
mod settled;
mod style;
mod theme;
mod view;

use contents::Contents;
pub use drawing::Drawing;
pub use layout::{MAX_SIDE, check_canvas, check_room};
#[cfg(test)]
pub use lesson::CellValues;
pub use lesson::{StepRow, step_rows};
pub use panel::{FigureSpec, Medium, Panel, Showing};
pub use ramps::RampName;
pub use settled::Figure;
pub use style::{
    Arrangement, Beside, ColourBy, Field, Label, Note, Show, Sizing, Style, Target, Walls,
};
pub use theme::{Role, Theme, ThemeName};
