//! The start and the goals of a map that does not mark them on its cells.

use super::doubt::{Answer, Unexplained};
use super::map::Map;
use super::options::Setting;
use crate::base::error::Error;
use crate::space::{Cell, Direction, Grid, Lattice};

/// A border with at least this share of wall is meant to be closed, so its gaps are doors.
pub const WALLED: f64 = 0.75;

/// The cells of one opening in the border.
pub type Gap = Vec<Cell>;

/// A cell on the border, and whether one can leave the map through it.
pub struct BorderCell {
    pub cell: Cell,
    pub is_open: bool,
}

/// Each cell on the border, with its outer side, clockwise from the top left.
pub fn outer_sides(lattice: &Lattice) -> Vec<(Cell, Direction)> {
    let mut sides = Vec::new();
    let mut cell = Cell::from_index(0);
    for heading in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
        sides.push((cell, heading.turned_left()));
        while let Some(next) = lattice.neighbour(cell, heading) {
            cell = next;
            sides.push((cell, heading.turned_left()));
        }
    }
    sides
}

/// The gaps in `border`, which is a closed loop. A border has gaps only if it is mostly wall: the
/// share of wall must be more than a half, and at least `least_wall`.
pub fn gaps_along(mut border: Vec<BorderCell>, least_wall: f64) -> Vec<Gap> {
    let walls = border.iter().filter(|part| !part.is_open).count();
    let is_at_least_half_open = 2 * walls <= border.len();
    let has_too_few_walls = (walls as f64) < least_wall * border.len() as f64;
    if is_at_least_half_open || has_too_few_walls {
        return Vec::new();
    }
    // Begin on a wall, so that a gap across the first corner stays one gap.
    let first_wall = border.iter().position(|part| !part.is_open).unwrap_or(0);
    border.rotate_left(first_wall);
    let stretches = border.split(|part| !part.is_open).filter(|stretch| !stretch.is_empty());
    stretches.map(|stretch| stretch.iter().map(|part| part.cell).collect()).collect()
}

/// The gaps in the border of a map of blocked cells.
pub fn gaps_between_blocks(grid: &Grid, least_wall: f64) -> Vec<Gap> {
    let mut cells: Vec<Cell> = outer_sides(grid.lattice()).iter().map(|&(cell, _)| cell).collect();
    // Each corner is listed twice, since it has two outer sides. The repeat of the top left corner
    // is at the very end of the list, where `dedup` does not find it.
    cells.dedup();
    cells.pop();
    let border = cells.into_iter().map(|cell| BorderCell { cell, is_open: grid.is_open(cell) });
    gaps_along(border.collect(), least_wall)
}

/// Fills in the ends that `map` lacks from the gaps in its border of blocks.
pub fn take_from_gaps_between_blocks(map: &mut Map) {
    let gaps = gaps_between_blocks(&map.grid, WALLED);
    take_from_gaps(map, &gaps);
}

/// Fills in the ends that `map` lacks: the first gap in reading order is the start, and the
/// others are goals. A gap that holds a marked end is not used again.
pub fn take_from_gaps(map: &mut Map, gaps: &[Gap]) {
    let mut marked: Vec<Cell> = map.goals.iter().flatten().chain(&map.start).copied().collect();
    marked.sort();
    let is_unmarked = |gap: &&Gap| !gap.iter().any(|cell| marked.binary_search(cell).is_ok());
    let mut middles: Vec<Cell> =
        gaps.iter().filter(is_unmarked).map(|gap| middle(gap, map.grid.lattice())).collect();
    middles.sort();
    middles.dedup();
    if middles.is_empty() {
        return;
    }
    // These words tell the user where the ends were found.
    let place =
        if middles.len() == 1 { "at the gap in its border" } else { "at the gaps in its border" };
    // The usual goal is the last open cell, so a lone gap there must not be the start.
    let last_open_cell = map.grid.open_cells().next_back();
    let is_usual_goal = map.goals.is_none() && Some(middles[0]) == last_open_cell;
    if map.start.is_none() && !is_usual_goal {
        map.infer_start(middles.remove(0), place);
    }
    if map.goals.is_none() && !middles.is_empty() {
        map.infer_goals(middles, place);
    }
}

/// The cell in the middle of `gap`. If there are two middle cells, the later is taken, unless the
/// earlier is a corner: people leave a corner open only to make it the start or the goal.
fn middle(gap: &Gap, lattice: &Lattice) -> Cell {
    let earlier = gap[(gap.len() - 1) / 2];
    let [x, y] = lattice.position(earlier);
    let is_corner = (x == 0 || x == lattice.width() - 1) && (y == 0 || y == lattice.height() - 1);
    if is_corner { earlier } else { gap[gap.len() / 2] }
}

/// The options with which a user would choose these ends. Each end is a column and then a row.
pub fn answer(start: [i64; 2], goal: [i64; 2]) -> Answer {
    vec![Setting::Start(start), Setting::Goal(goal)]
}

/// Takes ends that a file gives as two pairs of numbers, without saying whether the column or the
/// row comes first. If just one order puts both ends on open cells, that order is used. Otherwise
/// the user is asked. `blame` points an error at the numbers.
pub fn take_from_pairs(
    map: &mut Map,
    start: [i64; 2],
    goal: [i64; 2],
    blame: impl Fn(Error) -> Error,
) {
    if map.has_ends() {
        return;
    }
    let swapped = |[row, column]: [i64; 2]| [column, row];
    let open_cell = |position| map.grid.require_open("end", position).ok();
    let open_cells = |start, goal| Some([open_cell(start)?, open_cell(goal)?]);
    let column_first = open_cells(start, goal);
    let row_first = open_cells(swapped(start), swapped(goal));
    if column_first.is_some() && row_first.is_some() && column_first != row_first {
        let error = blame(Error::input("these ends could have the column or the row first"));
        let answers = vec![answer(start, goal), answer(swapped(start), swapped(goal))];
        map.inferred.unclear_ends = Some(Unexplained { error, answers });
        return;
    }
    let Some([start, goal]) = column_first.or(row_first) else {
        ask_for_both(map, blame(Error::input("these ends are not on open cells")));
        return;
    };
    let place = if column_first.is_some() {
        "from its numbers, column first"
    } else {
        "from its numbers, row first"
    };
    map.infer_start(start, place);
    map.infer_goals(vec![goal], place);
}

/// Makes the user give both ends of `map`. `error` says why the file's ends are unclear.
pub fn ask_for_both(map: &mut Map, error: Error) {
    let size = map.grid.lattice();
    let hint =
        format!("give `--start` and `--goal`, each as x,y on the {size} grid, counted from 0");
    map.inferred.unclear_ends = Some(error.hint(hint).into());
}
