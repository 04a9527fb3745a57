//! What a figure has to show, before any size is chosen.

use std::collections::BTreeSet;

use super::cells::{Footprint, TerrainLevels};
use super::graph::NodePlaces;
use super::lesson::{CellValues, TimedNote};
use super::{Beside, FigureSpec, Label, Medium, Panel, Show, Style};
use crate::base::error::{Error, Result};
use crate::replay::History;
use crate::space::{Area, Factor};
use crate::timeline::Progress;
use crate::trace::{self, Frontier, Solution, Symbol};

pub struct Contents<'a> {
    pub panels: Vec<Panel<'a>>,
    pub names_generators: bool,
    pub only_moment: Option<Vec<Progress>>,
    pub medium: Medium,
    pub solutions: Vec<&'a Solution>,
    pub terrain: TerrainLevels,
    pub notes: Vec<TimedNote>,
    pub values: CellValues,
    /// Where the nodes lie, if the space is a graph.
    pub graph: Option<NodePlaces>,
    /// Every symbol that any panel shows at any time.
    pub symbols: BTreeSet<Symbol>,
    /// Whether captions give the cost of each path.
    pub shows_costs: bool,
    /// A few words on each label, which stand beside the grid or else in the legend.
    pub key: Vec<(Label, String)>,
    pub has_key_beside: bool,
}

impl<'a> Contents<'a> {
    pub fn new(spec: &FigureSpec<'a>, style: &Style) -> Result<Self> {
        let histories = || spec.panels.iter().map(|panel| panel.history);
        let solutions: Vec<&Solution> = histories().flat_map(|history| history.solutions).collect();
        let mut mazes: Vec<_> = histories().map(|history| history.maze).collect();
        mazes.dedup_by(|a, b| std::ptr::eq(*a, *b));
        let generating = histories().filter_map(|history| Some(&history.generation?.trace));
        let solving = solutions.iter().flat_map(|solution| [&solution.survey, &solution.search]);
        let symbols = generating.chain(solving).flat_map(|trace| trace.facts().symbols());
        let all: Vec<History<'_>> = histories().collect();
        let note = |(index, note)| {
            TimedNote::new(note, &all).map_err(|error| error.about(format!("notes.{index}")))
        };
        check_words_and_views(style, &solutions)?;
        let of_traces =
            if style.shows_search() { TimedNote::of_traces(&all, style.crop) } else { Vec::new() };
        Ok(Self {
            notes: style
                .notes
                .iter()
                .enumerate()
                .map(note)
                .chain(of_traces.into_iter().map(Ok))
                .collect::<Result<_>>()?,
            values: CellValues::new(&all, style)?,

            panels: spec.panels.clone(),
            names_generators: spec.names_generators,
            only_moment: spec.only_moment.clone(),
            medium: spec.medium,
            graph: NodePlaces::new(mazes[0]),
            terrain: TerrainLevels::new(mazes.into_iter().map(|maze| &maze.grid)),
            symbols: symbols
                .chain([Symbol::Untouched, Symbol::Frontier, Symbol::Expanded])
                .collect(),
            shows_costs: trace::costs_are_worth_telling(solutions.iter().copied()),
            key: if style.has_legend && !solutions.is_empty() {
                key(style, &solutions)
            } else {
                Vec::new()
            },
            has_key_beside: style.frontier_rows > 0
                && style.beside.len() <= 1
                && spec.panels.len() == 1
                && spec.panels[0].history.maze.grid.graph().is_none(),
            solutions,
        })
    }

    pub fn footprint(&self, crop: Option<Area>) -> Footprint {
        let lattice = *self.panels[0].history.maze.grid.lattice();
        self.graph
            .as_ref()
            .map_or(Footprint::of_cells(lattice, crop), |places| places.footprint(lattice))
    }

    /// Each solution once, though a filmstrip shows it in many panels.
    pub fn distinct_solutions(&self) -> impl Iterator<Item = &'a Solution> {
        let mut seen = BTreeSet::new();
        self.solutions.iter().copied().filter(move |&own| seen.insert(std::ptr::from_ref(own)))
    }

    pub fn histories(&self) -> impl Iterator<Item = History<'a>> {
        self.panels.iter().map(|panel| panel.history)
    }
}

/// Fails if a trace's own words cannot be printed, or a view would be untrue of a walker.
fn check_words_and_views(style: &Style, solutions: &[&Solution]) -> Result<()> {
    for solution in solutions {
        let notes = solution.remarks.iter().map(|remark| &remark.text);
        let mut texts = notes.chain(&solution.search.facts().texts);
        texts
            .try_for_each(|text| style.font.check(text))
            .map_err(|error| error.about("solvers"))?;
    }
    let (key, message, hint) = match solutions.iter().any(|solution| solution.walk.is_some()) {
        true if style.beside.contains(&Beside::Tree) => (
            "style.beside",
            "a walker's searches do not make one tree",
            "use `frontier` or `chart`",
        ),
        true if style.field.is_some() => (
            "style.field",
            "a walker's map and place change, and a field does not",
            "use `color_by`",
        ),
        _ => return Ok(()),
    };
    Err(Error::input(message).hint(hint).about(key))
}

/// A few words on each label, in the order of the labels.
fn key(style: &Style, solutions: &[&Solution]) -> Vec<(Label, String)> {
    let formula =
        |solution: &&Solution| match (solution.priority.frontier, solution.priority.weight) {
            (Frontier::LowestH, _) => "= h".to_owned(),
            (frontier, _)
                if frontier == Frontier::LowestG || solution.search.facts().highest_h.is_none() =>
            {
                "= g".to_owned()
            }
            (_, Factor::ONE) => "= g + h".to_owned(),
            (_, weight) => format!("= g + {weight} h"),
        };
    let mut seen = BTreeSet::new();
    let formulas = solutions.iter().map(formula).filter(|formula| seen.insert(formula.clone()));
    let formulas = formulas.collect::<Vec<_>>().join(" or ").replace("or = ", "or ");
    let from_goal = solutions.iter().filter(|solution| solution.is_from_goal).count();
    let explain = |label: Label| match label {
        Label::G if from_goal == solutions.len() => "cost to goal",
        Label::H if from_goal == solutions.len() => "estimate to walker + km",
        Label::G if from_goal > 0 => "cost so far, or to goal",
        Label::H if from_goal > 0 => "estimate of the rest",
        Label::G => "cost so far",
        Label::H => "estimate to goal",
        Label::F => &formulas,
        Label::Order => "of expansion",
        Label::Cost => "to enter",
        Label::Parent => "parent",
        Label::Name => "",
    };
    let has_estimates =
        solutions.iter().any(|solution| solution.search.facts().highest_h.is_some());
    let has_costs = solutions.iter().any(|solution| solution.search.facts().highest_g.is_some());
    let shown = style.labels.iter().filter(|&&label| match label {
        Label::Name => false,
        Label::H if style.show == Show::Question => {
            solutions.iter().any(|own| own.estimates.is_some())
        }
        Label::H => has_estimates,
        Label::G | Label::F => has_costs,
        Label::Parent => solutions.iter().any(|own| own.search.facts().shows(Symbol::Frontier)),
        _ => true,
    });
    shown.map(|&label| (label, explain(label).to_owned())).collect()
}
