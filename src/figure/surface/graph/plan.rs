//! A graph at one size: where each node, edge, name and cost lies. Detail follows that size.

use zeno::Point;

use super::labels::{GraphLabels, LabelNeeds};
use super::line::EdgeLine;
use super::places::NodePlaces;
use super::route::Router;
use crate::draw::{Font, QUARTERS, QuarterPoint, Rect};
use crate::space::{Cell, Graph};

/// Names and costs are shown in graphs of at most this many edges.
pub const MOST_LABELLED_EDGES: usize = 1500;
/// They also need nodes with this much room in pixels.
pub const LEAST_LABELLED_ROOM: i32 = 11;
/// Nodes with less room than this are not drawn, and the search shows on the edges alone.
const LEAST_ROOM_FOR_NODES: i32 = 5;
/// More edges than this would run together if they were any thicker than the thinnest.
const MOST_SPARSE_EDGES: usize = 20_000;

/// The radius of a node is this share of its room, which is the side of the square for its text.
const RADIUS_PER_ROOM: f32 = 0.56;
/// The radius is at most this many times the size of ordinary text.
const LARGEST_RADIUS_IN_EMS: f32 = 2.5;
/// A node with nothing to say has this share of its full radius.
const BARE_NODE_SHARE: f32 = 0.7;
/// Places that mazereel chose may be stretched this much one way, to fill their room.
const MOST_STRETCH: f64 = 1.3;

/// What a plan must make room for.
pub struct PlanNeeds<'a> {
    pub graph: &'a Graph,
    /// The nodes that are drawn as diamonds.
    pub goals: &'a [Cell],
    /// The nodes that a callout draws a ring around.
    pub ringed: &'a [Cell],
    pub font: &'a Font,
    /// The room in a node, in pixels.
    pub room: i32,
    /// The size of the picture's ordinary text.
    pub em: i32,
    /// Whether a number takes the middle of each node.
    pub has_middle: bool,
    /// Whether each edge shows its cost.
    pub has_costs: bool,
    /// A text as wide as any line of numbers beside a node. It is empty if there are none.
    pub numbers: &'a str,
}

/// The widths of the lines on an edge, in quarters of a pixel.
#[derive(Clone, Copy)]
pub struct EdgeWidths {
    pub plain: i32,
    /// The width of an edge that the search has lit.
    pub lit: i32,
    pub path: i32,
}

/// Where everything of a graph lies.
pub struct GraphPlan {
    centres: Vec<Point>,
    /// The radius of a node, in quarters of a pixel.
    pub radius: i32,
    pub edges: Vec<EdgeLine>,
    pub widths: EdgeWidths,
    /// Whether nodes are large enough to be drawn.
    pub shows_nodes: bool,
    /// The names and the costs, unless the graph is too fine for them.
    pub labels: Option<GraphLabels>,
}

/// Whether nodes with this much `room` have names. The start and the goals are then nodes with a rim.
pub fn shows_labels(graph: &Graph, room: i32) -> bool {
    room >= LEAST_LABELLED_ROOM && graph.edges().len() <= MOST_LABELLED_EDGES
}

impl GraphPlan {
    /// The graph as large as fits in `place`.
    pub fn new(needs: &PlanNeeds<'_>, places: &NodePlaces, place: Rect) -> Self {
        let graph = needs.graph;
        let is_labelled = shows_labels(graph, needs.room);
        let mut radius =
            (needs.room as f32 * RADIUS_PER_ROOM).min(LARGEST_RADIUS_IN_EMS * needs.em as f32);
        if !is_labelled && !needs.has_middle {
            radius *= BARE_NODE_SHARE;
        }
        let centres = centres(places, place, needs);
        let mut diamonds = vec![false; centres.len()];
        for goal in needs.goals {
            diamonds[goal.index()] = is_labelled;
        }

        let shows_nodes = needs.room >= LEAST_ROOM_FOR_NODES;
        let edges: Vec<EdgeLine> = if shows_nodes {
            let inner = place.inset(needs.em / 2);
            let top_left = Point::new(inner.x as f32, inner.y as f32);
            let bottom_right = Point::new(inner.right() as f32, inner.bottom() as f32);
            Router { graph, centres: &centres, radius, diamonds: &diamonds, top_left, bottom_right }
                .lines(is_labelled)
        } else {
            let centre = |node: Cell| centres[node.index()];
            graph
                .edges()
                .iter()
                .map(|edge| EdgeLine::straight(centre(edge.from), centre(edge.to), 0.0))
                .collect()
        };

        let radius_in_quarters = (radius * QUARTERS as f32) as i32;
        let widths = widths(radius_in_quarters, needs);
        let mut labels = None;
        if is_labelled {
            let PlanNeeds { ringed, font, em, has_middle, has_costs, numbers, .. } = *needs;
            labels = Some(GraphLabels::new(&LabelNeeds {
                graph,
                centres: &centres,
                diamonds: &diamonds,
                ringed,
                radius,
                edges: &edges,
                widest_line: widths.path as f32 / QUARTERS as f32,
                bounds: place,
                font,
                em,
                has_middle,
                has_costs,
                numbers,
            }));
        }
        Self { centres, radius: radius_in_quarters, edges, widths, shows_nodes, labels }
    }

    /// The middle of `node` on the canvas.
    pub fn centre(&self, node: Cell) -> QuarterPoint {
        QuarterPoint::nearest_to(self.centres[node.index()])
    }
}

/// Lines grow with the nodes' `radius`. Where nodes are tiny and lines have room, they keep up with the text.
fn widths(radius: i32, needs: &PlanNeeds<'_>) -> EdgeWidths {
    let em = if needs.graph.edges().len() <= MOST_SPARSE_EDGES { needs.em } else { 0 };
    EdgeWidths {
        plain: (3 + radius / 18).max(em / 5),
        lit: (5 + radius / 8).max(em / 3),
        path: (11 + radius / 6).max(em * 2 / 3),
    }
}

/// The middle of each node, in pixels, with the graph as large as fits in `place`.
fn centres(places: &NodePlaces, place: Rect, needs: &PlanNeeds<'_>) -> Vec<Point> {
    const LEAST_MARGIN: f64 = 3.0;
    // The margins hold the outermost nodes and their names.
    let room = f64::from(needs.room);
    let em = f64::from(needs.em);
    let margin_across = (room * 1.5).min(5.5 * em).max(LEAST_MARGIN);
    let margin_down = (room * 1.25).min(5.0 * em).max(LEAST_MARGIN);

    // These are the most pixels that a pitch can have. Nodes in one row have no height, and the
    // tiny divisor then makes that limit too high to matter.
    let [width, height] = places.size;
    let most_across = (f64::from(place.width) - 2.0 * margin_across).max(1.0) / width.max(1e-9);
    let most_down = (f64::from(place.height) - 2.0 * margin_down).max(1.0) / height.max(1e-9);
    let even = most_across.min(most_down);
    let most = if places.is_arranged { even * MOST_STRETCH } else { even };
    let scale_across = most_across.min(most);
    let scale_down = most_down.min(most);

    let middle = place.centre().exact();
    let mut centres = Vec::with_capacity(places.places.len());
    for &[x, y] in &places.places {
        let x = f64::from(middle.x) + (x - width / 2.0) * scale_across;
        let y = f64::from(middle.y) + (y - height / 2.0) * scale_down;
        centres.push(Point::new(x as f32, y as f32));
    }
    centres
}
