//! Thin-wall mazes drawn with `+---+` and `|`, as micromouse files are. A post is the `+` or `o` at
//! the corner of a cell.

use super::thin_walls::ThinWalls;
use super::{micromouse, underscores};
use crate::base::error::Result;
use crate::base::text::{Line, Text};
use crate::maps::doubt::Unexplained;
use crate::maps::ends;
use crate::maps::map::{Map, Reading};
use crate::maps::meaning::{END_LETTERS, Legend, Meaning};
use crate::maps::notes::Annotated;
use crate::maps::options::Setting;
use crate::maps::preamble::Preamble;
use crate::space::{Cell, Direction, Grid, Lattice};

const KIND: &str = "maze of wall lines";
const POSTS: [char; 3] = ['+', 'o', 'O'];
const LINE_UP: &str = "line up each `|` with the posts";

/// Whether `rows` are drawn with posts or with underscores.
pub fn recognises(rows: &[Line<'_>]) -> bool {
    has_posts(rows) || underscores::recognises(rows)
}

fn is_row_of_posts(text: &str) -> bool {
    let text = text.trim();
    let is_drawing = |character| POSTS.contains(&character) || "- .".contains(character);
    text.len() >= "+-+".len()
        && text.starts_with(POSTS)
        && text.ends_with(POSTS)
        && text.chars().all(is_drawing)
}

/// Whether the top row has posts with room between them. In a row such as `ooo`, each character is
/// a whole cell, not a post.
fn has_posts(rows: &[Line<'_>]) -> bool {
    let top = rows[0].text.trim();
    if !is_row_of_posts(top) {
        return false;
    }
    let has_touching_posts = top[1..top.len() - 1].split(POSTS).any(str::is_empty);
    if has_touching_posts {
        return false;
    }
    // A row such as `o.o` could be cells too, so it counts as posts only if some row has a `|`.
    top.contains("--") || top.contains("  ") || rows.iter().any(|row| row.text.contains('|'))
}

/// Reads a maze of wall lines, with its title and its notes.
pub fn read(text: &Text, legend: &Legend) -> Reading {
    let annotated = Annotated::split(text)?;
    let (preamble, rows) = Preamble::split(&annotated.drawing);
    let (mut map, walls) = if underscores::recognises(rows) {
        let walls = underscores::read(rows)?;
        (Map::of_kind(KIND, Grid::open(walls.lattice)), walls)
    } else {
        let drawing = Drawing::read(rows, legend)?;
        (drawing.map, drawing.walls)
    };
    walls.raise_on(&mut map.grid);
    preamble.apply(&mut map)?;
    annotated.apply(&mut map)?;
    let gaps = walls.gaps(&map.grid);
    // A micromouse contest maze has no gap in its outer wall. It leads from a corner to its centre.
    if gaps.is_empty() && micromouse::is_contest_maze(&map.grid) {
        micromouse::take_contest_ends(&mut map);
    }
    ends::take_from_gaps(&mut map, &gaps);
    Ok(map)
}

fn post_columns(row: Line<'_>) -> Vec<usize> {
    let posts = row.text.chars().enumerate().filter(|(_, sign)| POSTS.contains(sign));
    posts.map(|(column, _)| column).collect()
}

fn check_rows_take_turns(rows: &[Line<'_>]) -> Result<()> {
    let last = rows[rows.len() - 1];
    for row in rows.iter().step_by(2).chain([&last]) {
        if !is_row_of_posts(row.text) {
            let error = row.error(0, "expected a row of posts and walls, such as `+---+   +`");
            let hint = "rows of posts and rows of cells take turns, with posts first and last";
            return Err(error.hint(hint));
        }
    }
    if rows.len().is_multiple_of(2) {
        let error = last.error(0, "expected a row of cells before this row of posts");
        return Err(error.hint("a row of cells has a `|` for each wall"));
    }
    Ok(())
}

/// A drawing with posts, as far as it has been read.
struct Drawing<'a> {
    legend: &'a Legend,
    /// The columns of the top row's posts. They fix the cells, which may be any number of
    /// characters wide.
    posts: Vec<usize>,
    map: Map,
    walls: ThinWalls,
}

/// A character inside a cell.
struct Mark {
    column: usize,
    character: char,
}

impl<'a> Drawing<'a> {
    fn read(rows: &[Line<'_>], legend: &'a Legend) -> Result<Self, Unexplained> {
        check_rows_take_turns(rows)?;
        let posts = post_columns(rows[0]);
        let lattice = Lattice::new(posts.len() as u64 - 1, rows.len() as u64 / 2)
            .map_err(|error| rows[0].blame(error))?;
        let map = Map::of_kind(KIND, Grid::open(lattice));
        let mut drawing = Self { legend, posts, map, walls: ThinWalls::new(lattice) };
        for y in 0..lattice.height() {
            let top = 2 * y as usize;
            drawing.read_row(y, rows[top], rows[top + 1], rows[top + 2])?;
        }
        Ok(drawing)
    }

    /// Reads row `y` of the maze, from its `line` of text and the rows of posts above and below.
    fn read_row(
        &mut self,
        y: u32,
        above: Line<'_>,
        line: Line<'_>,
        below: Line<'_>,
    ) -> Result<(), Unexplained> {
        let width = self.posts[self.posts.len() - 1] + 1;
        if post_columns(below).last() != self.posts.last() {
            let error = below.error(0, "this row of posts is not as wide as the first");
            return Err(error.hint("line up the posts of every row").into());
        }
        let above = padded(above, width);
        let middle = padded(line, width);
        let below = padded(below, width);
        if middle.len() > width {
            let error = line.error(width, "this row is wider than the row of posts above");
            return Err(error.hint(LINE_UP).into());
        }
        let lattice = self.walls.lattice;
        for (x, cell) in lattice.cells_in(lattice.row(y)).enumerate() {
            let left = self.posts[x];
            let right = self.posts[x + 1];
            let has_wall = |row: &[char]| row[left + 1..right].iter().any(|&sign| sign != ' ');
            self.walls.set(cell, Direction::Up, has_wall(&above));
            self.walls.set(cell, Direction::Down, has_wall(&below));
            let mark_at = |column: usize| Mark { column, character: middle[column] };
            let mut marks: Vec<Mark> =
                (left + 1..right).map(mark_at).filter(|mark| mark.character != ' ').collect();
            for (side, column) in [(Direction::Left, left), (Direction::Right, right)] {
                match middle[column] {
                    // A dot is a wall that nobody has looked at yet: it counts as closed.
                    '|' | '.' => self.walls.set(cell, side, true),
                    ' ' => {}
                    // Blocked cells may be drawn as one run of `#`, with no thin wall between them.
                    '#' => {}
                    // A letter in a gap of the outer wall marks the cell behind it.
                    letter if letter.is_alphabetic() && lattice.neighbour(cell, side).is_none() => {
                        marks.push(mark_at(column));
                    }
                    _ => {
                        let error = line.error(column, "expected `|` or a space below this post");
                        return Err(error.hint(LINE_UP).into());
                    }
                }
            }
            self.read_marks(cell, line, &marks)?;
        }
        Ok(())
    }

    /// Gives `cell` the meaning of each of its `marks`, which stand on `line`.
    fn read_marks(
        &mut self,
        cell: Cell,
        line: Line<'_>,
        marks: &[Mark],
    ) -> Result<(), Unexplained> {
        let mut previous = None;
        for &Mark { column, character } in marks {
            if character == '|' {
                return Err(line
                    .error(column, "this wall is between two posts")
                    .hint(LINE_UP)
                    .into());
            }
            let Some(meaning) = self.meaning_of(character) else {
                let error = line.error(column, format!("unknown map character `{character}`"));
                // The answers are the settings that might explain the character.
                let answer =
                    |meaning| vec![Setting::Legend(vec![(character.to_string(), meaning)])];
                let answers =
                    [Meaning::FLOOR, Meaning::Start, Meaning::Goal, Meaning::WALL].map(answer);
                let error = error.hint("say what it means in `map.legend`");
                return Err(Unexplained { error, answers: answers.into() });
            };
            let is_second_digit =
                matches!((previous, meaning), (Some(Meaning::Cost(_)), Meaning::Cost(_)));
            if is_second_digit {
                let error = line.error(column, "a cost inside a cell is one digit");
                return Err(error.hint("give other costs under `costs:` below the map").into());
            }
            // A mark may fill its cell, as `###` does.
            if previous != Some(meaning) {
                self.map
                    .assign(cell, meaning)
                    .map_err(|error| error.at(|| Some(line.place(column))))?;
            }
            previous = Some(meaning);
        }
        Ok(())
    }

    /// What `character` stands for. If the meaning is a guess, as with `P` for the start, a note
    /// for the user is added to the map.
    fn meaning_of(&mut self, character: char) -> Option<Meaning> {
        let given = self.legend.get(&character.to_string()).copied();
        if let Some(meaning) = given.or(Meaning::standard(character)) {
            return Some(meaning);
        }
        let (_, meaning) =
            END_LETTERS.into_iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&character))?;
        let fact = meaning.fact_about(&character.to_string());
        if !self.map.inferred.facts.contains(&fact) {
            self.map.note(fact);
        }
        Some(meaning)
    }
}

/// The characters of `line`, filled out with spaces to at least `width`.
fn padded(line: Line<'_>, width: usize) -> Vec<char> {
    let mut characters: Vec<char> = line.text.trim_end().chars().collect();
    characters.resize(characters.len().max(width), ' ');
    characters
}
