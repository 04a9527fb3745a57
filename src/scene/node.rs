//! A YAML value that knows where it came from, and the ways to read one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::keys::Key;
use super::yaml::Source;
use crate::base::error::{Error, Result};
use crate::base::names::{self, Named};

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Flag(bool),
    Integer(i128),
    Float(f64),
    Text(Arc<str>),
    List(Arc<[Node]>),
    /// Keys and values, in the order of the file.
    Map(Arc<[(Node, Node)]>),
}

/// Clones share their contents, so a matrix can vary a large scene cheaply.
#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub source: Arc<Source>,
    /// How many nodes come before it in its source.
    pub ordinal: usize,
}

impl Node {
    /// Another value, from the same place.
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

    pub fn error(&self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        self.blame(Error::input(message).hint(hint))
    }

    /// An error that says what was expected here, what was found, and how to write it.
    pub fn expected(&self, what: &str, hint: &str) -> Error {
        let found = match &self.value {
            Value::Null => "nothing".to_owned(),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "keys and values".to_owned(),
            _ => format!(
                "`{}`",
                self.scalar().unwrap_or_default().chars().take(40).collect::<String>()
            ),
        };
        self.error(format!("expected {what}, found {found}"), hint)
    }

    /// A single value, as text.
    pub fn scalar(&self) -> Option<String> {
        match &self.value {
            Value::Text(text) => Some(text.to_string()),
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
        let is_typed_as_number =
            matches!(self.value, Value::Flag(_) | Value::Integer(_) | Value::Float(_));
        let typed = is_typed_as_number.then(|| self.source.word_at(self.ordinal)).flatten();
        typed.or_else(|| self.scalar()).ok_or_else(|| {
            self.expected("text", "put it in quotes if it holds `:`, `#`, `[` or `{`")
        })
    }

    /// A path, from the folder of the file that holds it.
    pub fn path(&self) -> Result<PathBuf> {
        Ok(self.folder().join(self.text()?))
    }

    pub fn folder(&self) -> &Path {
        &self.source.folder
    }

    pub fn named<T: Named>(&self) -> Result<T> {
        let choices = || format!("the choices are {}", T::names().join(", "));
        let name =
            self.scalar().ok_or_else(|| self.expected(&format!("a {}", T::WHAT), &choices()))?;
        self.check(T::parse(&name))
    }

    pub fn flag(&self) -> Result<bool> {
        self.as_flag().ok_or_else(|| self.expected("true or false", "`yes` and `no` work too"))
    }

    pub fn as_flag(&self) -> Option<bool> {
        match &*self.word() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        }
    }

    pub fn as_integer(&self) -> Option<i128> {
        match self.value {
            Value::Integer(integer) => Some(integer),
            _ => self.word().parse().ok(),
        }
    }

    pub fn integer(&self, low: i64, high: i64) -> Result<i64> {
        let integer =
            self.as_integer().filter(|integer| (low.into()..=high.into()).contains(integer));
        let what = || {
            if high == i64::MAX {
                format!("a whole number, {low} or more")
            } else {
                format!("a whole number from {low} to {high}")
            }
        };
        integer.map(|integer| integer as i64).ok_or_else(|| {
            self.expected(
                &what(),
                if self.as_integer().is_some() {
                    "keep to that range"
                } else {
                    "write digits only"
                },
            )
        })
    }

    pub fn count(&self) -> Result<usize> {
        Ok(self.integer(0, i64::MAX)? as usize)
    }

    pub fn number(&self, low: f64, high: f64) -> Result<f64> {
        let number = self.word().parse().ok().filter(|number| (low..=high).contains(number));
        number.ok_or_else(|| {
            self.expected(
                &format!("a number from {low} to {high}"),
                "write a fraction with a point, as in 0.5",
            )
        })
    }

    /// A share from 0 to 1, which may be written as `30%`.
    pub fn share(&self) -> Result<f64> {
        let share = percentage(&self.word()).map_or_else(|| self.number(0.0, 1.0), Ok);
        share.map_err(|error| error.hint("write it as 0.3 or 30%"))
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Value::List(items) = &self.value { Some(items) } else { None }
    }

    /// The items of a list; anything else is a list of one.
    pub fn items(&self) -> &[Self] {
        self.list().unwrap_or(std::slice::from_ref(self))
    }

    pub fn entries(&self) -> Option<&[(Self, Self)]> {
        if let Value::Map(entries) = &self.value { Some(entries) } else { None }
    }

