//! Reads a run's events step by step, and keeps the search that they describe.
//!
//! This is the one place that says what each event means for the nodes and the frontier.

use rustc_hash::{FxHashMap, FxHashSet};

use super::node::{Node, NodeId, NodeState, Numbers};
use super::node_list::NodeList;
use super::step::{Change, DrawnLine, GroundChange, Opened, Replanning, Step, Taken, WallChange};
use crate::space::{Cell, Lattice};
use crate::trace::{
    Approach, Entries, Event, Events, Mark, Opening, RunKind, Side, Solution, Trace, Values,
};

/// A run, read up to the end of some step.
pub struct Reader<'a> {
    /// The events that are still to come.
    events: Events<'a>,
    last_step: usize,
    kind: RunKind,
    lattice: Lattice,
    /// The step that was read most recently.
    step: Step,
    /// The number of the step to read next.
    next_number: usize,
    nodes: NodeList,
    /// For each side and cell, the id of the node that stands for the cell, plus 1. A 0 means that
    /// there is no node, because a large table of zeros takes no memory until it is written to.
    by_cell: [Vec<u32>; 2],
    /// The node that each opening made. It is kept only for a frontier of paths, in which one
    /// cell may wait several times, once for each way to it.
    by_opening: Vec<NodeId>,
    /// The node that an [`Event::Entry`] named for the event after it.
    named: Option<NodeId>,
    /// The paths that are skipped on the way to the next expansion, since the cells that they
    /// end in are already expanded. Their events come at the end of one step, but the skipping is
    /// shown with the next expansion, so the paths stay on the frontier until the next step.
    to_skip: Vec<NodeId>,
    /// The side whose turn it is, in a search from both ends.
    side: Side,
    /// The node whose neighbours are being opened.
    current: Option<NodeId>,
    /// The cell at which the algorithm is working.
    head: Option<Cell>,
    /// The cell that a walker last moved to.
    walked_to: Option<Cell>,
    /// The cells that have been filled as dead ends.
    filled: FxHashSet<Cell>,
    /// The latest g and rhs of each cell, in a search that is repaired, as D* Lite's is. The rhs
    /// is what the costs of the cell's neighbours say that its g should be.
    values: FxHashMap<Cell, Values>,
    /// How many expansions there have been.
    expansions: u32,
    /// How many nodes are on the frontiers of both sides.
    waiting: usize,
}

impl<'a> Reader<'a> {
    /// A reader of the search of `solution`, before its step 0.
    pub fn of_search(solution: &'a Solution, lattice: Lattice) -> Self {
        Self { kind: solution.kind, ..Self::of_trace(&solution.search, lattice) }
    }

    /// Like [`of_search`](Self::of_search), but a node loses its numbers after the step that takes
    /// it off the frontier. On a large grid that takes a quarter of the memory.
    pub fn of_frontier(solution: &'a Solution, lattice: Lattice) -> Self {
        Self { nodes: NodeList::with_numbers_of_waiting(), ..Self::of_search(solution, lattice) }
    }

    /// A reader of a generation, or of a survey (the graph that some solvers build before they
    /// search), before its step 0.
    pub fn of_trace(trace: &'a Trace, lattice: Lattice) -> Self {
        Self {
            events: trace.events(),
            last_step: trace.steps(),
            kind: RunKind::default(),
            lattice,
            step: Step::default(),
            next_number: 0,
            nodes: NodeList::new(),
            by_cell: [Vec::new(), Vec::new()],
            by_opening: Vec::new(),
            named: None,
            to_skip: Vec::new(),
            side: Side::Forward,
            current: None,
            head: None,
            walked_to: None,
            filled: FxHashSet::default(),
            values: FxHashMap::default(),
            expansions: 0,
            waiting: 0,
        }
    }

    /// Reads the next step, unless the run is over.
    pub fn next_step(&mut self) -> Option<&Step> {
        self.next_step_within(usize::MAX)
    }

