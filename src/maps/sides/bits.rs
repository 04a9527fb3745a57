//! Mazes with a number from 0 to 15 for each cell, whose four bits are its sides. The number is
//! called a sum: with north 1, east 2, south 4 and west 8, a 9 has walls to the north and the west.

use super::thin_walls::ThinWalls;
use crate::base::error::Result;
use crate::base::text::{Line, Text};
use crate::maps::ends;
use crate::maps::map::Map;
use crate::maps::plane::Plane;
use crate::space::Direction::{self, Down, Left, Right, Up};
use crate::space::{Grid, Lattice, MAX_SIDE};

/// The usual sides for the bits 1, 2, 4 and 8.
pub const NORTH_EAST_SOUTH_WEST: [Direction; 4] = [Up, Right, Down, Left];
/// The sum of all four bits.
pub const ALL_SIDES: u8 = 15;
/// The value of the highest bit. Every maze has a cell with this bit, but a table of small costs
/// has none.
pub const LAST_SIDE: u8 = 8;
/// In a narrower table, neighbours agree about their walls too often by chance.
const NARROWEST_TABLE: usize = 3;
/// The rows of hex digits may be followed by a start, a goal and a solution, each on its own line.
const MOST_LINES_BELOW: usize = 3;

fn has_bit(sum: u8, bit: usize) -> bool {
    (sum >> bit) & 1 == 1
}

/// The walls of `cells`, where bit `i` closes the side `sides[i]`; `None` if no grid can have the
/// size of `cells`.
pub fn walls(cells: &Plane<u8>, sides: [Direction; 4]) -> Option<ThinWalls> {
    let lattice = Lattice::new(cells.width as u64, cells.height as u64).ok()?;
    Some(ThinWalls::from_fn(lattice, |cell, side| {
        (0..4).any(|bit| sides[bit] == side && has_bit(cells.values[cell.index()], bit))
    }))
}

/// Tries a set bit as a closed side, and then as an open side. Returns the first reading that gives
/// a maze, as the word "closed" or "open", together with the walls.
pub fn plausible_walls(
    cells: &Plane<u8>,
    sides: [Direction; 4],
) -> Option<(&'static str, ThinWalls)> {
    let as_closed = walls(cells, sides)?;
    if as_closed.is_plausible() {
        return Some(("closed", as_closed));
    }
    let as_open = walls(&cells.map(|sum| ALL_SIDES - sum), sides)?;
    if as_open.is_plausible() { Some(("open", as_open)) } else { None }
}

/// The bit of a cell, and the bit of its neighbour, that are about the wall between them.
#[derive(Clone, Copy)]
struct BitPair {
    /// The bit of the cell.
    near: usize,
    /// The bit of the neighbour.
    far: usize,
}

/// The pairs of bits on which each cell agrees with its neighbour, which lies `dx` columns to the
/// right and `dy` rows down.
fn agreeing_bits(cells: &Plane<u8>, [dx, dy]: [usize; 2]) -> Vec<BitPair> {
    let mut pairs = Vec::new();
    for near in 0..4 {
        for far in (0..4).filter(|&far| far != near) {
            let agrees =
                |x, y| has_bit(cells.at(x, y), near) == has_bit(cells.at(x + dx, y + dy), far);
            let agrees_in_row = |y| (0..cells.width - dx).all(|x| agrees(x, y));
            // Two bits that are never set agree everywhere, which shows nothing.
            let is_used = || cells.values.iter().any(|&sum| has_bit(sum, near));
            if (0..cells.height - dy).all(agrees_in_row) && is_used() {
                pairs.push(BitPair { near, far });
            }
        }
    }
    pairs
}

/// Finds the side that each bit stands for. Neighbours agree about every wall only if the bits are
/// matched with the correct sides.
fn find_sides(cells: &Plane<u8>) -> Option<[Direction; 4]> {
    const TO_THE_RIGHT: [usize; 2] = [1, 0];
    const BELOW: [usize; 2] = [0, 1];
    for across in agreeing_bits(cells, TO_THE_RIGHT) {
        let is_free = |bit| bit != across.near && bit != across.far;
        let mut pairs = agreeing_bits(cells, BELOW).into_iter();
        if let Some(down) = pairs.find(|pair| is_free(pair.near) && is_free(pair.far)) {
            // The next three lines leave one bit, `down.far`, as the upper side.
            let mut sides = [Up; 4];
            sides[across.near] = Right;
            sides[across.far] = Left;
            sides[down.near] = Down;
            return Some(sides);
        }
    }
    None
}

/// The maze that `cells` make, if any. The bits may be in any order, and may stand for open sides
/// or for closed ones.
pub fn find_maze(cells: &Plane<u8>) -> Option<Map> {
    let is_uniform = cells.values.iter().all(|&sum| sum == cells.values[0]);
    if cells.width.min(cells.height) < NARROWEST_TABLE || is_uniform {
        return None;
    }
    let sides = find_sides(cells)?;
    let (meaning, walls) = plausible_walls(cells, sides)?;
    let mut map = Map::of_kind("maze", Grid::open(walls.lattice));
    walls.raise_on(&mut map.grid);
    let bit_of = |wanted| sides.iter().position(|&side| side == wanted).unwrap_or(0);
    let value = |side| 1 << bit_of(side);
    map.note(format!(
        "each number adds up a cell's {meaning} sides (north {}, east {}, south {}, west {})",
        value(Up),
        value(Right),
        value(Down),
        value(Left)
    ));
    let gaps = walls.gaps(&map.grid);
    ends::take_from_gaps(&mut map, &gaps);
    Some(map)
}

