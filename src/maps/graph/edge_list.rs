//! Edge lists: each line has two names, and perhaps a cost or other columns.

use rustc_hash::FxHashSet;

use super::arrows::find_arrow;
use super::attributes::{Attribute, as_number, is_number};
use super::directions;
use super::edge_lines::{EdgeLine, EdgeLines};
use super::heads::unclear_target;
use super::listing::{ListedEdge, ListedNode, Listing};
use super::literal::{Found, Literal, read_beside};
use super::sheet::{FileStart, Sheet};
use crate::base::error::{Error, Result};
use crate::base::text::{Text, counted};
use crate::maps::doubt::{Evidence, Unexplained};
use crate::maps::meaning::could_be_cell;
use crate::maps::options::MapOptions;
use crate::maps::rows::Separator;
use crate::maps::tokens;

/// The columns of a list that has no header.
const USUAL_COLUMNS: [&str; 3] = ["from", "to", "cost"];
const ONE_EDGE_A_LINE: &str = "write one edge on a line, as in `S, A, 3`";
/// A line with one of these words alone begins a section, in some home-made format.
const SECTIONS: [&str; 7] =
    ["nodes", "vertices", "edges", "arcs", "links", "connections", "heuristics"];
/// With this many rows, pairs of numbers may be edges even if the nodes' numbers have gaps.
const MANY_ROWS: usize = 8;
/// A table of cells that is as narrow as an edge list hardly ever has this many rows.
const VERY_MANY_ROWS: usize = 20;
/// This many lines are enough to tell whether tuples are the names of nodes.
const TUPLE_SAMPLE: usize = 8;
/// A file with fewer different numbers than this, such as only 0 and 1, is a map of cells.
const FEWEST_NUMBERED_NODES: usize = 3;
/// A table of costs usually has fewer different numbers than this.
const MANY_NUMBERS: usize = 10;
/// A stated count of nodes may be up to this many times the number of nodes that the edges name. A
/// higher count probably counts something else.
const MOST_COUNTED_PER_USED_NODE: usize = 10;

/// The list of tuples in a file such as `edges = [('A', 'B', 3), ...]`.
fn find_tuples<'t, 'a>(text: &Text, root: &'t Literal<'a>) -> Option<Found<'t, 'a>> {
    // In `(0, 0) (0, 1)`, each tuple is the name of a node.
    if text.filled_lines().take(TUPLE_SAMPLE).any(|line| line.text.contains(") (")) {
        return None;
    }
    // A tuple has two ends, and perhaps a cost or a dict after them.
    let is_tuple = |item: &Literal<'_>| {
        let has_ends = item.items.iter().take(2).all(|end| end.key.is_none() && !end.is_dict());
        item.key.is_none() && (2..=3).contains(&item.items.len()) && has_ends
    };
    let holds_tuples = |item: &Literal<'_>| item.items.iter().all(Literal::is_group);
    let found = root.find(&|group| {
        // A list of two or three edges, such as `[(A, B), (B, C)]`, passes for a tuple itself.
        // So the group around that list must not be taken for a list of one edge.
        let is_wrapper = group.items.len() == 1 && holds_tuples(&group.items[0]);
        !group.items.is_empty() && !is_wrapper && group.items.iter().all(is_tuple)
    })?;
    // With a second such list, as in `{A: [(B, 3)], B: [(C, 1)]}`, each list holds the
    // neighbours of a node, and is not a list of edges.
    let is_another = |item: &&Literal<'_>| item.is_group() && !item.is_dict() && holds_tuples(item);
    if found.beside.iter().any(is_another) { None } else { Some(found) }
}

