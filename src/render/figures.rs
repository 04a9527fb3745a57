//! Sets up the figure for an output: which panels it has, and at which moments.
//!
//! A *panel* is one grid of a figure, and its *history* is the maze and the runs that it shows.
//! A *still* is the picture of one moment. A *question* is a still that sets the maze as an
//! exercise, and an *answer key* is a still with its table of steps. A *filmstrip* is one picture
//! that shows several moments side by side.

use std::slice;

use rustc_hash::FxHashSet;

use super::Recording;
use super::fitting::{animated_figure, still_figure};
use crate::base::error::{Error, Result};
use crate::figure::{
    Arrangement, Figure, FigureSpec, Label, Medium, Panel, Show, Showing, Sizing, Style,
};
use crate::generate::GeneratorSpec;
use crate::replay::History;
use crate::scene::{Format, Output};
use crate::timeline::{self, Clock, Moment, Pace, PanelSteps, Progress, Still, Timing};
use crate::trace::Solution;
use crate::words::{Words, say};

/// Answer keys are tall, so up to this many keys of one maze stand side by side. On a sheet of
/// paper this rule does not hold.
const MOST_KEYS_ABREAST: usize = 3;
const MAX_FILMSTRIP_PANELS: usize = 400;

impl Recording<'_> {
    /// What each panel shows.
    fn histories<'a>(&'a self, style: &Style) -> Result<Vec<History<'a>>> {
        let mut histories = Vec::new();
        for solved in &self.mazes {
            let solutions = &solved.solutions;
            if solutions.is_empty() {
                histories.push(solved.history(&[]));
            } else if has_one_panel_for_all(style) {
                histories.push(solved.history(slice::from_ref(stand_in(solutions, style))));
            } else if style.arrangement == Arrangement::Sequence && !style.has_blank_table {
                // The solvers take turns in one panel. With blank tables they cannot, since each
                // solver needs a table of its own.
                self.check_equal_turns(solutions)?;
                histories.push(solved.history(solutions));
            } else {
                for solution in solutions {
                    histories.push(solved.history(slice::from_ref(solution)));
                }
            }
        }
        Ok(histories)
    }

    /// Fails unless a maze with these `solutions` has as many runs as the first maze. In a sequence
    /// all panels take their turns together, but a trace may hold more runs for some mazes.
    fn check_equal_turns(&self, solutions: &[Solution]) -> Result<()> {
        let first_count = self.mazes[0].solutions.len();
        if solutions.len() == first_count {
            return Ok(());
        }
        let message = format!(
            "a `sequence` needs equally many solvers for each maze, but one has {first_count} and another {}",
            solutions.len()
        );
        Err(Error::input(message)
            .hint("use `layout: side-by-side`, or pick one solver of the trace with `algorithm`"))
    }

    /// What a figure of `histories` is to hold. It shows no moments yet, and its sizes on paper
    /// are left for `fitting` to choose.
    fn spec<'a>(&self, histories: &[History<'a>], style: &Style, medium: Medium) -> FigureSpec<'a> {
        // A solver is named only if its search is shown, or to tell its panel from others. A
        // heading of `None` gives the usual name, and an empty heading gives no name.
        let is_named =
            style.shows_search() || (!has_one_panel_for_all(style) && histories.len() > 1);
        let heading = if is_named { None } else { Some(String::new()) };
        let panels = histories.iter().map(|&history| Panel {
            history,
            heading: heading.clone(),
            instructions: self.instructions_under(history, style),
        });

        let panels_per_maze = histories.len() / self.mazes.len();
        let has_row_for_each_maze = self.mazes.len() > 1 && panels_per_maze > 1;
        let is_answer_key = style.has_table && style.has_results;
        let is_on_paper = matches!(style.sizing, Sizing::Page(_));
        let is_row_of_keys = is_answer_key && !is_on_paper && panels_per_maze <= MOST_KEYS_ABREAST;
        let columns =
            if has_row_for_each_maze || is_row_of_keys { Some(panels_per_maze) } else { None };
        FigureSpec {
            title: style.title.clone(),
            panels: panels.collect(),
            rules: self.scene.rules(),
            columns,
            names_generators: self.mazes.len() > 1,
            showings: Vec::new(),
            only_moment: None,
            medium,
            rows_per_page: None,
            steps_to_fill_in: self.steps_to_fill_in(),
            pixels_in_smallest_text: 0,
        }
    }

    /// The figure of an animation in pixels, and its frames.
    pub(super) fn animation<'a>(
        &'a self,
        style: &'a Style,
        timing: &Timing,
    ) -> Result<(Figure<'a>, Clock)> {
        self.animation_in(Medium::Frames, style, timing)
    }

    /// The figure of an animation in any `medium`, and its frames.
    pub(super) fn animation_in<'a>(
        &'a self,
        medium: Medium,
        style: &'a Style,
        timing: &Timing,
    ) -> Result<(Figure<'a>, Clock)> {
        let histories = self.histories(style)?;
        let mut spec = self.spec(&histories, style, medium);
        spec.showings = Showing::OF_ANIMATIONS.to_vec();
        // A lone panel never shows a search at work and a path together, so its legend need not
        // list both at once. But a transparent animation cannot rub anything out, so there the
        // legend must list both all along.
        let is_legend_fixed = style.is_transparent && medium == Medium::Frames;
        if histories.len() == 1 && !is_legend_fixed {
            spec.showings.retain(|&showing| showing != Showing::PARTLY_DONE);
        }
        // If the figure has a printed width, its text is measured at these two moments.
        let halfway = Moment::Search(0.5);
        let sample_stills = || stills_at(&[halfway, Moment::End], &histories);
        let figure = animated_figure(&mut spec, style, sample_stills)?;

        let mut timing = *timing;
        if timing.generate == Pace::Auto && self.may_skip_generation() {
            timing.generate = Pace::Seconds(0.0);
        }
        let clock = Clock::new(&timing, &steps_of(&histories), &figure.reading())?;
        Ok((figure, clock))
    }

    /// Whether an animation may begin with the finished maze. It may if there is a search to
    /// show, and each generator is dull to watch. Scattering walls at random is dull, for example.
    fn may_skip_generation(&self) -> bool {
        let is_dull = |spec: &GeneratorSpec| {
            spec.built_in().is_some_and(|generator| !generator.is_worth_watching)
        };
        !self.scene.solvers.is_empty() && self.scene.generators.iter().all(is_dull)
    }

    /// The figure of a still output, and its stills. If several moments must share one picture,
    /// they become a single still, which is a filmstrip.
    pub(super) fn stills<'a>(&'a self, output: &'a Output) -> Result<(Figure<'a>, Vec<Still>)> {
        let style = &output.style;
        if matches!(style.show, Show::Blank | Show::Answer | Show::Path)
            && self.scene.solvers.is_empty()
        {
            return Err(Error::input("with no solver there is no answer to show")
                .hint("add one to `solvers`")
                .about("show"));
        }
        let moments = if style.show.is_question() { &[Moment::Maze] } else { &output.moments[..] };
        let mut histories = self.histories(style)?;
        let mut stills = stills_at(moments, &histories)?;
        // Until the search begins, the panels of one maze would all look alike, so one is kept.
        let shows_search =
            Showing::of(stills.iter().flat_map(|still| &still.progress)).has_search_begun;
        if !shows_search {
            histories.dedup_by(|a, b| std::ptr::eq(a.maze, b.maze));
            stills = stills_at(moments, &histories)?;
        }

        let mut spec = self.spec(&histories, style, Medium::Still);
        if output.series.is_some() {
            // Two stills of one name would go to the same file.
            let mut names = FxHashSet::default();
            stills.retain(|still| names.insert(still.name.clone()));
        } else if stills.len() > 1 && output.format != Format::Pdf {
            // A PNG or an SVG has no pages, so all the stills must share one picture.
            stills.dedup_by(|a, b| a.title == b.title && a.progress == b.progress);
            stills = vec![filmstrip(&mut spec, &stills, &style.words)?];
        }
        spec.showings = stills.iter().map(|still| Showing::of(&still.progress)).collect();
        spec.showings.sort_unstable();
        spec.showings.dedup();
        if let [only] = &stills[..] {
            spec.only_moment = Some(only.progress.clone());
        }
        let figure = still_figure(&mut spec, output, &stills)?;
        if style.has_table {
            // A long table runs over several pages, and each of them becomes a still.
            stills = (0..figure.pages()).map(|page| page_of_key(&stills[0], page)).collect();
        }
        Ok((figure, stills))
    }
}

