//! `mazereel render --watch`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use mazereel::{Error, Result};
use notify::{Event, RecursiveMode, Watcher};

use super::args::Render;
use super::console::Console;
use super::render;

/// An editor's save is several events; this much quiet means that it is over.
const SETTLING: Duration = Duration::from_millis(60);

/// Renders, and again after each save, until interrupted.
pub fn run(args: &Render) -> Result<()> {
    if args.inputs.is_empty() || args.inputs.iter().any(|input| input == Path::new("-")) {
        return Err(Error::input("--watch needs a file or a folder to watch")
            .hint("`mazereel init` writes a scene"));
    }
    let cannot_watch =
        |cause: notify::Error| Error::input(format!("cannot watch for changes: {cause}"));
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
    let (folders, files): (Vec<&PathBuf>, Vec<&PathBuf>) =
        args.inputs.iter().partition(|input| input.is_dir());
    let folders: Vec<PathBuf> =
        folders.into_iter().filter_map(|folder| folder.canonicalize().ok()).collect();
    for folder in &folders {
        watcher.watch(folder, RecursiveMode::Recursive).map_err(cannot_watch)?;
    }
    let mut watched = BTreeSet::new();
    let mut watch = |watched: &mut BTreeSet<PathBuf>, file: &Path| {
        // Many editors save by renaming a new file over the old, so it is the folder that is watched.
        for name in real_names(file) {
            if let Some(parent) = name
                .parent()
                .filter(|parent| !folders.iter().any(|folder| parent.starts_with(folder)))
            {
                let _ = watcher.watch(parent, RecursiveMode::NonRecursive);
            }
            watched.insert(name);
        }
    };
    files.into_iter().for_each(|file| watch(&mut watched, file));
    loop {
        let (mut loader, mut console) = (args.settings.loader(&args.outputs)?, Console::default());
        console.is_quiet = args.quiet;
        render::run(args, &mut loader, &mut console);
        loader.files().for_each(|file| watch(&mut watched, file));
        console.remark("watching for changes; Ctrl-C stops");
        let matters = |path: &PathBuf| {
            watched.contains(path)
                || (mazereel::is_scene_file(path)
                    && folders.iter().any(|folder| path.starts_with(folder)))
        };
        let is_save = |event: Event| !event.kind.is_access() && event.paths.iter().any(matters);
        if !events.iter().flatten().any(is_save) {
            return Ok(());
        }
        // Bounded, since a busy folder may never fall quiet.
        std::iter::from_fn(|| events.recv_timeout(SETTLING).ok()).take(100).for_each(drop);
    }
}

/// The names under which a change to `file` is reported: its own, and a link's
/// target. For a file in a folder that is not there yet, it is that folder's.
fn real_names(file: &Path) -> impl Iterator<Item = PathBuf> {
    let absolute = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let own = absolute
        .ancestors()
        .find_map(|path| Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)));
    own.into_iter().chain(file.canonicalize())
}
