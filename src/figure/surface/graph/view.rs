//! One panel's graph. From the bottom up, it has its edges, those that the search lights,
//! the path, the costs, and the nodes with their names.

use rustc_hash::{FxHashMap, FxHashSet};

use super::labels::{GraphLabels, LabelBox};
use super::places::NodePlaces;
use super::plan::{GraphPlan, PlanNeeds};
use crate::base::names::Named;
use crate::draw::{
    Anchor, Form, GroupId, Ink, Inks, ItemId, Picture, PixelPoint, QUARTERS, Rect, Shape, TextStyle,
};
use crate::figure::cells::markers::{self, Markers};
use crate::figure::cells::{Activity, CellFacts, Head, Look, Middle, Printed};
use crate::figure::surface::SurfaceView;
use crate::figure::view::{Context, Now, PanelState, View};
use crate::figure::{Label, Role};
use crate::replay::{Board, CellState, Visit};
use crate::space::{Cell, Cost, Edge, Graph, Maze};
use crate::trace::{Origin, Side, Stroke};

/// Letters may reach this many pixels beyond their box.
const OVERHANG: i32 = 2;

/// The items of one node.
#[derive(Clone, Copy)]
struct NodeItems {
    /// Its disc or diamond, with the text in its middle.
    body: ItemId,
    /// The text beside it.
    beside: ItemId,
}

/// Keeps the picture of one panel's graph up to date.
pub struct GraphView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    maze: &'a Maze,
    graph: &'a Graph,
    plan: GraphPlan,
    goals: FxHashSet<Cell>,
    plain_ink: Ink,
    /// The ink of an edge from a parent to its child.
    way_ink: Ink,
    /// The style of the number in the middle of a node.
    middle_style: TextStyle,
    /// For each edge, the item with which the search lights it.
    lit_edges: Vec<ItemId>,
    /// For each edge that some solver's path follows, the item that shows that.
    path_edges: FxHashMap<usize, ItemId>,
    /// The list is empty if nodes are too small to be drawn.
    nodes: Vec<NodeItems>,
    shown_path: Vec<Cell>,
    is_on_path: Vec<bool>,
}

impl<'a> GraphView<'a> {
    pub fn new(
        context: &'a Context<'a>,
        panel: usize,
        graph: &'a Graph,
        places: &NodePlaces,
        place: Rect,
        picture: &mut Picture,
    ) -> Self {
        let history = context.contents.panels[panel].history;
        let goals: &[Cell] = if history.solutions.is_empty() { &[] } else { &history.maze.goals };
        let plan = plan_of(context, graph, goals, places, place);
        let theme = &context.cells.theme;
        // Without nodes the search shows only on the edges, so unlit edges are paler.
        let muted_percent = if plan.shows_nodes { 62 } else { 48 };
        let mut view = Self {
            context,
            panel,
            maze: history.maze,
            graph,
            goals: history.maze.goals.iter().copied().collect(),
            plain_ink: theme.between(Role::Background, Role::Muted, muted_percent),
            way_ink: theme.way_ink(),
            middle_style: middle_style(context, plan.radius),
            plan,
            lit_edges: Vec::new(),
            path_edges: FxHashMap::default(),
            nodes: Vec::new(),
            shown_path: Vec::new(),
            is_on_path: vec![false; graph.names().len()],
        };

        let group = picture.add_item_group();
        view.add_edges(group, picture);
        view.add_costs(group, picture);
        view.add_nodes(group, picture);
        // Nodes that are too small for a rim get the markers that cells have.
        if view.plan.labels.is_none() && !history.solutions.is_empty() {
            let markers = Markers { cells: &context.cells, em: context.em * 3 / 2, aside: None };
            markers.add_to(picture, group, history.maze, |node| Some(view.plan.centre(node)));
        }
        view
    }

    fn add_edges(&mut self, group: GroupId, picture: &mut Picture) {
        let widths = self.plan.widths;
        let mut plain = Vec::new();
        for (edge, line) in self.plan.edges.iter().enumerate() {
            if self.has_own_line(edge) {
                line.draw(widths.plain, self.plain_ink, &mut plain);
            }
            self.lit_edges.push(picture.add_item(group, line.bounds(widths.lit)));
        }
        picture.add_to_backdrop(plain);
        for solution in self.context.contents.panels[self.panel].history.solutions {
            for edge in edges_along(self.graph, solution.path()) {
                let bounds = self.plan.edges[edge].bounds(widths.path);
                self.path_edges.entry(edge).or_insert_with(|| picture.add_item(group, bounds));
            }
        }
    }

