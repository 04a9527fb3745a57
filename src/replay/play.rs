//! What each event does to the cells of a board. The events come from a generation, from a survey
//! (a solver's work before its search), or from a search.

use rustc_hash::FxHashMap;

use super::cells::{Cells, Visit};
use super::history::Tracking;
use super::sets::SetShades;
use super::shading::Shading;
use super::walker::WalkerState;
use crate::space::{Area, Cell, Direction, Directions, Ground};
use crate::trace::{
    Entries, Event, Events, Facts, Mark, Opening, Side, Solution, Stroke, Symbol, Trace,
};

/// A label that a solver itself wrote on a cell. The g, h and f that a figure adds are not such
/// labels.
#[derive(Clone, Copy)]
pub enum SolverLabel {
    Number(u32),
    /// Words, by their index among the trace's texts.
    Text(u32),
}

/// Plays one algorithm's events, from a bare grid.
#[derive(Default)]
pub struct Play<'a> {
    /// The events that are still to come.
    events: Events<'a>,
    /// The facts of the search, once it has begun.
    facts: Option<&'a Facts>,
    /// Whether the events draw more than the search itself: a walker, or lines to parents.
    has_extras: bool,
    /// Whether the cursor is kept off the board.
    hides_cursor: bool,
    /// The cell at which the algorithm is working.
    pub cursor: Option<Cell>,
    /// The rectangle in which the algorithm is working.
    pub focus: Option<Area>,
    /// The way that a solver such as the wall follower faces.
    heading: Option<Direction>,
    walker: Option<Box<WalkerState>>,
    /// Whose turn it is, in a search from both ends.
    side: Side,
    expansions: u32,
    shading: Shading,
    sets: SetShades,
    /// The cells that the next search has to clear; `None` if there is only one search.
    visited: Option<Vec<Cell>>,
    /// Whether the walker has planned again and kept the work of its previous search. A cell may
    /// then show a visit and yet be missing from `visited`.
    has_kept_search: bool,
    /// The labels that the solver wrote; `None` if they are not shown.
    labels: Option<FxHashMap<Cell, SolverLabel>>,
    /// Where each cell's line to its parent leads; `None` if there are no such lines.
    parents: Option<FxHashMap<Cell, Cell>>,
    /// How many paths wait on each cell, until the cell is expanded and the count no longer
    /// matters. The list is empty unless the frontier holds paths.
    paths_waiting: Vec<u32>,
}

impl<'a> Play<'a> {
    /// A play that stands at the start of `trace`, which is a generation or a survey.
    pub fn new(trace: Option<&'a Trace>, tracking: Tracking) -> Self {
        let last_set = trace.and_then(|trace| trace.facts().last_set);
        Self {
            events: trace.map(Trace::events).unwrap_or_default(),
            sets: SetShades::new(last_set, tracking),
            ..Self::default()
        }
    }

    pub fn place_walker(&mut self, walker: Option<WalkerState>) {
        self.walker = walker.map(Box::new);
    }

    pub fn walker_state(&self) -> Option<&WalkerState> {
        self.walker.as_deref()
    }

    /// Turns from the survey to the search of `solution`.
    pub fn begin_search(&mut self, solution: &'a Solution, cells: &mut Cells, tracking: Tracking) {
        let facts = solution.search.facts();
        self.facts = Some(facts);
        self.events = solution.search.events();
        if self.walker.is_some() {
            // A walker's moves are among the events of its search, so the events are played even if
            // the search is hidden.
            self.has_extras = true;
            // The cursor lifts the fog from its cell, as if the walker had seen the cell. So the
            // cursor is hidden, unless numbers or a frontier list show each step of the search.
            self.hides_cursor = !tracking.numbers && !tracking.frontier_order;
        } else if tracking.hides_search {
            self.events = Events::default();
        }
        self.side = Side::Forward;
        self.expansions = 0;
        self.shading = Shading::new(solution, tracking);
        if solution.kind.restarts || facts.replans > 0 {
            self.visited = Some(Vec::new());
        }
        if facts.shows(Symbol::ToParent) {
            self.has_extras = true;
            self.parents = Some(FxHashMap::default());
        }
        if solution.kind.entries == Entries::Paths {
            self.paths_waiting = vec![0; cells.lattice().cell_count()];
        }
        if tracking.numbers {
            self.labels = Some(FxHashMap::default());
            // With numbers, a cell can look different in a search even if its state is the same.
            cells.mark_all_changed();
        }
    }

