//! What a figure says at a moment, as text: for its alt text, and for screen readers.

use std::cell::OnceCell;

use super::cells::Ranges;
use super::lesson::narrate;
use super::view::Context;
use super::{Figure, Panel, Style};
use crate::replay::{Board, Tracking};
use crate::timeline::Progress;

/// Describes the steps of a figure, whether or not its picture is narrated. It draws nothing.
pub struct Narrator<'a> {
    context: &'a Context<'a>,
    /// How numbers are written. The ranges and the boards cost time, so they are made only when
    /// first needed.
    ranges: OnceCell<Ranges>,
    /// For each panel, the state of its cells at the step that was described most recently.
    boards: Vec<Option<Board<'a>>>,
}

impl<'a> Narrator<'a> {
    pub fn new(figure: &'a Figure<'a>) -> Self {
        let context = &figure.context;
        let boards = context.contents.panels.iter().map(|_| None).collect();
        Self { context, ranges: OnceCell::new(), boards }
    }

    pub fn panels(&self) -> &'a [Panel<'a>] {
        &self.context.contents.panels
    }

    /// The name of the algorithm that is at work in `panel`.
    pub fn name(&self, panel: usize, progress: Progress) -> String {
        self.panels()[panel].name(
            &progress,
            self.context.contents.names_generators,
            &self.context.style.words,
        )
    }

    /// The narration of `panel` at `progress`. Asking for the steps in order is fastest, since the
    /// board then goes on from where it stands.
    pub fn sentence(&mut self, panel: usize, progress: Progress) -> String {
        // Many panels may show one history at different steps. They share the first panel's board.
        let history = self.panels()[panel].history;
        let first = self.panels().iter().position(|other| other.history.is_same(&history));
        let board = &mut self.boards[first.unwrap_or(panel)];
        let board = board.get_or_insert_with(|| Board::new(history, Tracking::NUMBERS));
        board.seek(progress.solver, progress.phase);
        let ranges = self.ranges.get_or_init(|| ranges_for_sentences(self.context));
        narrate(board, progress.phase, ranges)
    }

    /// The notes that `panel` shows. `progress` has an entry for each panel. A note that points at
    /// a cell names that cell.
    pub fn notes(&self, panel: usize, progress: &[Progress]) -> Vec<String> {
        let mut texts = Vec::new();
        for note in &self.context.contents.notes {
            if note.shows(panel, progress) && !note.text.trim().is_empty() {
                texts.push(note.named_text(panel).to_owned());
            }
        }
        texts
    }
}

/// How the figure would write its numbers if it were narrated. The numbers are then rounded so that
/// a sum such as `f = 2 + 4 = 6` adds up.
fn ranges_for_sentences(context: &Context<'_>) -> Ranges {
    let contents = &context.contents;
    let narrated = Style { is_narrated: true, ..context.style.clone() };
    let solutions: Vec<_> = contents.distinct_solutions().collect();
    let estimates = contents.values.all_estimates();
    // The longest names matter only to the labels on cells, and nothing is drawn here.
    let longest_names = Vec::new();
    Ranges::new(&solutions, &contents.terrain, &narrated, &estimates, longest_names)
}
