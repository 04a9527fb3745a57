//! The `graph` key: a graph file, or edges written in the scene.
//!
//! The type `Node` is a value in the scene's YAML, and not a node of the graph.

use std::sync::Arc;

use super::estimates::NamedEstimates;
use super::files::Files;
use super::map::{self, ChosenMap, Request};
use crate::base::error::Result;
use crate::base::text::Text;
use crate::maps::graph::{self, GraphDraft, UsualEnd};
use crate::maps::{self, Map, Projection, Wanted};
use crate::scene::yaml::syntax::Syntax::{self, Either, Flag, List, Number, Table};
use crate::scene::yaml::syntax::{Key, key};
use crate::scene::yaml::{Fields, Node};
use crate::space::{End, Ends, Grid, Spot};

/// A range of costs ends no higher than this.
const HIGHEST_RANDOM_COST: u32 = 1_000_000;

#[rustfmt::skip]
pub const GRAPH: &[Key] = &[
    key("file", Syntax::Text, "An edge list, an adjacency list, a matrix, or a DOT, GraphML, node-link, DIMACS or course file."),
    key("edges", List(&List(&Syntax::Text)), "Each [from, to] or [from, to, cost]. The seed picks a cost such as 1..9."),
    key("nodes", Either(&[Table(None, &List(&Number)), List(&Syntax::Text), Syntax::Text]), "Where each node lies, as [x, y]; a file of those; or only the names."),
    key("directed", Flag, "Whether edges lead one way only."),
    key("h", Either(&[Table(None, &Number), Syntax::Text]), "Each node's estimate of the cost to a goal, or a file of those; 0 where it is left out."),
    key("weight", Syntax::Text, "The attribute or column of the file that holds the costs; none makes every edge cost 1."),
];

/// Reads `node`, the value of the `graph` key of `scene`. The graph comes from `graph.file`, from
/// `graph.edges`, or from the scene's `map`. A graph file that is named on the command line becomes
/// the scene's `map`, and `graph` then only adds options, as in `graph: {directed: true}`.
pub fn read(node: &Node, scene: &Fields<'_>, files: &mut Files) -> Result<ChosenMap> {
    let fields = node.fields_unless_bare(GRAPH)?;
    fields.refuse_both("file", "edges")?;
    if node.is_rows() {
        let hint = "write `graph: {edges: [[S, G, 1]]}`";
        return Err(node.expected("a file, or keys and values", hint));
    }
    let node_keys = NodeKeys::read(&fields, files)?;
    let file = fields.get("file").or(node.bare());
    let map = scene.get("map");
    // `map` cannot stand beside `edges`. Beside `file`, it can only give that file's format.
    if let Some(map) = map
        && (fields.get("edges").is_some() || (file.is_some() && !has_only_format(map)))
    {
        return Err(map.error("`graph` and `map` cannot be used together", "keep one of the two"));
    }
    let mut request = Request::of(scene);
    request.options.wanted = Wanted::Graph;
    request.options.is_directed = fields.read("directed", Node::flag)?;
    request.options.weight = fields.read("weight", Node::text)?;
    let additions = |draft: &mut GraphDraft| {
        node_keys.add_places(draft)?;
        node_keys.add_estimates(draft)
    };
    if node_keys.nodes.is_some() || node_keys.estimates.is_some() {
        request.additions = Some(&additions);
    }
    let chosen = match (file, map) {
        (Some(file), _) => {
            request.options.format =
                map.and_then(|map| map.child("format")).map(Node::named).transpose()?;
            request.read_file(file, "to write a graph in a scene, give it `edges`", files)
        }
        (None, Some(map)) => map::read(map, request, files),
        (None, None) => {
            let map = Arc::new(read_inline(node, &fields, &node_keys)?);
            Ok(ChosenMap { map, name: "the graph".to_owned(), scenario: None })
        }
    };
    // An error about a key such as `graph.weight` points at that key. Any other error points at the
    // file's name.
    chosen.map_err(|error| {
        let option = error.key().and_then(|key| fields.get(key.trim_start_matches("graph.")));
        option.or(file).unwrap_or(node).blame(error)
    })
}