/// How well the file fits an edge list. A narrow table of cells can look much the same.
pub fn evidence(opening: &FileStart<'_>) -> Evidence {
    let tuples = opening.literal.as_ref().and_then(|root| find_tuples(opening.text, root));
    let lines = match &tuples {
        Some(found) => EdgeLines::of_tuples(found.group),
        None => EdgeLines::of_sheet(opening.sheet.clone()),
    };
    if lines.header.as_ref().is_some_and(|header| header.has_usual_end_titles) {
        return Evidence::Strong;
    }
    let rows: Vec<&EdgeLine<'_>> = lines.body.iter().filter(|line| line.fields.len() > 1).collect();
    let pairs: FxHashSet<[&str; 2]> = rows.iter().filter_map(|row| as_edge(&lines, row)).collect();
    // Rows such as `A -> Gate 1,3` and `A -> Gate 2,4` give one pair, but may be two edges.
    let edge_count = pairs.len().max(rows.iter().filter(|row| row.is_unclear).count());
    // Up to a third of the rows may be faulty. `read` will report the faulty rows.
    if pairs.is_empty() || 3 * edge_count < 2 * rows.len() {
        return Evidence::None;
    }
    let names: FxHashSet<&str> = pairs.iter().flatten().copied().collect();
    // Edges are joined if some node is an end of several edges. In a long file, such a node may
    // come only after the opening, so a long file counts as joined.
    let is_joined = names.len() < 2 * pairs.len() || !opening.is_whole;
    let rows_with_costs = rows.iter().filter(|row| row.fields.len() > 2).count();
    let has_costs = 2 * rows_with_costs > rows.len();

    // No table of cells has arrows or dicts.
    if rows.iter().all(|row| row.is_one_way == Some(true) || row.dict.is_some()) {
        // In `A -> B C`, `B C` is more likely two neighbours than one name, unless an edge
        // begins at `B C`.
        let origins: FxHashSet<&str> = pairs.iter().map(|&[from, _]| from).collect();
        let is_two_names = |name: &&str| match name.split_once(' ') {
            Some(_) if origins.contains(name) => false,
            Some((first, second)) => names.contains(first) || names.contains(second),
            None => false,
        };
        let lists_neighbours = pairs.iter().map(|[_, to]| to).any(is_two_names) && !has_costs;
        return if lists_neighbours { Evidence::Unlikely } else { Evidence::Strong };
    }
    if names.iter().all(|name| is_number(name)) {
        return match tuples {
            // Points and small tables are written in brackets too.
            Some(_) if has_costs => Evidence::Unlikely,
            Some(_) => Evidence::None,
            None if !is_joined => Evidence::Unlikely,
            None => numbered_evidence(&lines, &rows, &names, pairs.len()),
        };
    }
    // A column of names beside a column of numbers is a table with titled rows.
    if pairs.iter().all(|[from, to]| !is_number(from) && is_number(to)) {
        return Evidence::None;
    }
    let has_named_ends_and_costs = has_costs && !names.iter().any(|name| is_number(name));
    // In a map of cells, A and B may mark the start and the goal. But such a map does not have
    // several rows of two letters and a cost, such as `A B 3`.
    let has_only_cells = names.iter().all(|name| is_number(name) || could_be_cell(name));
    let has_rows_like_edges = has_named_ends_and_costs && rows.len() > 1;
    let may_be_cells = has_only_cells && !has_rows_like_edges;
    // Rows that share no name are more likely records, such as people with their ages. A list
    // of only one or two edges, though, need not share a name.
    let is_too_short_to_join =
        has_named_ends_and_costs && rows.len() <= 2 && lines.header.is_none();
    let may_be_records = !is_joined && !is_too_short_to_join;
    // One word among several numbers may be a slip in a table of costs.
    let has_one_word = names.len() > 2 && names.iter().filter(|name| !is_number(name)).count() == 1;
    if may_be_cells || may_be_records || has_one_word {
        Evidence::Unlikely
    } else {
        Evidence::Strong
    }
}

/// The ends of `line`, if it looks like an edge between two nodes.
fn as_edge<'b>(lines: &EdgeLines<'_>, line: &'b EdgeLine<'_>) -> Option<[&'b str; 2]> {
    let [from, to] = lines.ends(line)?;
    let [_, last_end] = lines.end_columns();
    let others = &line.fields[last_end + 1..];
    let has_cost_or_nothing =
        others.is_empty() || others.iter().any(|field| field.contains(char::is_numeric));
    // With no header, a line such as `1 0 0 1` or `S W W G` is a row of a table.
    let is_table_row =
        others.len() > 1 && (is_number(to) || could_be_cell(to)) && lines.header.is_none();
    // In `A: B, C`, the first field is a node with its neighbour.
    let lists_neighbours = from.contains(": ");
    let has_two_names = from != to && is_name(from) && is_name(to);
    if has_two_names && has_cost_or_nothing && !is_table_row && !lists_neighbours {
        Some([from, to])
    } else {
        None
    }
}

