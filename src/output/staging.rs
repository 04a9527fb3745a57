//! Writes files whole or not at all. Each file is first *staged*: it is written to a hidden scratch
//! folder beside its destination. At the end, the *commit* moves all the files into place together.
//!
//! An old file may be protected. It is then replaced only if mazereel made it, which is known
//! from its seal: a checksum that mazereel stores in the file or beside it (see `seal`).

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use super::batch::{self, BatchInputs};
use super::commit::{self, FileChange};
use super::compare;
use super::lock::{self, Attempt, Wait};
use super::scratch::{self, Scratch};
use super::seal::{self, Seal};
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result};
use crate::base::paths::{self, folder_of};
use crate::base::text::counted;
use crate::render::{Destination, FileContent};
use crate::scene::{Format, Output};

/// Files are written and compared in pieces of this many bytes.
const PIECE_BYTES: usize = 64 * 1024;

/// How files are written, and the functions to call with news of the work.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct WriteOptions<'a> {
    /// Whether to replace files under names that mazereel chose, whoever made them.
    pub force: bool,
    /// Called with the share of a render that is done, from 0 to 1.
    pub on_progress: &'a (dyn Fn(f64) + Sync),
    /// Called with a folder that another run has kept busy for a second. Writing fails if the wait
    /// lasts 30 seconds.
    pub on_wait: &'a (dyn Fn(&Path) + Sync),
    /// What the other scenes of the same run read.
    #[doc(hidden)]
    pub batch: Option<&'a BatchInputs>,
}

impl Default for WriteOptions<'_> {
    fn default() -> Self {
        Self { force: false, on_progress: &|_| {}, on_wait: &|_| {}, batch: None }
    }
}

/// Why the old file at some path may be replaced only if mazereel made it.
#[derive(Clone, Copy, PartialEq)]
enum Protection {
    /// The user did not give this name, and so may not have thought of it.
    NamedByMazereel,
    /// Another scene of the run reads the file.
    Input,
    /// A scene of the run has an error, so nobody knows whether it reads the file.
    PossibleInput,
}

/// A finished file that waits in a hidden folder.
struct StagedFile {
    /// Where it is to go, as the user knows it.
    path: PathBuf,
    /// That path with its links followed: a link is written through, and stays a link.
    target: PathBuf,
    /// Where it waits.
    staged: PathBuf,
    /// The format of an output. It is `None` for a seal file, and for a file of `check --diff`.
    format: Option<Format>,
    seal: Option<Seal>,
    protection: Option<Protection>,
}

/// Files on their way to the disk.
pub struct Staging<'a> {
    options: WriteOptions<'a>,
    /// Each folder that gets files has a hidden folder, so that no move crosses file systems.
    scratch_by_folder: BTreeMap<PathBuf, Scratch>,
    files: Vec<StagedFile>,
}

impl Destination for Staging<'_> {
    fn take(&mut self, output: &Output, path: &Path, content: FileContent<'_>) -> Result<u64> {
        // This refuses a link that leads out of the project.
        output.admit(path)?;
        let mut file = self.reserve(path)?;
        file.format = Some(output.format());
        file.seal = Seal::of(output, path);
        file.protection = self.protection_of(output, path);
        let size = file.write(content)?;
        if file.protection == Some(Protection::Input) && file.seal.is_none() {
            // Another scene reads this file, which has no seal inside. Without a seal file beside
            // it, the next run could not tell it from a map that was made by hand.
            output.admit(&seal::seal_file_of(path))?;
            self.add_with_seal_file(file)?;
        } else {
            self.files.push(file);
        }
        Ok(size)
    }

    fn work_folder(&mut self, output: &Output) -> Result<PathBuf> {
        self.include_folder_of(output).map(Path::to_owned)
    }
}

impl<'a> Staging<'a> {
    /// A staging area with no files yet.
    pub fn new(options: WriteOptions<'a>) -> Self {
        Self { options, scratch_by_folder: BTreeMap::new(), files: Vec::new() }
    }

    /// Stages `bytes` just as they are, under a `path` that mazereel chose for `check --diff`.
    pub fn add_copy(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let mut file = self.reserve(path)?;
        if !self.options.force {
            file.protection = Some(Protection::NamedByMazereel);
        }
        file.write(&mut |out| out.write_all(bytes))?;
        self.add_with_seal_file(file)
    }

