//! Adjacency lists: a node and its neighbours on each line, or a dict of lists or of dicts.
//!
//! The node that begins a line is its head. A head is marked if a colon or an arrow follows it,
//! as in `A: B, C`. A line such as `A B C` is bare. A list is ragged if some of its nodes have more
//! neighbours than others, and mirrored if it gives every edge in both directions.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::arrows::{Arrow, find_arrow};
use super::attributes::{Attribute, is_number};
use super::directions;
use super::edge_list::is_name;
use super::heads::{Heads, Target, unclear_target};
use super::listing::{ListedEdge, ListedNode, Listing, UsualDirection};
use super::literal::{Found, Literal, read_beside};
use super::matrix::is_no_edge;
use super::sheet::{FileStart, Sheet, before_remark};
use crate::base::error::{Error, Result};
use crate::base::text::Text;
use crate::maps::doubt::Evidence;
use crate::maps::meaning::could_be_cell;
use crate::maps::rows::{Separator, masked, parts, unquoted};
use crate::maps::tokens;

const KIND: &str = "an adjacency list";
const HOW_TO_WRITE: &str = "write a node and its neighbours on each line, as in `A: B 3, C 5`";
/// The keys that may hold a neighbour's name, as `to` does in `{"to": "B", "cost": 3}`.
const NEIGHBOUR_KEYS: [&str; 7] = ["to", "target", "node", "id", "name", "neighbour", "neighbor"];
/// The keys under which a dict that describes a node may have its neighbours.
const LIST_KEYS: [&str; 7] =
    ["connections", "neighbours", "neighbors", "edges", "links", "adjacent", "children"];
/// Fewer lines of numbers than this can have any pattern by chance.
const FEWEST_TELLING_LINES: usize = 4;
/// This many rows are searched for a tab, to tell whether tabs are the separator.
const ROWS_SEARCHED_FOR_TABS: usize = 4;
/// A line with fewer bytes than this, such as `A` or `v1`, is a node and never a title.
const SHORTEST_TITLE: usize = 3;

/// A node with its neighbours.
struct NodeLine<'a> {
    name: Cow<'a, str>,
    neighbours: Vec<Neighbour<'a>>,
    written: &'a str,
}

struct Neighbour<'a> {
    name: Cow<'a, str>,
    attributes: Vec<Attribute<'a>>,
    /// Whether its last number could be a cost, or a part of its name.
    is_unclear: bool,
    written: &'a str,
}

/// The lines of an adjacency list.
struct NodeLines<'a> {
    /// The titles and the comments above the nodes.
    remarks: Vec<&'a str>,
    /// Whether the first line was a count, a title or a header, and so is among the remarks.
    has_title: bool,
    lines: Vec<NodeLine<'a>>,
    /// Whether a colon or an arrow follows the name of each node.
    are_heads_marked: bool,
}

/// How well the file fits an adjacency list.
pub fn evidence(opening: &FileStart<'_>) -> Evidence {
    let dict = opening.literal.as_ref().and_then(find_dict);
    let list = match &dict {
        Some(dict) => NodeLines::of_dict(dict.group),
        None => NodeLines::of_sheet(&opening.sheet),
    };
    let heads = list.heads();
    let pair_count = list.pairs().len();
    // The rows of a table repeat their values. In an adjacency list, each node has only one line,
    // and that line seldom names a neighbour twice.
    let over_a_tenth_repeat = 10 * pair_count < 9 * list.neighbours().count();
    let has_repeats = heads.len() < list.lines.len() || over_a_tenth_repeat;
    let is_two_thirds = |part: usize, whole: usize| 3 * part >= 2 * whole;
    let named_neighbours = list.neighbours().filter(|next| is_name(&next.name)).count();
    let named_heads = heads.iter().filter(|name| is_name(name)).count();
    let are_names =
        is_two_thirds(named_neighbours, pair_count) && is_two_thirds(named_heads, heads.len());
    let looks_like_nodes = are_names || list.are_heads_marked;
    if pair_count == 0 || has_repeats || !looks_like_nodes {
        return Evidence::None;
    }
    // A neighbour is known if it is also the head of a line.
    let known = list.neighbours().filter(|next| heads.contains(&*next.name)).count();
    let known_share = known as f64 / list.neighbours().count() as f64;
    if list.are_heads_marked {
        // `1 -> 2 5` is more likely an edge with its cost, unless 5 is a node too.
        let may_be_edges =
            find_arrow(list.lines[0].written).is_some() && !list.is_ragged() && known_share < 1.0;
        return if known > 0 && !may_be_edges { Evidence::Strong } else { Evidence::Unlikely };
    }
    // Only the opening of a large file is looked at. The lines of most neighbours may come later,
    // so every neighbour is then taken as known.
    bare_evidence(&list, if opening.is_whole { known_share } else { 1.0 })
}

