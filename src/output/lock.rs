//! Lets only one run of the program at a time move files into a folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use same_file::Handle;

use crate::base::error::{Error, Result};

const LOCK_FILE: &str = ".mazereel.lock";

/// How long to wait before asking again for a folder that another run is changing.
const RETRY_AFTER: Duration = Duration::from_millis(10);
/// Moving files into a folder is quick, so the user is told why a wait lasts longer than this.
const TELL_AFTER: Duration = Duration::from_secs(1);
/// A run that holds a folder for this long has been suspended, or is stuck.
const GIVE_UP_AFTER: Duration = Duration::from_secs(30);

/// What came of trying to lock some folders.
pub enum Attempt {
    /// The folders are ours until these locks are dropped.
    Locked(Vec<FolderLock>),
    /// Another run has this folder.
    Busy(PathBuf),
}

/// Locks all of `folders` or none, so that two runs never wait for each other.
pub fn try_lock_all<'a>(folders: impl Iterator<Item = &'a PathBuf>) -> Result<Attempt> {
    let mut locks: Vec<FolderLock> = Vec::new();
    for folder in folders {
        let cannot_lock = |cause| Error::output(folder, cause);
        let path = folder.join(LOCK_FILE);
        let Some(file) = open(&path).map_err(cannot_lock)? else {
            return Ok(Attempt::Busy(folder.clone()));
        };
        let file = Handle::from_file(file).map_err(cannot_lock)?;
        // One folder can have two paths, as with a bind mount. A run must not wait for itself.
        if locks.iter().any(|lock| lock.file == file) {
            continue;
        }
        // `WouldBlock` means that another run holds the lock. Any other error means that the file
        // system has no locks, so the run goes on without one.
        let is_held = matches!(file.as_file().try_lock(), Err(TryLockError::WouldBlock));
        // The last holder may have removed the file since it was opened here. A lock on a removed
        // file keeps nobody out, as the next run creates a new one.
        let is_current = Handle::from_path(&path).is_ok_and(|current| current == file);
        if is_held || !is_current {
            return Ok(Attempt::Busy(folder.clone()));
        }
        locks.push(FolderLock { path, file });
    }
    Ok(Attempt::Locked(locks))
}

/// Opens the lock file at `path`, and creates it if need be. Gives `None` if access is denied
/// even for reading. Windows denies it while another run is removing the file.
fn open(path: &Path) -> io::Result<Option<File>> {
    // A link could lead anywhere, and opening a pipe would never end.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return Err(io::Error::other(format!("its {LOCK_FILE} is not a plain file; remove that")));
    }
    match File::options().read(true).append(true).create(true).open(path) {
        // The file may be another user's, and reading is enough to lock it.
        Err(cause) if cause.kind() == ErrorKind::PermissionDenied => Ok(File::open(path).ok()),
        opened => opened.map(Some),
    }
}

/// The right to change a folder. Dropping this gives up the right and removes the lock file.
pub struct FolderLock {
    path: PathBuf,
    file: Handle,
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// A wait for folders that other runs hold. The user is told of the wait after [`TELL_AFTER`], and
/// it fails after [`GIVE_UP_AFTER`].
pub struct Wait<'a> {
    since: Instant,
    has_told: bool,
    tell: &'a dyn Fn(&Path),
}

impl<'a> Wait<'a> {
    /// A wait that begins now. If it lasts long, `tell` is called once with the busy folder.
    pub fn new(tell: &'a dyn Fn(&Path)) -> Self {
        Self { since: Instant::now(), has_told: false, tell }
    }

    /// Pauses until it is time to try the `busy` folder again. Fails if the wait is too long.
    pub fn pause(&mut self, busy: &Path) -> Result<()> {
        let waited = self.since.elapsed();
        if waited >= GIVE_UP_AFTER {
            let cause = format!("another run has held it for {} s", GIVE_UP_AFTER.as_secs());
            let hint =
                format!("end the other mazereel; if there is none, remove {LOCK_FILE} there");
            return Err(Error::output(busy, cause).hint(hint));
        }
        if waited >= TELL_AFTER && !self.has_told {
            (self.tell)(busy);
            self.has_told = true;
        }
        std::thread::sleep(RETRY_AFTER);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_folder_with_two_paths_is_locked_once_and_is_busy_for_others() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("inner")).unwrap();
        let paths = [folder.path().to_owned(), folder.path().join("inner/..")];
        let Attempt::Locked(locks) = try_lock_all(paths.iter()).unwrap() else {
            panic!("the run waits for itself");
        };
        assert_eq!(locks.len(), 1);
        assert!(matches!(try_lock_all(paths.iter()).unwrap(), Attempt::Busy(_)));
        drop(locks);
        assert!(!folder.path().join(LOCK_FILE).exists());
    }

    #[test]
    fn a_long_wait_is_reported_once_and_a_longer_one_fails() {
        let times_told = Cell::new(0);
        let tell = |_: &Path| times_told.set(times_told.get() + 1);
        let mut wait = Wait::new(&tell);
        wait.since -= TELL_AFTER;
        wait.pause(Path::new("img")).unwrap();
        wait.pause(Path::new("img")).unwrap();
        assert_eq!(times_told.get(), 1);
        wait.since -= GIVE_UP_AFTER;
        let error = wait.pause(Path::new("img")).unwrap_err();
        assert_eq!(error.message(), "cannot write img: another run has held it for 30 s");
    }
}
