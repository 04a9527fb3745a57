//! The node-link JSON of networkx and D3: a list of nodes, and a list of links between them.
//!
//! ```text
//! {"nodes": [{"id": "A"}, {"id": "B"}], "links": [{"source": "A", "target": "B", "weight": 3}]}
//! ```

use std::borrow::Cow;
use std::io::{self, Write};

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::attributes::Attribute;
use super::directions;
use super::listing::{Axes, ListedEdge, ListedNode, Listing};
use super::literal::{Literal, read_beside};
use super::sheet::FileStart;
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::maps::doubt::{Evidence, Unexplained};
use crate::maps::options::MapOptions;
use crate::space::{Cell, Cost, Grid, Maze, Rules};

const NODE_LISTS: [&str; 2] = ["nodes", "vertices"];
const LINK_LISTS: [&str; 2] = ["links", "edges"];
const NAME_KEYS: [&str; 4] = ["id", "name", "key", "label"];
/// The keys of a link's two ends.
const END_KEYS: [[&str; 2]; 5] =
    [["source", "target"], ["from", "to"], ["src", "dst"], ["u", "v"], ["start", "end"]];

fn end_keys(link: &Literal<'_>) -> Option<[&'static str; 2]> {
    END_KEYS.into_iter().find(|[from, to]| link.get(&[from]).is_some() && link.get(&[to]).is_some())
}

fn is_list_of_links(group: &Literal<'_>) -> bool {
    group.items.first().is_some_and(|link| link.key.is_none() && end_keys(link).is_some())
}

/// Whether `group` has a list of nodes or of links, under one of their usual keys.
fn is_graph(group: &Literal<'_>) -> bool {
    let links = group.get(&LINK_LISTS).filter(|links| links.is_group());
    let nodes = group.get(&NODE_LISTS).filter(|nodes| nodes.is_group());
    match links {
        Some(links) => nodes.is_some() || is_list_of_links(links),
        // The links may come after a long list of nodes, beyond the opening of the file.
        None => {
            nodes.is_some_and(|nodes| nodes.items.iter().all(|node| node.get(&NAME_KEYS).is_some()))
        }
    }
}

/// How well the file fits node-link JSON.
pub fn evidence(opening: &FileStart<'_>) -> Evidence {
    let is_bare_list = |group: &Literal<'_>| {
        group.key.is_none() && is_list_of_links(group) && group.written.starts_with('[')
    };
    let is_graph_or_bare_list = |group: &Literal<'_>| is_graph(group) || is_bare_list(group);
    match &opening.literal {
        Some(root) if root.find(&is_graph_or_bare_list).is_some() => Evidence::Strong,
        _ => Evidence::None,
    }
}

/// Reads node-link JSON. A bare list of links will do too.
pub fn read<'a>(text: &'a Text, options: &MapOptions) -> Result<Listing<'a>, Unexplained> {
    let root = Literal::parse(text, &text.content)?;
    let no_links = || {
        let hint = r#"write {"nodes": [{"id": "A"}, ...], "edges": [{"source": "A", "target": "B"}, ...]}"#;
        text.error("this file has no list of `links` or `edges`").hint(hint)
    };
    let found =
        root.find(&is_graph).or_else(|| root.find(&is_list_of_links)).ok_or_else(no_links)?;
    // These are the parts of the file that stand outside its nodes and links.
    let mut beside = found.beside;
    let mut nodes = None;
    let mut links = found.group;
    if is_graph(found.group) {
        nodes = found.group.get(&NODE_LISTS);
        links = found.group.get(&LINK_LISTS).ok_or_else(no_links)?;
        let is_links_or_nodes = |item: &Literal<'_>| {
            std::ptr::eq(item, links) || nodes.is_some_and(|nodes| std::ptr::eq(item, nodes))
        };
        beside.extend(found.group.items.iter().filter(|item| !is_links_or_nodes(item)));
    }
    if let Some(other) = beside.iter().find(|item| item.find(&is_list_of_links).is_some()) {
        let error = Error::input("this is a second list of links").hint("keep one graph in a file");
        return Err(text.blame(other.written, error).into());
    }

    let mut listing = Listing { axes: Axes::YDown, ..Listing::of_kind("a node-link graph") };
    if let Some(nodes) = nodes {
        listing.nodes = nodes.items.iter().enumerate().map(read_node).collect();
        listing.lists_all_nodes = !listing.nodes.is_empty();
    }
    for link in &links.items {
        listing.edges.push(read_link(text, link)?);
    }
    resolve_indices(&mut listing);
    read_beside(&mut listing, &beside);
    // If the graph has the key `directed`, its edges have their direction by now. That overrules an
    // attribute such as `oneway`, since OSMnx already lists a two-way street from both of its ends.
    if options.is_directed.is_none() && listing.edges.iter().all(|edge| edge.is_one_way.is_none()) {
        directions::read_direction_column(text, &mut listing)?;
    }
    Ok(listing)
}