    /// Reads the next step, unless the run is over or the step comes after number `last`.
    pub fn next_step_within(&mut self, last: usize) -> Option<&Step> {
        let number = self.next_number;
        if number > last.min(self.last_step) {
            return None;
        }
        self.next_number += 1;
        let mut step = std::mem::take(&mut self.step);
        step.reset(number);
        step.came_from = self.head;
        for id in std::mem::take(&mut self.to_skip) {
            self.drop_node(id, &mut step);
        }
        while let Some(event) = self.events.next_within(number) {
            self.apply(event, &mut step);
        }
        self.step = step;
        Some(&self.step)
    }

    /// Reads on to the end of step number `last`, or to the end of the run.
    pub fn read_to(&mut self, last: usize) {
        while self.next_number <= last.min(self.last_step) {
            self.next_step();
        }
    }

    /// The step that was read most recently. It is empty before step 0 has been read.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The side whose turn it is, in a search from both ends.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The node with this `id`, as it is now. The search must not have forgotten it.
    pub fn node(&self, id: NodeId) -> Node {
        self.nodes.get(id)
    }

    /// The node that stands for `cell` in the search of `side`. Usually that is the cell's newest
    /// node. In a frontier of paths it is the node that was expanded most recently, or the
    /// cheapest node if none has been expanded.
    pub fn node_at(&self, side: Side, cell: Cell) -> Option<Node> {
        let stored = *self.by_cell[side as usize].get(cell.index())?;
        let id = NodeId(stored.checked_sub(1)?);
        if self.nodes.is_forgotten(id) { None } else { Some(self.node(id)) }
    }

    /// The cell of the node `id`, then its parent's, and so on up to the root.
    pub fn way_back(&self, id: NodeId) -> impl Iterator<Item = Cell> {
        let parent_of = |node: &Node| node.parent.map(|parent| self.node(parent));
        std::iter::successors(Some(self.node(id)), parent_of).map(|node| node.cell)
    }

    /// How many nodes wait, on the frontiers of both sides together.
    pub fn frontier_size(&self) -> usize {
        self.waiting
    }

    /// Whether `node` is no longer needed, since another node for its cell has been expanded.
    pub fn is_superfluous(&self, node: &Node) -> bool {
        let standing = self.node_at(node.side, node.cell);
        standing.is_some_and(|other| other.id != node.id && other.state == NodeState::Expanded)
    }

    /// Whether `cell` has been filled as a dead end.
    pub fn is_filled(&self, cell: Cell) -> bool {
        self.filled.contains(&cell)
    }

    /// The cell that a walker last moved to; `None` while it is still at the start.
    pub fn walked_to(&self) -> Option<Cell> {
        self.walked_to
    }

    /// Whether the run's next expansion takes `node`.
    pub fn takes_next(&self, node: &Node) -> bool {
        // An `Entry` names a node only for the event that comes straight after it.
        let mut named_opening = None;
        for event in self.events.clone() {
            match (event, named_opening) {
                (Event::Expand(_), Some(opening)) => {
                    return self.opened_by(opening) == Some(node.id);
                }
                (Event::Expand(cell), None) => return cell == node.cell,
                (Event::Entry(opening), _) => named_opening = Some(opening),
                _ => named_opening = None,
            }
        }
        false
    }

