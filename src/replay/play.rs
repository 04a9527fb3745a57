//! What each event does to the cells of a board.

use rustc_hash::FxHashMap;

use super::cells::{CellState, Cells, Visit};
use super::history::Tracking;
use super::numbers::{Numbers, Ranking, SearchNumbers};
use super::sets::SetShades;
use super::shading::Shading;
use super::step::StepRecord;
use super::walker::WalkerState;
use crate::space::{Area, Cell, Direction, Directions, Ground};
use crate::trace::{Event, Events, Facts, Mark, Opening, Side, Solution, Stroke, Symbol, Trace};

/// The playing of one algorithm's events, from a bare grid.
#[derive(Default)]
pub struct Play<'a> {
    /// Those still to come.
    pub events: Events<'a>,
    /// Of the search, once it has begun.
    pub search: Option<&'a Facts>,
    pub last_step: StepRecord,
    pub cursor: Option<Cell>,
    pub heading: Option<Direction>,
    pub focus: Option<Area>,
    pub numbers: Option<SearchNumbers>,
    pub walker: Option<Box<WalkerState>>,
    is_backward: bool,
    expansions: u32,
    shading: Shading,
    /// The cells that a restart would have to clear, if there are restarts.
    visited: Option<Vec<Cell>>,
    sets: SetShades,
    /// In a search at any angle, where each cell has a line to its parent.
    parents: Option<FxHashMap<Cell, Cell>>,
}

impl<'a> Play<'a> {
    /// At the start of a generation or a survey.
    pub fn new(trace: Option<&'a Trace>, tracking: Tracking) -> Self {
        Self {
            events: trace.map(Trace::events).unwrap_or_default(),
            sets: SetShades::new(trace.and_then(|trace| trace.facts().last_set), tracking),
            ..Self::default()
        }
    }

    pub fn begin_search(&mut self, solution: &'a Solution, cells: &mut Cells, tracking: Tracking) {
        let facts = solution.search.facts();
        let is_hidden = tracking.hides_search && self.walker.is_none();
        self.events = if is_hidden { Events::default() } else { solution.search.events() };
        self.parents = facts.shows(Symbol::ToParent).then(FxHashMap::default);
        self.last_step = StepRecord::default();
        (self.search, self.is_backward, self.expansions) = (Some(facts), false, 0);
        // The same state can look different in a search.
        if tracking.numbers {
            cells.edit_all();
        }
        self.shading = Shading::new(solution, tracking);
        self.visited = (!facts.restarts.is_empty() || facts.replans > 0).then(Vec::new);
        if tracking.numbers || tracking.frontier_order {
            let order = tracking.frontier_order.then(|| Ranking::of(solution));
            self.numbers = Some(SearchNumbers::new(cells.lattice().cell_count(), order));
        }
    }

    /// The search whose turn it is.
    #[inline]
    pub fn side(&self) -> Side {
        if self.is_backward { Side::Backward } else { Side::Forward }
    }

    /// What one side knows of `cell`. Empty unless tracked.
    pub fn numbers_of(&self, side: Side, cell: Cell) -> Numbers {
        self.numbers.as_ref().map(|numbers| numbers.numbers(side, cell)).unwrap_or_default()
    }

    /// Applies the events up to the end of `step`.
    pub fn go_to(&mut self, step: usize, cells: &mut Cells, tracking: Tracking) {
        let mut events = std::mem::take(&mut self.events);
        if tracking.last_step || self.walker.is_some() || self.parents.is_some() {
            self.apply_and_record(&mut events, step, cells, tracking);
        }
        while let Some(event) = events.next_within(step) {
            self.apply(event, cells);
        }
        self.events = events;
    }

    /// The slower way, for all that a plain picture does without.
    #[inline(never)]
    fn apply_and_record(
        &mut self,
        events: &mut Events<'_>,
        step: usize,
        cells: &mut Cells,
        tracking: Tracking,
    ) {
        let (mut record, mut begun) = (std::mem::take(&mut self.last_step), events.steps());
        while let Some(event) = events.next_within(step) {
            if std::mem::replace(&mut begun, events.steps()) != begun {
                record = StepRecord::default();
            }
            record.note(event, self.side(), cells.lattice(), |cell| {
                self.numbers_of(self.side(), cell)
            });
            if !self.apply_to_walker(event, begun, cells) && !tracking.hides_search {
                self.draw_to_parent(event, cells);
                self.apply(event, cells);
            }
        }
        self.last_step = record;
    }

    /// Returns whether `event` was the walker's, and not its search's.
    fn apply_to_walker(&mut self, event: Event, step: usize, cells: &mut Cells) -> bool {
        let Some(walker) = &mut self.walker else { return false };
        match event {
            Event::Walk(cell) => walker.walk_to(cell, cells),
            Event::Plan(cell) => walker.extend_plan(cell, step),
            Event::Block(cell) => walker.set_wall(cell, true, cells),
            Event::Clear(cell) => walker.set_wall(cell, false, cells),
            Event::Replan { keeps: true } => self.keep_search(cells),
            Event::Replan { keeps: false } => self.forget_search(cells),
            _ => return false,
        }
        self.cursor = None;
        true
    }

    /// What is expanded steps back, so that the next search shows how much it does again.
    fn keep_search(&mut self, cells: &mut Cells) {
        for cell in self.visited.iter_mut().flat_map(|visited| visited.drain(..)) {
            let visit = &mut cells.edit(cell).visit;
            *visit = match *visit {
                Visit::Expanded | Visit::ExpandedBackward => Visit::Kept,
                Visit::Reopened => Visit::Open,
                other => other,
            };
        }
    }

