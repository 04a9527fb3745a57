//! Sorts the lines of an edge list into titles, counts, a header and the edges themselves.
//!
//! ```text
//! Roads of Romania      a title
//! 20 23                 the counts of nodes and edges; or a header, such as `from to km`
//! Arad Sibiu 140        the body, which has the edges and any lone nodes
//! ```
//!
//! The word at the top of a column of the header is called a column title.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::arrows::{find_arrow, split_at_arrow};
use super::attributes::is_number;
use super::heads::{Heads, Target};
use super::literal::Literal;
use super::sheet::{Sheet, before_remark};
use crate::base::names;
use crate::maps::rows::{Row, Separator, masked, unquoted};

/// What headers call the two ends of an edge, alone or with a word such as `city` or `id`.
#[rustfmt::skip]
const END_TITLES: [[&str; 2]; 14] = [
    ["source", "target"], ["from", "to"], ["src", "dst"], ["src", "dest"], ["source", "destination"],
    ["origin", "destination"], ["source", "dest"], ["origin", "dest"], ["start", "end"], ["u", "v"],
    ["tail", "head"], ["parent", "child"], ["1", "2"], ["a", "b"],
];
/// The words that go with those titles, as in `from_city` and `node1`.
#[rustfmt::skip]
const NODE_WORDS: [&str; 16] = [
    "node", "nodeid", "id", "name", "vertex", "city", "town", "place", "location", "point",
    "station", "stop", "stopid", "airport", "room", "index",
];

/// A file with more lines than this above its edges is not an edge list.
const MAX_TITLES: usize = 10;
/// This many rows are enough to tell whether a file has arrows, even if it has titles too.
const ARROW_SAMPLE: usize = 2 * MAX_TITLES;
/// This many rows are enough to tell whether a column holds numbers.
const COLUMN_SAMPLE: usize = 10;
/// With no header, an edge begins with its two ends, and its cost or its dict comes next.
const COST_COLUMN: usize = 2;
/// A lone name of at most this many characters is a node, and not a title.
const SHORT_NAME: usize = 2;

/// One line below the header.
pub struct EdgeLine<'a> {
    pub fields: Vec<Cow<'a, str>>,
    /// Whether its arrow leads one way. This is `None` if the line has no arrow.
    pub is_one_way: Option<bool>,
    /// A last field such as `{'weight': 3}`, which networkx writes.
    pub dict: Option<&'a str>,
    /// Whether its last number could be a cost, or a part of a name.
    pub is_unclear: bool,
    pub written: &'a str,
}

impl EdgeLine<'_> {
    /// Whether an arrow stands between its two names.
    pub fn has_arrow(&self) -> bool {
        self.is_one_way.is_some()
    }
}

/// The line that names the columns.
pub struct Header<'a> {
    pub column_titles: Vec<Cow<'a, str>>,
    /// The columns of the two ends.
    pub ends: [usize; 2],
    /// Whether those columns have the usual titles, such as `from` and `to`.
    pub has_usual_end_titles: bool,
}

/// An edge list, with each line in its role.
pub struct EdgeLines<'a> {
    pub separator: Separator,
    /// The comments that stand above all other lines.
    pub comments: Vec<&'a str>,
    /// How many comments look like edges that have been commented out.
    pub commented_edges: usize,
    /// The lines of text above the edges. The titles of the columns are in the `header`.
    pub titles: Vec<&'a str>,
    /// The lines of one or two whole numbers that stand first.
    pub counts: Vec<EdgeLine<'a>>,
    pub header: Option<Header<'a>>,
    pub body: Vec<EdgeLine<'a>>,
}

impl<'a> EdgeLines<'a> {
    /// Sorts the rows of `sheet`.
    pub fn of_sheet(sheet: Sheet<'a>) -> Self {
        // In a file of plain rows, `--` is part of a name. So arrows count only if the rows with an
        // arrow are at least half as many as the rows with several fields.
        let sample = &sheet.rows[..sheet.rows.len().min(ARROW_SAMPLE)];
        let no_heads = Heads::default();
        let arrow_rows =
            sample.iter().filter(|row| read_with_arrow(row.written, &no_heads).is_some()).count();
        let split_rows = sample.iter().filter(|row| row.fields.len() > 1).count();
        let has_arrows = arrow_rows > 0 && 2 * arrow_rows >= split_rows;
        let body = if has_arrows {
            let heads = heads_before_arrows(&sheet.rows);
            sheet.rows.into_iter().map(|row| read_among_arrows(row, &heads)).collect()
        } else {
            sheet.rows.into_iter().map(read_without_arrow).collect()
        };
        let mut lines = Self::of_body(sheet.separator, body);
        lines.commented_edges = sheet.commented_rows;
        lines.comments = sheet.comments.iter().map(|row| row.written).collect();
        if lines.header.is_none() {
            lines.header = sheet.comments.last().and_then(|row| lines.header_in_comment(row));
        }
        lines
    }

