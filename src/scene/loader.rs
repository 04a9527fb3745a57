//! From files and settings to scenes.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::compose::{Setting, matrix, merge};
use super::keys::{Files, SCENE};
use super::markdown;
use super::read::{Origin, OutputSettings};
use super::resolved::Scene;
use super::scene_files::{self, is_scene_file, no_scenes_in};
use super::yaml::{MAX_SCENE_BYTES, Node, Value};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::paths::Scope;
use crate::base::text::{self, Text};

/// The longest chain of `extends`.
const MAX_ANCESTORS: usize = 16;

/// Reads scenes, with the same settings laid over each.
///
/// ```
/// let mut loader = mazereel::Loader::new();
/// loader.set("style.theme", "dark")?;
/// let scenes = loader.load_yaml("demo", "grid: 9x5\nmatrix: {seed: [1, 2, 3]}")?;
/// assert_eq!(scenes.len(), 3);
/// # Ok::<(), mazereel::Error>(())
/// ```
#[derive(Default)]
pub struct Loader {
    settings: Vec<Setting>,
    output_settings: OutputSettings,
    files: Files,
}

/// A node for `text` itself, with no YAML read into it.
fn literal(name: &str, text: &str) -> Node {
    Node::literal(Value::Text(text.into()), Text::new(name, text), Scope::default())
}

fn setting(name: &str, yaml: &str) -> Result<Node> {
    // Nobody writes a comment in a setting, but titles and colours have a `#`.
    if yaml.contains('#') && !yaml.trim_start().starts_with(['"', '\'', '[', '{', '|']) {
        return Ok(literal(name, yaml.trim()));
    }
    Node::parse(Text::new(name, yaml), Scope::default())
}

impl Loader {
    /// A loader with no settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets a key, such as `style.theme` or `solvers.0.weight`, to a YAML value
    /// in every scene. Its paths are relative to the working folder.
    pub fn set(&mut self, key: &str, yaml: &str) -> Result<()> {
        let name = format!("--set {key}");
        let (key_node, value) = (literal(&name, key), setting(&name, yaml)?);
        if names::fold(key) == "extends" {
            return Err(
                value.error("`extends` cannot be set from outside", "write it in the scene")
            );
        }
        self.settings.push(Setting::new(key, key_node, value)?);
        Ok(())
    }

    /// Replaces every scene's outputs with `paths`, from the working folder.
    pub fn set_outputs(&mut self, paths: &[impl AsRef<str>]) {
        let paths = paths.iter().map(|path| literal("--output", path.as_ref()));
        let key = literal("--output", "");
        let value = key.with(Value::List(paths.collect()));
        self.settings.insert(0, Setting { path: "outputs".to_owned(), key, value });
    }

    /// Sets `at`, a YAML value, for every output that shows moments.
    pub fn set_moments(&mut self, yaml: &str) -> Result<()> {
        self.output_settings.at = Some(setting("--at", yaml)?);
        Ok(())
    }

    /// Makes every SVG output an animation.
    pub fn set_animated(&mut self) {
        self.output_settings.animate = Some(literal("--animate", "true"));
    }

    /// Lets every scene also read and write under `folder`. Otherwise a scene stays inside its
    /// project: the nearest folder above it that has a `.git`; or else the working folder, if
    /// the scene is in it; or else its own folder. The paths of settings may lead anywhere.
    pub fn allow(&mut self, folder: impl AsRef<Path>) {
        self.files.allow(folder.as_ref());
    }

    /// Every scene file and every Markdown page with scenes under `folder`, in order. Names
    /// that start with `_` or `.` are passed over. An error stands in the place of a link that
    /// leads out of the project, and is all there is for a folder with no scenes.
    pub fn files_in(&self, folder: &Path) -> Vec<Result<PathBuf>> {
        scene_files::in_folder(folder, &self.files.project_around(folder))
    }

