//! The `geometry` of edges, which says how a street winds from one node to the next.

use super::attributes::{Attribute, find};
use crate::maps::coordinates::distance;

/// The attribute in which OSMnx and GeoPandas save a line.
pub const GEOMETRY: &str = "geometry";
/// The gaps between the ends of a street and its nodes may add up to this share of its length.
const MOST_GAP_SHARE: f64 = 0.25;

/// The points of an edge's geometry, if that is written as `LINESTRING (x y, x y)`.
pub fn geometry(attributes: &[Attribute<'_>]) -> Option<Vec<[f64; 2]>> {
    let (kind, list) = find(attributes, GEOMETRY)?.strip_suffix(')')?.split_once('(')?;
    // Only the first word counts, since a line with heights is written as `LINESTRING Z (...)`.
    if !kind.split_whitespace().next()?.eq_ignore_ascii_case("linestring") {
        return None;
    }
    let mut points = Vec::new();
    for point in list.split(',') {
        // A third number is a height, which a map does not show.
        let mut numbers = point.split_whitespace().map(str::parse);
        points.push([numbers.next()?.ok()?, numbers.next()?.ok()?]);
    }
    Some(points)
}

/// The `points` of a street without its two ends, in order from the place `from` to the place `to`.
/// It is `None` if the street does not join those places, as when a scene has moved the nodes.
pub fn bends(mut points: Vec<[f64; 2]>, from: [f64; 2], to: [f64; 2]) -> Option<Vec<[f64; 2]>> {
    let [first, .., last] = points[..] else { return None };
    // The points may be listed from either end.
    let gaps_forwards = distance(first, from) + distance(last, to);
    let gaps_backwards = distance(last, from) + distance(first, to);
    let length: f64 = points.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
    if !length.is_finite() || gaps_forwards.min(gaps_backwards) > MOST_GAP_SHARE * length {
        return None;
    }
    if gaps_backwards < gaps_forwards {
        points.reverse();
    }
    Some(points[1..points.len() - 1].to_vec())
}
