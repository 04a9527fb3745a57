//! Writes the files of a scene.

use std::collections::BTreeMap;

use super::batch::clashes;
use super::leftovers;
use super::staging::{Staging, WriteOptions};
use crate::base::error::Result;
use crate::render::{Report, render_to};
use crate::scene::Scene;

/// Writes every output of one or more scenes. If any output fails, no file is changed. A file
/// whose bytes would stay the same is not touched. Where mazereel chooses a file's name, as it
/// does for a frame, it replaces or removes an old file only if it made that file.
///
/// The scenes of a matrix that write one PDF must be given together.
pub fn render(scenes: &(impl AsRef<[Scene]> + ?Sized)) -> Result<Vec<Report>> {
    render_with(scenes, WriteOptions::default())
}

/// Like [`render`], with options.
pub fn render_with(
    scenes: &(impl AsRef<[Scene]> + ?Sized),
    options: WriteOptions<'_>,
) -> Result<Vec<Report>> {
    let scenes = scenes.as_ref();
    let Some(first_scene) = scenes.first() else { return Ok(Vec::new()) };
    if let Some(clash) = clashes(scenes).into_iter().next() {
        return Err(clash);
    }
    let mut staging = Staging::new(options);
    let mut output_by_path = BTreeMap::new();
    for output in scenes.iter().flat_map(Scene::outputs) {
        // An output that has nowhere to go fails now, and not after the others are rendered.
        staging.include_folder_of(output)?;
        output_by_path.insert(output.path(), output);
    }
    let mut reports = render_to(scenes, &mut staging, options.on_progress)?;
    // Surplus files are numbered files, such as frames, that an earlier and longer run left.
    // `commit` calls this closure once it has locked the folders, so that no other run changes
    // them. The closure also notes in each report how many files are removed.
    let find_surplus = || {
        let mut to_remove = Vec::new();
        for report in &mut reports {
            let output = output_by_path[report.path.as_path()];
            let surplus = leftovers::surplus(output, &report.files);
            report.removed = surplus.len();
            to_remove.extend(surplus);
        }
        to_remove
    };
    staging.commit(&first_scene.cancel, find_surplus)?;
    Ok(reports)
}
