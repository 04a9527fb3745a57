//! Sets out a picture, given the sizes of its text and of its cells.
//!
//! From the top down, a picture has its title, its rows of panels and its legend. A panel has
//! its caption, then its grid with the views beside that, and then the views under both.

use super::needs::Needs;
use super::packing::{Packing, ViewPosition};
use super::places::{Layout, Slot};
use super::text::{StatusPlace, TextSizes, margin};
use crate::draw::{PixelPoint, Rect, Size};
use crate::figure::cells::Geometry;

/// A layout's merit is multiplied by this if its side views are not where they asked to be.
/// So they move only for a clear gain.
const MERIT_OF_MOVED_VIEWS: f64 = 0.85;
/// A long heading may widen its panel up to this many ems. Beyond that it wraps.
const WIDEST_HEADING: i32 = 14;

/// All that is chosen for a layout, but the size of its cells.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    pub needs: &'a Needs<'a>,
    pub text: &'a TextSizes,
    pub columns: usize,
    pub packing: Packing,
    /// On a canvas of a given size, the room that the views of each panel may grow into.
    pub spare: Option<Size>,
}

/// One panel, from its own top left corner.
struct PanelLayout {
    size: Size,
    slot: Slot,
    /// The place of each side view, from the slot's origin.
    views: Vec<Rect>,
    status_place: StatusPlace,
    /// How well the side views are packed, from 0 to 1.
    merit: f64,
}

impl Choices<'_> {
    /// The layout with the largest cells that stays within `bounds`. Their pitch is at least `smallest`.
    pub fn largest_within(&self, bounds: Size, smallest: i32) -> Option<Layout> {
        let mut best = self.lay_out(smallest);
        if !best.canvas.fits_in(bounds) {
            return None;
        }
        // A binary search, up to the pitch at which the grids alone would fill the bounds.
        let [across, down] = self.needs.extent(self.columns);
        let mut low = smallest + 1;
        let mut high =
            (f64::from(bounds.width) / across).min(f64::from(bounds.height) / down) as i32;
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

    /// The smallest canvas that holds everything, with cells of this `pitch`.
    ///
    /// A canvas that is far past the limits is refused later, so sums here saturate and do not overflow.
    pub fn lay_out(&self, pitch: i32) -> Layout {
        let text = self.text;
        let em = text.em;
        let geometry = self.needs.surface.geometry(pitch);
        let panel = self.lay_out_panel(&geometry);

        // The gap between two panels also holds the row numbers of the one on the right.
        let gap = Size { width: text.axes.width + 2 * em, height: em * 5 / 4 };
        let slot_stride =
            Size { width: panel.size.width + gap.width, height: panel.size.height + gap.height };
        let rows = self.needs.rows(self.columns);
        let panels_width = slot_stride.width.saturating_mul(self.columns as i32) - gap.width;
        let panels_height = slot_stride.height.saturating_mul(rows as i32) - gap.height;

        // The axes hang in the margin, so that the title lines up with the grid.
        let side_margin = margin(text.title_em).max(text.axes.width + em / 2);
        let width = panels_width.max(text.title_width).max(text.legend.width);
        let title_height = text.title_style().line_height() * text.title.len() as i32;
        let top_margin = text.title_em * 4 / 3;
        let title = Rect::new(side_margin, top_margin, width, title_height);
        let gap_under_title = if title_height > 0 { em * 3 / 4 } else { 0 };
        let first_panel = PixelPoint::new(
            side_margin + (width - panels_width) / 2,
            title.bottom() + gap_under_title,
        );
        let legend_top = first_panel.y.saturating_add(panels_height).saturating_add(em);
        let legend = Rect::new(side_margin, legend_top, width, text.legend.height);
        let legend_and_margin = if legend.height > 0 { legend.height + em } else { em / 2 };

        let mut first_slot = panel.slot.moved_by(first_panel);
        if panel.status_place == StatusPlace::BesideTitle {
            let x = first_panel.x + panel.size.width - text.status_width;
            first_slot.status = Rect::new(x, title.y, text.status_width, title_height);
        }
        let has_moved_views = self.packing != Packing::AsAsked;
        Layout {
            canvas: Size {
                width: width.saturating_add(2 * side_margin),
                height: legend_top.saturating_add(legend_and_margin),
            },
            text: text.clone(),
            geometry,
            title,
            legend,
            status_place: panel.status_place,
            first_slot,
            views: panel.views,
            slot_stride,
            columns: self.columns,
            panels: self.needs.panels,
            merit: if has_moved_views { panel.merit * MERIT_OF_MOVED_VIEWS } else { panel.merit },
        }
    }

    fn lay_out_panel(&self, geometry: &Geometry) -> PanelLayout {
        let text = self.text;
        let em = text.em;
        // The outer half of the wall around the grid lies beyond its cells.
        let border = geometry.inner.x.max(1);
        let grid = Rect::of_size(geometry.size).inset(-border).size();
        let packed = self.packing.pack(&text.views, grid, self.spare, em);
        let is_under = |&index: &usize| text.views[index].position == ViewPosition::Under;
        let views_under: Vec<usize> = (0..text.views.len()).filter(is_under).collect();

        // The body is all of the panel but its caption.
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
            let height = self.needs.beside[index].measure(em, width).height;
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
        PanelLayout {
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
