//! Sets out a picture, given the sizes of its text and of its cells.
//!
//! From the top down, a picture has its title, its rows of panels and its legend. A panel has
//! its caption, then its grid with some views beside it, and then the views that stand under them.

use std::ops::RangeInclusive;

use super::needs::Needs;
use super::packing::{Packing, ViewPosition, area};
use super::places::{Layout, SharedView, Slot};
use super::text::{StatusPlace, TextSizes};
use crate::draw::{PixelPoint, Rect, Size};
use crate::figure::cells::Geometry;

/// A layout's merit, which counts towards its score, is multiplied by this if its side views are
/// not where they asked to be. So the views move only for a clear gain.
const MERIT_OF_MOVED_VIEWS: f64 = 0.85;
/// A long heading may widen its panel up to this many ems. Beyond that it wraps.
const WIDEST_HEADING: i32 = 14;

/// Where the view that all panels share stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SharedPlace {
    UnderPanels,
    BesidePanels,
    /// In an empty slot of the last row of panels.
    InEmptySlot,
}

impl SharedPlace {
    /// The places that are worth trying with this many `columns`.
    pub fn choices(needs: &Needs<'_>, columns: usize) -> Vec<Self> {
        if needs.shared_view().is_none() {
            return vec![Self::UnderPanels];
        }
        let has_empty_slot = columns * needs.rows(columns) > needs.panels;
        if has_empty_slot {
            vec![Self::InEmptySlot, Self::UnderPanels]
        } else {
            vec![Self::UnderPanels, Self::BesidePanels]
        }
    }
}

/// All that is chosen for a layout, except the size of its cells.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    pub needs: &'a Needs<'a>,
    pub text: &'a TextSizes,
    pub columns: usize,
    pub packing: Packing,
    pub shared_place: SharedPlace,
    /// The room that the views of all panels may grow into, from their least sizes. If it is
    /// `None`, each view simply gets the size that it wants.
    pub spare: Option<Size>,
}

/// One panel. Its places are measured from its top left corner.
struct PanelLayout {
    size: Size,
    slot: Slot,
    /// The place of each side view, from the slot's origin.
    views: Vec<Rect>,
    status_place: StatusPlace,
    /// The area of `size` that is not blank.
    covered: f64,
    /// How well the side views are packed, from 0 to 1.
    merit: f64,
}

