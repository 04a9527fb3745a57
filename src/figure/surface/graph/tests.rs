//! Checks the plans of graphs with plain geometry. A plan says where each node, edge and label is
//! drawn.

use zeno::Point;

use super::GraphSurface;
use super::labels::TextNeeds;
use super::places::NodePlaces;
use super::plan::{GraphPlan, PlanNeeds};
use crate::base::random::{Random, Seed};
use crate::draw::{Font, PixelPoint, QUARTERS, Rect};
use crate::figure::Style;
use crate::figure::surface::Surface;
use crate::space::{Cell, GraphBuilder, Grid, Maze};

const DIRECTED: bool = true;
const UNDIRECTED: bool = false;
/// The pitch is the distance from one node to the next, in pixels. A very small graph stops growing
/// at this pitch, and does not fill the page.
const LARGEST_PITCH: f64 = 160.0;

/// A graph whose nodes are named by `prefix` and a number, and whose costs vary.
fn maze(edges: impl IntoIterator<Item = [usize; 2]>, is_directed: bool, prefix: &str) -> Maze {
    let mut graph = GraphBuilder::new(is_directed);
    for [from, to] in edges {
        // These numbers are arbitrary. They give costs of one, two and three digits.
        let cost = (2 + (from * 37 + to * 11) % 140) as f64;
        graph.edge(&format!("{prefix}{from}"), &format!("{prefix}{to}"), cost).unwrap();
    }
    let grid = Grid::of_graph(graph.build().unwrap());
    let last_node = grid.lattice().cells().next_back().unwrap();
    Maze { start: Cell::from_index(0), goals: vec![last_node], grid }
}

/// A tree with a few more edges. Each edge comes from one of the five nodes before its target.
fn random_edges(random: &mut Random) -> Vec<[usize; 2]> {
    let node_count = 2 + random.below(22);
    let mut targets: Vec<usize> = (1..node_count).collect();
    for _ in 0..node_count / 2 {
        targets.push(1 + random.below(node_count - 1));
    }
    let mut edges = Vec::new();
    for to in targets {
        let distance_back = 1 + random.below(to.min(5));
        edges.push([to - distance_back, to]);
    }
    edges
}

fn places(maze: &Maze) -> NodePlaces {
    NodePlaces::new(maze.grid.graph().unwrap(), maze.start)
}

/// The plan of `maze` on a page of 960x600.
fn plan(maze: &Maze) -> GraphPlan {
    plan_at(maze, PixelPoint::ZERO)
}

/// The plan of `maze` on a page of 960x600 whose top left corner is at `corner`.
fn plan_at(maze: &Maze, corner: PixelPoint) -> GraphPlan {
    let graph = maze.grid.graph().unwrap();
    let surface = GraphSurface::new(graph, maze.start, &Style::default());
    let [across, down] = surface.extent();
    let pitch = (960.0 / across).min(600.0 / down).min(LARGEST_PITCH);
    let geometry = surface.geometry(pitch as i32);
    let needs = PlanNeeds {
        graph,
        goals: &maze.goals,
        ringed_nodes: &[],
        noted_edges: &[],
        room: geometry.room(),
        em: 13,
        text: TextNeeds {
            words: &crate::words::Words::default(),
            font: &Font::default(),
            has_number_in_middle: false,
            has_costs: true,
            numbers: Vec::new(),
        },
    };
    GraphPlan::new(&needs, &surface.places, Rect::of_size(geometry.size).moved_by(corner))
}

fn distance_to_rect(point: Point, rect: Rect) -> f32 {
    let x = point.x.clamp(rect.x as f32, rect.right() as f32);
    let y = point.y.clamp(rect.y as f32, rect.bottom() as f32);
    point.distance_to(Point::new(x, y))
}