/// Rows of hex digits. A start, a goal and a solution in compass letters may follow.
struct HexMaze<'a> {
    cells: Plane<u8>,
    /// The start and the goal, if the file has them.
    ends: Option<[WrittenEnd<'a>; 2]>,
    solution: Option<Line<'a>>,
}

#[derive(Clone, Copy)]
struct WrittenEnd<'a> {
    position: [i64; 2],
    line: Line<'a>,
}

impl<'a> WrittenEnd<'a> {
    /// Reads a line such as `3,4`.
    fn parse(line: Line<'a>) -> Option<Self> {
        let (x, y) = line.text.trim().trim_matches(['(', ')']).split_once([',', ' '])?;
        let number = |word: &str| word.trim().parse::<i32>().ok().map(i64::from);
        Some(Self { position: [number(x)?, number(y)?], line })
    }
}

impl<'a> HexMaze<'a> {
    fn parse(text: &'a Text) -> Option<Self> {
        let mut lines = text.lines().skip_while(Line::is_blank).peekable();
        let width = lines.peek()?.text.trim().len();
        let is_row = |line: &Line<'_>| {
            let row = line.text.trim();
            row.len() == width && row.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        let mut cells = Plane { width, height: 0, values: Vec::new() };
        while cells.height < MAX_SIDE as usize
            && let Some(row) = lines.next_if(is_row)
        {
            let digits = row.text.trim().chars().filter_map(|digit| digit.to_digit(16));
            cells.values.extend(digits.map(|digit| digit as u8));
            cells.height += 1;
        }
        // One line over the limit is enough to show that there are too many.
        let below: Vec<Line<'a>> =
            lines.filter(|line| !line.is_blank()).take(MOST_LINES_BELOW + 1).collect();
        if cells.height == 0 {
            return None;
        }
        let ends = match below[..] {
            [] => None,
            [start, goal] | [start, goal, _] => {
                Some([WrittenEnd::parse(start)?, WrittenEnd::parse(goal)?])
            }
            _ => return None,
        };
        Some(Self { cells, ends, solution: below.get(2).copied() })
    }

    /// Whether the digits are walls, and not costs or a table of 0 and 1.
    fn is_plausible(&self) -> bool {
        let is_large = self.cells.width.min(self.cells.height) >= NARROWEST_TABLE;
        (is_large || self.ends.is_some())
            && self.cells.values.iter().any(|&sum| sum >= LAST_SIDE)
            && walls(&self.cells, NORTH_EAST_SOUTH_WEST).is_some_and(|walls| walls.is_plausible())
    }

    /// Whether the ends are written with the row first. The column usually comes first, but the
    /// moves of a solution can show otherwise.
    fn has_row_first(&self) -> bool {
        let (Some([start, goal]), Some(solution)) = (self.ends, self.solution) else {
            return false;
        };
        let count = |letter| solution.text.to_uppercase().matches(letter).count() as i64;
        let eastward = count('E') - count('W');
        let southward = count('S') - count('N');
        let [first_change, second_change] =
            [0, 1].map(|index| goal.position[index] - start.position[index]);
        let fits_row_first = southward == first_change && eastward == second_change;
        // If the path goes as far east as south, both orders fit, and the usual order is kept.
        fits_row_first && eastward != southward
    }

    fn take_ends(&self, map: &mut Map) -> Result<()> {
        let Some([mut start, mut goal]) = self.ends else { return Ok(()) };
        if self.has_row_first() {
            start.position.reverse();
            goal.position.reverse();
            map.note("its ends have the row first");
        }
        let open_cell = |role, end: WrittenEnd<'_>| {
            map.grid.require_open(role, end.position).map_err(|error| end.line.blame(error))
        };
        map.start = Some(open_cell("start", start)?);
        map.goals = Some(vec![open_cell("goal", goal)?]);
        Ok(())
    }
}

/// Whether `text` is rows of hex digits that make a maze.
pub fn recognises(text: &Text) -> bool {
    HexMaze::parse(text).is_some_and(|maze| maze.is_plausible())
}

/// Reads rows of hex digits.
pub fn read(text: &Text) -> Result<Map> {
    let malformed = || {
        let error = text.error("expected rows of hex digits, all of one length and up to 4,096");
        error.hint("a start and a goal may follow them, each as x,y on its own line")
    };
    let maze = HexMaze::parse(text).ok_or_else(malformed)?;
    let walls = walls(&maze.cells, NORTH_EAST_SOUTH_WEST).ok_or_else(malformed)?;
    let mut map = walls.to_map("maze", &text.name);
    map.note("each hex digit adds up a cell's closed sides");
    maze.take_ends(&mut map)?;
    let gaps = walls.gaps(&map.grid);
    ends::take_from_gaps(&mut map, &gaps);
    Ok(map)
}
