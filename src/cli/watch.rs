//! `mazereel render --watch`: renders again after each save.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, SystemTime};

use mazereel::{Error, Loader, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::args::Render;
use super::console::Console;
use super::{inputs, render};

/// An editor may save a file in several steps, so rendering waits this long after the first step.
const SETTLING_TIME: Duration = Duration::from_millis(60);
/// The system reports most saves at once, but none on a network drive or in a folder that is
/// new or was replaced. So the files are also looked at this often.
const LOOK_EVERY: Duration = Duration::from_millis(500);

/// Renders once, and then again after each save, until interrupted.
pub fn run(args: &Render) -> Result<()> {
    if args.inputs.is_empty() || args.inputs.iter().any(|input| input == Path::new(inputs::PIPE)) {
        return Err(Error::input("--watch needs a file or a folder to watch")
            .hint("`mazereel init` writes a scene"));
    }
    let working_folder = std::env::current_dir();
    loop {
        // The scenes are read once just to learn which files they name. Watching those files
        // begins before the render reads them, so that no save is missed.
        let mut first_loader = args.settings.loader(&args.outputs)?;
        for file in scene_files(args, &first_loader) {
            first_loader.load_each(&file);
        }
        let mut named: BTreeSet<PathBuf> = first_loader.files().map(Path::to_owned).collect();
        let saves = Saves::watch(&named);
        let states_before = file_states(args, &first_loader, &named);

        let mut loader = args.settings.loader(&args.outputs)?;
        let mut console = Console::default();
        console.is_quiet = args.quiet;
        render::run(args, &mut loader, &mut console);
        // A scene that was saved in the meantime may name more files. Those files are missing
        // from `states_before`, so they count as a change.
        named.extend(loader.files().map(Path::to_owned));
        console.remark("watching for changes; Ctrl-C stops");

        loop {
            let is_save_reported = saves.wait(LOOK_EVERY);
            if is_save_reported || file_states(args, &loader, &named) != states_before {
                break;
            }
            // The working folder may have been deleted and made again. Until the process enters it
            // again, relative paths lead into the deleted folder.
            if let Ok(folder) = &working_folder {
                let _ = std::env::set_current_dir(folder);
            }
        }
        std::thread::sleep(SETTLING_TIME);
    }
}

/// The files of the inputs. A folder stands for the scene files in it.
fn scene_files(args: &Render, loader: &Loader) -> Vec<PathBuf> {
    let found = args.inputs.iter().flat_map(|input| inputs::files_of(input, loader));
    found.filter_map(Result::ok).collect()
}

/// What can show that a file was saved, without reading the file.
#[derive(PartialEq)]
struct FileState {
    modified: SystemTime,
    length: u64,
    /// Where its path leads, which changes when a link is pointed elsewhere.
    target: PathBuf,
}

impl FileState {
    /// The state of `file`, if it is there.
    fn of(file: &Path) -> Option<Self> {
        let metadata = file.metadata().ok()?;
        let target = file.canonicalize().ok()?;
        Some(Self { modified: metadata.modified().ok()?, length: metadata.len(), target })
    }
}

/// The state of each scene file, and of each file that the scenes have `named`.
fn file_states(
    args: &Render,
    loader: &Loader,
    named: &BTreeSet<PathBuf>,
) -> BTreeMap<PathBuf, Option<FileState>> {
    let mut states = BTreeMap::new();
    for file in scene_files(args, loader).iter().chain(named) {
        states.insert(file.clone(), FileState::of(file));
    }
    states
}

/// Receives a message from the system whenever one of the watched files is saved.
struct Saves {
    receiver: Receiver<()>,
    /// This keeps the channel open, so that `wait` does not return at once if there is no watcher.
    _sender: Sender<()>,
    /// The watching stops when this is dropped.
    _watcher: notify::Result<RecommendedWatcher>,
}

impl Saves {
    /// Begins to watch each of `files` that exists.
    fn watch(files: &BTreeSet<PathBuf>) -> Self {
        let files: BTreeSet<PathBuf> =
            files.iter().filter_map(|file| file.canonicalize().ok()).collect();
        // Many editors save by renaming a new file over the old, so it is the folder that is
        // watched.
        let folders: BTreeSet<PathBuf> =
            files.iter().filter_map(|file| file.parent()).map(Path::to_owned).collect();
        let (sender, receiver) = mpsc::channel();
        let watchers_sender = sender.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Ok(event) = event else { return };
            if !event.kind.is_access() && event.paths.iter().any(|path| files.contains(path)) {
                let _ = watchers_sender.send(());
            }
        });
        if let Ok(watcher) = &mut watcher {
            for folder in &folders {
                // If a folder cannot be watched, `run` still looks at its files now and then.
                let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
            }
        }
        Self { receiver, _sender: sender, _watcher: watcher }
    }

    /// Waits at most `time` for a save, and says whether one came.
    fn wait(&self, time: Duration) -> bool {
        self.receiver.recv_timeout(time).is_ok()
    }
}
