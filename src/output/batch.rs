//! Keeps the scenes of a batch from harming each other. A batch is all the scenes of one run. The
//! code here finds the outputs that name the same file, and the outputs that must be written before
//! another scene can read them.
//!
//! A series is an output with many numbered files, such as `step-{step}.png`. A book is one PDF
//! that several outputs write together, and those outputs are its parts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::base::error::Error;
use crate::base::paths::identity;
use crate::scene::{Output, Scene};

/// A set of files, in which two paths that lead to the same file count as one.
#[derive(Clone, Debug, Default)]
pub struct FileSet(BTreeSet<PathBuf>);

impl FileSet {
    /// The files that `paths` lead to.
    pub fn of(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self(paths.into_iter().map(|path| identity(path.as_ref())).collect())
    }

    /// Whether `path` leads to one of the files.
    pub fn contains(&self, path: &Path) -> bool {
        self.0.contains(&identity(path))
    }

    /// The files of this set that `output` may write.
    pub fn written_by(&self, output: &Output) -> Vec<&PathBuf> {
        let first = first_file(output);
        let Some(series) = &output.series else {
            return self.0.get(&first).into_iter().collect();
        };
        // The set is sorted, so the files whose paths begin like the series lie together.
        let prefix = first.with_file_name(&series.prefix);
        let mut found = Vec::new();
        for file in self.0.range(prefix.clone()..) {
            if !file.to_string_lossy().starts_with(&*prefix.to_string_lossy()) {
                break;
            }
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if file.parent() == first.parent() && series.matches(&name) {
                found.push(file);
            }
        }
        found
    }
}

/// The file of `output`. For a series it is the file with the number 0, which stands for them all.
fn first_file(output: &Output) -> PathBuf {
    // The numbers of a series are padded to five digits.
    identity(&output.path_of("00000"))
}

/// An error for each output that would overwrite a file that its own scene reads, or
/// another output of `scenes`. The parts of one book do not clash.
pub fn clashes(scenes: &[Scene]) -> Vec<Error> {
    let mut errors = Vec::new();
    let mut singles = Vec::new();
    let mut all_series = Vec::new();
    for scene in scenes {
        let inputs = FileSet::of(scene.inputs.iter());
        for output in scene.outputs() {
            if !inputs.written_by(output).is_empty() {
                let error = overwrites_input(output.path()).hint("give the output another name");
                errors.push(output.blame(error));
            } else if output.series.is_some() {
                all_series.push(Claim { scene, output });
            } else {
                singles.push(Claim { scene, output });
            }
        }
    }
    let single_owners = first_claims(&singles, &mut errors);
    // Two series clash if their first files do. This call is made only for the errors that it adds.
    first_claims(&all_series, &mut errors);
    errors.extend(clashes_by_digits(&all_series));
    // A series also clashes with a single file that is named like one of its numbered files.
    let single_files = FileSet(single_owners.keys().cloned().collect());
    for series in &all_series {
        if let Some(&file) = single_files.written_by(series.output).first() {
            errors.push(series.clash_with(single_owners[file]));
        }
    }
    errors
}

/// An error for each pair of series that can give the same file name, because their patterns have
/// digits next to the number. Both `a{step}1.png` and `a0{step}.png` can give `a000001.png`.
fn clashes_by_digits(all_series: &[Claim<'_>]) -> Vec<Error> {
    let mut errors = Vec::new();
    for &claim in all_series {
        // `series` is like `a{step}1.png`: it has a digit after its number.
        let Some(series) = &claim.output.series else { continue };
        if !series.suffix.starts_with(|character: char| character.is_ascii_digit()) {
            continue;
        }
        let first = first_file(claim.output);
        let first_name = first.file_name().unwrap_or_default().to_string_lossy();
        for &other in all_series {
            // `other_series` is like `a0{step}.png`: it has more text before its number.
            let Some(other_series) = &other.output.series else { continue };
            if other_series.prefix.len() <= series.prefix.len() {
                continue;
            }
            // The name to try is `first_name`, with the longer prefix written over its beginning.
            let Some(rest) = first_name.get(other_series.prefix.len()..) else { continue };
            let name = format!("{}{rest}", other_series.prefix);
            let is_shared = series.matches(&name) && other_series.matches(&name);
            if is_shared && first_file(other.output).parent() == first.parent() {
                errors.push(other.clash_with(claim));
            }
        }
    }
    errors
}

/// An output of a scene, which claims the files that it names.
#[derive(Clone, Copy)]
struct Claim<'a> {
    scene: &'a Scene,
    output: &'a Output,
}