impl Choices<'_> {
    /// The layout that stays within `bounds` and has the largest of the `pitches`. A pitch is the
    /// distance from one cell to the next.
    pub fn largest_within(&self, bounds: Size, pitches: RangeInclusive<i32>) -> Option<Layout> {
        let (smallest, largest) = pitches.into_inner();
        let mut best = self.lay_out(smallest);
        if !best.canvas.fits_in(bounds) {
            return None;
        }
        // A binary search, up to the pitch at which the grids alone would fill the bounds.
        let [across, down] = self.needs.extent(self.columns);
        let filling_pitch = (f64::from(bounds.width) / across).min(f64::from(bounds.height) / down);
        let mut low = smallest + 1;
        let mut high = largest.min(filling_pitch as i32);
        while low <= high {
            let pitch = (low + high) / 2;
            let layout = self.lay_out(pitch);
            if layout.canvas.fits_in(bounds) {
                best = layout;
                low = pitch + 1;
            } else {
                high = pitch - 1;
            }
        }
        Some(best)
    }

    /// How full the rows of panels are. This is 1 if no slot is empty, and less otherwise.
    pub fn fullness(&self) -> f64 {
        self.needs.fullness(self.columns, self.slots_taken())
    }

    fn slots_taken(&self) -> usize {
        self.needs.panels + usize::from(self.shared_place == SharedPlace::InEmptySlot)
    }

    /// The width that each panel can have on a canvas of this `width`.
    pub fn widest_panel(&self, width: i32) -> i32 {
        let gap = self.gap().width;
        let mut for_panels = width - 2 * self.side_margin();
        if self.shared_place == SharedPlace::BesidePanels {
            for_panels -= gap + self.shared_size().width;
        }
        // There is one gap fewer than there are columns.
        (for_panels + gap) / self.columns as i32 - gap
    }

    /// The gap between two panels. It also holds the row numbers of the right-hand panel.
    fn gap(&self) -> Size {
        Size { width: self.text.axes.width + 2 * self.text.em, height: self.text.em * 5 / 4 }
    }

    /// The margin on the left and on the right. The row numbers stand inside it, so that the title
    /// lines up with the grid.
    fn side_margin(&self) -> i32 {
        let text = self.text;
        let margin = self.needs.margins(text.em, text.title_em).side;
        if text.axes.width > 0 { margin.max(text.axes.width + text.em / 2) } else { margin }
    }

    /// The smallest canvas that holds everything, with cells of this `pitch`.
    ///
    /// A canvas that is far past the limits is refused later, so sums here saturate and do not
    /// overflow.
    pub fn lay_out(&self, pitch: i32) -> Layout {
        let text = self.text;
        let em = text.em;
        let geometry = self.needs.surface.geometry(pitch);
        let panel = self.lay_out_panel(&geometry);

        let gap = self.gap();
        let slot_stride =
            Size { width: panel.size.width + gap.width, height: panel.size.height + gap.height };
        let rows = self.needs.rows(self.columns);
        let all_panels = Size {
            width: slot_stride.width.saturating_mul(self.columns as i32) - gap.width,
            height: slot_stride.height.saturating_mul(rows as i32) - gap.height,
        };
        // The body of the picture is all that stands between the title and the legend.
        let shared = self.place_shared_view(all_panels, panel.size);
        let body = Size {
            width: all_panels.width.max(shared.right()),
            height: all_panels.height.max(shared.bottom()),
        };

        let margins = self.needs.margins(em, text.title_em);
        let side_margin = self.side_margin();
        let width = body.width.max(text.title_width).max(text.legend.width);
        let title_height = text.title_style().line_height() * text.title.len() as i32;
        let title = Rect::new(side_margin, margins.top, width, title_height);
        let gap_under_title = if title_height > 0 { em * 3 / 4 } else { 0 };
        let first_panel = PixelPoint::new(
            side_margin + (width - body.width) / 2,
            title.bottom() + gap_under_title,
        );
        let body_bottom = first_panel.y.saturating_add(body.height);
        let legend =
            Rect::new(side_margin, body_bottom.saturating_add(em), width, text.legend.height);
        // With no legend, the bottom margin is larger by half, to match the top margin.
        let under_body = if legend.height > 0 {
            em + legend.height + margins.bottom
        } else {
            margins.bottom * 3 / 2
        };

        let mut first_slot = panel.slot.moved_by(first_panel);
        if panel.status_place == StatusPlace::BesideTitle {
            let x = first_panel.x + panel.size.width - text.status_width;
            first_slot.status = Rect::new(x, title.y, text.status_width, title_height);
        }
        let shared_view = |index| SharedView { index, place: shared.moved_by(first_panel) };
        let mut merit = panel.merit;
        if self.packing != Packing::AsAsked {
            merit *= MERIT_OF_MOVED_VIEWS;
        }
        if text.has_views_moved_beside {
            merit *= MERIT_OF_MOVED_VIEWS;
        }
        Layout {
            canvas: Size {
                width: width.saturating_add(2 * side_margin),
                height: body_bottom.saturating_add(under_body),
            },
            text: text.clone(),
            geometry,
            title,
            legend,
            status_place: panel.status_place,
            first_slot,
            views: panel.views,
            shared_view: self.needs.shared_view().map(shared_view),
            slot_stride,
            columns: self.columns,
            panels: self.needs.panels,
            slots_taken: self.slots_taken(),
            body_height: body.height,
            covered: panel.covered * self.needs.panels as f64 + area(shared.size()),
            merit,
        }
    }

    /// The size of the shared view, before it gets any spare room.
    fn shared_size(&self) -> Size {
        let Some(index) = self.needs.shared_view() else { return Size::default() };
        let view = self.text.views[index];
        match view.least {
            Some(least) if self.spare.is_some() => least,
            _ => view.wanted,
        }
    }

    /// The place of the shared view, from the top left corner of `all_panels`. It is empty if
    /// there is no shared view. Each panel has the size `one_panel`.
    fn place_shared_view(&self, all_panels: Size, one_panel: Size) -> Rect {
        if self.needs.shared_view().is_none() {
            return Rect::default();
        }
        let size = self.shared_size();
        let gap = self.gap();
        // The shared view may grow to twice its size, but only if no view beside a grid takes the
        // spare room. A view is movable just when it asks to stand beside a grid.
        let has_views_beside = self.text.views.iter().any(|view| view.position.is_movable());
        let spare = if has_views_beside { Size::default() } else { self.spare.unwrap_or_default() };
        let extra_width = spare.width.min(size.width);
        let extra_height = spare.height.min(size.height);
        match self.shared_place {
            SharedPlace::UnderPanels => {
                let top = all_panels.height.saturating_add(gap.height);
                Rect::new(0, top, all_panels.width.max(size.width), size.height + extra_height)
            }
            SharedPlace::BesidePanels => {
                let left = all_panels.width.saturating_add(gap.width);
                let width = size.width + extra_width;
                // A diagram reads best when it is no higher than wide.
                Rect::new(left, 0, width, all_panels.height.min(width).max(size.height))
            }
            SharedPlace::InEmptySlot => {
                let empty_slots = self.columns * self.needs.rows(self.columns) - self.slots_taken();
                // The last row stands in the middle, so half of its empty slots are on the right.
                let on_the_right = empty_slots as i32 * (one_panel.width + gap.width) / 2;
                Rect::new(
                    all_panels.width - on_the_right - one_panel.width,
                    all_panels.height - one_panel.height,
                    one_panel.width.max(size.width),
                    one_panel.height.max(size.height),
                )
            }
        }
    }

    fn lay_out_panel(&self, geometry: &Geometry) -> PanelLayout {
        let text = self.text;
        let em = text.em;
        // The outer half of the wall around the grid lies beyond its cells.
        let half_wall = geometry.inner.x;
        let border = if self.needs.style.has_board { half_wall.max(1) } else { 0 };
        let grid_with_border = Rect::of_size(geometry.size).inset(-border).size();
        let spare_per_panel = self.spare.map(|spare| Size {
            width: spare.width / self.columns as i32,
            height: spare.height / self.needs.rows(self.columns) as i32,
        });
        let packed = self.packing.pack(&text.views, grid_with_border, spare_per_panel, em);
        let is_under = |&index: &usize| text.views[index].position == ViewPosition::Under;
        let views_under: Vec<usize> = (0..text.views.len()).filter(is_under).collect();

        // The body of a panel is all that stands under its caption.
        let mut body = packed.size;
        for &index in &views_under {
            body.width = body.width.max(text.views[index].wanted.width);
        }
        let width =
            body.width.max(text.status_width).max(text.heading_width.min(WIDEST_HEADING * em));
        // The grid and the views beside it stand in the middle, over any wider view under them.
        let shift = (body.width - packed.size.width) / 2;
        let mut views: Vec<Rect> =
            packed.places.iter().map(|place| place.moved(shift, 0)).collect();
        let gap_above_view = em * 3 / 4;
        for &index in &views_under {
            let mut height = text.views[index].wanted.height;
            // If the panel is wider than the view asked for, the view's text may need fewer lines.
            if width > text.views[index].wanted.width {
                height = self.needs.beside[index].measure(em, width).height;
            }
            views[index] = Rect::new(0, body.height + gap_above_view, width, height);
            body.height = views[index].bottom();
        }

        let status_place = self.status_place(body.width);
        let [heading, status] = text.caption(self.needs, width, status_place);
        let caption_height = heading.bottom().max(status.bottom());
        // Markers that overhang a small cell must stay clear of the caption.
        let gap_under_caption = if caption_height > 0 { em * 2 / 3 } else { 0 };
        let body_top = caption_height + gap_under_caption + text.axes.height;
        let grid =
            Rect::of_size(geometry.size).moved(shift + packed.indent + border, body_top + border);
        // The caption and the views under the grid cover the panel's whole width.
        let above_and_under = Size { width, height: body_top + body.height - packed.size.height };
        PanelLayout {
            covered: packed.covered + area(above_and_under),
            size: Size { width, height: body_top + body.height },
            slot: Slot { heading, status, grid, origin: PixelPoint::new(0, body_top) },
            views,
            status_place,
            merit: packed.merit,
        }
    }

    /// The highest place at which the status fits, over a panel whose body has this `width`.
    fn status_place(&self, width: i32) -> StatusPlace {
        let text = self.text;
        let fits_beside_title = text.title.len() == 1
            && text.title_width + 2 * text.title_em + text.status_width <= width;
        if self.needs.title_is_heading && fits_beside_title {
            StatusPlace::BesideTitle
        } else if text.heading_width + text.em + text.status_width <= width {
            StatusPlace::BesideHeading
        } else {
            StatusPlace::UnderHeading
        }
    }
}