    fn apply(&mut self, event: Event, step: &mut Step) {
        let named = self.named.take();
        match event {
            Event::Entry(opening) => self.named = self.opened_by(opening),
            Event::Open(opening) | Event::Relax(opening) => self.open(opening, named, step),
            Event::Expand(cell) => self.expand(cell, named, step),
            Event::Drop(cell) => self.drop_or_skip(cell, named, step),
            Event::Values(cell, values) => {
                self.values.insert(cell, values);
                if let Some(mut node) = self.node_at(self.side, cell) {
                    node.numbers.values = Some(values);
                    self.nodes.update(node);
                }
            }
            Event::Turn(side) => {
                self.side = side;
                self.current = None;
            }
            Event::Restart(bound) => {
                step.restart = Some(bound);
                self.forget(step);
            }
            Event::Replan { keeps: true } => {
                step.replanning = Some(Replanning::Keeping);
                self.current = None;
            }
            Event::Replan { keeps: false } => {
                step.replanning = Some(Replanning::Afresh);
                self.filled.clear();
                self.forget(step);
            }
            Event::Walk(cell) => {
                step.walked = Some(cell);
                self.walked_to = Some(cell);
            }
            Event::Plan(cell) => step.plan.push(cell),
            Event::Cursor(cell) => {
                step.head = Some(cell);
                self.head = Some(cell);
            }
            Event::Mark(cell, mark) => self.mark(cell, mark, step),
            Event::Line(from, to, stroke) => step.line = Some(DrawnLine { from, to, stroke }),
            Event::Link(from, direction) | Event::Unlink(from, direction) => {
                let to = self.lattice.step(from, direction);
                let stands = matches!(event, Event::Unlink(..));
                step.wall = Some(WallChange { from, to, stands });
            }
            Event::Block(cell) => step.ground.push(GroundChange { cell, is_solid: true }),
            Event::Clear(cell) => step.ground.push(GroundChange { cell, is_solid: false }),
            Event::Focus(Some([top_left, _])) => step.focus = Some(top_left),
            // A `Step` only counts as a step, and the others only change how the cells look.
            Event::Step
            | Event::Focus(None)
            | Event::Heading(_)
            | Event::Merge { .. }
            | Event::Label(..)
            | Event::Text(..) => {}
        }
    }

    /// The node that the opening with this number made, unless it is forgotten or yet to come.
    fn opened_by(&self, opening: u32) -> Option<NodeId> {
        let id = *self.by_opening.get(opening as usize)?;
        if self.nodes.is_forgotten(id) { None } else { Some(id) }
    }

    fn open(&mut self, opening: Opening, named_parent: Option<NodeId>, step: &mut Step) {
        let Opening { cell, g, h, .. } = opening;
        let parent = named_parent.or_else(|| self.parent_of(opening));
        let existing = self.node_at(self.side, cell);
        let values = self.values.get(&cell).copied();
        let numbers = Numbers { g, h, parent: opening.parent, order: None, values };
        let node = self.add_node(cell, parent, numbers);

        // In a frontier of paths, the new node waits beside any others of its cell. Otherwise it
        // takes the place of the cell's existing node.
        if self.kind.entries == Entries::Paths {
            self.by_opening.push(node.id);
            if existing.is_none_or(|existing| should_replace(&existing, &node)) {
                self.stand_for_cell(&node);
            }
            step.changes.push(Change::Open(Opened { node, previous: None }));
            return;
        }
        let opened = Opened { node, previous: existing };
        if let Some(replaced) = opened.replaced() {
            self.take_off_frontier(replaced, NodeState::Dropped);
        }
        self.stand_for_cell(&node);
        step.changes.push(Change::Open(opened));
    }

    /// The parent of the node that `opening` makes, where no [`Event::Entry`] names the parent.
    fn parent_of(&self, opening: Opening) -> Option<NodeId> {
        let current = self.current.map(|id| self.node(id));
        if let Some(parent) = opening.parent {
            // The parent cell may have several nodes. The node being expanded is preferred.
            return match current {
                Some(current) if current.cell == parent => Some(current.id),
                _ => self.node_at(self.side, parent).map(|node| node.id),
            };
        }
        // A repair queues cells all over the map, and not only those next to the current one.
        if self.kind.approach == Approach::Repair {
            return None;
        }
        // Many programs leave the parent out, since it is the cell that they are expanding.
        let current = current?;
        // That cell may itself be opened again, and it is not its own parent.
        if current.cell == opening.cell { None } else { Some(current.id) }
    }

