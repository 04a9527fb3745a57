//! What a figure has to show, gathered before any size is chosen.

use std::collections::BTreeSet;

use super::cells::{LabelPlaces, TerrainLevels};
use super::label_meanings::label_meanings;
use super::lesson::{CellValues, TimedNote};
use super::{Beside, ColourBy, FigureSpec, Label, Medium, Panel, Role, Show, Style};
use crate::analysis;
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::replay::History;
use crate::space::{Ground, Lattice, Moves};
use crate::timeline::Progress;
use crate::trace::{self, Plan, Solution, Symbol};

/// All that the panels of a figure have to show, at any moment.
pub struct Contents<'a> {
    pub panels: Vec<Panel<'a>>,
    /// Whether headings must tell the mazes of several generators apart.
    pub names_generators: bool,
    /// How far each panel has got, if the figure shows a single moment.
    pub only_moment: Option<Vec<Progress>>,
    pub medium: Medium,
    /// The solutions of all panels, in order.
    pub solutions: Vec<&'a Solution>,
    /// The plans of the solutions that are for many agents.
    pub plans: Vec<&'a Plan>,
    /// Whether the searches of the solutions are drawn. A puzzle shows at most their paths, and a
    /// question sheet shows no paths either. A plan for many agents has no search to draw.
    pub draws_searches: bool,
    pub terrain: TerrainLevels,
    pub notes: Vec<TimedNote>,
    pub values: CellValues,
    /// Every symbol that any panel shows at any time.
    pub symbols: BTreeSet<Symbol>,
    /// Whether captions give the cost of each path.
    pub shows_costs: bool,
    /// The key to the labels on the cells: a few words on what each one means.
    pub key: Vec<(Label, String)>,
    /// Whether that key stands beside the grid. If not, it is part of the legend.
    pub has_key_beside: bool,
}

impl<'a> Contents<'a> {
    pub fn new(spec: &FigureSpec<'a>, style: &Style, label_places: LabelPlaces) -> Result<Self> {
        let histories: Vec<History<'a>> = spec.panels.iter().map(|panel| panel.history).collect();
        let solutions: Vec<&Solution> =
            histories.iter().flat_map(|history| history.solutions).collect();
        check_words_of_traces(style, &solutions)?;
        let plans: Vec<&Plan> = solutions.iter().flat_map(|solution| &solution.plan).collect();
        if !plans.is_empty() {
            check_style_for_agents(style)?;
        }
        check_views(style, &solutions)?;
        check_times(style, &solutions, *histories[0].maze.grid.lattice())?;
        check_ramp(style)?;

        let draws_searches = style.shows_search() && plans.is_empty();
        let notes = notes_of(spec, style, &histories, draws_searches)?;

        // Beside the grid, the key is drawn as a sample cell. There is room for that cell under the
        // list of the frontier, if the figure has one panel and no view but that list.
        let has_room_beside = style.frontier_rows > 0
            && style.beside.len() <= 1
            && histories.len() == 1
            && style.has_board;
        Ok(Self {
            panels: spec.panels.clone(),
            names_generators: spec.names_generators,
            only_moment: spec.only_moment.clone(),
            medium: spec.medium,
            draws_searches,
            terrain: TerrainLevels::new(&histories).drawn_in(style),
            notes,
            values: CellValues::new(&histories, style, spec.rules)?,
            symbols: symbols_of(&histories),
            shows_costs: trace::costs_are_worth_telling(solutions.iter().copied()),
            key: if style.has_legend {
                label_meanings(style, &solutions, label_places)
            } else {
                Vec::new()
            },
            has_key_beside: has_room_beside && label_places == LabelPlaces::InCorners,
            solutions,
            plans,
        })
    }

    pub fn histories(&self) -> impl Iterator<Item = History<'a>> {
        self.panels.iter().map(|panel| panel.history)
    }

    /// Each solution once, even if a filmstrip has a panel for each of several of its moments.
    pub fn distinct_solutions(&self) -> impl Iterator<Item = &'a Solution> {
        let mut seen = BTreeSet::new();
        let solutions = self.solutions.iter().copied();
        solutions.filter(move |&solution| seen.insert(std::ptr::from_ref(solution)))
    }

    /// The solutions whose searches are drawn in `panel`.
    pub fn searches_in(&self, panel: usize) -> &'a [Solution] {
        if self.draws_searches { self.panels[panel].history.solutions } else { &[] }
    }

    /// Whether some panel shows a solver that may move diagonally.
    pub fn has_diagonals(&self) -> bool {
        self.solutions.iter().any(|solution| solution.rules.moves == Moves::Eight)
    }

    /// Whether some panel's maze has water.
    pub fn has_water(&self) -> bool {
        self.histories().any(|history| history.maze.grid.has_ground(Ground::Water))
    }
}

