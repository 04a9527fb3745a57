//! Makes a [`Scene`] from the keys that are left once `extends`, `matrix` and settings are applied.

use std::sync::Arc;

use super::compose::{Placeholders, merge};
use super::keys::algorithms::{self, SearchSource, SolverEntry};
use super::keys::lesson::Lesson;
use super::keys::require::Requirement;
use super::keys::world::World;
use super::keys::{Files, SCENE, agents, journey, moments, output, style, timing, words};
use super::output::{Format, Output};
use super::resolved::Scene;
use super::yaml::{Fields, Node};
use crate::base::cancel::Cancel;
use crate::base::error::{Result, Warning};
use crate::base::paths::Scope;
use crate::base::random::Seed;
use crate::maps::Map;
use crate::space::{Moves, Rules};

/// Where a scene came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// Where its default output goes.
    pub scope: &'a Scope,
    /// The name, without its extension, of the scene file, Markdown page or map that was read.
    pub input_name: &'a str,
    /// A finished maze that a program gave, to stand where a `map` would.
    pub maze: Option<&'a Arc<Map>>,
}

/// Settings from outside the scene, for every output that can take them.
#[derive(Default)]
pub struct OutputSettings {
    /// The moments that stills show, from `--at`.
    pub at: Option<Node>,
    /// Makes each SVG an animation, from `--animate`.
    pub animate: Option<Node>,
}

impl Scene {
    /// Reads `node` as if it stood among the scene's `outputs`.
    pub(super) fn read_output(&self, node: &Node) -> Result<Output> {
        let fields = self.root.fields(SCENE)?;
        let animate = None;
        let mut files = Files::default();
        Output::read(node, &fields, &self.placeholders, &self.lesson, animate, &mut files)
    }

    /// Reads the keys of `root`, and fills in every default.
    pub(super) fn resolve(
        root: Node,
        placeholders: &Placeholders,
        origin: Origin<'_>,
        settings: &OutputSettings,
        files: &mut Files,
    ) -> Result<Self> {
        let fields = root.fields(SCENE)?;
        // `style`, `timing` and `title` are read again for each output. They are read here so that
        // their faults show even if every output overrides them.
        let style = fields.read("style", |node| style::read(node, files))?.unwrap_or_default();
        fields.read("timing", timing::read)?;
        fields.read("title", |node| placeholders.caption(node))?;
        let world = World::read(&root, &fields, origin.maze, &style.font, files)?;
        let words = words::read(&fields, files)?;
        let lesson = Lesson::read(&fields, world.lattice, world.has_costs(), words, placeholders)?;
        let rules = read_rules(&fields, &world)?;

        let usual_solver = if world.is_for_many { "prioritized" } else { "astar" };
        let solvers_node = merge::solvers_or_usual(&root, fields.get("solvers"), usual_solver)?;
        let solvers = algorithms::each(&solvers_node, |node| {
            algorithms::solver(node, rules, &world.lattice, placeholders, files)
        })?;
        let warnings = warnings(&fields, &world, &solvers, &solvers_node);
        let mut generators = Vec::new();
        if let Some(listed) = fields.get("generator") {
            let read_one = |node: &Node| algorithms::generator(node, &fields, placeholders, files);
            generators = algorithms::each(listed, read_one)?;
        }

        let usual_output = output::usual(origin.scope, placeholders);
        // An empty list of outputs counts as left out, so the usual output is made.
        let listed = fields.get("outputs").filter(|outputs| !outputs.items().is_empty());
        let animate = settings.animate.as_ref();
        let mut outputs = Vec::new();
        for node in listed.unwrap_or(&usual_output).items() {
            let mut output = Output::read(node, &fields, placeholders, &lesson, animate, files)?;
            output.has_made_up_path = listed.is_none();
            outputs.push(output);
        }
        settings.apply(&mut outputs)?;

        let mut stand_in_title = origin.input_name.to_owned();
        for (_, value) in placeholders.matrix() {
            stand_in_title += &format!(" {value}");
        }
        Ok(Self {
            name: placeholders.values().collect::<Vec<_>>().join(" "),
            stand_in_title,
            seed: fields.read("seed", seed)?.unwrap_or_default(),
            requirement: fields.read("require", Requirement::read)?,
            journey: journey::read(&fields, &world.lattice)?,
            is_judged: false,
            world,
            generators,
            rules,
            solvers,
            outputs,
            // The caller fills this in from `files`, once every scene of the matrix is read.
            inputs: Arc::default(),
            warnings,
            cancel: Cancel::new(),
            root: root.clone(),
            placeholders: placeholders.clone(),
            lesson,
        })
    }
}

