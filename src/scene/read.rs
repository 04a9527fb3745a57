//! From the composed keys of a scene to a [`Scene`].

use std::sync::Arc;

use super::compose::{Placeholders, merge};
use super::keys::algorithms::{self, SearchSource, SolverEntry};
use super::keys::lesson::Lesson;
use super::keys::world::World;
use super::keys::{Files, SCENE, journey, moments, output, style, timing};
use super::output::{Format, Output};
use super::resolved::Scene;
use super::yaml::{Fields, Node};
use crate::base::cancel::Cancel;
use crate::base::error::{Result, Warning};
use crate::base::paths::Scope;
use crate::base::random::Seed;
use crate::maps::Map;

/// Where a scene came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub scope: &'a Scope,
    /// The stem of the scene's file, page or map.
    pub input_name: &'a str,
    /// A finished maze that a program gave, to stand where a `map` would.
    pub maze: Option<&'a Arc<Map>>,
}

/// Settings for every output that can take them.
#[derive(Default)]
pub struct OutputSettings {
    pub at: Option<Node>,
    pub animate: Option<Node>,
}

impl Scene {
    /// Reads `node` as if it stood among the scene's `outputs`.
    pub(super) fn read_output(&self, node: &Node) -> Result<Output> {
        let fields = self.root.fields(SCENE)?;
        Output::read(node, &fields, &self.placeholders, &self.lesson, None, &mut Files::default())
    }

    pub(super) fn resolve(
        root: Node,
        placeholders: &Placeholders,
        origin: Origin<'_>,
        settings: &OutputSettings,
        files: &mut Files,
    ) -> Result<Self> {
        let fields = root.fields(SCENE)?;
        // Read here too, so that their faults show even if every output overrides them.
        let style = fields.read("style", |node| style::read(node, files))?.unwrap_or_default();
        fields.read("timing", timing::read)?;
        fields.read("title", |node| placeholders.caption(node))?;
        let world = World::read(&root, &fields, origin.maze, &style.font, files)?;
        let lesson = Lesson::read(&fields, world.lattice, world.has_costs(), placeholders)?;
        let map_rules = world.map.as_ref().map(|map| map.rules).unwrap_or_default();
        let rules = fields
            .read("rules", |node| algorithms::rules(node, map_rules, &world.lattice))?
            .unwrap_or(map_rules);

        let usual_solver = merge::usual_solver(&root);
        let solvers = fields.get("solvers").unwrap_or(&usual_solver);
        let entries = algorithms::each(solvers, |node| {
            algorithms::solver(node, rules, &world.lattice, placeholders, files)
        })?;
        let warnings = warnings(&fields, &world, entries.iter().zip(solvers.items()));
        let generators = fields.read("generator", |node| {
            algorithms::each(node, |node| algorithms::generator(node, &fields, placeholders, files))
        })?;

        let usual = output::usual(origin.scope, placeholders);
        let listed = fields.get("outputs").filter(|outputs| !outputs.items().is_empty());
        let read_output = |node| {
            let mut output = Output::read(
                node,
                &fields,
                placeholders,
                &lesson,
                settings.animate.as_ref(),
                files,
            )?;
            output.has_made_up_path = listed.is_none();
            Ok(output)
        };
        let mut outputs: Vec<Output> =
            listed.unwrap_or(&usual).items().iter().map(read_output).collect::<Result<_>>()?;
        settings.apply(&mut outputs)?;
        let mut stand_in_title = origin.input_name.to_owned();
        for (_, value) in placeholders.matrix() {
            stand_in_title += &format!(" {value}");
        }
        Ok(Self {
            name: placeholders.values().collect::<Vec<_>>().join(" "),
            stand_in_title,
            seed: fields.read("seed", seed)?.unwrap_or_default(),
            journey: journey::read(&fields, &world.lattice)?,
            is_judged: false,
            world,
            generators: generators.unwrap_or_default(),
            rules,
            solvers: entries,
            outputs,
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
    /// Sets the moments. Fails if a setting has no output to act on.
    fn apply(&self, outputs: &mut [Output]) -> Result<()> {
        let has_svg = outputs.iter().any(|output| output.format == Format::Svg);
        if let Some(animate) = self.animate.as_ref().filter(|_| !has_svg) {
            return Err(
                animate.error("no output is an SVG to animate", "add one, as in `-o maze.svg`")
            );
        }
        let Some(at) = &self.at else { return Ok(()) };
        let moments = moments::moments(at)?;
        if !outputs.iter().any(Output::shows_moments) {
            let hint = match has_svg {
                true => "an animated SVG plays them all; without `animate` it is a still",
                false => "add a .png, .svg or .pdf output, as in `-o still.png`",
            };
            return Err(at.error("no output shows moments", hint));
        }
        outputs
            .iter_mut()
            .filter(|output| output.shows_moments())
            .for_each(|output| output.moments.clone_from(&moments));
        Ok(())
    }
}

/// What is doubtful in the map, the seed, and each of the `solvers` with its node.
fn warnings<'a>(
    fields: &Fields<'_>,
    world: &World,
    solvers: impl Iterator<Item = (&'a SolverEntry, &'a Node)>,
) -> Vec<Warning> {
    let mut warnings: Vec<Warning> =
        world.map.iter().flat_map(|map| map.warnings.clone()).collect();
    for (entry, node) in solvers {
        if let SearchSource::Solver(spec) = &entry.source {
            let blame = |Warning(doubt)| {
                let cause = doubt.key().and_then(|key| node.nearest(key));
                Warning(cause.unwrap_or(node).blame(doubt))
            };
            warnings.extend(spec.warning(world.given_grid()).map(blame));
        }
    }
    if let Some(node) = fields.get("seed").filter(|node| node.word() == "random") {
        warnings.push(Warning(node.error(
            "this seed is the word `random`, and gives the same maze on every run",
            "`--seed random` picks a new one",
        )));
    }
    warnings
}

fn seed(node: &Node) -> Result<Seed> {
    let integer =
        node.as_integer().filter(|integer| (i64::MIN.into()..=u64::MAX.into()).contains(integer));
    integer.map_or_else(
        || Ok(Seed::from_text(node.text()?.trim())),
        |integer| Ok(Seed(integer as u64)),
    )
}
