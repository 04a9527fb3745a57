//! One moment of a figure in words: the description of a still, and the text at each position of
//! a player. A *player* is the HTML output, whose slider can stop at each of its *positions*. The
//! module `describe` tells of a whole run instead.

use rustc_hash::FxHashMap;

use super::describe::{maze_in_words, outcome};
use super::{Recording, Solved};
use crate::encode::web::player::{Paragraph, Stop};
use crate::figure::{Figure, Narrator, Panel, Style};
use crate::replay::History;
use crate::timeline::{MOST_SINGLE_STEPS, Phase, Position, Progress, Stage, Still};
use crate::trace::costs_are_worth_telling;
use crate::words::{Words, say};

/// The description of each of the `stills` of `figure`.
pub fn describe_stills(
    recording: &Recording<'_>,
    figure: &Figure<'_>,
    stills: &[Still],
) -> Vec<String> {
    let mut teller = Teller::new(recording, figure);
    let mut descriptions = Vec::new();
    for still in stills {
        let mut sentences = Vec::new();
        for solved in &recording.mazes {
            sentences.extend(teller.maze_in_still(solved, &still.progress));
        }
        sentences.retain(|sentence| !sentence.is_empty());
        descriptions.push(figure.style().words.paragraph(&sentences));
    }
    descriptions
}

/// The words for each of a player's `positions`.
pub fn stops<'a>(
    recording: &Recording<'_>,
    figure: &Figure<'_>,
    positions: &'a [Position],
) -> Vec<Stop<'a>> {
    let mut teller = Teller::new(recording, figure);
    let words = &figure.style().words;
    // The last position is the finished picture. It is called the end, and not counted as a step.
    let before_end = &positions[..positions.len() - 1];
    let highest_step = before_end.iter().filter_map(|position| position.step).max().unwrap_or(0);
    let mut stops: Vec<Stop<'a>> = Vec::new();
    for (index, position) in positions.iter().enumerate() {
        // While agents glide from one step to the next, the words of the earlier step stay.
        let is_gliding = position.stage == Stage::Search && position.step.is_none();
        if is_gliding && let Some(before) = stops.last() {
            stops.push(Stop { position, ..before.clone() });
            continue;
        }
        let status = if index == before_end.len() {
            words.get("player-end")
        } else if let Some(step) = position.step {
            say!(words, "player-step-of", number = step, last = highest_step)
        } else {
            let phase = stage_name(words, position.stage);
            say!(words, "player-within-phase", phase = phase, done = position.done)
        };
        let mut paragraphs = teller.paragraphs(&position.progress);
        paragraphs.extend(teller.notes(&position.progress));
        stops.push(Stop { position, status, phase: teller.phase_name(position), paragraphs });
    }
    stops
}

fn stage_name(words: &Words, stage: Stage) -> String {
    words.get(match stage {
        Stage::Generation => "player-generation",
        Stage::Survey => "player-survey",
        Stage::Search => "player-search",
        Stage::Path => "player-path",
    })
}

/// Puts the panels of one figure into words.
struct Teller<'a> {
    narrator: Narrator<'a>,
    style: &'a Style,
    tells_costs: bool,
    /// The outcomes told so far, by panel and solver. They are kept because a player repeats a
    /// solver's outcome at every position until the other panels have ended too.
    outcomes: FxHashMap<(usize, usize), String>,
}

impl<'a> Teller<'a> {
    fn new(recording: &Recording<'_>, figure: &'a Figure<'a>) -> Self {
        let solutions = recording.mazes.iter().flat_map(|solved| &solved.solutions);
        Self {
            narrator: Narrator::new(figure),
            style: figure.style(),
            tells_costs: costs_are_worth_telling(solutions),
            outcomes: FxHashMap::default(),
        }
    }

