//! One scene for each combination of values, and the `{names}` that tell them apart.

use super::merge;
use super::node::{Node, Value};
use crate::base::error::{Error, Result};
use crate::base::names;

const MAX_COMBINATIONS: usize = 10_000;
const MAX_CAPTION_CHARACTERS: usize = 1000;

/// What `{scene}` and the matrix's `{names}` stand for in one scene.
#[derive(Clone, Debug)]
pub struct Placeholders(Vec<(String, String)>);

impl Placeholders {
    /// The scene's name, then the matrix's values.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, value)| value.as_str())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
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

    fn find(&self, name: &str) -> Result<&str> {
        let counters = [("frame", ""), ("step", "")]
            .into_iter()
            .filter(|(counter, _)| *counter != names::fold(name));
        names::pick(
            "placeholder",
            name,
            self.0.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(counters),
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

/// Every scene that `root` stands for. A key that is among `settings` keeps that one value.
pub fn expand(
    root: &Node,
    scene_name: &str,
    settings: &[(String, Node)],
) -> Result<Vec<(Node, Placeholders)>> {
    let mut scenes =
        vec![(root.clone(), Placeholders(vec![("scene".to_owned(), scene_name.to_owned())]))];
    let Some(matrix) = root.child("matrix").filter(|matrix| !matches!(matrix.value, Value::Null))
    else {
        return Ok(scenes);
    };
    let axes = matrix.entries().ok_or_else(|| {
        matrix.expected("keys with lists of values", "write `matrix: {seed: [1, 2, 3]}`")
    })?;
    let values_of =
        |key: &Node, values: &Node| match settings.iter().rfind(|(path, _)| key.is_key(path)) {
            Some((_, value)) => vec![value.clone()],
            None => values.items().to_vec(),
        };
    let count = axes
        .iter()
        .try_fold(1usize, |count, (key, values)| count.checked_mul(values_of(key, values).len()));
    if count.is_none_or(|count| count > MAX_COMBINATIONS) || axes.len() > 64 {
        return Err(matrix.error(
            "the matrix is past the limit of 10,000 combinations",
            "use fewer keys or values",
        ));
    }
    for (key, values) in axes {
        let path = key.scalar().unwrap_or_default();
        let name = path.rsplit('.').next().unwrap_or_default();
        let values = values_of(key, values);
        key.check(check_axis(&path, &values))?;
        let mut combined = Vec::new();
        for (scene, placeholders) in &scenes {
            for value in &values {
                let mut placeholders = placeholders.clone();
                // Of two keys that end alike, the later is known by its whole path.
                let name = if placeholders.find(name).is_ok() { &path } else { name };
                placeholders.0.push((name.to_owned(), spelled(value)));
                combined.push((merge::apply(scene, &path, key, value)?, placeholders));
            }
        }
        scenes = combined;
    }
    Ok(scenes)
}

fn check_axis(path: &str, values: &[Node]) -> Result<()> {
    if matches!(&*names::fold(path.split('.').next().unwrap_or_default()), "matrix" | "extends") {
        return Err(Error::input(format!("a matrix cannot vary `{path}`"))
            .hint("vary the keys that it would set"));
    }
    if values.is_empty() {
        return Err(Error::input(format!("`{path}` has no values")).hint("list at least one"));
    }
    Ok(())
}
