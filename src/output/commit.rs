//! Creates, replaces and removes files, so that either all the changes are made or none is.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};

/// One change to the user's folders.
pub enum FileChange {
    /// Moves a finished file to a name that is free.
    Create { new: PathBuf, target: PathBuf },
    /// Moves a finished file over an old one, which is kept as `backup` for an undo.
    Replace { new: PathBuf, target: PathBuf, backup: PathBuf },
    /// Moves a file away, to `backup`.
    Remove { target: PathBuf, backup: PathBuf },
}

impl FileChange {
    fn target(&self) -> &Path {
        match self {
            Self::Create { target, .. }
            | Self::Replace { target, .. }
            | Self::Remove { target, .. } => target,
        }
    }

    fn apply(&self) -> io::Result<()> {
        match self {
            Self::Create { new, target } => fs::rename(new, target),
            Self::Replace { new, target, backup } => {
                // A hard link makes the backup while the old file keeps its name, so a reader never
                // finds the name missing. Where there are no hard links, the file is moved.
                if fs::hard_link(target, backup).is_err() {
                    fs::rename(target, backup)?;
                }
                let moved = fs::rename(new, target);
                // `apply_all` undoes only the earlier changes, so this one must undo itself.
                if moved.is_err() {
                    let _ = self.undo();
                }
                moved
            }
            Self::Remove { target, backup } => fs::rename(target, backup),
        }
    }

    fn undo(&self) -> io::Result<()> {
        match self {
            Self::Create { target, .. } => fs::remove_file(target),
            Self::Replace { target, backup, .. } | Self::Remove { target, backup } => {
                fs::rename(backup, target)
            }
        }
    }
}

/// Makes every change; or, if one fails, undoes those before it.
pub fn apply_all(changes: &[FileChange]) -> Result<()> {
    for (done, change) in changes.iter().enumerate() {
        if let Err(cause) = change.apply() {
            for earlier in changes[..done].iter().rev() {
                // If an undo fails, the others are still tried, and only `cause` is reported.
                let _ = earlier.undo();
            }
            return Err(Error::output(change.target(), cause));
        }
    }
    Ok(())
}

/// Gives `new` the owner and the permissions of the file that it will replace.
pub fn inherit(new: &Path, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        // Only root can give a file away. Other users can at least keep the file's group, if they
        // belong to that group.
        if chown(new, Some(old.uid()), Some(old.gid())).is_err() {
            let _ = chown(new, None, Some(old.gid()));
        }
    }
    fs::set_permissions(new, old.permissions())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_that_fails_undoes_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["new 1", "new 2", "replaced", "removed", "last"] {
            fs::write(path(name), name).unwrap();
        }
        let changes = [
            FileChange::Create { new: path("new 1"), target: path("created") },
            FileChange::Replace { new: path("new 2"), target: path("replaced"), backup: path("a") },
            FileChange::Remove { target: path("removed"), backup: path("b") },
            FileChange::Replace { new: path("missing"), target: path("last"), backup: path("c") },
        ];
        // The last change fails, since its new file is missing.
        assert!(apply_all(&changes).is_err());
        assert!(!path("created").exists());
        for name in ["replaced", "removed", "last"] {
            assert_eq!(fs::read_to_string(path(name)).unwrap(), name);
        }
    }
}
