//! Scenes and outputs that a program builds from its own values.
//!
//! They set the same keys that a file would, and so have the same defaults and checks.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::book;
use super::compose::{Setting, apply_all, is_composing_key, matrix};
use super::keys::Files;
use super::output::{Format, Output};
use super::read::{Origin, OutputSettings};
use super::resolved::Scene;
use super::yaml::{Node, Value};
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::base::paths::Scope;
use crate::base::text::Text;
use crate::generate::GeneratorSpec;
use crate::maps::Map;
use crate::solve::SolverSpec;
use crate::space::{Cell, Factor, Maze, Rules, StepCosts};

/// A built scene has no file to be named after, so it has this name.
const SCENE_NAME: &str = "maze";

/// Builds a [`Scene`] with no YAML and no file. Any fault is reported by [`build`](Self::build).
///
/// ```
/// use mazereel::{GeneratorSpec, SceneBuilder};
///
/// let scene = SceneBuilder::on_grid(24, 17)
///     .generator(GeneratorSpec::named("prim")?)
///     .set("solvers", ["bfs", "astar"])
///     .set("style.cell", 12)
///     .build()?;
/// assert_eq!(mazereel::solve(&scene)?[0].solutions.len(), 2);
/// # Ok::<(), mazereel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SceneBuilder {
    keys: GivenKeys,
    maze: Option<Maze>,
    generators: Vec<GeneratorSpec>,
    solvers: Vec<SolverSpec>,
}

impl SceneBuilder {
    /// An open field of this many columns and rows, for generators to work on.
    pub fn on_grid(width: u32, height: u32) -> Self {
        Self::default().set("grid", [width, height])
    }

    /// A finished maze or graph, with its start and goals. It stands where a scene's `map` would.
    pub fn on_maze(maze: Maze) -> Self {
        Self { maze: Some(maze), ..Self::default() }
    }

    /// Sets any key of a scene, such as `title`, `seed` or `style.theme`, to a number, a
    /// text, a list or a map. Text is never read as YAML.
    pub fn set(mut self, key: &str, value: impl Serialize) -> Self {
        self.keys.add(key, value);
        self
    }

    /// Sets the scene's rules. They do not apply to a [`SolverSpec`], which has its own.
    pub fn rules(self, rules: Rules) -> Self {
        // The default costs are left out. A scene keeps three decimal places of a cost, which
        // is too few for the square root of 2 that a diagonal costs.
        let mut steps = None;
        if rules.steps != StepCosts::default() {
            let [straight, diagonal] = rules.steps.onto(Factor::ONE);
            steps = Some([straight.to_f64(), diagonal.to_f64()]);
        }
        let keys = json!({
            "moves": rules.moves.name(),
            "corners": rules.corners.name(),
            "prune": rules.prune.map(Named::name),
            "goal-test": rules.goal_test.name(),
            "ties": rules.ties.name(),
            "order": rules.order.names(),
            "steps": steps,
        });
        self.set("rules", keys)
    }

    /// Adds a generator, built-in or [your own](GeneratorSpec::custom). Each makes its own maze.
    pub fn generator(mut self, generator: GeneratorSpec) -> Self {
        self.generators.push(generator);
        self
    }

    /// Adds a solver, built-in or [your own](SolverSpec::custom). A scene with none uses A*.
    pub fn solver(mut self, solver: SolverSpec) -> Self {
        self.solvers.push(solver);
        self
    }

    /// The scene, with every default filled in.
    pub fn build(self) -> Result<Scene> {
        let settings = self.keys.settings()?;
        if let Some(setting) = settings.iter().find(|setting| is_composing_key(&setting.path)) {
            let hint = "clone the builder to vary a scene, or read YAML with a `Loader`";
            return Err(setting.key.error("this key is only for scenes in YAML", hint));
        }
        // If the program has given solvers, an empty list keeps the default solver out. The given
        // solvers are added at the end of this function.
        let root = if self.solvers.is_empty() { json!({}) } else { json!({"solvers": []}) };
        // Expanding lays the settings over the root. With no matrix, it gives exactly one scene.
        let settings: Vec<_> = settings.iter().collect();
        let mut scenes = matrix::expand(&node("the scene", &root), SCENE_NAME.as_ref(), &settings)?;
        let (root, placeholders) = scenes.remove(0);
        let maze = self.maze.map(as_map).transpose()?;
        let mut files = Files::default();
        let origin =
            Origin { scope: &Scope::default(), input_name: SCENE_NAME, maze: maze.as_ref() };
        let mut scene =
            Scene::resolve(root, &placeholders, origin, &OutputSettings::default(), &mut files)?;
        book::bind(std::slice::from_mut(&mut scene), origin.input_name);
        scene.inputs = files.take_named();
        for generator in self.generators {
            scene.add_generator(generator)?;
        }
        for solver in self.solvers {
            scene.add_solver(solver);
        }
        Ok(scene)
    }
}

