//! Two runs on one maze: where they first differ, and what is wrong with either.

use std::collections::{BTreeMap, BTreeSet};

use super::judge::{Judgement, Remark};
use super::reader::Reader;
use crate::base::names::named;
use crate::space::{Cell, Cost, Grid, Maze};
use crate::trace::{Fault, Solution, TraceNote};

/// A message names at most this many of the cells on which two steps disagree.
const MOST_TOLD: usize = 8;
/// A picture draws a ring round at most this many cells.
const MOST_RINGED: usize = 12;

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
    /// The number of the step.
    pub step: usize,
    /// Whether they only chose differently between equally good cells.
    pub is_tie: bool,
    /// What each run did, in words.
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
    /// What each does in a way of its own that is no mistake.
    pub remarks: [Vec<Remark>; 2],
}

impl Comparison {
    pub(crate) fn of(maze: &Maze, runs: [&Solution; 2]) -> Self {
        let judgements =
            [Judgement::new(maze, runs[0], runs[1]), Judgement::new(maze, runs[1], runs[0])];
        let difference = first_different_step(maze, runs, &judgements)
            .or_else(|| difference_of_paths(&maze.grid, runs));
        let [first, second] = judgements;
        Self {
            difference,
            faults: [first.faults, second.faults],
            remarks: [first.remarks, second.remarks],
        }
    }

    /// What the comparison amounts to. A fault counts for more than any difference.
    pub fn verdict(&self) -> Verdict {
        if self.faults.iter().any(|faults| !faults.is_empty()) {
            return Verdict::Fault;
        }
        match &self.difference {
            None => Verdict::Same,
            Some(difference) if difference.is_tie => Verdict::Tie,
            Some(_) => Verdict::Different,
        }
    }

    /// The step that a picture shows: that of the difference, or else of the first fault.
    pub fn step(&self) -> Option<usize> {
        match &self.difference {
            Some(difference) => Some(difference.step),
            None => self.faults.iter().flatten().map(|fault| fault.step).min(),
        }
    }

    /// Replaces the notes of each run with rings and words for the step that a picture shows.
    pub(crate) fn annotate(&self, runs: [&mut Solution; 2]) {
        let Some(shown) = self.step() else { return };
        for (index, run) in runs.into_iter().enumerate() {
            let mut texts = Vec::new();
            let mut cells = BTreeSet::new();
            if let Some(difference) = &self.difference {
                texts.push(format!("Step {shown}: it {}.", difference.actions[index]));
                if difference.is_tie {
                    texts.push("That is a tie, and no fault.".to_owned());
                }
                cells.extend(&difference.cells);
            }
            if let Some(fault) = self.faults[index].first()
                && fault.step <= shown
            {
                texts.push(format!("Fault in step {}: {}.", fault.step, fault.message));
                cells.extend(&fault.cells);
            }
            let step = shown.min(run.search.steps());
            run.notes.clear();
            for text in texts {
                run.notes.push(TraceNote { text, cell: None, step });
            }
            for cell in cells.into_iter().take(MOST_RINGED) {
                run.notes.push(TraceNote { text: String::new(), cell: Some(cell), step });
            }
        }
    }
}

/// What one run did in one step, as far as two runs are compared.
#[derive(Default)]
struct Turn {
    /// Whether the run was over before this step.
    has_stopped: bool,
    /// The verb "expands" or "moves to", and the cell that the run did that to.
    deed: Option<(&'static str, Cell)>,
    /// The g of each cell that it opened.
    opened: BTreeMap<Cell, Option<Cost>>,
}

impl Turn {
    fn read_next(reader: &mut Reader<'_>) -> Self {
        let Some(step) = reader.next_step() else {
            return Self { has_stopped: true, ..Self::default() };
        };
        let deed = match step.taken() {
            Some(taken) => Some(("expands", taken.node.cell)),
            None => step.walked.or(step.head).map(|cell| ("moves to", cell)),
        };
        let opened =
            step.opened().iter().map(|opened| (opened.node.cell, opened.node.numbers.g)).collect();
        Self { has_stopped: false, deed, opened }
    }

