//! Tables whose cells are objects, such as `{"wall": true}` or `{"north": false, ...}`.

use super::brackets::Bracketed;
use super::unknown;
use super::values::{self, ValueRow, ValueTable, Vocabulary};
use crate::base::error::Result;
use crate::maps::map::Map;
use crate::maps::meaning::Meaning;
use crate::maps::options::MapOptions;
use crate::maps::plane::Plane;
use crate::maps::sides::ThinWalls;
use crate::maps::sides::bits::{self, NORTH_EAST_SOUTH_WEST};
use crate::space::{Factor, Ground};

/// The keys of each side, in the order of [`NORTH_EAST_SOUTH_WEST`].
const SIDE_KEYS: [&[&str]; 4] = [
    &["north", "n", "top", "up"],
    &["east", "e", "right"],
    &["south", "s", "bottom", "down"],
    &["west", "w", "left"],
];

/// The end (start or goal) that a key such as `startPoint` or `exit` is about.
pub fn end_named_by(key: &str) -> Option<Meaning> {
    let begins_with_any = |words: &[&str]| words.iter().any(|word| key.starts_with(word));
    if begins_with_any(&["start", "entr", "begin"]) {
        Some(Meaning::Start)
    } else if begins_with_any(&["goal", "end", "exit", "finish", "target", "dest"]) {
        Some(Meaning::Goal)
    } else {
        None
    }
}

/// The value with this `id` as a flag. `false` and 0 are false, and `true` and all other numbers
/// are true. Any other text gives `None`.
fn flag(id: u32, vocabulary: &Vocabulary<'_>) -> Option<bool> {
    Some(values::number(vocabulary.text(id))? != 0.0)
}

/// The walls between the cells, if every cell names its four sides. The outer wall shows whether
/// `true` means a wall or a passage.
pub fn thin_walls(table: &Bracketed<'_>, vocabulary: &Vocabulary<'_>) -> Option<ThinWalls> {
    // Each cell becomes a sum with one bit for each side, as `bits` reads it.
    let mut sums = Vec::new();
    for cell in table.items().flat_map(Bracketed::items) {
        let mut sum = 0;
        for (bit, keys) in SIDE_KEYS.iter().enumerate() {
            sum |= u8::from(flag(cell.field(keys)?, vocabulary)?) << bit;
        }
        sums.push(sum);
    }
    let width = table.items().next()?.items().count();
    let height = table.items().count();
    if sums.len() != width * height {
        return None;
    }
    let (_, walls) =
        bits::plausible_walls(&Plane { width, height, values: sums }, NORTH_EAST_SOUTH_WEST)?;
    Some(walls)
}

/// A cost that the table has no room for, since its cell holds a kind, a wall or an end.
pub struct CellCost {
    /// The column and the row of the cell.
    position: [usize; 2],
    /// The id of the cost as it is written.
    id: u32,
}

/// Turns each cell's object into one value: `{"wall": true}` becomes `#`. The costs that those
/// values leave out are returned too, for [`take_costs`]. Returns `None` if the table has no thin
/// walls and no cell says whether it is wall.
pub fn rows<'a>(
    table: &Bracketed<'a>,
    has_thin_walls: bool,
    vocabulary: &mut Vocabulary<'a>,
) -> Option<(Vec<ValueRow<'a>>, Vec<CellCost>)> {
    // Objects that never say which cells are wall are no map.
    let mut are_walls_known = has_thin_walls;
    let mut rows = Vec::new();
    let mut costs = Vec::new();
    for row in table.items() {
        let mut cells = Vec::new();
        for cell in row.items() {
            let is_wall = is_wall(cell, vocabulary);
            // A kind is a value such as `"type": "wall"`, whose meaning is inferred later. It is
            // read only if nothing else tells where the walls are.
            let needs_kind = is_wall.is_none() && !has_thin_walls;
            let kind =
                if needs_kind { cell.field(&["type", "kind", "state", "value"]) } else { None };
            if is_wall.is_some() || kind.is_some() {
                are_walls_known = true;
            }
            let sign = match marked_end(cell, vocabulary) {
                Some(Meaning::Start) => Some(vocabulary.id("S")),
                Some(_) => Some(vocabulary.id("G")),
                None if is_wall == Some(true) => Some(vocabulary.id("#")),
                None => kind,
            };
            let cost = cost(cell, vocabulary);
            if sign.is_some()
                && let Some(id) = cost
            {
                costs.push(CellCost { position: [cells.len(), rows.len()], id });
            }
            cells.push(sign.or(cost).unwrap_or(vocabulary.id(".")));
        }
        rows.push(ValueRow { written: row.written, cells });
    }
    if are_walls_known { Some((rows, costs)) } else { None }
}

/// Sets each of `costs` on `map`, if its cell has turned out to be floor.
pub fn take_costs(
    map: &mut Map,
    costs: &[CellCost],
    table: &ValueTable<'_>,
    options: &MapOptions,
) -> Result<()> {
    let mut has_placeholders = false;
    for &CellCost { position: [x, y], id } in costs {
        let Some(cell) = map.cell_at([x, y]) else { continue };
        // A cost that the user's legend gives to a kind of cell overrides the file.
        let kind = &table.values[table.rows[y].cells[x] as usize];
        let has_given_cost = matches!(options.legend.get(kind.text), Some(Meaning::Cost(_)));
        if map.grid.ground(cell) != Ground::Floor || has_given_cost {
            continue;
        }
        let cost = &table.values[id as usize];
        // Programs save a cost such as -1 or `Infinity` for a cell that has none yet.
        if cost.number.is_some_and(|number| number <= 0.0 || number.is_infinite()) {
            has_placeholders = true;
            continue;
        }
        let Some(factor) = cost.number.and_then(|number| Factor::new(number).ok()) else {
            return Err(table.blame(table.rows[y].written, unknown::unusable_cost(cost.text)));
        };
        map.grid.set_cost(cell, factor);
    }
    if has_placeholders {
        map.note("on its floor, a cost that is infinite or not above 0 is not used");
    }
    Ok(())
}

/// Whether `cell` is wall, or `None` if it has no flag that says so either way.
fn is_wall(cell: &Bracketed<'_>, vocabulary: &Vocabulary<'_>) -> Option<bool> {
    let is_set = |keys: &[&str]| flag(cell.field(keys)?, vocabulary);
    let is_open = is_set(&["walkable", "passable"]);
    is_set(&["wall", "blocked", "obstacle", "solid"]).or(is_open.map(|is_open| !is_open))
}

/// Whether a flag such as `isStart: true` marks `cell` as the start or as a goal.
fn marked_end(cell: &Bracketed<'_>, vocabulary: &Vocabulary<'_>) -> Option<Meaning> {
    cell.children.iter().find_map(|child| match child.values[..] {
        [id] if flag(id, vocabulary) == Some(true) => end_named_by(&child.plain_key()),
        _ => None,
    })
}

/// The id of the cost of `cell`. No move is free, so a cost of 0 is ignored.
fn cost(cell: &Bracketed<'_>, vocabulary: &Vocabulary<'_>) -> Option<u32> {
    let id = cell.field(&["cost", "weight"])?;
    if values::number(vocabulary.text(id))? == 0.0 { None } else { Some(id) }
}
