//! Tables with values that have no meaning: whether they are maps at all, and which options might
//! explain those values.

use super::interpretation::Interpretation;
use super::values::TableValue;
use crate::base::error::Error;
use crate::maps::doubt::{Answer, Unexplained};
use crate::maps::ends::WALLED;
use crate::maps::meaning::Meaning;
use crate::maps::options::Setting;
use crate::space::Factor;

/// A map has fewer kinds of unknown value than this, unless they are rare single characters.
const MANY_KINDS: usize = 4;
/// Most cells of a map hold one of its few commonest values. This many values count as commonest.
const COMMONEST_KINDS: usize = 3;
/// Those commonest values make up at least this share of a map. In prose they never do.
const SHARE_OF_COMMONEST: f64 = 0.7;
/// This many of the commonest unknown values are tried as the wall, one by one.
const MOST_TRIED: usize = 3;
/// More unknown values than this are not worth naming in one option.
const MOST_NAMED: usize = 20;
/// Uneven rows alone show that a table is no map only if it has at least this many rows. In a
/// shorter one, a single typing mistake could be the cause.
const FEWEST_RAGGED_ROWS: usize = 4;

type Values<'t> = Vec<&'t TableValue<'t>>;

/// Whether the table is prose, code or other data, and not a map with some odd values.
pub fn is_no_map(meanings: &Interpretation<'_>) -> bool {
    let table = meanings.table;
    let unknown: Values<'_> = meanings.undecided().filter(|value| value.number.is_none()).collect();
    // A map has one start, so a start sign that is repeated is as odd as an unknown value.
    let has_many_starts = meanings.count(Meaning::Start) > 1;
    let odd_kinds = unknown.len() + usize::from(has_many_starts);
    // A table is ragged if over a third of its rows have an unusual length.
    let is_ragged = 3 * table.uneven_rows().count() > table.rows.len();
    let wall_count = meanings.count(Meaning::WALL);

    let has_words = unknown.iter().any(|value| value.text.chars().count() > 1);
    let is_text = odd_kinds >= MANY_KINDS && (has_words || is_varied(meanings));
    let is_under_a_fifth_wall = 5 * wall_count < table.cell_count();
    let is_shapeless = table.rows.len() == 1 || (is_ragged && is_under_a_fifth_wall);
    let has_no_wall_or_floor = wall_count + meanings.count(Meaning::FLOOR) == 0;
    let is_one_odd_line = table.rows.len() == 1 && unknown.len() == table.present().count();
    let is_ragged_list = is_ragged && !table.is_drawn && table.rows.len() >= FEWEST_RAGGED_ROWS;
    // One odd value may be a typing mistake. So there must be several kinds of them, and the table
    // must look unlike a map in another way too.
    let is_odd_throughout =
        odd_kinds > 1 && (is_shapeless || (has_many_starts && has_no_wall_or_floor));
    is_text || is_odd_throughout || is_one_odd_line || is_ragged_list || names_its_columns(meanings)
}

/// Whether the values are spread as evenly as the letters of a text are.
fn is_varied(meanings: &Interpretation<'_>) -> bool {
    let mut counts: Vec<usize> = meanings.table.present().map(|value| value.count).collect();
    counts.sort_unstable();
    let commonest: usize = counts.iter().rev().take(COMMONEST_KINDS).sum();
    (commonest as f64) < SHARE_OF_COMMONEST * meanings.table.cell_count() as f64
}

/// Whether the first row is a header such as `name,age,city`: several of its values, and at least
/// half of them, are unknown words that occur nowhere else.
fn names_its_columns(meanings: &Interpretation<'_>) -> bool {
    let table = meanings.table;
    let Some(header) = table.rows.first() else { return false };
    let is_name = |&&id: &&u32| {
        let value = &table.values[id as usize];
        meanings.meaning_by_id[id as usize].is_none() && value.count == 1 && value.number.is_none()
    };
    let names = header.cells.iter().filter(is_name).count();
    !table.is_drawn && names > 1 && 2 * names >= header.cells.len()
}

/// The doubt about the first value that has no meaning, if there is one.
pub fn find_unexplained(meanings: &Interpretation<'_>) -> Option<Unexplained> {
    // A number that could be a cost may lack a meaning only because another value lacks one. So the
    // error names a value that can't be a cost, if there is one.
    let cannot_be_cost =
        |value: &&TableValue<'_>| value.number.is_none_or(|number| Factor::new(number).is_err());
    let first = meanings.undecided().find(cannot_be_cost).or(meanings.undecided().next())?;
    if first.text == "\t" {
        let error = Error::input("a tab has no width in a map").hint("use a space for each cell");
        return Some(meanings.table.blame(first.text, error).into());
    }
    if meanings.undecided().all(is_cost_out_of_range) {
        let error = meanings.table.blame(first.text, unusable_cost(first.text));
        return Some(Unexplained { error, answers: answers_for_unusable_costs(meanings) });
    }
    let noun = if meanings.table.is_drawn { "character" } else { "value" };
    let error = Error::input(format!("unknown map {noun} `{:.40}`", first.text));
    let error = error.hint("say what it means in `map.legend`");
    Some(Unexplained { error: meanings.table.blame(first.text, error), answers: answers(meanings) })
}

/// Whether `value` is a positive number that is too large or too small for a cost.
pub fn is_cost_out_of_range(value: &TableValue<'_>) -> bool {
    value.number.is_some_and(|number| number > 0.0 && Factor::new(number).is_err())
}

/// The error for a number, written as `text`, that is outside the range of costs.
pub fn unusable_cost(text: &str) -> Error {
    let error = Error::input(format!("`{text:.40}` is not a usable cost"));
    error.hint("give a number from 0.001 to 10000")
}

