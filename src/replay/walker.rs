//! A walker on the board: where it is, what it plans, and what it has seen. A walker follows its
//! plan move by move, and plans again when it learns that the walls are not as it thought.

use std::collections::VecDeque;

use super::cells::Cells;
use super::outline;
use crate::space::{Cell, ChangingMap, Direction, Ground, Maze};
use crate::trace::{Event, Solution};

/// A cell shares its thin walls, and the posts at their corners, with cells up to this far away.
/// Six triangles meet at one post, so the triangle opposite is three cells away.
const REACH_OF_THIN_WALLS: u32 = 3;

/// A walker at one moment.
pub struct WalkerState {
    map: ChangingMap,
    /// The direction of its last move.
    pub heading: Option<Direction>,
    /// The cells still to go to.
    pub plan: VecDeque<Cell>,
    /// The step in which that plan was made.
    plan_step: Option<usize>,
}

impl WalkerState {
    /// The walker of `solution` at the start of `maze`, if there is one. This also marks as unseen
    /// those `cells` that the walker cannot see from there.
    pub(super) fn of(solution: &Solution, maze: &Maze, cells: &mut Cells) -> Option<Self> {
        let sight = solution.walk.as_ref()?.sight;
        let map = ChangingMap::new(maze, sight);
        let walker = Self { map, heading: None, plan: VecDeque::new(), plan_step: None };
        // With no limit to its sight, the walker knows the whole map, and nothing is hidden.
        if sight.is_some() {
            for cell in maze.grid.lattice().cells() {
                walker.show(cell, cells);
            }
        }
        Some(walker)
    }

    /// The true map and the one that the walker knows.
    pub fn map(&self) -> &ChangingMap {
        &self.map
    }

    /// Applies an event of step number `step`. Returns false, and does nothing, if the event
    /// belongs to the search for a plan and not to the walker.
    pub(super) fn apply(&mut self, event: Event, step: usize, cells: &mut Cells) -> bool {
        match event {
            Event::Walk(cell) => self.walk_to(cell, cells),
            Event::Plan(cell) => self.extend_plan(cell, step),
            Event::Block(cell) | Event::Clear(cell) => {
                self.map.set_wall(cell, event == Event::Block(cell));
                self.show_around(cell, cells);
            }
            _ => return false,
        }
        true
    }

    fn walk_to(&mut self, to: Cell, cells: &mut Cells) {
        let from = self.map.walker_cell();
        self.heading = cells.lattice().bearing(from, to);
        if let Some(direction) = self.heading {
            cells.extend_path(from, direction);
        }
        // A walker that strays from its plan drops the rest of the plan.
        let planned = self.plan.pop_front();
        if planned != Some(to) {
            self.plan.clear();
        }
        for newly_seen in self.map.walk_to(to) {
            self.show_around(newly_seen, cells);
        }
    }

    /// Adds `cell` to the plan. All cells of a plan come in one step, so a new step begins a
    /// new plan.
    fn extend_plan(&mut self, cell: Cell, step: usize) {
        if self.plan_step != Some(step) {
            self.plan_step = Some(step);
            self.plan.clear();
        }
        self.plan.push_back(cell);
    }

    /// Shows `cell` anew, and with it any cells that share its walls and posts.
    fn show_around(&self, cell: Cell, cells: &mut Cells) {
        let reach = if self.map.truth().has_thin_walls() { REACH_OF_THIN_WALLS } else { 0 };
        for near in cells.lattice().within(cell, reach) {
            self.show(near, cells);
        }
    }

    /// Shows `cell` as it is now. Its ground comes from the true map, so a block shows faintly
    /// before it is seen. Its thin walls come from the known map, and show only once they are seen.
    fn show(&self, cell: Cell, cells: &mut Cells) {
        let ground = self.map.truth().ground(cell);
        let state = cells.edit(cell);
        state.ground = ground;
        state.walls = outline::around(&self.map.known().grid, cell);
        cells.set_unseen(cell, !self.map.is_seen(cell) && ground != Ground::Outside);
    }
}
