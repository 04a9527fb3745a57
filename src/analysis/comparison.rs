//! Two runs on one maze: where they first differ, and what is wrong with either.

use std::collections::{BTreeMap, BTreeSet};

use super::judge::{Judgement, Remark};
use super::reader::Reader;
use crate::base::names::named;
use crate::space::{Cell, Cost, Grid, Maze};
use crate::trace::{Fault, Solution, TraceNote};
use crate::words::{Phrase, Words, phrase, say};

/// A message names at most this many of the cells on which two steps disagree.
const MOST_NAMED: usize = 8;
/// A picture draws a ring round at most this many cells.
const MOST_RINGED: usize = 12;

named! {
    /// What a comparison amounts to.
    pub enum Verdict("verdict") {
        /// The runs do the same, and nothing is wrong.
        Same = "same",
        /// The runs differ in their choice between two equally good cells, and nothing is wrong.
        Tie = "tie",
        /// The runs differ for another reason, and no fault was found.
        Different = "different",
        /// At least one run has a fault.
        Fault = "fault",
    }
}

/// The first step in which two runs do not do the same.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The number of the step.
    pub step: usize,
    /// Whether the runs only chose differently between equally good cells.
    pub is_tie: bool,
    /// What each run did, in words.
    pub actions: [String; 2],
    /// The cells that the difference concerns.
    pub cells: Vec<Cell>,
    /// Each of the `actions` as a list of clauses, which can be put into any language.
    clauses: [Vec<Phrase>; 2],
}

impl Difference {
    fn new(step: usize, is_tie: bool, clauses: [Vec<Phrase>; 2], cells: Vec<Cell>) -> Self {
        let actions = clauses.each_ref().map(|clauses| in_words(clauses, &Words::default()));
        Self { step, is_tie, actions, cells, clauses }
    }
}

/// The `clauses` as one text, such as "expands A; opens B".
fn in_words(clauses: &[Phrase], words: &Words) -> String {
    let texts: Vec<String> = clauses.iter().map(|clause| words.say(clause)).collect();
    words.joined(&texts, "list-semicolon")
}

/// What was found on comparing two runs.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The first difference, or `None` if the runs do the same throughout.
    pub difference: Option<Difference>,
    /// What is wrong with each run, in the order of the steps.
    pub faults: [Vec<Fault>; 2],
    /// For each run, the unusual choices that are not mistakes.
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

    /// The step that a picture shows. It is the step of the difference, or of the first fault if
    /// the runs do not differ.
    pub fn step(&self) -> Option<usize> {
        match &self.difference {
            Some(difference) => Some(difference.step),
            None => self.faults.iter().flatten().map(|fault| fault.step).min(),
        }
    }

    /// Replaces the notes of each run with rings and words for the step that a picture shows.
    pub(crate) fn annotate(&self, runs: [&mut Solution; 2], words: &Words) {
        let Some(shown) = self.step() else { return };
        for (index, run) in runs.into_iter().enumerate() {
            let mut texts = Vec::new();
            let mut cells = BTreeSet::new();
            if let Some(difference) = &self.difference {
                let action = in_words(&difference.clauses[index], words);
                texts.push(say!(words, "compare-step", number = shown, deeds = action));
                if difference.is_tie {
                    texts.push(words.get("compare-tie"));
                }
                cells.extend(&difference.cells);
            }
            if let Some(fault) = self.faults[index].first()
                && fault.step <= shown
            {
                let mistake = words.say(&fault.phrase);
                texts.push(say!(words, "compare-fault", number = fault.step, fault = mistake));
                cells.extend(&fault.cells);
            }
            // This run's search may end before the step on show. Its last step then has the notes.
            let step = shown.min(run.search.steps());
            run.notes.clear();
            for text in texts {
                run.notes.push(TraceNote { text, cell: None, step });
            }
            // A note with a cell and no text is drawn as a ring.
            for cell in cells.into_iter().take(MOST_RINGED) {
                run.notes.push(TraceNote { text: String::new(), cell: Some(cell), step });
            }
        }
    }
}

/// What one run did in one step, as far as two runs are compared.
#[derive(Default)]
struct RunStep {
    /// Whether the run was over before this step.
    has_stopped: bool,
    /// The main thing that the run did: the id of the phrase "expands" or "moves to" in the
    /// catalogue of words, and the cell that the phrase is about.
    deed: Option<(&'static str, Cell)>,
    /// Each cell that it opened, with its g if the run gave one.
    opened: BTreeMap<Cell, Option<Cost>>,
}

impl RunStep {
    fn read_next(reader: &mut Reader<'_>) -> Self {
        let Some(step) = reader.next_step() else {
            return Self { has_stopped: true, ..Self::default() };
        };
        // A step that expands nothing may still move a walker, or the place where the solver works.
        let deed = match step.taken() {
            Some(taken) => Some(("compare-expands", taken.node.cell)),
            None => step.walked.or(step.head).map(|cell| ("compare-moves", cell)),
        };
        let opened =
            step.opened().iter().map(|opened| (opened.node.cell, opened.node.numbers.g)).collect();
        Self { has_stopped: false, deed, opened }
    }

