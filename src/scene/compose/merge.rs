//! Lays one scene over another: what `extends`, `matrix` and `--set` all do.
//!
//! Throughout, `base` is the old value and `over` is the new one. An item is one algorithm or
//! output under `generator`, `solvers` or `outputs`. A whole item names its algorithm or file,
//! as `{algorithm: prim}` does, while `{braid: 0.3}` is only options for an item. A map here is
//! a YAML map of keys to values, and not the map of a maze.

use rustc_hash::FxHashMap;

use crate::base::error::{Error, Result};
use crate::base::names::fold;
use crate::scene::yaml::{Node, Value};

/// No key of a scene lies deeper than this.
const MAX_PATH_PARTS: usize = 8;
/// The parent key of a value that stands at the top, under no key.
const NO_PARENT: &str = "";

/// Pairs of groups of keys that say the same thing in different ways. If `over` sets a key of
/// either group, the keys of the other group are not inherited from `base`.
const RIVAL_KEYS: &[[&[&str]; 2]] = &[
    [&["size"], &["cell"]],
    [&["field"], &["color_by"]],
    [&["background"], &["colors.background"]],
    [&["ramp"], &["colors.expanded", "colors.expanded-near", "colors.expanded-far"]],
    [&["file"], &["text", "edges"]],
    [&["random"], &["hills"]],
    [&["random", "hills"], &["area", "cost"]],
    [&["metres"], &["lat", "lon"]],
    [&["show"], &["at"]],
    [&["cell"], &["area", "edge"]],
    [&["area"], &["edge"]],
];

/// Keys that give a whole maze, each with the keys that are not inherited if `over` sets it.
const MAZE_KEYS: &[(&str, &[&str])] =
    &[("map", &["grid", "generator", "mask"]), ("graph", &["grid", "generator", "mask", "map"])];

/// One key with a value, to be laid over a scene.
pub struct Setting {
    /// The key, after the keys that it lies inside and joined to them by dots, as in `style.theme`.
    pub path: String,
    /// The node that errors about the key point at.
    pub key: Node,
    pub value: Node,
}

impl Setting {
    /// A setting of the key at `path`. Fails if that could not be the path of any key.
    pub fn new(path: &str, key: Node, value: Node) -> Result<Self> {
        let has_empty_part = path.split('.').any(|part| part.trim().is_empty());
        if has_empty_part || path.split('.').count() > MAX_PATH_PARTS {
            return Err(Error::input(format!("`{path}` is not a scene key"))
                .hint("write one such as `style.theme`"));
        }
        Ok(Self { path: path.to_owned(), key, value })
    }

    /// The value that this setting gives the key at `path`, if that is its own key or an inner one.
    /// `style={theme: dark}` gives `style.theme` a value, and `generator=prim` gives one to
    /// `generator.algorithm`.
    pub fn value_at(&self, path: &str) -> Option<Node> {
        if !is_same_path(path, &self.path) && !is_inside(path, &self.path) {
            return None;
        }
        let depth = self.path.split('.').count();
        let mut value = self.value.clone();
        let mut parent = String::new();
        for (level, name) in path.split('.').enumerate() {
            let is_item_number = name.parse::<usize>().is_ok();
            // The first `depth` names only lead to the setting's value. The rest lead into it.
            if level >= depth {
                if !is_item_number && value.list().is_none() {
                    value = value.with(Value::Map(spelled_out(&parent, &value)?.into()));
                }
                value = value.child(name)?.clone();
            }
            if !is_item_number {
                parent = fold(name);
            }
        }
        Some(value)
    }

    /// Whether its value is only some keys, which are merged into the old value.
    pub fn is_options(&self) -> bool {
        is_options(&self.value)
    }

    /// Whether it only gives options to the algorithms or the outputs that are there.
    pub fn adjusts_items(&self) -> bool {
        holds_items(&fold(&self.path)) && self.is_options()
    }