/// Whether one panel of each maze serves all solvers. A question shows no solver's work, so it
/// needs a panel for each solver only if each solver has a table to fill in.
fn has_one_panel_for_all(style: &Style) -> bool {
    style.show.is_question() && !style.has_blank_table
}

/// The one solution that stands for all the `solutions` in a question, which shows no solver's
/// work. If the question prints estimates, this is the first solution that has any.
fn stand_in<'a>(solutions: &'a [Solution], style: &Style) -> &'a Solution {
    let has_estimates = |solution: &&Solution| solution.search.facts().highest_h.is_some();
    if style.labels.contains(&Label::H)
        && let Some(informed) = solutions.iter().find(has_estimates)
    {
        return informed;
    }
    &solutions[0]
}

fn steps_of(histories: &[History<'_>]) -> Vec<PanelSteps> {
    histories.iter().map(History::steps).collect()
}

fn stills_at(moments: &[Moment], histories: &[History<'_>]) -> Result<Vec<Still>> {
    let layers = || histories.iter().flat_map(History::layers).collect();
    timeline::stills(moments, &steps_of(histories), layers).map_err(|error| error.about("at"))
}

/// The `answer` with another `page` of its table of steps. The field `counted` usually holds a
/// step, but here it carries the number of the page to the table's view.
fn page_of_key(answer: &Still, page: usize) -> Still {
    let progress = answer.progress.iter().map(|&progress| Progress { counted: page, ..progress });
    Still { name: String::new(), title: answer.title.clone(), progress: progress.collect() }
}

/// Repeats each panel of `spec` once for each of `stills`, and returns the one still that
/// shows them all.
fn filmstrip(spec: &mut FigureSpec<'_>, stills: &[Still], words: &Words) -> Result<Still> {
    let count = spec.panels.len() * stills.len();
    if count > MAX_FILMSTRIP_PANELS {
        let message =
            format!("a filmstrip of {count} panels is past the limit of {MAX_FILMSTRIP_PANELS}");
        return Err(Error::input(message)
            .hint("put {step} in the path for a file each, or write a .pdf")
            .about("at"));
    }
    // The name of a lone algorithm is said once, in the title, and not over every panel.
    let mut is_name_in_title = false;
    if let Some(name) = lone_name(spec, stills, words) {
        if spec.title.is_empty() {
            spec.title.clone_from(&name);
        }
        is_name_in_title = spec.title.to_lowercase().contains(&name.to_lowercase());
    }
    let mut panels = Vec::new();
    let mut progress = Vec::new();
    for (index, panel) in spec.panels.iter().enumerate() {
        for still in stills {
            let heading = if is_name_in_title {
                say!(words, "moment-alone", moment = still.title.clone())
            } else {
                let name = panel.name(&still.progress[index], spec.names_generators, words);
                format!("{name} · {}", words.say(&still.title))
            };
            panels.push(Panel { heading: Some(heading), ..panel.clone() });
            progress.push(still.progress[index]);
        }
    }
    // If there were several panels, the stills of each make one row.
    spec.columns = if spec.panels.len() > 1 { Some(stills.len()) } else { None };
    spec.panels = panels;
    Ok(Still { name: String::new(), title: stills[0].title.clone(), progress })
}

/// The name that the only panel of `spec` has in the latest of `stills`. It is `None` if there are
/// several panels or several solvers.
fn lone_name(spec: &FigureSpec<'_>, stills: &[Still], words: &Words) -> Option<String> {
    let [panel] = &spec.panels[..] else { return None };
    if panel.history.solutions.len() > 1 {
        return None;
    }
    let moments = stills.iter().map(|still| &still.progress[0]);
    let latest = moments.max_by_key(|progress| progress.phase)?;
    let with_generator = false;
    Some(panel.name(latest, with_generator, words))
}
