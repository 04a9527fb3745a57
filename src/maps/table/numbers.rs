//! What the numbers of a table mean.
//!
//! Most programs use 1 for a wall, but some use 0, as tables of costs do, and some have a code for
//! each kind of cell. So 1 is taken as the wall only where nothing in the map contradicts that.
//!
//! The *ends* are the start and the goals. A *door* is a gap in the outer wall. A *field* is a map
//! with no outer wall, whose ends are usually its top left and its bottom right corner.

use super::interpretation::Interpretation;
use super::values::{SMALLEST_MAZE, TableValue, ValueTable};
use crate::base::error::Error;
use crate::maps::doubt::{Answer, Guess, Unexplained};
use crate::maps::ends::WALLED;
use crate::maps::meaning::Meaning;
use crate::maps::options::{MapFormat, MapOptions, Setting};
use crate::maps::patches::Patches;
use crate::maps::plane::{Plane, runs};
use crate::space::Factor;

/// A table of codes has no more kinds of ground than this, besides its ends.
const MOST_GROUND_CODES: usize = 4;
/// A table of codes has at least this many kinds of ground: a wall and a floor.
const FEWEST_GROUND_CODES: usize = 2;
/// The number of ends in a map with one start and one goal.
const BOTH_ENDS: usize = 2;
/// In a smaller table, any value may occur just once by chance.
const FEWEST_CELLS_FOR_CODES: usize = 16;
/// An outer wall with only a way in and a way out leaves no doubt, even if no path joins them.
const USUAL_DOORS: usize = 2;
/// An outer wall with more doors than this may be an accident.
const MOST_DOORS: usize = 4;
/// The obstacles of a field cover at most this share of its border.
const MOST_FIELD_BORDER: f64 = 0.6;

/// A smaller open area is a hole, and not a maze.
const FEWEST_OPEN_CELLS: usize = 3;

/// One number of a table, however it is written.
#[derive(Clone, Copy)]
struct Tally {
    number: f64,
    /// How many cells have it.
    count: usize,
}

/// A test for the values that equal `number`, however they are written.
fn equals(number: f64) -> impl Fn(&TableValue<'_>) -> bool + Copy {
    move |value| value.number == Some(number)
}

/// Each undecided number, in rising order. Values such as `1` and `1.0` share a tally.
fn undecided(meanings: &Interpretation<'_>) -> Vec<Tally> {
    let tally = |value: &TableValue<'_>| Some(Tally { number: value.number?, count: value.count });
    let mut written: Vec<Tally> = meanings.undecided().filter_map(tally).collect();
    written.sort_unstable_by(|a, b| a.number.total_cmp(&b.number));
    let mut tallies: Vec<Tally> = Vec::new();
    for next in written {
        match tallies.last_mut() {
            Some(previous) if previous.number == next.number => previous.count += next.count,
            _ => tallies.push(next),
        }
    }
    tallies
}

/// Decides each number for which the table gives evidence. The others stay undecided.
pub fn infer(meanings: &mut Interpretation<'_>, options: &MapOptions) -> Result<(), Unexplained> {
    let mut tallies = undecided(meanings);
    let mut has_wall = meanings.is_wall_given || meanings.count(Meaning::WALL) > 0;
    // A negative or infinite number can't be a cost. If there is just one, it is the wall.
    let is_impassable = |tally: &Tally| tally.number < 0.0 || tally.number.is_infinite();
    let impassable: Vec<Tally> = tallies.iter().copied().filter(is_impassable).collect();
    if !has_wall && let [only] = impassable[..] {
        adopt_wall(meanings, only.number);
        tallies.retain(|tally| !is_impassable(tally));
        has_wall = true;
    }
    if has_numbered_ends(meanings, &tallies, has_wall) {
        meanings.decide(equals(2.0), Meaning::Start);
        meanings.decide(equals(3.0), Meaning::Goal);
        meanings.facts.push("2 is the start and 3 the goal".to_owned());
        // The tallies of 2 and 3 are the last two, and are now decided.
        tallies.truncate(tallies.len() - BOTH_ENDS);
    } else if !has_wall && !options.explains_values() {
        refuse_codes(meanings, &tallies, options)?;
    }

    let has_floor_sign = meanings.count(Meaning::FLOOR) > 0;
    let numbers: Vec<f64> = tallies.iter().map(|tally| tally.number).collect();
    // In `..1.11`, the dots are the floor and nothing is wall yet. The 1 would be a second floor,
    // but may well be meant as the wall, so it is left undecided. The same goes for the 0 in
    // `..0.00`. A 1 that occurs only once is accepted as a cost.
    let would_be_floor = numbers == [0.0] || (numbers == [1.0] && tallies[0].count > 1);
    if would_be_floor && has_floor_sign && !has_wall {
        return Ok(());
    }
    if numbers.contains(&0.0) {
        if numbers.len() == 1 || meanings.is_wall_given {
            meanings.decide(equals(0.0), Meaning::FLOOR);
        } else if has_wall {
            // Beside a wall and other numbers, 0 could be floor, a cost or a second wall.
            return Ok(());
        } else if numbers == [0.0, 1.0] {
            read_binary(meanings)?;
        } else {
            read_costs_with_zero(meanings, &tallies)?;
        }
    }

    // The numbers that are left are costs, and the user is told so. A drawing in which nothing else
    // was inferred needs no such note, since digits are costs in mazereel's format for drawn maps.
    let has_costs =
        meanings.undecided().any(|value| value.number.is_some_and(|number| number != 1.0));
    let is_standard_drawing = meanings.table.is_drawn && meanings.facts.is_empty();
    if has_costs && !is_standard_drawing {
        meanings.facts.push("numbers are costs".to_owned());
    }
    meanings.decide_each(|value| Factor::new(value.number?).ok().map(Meaning::Cost));
    Ok(())
}

