//! The instructions under a question, and the length of its empty table if it has one.
//!
//! A question is a still that shows the maze as an exercise, with no search or path. Its
//! instructions say which searches to do by hand, and by which rules.

use super::Recording;
use crate::figure::{Label, Style};
use crate::replay::History;
use crate::scene::SearchSource;
use crate::space::Maze;
use crate::words::Words;

/// The rows of an empty table are a multiple of this, so that their number is no hint.
const ROWS_MULTIPLE: usize = 5;
/// A limit in `require` lengthens an empty table only if the limit is at most this many steps.
const MOST_STEPS_BY_HAND: usize = 60;

impl Recording<'_> {
    /// The paragraphs that ask for the scene's searches on `maze`. Only a question has such
    /// paragraphs. A trace or a custom solver is left out, since its rules are not known.
    pub(super) fn instructions(&self, maze: &Maze, style: &Style) -> Vec<String> {
        self.instructions_for(maze, style, |_| true)
    }

    /// The paragraphs under one panel. With empty tables each search has a panel, and is asked for
    /// only there. Otherwise one panel asks for all the searches.
    pub(super) fn instructions_under(&self, history: History<'_>, style: &Style) -> Vec<String> {
        let is_in_panel =
            |label: &str| history.solutions.iter().any(|solution| solution.label == label);
        self.instructions_for(history.maze, style, |label| {
            !style.has_blank_table || is_in_panel(label)
        })
    }

    /// How many steps an empty table has rows for, which is more than any search takes. If
    /// `require` has a small limit on `expanded`, the rows cover that limit too, so that questions
    /// with the same limit get tables of the same length.
    pub(super) fn steps_to_fill_in(&self) -> usize {
        let solutions = self.mazes.iter().flat_map(|solved| &solved.solutions);
        let mut steps = solutions.map(|solution| solution.search.steps()).max().unwrap_or(0);
        if let Some(requirement) = &self.scene.requirement
            && let Some(limit) = requirement.most_expanded()
            && limit <= MOST_STEPS_BY_HAND
        {
            steps = steps.max(limit);
        }
        (steps + 1).next_multiple_of(ROWS_MULTIPLE)
    }

    /// The paragraphs that ask for the searches whose labels pass `is_wanted`.
    fn instructions_for(
        &self,
        maze: &Maze,
        style: &Style,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<String> {
        if !style.show.is_question() || is_puzzle(maze, style) {
            return Vec::new();
        }
        let mut searches = Vec::new();
        for entry in &self.scene.solvers {
            if let SearchSource::Solver(spec) = &entry.source
                && is_wanted(&spec.label)
                && let Some(instructions) =
                    spec.instructions(maze, self.scene.journey.as_ref(), &style.words)
            {
                searches.push(instructions);
            }
        }
        paragraphs(&searches, &style.words)
    }
}

/// Whether the question has no names, estimates or table, and so asks only for a way through.
fn is_puzzle(maze: &Maze, style: &Style) -> bool {
    let has_labels = style.labels.iter().any(|label| matches!(label, Label::Name | Label::H));
    !has_labels && !style.has_table && maze.grid.node_names().is_empty()
}

/// A paragraph for each of `searches`. A search is a list of sentences: a task, and then its rules.
/// If there are several searches, the rules that they all have are said once, in a last paragraph.
fn paragraphs(searches: &[Vec<String>], words: &Words) -> Vec<String> {
    let mut shared = Vec::new();
    if searches.len() > 1 {
        let rules_of_first = &searches[0][1..];
        for rule in rules_of_first {
            if searches.iter().all(|search| search.contains(rule)) {
                shared.push(rule.clone());
            }
        }
    }
    let mut paragraphs = Vec::new();
    for search in searches {
        let mut sentences = search.clone();
        sentences.retain(|sentence| !shared.contains(sentence));
        paragraphs.push(words.paragraph(&sentences));
    }
    if !shared.is_empty() {
        shared.insert(0, words.get("rule-shared"));
        paragraphs.push(words.paragraph(&shared));
    }
    paragraphs
}