    /// `root` with this setting laid over it.
    fn apply(&self, root: &Node) -> Result<Node> {
        let Self { path, key, value } = self;
        let mut base = root.clone();
        // A setting such as `solvers.0.weight` needs a solver to change. The added solver names no
        // algorithm, since the usual algorithm is not known until the map has been read.
        if is_inside(path, "solvers") && root.child("solvers").is_none() {
            let solver = key.with(Value::Map([].into()));
            base = merge(root, &nested("solvers", key, key.with(Value::List([solver].into()))))?;
        }
        // `generator.braid=0.3` and `generator={braid: 0.3}` both adjust the generator that is
        // there, while `generator=prim` replaces it.
        let adjusts = path.contains('.') || self.is_options();
        let mode = if adjusts { Mode::Adjust } else { Mode::Replace };
        let merged = merge_under(NO_PARENT, &base, &nested(path, key, value.clone()), mode)?;
        // An error about the whole scene must point at the scene, and not at its last setting.
        Ok(root.with(merged.value))
    }
}

/// `root` with each of `settings` laid over it in turn.
pub fn apply_all<'a>(root: &Node, settings: impl IntoIterator<Item = &'a Setting>) -> Result<Node> {
    let mut root = root.clone();
    for setting in settings {
        root = setting.apply(&root)?;
    }
    Ok(root)
}

/// `over` on top of `base`. Maps merge key by key; anything else is replaced.
pub fn merge(base: &Node, over: &Node) -> Result<Node> {
    merge_under(NO_PARENT, base, over, Mode::Replace)
}

/// Whether `path` leads into `extends` or `matrix`, which build scenes but are no part of a scene.
pub fn is_composing_key(path: &str) -> bool {
    let top_key = fold(path.split('.').next().unwrap_or_default());
    top_key == "matrix" || top_key == "extends"
}

/// Whether the key path `inner` leads into the value at `outer`.
pub fn is_inside(inner: &str, outer: &str) -> bool {
    fold(inner).starts_with(&format!("{}.", fold(outer)))
}

/// Whether two key paths are spellings of the same path.
pub fn is_same_path(first: &str, second: &str) -> bool {
    fold(first) == fold(second)
}

/// The `solvers` that the scene `root` gives, with the `usual` algorithm filled in if they are left
/// out, or are only options for one solver.
pub fn solvers_or_usual(root: &Node, solvers: Option<&Node>, usual: &str) -> Result<Node> {
    let name = Value::Text(usual.into());
    let Some(solvers) = solvers else { return Ok(root.with(name)) };
    match solvers.items() {
        [only] if is_options(only) => merge_under("solvers", &only.with(name), only, Mode::Adjust),
        _ => Ok(solvers.clone()),
    }
}

/// `{a: {b: value}}` for the path `a.b`. Errors about the keys point at `place`.
pub fn nested(path: &str, place: &Node, value: Node) -> Node {
    // The keys of a matrix are paths themselves, so `matrix.style.theme` is split only once.
    let most_parts = if is_inside(path, "matrix") { 2 } else { usize::MAX };
    let names: Vec<&str> = path.splitn(most_parts, '.').collect();
    let mut nested = value;
    for name in names.into_iter().rev() {
        let key = place.with(Value::Text(name.trim().into()));
        nested = place.with(Value::Map([(key, nested)].into()));
    }
    nested
}

/// How a new value treats the items of `generator`, `solvers` and `outputs`.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// A whole algorithm or output replaces the old one, with all its options.
    Replace,
    /// The old items stay and get new options. A number as a key picks one item of a list.
    Adjust,
}

/// Whether the values of the key `parent` are algorithms or outputs.
fn holds_items(parent: &str) -> bool {
    matches!(parent, "generator" | "solvers" | "outputs")
}

/// Whether the keys under `parent` are names or terms. One may be spelled like a key of a scene, as
/// a graph's node called `file` is, but it has none of that key's meaning.
fn holds_names(parent: &str) -> bool {
    matches!(parent, "nodes" | "h" | "values" | "names" | "legend" | "words")
}

/// Whether a map is a whole algorithm or output, and not only some options for one.
fn is_whole_item(node: &Node) -> bool {
    ["algorithm", "trace", "plan", "path"].iter().any(|key| node.child(key).is_some())
}