/// Whether 2 and 3 occur once each, in a table of floor and wall that marks no other ends.
fn has_numbered_ends(meanings: &Interpretation<'_>, tallies: &[Tally], has_wall: bool) -> bool {
    let is_unmarked = meanings.count(Meaning::Start) + meanings.count(Meaning::Goal) == 0;
    let [ground @ .., Tally { number: 2.0, count: 1 }, Tally { number: 3.0, count: 1 }] = tallies
    else {
        return false;
    };
    let usual_ground: &[f64] = if has_wall { &[0.0] } else { &[0.0, 1.0] };
    is_unmarked && ground.iter().map(|tally| &tally.number).eq(usual_ground)
}

/// Makes `number` the wall, and returns the phrase that tells the user so. A word such as `true`
/// or `inf` is named as the file has it.
fn adopt_wall(meanings: &mut Interpretation<'_>, number: f64) -> String {
    let written = meanings.undecided().find(|value| equals(number)(value));
    let name = match written {
        Some(value) if value.text.starts_with(char::is_alphabetic) => value.text.to_owned(),
        _ => number.to_string(),
    };
    let fact = Meaning::WALL.fact_about(&name);
    meanings.facts.insert(0, fact.clone());
    meanings.decide(equals(number), Meaning::WALL);
    fact
}

/// The options that make `wall` the wall, and that keep any numbers that mark the ends.
fn wall_answer(meanings: &Interpretation<'_>, wall: f64) -> Answer {
    let mut ends = Vec::new();
    for end in [Meaning::Start, Meaning::Goal] {
        let numbered = meanings.having(Some(end)).filter(|value| value.number.is_some());
        ends.extend(numbered.map(|value| (value.text.to_owned(), end)));
    }
    let mut answer = vec![Setting::Wall(wall.to_string())];
    if !ends.is_empty() {
        answer.push(Setting::Legend(ends));
    }
    answer
}

/// The doubt about which of two numbers is the wall.
fn wall_question(meanings: &Interpretation<'_>, likelier: f64, other: f64) -> Unexplained {
    let error =
        Error::input(format!("this table does not show whether {likelier} or {other} is wall"));
    let answers = vec![wall_answer(meanings, likelier), wall_answer(meanings, other)];
    Unexplained { error: meanings.table.blame_top(error), answers }
}

/// Makes `wall` the wall, and records that this is a guess, since `rival` could be the wall too.
fn guess_wall(meanings: &mut Interpretation<'_>, wall: f64, rival: f64) {
    let answer = wall_answer(meanings, wall);
    let rivals = vec![wall_answer(meanings, rival)];
    let claim = adopt_wall(meanings, wall);
    meanings.guess = Some(Guess { claim, answer, rivals });
}

/// Decides a table of 0 and 1. The wall is 1 if ones enclose the map. If neither number encloses
/// it, 1 is guessed where that is plausible. In all other cases the user is asked, so 0 never
/// becomes the wall unasked.
fn read_binary(meanings: &mut Interpretation<'_>) -> Result<(), Unexplained> {
    let if_one_is_wall = Floor::with_wall(meanings.table, 1.0);
    if if_one_is_wall.is_enclosed() {
        // An open corner, or many doors, leave some doubt that the border is an outer wall.
        if if_one_is_wall.has_open_corner() || if_one_is_wall.door_count() > USUAL_DOORS {
            guess_wall(meanings, 1.0, 0.0);
        } else {
            adopt_wall(meanings, 1.0);
        }
    } else {
        // With no outer wall of 1, a guess needs marked ends, or a map that looks like a field.
        let is_like_a_field =
            if_one_is_wall.has_open_corner() && if_one_is_wall.walled_share <= MOST_FIELD_BORDER;
        let one_is_plausible = is_like_a_field || meanings.has_ends();
        let is_enclosed_by_zero = Floor::with_wall(meanings.table, 0.0).is_enclosed();
        if is_enclosed_by_zero || !one_is_plausible {
            return Err(wall_question(meanings, 0.0, 1.0));
        }
        guess_wall(meanings, 1.0, 0.0);
    }
    meanings.decide(equals(0.0), Meaning::FLOOR);
    Ok(())
}

