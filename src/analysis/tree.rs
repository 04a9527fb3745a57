//! The tree of a whole search, and the steps in which its nodes appear and change.

use rustc_hash::FxHashMap;

use super::node::{Node, NodeId, NodeState, Numbers};
use super::reader::Reader;
use super::step::{Change, Step};
use crate::space::{Cell, Lattice};
use crate::trace::{Entries, Frontier, Origin, Side, Solution};

/// One way in which the search reached a cell.
pub struct TreeNode {
    pub cell: Cell,
    pub side: Side,
    pub numbers: Numbers,
    /// The index of its parent, which is always an earlier node.
    pub parent: Option<usize>,
    /// The indices of its children, in the order in which the search tries them.
    pub children: Vec<usize>,
    pub depth: usize,
    /// Whether it is part of the path that the search found.
    pub is_on_path: bool,
}

/// A change in the state of one node of the tree.
#[derive(Clone, Copy)]
pub struct TreeChange {
    pub step: usize,
    /// The index of the node.
    pub node: usize,
    /// `None` once the search has forgotten the node.
    pub state: Option<NodeState>,
}

/// The tree of a whole search.
#[derive(Default)]
pub struct SearchTree {
    pub nodes: Vec<TreeNode>,
    /// The indices of the nodes that have no parent.
    pub roots: Vec<usize>,
    /// What happens to the nodes, in the order of the steps.
    pub changes: Vec<TreeChange>,
}

impl SearchTree {
    pub fn new(solution: &Solution, lattice: Lattice) -> Self {
        let mut builder = TreeBuilder::new(solution);
        let mut reader = Reader::of_search(solution, lattice);
        while let Some(step) = reader.next_step() {
            builder.add_step(step);
        }
        builder.mark_path(&reader);
        builder.tree
    }

    /// The indices of the nodes on the path.
    pub fn path(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&index| self.nodes[index].is_on_path)
    }

    /// Whether the path runs along the line from node number `index` up to its parent.
    pub fn path_runs_up_from(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        node.is_on_path && node.parent.is_some_and(|parent| self.nodes[parent].is_on_path)
    }
}

struct TreeBuilder<'a> {
    solution: &'a Solution,
    tree: SearchTree,
    /// The index in the tree of each node that the search has not forgotten.
    index_by_id: FxHashMap<NodeId, usize>,
    /// The index of the node for each way, which is a parent's index, a cell and a side. A search
    /// that begins again finds the same ways, and their nodes keep their places in the tree.
    index_by_way: FxHashMap<(Option<usize>, Cell, Side), usize>,
    /// How many children the tree has gained in the current step.
    children_in_step: usize,
}

impl<'a> TreeBuilder<'a> {
    fn new(solution: &'a Solution) -> Self {
        Self {
            solution,
            tree: SearchTree::default(),
            index_by_id: FxHashMap::default(),
            index_by_way: FxHashMap::default(),
            children_in_step: 0,
        }
    }

    fn add_step(&mut self, step: &Step) {
        self.children_in_step = 0;
        for change in &step.changes {
            match change {
                Change::Forget => self.forget_all(step.number),
                Change::Open(opened) => {
                    let index = self.find_or_add(&opened.node);
                    if let Some(replaced) = opened.replaced() {
                        let old_index = self.find_or_add(&replaced);
                        // The replaced node is dropped, unless it has the same parent as the new
                        // node. The two are then one node of the tree.
                        if old_index != index {
                            self.record(step.number, old_index, NodeState::Dropped);
                        }
                    }
                    self.record(step.number, index, NodeState::Waiting);
                }
                Change::Take(taken) => {
                    // Some solvers fill dead ends before they search, by expanding cells that they
                    // never opened. Those cells are no part of the search, or of its tree.
                    let is_in_tree = self.index_by_id.contains_key(&taken.node.id);
                    if self.solution.kind.fills_dead_ends && !is_in_tree {
                        continue;
                    }
                    let index = self.find_or_add(&taken.node);
                    self.record(step.number, index, NodeState::Expanded);
                }
                Change::Drop(node) => {
                    let index = self.find_or_add(node);
                    self.record(step.number, index, NodeState::Dropped);
                }
            }
        }
    }

