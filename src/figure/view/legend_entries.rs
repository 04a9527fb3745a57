//! What the legend lists: only what the picture shows.

use std::collections::BTreeMap;

use crate::base::names::Named;
use crate::figure::agents::marks;
use crate::figure::cells::swatch::Swatch;
use crate::figure::{Beside, ColourBy, Contents, Field, Role, Showing, Style};
use crate::replay::History;
use crate::space::{Cost, Ground};
use crate::timeline::Phase;
use crate::trace::{Blank, Plan, Solution, Symbol, Terms};
use crate::words::say;

/// One thing that the legend explains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The small sample that stands before the text.
    pub swatch: Swatch,
    pub text: String,
}

/// What the cells show at their size.
#[derive(Clone, Copy)]
pub struct Detail {
    /// Whether the current cell has a frame.
    pub has_current: bool,
    /// Whether there is room for lines, such as those to parents.
    pub has_lines: bool,
    /// Whether labels, such as g and h, are printed on the cells.
    pub is_numbered: bool,
    /// Whether the search highlights the edge by which it reached each node.
    pub lights_edges: bool,
}

/// The entries of the legend, at a moment when the panels show the kinds of work in `showing`.
pub fn entries(
    style: &Style,
    contents: &Contents<'_>,
    detail: Detail,
    showing: Showing,
) -> Vec<Entry> {
    let mut list = EntryList { style, contents, detail, showing, terms: BTreeMap::new() };
    for (panel, history) in contents.histories().enumerate() {
        list.add_panel(panel, history);
    }
    for (density, text) in contents.terrain.entries(&style.words) {
        list.add(Swatch::Terrain(density), text);
    }
    if showing.has_search_begun {
        list.add_what_solvers_share();
    }

    let mut entries = Vec::new();
    for (swatch, terms) in list.terms {
        if let Swatch::Label(_) = swatch {
            // Each meaning of a label names its solvers, so one joined entry would be too long.
            entries.extend(terms.into_iter().map(|text| Entry { swatch, text }));
        } else {
            entries.push(Entry { swatch, text: terms.join(" / ") });
        }
    }
    // Two entries with the very same words would confuse. So a strong line or a generator's
    // candidate is left out if another entry has its words.
    let texts: Vec<String> = entries.iter().map(|entry| entry.text.clone()).collect();
    entries.retain(|entry| {
        let is_repeated = || texts.iter().filter(|text| **text == entry.text).count() > 1;
        match entry.swatch {
            Swatch::Symbol(Symbol::Strong | Symbol::Candidate) => !is_repeated(),
            _ => true,
        }
    });
    if !style.has_board {
        entries.retain(|entry| is_in_side_views(entry.swatch, style));
    }
    entries
}

/// Whether a side view of `style` draws what `swatch` explains. Only the tree needs a legend.
fn is_in_side_views(swatch: Swatch, style: &Style) -> bool {
    let is_in_tree = match swatch {
        Swatch::Symbol(symbol) => matches!(
            symbol,
            Symbol::Frontier
                | Symbol::Expanded
                | Symbol::BackwardFrontier
                | Symbol::BackwardExpanded
        ),
        _ => swatch == Swatch::Path,
    };
    is_in_tree && style.beside.contains(&Beside::Tree)
}

/// The entries of a legend while they are being gathered.
struct EntryList<'a> {
    style: &'a Style,
    contents: &'a Contents<'a>,
    detail: Detail,
    showing: Showing,
    /// The words for each swatch. Different algorithms may use one swatch for different things.
    terms: BTreeMap<Swatch, Vec<String>>,
}

