//! Routes each edge as a street map does: from centre to centre, through any bends that it has.
//! Two opposite edges are one line with no arrowhead, unless they show different costs.

use rustc_hash::FxHashMap;
use zeno::Point;

use super::line::{Arrowhead, Curve, EdgeLine, Track, left_of};
use crate::space::{Cell, Graph};

/// A bend that is fewer pixels than this from the one before cannot be seen, and is left out.
const LEAST_BEND_DISTANCE: f32 = 1.5;
/// An arrowhead is left out unless the line between the nodes is at least this many heads long.
const LEAST_HEADS_IN_A_LINE: f32 = 2.0;
/// Where opposite edges show different costs, each moves to its right by this many node radii.
const LANE_OFFSET: f32 = 0.3;

/// Finds the lines for the edges between nodes whose places are settled. All lengths are in pixels.
pub struct Streets<'a> {
    pub graph: &'a Graph,
    pub centres: &'a [Point],
    /// Where a place of the graph, such as a bend, lies in the picture.
    pub pixel_of: &'a dyn Fn([f64; 2]) -> Point,
    pub radius: f32,
    /// The length of an arrowhead, or `None` if the graph is drawn too small for arrowheads.
    pub head_length: Option<f32>,
    /// Whether costs are printed. Opposite edges then share a line only if they cost the same.
    pub shows_costs: bool,
}

/// The line of one drawn edge.
pub struct Street {
    pub line: EdgeLine,
    /// Whether an edge with a lower number has the very same line, in the other direction.
    pub is_repeat: bool,
}

impl Streets<'_> {
    /// A street for each of the graph's drawn edges.
    pub fn streets(&self) -> Vec<Street> {
        // An idle edge is drawn, but no search follows it. An example is the costlier of two
        // streets between the same nodes. `edge_between` finds no idle edge, so they are listed.
        let mut idle_edges: FxHashMap<[Cell; 2], Vec<usize>> = FxHashMap::default();
        for (index, edge) in self.graph.drawn_edges().enumerate().skip(self.graph.edges().len()) {
            idle_edges.entry([edge.from, edge.to]).or_default().push(index);
        }
        let mut streets = Vec::new();
        for (index, edge) in self.graph.drawn_edges().enumerate() {
            let mut way_back = None;
            if self.graph.is_directed() {
                let is_way_back = |&other: &usize| self.is_way_back(index, other);
                way_back = self.graph.edge_between(edge.to, edge.from).filter(is_way_back);
                if way_back.is_none()
                    && let Some(idle) = idle_edges.get(&[edge.to, edge.from])
                {
                    way_back = idle.iter().copied().find(is_way_back);
                }
            }
            streets.push(self.street(index, way_back));
        }
        streets
    }

    /// Whether the opposite edge `other` passes the bends of `edge`, from the last to the first.
    fn is_way_back(&self, edge: usize, other: usize) -> bool {
        edge != other && self.graph.bends(edge).iter().eq(self.graph.bends(other).iter().rev())
    }

    /// The street of the drawn edge number `index`. `way_back` is the edge that returns along it.
    fn street(&self, index: usize, way_back: Option<usize>) -> Street {
        let cost = self.graph.drawn_edge(index).cost;
        let mut line = EdgeLine { track: self.track(index), arrowhead: Arrowhead::None };
        if let Some(other) = way_back {
            let other_cost = self.graph.drawn_edge(other).cost;
            let costs_read_alike = other_cost.to_string() == cost.to_string();
            if !self.shows_costs || costs_read_alike {
                return Street { line, is_repeat: other < index };
            }
            // Each direction gets a lane on its right, so that each cost has a line to stand by.
            let to_the_left = left_of(line.at(1.0) - line.at(0.0));
            line.move_by(to_the_left * (-LANE_OFFSET * self.radius));
        }
        if self.graph.is_directed()
            && let Some(head_length) = self.head_length
            && line.length() - 2.0 * self.radius >= LEAST_HEADS_IN_A_LINE * head_length
        {
            line.arrowhead = Arrowhead::Halfway(head_length);
        }
        Street { line, is_repeat: false }
    }

    fn track(&self, index: usize) -> Track {
        let edge = self.graph.drawn_edge(index);
        let from = self.centres[edge.from.index()];
        let to = self.centres[edge.to.index()];
        let bends = self.graph.bends(index);
        if bends.is_empty() {
            return Track::Curve(Curve::straight(from, to));
        }
        let mut corners = vec![from];
        for &bend in bends {
            let corner = (self.pixel_of)(bend);
            if corner.distance_to(corners[corners.len() - 1]) >= LEAST_BEND_DISTANCE {
                corners.push(corner);
            }
        }
        corners.push(to);
        Track::Corners(corners)
    }
}
