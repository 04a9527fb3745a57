//! Draws the nodes and the lines of a panel's search trees, as the steps go by.

use rustc_hash::FxHashSet;

use super::layout::{ArrangedTree, BoxTexts, NodeBox, TreeGeometry, line_height};
use crate::analysis::{NodeState, SearchTree};
use crate::draw::{
    Anchor, Form, Ink, Inks, ItemId, Picture, PixelPoint, QUARTERS, QuarterPoint, Rect, Shape,
    TextStyle,
};
use crate::figure::view::traits::{Context, Now, View};
use crate::figure::{Label, Role};
use crate::timeline::Phase;
use crate::trace::{Side, Symbol};

/// The width of the thinnest line, and of the rim of the smallest dot, in quarters of a pixel.
const HAIRLINE: i32 = 3;
/// How far the rim of a box stands out around it, in quarters of a pixel.
const RIM_OUTSET: i32 = 2;
/// How far the ink of a line to a dropped node lies from the page's colour towards the colour of
/// muted text, in percent.
const DROPPED_STRENGTH: u32 = 40;
/// A line to a waiting node, when in the frontier's colour, needs this contrast with the page.
const WAITING_CONTRAST: f64 = 2.0;

/// The items that show one node.
#[derive(Clone, Copy)]
struct NodeItems {
    /// The line up to its parent.
    line_up: ItemId,
    node: ItemId,
}

/// One search tree in its place, and how far it has been played.
struct PlacedTree<'a> {
    tree: &'a SearchTree,
    geometry: TreeGeometry,
    /// The items of each node. In a crowded tree, a node and its line may fall on the same pixels
    /// as an earlier node and its line. The later node then has no items, unless it is on the path.
    items: Vec<Option<NodeItems>>,
    /// The state of each node; `None` while the node is hidden.
    states: Vec<Option<NodeState>>,
    /// The node that is being expanded.
    current: Option<usize>,
    shows_path: bool,
    /// How many of the tree's changes have been applied.
    played: usize,
}

impl<'a> PlacedTree<'a> {
    fn new(tree: &'a SearchTree, geometry: TreeGeometry, em: i32, picture: &mut Picture) -> Self {
        let lines = picture.add_item_group();
        let nodes = picture.add_item_group();
        let mut drawn_lines = FxHashSet::default();
        let mut items = Vec::new();
        for (index, node) in tree.nodes.iter().enumerate() {
            let centre = geometry.centres[index];
            let above = geometry.centres[node.parent.unwrap_or(index)];
            let is_new = drawn_lines.insert([centre.pixel(), above.pixel()]);
            if !is_new && !node.is_on_path {
                items.push(None);
                continue;
            }
            // No line reaches further from its middle than a quarter of an em, which is `em`
            // quarters of a pixel.
            let reach = em;
            let line_bounds = Rect::around(centre, reach).union(Rect::around(above, reach));
            items.push(Some(NodeItems {
                line_up: picture.add_item(lines, line_bounds),
                node: picture.add_item(nodes, geometry.bounds(index)),
            }));
        }
        let states = vec![None; tree.nodes.len()];
        Self { tree, geometry, items, states, current: None, shows_path: false, played: 0 }
    }

    /// Plays to `phase`, and returns the nodes that may look different.
    fn seek(&mut self, phase: Phase) -> Vec<usize> {
        let changes = &self.tree.changes;
        let changes_due = match phase {
            Phase::Generation(_) | Phase::Survey(_) => 0,
            Phase::Search(step) => changes.partition_point(|change| change.step <= step),
            Phase::Path(_) | Phase::Done => changes.len(),
        };
        let mut changed = Vec::new();
        // The node that was current loses its rim.
        if let Some(node) = self.current.take() {
            changed.push(node);
        }
        // Changes cannot be undone, so going back means playing them again from the start.
        if changes_due < self.played {
            changed.extend(0..self.states.len());
            self.states.fill(None);
            self.played = 0;
        }
        for change in &changes[self.played..changes_due] {
            self.states[change.node] = change.state;
            changed.push(change.node);
        }
        self.played = changes_due;

        if let Phase::Search(step) = phase {
            let mut in_step =
                changes[..changes_due].iter().rev().take_while(|change| change.step == step);
            let expansion = in_step.find(|change| change.state == Some(NodeState::Expanded));
            self.current = expansion.map(|change| change.node);
        }
        let shows_path = matches!(phase, Phase::Path(_) | Phase::Done);
        if self.shows_path != shows_path {
            self.shows_path = shows_path;
            changed.extend(self.tree.path());
        }
        if let Some(node) = self.current {
            changed.push(node);
        }
        changed
    }
}

