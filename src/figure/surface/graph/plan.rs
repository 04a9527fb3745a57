//! A graph at one size: where each node, edge, name and cost lies. The smaller that size is, the
//! less detail is shown.
//!
//! An em is the size of the picture's ordinary text, and a node's room is the side of the square
//! that is kept for its text. An edge is lit once the search has gone along it. A pitch is the
//! unit in which [`NodePlaces`] are counted, and is a little less than a short edge.

use zeno::Point;

use super::labels::{GraphLabels, TextNeeds};
use super::line::{Arrowhead, EdgeLine};
use super::loops;
use super::places::NodePlaces;
use super::route::Router;
use super::spots::Drawn;
use super::streets::Streets;
use crate::draw::{PixelPoint, QUARTERS, QuarterPoint, Rect, Size};
use crate::space::{Cell, Graph};

/// Names and costs are shown in graphs of at most this many edges.
pub const MOST_LABELLED_EDGES: usize = 1500;
/// Names and costs also need nodes with this much room in pixels.
pub const LEAST_LABELLED_ROOM: i32 = 11;
/// A graph of at most this many edges shows its names and costs even if its nodes have less room.
const MOST_EDGES_LABELLED_AMONG_DOTS: usize = 40;
/// Nodes with less room than this are not drawn, and the search shows on the edges alone.
const LEAST_ROOM_FOR_NODES: i32 = 5;
/// Up to this many edges have room to be drawn boldly, however small the nodes are.
const MOST_BOLD_EDGES: usize = 400;
/// More edges than this would run together if they were any thicker than the thinnest.
const MOST_SPARSE_EDGES: usize = 20_000;

/// The radius of a node is this share of its room, which is the side of the square for its text.
const RADIUS_PER_ROOM: f32 = 0.56;
/// The radius is at most this many times the size of ordinary text.
const LARGEST_RADIUS_IN_EMS: f32 = 2.5;
/// A node with no rim and no number in it is a dot, with this share of its full radius.
const DOT_SHARE: f32 = 0.7;
/// Where there is room, a dot's radius is at least this many times the size of ordinary text.
const DOT_RADIUS_IN_EMS: f32 = 0.36;
/// Places that mazereel chose may be stretched this much across or down, to fill the picture.
const MOST_STRETCH: f64 = 1.3;
/// On a street map, an arrowhead is this many times as long as a node's radius.
const HEAD_IN_RADII: f32 = 1.6;
/// Such an arrowhead is at most this many times the size of ordinary text.
const LONGEST_HEAD_IN_EMS: f32 = 0.65;

/// What a plan must make room for.
pub struct PlanNeeds<'a> {
    pub graph: &'a Graph,
    /// The goals, which are drawn as diamonds if the nodes have rims.
    pub goals: &'a [Cell],
    /// The nodes that may have a ring around them, such as a callout's.
    pub ringed_nodes: &'a [Cell],
    /// The numbers of the drawn edges that a callout points at.
    pub noted_edges: &'a [usize],
    /// The room in a node, in pixels.
    pub room: i32,
    /// The size of the picture's ordinary text.
    pub em: i32,
    pub text: TextNeeds<'a>,
}

/// The widths of the lines on an edge, in quarters of a pixel.
#[derive(Clone, Copy)]
pub struct EdgeWidths {
    pub plain: i32,
    /// The width of an edge that the search has lit.
    pub lit: i32,
    pub path: i32,
    /// The width of the band under an edge that a callout points at.
    pub band: i32,
}

/// Where everything of a graph lies.
pub struct GraphPlan {
    centres: Vec<Point>,
    /// The radius of a node, in quarters of a pixel.
    pub radius: i32,
    /// The line of each of the graph's drawn edges.
    pub edges: Vec<EdgeLine>,
    /// For each drawn edge, whether it repeats the line of its reverse, which has a lower number.
    pub repeats: Vec<bool>,
    pub widths: EdgeWidths,
    /// Whether nodes are large enough to be drawn.
    pub shows_nodes: bool,
    /// Whether nodes are more than dots.
    pub has_rims: bool,
    /// The names and the costs, unless the graph is too fine for them.
    pub labels: Option<GraphLabels>,
}

/// Whether nodes with this much `room` are more than dots. The start and the goals are then nodes
/// with a rim, and not markers.
pub fn has_rims(graph: &Graph, room: i32) -> bool {
    room >= LEAST_LABELLED_ROOM && graph.edges().len() <= MOST_LABELLED_EDGES
}

/// Whether nodes with this much `room` have names. A small graph means little without names, so
/// it keeps them even beside dots, unless it is a street map.
fn shows_labels(graph: &Graph, room: i32) -> bool {
    let is_small = graph.edges().len() <= MOST_EDGES_LABELLED_AMONG_DOTS && !graph.has_bends();
    has_rims(graph, room) || (is_small && room >= LEAST_ROOM_FOR_NODES)
}

