//! The caption above each grid: a heading, and a status that says how far the work has got.

use super::status::{StepNumber, status};
use super::text_box::TextBox;
use super::traits::{Context, Now, PanelState, View};
use crate::draw::{Anchor, Picture, PixelPoint, TextStyle};
use crate::figure::Role;
use crate::figure::layout::{Layout, Slot, StatusPlace};
use crate::timeline::Progress;

/// Keeps the caption of one panel up to date.
pub struct CaptionView<'a> {
    context: &'a Context<'a>,
    layout: &'a Layout,
    panel: usize,
    heading: TextBox<String>,
    status: TextBox<String>,
    /// The panel's progress at the previous update.
    previous: Option<Progress>,
}

/// Whether two moments have the same solver, the same sort of phase and the same count of steps.
fn have_same_count(first: Progress, second: Progress) -> bool {
    first.solver == second.solver
        && std::mem::discriminant(&first.phase) == std::mem::discriminant(&second.phase)
        && first.counted == second.counted
}

impl<'a> CaptionView<'a> {
    pub fn new(
        context: &'a Context<'a>,
        layout: &'a Layout,
        panel: usize,
        picture: &mut Picture,
    ) -> Self {
        let Slot { heading, status, .. } = layout.slot(panel);
        let heading = TextBox::new(context, heading, picture);
        let status = TextBox::new(context, status, picture);
        Self { context, layout, panel, heading, status, previous: None }
    }

    fn show_heading(&mut self, state: &PanelState<'_>, picture: &mut Picture) {
        let Context { style, contents, cells, .. } = self.context;
        let text = contents.panels[self.panel].heading(
            &state.progress,
            contents.names_generators,
            &style.words,
        );
        let bold = self.layout.text.heading_style();
        // Two pixels are kept free, since the last letter of a line may overhang its measured end.
        let width = self.heading.place.width - 2;
        self.heading.show(text, picture, |text| {
            let lines = style.font.wrap(text, bold, width);
            let ink = cells.theme[Role::Text];
            style.font.lines(&lines, bold, PixelPoint::ZERO, Anchor::Left, ink).collect()
        });
    }

    fn show_status(&mut self, state: &PanelState<'_>, picture: &mut Picture) {
        let Context { style, contents, cells, em, .. } = self.context;
        // A panel's `heading` holds words only in a filmstrip, which shows several moments of one
        // run. Those words name the panel's step, so the status need not name it again.
        let step_number = match &contents.panels[self.panel].heading {
            Some(heading) if !heading.is_empty() => StepNumber::InHeading,
            _ => StepNumber::Wanted,
        };
        let text = status(&state.board, &state.progress, style, contents.shows_costs, step_number);

        // The status shares the baseline of whatever it stands beside.
        let regular = TextStyle::regular(*em);
        let place = self.status.place;
        let right_edge = place.width - 1;
        let (style_beside, x, anchor) = match self.layout.status_place {
            StatusPlace::UnderHeading => (regular, 0, Anchor::Left),
            StatusPlace::BesideHeading => {
                (self.layout.text.heading_style(), right_edge, Anchor::Right)
            }
            StatusPlace::BesideTitle => (self.layout.text.title_style(), right_edge, Anchor::Right),
        };
        let at = PixelPoint::new(x, style_beside.baseline(0, place.height));
        self.status.show(text, picture, |text| {
            style.font.text(text, regular, at, anchor, cells.theme[Role::Muted]).collect()
        });
    }
}

impl View for CaptionView<'_> {
    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let state = &now.panels[self.panel];
        // In a fast animation the caption's count changes only a few times a second, so most frames
        // can keep their caption. A figure that goes step by step follows every move.
        let has_same_count =
            self.previous.is_some_and(|previous| have_same_count(previous, state.progress));
        let can_keep_caption = has_same_count && !self.context.style.is_step_by_step();
        self.previous = Some(state.progress);
        if state.has_moved && !can_keep_caption {
            self.show_heading(state, picture);
            self.show_status(state, picture);
        }
    }
}
