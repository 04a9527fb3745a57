//! Finds the files that mazereel once made and that no scene makes any more.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::batch::FileSet;
use super::seal::{self, Seal};
use crate::base::error::{Error, Result};
use crate::scene::{Loader, Output};

/// The numbered files of `output` that an earlier, longer run left behind: those that are not
/// among the files just `written`. A file that was edited since is the user's, and is not listed.
pub fn surplus(output: &Output, written: &[PathBuf]) -> Vec<PathBuf> {
    let Some(series) = &output.series else { return Vec::new() };
    // Unlike `parent`, this gives a folder for a bare file name too.
    let folder = output.path().with_file_name(".");
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let written: BTreeSet<_> = written.iter().filter_map(|path| path.file_name()).collect();
    let mut surplus = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name();
        if written.contains(name.as_os_str()) || !series.matches(&name.to_string_lossy()) {
            continue;
        }
        let path = output.path().with_file_name(name);
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && Seal::of(output, &path).is_some_and(|seal| seal.is_intact(&path)) {
            surplus.push(path);
        }
    }
    surplus.sort();
    surplus
}

/// The figures under `folder`, in order, that mazereel made and that no scene makes or reads.
///
/// The `known` files and folders are passed over, as are names that start with `.`. Every
/// scene of the project counts, even one that `loader` has not read.
pub fn orphans<'a>(
    folder: &Path,
    known: impl IntoIterator<Item = &'a Path>,
    loader: &Loader,
) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        let error = Error::input(format!("{} is not a folder", folder.display()));
        return Err(error.hint("give --orphans the folder that holds the figures"));
    }
    let mut figures = unknown_figures(folder, &FileSet::of(known))?;
    // Reading the whole project takes time, so it is done only if some figure may be an orphan.
    if figures.is_empty() {
        return Ok(figures);
    }
    let candidates = FileSet::of(&figures);
    let mut in_use = BTreeSet::new();
    for scene in loader.all_scenes_around(folder) {
        in_use.extend(scene.inputs.iter().cloned());
        for output in scene.outputs() {
            in_use.extend(candidates.written_by(output).into_iter().cloned());
        }
    }
    let in_use = FileSet::of(in_use);
    figures.retain(|figure| !in_use.contains(figure));
    Ok(figures)
}

/// The figures under `folder` that mazereel made, except the `known` files and folders.
fn unknown_figures(folder: &Path, known: &FileSet) -> Result<Vec<PathBuf>> {
    let is_searched = |entry: &DirEntry| {
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        let is_folder_itself = entry.depth() == 0;
        // The folder that the user named is searched even if it is hidden or known.
        is_folder_itself || (!is_hidden && !known.contains(entry.path()))
    };
    let mut figures = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_searched) {
        let entry = entry.map_err(|cause| Error::unreadable(folder, cause))?;
        if entry.file_type().is_file() && seal::names_mazereel_as_maker(entry.path()) {
            figures.push(entry.into_path());
        }
    }
    Ok(figures)
}
