//! Writes the files of a scene.

use super::batch::clashes;
use super::leftovers;
use super::staging::{Staging, WriteOptions};
use crate::base::error::Result;
use crate::render::{Report, render_to};
use crate::scene::Scene;

/// Writes every output of `scene`. If any fails, none is changed; and a file
/// whose bytes would stay the same is not touched. Under a name that mazereel chose,
/// such as a frame's, only a file that it made is ever replaced or removed.
pub fn render(scene: &Scene) -> Result<Vec<Report>> {
    render_with(scene, WriteOptions::default())
}

/// Like [`render`], with options.
pub fn render_with(scene: &Scene, options: WriteOptions<'_>) -> Result<Vec<Report>> {
    if let Some(clash) = clashes(std::slice::from_ref(scene)).into_iter().next() {
        return Err(clash);
    }
    let mut staging = Staging::new(options);
    // An output that has nowhere to go fails now, and not after the others are rendered.
    for output in scene.outputs() {
        staging.include_folder_of(output)?;
    }
    let mut reports = render_to(scene, &mut staging, options.on_progress)?;
    let find_surplus = || {
        let mut to_remove = Vec::new();
        for (output, report) in scene.outputs().iter().zip(&mut reports) {
            let surplus = leftovers::surplus(output, &report.files);
            report.removed = surplus.len();
            to_remove.extend(surplus);
        }
        to_remove
    };
    staging.commit(&scene.cancel, find_surplus)?;
    Ok(reports)
}
