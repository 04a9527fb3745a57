//! The two kinds of room that a picture can have: a canvas that grows as it needs, and a canvas
//! whose size is given. Each says which layouts are worth trying, and how large their cells get.
//!
//! An *em* is the size of text, and the *pitch* is the distance from one cell to the next. Both are
//! in pixels.

use super::arrange::Choices;
use super::limits::MAX_SIDE;
use super::needs::Needs;
use super::packing::{Packing, ViewPosition};
use super::places::Layout;
use super::score::{Scoring, Viewing};
use super::text::TextSizes;
use crate::draw::Size;
use crate::figure::Sizing;

/// A picture with no given size fills this much, if its cells can be that small.
const USUAL_CANVAS: Size = Size { width: 960, height: 1000 };
/// Such a picture is taken to be seen in a window of this size.
const USUAL_WINDOW: Size = Size { width: 1280, height: 860 };
/// A large grid may make the picture this wide or high before the cells shrink any further.
const LARGEST_USUAL_SIDE: f64 = 2100.0;
/// Side views always leave a grid this many pixels each way.
const LEAST_GRID_SIDE: i32 = 440;

/// The layout never chooses ordinary text of fewer pixels than this.
const SMALLEST_EM: i32 = 9;
/// The size of ordinary text in pixels, if nothing calls for another.
const USUAL_EM: i32 = 13;
/// Beside large cells the text is larger too, up to this many pixels.
const LARGEST_EM_BY_CELLS: i32 = 17;
/// On a wide canvas the text grows, so that the canvas is no more ems across than this.
const MOST_EMS_ACROSS: i32 = 66;

/// No cell is smaller than one pixel.
const LEAST_PITCH: i32 = 1;

/// The room in which a layout is searched for.
pub trait Room {
    fn scoring(&self) -> Scoring;

    /// The sizes of text and of views to try, the best first.
    fn text_sizes(&self) -> Vec<TextSizes>;

    /// The numbers of columns to try.
    fn columns(&self) -> Vec<usize>;

    /// The layout for these `choices` that makes the most of the room. The result may be `None` if
    /// no layout fits, or if none could score more than `score_to_beat`.
    fn fill(&self, choices: Choices<'_>, score_to_beat: f64) -> Option<Layout>;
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
    fn scoring(&self) -> Scoring {
        Scoring {
            viewing: Viewing::InWindow(USUAL_WINDOW),
            natural_em: self.needs.resized(USUAL_EM),
            smallest_pitch: self.smallest,
        }
    }

    fn text_sizes(&self) -> Vec<TextSizes> {
        let em = self.needs.resized(USUAL_EM);
        let width = USUAL_CANVAS.width - 2 * self.needs.margins(em, em).side;
        vec![TextSizes::new(self.needs, em, em, width)]
    }

    fn columns(&self) -> Vec<usize> {
        self.needs.usual_columns()
    }

    fn fill(&self, choices: Choices<'_>, _score_to_beat: f64) -> Option<Layout> {
        let pitch = self.pitch.unwrap_or_else(|| self.usual_pitch(choices));
        Some(self.with_text_to_suit(choices, pitch))
    }
}

impl GrowingRoom<'_> {
    /// The pitch that fills the usual canvas, or a larger pitch if such cells would be too small.
    fn usual_pitch(&self, choices: Choices<'_>) -> i32 {
        let style = self.needs.style;
        let surface = self.needs.surface.style();
        let pitches = LEAST_PITCH..=surface.largest_pitch;
        let filling = match choices.largest_within(self.usual_bounds(choices), pitches) {
            Some(layout) => layout.geometry.pitch,
            None => LEAST_PITCH,
        };
        let [across, down] = self.needs.extent(choices.columns);
        let comfortable =
            ((LARGEST_USUAL_SIDE / across.max(down)) as i32).min(surface.comfortable_pitch);
        let mut readable = self.smallest;
        if !style.labels.is_empty() || style.has_cells_to_fill_in {
            // Labels at their smallest can only just be read, so they get a quarter more.
            readable = self.needs.resized(self.smallest * 5 / 4).max(self.smallest);
        }
        let over_views = self.pitch_over_views(choices.text).min(surface.largest_pitch);
        filling.max(comfortable).max(readable).max(over_views)
    }

