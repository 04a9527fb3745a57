//! Routes each edge as a textbook does: from rim to rim, around the nodes in its way, and clear of
//! other arrowheads. An edge is a quadratic Bézier curve, which bends towards its control point.
//!
//! A node is drawn as a disc, or as a diamond if it is a goal and the nodes have rims. A length
//! "in radii" is a multiple of the radius of a disc.

use std::f32::consts::TAU;

use zeno::Point;

use super::line::{Arrowhead, Curve, EdgeLine, Track, left_of, unit};
use crate::space::{Cell, Edge, Graph, Segment};

/// The bends that a detour tries: how far to either side its control point lies, in radii.
const BENDS: [f32; 8] = [1.6, 2.6, 3.6, 5.0, 6.5, 8.5, 11.0, 14.0];
/// If at most this many edges need a detour, each is routed again once all have their detours.
const MOST_REROUTED: usize = 60;
/// An edge keeps this many radii from the centre of a disc that is not one of its ends.
const DISC_CLEARANCE: f32 = 1.35;
/// An edge keeps this many radii from the centre of a diamond.
const DIAMOND_CLEARANCE: f32 = 1.55;
/// The tips of a diamond lie this many radii from its centre.
pub const DIAMOND_REACH: f32 = 1.25;

// What counts against a detour.
const PENALTY_PER_RADIUS_IN_A_NODE: f32 = 40.0;
const PENALTY_PER_CROSSING: f32 = 5.0;
const PENALTY_PER_RADIUS_OF_BEND: f32 = 0.4;
/// A detour has a flaw if it leaves the picture, or lies on the edge that leads back.
const PENALTY_FOR_A_FLAW: f32 = 100.0;
/// An edge lies on the edge that leads back if their middles are fewer radii apart than this.
const LEAST_GAP_TO_EDGE_BACK: f32 = 0.7;

/// The angle in radians that an arrowhead needs on a node's rim.
const HEAD_ANGLE: f32 = 0.56;
/// The angle that a line with no arrowhead needs there.
const LINE_ANGLE: f32 = 0.16;
/// The ends of the edges on one rim are pushed apart this many times.
const SPREADING_ROUNDS: usize = 12;

