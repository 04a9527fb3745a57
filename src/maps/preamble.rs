//! The lines around a map that are not its rows: a title, the map's size, or its ends (the
//! start and the goal).

use super::ends;
use super::map::Map;
use super::meaning::Meaning;
use super::rows::Separator;
use crate::base::error::Result;
use crate::base::text::Line;

/// What may stand between the words or the numbers of such a line.
const GAPS: [char; 8] = [' ', '\t', ',', ';', '(', ')', '"', '\u{a0}'];
/// At most this many lines are set aside. A file with more is probably not a map.
const MAX_LINES: usize = 8;
/// How much of a line is looked at. Titles and sizes are short.
const MAX_CHARACTERS: usize = 200;
/// This many rows are enough to tell which letters a map uses.
const SAMPLE_ROWS: usize = 50;
/// The letters that mark a start (`s`, `a`, `p`) or a goal (`g`, `e`, `b`, `f`). Such a letter may
/// occur in just one row of a map, so its absence from the other rows does not make a line a title.
const END_MARKS: &str = "sgeabfp";
/// A word of prose has at least this many different letters.
const FEWEST_LETTERS: usize = 3;
/// A start and a goal take four numbers.
const END_NUMBERS: usize = 4;
/// A size takes two numbers, or one for a square.
const SIZE_NUMBERS: usize = 2;
/// One line may hold a size and then the ends.
const MOST_NUMBERS: usize = SIZE_NUMBERS + END_NUMBERS;
/// With fewer fields than this, a title may match a row by chance, so the two are not compared.
const FEWEST_COMPARED_FIELDS: usize = 3;
/// A number above this is taken for a row of digits, and not for a size.
const LARGEST_SIZE: i64 = 9999;

/// A number that belongs to no row of the map, but to a separate line such as `20 12`.
#[derive(Clone, Copy)]
struct LooseNumber<'a> {
    value: i64,
    line: Line<'a>,
}

/// Where a line stands.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Above,
    Below,
}

/// The lines that were set aside, from below the map as well as from above it.
#[derive(Default)]
pub struct Preamble<'a> {
    /// The lines of prose above the map.
    pub titles: Vec<Line<'a>>,
    /// The lines of prose below the map.
    captions: Vec<Line<'a>>,
    /// The numbers above and below the map, in the order of the file.
    numbers: Vec<LooseNumber<'a>>,
}

