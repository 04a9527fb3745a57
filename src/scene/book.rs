//! Books. A book is one PDF that several outputs write together, because they name the same
//! path. Those outputs are its parts. They belong to one scene, or to the scenes of one matrix.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::output::{Book, Format, Output};
use super::resolved::Scene;
use crate::base::paths::identity;

/// Makes a book of each PDF that more than one output of `scenes` names. `input_name` is the
/// stem of the file that the scenes were read from.
pub(super) fn bind(scenes: &mut [Scene], input_name: &str) {
    let mut by_file: BTreeMap<PathBuf, Vec<&mut Output>> = BTreeMap::new();
    for output in scenes.iter_mut().flat_map(|scene| &mut scene.outputs) {
        if output.format == Format::Pdf {
            by_file.entry(identity(&output.path)).or_default().push(output);
        }
    }
    for (file, parts) in by_file {
        if parts.len() == 1 {
            continue;
        }
        // A part that names no paper size takes the first size that any part names.
        let first_paper = parts.iter().find_map(|part| part.paper);
        let book = Arc::new(Book { file, name: input_name.to_owned(), part_count: parts.len() });
        for part in parts {
            part.book = Some(Arc::clone(&book));
            part.paper = part.paper.or(first_paper);
        }
    }
}

/// Cuts `scenes` into the groups that must be written together. A group ends as soon as each of
/// its books has all its parts, so a scene that shares no book is a group by itself.
pub fn groups(scenes: &[Scene]) -> Vec<&[Scene]> {
    let mut groups = Vec::new();
    let mut group_start = 0;
    // For each book that has begun and not ended, this counts the parts that are still to come.
    let mut parts_to_come: BTreeMap<&PathBuf, usize> = BTreeMap::new();
    for (index, scene) in scenes.iter().enumerate() {
        for book in scene.outputs.iter().filter_map(|output| output.book.as_deref()) {
            let count = parts_to_come.entry(&book.file).or_insert(book.part_count);
            *count -= 1;
            if *count == 0 {
                parts_to_come.remove(&book.file);
            }
        }
        // The last scene ends its group in any case, so that no scene is left out.
        let is_last_scene = index + 1 == scenes.len();
        if parts_to_come.is_empty() || is_last_scene {
            groups.push(&scenes[group_start..=index]);
            group_start = index + 1;
        }
    }
    groups
}
