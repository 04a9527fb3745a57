//! Lays out each connected part of a graph in the way that suits it. A small tree is drawn level
//! by level. Any other part gets a rough layout from `stress.rs`, which `improve.rs` then refines.

use zeno::Point;

use super::improve::Penalty;
use super::pack::{ASPECT, bounds, pack};
use super::part::Part;
use super::stress::{MOST_NODES_ALL_PIVOTS, Stress};
use super::tree;
use crate::base::random::{Random, Seed};
use crate::space::{Cell, Graph};

/// A graph with more edges than this shows no names or costs, so its layout is not refined.
const MOST_REFINED_EDGES: usize = 1500;
/// How many times every node is moved to lower the stress. The stress measures how much the
/// distances on the page differ from the distances in the graph.
const RELAXATIONS: usize = 30;
/// This many columns always fit across a page.
const COLUMNS_THAT_FIT: f32 = 12.0;
/// Set out in a square, n nodes would take √n columns. This many times √n columns fit too.
const MOST_WIDTH_IN_SQUARES: f32 = 2.0;
/// A finished layout is widened by up to this factor, to suit a landscape page.
const MOST_STRETCH: f32 = 1.6;
/// A rough layout is scaled towards the size of its page, within these bounds.
const LEAST_SCALE: f32 = 0.75;
const MOST_SCALE: f32 = 1.5;
/// A layout that is one straight line is taken to have this thickness, so that it can be scaled.
const LEAST_THICKNESS: f32 = 0.1;

/// A place for each node, with y running down. `start` is put on the left, unless the arrows of
/// the graph decide otherwise.
pub fn arrange(graph: &Graph, start: Cell) -> Vec<[f64; 2]> {
    let parts = Part::split(graph, start);
    let edge_count = parts.iter().map(|part| part.edges.len()).sum();
    let mut random = Seed(0).stream("layout");
    let mut layouts = Vec::new();
    for part in &parts {
        match tree::places(part) {
            Some(places) => layouts.push(places),
            None => layouts.push(spread(part, edge_count, &mut random)),
        }
    }
    pack(&mut layouts);

    let mut places = vec![[0.0; 2]; graph.names().len()];
    for (part, layout) in parts.iter().zip(&layouts) {
        for (cell, place) in part.cells.iter().zip(layout) {
            places[cell.index()] = [f64::from(place.x), f64::from(place.y)];
        }
    }
    places
}

/// How hard to look for a good layout.
struct Effort {
    /// How many rough layouts to begin with.
    candidates: usize,
    stages: Vec<Stage>,
}

/// One stage improves all the layouts that are left, and then keeps the best of them.
struct Stage {
    /// How many times each node gets to try other places.
    rounds: usize,
    /// How many layouts go on from this stage.
    kept: usize,
}

impl Effort {
    /// A round takes time for every pair of edges, so larger graphs get fewer layouts and rounds.
    fn for_edges(edge_count: usize) -> Self {
        /// The rounds of a large graph are this number divided by the number of its edges.
        const BUDGET: usize = 6000;
        let first_look = |kept| Stage { rounds: 2, kept };
        let polish = Stage { rounds: 30, kept: 1 };
        match edge_count {
            ..=60 => {
                let second_look = Stage { rounds: 8, kept: 1 };
                Self { candidates: 16, stages: vec![first_look(4), second_look, polish] }
            }
            61..=200 => Self { candidates: 6, stages: vec![first_look(1), polish] },
            _ => {
                Self { candidates: 1, stages: vec![Stage { rounds: BUDGET / edge_count, kept: 1 }] }
            }
        }
    }
}

