//! Lists and dicts as JSON, Python and JavaScript write them, read into a tree.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::attributes::{Attribute, as_flag};
use super::listing::{ListedNode, Listing};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::text::Text;
use crate::maps::tokens::{MAX_DEPTH, Token, Tokens, unescaped};

/// Enough for the largest graph, with several attributes on each edge.
const MAX_TOKENS: usize = 100_000_000;
/// This many tokens are enough to tell what a file holds.
const OPENING_TOKENS: usize = 4000;

/// A group that is cut short with no more items than this may be half an edge or half a node.
const FEW_ITEMS: usize = 20;

/// A word, or a group: what stands between a pair of brackets.
#[derive(Default)]
pub struct Literal<'a> {
    /// What stood before its `:` or `=`.
    pub key: Option<Cow<'a, str>>,
    /// The text of a word. A group has `None`.
    pub word: Option<Cow<'a, str>>,
    /// What a group holds. A word has no items.
    pub items: Vec<Literal<'a>>,
    /// The part of the file that it stands for.
    pub written: &'a str,
}

impl<'a> Literal<'a> {
    /// Reads all of `part`, which is a slice of `text`, as if `part` stood in brackets.
    pub fn parse(text: &Text, part: &'a str) -> Result<Self> {
        let mut tree = Tree::new(part);
        for (count, token) in Tokens::new(part).enumerate() {
            if count == MAX_TOKENS {
                let error = text.error("this file is past the limit of 100 million values");
                return Err(error.hint("use a part of the graph"));
            }
            tree.add(token).map_err(|(written, error)| text.blame(written, error))?;
        }
        if !tree.outer.is_empty() {
            let error = Error::input("this bracket is never closed");
            return Err(text.blame(tree.current.written, error.hint("the file may be cut short")));
        }
        Ok(tree.current)
    }

    /// Reads the first [`OPENING_TOKENS`] tokens of `text`. A group that is still open after them
    /// is left out, unless it [`is_long`](Self::is_long).
    pub fn parse_opening(text: &'a Text) -> Option<Self> {
        let mut tree = Tree::new(&text.content);
        for token in Tokens::new(&text.content).take(OPENING_TOKENS) {
            tree.add(token).ok()?;
        }
        // Close the groups that are still open, from the innermost out.
        while let Some(mut parent) = tree.outer.pop() {
            // The last word may be a key whose value was cut off.
            tree.current.items.pop_if(|item| !item.is_group());
            // An open call, such as `array(`, holds its function's name, and would pass for a word.
            tree.current.word = None;
            if tree.current.is_long() {
                parent.items.push(tree.current);
            }
            tree.current = parent;
        }
        Some(tree.current)
    }

    /// Whether it, or any group inside it, has more than [`FEW_ITEMS`] items.
    fn is_long(&self) -> bool {
        self.items.len() > FEW_ITEMS || self.items.iter().any(Self::is_long)
    }

    /// The key in the form in which names are compared.
    pub fn folded_key(&self) -> String {
        names::fold(self.key.as_deref().unwrap_or_default())
    }

    /// The item whose key is one of `keys`, in any letter case.
    pub fn get(&self, keys: &[&str]) -> Option<&Self> {
        keys.iter().find_map(|key| self.items.iter().find(|item| item.has_key(key)))
    }

    /// Whether its key is `wanted`, in any letter case.
    pub fn has_key(&self, wanted: &str) -> bool {
        self.key.as_ref().is_some_and(|key| key.eq_ignore_ascii_case(wanted))
    }

    /// Whether it stands in brackets.
    pub fn is_group(&self) -> bool {
        self.word.is_none()
    }

    /// Whether it is in brackets and its items have keys.
    pub fn is_dict(&self) -> bool {
        !self.items.is_empty() && self.items.iter().all(|item| item.key.is_some())
    }

    /// The text of a word. A group is written as Python prints a tuple, such as `(0, 1)`.
    pub fn text(&self) -> Cow<'a, str> {
        if let Some(word) = &self.word {
            return word.clone();
        }
        let items: Vec<Cow<'_, str>> = self.items.iter().map(Self::text).collect();
        format!("({})", items.join(", ")).into()
    }

    /// The items of a dict as attributes, except the items with one of the `skipped` keys. The
    /// items of a nested dict are taken too.
    pub fn attributes(&self, skipped: &[&str]) -> Vec<Attribute<'a>> {
        let mut attributes = Vec::new();
        for item in &self.items {
            let Some(key) = &item.key else { continue };
            if skipped.iter().any(|skipped| item.has_key(skipped)) {
                continue;
            }
            if item.is_dict() {
                attributes.extend(item.attributes(&[]));
            } else if matches!(item.word.as_deref(), Some("null" | "None")) {
                attributes.push(Attribute::new(key.clone(), ""));
            } else {
                attributes.push(Attribute::new(key.clone(), item.text()));
            }
        }
        attributes
    }

    /// The first group that passes `test`. Each group is tried before the groups inside it. The
    /// result also lists the other items of all the groups that enclose the group found.
    pub fn find(&self, test: &impl Fn(&Self) -> bool) -> Option<Found<'_, 'a>> {
        if self.is_group() && test(self) {
            return Some(Found { group: self, beside: Vec::new() });
        }
        for (index, item) in self.items.iter().enumerate() {
            if let Some(mut found) = item.find(test) {
                found.beside.extend(&self.items[..index]);
                found.beside.extend(&self.items[index + 1..]);
                return Some(found);
            }
        }
        None
    }
}