    fn forget_search(&mut self, cells: &mut Cells) {
        self.restart(cells);
        cells.clear_free_lines();
        let Some(facts) = self.search else { return };
        let others = [Symbol::Node, Symbol::Filled, Symbol::Strong, Symbol::Faint, Symbol::Kept];
        // These may lie on cells that the last search did not visit.
        if facts.has_labels() || others.into_iter().any(|symbol| facts.shows(symbol)) {
            for cell in cells.lattice().cells() {
                let (mark, visit, none) = (Mark::Plain, Visit::None, Directions::NONE);
                let state = cells.edit(cell);
                *state = CellState { mark, visit, strong: none, faint: none, ..*state };
                self.numbers.iter_mut().for_each(|numbers| numbers.forget(cell));
            }
        }
    }

    fn draw_to_parent(&mut self, event: Event, cells: &mut Cells) {
        if let (Event::Open(opening) | Event::Relax(opening), Some(parents)) =
            (event, &mut self.parents)
            && let Some(parent) = opening.parent
        {
            if let Some(before) = parents.insert(opening.cell, parent) {
                cells.draw_free_line(opening.cell, before, Stroke::None);
            }
            cells.draw_free_line(opening.cell, parent, Stroke::Faint);
        }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event, cells: &mut Cells) {
        match event {
            Event::Step => self.cursor = None,
            Event::Cursor(cell) => self.cursor = Some(cell),
            Event::Heading(way) => self.heading = Some(way),
            Event::Link(cell, side) => cells.take_down_wall(cell, side),
            Event::Unlink(cell, side) => cells.put_up_wall(cell, side),
            Event::Block(cell) => cells.edit(cell).ground = Ground::Blocked,
            Event::Clear(cell) => cells.edit(cell).ground = Ground::Floor,
            Event::Mark(cell, mark) => cells.edit(cell).mark = mark,
            Event::Focus(corners) => {
                self.focus = corners.map(|corners| cells.area_between(corners))
            }
            Event::Merge { keep, absorbed, sizes } => self.sets.merge(cells, keep, absorbed, sizes),
            Event::Open(opening) | Event::Relax(opening) => self.open(opening, cells),
            Event::Expand(cell) => self.expand(cell, cells),
            Event::Line(from, to, stroke) => cells.draw_line(from, to, stroke),
            Event::Turn(side) => self.is_backward = side == Side::Backward,
            Event::Restart(_) => self.restart(cells),
            Event::Label(cell, number) => self.label(cell, Some(number), None, cells),
            Event::Text(cell, text) => self.label(cell, None, Some(text), cells),
            Event::Drop(cell) => self.leave_frontier(cell, cells),
            Event::Entry(_) | Event::Walk(_) | Event::Plan(_) | Event::Replan { .. } => {}
        }
    }

    fn label(&mut self, cell: Cell, number: Option<u32>, text: Option<u32>, cells: &mut Cells) {
        if let Some(numbers) = &mut self.numbers {
            numbers.label(cell, number, text);
            cells.edit(cell);
        }
    }

    #[cold]
    fn leave_frontier(&mut self, cell: Cell, cells: &mut Cells) {
        let side = self.side();
        let visit = &mut cells.edit(cell).visit;
        *visit = if *visit == Visit::Reopened { Visit::Expanded } else { Visit::None };
        self.numbers.iter_mut().for_each(|numbers| numbers.leave_frontier(side, cell));
    }

    #[inline(always)]
    fn open(&mut self, opening: Opening, cells: &mut Cells) {
        let side = self.side();
        let shade = self.shading.on_opening(opening);
        let state = self.visit(opening.cell, cells);
        // Where two searches overlap, the one that got further keeps the cell.
        if state.visit != Visit::expanded(side.other()) {
            let is_again =
                matches!(state.visit, Visit::Expanded | Visit::Reopened) & (side == Side::Forward);
            state.visit = if is_again { Visit::Reopened } else { Visit::open(side) };
            state.shade = shade.unwrap_or(state.shade);
        }
        if let Some(numbers) = &mut self.numbers {
            numbers.open(side, opening);
        }
    }

    #[inline(always)]
    fn expand(&mut self, cell: Cell, cells: &mut Cells) {
        let side = self.side();
        self.expansions += 1;
        self.cursor = Some(cell);
        if let Some(numbers) = &mut self.numbers {
            numbers.expand(side, cell, self.expansions);
        }
        let shade = self.shading.on_expansion(self.expansions);
        let state = self.visit(cell, cells);
        state.visit = Visit::expanded(side);
        state.shade = shade.unwrap_or(state.shade);
    }

    #[inline(always)]
    fn visit<'c>(&mut self, cell: Cell, cells: &'c mut Cells) -> &'c mut CellState {
        let state = cells.edit(cell);
        // A kept frontier was on the list of an earlier search.
        if let Some(visited) = &mut self.visited
            && (state.visit == Visit::None || self.walker.is_some())
        {
            visited.push(cell);
        }
        state
    }

    fn restart(&mut self, cells: &mut Cells) {
        for cell in self.visited.iter_mut().flat_map(|visited| visited.drain(..)) {
            cells.edit(cell).visit = Visit::None;
            if let Some(numbers) = &mut self.numbers {
                numbers.forget(cell);
            }
        }
    }
}
