//! The penalty of a layout, which is one number that says how hard the layout is to read, and a
//! search that lowers the penalty node by node.
//! The unit of all distances is the length that an edge should have.

use zeno::Point;

use super::pack::ASPECT;
use super::part::Part;
use super::segment::Segment;
use super::stress::{Stress, jitter};
use crate::base::random::Random;

/// The distance that a node should keep from another node.
const NODE_CLEARANCE: f32 = 1.0;
/// The distance that a node should keep from an edge that does not end at it.
const EDGE_CLEARANCE: f32 = 0.6;
/// How far to the right each arrow should lead, in a graph whose arrows can all lead that way.
const ADVANCE: f32 = 0.5;
/// The area of the page that each node and each edge is given.
const AREA_FOR_EACH: f32 = 0.6;

// What each fault adds to the penalty. Crossings are counted, and each other weight multiplies
// the square of how bad the fault is. The *hops* between two nodes are the fewest edges that join
// them. *Strain* is how much the distance between two nodes differs from their hops.
const FOR_CROSSING: f32 = 2.5;
const FOR_NODE_NEAR_NODE: f32 = 20.0;
const FOR_NODE_NEAR_EDGE: f32 = 40.0;
const FOR_ARROW_NOT_ADVANCING: f32 = 20.0;
const FOR_BESIDE_THE_PAGE: f32 = 2.0;
const FOR_ABOVE_OR_BELOW_THE_PAGE: f32 = 4.0;
const FOR_STRAIN_TO_NEAR_NODE: f32 = 0.7;
/// Far nodes need only stay apart, so that a long graph can bend to fit the page.
const FOR_STRAIN_TO_FAR_NODE: f32 = 0.15;
/// A node is near if it is at most this many hops away.
const MOST_HOPS_TO_NEAR_NODE: f32 = 2.0;

/// How many other places each node tries in a round.
const ATTEMPTS: usize = 5;
/// This many of the attempts are leaps to a place around a neighbour, which can undo a crossing.
const LEAPS: usize = 2;
/// The width of the square around the neighbour in which a leap lands.
const LEAP_WIDTH: f32 = 2.6;
/// Leaps stop when this share of the rounds is left, so that the layout can settle.
const SHARE_WITHOUT_LEAPS: f32 = 0.3;
/// The other attempts are small steps, which shrink to this size by the last round.
const SMALLEST_STEP: f32 = 0.1;

/// Judges the layouts of one connected part of a graph. Each layout lies around the origin.
pub struct Penalty<'a> {
    part: &'a Part,
    /// This knows the hops between any two nodes. A part is judged only if it is small enough for
    /// all of its hops to be known.
    stress: &'a Stress<'a>,
    /// Whether every arrow is to lead to the right.
    arrows_lead_right: bool,
    /// Half the size of the page that the nodes should stay on.
    pub half_page: Point,
}

impl<'a> Penalty<'a> {
    /// `columns` gives each node's column, if the arrows are all to lead to the right.
    pub fn new(part: &'a Part, stress: &'a Stress<'a>, columns: Option<&[f32]>) -> Self {
        let area = AREA_FOR_EACH * (part.node_count() + part.edges.len()) as f32;
        let width = (area * ASPECT).sqrt();
        let last_column = columns.unwrap_or_default().iter().copied().fold(0.0, f32::max);
        // Columns are one unit apart, and the page has to be wide enough for them all.
        let half_page = Point::new(width.max(last_column), width / ASPECT) / 2.0;
        Self { part, stress, arrows_lead_right: columns.is_some(), half_page }
    }

    /// The penalty of the whole layout.
    pub fn total(&self, places: &[Point]) -> f32 {
        (0..places.len()).map(|node| self.of_node(places, node, f32::INFINITY)).sum()
    }