/// Decides the 0 of a table that has costs too. Zero is guessed to be the wall if it fits as the
/// wall, does not fit as the floor, and the table has several other numbers. Otherwise the user is
/// asked.
fn read_costs_with_zero(
    meanings: &mut Interpretation<'_>,
    tallies: &[Tally],
) -> Result<(), Unexplained> {
    let (zeros, others): (Vec<&Tally>, Vec<&Tally>) =
        tallies.iter().partition(|tally| tally.number == 0.0);
    let zero_count = zeros[0].count;
    // If 0 is not the wall, the commonest other number probably is. Of equally common numbers,
    // `max_by_key` takes the last, which after `rev` is the lowest.
    let commonest =
        others.iter().rev().max_by_key(|tally| tally.count).map_or(1.0, |tally| tally.number);
    let if_zero_is_wall = Floor::with_wall(meanings.table, 0.0);
    let is_under_half_zeros = 2 * zero_count < meanings.table.cell_count();
    let has_usable_ends = meanings.has_ends() || if_zero_is_wall.has_open_corner();
    let zero_fits_as_wall =
        if_zero_is_wall.is_enclosed() || (is_under_half_zeros && has_usable_ends);
    let zero_fits_as_floor = zero_count >= FEWEST_OPEN_CELLS
        && Floor::with_wall(meanings.table, commonest).is_enclosed();
    if zero_fits_as_floor || !zero_fits_as_wall {
        return Err(wall_question(meanings, commonest, 0.0));
    }
    // A single other number may be a code and not a cost. So the user is asked here too, but with
    // 0 as the likelier wall.
    if others.len() == 1 {
        return Err(wall_question(meanings, 0.0, commonest));
    }
    guess_wall(meanings, 0.0, commonest);
    Ok(())
}

/// Fails if the table has a few whole numbers that look like codes for the kinds of cell. They look
/// like codes if some occur just once, as ends do, or if a high cost would run all around the map.
fn refuse_codes(
    meanings: &Interpretation<'_>,
    tallies: &[Tally],
    options: &MapOptions,
) -> Result<(), Unexplained> {
    let table = meanings.table;
    let is_whole =
        |value: &TableValue<'_>| value.number.is_some_and(|number| number.fract() == 0.0);
    // A lone number occurs once and is not 0. It may mark an end. All other numbers may be ground.
    let (mut lone, mut ground): (Vec<Tally>, Vec<Tally>) =
        tallies.iter().partition(|tally| tally.count == 1 && tally.number != 0.0);
    let has_zero = tallies.iter().any(|tally| tally.number == 0.0);
    // The user says that the numbers are costs by giving `format`, as the answer `as_costs` below
    // suggests. That is not enough for a table with a 0, where `wall` must be given.
    let are_said_to_be_costs = options.format.is_some() && !has_zero;
    let may_be_codes = table.cell_count() >= FEWEST_CELLS_FOR_CODES
        && (FEWEST_GROUND_CODES..=MOST_GROUND_CODES).contains(&ground.len())
        && lone.len() <= BOTH_ENDS
        && table.present().all(is_whole);
    if !may_be_codes || are_said_to_be_costs {
        return Ok(());
    }
    let is_around = |tally: &Tally| Floor::with_wall(table, tally.number).walled_share >= WALLED;
    let outer_index = ground.iter().position(is_around);
    let has_costly_border = outer_index.is_some_and(|index| {
        // The numbers are in rising order, so the first is the cheapest ground.
        let is_just_cheap_ground = index == 0 && !has_zero;
        ground[index].number > 1.0 && !is_just_cheap_ground
    });
    // A single lone number looks like a goal only if the ground is 0 and one other number. An
    // example is a 9 among 0s and 1s.
    let has_lone_goal = lone.len() == 1 && ground.len() == FEWEST_GROUND_CODES && has_zero;
    let looks_like_codes = has_costly_border || has_lone_goal || lone.len() == BOTH_ENDS;
    if !looks_like_codes {
        return Ok(());
    }

    // The code that runs around the map is wall in every answer. The other kinds of ground are
    // tried as the wall in turn, the rarest first.
    let outer = outer_index.map(|index| ground.remove(index));
    ground.sort_by_key(|tally| tally.count);
    // The highest lone number is taken for the goal, which `code_answers` wants first.
    lone.reverse();
    let mut answers = code_answers(outer, &ground, &lone);
    let as_costs =
        if has_zero { Setting::Wall("0".to_owned()) } else { Setting::Format(MapFormat::Table) };
    answers.push(vec![as_costs]);
    let error = Error::input(
        "the numbers of this table could be costs, or codes for its walls and its ends",
    );
    Err(Unexplained { error: table.blame_top(error), answers })
}

