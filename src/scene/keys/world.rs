//! The keys that say where the search happens: the grid or map, its walls and
//! terrain, the start and the goals.

use std::sync::Arc;

use super::ends::{self, KnownCells};
use super::files::Files;
use super::{agents, graph, journey, lesson, map, mask, terrain};
use crate::base::error::{Error, Result};
use crate::base::names::{self, Named};
use crate::base::random::Seed;
use crate::draw::Font;
use crate::maps::Map;
use crate::scene::yaml::syntax::Syntax::Integer;
use crate::scene::yaml::syntax::{Key, key};
use crate::scene::yaml::{Fields, Node, Value};
use crate::space::{AgentEnds, Agents, Area, End, Ends, Grid, Lattice, Naming, SpaceKind, Terrain};

pub const GRID: &[Key] = &[key("width", Integer, "Columns."), key("height", Integer, "Rows.")];

/// The grid, map or graph of a scene, with its start and goals, before any generator works on it.
#[derive(Clone, Debug)]
pub struct World {
    pub lattice: Lattice,
    /// The scene's map, graph or mask, or a finished maze that a user of the library gave.
    pub map: Option<Arc<Map>>,
    /// How the map was read, if anything about it was inferred.
    pub read_as: Option<String>,
    /// The areas that `walls` blocks.
    walls: Vec<Area>,
    terrain: Option<Terrain>,
    pub ends: Ends,
    /// How its cells get names, if the scene has `names`.
    pub naming: Option<Naming>,
    /// Whether it is for many agents, and not for one search. `agents` may still be `None`, since a
    /// plan that is read from a file brings its own agents.
    pub is_for_many: bool,
    /// The agents that the scene or its map gives.
    pub agents: Option<Agents>,
}

impl World {
    /// Reads the keys of `scene`. `root` is the same scene as a YAML node, for errors to point at.
    /// `maze` is a finished maze that a user of the library gave, in place of the key `map`.
    pub(in crate::scene) fn read(
        root: &Node,
        scene: &Fields<'_>,
        maze: Option<&Arc<Map>>,
        font: &Font,
        files: &mut Files,
    ) -> Result<Self> {
        if maze.is_some() {
            let keys_that_make_a_maze = ["grid", "generator", "map", "mask", "graph"];
            scene.allow_only(|key| !keys_that_make_a_maze.contains(&key), "a finished maze")?;
        }
        refuse_clashes(root, scene)?;
        let kind = scene.read("shape", read_shape)?.unwrap_or(SpaceKind::Square);
        let size = scene.read("grid", |node| read_lattice(node, kind))?;
        let map_or_graph = match scene.get("graph") {
            Some(node) => Some(graph::read(node, scene, files)?),
            None => scene.read("map", |node| map::read(node, map::Request::of(scene), files))?,
        };
        let mask = scene.read("mask", |node| mask::read(node, kind, size, font, files))?;
        let mut map = match &map_or_graph {
            Some(given) => Some(given.map.clone()),
            None => mask.or(maze.cloned()),
        };
        if let Some(node) = scene.get("shape")
            && let Some(map) = &mut map
        {
            Arc::make_mut(map).grid = node.check(map.grid.reshaped(kind))?;
        }
        let grid = map.as_ref().map(|map| &map.grid);
        let lattice = settle_lattice(root, scene, grid, size)?;
        let is_graph = !lattice.has_sides();
        // `refuse_clashes` has checked the key `graph`, but a graph may also come from `map`.
        if is_graph {
            scene.allow_only(|key| !["walls", "terrain"].contains(&key), "a graph")?;
        }

        let map_agents = map.as_ref().map_or(&[][..], |map| &map.agents);
        let is_for_many = agents::are_given(scene) || !map_agents.is_empty();
        if is_for_many {
            agents::refuse_keys_for_one(scene)?;
        }

        // A scenario is a row of a Moving AI `.scen` file, which gives a start and a goal.
        let scenario = map_or_graph.as_ref().and_then(|given| given.scenario.as_ref());
        // `read_as` mentions an inferred start or goal only if the scene uses that start or goal.
        let uses_map_ends = scenario.is_none() && !is_for_many;
        let uses_map_start = uses_map_ends && scene.get("start").is_none();
        let uses_map_goal = uses_map_ends && scene.get("goal").is_none();
        let mut read_as = None;
        if let Some(given) = &map_or_graph {
            read_as = given.map.read_as(&given.name, uses_map_start, uses_map_goal);
        }

        // The ends are the starts and the goals. The scenario's ends, or else the map's, replace
        // the defaults. The keys `start` and `goal` are read last, and so override both.
        let mut ends = Ends::usual(&lattice);
        if let Some(scenario) = scenario {
            ends.replace(Some(scenario.start), Some(&[scenario.goal]));
        } else if let Some(map) = &map {
            ends.replace(map.start, map.goals.as_deref());
            ends.other_starts = map.grid.other_starts().iter().copied().map(End::Cell).collect();
        }
        let naming = scene.read("names", |node| lesson::naming(node, &lattice))?;
        let known = KnownCells { lattice: &lattice, map: map.as_deref(), naming: naming.as_ref() };
        ends::read(scene, known, &mut ends)?;
        if !is_for_many && let Some(graph) = known.graph_of_nodes() {
            graph::find_unnamed_ends(root, graph, &mut ends)?;
        }

        let mut agents = scene.read("agents", |node| agents::read(node, known, files))?;
        if agents.is_none() && !map_agents.is_empty() {
            agents =
                Some(Agents::Listed(map_agents.iter().copied().map(AgentEnds::from).collect()));
        }

        let walls = journey::areas(scene.get("walls"), &lattice)?;
        let terrain = scene.read("terrain", |node| terrain::read(node, &lattice))?;
        Ok(Self { lattice, map, read_as, walls, terrain, ends, naming, is_for_many, agents })
    }

