//! From the command line's inputs to scenes, and running many at once.

use std::collections::BTreeSet;
use std::io::BufRead;
use std::path::{Path, PathBuf};

use mazereel::{Error, Loader, Result, Rules, Scene, SolverSpec};
use rayon::prelude::*;

use super::args::Template;
use super::console::Console;

/// Every scene that can be read. The faults of the others are reported, so that one
/// bad scene hides nothing.
pub fn load(inputs: &[PathBuf], loader: &mut Loader, console: &mut Console) -> Vec<Scene> {
    let mut scenes = Vec::new();
    if inputs.is_empty() {
        scenes.extend(
            console
                .accept(loader.load_yaml("maze", Template::default().text()))
                .into_iter()
                .flatten(),
        );
    }
    let (mut seen, mut bare_page) = (BTreeSet::new(), None);
    for input in inputs {
        let files = files_of(input, loader).into_iter().filter_map(|file| console.accept(file));
        let files: Vec<PathBuf> = files.collect();
        for file in files
            .into_iter()
            .filter(|file| seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())))
        {
            if file == Path::new("-") {
                scenes.extend(load_piped(loader, console));
                continue;
            }
            let results = loader.load_each(&file);
            if results.is_empty() {
                bare_page.get_or_insert(file.clone());
            }
            for loaded in results {
                let loaded = loaded.map_err(|error| with_likely_meaning(error, &file));
                scenes.extend(console.accept(loaded).into_iter().flatten());
            }
        }
    }
    // Among `docs/*.md` some pages have no scene. That is a fault only if none has.
    if let Some(page) = bare_page.filter(|_| scenes.is_empty() && !console.has_failed()) {
        console.accept(loader.load(&page));
    }
    // The scenes of a matrix share their map, so each line is printed once.
    let mut reported = BTreeSet::new();
    scenes
        .iter()
        .filter_map(Scene::read_as)
        .filter(|line| reported.insert(*line))
        .for_each(|line| console.remark(line));
    scenes.iter().flat_map(Scene::warnings).for_each(|warning| console.warn(warning));
    scenes
}

/// The scene files of a folder, or else `input` itself.
pub fn files_of(input: &Path, loader: &Loader) -> Vec<Result<PathBuf>> {
    if input.is_dir() { loader.files_in(input) } else { vec![Ok(input.to_owned())] }
}

fn load_piped(loader: &mut Loader, console: &mut Console) -> Vec<Scene> {
    let mut stdin = std::io::stdin().lock();
    let first_line = stdin.fill_buf().unwrap_or_default().split(|&byte| byte == b'\n').next();
    let begins_with_key = first_line.is_some_and(|line| line.contains(&b':'));
    let loaded = loader.load_reader("maze", stdin);
    // A map fails as a scene before its second line.
    let may_be_map =
        |error: &Error| !begins_with_key && error.location().is_none_or(|(_, line)| line == 1);
    let needs_note = loaded.as_ref().is_err_and(may_be_map);
    let scenes = console.accept(loaded).unwrap_or_default();
    if needs_note {
        console.remark("note: `-` reads a scene; give a map by the name of its file");
    }
    scenes
}

/// Some arguments that are no scene or map were plainly meant for an option.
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

/// Like [`load`], but gives no scene at all if the outputs of any clash.
pub fn load_for_output(
    inputs: &[PathBuf],
    loader: &mut Loader,
    console: &mut Console,
) -> Vec<Scene> {
    let scenes = load(inputs, loader, console);
    let clashes = mazereel::clashes(&scenes);
    clashes.iter().for_each(|clash| console.fail(clash));
    if clashes.is_empty() { scenes } else { Vec::new() }
}

/// The result of `work` for each scene and its number, in order. One scene starts no thread.
pub fn for_each<T: Send>(scenes: &[Scene], work: impl Fn(usize, &Scene) -> T + Sync) -> Vec<T> {
    match scenes {
        [only] => vec![work(0, only)],
        _ => scenes
            .par_iter()
            .with_max_len(1)
            .enumerate()
            .map(|(index, scene)| work(index, scene))
            .collect(),
    }
}
