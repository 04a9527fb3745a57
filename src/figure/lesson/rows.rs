//! A search as a table: a row for each expansion.

use std::borrow::Borrow;
use std::cmp::Reverse;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::analysis::{Node, NodeId, Numbers, Snapshot};
use crate::figure::cells::{Ranges, TerrainLevels};
use crate::figure::{Label, Style};
use crate::replay::History;
use crate::space::{Cell, Grid, Maze};
use crate::trace::{Entries, Frontier, Solution};

/// A row lists at most this many entries of a frontier. More would not fit in a spreadsheet field.
const MOST_LISTED: usize = 1000;
/// A path whose text would have more characters loses its beginning.
const LONGEST_PATH_TEXT: usize = 56;
/// To find the widest path, only this many steps of the search are read.
const MOST_STEPS_READ: usize = 3000;
/// Of the paths in those steps, only this many of the longest are measured in the font.
const MOST_MEASURED: usize = 30;
/// A name of more characters than this counts as a word.
const LONGEST_SHORT_NAME: usize = 2;

/// One expansion, with its numbers as a picture would print them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StepRow {
    pub step: usize,
    /// The cell that was expanded, or the path to it where the frontier holds paths.
    pub cell: String,
    /// Each of the three numbers is empty where the search has none.
    pub g: String,
    pub h: String,
    pub f: String,
    pub parent: String,
    /// The frontier after the step, in the order in which it will be taken. An entry is `A: 6`, or
    /// only `A` in a queue or on a stack. The rows that list the same node share its text.
    pub frontier: Vec<Rc<str>>,
    /// How many more entries the frontier has.
    pub unlisted: usize,
}

/// An entry of a frontier as lists and sentences write it: the name of a cell, or the names along
/// a path, such as `S A C`.
pub fn entry_text(grid: &Grid, cells: &[Cell]) -> String {
    // The end of a path says most, so the names are taken from there backwards.
    let mut names = Vec::new();
    let mut length = 0;
    for &cell in cells.iter().rev() {
        let name = grid.caption(cell);
        // Each name has one character after it, which separates it from the next.
        length += name.chars().count() + 1;
        if length > LONGEST_PATH_TEXT && !names.is_empty() {
            names.push("…".to_owned());
            break;
        }
        names.push(name);
    }
    names.reverse();
    // Among words, such as "Arad" and "Rimnicu Vilcea", a space would not show where each ends.
    // Coordinates do not count as words, since their brackets show where they end.
    let is_word =
        |name: &String| name.chars().count() > LONGEST_SHORT_NAME && !name.starts_with('(');
    names.join(if names.iter().any(is_word) { "–" } else { " " })
}

/// The longest texts of the paths on the frontier of `solution`. A view measures them to find how
/// much room it needs. There are none if the frontier holds only cells.
pub fn widest_entries(maze: &Maze, solution: &Solution) -> Vec<String> {
    let mut texts = Vec::new();
    if solution.kind.entries != Entries::Paths {
        return texts;
    }
    let mut run = Snapshot::without_order(maze, solution);
    for step in 0..=solution.search.steps().min(MOST_STEPS_READ) {
        run.advance_to(step);
        for opened in run.step().opened() {
            texts.push(entry_text(&maze.grid, &run.entry(&opened.node)));
        }
    }
    if solution.search.steps() > MOST_STEPS_READ {
        // A string of wide letters stands in for the paths that were not read.
        texts.push("N".repeat(LONGEST_PATH_TEXT));
    }
    texts.sort_by_key(|text| Reverse(text.chars().count()));
    texts.truncate(MOST_MEASURED);
    texts
}

/// What a list or a table shows under `label`. A queue or a stack with no estimates has no f.
pub fn number_text(
    label: Label,
    numbers: &Numbers,
    solution: &Solution,
    ranges: &Ranges,
) -> String {
    let is_unsorted = matches!(solution.priority.frontier, Frontier::Queue | Frontier::Stack);
    if label == Label::F && is_unsorted && !solution.kind.has_estimates {
        return String::new();
    }
    ranges.text(label, numbers, &solution.priority).unwrap_or_default()
}