/// How well bare lines fit an adjacency list. `known_share` is the share of the neighbours that
/// have a line of their own.
fn bare_evidence(list: &NodeLines<'_>, known_share: f64) -> Evidence {
    let most_neighbours = list.lines.iter().map(|line| line.neighbours.len()).max().unwrap_or(0);
    let has_costs = list.neighbours().all(|next| !next.attributes.is_empty());
    let has_joined_costs =
        has_costs && list.neighbours().all(|next| next.written.contains([':', '(']));
    let has_numbered_neighbours = list.neighbours().any(|next| is_number(&next.name));
    // An edge list has one neighbour on each line, perhaps with a number that is no node.
    let has_one_each = most_neighbours == 1 && !has_joined_costs;
    let has_one_and_a_cost =
        most_neighbours == 2 && has_numbered_neighbours && !has_costs && known_share < 1.0;
    let is_table_of_numbers =
        has_numbered_neighbours && !has_costs && !list.is_ragged() && !list.is_mirrored();
    if has_one_each || has_one_and_a_cost || is_table_of_numbers || known_share == 0.0 {
        return Evidence::None;
    }
    let has_words =
        list.lines.iter().any(|line| !is_number(&line.name) && !could_be_cell(&line.name));
    let is_unlike_a_table =
        (has_words && !has_numbered_neighbours) || (has_costs && list.is_ragged());
    let is_half_known = known_share >= 0.5;
    if list.is_mirrored() || (is_unlike_a_table && is_half_known) {
        Evidence::Strong
    } else {
        Evidence::Unlikely
    }
}

/// Reads an adjacency list.
pub fn read(text: &Text) -> Result<Listing<'_>> {
    let mut listing = Listing { is_typed_by_a_person: true, ..Listing::of_kind(KIND) };
    // The opening tells cheaply whether this is a dict. Only then is the whole file parsed as one.
    let opening = if tokens::has_brackets(text) { Literal::parse_opening(text) } else { None };
    if opening.as_ref().and_then(find_dict).is_some() {
        let root = Literal::parse(text, &text.content)?;
        let Some(found) = find_dict(&root) else {
            let error = text.error("some node of this dict has no list of neighbours");
            return Err(error.hint("write each as `\"A\": [\"B\", \"C\"]` or `\"A\": {\"B\": 3}`"));
        };
        // Another dict may stand beside the graph, such as the places in `{"A": [0, 1]}`. It is
        // a second graph only if some neighbour in it is also one of its keys.
        let holds_graph = |item: &Literal<'_>| {
            find_dict(item).is_some_and(|dict| has_edge_between_keys(dict.group))
        };
        if let Some(other) = found.beside.iter().find(|item| holds_graph(item)) {
            let error = Error::input("this is a second graph").hint("keep one graph in a file");
            return Err(text.blame(other.written, error));
        }
        NodeLines::of_dict(found.group).add_to(&mut listing);
        read_beside(&mut listing, &found.beside);
        return Ok(listing);
    }
    let sheet = Sheet::read(text)?;
    let list = NodeLines::of_sheet(&sheet);
    if list.are_heads_marked {
        refuse_arrows_to_heads(text, &sheet, &list)?;
    }
    list.refuse_chains(text)?;
    list.refuse_unclear_numbers(text)?;
    let remarks = list.remarks.clone();
    list.add_to(&mut listing);
    directions::follow_stated_direction(&mut listing, remarks.into_iter());
    Ok(listing)
}