    /// Every file that was read or asked for so far, even by a scene that failed.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.ever_named()
    }

    /// The scenes of a `.yaml` or `.yml` file, one for each combination of its matrix; those
    /// of a Markdown page; or the one scene that shows any other file as a map.
    pub fn load(&mut self, path: &Path) -> Result<Vec<Scene>> {
        let scenes = self.load_each(path).into_iter().collect::<Result<Vec<_>>>()?;
        if scenes.is_empty() {
            return Err(no_scenes_in(path)
                .hint("put one in a ```mazereel fence, or between `<!-- mazereel` and `-->`"));
        }
        Ok(scenes.into_iter().flatten().collect())
    }

    /// Like [`load`](Self::load), with a result for each fence or comment of a page, so that
    /// a bad one hides no other. A page may have none; any other file has one.
    pub fn load_each(&mut self, path: &Path) -> Vec<Result<Vec<Scene>>> {
        self.files.note(path);
        match markdown::is_page(path) {
            true => self.load_page(path).unwrap_or_else(|error| vec![Err(error)]),
            false => vec![self.load_scene_or_map(path)],
        }
    }

    /// The scope of the paths inside `input`, which is a file that the user gave.
    fn scope_of(&self, input: &Path) -> Scope {
        self.files.scope_inside(input, &Scope::default())
    }

    fn load_page(&mut self, path: &Path) -> Result<Vec<Result<Vec<Scene>>>> {
        let page = Text::read(path, MAX_SCENE_BYTES)?;
        let scope = self.scope_of(path);
        let load = |(yaml, number): (Result<Text>, usize)| {
            self.files.note(path);
            let mut stem = path.file_stem().unwrap_or_default().to_owned();
            stem.push(format!("-{number}"));
            let root = Node::parse(yaml?, scope.clone())?;
            self.expand(&root, &stem, None)
        };
        Ok(markdown::scenes(&page)?.zip(1..).map(load).collect())
    }

    fn load_scene_or_map(&mut self, path: &Path) -> Result<Vec<Scene>> {
        let stem = path.file_stem().unwrap_or_default();
        if is_scene_file(path) {
            let root = Node::parse(Text::read(path, MAX_SCENE_BYTES)?, self.scope_of(path))?;
            return self.expand(&root, stem, Some(path));
        }
        let name = Text::new(path.display().to_string(), "");
        let file = Node::literal(Value::Path(path.into()), name, self.scope_of(path));
        self.expand(&merge::nested("map.file", &file, file.clone()), stem, None)
    }

    /// The scenes of YAML text. `name` stands for a file's stem, and paths are
    /// relative to the working folder.
    pub fn load_yaml(&mut self, name: &str, yaml: &str) -> Result<Vec<Scene>> {
        self.load_reader(name, yaml.as_bytes())
    }

    /// Like [`load_yaml`](Self::load_yaml), from standard input or the like.
    pub fn load_reader(&mut self, name: &str, reader: impl Read) -> Result<Vec<Scene>> {
        let label = PathBuf::from(format!("<{name}>"));
        let text = Text::decode(&label, &text::read_bytes(reader, &label, MAX_SCENE_BYTES)?)?;
        self.expand(&Node::parse(text, self.scope_of(Path::new("")))?, name.as_ref(), None)
    }

    fn expand(
        &mut self,
        root: &Node,
        stem: &OsStr,
        scene_file: Option<&Path>,
    ) -> Result<Vec<Scene>> {
        let origin = Origin {
            scope: root.scope(),
            scene_file: scene_file.map(|_| &*root.source.text.name),
            maze: None,
        };
        let root = self.inherit(root, &mut Vec::from_iter(scene_file.map(Path::to_owned)))?;
        let scenes = matrix::expand(&root, stem, &self.settings)?;
        let read = |(root, placeholders)| {
            Scene::resolve(root, &placeholders, origin, &self.output_settings, &mut self.files)
        };
        let mut scenes: Vec<Scene> = scenes.into_iter().map(read).collect::<Result<_>>()?;
        let inputs = self.files.take_named();
        scenes.iter_mut().for_each(|scene| scene.inputs = inputs.clone());
        Ok(scenes)
    }

    /// `root` over all that it extends. `chain` holds the files on the way here.
    fn inherit(&mut self, root: &Node, chain: &mut Vec<PathBuf>) -> Result<Node> {
        if matches!(root.value, Value::Null) {
            return Err(markdown::empty_scene().in_file(&root.source.text.name));
        }
        let Some(extends) = root.fields(SCENE)?.get("extends") else {
            return Ok(root.clone());
        };
        let path = self.files.path(extends)?;
        let is_same = |other: &PathBuf| {
            other
                .canonicalize()
                .is_ok_and(|other| path.canonicalize().is_ok_and(|path| path == other))
        };
        if chain.iter().any(is_same) {
            return Err(extends.error(
                format!("{} extends itself", path.display()),
                "break the circle of `extends`",
            ));
        }
        if chain.len() > MAX_ANCESTORS {
            return Err(
                extends.error("`extends` is past the limit of 16 files", "merge some of them")
            );
        }
        let text = extends.check(Text::read(&path, MAX_SCENE_BYTES))?;
        let parent = Node::parse(text, self.files.scope_inside(&path, extends.scope()))?;
        chain.push(path);
        merge::merge(&self.inherit(&parent, chain)?, root)
    }
}

impl Scene {
    /// The scene that `yaml` describes. Its paths are relative to the working
    /// folder. For settings or a `matrix`, use a [`Loader`].
    pub fn from_yaml(yaml: &str) -> Result<Self> {
        Self::only(Loader::new().load_yaml("maze", yaml)?)
    }

    /// The scene of a YAML file or a map file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Self::only(Loader::new().load(path.as_ref())?)
    }

    fn only(scenes: Vec<Self>) -> Result<Self> {
        let several = |scenes: Vec<Self>| {
            Error::input(format!("the input makes {} scenes", scenes.len()))
                .hint("read it with a `Loader`")
        };
        <[Self; 1]>::try_from(scenes).map(|[scene]| scene).map_err(several)
    }
}
