//! All that a picture has to make room for.

use super::limits::MAX_SIDE;
use super::packing::SideRoom;
use crate::draw::Size;
use crate::figure::Style;
use crate::figure::cells::{Placement, Ranges};
use crate::figure::surface::Surface;

/// All that a picture has to make room for. Every panel gets the same room.
pub struct Needs<'a> {
    pub style: &'a Style,
    pub surface: &'a dyn Surface,
    pub panels: usize,
    /// The panels in a row, if that is not for the layout to choose.
    pub columns: Option<usize>,
    pub title: &'a str,
    /// Whether the title may stand in for the heading of the one panel.
    pub title_is_heading: bool,
    /// Every heading that a panel can have.
    pub headings: Vec<String>,
    /// The widest texts that can stand by a heading, such as `step 120`.
    pub statuses: Vec<String>,
    /// The highest number on the axis to the left of a grid.
    pub last_row: u32,
    pub ranges: &'a Ranges,
    /// Gives the size of the legend, from the size of its text and the width at which it wraps.
    pub legend_size: &'a dyn Fn(i32, i32) -> Size,
    /// The views by each grid.
    pub beside: Vec<&'a dyn SideRoom>,
    /// Whether an arrow to a parent may point along a diagonal.
    pub has_diagonals: bool,
}

impl Needs<'_> {
    /// The rows of panels, if there are so many `columns`.
    pub fn rows(&self, columns: usize) -> usize {
        self.panels.div_ceil(columns)
    }

    /// How many pitches all the grids take across and down, in so many `columns`.
    pub fn extent(&self, columns: usize) -> [f64; 2] {
        let [across, down] = self.surface.extent();
        [across * columns as f64, down * self.rows(columns) as f64]
    }

    /// 1 if so many `columns` leave no gap in the last row, and less the more gaps there are.
    pub fn fullness(&self, columns: usize) -> f64 {
        let share = self.panels as f64 / (columns * self.rows(columns)) as f64;
        // Squaring makes gaps count for more.
        share * share
    }

    /// Whether any side view may stand either beside its grid or under it.
    pub fn has_movable_views(&self) -> bool {
        self.beside.iter().any(|view| view.position().is_movable())
    }

    /// The smallest pitch at which the walls and the labels can be made out.
    pub fn smallest_pitch(&self) -> i32 {
        for pitch in 1..MAX_SIDE {
            let geometry = self.surface.geometry(pitch);
            let has_room = geometry.room() >= geometry.surface.least_room;
            if has_room
                && Placement::new(self.style, self.ranges, &geometry, self.has_diagonals).is_some()
            {
                return pitch;
            }
        }
        MAX_SIDE
    }
}
