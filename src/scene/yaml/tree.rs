//! Parses YAML text into a plain tree of values.
//!
//! The parser calls a `Visitor` for each value. Our visitor counts the values, so that a small file
//! whose aliases expand without end is refused before it fills the memory. An alias is YAML's
//! `*name`, which repeats the value that was marked with `&name`.

use std::cell::Cell;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Visitor};

use crate::base::text::MIB;

/// The limit on a scene's file, and on all of its text once aliases are expanded.
pub const MAX_SCENE_BYTES: usize = 16 * MIB;
/// How deep lists and maps may lie inside each other.
pub const MAX_DEPTH: usize = 64;
/// The most nodes in a scene. Every value is a node, and so is every key, list and map.
pub const MAX_NODES: usize = 1_000_000;

// The messages for going over those limits, and the hint that they share.
pub const TOO_DEEP: &str = "the scene is past the limit of 64 levels";
pub const TOO_MANY: &str =
    "the scene is past the limit of a million nodes, once aliases are expanded";
pub const TOO_LONG: &str = "the scene is past the limit of 16 MiB, once aliases are expanded";
pub const SIMPLIFY: &str = "a large maze belongs in a map file, named by `map:`";

/// A YAML value whose items, if it has any, are of type `T`.
#[derive(Clone, Debug)]
pub enum Value<T> {
    Null,
    Flag(bool),
    Integer(i128),
    Float(f64),
    Text(Arc<str>),
    /// A file that was given as an input, in place of a scene. Its name need not be UTF-8.
    Path(Arc<std::path::Path>),
    List(Arc<[T]>),
    /// Keys and values, in the order of the file.
    Map(Arc<[(T, T)]>),
}

/// A value as the parser gave it.
pub struct ValueTree {
    pub value: Value<ValueTree>,
    /// How many values come before it in the text.
    pub ordinal: usize,
}

/// Parses `text`. With `fail_at`, it fails on purpose at the value with that ordinal, so that
/// the caller can read the value's position from the error.
pub fn parse(text: &str, fail_at: Option<usize>) -> Result<ValueTree, serde_yaml::Error> {
    let tally = Tally { fail_at, nodes: Cell::new(0), bytes: Cell::new(0) };
    TreeBuilder { tally: &tally, depth: 0 }.deserialize(serde_yaml::Deserializer::from_str(text))
}

/// What one pass over a text has met so far. `Cell` is the standard library's, not the cell of a
/// maze: it lets all builders count through one shared reference.
struct Tally {
    fail_at: Option<usize>,
    nodes: Cell<usize>,
    /// The length of all strings so far. A string that an alias repeats counts each time.
    bytes: Cell<usize>,
}

/// Builds the values at one depth.
#[derive(Clone, Copy)]
struct TreeBuilder<'a> {
    tally: &'a Tally,
    depth: usize,
}

impl TreeBuilder<'_> {
    /// Counts one more node and checks the limits. Then it calls `read_value` for the node's value,
    /// and hands it the builder for any nodes inside that value.
    fn node<E: de::Error>(
        self,
        read_value: impl FnOnce(Self) -> Result<Value<ValueTree>, E>,
    ) -> Result<ValueTree, E> {
        let ordinal = self.tally.nodes.get();
        self.tally.nodes.set(ordinal + 1);
        if self.tally.fail_at == Some(ordinal) {
            // Nobody sees this message. The caller wants only the error's position.
            return Err(E::custom("here"));
        }
        if self.depth > MAX_DEPTH {
            return Err(E::custom(TOO_DEEP));
        }
        if ordinal >= MAX_NODES {
            return Err(E::custom(TOO_MANY));
        }
        if self.tally.bytes.get() > MAX_SCENE_BYTES {
            return Err(E::custom(TOO_LONG));
        }
        let inner = Self { depth: self.depth + 1, ..self };
        Ok(ValueTree { value: read_value(inner)?, ordinal })
    }
}

impl<'de> DeserializeSeed<'de> for TreeBuilder<'_> {
    type Value = ValueTree;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<ValueTree, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for TreeBuilder<'_> {
    type Value = ValueTree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value without a `!` tag")
    }

    fn visit_unit<E: de::Error>(self) -> Result<ValueTree, E> {
        self.node(|_| Ok(Value::Null))
    }

    fn visit_none<E: de::Error>(self) -> Result<ValueTree, E> {
        self.visit_unit()
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<ValueTree, E> {
        self.node(|_| Ok(Value::Flag(flag)))
    }

    fn visit_i64<E: de::Error>(self, integer: i64) -> Result<ValueTree, E> {
        self.visit_i128(integer.into())
    }

    fn visit_u64<E: de::Error>(self, integer: u64) -> Result<ValueTree, E> {
        self.visit_i128(integer.into())
    }

    fn visit_i128<E: de::Error>(self, integer: i128) -> Result<ValueTree, E> {
        self.node(|_| Ok(Value::Integer(integer)))
    }

    fn visit_u128<E: de::Error>(self, integer: u128) -> Result<ValueTree, E> {
        match i128::try_from(integer) {
            Ok(integer) => self.visit_i128(integer),
            // A number this large can only be meant as text, such as a seed.
            Err(_) => self.visit_str(&integer.to_string()),
        }
    }

    fn visit_f64<E: de::Error>(self, float: f64) -> Result<ValueTree, E> {
        self.node(|_| Ok(Value::Float(float)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<ValueTree, E> {
        self.tally.bytes.set(self.tally.bytes.get() + text.len());
        self.node(|_| Ok(Value::Text(text.into())))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut access: A) -> Result<ValueTree, A::Error> {
        self.node(|inner| {
            let mut items = Vec::new();
            while let Some(item) = access.next_element_seed(inner)? {
                items.push(item);
            }
            Ok(Value::List(items.into()))
        })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut access: A) -> Result<ValueTree, A::Error> {
        self.node(|inner| {
            let mut entries = Vec::new();
            while let Some(entry) = access.next_entry_seed(inner, inner)? {
                entries.push(entry);
            }
            Ok(Value::Map(entries.into()))
        })
    }
}
