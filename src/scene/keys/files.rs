//! Keeps track of the files that scenes name, so that no output overwrites them and `--watch`
//! can watch them. It also caches maps and fonts, so that each is read only once for all the scenes
//! of a matrix.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::base::error::{Error, Result};
use crate::base::paths::{Project, Scope};
use crate::draw::{Font, FontFile};
use crate::maps::Map;
use crate::scene::yaml::Node;

/// The files that scenes have named, and the maps and fonts that scenes share.
#[derive(Default)]
pub struct Files {
    /// The folders in which any scene may read and write, even outside its own project.
    allowed: Vec<PathBuf>,
    /// The files that the scene which is being read has named.
    named: BTreeSet<PathBuf>,
    /// The files that any scene has named so far.
    ever_named: BTreeSet<PathBuf>,
    /// The maps that were made. A map's key holds all that the map depends on.
    maps: FxHashMap<String, Arc<Map>>,
    /// The fonts that were read, by their regular file and any bold file that a scene names.
    fonts: FxHashMap<(PathBuf, Option<PathBuf>), CachedFont>,
}

#[derive(Clone)]
struct CachedFont {
    font: Font,
    /// The file that the bold face came from, if that is not the regular file.
    bold_path: Option<PathBuf>,
}

impl Files {
    /// Lets every scene read and write under `folder`.
    pub fn allow(&mut self, folder: &Path) {
        self.allowed.push(folder.to_owned());
    }

    /// A `Files` that has noted nothing yet, with the same folders allowed.
    pub fn with_same_allowed(&self) -> Self {
        Self { allowed: self.allowed.clone(), ..Self::default() }
    }

    /// Makes later scenes read their maps afresh.
    pub fn forget_maps(&mut self) {
        self.maps.clear();
    }

    /// The project of the files that lie in `folder`.
    pub fn project_around(&self, folder: &Path) -> Project {
        Project::around(folder, &self.allowed)
    }

    /// The scope of the paths inside `file`: the folder that they start from, and the project that
    /// they may not leave. `file` was itself named within the scope `outer`. If a scene named the
    /// file, the paths stay in that scene's project. If the user named the file, `outer` has no
    /// project, so the paths stay in the project around the file.
    pub fn scope_inside(&self, file: &Path, outer: &Scope) -> Scope {
        let mut scope = Scope::of_file(file, outer.project.clone());
        if scope.project.is_none() {
            scope.project = Some(self.project_around(&scope.folder));
        }
        scope
    }

    /// The path that `node` gives, noted as an input.
    pub fn path(&mut self, node: &Node) -> Result<PathBuf> {
        let path = node.path()?;
        self.note(&path);
        Ok(path)
    }

    /// Like [`path`](Self::path), but fails if there is no such file. It is for a key whose value
    /// need not be a path. `otherwise` is a hint on how to write the other kinds of value.
    pub fn existing(&mut self, node: &Node, otherwise: &str) -> Result<PathBuf> {
        let path = self.path(node)?;
        if let Err(cause) = path.metadata() {
            let hint =
                format!("check the path, which is relative to the scene's own file; {otherwise}");
            return Err(node.blame(Error::unreadable(&path, cause).hint(hint)));
        }
        Ok(path)
    }

    /// Empties the list of inputs for the next scene. A scene that failed never got as far as
    /// [`take_named`](Self::take_named), and so left its inputs on the list.
    pub fn begin_scene(&mut self) {
        self.named.clear();
    }

    /// Notes `path` as an input of the scene that is being read.
    pub fn note(&mut self, path: &Path) {
        self.named.insert(path.to_owned());
        self.ever_named.insert(path.to_owned());
    }

    /// Every file that was named so far.
    pub fn ever_named(&self) -> impl Iterator<Item = &Path> {
        self.ever_named.iter().map(PathBuf::as_path)
    }

    /// Gives the inputs of the scene that is being read, and empties that list.
    pub fn take_named(&mut self) -> Arc<[PathBuf]> {
        std::mem::take(&mut self.named).into_iter().collect()
    }

    /// The map that `make` gives, made once for each `key`. The key must hold all that the map
    /// depends on.
    pub fn cached_map(
        &mut self,
        key: String,
        make: impl FnOnce() -> Result<Map>,
    ) -> Result<Arc<Map>> {
        if !self.maps.contains_key(&key) {
            self.maps.insert(key.clone(), Arc::new(make()?));
        }
        Ok(self.maps[&key].clone())
    }

    /// The font in the files that `regular` and `bold` name. With no `bold`, a bold face is looked
    /// for in the regular file or beside it. The files are noted as inputs. They may lie anywhere,
    /// since fonts are installed outside projects.
    pub fn font(&mut self, regular: &Node, bold: Option<&Node>) -> Result<Font> {
        let path_of = |node: &Node| Ok(node.scope().folder.join(node.text()?));
        let path = path_of(regular)?;
        self.note(&path);
        let key = (path.clone(), bold.map(path_of).transpose()?);
        if !self.fonts.contains_key(&key) {
            let (font, bold_path) = match bold {
                Some(bold) => {
                    let bold_path = path_of(bold)?;
                    let regular_file = regular.check(FontFile::read(&path))?;
                    let bold_file = bold.check(FontFile::read(&bold_path))?;
                    (Font::of_files(&regular_file, &bold_file), Some(bold_path))
                }
                None => regular.check(Font::read(&path))?,
            };
            self.fonts.insert(key.clone(), CachedFont { font, bold_path });
        }
        let CachedFont { font, bold_path } = self.fonts[&key].clone();
        // The bold file is an input of this scene even if an earlier scene read it.
        if let Some(bold_path) = bold_path {
            self.note(&bold_path);
        }
        Ok(font)
    }
}
