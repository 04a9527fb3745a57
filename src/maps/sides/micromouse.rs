//! The mazes of Micromouse, a contest for small robots. They come as `.num` text files or binary
//! `.maz` files. The rules of the contest say where the start and the goal are.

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
/// This many lines are enough to tell the format.
const SAMPLE_LINES: usize = 16;
/// Fewer lines than this could be a small table.
const FEWEST_LINES: usize = 9;
/// The goal is a room of four cells in the centre. Each cell has two passages within the room.
const PASSAGES_WITHIN_ROOM: usize = 4 * 2;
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
        // The first two numbers of a line are its position, and need no conversion.
        position: Some,
        rows_go_up: true,
    };
    let mut map = format.read(text, text.filled_lines())?.to_map(KIND, &text.name);
    take_contest_ends(&mut map);
    Ok(map)
}

/// Reads a `.maz` file, which has a byte for each cell, column by column from the bottom left.
/// Gives `None` if `bytes` are not such a maze.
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

/// Whether `grid` has a contest's size, and has a goal room of four cells in the centre.
pub fn is_contest_maze(grid: &Grid) -> bool {
    let lattice = grid.lattice();
    let width = lattice.width() as usize;
    if !CONTEST_WIDTHS.contains(&width) || lattice.height() != lattice.width() {
        return false;
    }
    // Each of these moves leads clockwise around the room. They start from its top left, top
    // right, bottom left and bottom right cell, in that order.
    let around_room = [Direction::Right, Direction::Down, Direction::Up, Direction::Left];
    let is_room =
        centre(lattice).zip(around_room).all(|(cell, side)| grid.passages(cell).has(side));
    let passage_count: usize = centre(lattice).map(|cell| grid.passages(cell).len()).sum();
    is_room && passage_count <= PASSAGES_WITHIN_ROOM + MOST_DOORS_OF_ROOM
}

/// Gives `map` the contest's start if it has no start, and the contest's goals if it has no goals.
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
