//! Themes, layout and views: boards go in, and a changing picture comes out.
//! Nothing here knows of file formats.
//!
//! A figure is made in three stages. `contents` gathers what there is to show. `layout`
//! finds a place for all of it, which gives a [`Figure`]. A [`Drawing`] then takes that
//! through time, with a `view` for each of its parts. Only `surface` knows whether the
//! space is made of squares, of other shapes, or of nodes and edges.

mod annotate;
mod cells;
#[cfg(test)]
mod colour_tests;
mod contents;
mod drawing;
mod inks;
mod layout;
mod lesson;
mod panel;
mod placer;
mod reading;
mod settled;
mod style;
mod surface;
mod theme;
mod view;

use contents::Contents;
pub use drawing::Drawing;
pub use layout::{MAX_SIDE, check_canvas, check_room, is_lack_of_room};
#[cfg(test)]
pub use lesson::CellValues;
pub use lesson::{StepRow, step_rows};
pub use panel::{FigureSpec, Medium, Panel, Showing};
pub use settled::Figure;
pub use style::{
    Arrangement, Beside, ColourBy, Field, Label, Note, Show, Sizing, Style, Target, Walls,
};
pub use theme::{RampName, Role, Theme, ThemeName};
