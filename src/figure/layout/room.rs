//! The two kinds of room that a picture can have: a canvas that grows as it needs, and one
//! whose size is given. Each says which layouts are worth trying, and how good each is.
//!
//! A merit is a number from 0 to 1, where 1 is best. A score is a product of merits and sizes.

use std::ops::RangeInclusive;

use super::arrange::Choices;
use super::limits::MAX_SIDE;
use super::needs::Needs;
use super::packing::Packing;
use super::places::Layout;
use super::text::{TextSizes, margin};
use crate::draw::Size;
use crate::figure::Sizing;

/// A picture with no given size fills this much, if its cells can be that small.
const USUAL_CANVAS: Size = Size { width: 960, height: 1000 };
/// A large grid may make it this wide or high before its cells shrink any further.
const LARGEST_USUAL_SIDE: f64 = 2100.0;
/// Side views always leave a grid this many pixels each way.
const LEAST_GRID_SIDE: i32 = 440;

/// The layout never chooses ordinary text of fewer pixels than this.
const SMALLEST_EM: i32 = 9;
/// The size of ordinary text in pixels, if nothing calls for another.
const USUAL_EM: i32 = 13;
/// Beside large cells the text is larger too, up to this.
const LARGEST_EM_BY_CELLS: i32 = 17;

/// The room in which a layout is searched for.
pub trait Room {
    /// The sizes of text to try, the largest first.
    fn text_sizes(&self) -> Vec<TextSizes>;

    /// The numbers of columns to try, when side views have this `packing`.
    fn columns(&self, packing: Packing) -> RangeInclusive<usize>;

    /// The layout for these `choices` that makes the most of the room, and its score. It may
    /// be `None` if that score could not be more than `score_to_beat`.
    fn fill(&self, choices: Choices<'_>, score_to_beat: f64) -> Option<(Layout, f64)>;
}

/// A canvas that is as large as the picture needs.
pub struct GrowingRoom<'a> {
    pub needs: &'a Needs<'a>,
    /// The pitch, if the style gives it.
    pub pitch: Option<i32>,
    /// The smallest pitch that can be read.
    pub smallest: i32,
}

impl Room for GrowingRoom<'_> {
    fn text_sizes(&self) -> Vec<TextSizes> {
        vec![usual_text(self.needs)]
    }

    fn columns(&self, packing: Packing) -> RangeInclusive<usize> {
        let columns = usual_columns(self.needs, packing);
        columns..=columns
    }

    /// Every choice gets cells of a good size, so only the shape of the result counts.
    fn fill(&self, choices: Choices<'_>, _score_to_beat: f64) -> Option<(Layout, f64)> {
        let pitch = self.pitch.unwrap_or_else(|| self.usual_pitch(choices));
        let layout = self.with_text_to_suit(choices, pitch);
        let score = layout.merit * shape_merit(layout.canvas);
        Some((layout, score))
    }
}

impl GrowingRoom<'_> {
    /// The pitch that fills the usual canvas, or a larger one if such cells would be too small.
    fn usual_pitch(&self, choices: Choices<'_>) -> i32 {
        let style = self.needs.style;
        let surface = self.needs.surface.style();
        let filling = match choices.largest_within(self.usual_bounds(choices), 1) {
            Some(layout) => layout.geometry.pitch.min(surface.largest_pitch),
            None => 1,
        };
        let [across, down] = self.needs.extent(choices.columns);
        let comfortable =
            ((LARGEST_USUAL_SIDE / across.max(down)) as i32).min(surface.comfortable_pitch);
        // Labels at their smallest can only just be read, so they get a quarter more.
        let is_labelled = !style.labels.is_empty() || style.has_cells_to_fill_in;
        let readable = if is_labelled { self.smallest * 5 / 4 } else { self.smallest };
        filling.max(comfortable).max(readable)
    }

    /// The usual canvas, enlarged if captions and side views would leave the grids too little of it.
    fn usual_bounds(&self, choices: Choices<'_>) -> Size {
        let mut bounds = choices.lay_out(1).canvas;
        let for_grids = LEAST_GRID_SIDE * choices.columns as i32;
        let has_views_beside = room_of_views(choices.text, choices.packing).width > 0;
        if choices.packing == Packing::Below {
            bounds.width = bounds.width.max(for_grids);
        } else if has_views_beside && choices.columns == 1 {
            // A lone grid may be half as wide again, so as to come near the height of its views.
            let views =
                choices.packing.pack(&choices.text.views, Size::default(), None, USUAL_EM).size;
            let [across, down] = self.needs.surface.extent();
            let as_high_as_views = (f64::from(views.height) * across / down) as i32;
            bounds.width += as_high_as_views.clamp(for_grids, for_grids * 3 / 2);
        } else if has_views_beside {
            bounds.width += for_grids;
        }
        if choices.packing == Packing::Below || self.needs.style.has_table {
            bounds.height += LEAST_GRID_SIDE;
        }
        Size {
            width: bounds.width.max(USUAL_CANVAS.width),
            height: bounds.height.max(USUAL_CANVAS.height),
        }
    }

    /// The layout with cells of this `pitch`, and text that grows with them and with the canvas.
    fn with_text_to_suit(&self, choices: Choices<'_>, pitch: i32) -> Layout {
        /// On a large canvas the text grows, so that the grids are no more ems across than this.
        const EMS_ACROSS_GRIDS: i32 = 70;
        /// The title and the legend do not wrap at fewer ems than this, however narrow the grids are.
        const LEAST_EMS_IN_A_LINE: i32 = 36;
        let needs = self.needs;
        let [width, height] = needs
            .extent(choices.columns)
            .map(|pitches| ((pitches * f64::from(pitch)) as i32).min(MAX_SIDE));
        let geometry = needs.surface.geometry(pitch);
        let by_cells =
            (geometry.room() / geometry.surface.ems_in_cell).clamp(USUAL_EM, LARGEST_EM_BY_CELLS);
        // The longer side decides, but the height counts only up to twice the width.
        let by_canvas = width.max(height.min(2 * width)) / EMS_ACROSS_GRIDS;
        let em = by_cells.max(by_canvas);

        // The title and the legend wrap at the width of the picture, which a first try tells.
        let wrapped_at = |width: i32| {
            Choices { text: &TextSizes::new(needs, em, em, width), ..choices }.lay_out(pitch)
        };
        let least_width = LEAST_EMS_IN_A_LINE * em;
        let first_try = wrapped_at(least_width);
        wrapped_at(first_try.legend.width.max(least_width))
    }
}