    fn add_costs(&self, group: GroupId, picture: &mut Picture) {
        let Some(labels) = &self.plan.labels else { return };
        let theme = &self.context.cells.theme;
        let font = &self.context.style.font;
        for (edge, cost_box) in self.graph.edges().iter().zip(&labels.cost_boxes) {
            let Some(cost_box) = *cost_box else { continue };
            let mut shapes = Vec::from_iter(self.plate_under(cost_box));
            shapes.extend(font.centred(
                &edge.cost.to_string(),
                labels.number_style,
                cost_box.place,
                theme[Role::Text],
            ));
            let item = picture.add_item(group, cost_box.place.inset(-OVERHANG));
            picture.show_item(item, &shapes);
        }
    }

    /// The plate that keeps lines out of a label's text, if it lies on any.
    fn plate_under(&self, label: LabelBox) -> Option<Shape> {
        if !label.is_on_a_line {
            return None;
        }
        let corner_radius = self.context.em * QUARTERS / 4;
        Some(Shape::plate(label.place, corner_radius, self.context.cells.theme[Role::Background]))
    }

    fn add_nodes(&mut self, group: GroupId, picture: &mut Picture) {
        if !self.plan.shows_nodes {
            return;
        }
        for node in self.maze.grid.lattice().cells() {
            // The item must hold the tips of a diamond, which lie beyond the radius.
            let body = Rect::around(self.plan.centre(node), self.plan.radius * 7 / 5);
            let beside = self
                .box_beside(node)
                .map_or(Rect::default(), |(label, _)| label.place.inset(-OVERHANG));
            self.nodes.push(NodeItems {
                body: picture.add_item(group, body),
                beside: picture.add_item(group, beside),
            });
        }
    }

    /// The box of the text beside `node`, if it has one, and the styles for that text.
    fn box_beside(&self, node: Cell) -> Option<(LabelBox, &GraphLabels)> {
        let labels = self.plan.labels.as_ref()?;
        let place = (*labels.name_boxes.get(node.index())?)?;
        Some((place, labels))
    }

    /// Whether edge number `edge` is drawn. With no nodes between them, two opposite edges are one line.
    fn has_own_line(&self, edge: usize) -> bool {
        let Edge { from, to, .. } = self.graph.edges()[edge];
        self.plan.shows_nodes || from < to || self.graph.edge_between(to, from).is_none()
    }

    fn look(&self, state: CellState, field: Option<u8>) -> Look {
        let activity = Activity::NumberedSearch;
        self.context.cells.look(CellFacts { state, density: 0, activity, parent: None, field })
    }

    /// The ink with which the search lights `edge`, if it does.
    fn light(&self, board: &Board<'_>, edge: Edge) -> Option<Ink> {
        let cells = &self.context.cells;
        match board.line([edge.from.min(edge.to), edge.from.max(edge.to)]) {
            Stroke::Strong => Some(cells.theme[Role::Line]),
            Stroke::Faint => Some(cells.faint_ink()),
            Stroke::None if !self.plan.shows_nodes => self.colour_of_later_end(board, edge),
            Stroke::None if self.leads_to_child(board, edge) => Some(self.way_ink),
            Stroke::None => None,
        }
    }

    /// Whether the search came along `edge`, so that one of its ends is the other's parent.
    fn leads_to_child(&self, board: &Board<'_>, edge: Edge) -> bool {
        let is_parent = |parent: Cell, child: Cell| board.numbers(child).parent == Some(parent);
        if !self.graph.is_directed() {
            return is_parent(edge.from, edge.to) || is_parent(edge.to, edge.from);
        }
        // A search from the goals follows edges against their direction.
        let is_from_goals =
            board.solution().is_some_and(|solution| solution.kind.origin == Origin::Goals);
        let is_backward =
            |node: Cell| is_from_goals || board.state(node).visit.side() == Side::Backward;
        (is_parent(edge.from, edge.to) && !is_backward(edge.to))
            || (is_parent(edge.to, edge.from) && is_backward(edge.from))
    }

