//! Draws lines at any angle, and paths made of such lines. The tiles of cells cannot show them.
//! The lines that a search draws in this way are called free lines.
//!
//! Widths here are in quarters of a pixel.

use std::collections::{BTreeMap, BTreeSet};

use super::tiling::{Line, Overlay, Tiling};
use crate::analysis;
use crate::draw::{GroupId, Inks, ItemId, Picture, QUARTERS, Shape};
use crate::figure::Role;
use crate::figure::cells::CellStyle;
use crate::figure::view::{Context, PanelState};
use crate::space::Cell;
use crate::trace::Stroke;

/// A casing is an edge in another colour. It makes the path wider by a pixel on each side.
const CASING_WIDTH: i32 = 2 * QUARTERS;
/// Even on tiny cells, the path's full width is at least two pixels.
const LEAST_PATH_WIDTH: i32 = 2 * QUARTERS;

/// The lines at any angle of one panel.
pub struct AnyAngleLines<'a> {
    cells: &'a CellStyle,
    /// Every line that a search ever draws. The key has the cell with the lower index first.
    lines: BTreeMap<[Cell; 2], (ItemId, Line)>,
    legs: Vec<Leg>,
}

/// One straight part of a path.
struct Leg {
    solver: usize,
    /// How many legs of its path come before it.
    number: usize,
    item: ItemId,
    shapes: Vec<Shape>,
}

impl<'a> AnyAngleLines<'a> {
    /// Adds an item for each line of `panel`. Returns `None` if the panel has no such line.
    pub fn new(
        context: &'a Context<'a>,
        panel: usize,
        tiling: &dyn Tiling,
        picture: &mut Picture,
    ) -> Option<Self> {
        let cells = &context.cells;
        let solutions = context.contents.panels[panel].history.solutions;
        let mut all_ends = BTreeSet::new();
        // The lines of the search are drawn unless the cells are tiny. The path is always drawn.
        if !cells.geometry.is_tiny() {
            for solution in context.contents.searches_in(panel) {
                all_ends.extend(analysis::free_lines(solution, tiling.window().lattice));
            }
        }
        let has_any_angle_path = solutions.iter().any(|solution| solution.is_any_angle);
        if all_ends.is_empty() && !has_any_angle_path {
            return None;
        }

        let mut view = Self { cells, lines: BTreeMap::new(), legs: Vec::new() };
        let group = picture.add_item_group();
        for ends in all_ends {
            if let Some(line) = tiling.line_between(ends) {
                let item = picture.add_item(group, line.bounds(view.strong_width()));
                view.lines.insert(ends, (item, line));
            }
        }
        for (solver, solution) in solutions.iter().enumerate() {
            if solution.is_any_angle {
                view.add_legs(solver, solution.path(), tiling, group, picture);
            }
        }
        Some(view)
    }

    /// The width of a faint line: about a pixel, and a little more on large cells.
    fn faint_width(&self) -> i32 {
        const THINNEST: i32 = 3;
        /// The line grows by a quarter of a pixel each time that a cell gains this many pixels.
        const ROOM_PER_QUARTER: i32 = 20;
        THINNEST + self.cells.geometry.room() / ROOM_PER_QUARTER
    }

    fn strong_width(&self) -> i32 {
        const THINNEST: i32 = 6;
        const THICKEST: i32 = 14;
        // The room is in whole pixels and the width in quarters, so this is an eighth of the room.
        (self.cells.geometry.room() / 2).clamp(THINNEST, THICKEST)
    }

    fn add_legs(
        &mut self,
        solver: usize,
        path: &[Cell],
        tiling: &dyn Tiling,
        group: GroupId,
        picture: &mut Picture,
    ) {
        let cells = self.cells;
        let ink = cells.theme[Role::Path];
        let full_width = (cells.geometry.path_width() * QUARTERS).max(LEAST_PATH_WIDTH);
        // Labels lie over the path, and can be read only if the path is thinner.
        let width = if cells.is_labelled { full_width / 2 } else { full_width };
        for (number, pair) in path.windows(2).enumerate() {
            let Some(line) = tiling.line_between([pair[0], pair[1]]) else { continue };
            let mut shapes = Vec::new();
            if let Some(casing) = cells.casing() {
                shapes.push(line.shape(width + CASING_WIDTH, casing));
            }
            shapes.push(line.shape(width, ink));
            let begins_at_a_turn = number > 0;
            if begins_at_a_turn && !cells.is_labelled && tiling.window().shows(pair[0]) {
                shapes.push(Shape::disc(tiling.centre_of(pair[0]), width, ink));
            }
            // The item must also hold the disc at a turn, which is twice as wide as the line.
            let item = picture.add_item(group, line.bounds(2 * width + CASING_WIDTH));
            self.legs.push(Leg { solver, number, item, shapes });
        }
    }
}

impl Overlay for AnyAngleLines<'_> {
    fn add_inks(&self, inks: &mut Inks) {
        let cells = self.cells;
        let theme = &cells.theme;
        // A smooth edge blends a line's ink with the colour under it. Each call names some inks,
        // and then the colours that the palette should blend them with.
        let ground = [theme[Role::Floor], theme[Role::Background], theme[Role::Wall]];
        inks.add_smooth(&[cells.faint_ink(), theme[Role::Path]], cells.all_fills());
        inks.add_smooth(&[cells.faint_ink(), cells.strong_ink()], &ground);
        inks.add_smooth(&[theme[Role::Path]], &[theme[Role::Wall]]);
    }

    fn update(&mut self, state: &PanelState<'_>, _tiling: &dyn Tiling, picture: &mut Picture) {
        for &ends in &state.changed_free_lines {
            let Some(&(item, line)) = self.lines.get(&ends) else { continue };
            let shapes: &[Shape] = match state.board.free_line(ends) {
                Stroke::None => &[],
                Stroke::Faint => &[line.shape(self.faint_width(), self.cells.faint_ink())],
                Stroke::Strong => &[line.shape(self.strong_width(), self.cells.strong_ink())],
            };
            picture.show_item(item, shapes);
        }
        let legs_drawn = state.board.path().len().saturating_sub(1);
        for leg in &self.legs {
            let is_shown = leg.solver == state.progress.solver && leg.number < legs_drawn;
            picture.show_item(leg.item, if is_shown { &leg.shapes } else { &[] });
        }
    }
}
