//! Conflict-based search, by Sharon, Stern, Felner and Sturtevant (2015).
//!
//! Each agent first takes its quickest path, as if it were alone. Where two agents are in
//! conflict, one of them must give way, and both choices are tried. The choices form a tree, whose
//! cheapest node is always taken next. So the first plan with no conflict has the least cost.
//!
//! A *ban* keeps an agent off a cell or a move at one time. A *wish* is a ban that may be broken.
//!
//! Each call of `finder.spend` counts work against the planner's limit, and fails once the limit is
//! reached.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::bans::{Ban, Bans};
use super::paths::{Failure, PathFinder};
use crate::space::Cell;
use crate::trace::pseudocode::{Action, Pseudocode, line};
use crate::trace::{Conflict, ConflictKind, conflicts_at, makespan};

pub const PSEUDOCODE: Pseudocode = &[
    line("agents-code-root"),
    line("agents-code-while-open"),
    line("  agents-code-at-limit").ends(&[Action::GiveUp]),
    line("  agents-code-take"),
    line("  agents-code-no-conflict").ends(&[Action::Goal]),
    line("  agents-code-for-both"),
    line("    agents-code-ban"),
    line("    agents-code-find-again"),
    line("    agents-code-add"),
    line("agents-code-none").ends(&[Action::NoPath]),
];

/// The nodes of the tree share the paths that they have in common.
type Path = Rc<[Cell]>;

/// What sets a node of the tree apart from its parent: one more ban on one agent.
struct Choice {
    parent: usize,
    agent: usize,
    ban: Ban,
}

/// A node of the tree: the quickest paths under the bans of its choice and of all earlier choices.
struct Node {
    /// The root has no choice.
    choice: Option<Choice>,
    paths: Vec<Path>,
    first_conflict: Option<Conflict>,
}

/// A node that is yet to be taken. Nodes are compared field by field, and the least is taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenNode {
    /// The sum of the time steps that its paths take.
    cost: usize,
    conflict_count: usize,
    /// Its position in `Tree::nodes`.
    index: usize,
}

#[derive(Default)]
struct Tree {
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<OpenNode>>,
}

pub fn plan(finder: &mut PathFinder<'_>) -> Result<Vec<Vec<Cell>>, Failure> {
    let mut tree = Tree::default();
    let no_choice = None;
    tree.add(no_choice, first_paths(finder)?, finder)?;

    while let Some(Reverse(OpenNode { index, .. })) = tree.open.pop() {
        // Of a node that has been taken, only its choice is needed again.
        let paths = std::mem::take(&mut tree.nodes[index].paths);
        let Some(conflict) = tree.nodes[index].first_conflict.take() else {
            return Ok(paths.iter().map(|path| path.to_vec()).collect());
        };
        for choice in ways_to_avoid(&conflict, index) {
            let bans = tree.bans_after(&choice, finder)?;
            let wishes = wishes_to_avoid_others(choice.agent, &paths, finder)?;
            if let Some(path) = finder.quickest(choice.agent, &bans, &wishes)? {
                let mut new_paths = paths.clone();
                new_paths[choice.agent] = path.into();
                tree.add(Some(choice), new_paths, finder)?;
            }
        }
    }
    Err(Failure::Impossible)
}

/// The quickest path of each agent. Among equally quick paths, an agent prefers a path that has few
/// conflicts with the agents before it.
fn first_paths(finder: &mut PathFinder<'_>) -> Result<Vec<Path>, Failure> {
    let no_bans = Bans::default();
    let mut wishes = Bans::default();
    let mut paths = Vec::new();
    for agent in 0..finder.agent_count() {
        let path = finder.quickest(agent, &no_bans, &wishes)?.ok_or(Failure::CutOff(agent))?;
        wishes.keep_clear_of(&path);
        paths.push(path.into());
    }
    Ok(paths)
}

/// The two choices that rule out `conflict`, which the node at index `parent` has.
fn ways_to_avoid(conflict: &Conflict, parent: usize) -> [Choice; 2] {
    let time = conflict.time as u32;
    let cells = &conflict.cells;
    // In a vertex conflict two agents are on one cell. In a swap they trade places.
    let [first_ban, second_ban] = match conflict.kind {
        ConflictKind::Vertex => [Ban::Cell { cell: cells[0], time }; 2],
        ConflictKind::Swap => [
            Ban::Move { from: cells[0], to: cells[1], time },
            Ban::Move { from: cells[1], to: cells[0], time },
        ],
    };
    [
        Choice { parent, agent: conflict.agents[0], ban: first_ban },
        Choice { parent, agent: conflict.agents[1], ban: second_ban },
    ]
}

/// Wishes that keep `agent` clear of the `paths` of other agents. They lead to far fewer conflicts.
fn wishes_to_avoid_others(
    agent: usize,
    paths: &[Path],
    finder: &mut PathFinder<'_>,
) -> Result<Bans, Failure> {
    let mut wishes = Bans::default();
    for (other, path) in paths.iter().enumerate() {
        if other != agent {
            finder.spend(path.len())?;
            wishes.keep_clear_of(path);
        }
    }
    Ok(wishes)
}

impl Tree {
    /// Adds the node that has these `paths` after `choice`.
    fn add(
        &mut self,
        choice: Option<Choice>,
        paths: Vec<Path>,
        finder: &mut PathFinder<'_>,
    ) -> Result<(), Failure> {
        let mut first_conflict = None;
        let mut conflict_count = 0;
        let last_time = makespan(&paths);
        for time in 0..=last_time {
            finder.spend(paths.len())?;
            let found = conflicts_at(&paths, time);
            conflict_count += found.len();
            if first_conflict.is_none() {
                first_conflict = found.into_iter().next();
            }
        }
        // A path lists a cell for each time, from time 0.
        let cost = paths.iter().map(|path| path.len() - 1).sum();
        self.open.push(Reverse(OpenNode { cost, conflict_count, index: self.nodes.len() }));
        self.nodes.push(Node { choice, paths, first_conflict });
        Ok(())
    }

    /// All bans on the agent of `choice`: the new ban, and the bans on the way up to the root.
    fn bans_after(&self, choice: &Choice, finder: &mut PathFinder<'_>) -> Result<Bans, Failure> {
        let mut bans = Bans::default();
        let mut next = Some(choice);
        while let Some(earlier) = next {
            finder.spend(1)?;
            if earlier.agent == choice.agent {
                bans.add(earlier.ban);
            }
            next = self.nodes[earlier.parent].choice.as_ref();
        }
        Ok(bans)
    }
}
