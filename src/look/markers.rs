//! The start and the goals. On small cells they are larger than a cell, so they
//! are stamped over the tiles rather than drawn in them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Role;
use super::cell::CellStyle;
use crate::draw::{Form, QUARTERS, Shape};
use crate::grid::{Area, Cell, Maze};

/// With more goals than this, none is drawn larger than its cell.
const FEW_GOALS: usize = 16;

/// A disc for the start, or a diamond for a goal, of about the same weight.
pub fn form(role: Role, radius: i32) -> Form {
    if role == Role::Start { Form::disc(radius) } else { Form::Diamond { radius: radius * 5 / 4 } }
}

/// The markers of one maze, placed from its grid's top left corner.
#[derive(Default)]
pub struct Markers {
    pub shapes: Vec<Shape>,
    /// The cells that are marked.
    pub centres: FxHashSet<Cell>,
    /// The shapes that reach into each cell.
    pub by_cell: FxHashMap<Cell, Vec<Shape>>,
}

impl Markers {
    /// `em` is the size of the picture's text, which markers keep up with.
    pub fn new(maze: &Maze, style: &CellStyle, em: i32) -> Self {
        let (geometry, lattice) = (&style.geometry, maze.grid.lattice());
        let room = geometry.room() * QUARTERS;
        let fitting =
            if style.is_labelled { room / 5 } else { (room * 34 / 100).min(24 + room / 6) };
        let findable = fitting.max(em * QUARTERS * if geometry.pitch < 12 { 4 } else { 3 } / 10);
        let goal_radius = if maze.goals.len() <= FEW_GOALS { findable } else { fitting.max(2) };
        let goals = maze.goals.iter().map(|&goal| (goal, Role::Goal, goal_radius));
        let mut markers = Self::default();
        for (cell, role, radius) in goals.chain([(maze.start, Role::Start, findable)]) {
            // A start that is also a goal sits inside the diamond.
            let radius =
                if role == Role::Start && maze.goals.contains(&cell) { radius / 2 } else { radius };
            let halo = if radius < 10 {
                0
            } else {
                (radius / if radius > fitting { 4 } else { 7 }).max(QUARTERS)
            };
            let [x, y] = lattice.position(cell);
            let shapes =
                [(radius + halo, Role::Background), (radius, role)].map(|(radius, ink)| {
                    let shape =
                        Shape::Form(form(role, radius), geometry.inner.centre(), style.theme[ink]);
                    shape.moved(x as i32 * geometry.pitch, y as i32 * geometry.pitch)
                });
            let overhang = (radius + halo) * 5 / 4 - room / 2;
            let reach = (overhang.max(0) as u32).div_ceil((geometry.pitch * QUARTERS) as u32);
            let (left, top) = (x.saturating_sub(reach), y.saturating_sub(reach));
            for covered in
                lattice.cells_in(Area::new(left, top, x + reach + 1 - left, y + reach + 1 - top))
            {
                markers.by_cell.entry(covered).or_default().extend(shapes);
            }
            markers.centres.insert(cell);
            markers.shapes.extend(shapes);
        }
        markers
    }
}
