//! The spots at which each label of a graph could stand, and all that it should keep clear of.
//!
//! A *cost* here is the number that is printed by an edge. What counts against a spot is its
//! *penalty*, and a spot's *rank* says how far down the list of preferred spots it comes.

use zeno::Point;

use super::line::{EdgeLine, left_of};
use super::route::DIAMOND_REACH;
use crate::draw::{QUARTERS, QuarterPoint, Rect, Size, TURN, polar};
use crate::figure::placer::{COST_OF_A_LINE, Choice, Cover, Placer};
use crate::space::{Cell, Graph};

/// The shares of the way along an edge at which its cost is tried, the best first.
const SHARES_FOR_COSTS: [f32; 11] =
    [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15, 0.85];
/// The shares at which a callout's ring is tried. The ring leaves the middle to the cost if it can.
const SHARES_FOR_RINGS: [f32; 7] = [0.3, 0.7, 0.38, 0.62, 0.22, 0.78, 0.5];
/// The directions in which a name is tried, in sixteenths of a turn from the top. Above,
/// below, right and left come first, and then those in between.
const DIRECTIONS: [i32; 16] = [0, 8, 4, 12, 2, 14, 6, 10, 1, 15, 7, 9, 3, 13, 5, 11];
/// The distances from its node's rim at which a name is tried, in ems. If the name stood further
/// out, an edge could pass between it and the node.
const DISTANCES: [f32; 3] = [0.1, 0.4, 0.8];

/// The pixels between a cost and its edge.
const CLEARANCE: f32 = 2.0;
/// An edge is bowed if its middle lies more pixels than this off the straight way.
const LEAST_BOW: f32 = 2.0;
/// A cost clearly belongs to its edge if every other edge is at least this many times as far from
/// the cost.
const CLEARLY_NEARER_TO_EDGE: f32 = 1.3;
/// How finely the picture is searched for a spot.
const SQUARES_PER_EM: i32 = 6;

// The penalties, measured against the placer's price for covering one square of a line.
/// For each rank of a spot along an edge.
const PENALTY_PER_RANK: u32 = COST_OF_A_LINE / 6;
/// For each rank of a name's spot. Four directions at one distance share a rank.
const PENALTY_PER_RANK_OF_NAME: u32 = COST_OF_A_LINE / 2;
/// For a cost on the inner side of a bowed edge or a loop.
const PENALTY_INSIDE_BOW: u32 = 16 * PENALTY_PER_RANK;
/// For a cost beside a straight edge, on the side that faces the middle of the graph.
const PENALTY_TOWARDS_MIDDLE: u32 = 3 * PENALTY_PER_RANK;
/// For a cost that could be taken for that of another edge.
const PENALTY_NEAR_OTHER_EDGE: u32 = 24 * PENALTY_PER_RANK;
/// For a cost that stands on its edge, and not beside the edge.
const PENALTY_ON_EDGE: u32 = 40 * PENALTY_PER_RANK;
/// For a name that could be taken for that of another node.
const PENALTY_NEAR_OTHER_NODE: u32 = 14 * PENALTY_PER_RANK_OF_NAME;
/// For a cost that would hide all of its edge.
const PENALTY_ON_SHORT_EDGE: u32 = 80 * PENALTY_PER_RANK;

/// A graph whose nodes and edges are in place. Lengths are in pixels.
pub struct Drawn<'a> {
    pub graph: &'a Graph,
    pub centres: &'a [Point],
    /// For each node, whether it is a diamond.
    pub diamonds: &'a [bool],
    pub radius: f32,
    pub edges: &'a [EdgeLine],
    /// For each edge, whether an earlier edge has the same line and the same cost.
    pub repeats: &'a [bool],
    /// The nodes that may have a ring around them, such as a callout's.
    pub ringed_nodes: &'a [Cell],
    /// The numbers of the edges that a callout points at.
    pub noted_edges: &'a [usize],
    /// The width of an edge on the path.
    pub path_width: f32,
    /// The width of the band under an edge that a callout points at.
    pub band_width: f32,
    /// The size of the room that labels must stay in.
    pub size: Size,
    /// The size of the picture's ordinary text.
    pub em: i32,
}