    /// The value under `key`, or the item at that number.
    pub fn child(&self, key: &str) -> Option<&Self> {
        match (self.entries(), key.parse::<usize>()) {
            (_, Ok(index)) => self.items().get(index),
            (Some(entries), _) => {
                entries.iter().find(|(name, _)| name.is_key(key)).map(|(_, value)| value)
            }
            (None, _) => None,
        }
    }

    /// The value under a dotted `key`, or the last one that exists on the way there.
    pub fn nearest(&self, key: &str) -> Option<&Self> {
        let on_the_way = key.split('.').scan(self, |node, part| {
            *node = node.child(part)?;
            Some(*node)
        });
        on_the_way.last()
    }

    /// Whether this is the name `key`. A legend's characters are told apart exactly.
    pub fn is_key(&self, key: &str) -> bool {
        let name = self.scalar().unwrap_or_default();
        name == key || (key.chars().count() > 1 && names::fold(&name) == names::fold(key))
    }

    /// This node's values by name. A key that is not among `keys` is an error.
    pub fn fields(&self, keys: &'static [Key]) -> Result<Fields<'_>> {
        let names = || keys.iter().map(|key| key.name);
        let hint = || {
            format!(
                "write `key: value`, with a space after the colon; the keys are {}",
                names().collect::<Vec<_>>().join(", ")
            )
        };
        let entries = self.entries().ok_or_else(|| self.expected("keys and values", &hint()))?;
        let mut fields = Vec::<(&str, &Self, &Self)>::new();
        for (key, value) in entries {
            let name = names::pick(
                "key",
                &key.scalar().unwrap_or_default(),
                names().map(|name| (name, name)),
            );
            let name =
                name.map_err(|error| match keys.iter().find(|parent| parent.holds(key)) {
                    Some(parent) => {
                        key.blame(error.hint(format!("it belongs under `{}`", parent.name)))
                    }
                    None => key.blame(error),
                })?;
            if fields.iter().any(|(other, ..)| *other == name) {
                return Err(key.error(format!("`{name}` is given twice"), "keep one of the two"));
            }
            value.refuse_swallowed()?;
            fields.push((name, key, value));
        }
        fields.retain(|(_, _, value)| !matches!(value.value, Value::Null));
        Ok(Fields { fields })
    }

    /// Like [`fields`](Self::fields), for a key that also takes a bare value, which has none.
    pub fn fields_unless_bare(&self, keys: &'static [Key]) -> Result<Fields<'_>> {
        if self.entries().is_some() { self.fields(keys) } else { Ok(Fields::default()) }
    }

    /// Fails if this value is empty because YAML took it for a comment.
    pub fn refuse_swallowed(&self) -> Result<()> {
        match matches!(self.value, Value::Null)
            .then(|| self.source.swallowed_at(self.ordinal))
            .flatten()
        {
            Some(word) => Err(self.error(
                format!("YAML reads `{word}` as a comment"),
                format!("quote it: \"{word}\""),
            )),
            None => Ok(()),
        }
    }
}

/// `40%` as 0.4.
pub fn percentage(word: &str) -> Option<f64> {
    let percent: f64 = word.strip_suffix('%')?.trim().parse().ok()?;
    (0.0..=100.0).contains(&percent).then_some(percent / 100.0)
}

/// The values of a map whose keys are all known. An empty value counts as left out.
#[derive(Default)]
pub struct Fields<'a> {
    fields: Vec<(&'static str, &'a Node, &'a Node)>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, name: &str) -> Option<&'a Node> {
        self.fields.iter().find(|(other, ..)| *other == name).map(|&(_, _, value)| value)
    }

    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }

    /// Overwrites `target`, if `name` is there.
    pub fn set<T>(
        &self,
        name: &str,
        target: &mut T,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<()> {
        if let Some(value) = self.read(name, read)? {
            *target = value;
        }
        Ok(())
    }

    /// Fails on the first key that `is_allowed` turns down, so that none is silently ignored.
    pub fn allow_only(&self, is_allowed: impl Fn(&str) -> bool, whom: &str) -> Result<()> {
        match self.fields.iter().find(|(name, ..)| !is_allowed(name)) {
            Some((name, key, _)) => {
                Err(key.error(format!("`{name}` does not apply to {whom}"), "remove it"))
            }
            None => Ok(()),
        }
    }

    /// Fails if both of two keys are there.
    pub fn refuse_both(&self, first: &str, second: &str) -> Result<()> {
        match self.get(first).and(self.get(second)) {
            Some(node) => Err(node.error(
                format!("`{first}` and `{second}` cannot be used together"),
                "keep one of the two",
            )),
            None => Ok(()),
        }
    }
}
