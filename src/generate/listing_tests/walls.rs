//! The generators that make thin walls, written again from their pseudocode alone.
//!
//! A [`Sheet`] records the work. `visit` moves the generator's head to a cell. `hold` puts a cell
//! in the stack, frontier, run or walk, and `release` takes the cell out again.

use std::collections::{BTreeMap, BTreeSet};

use super::Transcription;
use super::sheet::{NamedSets, Sheet};
use crate::generate::Pick;
use crate::space::Direction::{Down, Left, Right, Up};
use crate::space::{Area, Cell};

pub const BACKTRACKER: Transcription = Transcription {
    lines: &[
        "push a random cell",
        "while the stack is not empty:",
        "  if its top has an unvisited neighbour:",
        "    carve to one at random, push it",
        "  else: pop the top",
    ],
    follow: backtracker,
};

fn backtracker(sheet: &mut Sheet) {
    let first = sheet.random_cell();
    let mut stack = vec![first];
    let mut visited = BTreeSet::from([first]);
    sheet.visit(first);
    sheet.hold(first);
    while let Some(&top) = stack.last() {
        if let Some(next) = sheet.random_neighbour(top, |cell| !visited.contains(cell)) {
            sheet.visit(next);
            sheet.join(top, next);
            visited.insert(next);
            stack.push(next);
            sheet.hold(next);
        } else {
            stack.pop();
            // The head goes back to the new top, or stays where it is if the stack is empty.
            sheet.visit(stack.last().copied().unwrap_or(top));
            sheet.release(top);
        }
    }
}

pub const PRIM: Transcription = Transcription {
    lines: &[
        "frontier = {a random cell}",
        "while frontier is not empty:",
        "  take a random cell of it",
        "  join it to a neighbour in the maze",
        "  add its new neighbours to frontier",
        "  (the first cell only begins the maze)",
    ],
    follow: prim,
};

fn prim(sheet: &mut Sheet) {
    let mut frontier = vec![sheet.random_cell()];
    let mut maze = BTreeSet::new();
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(sheet.random.below(frontier.len()));
        if let Some(neighbour) = sheet.random_neighbour(cell, |cell| maze.contains(cell)) {
            sheet.join(cell, neighbour);
            sheet.release(cell);
        } else {
            assert!(maze.is_empty(), "only the first cell has nothing to join");
        }
        maze.insert(cell);
        for next in sheet.neighbours(cell) {
            if !maze.contains(&next) && !frontier.contains(&next) {
                frontier.push(next);
                sheet.hold(next);
            }
        }
    }
}

pub const KRUSKAL: Transcription = Transcription {
    lines: &[
        "put each cell in a set of its own",
        "for each wall, in random order:",
        "  if its two cells are in different sets:",
        "    take it down, and merge the sets",
    ],
    follow: kruskal,
};

fn kruskal(sheet: &mut Sheet) {
    let mut sets = NamedSets::new(&sheet.lattice);
    let mut walls = Vec::new();
    for cell in sheet.cells() {
        for other in sheet.neighbours(cell) {
            if cell < other {
                walls.push((cell, other));
            }
        }
    }
    sheet.random.shuffle(&mut walls);
    for (cell, other) in walls {
        if sets.differ(cell, other) {
            sheet.join(cell, other);
            sets.merge(cell, other);
        }
    }
}

pub const HUNT_AND_KILL: Transcription = Transcription {
    lines: &[
        "stand on a random cell",
        "repeat until the scan finds nothing:",
        "  while there is an unvisited neighbour:",
        "    carve to one at random",
        "  scan for an unvisited cell by the maze",
        "  join it to the maze, and stand on it",
    ],
    follow: hunt_and_kill,
};

fn hunt_and_kill(sheet: &mut Sheet) {
    let mut cell = sheet.random_cell();
    let mut maze = BTreeSet::from([cell]);
    sheet.visit(cell);
    loop {
        while let Some(next) = sheet.random_neighbour(cell, |cell| !maze.contains(cell)) {
            sheet.visit(next);
            sheet.join(cell, next);
            maze.insert(next);
            cell = next;
        }
        let Some(found) = scan(sheet, &maze) else { return };
        sheet.visit(found);
        let neighbour = sheet.random_neighbour(found, |cell| maze.contains(cell)).unwrap();
        sheet.join(found, neighbour);
        maze.insert(found);
        cell = found;
    }
}

