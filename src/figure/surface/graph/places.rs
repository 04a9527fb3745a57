//! Where the nodes of a graph lie, before any size is chosen. Places are counted in pitches. A
//! pitch is a little less than a short edge, and the layout later chooses how many pixels a pitch
//! has, as it does for the cells of a grid.

use crate::space::{Cell, Edge, Graph, arrange};

/// The two axes, as indices into a place.
const X: usize = 0;
const Y: usize = 1;
/// A graph is never more pitches across than this, however close its nodes are.
const MOST_PITCHES: f64 = 64.0;
/// The usual number of pitches from a node to the nearest other node. The layout limits the pixels
/// in a pitch, so a number above 1 lets edges be longer than that limit.
const USUAL_SPACING: f64 = 1.4;
/// The room in a node, as a share of the usual distance between two nodes.
const NODE_ROOM: f64 = 0.4;
/// This replaces [`NODE_ROOM`] where opposite edges need space for two arrowheads and two costs.
const SMALLER_NODE_ROOM: f64 = 0.29;
/// The room across and down for the names of the outermost nodes, in distances between nodes.
const MARGINS: [f64; 2] = [1.1, 0.95];
/// In a graph of up to this many nodes, nodes that share a place are moved apart, and the gap
/// between the nearest two nodes limits the size of every node.
const MOST_KEPT_APART: usize = 400;
/// A usual distance is judged from a sample of at most this many nodes or edges.
const MOST_SAMPLED: usize = 500;

/// The places of a graph's nodes, counted in pitches.
pub struct NodePlaces {
    /// The x and the y of each node, from the top left.
    pub places: Vec<[f64; 2]>,
    /// The distances across and down between the outermost nodes or bends.
    pub size: [f64; 2],
    /// Whether mazereel chose the places, so that they may be stretched to fit.
    pub is_arranged: bool,
    /// The usual distance from a node to the nearest other node. A few close nodes can make it very
    /// small.
    spacing: f64,
    /// The median length of an edge, or less in a dense graph. Unlike `spacing`, it stays large
    /// when a few nodes crowd together, as at a junction of streets.
    uncrowded_spacing: f64,
    /// The top left corner, in the unit in which the graph gives its places.
    corner: [f64; 2],
    /// The length of a pitch, in that same unit.
    pitch: f64,
    /// Whether two nodes have a one-way edge in each direction. A graph with bends, such as a
    /// street map, does not count, since its edges are not drawn as in a textbook.
    has_opposite_edges: bool,
}

impl NodePlaces {
    /// The places that `graph` gives, or else ones that are arranged with `start` on the left.
    pub fn new(graph: &Graph, start: Cell) -> Self {
        let mut places = match graph.places() {
            Some(given) => given.to_vec(),
            None => arrange(graph, start),
        };
        if places.len() <= MOST_KEPT_APART {
            separate_equal_places(&mut places);
        }
        // The picture must hold the bends of the edges as well as the nodes.
        let mut points = places.clone();
        if graph.has_bends() {
            for edge in 0..graph.drawn_edges().count() {
                points.extend(graph.bends(edge));
            }
        }
        let mut left = f64::MAX;
        let mut top = f64::MAX;
        for &[x, y] in &points {
            left = left.min(x);
            top = top.min(y);
        }
        let width = points.iter().map(|[x, _]| x - left).fold(0.0, f64::max);
        let height = points.iter().map(|[_, y]| y - top).fold(0.0, f64::max);

        let longer_axis = if height > width { Y } else { X };
        let distance = usual_distance(&places, longer_axis);
        let pitch = (distance / USUAL_SPACING).max(width.max(height) / MOST_PITCHES);
        let has_edge_back = |edge: &Edge| graph.edge_between(edge.to, edge.from).is_some();
        Self {
            places: places.iter().map(|[x, y]| [(x - left) / pitch, (y - top) / pitch]).collect(),
            size: [width / pitch, height / pitch],
            is_arranged: graph.places().is_none(),
            spacing: distance / pitch,
            uncrowded_spacing: uncrowded_distance(graph, &places, width * height) / pitch,
            corner: [left, top],
            pitch,
            has_opposite_edges: graph.is_directed()
                && !graph.has_bends()
                && graph.edges().iter().any(has_edge_back),
        }
    }

    /// Leaves room on the right for labels of this many `characters`, if a column of nodes stands
    /// there, as the leaves of a tree do. The labels would not fit between such nodes.
    pub fn make_room_beside_last_column(&mut self, characters: usize) {
        const LEAST_NODES_IN_A_COLUMN: usize = 4;
        /// The usual margin holds this many characters.
        const CHARACTERS_IN_MARGIN: usize = 1;
        const MOST_CHARACTERS: usize = 12;
        /// The width of a character, as a share of the room in a node.
        const CHARACTER_WIDTH: f64 = 0.46;
        let is_in_last_column = |place: &&[f64; 2]| place[X] > self.size[X] - self.node_room();
        if self.places.iter().filter(is_in_last_column).count() >= LEAST_NODES_IN_A_COLUMN {
            let extra = characters.min(MOST_CHARACTERS).saturating_sub(CHARACTERS_IN_MARGIN);
            self.size[X] += extra as f64 * CHARACTER_WIDTH * self.node_room();
        }
    }