    /// The pitch at which a grid's longer side is a quarter more than the width of views under it.
    /// A smaller grid would not make the picture narrower, and would look tiny above those views.
    fn pitch_over_views(&self, text: &TextSizes) -> i32 {
        let views_under = text.views.iter().filter(|view| view.position == ViewPosition::Under);
        let width = views_under.map(|view| view.wanted.width).max().unwrap_or(0);
        let [across, down] = self.needs.surface.extent();
        (f64::from(width * 5 / 4) / across.max(down)) as i32
    }

    /// The usual canvas, enlarged if captions and side views would leave the grids too small.
    fn usual_bounds(&self, choices: Choices<'_>) -> Size {
        // With the smallest cells, nearly all of a layout is its captions and its views.
        let mut bounds = choices.lay_out(LEAST_PITCH).canvas;
        let width_for_grids = LEAST_GRID_SIDE * choices.columns as i32;
        let has_views_beside = choices.text.views.iter().any(|view| view.position.is_movable());
        if choices.packing == Packing::Below {
            bounds.width = bounds.width.max(width_for_grids);
        } else if has_views_beside && choices.columns == 1 {
            // A lone grid may be up to 50% wider, so that its height comes near its views' height.
            let text = choices.text;
            let no_grid = Size::default();
            let spare = None;
            let size_of_views = choices.packing.pack(&text.views, no_grid, spare, text.em).size;
            let [across, down] = self.needs.surface.extent();
            let width_at_equal_height = (f64::from(size_of_views.height) * across / down) as i32;
            bounds.width += width_at_equal_height.clamp(width_for_grids, width_for_grids * 3 / 2);
        } else if has_views_beside {
            bounds.width += width_for_grids;
        } else if !choices.text.views.is_empty() {
            // Several grids with words under them may take a window's whole width.
            bounds.width = bounds.width.max(width_for_grids.min(USUAL_WINDOW.width));
        }
        // Views under the grid may take up the usual height by themselves.
        if choices.packing == Packing::Below || self.needs.style.has_table {
            bounds.height += LEAST_GRID_SIDE;
        }
        Size {
            width: bounds.width.max(USUAL_CANVAS.width),
            height: bounds.height.max(USUAL_CANVAS.height),
        }
    }

    /// The layout with cells of this `pitch`, and text that grows with the cells and the canvas.
    fn with_text_to_suit(&self, choices: Choices<'_>, pitch: i32) -> Layout {
        /// On a large canvas the text grows, so that the grids are no more ems across than this.
        const EMS_ACROSS_GRIDS: i32 = 70;
        /// But a grid keeps this many ems along its longer side, or its views would outgrow it.
        const FEWEST_EMS_IN_A_GRID: i32 = 25;
        /// The title and the legend never wrap at fewer ems than this, however narrow the grids.
        const LEAST_EMS_IN_A_LINE: i32 = 36;
        let needs = self.needs;
        let [width, height] = needs
            .extent(choices.columns)
            .map(|pitches| ((pitches * f64::from(pitch)) as i32).min(MAX_SIDE));
        let geometry = needs.surface.geometry(pitch);
        let em_by_cells =
            (geometry.room() / geometry.surface.ems_in_cell).clamp(USUAL_EM, LARGEST_EM_BY_CELLS);
        // The longer side decides, but the height counts only up to twice the width.
        let mut em_by_canvas = width.max(height.min(2 * width)) / EMS_ACROSS_GRIDS;
        if !needs.beside.is_empty() {
            let longer_side_of_grid = geometry.size.width.max(geometry.size.height);
            em_by_canvas = em_by_canvas.min(longer_side_of_grid / FEWEST_EMS_IN_A_GRID);
        }
        let em = needs.resized(em_by_cells.max(em_by_canvas));

        // The title and the legend wrap at the width of the picture. A first try finds that width.
        let wrapped_at = |width: i32| {
            Choices { text: &TextSizes::new(needs, em, em, width), ..choices }.lay_out(pitch)
        };
        let least_width = LEAST_EMS_IN_A_LINE * em;
        let first_try = wrapped_at(least_width);
        // The legend's place reaches from margin to margin, however short its text.
        let width_between_margins = first_try.legend.width;
        wrapped_at(width_between_margins.max(least_width))
    }
}