/// Fails at a line such as `A <-> B` or `A <- B`, which only an edge list can hold.
fn refuse_arrows_to_heads(text: &Text, sheet: &Sheet<'_>, list: &NodeLines<'_>) -> Result<()> {
    let heads = list.heads();
    for (index, row) in sheet.rows.iter().enumerate() {
        // A title may have any arrow, as long as it names no node.
        let names_a_node = || row.written.split_whitespace().any(|word| heads.contains(word));
        if index == 0 && list.has_title && !names_a_node() {
            continue;
        }
        if find_arrow(before_remark(row.written)).is_some_and(|arrow| arrow.points_left) {
            let error = Error::input("in an adjacency list, arrows lead only to the neighbours");
            return Err(text.blame(row.written, error.hint(HOW_TO_WRITE)));
        }
    }
    Ok(())
}

/// The dict in which each key is a node, and each value the list or the dict of its neighbours.
fn find_dict<'t, 'a>(root: &'t Literal<'a>) -> Option<Found<'t, 'a>> {
    // A dict of places, such as `{"A": [0, 1]}`, has the same shape as a graph. So the first search
    // is for a dict with an edge between two of its keys. Only the second goes by the shape alone.
    let surest = root.find(&|group| has_shape_of_graph(group) && has_edge_between_keys(group));
    surest.or_else(|| root.find(&has_shape_of_graph))
}

/// Whether `group` is a dict, each of whose values could be a node's neighbours.
fn has_shape_of_graph(group: &Literal<'_>) -> bool {
    // Variables, as in `a = [1]`, are parsed as keys too. But no braces stand around them, so they
    // do not make a dict.
    let is_in_braces = group.written.starts_with('{') || group.written.starts_with("dict");
    let lists_neighbours =
        |node: &Literal<'_>| node.is_group() && node.items.iter().all(could_be_neighbour);
    is_in_braces && group.is_dict() && group.items.iter().all(lists_neighbours)
}

/// Whether `item` is like `"B": 3`, `"B"`, `("B", 3)` or `{"to": "B", "cost": 3}`. A longer list,
/// such as the row `[0, 1, 0]` of a map, is no neighbour.
fn could_be_neighbour(item: &Literal<'_>) -> bool {
    let is_at_most_a_pair = item.items.len() <= 2;
    item.key.is_some() || is_at_most_a_pair || item.is_dict()
}

/// Whether some neighbour in `dict` is also one of its keys, as B is in `{"A": ["B"], "B": []}`.
fn has_edge_between_keys(dict: &Literal<'_>) -> bool {
    let keys: FxHashSet<&str> = dict.items.iter().filter_map(|node| node.key.as_deref()).collect();
    let mut neighbours = dict.items.iter().flat_map(|node| neighbour_items(node, &keys));
    neighbours.any(|item| keys.contains(&*neighbour_in_dict(item, &keys).name))
}

/// The items of `node` that are neighbours. They stand directly in it, or under a key such as
/// `connections`, unless that key is the name of one of the `nodes`.
fn neighbour_items<'t, 'a>(node: &'t Literal<'a>, nodes: &FxHashSet<&str>) -> &'t [Literal<'a>] {
    let is_list = |item: &&Literal<'a>| {
        let is_list_key = |key: &str| LIST_KEYS.contains(&key) && !nodes.contains(key);
        item.is_group() && item.key.as_deref().is_some_and(is_list_key)
    };
    &node.items.iter().find(is_list).unwrap_or(node).items
}

/// One item of a node's list or dict. `nodes` are the keys of the whole dict.
fn neighbour_in_dict<'a>(item: &Literal<'a>, nodes: &FxHashSet<&str>) -> Neighbour<'a> {
    let cost = |value: &Literal<'a>| {
        if value.is_group() {
            value.attributes(&[])
        } else {
            vec![Attribute::new("cost", value.text())]
        }
    };
    let (name, attributes) = if let Some(key) = &item.key {
        // This is like `"B": 3`.
        (key.clone(), cost(item))
    } else if let Some(name) = item.get(&NEIGHBOUR_KEYS) {
        // This is like `{"to": "B", "cost": 3}`.
        (name.text(), item.attributes(&NEIGHBOUR_KEYS))
    } else if let [only] = &item.items[..]
        && let Some(key) = &only.key
    {
        // This is like `{"B": 3}`.
        (key.clone(), cost(only))
    } else if let [first, second] = &item.items[..]
        && !nodes.contains(&*item.text())
    {
        // This is like `("B", 3)`, and is not itself the name of a node, as `(0, 1)` may be.
        // A program that sorts its pairs in a heap writes the cost first, as in `(3, "B")`.
        let is_cost_first =
            is_number(&first.text()) && !is_number(&second.text()) && !second.is_dict();
        if is_cost_first { (second.text(), cost(first)) } else { (first.text(), cost(second)) }
    } else {
        (item.text(), Vec::new())
    };
    Neighbour { name, attributes, is_unclear: false, written: item.written }
}

