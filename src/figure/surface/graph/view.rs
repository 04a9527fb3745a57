//! One panel's graph. Its layers, from the bottom up, are the plain edges, a band along each edge
//! that a note points at, the lit edges, the path, the costs, and the nodes with their names.
//! To light an edge is to draw a bolder line over it, which shows that the search has used it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::labels::{GraphLabels, LabelBox, Owner, TextNeeds};
use super::node::{self, NodePainter};
use super::places::NodePlaces;
use super::plan::{GraphPlan, PlanNeeds, has_rims};
use crate::draw::{GroupId, Ink, Inks, ItemId, Picture, QuarterPoint, Rect, Shape, TextStyle};
use crate::figure::cells::markers::{self, Markers};
use crate::figure::cells::{Activity, CellFacts, Look, Middle, Printed};
use crate::figure::lesson::TimedNote;
use crate::figure::surface::{SurfaceView, Way};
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

/// The band that picks out an edge for as long as a note points at it.
struct Band<'a> {
    note: &'a TimedNote,
    item: ItemId,
    shapes: Vec<Shape>,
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
    /// The ink of an edge from a parent to its child, which is the way that the search came.
    way_ink: Ink,
    /// The style of the number in the middle of a node.
    middle_style: TextStyle,
    bands: Vec<Band<'a>>,
    /// For each edge, the item with which the search lights it.
    lit_edges: Vec<ItemId>,
    /// For each edge that some solver's path follows, the item that draws the path along it.
    path_edges: FxHashMap<usize, ItemId>,
    /// The items of each node. The list is empty if nodes are too small to be drawn.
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
        let goals: &[Cell] = if history.uses_ends() { &history.maze.goals } else { &[] };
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
            middle_style: node::middle_style(context, plan.radius),
            plan,
            bands: Vec::new(),
            lit_edges: Vec::new(),
            path_edges: FxHashMap::default(),
            nodes: Vec::new(),
            shown_path: Vec::new(),
            is_on_path: vec![false; graph.names().len()],
        };

        // An item that is added later lies on top, so the order here matters.
        let group = picture.add_item_group();
        view.add_bands(group, picture);
        view.add_edges(group, picture);
        view.add_costs(group, picture);
        view.add_nodes(group, picture);
        // Nodes that are too small for a rim get the markers that cells have.
        if !view.plan.has_rims && history.uses_ends() {
            // A marker's least size grows with `em`, so this makes the marker 1.5 times as large.
            let markers = Markers { cells: &context.cells, em: context.em * 3 / 2, aside: None };
            markers.add_to(picture, group, history.maze, |node| Some(view.plan.centre(node)));
        }
        view
    }

    fn add_bands(&mut self, group: GroupId, picture: &mut Picture) {
        let widths = self.plan.widths;
        for note in &self.context.contents.notes {
            let Some(edge) = noted_edge(self.graph, note) else { continue };
            let line = &self.plan.edges[edge];
            let mut shapes = Vec::new();
            let hidden_length = 0.0;
            line.draw_track(hidden_length, widths.band, self.band_ink(), &mut shapes);
            // The band hides the plain line under it, so the line is drawn again on top.
            line.draw(widths.plain, self.context.cells.theme[Role::Line], &mut shapes);
            let item = picture.add_item(group, line.bounds(widths.band));
            self.bands.push(Band { note, item, shapes });
        }
    }

    fn band_ink(&self) -> Ink {
        const LINE_PERCENT: u32 = 28;
        self.context.cells.theme.between(Role::Background, Role::Line, LINE_PERCENT)
    }

    fn add_edges(&mut self, group: GroupId, picture: &mut Picture) {
        let widths = self.plan.widths;
        let mut plain = Vec::new();
        for (edge, line) in self.plan.edges.iter().enumerate() {
            // The two directions between a pair of nodes may share a line, which is drawn once.
            if !self.plan.repeats[edge] {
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
        for (index, edge) in self.graph.drawn_edges().enumerate() {
            let Some(&cost_box) = labels.boxes.get(&Owner::Edge(index)) else { continue };
            let mut shapes = Vec::from_iter(node::plate_under(cost_box, self.context));
            shapes.extend(font.centred(
                &self.context.style.words.short_number(edge.cost),
                labels.number_style,
                cost_box.place,
                theme[Role::Text],
            ));
            let item = picture.add_item(group, cost_box.place.inset(-OVERHANG));
            picture.show_item(item, &shapes);
        }
    }

    fn add_nodes(&mut self, group: GroupId, picture: &mut Picture) {
        if !self.plan.shows_nodes {
            return;
        }
        for node in self.maze.grid.lattice().cells() {
            // The item must hold the tips of a diamond and an outer rim, which lie beyond the
            // radius.
            let body = Rect::around(self.plan.centre(node), self.plan.radius * 8 / 5);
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
        Some((*labels.boxes.get(&Owner::Node(node.index()))?, labels))
    }

    fn look(&self, state: CellState, field: Option<u8>) -> Look {
        // A node has no dot in its middle, so it gets the look of a cell that holds a number.
        let activity = Activity::NumberedSearch;
        self.context.cells.look(CellFacts { state, density: 0, activity, parent: None, field })
    }

    /// The ink with which the search lights `edge`, if it does.
    fn lit_ink(&self, board: &Board<'_>, edge: Edge) -> Option<Ink> {
        let cells = &self.context.cells;
        // A line that the solver itself drew takes priority. `line` wants the lower end first.
        match board.free_line([edge.from.min(edge.to), edge.from.max(edge.to)]) {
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
        // If only one end is expanded, it is the earlier. If both are, the end with the lower shade
        // is taken to be earlier, since by default the shade grows with the cost from the start.
        let second_end_came_first = is_expanded(later) && later.shade < earlier.shade;
        if !is_expanded(earlier) || second_end_came_first {
            std::mem::swap(&mut earlier, &mut later);
        }
        if is_expanded(earlier) && later.visit != Visit::None {
            let field = None;
            Some(self.look(later, field).fill)
        } else {
            None
        }
    }

    /// Lights each edge at a node that has changed, or takes its light away.
    fn show_lit_edges(&self, state: &PanelState<'_>, picture: &mut Picture) {
        // A line that the solver drew or erased changes its edge too. One end of the line is
        // enough, since all the edges at that node are looked at.
        let ends_of_lines = state.changed_free_lines.iter().map(|[node, _]| node);
        let mut edges = Vec::new();
        for &node in state.changed.iter().chain(ends_of_lines) {
            edges.extend(self.graph.links_either_way(node).map(|&(_, edge)| edge as usize));
        }
        edges.sort_unstable();
        edges.dedup();
        let mut shapes = Vec::new();
        for edge in edges {
            // Without nodes, both directions of an edge are lit alike, so one will do.
            if self.plan.repeats[edge] && !self.plan.shows_nodes {
                continue;
            }
            shapes.clear();
            if let Some(ink) = self.lit_ink(&state.board, self.graph.edges()[edge]) {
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
        // As a rule the path has only grown. The added part then begins at the old last node, so
        // that it includes the edge from that node to the first new one.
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
        let painter = NodePainter {
            context: self.context,
            plan: &self.plan,
            plain_ink: self.plain_ink,
            middle_style: self.middle_style,
        };
        picture.show_item(items.body, &painter.body(&printed, self.is_on_path[node.index()]));
        if let Some((label_box, labels)) = self.box_beside(node) {
            picture.show_item(items.beside, &painter.text_beside(&printed, label_box, labels));
        }
    }

    /// [`Role::Start`] or [`Role::Goal`], if `node` is drawn as one of those.
    fn marker_of(&self, node: Cell) -> Option<Role> {
        let uses_ends = self.context.contents.panels[self.panel].history.uses_ends();
        if !uses_ends || !self.plan.has_rims {
            None
        } else if self.goals.contains(&node) {
            Some(Role::Goal)
        } else if self.maze.is_start(node) {
            Some(Role::Start)
        } else {
            None
        }
    }
}

impl SurfaceView for GraphView<'_> {
    fn place_of(&self, node: Cell) -> Option<Rect> {
        let radius = self.plan.radius;
        let reach = if self.goals.contains(&node) { markers::reach(radius) } else { radius };
        Some(Rect::around(self.plan.centre(node), reach))
    }

    fn way(&self, [from, to]: [Cell; 2]) -> Option<Way> {
        let ends = [self.plan.centre(from), self.plan.centre(to)];
        // An agent that waits stays where it is, even if its node has a loop.
        if from == to {
            return Some(Way::straight(ends[0], ends[1]));
        }
        let edge = drawn_edge(self.graph, from, to)?;
        let is_against_edge = self.graph.edges()[edge].from != from;
        Some(self.plan.edges[edge].way_between(ends, is_against_edge))
    }

    fn point_on_edge(&self, from: Cell, to: Cell) -> Option<QuarterPoint> {
        let edge = drawn_edge(self.graph, from, to)?;
        // The labels leave a spot free for the callout's ring. With no labels, the middle will do.
        match &self.plan.labels {
            Some(labels) => Some(labels.rings.get(&edge)?.centre()),
            None => Some(QuarterPoint::nearest_to(self.plan.edges[edge].at(0.5))),
        }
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
        if !self.bands.is_empty() {
            inks.add_smooth(&[self.band_ink()], &page);
            inks.add_smooth(
                &[theme[Role::Line], theme[Role::Path], self.way_ink],
                &[self.band_ink()],
            );
        }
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
        for Band { note, item, shapes } in &self.bands {
            let is_shown = note.shows(self.panel, now.progress);
            picture.show_item(*item, if is_shown { shapes } else { &[] });
        }
        self.show_lit_edges(state, picture);
        let changed_by_path = self.show_path(&state.board, picture);
        if self.plan.shows_nodes {
            for &node in state.changed.iter().chain(&changed_by_path) {
                self.show_node(state, node, picture);
            }
        }
    }
}

/// A graph's nodes have the same names in every panel, so a note points at the same nodes in each.
const ANY_PANEL: usize = 0;

fn plan_of(
    context: &Context<'_>,
    graph: &Graph,
    goals: &[Cell],
    places: &NodePlaces,
    place: Rect,
) -> GraphPlan {
    let Context { style, contents, cells, printer, .. } = context;
    let widest = |label| Some(printer.ranges.widest_in(label, &style.font));
    let mut ringed_nodes = Vec::new();
    let mut noted_edges = Vec::new();
    for note in &contents.notes {
        match noted_edge(graph, note) {
            Some(edge) => noted_edges.push(edge),
            None => ringed_nodes.extend(note.cells(ANY_PANEL)),
        }
    }
    // Room is kept for a callout's ring around each of `ringed_nodes`. A start or a goal needs that
    // room too if a marker is drawn over it. In a grey theme the start always needs it, since the
    // start gets an outer rim while it is the current node.
    let has_markers = !has_rims(graph, cells.geometry.room());
    if has_markers {
        ringed_nodes.extend(goals);
    }
    if has_markers || cells.theme.is_grey() {
        ringed_nodes.extend(contents.panels[0].history.maze.starts());
    }
    // In a plan for many agents, the agents stand in the middles of nodes, and time steps count in
    // place of costs.
    let has_agents = !contents.plans.is_empty();
    // Costs are shown only on request if they do not count, or if every edge costs 1.
    let has_costs = style.labels.contains(&Label::Cost)
        || (!has_agents && graph.drawn_edges().any(|edge| edge.cost != Cost::ONE));
    let needs = PlanNeeds {
        graph,
        goals,
        ringed_nodes: &ringed_nodes,
        noted_edges: &noted_edges,
        room: cells.geometry.room(),
        em: context.em,
        text: TextNeeds {
            words: &style.words,
            font: &style.font,
            has_number_in_middle: has_agents || printer.placement.middle != Middle::Nothing,
            has_costs,
            numbers: node::named_numbers(&printer.placement.corners, &style.words, widest),
        },
    };
    GraphPlan::new(&needs, places, place)
}

/// The numbers of the edges between the nodes of `path`.
fn edges_along<'a>(graph: &'a Graph, path: &'a [Cell]) -> impl Iterator<Item = usize> + 'a {
    path.windows(2).filter_map(|pair| graph.edge_between(pair[0], pair[1]))
}

/// The number of the drawn edge that `note` points at, if it points at one.
fn noted_edge(graph: &Graph, note: &TimedNote) -> Option<usize> {
    match *note.cells(ANY_PANEL) {
        [from, to] if note.is_on_edge => drawn_edge(graph, from, to),
        _ => None,
    }
}

/// The number of the drawn edge from `from` to `to`, or else of the one that leads the other way.
fn drawn_edge(graph: &Graph, from: Cell, to: Cell) -> Option<usize> {
    graph.drawn_edge_between(from, to).or(graph.drawn_edge_between(to, from))
}
