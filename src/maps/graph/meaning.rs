//! Gives a listing its meaning: the names, costs, directions, estimates and places of a graph.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::{blame_value, find, find_any, number};
use super::costs::find_costs;
use super::directions::{Directions, find_directions};
use super::draft::{Additions, GraphDraft};
use super::listing::{Axes, ListedNode, Listing};
use super::streets::{self, GEOMETRY};
use crate::base::error::Result;
use crate::base::text::Text;
use crate::maps::coordinates::Projection;
use crate::maps::map::{Reading, not_used};
use crate::maps::options::MapOptions;

/// A longer label is taken to be a description, and is not used as a name.
const MAX_LABEL_BYTES: usize = 60;

/// The graph that `listing` describes.
pub fn interpret(
    text: &Text,
    listing: Listing<'_>,
    options: &MapOptions,
    additions: Additions<'_>,
) -> Reading {
    let costs = find_costs(text, &listing, options.weight.as_deref())?;
    let directions = find_directions(text, &listing, &costs.by_edge, options.is_directed)?;
    let labels = Labels::of(&listing.nodes);

    let mut draft =
        GraphDraft::of_file(listing.kind, directions.is_directed, listing.is_typed_by_a_person);
    draft.is_mirrored = directions.is_mirrored;
    draft.facts.clone_from(&listing.facts);
    if !labels.by_name.is_empty() {
        draft.facts.push("labels are the nodes' names".to_owned());
    }
    draft.facts.extend(directions.fact.map(str::to_owned));
    draft.facts.extend(costs.facts);

    add_nodes(text, &listing, &labels, &mut draft)?;
    add_edges(text, &listing, &labels, &costs.by_edge, &directions, &mut draft)?;
    let mut unused = [costs.unused, listing.unused.clone()].concat();
    // `find_costs` lists the geometry as unused, since it knows nothing of streets.
    if draft.has_streets() {
        unused.retain(|name| !name.eq_ignore_ascii_case(GEOMETRY));
    }
    draft.facts.extend(not_used(&unused));
    add_places(text, &listing, &labels, &mut draft)?;
    let name_in_graph = |end: &ListedNode<'_>| {
        draft.known(labels.shown(&end.name)).map_err(|error| text.blame(end.written, error))
    };
    let start = listing.start.as_ref().map(name_in_graph).transpose()?;
    let goals = listing.goals.iter().map(name_in_graph).collect::<Result<_>>()?;
    draft.start = start;
    draft.goals = goals;
    additions(&mut draft)?;

    draft.warn_of_like_names(|error| error.in_file(&text.name));
    let mut map = draft.finish().map_err(|error| error.in_file(&text.name))?;
    map.inferred.guess = directions.guess;
    Ok(map)
}

/// The labels that stand for the names of their nodes: `n1 [label="Arad"]` is called `Arad`.
struct Labels<'a> {
    by_name: FxHashMap<&'a str, &'a str>,
}

impl<'a> Labels<'a> {
    /// The labels of `nodes`. If two nodes would get the same name, no label is used.
    fn of(nodes: &'a [ListedNode<'_>]) -> Self {
        let mut by_name = FxHashMap::default();
        let mut shown = FxHashSet::default();
        for node in nodes {
            let label = match find_any(&node.attributes, &["label", "name"]) {
                Some(label) if is_plain_label(label) => label,
                _ => &node.name,
            };
            if !shown.insert(label) {
                return Self { by_name: FxHashMap::default() };
            }
            if label != node.name {
                by_name.insert(&*node.name, label);
            }
        }
        Self { by_name }
    }

    /// Turns a node's `name` in the file into its name in the graph.
    fn shown(&self, name: &'a str) -> &'a str {
        self.by_name.get(name).copied().unwrap_or(name)
    }
}

/// Whether `label` is one short line, with no escapes and no markup.
fn is_plain_label(label: &str) -> bool {
    !label.contains(['\\', '\n', '<']) && label.len() <= MAX_LABEL_BYTES
}

fn add_nodes(
    text: &Text,
    listing: &Listing<'_>,
    labels: &Labels<'_>,
    draft: &mut GraphDraft,
) -> Result<()> {
    for node in &listing.nodes {
        let name = labels.shown(&node.name);
        draft.builder.node(name).map_err(|error| text.blame(node.written, error))?;
        if let Some(value) = find_any(&node.attributes, &["h", "heuristic"]) {
            let blame = |error| blame_value(text, value, node.written, error);
            let estimate = number(value, "an estimate").map_err(blame)?;
            draft.builder.estimate(name, estimate).map_err(blame)?;
        }
    }
    Ok(())
}

