//! Themes, layout and views: boards go in, and a changing picture comes out.
//! Nothing here knows of file formats.
//!
//! A figure is made in three stages. `contents` gathers what there is to show. `layout`
//! finds a place for all of it, which gives a [`Figure`]. A [`Drawing`] then draws the figure
//! at each moment, with a `view` for each of its parts. Only `surface` knows whether the
//! space is made of squares, of other shapes, or of nodes and edges.
//!
//! These words recur. [`draw`](crate::draw) explains *ink*, *tile*, *item* and *quarters*.
//!
//! - A *panel* is one grid or graph, with its caption and its side views. Its *slot* says
//!   where these parts stand, and its *board* holds the state of its cells at one moment.
//! - The *em* is the size of ordinary text in pixels. Gaps and margins are fractions of an
//!   em, so that they grow with the text.
//! - The *pitch* is the distance in pixels from one cell to the next, and a cell's *room* is
//!   its width between its walls. Marks on a cell are fractions of its room. Elsewhere,
//!   room is just the space that something may take.
//! - A *plate* is a rounded rectangle behind text. In a transparent animation, text that changes
//!   has an opaque rectangle behind it, which is a *card*.
//! - A *callout* is a note that points at cells. It has a *ring* around the cells, a plate with
//!   its text, and a *leader*, which is the line from the plate to the ring.
//! - A *ramp* is a gradient that the scene gives in place of the theme's, and a *shade* is
//!   one step of a gradient. A *casing* is a border along the path, in another colour.
//! - A *field* colours every cell by a value, whether the search has reached it or not.
//! - A *survey* is a solver's work before its search, such as building a graph.
//! - A *history* is a maze with the recordings of its generator and its solvers. A *filmstrip*
//!   shows one history in several panels, each at a different moment.
//! - A *walker* is a solver that moves through a map, and plans again when it finds new walls.
//! - *g* is the cost of the way to a cell, *h* is the estimate of the cost from there on, and
//!   *f* is usually their sum. The *ranges* say how large g, h and f get, and how they are
//!   written.

mod agents;
mod annotate;
mod cells;
#[cfg(test)]
mod colour_tests;
mod contents;
mod drawing;
mod inks;
mod label_meanings;
mod layout;
mod lesson;
mod narrator;
mod panel;
mod placer;
mod reading;
mod settled;
mod style;
mod surface;
mod theme;
mod view;
mod walking_pace;

pub use agents::sentences::outcome as plan_outcome;
use contents::Contents;
pub use drawing::Drawing;
pub use layout::{MAX_SIDE, SMALLEST_PRINTED_TEXT, check_canvas, check_room, is_lack_of_room};
#[cfg(test)]
pub use lesson::CellValues;
pub use lesson::{StepRow, step_rows};
pub use narrator::Narrator;
pub use panel::{FigureSpec, Medium, Panel, Showing};
pub use settled::Figure;
pub use style::{
    Arrangement, Beside, ColourBy, Field, Label, Measures, Note, Show, Sizing, Style, Target, Walls,
};
pub use theme::{RampName, Role, Theme, ThemeName};
