//! The start and the goals. On small cells they are larger than a cell, so they
//! lie over the tiles rather than in them.

use super::cell_style::CellStyle;
use crate::draw::{Form, QUARTERS, Rect, Shape};
use crate::figure::Role;
use crate::space::{Cell, Maze};

/// With more goals than this, none is drawn larger than its cell.
const FEW_GOALS: usize = 16;

/// A disc for the start, or a diamond for a goal, of about the same weight.
pub fn form(role: Role, radius: i32) -> Form {
    if role == Role::Start { Form::disc(radius) } else { Form::Diamond { radius: radius * 5 / 4 } }
}

/// The place and the shapes of each marker. `em` is
/// the size of the picture's text, which markers keep up with. `aside` is their square in a tile, if not its middle.
pub fn markers<'a>(
    maze: &'a Maze,
    style: &'a CellStyle,
    centre_of: impl Fn(Cell) -> Option<[i32; 2]> + 'a,
    em: i32,
    aside: Option<Rect>,
) -> impl Iterator<Item = (Rect, [Shape; 2])> + 'a {
    let geometry = &style.geometry;
    let room = geometry.room() * QUARTERS;
    let fitting = if style.is_labelled { room / 5 } else { (room * 34 / 100).min(24 + room / 6) };
    let fitting = aside.map_or(fitting, |square| square.width * QUARTERS * 2 / 5);
    let shift = aside.map_or([0; 2], |square| {
        [0, 1].map(|axis| square.centre().pair()[axis] - geometry.inner.centre().pair()[axis])
    });
    let findable = fitting.max(em * QUARTERS * if geometry.pitch < 12 { 4 } else { 3 } / 10);
    let goal_radius = if maze.goals.len() <= FEW_GOALS { findable } else { fitting.max(2) };
    // A start that is also a goal sits inside the diamond.
    let start_radius = if maze.goals.contains(&maze.start) { findable / 2 } else { findable };
    let goals = maze.goals.iter().map(move |&goal| (goal, Role::Goal, goal_radius));
    goals.chain([(maze.start, Role::Start, start_radius)]).filter_map(
        move |(cell, role, radius)| {
            let middle = centre_of(cell)?;
            let is_in_the_way = (aside.is_some() || style.is_labelled) && style.casing().is_none();
            let halo = if radius < 10 || is_in_the_way {
                0
            } else {
                (radius / if radius > fitting { 4 } else { 7 }).max(QUARTERS)
            };
            let centre = [0, 1].map(|axis| middle[axis] + shift[axis]);
            let shapes =
                [(radius + halo, Role::Background), (radius, role)].map(|(radius, ink)| {
                    Shape::Form(form(role, radius), centre.into(), style.theme[ink])
                });
            Some((Rect::around(centre.into(), (radius + halo) * 5 / 4), shapes))
        },
    )
}
