//! The notes on a picture, with their cells found and their moments worked out.

use crate::base::error::{Error, Result};
use crate::figure::{Note, Target};
use crate::replay::History;
use crate::space::{Area, Cell, Grid};
use crate::timeline::{self, Moment, Phase, Progress};
use crate::trace::TraceNote;
use crate::words::{Words, say};

/// A note of the scene or of a trace, or a paragraph of a question's instructions.
pub struct TimedNote {
    pub text: String,
    /// Whether its text stands under the grid, and not by its cells.
    pub is_under: bool,
    pub cells: Vec<Cell>,
    /// Whether it points at the edge between its two cells, and not at the cells themselves.
    pub is_on_edge: bool,
    /// For each panel, when the note shows; `None` if it always does.
    spans: Option<Vec<Span>>,
    /// The only panels that have it; `None` if all do.
    panels: Option<Vec<usize>>,
}

/// How far a panel has got when a note first shows, and when the note last shows.
#[derive(Clone, Copy)]
struct Span {
    first: Progress,
    last: Progress,
}

/// Whether `earlier` is no later than `later`. The drawing of the path counts as one moment with
/// the finished picture.
fn is_no_later(earlier: Progress, later: Progress) -> bool {
    let moment = |progress: Progress| match progress.phase {
        Phase::Path(_) => (progress.solver, Phase::Done),
        phase => (progress.solver, phase),
    };
    moment(earlier) <= moment(later)
}

impl Span {
    fn holds(self, progress: Progress) -> bool {
        is_no_later(self.first, progress) && is_no_later(progress, self.last)
    }

    fn overlaps(self, other: Self) -> bool {
        is_no_later(self.first, other.last) && is_no_later(other.first, self.last)
    }
}

