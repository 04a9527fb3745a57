//! Reads YAML maps whose keys are declared, so that a misspelt key is never silently ignored.

use super::node::Node;
use super::syntax::{Key, Syntax};
use crate::base::error::Result;
use crate::base::names;

impl Node {
    /// This node's values by name. A key that is not among `keys` is an error.
    pub fn fields(&self, keys: &'static [Key]) -> Result<Fields<'_>> {
        let Some(entries) = self.entries() else {
            let names: Vec<&str> = keys.iter().map(|key| key.name).collect();
            let hint = format!(
                "write `key: value`, with a space after the colon; the keys are {}",
                names.join(", ")
            );
            return Err(self.expected("keys and values", &hint));
        };
        let mut fields: Vec<Field<'_>> = Vec::new();
        for (key, value) in entries {
            let name = declared_name(key, keys)?;
            if fields.iter().any(|field| field.name == name) {
                return Err(key.given_twice(name));
            }
            // In `path: #ff0000` YAML sees a comment and an empty value, so that is refused.
            value.refuse_swallowed()?;
            fields.push(Field { name, key, value });
        }
        // Empty values count as left out. They are removed after the loop, so that the loop notices
        // a repeated key even if its first value is empty.
        fields.retain(|field| !field.value.is_null());
        Ok(Fields { fields })
    }

    /// Like [`fields`](Self::fields), but a [`bare`](Self::bare) value, which is any value but a
    /// map, is allowed and has no fields.
    pub fn fields_unless_bare(&self, keys: &'static [Key]) -> Result<Fields<'_>> {
        if self.entries().is_some() { self.fields(keys) } else { Ok(Fields::default()) }
    }
}

/// The name under which `keys` declare `key`, whichever way `key` is spelled.
fn declared_name(key: &Node, keys: &'static [Key]) -> Result<&'static str> {
    let choices = keys.iter().map(|declared| (declared.name, declared.name));
    names::pick("key", &key.scalar().unwrap_or_default(), choices).map_err(|mut error| {
        if let Some(parent) = keys.iter().find(|parent| belongs_under(key, parent)) {
            error = error.hint(format!("it belongs under `{}`", parent.name));
        }
        key.blame(error)
    })
}

/// Whether the value of `parent` is a map that takes `key`.
fn belongs_under(key: &Node, parent: &Key) -> bool {
    let Syntax::Map(_, inner_keys) = parent.syntax else { return false };
    inner_keys.iter().any(|inner| key.is_key(inner.name))
}

/// The values of a map whose keys are all known. An empty value counts as left out.
#[derive(Default)]
pub struct Fields<'a> {
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    /// The key as it is declared.
    name: &'static str,
    /// The key as it is written, for errors to point at.
    key: &'a Node,
    value: &'a Node,
}

impl<'a> Fields<'a> {
    /// The value of the key `name`, if it is there.
    pub fn get(&self, name: &str) -> Option<&'a Node> {
        let field = self.fields.iter().find(|field| field.name == name)?;
        Some(field.value)
    }

    /// What `read` makes of the value of `name`, if it is there.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&'a Node) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }

    /// Overwrites `target` with what `read` makes of the value of `name`, if it is there.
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

    /// Fails on the first key that `is_allowed` rejects, so that no key is silently ignored.
    /// The message says that the key does not apply to `subject`, such as "a graph".
    pub fn allow_only(&self, is_allowed: impl Fn(&str) -> bool, subject: &str) -> Result<()> {
        for Field { name, key, .. } in &self.fields {
            if !is_allowed(name) {
                return Err(key.error(format!("`{name}` does not apply to {subject}"), "remove it"));
            }
        }
        Ok(())
    }

    /// Fails if the keys `first` and `second` are both there.
    pub fn refuse_both(&self, first: &str, second: &str) -> Result<()> {
        if self.get(first).is_some()
            && let Some(node) = self.get(second)
        {
            let message = format!("`{first}` and `{second}` cannot be used together");
            return Err(node.error(message, "keep one of the two"));
        }
        Ok(())
    }
}