/// The first cell in reading order that is beside the `maze` and not in it.
fn scan(sheet: &Sheet, maze: &BTreeSet<Cell>) -> Option<Cell> {
    for cell in sheet.cells() {
        let is_beside_maze = sheet.neighbours(cell).iter().any(|next| maze.contains(next));
        if is_beside_maze && !maze.contains(&cell) {
            return Some(cell);
        }
    }
    None
}

pub const BINARY_TREE: Transcription = Transcription {
    lines: &[
        "for each cell:",
        "  if it has a side towards the corner:",
        "    open one such side at random",
    ],
    follow: binary_tree,
};

fn binary_tree(sheet: &mut Sheet) {
    for cell in sheet.cells() {
        sheet.visit(cell);
        let towards_corner = sheet.options.bias.sides().map(|side| sheet.beside(cell, side));
        let choice = sheet.random_neighbour(cell, |&next| towards_corner.contains(&Some(next)));
        if let Some(next) = choice {
            sheet.join(cell, next);
        }
    }
}

pub const SIDEWINDER: Transcription = Transcription {
    lines: &[
        "for each cell of each row:",
        "  add it to the run",
        "  if a cell lies to its right, and either",
        "  nothing is above the run or a coin says so:",
        "    carve to the right",
        "  else: open a random cell of it upwards",
        "    and begin a new run",
        "  (a run with nothing above stays shut)",
    ],
    follow: sidewinder,
};

fn sidewinder(sheet: &mut Sheet) {
    let mut run = Vec::new();
    for cell in sheet.cells() {
        sheet.visit(cell);
        run.push(cell);
        sheet.hold(cell);
        let mut ways_up = run.clone();
        ways_up.retain(|&member| sheet.beside(member, Up).is_some());
        let run_goes_on = ways_up.is_empty() || !sheet.toss_coin();
        if run_goes_on && let Some(right) = sheet.beside(cell, Right) {
            sheet.join(cell, right);
        } else {
            if let Some(member) = sheet.random.pick(&ways_up) {
                sheet.join(member, sheet.beside(member, Up).unwrap());
            }
            for member in run.drain(..) {
                sheet.release(member);
            }
        }
    }
}

pub const ELLER: Transcription = Transcription {
    lines: &[
        "for each row:",
        "  for each cell:",
        "    by a coin toss, or always in the last row:",
        "      join it to the right, if the sets differ",
        "  unless it is the last row:",
        "    join each set downwards at least once",
        "  (each join merges two sets)",
    ],
    follow: eller,
};

fn eller(sheet: &mut Sheet) {
    let mut sets = NamedSets::new(&sheet.lattice);
    let last_row = sheet.lattice.height() - 1;
    for y in 0..=last_row {
        for cell in sheet.row(y) {
            sheet.visit(cell);
            if let Some(right) = sheet.beside(cell, Right)
                && (y == last_row || sheet.toss_coin())
                && sets.differ(cell, right)
            {
                sheet.join(cell, right);
                sets.merge(cell, right);
            }
        }
        if y != last_row {
            for cell in at_least_one_of_each_set(sheet, &sets, y) {
                let below = sheet.beside(cell, Down).unwrap();
                sheet.visit(cell);
                sheet.join(cell, below);
                sets.merge(cell, below);
            }
        }
    }
}

/// The cells of row `y` that are to be joined downwards. Each has a cell below it.
fn at_least_one_of_each_set(sheet: &mut Sheet, sets: &NamedSets, y: u32) -> BTreeSet<Cell> {
    const CHANCE_OF_MORE: f64 = 0.3;
    let mut members_by_set: BTreeMap<Cell, Vec<Cell>> = BTreeMap::new();
    for cell in sheet.row(y) {
        if sheet.beside(cell, Down).is_some() {
            members_by_set.entry(sets.name(cell)).or_default().push(cell);
        }
    }
    let mut chosen = BTreeSet::new();
    for members in members_by_set.values() {
        let surely_chosen = sheet.random.pick(members).unwrap();
        for &cell in members {
            if cell == surely_chosen || sheet.random.chance(CHANCE_OF_MORE) {
                chosen.insert(cell);
            }
        }
    }
    chosen
}

pub const WILSON: Transcription = Transcription {
    lines: &[
        "put a random cell in the maze",
        "for each cell not in the maze:",
        "  walk at random until the maze is met",
        "    erasing each loop as it closes",
        "  carve along the walk",
    ],
    follow: wilson,
};