    /// The part of the penalty that depends on where `node` is. The slower checks come last, and
    /// are skipped once the sum is past `limit`, since the caller then has no use for this place.
    fn of_node(&self, places: &[Point], node: usize, limit: f32) -> f32 {
        let place = places[node];
        let mut sum = squared_excess(place.x.abs(), self.half_page.x) * FOR_BESIDE_THE_PAGE
            + squared_excess(place.y.abs(), self.half_page.y) * FOR_ABOVE_OR_BELOW_THE_PAGE;
        for (&other_place, &hops) in places.iter().zip(self.stress.hops(node)) {
            // This leaves out `node` itself, which is the only node that is 0 hops away.
            if hops > 0.0 {
                let distance = (other_place - place).length();
                sum += strain(distance, hops);
                sum += FOR_NODE_NEAR_NODE * squared_shortfall(distance, NODE_CLEARANCE);
            }
        }
        if self.arrows_lead_right {
            for &[from, to] in &self.part.arrows {
                if from == node || to == node {
                    let advance = places[to].x - places[from].x;
                    sum += FOR_ARROW_NOT_ADVANCING * squared_shortfall(advance, ADVANCE);
                }
            }
        }
        if sum > limit {
            return sum;
        }
        // The node should keep clear of other edges. Its own edges should cross no other edges,
        // and should keep clear of other nodes.
        sum += self.other_edges(places, node).map(|edge| nearness(edge, place)).sum::<f32>();
        for &neighbour in &self.part.neighbours[node] {
            if sum > limit {
                return sum;
            }
            let edge = Segment(place, places[neighbour]);
            let crossed = self.other_edges(places, node).filter(|&other| edge.crosses(other));
            sum += FOR_CROSSING * crossed.count() as f32;
            let bystanders = (0..places.len()).filter(|&other| other != node && other != neighbour);
            sum += bystanders.map(|other| nearness(edge, places[other])).sum::<f32>();
        }
        sum
    }

    /// The edges that do not end at `node`.
    #[inline]
    fn other_edges(&self, places: &[Point], node: usize) -> impl Iterator<Item = Segment> {
        let edges = self.part.edges.iter().filter(move |&&[from, to]| from != node && to != node);
        edges.map(|&[from, to]| Segment(places[from], places[to]))
    }

    /// Tries a few other places for each node, `rounds` times, with ever smaller steps.
    pub fn improve(&self, places: &mut [Point], rounds: usize, random: &mut Random) {
        for round in 0..rounds {
            let share_left = 1.0 - round as f32 / rounds as f32;
            for node in 0..places.len() {
                self.improve_node(places, node, share_left, random);
            }
        }
    }

    /// Moves `node` to the best of a few random places, if that lowers its penalty. `share_left`
    /// is the share of the rounds that is still to come.
    fn improve_node(
        &self,
        places: &mut [Point],
        node: usize,
        share_left: f32,
        random: &mut Random,
    ) {
        let step = SMALLEST_STEP + share_left * share_left;
        let mut least_penalty = self.of_node(places, node, f32::INFINITY);
        for attempt in 0..ATTEMPTS {
            let old_place = places[node];
            let may_leap = attempt < LEAPS && share_left > SHARE_WITHOUT_LEAPS;
            places[node] = match random.pick(&self.part.neighbours[node]) {
                Some(neighbour) if may_leap => places[neighbour] + jitter(random) * LEAP_WIDTH,
                _ => old_place + jitter(random) * step,
            };
            let penalty = self.of_node(places, node, least_penalty);
            if penalty < least_penalty {
                least_penalty = penalty;
            } else {
                places[node] = old_place;
            }
        }
    }
}

/// How far `value` falls short of `wanted`, squared.
fn squared_shortfall(value: f32, wanted: f32) -> f32 {
    let missing = (wanted - value).max(0.0);
    missing * missing
}

/// How far `value` goes past `limit`, squared.
fn squared_excess(value: f32, limit: f32) -> f32 {
    let surplus = (value - limit).max(0.0);
    surplus * surplus
}

/// The penalty for two nodes that lie at this `distance`, and are this many `hops` apart.
#[inline]
fn strain(distance: f32, hops: f32) -> f32 {
    let is_near = hops <= MOST_HOPS_TO_NEAR_NODE;
    let weight = if is_near { FOR_STRAIN_TO_NEAR_NODE } else { FOR_STRAIN_TO_FAR_NODE };
    let stretch = distance / hops - 1.0;
    stretch * stretch * weight
}

/// The penalty for a `node` that lies close to an `edge` that does not end at it.
#[inline]
fn nearness(edge: Segment, node: Point) -> f32 {
    let squared_distance = edge.squared_distance(node);
    if squared_distance >= EDGE_CLEARANCE * EDGE_CLEARANCE {
        return 0.0;
    }
    FOR_NODE_NEAR_EDGE * squared_shortfall(squared_distance.sqrt(), EDGE_CLEARANCE)
}