    /// The edges of a list such as `[('A', 'B', 3), ('B', 'C', 1)]`.
    pub fn of_tuples(list: &Literal<'a>) -> Self {
        let mut body = Vec::new();
        for tuple in &list.items {
            let mut items = &tuple.items[..];
            let mut dict = None;
            // A tuple may end in a dict, as `('A', 'B', {'weight': 3})` does.
            if let [ends @ .., last] = items
                && last.written.starts_with('{')
                && last.is_group()
            {
                items = ends;
                dict = Some(last.written);
            }
            let fields = items.iter().map(Literal::text).collect();
            let written = tuple.written;
            body.push(EdgeLine { fields, is_one_way: None, dict, is_unclear: false, written });
        }
        Self::of_body(Separator::Character(b','), body)
    }

    /// Starts with every line in the `body`, and moves out the top lines that are not edges.
    fn of_body(separator: Separator, body: Vec<EdgeLine<'a>>) -> Self {
        let mut lines = Self {
            separator,
            comments: Vec::new(),
            commented_edges: 0,
            titles: Vec::new(),
            counts: Vec::new(),
            header: None,
            body,
        };
        lines.drop_index();
        lines.take_header();
        if lines.header.is_none() {
            if separator == Separator::Character(b'\t') {
                // With no header to go by, repeated tabs only line the columns up.
                for line in &mut lines.body {
                    line.fields.retain(|field| !field.is_empty());
                }
            }
            lines.take_titles();
            lines.take_counts();
        }
        lines
    }

    /// The columns of the two ends.
    pub fn end_columns(&self) -> [usize; 2] {
        self.header.as_ref().map_or([0, 1], |header| header.ends)
    }

