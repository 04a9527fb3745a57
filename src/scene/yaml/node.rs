//! A YAML value that knows where it came from, and the ways to find the values inside it.

use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::source::Source;
use super::tree::{self, ValueTree};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::paths::Scope;
use crate::base::text::{Text, grouped};

/// What a [`Node`] holds.
pub type Value = tree::Value<Node>;

/// A value with its place in its source. Clones share their contents, so a matrix can vary a
/// large scene cheaply.
#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub source: Arc<Source>,
    /// How many nodes come before this node in its source. The source finds the node's line and
    /// column from this number.
    pub ordinal: usize,
}

impl Node {
    /// The root of the YAML in `text`, whose paths have this `scope`.
    pub fn parse(text: Text, scope: Scope) -> Result<Self> {
        let source = Source::new(text, scope);
        Self::from_tree(&source.tree()?, &source)
    }

    fn from_tree(tree: &ValueTree, source: &Arc<Source>) -> Result<Self> {
        let value = match &tree.value {
            tree::Value::Null => Value::Null,
            &tree::Value::Flag(flag) => Value::Flag(flag),
            &tree::Value::Integer(integer) => Value::Integer(integer),
            &tree::Value::Float(float) => Value::Float(float),
            tree::Value::Text(text) => Value::Text(text.clone()),
            tree::Value::Path(path) => Value::Path(path.clone()),
            tree::Value::List(items) => {
                let items = items.iter().map(|item| Self::from_tree(item, source));
                Value::List(items.collect::<Result<_>>()?)
            }
            tree::Value::Map(entries) => {
                let mut nodes = Vec::new();
                for (key, value) in entries.iter() {
                    nodes.push((Self::from_tree(key, source)?, Self::from_tree(value, source)?));
                }
                Value::Map(resolve_merge_keys(nodes)?.into())
            }
        };
        Ok(Self { value, source: source.clone(), ordinal: tree.ordinal })
    }

    /// A node for a `value` that was not read from YAML. Errors about the node show `text`, and its
    /// paths have this `scope`.
    pub fn literal(value: Value, text: Text, scope: Scope) -> Self {
        Self { value, source: Source::new(text, scope), ordinal: 0 }
    }

    /// A node that holds `value`, and whose errors point at the same place as this node's.
    pub fn with(&self, value: Value) -> Self {
        Self { value, source: self.source.clone(), ordinal: self.ordinal }
    }

    /// Points `error` at this node, unless it points somewhere already.
    pub fn blame(&self, error: Error) -> Error {
        error.at(|| self.source.place(self.ordinal)).in_file(&self.source.text.name)
    }

