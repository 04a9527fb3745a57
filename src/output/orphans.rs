//! `check --orphans`: the files of a folder that no scene accounts for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};
use crate::base::paths::identity;

/// The files under `folder`, in order, that are not among `known` nor in a folder that is.
/// Names that start with `.` are passed over.
pub fn orphans<'a>(
    folder: &Path,
    known: impl IntoIterator<Item = &'a Path>,
) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        let error = Error::input(format!("{} is not a folder", folder.display()));
        return Err(error.hint("give --orphans the folder that holds the figures"));
    }
    let known: BTreeSet<PathBuf> = known.into_iter().map(identity).collect();
    let is_unknown = |entry: &walkdir::DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        entry.depth() == 0 || !(is_hidden || known.contains(&identity(entry.path())))
    };
    let mut orphans = Vec::new();
    let walk = walkdir::WalkDir::new(folder).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_unknown) {
        let path = entry.map_err(|cause| Error::unreadable(folder, cause))?.into_path();
        if !path.is_dir() {
            orphans.push(path);
        }
    }
    Ok(orphans)
}
