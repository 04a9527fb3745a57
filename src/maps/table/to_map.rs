//! Turns a table of values into a map.

use super::interpretation::Interpretation;
use super::values::{TableValue, ValueTable};
use super::{numbers, symbols, unknown};
use crate::base::error::{Error, Result};
use crate::base::text::Line;
use crate::maps::doubt::Unexplained;
use crate::maps::foreign;
use crate::maps::map::{Map, Reading};
use crate::maps::meaning::Meaning;
use crate::maps::options::{MapFormat, MapOptions, Setting};
use crate::maps::rows::may_separate_thousands;
use crate::maps::sides::bits;
use crate::space::{Grid, Lattice, MAX_SIDE};

/// A list of points, edges or rectangles has no more columns than this.
const WIDEST_LIST: usize = 4;
/// A list has more different numbers than this. A table with this many or fewer may be a narrow
/// map, in which each number stands for a kind of cell.
const MOST_CELL_CODES: usize = 4;

/// Infers what the values mean, and makes the map.
pub fn infer(table: &ValueTable<'_>, options: &MapOptions) -> Reading {
    let mut meanings = Interpretation::new(table, options)?;
    symbols::infer(&mut meanings);
    // A table is ragged if its rows differ in length. Only a drawing with the standard characters
    // may be ragged, since an editor may have cut the spaces off the ends of its rows.
    let may_be_ragged =
        table.is_drawn && table.present().any(|value| matches!(value.text, " " | "." | "#" | "█"));
    // A fault in the shape is reported only once the file is taken for a map. Prose has uneven
    // rows too, and should be refused as no map at all.
    let checked_shape = check_shape(table, may_be_ragged);
    let is_explained = options.explains_values() || table.has_notes;
    let is_known_to_be_a_map = options.format.is_some() || (is_explained && checked_shape.is_ok());
    if !is_known_to_be_a_map && unknown::is_no_map(&meanings) {
        return Err(table.blame_top(foreign::unknown()).into());
    }
    let lattice = checked_shape?;
    if !is_known_to_be_a_map {
        if let Some(map) = as_side_bits(table) {
            return Ok(map);
        }
        refuse_list(table)?;
    }
    refuse_unclear_thousands(&meanings)?;
    // If the user named the walls, an empty cell becomes floor below.
    if options.wall.is_empty() {
        refuse_empty_cell(&meanings)?;
    }
    numbers::infer(&mut meanings, options)?;
    if !options.wall.is_empty() {
        // The user named the walls, so other values are floor. Two kinds stay undecided, and are
        // refused below: a tab could stand for any number of cells, and a cost that is out of range
        // is no plain floor.
        let is_floor =
            |value: &TableValue<'_>| value.text != "\t" && !unknown::is_cost_out_of_range(value);
        meanings.decide(is_floor, Meaning::FLOOR);
    }
    if let Some(unexplained) = unknown::find_unexplained(&meanings) {
        return Err(unexplained);
    }
    let padding = Meaning::FLOOR;
    Ok(build(meanings, lattice, padding)?)
}

