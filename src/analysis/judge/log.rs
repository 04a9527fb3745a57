//! What a run did to its frontier. Programs log the same search in different ways, and here
//! those ways are all brought to one form.

use rustc_hash::FxHashSet;

use crate::analysis::node::Numbers;
use crate::analysis::reader::Reader;
use crate::analysis::step::Change;
use crate::space::{Cell, Cost, Maze};
use crate::trace::{Approach, Origin, Solution};

/// Some programs begin by queueing every cell, with a huge g that stands for infinity.
/// Any g from this value up is taken to be such a g.
const AS_GOOD_AS_INFINITE: Cost = Cost(Cost::ONE.0 * 1_000_000);
/// Beyond this many decimal places, two programs' floating-point sums need not agree.
const MOST_DECIMALS: usize = 5;

/// What a run can do to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    /// The cell joins the frontier.
    Open {
        numbers: Numbers,
        /// Whether the cell is expanded later on, without being opened again before that.
        is_expanded_later: bool,
    },
    /// The cell is expanded.
    Take,
    /// The cell leaves the frontier without being expanded.
    Drop,
}

/// One thing that a run did to a cell.
#[derive(Clone, Copy)]
pub struct Logged {
    pub step: usize,
    pub cell: Cell,
    pub act: Act,
}

impl Logged {
    fn is_opening(&self) -> bool {
        matches!(self.act, Act::Open { .. })
    }

    /// The numbers of an opening.
    pub fn numbers(&self) -> Option<Numbers> {
        match self.act {
            Act::Open { numbers, .. } => Some(numbers),
            Act::Take | Act::Drop => None,
        }
    }
}

/// All that one search from the start did to its frontier.
pub struct Log {
    pub acts: Vec<Logged>,
    /// The size of the last decimal place of the run's g values, such as 0.01, in its own units.
    /// Rounding may have changed each g by up to half of this size.
    pub g_place: Cost,
    /// The size of the last decimal place of the run's h values.
    pub h_place: Cost,
    /// Whether the run opens some cell more than once.
    pub has_second_openings: bool,
}

impl Log {
    /// The log of `solution`, or `None` if its steps cannot be checked. They can be checked only in
    /// a single search from the start that goes one move at a time and records its frontier.
    pub fn of(solution: &Solution, maze: &Maze) -> Option<Self> {
        let kind = solution.kind;
        let is_plain = kind.approach == Approach::Search
            && kind.origin == Origin::Start
            && kind.has_frontier()
            && !(kind.jumps || kind.restarts || kind.fills_dead_ends || solution.is_any_angle);
        if !is_plain {
            return None;
        }
        let mut acts = read_acts(solution, maze);
        if searches_from_goal_too(&acts, maze) {
            return None;
        }
        mark_openings_expanded_later(&mut acts);

        let mut opened = FxHashSet::default();
        let mut has_second_openings = false;
        for logged in acts.iter().filter(|logged| logged.is_opening()) {
            let is_first_opening = opened.insert(logged.cell);
            if !is_first_opening {
                has_second_openings = true;
            }
        }
        let g_place = finest_place(acts.iter().filter_map(|logged| logged.numbers()?.g));
        let h_place = finest_place(acts.iter().filter_map(|logged| logged.numbers()?.h));
        Some(Self { acts, g_place, h_place, has_second_openings })
    }
}

/// The size of the finest decimal place that any of `numbers` has, such as 0.01.
fn finest_place(numbers: impl Iterator<Item = Cost>) -> Cost {
    let most_decimals = numbers.map(decimals_of).max().unwrap_or(MOST_DECIMALS);
    // A 3 may stand for 3.0, rounded from 2.96, so even whole numbers count as having one decimal.
    let decimals = most_decimals.max(1) as u32;
    Cost(Cost::ONE.0 / 10u64.pow(decimals))
}

fn decimals_of(number: Cost) -> usize {
    (0..MOST_DECIMALS).find(|&places| number.rounded_to(places) == number).unwrap_or(MOST_DECIMALS)
}

