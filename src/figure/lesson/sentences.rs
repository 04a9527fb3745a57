//! The words of the narration: an English sentence for each [`Statement`].
//!
//! Nothing here decides what is true. Another language needs only another file like this one.

use super::rows::entry_text;
use crate::analysis::{Choice, Deed, Node, Numbers, Passing, Revision, Statement};
use crate::base::names::Named;
use crate::base::text::counted;
use crate::figure::Label;
use crate::figure::cells::Ranges;
use crate::space::{Cell, Factor, Grid};
use crate::trace::pseudocode::{Action, CodeLine};
use crate::trace::{Frontier, Side, Solution};

/// A longer list ends in "and 5 more".
const MOST_LISTED: usize = 6;

/// All that is needed to put statements into words.
pub struct Wording<'a> {
    /// The grid, which names the cells.
    pub grid: &'a Grid,
    /// How numbers are written.
    pub ranges: &'a Ranges,
    /// The solver that is told of; `None` while the maze is made.
    pub solution: Option<&'a Solution>,
    /// The pseudocode, whose lines may have sentences of their own.
    pub listing: &'a [CodeLine],
}

impl Wording<'_> {
    /// A sentence for each of `statements`, one after another.
    pub fn paragraph(&self, statements: &[Statement]) -> String {
        let sentences: Vec<String> =
            statements.iter().map(|statement| self.sentence(statement)).collect();
        sentences.join(" ").trim().to_owned()
    }

    fn sentence(&self, statement: &Statement) -> String {
        use Statement::*;
        match statement {
            BeginAt(cell) => format!("Begin at {}.", self.name(*cell)),
            BeginWith(nodes) => {
                let nodes = nodes.iter().map(|node| self.noted(node.cell, self.sum(&node.numbers)));
                format!("Begin with {} on the frontier.", listed(nodes))
            }
            Restart(bound) => {
                format!("Search from the start, with the bound {}.", self.ranges.written(*bound))
            }
            Skip(paths) => {
                let paths = listed(paths.iter().map(|path| entry_text(self.grid, path)));
                format!("Skip {paths}: already expanded by another way.")
            }
            Take { node, entry, choice } => self.taking(node, entry, *choice),
            Add(nodes) => format!("Add {}.", self.with_keys(nodes)),
            Push(nodes) => format!("Push {}.", self.with_keys(nodes)),
            Improve(revisions) => format!("Improve {}.", self.with_changes(revisions)),
            Reopen(revisions) => format!("Reopen {}.", self.with_changes(revisions)),
            Drop(cells) => format!("Drop {} from the frontier.", self.names(cells)),
            JoinStraight { cells, parent } => {
                let parent = self.name(*parent);
                format!("Join {} straight to {parent}, which is in sight.", self.names(cells))
            }
            PassOver { cells, reason } => passing_over(&self.names(cells), *reason),
            NothingToAdd => "There is nothing to add.".to_owned(),
            GoalWaits(goal) => format!("{} is a goal, but is not yet taken.", self.name(*goal)),
            GoalTaken => "It is a goal, so the search ends.".to_owned(),
            GoalFound(goal) => format!("{} is a goal, so the search ends.", self.name(*goal)),
            GoalReached(goal) => {
                format!("Step to {}. It is a goal, so the walk ends.", self.name(*goal))
            }
            Meet { cell, cost } => {
                let cost = self.ranges.written(*cost);
                format!(
                    "The two searches meet at {}, on a path that costs {cost}.",
                    self.name(*cell)
                )
            }
            MeetAndEnd(cell) => format!("The two searches meet at {}, and end.", self.name(*cell)),
            NothingCheaper(cost) => format!(
                "The side that is next has no f below {} left, so the search ends.",
                self.ranges.written(*cost)
            ),
            Did(deed) => self.deed(deed),

            WalkTo(cell) => format!("Walk to {}.", self.name(*cell)),
            NewPlan { from, moves } => {
                format!("The plan from {} has {}.", self.name(*from), count_of(*moves, "move"))
            }
            WallsAppear(cells) => format!("Walls appear at {}.", self.names(cells)),
            WallsVanish(cells) => format!("Walls vanish at {}.", self.names(cells)),
            PlanAfresh(cell) => format!("Plan again from {}, with a new search.", self.name(*cell)),
            PlanAgainKeeping(cell) => {
                format!("Plan again from {}, keeping what is known.", self.name(*cell))
            }
            SearchTowards(cell) => format!("Search from the goal towards {}.", self.name(*cell)),
            TakeByKey(node) => self.taking_by_key(node),
            Queue(cells) => format!("Queue {}.", self.names(cells)),
            PlanFound(goal) => {
                format!("Take {}. It is a goal, so this search ends.", self.name(*goal))
            }

            NothingBuilt => "Nothing is built yet.".to_owned(),
            MazeFinished => "The maze is finished.".to_owned(),
            PathOfMoves { moves, cost } => {
                format!("The path has {}, and costs {cost}.", count_of(*moves, "move"))
            }
            PathOfLines { lines, cost } => {
                format!("The path has {}, and costs {cost}.", count_of(*lines, "straight line"))
            }
            Explored => "The frontier is empty, so the search ends.".to_owned(),
            NoPath => "There is no path.".to_owned(),
            Circling => "The walk has begun to repeat itself, so it gives up.".to_owned(),
            GaveUp => "The search gives up, though there may be a path.".to_owned(),
            Unfinished => "The search gives up before it has finished.".to_owned(),
            TraceEnds => "The trace ends here.".to_owned(),
            WalkEnds { moves, plans, cost } => format!(
                "The walk took {} and {}, and cost {cost}.",
                count_of(*moves, "move"),
                count_of(*plans, "plan")
            ),
            WalkHasNoPath { moves, at } => format!(
                "After {}, there is no path from {}.",
                count_of(*moves, "move"),
                self.name(*at)
            ),
            WalkIsStuck { moves, at } => format!(
                "After {}, the walker knows of no way on from {}.",
                count_of(*moves, "move"),
                self.name(*at)
            ),
        }
    }

    fn taking(&self, node: &Node, entry: &[Cell], choice: Choice) -> String {
        let verb = if node.side == Side::Backward { "From the goal, take" } else { "Take" };
        let entry = entry_text(self.grid, entry);
        match (choice, self.sum(&node.numbers)) {
            (Choice::Lowest, Some(sum)) => format!("{verb} {entry}: {sum} is the lowest."),
            (Choice::FirstInQueue, sum) => {
                format!("{verb} {entry}, the first in the queue{}.", bracketed(sum))
            }
            (Choice::TopOfStack, sum) => {
                format!("{verb} {entry}, the top of the stack{}.", bracketed(sum))
            }
            (Choice::Lowest | Choice::Unexplained, sum) => {
                format!("{verb} {entry}{}.", bracketed(sum))
            }
        }
    }

    fn taking_by_key(&self, node: &Node) -> String {
        let name = self.name(node.cell);
        let Some(key) = self.ranges.key(&node.numbers) else { return format!("Take {name}.") };
        match (node.numbers.values, self.number(Label::G, &node.numbers)) {
            (Some(_), Some(values)) => {
                format!("Take {name} (g/rhs = {values}), with the key {key}.")
            }
            _ => format!("Take {name}, with the key {key}."),
        }
    }

    /// The sentence of the pseudocode's own line for `deed`, or else a general one.
    fn deed(&self, deed: &Deed) -> String {
        let line = self.listing.iter().find(|line| line.actions.contains(&deed.action));
        let template = match line {
            Some(line) if !line.sentence.is_empty() => line.sentence,
            _ => general_template(deed),
        };
        // A template has places such as `{cell}`.
        // They are filled in one pass, so that braces in a name stay as they are.
        let mut sentence = String::new();
        let mut rest = template;
        while let Some((before, from_place)) = rest.split_once('{')
            && let Some((place, after)) = from_place.split_once('}')
        {
            sentence += before;
            sentence += &self.filling(place, deed);
            rest = after;
        }
        (sentence + rest).trim().to_owned()
    }

    /// What stands for `{place}` in the sentence for `deed`.
    fn filling(&self, place: &str, deed: &Deed) -> String {
        let name = |cell: Option<Cell>| cell.map(|cell| self.name(cell)).unwrap_or_default();
        match (place, deed.focus) {
            ("cell", _) => name(deed.cell),
            ("from", _) => name(deed.from),
            ("to", _) => name(deed.to),
            ("row", Some(cell)) => {
                let [_, row] = self.grid.lattice().position(cell);
                row.to_string()
            }
            ("added", _) if !deed.candidates.is_empty() => {
                format!("Add {} to the frontier.", self.names(&deed.candidates))
            }
            ("changed", _) if deed.changed_cells > 0 => {
                format!("That changes {}.", count_of(deed.changed_cells, "cell"))
            }
            _ => String::new(),
        }
    }

    fn name(&self, cell: Cell) -> String {
        self.grid.caption(cell)
    }

    fn names(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.name(cell)))
    }

    /// The name of `cell`, with any `note` in brackets after it.
    fn noted(&self, cell: Cell, note: Option<String>) -> String {
        self.name(cell) + &bracketed(note)
    }

    /// Such as "A (f = 6) and B (f = 8)".
    fn with_keys(&self, nodes: &[Node]) -> String {
        listed(nodes.iter().map(|node| self.noted(node.cell, self.key(&node.numbers))))
    }

    /// Such as "A (g from 7 to 5)".
    fn with_changes(&self, revisions: &[Revision]) -> String {
        listed(revisions.iter().map(|revision| self.noted(revision.cell, self.change(revision))))
    }

    fn change(&self, revision: &Revision) -> Option<String> {
        // How g is rounded depends on h, so both are rounded with the same one.
        let before = Numbers { g: revision.before.g, ..revision.after };
        let old_g = self.number(Label::G, &before)?;
        let new_g = self.number(Label::G, &revision.after)?;
        Some(format!("g from {old_g} to {new_g}"))
    }

    fn number(&self, label: Label, numbers: &Numbers) -> Option<String> {
        self.ranges.text(label, numbers, &self.solution?.priority)
    }

    /// The number that sorts the frontier, or that bounds a queue or a stack, if one does.
    fn key_label(&self) -> Option<Label> {
        let solution = self.solution?;
        match solution.priority.frontier {
            Frontier::LowestG => Some(Label::G),
            Frontier::LowestH => Some(Label::H),
            Frontier::LowestF => Some(Label::F),
            Frontier::Queue | Frontier::Stack if solution.kind.has_estimates => Some(Label::F),
            Frontier::Queue | Frontier::Stack => None,
        }
    }

    /// Such as `f = 6`.
    fn key(&self, numbers: &Numbers) -> Option<String> {
        let label = self.key_label()?;
        Some(format!("{} = {}", label.name(), self.number(label, numbers)?))
    }

    /// The key with its arithmetic, such as `f = 2 + 4 = 6`.
    fn sum(&self, numbers: &Numbers) -> Option<String> {
        if self.key_label()? != Label::F || numbers.h.is_none() {
            return self.key(numbers);
        }
        let g = self.number(Label::G, numbers)?;
        let h = self.number(Label::H, numbers)?;
        let f = self.number(Label::F, numbers)?;
        Some(match self.solution?.priority.weight {
            Factor::ONE => format!("f = {g} + {h} = {f}"),
            weight => format!("f = {g} + {weight} × {h} = {f}"),
        })
    }
}