/// Whether `rows` are a layout of the Berkeley Pacman projects: walls of `%` from the first row on,
/// and a `P`. In such a layout each dot is food, and so a goal. Without the `P`, dots are more
/// likely to be floor.
pub fn is_pacman(rows: &[Line<'_>]) -> bool {
    let top = rows[0].text.trim();
    let holds = |characters: &[char]| rows.iter().any(|row| row.text.contains(characters));
    let is_top_mostly_wall = 2 * top.matches('%').count() > top.len();
    is_top_mostly_wall && holds(&['P', 'p']) && !holds(&['#'])
}

/// Gives the values the meanings that they have in Pacman. Ghosts and capsules are floor.
pub fn as_pacman(table: &ValueTable<'_>, options: &MapOptions) -> Result<Map> {
    let mut meanings = Interpretation::new(table, options)?;
    meanings.decide(|value| value.text == "%", Meaning::WALL);
    meanings.decide(|value| value.text.eq_ignore_ascii_case("P"), Meaning::Start);
    meanings.decide(|value| value.text == ".", Meaning::Goal);
    meanings.decide(|_| true, Meaning::FLOOR);
    let may_be_ragged = true;
    let padding = Meaning::WALL;
    build(meanings, check_shape(table, may_be_ragged)?, padding)
}

/// The lattice that the rows fill. With `may_be_ragged`, rows may differ in length.
fn check_shape(table: &ValueTable<'_>, may_be_ragged: bool) -> Result<Lattice> {
    if let Some(fault) = &table.fault {
        return Err(fault.clone());
    }
    if table.width.max(table.rows.len()) > MAX_SIDE as usize {
        let error = Error::input("this map is past the limit of 4,096 cells a side");
        return Err(table.blame_top(error.hint("cut out the part that you need")));
    }
    if !may_be_ragged && let Some(row) = table.uneven_rows().next() {
        let length = row.cells.len();
        let usual = table.usual_width();
        let error =
            Error::input(format!("the length of this row is {length}, and of most others {usual}"));
        return Err(table.blame(row.written, error.hint("give every row a value for each cell")));
    }
    let lattice = Lattice::new(table.width as u64, table.rows.len() as u64);
    lattice.map_err(|error| table.blame_top(error))
}

/// Fails if the table looks like a list of points, edges or rectangles. Such a list has a row for
/// each item, and so has few columns and many different numbers.
fn refuse_list(table: &ValueTable<'_>) -> Result<(), Unexplained> {
    let is_tall_and_narrow = table.width <= WIDEST_LIST && table.rows.len() > 2 * table.width;
    let is_list = !table.is_drawn
        && is_tall_and_narrow
        && table.present().all(|value| value.number.is_some())
        && table.present().count() > MOST_CELL_CODES;
    if !is_list {
        return Ok(());
    }
    let error =
        table.blame_top(foreign::unknown_because("it looks like a list of points or edges"));
    Err(Unexplained { error, answers: vec![vec![Setting::Format(MapFormat::Table)]] })
}

/// Fails at a cost whose comma or point might separate thousands. Usually `1,200` is unclear. If
/// another cost, such as `2,5`, shows that the comma is the decimal sign, then `1.200` is unclear
/// instead.
fn refuse_unclear_thousands(meanings: &Interpretation<'_>) -> Result<()> {
    let numbers = || meanings.undecided().filter(|value| value.number.is_some());
    let has_decimal_comma =
        numbers().any(|value| value.text.contains(',') && !may_separate_thousands(value.text));
    let unclear_sign = if has_decimal_comma { '.' } else { ',' };
    let is_unclear = |text: &&str| text.contains(unclear_sign) && may_separate_thousands(text);
    let Some(text) = numbers().map(|value| value.text).find(is_unclear) else { return Ok(()) };
    let error = Error::input(format!("`{text}` could be over a thousand, or have decimals"));
    Err(meanings.table.blame(text, error.hint("write numbers with no sign between thousands")))
}

/// Fails at an empty cell that `symbols::infer` did not take for floor.
fn refuse_empty_cell(meanings: &Interpretation<'_>) -> Result<(), Unexplained> {
    let table = meanings.table;
    if !meanings.undecided().any(|value| value.text.is_empty()) {
        return Ok(());
    }
    let is_empty = |&id: &u32| table.values[id as usize].text.is_empty();
    let row = table.rows.iter().find(|row| row.cells.iter().any(is_empty));
    let error = Error::input("a cell of this row has no value").hint("fill it in");
    let answer = |meaning| vec![Setting::Legend(vec![(String::new(), meaning)])];
    Err(Unexplained {
        error: table.blame(row.map_or("", |row| row.written), error),
        answers: vec![answer(Meaning::FLOOR), answer(Meaning::WALL)],
    })
}

/// Tries to read the table as a maze in which each value is a sum of the bits 1, 2, 4 and 8, one
/// for each side of its cell. A value may be written in decimal or as a hexadecimal digit.
fn as_side_bits(table: &ValueTable<'_>) -> Option<Map> {
    let mut sum_by_id = vec![0; table.values.len()];
    for (id, value) in table.values.iter().enumerate() {
        let is_in_some_cell = value.count > 0;
        if is_in_some_cell {
            sum_by_id[id] = side_sum(value)?;
        }
    }
    // Small numbers alone are more likely costs or kinds of ground.
    if sum_by_id.iter().all(|&sum| sum < bits::LAST_SIDE) {
        return None;
    }
    let padding = 0;
    bits::find_maze(&table.plane(&sum_by_id, padding))
}

/// `value` as a whole number from 0 to 15, if it is one.
fn side_sum(value: &TableValue<'_>) -> Option<u8> {
    if let Some(number) = value.number {
        return (0..=bits::ALL_SIDES).find(|&sum| f64::from(sum) == number);
    }
    let sum = u8::from_str_radix(value.text, 16).ok()?;
    if sum <= bits::ALL_SIDES { Some(sum) } else { None }
}

/// Makes the map, once every value has a meaning. `padding` fills out short rows.
fn build(interpretation: Interpretation<'_>, lattice: Lattice, padding: Meaning) -> Result<Map> {
    let Interpretation { table, meaning_by_id, facts, guess, .. } = interpretation;
    // This only chooses what the map is called. Rows such as `0110` have one character for each
    // cell, as a drawing has, but their `0` marks them as a table of numbers.
    let is_blocks = table.is_drawn && table.present().all(|value| value.text != "0");
    let kind = if is_blocks { "map of blocks" } else { "table" };
    let mut map = Map::of_kind(kind, Grid::open(lattice));
    map.inferred.facts = facts;
    map.inferred.guess = guess;
    for (row, y) in table.rows.iter().zip(0..) {
        for (x, cell) in lattice.cells_in(lattice.row(y)).enumerate() {
            let meaning =
                row.cells.get(x).and_then(|&id| meaning_by_id[id as usize]).unwrap_or(padding);
            map.assign(cell, meaning).map_err(|error| table.blame(row.written, error))?;
        }
    }
    Ok(map)
}
