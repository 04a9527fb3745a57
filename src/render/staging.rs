//! Files that are written whole or not at all. Each goes first to a hidden
//! folder near its place, and all are moved in together at the end.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::paths;
use crate::base::error::{Error, Result};

/// The scratch folders that exist now. Holding the lock also keeps an interrupt
/// from coming between two moves of one commit.
static SCRATCH_FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn scratch_folders() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    SCRATCH_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished file, then ends the process with `status`. For a Ctrl-C handler.
pub fn abandon_and_exit(status: i32) -> ! {
    let folders = scratch_folders();
    for folder in folders.iter() {
        // Another thread may be adding a file to it at this moment.
        let _ = (0..100).find(|_| fs::remove_dir_all(folder).is_ok() || !folder.exists());
    }
    std::process::exit(status)
}

/// A hidden folder that goes away when dropped, or on an interrupt.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn inside(parent: &Path) -> io::Result<Self> {
        let mut folders = scratch_folders();
        // The library's message would name the hidden folder, which means nothing to the user.
        let folder = tempfile::Builder::new()
            .prefix(".mazereel-")
            .tempdir_in(parent)
            .map_err(|cause| cause.kind())?
            .keep();
        folders.insert(folder.clone());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut folders = scratch_folders();
        let _ = fs::remove_dir_all(&self.0);
        folders.remove(&self.0);
    }
}

/// What writes the content of one file.
pub type Content<'a> = &'a mut (dyn FnMut(&mut dyn Write) -> io::Result<()> + Send);

/// Where a scene's files go.
pub trait Destination: Send {
    /// Takes one file, and returns its size in bytes.
    fn take(&mut self, path: &Path, content: Content<'_>) -> Result<u64>;
}

impl Destination for Vec<(PathBuf, Vec<u8>)> {
    fn take(&mut self, path: &Path, content: Content<'_>) -> Result<u64> {
        let mut bytes = Vec::new();
        content(&mut bytes).map_err(|cause| Error::output(path, cause))?;
        let size = bytes.len() as u64;
        self.push((path.to_owned(), bytes));
        Ok(size)
    }
}

/// Files on their way to the disk.
#[derive(Default)]
pub struct Staging {
    /// By the folder that each lies in, so that a move never crosses file systems.
    scratch: BTreeMap<PathBuf, Scratch>,
    /// Where each changed file waits, and where it belongs.
    moves: Vec<(PathBuf, PathBuf)>,
}

impl Destination for Staging {
    fn take(&mut self, path: &Path, content: Content<'_>) -> Result<u64> {
        self.stage(path, content).map_err(|cause| Error::output(path, cause))
    }
}

impl Staging {
    fn stage(&mut self, path: &Path, content: Content<'_>) -> io::Result<u64> {
        // A link is written through, and stays a link.
        let target = paths::resolved(path);
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("something that is not a file is in the way"));
        }
        // Missing folders are made only when all has gone well.
        let folder =
            target.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(Path::new("."));
        if !self.scratch.contains_key(folder) {
            self.scratch.insert(folder.to_owned(), Scratch::inside(folder)?);
        }
        let waiting = self.scratch[folder].path().join(self.moves.len().to_string());
        let mut writer = BufWriter::with_capacity(1 << 16, File::create(&waiting)?);
        content(&mut writer)?;
        let file = writer.into_inner().map_err(io::IntoInnerError::into_error)?;
        let size = file.metadata()?.len();
        if let Some(old) = old {
            if old.len() == size && have_same_bytes(&waiting, &target).unwrap_or(false) {
                return Ok(size);
            }
            if old.permissions().readonly() {
                return Err(io::Error::new(
                    io::ErrorKind::PermissionDenied,
                    "the file is read-only",
                ));
            }
            file.set_permissions(old.permissions())?;
        }
        self.moves.push((waiting, target));
        Ok(size)
    }

    /// Moves every changed file into its place, and removes the `surplus` ones.
    pub fn commit(self, surplus: &[PathBuf]) -> Result<()> {
        let _uninterrupted = scratch_folders();
        let folders: BTreeSet<&Path> =
            self.moves.iter().filter_map(|(_, target)| target.parent()).collect();
        for folder in folders {
            fs::create_dir_all(folder).map_err(|cause| Error::output(folder, cause))?;
        }
        for (waiting, target) in &self.moves {
            fs::rename(waiting, target).map_err(|cause| Error::output(target, cause))?;
        }
        surplus
            .iter()
            .try_for_each(|path| fs::remove_file(path).map_err(|cause| Error::output(path, cause)))
    }
}

/// Compares two files of one length, a piece at a time.
fn have_same_bytes(first: &Path, second: &Path) -> io::Result<bool> {
    let mut files = [(File::open(first)?, Vec::new()), (File::open(second)?, Vec::new())];
    loop {
        for (file, piece) in &mut files {
            piece.clear();
            file.take(1 << 16).read_to_end(piece)?;
        }
        if files[0].1 != files[1].1 || files[0].1.is_empty() {
            return Ok(files[0].1 == files[1].1);
        }
    }
}