    fn expand(&mut self, cell: Cell, named: Option<NodeId>, step: &mut Step) {
        let known = named.or(self.node_at(self.side, cell).map(|node| node.id));
        let was_waiting = known.is_some_and(|id| self.node(id).is_waiting());
        let id = match known {
            Some(id) => id,
            None => {
                // The cell was never opened, so it gets a node now. A solver that wanders has come
                // from the cell that it expanded last. In any other run the parent is not known.
                let is_wandering = self.kind.approach == Approach::Wander;
                let parent = if is_wandering { self.current } else { None };
                self.add_node(cell, parent, Numbers::default()).id
            }
        };
        self.expansions += 1;
        let mut node = self.node(id);
        node.numbers.order = Some(self.expansions);
        let node = self.take_off_frontier(node, NodeState::Expanded);
        self.stand_for_cell(&node);
        self.current = Some(id);
        self.head = Some(cell);
        step.changes.push(Change::Take(Taken { node, was_waiting }));
    }

    /// Drops a node at once, unless it is superfluous. Such a node waits in
    /// [`to_skip`](Self::to_skip) for the next step, if there is a next step.
    fn drop_or_skip(&mut self, cell: Cell, named: Option<NodeId>, step: &mut Step) {
        let known = named.or(self.node_at(self.side, cell).map(|node| node.id));
        let Some(id) = known else { return };
        let has_next_step = step.number < self.last_step;
        if self.is_superfluous(&self.node(id)) && has_next_step {
            self.to_skip.push(id);
        } else {
            self.drop_node(id, step);
        }
    }

    fn drop_node(&mut self, id: NodeId, step: &mut Step) {
        let node = self.node(id);
        if node.is_waiting() {
            step.changes.push(Change::Drop(self.take_off_frontier(node, NodeState::Dropped)));
        }
    }

    fn mark(&mut self, cell: Cell, mark: Mark, step: &mut Step) {
        step.marks.push((cell, mark));
        if mark == Mark::Filled {
            self.filled.insert(cell);
            // A filled cell is out of the search, so nothing is reached through it.
            if self.current.is_some_and(|id| self.node(id).cell == cell) {
                self.current = None;
            }
        } else {
            self.filled.remove(&cell);
        }
    }

    /// Throws all nodes away, as a search does when it begins again.
    fn forget(&mut self, step: &mut Step) {
        self.nodes.clear();
        self.current = None;
        self.values.clear();
        self.waiting = 0;
        // What the step has done so far concerned nodes that are now gone.
        step.changes.clear();
        step.changes.push(Change::Forget);
    }

    /// Makes a waiting node for the side whose turn it is.
    fn add_node(&mut self, cell: Cell, parent: Option<NodeId>, numbers: Numbers) -> Node {
        let by_cell = &mut self.by_cell[self.side as usize];
        // A side's table is made with its first node, since most runs have only one side.
        if by_cell.is_empty() {
            *by_cell = vec![0; self.lattice.cell_count()];
        }
        let node = Node {
            id: self.nodes.next_id(),
            cell,
            side: self.side,
            parent,
            depth: parent.map_or(0, |parent| self.node(parent).depth + 1),
            state: NodeState::Waiting,
            numbers,
        };
        self.nodes.push(node);
        self.waiting += 1;
        node
    }

    /// Gives `node` a `state` in which it is not on the frontier, and returns it as it then is.
    fn take_off_frontier(&mut self, node: Node, state: NodeState) -> Node {
        if node.is_waiting() {
            self.waiting -= 1;
        }
        let node = Node { state, ..node };
        self.nodes.update(node);
        node
    }

    /// Makes `node` the one that [`node_at`](Self::node_at) gives for its cell.
    fn stand_for_cell(&mut self, node: &Node) {
        self.by_cell[node.side as usize][node.cell.index()] = node.id.0 + 1;
    }
}

/// Whether, in a frontier of paths, a `new` node should replace the `old` node that stands for its
/// cell.
fn should_replace(old: &Node, new: &Node) -> bool {
    match old.state {
        // A g that is not stated counts as the lowest.
        NodeState::Waiting => new.numbers.g < old.numbers.g,
        NodeState::Expanded => false,
        NodeState::Dropped => true,
    }
}