/// A canvas whose width is given, and perhaps its height.
pub struct FixedRoom<'a> {
    needs: &'a Needs<'a>,
    bounds: Size,
    /// Whether the height of `bounds` is given. If not, it is only a limit.
    has_height: bool,
    /// Whether any number of columns will do, unless the scene itself names one.
    takes_any_columns: bool,
    /// The size of text that suits the canvas.
    natural_em: i32,
    /// The smallest pitch that can be read.
    smallest: i32,
}

impl<'a> FixedRoom<'a> {
    /// A canvas as wide as `bounds`, and no higher.
    pub fn of_width(needs: &'a Needs<'a>, bounds: Size, smallest: i32) -> Self {
        // Text has its usual size, unless the canvas would be more or fewer ems across than these.
        const FEWEST_EMS_ACROSS: i32 = 28;
        const MOST_EMS_ACROSS: i32 = 66;
        let em = USUAL_EM.clamp(bounds.width / MOST_EMS_ACROSS, bounds.width / FEWEST_EMS_ACROSS);
        let natural_em = em.max(SMALLEST_EM);
        Self { needs, bounds, has_height: false, takes_any_columns: false, natural_em, smallest }
    }

    /// A canvas of just this `size`.
    pub fn of_size(needs: &'a Needs<'a>, size: Size, smallest: i32) -> Self {
        // Text has its usual size, unless the canvas would be more or fewer ems high than
        // these. It is never larger than the width alone would make it.
        const FEWEST_EMS_DOWN: i32 = 18;
        const MOST_EMS_DOWN: i32 = 34;
        let room = Self::of_width(needs, size, smallest);
        let ems_down = (size.height / USUAL_EM).clamp(FEWEST_EMS_DOWN, MOST_EMS_DOWN);
        let natural_em = room.natural_em.min(size.height / ems_down).max(SMALLEST_EM);
        Self { has_height: true, natural_em, ..room }
    }

    pub fn with_any_columns(self) -> Self {
        Self { takes_any_columns: true, ..self }
    }

    /// Whether the picture keeps the whole canvas. On a page it takes only what it uses.
    fn is_slide(&self) -> bool {
        matches!(self.needs.style.sizing, Sizing::Canvas(_))
    }

    /// The score for the sizes of the cells and the text. It rises with both.
    fn size_score(&self, choices: Choices<'_>, pitch: i32) -> f64 {
        /// Text of less than this share of its natural size is a last resort.
        const LEGIBLE_SHARE: f64 = 0.75;
        /// The weight of a full last row of panels. It only decides a near tie.
        const FULLNESS_WEIGHT: f64 = 0.2;
        let em = f64::from(choices.text.em);
        // Cells are roomy once they are three ems wide, and half as wide again as they must be.
        let roomy = (3 * self.natural_em).max(self.smallest * 3 / 2);
        // Until cells are roomy, their size counts twice as much as the text's. Up to double
        // that size it counts as much, and beyond that half as much.
        let cells = f64::from(pitch.min(2 * roomy)).sqrt()
            * f64::from(pitch).sqrt()
            * f64::from(pitch.min(roomy));
        let legibility = (em / (LEGIBLE_SHARE * f64::from(self.natural_em))).min(1.0);
        // Cubing makes the score fall steeply once the text is too small.
        let text = em * legibility * legibility * legibility;
        let fullness =
            1.0 - FULLNESS_WEIGHT + FULLNESS_WEIGHT * self.needs.fullness(choices.columns);
        cells * text * fullness
    }

