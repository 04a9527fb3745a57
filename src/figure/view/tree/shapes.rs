//! Draws the nodes and the lines of a panel's search trees.

use super::boxes::NodeBox;
use super::placed::PlacedTree;
use crate::draw::{Anchor, Form, Ink, Inks, Picture, QUARTERS, Shape, TextStyle};
use crate::figure::lesson::NodeState;
use crate::figure::view::traits::{Context, Now, View};
use crate::figure::{Label, Role};
use crate::replay::Numbers;
use crate::timeline::Phase;
use crate::trace::{Side, Symbol};

pub struct TreeView<'a> {
    pub context: &'a Context<'a>,
    pub panel: usize,
    /// For each of its solvers.
    pub trees: Vec<PlacedTree<'a>>,
    /// Of lines, and of those to waiting nodes in a tree of lines only. Both are slow to work out.
    pub way_ink: Ink,
    pub waiting_ink: Ink,
}

impl TreeView<'_> {
    fn fill(&self, state: NodeState, side: Side) -> Ink {
        let cells = &self.context.cells;
        match (state, side) {
            (NodeState::Waiting, Side::Forward) => cells.fill_of(Symbol::Frontier),
            (NodeState::Waiting, Side::Backward) => cells.fill_of(Symbol::BackwardFrontier),
            (NodeState::Expanded, Side::Forward) => {
                cells.theme.between(Role::ExpandedNear, Role::ExpandedFar, 35)
            }
            (NodeState::Expanded, Side::Backward) => {
                cells.theme.between(Role::BackwardNear, Role::BackwardFar, 35)
            }
            _ => cells.theme.bar_ink(),
        }
    }

    fn show(&self, solver: usize, index: usize, picture: &mut Picture) {
        let placed = &self.trees[solver];
        let Some([lines, node]) = placed.items[index] else { return };
        let is_shown = placed.states[index] != NodeState::Hidden;
        picture.show_item(lines, &if is_shown { self.lines_up(placed, index) } else { Vec::new() });
        picture.show_item(node, &if is_shown { self.node(solver, index) } else { Vec::new() });
    }

    /// The line to its parent, and the path's, which as a rule is the same one.
    fn lines_up(&self, placed: &PlacedTree<'_>, index: usize) -> Vec<Shape> {
        let (Context { style, cells, em, .. }, node) = (self.context, &placed.tree.nodes[index]);
        let half = placed.boxes.map_or(0, |boxes| boxes.size.height * QUARTERS / 2);
        let (theme, has_nodes) = (&cells.theme, half + placed.radius > 0);
        let thin = if has_nodes { 3 + em / 6 } else { 3 };
        let line = |above: usize, width: i32, ink: Ink| {
            let ([x, y], [to_x, to_y]) = (placed.centres[above], placed.centres[index]);
            Shape::line([[x, y + half].into(), [to_x, to_y - half].into()], width, ink)
        };
        let ink = match placed.states[index] {
            NodeState::Dropped => theme.between(Role::Background, Role::Muted, 40),
            NodeState::Waiting if !has_nodes => self.waiting_ink,
            _ => self.way_ink,
        };
        let on_path = node.above_on_path.filter(|_| placed.shows_path);
        let to_parent =
            node.parent.filter(|_| node.parent != on_path).map(|parent| line(parent, thin, ink));
        to_parent
            .into_iter()
            .chain(on_path.map(|above| line(above, 2 * thin, style.theme[Role::Path])))
            .collect()
    }

    fn node(&self, solver: usize, index: usize) -> Vec<Shape> {
        let (Context { style, contents, cells, printer, .. }, placed) =
            (self.context, &self.trees[solver]);
        let (node, state, centre) =
            (&placed.tree.nodes[index], placed.states[index], placed.centres[index]);
        let (theme, fill) = (&cells.theme, self.fill(state, node.side));
        let rim = match placed.current == Some(index) {
            true => Some(theme[Role::Text]),
            false => (placed.shows_path && placed.tree.is_on_path(index))
                .then_some(style.theme[Role::Path]),
        };
        let Some(NodeBox { size, text_size, has_number }) = placed.boxes else {
            let discs = [
                (placed.radius, rim.unwrap_or(self.way_ink)),
                (placed.radius - 3 - placed.radius / 12, fill),
            ];
            let discs = discs.into_iter().filter(|_| placed.radius > 0);
            return discs
                .map(|(radius, ink)| Shape::Form(Form::disc(radius), centre.into(), ink))
                .collect();
        };
        let plate = |inset: i32, ink: Ink| {
            let [width, height] = [size.width, size.height].map(|side| side * QUARTERS - 2 * inset);
            Shape::Form(
                Form::Plate { width, height, radius: text_size * QUARTERS / 3 - inset / 2 },
                centre.into(),
                ink,
            )
        };
        let mut shapes = rim.map_or(vec![plate(0, fill)], |rim| {
            vec![plate(-2, rim), plate(2 + text_size / 5, fill)]
        });

        let history = contents.panels[self.panel].history;
        let number = printer.ranges.text(
            Label::F,
            &Numbers::of(node.opening),
            &history.solutions[solver].priority,
        );
        let mut lines =
            vec![(history.maze.grid.caption(node.opening.cell), TextStyle::regular(text_size))];
        lines.extend(
            number.filter(|_| has_number).map(|number| (number, TextStyle::bold(text_size))),
        );
        let ink =
            if state == NodeState::Dropped { cells.quiet_ink(fill) } else { theme.text_on(fill) };
        let height = text_size * 5 / 4;
        let top = centre[1] / QUARTERS - height * lines.len() as i32 / 2;
        for ((text, text_style), row) in lines.iter().zip(0..) {
            let at = [centre[0] / QUARTERS, text_style.baseline(top + row * height, height)];
            shapes.extend(style.font.text(text, *text_style, at.into(), Anchor::Centre, ink));
        }
        shapes
    }
}

impl View for TreeView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let (context, cells, theme) =
            (self.context, &self.context.cells, &self.context.cells.theme);
        let lines = [
            context.style.theme[Role::Path],
            theme[Role::Text],
            self.way_ink,
            self.waiting_ink,
            theme.between(Role::Background, Role::Muted, 40),
        ];
        inks.add_smooth(&lines, &context.page_inks());
        let sides = [Side::Forward, Side::Backward]
            .into_iter()
            .take(1 + usize::from(context.contents.symbols.contains(&Symbol::BackwardFrontier)));
        for fill in sides.flat_map(|side| {
            [NodeState::Waiting, NodeState::Expanded, NodeState::Dropped]
                .map(|state| self.fill(state, side))
        }) {
            context.add_plate_inks(fill, inks);
            inks.add_smooth(&[lines[0], lines[1], lines[2], cells.quiet_ink(fill)], &[fill]);
        }
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let progress = now.panels[self.panel].progress;
        for solver in (0..self.trees.len()).filter(|_| now.panels[self.panel].has_moved) {
            let step = match progress.phase {
                _ if solver != progress.solver => None,
                Phase::Generation(_) | Phase::Survey(_) => None,
                Phase::Search(step) => Some(step),
                Phase::Path(_) | Phase::Done => Some(usize::MAX),
            };
            for node in self.trees[solver].seek(step, step == Some(usize::MAX)) {
                self.show(solver, node, picture);
            }
        }
    }
}
