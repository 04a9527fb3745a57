//! The words under a question: the searches that it sets, and their rules.

use super::Recording;
use crate::figure::{Label, Show, Style};
use crate::scene::SearchSource;
use crate::space::Maze;
use crate::words::Words;

impl Recording<'_> {
    /// The paragraphs that set the scene's searches on `maze`. Only a question has any. A trace
    /// or a custom solver is left out, since its rules are not known.
    pub(super) fn instructions(&self, maze: &Maze, style: &Style) -> Vec<String> {
        if style.show != Show::Question || is_puzzle(maze, style) {
            return Vec::new();
        }
        let mut searches = Vec::new();
        for entry in &self.scene.solvers {
            if let SearchSource::Solver(spec) = &entry.source
                && let Some(instructions) =
                    spec.instructions(maze, self.scene.journey.as_ref(), &style.words)
            {
                searches.push(instructions);
            }
        }
        paragraphs(&searches, &style.words)
    }
}

/// Whether the sheet has neither names nor estimates, and so asks only for a way through.
fn is_puzzle(maze: &Maze, style: &Style) -> bool {
    let has_labels = style.labels.iter().any(|label| matches!(label, Label::Name | Label::H));
    !has_labels && maze.grid.node_names().is_empty()
}

/// A paragraph for each of `searches`, which is a task and then its rules. The rules that
/// several searches all have are said once, in a last paragraph.
fn paragraphs(searches: &[Vec<String>], words: &Words) -> Vec<String> {
    let mut shared = Vec::new();
    if let [first, _, ..] = searches {
        let rules = &first[1..];
        for rule in rules {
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
