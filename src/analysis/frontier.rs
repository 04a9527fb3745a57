//! The waiting nodes of a search, in the order in which it will take them.

use std::collections::BTreeSet;

use super::node::{Node, NodeId};
use super::reader::Reader;
use super::step::Change;
use crate::space::{Cost, Grid};
use crate::trace::{Approach, NameKey, NameOrder, Priority, Rank, Side, Solution};

/// A node's turn is the number of the expansion that takes it. This is the turn of a node that is
/// never taken, which puts it last.
const NEVER: u32 = u32::MAX;

/// A node's place in a frontier. The fields are compared in order, and the lowest is next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    /// The key `[f, g]` of a search that is repaired, as D* Lite's is. Its nodes wait through
    /// many plans, so this key comes before `turn`, which then only breaks ties.
    repair_key: Option<[Cost; 2]>,
    /// The node's turn, if the run does not keep to its priority. Otherwise it is 0 for every node.
    turn: u32,
    /// The node's f and the key that sorts it by name, if names break ties.
    by_name: Option<(Cost, NameKey)>,
    /// Where the run's kind of frontier, and its rule for ties, put the node.
    rank: Rank,
    node: NodeId,
}

/// The frontier of each side, kept in order as a [`Reader`] goes from step to step.
pub struct FrontierOrder {
    priority: Priority,
    names: Option<NameOrder>,
    is_repaired: bool,
    /// For each node, its turn: the number of the expansion that takes it. It is `None` if the run
    /// always takes the node that its priority puts first.
    turns: Option<Vec<u32>>,
    sides: [BTreeSet<Place>; 2],
}

impl FrontierOrder {
    /// An empty frontier for the search of `solution`.
    pub fn new(solution: &Solution, grid: &Grid) -> Self {
        // A run that is not sure to keep to its priority is read once, to learn its true order.
        let turns = if solution.keeps_priority { None } else { true_turns(solution, grid) };
        let is_repaired = solution.kind.approach == Approach::Repair;
        Self { turns, is_repaired, ..Self::by_priority(solution.priority, grid) }
    }

    fn by_priority(priority: Priority, grid: &Grid) -> Self {
        let names = NameOrder::new(&priority, grid);
        Self { priority, names, is_repaired: false, turns: None, sides: Default::default() }
    }

    /// Whether the run takes its nodes in an order that differs from the order of its priority.
    pub fn is_irregular(&self) -> bool {
        self.turns.is_some()
    }

    /// The waiting nodes of `side`, in the order in which they will be taken.
    pub fn waiting(&self, side: Side) -> impl ExactSizeIterator<Item = NodeId> {
        self.sides[side as usize].iter().map(|place| place.node)
    }

    /// Updates the frontier for one change that a step made.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Forget => self.sides = Default::default(),
            Change::Open(opened) => {
                if let Some(replaced) = opened.replaced() {
                    self.remove(&replaced);
                }
                if let Some(names) = &mut self.names {
                    let node = &opened.node;
                    names.add(node.id.0, node.cell, node.parent.map(|parent| parent.0));
                }
                let place = self.place_of(&opened.node);
                self.sides[opened.node.side as usize].insert(place);
            }
            Change::Take(taken) => self.remove(&taken.node),
            Change::Drop(node) => self.remove(node),
        }
    }

    fn remove(&mut self, node: &Node) {
        let place = self.place_of(node);
        self.sides[node.side as usize].remove(&place);
    }

    fn place_of(&self, node: &Node) -> Place {
        let g = node.numbers.g.unwrap_or_default();
        let h = node.numbers.h.unwrap_or_default();
        let name_key = self.names.as_ref().and_then(|names| names.key(node.id.0));
        Place {
            repair_key: if self.is_repaired { Some([self.priority.f(g, h), g]) } else { None },
            turn: self.turns.as_ref().map_or(0, |turns| turns[node.id.index()]),
            by_name: name_key.map(|key| (self.priority.f(g, h), key)),
            // Nodes are numbered as they arrive, so the id serves as the order of arrival.
            rank: self.priority.rank(g, h, node.id.0),
            node: node.id,
        }
    }
}

/// The turn of each node of `solution`. A node that is replaced gets the turn of its replacement.
/// Returns `None` if the run always takes the node that its priority puts first.
fn true_turns(solution: &Solution, grid: &Grid) -> Option<Vec<u32>> {
    let mut by_priority_alone = FrontierOrder::by_priority(solution.priority, grid);
    let mut keeps_priority = true;
    let mut turns = Vec::new();
    let mut replacements = Vec::new();
    let mut reader = Reader::of_search(solution, *grid.lattice());
    while let Some(step) = reader.next_step() {
        for change in &step.changes {
            match change {
                Change::Open(opened) => {
                    turns.resize(opened.node.id.index() + 1, NEVER);
                    if let Some(replaced) = opened.replaced() {
                        replacements.push((replaced.id, opened.node.id));
                    }
                }
                Change::Take(taken) if taken.was_waiting => {
                    let node = taken.node;
                    if by_priority_alone.waiting(node.side).next() != Some(node.id) {
                        keeps_priority = false;
                    }
                    turns[node.id.index()] = node.numbers.order.unwrap_or(NEVER);
                }
                // A cell that is expanded without being opened has a node too.
                Change::Take(taken) => {
                    turns.resize(turns.len().max(taken.node.id.index() + 1), NEVER)
                }
                Change::Forget | Change::Drop(_) => {}
            }
            by_priority_alone.apply(change);
        }
    }
    if keeps_priority {
        return None;
    }
    // A replacement may itself have been replaced, so the latest are dealt with first.
    for (replaced, replacement) in replacements.into_iter().rev() {
        turns[replaced.index()] = turns[replacement.index()];
    }
    Some(turns)
}
