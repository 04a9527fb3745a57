//! Reads scenes from files, pages and text, and lays the user's settings over them.
//!
//! A *page* is a Markdown file. A *setting* is a key that is given from outside a scene, as by
//! `--set style.theme=dark`. A scene's `matrix` lists several values for some keys, and makes one
//! scene for each combination of them.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::compose::{Setting, matrix, merge};
use super::keys::{Files, SCENE};
use super::read::{Origin, OutputSettings};
use super::resolved::Scene;
use super::scene_files::{self, is_scene_file, no_scenes_in};
use super::yaml::{MAX_SCENE_BYTES, Node, Value};
use super::{book, markdown};
use crate::base::error::{Error, Result};
use crate::base::names;
use crate::base::paths::{Scope, identity};
use crate::base::text::{self, Text};

/// The longest chain of `extends`.
const MAX_ANCESTORS: usize = 16;
/// Says that a scene has no file to itself, as when the scene is part of a Markdown page.
const NO_SCENE_FILE: Option<&Path> = None;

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
    /// The outputs that replace those of every scene.
    outputs: Option<Setting>,
    settings: Vec<Setting>,
    output_settings: OutputSettings,
    files: Files,
}

/// What the scenes of one text are called.
#[derive(Clone, Copy)]
struct SceneNames<'a> {
    /// What `{scene}` stands for, such as `guide-2` for the second scene of `guide.md`.
    name: &'a OsStr,
    /// The stem of the file, such as `guide`.
    input_name: &'a OsStr,
}

impl<'a> SceneNames<'a> {
    /// The names of a scene that is a whole input.
    fn of_input(name: &'a OsStr) -> Self {
        Self { name, input_name: name }
    }
}

/// A node that holds `text` unparsed. Errors about the node give `name` in place of a file name.
fn literal(name: &str, text: &str) -> Node {
    Node::literal(Value::Text(text.into()), Text::new(name, text), Scope::default())
}

