//! What the tests share.

pub mod dice;
pub mod exported;
pub mod frames;
pub mod reference;
pub mod viewer;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use mazereel::{Loader, Scene, Solved};

pub const MAZEREEL: &str = env!("CARGO_BIN_EXE_mazereel");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(
        std::env::var_os("MAZEREEL_CORPUS").expect("MAZEREEL_CORPUS names the folder of maps"),
    )
    .join(path)
}

/// A seed keeps its maze from one release to the next. `MAZEREEL_BLESS=1` rewrites the file.
#[track_caller]
pub fn assert_golden(file: &str, mazes: &str) {
    if std::env::var_os("MAZEREEL_BLESS").is_some() {
        fs::write(project(file), mazes).unwrap();
    }
    assert!(fs::read_to_string(project(file)).unwrap().lines().eq(mazes.lines()), "{mazes}");
}

/// `yaml` names no solvers and no outputs.
#[track_caller]
pub fn assert_trace_draws_the_same(yaml: &str, solver: &str) {
    let yaml =
        format!("{yaml}timing: {{fps: 7, generate: 1s, solve: 1s}}\noutputs: [a.gif, a.jsonl]\n");
    let (folder, files) = (Folder::new(), rendered(&format!("{yaml}solvers: {solver}")));
    let path = folder.write("trace.jsonl", &files[1]);
    assert!(
        files == rendered(&format!("{yaml}solvers: {{trace: {path:?}}}")),
        "{solver} on {yaml}"
    );
}

/// Each file with this `ending` under a folder of the project, and its text.
pub fn files_under(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let paths = walkdir::WalkDir::new(project(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|other| other == ending));
    paths
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")))
        .collect()
}

/// The one scene of `yaml`, which may name temporary files and those of the corpus.
pub fn try_scene(yaml: &str) -> mazereel::Result<Scene> {
    let mut loader = Loader::new();
    loader.allow(std::env::temp_dir());
    if let Some(corpus) = std::env::var_os("MAZEREEL_CORPUS") {
        loader.allow(corpus);
    }
    let mut scenes = loader.load_yaml("maze", yaml)?;
    assert_eq!(scenes.len(), 1, "{yaml}");
    Ok(scenes.remove(0))
}

#[track_caller]
pub fn scene(yaml: &str) -> Scene {
    try_scene(yaml).unwrap_or_else(|error| panic!("{error}\nin\n{yaml}"))
}

#[track_caller]
pub fn solved(yaml: &str) -> Solved {
    mazereel::solve(&scene(yaml)).unwrap_or_else(|error| panic!("{error}\nin\n{yaml}")).remove(0)
}

/// The bytes of each file that `yaml` makes.
#[track_caller]
pub fn rendered(yaml: &str) -> Vec<Vec<u8>> {
    let files = mazereel::render_in_memory(&scene(yaml))
        .unwrap_or_else(|error| panic!("{error}\nin\n{yaml}"));
    files.into_iter().map(|(_, bytes)| bytes).collect()
}

/// Why `yaml` cannot be read or rendered.
#[track_caller]
pub fn refusal(yaml: &str) -> mazereel::Error {
    match try_scene(yaml).and_then(|scene| mazereel::render_in_memory(&scene)) {
        Ok(_) => panic!("this was accepted:\n{yaml}"),
        Err(error) => error,
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// An empty working folder.
pub struct Folder(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    /// What it printed, with its paths written as they are on Unix.
    pub fn stdout_with_slashes(&self) -> String {
        self.stdout.replace(std::path::MAIN_SEPARATOR, "/")
    }

    #[track_caller]
    pub fn ends_with(self, status: i32) -> Self {
        assert_eq!(self.status, status, "\n{}{}", self.stdout, self.stderr);
        self
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name))
            .unwrap_or_else(|cause| panic!("{name}: {cause}; there is {:?}", self.listing()))
    }

    /// Every file and folder in it, hidden ones included.
    pub fn listing(&self) -> Vec<String> {
        let entries =
            walkdir::WalkDir::new(self.0.path()).min_depth(1).sort_by_file_name().into_iter();
        entries
            .map(|entry| {
                entry
                    .unwrap()
                    .path()
                    .strip_prefix(self.0.path())
                    .unwrap()
                    .to_string_lossy()
                    .replace('\\', "/")
            })
            .collect()
    }

    /// `program` with `arguments`, which are split at spaces, ready to run here.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        command
    }

    pub fn mazereel(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(MAZEREEL, arguments))
    }

    /// Runs an outside program that must succeed, and returns what it printed.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &str) -> String {
        Ran::of(&mut self.command(program, arguments)).ends_with(0).stdout
    }
}

/// A source file, up to its own tests.
pub fn without_tests(source: &str) -> &str {
    source.split("#[cfg(test)]\nmod tests {").next().unwrap()
}
