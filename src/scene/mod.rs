//! YAML in, and a fully resolved [`Scene`] out, with errors that show their line.

mod algorithms;
mod expect;
mod forecast;
mod keys;
mod loader;
mod map;
mod mask;
mod matrix;
mod merge;
mod node;
mod output;
mod schema;
mod slips;
mod spans;
mod style;
mod timing;
mod values;
mod world;
mod yaml;

pub use algorithms::{Entrant, Runner};
pub use loader::{Loader, is_scene_file, scene_files};
pub use output::{Format, Output, Series};
pub use schema::schema;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use loader::Files;
use matrix::Placeholders;
use node::Node;
use world::World;

use crate::base::error::{Error, Result, Warning};
use crate::base::random::Seed;
use crate::generate::GeneratorSpec;
use crate::grid::{Lattice, Rules};
use crate::solve::SolverSpec;

/// One figure, with every default filled in: a maze, its solvers, and the files to make of them.
#[derive(Clone, Debug)]
pub struct Scene {
    name: String,
    pub(crate) title: String,
    pub(crate) seed: Seed,
    pub(crate) world: World,
    pub(crate) generators: Vec<GeneratorSpec>,
    rules: Rules,
    pub(crate) solvers: Vec<Entrant>,
    outputs: Vec<Output>,
    /// The files that no output may overwrite.
    pub(crate) inputs: Arc<[PathBuf]>,
    warnings: Vec<Warning>,
    root: Node,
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
            Error::input(format!("the matrix makes {} scenes", scenes.len()))
                .hint("read it with a `Loader`")
        };
        <[Self; 1]>::try_from(scenes).map(|[scene]| scene).map_err(several)
    }

    /// The stem of its file, then its matrix values, with spaces between.
    pub fn name(&self) -> &str {
        &self.name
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

    /// Adds a solver after the scene's own; see [`SolverSpec::custom`].
    pub fn add_solver(&mut self, solver: SolverSpec) {
        self.solvers.push(Entrant { runner: Runner::Solver(solver), expect: Default::default() });
    }

    /// Points an error that is about a key at that key's line, or as near to it as the scene has.
    pub(crate) fn locate(&self, error: Error) -> Error {
        let Some(key) = error.key() else { return error };
        match self.root.nearest(key) {
            Some(node) => node.blame(error),
            None => error.in_file(&self.root.source.text.name),
        }
    }

    /// Like [`locate`](Self::locate), but the output's own keys come before the scene's.
    pub(crate) fn locate_in(&self, output: &Output, error: Error) -> Error {
        let own = error
            .key()
            .and_then(|key| key.split('.').try_fold(&output.node, |node, part| node.child(part)));
        match own {
            Some(node) => node.blame(error),
            None => self.locate(error),
        }
    }

    fn resolve(
        root: Node,
        placeholders: &Placeholders,
        folder: &Path,
        at: Option<&Node>,
        files: &mut Files,
    ) -> Result<Self> {
        let fields = root.fields(keys::SCENE)?;
        // Read here too, so that their faults show even if every output overrides them.
        let style = fields.read("style", |node| style::read(node, files))?.unwrap_or_default();
        fields.read("timing", timing::read)?;
        let world = World::read(&root, &fields, &style.font, files)?;
        let map_rules = world.map.as_ref().map(|map| map.rules).unwrap_or_default();
        let rules =
            fields.read("rules", |node| algorithms::rules(node, map_rules))?.unwrap_or(map_rules);

        let usual_solver = algorithms::usual_solver(&root);
        let solvers = fields.get("solvers").unwrap_or(&usual_solver);
        let entrants =
            algorithms::each(solvers, |node| algorithms::solver(node, rules, placeholders, files))?;
        let mut warnings: Vec<Warning> =
            world.map.iter().flat_map(|map| map.warnings.clone()).collect();
        for (entrant, node) in entrants.iter().zip(solvers.items()) {
            if let Runner::Solver(spec) = &entrant.runner {
                let blame = |Warning(doubt)| {
                    let cause = doubt.key().and_then(|key| node.nearest(key));
                    Warning(cause.unwrap_or(node).blame(doubt))
                };
                warnings.extend(spec.warning().map(blame));
            }
        }
        if let Some(node) = fields.get("seed").filter(|node| node.word() == "random") {
            warnings.push(Warning(node.error(
                "this seed is the word `random`, and gives the same maze on every run",
                "`--seed random` picks a new one",
            )));
        }
        let generators = fields.read("generator", |node| {
            algorithms::each(node, |node| algorithms::generator(node, placeholders))
        })?;

        let usual_output = output::usual(&root, folder, placeholders);
        let outputs = fields
            .get("outputs")
            .filter(|outputs| !outputs.items().is_empty())
            .unwrap_or(&usual_output);
        let read_output = |node| Output::read(node, &fields, placeholders, files);
        let mut outputs: Vec<Output> =
            outputs.items().iter().map(read_output).collect::<Result<_>>()?;
        if let Some(at) = at {
            override_moments(&mut outputs, at)?;
        }
        Ok(Self {
            name: placeholders.values().collect::<Vec<_>>().join(" "),
            title: fields.read("title", |node| placeholders.caption(node))?.unwrap_or_default(),
            seed: fields.read("seed", seed)?.unwrap_or_default(),
            world,
            generators: generators.unwrap_or_default(),
            rules,
            solvers: entrants,
            outputs,
            inputs: Arc::default(),
            warnings,
            root: root.clone(),
        })
    }
}

fn override_moments(outputs: &mut [Output], at: &Node) -> Result<()> {
    let moments = output::moments(at)?;
    if !outputs.iter().any(Output::shows_moments) {
        return Err(at.error(
            "no output shows moments",
            "add a .png, .svg or .pdf output, as in `-o still.png`",
        ));
    }
    outputs.iter_mut().for_each(|output| output.moments.clone_from(&moments));
    Ok(())
}

fn seed(node: &Node) -> Result<Seed> {
    let integer =
        node.as_integer().filter(|integer| (i64::MIN.into()..=u64::MAX.into()).contains(integer));
    integer.map_or_else(
        || Ok(Seed::from_text(node.text()?.trim())),
        |integer| Ok(Seed(integer as u64)),
    )
}
