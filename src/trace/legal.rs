//! Checks that the moves of other people's solvers are legal, and explains those that are not.

use super::{Event, Opening};
use crate::base::error::{Error, Result};
use crate::space::{Cell, Corners, Cost, Grid, Moves, Rules};
use crate::words::{Phrase, phrase};

/// Two looser forms of `rules`, in the order in which to try them. The first allows diagonal
/// moves, and the second also lets them cut corners.
pub fn loosenings(rules: Rules) -> [Rules; 2] {
    let diagonal = Rules { moves: Moves::Eight, ..rules };
    [diagonal, Rules { corners: Corners::Allow, ..diagonal }]
}

/// The start of a message, such as "the path cannot go from [0, 0] to [2, 1]".
fn cannot_go(mover: &str, grid: &Grid, from: Cell, to: Cell) -> String {
    format!("{mover} cannot go from {} to {}", grid.describe(from), grid.describe(to))
}

/// Why `mover` cannot go from `from` to `to`. This is for a move that [`Grid::line_cost`] refuses.
pub fn explain(mover: &str, grid: &Grid, rules: &Rules, from: Cell, to: Cell) -> Error {
    let message = cannot_go(mover, grid, from, to);
    if !grid.lattice().has_sides() {
        return Error::input(message).hint("each move follows an edge, in its direction");
    }
    if !grid.lattice().is_square() {
        return Error::input(message).hint("each move goes to a neighbour, and crosses no wall");
    }
    if grid.line_cost(&rules.loosest(), from, to).is_none() {
        return Error::input(message).hint(if grid.has_line_of_sight(rules, from, to) {
            r#"if its moves may have any angle, begin with {"event": "solver", "any-angle": true}"#
        } else {
            "moves follow a row, a column or a diagonal, and cross no wall"
        });
    }
    // Looser rules would allow the move, so the hint names the rule that forbids it.
    match Breach::of(grid, rules, from, to) {
        Breach::Diagonal => Error::input(format!("{message}: there are no diagonal moves"))
            .hint("if the solver may make them, give it `rules: {moves: 8}`"),
        Breach::Corner => Error::input(format!("{message}: that cuts a corner"))
            .hint("if the solver may do that, give it `rules: {corners: allow}`"),
        Breach::Squeeze => Error::input(format!("{message}: that passes between two walls"))
            .hint("if the solver may do that, give it `rules: {corners: squeeze}`"),
    }
}

/// What a move does that only looser rules allow.
enum Breach {
    /// It is diagonal.
    Diagonal,
    /// It cuts the corner of a wall.
    Corner,
    /// It passes diagonally between two walls.
    Squeeze,
}

impl Breach {
    /// The breach of a move that `rules` forbid, and that the loosest rules allow.
    fn of(grid: &Grid, rules: &Rules, from: Cell, to: Cell) -> Self {
        let cutting_corners = Rules { corners: Corners::Allow, ..*rules };
        if rules.moves == Moves::Four {
            Self::Diagonal
        } else if grid.line_cost(&cutting_corners, from, to).is_some() {
            Self::Corner
        } else {
            Self::Squeeze
        }
    }
}

/// What a picture says of an illegal move. `cells` holds the two ends of the move, or the one cell
/// at fault. It is empty if that cell is off the grid. `rules` is `None` for a search at any angle.
/// The error that a terminal shows says more, but only in English.
pub fn fault_phrase(cells: &[Cell], grid: &Grid, rules: Option<&Rules>) -> Phrase {
    if let [from, to] = *cells
        && let Some(rules) = rules
        && grid.line_cost(rules, from, to).is_none()
    {
        let mut id = "fault-cannot-go";
        if grid.lattice().is_square() && grid.line_cost(&rules.loosest(), from, to).is_some() {
            id = match Breach::of(grid, rules, from, to) {
                Breach::Diagonal => "fault-diagonal",
                Breach::Corner => "fault-corner",
                Breach::Squeeze => "fault-squeeze",
            };
        }
        return phrase!(id, from = grid.describe(from), to = grid.describe(to));
    }
    match cells.last() {
        Some(&cell) => phrase!("fault-illegal-at", name = grid.describe(cell)),
        None => phrase!("fault-illegal"),
    }
}