    fn history(&self, panel: usize) -> History<'a> {
        self.narrator.panels()[panel].history
    }

    /// The sentences on one maze of a still: the maze itself, each of its panels, and their notes.
    fn maze_in_still(&mut self, solved: &Solved, progress: &[Progress]) -> Vec<String> {
        let mut sentences = vec![maze_in_words(solved, &self.style.words)];
        let mut notes = Vec::new();
        for (panel, &panel_progress) in progress.iter().enumerate() {
            let shows_this_maze = std::ptr::eq(self.history(panel).maze, &solved.maze);
            if !shows_this_maze {
                continue;
            }
            // Results are told only if the figure shows them, which an exam question does not.
            if self.style.has_results {
                sentences.extend(self.panel_in_still(panel, panel_progress));
            }
            for note in self.narrator.notes(panel, progress) {
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        }
        sentences.extend(notes);
        sentences
    }

    /// The sentences on `panel` in the description of a still.
    fn panel_in_still(&mut self, panel: usize, progress: Progress) -> Vec<String> {
        if has_ended(progress) {
            // If solvers take turns in the panel, each outcome is told, up to the solver on show.
            return (0..=progress.solver).map(|solver| self.outcome(panel, solver)).collect();
        }
        vec![self.step_number_in_words(panel, progress), self.latest_step_in_words(panel, progress)]
    }

    /// Says how solver number `solver` ends. The text is empty if `panel` has no solver.
    fn outcome(&mut self, panel: usize, solver: usize) -> String {
        let History { maze, solutions, .. } = self.history(panel);
        let Some(solution) = solutions.get(solver) else { return String::new() };
        let tell = || outcome(&maze.grid, solution, self.tells_costs, &self.style.words);
        self.outcomes.entry((panel, solver)).or_insert_with(tell).clone()
    }

    /// A sentence such as "A* is at step 5." It is empty except during a generation or a search.
    fn step_number_in_words(&self, panel: usize, progress: Progress) -> String {
        let name = self.narrator.name(panel, progress);
        match progress.phase {
            Phase::Generation(step) | Phase::Search(step) => {
                say!(self.style.words, "player-at-step", name = name, number = step)
            }
            Phase::Survey(_) | Phase::Path(_) | Phase::Done => String::new(),
        }
    }

    /// Says what the latest step did. In a phase of very many steps, that would take long to find
    /// and would tell little. So the text is then empty, unless the picture is narrated.
    fn latest_step_in_words(&mut self, panel: usize, progress: Progress) -> String {
        let History { generation, solutions, .. } = self.history(panel);
        // A solver's survey and its search are judged together, by whichever has more steps.
        let step_count = match (progress.phase, solutions.get(progress.solver)) {
            (Phase::Generation(_), _) | (_, None) => {
                generation.map_or(0, |generation| generation.trace.steps())
            }
            (_, Some(solution)) => solution.survey.steps().max(solution.steps()),
        };
        if step_count > MOST_SINGLE_STEPS && !self.style.is_narrated {
            return String::new();
        }
        self.narrator.sentence(panel, progress)
    }

    /// A player's paragraph on each panel. Empty and repeated paragraphs are left out.
    fn paragraphs(&mut self, progress: &[Progress]) -> Vec<Paragraph> {
        let mut paragraphs = Vec::new();
        for (panel, &progress) in progress.iter().enumerate() {
            // Solvers side by side each have a panel that builds the same maze. Only the first
            // panel tells of that.
            let shares_maze =
                panel > 0 && std::ptr::eq(self.history(panel).maze, self.history(panel - 1).maze);
            if shares_maze && matches!(progress.phase, Phase::Generation(_)) {
                continue;
            }
            let paragraph = self.paragraph(panel, progress);
            if !paragraph.text.is_empty() && !paragraphs.contains(&paragraph) {
                paragraphs.push(paragraph);
            }
        }
        paragraphs
    }

    /// A player's paragraph on `panel`. If the picture is narrated, the paragraph repeats the
    /// picture's sentence. Otherwise it tells the first of these that is known: the solver's
    /// outcome, what the latest step did, or the number of the step.
    fn paragraph(&mut self, panel: usize, progress: Progress) -> Paragraph {
        let is_on_picture = self.style.is_narrated;
        // An outcome and a step's number name their algorithm, and so need no heading.
        let unheaded = |text| Paragraph { heading: String::new(), text, is_on_picture };
        let has_outcome = has_ended(progress) && !self.history(panel).solutions.is_empty();
        if !is_on_picture && has_outcome {
            return unheaded(self.outcome(panel, progress.solver));
        }
        let text = self.latest_step_in_words(panel, progress);
        if !is_on_picture && text.is_empty() {
            return unheaded(self.step_number_in_words(panel, progress));
        }
        Paragraph { heading: self.heading(panel, progress), text, is_on_picture }
    }

    /// The notes on show. A note that only some panels have is headed by the name of its panel.
    fn notes(&self, progress: &[Progress]) -> Vec<Paragraph> {
        let mut notes_of_panels = Vec::new();
        for panel in 0..progress.len() {
            notes_of_panels.push(self.narrator.notes(panel, progress));
        }
        let mut paragraphs = Vec::new();
        for (panel, notes) in notes_of_panels.iter().enumerate() {
            for text in notes {
                let is_in_all = notes_of_panels.iter().all(|notes| notes.contains(text));
                let heading =
                    if is_in_all { String::new() } else { self.heading(panel, progress[panel]) };
                let paragraph = Paragraph { heading, text: text.clone(), is_on_picture: true };
                if !paragraphs.contains(&paragraph) {
                    paragraphs.push(paragraph);
                }
            }
        }
        paragraphs
    }

    /// The name of the algorithm in `panel`. It is empty for a lone panel with at most one solver.
    fn heading(&self, panel: usize, progress: Progress) -> String {
        let panels = self.narrator.panels();
        if panels.len() == 1 && !has_sequence(&panels[0]) {
            return String::new();
        }
        self.narrator.name(panel, progress)
    }

    /// What the track of the slider says at `position`. Solvers that take turns go by their names.
    fn phase_name(&self, position: &Position) -> String {
        let words = &self.style.words;
        let panel = &self.narrator.panels()[0];
        if position.stage != Stage::Generation
            && let Some(solution) = panel.history.solutions.get(position.solver)
        {
            if has_sequence(panel) {
                return solution.caption.text(words);
            }
            // The steps of many agents are those of their clock, and not of a search.
            if solution.plan.is_some() {
                return words.get("player-time");
            }
        }
        stage_name(words, position.stage)
    }
}

/// Whether several solvers take `panel` in turn.
fn has_sequence(panel: &Panel<'_>) -> bool {
    panel.history.solutions.len() > 1
}

fn has_ended(progress: Progress) -> bool {
    matches!(progress.phase, Phase::Path(_) | Phase::Done)
}