#[test]
fn no_name_cost_or_node_lies_on_another_and_no_edge_passes_through_a_node() {
    let mut crossed_count = 0;
    let mut label_count = 0;
    for seed in 0..60 {
        let mut edges = random_edges(&mut Seed(seed).stream("graph"));
        // In one graph of four, every fourth edge also gets one in the opposite direction.
        if seed % 4 == 0 {
            let back: Vec<_> = edges.iter().step_by(4).map(|&[from, to]| [to, from]).collect();
            edges.extend(back);
        }
        let is_directed = seed % 2 == 0;
        // Long names stand beside their nodes, and short ones inside them.
        let prefix = if seed % 3 == 0 { "Town " } else { "" };
        let maze = maze(edges, is_directed, prefix);
        let graph = maze.grid.graph().unwrap();
        let plan = plan(&maze);
        let radius = plan.radius as f32 / QUARTERS as f32;
        let nodes = maze.grid.lattice().cells();
        let centres: Vec<Point> = nodes.map(|node| plan.centre(node).exact()).collect();

        let labels = plan.labels.as_ref().unwrap();
        let boxes: Vec<Rect> = labels.boxes.values().map(|label| label.place).collect();
        // A name that stands inside its node has no box.
        let name_boxes = if labels.inside_style.is_some() { 0 } else { centres.len() };
        assert_eq!(
            boxes.len(),
            name_boxes + graph.drawn_edges().count(),
            "seed {seed} leaves a label out"
        );
        for (index, &label) in boxes.iter().enumerate() {
            assert!(!boxes[..index].iter().any(|other| other.overlaps(label)), "seed {seed}");
        }
        // A label that an edge passes through must be marked, so that it gets a plate behind it.
        for label in labels.boxes.values() {
            let mut points = plan.edges.iter().flat_map(|line| line.points(0.5));
            let is_crossed = points.any(|point| distance_to_rect(point, label.place) == 0.0);
            assert!(label.is_on_a_line || !is_crossed, "seed {seed}");
            if is_crossed {
                crossed_count += 1;
            }
            label_count += 1;
        }
        // Distances count from a node's centre. A label may just touch the node's rim. Another
        // node must leave a gap of 0.4 radii, and a passing edge must leave 0.1 radii.
        for (node, &centre) in centres.iter().enumerate() {
            for &label in &boxes {
                assert!(distance_to_rect(centre, label) > 0.98 * radius, "seed {seed}");
            }
            for &other in &centres[..node] {
                assert!(centre.distance_to(other) > 2.4 * radius, "seed {seed}");
            }
            for (edge, line) in graph.edges().iter().zip(&plan.edges) {
                if edge.from.index() != node && edge.to.index() != node {
                    assert!(
                        line.points(2.0).all(|point| centre.distance_to(point) > 1.1 * radius),
                        "seed {seed}"
                    );
                }
            }
        }
    }
    // Fewer than one label in 200 has an edge through it.
    assert!(crossed_count * 200 < label_count, "{crossed_count} of {label_count}");
}

#[test]
fn every_label_has_the_same_spot_in_every_panel() {
    for seed in 0..10 {
        let maze = maze(random_edges(&mut Seed(seed).stream("panels")), DIRECTED, "Town ");
        let corner = PixelPoint::new(1237, 611);
        let first = plan(&maze).labels.unwrap().boxes;
        let second = plan_at(&maze, corner).labels.unwrap().boxes;
        assert_eq!(first.len(), second.len());
        for (owner, label) in first {
            assert_eq!(label.place.moved_by(corner), second[&owner].place, "seed {seed}");
        }
    }
}

#[test]
fn a_street_map_keeps_its_dots_and_one_way_arrows_though_two_nodes_are_very_close() {
    // A ladder of two-way rungs and one-way rails, and one more node very near to the first.
    let mut graph = GraphBuilder::new(DIRECTED);
    for node in 0..50 {
        graph.place(&node.to_string(), [f64::from(node / 2), f64::from(node % 2) * 4.0]).unwrap();
        let across_rung = if node % 2 == 0 { node + 1 } else { node - 1 };
        graph.edge(&node.to_string(), &across_rung.to_string(), 1.0).unwrap();
        if node >= 2 {
            graph.edge(&(node - 2).to_string(), &node.to_string(), 1.0).unwrap();
        }
    }
    graph.place("50", [0.01, 0.0]).unwrap();
    let grid = Grid::of_graph(graph.build().unwrap());
    let maze = Maze { start: Cell::from_index(0), goals: Vec::new(), grid };
    let plan = plan(&maze);
    assert!(plan.shows_nodes && plan.radius >= 3 * QUARTERS);
    for (edge, line) in maze.grid.graph().unwrap().edges().iter().zip(&plan.edges) {
        let is_rail = edge.to.index() == edge.from.index() + 2;
        let line_width = 1.0;
        assert_eq!(line.head(line_width).is_some(), is_rail, "{edge:?}");
    }
}