/// Turns a finished maze into a map, as if a scene had read it from a file.
fn as_map(Maze { grid, start, goals }: Maze) -> Result<Arc<Map>> {
    let is_outside = |cell: &Cell| cell.index() >= grid.lattice().cell_count();
    if goals.is_empty() || is_outside(&start) || goals.iter().any(is_outside) {
        return Err(Error::input("the maze needs a start and a goal on its own grid")
            .hint("make it with a `MazeBuilder`"));
    }
    let mut map = Map::new(grid);
    map.start = Some(start);
    map.goals = Some(goals);
    Ok(Arc::new(map))
}

impl Scene {
    /// Begins an output in `format`, with the scene's style and timing. It is for a
    /// recording to encode, and is not added to the scene's own outputs.
    pub fn output(&self, format: Format) -> OutputBuilder<'_> {
        let builder = OutputBuilder { scene: self, keys: GivenKeys::default() };
        // An output takes its format from the extension of its path.
        builder.set("path", format!("{{scene}}.{}", format.name()))
    }
}

/// Builds an [`Output`] of a scene. Any fault is reported by [`build`](Self::build).
#[derive(Clone, Debug)]
#[must_use]
pub struct OutputBuilder<'a> {
    scene: &'a Scene,
    keys: GivenKeys,
}

impl OutputBuilder<'_> {
    /// Sets any key of an output, such as `at`, `animate`, `max_bytes` or `style.theme`.
    pub fn set(mut self, key: &str, value: impl Serialize) -> Self {
        self.keys.add(key, value);
        self
    }

    /// The output, with every default filled in.
    pub fn build(self) -> Result<Output> {
        let empty = node("the output", &json!({}));
        self.scene.read_output(&apply_all(&empty, &self.keys.settings()?)?)
    }
}

/// The keys that a builder has been given.
#[derive(Clone, Debug, Default)]
struct GivenKeys(Vec<GivenKey>);

#[derive(Clone, Debug)]
struct GivenKey {
    path: String,
    /// The value, or `None` if it is one that a scene cannot hold.
    value: Option<Json>,
}

impl GivenKeys {
    fn add(&mut self, path: &str, value: impl Serialize) {
        // JSON has no NaN or infinity, and writes them as null. In a scene, null would silently
        // leave the key out, so null is refused.
        let value = match serde_json::to_value(value) {
            Ok(Json::Null) | Err(_) => None,
            Ok(json) => Some(json),
        };
        self.0.push(GivenKey { path: path.to_owned(), value });
    }

    fn settings(&self) -> Result<Vec<Setting>> {
        let mut settings = Vec::new();
        for GivenKey { path, value } in &self.0 {
            let Some(value) = value else {
                return Err(Error::input(format!("`{path}` cannot take this value"))
                    .hint("give a finite number, a text, a list or a map"));
            };
            let key = node(path, &json!(path));
            settings.push(Setting::new(path, key, node(path, value))?);
        }
        Ok(settings)
    }
}

/// `value` as a node of a scene. Errors about it show `name` in place of a file's name.
fn node(name: &str, value: &Json) -> Node {
    let place = Node::literal(Value::Null, Text::new(name, ""), Scope::default());
    node_at(&place, value)
}

/// `json` as a node that comes from the same source as `place`.
fn node_at(place: &Node, json: &Json) -> Node {
    place.with(match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Flag(*flag),
        Json::Number(number) => match number.as_i128() {
            Some(integer) => Value::Integer(integer),
            None => Value::Float(number.as_f64().unwrap_or_default()),
        },
        Json::String(text) => Value::Text(text.as_str().into()),
        Json::Array(items) => Value::List(items.iter().map(|item| node_at(place, item)).collect()),
        Json::Object(object) => {
            let mut entries = Vec::new();
            for (key, value) in object {
                entries.push((place.with(Value::Text(key.as_str().into())), node_at(place, value)));
            }
            Value::Map(entries.into())
        }
    })
}
