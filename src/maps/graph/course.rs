//! The route-finding format of an AI course. Each node has a position, and each edge has a cost:
//!
//! ```text
//! Nodes:
//! 1: (4,1)
//! 2: (2,2)
//! Edges:
//! (2,1): 4
//! Origin:
//! 2
//! Destinations:
//! 1
//! ```

use rustc_hash::FxHashSet;

use super::attributes::Attribute;
use super::listing::{ListedEdge, ListedNode, Listing};
use super::sheet::{before_remark, is_comment};
use crate::base::error::{Error, Result};
use crate::base::text::Text;

/// No heading is longer than this, so a longer text before a colon need not be looked at.
const MAX_HEADING_BYTES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Nodes,
    Edges,
    Origin,
    Destinations,
}

/// The section that `line` begins, and the rest of the line.
fn heading(line: &str) -> Option<(Section, &str)> {
    let (title, rest) = line.split_once(':')?;
    if title.len() > MAX_HEADING_BYTES {
        return None;
    }
    let section = match title.trim().to_lowercase().as_str() {
        "nodes" => Section::Nodes,
        "edges" => Section::Edges,
        "origin" => Section::Origin,
        "destinations" | "destination" => Section::Destinations,
        _ => return None,
    };
    Some((section, rest))
}

/// The lines of `text` without comments. A comment may fill a line, or stand at its end.
fn statements(text: &Text) -> impl Iterator<Item = &str> {
    let lines = text.filled_lines().filter(|line| !is_comment(line.text));
    lines.map(|line| before_remark(line.text).trim())
}

/// Whether `text` begins with the line `Nodes:`.
pub fn recognises(text: &Text) -> bool {
    statements(text).next().and_then(heading) == Some((Section::Nodes, ""))
}

/// Reads a course file. Its edges lead one way.
pub fn read(text: &Text) -> Result<Listing<'_>> {
    let mut listing = Listing {
        lists_all_nodes: true,
        is_typed_by_a_person: true,
        ..Listing::of_kind("a course graph")
    };
    let mut section = Section::Nodes;
    let mut node_names = FxHashSet::default();
    for mut written in statements(text) {
        if let Some((new_section, rest)) = heading(written) {
            section = new_section;
            written = rest;
        }
        let mut words: Vec<&str> =
            written.split([':', ';', ',', '(', ')']).map(str::trim).collect();
        words.retain(|word| !word.is_empty());
        let fault =
            |message: &str, hint| Err(text.blame(written, Error::input(message).hint(hint)));
        match (section, &words[..]) {
            (_, []) => {}
            (Section::Nodes, &[name, x, y]) => {
                if !node_names.insert(name) {
                    return fault("this node is given twice", "keep one of the two");
                }
                let attributes = vec![Attribute::new("x", x), Attribute::new("y", y)];
                listing.nodes.push(ListedNode { name: name.into(), attributes, written });
            }
            (Section::Nodes, _) => return fault("expected a node", "write it as `1: (4,1)`"),
            (Section::Edges, &[from, to, cost]) => listing.edges.push(ListedEdge {
                from: from.into(),
                to: to.into(),
                is_one_way: Some(true),
                attributes: [Attribute::new("cost", cost)].into(),
                written,
            }),
            (Section::Edges, _) => return fault("expected an edge", "write it as `(2,1): 4`"),
            (Section::Origin, &[name]) if listing.start.is_none() => {
                // The name is also the piece of the file that an error will point at.
                listing.start = Some(ListedNode::named(name, name));
            }
            (Section::Origin, _) => {
                return fault("this is a second origin", "a search has one start");
            }
            (Section::Destinations, names) => {
                listing.goals.extend(names.iter().map(|&name| ListedNode::named(name, name)));
            }
        }
    }
    Ok(listing)
}
