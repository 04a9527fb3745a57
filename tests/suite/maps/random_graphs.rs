//! Random graphs with awkward names, saved in each format as other programs do, read back the same.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::reading::load;
use crate::support::dice::{Dice, cases};

#[rustfmt::skip]
const AWKWARD_NAMES: [&str; 24] = [
    "Pier #2", "#7", "Washington, D.C.", "The \"Hub\"", "'s-Hertogenbosch", "L'Aquila", "A;B",
    "Minneapolis--St. Paul", "Zürich", "東京", "R&D <2>", "(0, 1)", "12", "3.5", "I 95", "50%",
    "a/b", "node", "from", "x -> y", "B", "St. John's", "C:1", "Gate [A]",
];

/// The cost of each edge, by the names of its two ends. A two-way edge is there from both ends.
type Edges = BTreeMap<(String, String), String>;

/// A graph in which every node has an edge.
struct RandomGraph {
    names: Vec<String>,
    is_directed: bool,
    /// Each edge once, as two indices into the names and a cost.
    edges: Vec<(usize, usize, f64)>,
}

impl RandomGraph {
    /// A directed graph has one pair both ways, so that a plain list shows its direction.
    fn new(dice: &mut Dice, pool: &[&str]) -> Self {
        let mut names: Vec<String> = Vec::new();
        let count = dice.roll(4..=8) as usize;
        while names.len() < count {
            let name = dice.pick(pool).to_owned();
            if !names.contains(&name) {
                names.push(name);
            }
        }
        let is_directed = dice.one_in(2);
        let mut edges = Vec::new();
        for to in 1..count {
            let parent = dice.roll(0..=to as u32 - 1) as usize;
            for from in 0..to {
                if from == parent || dice.one_in(3) {
                    edges.push((from, to, f64::from(dice.roll(2..=400)) / 4.0));
                }
            }
        }
        if is_directed {
            edges.push((1, 0, edges[0].2 + 1.0));
        }
        Self { names, is_directed, edges }
    }

    /// Each edge from every end at which it can be entered.
    fn arcs(&self) -> Vec<(usize, usize, f64)> {
        let mut arcs = self.edges.clone();
        if !self.is_directed {
            arcs.extend(self.edges.iter().map(|&(from, to, cost)| (to, from, cost)));
        }
        arcs
    }

    fn neighbours(&self, node: usize) -> Vec<(&str, f64)> {
        let arcs = self.arcs().into_iter().filter(|&(from, ..)| from == node);
        arcs.map(|(_, to, cost)| (self.names[to].as_str(), cost)).collect()
    }

    #[track_caller]
    fn assert_is_read_from(&self, content: &str, dice: &mut Dice) {
        let content = content.replace('\n', dice.pick(&["\n", "\r\n"]));
        let content = format!("{}{content}\n", dice.pick(&["", "\u{feff}"]));
        let end = Value::from(self.names[0].as_str()).to_string();
        let scene = load(&content, &[("start", &end), ("goal", &end)]);
        let scene = scene.unwrap_or_else(|error| panic!("{error}\n{content}"));
        let grid = mazereel::solve(&scene).unwrap().remove(0).maze.grid;
        let graph = grid.graph().unwrap_or_else(|| panic!("cells in\n{content}"));
        let mut found = Edges::new();
        for edge in graph.edges() {
            let from = grid.describe(edge.from);
            let to = grid.describe(edge.to);
            if !graph.is_directed() {
                found.insert((to.clone(), from.clone()), edge.cost.to_string());
            }
            found.insert((from, to), edge.cost.to_string());
        }
        let mut expected = Edges::new();
        for (from, to, cost) in self.arcs() {
            expected.insert((self.names[from].clone(), self.names[to].clone()), cost.to_string());
        }
        assert_eq!(found, expected, "{content}");
        assert_eq!(
            BTreeSet::from_iter(graph.names()),
            BTreeSet::from_iter(&self.names),
            "{content}"
        );
    }
}

