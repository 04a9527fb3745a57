//! Placeholders in titles and paths, such as `{scene}` and `{seed}`. They are filled in with the
//! scene's name and its values from the matrix, and so tell the scenes of a matrix apart.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use super::merge::Setting;
use crate::base::error::Result;
use crate::base::names;
use crate::scene::yaml::{Node, Value};

const MAX_CAPTION_CHARACTERS: usize = 1000;
/// The placeholders that number the files of a series. They are filled in for each file.
const COUNTERS: [&str; 2] = ["frame", "step"];
/// Braces, and the characters that some operating system does not allow in the name of a file.
const UNSAFE_IN_PATH: &str = r#"/\:?"<>|{}"#;

/// What `{scene}` and the matrix's `{names}` stand for in one scene.
#[derive(Clone, Debug)]
pub struct Placeholders {
    /// Each name with its value. The first is `scene`, and the rest come from the matrix.
    pairs: Vec<(String, String)>,
    /// The name of the scene, exactly as in the name of its file. It need not be UTF-8.
    stem: OsString,
}

impl Placeholders {
    /// The placeholders of the scene called `stem`, with these `chosen` values of its matrix.
    pub(super) fn new(stem: &OsStr, chosen: &[&Setting]) -> Self {
        let pairs = vec![("scene".to_owned(), stem.to_string_lossy().into_owned())];
        let mut placeholders = Self { pairs, stem: stem.to_owned() };
        for Setting { path, value, .. } in chosen {
            let last_word = path.rsplit('.').next().unwrap_or_default();
            // `style.theme` gives `{theme}`. If that name is taken, the whole path is the name.
            let is_taken = placeholders.find(last_word).is_ok();
            let name = if is_taken { path } else { last_word };
            placeholders.pairs.push((name.to_owned(), as_text(value)));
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

    /// Fills in a title or a label. Braces that hold no known placeholder stay as they are.
    pub fn caption(&self, node: &Node) -> Result<String> {
        let text = node.text()?;
        if text.chars().count() > MAX_CAPTION_CHARACTERS {
            return Err(node.error("this text is past the limit of 1,000 characters", "shorten it"));
        }
        fill(&text, |name| match self.find(name) {
            Ok(value) => Ok(value.to_owned()),
            Err(_) => Ok(in_braces(name)),
        })
    }

    /// Fills in a path, except for `{frame}` and `{step}`. Values are made safe first, so that a
    /// `/` or a `..` in a value cannot lead to another folder.
    pub fn in_path(&self, path: &str) -> Result<String> {
        fill(path, |name| {
            let folded = names::fold(name);
            if COUNTERS.contains(&folded.as_str()) {
                return Ok(in_braces(&folded));
            }
            Ok(safe_in_path(self.find(name)?))
        })
    }

    /// Turns the text from [`in_path`](Self::in_path) into a path. If the scene's name is not
    /// UTF-8, the text has U+FFFD for its invalid bytes. This puts the exact bytes back.
    pub fn exact(&self, path: &str) -> PathBuf {
        if self.stem.to_str().is_some() {
            return path.into();
        }
        let parts: Vec<&OsStr> =
            path.split(&*self.stem.to_string_lossy()).map(OsStr::new).collect();
        parts.join(&self.stem).into()
    }

    /// The value of the placeholder `name`.
    fn find(&self, name: &str) -> Result<&str> {
        let mut choices: Vec<(&str, &str)> = self.names().zip(self.values()).collect();
        // The counters have no value here. They are listed so that a misspelled counter gets a
        // hint. A counter that is spelled correctly is left off the list, so that it is not found.
        for counter in COUNTERS {
            if counter != names::fold(name) {
                choices.push((counter, ""));
            }
        }
        names::pick("placeholder", name, choices)
    }
}

fn in_braces(name: &str) -> String {
    format!("{{{name}}}")
}

/// Replaces each `{name}` in `text` with its value. Braces inside a value are left as they are.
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

/// `value` as a part of a file's name.
fn safe_in_path(value: &str) -> String {
    let is_unsafe = |character: char| character.is_control() || UNSAFE_IN_PATH.contains(character);
    // Windows allows no `*` in a name. It is spelled out, so that `A*` becomes `Astar`.
    let safe = value.replace('*', "star").replace(is_unsafe, "-");
    // A name of dots alone, such as `..`, would lead to another folder.
    let is_only_dots_or_blank = safe.trim_matches(['.', ' ']).is_empty();
    if is_only_dots_or_blank { "-".repeat(safe.len().max(1)) } else { safe }
}

/// The text that a value of the matrix fills in. The parts of a list or a map are joined by `-`.
fn as_text(value: &Node) -> String {
    // An algorithm with options, such as `{algorithm: prim, braid: 0.3}`, goes by its `label`,
    // or else by its name alone.
    if let Some(name) = value.child("label").or(value.child("algorithm")) {
        return as_text(name);
    }
    let mut parts = Vec::new();
    match &value.value {
        Value::Null => parts.push("none".to_owned()),
        Value::List(items) => parts.extend(items.iter().map(as_text)),
        Value::Map(entries) => {
            for (key, value) in entries.iter() {
                parts.push(as_text(key));
                parts.push(as_text(value));
            }
        }
        _ => parts.push(value.scalar().unwrap_or_default()),
    }
    parts.join("-")
}
