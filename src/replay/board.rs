//! The state of one panel at one moment. A board gets to a moment by playing the recorded events
//! of the generation, then of a solver's survey (any work before its search), then of the search.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::cells::{CellState, Cells};
use super::history::{History, Tracking};
use super::play::{Play, SolverLabel};
use super::walker::WalkerState;
use crate::analysis::{self, Numbers, Reader, Snapshot, Step, Times, TimesChange};
use crate::space::{Cell, Grid};
use crate::timeline::Phase;
use crate::trace::{Approach, Generation, Mark, Solution, Stroke, Trace};

/// Stands for the final step of a phase, however many steps the phase has.
const FINAL_STEP: usize = usize::MAX;

/// What every cell of one panel looks like at one moment.
pub struct Board<'a> {
    history: History<'a>,
    tracking: Tracking,
    /// The solver and the phase that it shows; `None` before the first seek.
    at: Option<(usize, Phase)>,
    cells: Cells,
    play: Play<'a>,
    /// Reads the steps of a generation or a survey, if the picture describes each step in words.
    building: Option<Reader<'a>>,
    /// Follows the search, if the picture shows its numbers or describes each step in words.
    search: Option<Snapshot<'a>>,
    /// When a depth-first search entered and left each cell so far, if that is tracked.
    times: FxHashMap<Cell, Times>,
    /// The changes to `times` that later steps will make.
    times_to_come: VecDeque<TimesChange>,
    /// How many moves of the path are drawn.
    path_moves: usize,
}

impl<'a> Board<'a> {
    pub fn new(history: History<'a>, tracking: Tracking) -> Self {
        Self {
            history,
            tracking,
            at: None,
            cells: Cells::new(*history.maze.grid.lattice()),
            play: Play::default(),
            building: None,
            search: None,
            times: FxHashMap::default(),
            times_to_come: VecDeque::new(),
            path_moves: 0,
        }
    }

    /// Moves to `phase` of solver number `solver`. Going forwards costs only the
    /// events in between; going back starts again.
    pub fn seek(&mut self, solver: usize, phase: Phase) {
        let starts_again = !self.can_go_on_to(solver, phase);
        self.at = Some((solver, phase));
        if let (Phase::Generation(step), Some(generation)) = (phase, self.history.generation) {
            if starts_again {
                self.begin_generation(generation);
            }
            self.play_to(step);
        } else {
            let solution = self.history.solutions.get(solver);
            if starts_again {
                self.begin_solving(solution);
            }
            if let Some(solution) = solution {
                self.solve_to(solution, phase);
            }
        }
        self.play.show_head(&mut self.cells);
    }

    /// Whether `phase` of `solver` lies ahead, among the events that are being played. A solver
    /// never goes on from the generation: it begins afresh, on the finished maze.
    fn can_go_on_to(&self, solver: usize, phase: Phase) -> bool {
        let Some((shown_solver, shown_phase)) = self.at else { return false };
        let is_generating = |phase| matches!(phase, Phase::Generation(_));
        shown_solver == solver
            && shown_phase <= phase
            && is_generating(shown_phase) == is_generating(phase)
    }

    fn begin_generation(&mut self, generation: &'a Generation) {
        self.begin(&generation.initial, generation.blank.first_mark(), Some(&generation.trace));
    }

    /// Goes back to the finished maze, with the survey of `solution` to come.
    fn begin_solving(&mut self, solution: Option<&'a Solution>) {
        let maze = self.history.maze;
        let survey = match solution {
            Some(solution) if !self.tracking.hides_search => Some(&solution.survey),
            _ => None,
        };
        self.begin(&maze.grid, Mark::Plain, survey);
        if let Some(solution) = solution {
            self.play.place_walker(WalkerState::of(solution, maze, &mut self.cells));
        }
    }

    /// Goes back to a bare `grid`, with `mark` on each open cell and all of `trace` to come.
    fn begin(&mut self, grid: &Grid, mark: Mark, trace: Option<&'a Trace>) {
        self.cells.load(grid, mark);
        // Numbers are not part of a cell's state, so `load` cannot tell which cells had any.
        if self.tracking.numbers {
            self.cells.mark_all_changed();
        }
        self.play = Play::new(trace, self.tracking);
        self.building = match trace {
            Some(trace) if self.tracking.latest_step => {
                Some(Reader::of_trace(trace, *grid.lattice()))
            }
            _ => None,
        };
        self.search = None;
        self.times.clear();
        self.times_to_come.clear();
        self.path_moves = 0;
    }

    /// Plays what is left of the survey, and turns to the search.
    fn begin_search(&mut self, solution: &'a Solution) {
        self.play_to(FINAL_STEP);
        self.play.begin_search(solution, &mut self.cells, self.tracking);
        self.building = None;
        if self.tracking.times {
            let changes = analysis::depth_first_times(solution, *self.cells.lattice());
            self.times_to_come = changes.unwrap_or_default().into();
        }
        let Tracking { numbers, frontier_order, latest_step, hides_search, .. } = self.tracking;
        // Keeping the frontier in order is extra work, which only some pictures need.
        self.search = if hides_search {
            None
        } else if frontier_order {
            Some(Snapshot::new(self.history.maze, solution))
        } else if numbers || latest_step {
            Some(Snapshot::without_order(self.history.maze, solution))
        } else {
            None
        };
    }