/// Whether `word` could be the name of a node. A drawn map with spaces in it splits into pieces
/// such as `S..#` and `XXGX`, which are not names.
pub fn is_name(word: &str) -> bool {
    // `S . .` and `1 0` are rows of a map, while `A 1` and `New York` are names.
    let is_spaced_row = |(first, rest): (&str, &str)| {
        first.len() == 1 && (is_number(first) || !rest.contains(char::is_numeric))
    };
    let drawn_signs = word.matches(['#', '*', '|', '@', '%', '█', '+']).count();
    let is_mostly_signs = 2 * drawn_signs > word.chars().count();
    // `(S)` is a marked cell, while `(0, 1)` is a name.
    let is_marked_cell =
        word.starts_with('(') && word.ends_with(')') && word.contains(char::is_alphabetic);
    // Drawn maps have these characters for the start, the goal, walls, floor and terrain.
    let is_run_of_cells =
        word.len() > 1 && word.chars().all(|letter| "SGEXW._#*@%|".contains(letter));
    let is_drawn = is_mostly_signs
        || is_marked_cell
        || is_run_of_cells
        || word.contains("..")
        || word.contains("##")
        || word.split_once(' ').is_some_and(is_spaced_row)
        || word.starts_with(['.', '+', '-']);
    is_number(word) || (word.contains(char::is_alphanumeric) && !is_drawn)
}

/// The evidence of a list whose nodes are all numbers, with `pair_count` different edges.
fn numbered_evidence(
    lines: &EdgeLines<'_>,
    rows: &[&EdgeLine<'_>],
    names: &FxHashSet<&str>,
    pair_count: usize,
) -> Evidence {
    let numbers: Option<Vec<usize>> = names.iter().map(|name| name.parse().ok()).collect();
    let Some(numbers) = numbers else { return Evidence::None };
    if numbers.len() < FEWEST_NUMBERED_NODES {
        return Evidence::None;
    }
    let width = rows[0].fields.len();
    if let Some(counts) = Counts::of(lines)
        && counts.edges.is_some()
        && counts.nodes.is_some()
    {
        // `3 3` is also the size of a table with three rows of three.
        let is_size = counts.nodes == Some(width) && counts.edges == Some(rows.len());
        return if is_size { Evidence::Possible } else { Evidence::Strong };
    }
    // Nodes are usually numbered from 0 or 1 with no gaps, so no number is over their count.
    let are_numbered_closely = numbers.iter().all(|&number| number <= numbers.len());
    let costs_zero =
        |row: &&EdgeLine<'_>| row.fields.get(2).and_then(|cost| as_number(cost)) == Some(0.0);
    // A 0 among few different numbers is more likely a wall in a table of costs.
    let has_walls = numbers.len() < MANY_NUMBERS && rows.iter().any(costs_zero);
    // The rows of a table often begin with the same two numbers, while edges seldom repeat.
    let over_a_tenth_repeat = 10 * pair_count < 9 * rows.len();
    // `evidence` has already accepted a header with the usual column titles. Any other header may
    // belong to a table.
    let has_unusual_header = lines.header.is_some();
    if has_walls || over_a_tenth_repeat || has_unusual_header {
        Evidence::Unlikely
    } else if rows.len() >= VERY_MANY_ROWS {
        Evidence::Strong
    } else if are_numbered_closely || rows.len() >= MANY_ROWS {
        Evidence::Possible
    } else {
        Evidence::Unlikely
    }
}

/// The counts of nodes and edges that a file states above its edges.
struct Counts {
    nodes: Option<usize>,
    edges: Option<usize>,
}

impl Counts {
    /// The counts that `lines` state, if there are any and they fit the edges that follow.
    fn of(lines: &EdgeLines<'_>) -> Option<Self> {
        let fields = lines.counts.iter().flat_map(|line| &line.fields);
        let numbers: Vec<usize> = fields.filter_map(|field| field.parse().ok()).collect();
        if numbers.is_empty() {
            return None;
        }
        let edge_count = lines.edge_count();
        let names = lines.node_names();
        // Some nodes may have no edge, and a list may give each edge from both of its ends.
        let fits_nodes = |count: usize| count >= names.len();
        let fits_edges = |count: usize| count == edge_count || 2 * count == edge_count;
        let (nodes, edges) = match numbers[..] {
            [nodes, edges] if fits_nodes(nodes) && fits_edges(edges) => (Some(nodes), Some(edges)),
            [edges, nodes] if fits_nodes(nodes) && fits_edges(edges) => (Some(nodes), Some(edges)),
            // A lone number that equals both counts is taken for the count of nodes.
            [edges] if edges == edge_count && edges != names.len() => (None, Some(edges)),
            [nodes] if fits_nodes(nodes) => (Some(nodes), None),
            _ => return None,
        };
        Some(Self { nodes, edges })
    }
}

/// Reads an edge list.
pub fn read<'a>(text: &'a Text, options: &MapOptions) -> Result<Listing<'a>, Unexplained> {
    let root =
        if tokens::has_brackets(text) { Literal::parse(text, &text.content).ok() } else { None };
    let tuples = root.as_ref().and_then(|root| find_tuples(text, root));
    let lines = match &tuples {
        Some(found) => EdgeLines::of_tuples(found.group),
        None => EdgeLines::of_sheet(Sheet::read(text)?),
    };
    let mut listing = Listing { is_typed_by_a_person: true, ..Listing::of_kind("an edge list") };
    if !lines.titles.is_empty() {
        listing.facts.push("it begins with a title".to_owned());
    }
    if lines.header.is_some() {
        listing.facts.push("it has a header".to_owned());
    } else {
        refuse_places(text, &lines)?;
    }
    if lines.commented_edges > 0 {
        listing
            .facts
            .push(format!("{} commented out", counted(lines.commented_edges as u64, "edge")));
    }
    refuse_false_nodes(text, &lines)?;
    read_counts(text, &lines, &mut listing)?;
    for line in &lines.body {
        match &line.fields[..] {
            [name] => listing.nodes.push(ListedNode::named(name.clone(), line.written)),
            _ => listing.edges.push(read_edge(text, &lines, line)?),
        }
    }
    // Lone nodes with no edge are accepted as a graph only if the user has named the format.
    if listing.edges.is_empty() && options.format.is_none() {
        return Err(text.error("this file holds no edges").hint(ONE_EDGE_A_LINE).into());
    }
    if let Some(found) = &tuples {
        read_beside(&mut listing, &found.beside);
    }
    if options.is_directed.is_none() {
        directions::read_direction_column(text, &mut listing)?;
        let remarks = lines.comments.iter().chain(&lines.titles).copied();
        directions::follow_stated_direction(&mut listing, remarks);
    }
    Ok(listing)
}