impl GraphPlan {
    /// The graph as large as fits in `area`. Only the size of `area` decides the plan, so that
    /// every label has the same spot in all the panels of a figure.
    pub fn new(needs: &PlanNeeds<'_>, places: &NodePlaces, area: Rect) -> Self {
        let mut plan = Self::of_size(needs, places, area.size());
        plan.move_by(area.corner());
        plan
    }

    fn of_size(needs: &PlanNeeds<'_>, places: &NodePlaces, size: Size) -> Self {
        let graph = needs.graph;
        let is_labelled = shows_labels(graph, needs.room);
        let has_rims = has_rims(graph, needs.room);
        let shows_nodes = needs.room >= LEAST_ROOM_FOR_NODES;
        let fit = Fit::new(places, size, needs);
        let pixels_per_pitch = fit.scale[0].min(fit.scale[1]);
        let radius = radius(needs, (places.uncrowded_room() * pixels_per_pitch) as f32);
        let centres: Vec<Point> = places.places.iter().map(|&place| fit.pixel_of(place)).collect();
        let mut is_diamond = vec![false; centres.len()];
        if has_rims {
            for goal in needs.goals {
                is_diamond[goal.index()] = true;
            }
        }
        let inner = Rect::of_size(size).inset(needs.em / 2);
        let router = Router {
            graph,
            centres: &centres,
            radius,
            diamonds: &is_diamond,
            top_left: Point::new(inner.x as f32, inner.y as f32),
            bottom_right: Point::new(inner.right() as f32, inner.bottom() as f32),
        };
        let (edges, repeats) = if is_labelled && !graph.has_bends() {
            as_in_a_textbook(&router)
        } else {
            // An arrowhead must show beside a dot, but need not grow with a large node.
            let head_length = (radius * HEAD_IN_RADII).min(needs.em as f32 * LONGEST_HEAD_IN_EMS);
            let streets = Streets {
                graph,
                centres: &centres,
                pixel_of: &|place| fit.pixel_of(places.in_pitches(place)),
                radius,
                head_length: if shows_nodes { Some(head_length) } else { None },
                shows_costs: is_labelled && needs.text.has_costs,
            };
            as_on_a_map(&streets, &router)
        };

        let radius_in_quarters = (radius * QUARTERS as f32) as i32;
        let widths = widths(radius_in_quarters, needs);
        let mut labels = None;
        if is_labelled {
            let drawn = Drawn {
                graph,
                centres: &centres,
                diamonds: &is_diamond,
                radius,
                edges: &edges,
                repeats: &repeats,
                ringed_nodes: needs.ringed_nodes,
                noted_edges: needs.noted_edges,
                path_width: widths.path as f32 / QUARTERS as f32,
                band_width: widths.band as f32 / QUARTERS as f32,
                size,
                em: needs.em,
            };
            labels = Some(GraphLabels::new(&drawn, &needs.text));
        }
        Self {
            centres,
            radius: radius_in_quarters,
            edges,
            repeats,
            widths,
            shows_nodes,
            has_rims,
            labels,
        }
    }

    fn move_by(&mut self, offset: PixelPoint) {
        let exact_offset = offset.in_quarters().exact();
        for centre in &mut self.centres {
            *centre = *centre + exact_offset;
        }
        for line in &mut self.edges {
            line.move_by(exact_offset);
        }
        if let Some(labels) = &mut self.labels {
            labels.move_by(offset);
        }
    }

    /// The middle of `node` on the canvas.
    pub fn centre(&self, node: Cell) -> QuarterPoint {
        QuarterPoint::nearest_to(self.centres[node.index()])
    }
}

/// The line of each drawn edge, and whether it repeats another line. In this style no line does.
fn as_in_a_textbook(router: &Router<'_>) -> (Vec<EdgeLine>, Vec<bool>) {
    let mut lines = router.lines();
    // The router draws the edges that a search can follow. With no bends, all others are loops.
    for edge in router.graph.drawn_edges().skip(lines.len()) {
        lines.push(loops::line(router, edge.from, &lines, router.arrowhead()));
    }
    let repeats = vec![false; lines.len()];
    (lines, repeats)
}

/// The line of each drawn edge, and whether it repeats another line.
fn as_on_a_map(streets: &Streets<'_>, router: &Router<'_>) -> (Vec<EdgeLine>, Vec<bool>) {
    let graph = streets.graph;
    let mut lines = Vec::new();
    let mut repeats = Vec::new();
    for (index, street) in streets.streets().into_iter().enumerate() {
        let edge = graph.drawn_edge(index);
        // A loop with no bends would be a street of no length, so it is drawn as a small circle.
        if edge.from == edge.to && graph.bends(index).is_empty() {
            lines.push(loops::line(router, edge.from, &lines, Arrowhead::None));
        } else {
            lines.push(street.line);
        }
        repeats.push(street.is_repeat);
    }
    (lines, repeats)
}