    /// The names of the two ends of `line`, unless it has too few fields.
    pub fn ends<'b>(&self, line: &'b EdgeLine<'_>) -> Option<[&'b str; 2]> {
        let [from, to] = self.end_columns();
        Some([line.fields.get(from)?, line.fields.get(to)?])
    }

    /// The names that the edges use.
    pub fn node_names(&self) -> FxHashSet<&str> {
        self.body.iter().filter_map(|line| self.ends(line)).flatten().collect()
    }

    /// How many lines of the body are edges, and not lone nodes.
    pub fn edge_count(&self) -> usize {
        self.body.iter().filter(|line| line.fields.len() > 1).count()
    }

    /// Drops the index that pandas writes: a first column of 0, 1, 2 and so on, with no title.
    fn drop_index(&mut self) {
        // Fewer than three lines could count up by chance.
        let [first, second, _, ..] = &self.body[..] else { return };
        // A header is one field short, since the index has no column title.
        let has_header =
            first.fields.len() + 1 == second.fields.len() && !is_number(&first.fields[0]);
        // A title such as `Weighted graph` may be one field short too. But only a header has the
        // usual column titles, or is lined up with the columns as pandas prints it.
        let is_lined_up = first.written.starts_with(' ')
            && first.written.chars().count() == second.written.chars().count();
        let is_surely_header = has_header && (titled_ends(&first.fields).is_some() || is_lined_up);
        let first_row = if has_header { 1 } else { 0 };
        let rows = &mut self.body[first_row..];
        let is_indexed = |(index, row): (usize, &EdgeLine<'_>)| match &row.fields[..] {
            // `0 1 5` and `1 2 3` may be a chain of edges with their costs.
            [number, middle, last] => {
                let may_be_edge = is_number(last) && (is_number(middle) || !has_header);
                number.parse() == Ok(index) && (is_surely_header || !may_be_edge)
            }
            [number, _, _, ..] => number.parse() == Ok(index),
            _ => false,
        };
        if rows.iter().enumerate().all(is_indexed)
            && rows.iter().all(|row| row.fields.len() == rows[0].fields.len())
        {
            for row in rows {
                row.fields.remove(0);
            }
        }
    }

    /// Moves the header out of the body, if it is among the first lines. The lines above the header
    /// become the titles.
    fn take_header(&mut self) {
        for index in 0..self.body.len().min(MAX_TITLES) {
            let line = &self.body[index];
            let below = &self.body[index + 1..];
            if let Some(header) = as_header(line, below, self.separator) {
                self.titles = self.body[..index].iter().map(|title| title.written).collect();
                self.header = Some(header);
                self.body.drain(..=index);
                return;
            }
            // The search ends at the first edge, since no header stands below an edge.
            let is_joined_to_edges = line.fields.len() > 1 && shares_a_name(line, below);
            if is_joined_to_edges || may_be_an_edge(line, below) {
                return;
            }
        }
    }

    /// The header that `comment` holds, if any. NumPy and Stanford's SNAP collection of graphs
    /// write their headers as comments.
    fn header_in_comment(&self, comment: &Row<'a>) -> Option<Header<'a>> {
        let mut column_titles: Vec<Cow<'a, str>> = Vec::new();
        for field in &comment.fields {
            column_titles.push(field.trim_start_matches(['#', '%', '/', ' ']).to_owned().into());
        }
        // In `# from to`, the `#` was a field by itself.
        if column_titles[0].is_empty() {
            column_titles.remove(0);
        }
        let ends = titled_ends(&column_titles)?;
        let is_as_wide = self.body.first()?.fields.len() == column_titles.len();
        if !is_as_wide {
            return None;
        }
        Some(Header { column_titles, ends, has_usual_end_titles: true })
    }

    /// Moves the titles out of the body. They are the first lines, as long as those are not shaped
    /// like the edges and name no node.
    fn take_titles(&mut self) {
        // A line two thirds of the way down is well past any titles.
        let typical_line = self.body.get(self.body.len() * 2 / 3);
        let usual_width = typical_line.map_or(0, |line| line.fields.len());
        // If later lines have a lone name, then a lone name on the first line is a node too.
        let lists_nodes = self.body.iter().skip(1).any(|line| match &line.fields[..] {
            [name] => !name.contains(' ') && !is_number(name),
            _ => false,
        });
        while let [line, below @ ..] = &self.body[..]
            && !below.is_empty()
            && self.titles.len() < MAX_TITLES
        {
            let is_title = match &line.fields[..] {
                // These are counts, or an edge between numbered nodes.
                fields if fields.iter().all(|field| is_number(field)) => false,
                [name] => name.contains(' ') || (!lists_nodes && name.chars().count() > SHORT_NAME),
                [_, _, cost] if is_number(cost) => false,
                fields => fields.len() != usual_width && !line.has_arrow(),
            };
            if !is_title || shares_a_name(line, below) || may_be_an_edge(line, below) {
                return;
            }
            self.titles.push(self.body.remove(0).written);
        }
    }

    /// Moves the counts out of the body. They are one or two numbers that stand above the edges, on
    /// one line or on two.
    fn take_counts(&mut self) {
        let whole_numbers = |line: &EdgeLine<'_>| -> Option<Vec<usize>> {
            line.fields.iter().map(|field| field.parse().ok()).collect()
        };
        let [first, second, rest @ ..] = &self.body[..] else { return };
        let is_bare = !first.has_arrow() && first.dict.is_none();
        let is_second_a_count = second.fields.len() <= 1 && whole_numbers(second).is_some();
        let lines_of_counts = match whole_numbers(first).as_deref() {
            // One count stands alone.
            Some([_]) if !is_second_a_count => 1,
            // Two counts have a line each. A third lone number would make them a list of nodes.
            Some([_]) if rest.first().is_some_and(|third| third.fields.len() > 1) => 2,
            // Two counts share a line.
            Some(&[nodes, edges]) if is_bare && are_counts_above(nodes, edges, &self.body[1..]) => {
                1
            }
            _ => 0,
        };
        self.counts = self.body.drain(..lines_of_counts).collect();
    }
}