/// A canvas whose width is given, and perhaps its height.
#[derive(Clone, Copy)]
pub struct FixedRoom<'a> {
    needs: &'a Needs<'a>,
    bounds: Size,
    /// Whether the height of `bounds` is given. If not, it is only a limit.
    has_height: bool,
    /// Whether any number of columns will do, unless the scene itself gives the number.
    takes_any_columns: bool,
    scoring: Scoring,
    /// The smallest size of text to try.
    least_em: i32,
    largest_pitch: i32,
}

impl<'a> FixedRoom<'a> {
    /// A canvas as wide as `bounds`, and no higher.
    pub fn of_width(needs: &'a Needs<'a>, bounds: Size, smallest_pitch: i32) -> Self {
        /// On a narrow canvas the text shrinks, so that the canvas is at least this many ems wide.
        const FEWEST_EMS_ACROSS: i32 = 28;
        let em = USUAL_EM.clamp(bounds.width / MOST_EMS_ACROSS, bounds.width / FEWEST_EMS_ACROSS);
        // A picture is easiest to take in if it is a little wider than high.
        let window = Size { height: bounds.width * 5 / 6, ..bounds };
        let natural_em = em.max(SMALLEST_EM);
        Self {
            needs,
            bounds,
            has_height: false,
            takes_any_columns: false,
            scoring: Scoring { viewing: Viewing::InWindow(window), natural_em, smallest_pitch },
            least_em: SMALLEST_EM,
            largest_pitch: MAX_SIDE,
        }
    }

    /// A canvas of just this `size`.
    pub fn of_size(needs: &'a Needs<'a>, size: Size, smallest_pitch: i32) -> Self {
        // Text has its usual size, unless the canvas's height in ems would fall outside these two
        // limits. The text is never larger than the width alone would make it.
        const FEWEST_EMS_DOWN: i32 = 18;
        const MOST_EMS_DOWN: i32 = 34;
        let mut room = Self::of_width(needs, size, smallest_pitch);
        let ems_down = (size.height / USUAL_EM).clamp(FEWEST_EMS_DOWN, MOST_EMS_DOWN);
        room.scoring.natural_em =
            room.scoring.natural_em.min(size.height / ems_down).max(SMALLEST_EM);
        room.has_height = true;
        room.scoring.viewing = match needs.style.sizing {
            Sizing::Canvas(_) => Viewing::OnSlide(size),
            _ => Viewing::OnPage,
        };
        room
    }

    /// A canvas for print, as wide as `bounds` and no higher. `window` is the part of a page that
    /// the picture should fit.
    pub fn in_print(needs: &'a Needs<'a>, bounds: Size, window: Size, smallest_pitch: i32) -> Self {
        let least_em = needs.least_printed_em();
        let natural_em = least_em.max(bounds.width / MOST_EMS_ACROSS);
        let scoring = Scoring { viewing: Viewing::InWindow(window), natural_em, smallest_pitch };
        Self { scoring, least_em, ..Self::of_width(needs, bounds, smallest_pitch) }
    }

    pub fn with_any_columns(self) -> Self {
        Self { takes_any_columns: true, ..self }
    }

    /// This room with text of just this `em`.
    pub fn with_em(self, em: i32) -> Self {
        Self { scoring: Scoring { natural_em: em, ..self.scoring }, least_em: em, ..self }
    }

    /// This room with cells of no more than this `pitch`, unless such cells could not be read.
    pub fn with_largest_pitch(self, pitch: i32) -> Self {
        Self { largest_pitch: pitch.max(self.scoring.smallest_pitch), ..self }
    }

