//! Finds the span of each single value of a scene: the range of bytes that it takes in the text.
//! A single value, or scalar, is any value that is not a list or a map.
//!
//! The parser reports no positions. But when a value is asked for as a string, the parser hands
//! over a slice of the text itself, and the address of that slice gives the position.

use std::fmt;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::de::{self, DeserializeSeed, Visitor};

use super::tree::{self, Value, ValueTree};

/// The span of each value, by its ordinal: the number of values before it. A value with escapes
/// or several lines has no entry, since the parser hands over a copy of such a value.
pub type Spans = FxHashMap<usize, Range<usize>>;

/// The spans of `text`. The text is parsed twice: the first pass tells which values are lists or
/// maps, so that the second pass can ask for all other values as strings.
pub fn find(text: &str) -> Spans {
    let mut spans = Spans::default();
    let fail_at = None;
    if let Ok(root) = tree::parse(text, fail_at) {
        let finder = Finder { node: &root, text, spans: &mut spans };
        // This fails only for a text with no value in it, which has no spans to find.
        let _ = finder.deserialize(serde_yaml::Deserializer::from_str(text));
    }
    spans
}

/// Notes the spans of `node` and of all that is inside it, as the parser passes over them.
struct Finder<'a> {
    node: &'a ValueTree,
    text: &'a str,
    spans: &'a mut Spans,
}

impl Finder<'_> {
    /// A finder for `node`, which lies inside this finder's list or map.
    fn inside<'a>(&'a mut self, node: &'a ValueTree) -> Finder<'a> {
        Finder { node, text: self.text, spans: self.spans }
    }
}

impl<'de> DeserializeSeed<'de> for Finder<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        match self.node.value {
            Value::List(_) | Value::Map(_) => parser.deserialize_any(self),
            _ => parser.deserialize_str(self),
        }
    }
}

impl<'de> Visitor<'de> for Finder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the same value as the first time")
    }

    fn visit_borrowed_str<E: de::Error>(self, value: &'de str) -> Result<(), E> {
        let start = value.as_ptr().addr() - self.text.as_ptr().addr();
        self.spans.insert(self.node.ordinal, start..start + value.len());
        Ok(())
    }

    // The parser calls this when it has made a copy, whose address tells nothing.
    fn visit_str<E: de::Error>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut access: A) -> Result<(), A::Error> {
        let Value::List(items) = &self.node.value else { return Ok(()) };
        for item in items.iter() {
            access.next_element_seed(self.inside(item))?;
        }
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut access: A) -> Result<(), A::Error> {
        let Value::Map(entries) = &self.node.value else { return Ok(()) };
        for (key, value) in entries.iter() {
            access.next_key_seed(self.inside(key))?;
            access.next_value_seed(self.inside(value))?;
        }
        Ok(())
    }
}