    /// With no nodes to colour, an edge from an expanded node takes the colour of the end
    /// that the search came to last.
    fn colour_of_later_end(&self, board: &Board<'_>, edge: Edge) -> Option<Ink> {
        let is_expanded =
            |state: CellState| matches!(state.visit, Visit::Expanded | Visit::ExpandedBackward);
        let mut earlier = board.state(edge.from);
        let mut later = board.state(edge.to);
        if !is_expanded(earlier) || (is_expanded(later) && earlier.shade > later.shade) {
            std::mem::swap(&mut earlier, &mut later);
        }
        if is_expanded(earlier) && later.visit != Visit::None {
            Some(self.look(later, None).fill)
        } else {
            None
        }
    }

    /// Lights or darkens each edge at a node that has changed.
    fn show_lit_edges(&self, state: &PanelState<'_>, picture: &mut Picture) {
        let ends_of_lines = state.changed_lines.iter().map(|[node, _]| node);
        let mut edges = Vec::new();
        for &node in state.changed.iter().chain(ends_of_lines) {
            let links = self.graph.onward(node).iter().chain(self.graph.backward(node));
            edges.extend(links.map(|&(_, edge)| edge as usize));
        }
        edges.sort_unstable();
        edges.dedup();
        let mut shapes = Vec::new();
        for edge in edges {
            if !self.has_own_line(edge) {
                continue;
            }
            shapes.clear();
            if let Some(ink) = self.light(&state.board, self.graph.edges()[edge]) {
                self.plan.edges[edge].draw(self.plan.widths.lit, ink, &mut shapes);
            }
            picture.show_item(self.lit_edges[edge], &shapes);
        }
    }

    /// Shows as much of the path as `board` has. Returns the nodes that joined it or left it.
    fn show_path(&mut self, board: &Board<'_>, picture: &mut Picture) -> Vec<Cell> {
        let path = board.path();
        if path == self.shown_path {
            return Vec::new();
        }
        let before = std::mem::replace(&mut self.shown_path, path.to_vec());
        // As a rule the path has only grown, from its last node on.
        let has_grown = path.starts_with(&before);
        let gone: &[Cell] = if has_grown { &[] } else { &before };
        let added = if has_grown { &path[before.len().saturating_sub(1)..] } else { path };

        for edge in edges_along(self.graph, gone) {
            picture.show_item(self.path_edges[&edge], &[]);
        }
        for node in gone {
            self.is_on_path[node.index()] = false;
        }
        for edge in edges_along(self.graph, added) {
            let mut shapes = Vec::new();
            let ink = self.context.cells.theme[Role::Path];
            self.plan.edges[edge].draw(self.plan.widths.path, ink, &mut shapes);
            picture.show_item(self.path_edges[&edge], &shapes);
        }
        for node in added {
            self.is_on_path[node.index()] = true;
        }
        [gone, added].concat()
    }

    fn show_node(&self, state: &PanelState<'_>, node: Cell, picture: &mut Picture) {
        let Context { contents, cells, .. } = self.context;
        let solver = state.progress.solver;
        let shading = contents.values.shading(self.panel, solver, cells.shades());
        let field = shading.and_then(|shade_of| shade_of(node));
        let printed = Printed {
            board: &state.board,
            is_built: state.is_built(),
            cell: node,
            look: &self.look(state.board.state(node), field),
            marker: self.marker_of(node),
            estimate: contents.values.estimate(self.panel, solver, node),
        };
        let items = self.nodes[node.index()];
        picture.show_item(items.body, &self.body(&printed));
        if let Some((place, labels)) = self.box_beside(node) {
            picture.show_item(items.beside, &self.text_beside(&printed, place, labels));
        }
    }

    /// [`Role::Start`] or [`Role::Goal`], if `node` is drawn as one of those.
    fn marker_of(&self, node: Cell) -> Option<Role> {
        let has_solver = !self.context.contents.panels[self.panel].history.solutions.is_empty();
        if !has_solver || self.plan.labels.is_none() {
            None
        } else if self.goals.contains(&node) {
            Some(Role::Goal)
        } else if self.maze.is_start(node) {
            Some(Role::Start)
        } else {
            None
        }
    }

