//! Tables whose cells are objects, such as `{"wall": true}` or `{"north": false, ...}`.

use super::brackets::Bracketed;
use super::values::{self, ValueRow, Vocabulary};
use crate::maps::meaning::Meaning;
use crate::maps::plane::Plane;
use crate::maps::sides::ThinWalls;
use crate::maps::sides::bits::{self, NORTH_EAST_SOUTH_WEST};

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

/// Turns each cell's object into one value: `{"wall": true}` becomes `#`. Returns `None` if the
/// table has no thin walls and no cell says whether it is wall.
pub fn rows<'a>(
    table: &Bracketed<'a>,
    has_thin_walls: bool,
    vocabulary: &mut Vocabulary<'a>,
) -> Option<Vec<ValueRow<'a>>> {
    // Objects that never say which cells are wall are no map.
    let mut are_walls_known = has_thin_walls;
    let mut rows = Vec::new();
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
            cells.push(match marked_end(cell, vocabulary) {
                Some(Meaning::Start) => vocabulary.id("S"),
                Some(_) => vocabulary.id("G"),
                None if is_wall == Some(true) => vocabulary.id("#"),
                None => kind.or(cost(cell, vocabulary)).unwrap_or(vocabulary.id(".")),
            });
        }
        rows.push(ValueRow { written: row.written, cells });
    }
    if are_walls_known { Some(rows) } else { None }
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
