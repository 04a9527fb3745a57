//! Robot Navigation problems: a size, a start, goals, then blocks of wall.
//!
//! ```text
//! [5,11]            // rows and columns
//! (0,1)             // the start, as x and y
//! (7,0) | (10,3)    // the goals
//! (2,0,2,2)         // a wall, as x, y, width and height
//! ```

use super::map::Map;
use super::options::HeaderOrder;
use crate::base::error::{Result, Warning};
use crate::base::text::{Line, Text};
use crate::space::{Area, Grid, Lattice, MAX_SIDE, Ties};

/// The size, the start, the goals and the first wall are enough to tell the format.
const OPENING_LINES: usize = 4;
/// A wall is four numbers, with commas between them.
const COMMAS_IN_WALL: usize = 3;

/// The numbers as the file gives them, before it is settled whether its size has the rows first.
struct Problem<'a> {
    size: [i64; 2],
    start: [i64; 2],
    goals: Vec<[i64; 2]>,
    walls: Vec<Block>,
    size_line: Line<'a>,
    start_line: Line<'a>,
    goals_line: Line<'a>,
}

/// One way to read the two numbers of a problem's size.
#[derive(Clone, Copy)]
struct GridSize {
    width: i64,
    height: i64,
}

/// A rectangle of cells, which may reach beyond the grid.
#[derive(Clone, Copy)]
struct Block {
    x: i64,
    y: i64,
    width: i64,
    height: i64,
}

impl Block {
    fn of_cell([x, y]: [i64; 2]) -> Self {
        Self { x, y, width: 1, height: 1 }
    }

    /// The part of this block that lies within the largest grid there can be.
    fn clipped(self) -> Area {
        let clip = |edge: i64| edge.clamp(0, MAX_SIDE.into()) as u32;
        let left = clip(self.x);
        let top = clip(self.y);
        let width = clip(self.x + self.width).saturating_sub(left);
        Area::new(left, top, width, clip(self.y + self.height).saturating_sub(top))
    }
}

/// Whether `text` has a size in brackets, then a start in brackets. A list of points or of short
/// rows looks similar. But such a list has only one kind of bracket, no `|` and no line of a wall.
pub fn recognises(text: &Text) -> bool {
    let lines: Vec<&str> =
        text.lines().map(content).filter(|line| !line.is_empty()).take(OPENING_LINES).collect();
    let [size, rest @ ..] = &lines[..] else { return false };
    let is_in_one_pair_of_brackets = size.starts_with(['[', '('])
        && size.ends_with([']', ')'])
        && size.matches(['[', '(']).count() == 1;
    if !is_in_one_pair_of_brackets {
        return false;
    }
    if size.starts_with('[') && rest.first().is_some_and(|start| start.starts_with('(')) {
        return true;
    }
    // The brackets do not settle it, so the lines must have the right counts of numbers.
    let is_pair = size.matches(',').count() == 1;
    if !is_pair {
        return false;
    }
    // A 0 or a 1 is more likely a cell in a table of two columns than the side of a grid.
    let is_bit = |side: &str| matches!(side.trim_matches(['[', ']', '(', ')', ' ']), "0" | "1");
    match rest {
        // A size alone is taken for a map that is cut short, which `read` will report.
        [] => true,
        [_start, _goal] => !size.split(',').any(is_bit),
        [_start, goals, wall] => goals.contains('|') || wall.matches(',').count() == COMMAS_IN_WALL,
        _ => false,
    }
}

