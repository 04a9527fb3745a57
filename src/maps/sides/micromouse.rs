//! The mazes of Micromouse, a contest for small robots: `.num` lines or binary `.maz` files, and
//! the ends that the contest sets.

use super::bits::{self, NORTH_EAST_SOUTH_WEST};
use super::listed::{CellLine, LineFormat};
use super::thin_walls::ThinWalls;
use crate::base::error::Result;
use crate::base::text::Text;
use crate::maps::map::Map;
use crate::maps::plane::Plane;
use crate::space::{Area, Cell, Direction, Grid, Lattice};

const KIND: &str = "micromouse maze";
/// The width in cells of the classic maze and of the half-size one, which has smaller cells.
const CONTEST_WIDTHS: [usize; 2] = [16, 32];
/// So many lines are enough to tell the format.
const SAMPLE_LINES: usize = 16;
/// Fewer lines than this could be a small table.
const FEWEST_LINES: usize = 9;
/// The goal is a room of four cells in the centre. Each of them has two ways within that room.
const WAYS_WITHIN_ROOM: usize = 8;
/// With more doors than this, four open cells in the centre are no goal room.
const MOST_DOORS_OF_ROOM: usize = 3;

/// Whether `text` has lines of `x y N E S W`. No position may occur twice, which tells such a file
/// from a table of 0 and 1 that happens to have six columns.
pub fn recognises(text: &Text) -> bool {
    let mut positions = Vec::new();
    for line in text.filled_lines().take(SAMPLE_LINES) {
        match CellLine::parse(line) {
            Some(cell) if !positions.contains(&cell.position) => positions.push(cell.position),
            _ => return false,
        }
    }
    positions.len() >= FEWEST_LINES
}

/// Reads lines of `x y N E S W`, counted from the bottom left.
pub fn read(text: &Text) -> Result<Map> {
    let format = LineFormat {
        example: "0 0 0 1 1 1",
        sides: NORTH_EAST_SOUTH_WEST,
        one_is_wall: true,
        // The two numbers of a line are the position as they stand.
        position: Some,
        rows_go_up: true,
    };
    let mut map = format.read(text, text.filled_lines())?.to_map(KIND, &text.name);
    take_contest_ends(&mut map);
    Ok(map)
}

/// The maze, if there is a byte for each cell, column by column from the bottom left.
pub fn read_binary(name: &str, bytes: &[u8]) -> Option<Map> {
    let width = CONTEST_WIDTHS.into_iter().find(|width| width * width == bytes.len())?;
    let cells = Plane::from_fn(width, width, |x, y| {
        let row_from_bottom = width - 1 - y;
        bytes[x * width + row_from_bottom]
    });
    let walls = bits::walls(&cells, NORTH_EAST_SOUTH_WEST).filter(ThinWalls::is_plausible)?;
    let mut map = walls.to_map(KIND, name);
    take_contest_ends(&mut map);
    Some(map)
}

/// Whether a drawing has a contest's size, and its goal room of four cells in the centre.
pub fn is_contest_maze(grid: &Grid) -> bool {
    let lattice = grid.lattice();
    let width = lattice.width() as usize;
    if !CONTEST_WIDTHS.contains(&width) || lattice.height() != lattice.width() {
        return false;
    }
    // These are the moves from the room's top left, top right, bottom left and bottom right cell
    // that lead clockwise around it.
    let around_room = [Direction::Right, Direction::Down, Direction::Up, Direction::Left];
    let is_room =
        centre(lattice).zip(around_room).all(|(cell, side)| grid.passages(cell).has(side));
    let ways: usize = centre(lattice).map(|cell| grid.passages(cell).len()).sum();
    is_room && ways <= WAYS_WITHIN_ROOM + MOST_DOORS_OF_ROOM
}

/// Fills in the ends that `map` lacks.
pub fn take_contest_ends(map: &mut Map) {
    let lattice = *map.grid.lattice();
    if map.start.is_none()
        && let Some(corner) = lattice.cell(0, lattice.height() - 1)
        && map.grid.is_open(corner)
    {
        map.infer_start(corner, "at the bottom left");
    }
    if map.goals.is_none() {
        map.infer_goals(centre(&lattice).collect(), "in the centre");
    }
}

/// The four cells in the middle, in reading order, or fewer if the width or the height is odd.
fn centre(lattice: &Lattice) -> impl Iterator<Item = Cell> + use<> {
    let width = lattice.width();
    let height = lattice.height();
    let middle_count = |length: u32| if length % 2 == 1 { 1 } else { 2 };
    let left = (width - 1) / 2;
    let top = (height - 1) / 2;
    lattice.cells_in(Area::new(left, top, middle_count(width), middle_count(height)))
}
