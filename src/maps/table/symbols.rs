//! What the letters and signs of a table mean.

use super::interpretation::Interpretation;
use super::values::{SMALLEST_MAZE, TableValue, ValueTable};
use crate::maps::ends::WALLED;
use crate::maps::meaning::{END_LETTERS, Meaning};
use crate::maps::patches::Patches;
use crate::space::Ground;

/// What people write for a wall where a map has no `#`, the likeliest first.
const WALLS: [char; 10] = ['X', '%', '■', '▓', '⬛', '🧱', '@', 'W', '*', '+'];
/// What people write for the floor where a map has no dots or spaces, the likeliest first.
const FLOORS: [char; 8] = ['_', 'O', '-', '*', '·', '□', '⬜', '░'];
/// A map has at least this many cells for each goal. A commoner letter is a kind of ground.
const CELLS_PER_GOAL: usize = 8;
/// Even the smallest map may have this many goals, whatever [`CELLS_PER_GOAL`] says.
const FEW_GOALS: usize = 2;

/// `value` in upper case, if it is a single character.
fn symbol(value: &TableValue<'_>) -> Option<char> {
    let character: char = value.text.parse().ok()?;
    Some(character.to_ascii_uppercase())
}

/// How many undecided cells hold `wanted`.
fn count_undecided(meanings: &Interpretation<'_>, wanted: char) -> usize {
    let matching = meanings.undecided().filter(|value| symbol(value) == Some(wanted));
    matching.map(|value| value.count).sum()
}

/// Decides every value that is no number, as far as the table gives evidence.
pub fn infer(meanings: &mut Interpretation<'_>) {
    let has_number = |wanted| meanings.undecided().any(|value| value.number == Some(wanted));
    let is_binary = has_number(0.0) && has_number(1.0);
    // The sign `~` is water, which is an open cell too.
    let may_be_floor = |value: &TableValue<'_>| {
        value.number.is_some()
            || value.text.is_empty()
            || matches!(symbol(value), Some('.' | ' ' | '~'))
    };
    let has_floor = meanings.count(Meaning::FLOOR) > 0 || meanings.undecided().any(may_be_floor);

    decide_standard_signs(meanings, has_floor);
    for (letter, meaning) in END_LETTERS {
        if meanings.count(meaning) == 0 && count_undecided(meanings, letter) == 1 {
            assign_and_tell(meanings, letter, meaning);
        }
    }
    // In a table of 0 and 1, the module `numbers` will later make one of the two the wall.
    let has_wall = meanings.count(Meaning::WALL) > 0 || meanings.is_wall_given || is_binary;
    if !has_wall && let Some(sign) = other_wall(meanings, has_floor) {
        assign_and_tell(meanings, sign, Meaning::WALL);
    }
    if !has_floor
        && let Some(sign) = FLOORS.into_iter().find(|&sign| count_undecided(meanings, sign) > 0)
    {
        assign_and_tell(meanings, sign, Meaning::FLOOR);
    }
    // A `_` may still be undecided, if it has not become the floor. It gets its standard meaning.
    meanings.decide(|value| value.text == "_", Meaning::Ground(Ground::Outside));
}

/// Gives the standard signs and words their meanings, except those that this table uses otherwise.
fn decide_standard_signs(meanings: &mut Interpretation<'_>, has_floor: bool) {
    // These signs do not get their standard meanings.
    let mut withheld = Vec::new();
    for letter in ['B', 'E'] {
        if is_ground(meanings, letter) {
            withheld.push(letter);
        }
    }
    // A `_` usually means "outside", but in a table with no other floor it may be the floor. Notes,
    // which are `key: value` lines under the drawing, show that the file was written for this
    // program, and so uses the standard meaning.
    if !has_floor && !meanings.table.has_notes && count_undecided(meanings, '_') > 0 {
        if is_exported_mask(meanings.table) {
            meanings.facts.push("_ is outside the maze".to_owned());
        } else {
            withheld.push('_');
        }
    }
    let is_empty_missing = is_empty_missing(meanings);
    meanings.decide_each(|value| {
        if value.number.is_some() || (value.text.is_empty() && is_empty_missing) {
            return None;
        }
        match symbol(value) {
            Some(sign) if withheld.contains(&sign) => None,
            Some(sign) => Meaning::standard(sign),
            None => Meaning::of_word(value.text),
        }
    });
}