/// Gathers the panels' instructions, then the scene's notes, and then the traces' notes.
fn notes_of(
    spec: &FigureSpec<'_>,
    style: &Style,
    histories: &[History<'_>],
    draws_searches: bool,
) -> Result<Vec<TimedNote>> {
    let mut notes = Vec::new();
    for (index, panel) in spec.panels.iter().enumerate() {
        for paragraph in &panel.instructions {
            notes.push(TimedNote::under_panel(paragraph, index));
        }
    }
    for note in style.notes.iter() {
        let timed = TimedNote::new(note, histories, &style.words);
        notes.push(timed.map_err(|error| error.about(format!("notes.{}", note.index)))?);
    }
    if draws_searches {
        notes.extend(TimedNote::of_traces(histories, style.crop, &style.words));
    }
    if !style.has_board {
        // There are no cells to point at. So a note that has no text is dropped, and a note on a
        // cell is written out with the name of that cell.
        notes.retain(|note| !note.text.trim().is_empty());
        for note in &mut notes {
            note.is_under = true;
        }
    }
    Ok(notes)
}

/// The symbols that the traces of `histories` use. They decide which fills the cells can have.
/// Three basic symbols are always included, so that every figure has their colours.
fn symbols_of(histories: &[History<'_>]) -> BTreeSet<Symbol> {
    let mut symbols = BTreeSet::from([Symbol::Untouched, Symbol::Frontier, Symbol::Expanded]);
    for history in histories {
        if let Some(generation) = history.generation {
            symbols.extend(generation.trace.facts().symbols());
        }
        for solution in history.solutions {
            symbols.extend(solution.survey.facts().symbols());
            symbols.extend(solution.search.facts().symbols());
        }
    }
    symbols
}

/// Fails if the font lacks a character of a trace's notes or labels.
fn check_words_of_traces(style: &Style, solutions: &[&Solution]) -> Result<()> {
    for solution in solutions {
        let notes = solution.notes.iter().map(|note| &note.text);
        for text in notes.chain(&solution.search.facts().texts) {
            style.font.check(text).map_err(|error| error.about("solvers"))?;
        }
    }
    Ok(())
}

/// Fails if the style asks for something that these solutions cannot give.
fn check_views(style: &Style, solutions: &[&Solution]) -> Result<()> {
    let needs_solver = |label: &&Label| !matches!(label, Label::Name | Label::Cost);
    if solutions.is_empty()
        && let Some(label) = style.labels.iter().find(needs_solver)
    {
        let message = format!("the label `{}` needs a solver, and there is none", label.name());
        return Err(Error::input(message)
            .hint("add one to `solvers`, or remove the label")
            .about("style.labels"));
    }
    // The other checks are for a walker, which searches again as it learns more of the map.
    let has_walker = solutions.iter().any(|solution| solution.kind.follows_plans());
    if !has_walker {
        return Ok(());
    }
    if style.beside.contains(&Beside::Tree) {
        return Err(Error::input("a walker's searches do not make one tree")
            .hint("use `frontier` or `chart`")
            .about("style.beside"));
    }
    if style.field.is_some() {
        return Err(Error::input("a walker's map and place change, and a field does not")
            .hint("use `color_by`")
            .about("style.field"));
    }
    Ok(())
}

/// Fails if the style asks for something that only the search of a single agent has.
fn check_style_for_agents(style: &Style) -> Result<()> {
    let is_of_a_search = |label: &Label| !matches!(label, Label::Name | Label::Cost);
    for (key, is_asked_for) in [
        ("show", style.show != Show::Search),
        ("style.labels", style.labels.iter().any(is_of_a_search)),
        ("style.beside", style.beside.iter().any(|&view| view != Beside::Pseudocode)),
        ("style.color_by", style.colour_by != ColourBy::Distance),
        ("style.ramp", style.ramp.is_some()),
        ("style.field", style.field.is_some()),
        ("style.openings", style.has_openings),
    ] {
        if is_asked_for {
            let error =
                Error::input("this is for the search of one agent, and not for many agents");
            return Err(error
                .hint("remove it; `narrate` and `beside: pseudocode` work")
                .about(key));
        }
    }
    Ok(())
}

/// Fails if the style asks for the discovery and finishing times of a depth-first search, and they
/// cannot be shown.
fn check_times(style: &Style, solutions: &[&Solution], lattice: Lattice) -> Result<()> {
    if !style.labels.contains(&Label::Times) {
        return Ok(());
    }
    if style.labels.contains(&Label::F) {
        let error = Error::input("the labels `times` and `f` both take the middle of a cell");
        return Err(error.hint("remove one").about("style.labels"));
    }
    let has_times = |solution: &&Solution| analysis::depth_first_times(solution, lattice).is_some();
    if !solutions.iter().any(has_times) {
        let error = Error::input("the label `times` needs a depth-first search, and there is none");
        return Err(error.hint("use the solver `dfs`, or the label `order`").about("style.labels"));
    }
    Ok(())
}

/// Fails if both a ramp and the scene's own colours are given for expanded cells, since one of the
/// two would have to be ignored.
fn check_ramp(style: &Style) -> Result<()> {
    if style.ramp.is_some() && !style.ramp_takes_over(&[Role::ExpandedNear, Role::ExpandedFar]) {
        return Err(Error::input("both `ramp` and `colors` give the colours of expanded cells")
            .hint("remove one of them, or write `ramp: theme`")
            .about("style.ramp"));
    }
    Ok(())
}