/// The options that would read numbers that can't be costs as further walls, as ends or as floor.
fn answers_for_unusable_costs(meanings: &Interpretation<'_>) -> Vec<Answer> {
    // If there are many such numbers, they are costs in the wrong unit, and no option mends that.
    if meanings.undecided().count() >= MANY_KINDS {
        return Vec::new();
    }
    // The known walls are named too, since `--wall` replaces the walls that a scene names.
    let walls = meanings.having(Some(Meaning::WALL)).chain(meanings.undecided());
    let mut answers = vec![walls.map(|wall| Setting::Wall(wall.text.to_owned())).collect()];
    let ends = likely_ends(meanings);
    if !ends.is_empty() {
        answers.push(vec![Setting::Legend(ends)]);
    }
    let floors = meanings.undecided().map(|value| (value.text.to_owned(), Meaning::FLOOR));
    answers.push(vec![Setting::Legend(floors.collect())]);
    answers
}

/// The options that would give every value a meaning, the likeliest first.
fn answers(meanings: &Interpretation<'_>) -> Vec<Answer> {
    let ends = likely_ends(meanings);
    let is_end = |value: &&TableValue<'_>| ends.iter().any(|(text, _)| text == value.text);
    let others: Values<'_> =
        meanings.undecided().filter(|value| !is_end(value)).take(MOST_NAMED).collect();
    let mut answers = Vec::new();
    for walls in likely_walls(meanings, others) {
        let mut answer: Answer =
            walls.iter().map(|wall| Setting::Wall(wall.text.to_owned())).collect();
        if !ends.is_empty() {
            answer.push(Setting::Legend(ends.clone()));
        }
        answers.push(answer);
    }
    answers.extend(other_ends(meanings));
    answers.dedup();
    answers
}

/// Pairs the unknown values that occur only once with the ends (start, goal) that the table lacks.
fn likely_ends(meanings: &Interpretation<'_>) -> Vec<(String, Meaning)> {
    let mut missing = vec![Meaning::Start, Meaning::Goal];
    missing.retain(|&end| meanings.count(end) == 0);
    let mut lone: Values<'_> = meanings.undecided().filter(|value| value.count == 1).collect();
    if lone.len() > missing.len() {
        return Vec::new();
    }
    // Of two numbers, the lower is the start. Other values keep their order in the file.
    lone.sort_by(|a, b| a.number.unwrap_or(0.0).total_cmp(&b.number.unwrap_or(0.0)));
    // If both ends are missing and there is only one such value, it is the goal.
    let ends = &missing[missing.len() - lone.len()..];
    lone.iter().zip(ends).map(|(value, &end)| (value.text.to_owned(), end)).collect()
}

/// The sets of values that could be the walls. With `--wall`, each `unknown` value that is not in
/// the set is floor.
fn likely_walls<'t>(meanings: &Interpretation<'t>, mut unknown: Values<'t>) -> Vec<Values<'t>> {
    if unknown.is_empty() {
        // One empty set gives one answer, which names only the ends.
        return vec![Vec::new()];
    }
    let known_walls: Values<'t> = meanings.having(Some(Meaning::WALL)).collect();
    let has_floor = meanings.count(Meaning::FLOOR) > 0
        || meanings.table.present().any(|value| value.number == Some(0.0));
    let mut sets = Vec::new();
    // All the unknown values may be floor, or all may be wall, or else just one of them is wall.
    if !known_walls.is_empty() {
        sets.push(known_walls.clone());
    }
    if !known_walls.is_empty() || has_floor {
        sets.push([&known_walls[..], &unknown].concat());
    }
    unknown.sort_by_key(|value| std::cmp::Reverse(value.count));
    // The commonest value is more likely the floor if it does not run along the border, or if it is
    // far commoner than the second. Then the second is tried first.
    if let [commonest, second, ..] = unknown[..] {
        let share_of_border =
            meanings.table.flags(|value| value.text == commonest.text).edge_share(|is_set| is_set);
        let is_twice_as_common = commonest.count >= 2 * second.count;
        if share_of_border < WALLED || is_twice_as_common {
            unknown.swap(0, 1);
        }
    }
    for &value in unknown.iter().take(MOST_TRIED) {
        sets.push([&known_walls[..], &[value]].concat());
    }
    sets
}

/// The answers that make the one unknown letter the start, though a start and a goal are marked.
/// Either marked sign may then be the goal: in French, `D` is the start and `S` is the way out.
fn other_ends(meanings: &Interpretation<'_>) -> Vec<Answer> {
    // There must be exactly one unknown value, one sign for the start and one for the goal.
    // Taking two unknown values is enough to see whether there is more than one.
    let unknown: Values<'_> = meanings.undecided().take(2).collect();
    let start: Values<'_> = meanings.having(Some(Meaning::Start)).collect();
    let goal: Values<'_> = meanings.having(Some(Meaning::Goal)).collect();
    let (&[unknown], &[start], &[goal]) = (&unknown[..], &start[..], &goal[..]) else {
        return Vec::new();
    };
    if [unknown, start, goal].iter().any(|value| value.count != 1) {
        return Vec::new();
    }
    let answer = |new_goal: &TableValue<'_>, new_floor: &TableValue<'_>| {
        let entries = [
            (unknown.text, Meaning::Start),
            (new_goal.text, Meaning::Goal),
            (new_floor.text, Meaning::FLOOR),
        ];
        vec![Setting::Legend(entries.map(|(text, meaning)| (text.to_owned(), meaning)).into())]
    };
    let start_becomes_goal = answer(start, goal);
    let goal_stays = answer(goal, start);
    vec![start_becomes_goal, goal_stays]
}