fn wilson(sheet: &mut Sheet) {
    let mut maze = BTreeSet::from([sheet.random_cell()]);
    for first in sheet.cells() {
        if maze.contains(&first) {
            continue;
        }
        let mut walk = vec![first];
        let mut cell = first;
        sheet.visit(first);
        sheet.hold(first);
        while !maze.contains(&cell) {
            cell = sheet.random_neighbour(cell, |_| true).unwrap();
            sheet.visit(cell);
            if walk.contains(&cell) {
                while walk.last() != Some(&cell) {
                    sheet.release(walk.pop().unwrap());
                }
            } else {
                walk.push(cell);
                if !maze.contains(&cell) {
                    sheet.hold(cell);
                }
            }
        }
        for pair in walk.windows(2) {
            sheet.visit(pair[0]);
            sheet.join(pair[0], pair[1]);
            sheet.release(pair[0]);
        }
        maze.extend(walk);
    }
}

pub const ALDOUS_BRODER: Transcription = Transcription {
    lines: &[
        "stand on a random cell",
        "while some cell is unvisited:",
        "  step to a random neighbour",
        "  if it is unvisited: carve the way in",
    ],
    follow: aldous_broder,
};

fn aldous_broder(sheet: &mut Sheet) {
    let mut cell = sheet.random_cell();
    sheet.visit(cell);
    let mut unvisited = BTreeSet::from_iter(sheet.cells());
    unvisited.remove(&cell);
    while !unvisited.is_empty() {
        let next = sheet.random_neighbour(cell, |_| true).unwrap();
        sheet.visit(next);
        if unvisited.remove(&next) {
            sheet.join(cell, next);
        }
        cell = next;
    }
}

pub const GROWING_TREE: Transcription = Transcription {
    lines: &[
        "active = [a random cell]",
        "while active is not empty:",
        "  pick one of its cells",
        "  if that has an unvisited neighbour:",
        "    carve to one, and make it active",
        "  else: take it out of active",
    ],
    follow: growing_tree,
};

fn growing_tree(sheet: &mut Sheet) {
    let first = sheet.random_cell();
    let mut active = vec![first];
    let mut visited = BTreeSet::from([first]);
    sheet.hold(first);
    while !active.is_empty() {
        let newest = active.len() - 1;
        let pick = sheet.options.pick;
        let index = match pick {
            Pick::Oldest => 0,
            Pick::Newest => newest,
            Pick::Mixed if sheet.toss_coin() => newest,
            Pick::Mixed | Pick::Random => sheet.random.below(active.len()),
        };
        let cell = active[index];
        sheet.visit(cell);
        if let Some(next) = sheet.random_neighbour(cell, |cell| !visited.contains(cell)) {
            sheet.join(cell, next);
            visited.insert(next);
            active.push(next);
            sheet.hold(next);
        } else {
            if index == newest {
                active.pop();
            } else {
                // The first cell fills the gap, as in the generator, so that a random index picks
                // the same cell here as it does there.
                active.swap(0, index);
                active.remove(0);
            }
            sheet.release(cell);
        }
    }
}

pub const DIVISION: Transcription = Transcription {
    lines: &[
        "chambers = [the whole grid]",
        "while a chamber is over one cell thick:",
        "  build a wall across it, with one gap",
        "  its two parts are chambers",
    ],
    follow: division,
};

fn division(sheet: &mut Sheet) {
    let mut chambers = vec![sheet.lattice.whole()];
    while let Some(index) = chambers.iter().position(|area| area.width > 1 && area.height > 1) {
        let Area { x, y, width, height } = chambers.remove(index);
        let is_horizontal = height > width || (height == width && sheet.toss_coin());
        let mut first = Area::new(x, y, width, height);
        let second = if is_horizontal {
            first.height = sheet.random.between(1, height - 1);
            Area::new(x, y + first.height, width, height - first.height)
        } else {
            first.width = sheet.random.between(1, width - 1);
            Area::new(x + first.width, y, width - first.width, height)
        };
        let towards_first = if is_horizontal { Up } else { Left };
        let first_cells: Vec<Cell> = sheet.lattice.cells_in(first).collect();
        let mut wall = Vec::new();
        for cell in sheet.lattice.cells_in(second) {
            if let Some(other) = sheet.beside(cell, towards_first)
                && sheet.shape.is_open(cell)
                && first_cells.contains(&other)
            {
                wall.push((cell, other));
            }
        }
        let gap = sheet.random.pick(&wall);
        for (cell, other) in wall {
            if Some((cell, other)) != gap {
                sheet.part(cell, other);
            }
        }
        chambers.insert(0, second);
        chambers.insert(0, first);
    }
}
