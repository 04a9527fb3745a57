//! Graphviz's DOT language.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::attributes::{Attribute, find};
use super::directions;
use super::dot_tokens::Token;
use super::listing::{ListedEdge, ListedNode, Listing, Purpose};
use crate::base::error::{Error, Result};
use crate::base::text::{Text, counted};
use crate::maps::doubt::Unexplained;
use crate::maps::options::MapOptions;
use crate::space::GraphBuilder;

/// The parser recurses into each subgraph, so this limit keeps the stack from overflowing.
const MAX_DEPTH: usize = 64;
/// Graphviz itself knows fewer attributes than this.
const MAX_ATTRIBUTES: usize = 200;

/// Whether `text` begins as a DOT file does.
pub fn recognises(text: &Text) -> bool {
    Parser::new(text).opening().is_ok()
}

/// Reads a DOT file.
pub fn read<'a>(text: &'a Text, options: &MapOptions) -> Result<Listing<'a>, Unexplained> {
    let mut parser = Parser::new(text);
    parser.opening()?;
    let depth = 0;
    parser.block(Defaults::default(), &mut Defaults::default(), depth)?;
    parser.skip(";");
    if !matches!(parser.token, Token::End(_)) {
        return Err(parser.expected("the end of the file, after its one graph").into());
    }
    let mut listing = parser.listing;
    drop_invisible_edges(&mut listing);
    for edge in &mut listing.edges {
        follow_dir(edge);
    }
    // Some people hide the arrowheads to mean that edges lead both ways, and others hide them just
    // for the look. So the user must say which is meant.
    let is_headless = |edge: &&ListedEdge<'_>| {
        let has_no_head = find(&edge.attributes, "arrowhead") == Some("none");
        edge.is_one_way == Some(true) && has_no_head && find(&edge.attributes, "dir").is_none()
    };
    if options.is_directed.is_none()
        && let Some(edge) = listing.edges.iter().find(is_headless)
    {
        let error = Error::input("this edge leads one way, but is drawn with no arrow");
        let error = error.hint("for an edge that leads both ways, write `dir=none`");
        return Err(directions::question(text.blame(edge.written, error)));
    }
    Ok(listing)
}

/// Drops the edges with `style=invis`, which are there only to steer Graphviz's layout.
fn drop_invisible_edges(listing: &mut Listing<'_>) {
    let count = listing.edges.len();
    listing.edges.retain(|edge| {
        !find(&edge.attributes, "style").is_some_and(|style| style.contains("invis"))
    });
    let dropped = (count - listing.edges.len()) as u64;
    if dropped > 0 {
        listing.facts.push(format!("{} left out", counted(dropped, "invisible edge")));
    }
}

/// Applies the attribute `dir`, which overrules the arrow that `edge` is written with.
fn follow_dir(edge: &mut ListedEdge<'_>) {
    match find(&edge.attributes, "dir") {
        Some("forward") => edge.is_one_way = Some(true),
        Some("both" | "none") => edge.is_one_way = Some(false),
        Some("back") => {
            edge.is_one_way = Some(true);
            std::mem::swap(&mut edge.from, &mut edge.to);
        }
        _ => {}
    }
}

/// What `node [...]` and `edge [...]` have set in a block so far.
#[derive(Clone, Default)]
struct Defaults<'a> {
    node: Vec<Attribute<'a>>,
    edge: Vec<Attribute<'a>>,
}

/// What a subgraph holds so far. All blocks that have the same name add to one subgraph.
#[derive(Default)]
struct Subgraph<'a> {
    nodes: BTreeSet<usize>,
    /// The defaults that it has set itself, without those that it inherits.
    defaults: Defaults<'a>,
}

/// Where a group of nodes stands in its statement.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    First,
    AfterArrow,
}

/// What makes two statements of an edge the same edge.
#[derive(PartialEq, Eq, Hash)]
struct EdgeIdentity {
    ends: [usize; 2],
    key: String,
}

