//! A finished layout: the place of each part of each panel.

use super::text::{StatusPlace, TextSizes};
use crate::draw::{PixelPoint, Rect, Size};
use crate::figure::cells::Geometry;

/// The places of one panel's parts.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The name of the algorithm.
    pub heading: Rect,
    /// Its counts, or its result.
    pub status: Rect,
    /// The tiles of the cells, without the outer half of the wall around them.
    pub grid: Rect,
    /// The top left corner of all that stands under the caption, which is the heading and status.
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

/// The view that all panels share.
#[derive(Clone, Copy)]
pub struct SharedView {
    /// Its number among the side views.
    pub index: usize,
    pub place: Rect,
}

/// A finished layout. All panels are alike, so it keeps the places of only the first panel.
#[derive(Clone)]
pub struct Layout {
    pub canvas: Size,
    pub text: TextSizes,
    pub geometry: Geometry,
    pub title: Rect,
    pub legend: Rect,
    pub status_place: StatusPlace,
    pub(super) first_slot: Slot,
    /// The place of each side view, measured from the `origin` of its panel's slot.
    pub(super) views: Vec<Rect>,
    /// The view that all panels share, if there is one.
    pub(super) shared_view: Option<SharedView>,
    /// The distances from one panel to the next, across and down.
    pub(super) slot_stride: Size,
    pub(super) columns: usize,
    pub(super) panels: usize,
    /// The number of panels, and one more if the shared view fills a gap in their last row.
    pub(super) slots_taken: usize,
    /// The height of all that stands between the title and the legend.
    pub(super) body_height: i32,
    /// How much of the area between the title and the legend is not blank, in square pixels.
    pub(super) covered: f64,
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
        let gaps_in_row = ((row + 1) * self.columns).saturating_sub(self.slots_taken);
        let half_strides = (2 * column + gaps_in_row) as i32;
        let x = half_strides * self.slot_stride.width / 2;
        self.first_slot.moved_by(PixelPoint::new(x, row as i32 * self.slot_stride.height))
    }

    /// The place of each side view of `panel`. The shared view belongs to the first panel. For any
    /// other panel, its place is an empty rectangle.
    pub fn side_view_places(&self, panel: usize) -> Vec<Rect> {
        let origin = self.slot(panel).origin;
        let mut places: Vec<Rect> = self.views.iter().map(|place| place.moved_by(origin)).collect();
        if panel == 0
            && let Some(shared) = self.shared_view
        {
            places[shared.index] = shared.place;
        }
        places
    }

    /// This layout in the middle of a larger `canvas`.
    pub fn centred_on(self, canvas: Size) -> Self {
        let offset =
            PixelPoint::new(canvas.width - self.canvas.width, canvas.height - self.canvas.height)
                / 2;
        let moved =
            |shared: SharedView| SharedView { place: shared.place.moved_by(offset), ..shared };
        Self {
            canvas,
            shared_view: self.shared_view.map(moved),
            title: self.title.moved_by(offset),
            legend: self.legend.moved_by(offset),
            first_slot: self.first_slot.moved_by(offset),
            ..self
        }
    }

    /// This layout in the middle of a slide, except for its title. The title stands in the top left
    /// corner, `margin` from the side, so that it does not jump from slide to slide.
    pub fn on_slide(self, canvas: Size, margin: i32) -> Self {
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

    /// Rectangles that hold all the text that can change. A transparent animation puts an opaque
    /// rectangle, called a card, behind each.
    pub fn changing_text(&self) -> Vec<Rect> {
        let mut places: Vec<Rect> =
            (0..self.panels).map(|panel| self.changing_text_of(panel)).collect();
        if let Some(shared) = self.shared_view {
            places.push(shared.place);
        }
        places.retain(|place| !place.is_empty());
        places
    }

    /// A rectangle that holds all of a panel's text that can change. It is empty if there is none.
    fn changing_text_of(&self, panel: usize) -> Rect {
        let Slot { heading, status, grid, origin } = self.slot(panel);
        let mut parts = vec![heading, status];
        parts.retain(|part| !part.is_empty());
        // A caption's card is as wide as its grid, however short the text.
        if let Some(&caption) = parts.first() {
            parts.push(Rect { x: origin.x, width: grid.right() - origin.x, ..caption });
        }
        // If there are side views, the card holds them too, with the grid and its axes.
        let side_views: Vec<&Rect> = self.views.iter().filter(|place| !place.is_empty()).collect();
        if !side_views.is_empty() {
            parts.extend(side_views.iter().map(|place| place.moved_by(origin)));
            parts.push(grid);
            // The axes lie to the left of the grid and above it, so the grid is added again,
            // shifted that way.
            parts.push(grid.moved(-self.text.axes.width, -self.text.axes.height));
        }
        parts.into_iter().reduce(Rect::union).unwrap_or_default()
    }
}