/// Finds the lines for the edges between nodes whose places are settled. All lengths are in pixels.
pub struct Router<'a> {
    pub graph: &'a Graph,
    pub centres: &'a [Point],
    pub radius: f32,
    /// For each node, whether it is a diamond.
    pub diamonds: &'a [bool],
    /// The corners of the room that lines must stay in.
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Router<'_> {
    /// A line for each edge that a search can follow.
    pub fn lines(&self) -> Vec<EdgeLine> {
        let edges = self.graph.edges();
        let mut curves: Vec<Curve> = edges.iter().map(|edge| self.direct(edge)).collect();
        self.add_detours(&mut curves);
        let angles = self.angles_on_rims(&curves);
        let mut lines = Vec::new();
        for (index, curve) in curves.into_iter().enumerate() {
            let track = Track::Curve(self.trimmed(&edges[index], curve, angles[index]));
            lines.push(EdgeLine { track, arrowhead: self.arrowhead() });
        }
        lines
    }

    /// The arrowhead that every edge has.
    pub fn arrowhead(&self) -> Arrowhead {
        // An arrowhead grows with the nodes, but is never shorter than three pixels.
        let length = 3.0 + self.radius * 0.3;
        if self.graph.is_directed() { Arrowhead::AtEnd(length) } else { Arrowhead::None }
    }

    /// The number of the edge that leads back along `edge`, in a directed graph.
    fn edge_back(&self, edge: &Edge) -> Option<usize> {
        if self.graph.is_directed() { self.graph.edge_between(edge.to, edge.from) } else { None }
    }

    /// The line from centre to centre. It is straight, unless it must make way for the edge back.
    fn direct(&self, edge: &Edge) -> Curve {
        if self.edge_back(edge).is_none() {
            return self.bent(edge, 0.0);
        }
        const BEND_PER_LENGTH: f32 = 0.12;
        const LEAST_BEND: f32 = 0.9;
        /// A pair of edges bows no more than the gentlest detour.
        const MOST_BEND: f32 = BENDS[0];
        // A longer pair of edges bows further apart.
        let length = (self.centres[edge.to.index()] - self.centres[edge.from.index()]).length();
        self.bent(edge, (BEND_PER_LENGTH * length / self.radius).clamp(LEAST_BEND, MOST_BEND))
    }

    /// The line from centre to centre whose control point lies `bend` radii to its left.
    fn bent(&self, edge: &Edge, bend: f32) -> Curve {
        let line = Curve::straight(self.centres[edge.from.index()], self.centres[edge.to.index()]);
        let left = left_of(line.to - line.from);
        Curve { control: line.control + left * (bend * self.radius), ..line }
    }

    /// Bends each of `lines` that comes too near to a node.
    fn add_detours(&self, lines: &mut [Curve]) {
        let edges = self.graph.edges();
        let is_blocked = |&index: &usize| self.intrusion(&edges[index], &lines[index]) > 0.0;
        let mut blocked: Vec<usize> = (0..edges.len()).filter(is_blocked).collect();
        // Short detours come first, so that long ones pass outside them.
        blocked.sort_by_key(|&index| lines[index].length() as u32);
        let rounds = if blocked.len() <= MOST_REROUTED { 2 } else { 1 };
        for _ in 0..rounds {
            for &index in &blocked {
                lines[index] = self.best_detour(index, lines);
            }
        }
    }

    /// How far `line` reaches into the clearance of nodes other than its two ends, in radii.
    fn intrusion(&self, edge: &Edge, line: &Curve) -> f32 {
        let pieces: Vec<Segment> = line.pieces().collect();
        let mut total = 0.0;
        for (node, &centre) in self.centres.iter().enumerate() {
            if node == edge.from.index() || node == edge.to.index() {
                continue;
            }
            let squared_distance =
                pieces.iter().map(|piece| piece.squared_distance(centre)).fold(f32::MAX, f32::min);
            let clearance = if self.diamonds[node] { DIAMOND_CLEARANCE } else { DISC_CLEARANCE };
            let distance_in_radii = squared_distance.sqrt() / self.radius;
            total += (clearance - distance_in_radii).max(0.0);
        }
        total
    }

    /// The line for edge number `index` that has the least penalty, given the other `lines`.
    fn best_detour(&self, index: usize, lines: &[Curve]) -> Curve {
        let mut best = lines[index];
        let mut least_penalty = self.penalty(index, &best, lines);
        for size in BENDS {
            for bend in [size, -size] {
                let line = self.bent(&self.graph.edges()[index], bend);
                let penalty = self.penalty(index, &line, lines);
                if penalty < least_penalty {
                    best = line;
                    least_penalty = penalty;
                }
            }
        }
        best
    }

    /// How bad it would be for edge number `index` to follow `line`.
    fn penalty(&self, index: usize, line: &Curve, lines: &[Curve]) -> f32 {
        let edge = &self.graph.edges()[index];
        let edge_back = self.edge_back(edge);
        let middle = line.at(0.5);
        let bounds = line.bounds();
        let pieces: Vec<Segment> = line.pieces().collect();

        let mut crossings = 0.0;
        let is_in_picture = (self.top_left.x..self.bottom_right.x).contains(&middle.x)
            && (self.top_left.y..self.bottom_right.y).contains(&middle.y);
        let mut is_flawed = !is_in_picture;
        for (other_index, other) in lines.iter().enumerate() {
            if other_index == index || !other.bounds().overlaps(bounds) {
                continue;
            }
            if other.pieces().any(|theirs| pieces.iter().any(|ours| ours.crosses(theirs))) {
                crossings += 1.0;
            }
            if Some(other_index) == edge_back {
                let least_gap = self.radius * LEAST_GAP_TO_EDGE_BACK;
                if (other.at(0.5) - middle).length() < least_gap {
                    is_flawed = true;
                }
            }
        }
        let bend = (line.control - (line.from + line.to) / 2.0).length() / self.radius;
        PENALTY_PER_RADIUS_IN_A_NODE * self.intrusion(edge, line)
            + PENALTY_PER_CROSSING * crossings
            + PENALTY_PER_RADIUS_OF_BEND * bend
            + if is_flawed { PENALTY_FOR_A_FLAW } else { 0.0 }
    }

    /// For each edge, the angles at which it leaves its first node and meets its second.
    fn angles_on_rims(&self, lines: &[Curve]) -> Vec<[f32; 2]> {
        let mut ends_by_node = vec![Vec::new(); self.centres.len()];
        for (index, (edge, line)) in self.graph.edges().iter().zip(lines).enumerate() {
            for (end, node) in [edge.from, edge.to].into_iter().enumerate() {
                let outwards = unit(line.control - self.centres[node.index()]);
                let angle = libm::atan2f(outwards.y, outwards.x);
                let arrives = end == 1;
                let width =
                    if arrives && self.graph.is_directed() { HEAD_ANGLE } else { LINE_ANGLE };
                ends_by_node[node.index()].push(EdgeEnd { angle, width, edge: index, end });
            }
        }
        let mut angles = vec![[0.0; 2]; lines.len()];
        for mut ends in ends_by_node {
            spread(&mut ends);
            for EdgeEnd { angle, edge, end, .. } in ends {
                angles[edge][end] = angle;
            }
        }
        angles
    }

    /// `line` cut to run from rim to rim. A plain end reaches just under its rim, and an
    /// arrowhead stops just short of it.
    fn trimmed(&self, edge: &Edge, line: Curve, [leaving, arriving]: [f32; 2]) -> Curve {
        const UNDER_RIM: f32 = -0.5;
        // The gap before an arrowhead is half a pixel, and grows slowly with the node.
        let gap = if self.graph.is_directed() { 0.5 + self.radius / 24.0 } else { UNDER_RIM };
        let from = self.on_rim(edge.from, leaving, UNDER_RIM);
        let to = self.on_rim(edge.to, arriving, gap);
        if line.is_straight() { Curve::straight(from, to) } else { Curve { from, to, ..line } }
    }

    /// The point that lies `gap` pixels outside the rim of `node`, at this `angle`.
    pub fn on_rim(&self, node: Cell, angle: f32, gap: f32) -> Point {
        let (sine, cosine) = libm::sincosf(angle);
        // On the rim of a diamond, the distances across and down add up to its reach.
        let radii = if self.diamonds[node.index()] {
            DIAMOND_REACH / (sine.abs() + cosine.abs())
        } else {
            1.0
        };
        self.centres[node.index()] + Point::new(cosine, sine) * (self.radius * radii + gap)
    }
}