impl<'a> NodeLines<'a> {
    fn of_dict(dict: &Literal<'a>) -> Self {
        let nodes: FxHashSet<&str> =
            dict.items.iter().filter_map(|node| node.key.as_deref()).collect();
        let mut lines = Vec::new();
        for node in &dict.items {
            let items = neighbour_items(node, &nodes);
            lines.push(NodeLine {
                name: node.key.clone().unwrap_or_default(),
                neighbours: items.iter().map(|item| neighbour_in_dict(item, &nodes)).collect(),
                written: node.written,
            });
        }
        // A dict that gives every node a value for every node, itself included, is a matrix. There
        // a value such as 0 means that there is no edge.
        let names_every_node = |line: &NodeLine<'_>| {
            line.neighbours.len() == nodes.len()
                && line.neighbours.iter().all(|next| nodes.contains(&*next.name))
        };
        if lines.iter().all(names_every_node) {
            for line in &mut lines {
                line.neighbours.retain(|next| {
                    !next.attributes.first().is_some_and(|cost| is_no_edge(&cost.value))
                });
            }
        }
        Self { remarks: Vec::new(), has_title: false, lines, are_heads_marked: true }
    }

    fn of_sheet(sheet: &Sheet<'a>) -> Self {
        let written: Vec<&str> = sheet.rows.iter().map(|row| before_remark(row.written)).collect();
        let marked: Vec<_> = written.iter().map(|line| split_marked_head(line)).collect();
        // The heads count as marked if more than half of the lines have a mark.
        let are_heads_marked = 2 * marked.iter().flatten().count() > written.len();
        // Each of these holds a line as it is written, its head, and its items.
        let mut split_lines = Vec::new();
        let mut heads;
        if are_heads_marked {
            heads = Heads::of(marked.iter().flatten().map(|&(head, _)| head));
            let rests: Vec<&str> =
                marked.iter().flatten().map(|&(_, rest)| without_brackets(rest)).collect();
            let separator = separator_after_heads(&rests);
            for (&line, head_and_rest) in written.iter().zip(marked) {
                let (head, rest) = head_and_rest.unwrap_or((line, ""));
                split_lines.push((line, head, items_after_head(rest, separator, &heads)));
            }
        } else {
            let separator = separator_of_items(sheet);
            for line in written {
                if let [head, items @ ..] = &parts(line, separator)[..] {
                    split_lines.push((line, *head, items.to_vec()));
                }
            }
            heads = Heads::of(split_lines.iter().map(|&(_, head, _)| head));
        }
        let all_items = split_lines.iter().flat_map(|(_, _, items)| items);
        heads.learn_commas(all_items.map(|item| without_pair_brackets(item)));
        let mut lines = Vec::new();
        for (written, head, items) in split_lines {
            let neighbours = neighbours_of(&items, &heads);
            lines.push(NodeLine { name: unquoted(head), neighbours, written });
        }
        let remarks = sheet.comments.iter().map(|row| row.written).collect();
        let mut list = Self { remarks, has_title: false, lines, are_heads_marked };
        list.move_title_to_remarks();
        list.pair_numbers_with_costs();
        list
    }

    /// Moves the first line to the remarks if it counts the other lines, or if it is a title or a
    /// header whose words appear on no other line.
    fn move_title_to_remarks(&mut self) {
        let [first, rest @ ..] = &self.lines[..] else { return };
        let mut names = FxHashSet::default();
        for line in rest {
            names.insert(&line.name);
            names.extend(line.neighbours.iter().map(|neighbour| &neighbour.name));
        }
        // A lone `5` above five more lines is their count. But if 5 is named as a neighbour and has
        // no other line, then this is the line of node 5.
        let equals_line_count = first.neighbours.is_empty() && first.name.parse() == Ok(rest.len());
        let has_other_line = rest.iter().any(|line| line.name == first.name);
        let is_only_line_of_node = names.contains(&first.name) && !has_other_line;
        let is_count = equals_line_count && !is_only_line_of_node;

        // A title is like `My graph`. It needs at least two lines under it, since one line is too
        // little to show that its words are unused.
        let is_unused = !names.contains(&first.name)
            && !first.neighbours.iter().any(|neighbour| names.contains(&neighbour.name));
        let is_marked = self.are_heads_marked && split_marked_head(first.written).is_some();
        let is_words = !is_number(&first.name) && first.written.trim().len() >= SHORTEST_TITLE;
        let is_title = is_unused && is_words && !is_marked && rest.len() > 1;
        if is_count || is_title {
            self.remarks.push(first.written);
            self.has_title = true;
            self.lines.remove(0);
        }
    }

    /// Reads `1 2 7 3 9` as node 1 with the neighbours 2 and 3, at costs of 7 and 9, if nothing
    /// else explains the numbers that are no nodes.
    fn pair_numbers_with_costs(&mut self) {
        let heads = self.heads();
        let is_node = |next: &Neighbour<'_>| heads.contains(&*next.name);
        let is_paired = |line: &NodeLine<'_>| {
            line.neighbours.len().is_multiple_of(2)
                && line.neighbours.iter().step_by(2).all(is_node)
        };
        // Lines of one length could also be a table, so only ragged ones are read in this way.
        let has_costs = self.are_neighbours_plain_numbers()
            && self.lines.iter().all(is_paired)
            && !self.neighbours().all(is_node)
            && self.is_ragged();
        if !has_costs {
            return;
        }
        for line in &mut self.lines {
            let mut items = std::mem::take(&mut line.neighbours).into_iter();
            while let (Some(mut neighbour), Some(cost)) = (items.next(), items.next()) {
                neighbour.attributes.push(Attribute::new("cost", cost.name));
                line.neighbours.push(neighbour);
            }
        }
    }

    /// The nodes that have a line.
    fn heads(&self) -> FxHashSet<&str> {
        self.lines.iter().map(|line| &*line.name).collect()
    }

    fn neighbours(&self) -> impl Iterator<Item = &Neighbour<'a>> {
        self.lines.iter().flat_map(|line| &line.neighbours)
    }

    /// Each node with each of its neighbours.
    fn pairs(&self) -> FxHashSet<(&str, &str)> {
        let mut pairs = FxHashSet::default();
        for line in &self.lines {
            pairs.extend(line.neighbours.iter().map(|next| (&*line.name, &*next.name)));
        }
        pairs
    }

    /// Whether every neighbour is a number, with no cost attached to it.
    fn are_neighbours_plain_numbers(&self) -> bool {
        self.neighbours().all(|next| next.attributes.is_empty() && is_number(&next.name))
    }

    /// Whether each node is a neighbour of all its neighbours.
    fn is_mirrored(&self) -> bool {
        let pairs = self.pairs();
        pairs.iter().all(|&(from, to)| from != to && pairs.contains(&(to, from)))
    }

    /// Whether some nodes have more neighbours than others.
    fn is_ragged(&self) -> bool {
        self.lines.iter().any(|line| line.neighbours.len() != self.lines[0].neighbours.len())
    }

    /// Fails at a line such as `A -> B -> C`.
    fn refuse_chains(&self, text: &Text) -> Result<()> {
        let has_arrow =
            |next: &&Neighbour<'_>| find_arrow(next.written).is_some_and(|arrow| arrow.is_one_way);
        let Some(neighbour) = self.neighbours().find(has_arrow) else { return Ok(()) };
        let error = Error::input("these arrows could be a path, or a list of neighbours");
        Err(text.blame(neighbour.written, error.hint(HOW_TO_WRITE)))
    }

    /// Fails where a number could be a cost, or else a neighbour, a place or a part of a name.
    fn refuse_unclear_numbers(&self, text: &Text) -> Result<()> {
        if let Some(unclear) = self.neighbours().find(|next| next.is_unclear) {
            return Err(text.blame(unclear.written, unclear_target()));
        }
        let heads = self.heads();
        let stray =
            self.neighbours().find(|next| is_number(&next.name) && !heads.contains(&*next.name));
        // Where nodes are numbered, such a number may be a node that has no line of its own.
        if let Some(stray) = stray
            && !heads.iter().any(|name| is_number(name))
        {
            let error =
                Error::input("this number is no node, and follows no neighbour as its cost");
            return Err(text.blame(stray.written, error.hint(HOW_TO_WRITE)));
        }
        // In `1 2 7 3 9`, every second number may be a cost. Two things suggest so: a number that
        // is no node, or many ragged lines that all have an even number of neighbours.
        let are_all_even = self.lines.iter().all(|line| line.neighbours.len().is_multiple_of(2));
        let has_many_ragged_lines = self.lines.len() >= FEWEST_TELLING_LINES && self.is_ragged();
        let may_be_costs = are_all_even
            && self.are_neighbours_plain_numbers()
            && (stray.is_some() || has_many_ragged_lines);
        if may_be_costs && !self.is_mirrored() {
            let error = Error::input("every second number here could be a neighbour or a cost");
            let hint = "join each cost to its neighbour, as in `1 2:7 3:9`; \
                        or, for neighbours alone, write an edge list";
            return Err(text.blame(self.lines[0].written, error.hint(hint)));
        }
        Ok(())
    }

    fn add_to(self, listing: &mut Listing<'a>) {
        if self.has_title {
            listing.facts.push("its first line is no node".to_owned());
        }
        // `A: B` says where A leads. Bare lines are also how networkx saves an undirected graph.
        listing.usual_direction =
            if self.are_heads_marked { UsualDirection::OneWay } else { UsualDirection::Unknown };
        for line in self.lines {
            for Neighbour { name, attributes, written, .. } in line.neighbours {
                listing.edges.push(ListedEdge {
                    from: line.name.clone(),
                    to: name,
                    is_one_way: None,
                    attributes: attributes.into(),
                    written,
                });
            }
            listing.nodes.push(ListedNode::named(line.name, line.written));
        }
    }
}