    /// How well `layout` suits the shape of the room.
    fn shape_merit(&self, layout: &Layout) -> f64 {
        /// A slide looks full if its panels take this share of its width, and all its height.
        const FULL_WIDTH_SHARE: f64 = 0.6;
        /// A picture of a given width is easiest to take in if it is this many times as wide as high.
        const LANDSCAPE: f64 = 1.5;
        let width = f64::from(self.bounds.width);
        let height = f64::from(layout.canvas.height);
        if self.is_slide() {
            let across = f64::from(layout.slot_stride.width) * layout.columns as f64 / width;
            (across / FULL_WIDTH_SHARE).min(1.0) * height / f64::from(self.bounds.height)
        } else if !self.has_height && self.needs.has_movable_views() {
            // Without this, views would always go under the grid, to make way for larger cells.
            shape_merit(layout.canvas) * (width / height / LANDSCAPE).min(1.0)
        } else {
            1.0
        }
    }
}

impl Room for FixedRoom<'_> {
    /// From the natural size down to half of that, in tenths.
    fn text_sizes(&self) -> Vec<TextSizes> {
        let mut ems: Vec<i32> =
            (5..=10).rev().map(|tenths| (self.natural_em * tenths / 10).max(SMALLEST_EM)).collect();
        ems.dedup();
        let mut sizes = Vec::new();
        for em in ems {
            // All slides of a talk should have titles of one size.
            let title_em = if self.is_slide() { self.natural_em } else { em };
            sizes.push(TextSizes::new(
                self.needs,
                em,
                title_em,
                self.bounds.width - 2 * margin(title_em),
            ));
        }
        sizes
    }

    fn columns(&self, packing: Packing) -> RangeInclusive<usize> {
        let needs = self.needs;
        if self.takes_any_columns && needs.style.columns.is_none() {
            return 1..=needs.panels;
        }
        // With only its width given, one column would always have the largest cells.
        let can_compare = self.has_height || needs.has_movable_views();
        if needs.columns.is_none() && can_compare {
            return 1..=needs.panels;
        }
        let columns = usual_columns(needs, packing);
        columns..=columns
    }

    fn fill(&self, mut choices: Choices<'_>, score_to_beat: f64) -> Option<(Layout, f64)> {
        // Merits can only lower a score, so smaller cells than these need not be tried.
        let least_pitch = (self.smallest..=self.bounds.width)
            .find(|&pitch| self.size_score(choices, pitch) > score_to_beat)?;
        // Side views begin at their least size, and then grow into the room that the grids leave.
        if self.has_height {
            choices.spare = Some(Size::default());
        }
        let mut layout = choices.largest_within(self.bounds, least_pitch)?;
        if self.has_height && !choices.text.views.is_empty() {
            choices.spare = Some(Size {
                width: (self.bounds.width - layout.canvas.width) / choices.columns as i32,
                height: (self.bounds.height - layout.canvas.height)
                    / self.needs.rows(choices.columns) as i32,
            });
            layout = choices.lay_out(layout.geometry.pitch);
        }
        let score = self.size_score(choices, layout.geometry.pitch)
            * self.shape_merit(&layout)
            * layout.merit;
        Some((layout, score))
    }
}

/// How well a canvas of this `size` suits a web page, which shrinks a wide one and scrolls a tall one.
fn shape_merit(size: Size) -> f64 {
    // Any width between these two multiples of the height is as good as any other.
    const NARROWEST: f64 = 1.1;
    const WIDEST: f64 = 2.2;
    let ratio = f64::from(size.width) / f64::from(size.height);
    (ratio / NARROWEST).min(WIDEST / ratio).min(1.0)
}

fn usual_text(needs: &Needs<'_>) -> TextSizes {
    TextSizes::new(needs, USUAL_EM, USUAL_EM, USUAL_CANVAS.width - 2 * margin(USUAL_EM))
}

/// The room that the side views add to a grid of the least size.
fn room_of_views(text: &TextSizes, packing: Packing) -> Size {
    let grid = Size { width: LEAST_GRID_SIDE, height: LEAST_GRID_SIDE };
    let size = packing.pack(&text.views, grid, None, text.em).size;
    Size { width: size.width - grid.width, height: size.height - grid.height }
}

/// The columns that the scene names, or else those that let the panels be largest on a
/// landscape page, with few gaps in the last row.
fn usual_columns(needs: &Needs<'_>, packing: Packing) -> usize {
    // Only the proportions of the page matter.
    const PAGE_WIDTH: f64 = 3.0;
    const PAGE_HEIGHT: f64 = 2.0;
    if let Some(columns) = needs.columns {
        return columns;
    }
    if needs.panels == 1 {
        return 1;
    }
    // With its views, a panel is this many times as wide and as high as its grid.
    let views = room_of_views(&usual_text(needs), packing);
    let wider = 1.0 + f64::from(views.width) / f64::from(LEAST_GRID_SIDE);
    let higher = 1.0 + f64::from(views.height) / f64::from(LEAST_GRID_SIDE);
    let score = |columns: usize| {
        let [across, down] = needs.extent(columns);
        let pitch = (PAGE_WIDTH / across / wider).min(PAGE_HEIGHT / down / higher);
        pitch * needs.fullness(columns)
    };
    (1..=needs.panels).max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(1)
}