impl Claim<'_> {
    fn clash_with(self, earlier: Self) -> Error {
        let message = format!(
            "two outputs name one file: {}, and {} of `{}`",
            self.output.path().display(),
            earlier.output.path().display(),
            earlier.scene.name()
        );
        // The braces are placeholders that the user may type in a path.
        let hint =
            "give each its own path, by putting {scene} or a matrix's key such as {theme} in it";
        self.output.blame(Error::input(message).hint(hint))
    }
}

/// Maps each file to its owner, the first of `claims` that names it. A later claim to the file adds
/// an error to `errors`, unless it is a part of the same book.
fn first_claims<'a>(claims: &[Claim<'a>], errors: &mut Vec<Error>) -> BTreeMap<PathBuf, Claim<'a>> {
    let mut owners: BTreeMap<PathBuf, Claim<'a>> = BTreeMap::new();
    for &claim in claims {
        let file = first_file(claim.output);
        match owners.get(&file) {
            None => {
                owners.insert(file, claim);
            }
            Some(owner) if claim.output.is_in_same_book(owner.output) => {}
            Some(&owner) => errors.push(claim.clash_with(owner)),
        }
    }
    owners
}

/// The error for an output whose `path` is that of a file which a scene reads.
pub fn overwrites_input(path: &Path) -> Error {
    Error::input(format!("{} would overwrite a file that this run reads", path.display()))
}

/// The files that the scenes of one run read.
#[derive(Clone, Debug)]
pub struct BatchInputs {
    pub(super) files: FileSet,
    /// Whether some inputs may be missing, because a scene had an error and was not read in full.
    pub(super) is_incomplete: bool,
}

/// What can be done now with the scenes whose outputs are not yet written. Each slice is a group
/// of scenes that are written together, as for a book. Most groups have one scene.
pub struct Round<'a> {
    /// The scenes that write a file which another scene reads. They must be rendered first.
    pub exporters: Vec<&'a [Scene]>,
    /// The scenes that neither wait nor are waited for.
    pub others: Vec<&'a [Scene]>,
    /// For each scene that waits for an exporter, the error to give if it never gets its turn.
    pub waiting: Vec<Error>,
}

impl BatchInputs {
    /// Takes the `files` that the scenes named, and the `errors` from reading the scenes.
    pub fn new<'a>(files: impl Iterator<Item = &'a Path>, errors: &[Error]) -> Self {
        Self { files: FileSet::of(files), is_incomplete: !errors.is_empty() }
    }

    /// Sorts each of the `unwritten` groups into one of the three lists of a [`Round`].
    pub fn next_round<'a>(&self, unwritten: &[&'a [Scene]]) -> Round<'a> {
        let exports_by_group: Vec<Vec<&PathBuf>> =
            unwritten.iter().map(|group| self.exports_of(group)).collect();
        let awaited = FileSet::of(exports_by_group.iter().flatten());
        let mut round = Round { exporters: Vec::new(), others: Vec::new(), waiting: Vec::new() };
        for (&group, exports) in unwritten.iter().zip(&exports_by_group) {
            // The scenes of a group come from one matrix, and so have the same inputs.
            let scene = &group[0];
            if let Some(input) = scene.inputs.iter().find(|input| awaited.contains(input)) {
                round.waiting.push(never_written(scene, input));
            } else if exports.is_empty() {
                round.others.push(group);
            } else {
                round.exporters.push(group);
            }
        }
        round
    }

    /// The files that `group` writes and that some scene of the run reads.
    fn exports_of(&self, group: &[Scene]) -> Vec<&PathBuf> {
        let outputs = group.iter().flat_map(Scene::outputs);
        outputs.flat_map(|output| self.files.written_by(output)).collect()
    }
}

/// The error for a `reader` whose `input` another scene should have written first.
fn never_written(reader: &Scene, input: &Path) -> Error {
    let message = format!(
        "`{}` was not rendered, since {} could not be written first",
        reader.name(),
        input.display()
    );
    Error::input(message).hint("the scene that writes it has failed, or waits for this one in turn")
}