/// Where an edge meets the rim of a node.
#[derive(Clone)]
struct EdgeEnd {
    /// Its position around the rim, in radians.
    angle: f32,
    /// How much of the rim it needs, in radians.
    width: f32,
    /// The number of its edge.
    edge: usize,
    /// 0 where the edge leaves, and 1 where it arrives.
    end: usize,
}

/// Pushes neighbouring ends apart until each has the width that it needs. On a rim that is too
/// crowded for that, all widths shrink by the same factor.
fn spread(ends: &mut [EdgeEnd]) {
    ends.sort_by(|a, b| a.angle.total_cmp(&b.angle));
    let wanted: f32 = ends.iter().map(|end| end.width).sum();
    let share = (TAU / wanted).min(1.0);
    for _ in 0..SPREADING_ROUNDS {
        for first in 0..ends.len() {
            let second = (first + 1) % ends.len();
            let mut gap = ends[second].angle - ends[first].angle;
            // From the last end back to the first, the angles begin again a whole turn lower.
            if second == 0 {
                gap += TAU;
            }
            let needed = share * (ends[first].width + ends[second].width) / 2.0;
            let missing = (needed - gap).max(0.0);
            ends[first].angle -= missing / 2.0;
            ends[second].angle += missing / 2.0;
        }
    }
}