/// Whether a first line of two numbers counts the nodes and the edges `below`, rather than being
/// an edge itself. It does if those edges have costs or named nodes. It also does if the counts
/// fit, give or take one edge.
fn are_counts_above(nodes: usize, edges: usize, below: &[EdgeLine<'_>]) -> bool {
    let all_have_costs = below.iter().all(|line| line.fields.len() > COST_COLUMN);
    if all_have_costs {
        return true;
    }
    let names: FxHashSet<&str> =
        below.iter().flat_map(|line| line.fields.iter().take(2)).map(|name| &**name).collect();
    let fits = edges == below.len() && nodes >= names.len();
    let nearly_fits = edges.abs_diff(below.len()) == 1 && nodes == names.len();
    let has_numbered_nodes = names.iter().any(|name| is_number(name));
    fits || nearly_fits || !has_numbered_nodes
}

/// Whether one of the first two fields of `line` is the name of a node `below` it.
fn shares_a_name(line: &EdgeLine<'_>, below: &[EdgeLine<'_>]) -> bool {
    let names = &line.fields[..line.fields.len().min(2)];
    let is_shared = |field: &Cow<'_, str>| !field.is_empty() && names.contains(field);
    below.iter().any(|other| other.fields.iter().take(2).any(is_shared))
}

/// Whether `line` may be an edge that is written differently from the edges `below` it. A line with
/// a one-way arrow may be. So may a line like `A B` or `A B 3` that names a node of those edges.
fn may_be_an_edge(line: &EdgeLine<'_>, below: &[EdgeLine<'_>]) -> bool {
    let mut words: Vec<&str> = line.written.split([' ', '\t', ',', ';']).collect();
    words.retain(|word| !word.is_empty());
    let is_node = |word: &&str| {
        below.iter().any(|other| other.fields.iter().take(2).any(|name| name == word))
    };
    // An arrow with no name before it only decorates a title.
    let has_one_way_arrow =
        find_arrow(line.written).is_some_and(|arrow| arrow.is_one_way && arrow.offset > 0);
    let is_shaped_like_edge = match words[..] {
        [_, _] => true,
        [_, _, cost] => is_number(cost),
        _ => false,
    };
    has_one_way_arrow || (is_shaped_like_edge && words.iter().take(2).any(is_node))
}

/// `line` as a header, if it is unlike the lines `below` it or has the usual column titles.
fn as_header<'a>(
    line: &EdgeLine<'a>,
    below: &[EdgeLine<'_>],
    separator: Separator,
) -> Option<Header<'a>> {
    let column_titles = &line.fields;
    let next_fields = &below.first()?.fields;
    let is_as_wide = match separator {
        Separator::Spaces => column_titles.len() == next_fields.len(),
        // The blanks at the end of a row have been dropped, so it may be shorter than its header.
        Separator::Character(_) => column_titles.len() >= next_fields.len(),
    };
    if !is_as_wide || line.has_arrow() || line.dict.is_some() {
        return None;
    }
    let has_numbers_below = |column: usize| {
        let mut values = below.iter().take(COLUMN_SAMPLE).filter_map(|row| row.fields.get(column));
        values.any(|value| is_number(value))
    };
    if column_titles.len() < 2 || column_titles.iter().any(|title| is_number(title)) {
        return None;
    }
    // A word above numbers, as `km` is above the costs, shows that this line is not an edge.
    let has_titled_numbers = (COST_COLUMN..column_titles.len()).any(has_numbers_below);
    if let Some(ends) = titled_ends(column_titles) {
        // Two nodes may well be called `start` and `end`.
        if !has_titled_numbers && shares_a_name(line, below) {
            return None;
        }
        return Some(Header {
            column_titles: column_titles.clone(),
            ends,
            has_usual_end_titles: true,
        });
    }
    // A row that only groups the columns may stand above the real header.
    if titled_ends(next_fields).is_some() {
        return None;
    }
    // Unknown column titles must stand above numbers, and must not be the names of nodes.
    let [next_from, next_to, ..] = &next_fields[..] else { return None };
    let are_nodes_numbered = is_number(next_from) && is_number(next_to);
    let stands_above_numbers = has_titled_numbers || are_nodes_numbered;
    if !stands_above_numbers || shares_a_name(line, below) {
        return None;
    }
    // The ends are the first two columns, not counting a column that only numbers the rows.
    let has_index = ["", "id", "index"].contains(&names::fold(&column_titles[0]).as_str());
    let ends = if has_index && column_titles.len() > 2 { [1, 2] } else { [0, 1] };
    Some(Header { column_titles: column_titles.clone(), ends, has_usual_end_titles: false })
}