fn has_only_format(map: &Node) -> bool {
    map.child("format").is_some() && map.entries().is_some_and(|entries| entries.len() == 1)
}

/// Reads a graph whose edges are written in the scene.
fn read_inline(node: &Node, fields: &Fields<'_>, node_keys: &NodeKeys<'_>) -> Result<Map> {
    const HOW_TO_WRITE: &str = "write each as [from, to] or [from, to, cost]";
    let weight = fields.get("weight").map(Node::word);
    let ignores_costs = weight.as_deref() == Some(maps::NO_WEIGHT);
    // Any other `weight` names a column or an attribute, which only a file has.
    if !ignores_costs {
        fields.allow_only(|key| key != "weight", "a graph without `file`")?;
    }
    let mut draft = GraphDraft::new(fields.read("directed", Node::flag)?.unwrap_or(false));
    node_keys.add_places(&mut draft)?;
    let edges = match fields.get("edges") {
        Some(edges) => {
            edges.list().ok_or_else(|| edges.expected("a list of edges", HOW_TO_WRITE))?
        }
        None => &[],
    };
    for edge in edges {
        let (from, to, cost) = match edge.list() {
            Some([from, to]) => (from, to, WrittenCost::Fixed(1.0)),
            Some([from, to, cost]) => (from, to, WrittenCost::read(cost)?),
            _ => return Err(edge.expected("an edge", HOW_TO_WRITE)),
        };
        // If `nodes` is given, an edge may name only the nodes in it.
        let name_of = |end: &Node| match node_keys.nodes {
            Some(_) => end.check(draft.known(&name(end)?)),
            None => name(end),
        };
        let from = name_of(from)?;
        let to = name_of(to)?;
        let cost = if ignores_costs { WrittenCost::Fixed(1.0) } else { cost };
        // An edge with a range is added at its highest cost. The seed picks the real one later.
        let highest_cost = match cost {
            WrittenCost::Fixed(cost) => cost,
            WrittenCost::Range([lowest, highest]) => {
                draft.add_cost_range(&from, &to, [lowest, highest]);
                highest.into()
            }
        };
        draft.add_edge(&from, &to, highest_cost, |error| edge.blame(error))?;
    }
    node_keys.add_estimates(&mut draft)?;
    let blamed = node_keys.nodes.unwrap_or(node);
    blamed.check(draft.finish())
}

/// The cost of an edge in a scene.
enum WrittenCost {
    Fixed(f64),
    /// The lowest and the highest whole number that the seed may pick.
    Range([u32; 2]),
}

impl WrittenCost {
    fn read(node: &Node) -> Result<Self> {
        let Some([lowest, highest]) = node.as_range()? else {
            return Ok(Self::Fixed(number(node, "a cost")?));
        };
        if lowest < 0 || highest > HIGHEST_RANDOM_COST.into() {
            return Err(node.expected("costs from 0 to a million", "keep to that range"));
        }
        Ok(Self::Range([lowest as u32, highest as u32]))
    }
}

/// What `nodes` and `h` give, with the files that they name.
struct NodeKeys<'a> {
    nodes: Option<&'a Node>,
    /// The file of places, if `nodes` names one. A place is where a node lies in the picture.
    place_file: Option<Text>,
    estimates: Option<NamedEstimates<'a>>,
}

impl<'a> NodeKeys<'a> {
    fn read(fields: &Fields<'a>, files: &mut Files) -> Result<Self> {
        let nodes = fields.get("nodes");
        let mut place_file = None;
        if let Some(file) = nodes
            && file.entries().is_none()
            && file.list().is_none()
        {
            let path = files.existing(file, "in a scene, places are written as {A: [x, y]}")?;
            place_file = Some(file.check(maps::read_node_file(&path))?);
        }
        let estimates = fields.read("h", |node| NamedEstimates::read(node, files))?;
        Ok(Self { nodes, place_file, estimates })
    }

