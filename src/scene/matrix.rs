//! One scene for each combination of values, and the `{names}` that tell them apart.

use super::merge;
use super::node::{Node, Value};
use crate::base::error::{Error, Result};
use crate::base::names;

const MAX_COMBINATIONS: usize = 10_000;
const MAX_AXES: usize = 64;
const MAX_CAPTION_CHARACTERS: usize = 1000;

/// What `{scene}` and the matrix's `{names}` stand for in one scene.
#[derive(Clone, Debug)]
pub struct Placeholders(Vec<(String, String)>);

impl Placeholders {
    fn new(scene_name: &str, chosen: &[&Setting]) -> Self {
        let mut placeholders = Self(vec![("scene".to_owned(), scene_name.to_owned())]);
        for Setting { path, value, .. } in chosen {
            let last_word = path.rsplit('.').next().unwrap_or_default();
            // Of two keys that end alike, the later is known by its whole path.
            let name = if placeholders.find(last_word).is_ok() { path } else { last_word };
            placeholders.0.push((name.to_owned(), spelled(value)));
        }
        placeholders
    }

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

/// A key's path, the node to blame for it, and its value.
pub struct Setting {
    pub path: String,
    pub key: Node,
    pub value: Node,
}

fn apply_all<'a>(root: &Node, settings: impl IntoIterator<Item = &'a Setting>) -> Result<Node> {
    settings.into_iter().try_fold(root.clone(), |root, Setting { path, key, value }| {
        merge::apply(&root, path, key, value)
    })
}

/// Every scene that `root` stands for, with `settings` laid over it. A key of the
/// matrix that is among them keeps that one value.
pub fn expand(
    root: &Node,
    scene_name: &str,
    settings: &[Setting],
) -> Result<Vec<(Node, Placeholders)>> {
    let (of_matrix, settings): (Vec<&Setting>, Vec<&Setting>) = settings
        .iter()
        .partition(|setting| merge::is_inside(&format!("{}.", setting.path), "matrix"));
    let root = apply_all(root, of_matrix)?;
    let axes = axes(&root, &settings)?;
    // `generator.braid` must come after `generator`, which would replace it.
    let (late, early): (Vec<&Setting>, Vec<&Setting>) = settings.into_iter().partition(|setting| {
        axes.iter().any(|axis| merge::is_inside(&setting.path, &axis[0].path))
    });
    let root = apply_all(&root, early)?;
    let mut combinations = vec![Vec::<&Setting>::new()];
    for axis in &axes {
        let longer = combinations
            .iter()
            .flat_map(|chosen| axis.iter().map(|next| [chosen, &[next][..]].concat()));
        combinations = longer.collect();
    }
    let scene = |chosen: Vec<&Setting>| {
        let placeholders = Placeholders::new(scene_name, &chosen);
        let mut chosen = [&chosen[..], &late].concat();
        chosen.sort_by_key(|setting| setting.path.matches('.').count());
        Ok((apply_all(&root, chosen)?, placeholders))
    };
    combinations.into_iter().map(scene).collect()
}

/// For each key of the matrix, a setting for each of its values: one at least.
fn axes(root: &Node, settings: &[&Setting]) -> Result<Vec<Vec<Setting>>> {
    let Some(matrix) = root.child("matrix").filter(|matrix| !matches!(matrix.value, Value::Null))
    else {
        return Ok(Vec::new());
    };
    let entries = matrix.entries().ok_or_else(|| {
        matrix.expected("keys with lists of values", "write `matrix: {seed: [1, 2, 3]}`")
    })?;
    let (mut axes, mut count) = (Vec::new(), 1usize);
    for (key, values) in entries {
        let (path, fixed) = (
            key.scalar().unwrap_or_default(),
            settings.iter().rfind(|setting| key.is_key(&setting.path)),
        );
        let values = fixed.map_or(values.items(), |setting| std::slice::from_ref(&setting.value));
        key.check(check_axis(&path, values))?;
        count = count.saturating_mul(values.len());
        if count > MAX_COMBINATIONS || axes.len() == MAX_AXES {
            return Err(matrix.error(
                "the matrix is past the limit of 10,000 combinations",
                "use fewer keys or values",
            ));
        }
        let setting =
            |value: &Node| Setting { path: path.clone(), key: key.clone(), value: value.clone() };
        axes.push(values.iter().map(setting).collect());
    }
    Ok(axes)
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