pub struct TreeView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    /// The tree of each of the panel's solvers.
    trees: Vec<PlacedTree<'a>>,
    /// The ink of ordinary lines. This ink and `waiting_ink` are slow to work out, and so are
    /// kept here.
    way_ink: Ink,
    /// The ink of lines to waiting nodes, in a tree that has no boxes or dots.
    waiting_ink: Ink,
}

impl<'a> TreeView<'a> {
    pub fn new(
        context: &'a Context<'a>,
        panel: usize,
        arranged: &'a [ArrangedTree],
        texts: &BoxTexts,
        place: Rect,
        picture: &mut Picture,
    ) -> Self {
        let mut trees = Vec::new();
        for arranged in arranged {
            let geometry = TreeGeometry::new(arranged, texts, context.em, place);
            trees.push(PlacedTree::new(&arranged.tree, geometry, context.em, picture));
        }
        let theme = &context.cells.theme;
        let waiting_ink = theme.strong(Role::Frontier, WAITING_CONTRAST);
        Self { context, panel, trees, way_ink: theme.way_ink(), waiting_ink }
    }

    fn fill(&self, state: NodeState, side: Side) -> Ink {
        let cells = &self.context.cells;
        match (state, side) {
            (NodeState::Waiting, Side::Forward) => cells.fill_in_tree(Symbol::Frontier),
            (NodeState::Waiting, Side::Backward) => cells.fill_in_tree(Symbol::BackwardFrontier),
            (NodeState::Expanded, Side::Forward) => cells.fill_in_tree(Symbol::Expanded),
            (NodeState::Expanded, Side::Backward) => cells.fill_in_tree(Symbol::BackwardExpanded),
            (NodeState::Dropped, _) => cells.theme.bar_ink(),
        }
    }

    fn dropped_ink(&self) -> Ink {
        self.context.cells.theme.between(Role::Background, Role::Muted, DROPPED_STRENGTH)
    }

    /// Brings node number `index` of this solver's tree up to date.
    fn show(&self, solver: usize, index: usize, picture: &mut Picture) {
        let placed = &self.trees[solver];
        let Some(items) = placed.items[index] else { return };
        let Some(state) = placed.states[index] else {
            picture.show_item(items.line_up, &[]);
            picture.show_item(items.node, &[]);
            return;
        };
        picture.show_item(items.line_up, self.line_up(placed, index, state).as_slice());
        let shapes = match placed.geometry.boxes {
            Some(node_box) => self.boxed_node(solver, index, state, node_box),
            None => self.dot(placed, index, state),
        };
        picture.show_item(items.node, &shapes);
    }

    /// The ink of the path. It comes from the style's theme, since a tree lies on the bare page.
    /// The cells' theme may have another ink, chosen to stand out on the cells' gradient.
    fn path_ink(&self) -> Ink {
        self.context.style.theme[Role::Path]
    }

    /// The line from a node to its parent; `None` for a root.
    fn line_up(&self, placed: &PlacedTree<'_>, index: usize, state: NodeState) -> Option<Shape> {
        let parent = placed.tree.nodes[index].parent?;
        let geometry = &placed.geometry;
        let half_height = geometry.boxes.map_or(0, |boxes| boxes.size.height * QUARTERS / 2);
        let to_edge = QuarterPoint::new(0, half_height);
        let ends = [geometry.centres[parent] + to_edge, geometry.centres[index] - to_edge];

        // With no boxes or dots, lines are as thin as can be, and their ink shows which nodes wait.
        let is_lines_only = geometry.boxes.is_none() && geometry.radius == 0;
        // Otherwise they grow with the text, by a quarter of a pixel for every 6 pixels of an em.
        let width = if is_lines_only { HAIRLINE } else { HAIRLINE + self.context.em / 6 };
        if placed.shows_path && placed.tree.path_runs_up_from(index) {
            return Some(Shape::line(ends, 2 * width, self.path_ink()));
        }
        let ink = match state {
            NodeState::Dropped => self.dropped_ink(),
            NodeState::Waiting if is_lines_only => self.waiting_ink,
            _ => self.way_ink,
        };
        Some(Shape::line(ends, width, ink))
    }

    /// The ink of the rim that highlights a node, if the node is current or on the shown path.
    fn rim(&self, placed: &PlacedTree<'_>, index: usize) -> Option<Ink> {
        if placed.current == Some(index) {
            Some(self.context.cells.theme[Role::Text])
        } else if placed.shows_path && placed.tree.nodes[index].is_on_path {
            Some(self.path_ink())
        } else {
            None
        }
    }