/// A group inside a file, and all else that the file holds.
pub struct Found<'t, 'a> {
    pub group: &'t Literal<'a>,
    pub beside: Vec<&'t Literal<'a>>,
}

/// Reads the direction, the ends and the estimates of a graph from the `items` that stand beside
/// its edges. Any other item that has a key is noted as unused.
pub fn read_beside<'a>(listing: &mut Listing<'a>, items: &[&Literal<'a>]) {
    let node = |item: &Literal<'a>| ListedNode::named(item.text(), item.written);
    for &item in items {
        let flag = item.word.as_deref().and_then(as_flag);
        match (item.folded_key().as_str(), flag) {
            ("directed", Some(is_directed)) => listing.set_missing_directions(is_directed),
            // An item with no key has no name to report, and repeated edges are always merged.
            ("" | "multigraph", _) => {}
            ("start", _) => listing.start = Some(node(item)),
            ("goal" | "end", _) => listing.goals.push(node(item)),
            ("goals", _) => listing.goals.extend(item.items.iter().map(node)),
            ("h" | "heuristic" | "heuristics", _) if item.is_dict() => {
                add_estimates(listing, item);
            }
            // networkx keeps the attributes of the whole graph here.
            ("graph", _) if item.items.iter().all(|inner| inner.key.is_some()) => {
                read_beside(listing, &item.items.iter().collect::<Vec<_>>());
            }
            _ => {
                if let Some(key) = &item.key {
                    listing.unused.push(key.to_string());
                }
            }
        }
    }
}

/// Gives each of `estimates` to its node. A node that is not listed yet is added.
fn add_estimates<'a>(listing: &mut Listing<'a>, estimates: &Literal<'a>) {
    let names = listing.nodes.iter().map(|node| node.name.clone());
    let indices: FxHashMap<Cow<'a, str>, usize> = names.zip(0..).collect();
    for estimate in &estimates.items {
        let name = estimate.key.clone().unwrap_or_default();
        let h = Attribute::new("h", estimate.text());
        match indices.get(&name) {
            Some(&index) => listing.nodes[index].attributes.push(h),
            None => listing.nodes.push(ListedNode {
                name,
                attributes: vec![h],
                written: estimate.written,
            }),
        }
    }
}

/// A literal that is being read, token by token.
struct Tree<'a> {
    /// The innermost group that is open.
    current: Literal<'a>,
    /// The groups around it.
    outer: Vec<Literal<'a>>,
    /// The key of the next item.
    key: Option<Cow<'a, str>>,
}

impl<'a> Tree<'a> {
    fn new(written: &'a str) -> Self {
        Self { current: Literal { written, ..Literal::default() }, outer: Vec::new(), key: None }
    }

    /// Takes in one token. An error comes with the part of the file that it is about.
    fn add(&mut self, token: Token<'a>) -> Result<(), (&'a str, Error)> {
        match token {
            Token::Word(word) => self.add_word(word.into(), word),
            Token::Quoted(word) => self.add_word(unescaped(word), word),
            // What came before the `:` or `=` turns out to be a key, and not an item.
            Token::Assign => self.key = self.current.items.pop().map(|item| item.text()),
            Token::Open(written) if self.outer.len() == MAX_DEPTH => {
                let error = Error::input("this is past the limit of 32 brackets inside each other");
                return Err((written, error.hint("check that each bracket is closed")));
            }
            Token::Open(written) => self.open(written),
            Token::Close(written) => {
                let Some(parent) = self.outer.pop() else {
                    let error = Error::input("this bracket was never opened");
                    return Err((written, error.hint("remove it")));
                };
                let mut group = std::mem::replace(&mut self.current, parent);
                // So far, a group's `written` runs to the end of the text. Cut it off after this
                // bracket. A call's `written` is only the name of its function, and stays so.
                let is_call = group.word.is_some();
                if !is_call {
                    // The slices of both brackets run to the end of the text, so the difference
                    // of their lengths is the offset of the closing bracket in the group.
                    let closing_offset = group.written.len() - written.len();
                    group.written = &group.written[..=closing_offset];
                }
                self.current.items.push(without_call(group));
                self.key = None;
            }
        }
        Ok(())
    }

    fn add_word(&mut self, word: Cow<'a, str>, written: &'a str) {
        let key = self.key.take();
        self.current.items.push(Literal { key, word: Some(word), items: Vec::new(), written });
    }

    /// Begins a group. A word that touches a `(` names a function, as in `np.float64(1.0)`.
    /// Until the bracket closes, the group keeps that word, which marks it as a call.
    fn open(&mut self, written: &'a str) {
        let touches = |word: &mut Literal<'a>| {
            // Both are slices of one text, so their addresses say whether they touch.
            let word_end = word.written.as_bytes().as_ptr_range().end;
            !word.is_group() && word_end == written.as_ptr() && written.starts_with('(')
        };
        let group = match self.current.items.pop_if(touches) {
            Some(function) => function,
            None => Literal { key: self.key.take(), written, ..Literal::default() },
        };
        self.outer.push(std::mem::replace(&mut self.current, group));
    }
}

/// `group` without the name of its function. A call with one argument stands for that argument.
fn without_call(mut group: Literal<'_>) -> Literal<'_> {
    let is_call = group.word.take().is_some();
    if is_call && group.items.len() == 1 && group.items[0].key.is_none() {
        return Literal { key: group.key, ..group.items.remove(0) };
    }
    group
}
