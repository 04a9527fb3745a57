//! The text around the grids, measured at one size.

use super::needs::Needs;
use super::packing::{ViewPosition, ViewSize};
use crate::draw::{Rect, Size, TextStyle};

/// A sentence or a table under a lone grid may be this many ems wide, even if the grid is not.
const EMS_UNDER_ONE_GRID: i32 = 30;
/// Where there are several panels, such a view may be only this many ems wide.
const EMS_UNDER_EACH_GRID: i32 = 20;
/// On a canvas of a given size, such a view takes its panel's share of the width, but stays within
/// these two limits.
const FEWEST_EMS_UNDER: i32 = 12;
const MOST_EMS_UNDER: i32 = 44;
/// A caption, which is a panel's heading and status, has this many pixels to spare for the edges of
/// its letters.
const CAPTION_PADDING: i32 = 2;
/// The numbers on the axes are never smaller than this many pixels.
const SMALLEST_AXIS_TEXT: i32 = 9;

/// Where the status of each panel stands. A status gives the panel's counts or its result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatusPlace {
    /// On the line of the heading, at its right end.
    BesideHeading,
    /// On a line of its own.
    UnderHeading,
    /// On the line of the title, which serves as the heading of the one panel.
    BesideTitle,
}

/// The room that all the text and the side views take, at one size of text.
#[derive(Clone)]
pub struct TextSizes {
    /// The size of ordinary text, in pixels.
    pub em: i32,
    /// The lines of the title.
    pub title: Vec<String>,
    /// The size of text from which the title and the margins are scaled. On a slide it does not
    /// shrink with `em`.
    pub(super) title_em: i32,
    pub(super) title_width: i32,
    pub(super) views: Vec<ViewSize>,
    /// Whether a view that asked to be under the grid has been moved beside the grid.
    pub(super) has_views_moved_beside: bool,
    pub legend: Size,
    pub(super) heading_width: i32,
    /// The most lines that a heading has before it is wrapped. A label may hold line breaks.
    heading_lines: usize,
    pub(super) status_width: i32,
    /// The room for the numbers of the axes, to the left of a grid and above it.
    pub(super) axes: Size,
}

impl TextSizes {
    /// Measures all the text at the size `em`. The title and the legend wrap at `width`.
    pub fn new(needs: &Needs<'_>, em: i32, title_em: i32, width: i32) -> Self {
        let font = &needs.style.font;
        let ems_under = if needs.panels > 1 { EMS_UNDER_EACH_GRID } else { EMS_UNDER_ONE_GRID };
        let mut views = Vec::new();
        for view in &needs.beside {
            let wanted = view.measure(em, ems_under * em);
            views.push(ViewSize { position: view.position(), wanted, least: view.least(em) });
        }
        let mut text = Self {
            em,
            title: Vec::new(),
            title_em,
            title_width: 0,
            views,
            has_views_moved_beside: false,
            legend: (needs.legend_size)(em, width),
            heading_width: 0,
            heading_lines: 1,
            status_width: 0,
            axes: Size::default(),
        };
        text.title = font.wrap(needs.title, text.title_style(), width);
        text.title_width = font.widest(&text.title, text.title_style());
        if needs.style.has_captions {
            let padded = |width: i32| if width > 0 { width + CAPTION_PADDING } else { 0 };
            let lines = needs.headings.iter().flat_map(|heading| heading.lines());
            text.heading_width = padded(font.widest(lines, text.heading_style()));
            for heading in &needs.headings {
                text.heading_lines = text.heading_lines.max(heading.trim().lines().count());
            }
            text.status_width = padded(font.widest(&needs.statuses, TextStyle::regular(em)));
        }
        if needs.style.has_axes && needs.style.has_board {
            let digits_width = font.width(&needs.last_row.to_string(), text.axis_style());
            let gap_to_grid = em * 2 / 3;
            text.axes =
                Size { width: digits_width + gap_to_grid, height: text.axis_style().line_height() };
        }
        text
    }

    /// These sizes, with the views under each grid measured for a panel of this `width`.
    pub(super) fn with_width_under(&self, needs: &Needs<'_>, width: i32) -> Self {
        let width = width.clamp(FEWEST_EMS_UNDER * self.em, MOST_EMS_UNDER * self.em);
        let mut text = self.clone();
        for (size, view) in text.views.iter_mut().zip(&needs.beside) {
            if size.position == ViewPosition::Under {
                size.wanted = view.measure(self.em, width);
            }
        }
        text
    }

    /// These sizes, after moving every view that can move from under the grid to beside it.
    /// `None` if no view can.
    pub(super) fn with_views_moved_beside(&self, needs: &Needs<'_>) -> Option<Self> {
        let mut text = self.clone();
        for (size, view) in text.views.iter_mut().zip(&needs.beside) {
            if let Some(width) = view.width_if_moved(self.em) {
                size.position = ViewPosition::Beside;
                size.wanted = view.measure(self.em, width);
                text.has_views_moved_beside = true;
            }
        }
        if text.has_views_moved_beside { Some(text) } else { None }
    }

    pub fn title_style(&self) -> TextStyle {
        TextStyle::bold(self.title_em * 7 / 4)
    }

    pub fn heading_style(&self) -> TextStyle {
        TextStyle::bold(self.em * 7 / 6)
    }

    pub fn axis_style(&self) -> TextStyle {
        TextStyle::regular((self.em * 9 / 10).max(SMALLEST_AXIS_TEXT))
    }

    /// The boxes of the heading and of the status, from the top left corner of a panel of this
    /// `width`.
    pub(super) fn caption(
        &self,
        needs: &Needs<'_>,
        width: i32,
        status_place: StatusPlace,
    ) -> [Rect; 2] {
        let has_text = self.heading_width > 0 || self.status_width > 0;
        if !has_text || status_place == StatusPlace::BesideTitle {
            return [Rect::default(); 2];
        }
        let style = self.heading_style();
        let line_height = style.line_height();
        if status_place == StatusPlace::BesideHeading {
            let height = self.heading_lines as i32 * line_height;
            let heading = Rect::new(0, 0, self.heading_width, height);
            let status = Rect::new(width - self.status_width, 0, self.status_width, line_height);
            return [heading, status];
        }
        // The status goes under the heading. Every panel leaves room for the tallest heading.
        let mut lines = self.heading_lines;
        if self.heading_width > width {
            for heading in &needs.headings {
                let wrapped = needs.style.font.wrap(heading, style, width - CAPTION_PADDING);
                lines = lines.max(wrapped.len());
            }
        }
        let heading = Rect::new(0, 0, self.heading_width.min(width), lines as i32 * line_height);
        let status_height = TextStyle::regular(self.em).line_height();
        [heading, Rect::new(0, heading.bottom(), self.status_width, status_height)]
    }
}