/// Whether `node` is a map that is not a whole algorithm or output.
fn is_options(node: &Node) -> bool {
    node.entries().is_some() && !is_whole_item(node)
}

/// Lays `over` on `base`, which are both values of the key `parent`.
fn merge_under(parent: &str, base: &Node, over: &Node, mode: Mode) -> Result<Node> {
    let base_is_options = holds_items(parent) && is_options(base);
    // Inherited options that name no algorithm yet go to each algorithm that `over` names:
    // `prim` over `{braid: 0.3}` gives `{algorithm: prim, braid: 0.3}`.
    if base_is_options && matches!(over.value, Value::Text(_)) {
        // `base` and `over` change places here: the old options are laid over the new name.
        return merge_under(parent, over, base, Mode::Adjust);
    }
    if base_is_options && let Some(items) = over.list() {
        let merged = items.iter().map(|item| merge_under(parent, base, item, mode));
        return Ok(over.with(Value::List(merged.collect::<Result<_>>()?)));
    }
    // Apart from that, only a map is merged. Any other value replaces the old one.
    let Some(changes) = over.entries() else { return Ok(over.clone()) };
    // A whole item also replaces the old item, since the old options may not suit the new item.
    if mode == Mode::Replace && holds_items(parent) && is_whole_item(over) && !base_is_options {
        return Ok(over.clone());
    }
    // A number as the only key picks one item, as in `solvers.0.weight`.
    if mode == Mode::Adjust
        && (holds_items(parent) || base.list().is_some())
        && let [(key, change)] = changes
        && key.as_integer().is_some()
    {
        return adjust_item(parent, base, key, change);
    }
    // With no number, the changes go to every item of the list.
    if holds_items(parent)
        && let Some(items) = base.list()
    {
        let merged = items.iter().map(|item| merge_under(parent, item, over, mode));
        return Ok(base.with(Value::List(merged.collect::<Result<_>>()?)));
    }
    // Now the map `over` is merged with the keys of `base`. A `base` that is not a map, and is not
    // short for a map, is replaced.
    let Some(entries) = spelled_out(parent, base) else { return Ok(over.clone()) };
    let mut entries = merge_entries(parent, entries, changes, mode)?;
    if !holds_names(parent) {
        drop_excluded(&mut entries, over);
    }
    Ok(over.with(Value::Map(entries.into())))
}

/// The list `base`, with `change` made to the item at `number`.
fn adjust_item(parent: &str, base: &Node, number: &Node, change: &Node) -> Result<Node> {
    let mut items = base.items().to_vec();
    let index = number.as_integer().unwrap_or_default();
    let Some(item) = usize::try_from(index).ok().and_then(|index| items.get_mut(index)) else {
        let message = format!("`{parent}` has no item {index}");
        return Err(number.error(message, "items are counted from 0"));
    };
    *item = merge_under(parent, item, change, Mode::Adjust)?;
    Ok(base.with(Value::List(items.into())))
}

/// The keys and values that `value` stands for under `parent`, if it stands for any. A bare
/// value may be short for one key: `generator: prim` is `{algorithm: prim}`.
fn spelled_out(parent: &str, value: &Node) -> Option<Vec<(Node, Node)>> {
    if let Some(entries) = value.entries() {
        return Some(entries.to_vec());
    }
    if !matches!(value.value, Value::Text(_) | Value::List(_)) {
        return None;
    }
    let main_key = match parent {
        "generator" | "solvers" => "algorithm",
        "outputs" => "path",
        "font" => "regular",
        "map" if value.is_rows() => "text",
        "map" | "mask" | "graph" | "words" => "file",
        _ => return None,
    };
    Some(vec![(value.with(Value::Text(main_key.into())), value.clone())])
}