fn add_edges(
    text: &Text,
    listing: &Listing<'_>,
    labels: &Labels<'_>,
    costs: &[Option<f64>],
    directions: &Directions,
    draft: &mut GraphDraft,
) -> Result<()> {
    let has_arrows = listing.edges.iter().any(|edge| edge.is_one_way == Some(true));
    for (edge, cost) in listing.edges.iter().zip(costs) {
        // An edge has no cost here if it only repeats another edge.
        let Some(cost) = *cost else { continue };
        let blame = |error| text.blame(edge.written, error);
        let mut from = Cow::from(labels.shown(&edge.from));
        let mut to = Cow::from(labels.shown(&edge.to));
        // If the file lists all its nodes, each end of an edge must be a listed node.
        for end in [&mut from, &mut to] {
            if listing.lists_all_nodes && !draft.builder.has_node(end) {
                *end = draft.known(end).map_err(blame)?.into();
            }
        }
        let geometry = streets::geometry(&edge.attributes);
        let mut add = |from: &str, to: &str| {
            if let Some(points) = &geometry {
                draft.add_street(from, to, cost, points.clone());
            }
            draft.add_edge(from, to, cost, blame)
        };
        add(&from, &to)?;
        // If some edges have arrows, an edge without an arrow leads both ways. A directed graph
        // then needs the reverse edge too, unless the edge is a loop.
        let leads_both_ways = has_arrows && edge.is_one_way != Some(true);
        if directions.is_directed && leads_both_ways && from != to {
            add(&to, &from)?;
        }
    }
    Ok(())
}

/// The two coordinates of a node, as the file writes them.
struct WrittenPlace<'a> {
    x: &'a str,
    y: &'a str,
    axes: Axes,
}

/// Where `node` lies. `axes` says what the file's `x` and `y` mean.
fn written_place<'a>(node: &'a ListedNode<'_>, axes: Axes) -> Option<WrittenPlace<'a>> {
    let attributes = &node.attributes;
    if let Some(x) = find(attributes, "x")
        && let Some(y) = find(attributes, "y")
    {
        return Some(WrittenPlace { x, y, axes });
    }
    // Graphviz writes `1,2!`, and networkx `(1, 2)` or `[1. 2.]`.
    if let Some(pos) = find(attributes, "pos") {
        let pos = pos.trim_matches(['!', '(', ')', '[', ']']);
        let mut parts = pos.split([',', ' ']).filter(|part| !part.is_empty());
        // A missing part is refused later, since it is not a number.
        let x = parts.next().unwrap_or(pos);
        return Some(WrittenPlace { x, y: parts.next().unwrap_or_default(), axes: Axes::YUp });
    }
    let x = find_any(attributes, &["lon", "lng", "longitude"])?;
    let y = find_any(attributes, &["lat", "latitude"])?;
    Some(WrittenPlace { x, y, axes: Axes::LongitudeLatitude })
}

fn add_places(
    text: &Text,
    listing: &Listing<'_>,
    labels: &Labels<'_>,
    draft: &mut GraphDraft,
) -> Result<()> {
    let mut places = Vec::new();
    let mut axes = listing.axes;
    for node in &listing.nodes {
        let Some(place) = written_place(node, listing.axes) else { continue };
        let coordinate = |word| {
            number(word, "a place").map_err(|error| blame_value(text, word, node.written, error))
        };
        places.push([coordinate(place.x)?, coordinate(place.y)?]);
        // All nodes are assumed to give their places in the same way, so the last one decides.
        axes = place.axes;
    }
    if places.is_empty() {
        return Ok(());
    }
    // The builder also has the nodes that only an edge names, and those have no place.
    let node_count = listing.nodes.len().max(draft.builder.names().count());
    if places.len() < node_count {
        draft.facts.push("only some nodes have a place, so none is used".to_owned());
        return Ok(());
    }
    draft.projection = match axes {
        Axes::YDown => Projection::YDown,
        Axes::YUp => Projection::YUp,
        Axes::LongitudeLatitude => Projection::of_degrees(&places),
    };
    for (node, place) in listing.nodes.iter().zip(places) {
        let placed = draft.builder.place(labels.shown(&node.name), draft.projection.place(place));
        placed.map_err(|error| text.blame(node.written, error))?;
    }
    Ok(())
}