    pub fn is_searching(&self) -> bool {
        self.facts.is_some()
    }

    pub fn label_on(&self, cell: Cell) -> Option<SolverLabel> {
        self.labels.as_ref()?.get(&cell).copied()
    }

    /// Shows the head, which is where the algorithm is working. This puts the cursor and the focus
    /// on the cells where the events have left them.
    pub fn show_head(&self, cells: &mut Cells) {
        let cursor = if self.hides_cursor { None } else { self.cursor };
        cells.attend(cursor, self.heading, self.focus);
    }

    /// Applies the events up to the end of `step`.
    pub fn go_to(&mut self, step: usize, cells: &mut Cells, tracking: Tracking) {
        // The loop is faster with the events in a local variable.
        let mut events = std::mem::take(&mut self.events);
        if self.has_extras {
            self.apply_with_extras(&mut events, step, cells, tracking);
        } else {
            while let Some(event) = events.next_within(step) {
                self.apply(event, cells);
            }
        }
        self.events = events;
    }

    /// The slower loop, for a run with a walker or with lines to parents.
    #[inline(never)]
    fn apply_with_extras(
        &mut self,
        events: &mut Events<'_>,
        step: usize,
        cells: &mut Cells,
        tracking: Tracking,
    ) {
        while let Some(event) = events.next_within(step) {
            if let Event::Replan { keeps } = event {
                self.cursor = None;
                if keeps { self.keep_search(cells) } else { self.clear_search(cells) }
            } else if let Some(walker) = &mut self.walker
                && walker.apply(event, events.steps(), cells)
            {
                // The event was the walker's and not the search's, and `walker.apply` has shown it.
                self.cursor = None;
            } else if !tracking.hides_search {
                self.draw_to_parent(event, cells);
                self.apply(event, cells);
            }
        }
    }

    /// Fades the expanded cells, so that the cells which the next search expands again stand out.
    fn keep_search(&mut self, cells: &mut Cells) {
        self.has_kept_search = true;
        let Some(visited) = &mut self.visited else { return };
        for cell in visited.drain(..) {
            let state = cells.edit(cell);
            state.visit = match state.visit {
                Visit::Expanded | Visit::ExpandedBackward => Visit::Kept,
                Visit::Reopened => Visit::Open,
                other => other,
            };
        }
    }

    /// Takes away all that the walker's previous search drew.
    fn clear_search(&mut self, cells: &mut Cells) {
        self.clear_visits(cells);
        cells.clear_free_lines();
        if let Some(labels) = &mut self.labels {
            labels.clear();
        }
        let Some(facts) = self.facts else { return };
        // Labels and these symbols may lie on cells that the search did not visit. If the run has
        // any such label or symbol, every cell is cleared.
        let stray_symbols =
            [Symbol::Node, Symbol::Filled, Symbol::Strong, Symbol::Faint, Symbol::Kept];
        if facts.has_labels() || stray_symbols.into_iter().any(|symbol| facts.shows(symbol)) {
            for cell in cells.lattice().cells() {
                let state = cells.edit(cell);
                state.mark = Mark::Plain;
                state.visit = Visit::None;
                state.strong = Directions::NONE;
                state.faint = Directions::NONE;
            }
        }
    }

    fn clear_visits(&mut self, cells: &mut Cells) {
        let Some(visited) = &mut self.visited else { return };
        for cell in visited.drain(..) {
            cells.edit(cell).visit = Visit::None;
            if let Some(labels) = &mut self.labels {
                labels.remove(&cell);
            }
            if let Some(count) = self.paths_waiting.get_mut(cell.index()) {
                *count = 0;
            }
        }
    }