/// The node for the `yaml` of the setting called `name`.
fn parse_setting(name: &str, yaml: &str) -> Result<Node> {
    // Nobody writes a comment in a setting, so a `#` must belong to a title or a colour. Such
    // text is taken as it is, unless it begins with a quote, a bracket or YAML's `|`.
    let begins_as_yaml = yaml.trim_start().starts_with(['"', '\'', '[', '{', '|']);
    if yaml.contains('#') && !begins_as_yaml {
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
    /// in every scene. Paths in the value are relative to the working folder.
    pub fn set(&mut self, key: &str, yaml: &str) -> Result<()> {
        let name = format!("--set {key}");
        let value = parse_setting(&name, yaml)?;
        if names::fold(key) == "extends" {
            let message = "`extends` cannot be set from outside";
            return Err(value.error(message, "write it in the scene"));
        }
        self.settings.push(Setting::new(key, literal(&name, key), value)?);
        Ok(())
    }

    /// Replaces every scene's outputs with `paths`, which are relative to the working folder.
    pub fn set_outputs(&mut self, paths: &[impl AsRef<str>]) {
        let paths = paths.iter().map(|path| literal("--output", path.as_ref()));
        let key = literal("--output", "");
        let value = key.with(Value::List(paths.collect()));
        self.outputs = Some(Setting { path: "outputs".to_owned(), key, value });
    }

    /// Sets `at`, a YAML value, for every output that shows moments.
    pub fn set_moments(&mut self, yaml: &str) -> Result<()> {
        self.output_settings.at = Some(parse_setting("--at", yaml)?);
        Ok(())
    }

    /// Makes every SVG output an animation.
    pub fn set_animated(&mut self) {
        self.output_settings.animate = Some(literal("--animate", "true"));
    }

    /// Lets every scene also read and write under `folder`. Otherwise a scene stays inside its
    /// project, which is the nearest folder above the scene that has a `.git`. If there is none,
    /// the project is the working folder or, for a scene outside that folder, the scene's own
    /// folder. The paths of settings may lead anywhere.
    pub fn allow(&mut self, folder: impl AsRef<Path>) {
        self.files.allow(folder.as_ref());
    }

    /// Every scene file and every Markdown page with scenes under `folder`, in order. Names
    /// that start with `_` or `.` are passed over. A link that leads out of the project gives an
    /// error in its place, and a folder with no scenes gives a single error.
    pub fn files_in(&self, folder: &Path) -> Vec<Result<PathBuf>> {
        scene_files::in_folder(folder, &['_', '.'], &self.files.project_around(folder))
    }

    /// Every scene that can be read anywhere in the project of `folder`, with no settings.
    pub(crate) fn all_scenes_around(&self, folder: &Path) -> Vec<Scene> {
        let project = self.files.project_around(folder);
        let mut loader = Self { files: self.files.with_same_allowed(), ..Self::default() };
        let mut scenes = Vec::new();
        // Only hidden names are skipped here, since a scene under `_drafts` may make files too.
        for file in scene_files::in_folder(project.root(), &['.'], &project).iter().flatten() {
            // Many YAML files of a project are not scenes, so errors are ignored.
            for loaded in loader.load_each(file) {
                scenes.extend(loaded.unwrap_or_default());
            }
        }
        scenes
    }

    /// Forgets the maps that scenes have shared so far. Call this when a map's file has changed.
    pub fn forget_maps(&mut self) {
        self.files.forget_maps();
    }

    /// Every file that was read or asked for so far, even by a scene that failed.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.ever_named()
    }

    /// The scenes of the file at `path`. A `.yaml` or `.yml` file gives a scene for each
    /// combination of its matrix. A Markdown page gives the scenes that are written in it. Any
    /// other file is read as a map, and gives one scene that shows the map.
    pub fn load(&mut self, path: &Path) -> Result<Vec<Scene>> {
        let mut scenes = Vec::new();
        for loaded in self.load_each(path) {
            scenes.extend(loaded?);
        }
        if scenes.is_empty() {
            return Err(no_scenes_in(path)
                .hint("put one in a ```mazereel fence, or between `<!-- mazereel` and `-->`"));
        }
        Ok(scenes)
    }

    /// Like [`load`](Self::load), with a result for each fence or comment of a page, so that
    /// one bad scene does not hide the good scenes. A page may give no result. Any other file gives
    /// exactly one result.
    pub fn load_each(&mut self, path: &Path) -> Vec<Result<Vec<Scene>>> {
        self.files.begin_scene();
        self.files.note(path);
        if !markdown::is_page(path) {
            return vec![self.load_scene_or_map(path)];
        }
        self.load_page(path).unwrap_or_else(|error| vec![Err(error)])
    }

    /// The scope of the paths inside `input`, which is a file that the user gave.
    fn scope_of(&self, input: &Path) -> Scope {
        self.files.scope_inside(input, &Scope::default())
    }

    /// A result for each scene of a Markdown page. Fails if the page itself cannot be read.
    fn load_page(&mut self, path: &Path) -> Result<Vec<Result<Vec<Scene>>>> {
        let page = Text::read(path, MAX_SCENE_BYTES)?;
        let scope = self.scope_of(path);
        let page_name = path.file_stem().unwrap_or_default();
        let mut results = Vec::new();
        for (yaml, number) in markdown::scenes(&page)?.zip(1..) {
            self.files.begin_scene();
            self.files.note(path);
            let mut name = page_name.to_owned();
            name.push(format!("-{number}"));
            let root = yaml.and_then(|yaml| Node::parse(yaml, scope.clone()));
            let names = SceneNames { name: &name, input_name: page_name };
            results.push(root.and_then(|root| self.expand(&root, names, NO_SCENE_FILE)));
        }
        Ok(results)
    }

    fn load_scene_or_map(&mut self, path: &Path) -> Result<Vec<Scene>> {
        let names = SceneNames::of_input(path.file_stem().unwrap_or_default());
        if is_scene_file(path) {
            let root = Node::parse(Text::read(path, MAX_SCENE_BYTES)?, self.scope_of(path))?;
            return self.expand(&root, names, Some(path));
        }
        // Any other file is a map, and is read as the scene `{map: {file: path}}`.
        let no_text = Text::new(path.display().to_string(), "");
        let file = Node::literal(Value::Path(path.into()), no_text, self.scope_of(path));
        self.expand(&merge::nested("map.file", &file, file.clone()), names, NO_SCENE_FILE)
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
        let root = Node::parse(text, self.scope_of(Path::new("")))?;
        self.files.begin_scene();
        self.expand(&root, SceneNames::of_input(name.as_ref()), NO_SCENE_FILE)
    }

    /// A scene for each combination of the matrix of `root`. If `root` is the whole of a file,
    /// `scene_file` is that file, so that a circle of `extends` back to it is noticed.
    fn expand(
        &mut self,
        root: &Node,
        names: SceneNames<'_>,
        scene_file: Option<&Path>,
    ) -> Result<Vec<Scene>> {
        let origin = Origin {
            scope: root.scope(),
            input_name: &names.input_name.to_string_lossy(),
            maze: None,
        };
        let root = self.inherit(root, &mut vec![scene_file.map(identity)])?;
        let mut scenes = Vec::new();
        // The outputs go first, so that a setting such as `outputs.0.at` can refine them.
        let mut settings: Vec<&Setting> = self.settings.iter().collect();
        if let Some(outputs) = &self.outputs {
            settings.insert(0, outputs);
        }
        for (root, placeholders) in matrix::expand(&root, names.name, &settings)? {
            let files = &mut self.files;
            scenes.push(Scene::resolve(root, &placeholders, origin, &self.output_settings, files)?);
        }
        // Outputs that name the same PDF are joined, so that they write the PDF together.
        book::bind(&mut scenes, origin.input_name);
        // Each scene lists the inputs of the whole matrix. An output is later refused if it is on
        // that list, so no scene overwrites a file that another scene reads.
        let inputs = self.files.take_named();
        for scene in &mut scenes {
            scene.inputs = inputs.clone();
        }
        Ok(scenes)
    }

    /// `root` laid over all that it extends. `chain` holds the file of each scene that `extends`
    /// has led through so far. The first scene may have no file.
    fn inherit(&mut self, root: &Node, chain: &mut Vec<Option<PathBuf>>) -> Result<Node> {
        if root.is_null() {
            return Err(markdown::empty_scene().in_file(&root.source.text.name));
        }
        let Some(extends) = root.fields(SCENE)?.get("extends") else {
            return Ok(root.clone());
        };
        let path = self.files.path(extends)?;
        if chain.contains(&Some(identity(&path))) {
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
        chain.push(Some(identity(&path)));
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

    /// The one scene of `scenes`. Fails if there are more.
    fn only(mut scenes: Vec<Self>) -> Result<Self> {
        if scenes.len() != 1 {
            let error = Error::input(format!("the input makes {} scenes", scenes.len()));
            return Err(error.hint("read it with a `Loader`"));
        }
        Ok(scenes.remove(0))
    }
}