    /// The grid of its map, its graph or its mask, if it has one.
    pub fn given_grid(&self) -> Option<&Grid> {
        self.map.as_ref().map(|map| &map.grid)
    }

    /// Whether some cells may cost more to enter than others.
    pub fn has_costs(&self) -> bool {
        self.terrain.is_some() || self.given_grid().is_some_and(Grid::has_terrain)
    }

    /// Whether every cell is sure to be open.
    pub fn is_all_open(&self) -> bool {
        self.map.is_none() && self.walls.is_empty()
    }

    /// The grid with its mask, walls and terrain.
    pub fn build_grid(&self, seed: Seed) -> Result<Grid> {
        let mut grid = match &self.map {
            Some(map) => map.grid_for(seed),
            None => Grid::open(self.lattice),
        };
        grid.block(&self.walls);
        if let Some(terrain) = &self.terrain {
            terrain.apply(&mut grid, &mut seed.stream("terrain"));
        }
        if grid.open_cells().next().is_none() {
            let error = Error::input("every cell is a wall").hint("leave at least one open");
            return Err(error.about(if self.walls.is_empty() { "map" } else { "walls" }));
        }
        self.check_open(&grid, "goal", &self.ends.goals)?;
        let mut starts = vec![self.ends.start];
        starts.extend_from_slice(&self.ends.other_starts);
        self.check_open(&grid, "start", &starts)?;
        Ok(grid)
    }

    /// Fails if one of the `ends` that the scene gives under `key` is not open on `grid`.
    fn check_open(&self, grid: &Grid, key: &str, ends: &[End]) -> Result<()> {
        for (index, &end) in ends.iter().enumerate() {
            if let End::Cell(cell) = end
                && !grid.is_open(cell)
            {
                let position = self.lattice.address(cell);
                let message = format!("the {key} {position:?} is in a wall or outside the mask");
                let key_to_blame =
                    if ends.len() > 1 { format!("{key}.{index}") } else { key.to_owned() };
                let hint = "choose an open cell; cells are [x, y], counted from 0";
                return Err(Error::input(message).hint(hint).about(key_to_blame));
            }
        }
        Ok(())
    }
}

/// Fails if the scene has keys that cannot go together.
fn refuse_clashes(root: &Node, scene: &Fields<'_>) -> Result<()> {
    scene.refuse_both("map", "generator")?;
    scene.refuse_both("map", "mask")?;
    // YAML reads rows that begin with `#` as comments, which can leave `map` empty. `scene` leaves
    // out empty keys, so the key is looked up in `root`.
    if let Some(node) = root.child("map") {
        map::refuse_swallowed_rows(node)?;
    }
    for other in ["grid", "shape", "mask", "generator", "walls", "terrain"] {
        scene.refuse_both("graph", other)?;
    }
    Ok(())
}

/// The lattice of the `map`, or else the `size` that the key `grid` gives. Fails if there is
/// neither, or if they disagree.
fn settle_lattice(
    root: &Node,
    scene: &Fields<'_>,
    map: Option<&Grid>,
    size: Option<Lattice>,
) -> Result<Lattice> {
    let Some(lattice) = map.map(|grid| *grid.lattice()).or(size) else {
        let hint = "add one, such as `grid: 20x12`";
        return Err(root.error("the scene has no `grid` and no `map`", hint));
    };
    if let Some(node) = scene.get("grid")
        && !size.is_some_and(|size| size.has_same_cells(lattice))
    {
        let message = format!("the map is {lattice}, and `grid` says otherwise");
        return Err(node.error(message, "leave out `grid`"));
    }
    Ok(lattice)
}

/// Reads the key `shape`, which gives the shape of the cells.
fn read_shape(node: &Node) -> Result<SpaceKind> {
    let choices = SpaceKind::SHAPES.map(|kind| (kind.name(), kind));
    node.check(names::pick("shape", &node.word(), choices))
}

/// Reads the key `grid`, for cells of this `kind`.
fn read_lattice(node: &Node, kind: SpaceKind) -> Result<Lattice> {
    if kind == SpaceKind::Polar
        && let Some(rings) = node.as_integer()
    {
        let Ok(rings) = u64::try_from(rings) else {
            return Err(node.expected("a number of rings", "write one such as 12"));
        };
        return node.check(Lattice::rings(rings));
    }
    let [width, height] =
        if node.entries().is_some() { size_from_keys(node)? } else { size_as_typed(node)? };
    node.check(Lattice::shaped(kind, width, height))
}

/// Reads a size such as `{width: 30, height: 20}`.
fn size_from_keys(node: &Node) -> Result<[u64; 2]> {
    let fields = node.fields(GRID)?;
    let side = |name| match fields.get(name) {
        Some(length) => length.count(),
        None => Err(node.error(format!("`grid` needs `{name}`"), "give `width` and `height`")),
    };
    Ok([side("width")? as u64, side("height")? as u64])
}

/// Reads a size such as `30x20`, `20` or `[30, 20]`.
fn size_as_typed(node: &Node) -> Result<[u64; 2]> {
    // YAML would read `0x10` as sixteen, so a single value is read as the text that was typed.
    let typed = match node.text() {
        Ok(text) => node.with(Value::Text(text.into())),
        Err(_) => node.clone(),
    };
    if let Some(size) = typed.as_dimensions() {
        return Ok(size);
    }
    match typed.word().parse() {
        Ok(side) => Ok([side, side]),
        Err(_) => Err(node.expected("a grid size", "write it as 30x20, 20 or [30, 20]")),
    }
}