    /// What the run did, in words, with a clause on each of the `disputed` cells.
    fn describe(&self, grid: &Grid, disputed: &[Cell]) -> String {
        if self.has_stopped {
            return "has stopped".to_owned();
        }
        let mut parts = vec![match self.deed {
            Some((verb, cell)) => format!("{verb} {}", grid.describe(cell)),
            None => "expands no cell".to_owned(),
        }];
        for cell in disputed.iter().take(MOST_TOLD) {
            let name = grid.describe(*cell);
            parts.push(match self.opened.get(cell) {
                None => format!("does not open {name}"),
                Some(None) => format!("opens {name}"),
                Some(Some(g)) => format!("opens {name} with g = {g}"),
            });
        }
        parts.join("; ")
    }
}

/// The cells that only one of two `turns` opened, or that they gave different costs.
fn disputed_cells(turns: &[Turn; 2], judgements: &[Judgement<'_>; 2]) -> Vec<Cell> {
    let cells: BTreeSet<Cell> = turns.iter().flat_map(|turn| turn.opened.keys()).copied().collect();
    let is_disputed = |cell: &Cell| match (turns[0].opened.get(cell), turns[1].opened.get(cell)) {
        (Some(&Some(first_g)), Some(&Some(second_g))) => {
            let (first_g, first_rounding) = judgements[0].in_our_units(first_g);
            let (second_g, second_rounding) = judgements[1].in_our_units(second_g);
            // Rounding has moved each g by at most half of its last decimal place.
            first_g.0.abs_diff(second_g.0) > (first_rounding + second_rounding).0 / 2
        }
        // Both runs opened the cell, but one gave no g to compare.
        (Some(_), Some(_)) => false,
        _ => true,
    };
    cells.into_iter().filter(is_disputed).collect()
}

fn first_different_step(
    maze: &Maze,
    runs: [&Solution; 2],
    judgements: &[Judgement<'_>; 2],
) -> Option<Difference> {
    let both_have_frontiers = runs.iter().all(|run| run.kind.has_frontier());
    let mut readers = runs.map(|run| Reader::of_search(run, *maze.grid.lattice()));
    // Step 0 is not compared, since a program need not log that it opens the start.
    for reader in &mut readers {
        reader.next_step();
    }
    for step in 1..=runs[0].search.steps().max(runs[1].search.steps()) {
        let turns = readers.each_mut().map(Turn::read_next);
        let mut disputed = Vec::new();
        if turns[0].deed == turns[1].deed {
            if both_have_frontiers {
                disputed = disputed_cells(&turns, judgements);
            }
            if disputed.is_empty() {
                continue;
            }
        }
        let mut cells: Vec<Cell> = turns.iter().filter_map(|turn| Some(turn.deed?.1)).collect();
        cells.dedup();
        let is_tie = match cells[..] {
            [first, second] => is_tie(judgements, step, [first, second]),
            _ => false,
        };
        let actions = turns.each_ref().map(|turn| turn.describe(&maze.grid, &disputed));
        cells.append(&mut disputed);
        return Some(Difference { step, is_tie, actions, cells });
    }
    None
}

/// Whether `cells` were equally good in `step`, for each run that logs enough to tell.
fn is_tie(judgements: &[Judgement<'_>; 2], step: usize, cells: [Cell; 2]) -> bool {
    let answers: Vec<bool> =
        judgements.iter().filter_map(|judgement| judgement.finds_tie(step, cells)).collect();
    !answers.is_empty() && !answers.contains(&false)
}

/// Where the paths part, of two runs that have done the same in every step.
fn difference_of_paths(grid: &Grid, runs: [&Solution; 2]) -> Option<Difference> {
    let paths = runs.map(Solution::path);
    let longest = paths[0].len().max(paths[1].len());
    let parting = (0..longest).find(|&index| paths[0].get(index) != paths[1].get(index))?;
    let actions = runs.map(|run| match (run.path().get(parting), run.cost()) {
        (Some(&cell), Some(cost)) => {
            format!("ends with a path through {} that costs {cost}", grid.describe(cell))
        }
        _ => "ends with no such path".to_owned(),
    });
    Some(Difference {
        step: runs[0].search.steps() + 1,
        is_tie: runs[0].cost() == runs[1].cost(),
        actions,
        cells: paths.iter().filter_map(|path| path.get(parting).copied()).collect(),
    })
}
