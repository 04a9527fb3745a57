//! The `start` and `goal` keys. An end is a start or a goal.

use crate::base::error::Result;
use crate::base::names::{self, Named};
use crate::maps::{Map, Projection};
use crate::scene::yaml::syntax::Syntax::{Either, List, Name, Number, Text};
use crate::scene::yaml::syntax::{Key, NUMBERS, Syntax, key};
use crate::scene::yaml::{Fields, Node, Value};
use crate::space::{Cell, End, Ends, Grid, Lattice, Naming, Spot};

/// One start or goal.
pub const PLACE: Syntax = Either(&[NUMBERS, Name(Spot::names), Text, Syntax::Map("point", POINT)]);

/// The keys of a start or a goal that is given by where it lies in the world.
#[rustfmt::skip]
const POINT: &[Key] = &[
    key("lat", Number, "Degrees north. With `lon`, it picks the nearest node of a street graph."),
    key("lon", Number, "Degrees east."),
    key("metres", List(&Number), "[x, y] on an occupancy map, by its origin and resolution."),
];

/// A named place is a word such as `center` or `farthest`. Finding one takes a pass over the grid,
/// so a list may hold only this many named places.
const MAX_NAMED_PLACES: usize = 100;
/// To tell whether a cell is a start, each start is checked in turn. So the starts must be few.
const MAX_STARTS: usize = 1000;

/// The value of `goal` for a search that goes on until its frontier is empty.
const NO_GOAL: &str = "none";

/// The cells that `start` and `goal` can name.
#[derive(Clone, Copy)]
pub struct KnownCells<'a> {
    pub lattice: &'a Lattice,
    /// The scene's map or graph, if it has one.
    pub map: Option<&'a Map>,
    /// The names that the scene's `names` key gives to cells.
    pub naming: Option<&'a Naming>,
}

impl<'a> KnownCells<'a> {
    /// The map's `Grid`, if the map is a graph. The nodes of a graph go by their names alone.
    pub fn graph_of_nodes(&self) -> Option<&'a Grid> {
        let grid = &self.map?.grid;
        if grid.graph().is_some() { Some(grid) } else { None }
    }
}

/// Replaces the start and the goals in `ends` with any that the scene gives.
pub fn read(scene: &Fields<'_>, known: KnownCells<'_>, ends: &mut Ends) -> Result<()> {
    if let Some(node) = scene.get("start") {
        let starts = list(node, "start", known)?;
        if starts.len() > MAX_STARTS {
            return Err(node.error("the starts are past the limit of 1,000", "give fewer"));
        }
        if starts.len() > 1 && starts.contains(&End::Spot(Spot::Farthest)) {
            return Err(node.error("`farthest` cannot be one of several starts", "give it alone"));
        }
        ends.start = starts[0];
        ends.other_starts = starts[1..].to_vec();
    }
    if let Some(node) = scene.get("goal") {
        // `end` succeeds if a cell or a node is really called "none", and then that is the goal.
        let has_no_goal = names::fold(&node.word()) == NO_GOAL && end(node, known).is_err();
        ends.has_no_goal = has_no_goal;
        ends.goals = if has_no_goal { Vec::new() } else { list(node, "goal", known)? };
    }
    Ok(())
}

/// Reads one start or goal.
pub fn end(node: &Node, known: KnownCells<'_>) -> Result<End> {
    if node.entries().is_some() {
        return cell_at_point(node, known).map(End::Cell);
    }
    if let Some(graph) = known.graph_of_nodes() {
        let end = end_in_graph(node, graph);
        let has_degrees =
            known.map.is_some_and(|map| matches!(map.projection, Projection::Degrees { .. }));
        // On a street graph, `66.5,25.7` was probably meant as a latitude and a longitude.
        if end.is_err()
            && has_degrees
            && let Some([first, second]) = decimal_pair(node)
        {
            let hint = format!("for the nearest one, write {{lat: {first}, lon: {second}}}");
            return Err(node.expected("the name of a node", &hint));
        }
        return end;
    }
    let is_measured_in_metres = known.map.is_some_and(|map| map.robot_frame.is_some());
    if is_measured_in_metres && let Some([x, y]) = decimal_pair(node) {
        let hint = format!("write {{metres: [{x}, {y}]}}, or whole numbers for a column and a row");
        return Err(node.error("these look like metres, and not like a cell", hint));
    }
    if let Some(Naming::Listed(pairs)) = known.naming
        && let Some(written) = node.scalar()
        && let Some((_, cell)) = pairs.iter().find(|(name, _)| name == written.trim())
    {
        return Ok(End::Cell(*cell));
    }
    let word = node.word();
    // What is left is a position, such as `3,4`, or a named place, such as `center`. A position may
    // also be a list, such as `[3, 4]`, whose word is empty.
    let is_position = word.is_empty() || word.contains(|letter: char| letter.is_ascii_digit());
    if is_position { node.cell(known.lattice).map(End::Cell) } else { node.named().map(End::Spot) }
}

