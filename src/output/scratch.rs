//! Hidden folders for unfinished files. Such a folder is removed when its run ends or is
//! interrupted; after a crash, the next run in that place removes it.
//!
//! Beside each hidden folder, `.mazereel-Ab12Cd`, lies a lock file, `.mazereel-Ab12Cd.running`.
//! The run keeps that file locked, and the system unlocks it however the run ends. So a lock
//! file that is not locked was left by a crash.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::encode::video;

/// The start of the name of a hidden folder, and of its lock file.
const PREFIX: &str = ".mazereel-";
/// The end of the name of a lock file.
const RUNNING: &str = ".running";
/// Removing a folder is tried this many times, since on an interrupt another thread may add a file
/// to the folder while it is being removed.
const REMOVAL_ATTEMPTS: usize = 100;
/// Only the owner may look into a hidden folder, since the finished file may be private.
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o700;

/// What this process has to clear away.
struct Unfinished {
    scratch_folders: BTreeSet<PathBuf>,
    /// Folders that were made for outputs, and should not stay if no output reaches them.
    new_folders: BTreeSet<PathBuf>,
    /// Folders that were searched for the leftovers of crashed runs. Each is searched only once,
    /// however many outputs go there.
    searched: BTreeSet<PathBuf>,
}

/// Locks the process's one list of what is unfinished, and gives it.
fn unfinished() -> MutexGuard<'static, Unfinished> {
    static UNFINISHED: Mutex<Unfinished> = Mutex::new(Unfinished {
        scratch_folders: BTreeSet::new(),
        new_folders: BTreeSet::new(),
        searched: BTreeSet::new(),
    });
    // The list is still worth clearing away after a thread has panicked while it held the lock.
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Unfinished {
    /// Creates `folder` and those above it, and notes which of them are new.
    fn create_folder(&mut self, folder: &Path) -> io::Result<()> {
        let missing = folder.ancestors().take_while(|folder| !folder.exists());
        self.new_folders.extend(missing.map(Path::to_owned));
        fs::create_dir_all(folder)
    }

    /// Removes `folder` and those above it, as far as they are new and empty.
    fn remove_new_folders(&mut self, folder: &Path) {
        for folder in folder.ancestors() {
            if self.new_folders.contains(folder) && fs::remove_dir(folder).is_ok() {
                self.new_folders.remove(folder);
            }
        }
    }

    fn remove_scratch(&mut self, folder: &Path) {
        if self.scratch_folders.remove(folder) {
            remove_with_lock_file(folder);
            self.remove_new_folders(folder);
        }
    }
}

/// Stops ffmpeg and removes the unfinished files of every render in this process, then
/// calls `last_action`. It is for a Ctrl-C handler, which can exit in `last_action`.
///
/// A render that is moving its files into place finishes that first. The other renders wait
/// until `last_action` returns, and then fail.
pub fn abandon_then<T>(last_action: impl FnOnce() -> T) -> T {
    let mut unfinished = unfinished();
    // While `_stopped` is held, no other ffmpeg can start.
    let _stopped = video::stop_all();
    for folder in unfinished.scratch_folders.clone() {
        unfinished.remove_scratch(&folder);
    }
    last_action()
}

/// Runs `work`, which [`abandon_then`] cannot cut short.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    // `abandon_then` needs this same lock, and so waits until the work is done.
    let _unfinished = unfinished();
    work()
}

/// A hidden folder that goes away when dropped.
pub struct Scratch {
    folder: PathBuf,
    /// The open lock file, which tells other runs that this one is alive.
    _running: File,
}

impl Scratch {
    /// A hidden folder in `parent`, which is created if need be.
    pub fn inside(parent: &Path) -> io::Result<Self> {
        let mut unfinished = unfinished();
        let is_first_use = unfinished.searched.insert(parent.to_owned());
        if is_first_use {
            remove_leftovers(parent);
        }
        let created = unfinished.create_folder(parent).and_then(|()| create_with_lock_file(parent));
        if created.is_err() {
            unfinished.remove_new_folders(parent);
        }
        let (folder, running) = created?;
        unfinished.scratch_folders.insert(folder.clone());
        Ok(Self { folder, _running: running })
    }

    /// The path of the hidden folder.
    pub fn path(&self) -> &Path {
        &self.folder
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        unfinished().remove_scratch(&self.folder);
    }
}

/// Creates a hidden folder in `parent`, and gives its path and its open lock file.
/// The lock file is made first and removed last, so that no crash leaves a folder without one.
fn create_with_lock_file(parent: &Path) -> io::Result<(PathBuf, File)> {
    // Only the kind of an error is kept, since `tempfile`'s message would name the hidden file,
    // which means nothing to the user.
    let running = tempfile::Builder::new().prefix(PREFIX).suffix(RUNNING).tempfile_in(parent);
    let running = running.map_err(|cause| cause.kind())?;
    // A failure is harmless. Where files cannot be locked, other runs fail to lock this file too,
    // and so they do not take it for a leftover.
    let _ = running.as_file().try_lock();
    let folder = running.path().with_extension("");
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, OWNER_ONLY);
    // `recursive(false)` is the default. The call keeps `mut` in use on systems other than Unix.
    builder.recursive(false).create(&folder)?;
    let (running, _path) = running.keep()?;
    Ok((folder, running))
}

fn remove_with_lock_file(folder: &Path) {
    for _ in 0..REMOVAL_ATTEMPTS {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            let _ = fs::remove_file(folder.with_extension(RUNNING.trim_start_matches('.')));
            return;
        }
    }
}

/// Removes the hidden folders in `parent` whose runs have ended.
fn remove_leftovers(parent: &Path) {
    let Ok(entries) = fs::read_dir(parent) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        let is_lock_file = is_file && name.starts_with(PREFIX) && name.ends_with(RUNNING);
        if !is_lock_file {
            continue;
        }
        let Ok(running) = File::options().read(true).write(true).open(entry.path()) else {
            continue;
        };
        let has_run_ended = running.try_lock().is_ok();
        if has_run_ended {
            remove_with_lock_file(&entry.path().with_extension(""));
        }
    }
}
