//! The narration: which entry of the catalogue says each [`Statement`], and what fills its places.
//! Nothing here decides what is true.
//!
//! A *place* is a gap in an entry, such as `{$name}`. A node's *key* is the number by which the
//! frontier sorts it. A *deed* is a step that no frontier accounts for, such as a generator's.

use super::rows::entry_text;
use crate::analysis::{Choice, Deed, Node, Numbers, Passing, Revision, Statement};
use crate::base::names::Named;
use crate::figure::Label;
use crate::figure::cells::Ranges;
use crate::space::{Cell, Cost, Factor, Grid};
use crate::trace::pseudocode::{Action, CodeLine};
use crate::trace::{Frontier, Side, Solution};
use crate::words::{Words, say};

/// A longer list ends in "and 5 more".
const MOST_LISTED: usize = 6;

/// All that is needed to put statements into words.
pub struct Wording<'a> {
    pub words: &'a Words,
    /// The grid, which names the cells.
    pub grid: &'a Grid,
    /// How numbers are written.
    pub ranges: &'a Ranges,
    /// The solver that the sentences are about; `None` while the maze is being made.
    pub solution: Option<&'a Solution>,
    /// The pseudocode, whose lines may have sentences of their own.
    pub listing: &'a [CodeLine],
}

impl Wording<'_> {
    /// A sentence for each of `statements`, one after another.
    pub fn paragraph(&self, statements: &[Statement]) -> String {
        let sentences: Vec<String> =
            statements.iter().map(|statement| self.sentence(statement)).collect();
        self.words.paragraph(&sentences).trim().to_owned()
    }

    fn sentence(&self, statement: &Statement) -> String {
        use Statement::*;
        let words = self.words;
        // Most entries have a single place, for the name of one cell or for a list of names.
        let of_one = |id: &'static str, cell: &Cell| say!(words, id, name = self.name(*cell));
        let of_many = |id: &'static str, names: String| say!(words, id, names = names);
        let written = |cost: &Cost| self.ranges.written(*cost);
        match statement {
            BeginAt(cell) => of_one("say-begin-at", cell),
            BeginWith(nodes) => {
                let nodes = nodes
                    .iter()
                    .map(|node| self.name_with_remark(node.cell, self.sum(&node.numbers)));
                of_many("say-begin-with", self.listed(nodes))
            }
            Restart(bound) => say!(words, "say-restart", bound = written(bound)),
            Skip(paths) => of_many(
                "say-skip",
                self.listed(paths.iter().map(|path| entry_text(self.grid, path))),
            ),
            Take { node, entry, choice } => self.taking(node, entry, *choice),
            Add(nodes) => of_many("say-add", self.with_keys(nodes)),
            Push(nodes) => of_many("say-push", self.with_keys(nodes)),
            Improve(revisions) => of_many("say-improve", self.with_changes(revisions)),
            Reopen(revisions) => of_many("say-reopen", self.with_changes(revisions)),
            Drop(cells) => of_many("say-drop", self.names(cells)),
            JoinStraight { cells, parent } => {
                say!(
                    words,
                    "say-join-straight",
                    names = self.names(cells),
                    name = self.name(*parent)
                )
            }
            PassOver { cells, reason } => of_many(passing_over(*reason), self.names(cells)),
            NothingToAdd => words.get("say-nothing-to-add"),
            GoalWaits(goal) => of_one("say-goal-waits", goal),
            GoalTaken => words.get("say-goal-taken"),
            GoalFound(goal) => of_one("say-goal-found", goal),
            GoalReached(goal) => of_one("say-goal-reached", goal),
            Meet { cell, cost } => {
                say!(words, "say-meet", name = self.name(*cell), cost = written(cost))
            }
            MeetAndEnd(cell) => of_one("say-meet-and-end", cell),
            NothingCheaper(cost) => say!(words, "say-nothing-cheaper", cost = written(cost)),
            Did(deed) => self.deed(deed),

            WalkTo(cell) => of_one("say-walk-to", cell),
            NewPlan { from, moves } => {
                say!(words, "say-new-plan", name = self.name(*from), moves = *moves)
            }
            WallsAppear(cells) => of_many("say-walls-appear", self.names(cells)),
            WallsVanish(cells) => of_many("say-walls-vanish", self.names(cells)),
            PlanAfresh(cell) => of_one("say-plan-afresh", cell),
            PlanAgainKeeping(cell) => of_one("say-plan-keeping", cell),
            SearchTowards(cell) => of_one("say-search-towards", cell),
            TakeByKey(node) => self.taking_by_key(node),
            Queue(cells) => of_many("say-queue", self.names(cells)),
            PlanFound(goal) => of_one("say-plan-found", goal),

            NothingBuilt => words.get("say-nothing-built"),
            MazeFinished => words.get("say-maze-finished"),
            PathOfMoves { moves, cost } => {
                say!(words, "say-path-of-moves", moves = *moves, cost = *cost)
            }
            PathOfLines { lines, cost } => {
                say!(words, "say-path-of-lines", lines = *lines, cost = *cost)
            }
            Explored => words.get("say-explored"),
            NoPath => words.get("say-no-path"),
            Circling => words.get("say-circling"),
            GaveUp => words.get("say-gave-up"),
            Unfinished => words.get("say-unfinished"),
            TraceEnds => words.get("say-trace-ends"),
            WalkEnds { moves, plans, cost } => {
                say!(words, "say-walk-ends", moves = *moves, plans = *plans, cost = *cost)
            }
            WalkHasNoPath { moves, at } => {
                say!(words, "say-walk-has-no-path", moves = *moves, name = self.name(*at))
            }
            WalkIsStuck { moves, at } => {
                say!(words, "say-walk-is-stuck", moves = *moves, name = self.name(*at))
            }
        }
    }

    /// The sentence for an expansion of `node`. `entry` is what the frontier held for the node: its
    /// cell, or the whole path to it.
    fn taking(&self, node: &Node, entry: &[Cell], choice: Choice) -> String {
        let side = if node.side == Side::Backward { "backward" } else { "forward" };
        let name = entry_text(self.grid, entry);
        let sum = self.sum(&node.numbers);
        if choice == Choice::Lowest
            && let Some(sum) = sum
        {
            return say!(self.words, "say-take-lowest", side = side, name = name, sum = sum);
        }
        let id = match choice {
            Choice::FirstInQueue => "say-take-first",
            Choice::TopOfStack => "say-take-top",
            Choice::Lowest | Choice::Unexplained => "say-take",
        };
        say!(self.words, id, side = side, name = self.with_remark(name, sum))
    }

    /// The sentence for a search such as D* Lite, which sorts its frontier by a key of its own.
    fn taking_by_key(&self, node: &Node) -> String {
        let words = self.words;
        let Some(key) = self.ranges.key(&node.numbers) else {
            return say!(words, "say-take", side = "forward", name = self.name(node.cell));
        };
        let mut remark = None;
        // Where a search keeps two costs for a cell, g and rhs, the label g shows them both.
        if node.numbers.values.is_some()
            && let Some(g_and_rhs) = self.number(Label::G, &node.numbers)
        {
            remark = Some(format!("{} = {g_and_rhs}", words.get("view-g-and-rhs")));
        }
        say!(words, "say-take-by-key", name = self.name_with_remark(node.cell, remark), key = key)
    }

    /// The sentence that the pseudocode has for `deed`, or else a general one. Each sentence uses
    /// only some of the places, and any may be chosen, so every place is filled. A place gets empty
    /// text where there is nothing to say.
    fn deed(&self, deed: &Deed) -> String {
        let words = self.words;
        let line = self.listing.iter().find(|line| line.actions.contains(&deed.action));
        let id = line.and_then(|line| line.sentence).unwrap_or(general_sentence(deed));
        let name = |cell: Option<Cell>| cell.map(|cell| self.name(cell)).unwrap_or_default();
        let mut row = String::new();
        if let Some(cell) = deed.focus {
            let [_, y] = self.grid.lattice().position(cell);
            row = y.to_string();
        }
        let mut added = String::new();
        if !deed.candidates.is_empty() {
            added = say!(words, "deed-added", names = self.names(&deed.candidates));
        }
        let mut changed = String::new();
        if deed.changed_cells > 0 {
            changed = say!(words, "deed-changed", cells = deed.changed_cells);
        }
        let sentence = say!(
            words,
            id,
            name = name(deed.cell),
            from = name(deed.from),
            to = name(deed.to),
            row = row,
            added = added,
            changed = changed
        );
        sentence.trim().to_owned()
    }

    fn name(&self, cell: Cell) -> String {
        self.grid.caption(cell)
    }

    fn names(&self, cells: &[Cell]) -> String {
        self.listed(cells.iter().map(|&cell| self.name(cell)))
    }

    /// The name of `cell`, with any `remark` in brackets after it.
    fn name_with_remark(&self, cell: Cell, remark: Option<String>) -> String {
        self.with_remark(self.name(cell), remark)
    }

    fn with_remark(&self, text: String, remark: Option<String>) -> String {
        match remark {
            Some(remark) => say!(self.words, "list-remark", first = text, remark = remark),
            None => text,
        }
    }

    /// Such as "A, B and C".
    fn listed(&self, items: impl Iterator<Item = String>) -> String {
        let items: Vec<String> = items.collect();
        if items.len() <= MOST_LISTED {
            return self.words.list(&items, "list-and");
        }
        // One item fewer is named, so that no list ends in "and 1 more".
        let (named, left_out) = items.split_at(MOST_LISTED - 1);
        let first = self.words.joined(named, "list-comma");
        say!(self.words, "list-and-more", first = first, count = left_out.len())
    }

    /// Such as "A (f = 6) and B (f = 8)".
    fn with_keys(&self, nodes: &[Node]) -> String {
        self.listed(
            nodes.iter().map(|node| self.name_with_remark(node.cell, self.key(&node.numbers))),
        )
    }

    /// Such as "A (g from 7 to 5)".
    fn with_changes(&self, revisions: &[Revision]) -> String {
        self.listed(
            revisions
                .iter()
                .map(|revision| self.name_with_remark(revision.cell, self.change(revision))),
        )
    }

    fn change(&self, revision: &Revision) -> Option<String> {
        // The g that is shown may be adjusted, so that it and the rounded h add up to the rounded
        // f. So the old g is rounded with the same h as the new g.
        let before = Numbers { g: revision.before.g, ..revision.after };
        let old_g = self.number(Label::G, &before)?;
        let new_g = self.number(Label::G, &revision.after)?;
        Some(say!(self.words, "say-change-of-g", old = old_g, new = new_g))
    }

    fn number(&self, label: Label, numbers: &Numbers) -> Option<String> {
        self.ranges.text(label, numbers, &self.solution?.priority)
    }

    /// Which of g, h and f sorts the frontier, if any does. A queue or a stack is not sorted, but
    /// if the search has estimates, f is the number that bounds it.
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
        Some(format!("{} = {}", self.words.get(label.name()), self.number(label, numbers)?))
    }

    /// The key with its arithmetic, such as `f = 2 + 4 = 6`.
    fn sum(&self, numbers: &Numbers) -> Option<String> {
        if self.key_label()? != Label::F || numbers.h.is_none() {
            return self.key(numbers);
        }
        let g = self.number(Label::G, numbers)?;
        let h = self.number(Label::H, numbers)?;
        let f = self.number(Label::F, numbers)?;
        let letter = self.words.get("f");
        Some(match self.solution?.priority.weight {
            Factor::ONE => format!("{letter} = {g} + {h} = {f}"),
            weight => format!("{letter} = {g} + {} × {h} = {f}", self.words.short_number(weight)),
        })
    }
}

/// The id of the sentence that passes over some cells for this `reason`.
fn passing_over(reason: Passing) -> &'static str {
    match reason {
        Passing::AlreadyOnPath => "say-pass-on-path",
        Passing::AlreadyExpanded => "say-pass-expanded",
        Passing::NoCheaper => "say-pass-no-cheaper",
        Passing::AlreadyWaiting => "say-pass-waiting",
        Passing::PastBound => "say-pass-bound",
        Passing::PastLimit => "say-pass-limit",
        Passing::Unexplained => "say-pass",
    }
}

/// The id of what to say of a deed for which the pseudocode has no sentence of its own.
fn general_sentence(deed: &Deed) -> &'static str {
    match deed.action {
        Action::Survey => "deed-survey",
        Action::JoinParts => "deed-join-parts",
        Action::Braid => "deed-braid",
        Action::Tunnel => "deed-tunnel",
        Action::Fill => "deed-fill",
        Action::Walk | Action::WalkBack => "deed-walk",
        Action::Link | Action::LinkFromHead | Action::LinkToHead => "deed-link",
        Action::Unlink => "deed-unlink",
        _ if deed.moves_head => "deed-move",
        _ => "deed-other",
    }
}