impl<'a> Preamble<'a> {
    /// Splits `lines` into a preamble and rows. The first and the last line must not be blank.
    pub fn split<'b>(lines: &'b [Line<'a>]) -> (Self, &'b [Line<'a>]) {
        let non_blank: Vec<Line<'a>> =
            lines.iter().copied().filter(|line| !line.is_blank()).collect();
        let mut preamble = Self::default();
        let mut rows = &non_blank[..];
        // Lines are peeled off the top and the bottom, one at a time, until a row is at each end.
        while rows.len() > 1 && non_blank.len() - rows.len() < MAX_LINES {
            let first = rows[0];
            let last = rows[rows.len() - 1];
            let without_first = &rows[1..];
            let without_last = &rows[..rows.len() - 1];
            if is_title(first, without_first) {
                preamble.titles.push(first);
                rows = without_first;
            } else if let Some(numbers) = loose_numbers(first, without_first, Side::Above) {
                preamble.numbers.extend(numbers);
                rows = without_first;
            } else if without_last.len() > 1 && is_title(last, without_last) {
                preamble.captions.push(last);
                rows = without_last;
            } else if let Some(numbers) = loose_numbers(last, without_last, Side::Below) {
                preamble.numbers.extend(numbers);
                rows = without_last;
            } else {
                break;
            }
        }
        preamble.numbers.sort_by_key(|number| number.line.number);
        // The result is cut from `lines`, so that it keeps any blank lines between the rows.
        let index = |line: &Line<'_>| line.number - lines[0].number;
        (preamble, &lines[index(&rows[0])..=index(&rows[rows.len() - 1])])
    }

    /// Checks that the numbers are the size of `map`, its ends or both, and takes the ends.
    pub fn apply(&self, map: &mut Map) -> Result<()> {
        // A caption may be a misspelled note, or the maze's solution. To ignore it could give a
        // wrong result, so it is refused.
        if let Some(caption) = self.captions.last() {
            let error =
                caption.error(0, "this line is no row of the map, and no note that we know");
            return Err(error.hint("remove it; a note is written like `moves: 8`"));
        }
        if let Some(title) = self.titles.first() {
            map.note(format!("line {} is a title", title.number));
        }
        if !map.has_ends()
            && let Some(title) = self.titles.iter().find(|title| may_name_an_end(title.text))
        {
            let error = title.error(0, "this line may name an end, in a way that we do not know");
            // The error is kept with the map, which can still be used if the user gives both ends.
            ends::ask_for_both(map, error);
        }
        // The last four numbers are the ends, if there are that many. The others are the size.
        let count = self.numbers.len();
        let size_count = if count >= END_NUMBERS { count - END_NUMBERS } else { count };
        let (size, end_numbers) = self.numbers.split_at(size_count);
        if let Some(first) = size.first() {
            check_size(size, map)?;
            map.note(format!("line {} is its size", first.line.number));
        }
        if let [x, y, goal_x, goal_y] = end_numbers {
            let blame = |error| x.line.blame(error);
            ends::take_from_pairs(map, [x.value, y.value], [goal_x.value, goal_y.value], blame);
        }
        Ok(())
    }
}

/// Whether `title` is like `Start at 3, 4`: it has a word for an end, and a digit.
fn may_name_an_end(title: &str) -> bool {
    let is_end = |word| matches!(Meaning::of_word(word), Some(Meaning::Start | Meaning::Goal));
    words(title).any(is_end) && title.contains(|character: char| character.is_ascii_digit())
}

fn check_size(size: &[LooseNumber<'_>], map: &Map) -> Result<()> {
    let lattice = map.grid.lattice();
    let width = i64::from(lattice.width());
    let height = i64::from(lattice.height());
    let numbers: Vec<i64> = size.iter().map(|number| number.value).collect();
    // A maze of blocks is often sized by its rooms, with walls between and around them.
    let counts_rooms =
        width % 2 == 1 && height % 2 == 1 && is_size(&numbers, width / 2, height / 2);
    if counts_rooms || is_size(&numbers, width, height) {
        return Ok(());
    }
    let message = format!("these numbers are not the size of the {lattice} map, nor a row of it");
    Err(size[0].line.error(0, message).hint("correct this line, or remove it"))
}

/// Whether `numbers` are this size, in either order, or the side of such a square.
fn is_size(numbers: &[i64], width: i64, height: i64) -> bool {
    match *numbers {
        [side] => side == width && side == height,
        [first, second] => [first, second] == [width, height] || [second, first] == [width, height],
        _ => false,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic())
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(GAPS).filter(|field| !field.is_empty())
}

/// The beginning of `line`, in lower case.
fn beginning(line: &Line<'_>) -> String {
    line.text[..line.text.floor_char_boundary(MAX_CHARACTERS)].to_lowercase()
}

/// Whether `line` is prose, and not another row like the `rows`.
fn is_title(line: Line<'_>, rows: &[Line<'_>]) -> bool {
    let text = line.text.trim();
    // A spreadsheet's `sep=;` line is set aside as a title too.
    if Separator::named_by(text).is_some() {
        return true;
    }
    let beginning_of_line = beginning(&line);
    if !beginning_of_line.contains(char::is_alphabetic) {
        return false;
    }
    // The upper half may hold further titles, so the map is judged by its lower half.
    let sample = &rows[rows.len() / 2..];
    let map_text: String = sample.iter().rev().take(SAMPLE_ROWS).map(beginning).collect();
    let row = sample[0].text.trim();
    words(&beginning_of_line).any(|word| is_prose(word, &map_text))
        && !is_like_a_drawn_row(text, row, &map_text)
        && !is_like_a_row_of_values(text, row, &map_text)
}

/// Whether `word` belongs to a title. It must have several different letters. One of them must
/// neither mark an end nor occur in `map_text`, which is a sample of the rows.
fn is_prose(word: &str, map_text: &str) -> bool {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters.dedup();
    let is_new = |&letter: &char| !END_MARKS.contains(letter) && !map_text.contains(letter);
    // `start` is a value in a table of words, but prose above a table of numbers.
    let is_value = (is_value_word(word) || word == "inf") && words(map_text).any(is_value_word);
    letters.len() >= FEWEST_LETTERS && letters.iter().any(is_new) && !is_value
}

/// Whether `word` can be the value of a cell in a table of words, as `wall` can.
fn is_value_word(word: &str) -> bool {
    (!word.is_empty() && Meaning::of_word(word).is_some()) || word == "true" || word == "false"
}

/// Whether `text` is another drawn row like `row`, although it has unknown letters. Two of three
/// clues are enough: it is as long as `row`, it ends in a wall, or it is one word.
fn is_like_a_drawn_row(text: &str, row: &str, map_text: &str) -> bool {
    let is_as_long = text.chars().count() == row.chars().count();
    let is_wall = |character: char| {
        !character.is_alphanumeric() && !GAPS.contains(&character) && map_text.contains(character)
    };
    let is_one_word = !text.contains(GAPS);
    let clues = [is_as_long, text.ends_with(is_wall), is_one_word];
    clues.into_iter().filter(|&holds| holds).count() >= 2
}

/// Whether `text` is another row like `row`, perhaps with one odd value. Any of three clues is
/// enough: it has mostly the same fields, it has just one number fewer, or the map is a table of
/// words and `text` shares a field with `row`.
fn is_like_a_row_of_values(text: &str, row: &str, map_text: &str) -> bool {
    // Comparing all pairs of fields is slow, so `MAX_CHARACTERS` also limits the number of fields.
    let row_fields: Vec<&str> = fields(row).take(MAX_CHARACTERS).collect();
    let text_fields: Vec<&str> = fields(text).take(MAX_CHARACTERS).collect();
    let shared = text_fields.iter().filter(|field| row_fields.contains(field)).count();
    let has_as_many_fields =
        row_fields.len() >= FEWEST_COMPARED_FIELDS && text_fields.len() == row_fields.len();
    let has_mostly_same_fields = has_as_many_fields && 2 * shared > text_fields.len();
    let count_numbers =
        |fields: &[&str]| fields.iter().filter(|field| field.parse::<f64>().is_ok()).count();
    let row_numbers = count_numbers(&row_fields);
    let has_one_number_fewer =
        row_numbers >= FEWEST_COMPARED_FIELDS && count_numbers(&text_fields) + 1 == row_numbers;
    has_mostly_same_fields
        || has_one_number_fewer
        || (shared > 0 && words(map_text).any(is_value_word))
}

/// The numbers on `line`, if it holds only a few and is not shaped like the `rows`.
fn loose_numbers<'a>(
    line: Line<'a>,
    rows: &[Line<'_>],
    side: Side,
) -> Option<Vec<LooseNumber<'a>>> {
    let text = line.text.trim();
    let numbers = few_numbers(text)?;
    // The line is compared with a row from the middle, since its neighbours may not be rows either.
    // If no row from there down has any field, the search goes on from the top.
    let mut from_middle = rows[rows.len() / 2..].iter().chain(rows).map(|row| row.text.trim());
    let row = from_middle.find(|row| fields(row).next().is_some())?;
    let may_be_size = side == Side::Above && rows.len() > 1;
    let is_size_with_width =
        |width: usize| may_be_size && is_size(&numbers, width as i64, rows.len() as i64);
    let field_count = fields(row).count();
    let is_table_of_numbers =
        field_count > 1 && fields(row).any(|field| field.parse::<f64>().is_ok());