/// The node and the rest of a line such as `A: B, C` or `A -> B C`.
fn split_marked_head(line: &str) -> Option<(&str, &str)> {
    let outside_quotes = masked(line);
    let colon = outside_quotes.find(':');
    if let Some(Arrow { offset, end, is_one_way: true, points_left: false }) = find_arrow(line)
        && colon.is_none_or(|colon| offset < colon)
    {
        return Some((&line[..offset], &line[end..]));
    }
    let colon = colon?;
    let head = &line[..colon];
    let rest = &line[colon + 1..];
    // The colon marks a head in `A:B` and in `New York: B`. But in `b,a:2` and `b a:2`, it joins
    // a neighbour to its cost.
    let is_one_word = !outside_quotes[..colon].trim().contains([' ', '\t', ',', ';']);
    let is_spaced = rest.is_empty() || rest.starts_with([' ', '\t']);
    let head_is_list = outside_quotes[..colon].contains([',', ';']);
    if is_one_word || (is_spaced && !head_is_list) { Some((head, rest)) } else { None }
}

/// `rest` without a pair of square or curly brackets around the whole of it.
fn without_brackets(rest: &str) -> &str {
    let rest = rest.trim();
    // `masked` turns all that is inside brackets into `_`, so one list leaves only `_` and then
    // its closing bracket.
    let is_one_list = rest.starts_with(['[', '{'])
        && matches!(masked(rest)[1..].trim_start_matches('_'), "]" | "}");
    if is_one_list { &rest[1..rest.len() - 1] } else { rest }
}