/// The rows of solver number `solver`, for a table that stands alone.
pub fn step_rows(history: History<'_>, solver: usize) -> impl Iterator<Item = StepRow> {
    let style = Style { has_table: true, ..Style::default() };
    let terrain = TerrainLevels::new(&[history]);
    let solutions = Vec::from_iter(history.solutions);
    // There is no picture, so no cell shows an estimate or a name.
    let estimates_on_cells = [];
    let longest_names = Vec::new();
    let ranges = Ranges::new(&solutions, &terrain, &style, &estimates_on_cells, longest_names);
    rows_of(history, solver, ranges)
}

/// The rows of solver number `solver`, with their numbers written as `ranges` say.
///
/// `Borrow` lets a caller lend its ranges, or hand them over to live as long as the iterator.
pub fn rows_of<'a>(
    history: History<'a>,
    solver: usize,
    ranges: impl Borrow<Ranges> + 'a,
) -> impl Iterator<Item = StepRow> + 'a {
    let solution = &history.solutions[solver];
    let mut run = Snapshot::new(history.maze, solution);
    let mut texts = WaitingTexts::default();
    (1..=solution.search.steps()).filter_map(move |step| {
        run.advance_to(step);
        row_of_latest_step(&run, ranges.borrow(), &mut texts)
    })
}

/// The row for the step that `run` has just reached, if that step expanded a node.
fn row_of_latest_step(
    run: &Snapshot<'_>,
    ranges: &Ranges,
    texts: &mut WaitingTexts,
) -> Option<StepRow> {
    let node = run.step().taken()?.node;
    let grid = &run.maze.grid;
    let number = |label| number_text(label, &node.numbers, run.solution, ranges);
    let waiting = run.frontier(node.side, MOST_LISTED);
    Some(StepRow {
        step: run.step().number,
        cell: entry_text(grid, &run.entry(&node)),
        g: number(Label::G),
        h: number(Label::H),
        f: number(Label::F),
        parent: node.numbers.parent.map(|parent| grid.caption(parent)).unwrap_or_default(),
        frontier: waiting.iter().map(|node| texts.of(node, run, ranges)).collect(),
        unlisted: run.frontier_size(node.side) - waiting.len(),
    })
}

/// The text of each node that has been listed. A node may stay on the frontier for thousands of
/// rows, so its text is made again only if its numbers change.
#[derive(Default)]
struct WaitingTexts(FxHashMap<NodeId, WaitingText>);

struct WaitingText {
    numbers: Numbers,
    text: Rc<str>,
}

impl WaitingTexts {
    /// The text of `node`, which is remembered for later rows.
    fn of(&mut self, node: &Node, run: &Snapshot<'_>, ranges: &Ranges) -> Rc<str> {
        if let Some(known) = self.0.get(&node.id)
            && known.numbers == node.numbers
        {
            return known.text.clone();
        }
        let text: Rc<str> = waiting_text(run, node, ranges).into();
        self.0.insert(node.id, WaitingText { numbers: node.numbers, text: text.clone() });
        text
    }
}

/// The text of a `node` on the frontier, such as `A: 6`. In a queue or on a stack it is only `A`.
fn waiting_text(run: &Snapshot<'_>, node: &Node, ranges: &Ranges) -> String {
    let entry = entry_text(&run.maze.grid, &run.entry(node));
    let priority = &run.solution.priority;
    let sort_key = match priority.frontier {
        Frontier::Queue | Frontier::Stack => None,
        Frontier::LowestH => ranges.text(Label::H, &node.numbers, priority),
        // Where the lowest g comes first, f is just g.
        Frontier::LowestG | Frontier::LowestF => ranges.text(Label::F, &node.numbers, priority),
    };
    match sort_key {
        Some(sort_key) => format!("{entry}: {sort_key}"),
        None => entry,
    }
}
