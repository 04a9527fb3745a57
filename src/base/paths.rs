//! Where a path really leads, and whether a scene may go there.
//!
//! A scene may come from a stranger, as in a pull request. So every path that it gives
//! passes through a [`Scope`], which keeps it inside the scene's [`Project`].

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::error::{Error, Result};

/// Git's own folder. It marks the top of a project, but does not count as part of the project.
const GIT: &str = ".git";
/// A path through more symbolic links than this is taken to be a loop, as it is on Linux.
const MAX_LINKS: usize = 40;

/// Where the paths in one file start from, and how far they may lead.
///
/// The default is for the user's own paths, such as those on the command line: they
/// start from the working folder, and may lead anywhere.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// The folder that relative paths start from.
    pub folder: PathBuf,
    /// The project that the paths must stay in, if there is such a limit.
    pub project: Option<Project>,
}

impl Scope {
    /// The scope of the paths that stand in `file`, which belongs to `project`.
    pub fn of_file(file: &Path, project: Option<Project>) -> Self {
        Self { folder: folder_of(file).to_owned(), project }
    }

    /// The path that `written` stands for. Fails if it leads out of the project.
    pub fn path(&self, written: impl AsRef<Path>) -> Result<PathBuf> {
        let path = self.folder.join(written);
        self.admit(&path)?;
        Ok(path)
    }

    /// Fails if `path`, which starts from the working folder, leads out of the project.
    pub fn admit(&self, path: &Path) -> Result<()> {
        match &self.project {
            Some(project) => project.admit(path),
            None => Ok(()),
        }
    }
}

/// The folders under which a scene may read and write.
#[derive(Clone, Debug)]
pub struct Project {
    root: Arc<Path>,
    /// The further folders that the user has allowed.
    allowed: Arc<[PathBuf]>,
}

impl Project {
    /// The project of a scene that lies in `folder`. Its root is the nearest folder that has a
    /// `.git`, from `folder` upwards. With no such folder, the root is the working folder if the
    /// scene lies under that, and otherwise `folder` itself.
    pub fn around(folder: &Path, allowed: &[PathBuf]) -> Self {
        let folder = identity(folder);
        let working_folder = identity(Path::new("."));
        let root = match folder.ancestors().find(|above| above.join(GIT).exists()) {
            Some(repository) => repository,
            None if folder.starts_with(&working_folder) => &working_folder,
            None => &folder,
        };
        Self { root: root.into(), allowed: allowed.iter().map(|path| identity(path)).collect() }
    }

    /// The folder at the top of the project.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Fails unless `path` leads to a place inside the project. It opens no file.
    pub fn admit(&self, path: &Path) -> Result<()> {
        let target = resolved(path).map_err(|cause| {
            Error::input(format!("cannot follow {}: {cause}", path.display()))
                .hint("mend the link, or choose another path")
        })?;
        if is_inside(&target, &self.root)
            || self.allowed.iter().any(|folder| is_inside(&target, folder))
        {
            return Ok(());
        }
        let path = path.display();
        let root = self.root.display();
        // A target under the root can only have been refused for lying in Git's folder.
        let message = if target.starts_with(&self.root) {
            format!("{path} leads into `{GIT}`, which is outside the project")
        } else {
            format!("{path} leads outside the project, which is {root}")
        };
        let folder = if target.is_dir() { &target } else { folder_of(&target) };
        let hint = format!("if you trust this file, add `--allow {}`", shell_word(folder));
        Err(Error::input(message).hint(hint))
    }
}

/// Whether `path` lies under `folder`, and in no `.git` there. Both must be resolved.
fn is_inside(path: &Path, folder: &Path) -> bool {
    let Ok(rest) = path.strip_prefix(folder) else { return false };
    // On Windows and macOS, `.GIT` is the same folder.
    !rest.iter().any(|name| name.eq_ignore_ascii_case(GIT))
}

/// `path` as it must be typed to reach a program as one argument.
fn shell_word(path: &Path) -> String {
    let text = path.display().to_string();
    if text.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        // Quoted text cannot hold a `'`, so the text is closed before each `'` and reopened after.
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// The folder that holds `file`. The folder of a bare name is the empty path.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// Whether the name of `file` ends in a dot and one of `endings`, in any letter case.
pub fn has_ending(file: &Path, endings: &[&str]) -> bool {
    let ending = file.extension().unwrap_or_default();
    endings.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// Where `path` leads, as an absolute path with every link and `..` followed.
///
/// The file need not exist: the result is the same before and after the file is created.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    // Joining turns the empty path into the working folder.
    let absolute = std::path::absolute(Path::new(".").join(path))?;
    // A new file in a folder that exists is the usual case, as for each of thousands of frames, so
    // that case gets a short cut.
    let is_new = absolute.symlink_metadata().is_err();
    if is_new
        && let Some(name) = absolute.file_name()
        && let Ok(folder) = folder_of(&absolute).canonicalize()
    {
        return Ok(folder.join(name));
    }
    if let Ok(real) = absolute.canonicalize() {
        return Ok(real);
    }
    // The system resolves only paths that exist, so this path is followed by hand.
    let mut real = PathBuf::new();
    let mut links_followed = 0;
    follow(&mut real, &absolute, &mut links_followed)?;
    // The part that exists gets the system's own spelling, such as `\\?\C:\d` on Windows.
    for above in real.ancestors() {
        if let (Ok(existing), Ok(new)) = (above.canonicalize(), real.strip_prefix(above)) {
            // `join` would leave a slash at the end if `new` is empty.
            return Ok(existing.components().chain(new.components()).collect());
        }
    }
    Ok(real)
}

/// Moves `place` along `path`, one name at a time, and follows links as the system would.
fn follow(place: &mut PathBuf, path: &Path, links_followed: &mut usize) -> io::Result<()> {
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => {
                place.pop();
            }
            part => place.push(part),
        }
        if place.is_symlink() {
            *links_followed += 1;
            if *links_followed > MAX_LINKS {
                return Err(io::Error::other("it leads through too many links"));
            }
            let target = place.read_link()?;
            place.pop();
            follow(place, &target, links_followed)?;
        }
    }
    Ok(())
}

/// A path that is the same for all the names of one file, to compare files by.
/// A path that cannot be followed is only equal to itself.
pub fn identity(path: &Path) -> PathBuf {
    resolved(path).unwrap_or_else(|_| path.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_is_spelled_as_it_will_be_once_it_exists() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new/a.gif");
        let before = resolved(&folder.path().join("other/../new/./a.gif")).unwrap();
        std::fs::create_dir(folder_of(&file)).unwrap();
        std::fs::write(&file, "").unwrap();
        assert_eq!(before.as_os_str(), file.canonicalize().unwrap().as_os_str());
    }
}