fn read_edge<'a>(
    text: &Text,
    lines: &EdgeLines<'a>,
    line: &EdgeLine<'a>,
) -> Result<ListedEdge<'a>> {
    let EdgeLine { fields, written, .. } = line;
    if line.is_unclear {
        return Err(text.blame(written, unclear_target()));
    }
    let width = match &lines.header {
        Some(header) => header.column_titles.len(),
        None => USUAL_COLUMNS.len(),
    };
    let column_title = |column: usize| match &lines.header {
        Some(header) => header.column_titles[column].clone(),
        None => USUAL_COLUMNS[column].into(),
    };
    let [from, to] = lines.end_columns();
    if fields.len() > width || fields.len() <= from.max(to) {
        let titles: Vec<_> = (0..width).map(column_title).collect();
        let message = format!("expected {}, found {} values", titles.join(", "), fields.len());
        let hint = if lines.separator == Separator::Spaces {
            "if a name holds a space, put commas between the values; more columns need a header"
        } else {
            "if a value holds the separator, put it in quotes; more columns need a header"
        };
        return Err(text.blame(written, Error::input(message).hint(hint)));
    }
    // In `A {'weight': 3}`, the dict stands where the second node should.
    if fields[from].is_empty() || fields[to].is_empty() || fields[to].starts_with('{') {
        let error = Error::input("this edge lacks one of its two nodes");
        return Err(text.blame(written, error.hint(ONE_EDGE_A_LINE)));
    }
    let mut attributes = Vec::new();
    if let Some(dict) = line.dict {
        let keys_left_out = [];
        // `parse` puts a group around what it reads, so the dict is an item of that group.
        let literal = Literal::parse(text, dict)?;
        attributes =
            literal.items.iter().flat_map(|dict| dict.attributes(&keys_left_out)).collect();
    } else {
        for column in (0..width).filter(|&column| column != from && column != to) {
            let value = fields.get(column).cloned().unwrap_or_default();
            attributes.push(Attribute::new(column_title(column), value));
        }
    }
    Ok(ListedEdge {
        from: fields[from].clone(),
        to: fields[to].clone(),
        is_one_way: line.is_one_way,
        attributes: attributes.into(),
        written,
    })
}

