//! The `terrain` key: what cells cost to enter.

use crate::base::error::Result;
use crate::scene::yaml::Node;
use crate::scene::yaml::syntax::Syntax::{List, Number};
use crate::scene::yaml::syntax::{Key, NUMBERS, key};
use crate::space::{Area, Factor, Lattice, Terrain};

#[rustfmt::skip]
pub const TERRAIN: &[Key] = &[
    key("random", List(&Number), "[min, max]: each cell on its own."),
    key("hills", List(&Number), "[min, max]: smooth hills."),
];

#[rustfmt::skip]
pub const PATCH: &[Key] = &[
    key("area", NUMBERS, "[x, y] or [x, y, width, height]."),
    key("cost", Number, "What its cells cost to enter."),
];

/// Reads `terrain`. It is one patch such as `{area: [0, 0, 3, 2], cost: 4}`, a list of patches, or
/// one of the kinds of random terrain.
pub fn read(node: &Node, lattice: &Lattice) -> Result<Terrain> {
    let is_one_patch = node.child("area").is_some() || node.child("cost").is_some();
    if is_one_patch || node.list().is_some() {
        let patches = node.items().iter().map(|item| patch(item, lattice));
        return Ok(Terrain::Areas(patches.collect::<Result<_>>()?));
    }
    let fields = node.fields(TERRAIN)?;
    fields.refuse_both("random", "hills")?;
    if let Some(costs) = fields.get("random") {
        return Ok(Terrain::Random(range(costs)?));
    }
    if let Some(costs) = fields.get("hills") {
        return Ok(Terrain::Hills(range(costs)?));
    }
    Err(node.error("`terrain` is empty", "write {random: [1, 9]} or {hills: [1, 9]}"))
}

/// Reads one patch: an area, and what its cells cost to enter.
fn patch(node: &Node, lattice: &Lattice) -> Result<(Area, Factor)> {
    let fields = node.fields(PATCH)?;
    match (fields.get("area"), fields.get("cost")) {
        (Some(area), Some(cost)) => Ok((area.area(lattice)?, cost.factor()?)),
        _ => Err(node.error(
            "a patch of terrain needs `area` and `cost`",
            "write {area: [x, y, width, height], cost: 4}",
        )),
    }
}

/// Reads the lowest and the highest cost.
fn range(node: &Node) -> Result<[Factor; 2]> {
    if let Some([low, high]) = node.list() {
        let low = low.factor()?;
        let high = high.factor()?;
        if low <= high {
            return Ok([low, high]);
        }
    }
    Err(node.expected("[min, max]", "give the lower cost first, as in [1, 9]"))
}