/// Reads the statements of a file into a listing. Nodes go by their index in that listing.
struct Parser<'a> {
    text: &'a Text,
    /// The token that comes next. It has not been consumed yet.
    token: Token<'a>,
    /// The text after `token`.
    rest: &'a str,
    /// Whether the graph is `strict`. It then has no parallel edges, and a statement that repeats
    /// an edge amends that edge.
    is_strict: bool,
    listing: Listing<'a>,
    node_indices: FxHashMap<Cow<'a, str>, usize>,
    /// The index in the listing of each edge that a later statement could amend.
    edge_indices: FxHashMap<EdgeIdentity, usize>,
    named_subgraphs: FxHashMap<Cow<'a, str>, Subgraph<'a>>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a Text) -> Self {
        let (token, rest) = Token::first(&text.content);
        Self {
            text,
            token,
            rest,
            is_strict: false,
            listing: Listing { purpose: Purpose::Drawing, ..Listing::of_kind("a DOT graph") },
            node_indices: FxHashMap::default(),
            edge_indices: FxHashMap::default(),
            named_subgraphs: FxHashMap::default(),
        }
    }

    fn advance(&mut self) {
        (self.token, self.rest) = Token::first(self.rest);
    }

    /// Looks at the token after `self.token`, and consumes neither.
    fn look_ahead(&self) -> Token<'a> {
        let (token, _) = Token::first(self.rest);
        token
    }

    /// Consumes `sign` if it comes next, and returns whether it was there.
    fn skip(&mut self, sign: &str) -> bool {
        let is_next = self.token == Token::Sign(sign);
        if is_next {
            self.advance();
        }
        is_next
    }

    /// Consumes `keyword` if it comes next, and returns whether it was there.
    fn skip_keyword(&mut self, keyword: &str) -> bool {
        let is_next = self.token.is_keyword(keyword);
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expected(&self, wanted: &str) -> Error {
        let message = match self.token {
            Token::Unclosed(_) => "this is never closed".to_owned(),
            Token::End(_) => format!("expected {wanted}, but the file ends"),
            token => format!("expected {wanted}, found `{:.40}`", token.written()),
        };
        let hint = "an edge is written `A -> B [label=3]`, and a name with other signs in quotes";
        self.text.blame(self.token.written(), Error::input(message).hint(hint))
    }

    /// Reads a name or a value. If something else comes, the error says that `wanted` was expected.
    fn word(&mut self, wanted: &str) -> Result<Cow<'a, str>> {
        let mut word = match self.token {
            Token::Word(word) => word.into(),
            Token::Quoted(word) => unescaped(word),
            Token::Html(markup) => without_tags(markup),
            _ => return Err(self.expected(wanted)),
        };
        self.advance();
        // DOT joins `"New " + "York"` into one text.
        while self.skip("+") {
            let Token::Quoted(more) = self.token else {
                return Err(self.expected("text in quotes after `+`"));
            };
            word.to_mut().push_str(&unescaped(more));
            self.advance();
        }
        Ok(word)
    }

    /// Reads `strict digraph NAME {`.
    fn opening(&mut self) -> Result<()> {
        self.is_strict = self.skip_keyword("strict");
        if !self.skip_keyword("graph") && !self.skip_keyword("digraph") {
            return Err(self.expected("`graph` or `digraph`"));
        }
        self.name_and_brace()?;
        Ok(())
    }

    /// Reads `NAME {`, and returns the name unless that is left out.
    fn name_and_brace(&mut self) -> Result<Option<Cow<'a, str>>> {
        let name = if self.token == Token::Sign("{") { None } else { Some(self.word("`{`")?) };
        if self.skip("{") { Ok(name) } else { Err(self.expected("`{`")) }
    }

    /// Reads the statements up to `}`, and returns the nodes that they name. `defaults` are those
    /// that hold at the start. The defaults that the block sets are also added to `set_here`.
    fn block(
        &mut self,
        mut defaults: Defaults<'a>,
        set_here: &mut Defaults<'a>,
        depth: usize,
    ) -> Result<Vec<usize>> {
        if depth > MAX_DEPTH {
            return Err(self.expected("no more than 64 subgraphs inside each other"));
        }
        let mut nodes = Vec::new();
        while !self.skip("}") {
            if self.skip(";") || self.skip(",") {
                continue;
            }
            if self.skip_keyword("node") {
                self.set_defaults(&mut defaults.node, &mut set_here.node)?;
            } else if self.skip_keyword("edge") {
                self.set_defaults(&mut defaults.edge, &mut set_here.edge)?;
            } else if self.skip_keyword("graph") {
                // The attributes of the whole graph are read and dropped.
                self.attributes(&mut Vec::new())?;
            } else if self.look_ahead() == Token::Sign("=") {
                // An attribute of the graph, such as `rankdir=LR`, only steers its drawing.
                self.word("a name")?;
                self.advance();
                self.word("a value")?;
            } else {
                nodes.extend(self.statement(&defaults, depth)?);
            }
        }
        nodes.sort_unstable();
        nodes.dedup();
        Ok(nodes)
    }

    /// Reads the `[...]` after `node` or `edge` into both lists of defaults.
    fn set_defaults(
        &mut self,
        in_force: &mut Vec<Attribute<'a>>,
        set_here: &mut Vec<Attribute<'a>>,
    ) -> Result<()> {
        self.attributes(set_here)?;
        *in_force = overlaid(in_force, set_here).to_vec();
        self.check_attribute_count(in_force)
    }

    fn check_attribute_count(&self, attributes: &[Attribute<'a>]) -> Result<()> {
        if attributes.len() > MAX_ATTRIBUTES {
            return Err(self.expected("no more than 200 attributes"));
        }
        Ok(())
    }

    /// Reads `A [...]` or `A -> B -> {C D} [...]`, and returns the nodes that it names.
    fn statement(&mut self, defaults: &Defaults<'a>, depth: usize) -> Result<Vec<usize>> {
        let written = self.token.written();
        // A group holds the nodes on one side of an arrow.
        let mut groups = vec![self.group(defaults, Place::First, depth)?];
        let mut arrows = Vec::new();
        while let Token::Sign(arrow @ ("->" | "--")) = self.token {
            self.advance();
            arrows.push(arrow);
            groups.push(self.group(defaults, Place::AfterArrow, depth)?);
        }
        // These are the attributes that the statement itself gives, without the defaults.
        let mut stated = Vec::new();
        self.attributes(&mut stated)?;
        // With no arrow, the attributes belong to the nodes.
        if arrows.is_empty() {
            for &node in &groups[0] {
                self.listing.nodes[node].attributes.extend_from_slice(&stated);
            }
            return Ok(groups.remove(0));
        }
        let attributes = overlaid(&defaults.edge, &stated);
        // An arrow joins each node of the group before it to each node of the group after it.
        for (pair, arrow) in groups.windows(2).zip(arrows) {
            let count = self.listing.edges.len() + pair[0].len() * pair[1].len();
            GraphBuilder::check_edge_count(count)
                .map_err(|error| self.text.blame(written, error))?;
            for &from in &pair[0] {
                for &to in &pair[1] {
                    let edge = ListedEdge {
                        from: self.listing.nodes[from].name.clone(),
                        to: self.listing.nodes[to].name.clone(),
                        is_one_way: Some(arrow == "->"),
                        attributes: Rc::clone(&attributes),
                        written,
                    };
                    self.add_edge(edge, [from, to], &stated);
                }
            }
        }
        Ok(groups.concat())
    }

    /// Adds `edge` to the listing. If the listing has that edge already, the earlier edge gets the
    /// `stated` attributes, but not the defaults.
    fn add_edge(&mut self, edge: ListedEdge<'a>, mut ends: [usize; 2], stated: &[Attribute<'a>]) {
        let edges = &mut self.listing.edges;
        // Two statements of `A -> B [key=x]` make one edge, but a statement with no key always
        // makes a new edge. A strict graph has no parallel edges, so all its edges get one key.
        let key = if self.is_strict { Some("") } else { find(stated, "key") };
        let Some(key) = key else {
            edges.push(edge);
            return;
        };
        // `A -- B` and `B -- A` have the same ends.
        if edge.is_one_way == Some(false) {
            ends.sort_unstable();
        }
        let identity = EdgeIdentity { ends, key: key.to_owned() };
        match self.edge_indices.entry(identity) {
            Entry::Occupied(index) => {
                let earlier = &mut edges[*index.get()];
                earlier.attributes = overlaid(&earlier.attributes, stated);
            }
            Entry::Vacant(slot) => {
                slot.insert(edges.len());
                edges.push(edge);
            }
        }
    }

    /// Reads a subgraph, or nodes with commas between them.
    fn group(&mut self, defaults: &Defaults<'a>, place: Place, depth: usize) -> Result<Vec<usize>> {
        if self.skip_keyword("subgraph") || self.token == Token::Sign("{") {
            return self.subgraph(defaults, place, depth + 1);
        }
        let mut group = vec![self.node(defaults)?];
        while self.skip(",") {
            group.push(self.node(defaults)?);
        }
        Ok(group)
    }

    /// Reads `NAME {...}`, and returns its nodes. Beside an arrow, these include the nodes of
    /// earlier blocks with that name.
    fn subgraph(&mut self, outer: &Defaults<'a>, place: Place, depth: usize) -> Result<Vec<usize>> {
        let Some(name) = self.name_and_brace()? else {
            return self.block(outer.clone(), &mut Defaults::default(), depth);
        };
        let mut subgraph = self.named_subgraphs.remove(&name).unwrap_or_default();
        let defaults = Defaults {
            node: overlaid(&outer.node, &subgraph.defaults.node).to_vec(),
            edge: overlaid(&outer.edge, &subgraph.defaults.edge).to_vec(),
        };
        let mut nodes = self.block(defaults, &mut subgraph.defaults, depth)?;
        subgraph.nodes.extend(&nodes);
        if place == Place::AfterArrow || matches!(self.token, Token::Sign("->" | "--")) {
            nodes = subgraph.nodes.iter().copied().collect();
        }
        self.named_subgraphs.insert(name, subgraph);
        Ok(nodes)
    }

    /// Reads the name of a node, and adds that node if it is new.
    fn node(&mut self, defaults: &Defaults<'a>) -> Result<usize> {
        let written = self.token.written();
        let mut name = self.word("a node or `}`")?;
        // Graphviz draws `"New\nYork"` on two lines, but our names keep to one line.
        if name.contains("\\n") {
            name = name.replace("\\n", " ").into();
        }
        // A port, as in `A:n`, only says where on the node an edge is drawn.
        while self.skip(":") {
            self.word("a port")?;
        }
        if let Some(&index) = self.node_indices.get(&name) {
            return Ok(index);
        }
        let index = self.listing.nodes.len();
        self.node_indices.insert(name.clone(), index);
        self.listing.nodes.push(ListedNode { name, attributes: defaults.node.clone(), written });
        Ok(index)
    }

    /// Reads any `[a=1, b=2]` that comes next into `attributes`. A new attribute replaces an
    /// earlier attribute of the same name.
    fn attributes(&mut self, attributes: &mut Vec<Attribute<'a>>) -> Result<()> {
        while self.skip("[") {
            while !self.skip("]") {
                let name = self.word("an attribute or `]`")?;
                let value = if self.skip("=") { self.word("a value")? } else { "true".into() };
                attributes.retain(|earlier| earlier.name != name);
                attributes.push(Attribute { name, value });
                self.check_attribute_count(attributes)?;
                // A comma, a semicolon or nothing may follow an attribute.
                if !self.skip(",") {
                    self.skip(";");
                }
            }
        }
        Ok(())
    }
}

