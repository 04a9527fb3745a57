//! The graphs of the DIMACS challenges: a line `p sp NODES ARCS`, then a line `a FROM TO COST`
//! for each arc, which is an edge that leads one way.

use super::attributes::Attribute;
use super::listing::{ListedEdge, ListedNode, Listing};
use crate::base::error::{Error, Result};
use crate::base::text::{Line, Text};

const FORMAT_HINT: &str = "write `p sp NODES ARCS`, then `a FROM TO COST` for each arc";
/// The most nodes that a graph may have. A file that promises more is refused before they are made.
const MAX_NODES: usize = 1_000_000;

/// The first words of `line`. No statement has more than four, so a fifth is enough to show that
/// the line is too long.
pub fn first_words(line: Line<'_>) -> Vec<&str> {
    line.text.split_whitespace().take(5).collect()
}

/// The lines that are not comments. A comment begins with the word `c`.
pub fn statements(text: &Text) -> impl Iterator<Item = Line<'_>> {
    text.filled_lines().filter(|line| line.text.split_whitespace().next() != Some("c"))
}

/// The numbers of nodes and of edges, if `line` states the problem: `p sp` is for shortest paths.
/// The challenge on colouring writes `p edge`, and then `e FROM TO` for a two-way edge.
fn problem(line: Line<'_>) -> Option<(usize, usize)> {
    match first_words(line)[..] {
        ["p", "sp" | "edge", nodes, edges] => Some((nodes.parse().ok()?, edges.parse().ok()?)),
        _ => None,
    }
}

/// Whether the first statement of `text` is a problem line.
pub fn recognises(text: &Text) -> bool {
    statements(text).next().and_then(problem).is_some()
}

/// Reads a DIMACS graph. Its nodes are numbered from 1.
pub fn read(text: &Text) -> Result<Listing<'_>> {
    let mut lines = statements(text);
    let first = lines.next().ok_or_else(|| text.error("this file is empty").hint(FORMAT_HINT))?;
    let Some((node_count, edge_count)) = problem(first) else {
        return Err(first.error(0, "expected the problem line").hint(FORMAT_HINT));
    };
    if node_count > MAX_NODES {
        let error = first.error(0, "the graph is past the limit of a million nodes");
        return Err(error.hint("use a part of it"));
    }
    let mut listing = Listing { lists_all_nodes: true, ..Listing::of_kind("a DIMACS graph") };
    for number in 1..=node_count {
        listing.nodes.push(ListedNode::named(number.to_string(), first.text));
    }
    for line in lines {
        let words = first_words(line);
        let (from, to, attributes) = match words[..] {
            ["a" | "e", from, to, cost] => (from, to, vec![Attribute::new("cost", cost)]),
            ["e", from, to] => (from, to, Vec::new()),
            _ => return Err(line.error(0, "expected an arc").hint(FORMAT_HINT)),
        };
        listing.edges.push(ListedEdge {
            from: from.into(),
            to: to.into(),
            is_one_way: Some(words[0] == "a"),
            attributes: attributes.into(),
            written: line.text,
        });
    }
    if listing.edges.len() != edge_count {
        let found = listing.edges.len();
        let error =
            Error::input(format!("this line promises {edge_count} arcs, and {found} follow"));
        return Err(first.blame(error.hint("the file may be cut short")));
    }
    Ok(listing)
}
