//! What the legend lists: only what the picture shows.

use std::collections::BTreeMap;

use crate::base::names::Named;
use crate::figure::cells::swatch::Swatch;
use crate::figure::{Contents, Label, Role, Show, Showing, Style};
use crate::replay::History;
use crate::space::Ground;
use crate::trace::{Blank, Solution, Symbol, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub swatch: Swatch,
    pub text: String,
}

fn usual_term(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Untouched => "not yet carved",
        Symbol::Sets => "separate sets",
        Symbol::Cursor => "head",
        Symbol::Heading => "walker",
        Symbol::BackwardFrontier => "frontier from goal",
        Symbol::BackwardExpanded => "expanded from goal",
        Symbol::Filled => "filled dead end",
        Symbol::ToParent => "line to parent",
        Symbol::Kept => "kept from earlier plans",
        Symbol::Unseen => "not yet seen",
        Symbol::UnseenWall => "unseen wall",
        Symbol::Strong => "line",
        Symbol::Faint => "faint line",
        other => other.name(),
    }
}

/// What the cells turn out to be large enough for.
#[derive(Clone, Copy)]
pub struct Detail {
    /// Whether the current cell is picked out.
    pub has_current: bool,
    /// Whether nodes, and lines to parents, are drawn.
    pub has_nodes: bool,
    pub is_numbered: bool,
}

/// What the legend lists while the panels are `showing` that.
pub fn entries(
    style: &Style,
    contents: &Contents<'_>,
    detail: Detail,
    showing: Showing,
) -> Vec<Entry> {
    let showing = Showing { path: showing.path && style.show != Show::Question, ..showing };
    let mut list = EntryList { style, contents, detail, showing, terms: BTreeMap::new() };
    contents.histories().for_each(|history| list.add_panel(history));
    let costs =
        contents.terrain.entries().filter(|(density, text)| *density > 0 || text != "cost 1");
    costs.for_each(|(density, text)| list.add(Swatch::Terrain(density), &text));
    if showing.search {
        list.add_numbers();
    }
    let entry = |(swatch, terms): (Swatch, Vec<String>)| Entry { swatch, text: terms.join(" / ") };
    let mut entries: Vec<Entry> = list.terms.into_iter().map(entry).collect();
    // A fill and a line that mean the same thing are explained once, as are two frontiers.
    let texts: Vec<String> = entries.iter().map(|entry| entry.text.clone()).collect();
    entries.retain(|entry| {
        !matches!(entry.swatch, Swatch::Symbol(Symbol::Strong | Symbol::Candidate))
            || texts.iter().filter(|text| **text == entry.text).count() == 1
    });
    entries
}

struct EntryList<'a> {
    style: &'a Style,
    contents: &'a Contents<'a>,
    detail: Detail,
    showing: Showing,
    terms: BTreeMap<Swatch, Vec<String>>,
}

impl EntryList<'_> {
    fn add(&mut self, swatch: Swatch, term: &str) {
        let known = self.terms.entry(swatch).or_default();
        if !known.iter().any(|other| other == term) {
            known.push(term.to_owned());
        }
    }

    /// By the algorithm's `own` word for it, if it has one.
    fn add_symbol(&mut self, symbol: Symbol, own: &Terms) {
        self.add(
            Swatch::Symbol(symbol),
            own.get(&symbol).map_or(usual_term(symbol), String::as_str),
        );
    }

    fn add_panel(&mut self, history: History<'_>) {
        if let Some(generation) = history.generation.filter(|_| self.showing.generation) {
            let untouched = (generation.blank == Blank::Walled).then_some(Symbol::Untouched);
            for symbol in generation.trace.facts().symbols().chain(untouched) {
                self.add_symbol(symbol, &generation.terms);
            }
        }
        for (ground, swatch, term) in
            [(Ground::Blocked, Swatch::Wall, "wall"), (Ground::Water, Swatch::Water, "water")]
        {
            if history.maze.grid.has_ground(ground) {
                self.add(swatch, term);
            }
        }
        if !history.solutions.is_empty() || self.style.show != Show::Search {
            self.add(Swatch::Start, "start");
            if !history.maze.goals.is_empty() {
                self.add(Swatch::Goal, "goal");
            }
        }
        if self.showing.search {
            history.solutions.iter().for_each(|solution| self.add_solution(solution));
        }
    }

    fn add_solution(&mut self, solution: &Solution) {
        let facts = solution.search.facts();
        for symbol in solution.survey.facts().symbols().chain(facts.symbols()) {
            if self.is_drawn(symbol) {
                self.add_symbol(symbol, &solution.terms);
            }
        }
        let is_walking = solution.walk.is_some();
        if is_walking && facts.has_blocks {
            self.add(Swatch::Wall, "wall");
        }
        if (is_walking && self.style.show != Show::Question)
            || (self.showing.path && solution.length() > Some(0))
        {
            self.add(Swatch::Path, "path");
        }
    }

    /// Whether a search's `symbol` is in the picture, and looks like no other.
    fn is_drawn(&self, symbol: Symbol) -> bool {
        let (style, is_under_way) = (self.style, self.showing.expansion);
        match symbol {
            Symbol::Unseen | Symbol::UnseenWall => true,
            _ if !style.shows_search() => false,
            Symbol::Cursor => false,
            // Among numbers it is only a frame, like any current cell.
            Symbol::Heading if self.detail.is_numbered && self.detail.has_current => false,
            Symbol::BackwardFrontier if style.ramp_takes_over(&[Role::BackwardFrontier]) => false,
            Symbol::BackwardExpanded
                if style.ramp_takes_over(&[Role::BackwardNear, Role::BackwardFar]) =>
            {
                false
            }
            Symbol::Expanded | Symbol::BackwardExpanded => style.field.is_none(),
            Symbol::Node => !self.detail.is_numbered,
            Symbol::ToParent => self.detail.has_nodes,
            Symbol::Plan => is_under_way,
            // One that has arrived makes way for its path.
            Symbol::Heading | Symbol::Walker => {
                is_under_way
                    || self.contents.solutions.iter().any(|solution| solution.route.is_none())
            }
            _ => true,
        }
    }

    /// The field, the labels, and what else belongs to no one solver.
    fn add_numbers(&mut self) {
        let (style, contents, is_graph) =
            (self.style, self.contents, self.contents.graph.is_some());
        if let Some(field) = style.field {
            let [low, high] = contents.values.range;
            let range =
                if low == high { format!("{low} everywhere") } else { format!("{low} to {high}") };
            self.add(Swatch::Field, &format!("{} {range}", field.name()));
        }
        for (label, text) in contents.key.iter().filter(|_| !contents.has_key_beside) {
            // The edges of a graph show its parents and its costs.
            if !(is_graph && matches!(label, Label::Parent | Label::Cost)) {
                self.add(Swatch::Label(*label), text);
            }
        }
        let has_parents = contents
            .solutions
            .iter()
            .any(|solution| solution.search.facts().shows(Symbol::Frontier));
        if is_graph && has_parents && self.detail.has_nodes && style.shows_search() {
            self.add(Swatch::Way, "best known way");
        }
        if self.detail.has_current && self.showing.expansion && !contents.solutions.is_empty() {
            self.add(Swatch::Current, "current");
        }
    }
}