/// A field as RFC 4180 writes it.
fn csv_field(text: &str, separator: &str) -> String {
    if text.contains(separator) || text.contains('"') {
        in_doubled_quotes(text)
    } else {
        text.to_owned()
    }
}

fn in_doubled_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// `rows` as a spreadsheet might save them: with a title, margins or decimal commas.
fn spreadsheet(rows: &[Vec<String>], dice: &mut Dice) -> String {
    let separator = dice.pick(&[",", ";", "\t"]);
    let margin = dice.pick(&["", "", separator]);
    let mut lines = Vec::new();
    if dice.one_in(4) {
        lines.push(format!("sep={separator}"));
    }
    if dice.one_in(4) {
        lines.push(format!("Roads of the north{}", separator.repeat(2)));
        lines.push(separator.repeat(2));
    }
    for row in rows {
        let fields: Vec<String> = row.iter().map(|field| csv_field(field, separator)).collect();
        lines.push(format!("{margin}{}{margin}", fields.join(separator)));
    }
    lines.join("\n")
}

fn as_edge_list(graph: &RandomGraph, dice: &mut Dice) -> String {
    let has_index = dice.one_in(3);
    let titles = dice.pick(&[["source", "target", "weight"], ["From", "To", "Distance (km)"]]);
    let mut rows = vec![titles.map(str::to_owned).to_vec()];
    for &(from, to, cost) in &graph.edges {
        rows.push(vec![graph.names[from].clone(), graph.names[to].clone(), cost.to_string()]);
    }
    if has_index {
        for (index, row) in rows.iter_mut().enumerate() {
            row.insert(0, if index == 0 { String::new() } else { (index - 1).to_string() });
        }
    }
    spreadsheet(&rows, dice)
}

fn as_matrix(graph: &RandomGraph, dice: &mut Dice) -> String {
    let no_edge = dice.pick(&["0", "", "inf"]).to_owned();
    let mut rows = vec![[&[String::new()], &graph.names[..]].concat()];
    for name in &graph.names {
        rows.push([vec![name.clone()], vec![no_edge.clone(); graph.names.len()]].concat());
    }
    for (from, to, cost) in graph.arcs() {
        rows[from + 1][to + 1] = cost.to_string();
    }
    spreadsheet(&rows, dice)
}

fn as_adjacency_lines(graph: &RandomGraph, _: &mut Dice) -> String {
    let mut lines = Vec::new();
    for (node, name) in graph.names.iter().enumerate() {
        let item = |(name, cost): (&str, f64)| format!("{} {cost}", in_doubled_quotes(name));
        let items: Vec<String> = graph.neighbours(node).into_iter().map(item).collect();
        lines.push(format!("{}: {}", in_doubled_quotes(name), items.join(", ")));
    }
    lines.join("\n")
}

fn as_dict(graph: &RandomGraph, dice: &mut Dice) -> String {
    let has_pairs = dice.one_in(2);
    let mut dict = json!({});
    for (node, name) in graph.names.iter().enumerate() {
        let neighbours = graph.neighbours(node);
        dict[name] =
            if has_pairs { json!(neighbours) } else { json!(BTreeMap::from_iter(neighbours)) };
    }
    format!("{dict:#}")
}

fn as_node_link(graph: &RandomGraph, dice: &mut Dice) -> String {
    let link = |&(from, to, cost): &(usize, usize, f64)| json!({"weight": cost, "source": graph.names[from], "target": graph.names[to]});
    let nodes: Vec<Value> = graph.names.iter().map(|name| json!({"id": name})).collect();
    let mut file = json!({"directed": graph.is_directed, "graph": {}, "nodes": nodes});
    file[dice.pick(&["links", "edges"])] = graph.edges.iter().map(link).collect();
    // Python escapes all that is not ASCII.
    file.to_string().replace('ü', "\\u00fc")
}

