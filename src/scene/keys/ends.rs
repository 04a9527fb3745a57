//! The `start` and `goal` keys.

use crate::base::error::Result;
use crate::base::names::Named;
use crate::scene::yaml::{Fields, Node};
use crate::space::{End, Ends, Grid, Lattice, Naming, Spot};

/// Each named place takes a pass over the grid, so a list may hold only so many.
const MAX_NAMED_PLACES: usize = 100;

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

/// Lays the scene's own ends over `ends`.
pub fn read(scene: &Fields<'_>, known: KnownCells<'_>, ends: &mut Ends) -> Result<()> {
    if let Some(node) = scene.get("start") {
        ends.start = end(node, known)?;
        if ends.start == End::Spot(Spot::Farthest) {
            let hint = "it means the farthest from the start";
            return Err(node.error("only a goal can be `farthest`", hint));
        }
    }
    if let Some(node) = scene.get("goal") {
        ends.goals = goals(node, known)?;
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

fn goals(node: &Node, known: KnownCells<'_>) -> Result<Vec<End>> {
    // On a grid `[3, 4]` is one cell, and in a graph it is two nodes.
    let items = if known.graph_of_nodes().is_some() { node.items() } else { node.groups() };
    let goals: Vec<End> = items.iter().map(|goal| end(goal, known)).collect::<Result<_>>()?;
    if goals.is_empty() {
        let hint = "give at least one, or leave `goal` out";
        return Err(node.error("the list of goals is empty", hint));
    }
    let named_places = goals.iter().filter(|goal| matches!(goal, End::Spot(_)));
    if named_places.count() > MAX_NAMED_PLACES {
        let message = "the goals are past the limit of 100 named places";
        return Err(node.error(message, "give cells as [x, y]"));
    }
    Ok(goals)
}
