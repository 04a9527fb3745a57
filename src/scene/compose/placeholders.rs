//! The `{names}` that tell the scenes of a matrix apart.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::base::error::Result;
use crate::base::names;
use crate::scene::yaml::{Node, Value};

const MAX_CAPTION_CHARACTERS: usize = 1000;

/// What `{scene}` and the matrix's `{names}` stand for in one scene.
#[derive(Clone, Debug)]
pub struct Placeholders {
    pairs: Vec<(String, String)>,
    /// The name of the scene as its file has it, which need not be UTF-8.
    stem: OsString,
}

impl Placeholders {
    /// `chosen` is the path and the value of each key of the matrix.
    pub(super) fn new<'a>(stem: &OsStr, chosen: impl Iterator<Item = (&'a str, &'a Node)>) -> Self {
        let pairs = vec![("scene".to_owned(), stem.to_string_lossy().into_owned())];
        let mut placeholders = Self { pairs, stem: stem.to_owned() };
        for (path, value) in chosen {
            let last_word = path.rsplit('.').next().unwrap_or_default();
            // Of two keys that end alike, the later is known by its whole path.
            let name = if placeholders.find(last_word).is_ok() { path } else { last_word };
            placeholders.pairs.push((name.to_owned(), spelled(value)));
        }
        placeholders
    }

    /// The scene's name, then the matrix's values.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|(_, value)| value.as_str())
    }

    /// Each key of the matrix, with its value.
    pub fn matrix(&self) -> impl Iterator<Item = (&str, &str)> {
        self.names().zip(self.values()).skip(1)
    }

    /// `scene`, then the matrix's keys.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|(name, _)| name.as_str())
    }

    /// A title or a label, filled in. Braces around anything else stay as they are.
    pub fn caption(&self, node: &Node) -> Result<String> {
        let text = node.text()?;
        if text.chars().count() > MAX_CAPTION_CHARACTERS {
            return Err(node.error("this text is past the limit of 1,000 characters", "shorten it"));
        }
        fill(&text, |name| {
            Ok(self.find(name).map_or_else(|_| format!("{{{name}}}"), str::to_owned))
        })
    }

    /// Fills in a path, but for `{frame}` and `{step}`. No value can add a folder or leave one.
    pub fn in_path(&self, path: &str) -> Result<String> {
        fill(path, |name| match &*names::fold(name) {
            counter @ ("frame" | "step") => Ok(format!("{{{counter}}}")),
            _ => self.find(name).map(safe_in_path),
        })
    }

    /// A path from [`in_path`](Self::in_path), with the very bytes of the scene's name.
    pub fn exact(&self, path: &str) -> PathBuf {
        if self.stem.to_str().is_some() {
            return path.into();
        }
        let parts: Vec<&OsStr> =
            path.split(&*self.stem.to_string_lossy()).map(OsStr::new).collect();
        parts.join(&self.stem).into()
    }

    fn find(&self, name: &str) -> Result<&str> {
        let counters = [("frame", ""), ("step", "")]
            .into_iter()
            .filter(|(counter, _)| *counter != names::fold(name));
        names::pick(
            "placeholder",
            name,
            self.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(counters),
        )
    }
}

/// Replaces each `{name}` once, so that a value's own braces stay text.
fn fill(mut text: &str, value_of: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut filled = String::new();
    while let Some((before, after)) = text.split_once('}') {
        match before.rsplit_once('{') {
            Some((plain, name)) => filled.extend([plain, &value_of(name)?]),
            None => filled.extend([before, "}"]),
        }
        text = after;
    }
    Ok(filled + text)
}

fn safe_in_path(value: &str) -> String {
    let safe = value
        .replace('*', "star")
        .replace(|c: char| c.is_control() || r#"/\:?"<>|{}"#.contains(c), "-");
    if safe.trim_matches(['.', ' ']).is_empty() { "-".repeat(safe.len().max(1)) } else { safe }
}

/// A value as it is written in a name.
fn spelled(value: &Node) -> String {
    let main = ["label", "algorithm"].into_iter().find_map(|key| value.child(key));
    match (&value.value, main) {
        (Value::Null, _) => "none".to_owned(),
        (_, Some(main)) => spelled(main),
        (Value::List(items), _) => items.iter().map(spelled).collect::<Vec<_>>().join("-"),
        (Value::Map(entries), _) => entries
            .iter()
            .flat_map(|(key, value)| [spelled(key), spelled(value)])
            .collect::<Vec<_>>()
            .join("-"),
        _ => value.scalar().unwrap_or_default(),
    }
}
