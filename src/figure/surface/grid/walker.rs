//! A walker, which moves through a map that it may not fully know, and its plan: the way that it
//! means to go next. The way that it has come is the path, which the tiles show.
//!
//! Widths and radii here are in quarters of a pixel.

use std::collections::{BTreeMap, BTreeSet};

use super::layers::{body_arrow, body_radius};
use super::tiling::{Overlay, Tiling};
use crate::analysis;
use crate::draw::{GroupId, Ink, Inks, ItemId, Picture, QUARTERS, Shape};
use crate::figure::Role;
use crate::figure::surface::Way;
use crate::figure::view::{Context, PanelState};
use crate::space::{Cell, Direction};
use crate::timeline::Phase;
use crate::trace::Symbol;

/// A plan is a dashed line. The dash of each move runs between these two shares of its length.
const DASH_BEGINS: f64 = 0.3;
const DASH_ENDS: f64 = 0.7;
const THINNEST_DASH: i32 = 5;
/// On tiny cells a move is too short to hold a dash and a gap. There the dashes repeat with a
/// period of several moves. Its first few moves are drawn whole, and the other moves are a gap.
const MOVES_IN_TINY_PERIOD: u32 = 5;
const MOVES_IN_TINY_DASH: u32 = 3;
/// Where a disc would hide a cell's number, the walker is drawn as a frame around the cell. That
/// frame is at least this thick, in whole pixels.
const THINNEST_FRAME: i32 = 2;
/// That frame is a pixel thicker for each stretch of this many pixels across its cell.
const ROOM_PER_FRAME_PIXEL: i32 = 24;

/// The walker of one panel.
pub struct WalkerShapes<'a> {
    context: &'a Context<'a>,
    /// A dash for each move of any plan. The key has the cell with the lower index first.
    dashes: BTreeMap<[Cell; 2], (ItemId, Way)>,
    body: ItemId,
    shown_plan: BTreeSet<[Cell; 2]>,
}

impl<'a> WalkerShapes<'a> {
    /// Adds the items for the walker of `panel`. Returns `None` if the panel has no walker.
    pub fn new(
        context: &'a Context<'a>,
        panel: usize,
        tiling: &dyn Tiling,
        picture: &mut Picture,
    ) -> Option<Self> {
        let maze = context.contents.panels[panel].history.maze;
        let mut planned_moves = BTreeSet::new();
        let mut has_walker = false;
        for solution in context.contents.searches_in(panel) {
            if solution.walk.is_some() {
                planned_moves.extend(analysis::planned_moves(solution, maze));
                has_walker = true;
            }
        }
        if !has_walker {
            return None;
        }

        let dash_group = picture.add_item_group();
        let body_group = picture.add_moving_group();
        // On small cells the walker may reach past the edge of the grid, but by less than an em.
        let body = picture.add_item(body_group, tiling.place().inset(-context.em));
        let mut walker =
            Self { context, dashes: BTreeMap::new(), body, shown_plan: BTreeSet::new() };
        for ends in planned_moves {
            walker.add_dash(ends, tiling, dash_group, picture);
        }
        Some(walker)
    }

    fn add_dash(
        &mut self,
        ends: [Cell; 2],
        tiling: &dyn Tiling,
        group: GroupId,
        picture: &mut Picture,
    ) {
        let window = tiling.window();
        if !window.shows(ends[0]) || !window.shows(ends[1]) {
            return;
        }
        if tiling.geometry().is_tiny() {
            // Several plans may share a move, so its place in the period comes from where it lies.
            // Rows count double, since x + y would be the same all along a rising diagonal.
            let [x, y] = window.lattice.position(ends[0]);
            let is_in_gap = (x + 2 * y) % MOVES_IN_TINY_PERIOD >= MOVES_IN_TINY_DASH;
            if is_in_gap {
                return;
            }
        }
        let way = tiling.way(ends);
        let item = picture.add_item(group, way.bounds(self.dash_width()));
        self.dashes.insert(ends, (item, way));
    }