fn as_dot(graph: &RandomGraph, dice: &mut Dice) -> String {
    let name = |node: usize| format!("\"{}\"", graph.names[node].replace('"', "\\\""));
    let (keyword, arrow) = if graph.is_directed { ("digraph", "->") } else { ("graph", "--") };
    let key = dice.pick(&["label", "weight", "len"]);
    let mut text = format!("{keyword} {{\n");
    for &(from, to, cost) in &graph.edges {
        text += &format!("  {} {arrow} {} [{key}={cost}, penwidth=2];\n", name(from), name(to));
    }
    text + "}"
}

fn as_graphml(graph: &RandomGraph, _: &mut Dice) -> String {
    let name = |node: usize| {
        graph.names[node].replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
    };
    let default = if graph.is_directed { "directed" } else { "undirected" };
    let mut text =
        format!("<graphml>\n<key id='d0' attr.name='weight'/>\n<graph edgedefault='{default}'>\n");
    for node in 0..graph.names.len() {
        text += &format!("<node id=\"{}\"/>\n", name(node));
    }
    for &(from, to, cost) in &graph.edges {
        let ends = format!("source=\"{}\" target=\"{}\"", name(from), name(to));
        text += &format!("<edge {ends}><data key='d0'>{cost}</data></edge>\n");
    }
    text + "</graph></graphml>"
}

#[test]
fn a_graph_with_awkward_names_reads_back_from_each_format() {
    let formats =
        [as_edge_list, as_matrix, as_adjacency_lines, as_dict, as_node_link, as_dot, as_graphml];
    for mut dice in cases(150) {
        let graph = RandomGraph::new(&mut dice, &AWKWARD_NAMES);
        for save in formats {
            graph.assert_is_read_from(&save(&graph, &mut dice), &mut dice);
        }
    }
}

#[test]
fn a_graph_of_numbered_nodes_reads_back_from_each_format() {
    for mut dice in cases(100) {
        let mut graph = RandomGraph::new(&mut dice, &AWKWARD_NAMES);
        let node_count = graph.names.len();
        let lines =
            |edges: &[(usize, usize, f64)], line: &dyn Fn(usize, usize, f64) -> String| -> String {
                edges.iter().map(|&(from, to, cost)| line(from + 1, to + 1, cost) + "\n").collect()
            };
        graph.names = (1..=node_count).map(|number| number.to_string()).collect();
        let arcs = graph.arcs();
        let plain = lines(&graph.edges, &|from, to, cost| format!("{from} {to} {cost}"));
        let mut stanford = String::new();
        let mut course = String::from("Nodes:\n");
        for (node, name) in graph.names.iter().enumerate() {
            let items =
                graph.neighbours(node).into_iter().map(|(to, cost)| format!("\t{to},{cost}"));
            stanford += &format!("{name}{}\n", items.collect::<String>());
            course += &format!("{name}: ({node},{})\n", node * node);
        }
        for content in [
            format!("{node_count} {}\n{plain}", graph.edges.len()),
            format!(
                "p sp {node_count} {}\n{}",
                arcs.len(),
                lines(&arcs, &|from, to, cost| format!("a {from} {to} {cost}"))
            ),
            format!(
                "{course}Edges:\n{}",
                lines(&arcs, &|from, to, cost| format!("({from},{to}): {cost}"))
            ),
            plain,
            stanford,
        ] {
            graph.assert_is_read_from(&content, &mut dice);
        }

        graph.names = (0..node_count).map(|number| number.to_string()).collect();
        let mut matrix = vec![vec![0.0; node_count]; node_count];
        for (from, to, cost) in arcs {
            matrix[from][to] = cost;
        }
        let nested = format!("{matrix:?}");
        graph.assert_is_read_from(&nested, &mut dice);
        graph.assert_is_read_from(
            &nested.replace("], ", "\n").replace(['[', ']', ','], ""),
            &mut dice,
        );
    }
}