fn read_acts(solution: &Solution, maze: &Maze) -> Vec<Logged> {
    let mut acts: Vec<Logged> = Vec::new();
    let mut latest_expanded = None;
    let mut reader = Reader::of_search(solution, *maze.grid.lattice());
    while let Some(step) = reader.next_step() {
        let logged = |cell, act| Logged { step: step.number, cell, act };
        for change in &step.changes {
            match change {
                Change::Open(opened) => {
                    let cell = opened.node.cell;
                    let mut numbers = opened.node.numbers;
                    // If the run states no g, the reader has worked one out from the parents. That
                    // g is left out, so that the run is not judged by it.
                    if !solution.states_g {
                        numbers.g = None;
                    }
                    let is_before_first_expansion = latest_expanded.is_none();
                    if is_before_first_expansion && is_placeholder(cell, numbers, solution, maze) {
                        continue;
                    }
                    acts.push(logged(cell, Act::Open { numbers, is_expanded_later: false }));
                }
                Change::Take(taken) => {
                    let cell = taken.node.cell;
                    // Some programs log an expansion only after the openings of its children, so
                    // the expansion is moved in front of them. But if the previous expansion was of
                    // this same cell, the openings belong to that previous expansion.
                    let is_child = |earlier: &&Logged| {
                        earlier.numbers().is_some_and(|numbers| numbers.parent == Some(cell))
                    };
                    let child_count = if latest_expanded == Some(cell) {
                        0
                    } else {
                        acts.iter().rev().take_while(is_child).count()
                    };
                    acts.insert(acts.len() - child_count, logged(cell, Act::Take));
                    latest_expanded = Some(cell);
                }
                Change::Drop(node) => acts.push(logged(node.cell, Act::Drop)),
                Change::Forget => {}
            }
        }
    }
    acts
}

/// Whether an opening before the first expansion is a placeholder: it queues a cell that has not
/// been reached yet. Textbook versions of Dijkstra's algorithm begin by queueing every cell.
fn is_placeholder(cell: Cell, numbers: Numbers, solution: &Solution, maze: &Maze) -> bool {
    if maze.is_start(cell) || numbers.parent.is_some() {
        return false;
    }
    // A neighbour of a start may truly have been reached, since some programs log the start's
    // expansion late or never. No other cell can have been reached yet, whatever its g.
    let leads_here =
        |start| maze.grid.moves(start, &solution.rules).any(|onward| onward.to == cell);
    let has_infinite_g = numbers.g.is_some_and(|g| g >= AS_GOOD_AS_INFINITE);
    has_infinite_g || !maze.starts().into_iter().any(leads_here)
}

/// Whether the run expands a goal that it has not opened, and then goes on. A search from both ends
/// looks like that if it logs no `turn` event to say which side is at work.
fn searches_from_goal_too(acts: &[Logged], maze: &Maze) -> bool {
    let is_at_goal =
        |logged: &Logged| maze.goals.contains(&logged.cell) && !maze.is_start(logged.cell);
    let Some(first_at_goal) = acts.iter().position(is_at_goal) else { return false };
    let is_expanded_unopened = acts[first_at_goal].act == Act::Take;
    let goes_on = first_at_goal + 1 < acts.len();
    is_expanded_unopened && goes_on
}

/// Works out `is_expanded_later` for each opening.
fn mark_openings_expanded_later(acts: &mut [Logged]) {
    // The log is read backwards. The set holds the cells that are expanded after the current act,
    // with no opening in between.
    let mut expanded_later = FxHashSet::default();
    for logged in acts.iter_mut().rev() {
        match &mut logged.act {
            Act::Open { is_expanded_later, .. } => {
                *is_expanded_later = expanded_later.remove(&logged.cell)
            }
            Act::Take => {
                expanded_later.insert(logged.cell);
            }
            Act::Drop => {}
        }
    }
}