    /// Gives `draft`, the graph so far, the places under `nodes`. If the draft has no nodes yet,
    /// each name there adds a node. Otherwise each name must be that of a node in the draft.
    fn add_places(&self, draft: &mut GraphDraft) -> Result<()> {
        let Some(nodes) = self.nodes else { return Ok(()) };
        let adds_nodes = draft.builder.names().next().is_none();
        let table = self.place_file.as_ref().map(graph::read_places).transpose()?;
        let projection = table.as_ref().map_or(Projection::YDown, |table| table.projection);
        draft.projection = projection;
        let mut set_place = |name: &str, point: [f64; 2]| {
            let name = if adds_nodes { name.to_owned() } else { draft.known(name)? };
            draft.builder.place(&name, projection.place(point))
        };
        if let (Some(text), Some(table)) = (&self.place_file, table) {
            for line in table.lines {
                set_place(&line.name, line.value)
                    .map_err(|error| text.blame(line.written, error))?;
            }
        } else if let Some(entries) = nodes.entries() {
            for (key, position) in entries {
                let Some([x, y]) = position.list() else {
                    return Err(position.expected("a place", "write it as [x, y]"));
                };
                let name = name(key)?;
                let point = [number(x, "a number")?, number(y, "a number")?];
                key.check(set_place(&name, point))?;
            }
        } else if adds_nodes {
            // A list, such as `[S, A, G]`, gives only the names.
            for item in nodes.items() {
                item.check(draft.builder.node(&name(item)?))?;
            }
        } else {
            return Err(nodes.expected("places", "the file names the nodes; write {A: [x, y]}"));
        }
        Ok(())
    }

    /// Adds `h`, once every node is known.
    fn add_estimates(&self, draft: &mut GraphDraft) -> Result<()> {
        let Some(estimates) = &self.estimates else { return Ok(()) };
        estimates.visit(|name, estimate| {
            let name = draft.known(name)?;
            draft.builder.estimate(&name, estimate)
        })
    }
}

fn name(node: &Node) -> Result<String> {
    match node.text() {
        Ok(name) => Ok(name.trim().to_owned()),
        Err(_) => {
            Err(node
                .expected("the name of a node", "put it in quotes if it is `null` or holds signs"))
        }
    }
}

/// Reads any finite number. `role` is what an error calls it, such as "a cost".
fn number(node: &Node, role: &str) -> Result<f64> {
    let number = node.number(f64::MIN, f64::MAX);
    number.map_err(|_| node.expected(role, "write a plain number, such as 12 or 0.5"))
}

/// Sets a start that nobody named to the node `S`, and such a goal to the node `G`. On a grid they
/// would be corners, but a graph has none.
pub fn find_unnamed_ends(root: &Node, grid: &Grid, ends: &mut Ends) -> Result<()> {
    let names = grid.node_names();
    let find = |end: &mut End, usual: UsualEnd, example: &str| {
        // These two corners are the defaults, so any other end was named by somebody.
        if !matches!(end, End::Spot(Spot::TopLeft | Spot::BottomRight)) {
            return Ok(());
        }
        let Some(node) = usual.find(grid) else {
            let key = usual.key();
            // The error points at what gives the nodes, since a setting may have added to `graph`.
            let graph = root.descendant("graph.edges").or(root.nearest("graph.file"));
            let source = root.nearest("map.file").or(graph).unwrap_or(root);
            let hint = format!("name a node, as in `{key}: {example}` or `--{key} '{example}'`");
            return Err(source.error(format!("the graph needs a {key}"), hint));
        };
        *end = End::Cell(node);
        Ok(())
    };
    // The first and the last name serve only as examples in the hint.
    find(&mut ends.start, UsualEnd::Start, &names[0])?;
    for goal in &mut ends.goals {
        find(goal, UsualEnd::Goal, &names[names.len() - 1])?;
    }
    Ok(())
}