    /// A `place` that is given in the graph's unit, in pitches from the top left.
    pub fn in_pitches(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [(x - self.corner[X]) / self.pitch, (y - self.corner[Y]) / self.pitch]
    }

    /// The room that a node could have, if the few that crowd together were allowed to touch.
    pub fn uncrowded_room(&self) -> f64 {
        self.uncrowded_spacing * NODE_ROOM
    }

    /// The room that the graph takes across and down, with its margins.
    pub fn extent(&self) -> [f64; 2] {
        let spacing = self.spacing.max(1.0);
        [self.size[X] + MARGINS[X] * spacing, self.size[Y] + MARGINS[Y] * spacing]
    }

    /// The side of the square that fits in a node.
    pub fn node_room(&self) -> f64 {
        self.spacing * if self.has_opposite_edges { SMALLER_NODE_ROOM } else { NODE_ROOM }
    }
}

/// The lesser of two lengths: the median length of an edge, and the side of the square that each
/// node would get if the nodes shared `area` equally.
fn uncrowded_distance(graph: &Graph, places: &[[f64; 2]], area: f64) -> f64 {
    let edges = graph.edges();
    let mut lengths = Vec::new();
    for edge in edges.iter().step_by(edges.len().div_ceil(MOST_SAMPLED).max(1)) {
        let [from_x, from_y] = places[edge.from.index()];
        let [to_x, to_y] = places[edge.to.index()];
        lengths.push(libm::hypot(to_x - from_x, to_y - from_y));
    }
    lengths.sort_by(f64::total_cmp);
    let side_per_node = (area / places.len() as f64).sqrt();
    lengths.get(lengths.len() / 2).map_or(side_per_node, |median| median.min(side_per_node))
}

/// Moves a node to the right for as long as an earlier node has the very same place.
fn separate_equal_places(places: &mut [[f64; 2]]) {
    const SHARE_OF_DISTANCE: f64 = 0.6;
    let step = SHARE_OF_DISTANCE * usual_distance(places, X);
    for node in 1..places.len() {
        // Far from the origin a step can be lost in rounding, so the tries are counted.
        for _ in 0..node {
            if !places[..node].contains(&places[node]) {
                break;
            }
            places[node][X] += step;
        }
    }
}

/// A distance such that three quarters of the nodes have no other node nearer than that. The size
/// of the nodes follows this distance, so a small graph caps it to keep the nearest two apart.
fn usual_distance(places: &[[f64; 2]], longer_axis: usize) -> f64 {
    /// The cap is this many times the distance between the nearest two nodes.
    const MOST_TIMES_LEAST: f64 = 1.8;
    // Once the places are sorted along an axis, the search for the nearest node can stop early.
    let mut sorted = places.to_vec();
    sorted.sort_by(|a, b| a[longer_axis].total_cmp(&b[longer_axis]));
    let mut distances = Vec::new();
    for index in (0..sorted.len()).step_by(sorted.len().div_ceil(MOST_SAMPLED)) {
        let place = sorted[index];
        let nearest_later =
            least_distance(place, sorted[index + 1..].iter(), longer_axis, f64::INFINITY);
        let nearest =
            least_distance(place, sorted[..index].iter().rev(), longer_axis, nearest_later);
        if nearest.is_finite() {
            distances.push(nearest);
        }
    }
    distances.sort_by(f64::total_cmp);
    // If all nodes have one place, any distance will do.
    let Some(&least) = distances.first() else { return 1.0 };
    let usual = distances[distances.len() / 4];
    if places.len() <= MOST_KEPT_APART { usual.min(MOST_TIMES_LEAST * least) } else { usual }
}

/// The distance from `place` to the nearest of `others`, but at most `least`. Others that lie
/// exactly at `place` are ignored. `others` must come in order of their distance along `axis`.
fn least_distance<'a>(
    place: [f64; 2],
    others: impl Iterator<Item = &'a [f64; 2]>,
    axis: usize,
    mut least: f64,
) -> f64 {
    for other in others {
        let along = other[axis] - place[axis];
        if along.abs() >= least {
            break;
        }
        let other_axis = if axis == X { Y } else { X };
        let across = other[other_axis] - place[other_axis];
        let distance = (along * along + across * across).sqrt();
        if distance > 0.0 {
            least = least.min(distance);
        }
    }
    least
}