    /// Makes the hidden folder beside `output`, and gives its path. The commit locks and changes
    /// only the folders that have such a hidden folder.
    pub fn include_folder_of(&mut self, output: &Output) -> Result<&Path> {
        let cannot_write = |cause| Error::output(output.path(), cause);
        let target = paths::resolved(output.path()).map_err(cannot_write)?;
        self.scratch_beside(&target).map_err(cannot_write)
    }

    /// Moves every changed file into its place, and removes the files that `find_surplus` gives.
    /// The folders are locked from before `find_surplus` is called until after the last move.
    pub fn commit(
        self,
        cancel: &Cancel,
        mut find_surplus: impl FnMut() -> Vec<PathBuf>,
    ) -> Result<()> {
        let mut wait = Wait::new(self.options.on_wait);
        // The pause lies outside `uninterrupted`, so that Ctrl-C can end the wait.
        loop {
            let busy_folder = scratch::uninterrupted(|| self.try_commit(&mut find_surplus))?;
            let Some(busy_folder) = busy_folder else { return Ok(()) };
            cancel.check()?;
            wait.pause(&busy_folder)?;
        }
    }

    /// Commits and returns `None`. If another run has locked one of the folders, this changes no
    /// file and returns that folder.
    fn try_commit(&self, find_surplus: impl FnOnce() -> Vec<PathBuf>) -> Result<Option<PathBuf>> {
        let _locks = match lock::try_lock_all(self.scratch_by_folder.keys())? {
            Attempt::Locked(locks) => locks,
            Attempt::Busy(folder) => return Ok(Some(folder)),
        };
        let mut changes = self.replacements()?;
        for (number, path) in find_surplus().iter().enumerate() {
            let target = paths::identity(path);
            // A folder with no hidden folder is left alone, since it is not locked and has no place
            // for the backup.
            if let Some(scratch) = self.scratch_by_folder.get(folder_of(&target)) {
                let backup = scratch.path().join(format!("{number}.surplus"));
                changes.push(FileChange::Remove { target, backup });
            }
        }
        commit::apply_all(&changes)?;
        Ok(None)
    }

    /// The changes that put the staged files in place. Fails if a protected file is in the way.
    fn replacements(&self) -> Result<Vec<FileChange>> {
        let mut changes = Vec::new();
        let mut blocked = Vec::new();
        for file in &self.files {
            let change = file.change().map_err(|cause| Error::output(&file.path, cause))?;
            let Some(change) = change else { continue };
            let is_replacement = matches!(change, FileChange::Replace { .. });
            if !is_replacement || file.may_replace_old() {
                changes.push(change);
                continue;
            }
            // The old file may not be replaced, which is an error unless it shows the right picture
            // already. The user may only have compressed it further, and `check` accepts that too.
            if !file.old_shows_the_same() {
                blocked.push(file);
            }
        }
        match blocked.split_first() {
            None => Ok(changes),
            Some((first, others)) => Err(first.refusal(others.len())),
        }
    }

    /// Why an old file at `path` is protected from `output`, if it is.
    fn protection_of(&self, output: &Output, path: &Path) -> Option<Protection> {
        let batch = self.options.batch;
        let is_input = batch.is_some_and(|batch| batch.files.contains(path));
        let are_inputs_unknown = batch.is_some_and(|batch| batch.is_incomplete);
        if is_input {
            Some(Protection::Input)
        } else if output.is_named_by_mazereel() && !self.options.force {
            Some(Protection::NamedByMazereel)
        } else if are_inputs_unknown && output.format.can_be_input() {
            Some(Protection::PossibleInput)
        } else {
            None
        }
    }

    /// Stages `file`, which has no seal inside, and a seal file to go beside it.
    fn add_with_seal_file(&mut self, file: StagedFile) -> Result<()> {
        let content = fs::read(&file.staged).map_err(|cause| Error::output(&file.path, cause))?;
        let seal_path = seal::seal_file_of(&file.path);
        self.files.push(file);
        let seal_file = self.reserve(&seal_path)?;
        seal_file.write(&mut |out| out.write_all(seal::seal_file_text(&content).as_bytes()))?;
        self.files.push(seal_file);
        Ok(())
    }

    /// Finds a place where the next file can wait on its way to `path`.
    fn reserve(&mut self, path: &Path) -> Result<StagedFile> {
        let cannot_write = |cause| Error::output(path, cause);
        let target = paths::resolved(path).map_err(cannot_write)?;
        // In the hidden folder a file is named by its index in `files`, so no two names are equal.
        let name = self.files.len().to_string();
        let staged = self.scratch_beside(&target).map_err(cannot_write)?.join(name);
        let path = path.to_owned();
        Ok(StagedFile { path, target, staged, format: None, seal: None, protection: None })
    }

