//! What a figure is asked to show.

use crate::replay::History;
use crate::space::Rules;
use crate::timeline::{Phase, Progress};
use crate::words::Words;

/// What the picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Pages or stills. Each is drawn whole.
    Still,
    /// An animation in pixels. A pixel that has been painted cannot become transparent again.
    Frames,
    /// An animation in shapes, each of which can be taken away again.
    AnimatedVectors,
}

/// The panels of a figure, and the moments at which they will be drawn.
pub struct FigureSpec<'a> {
    pub title: String,
    pub panels: Vec<Panel<'a>>,
    /// The scene's rules. They measure distances where no solver brings its own.
    pub rules: Rules,
    /// The number of columns that suits the panels. The style may override it.
    pub columns: Option<usize>,
    /// Whether headings must tell the mazes of several generators apart.
    pub names_generators: bool,
    /// Each state of the legend that will be seen.
    pub showings: Vec<Showing>,
    /// The step that each panel has reached, if the figure is a single picture.
    pub only_moment: Option<Vec<Progress>>,
    pub medium: Medium,
    /// How many rows of a table one page holds, if there can be several pages.
    pub rows_per_page: Option<usize>,
    /// How many steps an empty table has rows for.
    pub steps_to_fill_in: usize,
    /// The size in pixels of the smallest text that can be read on paper. It counts only if the
    /// style has a printed width.
    pub pixels_in_smallest_text: i32,
}

impl FigureSpec<'_> {
    /// Whether some panel's maze has walls between its cells, and not only blocked cells.
    pub(super) fn has_thin_walls(&self) -> bool {
        self.panels.iter().any(|panel| panel.history.maze.grid.has_thin_walls())
    }
}

/// One grid or graph of a figure, with its caption.
#[derive(Clone)]
pub struct Panel<'a> {
    pub history: History<'a>,
    /// A heading in place of the algorithm's name.
    pub heading: Option<String>,
    /// The paragraphs under a question, which tell the student what searches to carry out.
    pub instructions: Vec<String>,
}

impl Panel<'_> {
    /// The name of the algorithm that is at work. If `with_generator` is set, a solver's
    /// name comes after that of the generator whose maze it solves.
    pub fn name(&self, progress: &Progress, with_generator: bool, words: &Words) -> String {
        let solution = match progress.phase {
            Phase::Generation(_) => None,
            _ => self.history.solutions.get(progress.solver),
        };
        match (self.history.generation, solution) {
            (Some(generation), Some(solution)) if with_generator => {
                format!("{} · {}", generation.caption.text(words), solution.caption.text(words))
            }
            (_, Some(solution)) => solution.caption.text(words),
            (Some(generation), None) => generation.caption.text(words),
            (None, None) => String::new(),
        }
    }

    /// The words above the panel at this `progress`.
    pub(super) fn heading(
        &self,
        progress: &Progress,
        with_generator: bool,
        words: &Words,
    ) -> String {
        match &self.heading {
            Some(heading) => heading.clone(),
            None => self.name(progress, with_generator, words),
        }
    }

    /// Every heading that the panel can have.
    pub(super) fn headings(&self, with_generator: bool, words: &Words) -> Vec<String> {
        let mut headings = Vec::new();
        for solver in 0..self.history.solutions.len() {
            headings.push(self.heading(&Progress::new(solver, Phase::Done), with_generator, words));
        }
        let while_generating = Progress::new(0, Phase::Generation(0));
        headings.push(self.heading(&while_generating, with_generator, words));
        headings
    }
}

/// Which kinds of work the panels show at one moment. The legend follows this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Showing {
    /// Whether some maze is still being made.
    pub is_generating: bool,
    /// Whether some search has begun.
    pub has_search_begun: bool,
    /// Whether some search is still under way.
    pub is_searching: bool,
    /// Whether some search has ended, so that its path is drawn.
    pub has_search_ended: bool,
}

impl Showing {
    pub const GENERATING: Self = Self {
        is_generating: true,
        has_search_begun: false,
        is_searching: false,
        has_search_ended: false,
    };
    pub const SEARCHING: Self = Self {
        is_generating: false,
        has_search_begun: true,
        is_searching: true,
        has_search_ended: false,
    };
    /// Some searches have ended, while others go on.
    pub const PARTLY_DONE: Self = Self { has_search_ended: true, ..Self::SEARCHING };
    pub const DONE: Self = Self { is_searching: false, ..Self::PARTLY_DONE };

    /// The states that an animation passes through. No state has both generation and search,
    /// since the searches wait for the last generator.
    pub const OF_ANIMATIONS: [Self; 4] =
        [Self::GENERATING, Self::SEARCHING, Self::PARTLY_DONE, Self::DONE];

    /// What is on show when the panels have come this far.
    pub fn of<'a>(panels: impl IntoIterator<Item = &'a Progress>) -> Self {
        let mut showing = Self::default();
        for progress in panels {
            match progress.phase {
                Phase::Generation(_) => showing.is_generating = true,
                Phase::Survey(_) | Phase::Search(_) => showing.is_searching = true,
                Phase::Path(_) | Phase::Done => showing.has_search_ended = true,
            }
        }
        showing.has_search_begun = showing.is_searching || showing.has_search_ended;
        showing
    }
}
