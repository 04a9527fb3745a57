//! Where the single values of a scene stand in its text. The parser tells no positions,
//! but a value that is asked for as a string is lent from the text, and so has an address.

use std::fmt;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::de::{self, DeserializeSeed, Visitor};

use super::node::{Node, Value};

/// The bytes of each value, by its ordinal. One with escapes or several lines has no entry.
pub type Spans = FxHashMap<usize, Range<usize>>;

/// Reads `text` again through `parser`, guided by the `root` that it gave the first time.
pub fn find<'de>(root: &Node, text: &'de str, parser: impl de::Deserializer<'de>) -> Spans {
    let mut spans = Spans::default();
    // Only a text with no value in it fails here.
    let _ = Finder { node: root, text, spans: &mut spans }.deserialize(parser);
    spans
}

struct Finder<'a> {
    node: &'a Node,
    text: &'a str,
    spans: &'a mut Spans,
}

impl Finder<'_> {
    fn inside<'a>(&'a mut self, node: &'a Node) -> Finder<'a> {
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

    fn visit_str<E: de::Error>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut access: A) -> Result<(), A::Error> {
        for item in self.node.items() {
            access.next_element_seed(self.inside(item))?;
        }
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut access: A) -> Result<(), A::Error> {
        for (key, value) in self.node.entries().unwrap_or_default() {
            access.next_key_seed(self.inside(key))?;
            access.next_value_seed(self.inside(value))?;
        }
        Ok(())
    }
}