    fn record(&mut self, step: usize, node: usize, state: NodeState) {
        self.tree.changes.push(TreeChange { step, node, state: Some(state) });
    }

    /// Empties `index_by_id`, and records that each of its nodes is forgotten.
    fn forget_all(&mut self, step: usize) {
        let mut forgotten: Vec<usize> = self.index_by_id.drain().map(|(_, index)| index).collect();
        // A hash map has no useful order, so the changes follow the order of the tree's indices.
        forgotten.sort_unstable();
        for node in forgotten {
            self.tree.changes.push(TreeChange { step, node, state: None });
        }
    }

    /// The index of `node` in the tree, to which it is added if it is new.
    fn find_or_add(&mut self, node: &Node) -> usize {
        if let Some(&index) = self.index_by_id.get(&node.id) {
            return index;
        }
        let parent = node.parent.and_then(|parent| self.index_by_id.get(&parent)).copied();
        let way = (parent, node.cell, node.side);
        let index = match self.index_by_way.get(&way) {
            Some(&index) => index,
            None => self.add_node(node, parent),
        };
        self.index_by_way.insert(way, index);
        self.index_by_id.insert(node.id, index);
        index
    }

    fn add_node(&mut self, node: &Node, parent: Option<usize>) -> usize {
        let index = self.tree.nodes.len();
        let depth = parent.map_or(0, |parent| self.tree.nodes[parent].depth + 1);
        self.tree.nodes.push(TreeNode {
            cell: node.cell,
            side: node.side,
            numbers: node.numbers,
            parent,
            children: Vec::new(),
            depth,
            is_on_path: false,
        });
        let Some(parent) = parent else {
            self.tree.roots.push(index);
            return index;
        };
        let siblings = &mut self.tree.nodes[parent].children;
        if self.solution.priority.frontier == Frontier::Stack {
            // Of the nodes that one step pushes, the last is tried first. So the new node goes in
            // front of the children that this step has already added.
            siblings.insert(siblings.len().saturating_sub(self.children_in_step), index);
        } else {
            siblings.push(index);
        }
        self.children_in_step += 1;
        index
    }

    /// Marks the nodes of the path. `reader` has read the whole run.
    fn mark_path(&mut self, reader: &Reader<'_>) {
        let path = self.solution.path();
        let index_at = |side, cell| self.index_by_id.get(&reader.node_at(side, cell)?.id).copied();
        let mut on_path = Vec::new();
        if self.solution.kind.entries == Entries::Paths {
            // A cell may have many nodes, so the path is traced up from the goal's node.
            let mut next = path.last().and_then(|&goal| index_at(Side::Forward, goal));
            while let Some(index) = next {
                on_path.push(index);
                next = self.tree.nodes[index].parent;
            }
        } else if self.solution.kind.origin == Origin::BothEnds {
            // Beyond the meeting, a side may have reached cells of the path in other ways.
            let from_start = path.iter().filter_map(|&cell| index_at(Side::Forward, cell));
            let from_goal = path.iter().rev().filter_map(|&cell| index_at(Side::Backward, cell));
            on_path.extend(self.leading_branch(from_start));
            on_path.extend(self.leading_branch(from_goal));
        } else {
            for side in [Side::Forward, Side::Backward] {
                on_path.extend(path.iter().filter_map(|&cell| index_at(side, cell)));
            }
        }
        for index in on_path {
            self.tree.nodes[index].is_on_path = true;
        }
    }

    /// The nodes at these `indices`, up to the first that was reached from another cell than that
    /// of the node before it.
    fn leading_branch(&self, indices: impl Iterator<Item = usize>) -> Vec<usize> {
        let nodes = &self.tree.nodes;
        let mut branch = Vec::new();
        let mut previous_cell = None;
        for index in indices {
            let parent_cell = nodes[index].parent.map(|parent| nodes[parent].cell);
            if parent_cell.is_some() && parent_cell != previous_cell {
                break;
            }
            branch.push(index);
            previous_cell = Some(nodes[index].cell);
        }
        branch
    }
}