fn passing_over(names: &str, reason: Passing) -> String {
    match reason {
        Passing::AlreadyOnPath => format!("Pass over {names}: already on this path."),
        Passing::AlreadyExpanded => format!("Pass over {names}: already expanded."),
        Passing::NoCheaper => format!("Pass over {names}: no cheaper this way."),
        Passing::AlreadyWaiting => format!("Pass over {names}: already waiting."),
        Passing::PastBound => {
            format!("Pass over {names}: past the bound, or known by a better way.")
        }
        Passing::PastLimit => format!("Cut off {names}: past the limit on the depth."),
        Passing::Unexplained => format!("Pass over {names}."),
    }
}

/// What to say of a deed for which the pseudocode has no sentence of its own.
fn general_template(deed: &Deed) -> &'static str {
    match deed.action {
        Action::Survey => "Find the next node of the graph, and join it to those that it can see.",
        Action::JoinParts => "Join {from} to {to}, which the shape had cut off from each other.",
        Action::Braid => "Open the dead end {from} towards {to}, which makes a loop.",
        Action::Tunnel => "Dig through {cell}, so that the start is joined to each goal.",
        Action::Fill => "Fill {cell}.",
        Action::Walk | Action::WalkBack => "Step from {from} to {cell}.",
        Action::Link | Action::LinkFromHead | Action::LinkToHead => {
            "Take down the wall between {from} and {to}."
        }
        Action::Unlink => "Put up a wall between {from} and {to}.",
        _ => {
            if deed.moves_head {
                "Move to {cell}. {changed}"
            } else {
                "{changed}"
            }
        }
    }
}

/// Such as "A, B and C".
fn listed(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.collect();
    if items.len() > MOST_LISTED {
        let left_out = items.split_off(MOST_LISTED - 1);
        items.push(format!("{} more", left_out.len()));
    }
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

fn bracketed(text: Option<String>) -> String {
    text.map(|text| format!(" ({text})")).unwrap_or_default()
}

fn count_of(count: usize, noun: &str) -> String {
    counted(count as u64, noun)
}
