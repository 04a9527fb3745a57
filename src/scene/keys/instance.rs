//! Reads the maps of libMultiRobotPlanning and its ports, which give a size, obstacles and agents.
//! These maps are YAML, and so are read here and not in `maps`. Their y axis points up.

use std::path::Path;

use crate::base::error::Result;
use crate::base::paths::{Scope, has_ending};
use crate::base::text::Text;
use crate::maps::{Map, plans};
use crate::scene::yaml::syntax::Syntax::Any;
use crate::scene::yaml::syntax::{Key, NUMBERS, key};
use crate::scene::yaml::{MAX_SCENE_BYTES, Node};
use crate::space::{Agent, Grid, Ground, Lattice, MAX_AGENTS};

const INSTANCE: &[Key] = &[key("map", Any, "The grid."), key("agents", Any, "The agents.")];
const GRID: &[Key] =
    &[key("dimensions", NUMBERS, "The size."), key("obstacles", Any, "The blocked cells.")];
const AGENT: &[Key] = &[
    key("name", Any, "What a schedule calls it. Here its path is found by its start."),
    key("start", NUMBERS, "Its start."),
    key("goal", NUMBERS, "Its goal."),
];

/// Reads the file at `path` if it is an instance, which is libMultiRobotPlanning's word for a map
/// with its agents. The name of such a file ends in `.yaml` or `.yml`.
pub fn read_file(path: &Path) -> Result<Option<Map>> {
    if !has_ending(path, &["yaml", "yml"]) {
        return Ok(None);
    }
    let text = Text::read(path, MAX_SCENE_BYTES)?;
    if !plans::is_instance(&text) {
        return Ok(None);
    }
    read(&Node::parse(text, Scope::default())?).map(Some)
}

/// Reads an instance such as this:
///
/// ```yaml
/// map: {dimensions: [3, 2], obstacles: [[1, 1]]}
/// agents: [{name: agent0, start: [0, 0], goal: [2, 1]}]
/// ```
fn read(root: &Node) -> Result<Map> {
    let instance = root.fields(INSTANCE)?;
    // Where a key is missing, its parent stands in, so that the error has a place to point at.
    let map_node = instance.get("map").unwrap_or(root);
    let fields = map_node.fields(GRID)?;
    let size = fields.get("dimensions").unwrap_or(map_node);
    let Some([width, height]) = size.as_dimensions() else {
        return Err(size.expected("the size of the map", "write `dimensions: [width, height]`"));
    };
    let lattice = size.check(Lattice::new(width, height))?.with_y_running_up();
    let mut map = Map::new(Grid::open(lattice));
    if let Some(obstacles) = fields.get("obstacles") {
        for obstacle in obstacles.items() {
            map.grid.set_ground(obstacle.cell(&lattice)?, Ground::Blocked);
        }
    }

    let Some(listed) = instance.get("agents") else { return Ok(map) };
    for item in listed.items_up_to(MAX_AGENTS, "agents", "give fewer")? {
        let fields = item.fields(AGENT)?;
        // `role` is the key to read: `start` or `goal`.
        let open_cell = |role: &str| match fields.get(role) {
            Some(node) => node.check(map.grid.check_open(role, node.cell(&lattice)?)),
            None => Err(item.error(format!("this agent has no `{role}`"), "write it as [x, y]")),
        };
        let agent = Agent { start: open_cell("start")?, goal: open_cell("goal")? };
        map.agents.push(agent);
    }
    Ok(map)
}
