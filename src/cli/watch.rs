//! `mazereel render --watch`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use mazereel::{Error, Loader, Result};
use notify::{Event, RecursiveMode, Watcher};

use super::args::Render;
use super::console::Console;
use super::{inputs, render};

/// An editor's save is several events; after this long, it is over.
const SETTLING_TIME: Duration = Duration::from_millis(60);
/// The system tells of a save at once, but not of every change: not of one in a folder
/// that is new or was replaced, nor on a network drive. So the files are also looked at this often.
const LOOK_EVERY: Duration = Duration::from_millis(500);

/// For each file, what a save changes; `None` if it is not there.
type FileStates = BTreeMap<PathBuf, Option<(SystemTime, u64, PathBuf)>>;

/// Renders, and again after each save, until interrupted.
pub fn run(args: &Render) -> Result<()> {
    if args.inputs.is_empty() || args.inputs.iter().any(|input| input == Path::new("-")) {
        return Err(Error::input("--watch needs a file or a folder to watch")
            .hint("`mazereel init` writes a scene"));
    }
    let working_folder = std::env::current_dir();
    loop {
        // The scenes are read once just to learn which files they name. Those are watched
        // before the render reads them, so that no save can fall in between.
        let mut loader = args.settings.loader(&args.outputs)?;
        for file in scene_files(args, &loader) {
            loader.load_each(&file);
        }
        let mut named: BTreeSet<PathBuf> = loader.files().map(Path::to_owned).collect();
        let (_watcher, saves) = watch(&named);
        let rendered = file_states(args, &loader, &named);

        let (mut loader, mut console) = (args.settings.loader(&args.outputs)?, Console::default());
        console.is_quiet = args.quiet;
        render::run(args, &mut loader, &mut console);
        named.extend(loader.files().map(Path::to_owned));
        console.remark("watching for changes; Ctrl-C stops");
        while saves.recv_timeout(LOOK_EVERY).is_err()
            && file_states(args, &loader, &named) == rendered
        {
            // If it was deleted and made again, relative paths still lead into the old one.
            let _ = working_folder.as_ref().map(std::env::set_current_dir);
        }
        std::thread::sleep(SETTLING_TIME);
    }
}

/// The inputs, with each folder's scenes in its place.
fn scene_files(args: &Render, loader: &Loader) -> Vec<PathBuf> {
    args.inputs.iter().flat_map(|input| inputs::files_of(input, loader)).flatten().collect()
}

fn file_states(args: &Render, loader: &Loader, named: &BTreeSet<PathBuf>) -> FileStates {
    let state = |file: &Path| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len(), file.canonicalize().ok()?))
    };
    let files = scene_files(args, loader).into_iter().chain(named.iter().cloned());
    files.map(|file| (file.clone(), state(&file))).collect()
}

/// Sends word of each save to one of `files` that the system tells of, while the watcher lives.
fn watch(files: &BTreeSet<PathBuf>) -> (impl Sized + use<>, Receiver<()>) {
    let files: BTreeSet<PathBuf> = files.iter().flat_map(|file| file.canonicalize()).collect();
    // Many editors save by renaming a new file over the old, so it is the folder that is watched.
    let folders: BTreeSet<PathBuf> =
        files.iter().filter_map(|file| file.parent()).map(Path::to_owned).collect();
    let (sender, saves) = mpsc::channel();
    // Keeps the channel open, and so the wait a wait, even if there can be no watcher.
    let spare_sender = sender.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| {
            !event.kind.is_access() && event.paths.iter().any(|path| files.contains(path))
        }) {
            let _ = sender.send(());
        }
    });
    if let Ok(watcher) = &mut watcher {
        folders.iter().for_each(|folder| _ = watcher.watch(folder, RecursiveMode::NonRecursive));
    }
    ((watcher, spare_sender), saves)
}