/// The ways to read a table of codes. In each, the `outer` code and at most one code of `ground`
/// are wall, and the rest of `ground` is floor. `lone` holds the goal's code and then the start's.
fn code_answers(outer: Option<Tally>, ground: &[Tally], lone: &[Tally]) -> Vec<Answer> {
    let mut inner_walls: Vec<Option<f64>> = Vec::new();
    // If only one kind of ground is left, it must be the floor.
    if ground.len() > 1 {
        inner_walls.extend(ground.iter().map(|tally| Some(tally.number)));
    }
    // The answer with no inner wall comes last, since two codes for the floor are less likely than
    // two codes for walls.
    if outer.is_some() {
        inner_walls.push(None);
    }
    let mut answers = Vec::new();
    for inner_wall in inner_walls {
        let mut answer = Answer::new();
        if let Some(outer) = outer {
            answer.push(Setting::Wall(outer.number.to_string()));
        }
        if let Some(inner_wall) = inner_wall {
            answer.push(Setting::Wall(inner_wall.to_string()));
        }
        let mut legend = Vec::new();
        for (tally, end) in lone.iter().zip([Meaning::Goal, Meaning::Start]) {
            legend.insert(0, (tally.number.to_string(), end));
        }
        for tally in ground {
            // A floor code above 1 must be in the legend, or it would be read as a cost.
            if tally.number > 1.0 && Some(tally.number) != inner_wall {
                legend.push((tally.number.to_string(), Meaning::FLOOR));
            }
        }
        if !legend.is_empty() {
            answer.push(Setting::Legend(legend));
        }
        answers.push(answer);
    }
    answers
}

/// The open cells that a table would have with one number as its wall.
struct Floor {
    is_open: Plane<bool>,
    wall: f64,
    /// The share of the border that is wall.
    walled_share: f64,
}

impl Floor {
    fn with_wall(table: &ValueTable<'_>, wall: f64) -> Self {
        let is_open = table.flags(|value| value.number != Some(wall));
        Self { walled_share: is_open.edge_share(|is_open| !is_open), is_open, wall }
    }

    /// Whether the top left or the bottom right is open, as the usual ends of a field are.
    fn has_open_corner(&self) -> bool {
        let plane = &self.is_open;
        plane.at(0, 0) || plane.at(plane.width - 1, plane.height - 1)
    }

    /// Whether an outer wall stands, and one open area fills the inside.
    fn is_enclosed(&self) -> bool {
        let plane = &self.is_open;
        // A border of 0 may be no wall at all, but the floor of a field whose obstacles lie in its
        // middle. So the test is stricter for 0: the map must be large enough for a maze, and its
        // outer wall must be one cell thick.
        let could_be_field = self.wall == 0.0;
        let is_too_small = could_be_field && plane.width.min(plane.height) < SMALLEST_MAZE;
        if self.walled_share < WALLED || is_too_small {
            return false;
        }
        let patches = Patches::of(plane);
        let Some(largest) = patches.largest().map(|index| &patches.patches[index]) else {
            return false;
        };
        let open_cell_count = patches.total_size();
        // The open area must reach from wall to wall. A wall may take up about a quarter of a side.
        let reaches_across = |span: usize, side: usize| {
            let thickest_wall = if could_be_field { 1 } else { 1 + side / 4 };
            span + 2 * thickest_wall >= side
        };
        let [columns, rows] = &largest.bounds;
        let reaches_all_walls =
            reaches_across(columns.len(), plane.width) && reaches_across(rows.len(), plane.height);
        if !reaches_all_walls || largest.size < FEWEST_OPEN_CELLS {
            return false;
        }
        // A maze may have parts that are cut off. If the largest area has nearly all open cells,
        // that is evidence enough. A smaller share needs an outer wall with few doors as well.
        let has_nine_tenths = 10 * largest.size >= 9 * open_cell_count;
        let has_a_third = 3 * largest.size >= open_cell_count;
        has_nine_tenths || (has_a_third && self.door_count() <= MOST_DOORS)
    }

    /// How many open stretches the four sides of the border have.
    fn door_count(&self) -> usize {
        self.is_open.sides().iter().map(|side| runs(side).count()).sum()
    }
}