    /// If `event` gives a cell a parent, draws a line to that parent in place of any older line.
    fn draw_to_parent(&mut self, event: Event, cells: &mut Cells) {
        if let Event::Open(opening) | Event::Relax(opening) = event
            && let Some(parents) = &mut self.parents
            && let Some(parent) = opening.parent
        {
            if let Some(old_parent) = parents.insert(opening.cell, parent) {
                cells.draw_free_line(opening.cell, old_parent, Stroke::None);
            }
            cells.draw_free_line(opening.cell, parent, Stroke::Faint);
        }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event, cells: &mut Cells) {
        match event {
            Event::Step => self.cursor = None,
            Event::Cursor(cell) => self.cursor = Some(cell),
            Event::Heading(direction) => self.heading = Some(direction),
            Event::Link(cell, side) => cells.take_down_wall(cell, side),
            Event::Unlink(cell, side) => cells.put_up_wall(cell, side),
            Event::Block(cell) => cells.edit(cell).ground = Ground::Blocked,
            Event::Clear(cell) => cells.edit(cell).ground = Ground::Floor,
            Event::Mark(cell, mark) => cells.edit(cell).mark = mark,
            Event::Focus(None) => self.focus = None,
            Event::Focus(Some(corners)) => self.focus = Some(cells.area_between(corners)),
            Event::Merge { keep, absorbed, sizes } => self.sets.merge(cells, keep, absorbed, sizes),
            Event::Open(opening) | Event::Relax(opening) => self.open(opening, cells),
            Event::Expand(cell) => self.expand(cell, cells),
            Event::Line(from, to, stroke) => cells.draw_line(from, to, stroke),
            Event::Turn(side) => self.side = side,
            Event::Restart(_) => self.clear_visits(cells),
            Event::Label(cell, number) => self.label(cell, SolverLabel::Number(number), cells),
            Event::Text(cell, index) => self.label(cell, SolverLabel::Text(index), cells),
            // Only the numbers on the cell change, but it has to be drawn again.
            Event::Values(cell, _) => {
                cells.mark_changed(cell);
            }
            Event::Drop(cell) => self.drop_entry(cell, cells),
            // An `Entry` changes no cell, and `apply_with_extras` deals with the other three.
            Event::Entry(_) | Event::Walk(_) | Event::Plan(_) | Event::Replan { .. } => {}
        }
    }

    fn label(&mut self, cell: Cell, label: SolverLabel, cells: &mut Cells) {
        if let Some(labels) = &mut self.labels {
            labels.insert(cell, label);
            // The cell now counts as changed, and so is drawn again.
            cells.mark_changed(cell);
        }
    }

    #[inline(always)]
    fn open(&mut self, opening: Opening, cells: &mut Cells) {
        self.note_visit(opening.cell, cells);
        let state = cells.edit(opening.cell);
        if let Some(count) = self.paths_waiting.get_mut(opening.cell.index()) {
            *count += 1;
            // One more path to an expanded cell does not open that cell again.
            if state.visit == Visit::expanded(self.side) {
                return;
            }
        }
        // In a search from both ends, a cell that the other side has expanded keeps its look.
        if state.visit != Visit::expanded(self.side.other()) {
            // Only the forward search has a look for a reopened cell.
            // `&` in place of `&&` spares a branch that cannot be predicted.
            let is_reopened = matches!(state.visit, Visit::Expanded | Visit::Reopened)
                & (self.side == Side::Forward);
            state.visit = if is_reopened { Visit::Reopened } else { Visit::open(self.side) };
            state.shade = self.shading.on_opening(opening).unwrap_or(state.shade);
        }
    }

    #[inline(always)]
    fn expand(&mut self, cell: Cell, cells: &mut Cells) {
        self.expansions += 1;
        self.cursor = Some(cell);
        self.note_visit(cell, cells);
        let state = cells.edit(cell);
        state.visit = Visit::expanded(self.side);
        state.shade = self.shading.on_expansion(self.expansions).unwrap_or(state.shade);
    }

    /// Takes an entry for `cell` off the frontier, without expanding it.
    fn drop_entry(&mut self, cell: Cell, cells: &mut Cells) {
        let state = cells.edit(cell);
        if let Some(count) = self.paths_waiting.get_mut(cell.index()) {
            *count = count.saturating_sub(1);
            // The cell stays on the frontier while another path waits on it.
            if *count > 0 {
                return;
            }
        }
        if state.visit == Visit::Reopened {
            state.visit = Visit::Expanded;
        } else if state.visit == Visit::open(self.side) {
            state.visit = Visit::None;
        }
    }

    /// Remembers that the next search has to clear `cell`. A cell that already shows a visit is in
    /// `visited`, unless a kept search left that visit.
    #[inline(always)]
    fn note_visit(&mut self, cell: Cell, cells: &Cells) {
        if let Some(visited) = &mut self.visited
            && (cells.get(cell).visit == Visit::None || self.has_kept_search)
        {
            visited.push(cell);
        }
    }
}
