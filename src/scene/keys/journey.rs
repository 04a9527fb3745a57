//! The keys `changes` and `sight`. Either turns a solver into a walker, which follows its plan
//! move by move and plans again when it learns that the walls are not as it thought.

use crate::base::error::Result;
use crate::scene::yaml::syntax::Syntax::{Either, Integer, List};
use crate::scene::yaml::syntax::{Key, NUMBERS, Syntax, key};
use crate::scene::yaml::{Fields, Node};
use crate::space::{Area, Change, Journey, Lattice};

const AREAS: Syntax = Either(&[NUMBERS, List(&NUMBERS)]);

#[rustfmt::skip]
pub const CHANGE: &[Key] = &[
    key("after", Integer, "How many moves the walker has made."),
    key("block", AREAS, "The cells that become wall, each [x, y] or [x, y, width, height]."),
    key("clear", AREAS, "The cells that become floor."),
];

const MAX_CHANGES: usize = 1000;

/// Reads the walker's journey, if the scene has a walker.
pub fn read(scene: &Fields<'_>, lattice: &Lattice) -> Result<Option<Journey>> {
    let Some(either_key) = scene.get("changes").or(scene.get("sight")) else { return Ok(None) };
    if !lattice.has_sides() {
        return Err(either_key.error(
            "a walker needs cells that can be walls, and a graph has none",
            "leave out `changes` and `sight`",
        ));
    }
    let mut journey = Journey::default();
    if let Some(node) = scene.get("changes") {
        let hint = "one change can block and clear many areas";
        for item in node.items_up_to(MAX_CHANGES, "changes", hint)? {
            journey.changes.push(change(item, lattice)?);
        }
    }
    if let Some(node) = scene.get("sight") {
        journey.sight = Some(node.integer(1, Journey::FARTHEST_SIGHT.into())? as u32);
    }
    Ok(Some(journey))
}

fn change(node: &Node, lattice: &Lattice) -> Result<Change> {
    let fields = node.fields(CHANGE)?;
    let block = areas(fields.get("block"), lattice)?;
    let clear = areas(fields.get("clear"), lattice)?;
    let has_areas = !block.is_empty() || !clear.is_empty();
    match fields.read("after", Node::count)? {
        Some(after) if has_areas => Ok(Change { after, block, clear }),
        _ => Err(node.error(
            "a change needs `after`, and `block` or `clear`",
            "write {after: 5, block: [x, y, width, height]}",
        )),
    }
}

/// Reads one area or a list of areas. A key that is left out gives an empty list.
pub fn areas(node: Option<&Node>, lattice: &Lattice) -> Result<Vec<Area>> {
    let Some(node) = node else { return Ok(Vec::new()) };
    node.groups().iter().map(|item| item.area(lattice)).collect()
}
