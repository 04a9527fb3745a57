//! The `matrix` key, which makes one scene for each combination of some values.
//!
//! `matrix: {seed: [1, 2], style.theme: [light, dark]}` has two axes, and makes four scenes. A
//! setting is one key with one value, such as `seed=1`.

use std::ffi::OsStr;

use super::merge::{Setting, apply_all, is_composing_key, is_inside, is_same_path};
use super::placeholders::Placeholders;
use crate::base::error::{Error, Result};
use crate::scene::yaml::{Node, Value};

const MAX_COMBINATIONS: usize = 10_000;
const MAX_AXES: usize = 64;

/// One key of the matrix, as a setting for each of its values. An axis is never empty.
type Axis = Vec<Setting>;

/// Every scene that `root` stands for. The `settings`, such as those of `--set`, are laid over each
/// scene. If a setting has the key of an axis, it replaces the values of that axis. `stem` is the
/// text that fills in `{scene}`.
pub fn expand(
    root: &Node,
    stem: &OsStr,
    settings: &[&Setting],
) -> Result<Vec<(Node, Placeholders)>> {
    // Settings that change the matrix go first, since the axes are read from it. With the dot
    // added, the path `matrix` itself counts as well as the paths inside it.
    let (matrix_settings, scene_settings): (Vec<&Setting>, Vec<&Setting>) = settings
        .iter()
        .copied()
        .partition(|setting| is_inside(&format!("{}.", setting.path), "matrix"));
    let root = apply_all(root, matrix_settings)?;
    let axes = axes(&root, &scene_settings)?;

    let mut scenes = Vec::new();
    for chosen in combinations(&axes) {
        let scene = apply_all(&root, in_order(&chosen, &scene_settings))?;
        scenes.push((scene, Placeholders::new(stem, &chosen)));
    }
    Ok(scenes)
}

/// The `chosen` values of the axes and the user's `settings`, in the order in which to apply them.
/// Most settings go last, so that they win over the matrix as they do over the rest of the scene.
fn in_order<'a>(chosen: &[&'a Setting], settings: &[&'a Setting]) -> Vec<&'a Setting> {
    let mut early = chosen.to_vec();
    let mut late = Vec::new();
    for &given in settings {
        // A setting with the key of an axis may be a range, so the chosen value takes its place.
        let mut setting = given;
        if !given.adjusts_items()
            && let Some(choice) =
                chosen.iter().find(|choice| is_same_path(&choice.path, &given.path))
        {
            early.retain(|earlier| earlier.path != choice.path);
            setting = choice;
        }
        // `generator=prim` must go early, or it would wipe out an axis of `generator.braid`.
        let holds_an_axis =
            chosen.iter().any(|choice| is_inside(&choice.path, without_item_number(&setting.path)));
        if holds_an_axis && !setting.is_options() {
            early.push(setting);
        } else {
            late.push(setting);
        }
    }
    // Outer keys go first, so that they do not replace what inner keys have set.
    early.sort_by_key(|setting| without_item_number(&setting.path).matches('.').count());
    [early, late].concat()
}

/// `solvers` for the path `solvers.0`, since `solvers.weight` leads into that item too.
fn without_item_number(path: &str) -> &str {
    match path.rsplit_once('.') {
        Some((list, number)) if number.parse::<usize>().is_ok() => list,
        _ => path,
    }
}

/// Every way to choose one setting from each of `axes`. The last axis varies fastest.
fn combinations(axes: &[Axis]) -> Vec<Vec<&Setting>> {
    let mut combinations = vec![Vec::new()];
    for axis in axes {
        let mut longer = Vec::new();
        for chosen in &combinations {
            for setting in axis {
                let mut combination = chosen.clone();
                combination.push(setting);
                longer.push(combination);
            }
        }
        combinations = longer;
    }
    combinations
}

/// The axes of the matrix of `root`. If one of the `settings` sets the key of an axis, that
/// setting gives the axis its values.
fn axes(root: &Node, settings: &[&Setting]) -> Result<Vec<Axis>> {
    let Some(matrix) = root.child("matrix") else { return Ok(Vec::new()) };
    if matrix.is_null() {
        return Ok(Vec::new());
    }
    let Some(entries) = matrix.entries() else {
        return Err(
            matrix.expected("keys with lists of values", "write `matrix: {seed: [1, 2, 3]}`")
        );
    };
    let mut axes = Vec::new();
    let mut combination_count = 1_usize;
    for (index, (key, listed)) in entries.iter().enumerate() {
        let path = key.scalar().unwrap_or_default();
        if entries[..index].iter().any(|(earlier, _)| earlier.is_key(&path)) {
            return Err(key.given_twice(&path));
        }
        // The keys of `require` take ranges themselves, so for them a range is one value. It is
        // expanded only if the matrix has it in place of a list.
        let takes_ranges = is_inside(&path, "require");
        // Options such as `solvers={max_steps: 4}` go to each value of an axis of `solvers`.
        let mut replacing = settings
            .iter()
            .rev()
            .filter(|setting| !(setting.adjusts_items() && is_same_path(&setting.path, &path)));
        let values = match replacing.find_map(|setting| setting.value_at(&path)) {
            Some(value) if takes_ranges => vec![value],
            Some(value) => expand_ranges(&[value])?,
            None if takes_ranges && listed.list().is_some() => listed.items().to_vec(),
            None => expand_ranges(listed.items())?,
        };
        key.check(check_axis(&path, &values))?;
        combination_count = combination_count.saturating_mul(values.len());
        if combination_count > MAX_COMBINATIONS {
            return Err(too_many(matrix));
        }
        if axes.len() == MAX_AXES {
            let message = format!("the matrix is past the limit of {MAX_AXES} keys");
            return Err(matrix.error(message, "set a key of one value in the scene itself"));
        }
        let as_setting = |value| Setting { path: path.clone(), key: key.clone(), value };
        axes.push(values.into_iter().map(as_setting).collect());
    }
    Ok(axes)
}

/// The `listed` values, with each range such as `1..50` replaced by its numbers, ends included.
fn expand_ranges(listed: &[Node]) -> Result<Vec<Node>> {
    let mut values = Vec::new();
    for value in listed {
        match value.as_range()? {
            Some([first, last]) if last.abs_diff(first) >= MAX_COMBINATIONS as u128 => {
                return Err(too_many(value));
            }
            Some([first, last]) => {
                // The numbers are held as text. If they were held as integers, `Node::text` would
                // give what was typed at this place, which is the whole range.
                for number in first..=last {
                    values.push(value.with(Value::Text(number.to_string().into())));
                }
            }
            None => values.push(value.clone()),
        }
        if values.len() > MAX_COMBINATIONS {
            return Err(too_many(value));
        }
    }
    Ok(values)
}

fn too_many(node: &Node) -> Error {
    node.error("the matrix is past the limit of 10,000 combinations", "use fewer keys or values")
}

fn check_axis(path: &str, values: &[Node]) -> Result<()> {
    if is_composing_key(path) {
        return Err(Error::input(format!("a matrix cannot vary `{path}`"))
            .hint("vary the keys that it would set"));
    }
    if values.is_empty() {
        return Err(Error::input(format!("`{path}` has no values")).hint("list at least one"));
    }
    Ok(())
}
