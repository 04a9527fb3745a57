//! A panel's graph: its edges, those that the search lights, their costs, and its nodes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::traits::{Context, Now, PanelState, View};
use crate::base::names::Named;
use crate::draw::{Anchor, Ink, Inks, ItemId, Picture, QUARTERS, Rect, Shape, TextStyle};
use crate::figure::cells::{Activity, CellFacts, CellStyle, Head, Look, markers};
use crate::figure::graph::{GraphPlan, NodePlaces, PlanNeeds};
use crate::figure::{Label, Role};
use crate::replay::{Board, CellState, Visit};
use crate::space::{Cell, Edge, Graph, Maze};
use crate::trace::{Side, Stroke};

pub struct GraphView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    maze: &'a Maze,
    graph: &'a Graph,
    plan: GraphPlan,
    /// For each edge: what the search lays over it.
    lit: Vec<ItemId>,
    /// For each node that is drawn: its disc, and what stands beside it.
    nodes: Vec<[ItemId; 2]>,
    /// For each edge that some solver's path follows.
    path: FxHashMap<usize, ItemId>,
    path_shown: Vec<Cell>,
    is_on_path: Vec<bool>,
    goals: FxHashSet<Cell>,
    way_ink: Ink,
    /// Of the number in the middle of a node.
    middle_style: TextStyle,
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
        let Context { style, cells, printer, .. } = context;
        let (history, theme) = (context.contents.panels[panel].history, &cells.theme);
        let numbers =
            numbers_line(&printer.placement.corners, |label| Some(printer.ranges.widest(label)));
        let needs = PlanNeeds {
            graph,
            goals: if history.solutions.is_empty() { &[] } else { &history.maze.goals },
            ringed: &Vec::from_iter(
                context.contents.notes.iter().flat_map(|note| note.cells.clone()),
            ),
            font: &style.font,
            room: cells.geometry.room(),
            em: context.em,
            has_middle: printer.placement.middle.is_some(),
            numbers: &numbers,
        };
        let plan = GraphPlan::new(&needs, places, place);
        let [plain_width, lit_width, path_width] = plan.widths;
        let ink = edge_ink(context, &plan);
        let drawn = (0..plan.edges.len()).filter(|&edge| has_own_line(graph, &plan, edge));
        picture.add_to_backdrop(drawn.flat_map(|edge| plan.edges[edge].shapes(plain_width, ink)));

        let group = picture.add_item_group();
        let lit =
            plan.edges.iter().map(|line| picture.add_item(group, line.bounds(lit_width))).collect();
        let mut path = FxHashMap::default();
        for edge in history.solutions.iter().flat_map(|solution| edges_of(graph, solution.path())) {
            path.entry(edge)
                .or_insert_with(|| picture.add_item(group, plan.edges[edge].bounds(path_width)));
        }
        for (edge, rect) in graph.edges().iter().zip(&plan.cost_boxes) {
            if let Some((rect, [_, text])) = rect.zip(plan.text) {
                let mut shapes = vec![Shape::plate(rect, rect.height, theme[Role::Background])];
                shapes.extend(style.font.centred(
                    &edge.cost.to_string(),
                    text,
                    rect,
                    theme[Role::Muted],
                ));
                let item = picture.add_item(group, rect);
                picture.show_item(item, &shapes);
            }
        }
        let drawn = history.maze.grid.lattice().cells().take_while(|_| plan.shows_nodes);
        let nodes = drawn.map(|node| {
            let beside = plan.name_boxes.get(node.index()).copied().flatten();
            [
                Rect::around(plan.centre(node).into(), plan.radius * 7 / 5),
                beside.map_or(Rect::default(), |rect| rect.inset(-2)),
            ]
            .map(|place| picture.add_item(group, place))
        });
        let nodes = nodes.collect();
        if plan.text.is_none() && !history.solutions.is_empty() {
            for (place, shapes) in markers::markers(
                history.maze,
                cells,
                |node| Some(plan.centre(node)),
                context.em * 3 / 2,
                None,
            ) {
                let item = picture.add_item(group, place);
                picture.show_item(item, &shapes);
            }
        }
        let middle_style = middle_style(context, &plan);
        let goals = history.maze.goals.iter().copied().collect();
        Self {
            context,
            panel,
            maze: history.maze,
            graph,
            plan,
            lit,
            nodes,
            path,
            path_shown: Vec::new(),
            is_on_path: vec![false; graph.names().len()],
            goals,
            way_ink: theme.way_ink(),
            middle_style,
        }
    }

    /// The ink of edge number `edge`, if the search has lit it.
    fn light(&self, board: &Board<'_>, edge: usize) -> Option<Ink> {
        let (cells, edge) = (&self.context.cells, self.graph.edges()[edge]);
        match board.line([edge.from.min(edge.to), edge.from.max(edge.to)]) {
            Stroke::Strong => return Some(cells.theme[Role::Line]),
            Stroke::Faint => return Some(cells.faint_ink()),
            Stroke::None => {}
        }
        let is_backward = |node: Cell| {
            let is_from_goals = |solution| board.history().spreads_from_goals(solution);
            board.state(node).visit.side() == Side::Backward
                || board.solution().is_some_and(is_from_goals)
        };
        let leads = |from: Cell, to: Cell| {
            board.numbers(to).parent == Some(from)
                && (!self.graph.is_directed() || (from == edge.from) != is_backward(to))
        };
        if self.plan.shows_nodes {
            return (leads(edge.from, edge.to) || leads(edge.to, edge.from))
                .then_some(self.way_ink);
        }
        let [from, to] = [edge.from, edge.to].map(|node| board.state(node));
        let is_expanded = |visit| matches!(visit, Visit::Expanded | Visit::ExpandedBackward);
        // The edge takes the colour of the end that the search came to last.
        let (earlier, later) = match (is_expanded(from.visit), is_expanded(to.visit)) {
            (true, true) if from.shade > to.shade => (to, from),
            (true, _) => (from, to),
            _ => (to, from),
        };
        (is_expanded(earlier.visit) && later.visit != Visit::None)
            .then(|| look(cells, later, None).fill)
    }

    fn show_node(&self, state: &PanelState<'_>, node: Cell, picture: &mut Picture) {
        let (Context { style, contents, cells, printer, .. }, board) = (self.context, &state.board);
        let (theme, plan, font) = (&cells.theme, &self.plan, &style.font);
        let field = contents.values.shading(self.panel, state.progress.solver, cells.shades());
        let look = look(cells, board.state(node), field.and_then(|field| field(node)));
        let has_ends = plan.text.is_some() && !board.history().solutions.is_empty();
        let role =
            [(self.goals.contains(&node), Role::Goal), (node == self.maze.start, Role::Start)]
                .into_iter()
                .find(|&(is_it, _)| is_it && has_ends);
        let is_on_path = self.is_on_path[node.index()];
        let (rim, is_bold) = match role {
            _ if look.head != Head::None => (theme[Role::Text], true),
            Some((_, role)) => (theme[role], true),
            None if is_on_path && plan.text.is_some() => (theme[Role::Path], true),
            None => (edge_ink(self.context, plan), false),
        };
        let form = |radius: i32| markers::form(role.map_or(Role::Start, |(_, role)| role), radius);
        let (centre, thickness) =
            (plan.centre(node), if is_bold { 5 + plan.radius / 12 } else { 3 + plan.radius / 32 });
        let mut shapes = vec![
            Shape::Form(form(plan.radius), centre.into(), rim),
            Shape::Form(form(plan.radius - thickness), centre.into(), look.fill),
        ];
        let name = self.maze.grid.name(node).unwrap_or_default();
        let estimate = contents.values.estimate(self.panel, state.progress.solver, node);
        let text_of = |label: Label| printer.text(label, board, node, estimate);
        let middle = match printer.placement.middle {
            Some(label) => {
                let text = label.map_or(board.own_label(node), text_of);
                text.map(|text| (text, self.middle_style))
            }
            None => plan.inside_text.map(|style| (name.to_owned(), style)),
        };
        if let Some((text, style)) = middle {
            let [x, y] = centre.map(|quarters| (quarters + 2) / QUARTERS);
            shapes.extend(font.text(
                &text,
                style,
                [x, style.baseline(y, 0)].into(),
                Anchor::Centre,
                theme.text_on(look.fill),
            ));
        }
        let [disc, beside] = self.nodes[node.index()];
        picture.show_item(disc, &shapes);

        let Some((rect, [name_style, small])) =
            plan.name_boxes.get(node.index()).copied().flatten().zip(plan.text)
        else {
            return;
        };
        // The box has room for the longest text, and a shorter one keeps to the node's side of it.
        let (x, anchor) = match centre[0] / QUARTERS {
            x if x <= rect.x => (rect.x + small.size / 6, Anchor::Left),
            x if x >= rect.right() => (rect.right() - small.size / 6, Anchor::Right),
            _ => (rect.x + rect.width / 2, Anchor::Centre),
        };
        let name = if plan.inside_text.is_some() { "" } else { name };
        let numbers = numbers_line(&printer.placement.corners, text_of);
        // The name stands nearer the node, as the numbers may be yet to come.
        let [name_y, numbers_y] = match rect.bottom() <= centre[1] / QUARTERS {
            true => [rect.bottom() - name_style.size / 4, rect.y + small.size],
            false => [rect.y + name_style.size, rect.bottom() - small.size / 4],
        };
        let name = font.text(name, name_style, [x, name_y].into(), anchor, theme[Role::Text]);
        let numbers = font.text(&numbers, small, [x, numbers_y].into(), anchor, theme[Role::Muted]);
        let shapes: Vec<Shape> = name.chain(numbers).collect();
        picture.show_item(beside, &shapes);
    }

    /// Returns the nodes that joined the path or left it.
    fn show_path(&mut self, board: &Board<'_>, picture: &mut Picture) -> Vec<Cell> {
        let path = board.path();
        let before = std::mem::replace(&mut self.path_shown, path.to_vec());
        let (gone, new) = match path.starts_with(&before) {
            true if path.len() == before.len() => return Vec::new(),
            true => (&[][..], &path[before.len().saturating_sub(1)..]),
            false => (&before[..], path),
        };
        let (width, ink) = (self.plan.widths[2], self.context.cells.theme[Role::Path]);
        edges_of(self.graph, gone).for_each(|edge| picture.show_item(self.path[&edge], &[]));
        for edge in edges_of(self.graph, new) {
            let shapes: Vec<Shape> = self.plan.edges[edge].shapes(width, ink).collect();
            picture.show_item(self.path[&edge], &shapes);
        }
        gone.iter().for_each(|node| self.is_on_path[node.index()] = false);
        new.iter().for_each(|node| self.is_on_path[node.index()] = true);
        [gone, new].concat()
    }
}

