//! YAML text into [`Node`]s, within limits. Only this file names `serde_yaml`.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use serde::de::{self, DeserializeSeed, Visitor};

use super::node::{Node, Value};
use super::slips;
use super::spans::{self, Spans};
use crate::base::error::{Error, Place, Result};
use crate::base::text::{Line, MIB, Text};

pub const MAX_SCENE_BYTES: usize = 16 * MIB;
const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 1_000_000;

const TOO_DEEP: &str = "the scene is past the limit of 64 levels";
const TOO_MANY: &str = "the scene is past the limit of a million nodes, once aliases are expanded";
const TOO_LONG: &str = "the scene is past the limit of 16 MiB, once aliases are expanded";
const SIMPLIFY: &str = "a large maze belongs in a map file, named by `map:`";

/// Where nodes came from: a file, or a setting on the command line.
#[derive(Debug)]
pub struct Source {
    pub text: Text,
    /// What its paths are relative to.
    pub folder: PathBuf,
    /// Found when the first is asked for, which in most scenes is never.
    spans: OnceLock<Spans>,
}

impl Source {
    pub fn new(text: Text, folder: PathBuf) -> Arc<Self> {
        Arc::new(Self { text, folder, spans: OnceLock::new() })
    }

    pub fn parse(self: &Arc<Self>) -> Result<Node> {
        self.refuse_excess()?;
        let node = Walk::new(self, None).run().map_err(|cause| self.explain(&cause))?;
        resolve_merges(&node)
    }

    /// The library reads all of a text before we see any of it, which takes long
    /// for deep brackets and much memory for many items. A rough count comes first.
    fn refuse_excess(&self) -> Result<()> {
        let (mut depth, mut items) = (0usize, 0);
        for line in self.text.lines().filter(|line| !line.text.trim_start().starts_with('#')) {
            for (index, byte) in line.text.bytes().enumerate() {
                let ends_word =
                    || line.text.as_bytes().get(index + 1).is_none_or(u8::is_ascii_whitespace);
                match byte {
                    b'[' | b'{' => (depth, items) = (depth + 1, items + 1),
                    b']' | b'}' => depth = depth.saturating_sub(1),
                    b',' => items += 1,
                    b'-' | b':' | b'?' if ends_word() => items += 1,
                    _ => {}
                }
                if depth > 4 * MAX_DEPTH || items > MAX_NODES * 3 / 2 {
                    return Err(line
                        .error(0, if items > MAX_NODES { TOO_MANY } else { TOO_DEEP })
                        .hint(SIMPLIFY));
                }
            }
        }
        Ok(())
    }

    fn parser(&self) -> serde_yaml::Deserializer<'_> {
        serde_yaml::Deserializer::from_str(&self.text.content)
    }

    fn span(self: &Arc<Self>, ordinal: usize) -> Option<Range<usize>> {
        let find = |root: Node| spans::find(&root, &self.text.content, self.parser());
        let all = || Walk::new(self, None).run().map(find).unwrap_or_default();
        self.spans.get_or_init(all).get(&ordinal).cloned()
    }

    /// The line and the column of a node.
    fn locate(self: &Arc<Self>, ordinal: usize) -> Option<(Line<'_>, usize)> {
        let Some(span) = self.span(ordinal) else {
            // The parser's errors have positions, so this parses again and fails at the node.
            return self.line_of(&Walk::new(self, Some(ordinal)).run().err()?);
        };
        let before = &self.text.content[..span.start];
        let in_line = before.rsplit('\n').next()?;
        let in_line = in_line.strip_suffix(['"', '\'']).unwrap_or(in_line);
        Some((self.text.lines().nth(before.matches('\n').count())?, in_line.chars().count()))
    }

    fn line_of(&self, error: &serde_yaml::Error) -> Option<(Line<'_>, usize)> {
        let location = error.location()?;
        let line = self.text.lines().take(location.line()).last()?;
        Some((
            line,
            if line.number == location.line() {
                location.column() - 1
            } else {
                line.text.chars().count()
            },
        ))
    }

    pub fn place(self: &Arc<Self>, ordinal: usize) -> Option<Place> {
        self.locate(ordinal).map(|(line, column)| line.place(column))
    }

    /// A number or a flag, as it was typed.
    pub fn word_at(self: &Arc<Self>, ordinal: usize) -> Option<String> {
        Some(self.text.content[self.span(ordinal)?].to_owned())
    }

    /// The library's error in our form.
    fn explain(&self, cause: &serde_yaml::Error) -> Error {
        let (report, found) = (cause.to_string(), self.line_of(cause));
        let limit = [TOO_DEEP, TOO_MANY, TOO_LONG].into_iter().find(|limit| report.contains(limit));
        let error = match limit.or(report.contains("repetition limit").then_some(TOO_MANY)) {
            Some(limit) => Error::input(limit).hint(SIMPLIFY),
            None => slips::explain(&self.text, &report, found.map(|(line, _)| line)),
        };
        error.at(|| found.map(|(line, column)| line.place(column))).in_file(&self.text.name)
    }

    /// The `#word` that stands where an empty value should have been.
    pub fn swallowed_at(self: &Arc<Self>, ordinal: usize) -> Option<String> {
        let rest = self.text.content[self.span(ordinal)?.start..].lines().next()?.trim();
        (rest.starts_with('#') && rest[1..].starts_with(|c: char| !c.is_whitespace()))
            .then(|| rest.to_owned())
    }
}