    fn dot(&self, placed: &PlacedTree<'_>, index: usize, state: NodeState) -> Vec<Shape> {
        let radius = placed.geometry.radius;
        if radius == 0 {
            return Vec::new();
        }
        let centre = placed.geometry.centres[index];
        let rim = self.rim(placed, index).unwrap_or(self.way_ink);
        // The rim grows with the dot, by a twelfth of its radius.
        let rim_width = HAIRLINE + radius / 12;
        let fill = self.fill(state, placed.tree.nodes[index].side);
        vec![
            Shape::Form(Form::disc(radius), centre, rim),
            Shape::Form(Form::disc(radius - rim_width), centre, fill),
        ]
    }

    fn boxed_node(
        &self,
        solver: usize,
        index: usize,
        state: NodeState,
        node_box: NodeBox,
    ) -> Vec<Shape> {
        let Context { style, cells, .. } = self.context;
        let NodeBox { size, text_size, .. } = node_box;
        let placed = &self.trees[solver];
        let centre = placed.geometry.centres[index];
        let fill = self.fill(state, placed.tree.nodes[index].side);
        let corner_radius = text_size * QUARTERS / 3;
        let plate = |inset: i32, ink: Ink| {
            let form = Form::Plate {
                width: size.width * QUARTERS - 2 * inset,
                height: size.height * QUARTERS - 2 * inset,
                radius: corner_radius - inset / 2,
            };
            Shape::Form(form, centre, ink)
        };
        // A rim is a larger plate that shows around a smaller one. Insets are in quarters of a
        // pixel, so the rim grows by a quarter for every 5 pixels of the text's size.
        let fill_inset = RIM_OUTSET + text_size / 5;
        let mut shapes = match self.rim(placed, index) {
            Some(rim) => vec![plate(-RIM_OUTSET, rim), plate(fill_inset, fill)],
            None => vec![plate(0, fill)],
        };

        let is_dropped = state == NodeState::Dropped;
        let ink = if is_dropped { cells.quiet_ink(fill) } else { cells.theme.text_on(fill) };
        let texts = self.texts_in_box(solver, index, node_box);
        let height = line_height(text_size);
        let mut top = centre.pixel().y - height * texts.len() as i32 / 2;
        for (text, text_style) in texts {
            let at = PixelPoint::new(centre.pixel().x, text_style.baseline(top, height));
            shapes.extend(style.font.text(&text, text_style, at, Anchor::Centre, ink));
            top += height;
        }
        shapes
    }

    /// The texts in a node's box, from the top: the name of the node's cell, and then the node's f
    /// if the box has room.
    fn texts_in_box(
        &self,
        solver: usize,
        index: usize,
        node_box: NodeBox,
    ) -> Vec<(String, TextStyle)> {
        let node = &self.trees[solver].tree.nodes[index];
        let history = self.context.contents.panels[self.panel].history;
        let priority = &history.solutions[solver].priority;
        let name = history.maze.grid.caption(node.cell);
        let mut texts = vec![(name, TextStyle::regular(node_box.text_size))];
        if node_box.has_number
            && let Some(f) = self.context.printer.ranges.text(Label::F, &node.numbers, priority)
        {
            texts.push((f, TextStyle::bold(node_box.text_size)));
        }
        texts
    }
}

impl View for TreeView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let Context { cells, contents, .. } = self.context;
        let path = self.path_ink();
        let text = cells.theme[Role::Text];
        let line_inks = [path, text, self.way_ink, self.waiting_ink, self.dropped_ink()];
        inks.add_smooth(&line_inks, &self.context.page_inks());
        let mut sides = vec![Side::Forward];
        if contents.symbols.contains(&Symbol::BackwardFrontier) {
            sides.push(Side::Backward);
        }
        for side in sides {
            for state in [NodeState::Waiting, NodeState::Expanded, NodeState::Dropped] {
                let fill = self.fill(state, side);
                self.context.add_plate_inks(fill, inks);
                inks.add_smooth(&[path, text, self.way_ink, cells.quiet_ink(fill)], &[fill]);
            }
        }
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let state = &now.panels[self.panel];
        if !state.has_moved {
            return;
        }
        for solver in 0..self.trees.len() {
            // Only one solver is on show. The other trees are hidden by taking them back to before
            // their first step.
            let is_on_show = solver == state.progress.solver;
            let phase = if is_on_show { state.progress.phase } else { Phase::Survey(0) };
            for node in self.trees[solver].seek(phase) {
                self.show(solver, node, picture);
            }
        }
    }
}