    /// The hidden folder beside `target`, which is made on first use.
    fn scratch_beside(&mut self, target: &Path) -> io::Result<&Path> {
        let folder = folder_of(target);
        if !self.scratch_by_folder.contains_key(folder) {
            self.scratch_by_folder.insert(folder.to_owned(), Scratch::inside(folder)?);
        }
        Ok(self.scratch_by_folder[folder].path())
    }
}

impl StagedFile {
    /// Writes `content` to the place where the file waits, and returns its size.
    fn write(&self, content: FileContent<'_>) -> Result<u64> {
        let mut write_all = || {
            let mut writer = BufWriter::with_capacity(PIECE_BYTES, File::create(&self.staged)?);
            seal::write(self.seal.as_ref(), &mut writer, content)?;
            // The position at the end of the file is its size.
            writer.into_inner()?.stream_position()
        };
        write_all().map_err(|cause| Error::output(&self.path, cause))
    }

    /// The change that puts this file in place, or `None` if the target has the same bytes already.
    /// For a replacement, this also gives the staged file the old file's owner and permissions.
    fn change(&self) -> io::Result<Option<FileChange>> {
        let new = self.staged.clone();
        let target = self.target.clone();
        let old = fs::metadata(&target);
        if old.as_ref().is_err_and(|cause| cause.kind() == ErrorKind::NotFound) {
            return Ok(Some(FileChange::Create { new, target }));
        }
        let old = old?;
        if !old.is_file() {
            return Err(io::Error::other("something that is not a file is in the way"));
        }
        let has_same_length = old.len() == fs::metadata(&new)?.len();
        // An old file that cannot be read counts as different.
        if has_same_length && have_same_bytes(&new, &target).unwrap_or(false) {
            return Ok(None);
        }
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        commit::inherit(&new, &old)?;
        Ok(Some(FileChange::Replace { backup: new.with_extension("old"), new, target }))
    }

    /// Whether the old file at the target is unprotected, or was made by mazereel.
    fn may_replace_old(&self) -> bool {
        let Some(protection) = self.protection else { return true };
        if let Some(seal) = &self.seal {
            return seal.is_intact(&self.target)
                || seal.is_unsealed_copy(&self.target, &self.staged);
        }
        if seal::fits_seal_file(&self.path) {
            return true;
        }
        // A file that names mazereel as its maker may have been edited since. So that name is
        // enough only against the weakest protection.
        protection == Protection::PossibleInput && seal::names_mazereel_as_maker(&self.path)
    }

    /// Whether the old file shows the same as this one, even if their bytes differ.
    fn old_shows_the_same(&self) -> bool {
        let Some(format) = self.format else { return false };
        let Ok(old) = fs::read(&self.target) else { return false };
        let Ok(new) = fs::read(&self.staged) else { return false };
        compare::difference(format, &old, &new).is_none()
    }

    /// The error for a protected file at the target. `more_blocked` counts the other files that are
    /// in the way.
    fn refusal(&self, more_blocked: usize) -> Error {
        let path = self.path.display();
        match self.protection {
            Some(Protection::Input) => batch::overwrites_input(&self.path).hint(
                "give the output another name; if that file is an old export, delete it and run again",
            ),
            Some(Protection::PossibleInput) => {
                Error::input(format!("{path} was kept, since a scene with an error may read it"))
                    .hint("mend that scene, or leave it out of the run")
            }
            Some(Protection::NamedByMazereel) | None => {
                let mut cause = String::from(
                    "a file is there that mazereel did not make, or that was changed since",
                );
                if more_blocked > 0 {
                    let other_files = counted(more_blocked as u64, "other file");
                    cause += &format!("; the same goes for {other_files}");
                }
                Error::output(&self.path, cause)
                    .hint("move it or choose another path; or add --force to replace it")
            }
        }
    }
}

/// Compares two files a piece at a time, since a video may not fit in memory.
fn have_same_bytes(first: &Path, second: &Path) -> io::Result<bool> {
    let mut first = File::open(first)?;
    let mut second = File::open(second)?;
    loop {
        let piece = next_piece(&mut first)?;
        if piece != next_piece(&mut second)? {
            return Ok(false);
        }
        if piece.is_empty() {
            return Ok(true);
        }
    }
}

fn next_piece(file: &mut File) -> io::Result<Vec<u8>> {
    let mut piece = Vec::with_capacity(PIECE_BYTES);
    file.take(PIECE_BYTES as u64).read_to_end(&mut piece)?;
    Ok(piece)
}