    /// The sizes of text to try, the largest first. They go by tenths of the natural size, which is
    /// the size that suits the canvas.
    fn ems(&self) -> Vec<i32> {
        const FEWEST_TENTHS: i32 = 5;
        const NATURAL_TENTHS: i32 = 10;
        const MOST_TENTHS: i32 = 15;
        // `with_em` fixes the size of text by making these two equal.
        let is_em_free = self.least_em < self.scoring.natural_em;
        // With no grid to fill the canvas, the text and the views may grow to fill it.
        let may_grow = !self.needs.style.has_board && is_em_free;
        let most_tenths = if may_grow { MOST_TENTHS } else { NATURAL_TENTHS };
        let mut ems = Vec::new();
        for tenths in (FEWEST_TENTHS..=most_tenths).rev() {
            ems.push((self.scoring.natural_em * tenths / 10).max(self.least_em));
        }
        ems.dedup();
        ems
    }

    /// The em by which the title and the margins are measured, if ordinary text has this `em`.
    /// The title's letters are larger than that: see [`TextSizes::title_style`].
    fn title_em(&self, em: i32) -> i32 {
        match self.needs.style.sizing {
            // All slides of a talk should have titles of one size.
            Sizing::Canvas(_) => self.scoring.natural_em,
            // A figure's title should not outdo the headings of the paper around it.
            Sizing::Printed(_) => em * 3 / 4,
            _ => em,
        }
    }
}

impl Room for FixedRoom<'_> {
    fn scoring(&self) -> Scoring {
        self.scoring
    }

    fn text_sizes(&self) -> Vec<TextSizes> {
        let mut sizes = Vec::new();
        for em in self.ems() {
            let title_em = self.title_em(em);
            let width = self.bounds.width - 2 * self.needs.margins(em, title_em).side;
            let text = TextSizes::new(self.needs, em, title_em, width);
            // Where the height is short, sentences and tables may do better beside the grid.
            let moved =
                if self.has_height { text.with_views_moved_beside(self.needs) } else { None };
            sizes.push(text);
            sizes.extend(moved);
        }
        sizes
    }

    fn columns(&self) -> Vec<usize> {
        let needs = self.needs;
        // `needs.columns` is the scene's number of columns, or else a number that suits the panels.
        // Only the scene's number still holds in a room that takes any columns.
        let takes_any_number = self.takes_any_columns && needs.style.columns.is_none();
        let is_free_to_choose = self.has_height && needs.columns.is_none();
        if takes_any_number || is_free_to_choose {
            return needs.all_columns();
        }
        needs.usual_columns()
    }

    fn fill(&self, choices: Choices<'_>, score_to_beat: f64) -> Option<Layout> {
        let largest_pitch = self.largest_pitch.min(self.bounds.width);
        // A layout never scores more than its `size_score`, so a pitch below this one cannot win.
        let least_pitch = (self.scoring.smallest_pitch..=largest_pitch)
            .find(|&pitch| self.scoring.size_score(pitch, choices.text.em) > score_to_beat)?;
        // Sentences take the width that their panel can have, and so need fewer lines.
        let panel_width = choices.widest_panel(self.bounds.width);
        let text = choices.text.with_width_under(self.needs, panel_width);
        let mut choices = Choices { text: &text, ..choices };

        // Side views begin at their least size, and then grow into the room that the grids leave.
        // With text that is larger than natural, no view is squeezed: each gets the size it wants.
        let is_enlarged = text.em > self.scoring.natural_em;
        let do_views_grow = !is_enlarged && (self.has_height || !self.needs.style.has_board);
        if do_views_grow {
            // With no room to spare yet, each view takes its least size while the pitch is chosen.
            choices.spare = Some(Size::default());
        }
        let layout = choices.largest_within(self.bounds, least_pitch..=largest_pitch)?;
        if !do_views_grow || text.views.is_empty() {
            return Some(layout);
        }
        choices.spare = Some(Size {
            width: self.bounds.width - layout.canvas.width,
            height: self.bounds.height - layout.canvas.height,
        });
        Some(choices.lay_out(layout.geometry.pitch))
    }
}