/// The `earlier` and the `later` attributes together. Where both have a name, `later` wins.
fn overlaid<'a>(earlier: &[Attribute<'a>], later: &[Attribute<'a>]) -> Rc<[Attribute<'a>]> {
    let is_kept =
        |attribute: &&Attribute<'_>| later.iter().all(|other| other.name != attribute.name);
    earlier.iter().filter(is_kept).chain(later).cloned().collect()
}

/// The `quoted` text without its escapes. DOT escapes only a quote and the end of a line, so other
/// backslashes stay.
fn unescaped(quoted: &str) -> Cow<'_, str> {
    if quoted.contains('\\') {
        quoted.replace("\\\"", "\"").replace("\\\n", "").into()
    } else {
        quoted.into()
    }
}

/// The text that an HTML label shows. Each tag becomes a space, so `1<br/>2` is not read as 12.
fn without_tags(markup: &str) -> Cow<'_, str> {
    if !markup.contains(['<', '&']) {
        return markup.into();
    }
    let mut words = Vec::new();
    // Each piece is some text, and then the start of the next tag.
    for piece in markup.split('>') {
        let shown = piece.split('<').next().unwrap_or_default();
        words.extend(shown.split_whitespace());
    }
    html_escape::decode_html_entities(&words.join(" ")).into_owned().into()
}
