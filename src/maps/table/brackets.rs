//! Tables in brackets, as JSON, Python, JavaScript and C write them.
//!
//! A value is kept as its id in a [`Vocabulary`], since a tree of texts would need a gigabyte for
//! the largest table.

use super::escapes::Escapes;
use super::values::Vocabulary;
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::text::Text;
use crate::maps::foreign;
use crate::maps::tokens::{MAX_DEPTH, Token, Tokens};
use crate::space::MAX_SIDE;

/// The most [`Bracketed`] groups in a file. It is enough for a large table whose cells are objects.
const MAX_GROUPS: usize = 3_000_000;
/// The most values in a file. It is enough for the largest table, and for some other data too.
const MAX_VALUES: usize = (MAX_SIDE as usize + 64).pow(2);

/// A group: either what stands between a pair of brackets, or a single value that has a key.
///
/// So `{size: 2, row: [0, 1]}` has two children. The child with the key `size` has one value, and
/// the child with the key `row` has two values.
#[derive(Default)]
pub struct Bracketed<'a> {
    /// What stood before its `:` or `=`.
    pub key: Option<&'a str>,
    /// A slice of the file that starts where this group begins, for errors to point at.
    pub written: &'a str,
    /// The ids of its values that have no key.
    pub values: Vec<u32>,
    /// Whether the last of those values stood in quotes.
    pub has_quotes: bool,
    pub children: Vec<Bracketed<'a>>,
}

/// The whole of `text`, as if it stood in brackets.
pub fn parse<'a>(
    text: &'a Text,
    escapes: &'a Escapes<'a>,
    vocabulary: &mut Vocabulary<'a>,
) -> Result<Bracketed<'a>> {
    let mut current = Bracketed { written: &text.content, ..Bracketed::default() };
    // The groups around `current` that are still open, the outermost first.
    let mut outer: Vec<Bracketed<'a>> = Vec::new();
    // A value becomes a key once a `:` or `=` follows it.
    let mut possible_key = None;
    // This is the key that still waits for its value or its group.
    let mut key = None;
    let mut group_count = 0;
    let mut value_count = 0;
    for token in Tokens::new(&text.content) {
        let previous_value = possible_key.take();
        match token {
            Token::Open(written) => {
                let inner = Bracketed { key: key.take(), written, ..Bracketed::default() };
                outer.push(std::mem::replace(&mut current, inner));
                group_count += 1;
            }
            Token::Close(written) => {
                let parent = outer.pop().ok_or_else(|| text.blame(written, foreign::unknown()))?;
                let inner = std::mem::replace(&mut current, parent);
                current.children.push(inner);
                // A key that is still waiting for its value, as in `{a:}`, ends with its group.
                key = None;
            }
            Token::Assign => {
                key = previous_value;
                // The key was stored as a value when it was read, so it is taken out again.
                if key.is_some() {
                    current.values.pop();
                }
            }
            Token::Word(written) | Token::Quoted(written) => {
                let is_quoted = matches!(token, Token::Quoted(_));
                let value = if is_quoted { escapes.text(written) } else { written };
                let id = vocabulary.id(value);
                value_count += 1;
                if key.is_some() {
                    let values = vec![id];
                    current.children.push(Bracketed {
                        key: key.take(),
                        written,
                        values,
                        ..Bracketed::default()
                    });
                    group_count += 1;
                } else {
                    current.values.push(id);
                    current.has_quotes = is_quoted;
                    possible_key = Some(value);
                }
            }
        }
        if outer.len() > MAX_DEPTH {
            let reason = format!("its brackets are past the limit of {MAX_DEPTH} levels");
            return Err(text.blame(current.written, foreign::unknown_because(&reason)));
        }
        if group_count > MAX_GROUPS || value_count > MAX_VALUES {
            let reason = "it is past the limit of one table with 4,096 cells a side";
            return Err(text.blame(current.written, foreign::unknown_because(reason)));
        }
    }
    if !outer.is_empty() {
        let error = Error::input("this bracket is never closed").hint("the file may be cut short");
        return Err(text.blame(current.written, error));
    }
    Ok(current)
}

impl<'a> Bracketed<'a> {
    /// The children that have no key.
    pub fn items(&self) -> impl Iterator<Item = &Self> + Clone {
        self.children.iter().filter(|child| child.key.is_none())
    }

    /// The id of the first value, at any depth, whose [`plain_key`](Self::plain_key) is one of
    /// `names`.
    pub fn field(&self, names: &[&str]) -> Option<u32> {
        self.children.iter().find_map(|child| match child.values[..] {
            [id] if names.contains(&child.plain_key().as_str()) => Some(id),
            _ => child.field(names),
        })
    }

    /// The key in lower case, with no separators and no leading `is` or `has`. So `isWall` and
    /// `has_wall` both give `wall`.
    pub fn plain_key(&self) -> String {
        let key = names::fold(self.key.unwrap_or_default());
        key.trim_start_matches("is").trim_start_matches("has").to_owned()
    }
}