/// A node is a dict, a bare name, or an entry under its name. A dict with no name is named by its
/// index.
fn read_node<'a>((index, node): (usize, &Literal<'a>)) -> ListedNode<'a> {
    let name = match (&node.key, node.get(&NAME_KEYS)) {
        (Some(key), _) => key.clone(),
        (None, Some(name)) => name.text(),
        (None, None) if node.is_dict() => index.to_string().into(),
        (None, None) => node.text(),
    };
    let mut attributes = node.attributes(&[]);
    // An entry such as `"A": [3, 4]` gives the place of its node.
    if node.key.is_some() && !node.is_dict() && node.items.len() == 2 {
        attributes.push(Attribute::new("pos", node.text()));
    }
    ListedNode { name, attributes, written: node.written }
}

/// A link is a dict, or a list of its two ends and perhaps its cost.
fn read_link<'a>(text: &Text, link: &Literal<'a>) -> Result<ListedEdge<'a>> {
    // Once D3 has laid a graph out, each end of a link holds the whole node, and not just its name.
    let name = |end: &Literal<'a>| end.get(&NAME_KEYS).unwrap_or(end).text();
    let (from, to, attributes) = if let Some([from_key, to_key]) = end_keys(link)
        && let Some(from) = link.get(&[from_key])
        && let Some(to) = link.get(&[to_key])
    {
        (from, to, link.attributes(&[from_key, to_key]))
    } else {
        match &link.items[..] {
            [from, to] if !link.is_dict() => (from, to, Vec::new()),
            [from, to, data] if !link.is_dict() && data.is_group() => {
                (from, to, data.attributes(&[]))
            }
            [from, to, cost] if !link.is_dict() => {
                (from, to, vec![Attribute::new("cost", cost.text())])
            }
            _ => {
                let error = Error::input("this link has no `source` and `target`");
                let hint = r#"write it as {"source": "A", "target": "B", "weight": 3}"#;
                return Err(text.blame(link.written, error.hint(hint)));
            }
        }
    };
    Ok(ListedEdge {
        from: name(from),
        to: name(to),
        is_one_way: None,
        attributes: attributes.into(),
        written: link.written,
    })
}

/// Older D3 and networkx files give each end of a link as an index in the list of nodes. This puts
/// the names in place of such indices.
fn resolve_indices(listing: &mut Listing<'_>) {
    let Listing { nodes, edges, facts, .. } = listing;
    let names: FxHashSet<&str> = nodes.iter().map(|node| &*node.name).collect();
    let as_index =
        |end: &Cow<'_, str>| end.parse::<usize>().ok().filter(|&index| index < nodes.len());
    let ends = || edges.iter().flat_map(|edge| [&edge.from, &edge.to]);
    let are_all_names = ends().all(|end| names.contains(&**end));
    if are_all_names || ends().any(|end| as_index(end).is_none()) {
        return;
    }
    for edge in edges {
        for end in [&mut edge.from, &mut edge.to] {
            if let Some(index) = as_index(end) {
                *end = nodes[index].name.clone();
            }
        }
    }
    facts.push("links count the nodes from 0".to_owned());
}

/// Writes any space as a graph: a node for each open cell, and an edge for each move that
/// `rules` allow.
pub fn write(maze: &Maze, rules: &Rules, out: &mut dyn Write) -> io::Result<()> {
    let grid = &maze.grid;
    // Entering a cell costs what that cell does, so on terrain the way back may have another cost.
    let [cheapest, dearest] = grid.cost_range();
    let is_directed = grid.is_directed() || cheapest != dearest;
    let goals: Vec<String> = maze.goals.iter().map(|&goal| grid.caption(goal)).collect();
    let ends = json!({"start": grid.caption(maze.start), "goals": goals});
    writeln!(out, r#"{{"directed": {is_directed}, "multigraph": false, "graph": {ends},"#)?;

    write_list(out, "nodes", grid.open_cells().map(|cell| node_json(grid, cell)))?;
    writeln!(out, ",")?;
    let edges = grid.open_cells().flat_map(|from| {
        // A two-way edge is written once, from the end that comes first.
        let moves = grid.moves(from, rules).filter(move |step| is_directed || from < step.to);
        moves.map(move |step| {
            json!({
                "source": grid.caption(from),
                "target": grid.caption(step.to),
                "weight": cost_json(step.cost),
            })
        })
    });
    write_list(out, "edges", edges)?;
    writeln!(out, "}}")
}

/// Writes a list with one item on each line, so that it reads well and its diffs are small.
fn write_list(
    out: &mut dyn Write,
    key: &str,
    items: impl Iterator<Item = Value>,
) -> io::Result<()> {
    write!(out, r#""{key}": ["#)?;
    let mut separator = "";
    for item in items {
        write!(out, "{separator}\n  {item}")?;
        separator = ",";
    }
    write!(out, "\n]")
}

fn node_json(grid: &Grid, cell: Cell) -> Value {
    let mut node = json!({"id": grid.caption(cell)});
    let place = match grid.graph() {
        Some(graph) => graph.places().map(|places| places[cell.index()]),
        None => Some(grid.lattice().centre(cell)),
    };
    if let Some([x, y]) = place {
        node["x"] = x.into();
        node["y"] = y.into();
    }
    if let Some(estimates) = grid.graph().and_then(|graph| graph.estimates()) {
        node["h"] = cost_json(estimates[cell.index()]);
    }
    node
}

fn cost_json(cost: Cost) -> Value {
    match cost.whole() {
        Some(whole) => whole.into(),
        None => cost.to_f64().into(),
    }
}
