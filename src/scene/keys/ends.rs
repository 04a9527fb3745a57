//! The `start` and `goal` keys.

use crate::base::error::Result;
use crate::base::names::{self, Named};
use crate::scene::yaml::{Fields, Node};
use crate::space::{End, Ends, Grid, Lattice, Naming, Spot};

/// Each named place takes a pass over the grid, so a list may hold only so many.
const MAX_NAMED_PLACES: usize = 100;
/// A maze finds a start among the others by looking at each, so they must be few.
const MAX_STARTS: usize = 1000;

/// The value of `goal` for a search that goes on until its frontier is empty.
const NO_GOAL: &str = "none";

/// The cells that `start` and `goal` can name.
#[derive(Clone, Copy)]
pub struct KnownCells<'a> {
    pub lattice: &'a Lattice,
    /// Its map or graph, if it has one.
    pub grid: Option<&'a Grid>,
    pub naming: Option<&'a Naming>,
}

impl<'a> KnownCells<'a> {
    /// Its grid if that is a graph, whose nodes go by their names alone.
    pub fn graph_of_nodes(&self) -> Option<&'a Grid> {
        self.grid.filter(|grid| grid.graph().is_some())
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
        // A cell or a node that is really called "none" comes first.
        let is_none = names::fold(&node.word()) == NO_GOAL && end(node, known).is_err();
        ends.is_explored = is_none;
        ends.goals = if is_none { Vec::new() } else { list(node, "goal", known)? };
    }
    Ok(())
}

/// Reads one start or goal.
fn end(node: &Node, known: KnownCells<'_>) -> Result<End> {
    if let Some(graph) = known.graph_of_nodes() {
        return end_in_graph(node, graph);
    }
    if let Some(Naming::Listed(pairs)) = known.naming
        && let Some(written) = node.scalar()
        && let Some((_, cell)) = pairs.iter().find(|(name, _)| name == written.trim())
    {
        return Ok(End::Cell(*cell));
    }
    let word = node.word();
    let is_position = word.is_empty() || word.contains(|letter: char| letter.is_ascii_digit());
    if is_position { node.cell(known.lattice).map(End::Cell) } else { node.named().map(End::Spot) }
}

/// A graph has no corners or edges to name, but it has a `random` and a `farthest` node. A node
/// that is really called so comes first.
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
