//! Two runs on one maze: where they first differ, and what is wrong with either.

use std::collections::{BTreeMap, BTreeSet};

use super::judge::{Judge, SLACK};
use crate::base::names::named;
use crate::space::{Cell, Cost, Grid, Maze};
use crate::trace::{Event, Events, Fault, Solution, Symbol, TraceNote};

named! {
    /// What a comparison amounts to.
    pub enum Verdict("verdict") {
        /// The runs do the same, and nothing is wrong.
        Same = "same",
        /// They part at two equally good cells, and nothing is wrong.
        Tie = "tie",
        /// They part for another reason, and no fault was found.
        Different = "different",
        /// At least one has a fault.
        Fault = "fault",
    }
}

/// The first step in which two runs do not do the same.
#[derive(Clone, Debug)]
pub struct Difference {
    /// Its number.
    pub step: usize,
    /// Whether they only chose differently between equally good cells.
    pub is_tie: bool,
    /// What each did, in words.
    pub actions: [String; 2],
    /// The cells that it concerns.
    pub cells: Vec<Cell>,
}

/// What was found on comparing two runs.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// `None` if they do the same throughout.
    pub difference: Option<Difference>,
    /// What is wrong with each, in the order of the steps.
    pub faults: [Vec<Fault>; 2],
}

/// What one step did.
#[derive(Default)]
struct Step {
    /// With its verb.
    cell: Option<(&'static str, Cell)>,
    /// The g of each cell that it opened.
    opened: BTreeMap<Cell, Option<Cost>>,
}

impl Step {
    fn read(events: &mut Events<'_>, number: usize) -> Self {
        let mut step = Self::default();
        while let Some(event) = events.next_within(number) {
            match event {
                Event::Expand(cell) => step.cell = Some(("expands", cell)),
                Event::Walk(cell) | Event::Cursor(cell) => step.cell = Some(("moves to", cell)),
                Event::Open(opening) | Event::Relax(opening) if events.steps() > 0 => {
                    step.opened.insert(opening.cell, opening.g);
                }
                _ => {}
            }
        }
        step
    }

    /// The cells that only one of the two steps opened, or that they gave different costs.
    fn disputed(&self, other: &Self) -> Vec<Cell> {
        let cells: BTreeSet<Cell> =
            self.opened.keys().chain(other.opened.keys()).copied().collect();
        let differs = |cell: &Cell| match (self.opened.get(cell), other.opened.get(cell)) {
            (Some(own), Some(others)) => {
                own.zip(*others).is_some_and(|(a, b)| a.0.abs_diff(b.0) > SLACK.0)
            }
            _ => true,
        };
        cells.into_iter().filter(differs).collect()
    }

    fn describe(&self, grid: &Grid, disputed: &[Cell]) -> String {
        let head = self.cell.map(|(verb, cell)| format!("{verb} {}", grid.describe(cell)));
        let openings = disputed.iter().take(8).map(|&cell| match self.opened.get(&cell) {
            None => format!("does not open {}", grid.describe(cell)),
            Some(None) => format!("opens {}", grid.describe(cell)),
            Some(Some(g)) => format!("opens {} with g = {g}", grid.describe(cell)),
        });
        let head = head.unwrap_or_else(|| "expands no cell".to_owned());
        [head].into_iter().chain(openings).collect::<Vec<_>>().join("; ")
    }
}

impl Comparison {
    pub(crate) fn of(maze: &Maze, [first, second]: [&Solution; 2]) -> Self {
        let pairs = [(first, second), (second, first)];
        Self {
            difference: first_difference(maze, [first, second]),
            faults: pairs.map(|(run, other)| Judge::new(maze, run, other).faults()),
        }
    }

    /// A fault counts for more than any difference.
    pub fn verdict(&self) -> Verdict {
        match &self.difference {
            _ if self.faults.iter().any(|faults| !faults.is_empty()) => Verdict::Fault,
            None => Verdict::Same,
            Some(difference) if difference.is_tie => Verdict::Tie,
            Some(_) => Verdict::Different,
        }
    }

