//! The markers of the start and the goals. On small cells they are larger than a cell, so
//! they lie over the tiles and not in them.
//!
//! Radii here are in quarters of a pixel. A halo is a rim in the colour of the background.

use super::cell_style::CellStyle;
use crate::draw::{Form, GroupId, Picture, QUARTERS, QuarterPoint, Rect, Shape};
use crate::figure::Role;
use crate::space::{Cell, Maze};

/// The markers of up to this many goals are enlarged, so that they are easy to find.
const FEW_GOALS: usize = 16;
/// A smaller marker would not show at all.
const LEAST_RADIUS: i32 = 2;
/// A smaller marker has no room for a halo.
const LEAST_RADIUS_WITH_HALO: i32 = 10;
/// On cells of a smaller pitch than this, markers are enlarged by more than usual.
const SMALL_PITCH: i32 = 12;

/// A disc for the start, or a diamond for a goal. Both look about equally large for one `radius`.
pub fn form(role: Role, radius: i32) -> Form {
    if role == Role::Start { Form::disc(radius) } else { Form::Diamond { radius: reach(radius) } }
}

/// How far from its centre a marker of this `radius` may reach. The tips of a diamond go farthest.
pub fn reach(radius: i32) -> i32 {
    radius * 5 / 4
}

/// Draws the markers of one panel.
pub struct Markers<'a> {
    pub cells: &'a CellStyle,
    /// The size of the picture's text. Markers grow with it, so that they are easy to find.
    pub em: i32,
    /// The square that a marker takes within its cell, if markers are moved out of the middle.
    pub aside: Option<Rect>,
}

impl Markers<'_> {
    /// Adds the markers of `maze` to `group`. `centre_of` gives the middle of a cell, if it is on
    /// show.
    pub fn add_to(
        &self,
        picture: &mut Picture,
        group: GroupId,
        maze: &Maze,
        centre_of: impl Fn(Cell) -> Option<QuarterPoint>,
    ) {
        // To be easy to find, a marker needs a radius of at least this share of the size of text.
        let tenths_of_em = if self.cells.geometry.pitch < SMALL_PITCH { 4 } else { 3 };
        let usual_radius = self.fitting_radius().max(self.em * QUARTERS * tenths_of_em / 10);
        let goal_radius = if maze.goals.len() <= FEW_GOALS {
            usual_radius
        } else {
            self.fitting_radius().max(LEAST_RADIUS)
        };
        for &goal in &maze.goals {
            if let Some(centre) = centre_of(goal) {
                self.add_one(picture, group, Role::Goal, centre, goal_radius);
            }
        }
        for start in maze.starts() {
            // A start that is also a goal sits inside the diamond.
            let radius = if maze.goals.contains(&start) { usual_radius / 2 } else { usual_radius };
            if let Some(centre) = centre_of(start) {
                self.add_one(picture, group, Role::Start, centre, radius);
            }
        }
    }

    /// The radius of a marker that stays within its cell, and clear of the labels.
    fn fitting_radius(&self) -> i32 {
        let room = self.cells.geometry.room() * QUARTERS;
        if let Some(square) = self.aside {
            // A diamond's tips lie 5/4 of this radius from its middle, so the diamond just fills
            // the square.
            square.width * QUARTERS * 2 / 5
        } else if self.cells.is_labelled {
            // The marker is smaller than usual, to leave room for the labels around it.
            room / 5
        } else {
            // A marker takes a smaller share of a large cell than of a small cell.
            let in_small_cell = room * 34 / 100;
            let in_large_cell = 6 * QUARTERS + room / 6;
            in_small_cell.min(in_large_cell)
        }
    }

    fn add_one(
        &self,
        picture: &mut Picture,
        group: GroupId,
        role: Role,
        middle: QuarterPoint,
        radius: i32,
    ) {
        let centre = match self.aside {
            Some(square) => middle + square.centre() - self.cells.geometry.inner.centre(),
            None => middle,
        };
        let outer_radius = radius + self.halo_width(radius);
        let halo =
            Shape::Form(form(role, outer_radius), centre, self.cells.theme[Role::Background]);
        let marker = Shape::Form(form(role, radius), centre, self.cells.theme[role]);
        let item = picture.add_item(group, Rect::around(centre, reach(outer_radius)));
        picture.show_item(item, &[halo, marker]);
    }

    /// The width of the halo that sets a marker off from the cells, or 0 if it has none.
    fn halo_width(&self, radius: i32) -> i32 {
        if radius < LEAST_RADIUS_WITH_HALO {
            return 0;
        }
        // Among labels a halo is in the way, so it is kept only on the strong colours of a
        // scene's gradient. Only on such colours does the path get a casing, which is an edge along
        // its sides. So a casing is taken as the sign of strong colours.
        let is_among_labels = self.aside.is_some() || self.cells.is_labelled;
        let is_on_strong_colours = self.cells.casing().is_some();
        if is_among_labels && !is_on_strong_colours {
            return 0;
        }
        let overhangs_its_cell = radius > self.fitting_radius();
        let width = if overhangs_its_cell { radius / 4 } else { radius / 7 };
        width.max(QUARTERS)
    }
}
