//! Which files a run may write, and which it has left over.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::seal::Seal;
use crate::base::error::Error;
use crate::base::paths::identity;
use crate::scene::{Output, Scene, Series};

/// An error for each output that would overwrite another output of `scenes`, or a
/// file that any of them reads.
pub fn clashes(scenes: &[Scene]) -> Vec<Error> {
    let inputs: BTreeSet<&PathBuf> = scenes.iter().flat_map(|scene| scene.inputs.iter()).collect();
    let mut files: BTreeMap<PathBuf, Owner<'_>> =
        inputs.into_iter().map(|input| (identity(input), None)).collect();
    // By their first file.
    let mut all_series = BTreeMap::new();
    let outputs =
        scenes.iter().flat_map(|scene| scene.outputs().iter().map(move |output| (scene, output)));
    // Single files first, so that each series can look for them among its names.
    let (series, singles): (Vec<_>, Vec<_>) =
        outputs.partition(|(_, output)| output.series.is_some());
    let mut errors = Vec::new();
    for (scene, output) in singles.into_iter().chain(series) {
        let path = identity(&output.path_of("00000"));
        let among_files =
            output.series.as_ref().and_then(|series| owner_within(series, &path, &files));
        let taken = if output.series.is_some() { &mut all_series } else { &mut files };
        match among_files.or(taken.get(&path).copied()) {
            Some(owner) => errors.push(output.blame(clash(output, owner))),
            None => _ = taken.insert(path, Some((scene, output))),
        }
    }
    errors
}

/// The output that a path belongs to; `None` for a file that the run reads.
type Owner<'a> = Option<(&'a Scene, &'a Output)>;

/// The owner of any of `files` that could be of `series`, whose first file is `first`.
fn owner_within<'a>(
    series: &Series,
    first: &Path,
    files: &BTreeMap<PathBuf, Owner<'a>>,
) -> Option<Owner<'a>> {
    let prefix = first.with_file_name(&series.prefix);
    let is_alike = |path: &Path| path.to_string_lossy().starts_with(&*prefix.to_string_lossy());
    let is_within = |path: &Path| {
        path.parent() == first.parent()
            && series.matches(&path.file_name().unwrap_or_default().to_string_lossy())
    };
    let mut alike = files.range(prefix.clone()..).take_while(|(path, _)| is_alike(path));
    alike.find(|(path, _)| is_within(path)).map(|(_, owner)| *owner)
}

fn clash(output: &Output, owner: Owner<'_>) -> Error {
    let shown = output.path().display();
    let Some((scene, other)) = owner else {
        return Error::input(format!("{shown} would overwrite a file that this run reads"))
            .hint("give the output another name");
    };
    let (other, scene) = (other.path().display(), scene.name());
    Error::input(format!("two outputs name one file: {shown}, and {other} of `{scene}`"))
        .hint("give each its own path; {scene} and a matrix's keys, such as {theme}, fill in names")
}

/// The files of a series that an earlier, longer run left. Only those that are still as
/// it wrote them count.
pub fn surplus(output: &Output, written: &[PathBuf]) -> Vec<PathBuf> {
    let Some(series) = &output.series else { return Vec::new() };
    let written: BTreeSet<_> = written.iter().filter_map(|path| path.file_name()).collect();
    let entries = fs::read_dir(output.path().with_file_name(".")).into_iter().flatten().flatten();
    let names = entries
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
        .map(|entry| entry.file_name());
    let strays = names.filter(|name| {
        !written.contains(name.as_os_str()) && series.matches(&name.to_string_lossy())
    });
    let mut surplus: Vec<PathBuf> = strays
        .map(|name| output.path().with_file_name(name))
        .filter(|path| Seal::of(output, path).is_some_and(|seal| seal.is_intact(path)))
        .collect();
    surplus.sort();
    surplus
}