impl Drawn<'_> {
    /// The side of the placer's squares.
    fn square_side(&self) -> i32 {
        (self.em / SQUARES_PER_EM).max(1)
    }

    /// The greatest width that edge number `edge` is ever drawn with.
    fn width_of(&self, edge: usize) -> f32 {
        if self.noted_edges.contains(&edge) { self.band_width } else { self.path_width }
    }

    /// The outer radius of a callout's ring around something of this `radius`, including the ring's
    /// line and halo. No ring is smaller than a letter.
    fn ring_around(&self, radius: f32) -> f32 {
        const RING_PER_RADIUS: f32 = 1.25;
        /// The pixels for the least gap inside the ring, and for rounding.
        const GAP: f32 = 2.0;
        const HALF_LINE_IN_EMS: f32 = 1.0 / 12.0;
        /// The pixels for the halo, which is a rim in the background's colour, and for rounding.
        const HALO: f32 = 2.0;
        let em = self.em as f32;
        let ring_radius = (radius * RING_PER_RADIUS + GAP).max(em / 2.0);
        ring_radius + em * HALF_LINE_IN_EMS + HALO
    }

    /// The radius of the callout's ring around `node`, if it has one.
    fn ring_of(&self, node: usize) -> Option<f32> {
        if !self.ringed_nodes.contains(&Cell::from_index(node)) {
            return None;
        }
        // The ring passes outside the tips of a diamond.
        let reach = if self.diamonds[node] { self.radius * DIAMOND_REACH } else { self.radius };
        Some(self.ring_around(reach))
    }

    /// How far `node` and any ring around it reach, in the direction of the unit vector `outwards`.
    fn reach_of(&self, node: usize, outwards: Point) -> f32 {
        match self.ring_of(node) {
            Some(ring_radius) => ring_radius,
            None if self.diamonds[node] => {
                // All along a diamond's outline, |x| + |y| is the distance from centre to tip.
                self.radius * DIAMOND_REACH / (outwards.x.abs() + outwards.y.abs())
            }
            None => self.radius,
        }
    }

    /// What labels must keep clear of: the nodes, the arrowheads and, if possible, the edges.
    pub fn obstacles(&self) -> Placer {
        // Four rectangles are near enough to a disc or a diamond. These are their half widths
        // and half heights, in radii.
        const DISC: [[f32; 2]; 4] = [[1.04, 0.5], [0.87, 0.75], [0.75, 0.87], [0.5, 1.04]];
        const DIAMOND: [[f32; 2]; 4] = [[1.28, 0.3], [0.98, 0.6], [0.6, 0.98], [0.3, 1.28]];
        let mut placer = Placer::new(Rect::of_size(self.size), self.square_side());
        for (node, &centre) in self.centres.iter().enumerate() {
            let (outline, radius) = match self.ring_of(node) {
                Some(ring_radius) => (DISC, ring_radius),
                None if self.diamonds[node] => (DIAMOND, self.radius),
                None => (DISC, self.radius),
            };
            for [half_width, half_height] in outline {
                let wide = square_around(centre, radius * half_width);
                let tall = square_around(centre, radius * half_height);
                placer.add(Rect::new(wide.x, tall.y, wide.width, tall.height), Cover::Solid);
            }
        }
        for (edge, line) in self.edges.iter().enumerate() {
            if !self.repeats[edge] {
                self.add_edge(edge, line, &mut placer);
            }
        }
        placer
    }

    fn add_edge(&self, edge: usize, line: &EdgeLine, placer: &mut Placer) {
        /// An arrowhead lies within this share of its length from its middle.
        const HEAD_REACH: f32 = 0.5;
        const MARGIN_IN_EMS: f32 = 0.7;
        let half_width = self.width_of(edge) / 2.0;
        if let Some((middle, _)) = line.head(self.path_width) {
            let reach = line.head_length(self.path_width) * HEAD_REACH;
            placer.add(square_around(middle, reach), Cover::Solid);
        }
        // The line is covered with small squares. On a slope their corners would stick out of the
        // line, so they are made smaller.
        // The divisor is below 1 only for a line of no length, whose `ahead` is zero.
        let ahead = line.ahead(0.5);
        let reach = half_width / (ahead.x.abs() + ahead.y.abs()).max(1.0);
        for point in line.points(placer.side() as f32) {
            placer.add(square_around(point, reach), Cover::Edge(edge as u16));
        }
        // Any other label that stands close to this line could be taken for the edge's cost.
        let margin = self.em as f32 * MARGIN_IN_EMS;
        for point in line.points(margin) {
            placer.add(square_around(point, half_width + margin), Cover::Margin(edge as u16));
        }
    }

    /// The spots on edge number `edge` for a callout's ring, from which a line leads to its text.
    pub fn spots_for_ring(&self, edge: usize) -> Vec<Choice> {
        // The ring goes round a point of the edge, and a point has no radius.
        let ring_radius = self.ring_around(0.0);
        let mut spots = Vec::new();
        for (rank, share) in (0..).zip(SHARES_FOR_RINGS) {
            let place = square_around(self.edges[edge].at(share), ring_radius);
            spots.push(Choice::at(place, rank * PENALTY_PER_RANK));
        }
        spots
    }

    /// Points along the other edges, within `reach` pixels of the rectangle around edge number
    /// `edge`. In a graph of very many edges the list is empty, since looking would take too long.
    fn points_of_other_edges(&self, edge: usize, reach: i32) -> Vec<Point> {
        const MOST_COMPARED_EDGES: usize = 150;
        let mut points = Vec::new();
        if self.edges.len() > MOST_COMPARED_EDGES {
            return points;
        }
        let nearby = self.edges[edge].bounds(0).inset(-reach);
        for (other, line) in self.edges.iter().enumerate() {
            if other != edge && !self.repeats[other] && line.bounds(0).overlaps(nearby) {
                let is_nearby = |&point: &Point| nearby.overlaps(square_around(point, 1.0));
                points.extend(line.points(self.em as f32 / 2.0).filter(is_nearby));
            }
        }
        points
    }

    /// The spots for a cost of this `size`: beside edge number `edge`, or else on it.
    pub fn spots_for_cost(&self, edge: usize, size: Size) -> Vec<Choice> {
        /// A cost on its edge should leave this much of the line visible, in heights of the cost.
        const LEAST_HEIGHTS_SEEN: f32 = 1.3;
        let line = &self.edges[edge];
        let width = size.width as f32;
        let height = size.height as f32;
        // The placer rounds a line out to whole squares, so the cost's box keeps a square further
        // away.
        let gap = self.width_of(edge) / 2.0 + CLEARANCE + self.square_side() as f32;
        // Only an edge within twice the longer side of the box is thought to rival this one.
        let rival_reach = 2 * size.width.max(size.height);
        let rivals = self.points_of_other_edges(edge, rival_reach);
        let free_length = line.length() - line.head_length(self.path_width);
        // A bowed edge has its cost on its outer side, away from the edge that leads back. A
        // straight edge has its cost on the side away from the graph's middle, which has more room.
        let bow = line.at(0.5) - (line.at(0.0) + line.at(1.0)) / 2.0;
        let middle = Rect::of_size(self.size).centre().exact();
        let is_bowed = bow.length() > LEAST_BOW;
        let better_side = if is_bowed { bow } else { line.at(0.5) - middle };
        let is_left_better = left_of(line.ahead(0.5)).dot(better_side) >= 0.0;
        let other_side_penalty = if is_bowed { PENALTY_INSIDE_BOW } else { PENALTY_TOWARDS_MIDDLE };
        let mut spots = Vec::new();
        for (rank, share) in (0..).zip(SHARES_FOR_COSTS) {
            let left = left_of(line.ahead(share));
            let side = if is_left_better { left } else { left * -1.0 };
            // The middle of the box must be this far from the line, for its corners to stay clear.
            let clear_offset = (side.x.abs() * width + side.y.abs() * height) / 2.0 + gap;
            // This much of the line would lie under a box that stood on it.
            let hidden_length = (width / side.y.abs()).min(height / side.x.abs());
            let is_short = free_length < hidden_length + LEAST_HEIGHTS_SEEN * height;
            // Each of these is a distance from the line, and its penalty.
            let mut offsets = vec![
                (0.0, if is_short { PENALTY_ON_SHORT_EDGE } else { PENALTY_ON_EDGE }),
                (clear_offset, 0),
                (-clear_offset, other_side_penalty),
            ];
            // Beside a short edge, the nodes may leave room only further out.
            if is_short && rank == 0 {
                offsets.push((clear_offset + self.radius, PENALTY_ON_EDGE));
                offsets.push((-clear_offset - self.radius, PENALTY_ON_EDGE));
            }
            for (offset, penalty) in offsets {
                let place = centred_on(line.at(share) + side * offset, size);
                let centre = place.centre().exact();
                let from_other =
                    rivals.iter().map(|point| point.distance_to(centre)).fold(f32::MAX, f32::min);
                // A cost must not stand nearer to another edge than to its own. The spot on the
                // edge itself has an offset of 0, so it is never ruled out.
                if from_other < offset.abs() {
                    continue;
                }
                let is_doubtful = from_other < CLEARLY_NEARER_TO_EDGE * offset.abs();
                let doubt = if is_doubtful { PENALTY_NEAR_OTHER_EDGE } else { 0 };
                spots.push(Choice::at(place, rank * PENALTY_PER_RANK + penalty + doubt));
            }
        }
        spots
    }

    /// The spots for a box of this `size` beside `node`.
    pub fn spots_for_name(&self, node: usize, size: Size) -> Vec<Choice> {
        /// A name clearly belongs to its node if its squared distance from any other node is at
        /// least this many times its squared distance from its node.
        const CLEARLY_NEARER: f32 = 2.0;
        /// The box is moved outwards by up to half its size, across and down. With this factor it
        /// is moved all the way across once the direction is about 40 degrees from upright, and
        /// all the way up or down once the direction is about 40 degrees from level.
        const SLIDE: f32 = 1.6;
        // The placer rounds a node out to whole squares, so the gap is a little over one square.
        let gap = self.square_side() as f32 + 1.0;
        let centre = self.centres[node];
        let half = Point::new(size.width as f32, size.height as f32) / 2.0;
        let mut spots = Vec::new();
        for (distance_number, ems) in DISTANCES.into_iter().enumerate() {
            for (direction_number, sixteenths) in DIRECTIONS.into_iter().enumerate() {
                // This is a step of one pixel.
                let outwards = polar(QUARTERS, TURN / 16 * sixteenths);
                // The box slides out until a side or a corner of it faces the node.
                let slide = Point::new(
                    (outwards.x * SLIDE).clamp(-1.0, 1.0),
                    (outwards.y * SLIDE).clamp(-1.0, 1.0),
                );
                let distance = self.reach_of(node, outwards) + ems * self.em as f32 + gap;
                let middle = centre + outwards * distance + slide * half;
                let distance_from = |point: Point| squared_distance_from_box(point, middle, half);
                let from_node = distance_from(centre);
                let others = self.centres.iter().filter(|&&other| other != centre);
                let from_other = others.map(|&other| distance_from(other)).fold(f32::MAX, f32::min);
                // No name at all is better than one that stands by the wrong node.
                if from_other < from_node {
                    continue;
                }
                let is_doubtful = from_other < CLEARLY_NEARER * from_node;
                let doubt = if is_doubtful { PENALTY_NEAR_OTHER_NODE } else { 0 };
                // Each group of four directions shares a rank.
                let spot_number = distance_number * DIRECTIONS.len() + direction_number;
                let rank = spot_number as u32 / 4;
                spots.push(Choice::at(
                    centred_on(middle, size),
                    rank * PENALTY_PER_RANK_OF_NAME + doubt,
                ));
            }
        }
        spots
    }
}

/// The pixels within `reach` of `centre`, across and down.
fn square_around(centre: Point, reach: f32) -> Rect {
    Rect::around(QuarterPoint::nearest_to(centre), (reach * QUARTERS as f32) as i32)
}

fn centred_on(middle: Point, size: Size) -> Rect {
    let x = middle.x.round() as i32 - size.width / 2;
    let y = middle.y.round() as i32 - size.height / 2;
    Rect::new(x, y, size.width, size.height)
}

/// The squared distance from `point` to a box, which is given by its `middle` and `half` its size.
fn squared_distance_from_box(point: Point, middle: Point, half: Point) -> f32 {
    let across = ((point.x - middle.x).abs() - half.x).max(0.0);
    let down = ((point.y - middle.y).abs() - half.y).max(0.0);
    Point::new(across, down).length_squared()
}