    let is_loose = if !is_table_of_numbers {
        is_size_with_width(row.chars().count()) || is_unlike_a_drawn_row(text, &numbers, row)
    } else if numbers.len() == field_count {
        // The line is as long as a row. Above a table of 0 and 1, `2 3` is the table's size. Above
        // a table of costs, it could equally be a row.
        let has_costs = row.contains(|character| ('2'..='9').contains(&character));
        is_size_with_width(field_count) && !has_costs
    } else {
        // Ends come in pairs. A line of only 0 and 1, or one that is nearly as long as the rows, is
        // more likely a faulty row.
        let may_be_ends = numbers.len().is_multiple_of(2)
            && numbers.len().abs_diff(field_count) > 1
            && numbers.iter().any(|&number| number > 1);
        let may_be_size_or_one_end = numbers.len() <= SIZE_NUMBERS;
        may_be_size_or_one_end || may_be_ends
    };
    if !is_loose {
        return None;
    }
    Some(numbers.into_iter().map(|value| LooseNumber { value, line }).collect())
}

/// The whole numbers of a line such as `20x12` or `(0, 1)`, if it holds nothing else.
fn few_numbers(text: &str) -> Option<Vec<i64>> {
    let mut numbers = Vec::new();
    for field in fields(text) {
        // A row of digits may begin with 0, but a number does not.
        if field.len() > 1 && field.starts_with('0') {
            return None;
        }
        for part in field.split(['x', 'X', '×']).filter(|part| !part.is_empty()) {
            numbers.push(i64::from(part.parse::<u32>().ok()?));
            if numbers.len() > MOST_NUMBERS {
                return None;
            }
        }
    }
    if numbers.is_empty() { None } else { Some(numbers) }
}

/// Whether `text`, which holds these `numbers`, cannot be a row like `row` of a map drawn in
/// characters.
fn is_unlike_a_drawn_row(text: &str, numbers: &[i64], row: &str) -> bool {
    let is_as_long = text.len() == row.chars().count();
    // A row may be one run of digits, as in `10011`, or have a number in each field.
    let is_like_a_row = is_as_long && (numbers.len() == 1 || numbers.len() == fields(row).count());
    // In a map of `x` and `0`, an `x` is a wall, as in `0x0`. It means "times" only in a size such
    // as `20x12`, which has no side of 0 and is not as long as a row.
    let is_product = numbers.len() == 2 && !numbers.contains(&0) && !is_as_long;
    let has_walls = text.contains(['x', 'X']) && row.contains(['x', 'X']) && !is_product;
    !is_like_a_row && !has_walls && numbers.iter().all(|&number| number <= LARGEST_SIZE)
}
