//! A scene with every default filled in.

use std::path::PathBuf;
use std::sync::Arc;

use super::compose::Placeholders;
use super::keys::SCENE;
use super::keys::algorithms::{SearchSource, SolverEntry};
use super::keys::lesson::Lesson;
use super::keys::require::Requirement;
use super::keys::world::World;
use super::output::Output;
use super::yaml::Node;
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result, Warning};
use crate::base::random::Seed;
use crate::generate::GeneratorSpec;
use crate::solve::SolverSpec;
use crate::space::{Journey, Lattice, Rules};
use crate::timeline::Moment;
use crate::words::Words;

/// One figure, with every default filled in: a maze, its solvers, and the files to make of them.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) name: String,
    /// The title in the metadata of a figure that has no `title`. Unlike `name`, it leaves out
    /// the scene's number in its Markdown page, so that adding a scene above keeps the title.
    pub(crate) stand_in_title: String,
    pub(crate) seed: Seed,
    /// The conditions that its mazes must meet. One seed after another is tried until they are met.
    pub(crate) requirement: Option<Requirement>,
    /// The cells, walls, costs and ends that its mazes are made from.
    pub(crate) world: World,
    pub(crate) generators: Vec<GeneratorSpec>,
    pub(super) rules: Rules,
    /// The changing walls and the limited sight, if a solver is to walk through the maze.
    pub(crate) journey: Option<Journey>,
    /// Whether `compare` is judging its two solvers. A trace's illegal moves are then reported
    /// as findings, and not as errors.
    pub(crate) is_judged: bool,
    pub(crate) solvers: Vec<SolverEntry>,
    pub(super) outputs: Vec<Output>,
    /// The files that no output may overwrite.
    pub(crate) inputs: Arc<[PathBuf]>,
    pub(super) warnings: Vec<Warning>,
    pub(crate) cancel: Cancel,
    /// The YAML that the scene was read from. Errors point at its keys, and outputs that are added
    /// later inherit them.
    pub(super) root: Node,
    /// The values of names in braces, such as `{scene}`, in its paths and captions.
    pub(super) placeholders: Placeholders,
    /// Its keys for teaching, such as `notes` and `narrate`.
    pub(super) lesson: Lesson,
}

/// Lets a single scene be passed to a function that takes a list of scenes.
impl AsRef<[Scene]> for Scene {
    fn as_ref(&self) -> &[Scene] {
        std::slice::from_ref(self)
    }
}

impl Scene {
    /// The name of its file without the extension, followed by its matrix values. Spaces separate
    /// them.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Each key of its `matrix`, with the value that it has in this scene.
    pub fn matrix(&self) -> impl Iterator<Item = (&str, &str)> {
        self.placeholders.matrix()
    }

    /// The size of its grid.
    pub fn lattice(&self) -> Lattice {
        self.world.lattice
    }

    /// The rules of the scene, which its solvers play by unless they have their own.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The files that it makes.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    /// What was doubtful in the scene or its map.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// One line on how its map was read, if anything about the map was inferred.
    pub fn read_as(&self) -> Option<&str> {
        self.world.read_as.as_deref()
    }

    /// Adds a solver after the scene's own; see [`SolverSpec::custom`].
    pub fn add_solver(&mut self, solver: SolverSpec) {
        self.warnings.extend(solver.warning(self.world.given_grid()));
        self.solvers
            .push(SolverEntry { source: SearchSource::Solver(solver), expect: Default::default() });
    }

    /// Adds a generator after the scene's own; see [`GeneratorSpec::custom`]. Each generator
    /// makes its own maze. Fails if the scene is of a map, which is a finished maze already.
    pub fn add_generator(&mut self, generator: GeneratorSpec) -> Result<()> {
        // `world.map` holds either a finished maze or a mask. A generator can work in a mask.
        let has_finished_maze = self.world.map.is_some() && self.given("mask").is_none();
        if has_finished_maze {
            return Err(Error::input("a generator cannot work on a map or a finished maze")
                .hint("begin with a grid; `walls` or `mask` can give it a shape"));
        }
        self.generators.push(generator);
        Ok(())
    }

    /// Lets `cancel` stop all later work on this scene and its recordings.
    pub fn set_cancel(&mut self, cancel: Cancel) {
        self.cancel = cancel;
    }

    /// The words of all its pictures.
    pub(crate) fn words(&self) -> &Words {
        &self.lesson.words
    }

    /// The same scene for `compare`, with every still at `step`, or at the end if that is `None`.
    pub(crate) fn judged(&self, step: Option<usize>) -> Self {
        let mut scene = Self { is_judged: true, ..self.clone() };
        for output in scene.outputs.iter_mut().filter(|output| output.shows_moments()) {
            output.moments = vec![step.map_or(Moment::End, Moment::Step)];
        }
        scene
    }

    /// The value of a top-level key, unless it is left out or empty.
    fn given(&self, key: &str) -> Option<&Node> {
        self.root.fields(SCENE).ok()?.get(key)
    }

    /// If `error` is about a key, points it at that key's line. If the scene lacks the key, the
    /// error points at the nearest key that the scene has, or else at the file.
    pub(crate) fn locate(&self, error: Error) -> Error {
        let Some(key) = error.key() else { return error };
        match self.root.nearest(key) {
            Some(node) => node.blame(error),
            None => error.in_file(&self.root.source.text.name),
        }
    }

    /// Like [`locate`](Self::locate), but the key is first looked for among the keys of `output`.
    pub(crate) fn locate_in(&self, output: &Output, error: Error) -> Error {
        match error.key().and_then(|key| output.node.descendant(key)) {
            Some(node) => node.blame(error),
            None => self.locate(error),
        }
    }
}