/// The `entries` that are inherited under `parent`, with each of `changes` merged into its key or
/// else added.
fn merge_entries(
    parent: &str,
    mut entries: Vec<(Node, Node)>,
    changes: &[(Node, Node)],
    mode: Mode,
) -> Result<Vec<(Node, Node)>> {
    let places = inherited_places(&entries, changes);
    for ((key, change), place) in changes.iter().zip(places) {
        let Some(place) = place else {
            entries.push((key.clone(), change.clone()));
            continue;
        };
        let name = fold(&key.scalar().unwrap_or_default());
        // A mere name has none of a scene key's meaning, so its value is merged as if under no key.
        let inner_parent = if holds_names(parent) { NO_PARENT } else { &name };
        let (_, value) = &mut entries[place];
        *value = merge_under(inner_parent, value, change, mode)?;
    }
    Ok(entries)
}

/// For each of `changes`, the place among the inherited `entries` of its key, if that is there.
///
/// The exact spelling is looked for first, since `Ab` and `AB` may name two nodes of a graph. Each
/// inherited key is matched once, so a key that `changes` has twice stays twice, and the scene is
/// refused later.
fn inherited_places(entries: &[(Node, Node)], changes: &[(Node, Node)]) -> Vec<Option<usize>> {
    let spelling = |(key, _): &(Node, Node)| key.scalar().unwrap_or_default();
    // First match the exact spellings. Each match is taken out of `unmatched`.
    let mut unmatched: FxHashMap<String, usize> = entries.iter().map(spelling).zip(0..).collect();
    let mut places: Vec<Option<usize>> =
        changes.iter().map(|change| unmatched.remove(&spelling(change))).collect();

    // Then match the remaining keys in any spelling. `is_key` has the last word, since a single
    // character or a number must match exactly.
    let mut by_folded_name = FxHashMap::default();
    for (place, entry) in entries.iter().enumerate() {
        let is_unmatched = unmatched.contains_key(&spelling(entry));
        if is_unmatched {
            by_folded_name.entry(fold(&spelling(entry))).or_insert(place);
        }
    }
    for (change, place) in changes.iter().zip(&mut places) {
        let name = spelling(change);
        if place.is_none()
            && let Some(&alike) = by_folded_name.get(&fold(&name))
            && entries[alike].0.is_key(&name)
        {
            *place = by_folded_name.remove(&fold(&name));
        }
    }
    places
}

/// Drops the inherited `entries` that cannot stand beside a key which `over` sets.
fn drop_excluded(entries: &mut Vec<(Node, Node)>, over: &Node) {
    let mut excluded: Vec<&str> = Vec::new();
    for &[first, second] in RIVAL_KEYS {
        if first.iter().any(|key| excludes_others(over, key)) {
            excluded.extend(second);
        }
        if second.iter().any(|key| excludes_others(over, key)) {
            excluded.extend(first);
        }
    }
    for &(key, replaced) in MAZE_KEYS {
        if excludes_others(over, key) {
            excluded.extend(replaced);
        }
    }
    for path in excluded {
        // If `over` sets this key too, it is not an inherited one, and so it stays.
        if over.descendant(path).is_none() {
            remove_key(entries, path);
        }
    }
}

/// Whether `over` gives the key at `path` a value that cannot stand beside that key's rivals.
fn excludes_others(over: &Node, path: &str) -> bool {
    let Some(value) = over.descendant(path) else { return false };
    // An empty value counts as left out.
    if value.is_null() {
        return false;
    }
    match path {
        // A `graph` with neither `file` nor `edges` only says more about the file that `map` names.
        "graph" => value.bare().or(value.child("file")).or(value.child("edges")).is_some(),
        // `ramp: theme` takes its gradient from `colors`, so those must stay.
        "ramp" => !value.is_key("theme"),
        // A transparent figure still needs the colour that its text must stand out from.
        "background" | "colors.background" => !value.is_key("transparent"),
        _ => true,
    }
}

/// Removes the key at the dotted `path` from `entries`, if it is there.
fn remove_key(entries: &mut Vec<(Node, Node)>, path: &str) {
    let Some((outer, inner)) = path.split_once('.') else {
        entries.retain(|(key, _)| !key.is_key(path));
        return;
    };
    for (key, value) in entries {
        if key.is_key(outer)
            && let Some(inner_entries) = value.entries()
        {
            let mut kept = inner_entries.to_vec();
            remove_key(&mut kept, inner);
            value.value = Value::Map(kept.into());
        }
    }
}