#[test]
fn all_arrows_lead_to_the_right_in_a_graph_with_no_cycle() {
    for seed in 0..20 {
        // Each edge leads to a higher number, so there is no cycle. Only ten nodes are kept, so
        // that their columns always fit across a page.
        let edges =
            random_edges(&mut Seed(seed).stream("flow")).into_iter().filter(|&[_, to]| to < 10);
        let maze = maze(edges, DIRECTED, "");
        let places = places(&maze).places;
        let mut edges = maze.grid.graph().unwrap().edges().iter();
        assert!(
            edges.all(|edge| places[edge.from.index()][0] < places[edge.to.index()][0]),
            "seed {seed}"
        );
    }
}

#[test]
fn a_mesh_a_ring_a_wheel_and_a_tree_have_no_crossing_and_fill_a_landscape_page() {
    // The mesh has four rows of five nodes. Each is joined to the one below it and the one on its
    // right, or to itself at the end of a row.
    let mut mesh = Vec::new();
    for node in 0..20 {
        if node + 5 < 20 {
            mesh.push([node, node + 5]);
        }
        let ends_its_row = node % 5 == 4;
        mesh.push([node, if ends_its_row { node } else { node + 1 }]);
    }
    let ring: Vec<_> = (0..9).map(|node| [node, (node + 1) % 9]).collect();
    let hub = 9;
    let mut wheel = ring.clone();
    wheel.extend((0..9).map(|node| [node, hub]));
    let binary_tree: Vec<_> = (1..15).map(|node| [(node - 1) / 2, node]).collect();
    for edges in [mesh, ring, wheel, binary_tree] {
        let maze = maze(edges, UNDIRECTED, "");
        let NodePlaces { places, size, .. } = places(&maze);
        let edges = maze.grid.graph().unwrap().edges();
        let lines: Vec<_> =
            edges.iter().map(|edge| [edge.from, edge.to].map(|end| places[end.index()])).collect();
        // Whether the two `ends` lie on different sides of the line from `a` to `b`. The sign of
        // a cross product gives the side, and the tiny bound allows for rounding.
        let separates = |[a, b]: [[f64; 2]; 2], ends: [[f64; 2]; 2]| {
            let [first, second] =
                ends.map(|[x, y]| (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]));
            first * second < -1e-9
        };
        assert!(
            !lines.iter().any(|&a| lines.iter().any(|&b| separates(a, b) && separates(b, a))),
            "{edges:?}"
        );
        let [width, height] = size;
        assert!((1.2..2.6).contains(&(width / height)), "{size:?}");
    }
}

#[test]
fn nodes_in_one_row_and_arrowheads_at_one_node_keep_apart() {
    let row = plan(&maze([[0, 1], [1, 2]], DIRECTED, ""));
    let [first, second] = [0, 1].map(|node| row.centre(Cell::from_index(node)));
    // The gap between two neighbours is wider than a node.
    assert!(second.x - first.x > 4 * row.radius);
    let fan = plan(&maze((0..8).map(|node| [node, 8]), DIRECTED, ""));
    // Any two tips lie most of an arrowhead's length apart. `at(1.0)` is the tip of a line.
    for (index, line) in fan.edges.iter().enumerate() {
        let line_width = 0.0;
        let least_gap = 0.8 * line.head_length(line_width);
        for other in &fan.edges[..index] {
            assert!(other.at(1.0).distance_to(line.at(1.0)) > least_gap);
        }
    }
}