/// Reads a problem. Its size has the rows first, unless `header` or its other numbers say
/// otherwise.
pub fn read(text: &Text, header: Option<HeaderOrder>) -> Result<Map> {
    let problem = Problem::parse(text)?;
    let [first, second] = problem.size;
    let rows_first = GridSize { height: first, width: second };
    let width_first = GridSize { width: first, height: second };
    // The width is taken to come first only if something lies outside the grid with the rows first,
    // and everything fits the other way round.
    let needs_width_first =
        header.is_none() && problem.has_block_outside(rows_first) && problem.fits(width_first);
    let is_width_first = needs_width_first || header == Some(HeaderOrder::WidthHeight);
    let GridSize { width, height } = if is_width_first { width_first } else { rows_first };
    let lattice = Lattice::new(width.max(0) as u64, height.max(0) as u64)
        .map_err(|error| problem.size_line.blame(error))?;
    let mut map = Map::new(Grid::open(lattice));
    // In this format, a tie in the frontier goes to the oldest node. A scene may override that.
    map.rules.ties = Ties::Oldest;
    if needs_width_first {
        let message = format!(
            "read as {width} wide and {height} high, since the map does not fit rows first"
        );
        let doubt = problem.size_line.error(0, message).hint("`map.header` sets the order");
        map.warnings.push(Warning(doubt));
    }
    let walls: Vec<Area> = problem.walls.iter().map(|wall| wall.clipped()).collect();
    map.grid.block(&walls);

    let start = map.grid.require_open("start", problem.start);
    map.start = Some(start.map_err(|error| problem.start_line.blame(error))?);
    let mut goals = Vec::new();
    for position in problem.goals {
        match map.grid.require_open("goal", position) {
            Ok(cell) => goals.push(cell),
            Err(error) => {
                let doubt = problem.goals_line.blame(error).hint("this goal is left out");
                map.warnings.push(Warning(doubt));
            }
        }
    }
    map.goals = Some(goals);
    Ok(map)
}

impl<'a> Problem<'a> {
    fn parse(text: &'a Text) -> Result<Self> {
        let mut lines = text.lines().filter(|&line| !content(line).is_empty());
        let mut next_line = |part: &str| {
            let hint = "a Robot Navigation map has a size, a start and goals, a line each";
            lines
                .next()
                .ok_or_else(|| text.error(format!("the map ends before its {part}")).hint(hint))
        };
        let size_line = next_line("size")?;
        let start_line = next_line("start")?;
        let goals_line = next_line("goals")?;
        let size = numbers(size_line, content(size_line), "the size, as [rows,columns]")?;
        let start = numbers(start_line, content(start_line), "the start, as (x,y)")?;
        let mut goals = Vec::new();
        for part in content(goals_line).split('|') {
            goals.push(numbers(goals_line, part, "goals, such as (7,0) | (10,3)")?);
        }
        let mut walls = Vec::new();
        for line in lines {
            let [x, y, width, height] =
                numbers(line, content(line), "a wall, as (x,y,width,height)")?;
            walls.push(Block { x, y, width, height });
        }
        Ok(Self { size, start, goals, walls, size_line, start_line, goals_line })
    }

    /// A block for the start, for each goal and for each wall.
    fn blocks(&self) -> impl Iterator<Item = Block> {
        let ends = self.goals.iter().chain([&self.start]).copied().map(Block::of_cell);
        ends.chain(self.walls.iter().copied())
    }

    /// Whether every block lies wholly inside a grid of this `size`.
    fn fits(&self, size: GridSize) -> bool {
        let GridSize { width, height } = size;
        self.blocks()
            .all(|block| block.x + block.width <= width && block.y + block.height <= height)
    }

    /// Whether any block lies wholly outside a grid of this `size`. A wall that only overhangs does
    /// not count, since such walls are common and are clipped.
    fn has_block_outside(&self, size: GridSize) -> bool {
        self.blocks().any(|block| block.x >= size.width || block.y >= size.height)
    }
}

/// The text of `line` before any comment.
fn content(line: Line<'_>) -> &str {
    line.text.split("//").next().unwrap_or_default().trim()
}

/// The `N` numbers in brackets that make up `part` of `line`. `expected` says what they should be.
fn numbers<const N: usize>(line: Line<'_>, part: &str, expected: &str) -> Result<[i64; N]> {
    let malformed = || {
        let error = line.error(0, format!("expected {expected}"));
        error.hint("use whole numbers, and start a comment with //")
    };
    let mut numbers = Vec::new();
    // One word more than `N` is enough to tell that there are too many.
    for word in part.trim().trim_matches(['(', ')', '[', ']']).split(',').take(N + 1) {
        let number: i32 = word.trim().parse().map_err(|_| malformed())?;
        numbers.push(i64::from(number));
    }
    numbers.try_into().map_err(|_| malformed())
}