/// The separator in the `rests`, which are the lines without their heads. In `B,3 C,5` it is the
/// space, and the commas only join costs to neighbours.
fn separator_after_heads(rests: &[&str]) -> Separator {
    let has_joined_cost =
        |word: &&str| word.split_once(',').is_some_and(|(_, cost)| cost.parse::<f64>().is_ok());
    let is_spaced = |rest: &&str| {
        parts(rest, Separator::Spaces).into_iter().filter(has_joined_cost).count() > 1
    };
    if rests.iter().any(is_spaced) {
        return Separator::Spaces;
    }
    for separator in [b';', b','] {
        if rests.iter().any(|rest| masked(rest).contains(char::from(separator))) {
            return Separator::Character(separator);
        }
    }
    Separator::Spaces
}

/// The items of the `rest` of a line, after its node and the colon.
fn items_after_head<'a>(rest: &'a str, separator: Separator, heads: &Heads<'_>) -> Vec<&'a str> {
    let rest = without_brackets(rest);
    // In `Boston: New York 4`, the rest is one neighbour if `New York` is the head of some line.
    // It must not be split at its spaces.
    let name = heads.read(rest).name;
    let is_one_neighbour = !is_number(&name) && heads.is_name(&name);
    if is_one_neighbour { vec![rest] } else { parts(rest, separator) }
}

