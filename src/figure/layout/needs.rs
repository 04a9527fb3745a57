//! All that a picture has to make room for.
//!
//! An em is the size of text, and the pitch is the distance from one cell to the next. The layout
//! measures both in pixels.

use super::limits::MAX_SIDE;
use super::packing::{SideRoom, ViewPosition};
use crate::draw::Size;
use crate::figure::cells::{Placement, Ranges};
use crate::figure::surface::Surface;
use crate::figure::{Sizing, Style};

/// A figure with a printed width has no text of fewer points than this.
pub const SMALLEST_PRINTED_TEXT: f32 = 7.0;
/// `style.text` shrinks no text below this many pixels. Text that was smaller does not shrink.
const SMALLEST_RESIZED_EM: i32 = 7;

/// The blank edges of a canvas.
#[derive(Clone, Copy)]
pub struct Margins {
    pub side: i32,
    pub top: i32,
    pub bottom: i32,
}

/// All that a picture has to make room for. Every panel gets the same room.
pub struct Needs<'a> {
    pub style: &'a Style,
    pub surface: &'a dyn Surface,
    pub panels: usize,
    /// How many panels stand in a row; `None` lets the layout choose.
    pub columns: Option<usize>,
    pub title: &'a str,
    /// Whether the title may stand in for the heading of the only panel.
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
    /// The side views of each grid, whether they stand beside it or under it.
    pub beside: Vec<&'a dyn SideRoom>,
    /// Whether an arrow to a parent may point along a diagonal.
    pub has_diagonals: bool,
    /// If the style has a printed width: the pixels that make [`SMALLEST_PRINTED_TEXT`].
    pub pixels_in_smallest_text: i32,
}

impl Needs<'_> {
    /// How many rows the panels take when they stand in this many `columns`.
    pub fn rows(&self, columns: usize) -> usize {
        self.panels.div_ceil(columns)
    }

    /// How many pitches all the grids take across and down, in this many `columns`.
    pub fn extent(&self, columns: usize) -> [f64; 2] {
        let [across, down] = self.surface.extent();
        [across * columns as f64, down * self.rows(columns) as f64]
    }

    /// How full the rows of panels are, with this many `columns` and with `taken` of their slots in
    /// use. The result is 1 if the last row has no gap, and falls with each gap.
    pub fn fullness(&self, columns: usize, taken: usize) -> f64 {
        let share = taken as f64 / (columns * self.rows(columns)) as f64;
        // Squaring makes gaps count for more.
        share * share
    }

    /// Each number of columns that is worth trying. A number is left out if one column fewer would
    /// need no more rows.
    pub fn all_columns(&self) -> Vec<usize> {
        let saves_a_row =
            |&columns: &usize| columns == 1 || self.rows(columns) < self.rows(columns - 1);
        (1..=self.panels).filter(saves_a_row).collect()
    }

    /// The numbers of columns to try on a canvas that has no given height.
    pub fn usual_columns(&self) -> Vec<usize> {
        // Only the proportions of this landscape page matter.
        const PAGE_WIDTH: f64 = 3.0;
        const PAGE_HEIGHT: f64 = 2.0;
        if let Some(columns) = self.columns {
            return vec![columns];
        }
        if !self.beside.is_empty() {
            return self.all_columns();
        }
        // With no side views, the best number of columns is the one that lets the grids be largest
        // on the page, with a penalty for gaps in the last row.
        let score = |columns: usize| {
            let [across, down] = self.extent(columns);
            (PAGE_WIDTH / across).min(PAGE_HEIGHT / down) * self.fullness(columns, self.panels)
        };
        let best = (1..=self.panels).max_by(|&a, &b| score(a).total_cmp(&score(b)));
        best.into_iter().collect()
    }

    /// The index in `beside` of the view that all panels share, if there is such a view.
    pub fn shared_view(&self) -> Option<usize> {
        self.beside.iter().position(|view| view.position() == ViewPosition::Shared)
    }

    /// The margins of a canvas whose ordinary text has this `em`. The title is sized from
    /// `title_em`, and so are the top and side margins, except in print.
    pub fn margins(&self, em: i32, title_em: i32) -> Margins {
        if let Sizing::Printed(_) = self.style.sizing {
            // The page around a printed figure has margins already.
            return Margins { side: em / 3, top: em / 3, bottom: em / 3 };
        }
        Margins { side: 2 * title_em, top: title_em * 4 / 3, bottom: em }
    }

    /// A size of text, made larger or smaller as `style.text` asks.
    pub fn resized(&self, em: i32) -> i32 {
        // Adding 50 rounds to the nearest pixel.
        let resized = (em * self.style.text_percent + 50) / 100;
        match self.style.sizing {
            Sizing::Printed(_) => resized.max(self.least_printed_em()),
            _ => resized.max(SMALLEST_RESIZED_EM.min(em)),
        }
    }

    /// Converts printed `points` to pixels, rounding down.
    pub fn printed_pixels(&self, points: f32) -> i32 {
        (points * self.pixels_in_smallest_text as f32 / SMALLEST_PRINTED_TEXT) as i32
    }

    /// The least em of ordinary text in print. `TextStyle::small` is 5/6 as large and must still be
    /// legible, so this is 6/5 of the smallest legible size, rounded up.
    pub fn least_printed_em(&self) -> i32 {
        (self.pixels_in_smallest_text * 6 + 4) / 5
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