/// The columns that have the usual titles of the two ends.
fn titled_ends(column_titles: &[Cow<'_, str>]) -> Option<[usize; 2]> {
    // A line with a number, such as `1 2` or `u v 5`, is an edge and not a header.
    if column_titles.iter().any(|title| is_number(title)) {
        return None;
    }
    let column_titles: Vec<String> = column_titles.iter().map(|title| names::fold(title)).collect();
    let column = |wanted: &str| column_titles.iter().position(|title| title == wanted);
    let columns = |from: &str, to: &str| Some([column(from)?, column(to)?]);
    for [from, to] in END_TITLES {
        // `a` and `b` alone are as likely to be nodes.
        if from != "a"
            && let Some(ends) = columns(from, to)
        {
            return Some(ends);
        }
    }
    // Now look for a title with a word before or after it, as in `from_city` or `node1`, whose
    // partner has the same word: `to_city` or `node2`.
    for title in &column_titles {
        for [from, to] in END_TITLES {
            let partner = match (title.strip_prefix(from), title.strip_suffix(from)) {
                (Some(word), _) if NODE_WORDS.contains(&word) => format!("{to}{word}"),
                (_, Some(word)) if NODE_WORDS.contains(&word) => format!("{word}{to}"),
                _ => continue,
            };
            if let Some(ends) = columns(title, &partner) {
                return Some(ends);
            }
        }
    }
    None
}

/// The heads of those `rows` that have an arrow. A head is the name before the arrow.
fn heads_before_arrows<'a>(rows: &[Row<'a>]) -> Heads<'a> {
    let split_rows: Vec<_> = rows.iter().filter_map(|row| split_at_arrow(row.written)).collect();
    let mut heads = Heads::of(split_rows.iter().map(|&(head, _, _)| head));
    heads.learn_commas(split_rows.iter().map(|&(_, _, rest)| rest));
    heads
}

/// Reads a line such as `New York -> Rome: 2`. It is `None` unless one arrow joins two names.
fn read_with_arrow<'a>(written: &'a str, heads: &Heads<'_>) -> Option<EdgeLine<'a>> {
    let (from, arrow, rest) = split_at_arrow(written)?;
    let Target { name: to, cost, is_unclear } = heads.read(rest);
    let is_one_name = |name: &str| !masked(name.trim()).contains([',', ';', '\t', '=', '[', ':']);
    // A quoted name may hold any character. `to` has lost its quotes, so `rest` is looked at.
    let is_to_quoted = rest.trim_start().starts_with(['"', '\'']);
    let joins_two_names = is_one_name(from) && (is_to_quoted || is_one_name(&to));
    // Neither `A -> B, C` nor `A -> B -> C` is one edge, and a divider such as `----` is no arrow.
    let is_divider = written[arrow.offset..].starts_with("----") && !arrow.is_one_way;
    if !joins_two_names || find_arrow(rest).is_some() || is_divider {
        return None;
    }
    let mut fields = vec![unquoted(from), to];
    if arrow.is_one_way && arrow.points_left {
        fields.reverse();
    }
    fields.extend(cost.map(Cow::from));
    Some(EdgeLine { fields, is_one_way: Some(arrow.is_one_way), dict: None, is_unclear, written })
}

/// Reads a row of a file whose edges have arrows. A row whose arrow can't be read becomes a single
/// field, and is refused later.
fn read_among_arrows<'a>(mut row: Row<'a>, heads: &Heads<'_>) -> EdgeLine<'a> {
    if let Some(line) = read_with_arrow(row.written, heads) {
        return line;
    }
    let line = before_remark(row.written).trim();
    if find_arrow(row.written).is_some() {
        row.fields = vec![row.written.into()];
    } else if heads.is_numbered_name(line) {
        // `Room 3` alone is a node, and not an edge from `Room` to `3`.
        row.fields = vec![line.into()];
    }
    read_without_arrow(row)
}

/// Reads a plain row, and sets networkx's dict apart from its other fields.
fn read_without_arrow(row: Row<'_>) -> EdgeLine<'_> {
    let Row { mut fields, written } = row;
    // In `A B: 3`, the colon only leads to the cost.
    if let [_, Cow::Borrowed(to), _] = &mut fields[..] {
        *to = to.trim_end_matches(':');
    }
    let mut dict = None;
    // In `A B {'weight': 3}`, all that follows the two ends is one dict.
    if written.trim_end().ends_with('}')
        && let Some(column) = fields.iter().position(|field| field.starts_with('{'))
        && column == COST_COLUMN
    {
        fields.truncate(column);
        dict = written.find('{').map(|start| &written[start..]);
    }
    EdgeLine { fields, is_one_way: None, dict, is_unclear: false, written }
}