    /// Points the error of `result`, if there is one, at this node.
    pub fn check<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.blame(error))
    }

    /// An error that points at this node.
    pub fn error(&self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        self.blame(Error::input(message).hint(hint))
    }

    /// The error for this key, if an earlier key of its map has the same `name`.
    pub fn given_twice(&self, name: &str) -> Error {
        self.error(format!("`{name}` is given twice"), "keep one of the two")
    }

    /// An error that says what was expected here, what was found, and how to write it.
    pub fn expected(&self, wanted: &str, hint: &str) -> Error {
        let found = match &self.value {
            Value::Null => "nothing".to_owned(),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "keys and values".to_owned(),
            // A long value is cut off after 40 characters.
            _ => format!("`{:.40}`", self.scalar().unwrap_or_default()),
        };
        self.error(format!("expected {wanted}, found {found}"), hint)
    }

    /// A single value as text; `None` for a list, a map or an empty value.
    pub fn scalar(&self) -> Option<String> {
        match &self.value {
            Value::Text(text) => Some(text.to_string()),
            Value::Path(path) => Some(path.display().to_string()),
            Value::Flag(flag) => Some(flag.to_string()),
            Value::Integer(integer) => Some(integer.to_string()),
            Value::Float(float) => Some(float.to_string()),
            _ => None,
        }
    }

    /// A single value, trimmed and in lower case; empty for anything else.
    pub fn word(&self) -> String {
        self.scalar().unwrap_or_default().trim().to_lowercase()
    }

    /// Text as it was typed: `1.50` stays `1.50`, though YAML reads a number.
    pub fn text(&self) -> Result<String> {
        if matches!(self.value, Value::Flag(_) | Value::Integer(_) | Value::Float(_))
            && let Some(typed) = self.source.word_at(self.ordinal)
        {
            return Ok(typed);
        }
        let hint = "put it in quotes if it holds `:`, `#`, `[` or `{`";
        self.scalar().ok_or_else(|| self.expected("text", hint))
    }

    /// The value as a path, which starts from the folder of the YAML file. Fails if the path leads
    /// out of the project.
    pub fn path(&self) -> Result<PathBuf> {
        match &self.value {
            Value::Path(path) => Ok(path.to_path_buf()),
            _ => self.check(self.scope().path(self.text()?)),
        }
    }

    /// What the paths in this node start from, and how far they may lead.
    pub fn scope(&self) -> &Scope {
        &self.source.scope
    }

    /// The items, if this is a list.
    pub fn list(&self) -> Option<&[Self]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    /// The items of a list. Any other value counts as a list with one item.
    pub fn items(&self) -> &[Self] {
        self.list().unwrap_or(std::slice::from_ref(self))
    }

    /// Like [`items`](Self::items), but fails if there are more than `limit` items. The message
    /// calls them `things`.
    pub fn items_up_to(&self, limit: usize, things: &str, hint: &str) -> Result<&[Self]> {
        if self.items().len() > limit {
            let limit = grouped(limit as u64);
            return Err(
                self.error(format!("this list is past the limit of {limit} {things}"), hint)
            );
        }
        Ok(self.items())
    }

    /// Whether this is a list or several lines of text, like a maze that is drawn in the scene.
    pub fn is_rows(&self) -> bool {
        self.list().is_some() || self.scalar().is_some_and(|text| text.contains('\n'))
    }

    /// This node, unless it is a map. Such a *bare* value is a short form, as `prim` is for
    /// `{algorithm: prim}`.
    pub fn bare(&self) -> Option<&Self> {
        if self.entries().is_none() { Some(self) } else { None }
    }

    /// The keys with their values, if this is a map.
    pub fn entries(&self) -> Option<&[(Self, Self)]> {
        if let Value::Map(entries) = &self.value { Some(entries) } else { None }
    }

    /// The value under `key`. A `key` that is a number picks one of the [`items`](Self::items).
    pub fn child(&self, key: &str) -> Option<&Self> {
        if let Ok(index) = key.parse::<usize>() {
            return self.items().get(index);
        }
        let (_, value) = self.entries()?.iter().find(|(name, _)| name.is_key(key))?;
        Some(value)
    }

    /// The value under a dotted `key`, such as `style.size`.
    pub fn descendant(&self, key: &str) -> Option<&Self> {
        let mut node = self;
        for part in key.split('.') {
            node = node.child(part)?;
        }
        Some(node)
    }

    /// The value under a dotted `key`, or else the deepest value that exists on the way there. For
    /// `style.size` in a scene whose `style` has no `size`, that is the value of `style`.
    pub fn nearest(&self, key: &str) -> Option<&Self> {
        let mut parts = key.split('.');
        let mut nearest = self.child(parts.next()?)?;
        for part in parts {
            let Some(child) = nearest.child(part) else { break };
            nearest = child;
        }
        Some(nearest)
    }

    /// Whether this is the name `key`, in any spelling. A single character or a number must match
    /// exactly, since a map's legend tells `x` from `X`, and `1` from `-1`.
    pub fn is_key(&self, key: &str) -> bool {
        let name = self.scalar().unwrap_or_default();
        if name == key {
            return true;
        }
        let is_word = key.chars().count() > 1 && key.parse::<f64>().is_err();
        is_word && names::fold(&name) == names::fold(key)
    }

    /// Whether this value is empty.
    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// Fails if this value is empty because YAML took it for a comment, as in `path: #ff0000`.
    pub fn refuse_swallowed(&self) -> Result<()> {
        if self.is_null()
            && let Some(word) = self.source.comment_in_place_of(self.ordinal)
        {
            let message = format!("YAML reads `{word}` as a comment");
            return Err(self.error(message, format!("quote it: \"{word}\"")));
        }
        Ok(())
    }
}

/// Refuses repeated keys, and adds the entries of the maps that YAML's merge key `<<` names.
/// The parser does neither. A key that is written in the map wins over a key that is merged in.
fn resolve_merge_keys(entries: Vec<(Node, Node)>) -> Result<Vec<(Node, Node)>> {
    let mut kept = Vec::new();
    let mut merged_in = Vec::new();
    let mut kept_names = FxHashSet::default();
    for (mut key, value) in entries {
        // YAML reads a bare `~` as an empty value, but as a key it must mean the character.
        if key.is_null()
            && let Some(typed) = key.source.word_at(key.ordinal)
        {
            key.value = Value::Text(typed.into());
        }
        let Some(name) = key.scalar() else {
            return Err(key.expected("a key", "quote text that begins with `{` or `[`"));
        };
        if name == "<<" {
            // The value is one map, as in `<<: *base`, or a list of maps.
            for map in value.items() {
                let Some(entries) = map.entries() else {
                    return Err(map.expected("keys and values", "write `<<: *anchor`"));
                };
                merged_in.extend_from_slice(entries);
            }
        } else if kept_names.insert(name.clone()) {
            kept.push((key, value));
        } else {
            return Err(key.given_twice(&name));
        }
    }
    for (key, value) in merged_in {
        if kept_names.insert(key.scalar().unwrap_or_default()) {
            kept.push((key, value));
        }
    }
    Ok(kept)
}