impl EntryList<'_> {
    fn add(&mut self, swatch: Swatch, term: String) {
        let known = self.terms.entry(swatch).or_default();
        if !known.contains(&term) {
            known.push(term);
        }
    }

    /// Adds `swatch`, with the words that have this `id` in the catalogue.
    fn add_by_id(&mut self, swatch: Swatch, id: &str) {
        self.add(swatch, self.style.words.get(id));
    }

    /// The algorithm's word for `symbol`, or else the usual word.
    fn term(&self, symbol: Symbol, algorithm_terms: &Terms) -> String {
        match algorithm_terms.get(&symbol) {
            Some(term) => self.style.words.legend_term(term),
            None => self.style.words.get(&format!("legend-{}", symbol.name())),
        }
    }

    fn add_symbol(&mut self, symbol: Symbol, algorithm_terms: &Terms) {
        self.add(Swatch::Symbol(symbol), self.term(symbol, algorithm_terms));
    }

    /// Adds the cells that `solution` has expanded, and says what their gradient shows.
    fn add_expanded(&mut self, solution: &Solution) {
        let words = &self.style.words;
        let facts = solution.search.facts();
        let what = self.term(Symbol::Expanded, &solution.terms);
        let by_number = |letter: &str| {
            say!(words, "legend-by-number", what = &what, letter = words.get(letter))
        };
        let has_costs = facts.highest_g.is_some_and(|g| g > Cost::ZERO);
        // To fit `max_bytes`, an animation may have given up its gradient.
        let colour_by = if self.style.shades > 1 { self.style.colour_by } else { ColourBy::Flat };
        let text = match colour_by {
            ColourBy::Flat => what.clone(),
            ColourBy::Distance if has_costs => say!(words, "legend-by-distance", what = &what),
            ColourBy::G if has_costs => by_number("g"),
            ColourBy::H if facts.highest_h.is_some() => by_number("h"),
            ColourBy::F if facts.highest_g.is_some() => by_number("f"),
            // A search that lacks the number is shaded by the order of its expansions.
            _ => say!(words, "legend-by-order", what = &what),
        };
        self.add(Swatch::Symbol(Symbol::Expanded), text);
    }

    fn add_panel(&mut self, panel: usize, history: History<'_>) {
        if self.showing.is_generating
            && let Some(generation) = history.generation
        {
            for symbol in generation.trace.facts().symbols() {
                self.add_symbol(symbol, &generation.terms);
            }
            if generation.blank == Blank::Walled {
                self.add_symbol(Symbol::Untouched, &generation.terms);
            }
        }
        if history.maze.grid.has_ground(Ground::Blocked) {
            self.add_by_id(Swatch::Wall, "legend-wall");
        }
        if history.maze.grid.has_ground(Ground::Water) {
            self.add_by_id(Swatch::Water, "legend-water");
        }
        if history.uses_ends() || self.style.always_marks_ends {
            self.add_by_id(Swatch::Start, "legend-start");
            if !history.maze.goals.is_empty() {
                self.add_by_id(Swatch::Goal, "legend-goal");
            }
        }
        if self.showing.has_search_begun {
            for solution in history.solutions {
                match &solution.plan {
                    Some(plan) => self.add_plan(plan, panel),
                    None => self.add_solution(solution),
                }
            }
        }
    }

    fn add_solution(&mut self, solution: &Solution) {
        let facts = solution.search.facts();
        for symbol in solution.survey.facts().symbols().chain(facts.symbols()) {
            // The survey is a solver's work before its search. On a tiny cell, the colour of an
            // expanded cell hides the mark of a node, so only the survey's nodes are ever seen.
            let is_in_survey = solution.survey.facts().symbols().any(|other| other == symbol);
            let is_hidden = symbol == Symbol::Node && !self.detail.has_lines && !is_in_survey;
            if !self.is_drawn(symbol) || is_hidden {
                continue;
            }
            // Only the grid has a gradient to explain. A search tree has flat colours.
            if symbol == Symbol::Expanded && self.style.has_board {
                self.add_expanded(solution);
            } else {
                self.add_symbol(symbol, &solution.terms);
            }
        }
        let mut has_path =
            self.showing.has_search_ended && solution.length().is_some_and(|moves| moves > 0);
        // A walker draws its path as it goes, and may meet walls that the maze does not begin with.
        if solution.kind.follows_plans() {
            has_path = true;
            if facts.has_blocks {
                self.add_by_id(Swatch::Wall, "legend-wall");
            }
        }
        if has_path && self.style.has_results {
            self.add_by_id(Swatch::Path, "legend-path");
        }
    }

    /// Adds the marks of the `plan` for many agents in `panel`. A single picture lists only the
    /// marks of the moment that it shows.
    fn add_plan(&mut self, plan: &Plan, panel: usize) {
        let mut shown = Vec::new();
        let only_phase = self.contents.only_moment.as_ref().map(|moment| moment[panel].phase);
        match only_phase {
            Some(Phase::Search(time)) => shown = marks::marks_during(plan, time..=time),
            Some(Phase::Done) => shown = marks::marks_at_end(plan),
            _ => {
                if self.showing.is_searching {
                    shown.extend(marks::marks_during(plan, 0..=plan.makespan()));
                }
                if self.showing.has_search_ended {
                    shown.extend(marks::marks_at_end(plan));
                }
            }
        }
        for mark in shown {
            self.add_by_id(Swatch::Agents(mark), mark.entry());
        }
    }

    /// Whether a search's `symbol` is in the picture, and looks like no other symbol.
    fn is_drawn(&self, symbol: Symbol) -> bool {
        // Cells that a walker has not seen are part of the problem, and so are drawn even if the
        // search is not.
        if matches!(symbol, Symbol::Unseen | Symbol::UnseenWall) {
            return true;
        }
        if !self.contents.draws_searches {
            return false;
        }
        let style = self.style;
        let is_under_way = self.showing.is_searching;
        // A walker that has arrived makes way for the goal's marker, but a stuck walker stays.
        let is_a_walker_shown = || {
            is_under_way || self.contents.solutions.iter().any(|solution| solution.route.is_none())
        };
        match symbol {
            // The cell at which a solver works has one entry for all solvers, `Swatch::Current`.
            Symbol::Cursor => false,
            // A field colours every cell by one of its values, whether it is expanded or not.
            Symbol::Expanded => style.field.is_none(),
            // A ramp, which replaces the theme's gradient, gives the backward search the same
            // colours as the forward search.
            Symbol::BackwardExpanded => {
                style.field.is_none()
                    && !style.ramp_takes_over(&[Role::BackwardNear, Role::BackwardFar])
            }
            Symbol::BackwardFrontier => !style.ramp_takes_over(&[Role::BackwardFrontier]),
            // The dot of a node gives way to the numbers.
            Symbol::Node => !self.detail.is_numbered,
            Symbol::ToParent => self.detail.has_lines,
            Symbol::Plan => is_under_way,
            // Among numbers, a solver that walks is only a frame, like any current cell.
            Symbol::Heading if self.detail.is_numbered && self.detail.has_current => false,
            Symbol::Heading | Symbol::Walker => is_a_walker_shown(),
            _ => true,
        }
    }

    /// Adds the field, the labels, and whatever else does not belong to a single solver.
    fn add_what_solvers_share(&mut self) {
        let contents = self.contents;
        if let Some(field) = self.style.field {
            let words = &self.style.words;
            // Panels may have different scales, so each end may have several values.
            let [low, high] = contents.values.ends_of_scale().map(|values| {
                values.iter().map(|value| words.number(value)).collect::<Vec<_>>().join(" / ")
            });
            let what = words.get(if field == Field::H { "h" } else { "legend-distance" });
            let text = if low == high {
                say!(words, "legend-even-field", what = what, value = low)
            } else {
                say!(words, "legend-field", what = what, low = low, high = high)
            };
            self.add(Swatch::Field, text);
        }
        if !contents.has_key_beside {
            for (label, text) in &contents.key {
                self.add(Swatch::Label(*label), text.clone());
            }
        }
        let has_parents = contents.draws_searches
            && contents.solutions.iter().any(|solution| solution.kind.has_frontier());
        if has_parents && self.detail.lights_edges && self.detail.has_lines {
            self.add_by_id(Swatch::Way, "legend-reached-from");
        }
        let draws_a_search = contents.draws_searches && !contents.solutions.is_empty();
        if draws_a_search && self.showing.is_searching && self.detail.has_current {
            self.add_by_id(Swatch::Current, "legend-current");
        }
    }
}