    /// What the run did, in words, with a clause on each of the `disputed` cells.
    fn describe(&self, grid: &Grid, disputed: &[Cell]) -> Vec<Phrase> {
        if self.has_stopped {
            return vec![phrase!("compare-stopped")];
        }
        let mut clauses = vec![match self.deed {
            Some((id, cell)) => phrase!(id, name = grid.describe(cell)),
            None => phrase!("compare-expands-nothing"),
        }];
        for cell in disputed.iter().take(MOST_NAMED) {
            let name = grid.describe(*cell);
            clauses.push(match self.opened.get(cell) {
                None => phrase!("compare-does-not-open", name = name),
                Some(None) => phrase!("compare-opens", name = name),
                Some(Some(g)) => phrase!("compare-opens-with", name = name, cost = *g),
            });
        }
        clauses
    }
}

/// The cells that only one of the two `run_steps` opened, or to which the two gave different costs.
fn disputed_cells(run_steps: &[RunStep; 2], judgements: &[Judgement<'_>; 2]) -> Vec<Cell> {
    let cells: BTreeSet<Cell> =
        run_steps.iter().flat_map(|run_step| run_step.opened.keys()).copied().collect();
    let is_disputed =
        |cell: &Cell| match (run_steps[0].opened.get(cell), run_steps[1].opened.get(cell)) {
            (Some(&Some(first_g)), Some(&Some(second_g))) => {
                let (first_g, first_decimal_unit) = judgements[0].in_our_units(first_g);
                let (second_g, second_decimal_unit) = judgements[1].in_our_units(second_g);
                // Rounding has moved each g by at most half a unit of its last decimal place.
                let tolerance = (first_decimal_unit + second_decimal_unit).0 / 2;
                first_g.0.abs_diff(second_g.0) > tolerance
            }
            // Both runs opened the cell, but at least one run gave no g to compare.
            (Some(_), Some(_)) => false,
            // Only one run opened the cell.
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
        let run_steps = readers.each_mut().map(RunStep::read_next);
        let has_same_deed = run_steps[0].deed == run_steps[1].deed;
        // Openings can be compared only if both runs log them, and are at work on the same cell.
        let mut disputed = if has_same_deed && both_have_frontiers {
            disputed_cells(&run_steps, judgements)
        } else {
            Vec::new()
        };
        if has_same_deed && disputed.is_empty() {
            continue;
        }
        let mut cells: Vec<Cell> =
            run_steps.iter().filter_map(|run_step| run_step.deed).map(|(_, cell)| cell).collect();
        cells.dedup();
        // Only a choice between two different cells can be a tie.
        let is_tie = match cells[..] {
            [first, second] => are_tied(judgements, step, [first, second]),
            _ => false,
        };
        let clauses = run_steps.each_ref().map(|run_step| run_step.describe(&maze.grid, &disputed));
        cells.append(&mut disputed);
        return Some(Difference::new(step, is_tie, clauses, cells));
    }
    None
}

/// Whether `cells` were equally good in `step`. At least one run must log enough to tell, and every
/// such run must find a tie.
fn are_tied(judgements: &[Judgement<'_>; 2], step: usize, cells: [Cell; 2]) -> bool {
    let answers: Vec<bool> =
        judgements.iter().filter_map(|judgement| judgement.finds_tie(step, cells)).collect();
    !answers.is_empty() && answers.iter().all(|&is_tie| is_tie)
}

/// Where the paths of the two `runs` first differ. It is for runs that did the same in every step.
fn difference_of_paths(grid: &Grid, runs: [&Solution; 2]) -> Option<Difference> {
    let paths = runs.map(Solution::path);
    let longest = paths[0].len().max(paths[1].len());
    let fork_index = (0..longest).find(|&index| paths[0].get(index) != paths[1].get(index))?;
    let clauses = runs.map(|run| match (run.path().get(fork_index), run.cost()) {
        (Some(&cell), Some(cost)) => {
            vec![phrase!("compare-ends-through", name = grid.describe(cell), cost = cost)]
        }
        _ => vec![phrase!("compare-ends-without")],
    });
    // The path comes after the last step of the search.
    let step = runs[0].search.steps() + 1;
    let is_tie = runs[0].cost() == runs[1].cost();
    let cells = paths.iter().filter_map(|path| path.get(fork_index).copied()).collect();
    Some(Difference::new(step, is_tie, clauses, cells))
}
