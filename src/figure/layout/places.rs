//! A finished layout: the place of each part of each panel.

use super::text::{StatusPlace, TextSizes, margin};
use crate::draw::{PixelPoint, Rect, Size};
use crate::figure::cells::Geometry;

/// The places of one panel's parts.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The name of the algorithm.
    pub heading: Rect,
    /// Its counts, or its result.
    pub status: Rect,
    /// The tiles, without the outer half of the border.
    pub grid: Rect,
    /// The top left corner of all that stands under the caption.
    pub(super) origin: PixelPoint,
}

impl Slot {
    pub(super) fn moved_by(self, offset: PixelPoint) -> Self {
        Self {
            heading: self.heading.moved_by(offset),
            status: self.status.moved_by(offset),
            grid: self.grid.moved_by(offset),
            origin: self.origin + offset,
        }
    }
}

/// A finished layout. All panels are alike, so it keeps only the first.
#[derive(Clone)]
pub struct Layout {
    pub canvas: Size,
    pub text: TextSizes,
    pub geometry: Geometry,
    pub title: Rect,
    pub legend: Rect,
    pub status_place: StatusPlace,
    pub(super) first_slot: Slot,
    /// The place of each side view, from the origin of its panel's slot.
    pub(super) views: Vec<Rect>,
    /// The distances from one panel to the next, across and down.
    pub(super) slot_stride: Size,
    pub(super) columns: usize,
    pub(super) panels: usize,
    /// How well the side views are packed, from 0 to 1.
    pub(super) merit: f64,
}

impl Layout {
    /// The places of the parts of `panel`.
    pub fn slot(&self, panel: usize) -> Slot {
        let column = panel % self.columns;
        let row = panel / self.columns;
        // A last row that is not full stands in the middle: each missing panel moves it half
        // a stride to the right.
        let gaps_in_row = ((row + 1) * self.columns).saturating_sub(self.panels);
        let half_strides = (2 * column + gaps_in_row) as i32;
        let x = half_strides * self.slot_stride.width / 2;
        self.first_slot.moved_by(PixelPoint::new(x, row as i32 * self.slot_stride.height))
    }

    /// The place of each side view of `panel`.
    pub fn beside(&self, panel: usize) -> impl Iterator<Item = Rect> {
        let origin = self.slot(panel).origin;
        self.views.iter().map(move |place| place.moved_by(origin))
    }

    /// This layout in the middle of a larger `canvas`.
    pub fn centred_on(self, canvas: Size) -> Self {
        let offset =
            PixelPoint::new(canvas.width - self.canvas.width, canvas.height - self.canvas.height)
                / 2;
        Self {
            canvas,
            title: self.title.moved_by(offset),
            legend: self.legend.moved_by(offset),
            first_slot: self.first_slot.moved_by(offset),
            ..self
        }
    }

    /// This layout in the middle of a slide, but for its title. That stands in the top left
    /// corner, so that it does not jump from one slide of a talk to the next.
    pub fn on_slide(self, canvas: Size) -> Self {
        let margin = margin(self.text.title_em);
        let top = self.title.y;
        let mut layout = self.centred_on(canvas);
        if layout.text.title.is_empty() {
            return layout;
        }
        layout.title = Rect::new(margin, top, canvas.width - 2 * margin, layout.title.height);
        if layout.status_place == StatusPlace::BesideTitle {
            let status = &mut layout.first_slot.status;
            status.x = layout.title.right() - status.width;
            status.y = top;
        }
        layout
    }

    /// A rectangle that holds all of a panel's text that can change. It is empty if there is none.
    /// A transparent animation puts an opaque card there.
    pub fn changing_text(&self, panel: usize) -> Rect {
        let Slot { heading, status, grid, origin } = self.slot(panel);
        let mut parts = vec![heading, status];
        parts.retain(|part| !part.is_empty());
        // A caption's card is as wide as its grid, however short the text.
        if let Some(&caption) = parts.first() {
            parts.push(Rect { x: origin.x, width: grid.right() - origin.x, ..caption });
        }
        // One card holds the grid and its axes too, if there are views around them.
        if !self.views.is_empty() {
            parts.extend(self.beside(panel));
            parts.push(grid);
            parts.push(grid.moved(-self.text.axes.width, -self.text.axes.height));
        }
        parts.into_iter().reduce(Rect::union).unwrap_or_default()
    }
}