/// Whether an empty field is a missing value and not the floor. It is missing if the table has a 0,
/// or has costs and no walls.
fn is_empty_missing(meanings: &Interpretation<'_>) -> bool {
    let numbers = || meanings.undecided().filter_map(|value| value.number);
    let is_wall = |value: &TableValue<'_>| {
        symbol(value).is_some_and(|character| character == '#' || WALLS.contains(&character))
    };
    let has_wall = meanings.is_wall_given || meanings.undecided().any(is_wall);
    // A 0 is the floor already, and a table of costs with no walls gives every cell a number.
    let has_zero = numbers().any(|number| number == 0.0);
    // A 1 is no evidence of costs, since it often marks a wall or the plain floor.
    let has_costs = numbers().any(|number| number > 0.0 && number != 1.0);
    has_zero || (has_costs && !has_wall)
}

/// Whether `letter` is a kind of ground here. `B` and `E` usually mark goals, but may stand for
/// "block" and "empty". The letter is ground if it is common, or if it occurs more than once in a
/// table that has another letter for the goal.
fn is_ground(meanings: &Interpretation<'_>, letter: char) -> bool {
    let cells = count_undecided(meanings, letter);
    let has_other_goal =
        ['G', 'E'].iter().any(|&other| other != letter && count_undecided(meanings, other) > 0);
    let is_common = cells > FEW_GOALS && CELLS_PER_GOAL * cells > meanings.table.cell_count();
    (cells > 1 && has_other_goal) || is_common
}

/// The sign that is the wall of a table that has no `#`.
fn other_wall(meanings: &Interpretation<'_>, has_floor: bool) -> Option<char> {
    // Some other value must be left to be the floor.
    let has_other_ground = has_floor || meanings.undecided().count() > 1;
    // A drawing with `|` has its walls between the cells, and a `+` there is only a corner.
    let has_wall_lines = count_undecided(meanings, '|') > 0;
    if !has_other_ground || has_wall_lines {
        return None;
    }
    // A lone `X` or `@` is more likely an end than a wall, unless the ends are marked.
    let fewest = if meanings.has_ends() { 1 } else { 2 };
    WALLS.into_iter().find(|&sign| count_undecided(meanings, sign) >= fewest)
}

/// Whether `_` means "outside" in a table that has no other sign for the floor.
///
/// Most often `_` is then the floor. But mazereel writes `_` around a map that a mask has cut to a
/// shape, and all of that shape may be wall except for the start and the goals. Version 0.1.0 wrote
/// such a map with no note, so it must be recognised from the drawing alone.
fn is_exported_mask(table: &ValueTable<'_>) -> bool {
    let has_only_mask_signs = table.present().all(|value| "_#SG".contains(value.text));
    let has_rows_of_one_length = table.uneven_rows().next().is_none();
    let is_drawn_as_exported = table.is_drawn && has_only_mask_signs && has_rows_of_one_length;
    if !is_drawn_as_exported {
        return false;
    }
    let goals = table.positions("G");
    let [start] = table.positions("S")[..] else { return false };
    if goals.is_empty() {
        return false;
    }
    let patches = |signs: &str| Patches::of(&table.flags(|value| signs.contains(value.text)));
    let reaches_goal = |open_signs: &str| {
        let open = patches(open_signs);
        goals.iter().any(|&goal| open.joins(start, goal))
    };
    // `_` may well be the floor if there is an outer wall, and `_` leads from the start to a goal.
    let is_walled_maze = table.width.min(table.rows.len()) >= SMALLEST_MAZE
        && table.flags(|value| value.text == "#").edge_share(|is_wall| is_wall) >= WALLED
        && reaches_goal("_SG");
    // The parts of a mask are always joined by bridges, so an exported mask is one piece.
    let is_one_piece = patches("#SG").patches.len() == 1;
    // If the start touches a goal, the map can be solved with no floor at all.
    let needs_no_floor = reaches_goal("SG");
    needs_no_floor || (is_one_piece && !is_walled_maze)
}

/// Gives `sign` a meaning that is not its usual one, and tells the user.
fn assign_and_tell(meanings: &mut Interpretation<'_>, sign: char, meaning: Meaning) {
    let is_sign = |value: &TableValue<'_>| symbol(value) == Some(sign);
    let written = meanings.undecided().find(|value| is_sign(value));
    meanings.facts.extend(written.map(|value| meaning.fact_about(value.text)));
    meanings.decide(is_sign, meaning);
}
