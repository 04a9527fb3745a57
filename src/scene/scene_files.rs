//! Finds the files that hold scenes.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::keys::SCENE;
use super::markdown;
use super::yaml::{MAX_SCENE_BYTES, Node};
use crate::base::error::{Error, Result};
use crate::base::paths::{Project, Scope, has_ending};
use crate::base::text::{self, Text};
use crate::maps::{self, plans};
use crate::words::Language;

/// Whether `path` ends in `.yaml` or `.yml`, and is not the YAML of another program.
pub fn is_scene_file(path: &Path) -> bool {
    is_yaml(path) && !is_of_another_program(path)
}

fn is_yaml(path: &Path) -> bool {
    has_ending(path, &["yaml", "yml"])
}

/// Whether `path` is a map of the robot software ROS, or the map or the plan of a planner for
/// many agents. Only a regular file is read, since reading would use up a pipe.
fn is_of_another_program(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let Ok(text) = Text::read(path, MAX_SCENE_BYTES) else { return false };
    maps::is_occupancy_yaml(&text) || plans::is_instance(&text) || plans::is_schedule(&text)
}

/// Whether `path` is a file of words, which a scene names under `words`. A few keys, such as
/// `goal`, can stand both in such a file and in a scene. So the file must have a key that is only
/// for words, and no key that is only for scenes.
fn is_file_of_words(path: &Path) -> bool {
    let Ok(text) = Text::read(path, MAX_SCENE_BYTES) else { return false };
    let Ok(root) = Node::parse(text, Scope::default()) else { return false };
    let ids = Language::English.ids();
    let mut has_key_only_for_words = false;
    for (key, _) in root.entries().unwrap_or_default() {
        let is_for_words = ids.contains(&key.word().as_str());
        let is_for_scenes = SCENE.iter().any(|scene_key| key.is_key(scene_key.name));
        if is_for_scenes && !is_for_words {
            return false;
        }
        if is_for_words && !is_for_scenes {
            has_key_only_for_words = true;
        }
    }
    has_key_only_for_words
}

/// Whether `path` is a Markdown page with a scene in it. A page with no scene must not cause
/// an error, so any encoding is accepted here.
fn is_page_with_scenes(path: &Path) -> bool {
    if !markdown::is_page(path) || !path.is_file() {
        return false;
    }
    let Ok(bytes) = text::read_file(path, MAX_SCENE_BYTES) else {
        // An unreadable page may hold scenes. It is kept, so that the loader reports the error.
        return true;
    };
    Text::decode_any(path, &bytes).is_some_and(|page| markdown::has_scenes(&page))
}

/// Every scene file and every page with scenes under `folder`, in order. Names that start with
/// one of the `skipped` characters are ignored. A link that leads out of `project` gives an error.
pub fn in_folder(folder: &Path, skipped: &[char], project: &Project) -> Vec<Result<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        // Depth 0 is `folder` itself, which is searched whatever its name.
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(skipped)
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(cause) => {
                files.push(Err(Error::unreadable(folder, cause)));
                continue;
            }
        };
        let has_fitting_ending = is_yaml(&path) || markdown::is_page(&path);
        if !has_fitting_ending || path.is_dir() {
            continue;
        }
        // `admit` comes first, because the tests in the other branch read the file.
        if let Err(refusal) = project.admit(&path) {
            files.push(Err(refusal));
        } else if (is_scene_file(&path) && !is_file_of_words(&path)) || is_page_with_scenes(&path) {
            files.push(Ok(path));
        }
    }
    if files.is_empty() {
        let hint = "a scene is a .yaml file, such as `mazereel init` writes, \
                    or a ```mazereel fence in a Markdown page";
        files.push(Err(no_scenes_in(folder).hint(hint)));
    }
    files
}

/// The error for a folder or a page that holds no scene.
pub fn no_scenes_in(path: &Path) -> Error {
    Error::input(format!("there are no scenes in {}", path.display()))
}
