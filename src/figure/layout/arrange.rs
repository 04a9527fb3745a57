//! Where everything goes, given the size of the text and of a cell.

use super::needs::{Needs, ViewPosition};
use super::packing::{Packed, Packing};
use super::places::{Layout, Slot, StatusPlace};
use super::text::{TextSizes, margin};
use crate::draw::{Rect, Size};

/// All that is chosen for a layout, but the size of its cells.
#[derive(Clone, Copy)]
pub struct Choices<'a> {
    pub text: &'a TextSizes,
    pub columns: usize,
    pub packing: Packing,
    /// On a canvas of a given size: the room that the views of each panel may grow into.
    pub spare: Option<Size>,
}

impl Choices<'_> {
    /// The layout with the largest cells, of `smallest` pixels or more, that stays within `bounds`.
    pub fn largest_within(&self, needs: &Needs<'_>, bounds: Size, smallest: i32) -> Option<Layout> {
        let fitting = |pitch: i32| {
            let layout = self.lay_out(needs, pitch);
            layout.canvas.fits_in(bounds).then_some(layout)
        };
        let [across, down] = needs.extent(self.columns);
        let most = (f64::from(bounds.width) / across).min(f64::from(bounds.height) / down) as i32;
        let (mut best, mut low, mut high) = (fitting(smallest)?, smallest + 1, most);
        while low <= high {
            let pitch = (low + high) / 2;
            match fitting(pitch) {
                Some(layout) => (low, best) = (pitch + 1, layout),
                None => high = pitch - 1,
            }
        }
        Some(best)
    }

    /// The smallest canvas that holds everything with cells of this `pitch`.
    pub fn lay_out(&self, needs: &Needs<'_>, pitch: i32) -> Layout {
        let (text, em, geometry) = (self.text, self.text.em, needs.geometry(pitch));
        let (tiles, border) = (geometry.size(), geometry.inner.x.max(1));
        let grid = Size { width: tiles.width + 2 * border, height: tiles.height + 2 * border };
        let Packed { places: mut views, size: body, indent, merit } =
            self.packing.pack(&text.views, grid, self.spare, em);
        let under = || {
            (0..text.views.len()).filter(|&index| text.views[index].position == ViewPosition::Under)
        };
        let body_width =
            under().map(|index| text.views[index].wanted.width).fold(body.width, i32::max);

        let is_beside_title = needs.title_is_heading
            && text.title.len() == 1
            && text.title_width + 2 * text.title_em + text.status_width <= body_width;
        let is_stacked =
            !is_beside_title && text.heading_width + em + text.status_width > body_width;
        let slot_width = body_width.max(text.status_width).max(text.heading_width.min(14 * em));
        let [heading, status] = match is_beside_title {
            true => Default::default(),
            false => text.caption(needs, slot_width, is_stacked),
        };
        // All that is narrower than a bar or a table under it stands in the middle.
        let shift = (body_width - body.width) / 2;
        views.iter_mut().for_each(|place| *place = place.moved(shift, 0));
        let mut body_height = body.height;
        for index in under() {
            let height = needs.beside[index].measure(em, slot_width).height;
            views[index] = Rect::new(0, body_height + em * 3 / 4, slot_width, height);
            body_height = views[index].bottom();
        }
        // Markers that overhang a small cell must stay clear of the caption.
        let caption_height = heading.bottom().max(status.bottom());
        let body_y =
            caption_height + text.axes.height + if caption_height > 0 { em * 2 / 3 } else { 0 };
        let gaps = Size { width: text.axes.width + 2 * em, height: em * 5 / 4 };
        let slot_stride =
            Size { width: slot_width + gaps.width, height: body_y + body_height + gaps.height };
        let rows = needs.panels.div_ceil(self.columns) as i32;
        let panels_width = slot_stride.width.saturating_mul(self.columns as i32) - gaps.width;
        let panels_height = slot_stride.height.saturating_mul(rows) - gaps.height;

        // The axes hang in the margin, so that the title lines up with the grid.
        let side = margin(text.title_em).max(text.axes.width + em / 2);
        let width = panels_width.max(text.title_width).max(text.legend.width);
        let title_height = text.title_style().line_height() * text.title.len() as i32;
        let title = Rect::new(side, text.title_em * 4 / 3, width, title_height);
        let x = side + (width - panels_width) / 2;
        let y = title.bottom() + if title_height > 0 { em * 3 / 4 } else { 0 };
        let legend_y = y.saturating_add(panels_height).saturating_add(em);
        let legend = Rect::new(side, legend_y, width, text.legend.height);
        let bottom =
            legend_y.saturating_add(if legend.height > 0 { legend.height + em } else { em / 2 });
        let status_by_title =
            Rect::new(x + slot_width - text.status_width, title.y, text.status_width, title_height);
        Layout {
            canvas: Size { width: width.saturating_add(2 * side), height: bottom },
            text: text.clone(),
            geometry,
            title,
            legend,
            status_place: match (is_beside_title, is_stacked) {
                (true, _) => StatusPlace::BesideTitle,
                (_, true) => StatusPlace::UnderHeading,
                _ => StatusPlace::BesideHeading,
            },
            first_slot: Slot {
                heading: heading.moved(x, y),
                status: if is_beside_title { status_by_title } else { status.moved(x, y) },
                grid: Rect::of_size(tiles).moved(x + shift + indent + border, y + body_y + border),
                origin: [x, y + body_y],
            },
            views,
            slot_stride,
            columns: self.columns,
            panels: needs.panels,
            // Views stay where they asked to be, unless the picture gains clearly.
            merit: merit * if self.packing == Packing::AsAsked { 1.0 } else { 0.85 },
        }
    }
}