    /// The disc or the diamond of a node, with the text in its middle.
    fn body(&self, node: &Printed<'_>) -> Vec<Shape> {
        let theme = &self.context.cells.theme;
        let radius = self.plan.radius;
        let bold_rim = if node.look.head != Head::None {
            Some(Role::Text)
        } else if node.marker.is_some() {
            node.marker
        } else if self.is_on_path[node.cell.index()] && self.plan.labels.is_some() {
            Some(Role::Path)
        } else {
            None
        };
        // Rims are about a pixel wide, in quarters here, and grow slowly with the node.
        let (rim_ink, rim_width) = match bold_rim {
            Some(role) => (theme[role], 5 + radius / 12),
            None => (self.plain_ink, 3 + radius / 32),
        };
        let form = |radius: i32| match node.marker {
            Some(role) => markers::form(role, radius),
            None => Form::disc(radius),
        };
        let centre = self.plan.centre(node.cell);
        let mut shapes = vec![
            Shape::Form(form(radius), centre, rim_ink),
            Shape::Form(form(radius - rim_width), centre, node.look.fill),
        ];
        // In greys the start's rim would look like that of the current node, so it has a second one.
        if node.marker == Some(Role::Start) && theme.is_grey() {
            let inner = radius - 2 * rim_width;
            shapes.push(Shape::disc(centre, inner, rim_ink));
            shapes.push(Shape::disc(centre, inner - rim_width / 2, node.look.fill));
        }
        if let Some((text, style)) = self.text_in_middle(node) {
            let middle = centre.rounded();
            let at = PixelPoint::new(middle.x, style.baseline(middle.y, 0));
            let ink = theme.text_on(node.look.fill);
            shapes.extend(self.context.style.font.text(&text, style, at, Anchor::Centre, ink));
        }
        shapes
    }

    fn text_in_middle(&self, node: &Printed<'_>) -> Option<(String, TextStyle)> {
        let printer = &self.context.printer;
        match printer.placement.middle {
            Middle::Label(label) => Some((printer.text(label, node)?, self.middle_style)),
            Middle::BySolver => Some((node.board.own_label(node.cell)?, self.middle_style)),
            Middle::Nothing => {
                let style = self.plan.labels.as_ref()?.inside_style?;
                Some((printer.text(Label::Name, node)?, style))
            }
        }
    }

    /// The name and the line of numbers that stand in a `label`'s box, beside a node.
    fn text_beside(&self, node: &Printed<'_>, label: LabelBox, labels: &GraphLabels) -> Vec<Shape> {
        let place = label.place;
        let Context { style, cells, printer, .. } = self.context;
        let GraphLabels { name_style, number_style, .. } = *labels;
        let centre = self.plan.centre(node.cell).pixel();
        // The box has room for the longest text. A shorter one keeps to the node's side of it.
        let padding = number_style.size / 6;
        let (x, anchor) = if centre.x <= place.x {
            (place.x + padding, Anchor::Left)
        } else if centre.x >= place.right() {
            (place.right() - padding, Anchor::Right)
        } else {
            (place.x + place.width / 2, Anchor::Centre)
        };
        // The name takes the line nearer to the node, since the numbers may be yet to come.
        let top_line = |style: TextStyle| PixelPoint::new(x, place.y + style.size);
        let bottom_line = |style: TextStyle| PixelPoint::new(x, place.bottom() - style.size / 4);
        let is_above = place.bottom() <= centre.y;
        let name_at = if is_above { bottom_line(name_style) } else { top_line(name_style) };
        let numbers_at = if is_above { top_line(number_style) } else { bottom_line(number_style) };

        let mut shapes = Vec::new();
        if labels.inside_style.is_none() {
            let name = printer.text(Label::Name, node).unwrap_or_default();
            shapes.extend(style.font.text(
                &name,
                name_style,
                name_at,
                anchor,
                cells.theme[Role::Text],
            ));
        }
        // The numbers of a waiting node are those that the search chooses by, so they stand out.
        let is_waiting = matches!(
            node.board.state(node.cell).visit,
            Visit::Open | Visit::OpenBackward | Visit::Reopened
        );
        let number_style =
            if is_waiting { TextStyle::bold(number_style.size) } else { number_style };
        let ink = cells.theme[if is_waiting { Role::Text } else { Role::Muted }];
        let numbers =
            line_of_numbers(&printer.placement.corners, |label| printer.text(label, node));
        shapes.extend(style.font.text(&numbers, number_style, numbers_at, anchor, ink));
        if !shapes.is_empty()
            && let Some(plate) = self.plate_under(label)
        {
            shapes.insert(0, plate);
        }
        shapes
    }
}

