//! Draws a loop, an edge from a node to itself, as a small circle on the side of its node that has
//! most room.

use std::f32::consts::{PI, TAU};

use zeno::Point;

use super::line::{Arrowhead, EdgeLine, Track};
use super::route::Router;
use crate::space::Cell;

/// The sides on which a loop is tried, in eighths of a turn clockwise from the top. The first
/// wins a tie.
const SIDES: [f32; 8] = [0.0, 4.0, 2.0, 6.0, 1.0, 7.0, 3.0, 5.0];
/// A side has all the room that it needs if no edge meets the node within this angle of it.
const ROOMY_ANGLE: f32 = TAU / 5.0;
/// A loop leaves its node's rim this many radians before the middle of its side, and returns this
/// many radians after the middle.
const HALF_OPENING: f32 = 0.5;
/// The centre of a loop lies this far beyond the midpoint of its two ends, in radii of the node.
const CENTRE_BEYOND_ENDS: f32 = 0.45;
/// The circle is drawn as this many straight pieces.
const PIECES: i32 = 32;

/// The line of the loop at `node`. `lines` are the lines of the edges that a search can follow.
pub fn line(router: &Router<'_>, node: Cell, lines: &[EdgeLine], arrowhead: Arrowhead) -> EdgeLine {
    let side = roomiest_side(router, node, lines);
    let gap_from_rim = 0.0;
    let from = router.on_rim(node, side - HALF_OPENING, gap_from_rim);
    let to = router.on_rim(node, side + HALF_OPENING, gap_from_rim);
    let centre = (from + to) / 2.0 + towards(side) * (CENTRE_BEYOND_ENDS * router.radius);
    let radius = centre.distance_to(from);

    // The loop goes clockwise, the long way round from its first end to its second.
    let first_angle = angle_of(from - centre);
    let sweep = (angle_of(to - centre) - first_angle).rem_euclid(TAU);
    let mut corners = Vec::new();
    for piece in 0..=PIECES {
        let angle = first_angle + sweep * piece as f32 / PIECES as f32;
        corners.push(centre + towards(angle) * radius);
    }
    EdgeLine { track: Track::Corners(corners), arrowhead }
}

/// The angle of the side of `node` that lies furthest from its edges.
fn roomiest_side(router: &Router<'_>, node: Cell, lines: &[EdgeLine]) -> f32 {
    /// An edge's direction is measured at the point this share of the way along it from `node`.
    const NEAR_END: f32 = 0.15;
    let graph = router.graph;
    let mut taken_angles = Vec::new();
    for &(_, edge) in graph.onward(node).iter().chain(graph.backward(node)) {
        let begins_here = graph.edges()[edge as usize].from == node;
        let point = lines[edge as usize].at(if begins_here { NEAR_END } else { 1.0 - NEAR_END });
        taken_angles.push(angle_of(point - router.centres[node.index()]));
    }
    let mut best_side = 0.0;
    let mut most_room = f32::NEG_INFINITY;
    for eighths in SIDES {
        // Angles are counted clockwise from the right, so the top is a quarter turn back.
        let side = eighths * TAU / 8.0 - TAU / 4.0;
        // Room beyond `ROOMY_ANGLE` does not count, so all roomy sides tie.
        let mut room = ROOMY_ANGLE;
        for &angle in &taken_angles {
            room = room.min(gap_between(angle, side));
        }
        if room > most_room {
            best_side = side;
            most_room = room;
        }
    }
    best_side
}

/// The difference between two angles, the shorter way round.
fn gap_between(a: f32, b: f32) -> f32 {
    // This brings the difference into the range from -PI to PI.
    let signed_gap = (a - b + PI).rem_euclid(TAU) - PI;
    signed_gap.abs()
}

fn angle_of(vector: Point) -> f32 {
    libm::atan2f(vector.y, vector.x)
}

/// A step of one pixel at this `angle`.
fn towards(angle: f32) -> Point {
    let (sine, cosine) = libm::sincosf(angle);
    Point::new(cosine, sine)
}