    /// The step that a picture shows: that of the difference, or else of the first fault.
    pub fn step(&self) -> Option<usize> {
        let first_fault = self.faults.iter().flatten().map(|fault| fault.step).min();
        self.difference.as_ref().map(|difference| difference.step).or(first_fault)
    }

    /// Replaces the notes of each run with rings and words for that step.
    pub(crate) fn annotate(&self, runs: [&mut Solution; 2]) {
        let Some(shown) = self.step() else { return };
        for (index, run) in runs.into_iter().enumerate() {
            let (difference, step) = (self.difference.as_ref(), shown.min(run.search.steps()));
            let fault = self.faults[index].first().filter(|fault| fault.step <= shown);
            let did = difference.map(|own| format!("Step {shown}: it {}.", own.actions[index]));
            let tie = difference
                .filter(|own| own.is_tie)
                .map(|_| "That is a tie, and no fault.".to_owned());
            let wrong =
                fault.map(|fault| format!("Fault in step {}: {}.", fault.step, fault.message));
            let cells = difference
                .iter()
                .flat_map(|own| &own.cells)
                .chain(fault.iter().flat_map(|own| &own.cells));
            let rings = cells
                .collect::<BTreeSet<_>>()
                .into_iter()
                .take(12)
                .map(|&cell| (String::new(), Some(cell)));
            let texts = [did, tie, wrong].into_iter().flatten().map(|text| (text, None));
            run.remarks =
                texts.chain(rings).map(|(text, cell)| TraceNote { text, cell, step }).collect();
        }
    }
}

fn first_difference(maze: &Maze, runs: [&Solution; 2]) -> Option<Difference> {
    let (grid, mut events) = (&maze.grid, runs.map(|run| run.search.events()));
    let lengths = runs.map(|run| run.search.steps());
    let log_frontiers = runs.iter().all(|run| run.search.facts().shows(Symbol::Frontier));
    for number in 1..=lengths[0].max(lengths[1]) {
        let steps = events.each_mut().map(|events| Step::read(events, number));
        let (taken, mut disputed) = (steps.each_ref().map(|step| step.cell), Vec::new());
        if taken[0] == taken[1] {
            disputed
                .extend(log_frontiers.then(|| steps[0].disputed(&steps[1])).into_iter().flatten());
            if disputed.is_empty() {
                continue;
            }
        }
        let mut cells: Vec<Cell> = taken.iter().flatten().map(|&(_, cell)| cell).collect();
        cells.dedup();
        let is_tie = <[Cell; 2]>::try_from(&cells[..]).is_ok_and(|pair| {
            let mut judges = (0..2)
                .filter(|&own| log_frontiers || runs[own].search.facts().shows(Symbol::Frontier))
                .peekable();
            judges.peek().is_some()
                && judges
                    .all(|own| Judge::new(maze, runs[own], runs[1 - own]).finds_tie(number, pair))
        });
        let actions = [0, 1].map(|own| match number > lengths[own] {
            true => "has stopped".to_owned(),
            false => steps[own].describe(grid, &disputed),
        });
        return Some(Difference {
            step: number,
            is_tie,
            actions,
            cells: [cells, disputed].concat(),
        });
    }
    let paths = runs.map(Solution::path);
    let parting =
        (0..paths[0].len().max(paths[1].len())).find(|&at| paths[0].get(at) != paths[1].get(at))?;
    let actions = runs.map(|run| match run.path().get(parting).zip(run.cost()) {
        Some((&cell, cost)) => {
            format!("ends with a path through {} that costs {cost}", grid.describe(cell))
        }
        None => "ends with no such path".to_owned(),
    });
    let cells = paths.iter().filter_map(|path| path.get(parting).copied()).collect();
    Some(Difference {
        step: lengths[0] + 1,
        is_tie: runs[0].cost() == runs[1].cost(),
        actions,
        cells,
    })
}