impl SurfaceView for GraphView<'_> {
    fn place_of(&self, node: Cell) -> Option<Rect> {
        let radius = self.plan.radius;
        let reach = if self.goals.contains(&node) { markers::reach(radius) } else { radius };
        Some(Rect::around(self.plan.centre(node), reach))
    }
}

impl View for GraphView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let cells = &self.context.cells;
        let theme = &cells.theme;
        let background = theme[Role::Background];
        let page = self.context.page_inks();
        let rims = [
            self.plain_ink,
            theme[Role::Path],
            theme[Role::Start],
            theme[Role::Goal],
            theme[Role::Text],
        ];
        inks.add_smooth(&rims, &page);
        inks.add_smooth(&[theme[Role::Line], self.way_ink, cells.faint_ink()], &page);
        // The plates of costs lie on the edges.
        inks.add_smooth(&[background], &[theme[Role::Path], self.way_ink, self.plain_ink]);
        if self.plan.shows_nodes {
            inks.add_smooth(&rims, cells.all_fills());
            for &fill in cells.all_fills() {
                inks.add_smooth(&[theme.text_on(fill)], &[fill]);
            }
        } else {
            inks.add_smooth(cells.all_fills(), &[background, self.plain_ink]);
        }
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let state = &now.panels[self.panel];
        self.show_lit_edges(state, picture);
        let changed_by_path = self.show_path(&state.board, picture);
        if self.plan.shows_nodes {
            for &node in state.changed.iter().chain(&changed_by_path) {
                self.show_node(state, node, picture);
            }
        }
    }
}

fn plan_of(
    context: &Context<'_>,
    graph: &Graph,
    goals: &[Cell],
    places: &NodePlaces,
    place: Rect,
) -> GraphPlan {
    let Context { style, contents, cells, printer, .. } = context;
    let widest = |label| Some(printer.ranges.widest_in(label, &style.font));
    let ringed: Vec<Cell> = contents.notes.iter().flat_map(|note| note.cells.clone()).collect();
    // If every edge costs 1, the costs are shown only on request.
    let has_costs = style.labels.contains(&Label::Cost)
        || graph.edges().iter().any(|edge| edge.cost != Cost::ONE);
    let needs = PlanNeeds {
        graph,
        goals,
        ringed: &ringed,
        font: &style.font,
        room: cells.geometry.room(),
        em: context.em,
        has_middle: printer.placement.middle != Middle::Nothing,
        has_costs,
        numbers: &line_of_numbers(&printer.placement.corners, widest),
    };
    GraphPlan::new(&needs, places, place)
}

/// The largest style that suits a node of this `radius`, and in which the widest number fits.
fn middle_style(context: &Context<'_>, radius: i32) -> TextStyle {
    // The text's width and its size may be these percentages of the radius.
    const MOST_WIDTH: i32 = 150;
    const MOST_SIZE: i32 = 85;
    let font = &context.style.font;
    let ranges = &context.printer.ranges;
    let sample = TextStyle::bold(100);
    let width_at_100 = match context.printer.placement.middle {
        Middle::Label(label) => ranges.width(label, font, sample),
        Middle::BySolver | Middle::Nothing => ranges.solver_label_width(font, sample).unwrap_or(1),
    };
    let size = (radius * MOST_WIDTH / width_at_100.max(1)).min(radius * MOST_SIZE / 100);
    TextStyle::bold(size / QUARTERS)
}

/// The numbers of the edges between the nodes of `path`.
fn edges_along<'a>(graph: &'a Graph, path: &'a [Cell]) -> impl Iterator<Item = usize> + 'a {
    path.windows(2).filter_map(|pair| graph.edge_between(pair[0], pair[1]))
}

/// The `labels` that have a text, in one line such as `g 140 · h 253`.
fn line_of_numbers(labels: &[Label], text_of: impl Fn(Label) -> Option<String>) -> String {
    let mut parts = Vec::new();
    for &label in labels {
        if let Some(text) = text_of(label) {
            parts.push(format!("{} {text}", label.name()));
        }
    }
    parts.join(" · ")
}
