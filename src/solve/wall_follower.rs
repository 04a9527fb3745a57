//! The wall follower: keep one hand on the wall, and walk.

use super::listing::Variant;
use super::search::without_loops;
use super::{Hand, Outcome, Search, SolverOptions};
use crate::base::error::{Error, Result};
use crate::space::{Cell, Direction, Directions, Moves};
use crate::trace::Stroke;
use crate::trace::pseudocode::Action::{Begin, GiveUp, Goal, NoPath, Walk};
use crate::trace::pseudocode::{CodeLine, line};

#[rustfmt::skip]
pub fn listing(_: &Variant) -> Vec<CodeLine> {
    vec![
        line("code-stand-at-start").ends(&[Begin]),
        line("code-while-not-at-goal").ends(&[Goal]),
        line("  code-if-no-wall-yet"),
        line("  code-else-follow-hand"),
        line("  code-if-no-way-stop").ends(&[NoPath, GiveUp]),
        line("  code-step").ends(&[Walk])
            .says("deed-follow-wall"),
    ]
}

pub fn solve(search: &mut Search<'_>, options: &SolverOptions<'_>) -> Result<Outcome> {
    if search.rules().moves == Moves::Eight {
        let error =
            Error::input("wall-follower feels its way along walls, and cannot move diagonally");
        return Err(error.hint("give it `rules: {moves: 4}`"));
    }
    let lattice = search.grid().lattice();
    let mut cell = search.start();
    // The walker begins by facing its first way out, or by facing up if it has none.
    let mut heading = search.moves(cell).next().map_or(Direction::Up, |step| step.direction);
    let mut walk = vec![cell];
    // The hand feels round the cell for a way on, beginning after `hand_side`. At first that side
    // is the first wall that the walker finds. From then on it is the side by which it came in.
    let mut hand_side = None;
    // These are the sides by which each cell has been left. To leave a cell the same way twice is
    // to repeat the walk for ever.
    let mut departures = vec![Directions::NONE; lattice.cell_count()];
    search.expand(cell)?;
    search.face(heading);
    while !search.is_goal(cell) {
        let open_sides = search.grid().passages(cell);
        if hand_side.is_none() {
            let walls = lattice.side_set(cell).without(open_sides);
            hand_side = walls.iter().next();
        }
        let choice = match hand_side {
            Some(side) => next_open_side(lattice.sides(cell), open_sides, side, options.hand),
            // In the open, the walker heads for the edge until there is a wall to put a hand on.
            None => lattice.side_towards_edge(cell, open_sides, heading),
        };
        // There is no choice only if the cell is walled in on every side.
        let Some(way_out) = choice else { return Ok(outcome_without_path(search, &walk)) };
        if departures[cell.index()].has(way_out) {
            return Ok(outcome_without_path(search, &walk));
        }
        heading = way_out;
        // Moves in the open do not count as departures, since the hand may later take the same way.
        if hand_side.is_some() {
            departures[cell.index()].set(heading, true);
            hand_side = Some(lattice.back(cell, heading));
        }
        let next = lattice.step(cell, heading);
        search.expand(next)?;
        search.face_from(cell, next);
        search.line(cell, next, Stroke::Strong);
        cell = next;
        walk.push(cell);
    }
    Ok(Outcome::Found(without_loops(walk)))
}

/// The first of the `open` sides that `hand` meets as it goes round a cell. It begins after
/// `hand_side`, and tries that side last. `sides` lists all the cell's sides clockwise, which is
/// how the left hand goes.
fn next_open_side(
    sides: &[Direction],
    open: Directions,
    hand_side: Direction,
    hand: Hand,
) -> Option<Direction> {
    let count = sides.len();
    let mut index = sides.iter().position(|&side| side == hand_side).unwrap_or(0);
    for _ in 0..count {
        index = match hand {
            Hand::Left => (index + 1) % count,
            Hand::Right => (index + count - 1) % count,
        };
        if open.has(sides[index]) {
            return Some(sides[index]);
        }
    }
    None
}

/// The outcome of a `walk` that cannot go on. The walk proves that there is no path only if no
/// passage leads from its cells to an unvisited cell.
fn outcome_without_path(search: &Search<'_>, walk: &[Cell]) -> Outcome {
    let mut neighbours = walk.iter().flat_map(|&cell| search.grid().linked(cell));
    if neighbours.all(|next| search.is_expanded(next)) {
        Outcome::NoPath
    } else {
        Outcome::Circling
    }
}