/// The separator in bare lines. With tabs, the commas in `2,7` only join costs to neighbours.
fn separator_of_items(sheet: &Sheet<'_>) -> Separator {
    let mut rows = sheet.rows.iter().take(ROWS_SEARCHED_FOR_TABS);
    let has_tabs_between = rows.any(|row| row.written.trim().contains('\t'));
    if has_tabs_between { Separator::Character(b'\t') } else { sheet.separator }
}

/// The neighbours among `items`. A cost is joined to its neighbour, or is the item after a name.
fn neighbours_of<'a>(items: &[&'a str], heads: &Heads<'_>) -> Vec<Neighbour<'a>> {
    let mut neighbours: Vec<Neighbour<'a>> = Vec::new();
    for &item in items {
        let written = item.trim();
        let unbracketed = written.trim_matches(['(', ')', '[', ']']);
        if let Some(last) = neighbours.last_mut()
            && is_cost_of(last, written, unbracketed)
        {
            if !join_number_to_name(last, written, heads) {
                last.attributes.push(Attribute::new("cost", unbracketed));
            }
            continue;
        }
        let Target { name, cost, is_unclear } = heads.read(without_pair_brackets(written));
        let attributes = cost.into_iter().map(|cost| Attribute::new("cost", cost)).collect();
        neighbours.push(Neighbour { name, attributes, is_unclear, written });
    }
    neighbours
}

/// `item` without the brackets of a pair such as `(B, 3)`.
fn without_pair_brackets(item: &str) -> &str {
    let item = item.trim();
    let is_pair = item.starts_with(['(', '[']) && item.ends_with([')', ']']);
    if is_pair { item.trim_matches(['(', ')', '[', ']']) } else { item }
}

/// Where spaces separate the items, they also split a name such as `Room 2`. This joins `number` to
/// the name of `neighbour` if the `heads` show that it belongs there, and says whether it did.
/// If the heads allow both readings, it marks `neighbour` as unclear.
fn join_number_to_name(neighbour: &mut Neighbour<'_>, number: &str, heads: &Heads<'_>) -> bool {
    // A name that is in quotes, or that has its number already, is complete.
    if !heads.has_numbered_names() || neighbour.name != neighbour.written {
        return false;
    }
    let joined = format!("{} {number}", neighbour.name);
    let Target { cost, is_unclear, .. } = heads.read(&joined);
    neighbour.is_unclear = is_unclear;
    if cost.is_some() || !heads.is_name(&joined) {
        return false;
    }
    neighbour.name = joined.into();
    true
}

/// Whether the item after `neighbour` is its cost, and not another neighbour. The item is given
/// as it is `written`, and without its brackets.
fn is_cost_of(neighbour: &Neighbour<'_>, written: &str, unbracketed: &str) -> bool {
    if !is_number(unbracketed) || !neighbour.attributes.is_empty() {
        return false;
    }
    // A number after a name, as in `B 3`, is its cost.
    if !is_number(&neighbour.name) {
        return true;
    }
    // After a number, a cost must be in brackets: `2 (7)`. Both `2 7` and `(2) (7)` are two
    // neighbours, and `(3,7)` is a neighbour with a cost.
    let is_in_brackets = unbracketed != written && !unbracketed.contains(',');
    let is_neighbour_plain = neighbour.name == neighbour.written;
    is_in_brackets && is_neighbour_plain
}
