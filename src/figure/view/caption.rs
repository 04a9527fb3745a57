//! The heading and the status above each grid.

use super::status::status;
use super::text_box::TextBox;
use super::traits::{Context, Now, View};
use crate::draw::{Anchor, Inks, Picture, TextStyle};
use crate::figure::layout::{Layout, Slot, StatusPlace};
use crate::figure::{Role, Show};
use crate::timeline::Progress;

pub struct CaptionView<'a> {
    context: &'a Context<'a>,
    layout: &'a Layout,
    panel: usize,
    heading: TextBox<String>,
    status: TextBox<String>,
    last: Option<Progress>,
}

impl<'a> CaptionView<'a> {
    pub fn new(
        context: &'a Context<'a>,
        layout: &'a Layout,
        panel: usize,
        picture: &mut Picture,
    ) -> Self {
        let Slot { heading, status, .. } = layout.slot(panel);
        let [heading, status] =
            [heading, status].map(|place| TextBox::new(context, place, picture));
        Self { context, layout, panel, heading, status, last: None }
    }
}

impl View for CaptionView<'_> {
    fn inks(&self, inks: &mut Inks) {
        self.context.add_text_inks(inks);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let (Context { style, contents, cells, em, .. }, state) =
            (self.context, &now.panels[self.panel]);
        // In most frames the counter stands still.
        let gist = |progress: Progress| {
            (progress.solver, std::mem::discriminant(&progress.phase), progress.counted)
        };
        let is_same = self.last.replace(state.progress).map(gist) == Some(gist(state.progress));
        if !state.has_moved || (is_same && !style.is_step_by_step()) {
            return;
        }
        let (font, sizes, width) = (&style.font, &self.layout.text, self.heading.place.width);
        let bold = sizes.heading_style();
        let heading =
            contents.panels[self.panel].heading(&state.progress, contents.names_generators);
        self.heading.show(heading, picture, |text| {
            let lines = font.wrap(text, bold, width - 2);
            font.lines(&lines, bold, [0, 0].into(), Anchor::Left, cells.theme[Role::Text]).collect()
        });
        let (place, regular) = (self.status.place, TextStyle::regular(*em));
        // It shares the baseline of whatever it stands beside.
        let (beside, x, anchor) = match self.layout.status_place {
            StatusPlace::UnderHeading => (regular, 0, Anchor::Left),
            StatusPlace::BesideHeading => (bold, place.width - 1, Anchor::Right),
            StatusPlace::BesideTitle => (sizes.title_style(), place.width - 1, Anchor::Right),
        };
        let text = if style.show == Show::Question {
            String::new()
        } else {
            let tells_step =
                contents.panels[self.panel].heading.as_ref().is_some_and(|own| !own.is_empty());
            status(&state.board, &state.progress, style, contents.shows_costs, tells_step)
        };
        self.status.show(text, picture, |text| {
            font.text(
                text,
                regular,
                [x, beside.baseline(0, place.height)].into(),
                anchor,
                cells.theme[Role::Muted],
            )
            .collect()
        });
    }
}
