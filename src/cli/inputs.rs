//! Reads the scenes that the command line names, and runs many scenes at once.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use mazereel::{Error, Loader, Result, Rules, Scene, SolverSpec};
use rayon::prelude::*;

use super::args::Template;
use super::console::Console;
use mazereel::command::Language;

/// The input that stands for standard input.
pub const PIPE: &str = "-";
/// The name of a scene that has no file.
const UNNAMED: &str = "maze";
/// At most this many bytes are read from a pipe, as a pipe may never end. A scene must be shorter,
/// so the loader reports input that was cut off here as too long.
const MAX_PIPED_BYTES: u64 = 32 * 1024 * 1024;

/// What came of reading the inputs. Nothing of it has been printed yet.
#[derive(Default)]
pub struct Loaded {
    pub scenes: Vec<Scene>,
    /// An error for each scene that could not be read, so that all are reported in one run.
    pub errors: Vec<Error>,
    /// Whether standard input failed as a scene, and seems to hold a map instead.
    is_pipe_like_a_map: bool,
}

/// Gives every scene of `inputs` that can be read. It also prints the errors of the other scenes,
/// and any remarks and warnings.
pub fn load(inputs: &[PathBuf], loader: &mut Loader, console: &mut Console) -> Vec<Scene> {
    let loaded = Loaded::read(inputs, loader);
    loaded.report(console);
    loaded.scenes
}

/// If `input` is a folder, the files in it that have scenes. Otherwise it is `input` itself.
pub fn files_of(input: &Path, loader: &Loader) -> Vec<Result<PathBuf>> {
    if input.is_dir() { loader.files_in(input) } else { vec![Ok(input.to_owned())] }
}

impl Loaded {
    /// Reads the scenes of `inputs`. If there are no inputs, it reads the built-in scene.
    pub fn read(inputs: &[PathBuf], loader: &mut Loader) -> Self {
        let mut loaded = Self::default();
        if inputs.is_empty() {
            loaded.add(loader.load_yaml(UNNAMED, &Template::default().text(Language::English)));
        }
        // A Markdown page is the only kind of file that may hold no scene.
        let mut page_without_scene = None;
        for file in loaded.distinct_files(inputs, loader) {
            if file == Path::new(PIPE) {
                loaded.add_piped(loader);
                continue;
            }
            let results = loader.load_each(&file);
            if results.is_empty() {
                page_without_scene.get_or_insert(file.clone());
            }
            for result in results {
                loaded.add(result.map_err(|error| with_likely_meaning(error, &file)));
            }
        }
        // Among `docs/*.md` some pages have no scene. That is an error only if no input has any.
        // `load`, unlike `load_each`, gives the error for such a page.
        if let Some(page) = page_without_scene
            && loaded.scenes.is_empty()
            && loaded.errors.is_empty()
        {
            loaded.add(loader.load(&page));
        }
        loaded
    }

    /// Prints the errors, how each map was read, and the warnings.
    pub fn report(&self, console: &mut Console) {
        console.fail_all(&self.errors);
        if self.is_pipe_like_a_map {
            console.remark("note: `-` reads a scene; give a map by the name of its file");
        }
        // The scenes of a matrix share their map, so a line on how it was read is printed once.
        let mut reported = BTreeSet::new();
        for line in self.scenes.iter().filter_map(Scene::read_as) {
            if reported.insert(line) {
                console.remark(line);
            }
        }
        for scene in &self.scenes {
            console.warn_all(scene.warnings());
        }
    }

    /// The files of `inputs`, each only once, however often it is named. Any error in finding them
    /// is added to `self.errors`.
    fn distinct_files(&mut self, inputs: &[PathBuf], loader: &Loader) -> Vec<PathBuf> {
        let mut files = Vec::new();
        let mut seen = BTreeSet::new();
        for found in inputs.iter().flat_map(|input| files_of(input, loader)) {
            match found {
                Ok(file) => {
                    // A missing file has no canonical path. Its error comes when it is loaded.
                    let identity = file.canonicalize().unwrap_or_else(|_| file.clone());
                    if seen.insert(identity) {
                        files.push(file);
                    }
                }
                Err(error) => self.errors.push(error),
            }
        }
        files
    }

    fn add(&mut self, result: Result<Vec<Scene>>) {
        match result {
            Ok(scenes) => self.scenes.extend(scenes),
            Err(error) => self.errors.push(error),
        }
    }

    /// Reads the scene on standard input.
    fn add_piped(&mut self, loader: &mut Loader) {
        let bytes = match piped_bytes() {
            Ok(bytes) => bytes,
            Err(error) => {
                self.errors.push(error.clone());
                return;
            }
        };
        let result = loader.load_reader(UNNAMED, bytes.as_slice());
        if let Err(error) = &result {
            // A map has no key on its first line, and fails as a scene right there.
            let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
            let starts_with_key = first_line.contains(&b':');
            let fails_at_once = error.location().is_none_or(|(_, line)| line == 1);
            self.is_pipe_like_a_map = fails_at_once && !starts_with_key;
        }
        self.add(result);
    }
}

/// All of standard input. It is kept, since a run may read its inputs more than once.
fn piped_bytes() -> &'static Result<Vec<u8>> {
    static PIPED: OnceLock<Result<Vec<u8>>> = OnceLock::new();
    PIPED.get_or_init(|| {
        let mut bytes = Vec::new();
        match std::io::stdin().take(MAX_PIPED_BYTES).read_to_end(&mut bytes) {
            Ok(_) => Ok(bytes),
            Err(cause) => Err(Error::input(format!("cannot read standard input: {cause}"))),
        }
    })
}

/// Adds a hint to `error` if `input` was plainly meant as the value of an option.
fn with_likely_meaning(error: Error, input: &Path) -> Error {
    let word = input.to_string_lossy();
    if input.extension().is_some_and(|ending| ending == "scen") {
        error.hint(format!("give the map as the input, and `--scenarios {word}`"))
    } else if !input.exists() && SolverSpec::named(&word, Rules::default()).is_ok() {
        error.hint(format!("to choose that solver, write `--solver {word}`"))
    } else {
        error
    }
}

/// Calls `work` with the number of each scene and the scene, and gives the results in order. For a
/// single scene, no thread is started.
pub fn in_parallel<S: Sync, T: Send>(scenes: &[S], work: impl Fn(usize, &S) -> T + Sync) -> Vec<T> {
    if let [only] = scenes {
        return vec![work(0, only)];
    }
    // Scenes differ widely in their work, so each is handed to a thread by itself.
    let numbered = scenes.par_iter().with_max_len(1).enumerate();
    numbered.map(|(number, scene)| work(number, scene)).collect()
}