/// One pass over a source.
struct Walk<'a> {
    source: &'a Arc<Source>,
    fail_at: Option<usize>,
    nodes: Cell<usize>,
    bytes: Cell<usize>,
}

impl<'a> Walk<'a> {
    fn new(source: &'a Arc<Source>, fail_at: Option<usize>) -> Self {
        Self { source, fail_at, nodes: Cell::new(0), bytes: Cell::new(0) }
    }

    fn run(&self) -> Result<Node, serde_yaml::Error> {
        Level { walk: self, depth: 0 }.deserialize(self.source.parser())
    }
}

#[derive(Clone, Copy)]
struct Level<'a> {
    walk: &'a Walk<'a>,
    depth: usize,
}

impl Level<'_> {
    fn node<E: de::Error>(self, value: impl FnOnce(Self) -> Result<Value, E>) -> Result<Node, E> {
        let ordinal = self.walk.nodes.replace(self.walk.nodes.get() + 1);
        for (fails, message) in [
            (self.walk.fail_at == Some(ordinal), "here"),
            (self.depth > MAX_DEPTH, TOO_DEEP),
            (ordinal >= MAX_NODES, TOO_MANY),
            (self.walk.bytes.get() > MAX_SCENE_BYTES, TOO_LONG),
        ] {
            if fails {
                return Err(E::custom(message));
            }
        }
        Ok(Node {
            value: value(Self { depth: self.depth + 1, ..self })?,
            source: self.walk.source.clone(),
            ordinal,
        })
    }
}

impl<'de> DeserializeSeed<'de> for Level<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Level<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value without a `!` tag")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.node(|_| Ok(Value::Null))
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Node, E> {
        self.node(|_| Ok(Value::Flag(flag)))
    }

    fn visit_i64<E: de::Error>(self, integer: i64) -> Result<Node, E> {
        self.visit_i128(integer.into())
    }

    fn visit_u64<E: de::Error>(self, integer: u64) -> Result<Node, E> {
        self.visit_i128(integer.into())
    }

    fn visit_i128<E: de::Error>(self, integer: i128) -> Result<Node, E> {
        self.node(|_| Ok(Value::Integer(integer)))
    }

    fn visit_u128<E: de::Error>(self, integer: u128) -> Result<Node, E> {
        i128::try_from(integer).map_or_else(
            |_| self.visit_str(&integer.to_string()),
            |integer| self.visit_i128(integer),
        )
    }

    fn visit_f64<E: de::Error>(self, float: f64) -> Result<Node, E> {
        self.node(|_| Ok(Value::Float(float)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.walk.bytes.set(self.walk.bytes.get() + text.len());
        self.node(|_| Ok(Value::Text(text.into())))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        self.node(|inner| {
            let items = std::iter::from_fn(|| access.next_element_seed(inner).transpose());
            items.collect::<Result<_, _>>().map(Value::List)
        })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        self.node(|inner| {
            let entries = std::iter::from_fn(|| access.next_entry_seed(inner, inner).transpose());
            entries.collect::<Result<_, _>>().map(Value::Map)
        })
    }
}

/// Refuses repeated keys, and fills in what `<<` refers to. The library does neither.
fn resolve_merges(node: &Node) -> Result<Node> {
    if let Some(items) = node.list() {
        return Ok(node.with(Value::List(items.iter().map(resolve_merges).collect::<Result<_>>()?)));
    }
    let Some(entries) = node.entries() else { return Ok(node.clone()) };
    let (mut own, mut inherited, mut names) = (Vec::new(), Vec::new(), FxHashSet::default());
    for (key, value) in entries {
        let name = key
            .scalar()
            .ok_or_else(|| key.expected("a key", "quote text that begins with `{` or `[`"))?;
        let value = resolve_merges(value)?;
        if name == "<<" {
            for map in value.items() {
                inherited.extend_from_slice(
                    map.entries()
                        .ok_or_else(|| map.expected("keys and values", "write `<<: *anchor`"))?,
                );
            }
        } else if names.insert(name.clone()) {
            own.push((key.clone(), value));
        } else {
            return Err(key.error(format!("`{name}` is given twice"), "keep one of the two"));
        }
    }
    own.extend(
        inherited.into_iter().filter(|(key, _)| names.insert(key.scalar().unwrap_or_default())),
    );
    Ok(node.with(Value::Map(own.into())))
}