/// The span in each panel from the first of `moments` to the second.
fn spans_between(moments: [Moment; 2], histories: &[History<'_>]) -> Result<Vec<Span>> {
    let steps: Vec<_> = histories.iter().map(History::steps).collect();
    // A note cannot have the moment `layers`, so the steps at which layers end are not needed.
    let no_layers = Vec::new;
    // A moment such as `steps` gives many stills, so the span runs from the first to the last.
    let stills = timeline::stills(&moments, &steps, no_layers)?;
    let mut spans = Vec::new();
    for panel in 0..histories.len() {
        let first = stills[0].progress[panel];
        let last = stills[stills.len() - 1].progress[panel];
        if !is_no_later(first, last) {
            let error = Error::input("this note would end before it begins");
            return Err(error.hint("put the earlier moment first"));
        }
        spans.push(Span { first, last });
    }
    Ok(spans)
}

/// The span of `note`, which is one of the `notes` of solver number `solver`. It lasts until a
/// later step has another note.
fn span_in_trace(note: &TraceNote, notes: &[TraceNote], solver: usize) -> Span {
    let last = match notes.iter().find(|next| next.step > note.step) {
        Some(next) => Phase::Search(next.step - 1),
        None => Phase::Done,
    };
    Span {
        first: Progress::new(solver, Phase::Search(note.step)),
        last: Progress::new(solver, last),
    }
}

/// Whether `note` is only a ring, with no text, and its cell is cropped away. The command `compare`
/// makes such rings. It names their cells under the grid too, so nothing is lost by leaving a ring
/// out.
fn is_ring_outside(note: &TraceNote, crop: Option<Area>, grid: &Grid) -> bool {
    match (note.cell, crop) {
        (Some(cell), Some(crop)) => {
            note.text.is_empty() && !crop.contains(grid.lattice().position(cell))
        }
        _ => false,
    }
}

/// The cells that `target` stands for. The cells of an edge are its two ends.
fn cells_of(target: &Target, grid: &Grid) -> Result<Vec<Cell>> {
    let lattice = grid.lattice();
    match target {
        Target::Named(name) => Ok(vec![grid.named(name)?]),
        Target::Area(area) => {
            Ok(lattice.cells_in(*area).filter(|&cell| lattice.holds(cell)).collect())
        }
        Target::Edge(ends) => {
            let cells = [cells_of(&ends[0], grid)?, cells_of(&ends[1], grid)?].concat();
            let [from, to] = cells[..] else {
                let error = Error::input("each end of an edge is one cell");
                return Err(error.hint("for more cells, use `area`"));
            };
            if !grid.has_edge(from, to) {
                let ends = format!("{} and {}", grid.caption(from), grid.caption(to));
                let error = Error::input(format!("there is no edge between {ends}"));
                return Err(error.hint("name two that are neighbours"));
            }
            Ok(cells)
        }
    }
}

impl TimedNote {
    /// A note of the scene, in a figure whose panels show `histories`.
    pub fn new(note: &Note, histories: &[History<'_>]) -> Result<Self> {
        let grid = &histories[0].maze.grid;
        let cells = match &note.target {
            None => Vec::new(),
            Some(target) => cells_of(target, grid)?,
        };
        let is_on_edge = matches!(note.target, Some(Target::Edge(_)));
        let spans = match note.during {
            Some(moments) => Some(spans_between(moments, histories)?),
            None => None,
        };
        Ok(Self {
            text: note.text.clone(),
            is_under: cells.is_empty(),
            cells,
            is_on_edge,
            spans,
            panels: None,
        })
    }

    /// A note that always stands under one `panel`.
    pub fn under_panel(text: &str, panel: usize) -> Self {
        Self {
            text: text.to_owned(),
            is_under: true,
            cells: Vec::new(),
            is_on_edge: false,
            spans: None,
            panels: Some(vec![panel]),
        }
    }

    /// The notes that the traces of `histories` bring.
    pub fn of_traces(histories: &[History<'_>], crop: Option<Area>) -> Vec<Self> {
        let mut timed = Vec::new();
        for (panel, history) in histories.iter().enumerate() {
            // A filmstrip shows one history in many panels, and its notes are made only once.
            let panels: Vec<usize> =
                (0..histories.len()).filter(|&other| history.is_same(&histories[other])).collect();
            let is_first_with_history = panels[0] == panel;
            if !is_first_with_history {
                continue;
            }
            for (solver, solution) in history.solutions.iter().enumerate() {
                for note in &solution.notes {
                    if !is_ring_outside(note, crop, &history.maze.grid) {
                        let span = span_in_trace(note, &solution.notes, solver);
                        timed.push(Self::of_trace(note, span, &panels, histories.len()));
                    }
                }
            }
        }
        timed
    }

    /// A trace's `note`, which shows during `span` in some `panels` of a figure.
    fn of_trace(note: &TraceNote, span: Span, panels: &[usize], panel_count: usize) -> Self {
        // The other panels never show the note. Their spans lie at the beginning of the search,
        // since the pause for reading a note waits until every panel has reached its span.
        let beginning = Progress::new(0, Phase::Search(0));
        let mut spans = vec![Span { first: beginning, last: beginning }; panel_count];
        for &panel in panels {
            spans[panel] = span;
        }
        Self {
            text: note.text.clone(),
            is_under: note.cell.is_none(),
            cells: Vec::from_iter(note.cell),
            is_on_edge: false,
            spans: Some(spans),
            panels: Some(panels.to_vec()),
        }
    }

    /// Whether `panel` has this note at any time.
    pub fn is_in(&self, panel: usize) -> bool {
        self.panels.as_ref().is_none_or(|panels| panels.contains(&panel))
    }

    /// Its text, after the name of its first cell.
    pub fn with_place(&self, grid: &Grid, words: &Words) -> String {
        let first = grid.caption(self.cells[0]);
        let (id, name) = match self.cells[..] {
            [_, to] if self.is_on_edge => ("view-note", format!("{first}–{}", grid.caption(to))),
            [_] => ("view-note", first),
            _ => ("view-note-on-several", first),
        };
        say!(words, id, name = name, text = &self.text)
    }

    /// Puts its text under the grid, with the name of its place in front.
    pub fn move_under(&mut self, grid: &Grid, words: &Words) {
        self.text = self.with_place(grid, words);
        self.is_under = true;
    }

    /// Whether `panel` shows this note at `progress`.
    pub fn shows(&self, panel: usize, progress: Progress) -> bool {
        self.is_in(panel) && self.spans.as_ref().is_none_or(|spans| spans[panel].holds(progress))
    }

    /// How far each panel has got when the note first shows; `None` if the note always shows.
    pub fn first(&self) -> Option<Vec<Progress>> {
        Some(self.spans.as_ref()?.iter().map(|span| span.first).collect())
    }

    /// How far each panel has got when the note last shows; `None` if the note always shows.
    pub fn last(&self) -> Option<Vec<Progress>> {
        Some(self.spans.as_ref()?.iter().map(|span| span.last).collect())
    }

    /// Whether this note and `other` ever show in the same panel at once.
    pub fn overlaps(&self, other: &Self) -> bool {
        let share_a_panel = match &self.panels {
            Some(panels) => panels.iter().any(|&panel| other.is_in(panel)),
            None => true,
        };
        if !share_a_panel {
            return false;
        }
        // A note with no spans always shows, and so overlaps any note in its panels.
        let (Some(spans), Some(other_spans)) = (&self.spans, &other.spans) else { return true };
        (0..spans.len()).any(|panel| {
            self.is_in(panel) && other.is_in(panel) && spans[panel].overlaps(other_spans[panel])
        })
    }
}