impl View for GraphView<'_> {
    fn place_of(&self, node: Cell) -> Option<Rect> {
        Some(Rect::around(
            self.plan.centre(node).into(),
            self.plan.radius * if self.goals.contains(&node) { 5 } else { 4 } / 4,
        ))
    }

    fn inks(&self, inks: &mut Inks) {
        let Context { cells, .. } = self.context;
        let (theme, plain) = (&cells.theme, edge_ink(self.context, &self.plan));
        let roles =
            [Role::Path, Role::Start, Role::Goal, Role::Text, Role::Line].map(|role| theme[role]);
        let lines = [&roles[..], &[plain, self.way_ink, cells.faint_ink()]].concat();
        let fills = cells.all_fills().to_vec();
        inks.flat.extend(fills.iter().chain(&[
            theme[Role::Background],
            theme[Role::Grid],
            theme.text_on(theme[Role::Floor]),
        ]));
        inks.add_smooth(&lines, &self.context.page_inks());
        inks.add_smooth(&[theme[Role::Background]], &[theme[Role::Path], self.way_ink, plain]);
        self.context.add_text_inks(inks);
        if self.plan.shows_nodes {
            inks.add_smooth(&[plain, roles[0], roles[1], roles[2], roles[3]], &fills);
            fills.iter().for_each(|&fill| inks.add_smooth(&[theme.text_on(fill)], &[fill]));
        } else {
            inks.add_smooth(&fills, &[theme[Role::Background], plain]);
        }
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let PanelState { board, changed, changed_lines, .. } = &now.panels[self.panel];
        let ends = changed.iter().chain(changed_lines.iter().map(|[node, _]| node));
        let links =
            ends.flat_map(|&node| self.graph.onward(node).iter().chain(self.graph.backward(node)));
        let mut edges: Vec<usize> = links.map(|&(_, edge)| edge as usize).collect();
        edges.sort_unstable();
        edges.dedup();
        let (width, mut shapes) = (self.plan.widths[1], Vec::new());
        for edge in edges.into_iter().filter(|&edge| has_own_line(self.graph, &self.plan, edge)) {
            shapes.clear();
            shapes.extend(
                self.light(board, edge)
                    .into_iter()
                    .flat_map(|ink| self.plan.edges[edge].shapes(width, ink)),
            );
            picture.show_item(self.lit[edge], &shapes);
        }
        let on_path = self.show_path(board, picture);
        for &node in changed.iter().chain(&on_path).take_while(|_| self.plan.shows_nodes) {
            self.show_node(&now.panels[self.panel], node, picture);
        }
    }
}

