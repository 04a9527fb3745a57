//! What a walker did: its moves and its plans, summed up from its events. A walker is a solver
//! that moves through the maze. Each of its searches makes a plan, which is the way it means to go.

use super::{Event, Route, Trace};
use crate::base::error::{Error, Result};
use crate::space::{Cell, ChangingMap, Journey, Maze, Rules};

/// What a walker did, whether or not it arrived.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The moves that it made.
    pub route: Route,
    /// How many searches it made.
    pub plans: usize,
    /// How far it sees, in cells; `None` if it knows the whole map.
    pub sight: Option<u32>,
    /// The steps that belong to the walker, and not to one of its searches: its moves, its plans
    /// and the changes of its map. Expansions are left out.
    pub(crate) walker_steps: Vec<WalkerStep>,
    /// The cells that became floor on the way.
    pub(crate) cleared: Vec<Cell>,
}

/// A step of a walker's run, with the counts of expansions and of plans up to it.
#[derive(Clone, Copy, Debug)]
pub struct WalkerStep {
    pub step: usize,
    pub is_move: bool,
    pub expanded: usize,
    pub plans: usize,
}

impl Walk {
    /// Sums up the events of a walker that sets out from the start of `maze`. Built-in and
    /// imported walkers both come through here, so they are counted alike.
    pub(crate) fn of(trace: &Trace, maze: &Maze, rules: &Rules, sight: Option<u32>) -> Self {
        let route = Route { cells: vec![maze.start], ..Route::default() };
        // The count of plans begins at 1, since no `Replan` comes before the first search.
        let mut walk =
            Self { route, plans: 1, sight, walker_steps: Vec::new(), cleared: Vec::new() };
        let mut expanded = 0;
        let mut events = trace.events();
        while let Some(event) = events.next() {
            match event {
                Event::Expand(_) => expanded += 1,
                Event::Replan { .. } => walk.plans += 1,
                Event::Walk(cell) => walk.move_to(cell, maze, rules),
                Event::Clear(cell) => walk.cleared.push(cell),
                _ => {}
            }
            let is_move = matches!(event, Event::Walk(_));
            // A `Step` event begins a step in which the walker takes up a plan, or the map changes.
            // A trace file may also begin a step with a `Cursor`.
            let begins_other_step =
                matches!(event, Event::Replan { .. } | Event::Step | Event::Cursor(_));
            if is_move || begins_other_step {
                walk.walker_steps.push(WalkerStep {
                    step: events.steps(),
                    is_move,
                    expanded,
                    plans: walk.plans,
                });
            }
        }
        walk
    }

    /// Adds the move to `cell`. Standing still is no move.
    fn move_to(&mut self, cell: Cell, maze: &Maze, rules: &Rules) {
        if let Some(direction) = maze.grid.lattice().bearing(self.last_cell(), cell) {
            self.route.cost = self.route.cost + maze.grid.entry_cost(cell, direction, rules.steps);
            self.route.cells.push(cell);
            self.route.moves.push(direction);
        }
    }

    /// The cell on which the walk ends.
    pub(crate) fn last_cell(&self) -> Cell {
        self.route.cells[self.route.length()]
    }

    /// How many expansions and plans there have been by the end of `step`. The `is_move` of the
    /// result is not about `step`, but about the walker's latest step up to it.
    pub(crate) fn counts_at(&self, step: usize) -> WalkerStep {
        let steps_so_far = self.walker_steps.partition_point(|earlier| earlier.step <= step);
        let latest = match self.walker_steps[..steps_so_far].last() {
            Some(&latest) => latest,
            None => WalkerStep { step: 0, is_move: false, expanded: 0, plans: 1 },
        };
        // Every step after `latest` was an expansion.
        WalkerStep { step, expanded: latest.expanded + (step - latest.step), ..latest }
    }
}

/// Fails unless `trace` has a walker, and changes the map exactly as the scene's `journey` does.
pub(super) fn check_changes(
    walk: Option<&Walk>,
    trace: &Trace,
    maze: &Maze,
    journey: &Journey,
) -> Result<()> {
    let hint = "write `move`, `block` and `clear` events as `changes` says, or leave that out";
    if walk.is_none() {
        return Err(
            Error::input("the scene has `changes`, and this trace has no walker").hint(hint)
        );
    }
    let disagree = |when: &str, cell: Cell| {
        let place = maze.grid.describe(cell);
        Error::input(format!("{when}, the trace and `changes` disagree about {place}")).hint(hint)
    };
    // Only the true maps are compared, so the walker's sight does not matter.
    let sight = None;
    let mut by_trace = ChangingMap::new(maze, sight);
    let mut by_scene = ChangingMap::new(maze, sight);
    let mut moves = 0;
    // These are the cells that either map has changed since the last move.
    let mut changed = Vec::new();
    for event in trace.events() {
        match event {
            Event::Block(cell) | Event::Clear(cell) => {
                by_trace.set_wall(cell, event == Event::Block(cell));
                changed.push(cell);
            }
            Event::Walk(to) => {
                // The maps must agree whenever the walker moves. The trace has made its changes
                // by now, so the scene makes the changes that are due, and the maps are compared.
                for (cell, is_wall) in journey.due(&maze.grid, moves) {
                    by_scene.set_wall(cell, is_wall);
                    changed.push(cell);
                }
                moves += 1;
                if let Some(cell) = disagreement(&by_trace, &by_scene, &changed) {
                    return Err(disagree(&format!("before move {moves}"), cell));
                }
                changed.clear();
                by_trace.walk_to(to);
                by_scene.walk_to(to);
            }
            _ => {}
        }
    }
    // A walker that has arrived need not make the changes that are due next. But each change that
    // its trace does make must be one of the scene's. Otherwise the walker could wall itself in and
    // then claim that there is no path.
    for (cell, is_wall) in journey.due(&maze.grid, moves) {
        by_scene.set_wall(cell, is_wall);
    }
    match disagreement(&by_trace, &by_scene, &changed) {
        Some(cell) => Err(disagree("after the last move", cell)),
        None => Ok(()),
    }
}

/// The first of these `cells` that is open on one of the true maps, and a wall on the other.
fn disagreement(map: &ChangingMap, other: &ChangingMap, cells: &[Cell]) -> Option<Cell> {
    cells.iter().copied().find(|&cell| map.truth().is_open(cell) != other.truth().is_open(cell))
}