/// Reads `{lat: 66.5, lon: 25.7}` or `{metres: [x, y]}`.
fn cell_at_point(node: &Node, known: KnownCells<'_>) -> Result<Cell> {
    let fields = node.fields(POINT)?;
    match (fields.get("lat"), fields.get("lon"), fields.get("metres")) {
        (Some(latitude), Some(longitude), None) => {
            let latitude = latitude.number(-90.0, 90.0)?;
            let longitude = longitude.number(-180.0, 180.0)?;
            if let Some(map) = known.map
                && let Some(graph) = map.grid.graph()
            {
                return node.check(map.projection.nearest_node(graph, latitude, longitude));
            }
            Err(node.error("only a graph has latitudes and longitudes", "give a cell as [x, y]"))
        }
        (None, None, Some(metres)) => {
            let Some([x, y]) = metres.as_pair() else {
                return Err(metres.expected("a point", "write it as [x, y]"));
            };
            let Some(frame) = known.map.and_then(|map| map.robot_frame) else {
                let hint = "that takes the YAML file of a ROS map, with `resolution` and `origin`";
                return Err(node.error("this map is not measured in metres", hint));
            };
            node.check(frame.cell_at(known.lattice, [x, y]))
        }
        _ => Err(node.expected("a point", "write {lat: 66.5, lon: 25.7} or {metres: [x, y]}")),
    }
}

/// The two numbers of `[6.0, 10]` or `6.0,10`, if either is written with a decimal point.
fn decimal_pair(node: &Node) -> Option<[f64; 2]> {
    let has_point =
        |part: &Node| matches!(part.value, Value::Float(_)) || part.word().contains('.');
    if node.items().iter().any(has_point) { node.as_pair() } else { None }
}

/// Reads one start or goal of a graph. A graph has no places such as `top-left`, but it has a
/// `random` and a `farthest` node. If a node really has one of these two names, that node is meant.
fn end_in_graph(node: &Node, graph: &Grid) -> Result<End> {
    let Ok(name) = node.text() else {
        return Err(node.expected("the name of a node", "a graph has no rows and columns"));
    };
    match (graph.named(&name), Spot::parse(&name)) {
        (Ok(cell), _) => Ok(End::Cell(cell)),
        (Err(_), Ok(spot @ (Spot::Random | Spot::Farthest))) => Ok(End::Spot(spot)),
        (Err(error), _) => Err(node.blame(error)),
    }
}

/// Reads the one or more ends that the scene gives under `key`.
fn list(node: &Node, key: &str, known: KnownCells<'_>) -> Result<Vec<End>> {
    // On a grid `[3, 4]` is one cell, and in a graph it is two nodes.
    let items = if known.graph_of_nodes().is_some() { node.items() } else { node.groups() };
    let ends: Vec<End> = items.iter().map(|item| end(item, known)).collect::<Result<_>>()?;
    if ends.is_empty() {
        let hint = format!("give at least one, or leave `{key}` out");
        return Err(node.error(format!("the list of {key}s is empty"), hint));
    }
    let named_places = ends.iter().filter(|end| matches!(end, End::Spot(_)));
    if named_places.count() > MAX_NAMED_PLACES {
        let message = format!("the {key}s are past the limit of 100 named places");
        return Err(node.error(message, "give cells as [x, y]"));
    }
    Ok(ends)
}