impl OutputSettings {
    /// Gives the stills the moments of `--at`. Fails if `--at` or `--animate` has no output to act
    /// on. `--animate` itself has taken effect already, as each output was read.
    fn apply(&self, outputs: &mut [Output]) -> Result<()> {
        let has_svg = outputs.iter().any(|output| output.format == Format::Svg);
        if !has_svg && let Some(animate) = &self.animate {
            let hint = "add one, as in `-o maze.svg`";
            return Err(animate.error("no output is an SVG to animate", hint));
        }
        let Some(at) = &self.at else { return Ok(()) };
        let moments = moments::moments(at)?;
        if !outputs.iter().any(Output::shows_moments) {
            let hint = if has_svg {
                "an animated SVG plays them all; without `animate` it is a still"
            } else {
                "add a .png, .svg or .pdf output, as in `-o still.png`"
            };
            return Err(at.error("no output shows moments", hint));
        }
        for output in outputs {
            if output.shows_moments() {
                output.moments = moments.clone();
            }
        }
        Ok(())
    }
}

/// The rules that the map's format brings, with the scene's `rules` laid over them.
fn read_rules(fields: &Fields<'_>, world: &World) -> Result<Rules> {
    // A scene for many agents has the default four moves, whatever its map's format has.
    let mut map_rules = match &world.map {
        Some(map) if !world.is_for_many => map.rules,
        _ => Rules::default(),
    };
    // A map's diagonal moves are for its squares, and `shape` may have given it other cells.
    if !world.lattice.is_square() {
        map_rules.moves = Moves::Four;
    }
    let Some(node) = fields.get("rules") else { return Ok(map_rules) };
    let rules = algorithms::rules(node, map_rules, &world.lattice)?;
    if world.is_for_many {
        agents::check_rules(node, &rules, &world.lattice)?;
    }
    Ok(rules)
}

/// The warnings about the map, the seed, and the `solvers`, which were read from `solvers_node`.
fn warnings(
    fields: &Fields<'_>,
    world: &World,
    solvers: &[SolverEntry],
    solvers_node: &Node,
) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if let Some(map) = &world.map {
        warnings.extend(map.warnings.iter().cloned());
    }
    for (entry, node) in solvers.iter().zip(solvers_node.items()) {
        if let SearchSource::Solver(spec) = &entry.source
            && let Some(Warning(warning)) = spec.warning(world.given_grid())
        {
            // The warning points at the option that causes it, or else at the solver.
            let cause = warning.key().and_then(|key| node.nearest(key));
            warnings.push(Warning(cause.unwrap_or(node).blame(warning)));
        }
    }
    if world.is_for_many && world.has_costs() {
        let message = "a move of an agent takes one time step, whatever it costs";
        warnings
            .push(Warning(solvers_node.error(message, "the terrain is drawn, and not counted")));
    }
    if let Some(seed) = fields.get("seed")
        && seed.word() == "random"
    {
        warnings.push(Warning(seed.error(
            "this seed is the word `random`, and gives the same maze on every run",
            "`--seed random` picks a new one",
        )));
    }
    warnings
}

/// A seed is an integer that fits in 64 bits, with or without a sign. Anything else counts as text.
fn seed(node: &Node) -> Result<Seed> {
    let valid_range = i128::from(i64::MIN)..=i128::from(u64::MAX);
    match node.as_integer() {
        // A negative integer wraps round to a large one.
        Some(integer) if valid_range.contains(&integer) => Ok(Seed(integer as u64)),
        _ => Ok(Seed::from_text(node.text()?.trim())),
    }
}