fn look(cells: &CellStyle, state: CellState, field: Option<u8>) -> Look {
    cells.look(CellFacts {
        state,
        density: 0,
        activity: Activity::NumberedSearch,
        parent: None,
        field,
    })
}

/// As large as suits a node, if the widest number then fits.
fn middle_style(Context { style, printer, .. }: &Context<'_>, plan: &GraphPlan) -> TextStyle {
    let (font, sample) = (&style.font, TextStyle::bold(100));
    let widest = match printer.placement.middle {
        Some(Some(label)) => font.width(&printer.ranges.widest(label), sample),
        _ => printer.ranges.own_width(font, sample).unwrap_or_else(|| font.width("0", sample)),
    };
    let fitting = plan.radius * 150 / widest.max(1);
    TextStyle::bold(fitting.min(plan.radius * 85 / 100) / QUARTERS)
}

/// Where no nodes are drawn, two opposite edges are one line.
fn has_own_line(graph: &Graph, plan: &GraphPlan, edge: usize) -> bool {
    let Edge { from, to, .. } = graph.edges()[edge];
    plan.shows_nodes || from < to || graph.edge_between(to, from).is_none()
}

fn edge_ink(context: &Context<'_>, plan: &GraphPlan) -> Ink {
    context.cells.theme.between(
        Role::Background,
        Role::Muted,
        if plan.shows_nodes { 62 } else { 48 },
    )
}

fn edges_of<'a>(graph: &'a Graph, path: &'a [Cell]) -> impl Iterator<Item = usize> + 'a {
    path.windows(2).filter_map(|pair| graph.edge_between(pair[0], pair[1]))
}

/// Such as `g 140 · h 253`.
fn numbers_line(labels: &[Label], text_of: impl Fn(Label) -> Option<String>) -> String {
    let parts =
        labels.iter().filter_map(|&label| Some(format!("{} {}", label.name(), text_of(label)?)));
    parts.collect::<Vec<_>>().join(" · ")
}