/// Checks the counts above the edges. If the nodes are numbered, and the count includes nodes that
/// no edge names, then every node is added to `listing` in the order of its number.
fn read_counts<'a>(text: &Text, lines: &EdgeLines<'a>, listing: &mut Listing<'a>) -> Result<()> {
    let Some(first) = lines.counts.first() else { return Ok(()) };
    let names = lines.node_names();
    let Some(counts) = Counts::of(lines) else {
        let edge_count = lines.edge_count();
        let error = Error::input(format!(
            "this line is no edge with a cost, and does not count the {} nodes and {edge_count} edges",
            names.len()
        ));
        return Err(text.blame(first.written, error.hint("correct it, or remove it")));
    };
    listing.facts.push("it begins with its counts".to_owned());
    let Some(node_count) = counts.nodes else { return Ok(()) };
    let numbers: Option<Vec<usize>> = names.iter().map(|name| name.parse().ok()).collect();
    let Some(numbers) = numbers else { return Ok(()) };
    let first_number = if numbers.contains(&0) { 0 } else { 1 };
    let all_numbers = first_number..node_count.saturating_add(first_number);
    let has_unused_nodes = node_count > numbers.len();
    let is_believable = node_count <= MOST_COUNTED_PER_USED_NODE * numbers.len();
    let covers_used_nodes = numbers.iter().all(|number| all_numbers.contains(number));
    if has_unused_nodes && is_believable && covers_used_nodes {
        for number in all_numbers {
            listing.nodes.push(ListedNode::named(number.to_string(), first.written));
        }
    }
    Ok(())
}

/// Fails at lines such as `Arad 46.1 21.3` among edges between names. Such a line gives a node's
/// place or estimate.
fn refuse_places(text: &Text, lines: &EdgeLines<'_>) -> Result<()> {
    let mut places = Vec::new();
    let mut placed_names = FxHashSet::default();
    let mut edge_count = 0;
    for line in &lines.body {
        let Some([from, to]) = lines.ends(line) else { continue };
        // Where nodes are numbered, a line of numbers is an edge like any other.
        if is_number(from) {
            return Ok(());
        }
        if is_number(to) && !line.has_arrow() {
            places.push(line);
            placed_names.insert(from);
        } else {
            edge_count += 1;
        }
    }
    // The lines in `places` are edges after all in three cases: the file has no other edges, there
    // is just one such line, or one name begins two of them. No node has two places.
    let has_repeated_name = placed_names.len() < places.len();
    if edge_count == 0 || places.len() < 2 || has_repeated_name {
        return Ok(());
    }
    let error = Error::input("this line gives numbers to one node, and is no edge");
    let hint = "keep only the edges here, and give places as `graph.nodes` and estimates as \
                `graph.h`, each in a file; if these are edges, add the header `from, to, cost`";
    Err(text.blame(places[0].written, error.hint(hint)))
}

/// Fails at a line that would pass for a lone node, but is a heading or an oddly written edge.
fn refuse_false_nodes(text: &Text, lines: &EdgeLines<'_>) -> Result<()> {
    let mut lone_lines = lines.body.iter().filter(|line| line.fields.len() == 1).peekable();
    if lone_lines.peek().is_none() {
        return Ok(());
    }
    let names = lines.node_names();
    for line in lone_lines {
        let name = &*line.fields[0];
        if names.contains(name) {
            continue;
        }
        let mut words = name.split([' ', '\t', ',', ';', '|', ':']);
        let message = if name.ends_with(':') || SECTIONS.contains(&name.to_lowercase().as_str()) {
            "this line is a heading, and an edge list has no sections"
        } else if !name.contains(char::is_alphanumeric)
            || find_arrow(name).is_some()
            || words.any(|word| names.contains(word))
        {
            "this line is not written like the other edges"
        } else {
            continue;
        };
        return Err(text.blame(line.written, Error::input(message).hint(ONE_EDGE_A_LINE)));
    }
    Ok(())
}
