//! What a figure has to show, before any size is chosen.

use std::collections::BTreeSet;

use super::legend::{self, Entry, Showing};
use super::terrain::TerrainLevels;
use super::{Label, Style, sidebar};
use crate::replay::Story;
use crate::trace::{Solution, Symbol};

pub struct Subject<'a> {
    stories: Vec<Story<'a>>,
    pub solutions: Vec<&'a Solution>,
    pub terrain: TerrainLevels,
    /// The key to the labels, and whether it stands in the sidebar or in the legend.
    key: Vec<(Label, String)>,
    key_is_in_sidebar: bool,
}

impl<'a> Subject<'a> {
    pub fn new(stories: Vec<Story<'a>>, style: &Style) -> Self {
        let solutions: Vec<&Solution> = stories.iter().flat_map(|story| story.solutions).collect();
        let mut mazes: Vec<_> = stories.iter().map(|story| story.maze).collect();
        mazes.dedup_by(|a, b| std::ptr::eq(*a, *b));
        Self {
            terrain: TerrainLevels::new(mazes.into_iter().map(|maze| &maze.grid)),
            key: if style.has_legend && !solutions.is_empty() {
                sidebar::key(style, &solutions)
            } else {
                Vec::new()
            },
            key_is_in_sidebar: style.frontier_rows > 0 && stories.len() == 1,
            solutions,
            stories,
        }
    }

    pub fn sidebar_key(&self) -> &[(Label, String)] {
        if self.key_is_in_sidebar { &self.key } else { &[] }
    }

    pub fn legend(&self, showing: Showing, has_current: bool) -> Vec<Entry> {
        let key = if self.key_is_in_sidebar { &[] } else { &self.key[..] };
        legend::entries(
            &self.stories,
            &self.terrain,
            key,
            has_current && !self.solutions.is_empty(),
            showing,
        )
    }

    /// Every symbol that any panel shows at any time.
    pub fn symbols(&self) -> BTreeSet<Symbol> {
        let generations = self.stories.iter().filter_map(|story| story.generation);
        let solving =
            self.solutions.iter().flat_map(|solution| [&solution.survey, &solution.search]);
        let traces = generations.map(|generation| &generation.trace).chain(solving);
        traces
            .flat_map(|trace| trace.facts().symbols())
            .chain([Symbol::Untouched, Symbol::Frontier])
            .collect()
    }
}
