//! Files that are written whole or not at all. Each goes first to a hidden
//! folder beside its place, and all are moved in together at the end.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::commit::{self, FileChange};
use super::compare;
use super::lock::FolderLock;
use super::scratch::{self, Scratch};
use super::seal::Seal;
use crate::base::error::{Error, Result};
use crate::base::paths;
use crate::base::text::counted;
use crate::render::{Destination, FileContent};
use crate::scene::{Format, Output};

/// How long to wait before asking again for a folder that another run is changing.
const RETRY: Duration = Duration::from_millis(10);

/// Files on their way to the disk.
#[derive(Default)]
pub struct Staging {
    /// By the folder that each lies in, so that a move never crosses file systems.
    scratch: BTreeMap<PathBuf, Scratch>,
    files: Vec<StagedFile>,
}

struct StagedFile {
    /// As the user knows it.
    path: PathBuf,
    /// With links followed: a link is written through, and stays a link.
    target: PathBuf,
    /// If there is one, an old file must fit it to be replaced.
    seal: Option<Seal>,
}

impl Destination for Staging {
    fn take(&mut self, output: &Output, path: &Path, content: FileContent<'_>) -> Result<u64> {
        output.admit(path)?;
        self.add(path, Seal::of(output, path), content)
    }

    fn work_folder(&mut self, output: &Output) -> Result<PathBuf> {
        self.include_folder_of(output).map(Path::to_owned)
    }
}

impl Staging {
    /// Writes `content`, to go to `path` later, and returns its size.
    pub fn add(
        &mut self,
        path: &Path,
        seal: Option<Seal>,
        content: FileContent<'_>,
    ) -> Result<u64> {
        let target = paths::resolved(path).map_err(|cause| Error::output(path, cause))?;
        let file = StagedFile { path: path.to_owned(), target, seal };
        let size = self.write(&file, content).map_err(|cause| Error::output(path, cause))?;
        self.files.push(file);
        Ok(size)
    }

    /// Lets the commit change the folder of `output`, and gives the hidden folder there.
    pub fn include_folder_of(&mut self, output: &Output) -> Result<&Path> {
        let scratch =
            paths::resolved(output.path()).and_then(|target| self.scratch_beside(&target));
        scratch.map_err(|cause| Error::output(output.path(), cause))
    }

    fn write(&mut self, file: &StagedFile, content: FileContent<'_>) -> io::Result<u64> {
        let number = self.files.len();
        let waiting = self.scratch_beside(&file.target)?.join(number.to_string());
        let mut writer = BufWriter::with_capacity(1 << 16, File::create(waiting)?);
        match &file.seal {
            Some(seal) => seal.write(&mut writer, content)?,
            None => content(&mut writer)?,
        }
        writer.into_inner()?.stream_position()
    }

    fn scratch_beside(&mut self, target: &Path) -> io::Result<&Path> {
        let folder = folder_of(target);
        if !self.scratch.contains_key(folder) {
            self.scratch.insert(folder.to_owned(), Scratch::inside(folder)?);
        }
        Ok(self.scratch[folder].path())
    }

    /// Moves every changed file into its place, and removes those that `find_surplus` gives.
    /// No other run changes these folders between the first look at them and the last move.
    pub fn commit(self, mut find_surplus: impl FnMut() -> Vec<PathBuf>) -> Result<()> {
        let mut commit_if_free = || {
            let Some(_locks) = self.lock_folders()? else { return Ok(false) };
            let mut changes = self.replacements()?;
            changes.extend(find_surplus().iter().enumerate().filter_map(|(number, path)| {
                let target = paths::identity(path);
                let scratch = self.scratch.get(folder_of(&target))?;
                let backup = scratch.path().join(format!("{number}.surplus"));
                Some(FileChange::Remove { target, backup })
            }));
            commit::apply_all(&changes).map(|()| true)
        };
        // Waiting is done out here, where Ctrl-C can end it.
        while !scratch::uninterrupted(&mut commit_if_free)? {
            std::thread::sleep(RETRY);
        }
        Ok(())
    }

    /// All the locks or none, so that two runs never wait for each other.
    fn lock_folders(&self) -> Result<Option<Vec<FolderLock>>> {
        let lock = |folder: &PathBuf| {
            FolderLock::try_take(folder).map_err(|cause| Error::output(folder, cause))
        };
        self.scratch.keys().map(lock).collect()
    }

    /// What it takes to put the staged files in place; or why that must not be done.
    fn replacements(&self) -> Result<Vec<FileChange>> {
        let (mut changes, mut not_ours) = (Vec::new(), Vec::new());
        for (number, file) in self.files.iter().enumerate() {
            let new = self.scratch[folder_of(&file.target)].path().join(number.to_string());
            let change = change_for(new, &file.target);
            let change = change.map_err(|cause| Error::output(&file.path, cause))?;
            if let (Some(FileChange::Replace { new, target, .. }), Some(seal)) =
                (&change, &file.seal)
                && !seal.is_intact(target)
            {
                // One that the user only optimised can stay, just as it passes `check`.
                if !show_the_same(seal.format(), target, new) {
                    not_ours.push(&file.path);
                }
                continue;
            }
            changes.extend(change);
        }
        match not_ours[..] {
            [] => Ok(changes),
            [first, ref others @ ..] => Err(in_the_way(first, others.len())),
        }
    }
}

/// The error for a file of the user's at a name that mazereel chose, with so many `others`.
pub fn in_the_way(path: &Path, others: usize) -> Error {
    let mut cause =
        "a file is there that mazereel did not make, or that was changed since".to_owned();
    if others > 0 {
        cause += &format!("; the same goes for {}", counted(others as u64, "other file"));
    }
    Error::output(path, cause).hint("move or delete what is in the way, or choose another path")
}

fn folder_of(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// How `new` takes the place of `target`. `None` if that has its bytes already.
fn change_for(new: PathBuf, target: &Path) -> io::Result<Option<FileChange>> {
    let target = target.to_owned();
    let old = match fs::metadata(&target) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            return Ok(Some(FileChange::Create { new, target }));
        }
        found => found?,
    };
    if !old.is_file() {
        return Err(io::Error::other("something that is not a file is in the way"));
    }
    if old.len() == fs::metadata(&new)?.len() && have_same_bytes(&new, &target).unwrap_or(false) {
        return Ok(None);
    }
    if old.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    commit::inherit(&new, &old)?;
    Ok(Some(FileChange::Replace { backup: new.with_extension("old"), new, target }))
}

fn show_the_same(format: Format, old: &Path, new: &Path) -> bool {
    let files = fs::read(old).ok().zip(fs::read(new).ok());
    files.is_some_and(|(old, new)| compare::difference(format, &old, &new).is_none())
}

/// Compares two files of one length, a piece at a time.
fn have_same_bytes(first: &Path, second: &Path) -> io::Result<bool> {
    const PIECE: usize = 1 << 16;
    let open = |path| File::open(path).map(|file| (file, Vec::with_capacity(PIECE)));
    let mut files = [open(first)?, open(second)?];
    loop {
        for (file, piece) in &mut files {
            piece.clear();
            file.take(PIECE as u64).read_to_end(piece)?;
        }
        if files[0].1 != files[1].1 || files[0].1.is_empty() {
            return Ok(files[0].1 == files[1].1);
        }
    }
}