/// The radius of a node in pixels. `uncrowded_room` is the room that most nodes could have.
fn radius(needs: &PlanNeeds<'_>, uncrowded_room: f32) -> f32 {
    let em = needs.em as f32;
    let full_radius = (needs.room as f32 * RADIUS_PER_ROOM).min(LARGEST_RADIUS_IN_EMS * em);
    if has_rims(needs.graph, needs.room) || needs.text.has_number_in_middle {
        return full_radius;
    }
    let dot_radius = full_radius * DOT_SHARE;
    if needs.graph.edges().len() > MOST_LABELLED_EDGES {
        return dot_radius;
    }
    // Where the text is large, as on a slide, the dots grow with it as far as they have room.
    let largest_that_fits = uncrowded_room * RADIUS_PER_ROOM * DOT_SHARE;
    dot_radius.max((DOT_RADIUS_IN_EMS * em).min(largest_that_fits))
}

/// The widths of the lines. Lines grow with the nodes' `radius`, which is in quarters of a pixel.
/// Unless there are very many edges, lines also grow with the text, so that they stay easy to see
/// between tiny nodes.
fn widths(radius: i32, needs: &PlanNeeds<'_>) -> EdgeWidths {
    let edge_count = needs.graph.edges().len();
    // No line is thinner than a certain share of this width, which is less where edges are many.
    // The width is in quarters of a pixel and `em` is in whole pixels, so a width of `em` is a
    // quarter of the text's size.
    let width_by_text = if edge_count <= MOST_BOLD_EDGES {
        needs.em
    } else if edge_count <= MOST_SPARSE_EDGES {
        needs.em * 3 / 5
    } else {
        0
    };
    // Each width is a few quarters of a pixel plus a share of the radius, or else a share of
    // `width_by_text` if that is more. A band is half an em wider than the path.
    let path = (11 + radius / 6).max(width_by_text * 9 / 8);
    EdgeWidths {
        plain: (3 + radius / 18).max(width_by_text / 3),
        lit: (5 + radius / 8).max(width_by_text * 2 / 3),
        path,
        band: path + needs.em * QUARTERS / 2,
    }
}

/// How a graph's places, in pitches, become pixels.
struct Fit {
    /// The pixels in a pitch, across and down.
    scale: [f64; 2],
    /// The pixel at which the top left corner of the places lies.
    corner: [f64; 2],
}

impl Fit {
    /// The fit that makes the graph as large as it can be in a picture of this `size`.
    fn new(places: &NodePlaces, size: Size, needs: &PlanNeeds<'_>) -> Self {
        const LEAST_MARGIN: f64 = 3.0;
        const ROOMS_ACROSS: f64 = 1.5;
        const ROOMS_DOWN: f64 = 1.25;
        const MOST_EMS_ACROSS: f64 = 5.5;
        const MOST_EMS_DOWN: f64 = 5.0;
        /// Dots are much smaller than their names, so their margin goes by the text.
        const EMS_BESIDE_DOTS: f64 = 2.8;
        let room = f64::from(needs.room);
        let em = f64::from(needs.em);
        // The margins hold the outermost nodes and their names. They grow with the room in a
        // node, up to a few ems.
        let mut margin_across = (room * ROOMS_ACROSS).min(MOST_EMS_ACROSS * em).max(LEAST_MARGIN);
        if shows_labels(needs.graph, needs.room) && !has_rims(needs.graph, needs.room) {
            margin_across = margin_across.max(EMS_BESIDE_DOTS * em);
        }
        let margin_down = (room * ROOMS_DOWN).min(MOST_EMS_DOWN * em).max(LEAST_MARGIN);
        let full_width = f64::from(size.width);
        let full_height = f64::from(size.height);

        // These are the most pixels that a pitch can have. If all nodes lie in one row, `height` is
        // 0, and the tiny divisor then makes `most_down` too high to matter.
        let [width, height] = places.size;
        let most_across = (full_width - 2.0 * margin_across).max(1.0) / width.max(1e-9);
        let most_down = (full_height - 2.0 * margin_down).max(1.0) / height.max(1e-9);
        let unstretched = most_across.min(most_down);
        let stretched = if places.is_arranged { unstretched * MOST_STRETCH } else { unstretched };
        let scale = [most_across.min(stretched), most_down.min(stretched)];
        let left = (full_width - width * scale[0]) / 2.0;
        let top = (full_height - height * scale[1]) / 2.0;
        Self { scale, corner: [left, top] }
    }

    fn pixel_of(&self, [x, y]: [f64; 2]) -> Point {
        let across = self.corner[0] + x * self.scale[0];
        let down = self.corner[1] + y * self.scale[1];
        Point::new(across as f32, down as f32)
    }
}