    /// Plays the generation, the survey or the search up to the end of `step`.
    fn play_to(&mut self, step: usize) {
        self.play.go_to(step, &mut self.cells, self.tracking);
        if let Some(reader) = &mut self.building {
            reader.read_to(step);
        }
        if let Some(search) = &mut self.search {
            search.advance_to(step);
        }
        while let Some(change) = self.times_to_come.pop_front_if(|change| change.step <= step) {
            match change.times {
                Some(times) => self.times.insert(change.cell, times),
                None => self.times.remove(&change.cell),
            };
            self.cells.mark_changed(change.cell);
        }
    }

    /// Plays `solution` on to `phase`, through any earlier phases.
    fn solve_to(&mut self, solution: &'a Solution, phase: Phase) {
        if let Phase::Survey(step) = phase {
            self.play_to(step);
            return;
        }
        if !self.is_searching() {
            self.begin_search(solution);
        }
        if let Phase::Search(step) = phase {
            self.play_to(step);
            return;
        }
        // The search is over, so the path is being drawn or is done.
        self.play_to(FINAL_STEP);
        self.play.focus = None;
        // The cursor is removed, unless a solver wandered and failed. It then marks where the
        // solver stopped.
        let is_stranded = solution.route.is_none() && solution.kind.approach == Approach::Wander;
        if !is_stranded {
            self.play.cursor = None;
        }
        let all_moves = solution.moves_drawn_after_search();
        let moves = match phase {
            Phase::Path(moves) => moves.min(all_moves),
            _ => all_moves,
        };
        self.draw_path(solution, moves);
    }

    /// Draws more of the path, until this many `moves` of it are drawn.
    fn draw_path(&mut self, solution: &Solution, moves: usize) {
        let Some(route) = &solution.route else { return };
        for index in self.path_moves..moves {
            // A route on a graph, or at any angle, has no directions to put in the cells.
            if let Some(&direction) = route.moves.get(index) {
                self.cells.extend_path(route.cells[index], direction);
            } else if solution.is_any_angle {
                // A path at any angle is drawn over the cells and not in them. The cells at its
                // corners still change, since their numbers make way for it.
                self.cells.mark_changed(route.cells[index + 1]);
            }
        }
        self.path_moves = moves;
    }

    pub fn history(&self) -> History<'a> {
        self.history
    }

    /// The solver on show, once the maze is made.
    pub fn solution(&self) -> Option<&'a Solution> {
        match self.at? {
            (_, Phase::Generation(_)) => None,
            (solver, _) => self.history.solutions.get(solver),
        }
    }

    /// The search as it stands. It is `None` before the search begins, or if it is not tracked.
    pub fn search(&self) -> Option<&Snapshot<'a>> {
        self.search.as_ref()
    }

    /// The latest step of the generation or the survey that is under way, if steps are tracked.
    pub fn building_step(&self) -> Option<&Step> {
        self.building.as_ref().map(Reader::step)
    }

    /// The walker, if the solver on show has one.
    pub fn walker(&self) -> Option<&WalkerState> {
        self.play.walker_state()
    }

    /// Whether the search has begun.
    pub fn is_searching(&self) -> bool {
        self.play.is_searching()
    }

    /// The cell at which the algorithm is working.
    pub fn cursor(&self) -> Option<Cell> {
        self.play.cursor
    }

    #[inline]
    pub fn state(&self, cell: Cell) -> CellState {
        self.cells.get(cell)
    }

    /// The numbers of `cell`, which are empty unless they are tracked. In a search from both ends,
    /// they come from the side whose colour the cell has.
    pub fn numbers(&self, cell: Cell) -> Numbers {
        match &self.search {
            Some(search) => search.numbers(self.state(cell).visit.side(), cell),
            None => Numbers::default(),
        }
    }

    /// When a depth-first search entered and left `cell`. It is `None` unless that is tracked.
    pub fn times(&self, cell: Cell) -> Option<Times> {
        self.times.get(&cell).copied()
    }

    /// What the solver itself wrote on `cell`. It is `None` unless numbers are tracked.
    pub fn solver_label(&self, cell: Cell) -> Option<String> {
        match self.play.label_on(cell)? {
            SolverLabel::Number(number) => Some(number.to_string()),
            SolverLabel::Text(index) => {
                Some(self.solution()?.search.facts().texts[index as usize].clone())
            }
        }
    }

    /// As much of the path as is drawn.
    pub fn path(&self) -> &'a [Cell] {
        match self.solution() {
            Some(solution) if self.path_moves > 0 => &solution.path()[..=self.path_moves],
            _ => &[],
        }
    }

    /// The stroke of the free line between two cells. A free line is drawn over the cells, and not
    /// as a part of them. `ends` has the cell with the lower index first.
    pub fn free_line(&self, ends: [Cell; 2]) -> Stroke {
        self.cells.free_line(ends)
    }

    /// Replaces `changed` with the ends of the free lines that may have changed since the last
    /// call.
    pub fn take_changed_free_lines(&mut self, changed: &mut Vec<[Cell; 2]>) {
        changed.clear();
        changed.append(&mut self.cells.changed_free_lines);
    }

    /// Replaces `changed` with the cells that may have changed since the last
    /// call, in reading order. The first call gives every cell.
    pub fn take_changes(&mut self, changed: &mut Vec<Cell>) {
        self.cells.take_changes(changed);
    }
}
