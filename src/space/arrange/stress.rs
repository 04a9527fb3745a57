//! Stress majorisation: moves each node to where its distances from the others best match
//! the number of edges, or hops, between them.
//!
//! The nodes that distances are measured from are called pivots. In a small graph every node is a
//! pivot. In a large graph that would be too slow, so a few pivots stand for all the far nodes.

use zeno::Point;

use super::part::Part;
use crate::base::random::Random;

/// A graph of up to this many nodes is small: each of its nodes is a pivot.
pub const MOST_NODES_ALL_PIVOTS: usize = 400;
/// A larger graph has this many pivots.
const PIVOTS_OF_LARGE_GRAPH: usize = 32;
/// In a large graph, a node is also pulled by up to this many neighbours of its neighbours.
const MOST_SECOND_NEIGHBOURS: usize = 8;
/// In a large graph a neighbour counts as this many nodes, so that the pivots do not outweigh it.
const NEIGHBOUR_WEIGHT: f32 = 2.0;
/// Two nodes in one place are taken to be this far apart, so that nothing is divided by zero.
const LEAST_DISTANCE: f32 = 1e-3;

/// The distances that a layout should have.
pub struct Stress<'a> {
    part: &'a Part,
    pivots: Vec<usize>,
    /// For each node in turn, the number of edges between it and each pivot.
    hops: Vec<f32>,
}

impl<'a> Stress<'a> {
    pub fn new(part: &'a Part) -> Self {
        let count = part.node_count();
        let pivot_count =
            if count <= MOST_NODES_ALL_PIVOTS { count } else { PIVOTS_OF_LARGE_GRAPH };
        let mut pivots = Vec::new();
        let mut hops = vec![0.0; count * pivot_count];
        let mut to_nearest_pivot = vec![f32::INFINITY; count];
        for index in 0..pivot_count {
            // In a large graph, each pivot is the node farthest from the earlier pivots.
            let pivot =
                if pivot_count == count { index } else { index_of_highest(&to_nearest_pivot) };
            pivots.push(pivot);
            for (node, distance) in part.hops_from(pivot).into_iter().enumerate() {
                hops[node * pivot_count + index] = distance;
                to_nearest_pivot[node] = to_nearest_pivot[node].min(distance);
            }
        }
        Self { part, pivots, hops }
    }

    /// Whether every node is a pivot.
    fn is_small(&self) -> bool {
        self.pivots.len() == self.part.node_count()
    }

    /// The number of edges between `node` and each pivot.
    pub fn hops(&self, node: usize) -> &[f32] {
        let first = node * self.pivots.len();
        &self.hops[first..first + self.pivots.len()]
    }

    /// A layout to begin with. Each axis has two pivots as its poles, and a node's coordinate says
    /// how much nearer the node is to one pole than to the other.
    pub fn first_guess(&self, random: &mut Random) -> Vec<Point> {
        let count = self.part.node_count();
        // A large graph takes its first four pivots as the poles, since they lie far apart. A small
        // graph takes four at random, so that each guess differs.
        let mut poles = [0, 1, 2, 3];
        if self.is_small() {
            poles.fill_with(|| random.below(count));
        }
        let [left, right, top, bottom] = poles;
        let mut places = Vec::with_capacity(count);
        for node in 0..count {
            let hops = self.hops(node);
            // A step from one pole towards the other changes the difference by 2, so it is halved.
            let place = Point::new(hops[left] - hops[right], hops[top] - hops[bottom]) / 2.0;
            places.push(place + jitter(random));
        }
        places
    }

    /// Moves every node once. If `columns` gives an x for each node, they move only up and down.
    pub fn relax(&self, places: &mut [Point], columns: Option<&[f32]>) {
        for node in 0..places.len() {
            places[node] = self.best_place(places, node);
            if let Some(columns) = columns {
                places[node].x = columns[node];
            }
        }
    }

    /// The weighted average of the places where each other node would like `node` to be.
    fn best_place(&self, places: &[Point], node: usize) -> Point {
        let mut pulls = Pulls { places, node, sum: Point::ZERO, total_weight: 0.0 };
        let nodes_per_pivot = places.len() as f32 / self.pivots.len() as f32;
        for (&pivot, &hops) in self.pivots.iter().zip(self.hops(node)) {
            // A pivot stands for its share of all nodes, but for no more nodes than lie within
            // `hops / 2` of the pivot. The number of those is guessed as 1 + (hops / 2)^2.
            let nodes_near_pivot = 1.0 + hops * hops / 4.0;
            pulls.add(pivot, hops, nodes_per_pivot.min(nodes_near_pivot));
        }
        // The pivots of a large graph settle its overall shape, and near nodes add the details.
        if !self.is_small() {
            let neighbours = &self.part.neighbours;
            for &neighbour in &neighbours[node] {
                let hops = 1.0;
                pulls.add(neighbour, hops, NEIGHBOUR_WEIGHT);
            }
            let second_neighbours = neighbours[node].iter().flat_map(|&next| &neighbours[next]);
            for &other in second_neighbours.take(MOST_SECOND_NEIGHBOURS) {
                let hops = 2.0;
                let count = 1.0;
                pulls.add(other, hops, count);
            }
        }
        pulls.sum / pulls.total_weight
    }
}

/// The places to which other nodes pull one `node`, summed with their weights.
struct Pulls<'a> {
    places: &'a [Point],
    node: usize,
    sum: Point,
    total_weight: f32,
}

impl Pulls<'_> {
    /// Adds the pull of `other`, which should be `hops` away and stands for `count` nodes.
    #[inline]
    fn add(&mut self, other: usize, hops: f32, count: f32) {
        if other == self.node {
            return;
        }
        let away = self.places[self.node] - self.places[other];
        // This is the point that lies `hops` from `other`, in the direction of the node.
        let wanted = self.places[other] + away * (hops / away.length().max(LEAST_DISTANCE));
        // Near nodes pull harder, since an error in a short distance shows more.
        let weight = count / (hops * hops);
        self.sum = self.sum + wanted * weight;
        self.total_weight += weight;
    }
}

/// The index of the highest of `values`. If several are equally high, the last of them wins.
fn index_of_highest(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

/// A random step of up to half a unit along each axis.
pub fn jitter(random: &mut Random) -> Point {
    Point::new(random.fraction() as f32 - 0.5, random.fraction() as f32 - 0.5)
}
