//! The parts of a figure that stand around its grids or lie over them, one to a file. They
//! are called views, and each keeps its share of the picture up to date.
//!
//! `em` is the size of ordinary text in pixels. Gaps, margins and rows are fractions of it, so
//! that a view keeps its proportions at any size.

pub mod backdrop;
mod beside;
mod blank_table;
mod callouts;
mod caption;
mod chart;
mod cost_table;
mod frontier;
mod key;
mod legend;
pub mod legend_entries;
mod pseudocode;
mod sentences;
pub mod status;
mod table;
mod text_box;
mod traits;
mod tree;

pub use beside::side_views;
pub use callouts::{Callout, CalloutView, Plate};
pub use caption::CaptionView;
pub use legend::{LegendLines, LegendView};
pub use traits::{Context, Now, PanelState, SideView, View};