/// Why a walker cannot get from `from` to `to` in one move.
pub fn explain_walk(grid: &Grid, rules: &Rules, from: Cell, to: Cell) -> Error {
    if grid.line_cost(rules, from, to).is_none() {
        return explain("the walker", grid, rules, from, to);
    }
    // The way is clear, so the walker has only gone too far at once.
    Error::input(format!("{} in one move", cannot_go("the walker", grid, from, to)))
        .hint("write a `move` for each cell on the way")
}

/// Fails unless `mover` can go from `from` to `to` in a straight line at any angle.
pub fn check_sight(mover: &str, grid: &Grid, rules: &Rules, from: Cell, to: Cell) -> Result<()> {
    if grid.has_line_of_sight(rules, from, to) {
        return Ok(());
    }
    let message = cannot_go(mover, grid, from, to);
    if grid.has_line_of_sight(&Rules { corners: Corners::Squeeze, ..*rules }, from, to) {
        let error = Error::input(format!("{message}: that cuts a corner"));
        Err(error.hint("if the solver may do that, set `rules.corners`"))
    } else {
        let error = Error::input(format!("{message}: a wall is in the way"));
        Err(error.hint("lines run between the middles of cells"))
    }
}

/// Fails if a solver could not have done `event`. `g_of` gives the latest g known for a cell.
pub fn check(
    event: Event,
    grid: &Grid,
    rules: &Rules,
    g_of: impl Fn(Cell) -> Option<Cost>,
) -> Result<()> {
    match event {
        Event::Expand(cell) => {
            grid.check_open("cell", cell)?;
        }
        Event::Open(opening) | Event::Relax(opening) => {
            grid.check_open("cell", opening.cell)?;
            if let Some(parent) = opening.parent {
                grid.check_open("parent", parent)?;
                if !may_be_reached_from(parent, g_of(parent), opening, grid, rules) {
                    return Err(explain("the search", grid, rules, parent, opening.cell));
                }
            }
        }
        // Only squares can show a line between any two cells.
        Event::Line(from, to, _)
            if from != to && !grid.lattice().is_square() && !grid.are_neighbours(from, to) =>
        {
            let from = grid.describe(from);
            let to = grid.describe(to);
            let error = Error::input(format!("the line from {from} to {to} joins no neighbours"));
            return Err(error.hint("draw a line for each move"));
        }
        _ => {}
    }
    Ok(())
}

/// Whether a search can have reached the cell of `opening` from `parent`, whose g is `parent_g`.
fn may_be_reached_from(
    parent: Cell,
    parent_g: Option<Cost>,
    opening: Opening,
    grid: &Grid,
    rules: &Rules,
) -> bool {
    if !grid.lattice().has_sides() {
        // An edge may lead either way, since a search from the goal follows edges backwards.
        return grid.are_neighbours(parent, opening.cell);
    }
    // A search that jumps may join cells that lie far apart, by a way that it does not state.
    let Some((direction, move_count)) = grid.lattice().line(parent, opening.cell) else {
        return true;
    };
    if move_count != 1 {
        return true;
    }
    if grid.exits(parent, rules).has(direction) {
        return true;
    }
    // The two are neighbours with no move between them. A search that jumps may still join them
    // by a detour round their wall, but then its g must show that it paid for the detour.
    let (Some(g), Some(parent_g)) = (opening.g, parent_g) else { return false };
    let Some(detour) = least_detour(parent, opening.cell, grid, rules) else { return false };
    let direct = grid.entry_cost(opening.cell, direction, rules.steps);
    let g_by_detour = (parent_g + detour).0;
    let g_by_direct_move = (parent_g + direct).0;
    // A program may round its g, so g may be off by up to half the gap between these two costs.
    let slack = g_by_detour.abs_diff(g_by_direct_move) / 2;
    let pays_for_detour = g.0.saturating_add(slack) >= g_by_detour;
    let looks_like_direct_move = g.0.abs_diff(g_by_direct_move) <= slack;
    pays_for_detour && !looks_like_direct_move
}

/// The least that any way of several moves from `from` to `to` can cost. Such a way needs a move
/// out of `from`, and another move into `to`.
fn least_detour(from: Cell, to: Cell, grid: &Grid, rules: &Rules) -> Option<Cost> {
    let first_move = grid.moves(from, rules).map(|first| first.cost).min()?;
    let last_move = grid.moves_into(to, rules).map(|last| last.cost).min()?;
    Some(first_move + last_move)
}