/// Spreads `part` over a page: takes the best of several rough layouts, and improves it.
/// `edge_count` counts the edges of the whole graph.
fn spread(part: &Part, edge_count: usize, random: &mut Random) -> Vec<Point> {
    let stress = Stress::new(part);
    // Refining needs the distance between any two nodes, which `stress` has only for a small part.
    if edge_count > MOST_REFINED_EDGES || part.node_count() > MOST_NODES_ALL_PIVOTS {
        let no_columns = None;
        return rough_layout(&stress, no_columns, random);
    }
    // If all its arrows can lead to the right, the part is laid out in columns so that they do.
    let columns = part.columns().filter(|columns| fit_across_a_page(columns));
    let penalty = Penalty::new(part, &stress, columns.as_deref());
    let effort = Effort::for_edges(edge_count);

    let mut layouts = Vec::new();
    for _ in 0..effort.candidates {
        let mut places = rough_layout(&stress, columns.as_deref(), random);
        resize(&mut places, penalty.half_page);
        layouts.push(places);
    }
    for stage in effort.stages {
        for places in &mut layouts {
            penalty.improve(places, stage.rounds, random);
        }
        // A float cannot be a sort key, but its bits can. They are in the same order as the
        // numbers, since no penalty is negative.
        layouts.sort_by_cached_key(|places| penalty.total(places).to_bits());
        layouts.truncate(stage.kept);
    }

    let mut places = layouts.swap_remove(0);
    // A layout in columns is mirrored if its arrows lead to the left. Any other layout is mirrored
    // if its first node is on the right.
    let reads_backwards =
        if columns.is_some() { total_advance(part, &places) < 0.0 } else { places[0].x > 0.0 };
    let size = bounds(&places);
    let landscape_width = size.height() * ASPECT;
    // A layout counts as at least one edge wide, so that nothing is divided by zero.
    let width = size.width().max(1.0);
    let stretch = (landscape_width / width).clamp(1.0, MOST_STRETCH);
    for place in &mut places {
        place.x *= if reads_backwards { -stretch } else { stretch };
    }
    places
}

/// Whether the nodes can stand in their columns without making the picture a thin strip.
fn fit_across_a_page(column_of_node: &[f32]) -> bool {
    let last_column = column_of_node.iter().copied().fold(0.0, f32::max);
    let node_count = column_of_node.len();
    let side_of_a_square = (node_count as f32).sqrt();
    last_column <= COLUMNS_THAT_FIT.max(MOST_WIDTH_IN_SQUARES * side_of_a_square)
}

/// How far to the right the arrows of `part` lead, all together.
fn total_advance(part: &Part, places: &[Point]) -> f32 {
    part.arrows.iter().map(|&[from, to]| places[to].x - places[from].x).sum()
}

/// A layout around the origin that has about the right distances, but may have crossings.
fn rough_layout(stress: &Stress<'_>, columns: Option<&[f32]>, random: &mut Random) -> Vec<Point> {
    let mut places = stress.first_guess(random);
    for _ in 0..RELAXATIONS {
        stress.relax(&mut places, columns);
    }
    centre(&mut places);
    // Only a layout without columns is turned, since columns have to stay upright.
    if columns.is_none() {
        turn_lengthwise(&mut places);
    }
    places
}

/// Moves `places` so that their average is the origin.
fn centre(places: &mut [Point]) {
    let mut sum = Point::ZERO;
    for &place in places.iter() {
        sum = sum + place;
    }
    let average = sum / places.len() as f32;
    for place in places {
        *place = *place - average;
    }
}

/// Turns `places` around the origin until their long axis is horizontal, with the first node on
/// the left.
fn turn_lengthwise(places: &mut [Point]) {
    // The axis is an average of the directions of the places from the origin. Opposite places lie
    // on one axis, but would cancel out in a plain sum. So each place is squared as a complex
    // number. That doubles its angle, which makes opposite places point the same way. The angle of
    // the sum is then halved.
    let mut sum_of_squares = Point::ZERO;
    for place in places.iter() {
        sum_of_squares.x += place.x * place.x - place.y * place.y;
        sum_of_squares.y += 2.0 * place.x * place.y;
    }
    let angle = libm::atan2f(sum_of_squares.y, sum_of_squares.x) / 2.0;
    let (sine, cosine) = libm::sincosf(angle);
    let mut axis = Point::new(cosine, sine);
    let is_first_node_on_right = axis.dot(places[0]) > 0.0;
    if is_first_node_on_right {
        axis = axis * -1.0;
    }
    // The new x is the distance along the axis, and the new y is the distance across it.
    for place in places {
        *place = Point::new(axis.dot(*place), axis.cross(*place));
    }
}

/// Scales `places` towards filling a page around the origin. `half_page` is half the page's size.
fn resize(places: &mut [Point], half_page: Point) {
    let size = bounds(places);
    let middle = (size.min + size.max) / 2.0;
    let scale = |half_side: f32, length: f32| {
        (2.0 * half_side / length.max(LEAST_THICKNESS)).clamp(LEAST_SCALE, MOST_SCALE)
    };
    let scales = Point::new(scale(half_page.x, size.width()), scale(half_page.y, size.height()));
    for place in places {
        *place = (*place - middle) * scales;
    }
}
