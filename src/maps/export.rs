//! Writes a maze of squares as a text file that can be read back as the same maze.

use super::meaning::Meaning;
use super::notes::NoteKey;
use crate::base::names::Named;
use crate::space::{Cell, Direction, Factor, Grid, Ground, Lattice, Maze, Rules};

/// The maze as a map file. What the drawing cannot show, such as the `rules`, goes below in
/// notes, which are lines such as `start: 3,4`.
pub fn write(maze: &Maze, rules: &Rules) -> String {
    let characters = characters(maze);
    let mut text = if maze.grid.has_thin_walls() {
        wall_lines(&maze.grid, &characters)
    } else {
        blocks(maze.grid.lattice(), &characters)
    };
    let notes =
        [end_notes(maze, &characters), rule_notes(rules), cost_notes(&maze.grid, &characters)];
    let notes = notes.concat();
    if !notes.is_empty() {
        text.push('\n');
        text.push_str(&notes);
    }
    text
}

/// The character for each cell of `maze`.
fn characters(maze: &Maze) -> Vec<char> {
    let grid = &maze.grid;
    let character = |cell| match grid.ground(cell) {
        Ground::Blocked => '#',
        Ground::Outside => '_',
        Ground::Water => '~',
        Ground::Floor => digit(grid.cost(cell)).unwrap_or('.'),
    };
    let mut characters: Vec<char> = grid.lattice().cells().map(character).collect();
    let mut mark = |cell: Cell, marker| {
        // A marker would turn water into floor, so a start or goal on water goes into the notes.
        if grid.ground(cell) == Ground::Floor {
            characters[cell.index()] = marker;
        }
    };
    for &goal in &maze.goals {
        mark(goal, 'G');
    }
    mark(maze.start, 'S');
    characters
}

/// The digit for a whole cost from 2 to 9.
fn digit(cost: Factor) -> Option<char> {
    match cost.to_cost().whole()? {
        whole @ 2..=9 => Some(char::from(b'0' + whole as u8)),
        _ => None,
    }
}

/// Draws a maze of blocked cells, with one character for each.
fn blocks(lattice: &Lattice, characters: &[char]) -> String {
    let mut text = String::new();
    for row in characters.chunks(lattice.width() as usize) {
        text.extend(row);
        text.push('\n');
    }
    text
}

/// Whether a wall is drawn on this `side` of `cell`. A wall is drawn only if at least one of the
/// cells that it borders is part of the maze.
fn has_wall(grid: &Grid, cell: Cell, side: Direction) -> bool {
    let is_inside = |cell| grid.ground(cell) != Ground::Outside;
    let touches_maze =
        is_inside(cell) || grid.lattice().neighbour(cell, side).is_some_and(is_inside);
    touches_maze && !grid.passages(cell).has(side)
}

/// Draws a maze of thin walls, with a `+` for the post at each corner of a cell:
///
/// ```text
/// +---+---+
/// | S   G |
/// +---+---+
/// ```
fn wall_lines(grid: &Grid, characters: &[char]) -> String {
    let lattice = grid.lattice();
    let vertical_wall = |cell, side| if has_wall(grid, cell, side) { '|' } else { ' ' };
    let mut text = line_of_posts(grid, 0, Direction::Up);
    for y in 0..lattice.height() {
        for (x, cell) in lattice.cells_in(lattice.row(y)).enumerate() {
            if x == 0 {
                text.push(vertical_wall(cell, Direction::Left));
            }
            text.extend(match characters[cell.index()] {
                '.' => [' '; 3],
                '#' => ['#'; 3],
                other => [' ', other, ' '],
            });
            text.push(vertical_wall(cell, Direction::Right));
        }
        text.push('\n');
        text.push_str(&line_of_posts(grid, y, Direction::Down));
    }
    text
}

/// The line of text on this `side` of row `y`, which is above or below the row.
fn line_of_posts(grid: &Grid, y: u32, side: Direction) -> String {
    let lattice = grid.lattice();
    let mut line = String::from("+");
    for cell in lattice.cells_in(lattice.row(y)) {
        line.push_str(if has_wall(grid, cell, side) { "---+" } else { "   +" });
    }
    line + "\n"
}

/// The line of a note, with a space before each of its `values`.
fn note<T: ToString>(key: NoteKey, values: impl IntoIterator<Item = T>) -> String {
    let mut line = format!("{}:", key.name());
    for value in values {
        line.push(' ');
        line.push_str(&value.to_string());
    }
    line + "\n"
}

/// The notes for the ends that the drawing does not show.
fn end_notes(maze: &Maze, characters: &[char]) -> String {
    let lattice = maze.grid.lattice();
    let written = |&cell: &Cell| {
        let [x, y] = lattice.position(cell);
        format!("{x},{y}")
    };
    let mut notes = String::new();
    // In a map with no `.`, the map reader could take `_` for the floor. It never does so in a map
    // that has a note, so the start is then written as a note.
    let could_mislead =
        !maze.grid.has_thin_walls() && characters.contains(&'_') && !characters.contains(&'.');
    if characters[maze.start.index()] != 'S' || could_mislead {
        notes += &note(NoteKey::Start, [written(&maze.start)]);
    }
    let drawn_goals = lattice.cells().filter(|cell| characters[cell.index()] == 'G');
    // The drawing gives its goals in reading order, so any other order needs the note too.
    let shows_all_in_order = drawn_goals.eq(maze.goals.iter().copied());
    // With no goals, an empty note keeps the map reader from choosing a goal.
    if maze.goals.is_empty() || !shows_all_in_order {
        notes += &note(NoteKey::Goals, maze.goals.iter().map(written));
    }
    notes
}

/// The notes for the rules that are not the usual ones.
fn rule_notes(rules: &Rules) -> String {
    let usual = Rules::default();
    let mut notes = String::new();
    if rules.moves != usual.moves {
        notes += &note(NoteKey::Moves, [rules.moves.name()]);
    }
    if rules.corners != usual.corners {
        notes += &note(NoteKey::Corners, [rules.corners.name()]);
    }
    if rules.steps != usual.steps {
        notes += &note(NoteKey::Steps, [rules.steps]);
    }
    if rules.ties != usual.ties {
        notes += &note(NoteKey::Ties, [rules.ties.name()]);
    }
    if rules.order != usual.order {
        notes += &note(NoteKey::Order, rules.order.directions());
    }
    if let Some(prune) = rules.prune {
        notes += &note(NoteKey::Prune, [prune.name()]);
    }
    if rules.goal_test != usual.goal_test {
        notes += &note(NoteKey::GoalTest, [rules.goal_test.name()]);
    }
    notes
}

/// The table of all costs, if some cost is not drawn as a digit.
fn cost_notes(grid: &Grid, characters: &[char]) -> String {
    let is_drawn = |cell: Cell| {
        let is_digit =
            matches!(Meaning::standard(characters[cell.index()]), Some(Meaning::Cost(_)));
        is_digit || grid.cost(cell) == Factor::ONE
    };
    if grid.open_cells().all(is_drawn) {
        return String::new();
    }
    let lattice = grid.lattice();
    let mut notes = format!("{}:\n", NoteKey::Costs.name());
    for y in 0..lattice.height() {
        let costs: Vec<String> =
            lattice.cells_in(lattice.row(y)).map(|cell| grid.cost(cell).to_string()).collect();
        notes += &costs.join(" ");
        notes.push('\n');
    }
    notes
}