    fn dash(&self, way: &Way) -> Vec<Shape> {
        if self.context.cells.geometry.is_tiny() {
            way.line(0.0..1.0, self.dash_width(), self.ink())
        } else {
            way.line(DASH_BEGINS..DASH_ENDS, self.dash_width(), self.ink())
        }
    }

    /// The walker and its plan share a colour with the head of a solver such as the wall follower.
    fn ink(&self) -> Ink {
        self.context.cells.fill_of(Symbol::Heading)
    }

    fn dash_width(&self) -> i32 {
        (self.context.cells.geometry.path_width() * QUARTERS * 2 / 3).max(THINNEST_DASH)
    }

    /// The radius is at least two fifths of an em, so that a walker on small cells is easy to find.
    fn radius(&self) -> i32 {
        body_radius(&self.context.cells).max(self.context.em * QUARTERS * 2 / 5)
    }

    fn body(&self, cell: Cell, heading: Option<Direction>, tiling: &dyn Tiling) -> Vec<Shape> {
        let cells = &self.context.cells;
        // If the middle of a cell holds a number, a disc would hide it, so the walker is a frame.
        if cells.keeps_middle_free {
            let width_in_pixels = THINNEST_FRAME + cells.geometry.room() / ROOM_PER_FRAME_PIXEL;
            return tiling.frame(cell, width_in_pixels, self.ink());
        }
        let centre = tiling.centre_of(cell);
        let radius = self.radius();
        let background = cells.theme[Role::Background];
        let face = match heading.and_then(|direction| tiling.arrow(direction)) {
            Some(towards) => {
                // The arrow is a triangle, which looks centred a little ahead of the middle.
                let at = centre + towards * radius / 10;
                Shape::Form(body_arrow(towards, radius), at, background)
            }
            None => Shape::disc(centre, radius * 2 / 5, background),
        };
        let halo = Shape::disc(centre, radius + QUARTERS, background);
        vec![halo, Shape::disc(centre, radius, self.ink()), face]
    }

    fn show_plan(&mut self, state: &PanelState<'_>, picture: &mut Picture) {
        let mut plan = BTreeSet::new();
        if let Some(walker) = state.board.walker() {
            let mut from = walker.map().walker_cell();
            for &to in &walker.plan {
                plan.insert([from.min(to), from.max(to)]);
                from = to;
            }
        }
        for ends in self.shown_plan.symmetric_difference(&plan) {
            // A move has no dash if it is cropped away, or lies in a gap on tiny cells.
            let Some((item, way)) = self.dashes.get(ends) else { continue };
            if plan.contains(ends) {
                picture.show_item(*item, &self.dash(way));
            } else {
                picture.show_item(*item, &[]);
            }
        }
        self.shown_plan = plan;
    }

    fn show_body(&self, state: &PanelState<'_>, tiling: &dyn Tiling, picture: &mut Picture) {
        // A walker that has arrived makes way for the goal's marker. One that is stuck stays.
        let has_arrived = matches!(state.progress.phase, Phase::Path(_) | Phase::Done)
            && state.board.solution().is_some_and(|solution| solution.route.is_some());
        let mut shapes = Vec::new();
        if !has_arrived && let Some(walker) = state.board.walker() {
            let cell = walker.map().walker_cell();
            if tiling.window().shows(cell) {
                shapes = self.body(cell, walker.heading, tiling);
            }
        }
        picture.show_item(self.body, &shapes);
    }
}

impl Overlay for WalkerShapes<'_> {
    fn add_inks(&self, inks: &mut Inks) {
        let cells = &self.context.cells;
        let background = cells.theme[Role::Background];
        inks.add_smooth(&[self.ink(), background], cells.all_fills());
        inks.add_smooth(&[self.ink()], &[cells.theme[Role::Wall], background]);
    }

    fn update(&mut self, state: &PanelState<'_>, tiling: &dyn Tiling, picture: &mut Picture) {
        if state.has_moved {
            self.show_plan(state, picture);
            self.show_body(state, tiling, picture);
        }
    }
}
