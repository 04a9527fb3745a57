//! The notes on a picture, with their cells found and their moments worked out.

use crate::base::error::{Error, Result};
use crate::figure::{Note, Target};
use crate::replay::History;
use crate::space::{Area, Cell, Grid};
use crate::timeline::{self, Moment, PanelSteps, Phase, Progress};
use crate::trace::TraceNote;
use crate::words::{Words, say};

/// A note of the scene or of a trace, or a paragraph of a question's instructions.
pub struct TimedNote {
    pub text: String,
    /// Its index in the scene's `notes`; `None` if it is not one of them.
    pub index_in_scene: Option<usize>,
    /// Whether its text stands under the grid, and not by its cells.
    pub is_under: bool,
    /// What it points at in each panel. The list is empty if it points at nothing.
    places: Vec<Place>,
    /// Whether it points at the edge between its two cells, and not at the cells themselves.
    pub is_on_edge: bool,
    /// For each panel, when the note shows; `None` if it always does.
    spans: Option<Vec<Span>>,
    /// The clock of the whole figure, and when the note shows by that clock. Only a timed note of
    /// the scene has them.
    race: Option<(RaceClock, Span)>,
    /// The only panels that have it; `None` if all do.
    panels: Option<Vec<usize>>,
}

/// What a note points at in one panel. Each maze names its own cells, so the same name may stand
/// for another cell in the next panel.
struct Place {
    cells: Vec<Cell>,
    /// The note's text, after the name of the place.
    named_text: String,
}

impl Place {
    fn new(cells: Vec<Cell>, is_edge: bool, text: &str, grid: &Grid, words: &Words) -> Self {
        let first = grid.caption(cells[0]);
        let (id, name) = match cells[..] {
            [_, to] if is_edge => ("view-note", format!("{first}–{}", grid.caption(to))),
            [_] => ("view-note", first),
            _ => ("view-note-on-several", first),
        };
        Self { named_text: say!(words, id, name = name, text = text), cells }
    }
}

/// Tells the time in a race, where panels run side by side. A panel that has finished its maze or
/// its search stands still, so the time is read from the panels with the most steps.
#[derive(Clone, Copy)]
struct RaceClock {
    /// The first panel with the longest generation.
    longest_generation: usize,
    /// The first panel with the longest search.
    longest_search: usize,
    /// How many consecutive panels show one history. A filmstrip has a panel for each moment.
    moment_count: usize,
}

impl RaceClock {
    fn new(histories: &[History<'_>], steps: &[PanelSteps]) -> Self {
        let mut longest_generation = 0;
        let mut longest_search = 0;
        for (panel, panel_steps) in steps.iter().enumerate() {
            if panel_steps.generation > steps[longest_generation].generation {
                longest_generation = panel;
            }
            if panel_steps.final_picture() > steps[longest_search].final_picture() {
                longest_search = panel;
            }
        }
        let moment_count = histories.iter().filter(|other| other.is_same(&histories[0])).count();
        Self { longest_generation, longest_search, moment_count }
    }

    /// How far the race that `panel` is part of has got. `progress` has an entry for each panel.
    fn read(self, panel: usize, progress: &[Progress]) -> Progress {
        // Each moment of a filmstrip is a race of its own.
        let moment = panel % self.moment_count;
        let of_generation = progress[self.longest_generation + moment];
        if is_generating(of_generation) {
            of_generation
        } else {
            progress[self.longest_search + moment]
        }
    }
}

fn is_generating(progress: Progress) -> bool {
    matches!(progress.phase, Phase::Generation(_))
}

/// Whether a panel may stand at this `progress` while others go on: before the first step of its
/// search, or after the last. Its own progress then does not tell the time.
fn is_idle(progress: Progress) -> bool {
    !matches!(progress.phase, Phase::Generation(_) | Phase::Search(1..))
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

/// Two lists: how far each panel has got at the first of `moments`, and how far at the second.
fn ends_of(moments: [Moment; 2], steps: &[PanelSteps]) -> Result<[Vec<Progress>; 2]> {
    // A note cannot have the moment `layers`, so the steps at which layers end are not needed.
    let no_layers = Vec::new;
    // A moment such as `steps` gives many stills, so the span runs from the first to the last.
    let stills = timeline::stills(&moments, steps, no_layers)?;
    Ok([stills[0].progress.clone(), stills[stills.len() - 1].progress.clone()])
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

/// What `note` points at in each panel. The list is empty if it points at nothing.
fn places_of(note: &Note, histories: &[History<'_>], words: &Words) -> Result<Vec<Place>> {
    let Some(target) = &note.target else { return Ok(Vec::new()) };
    let is_edge = matches!(target, Target::Edge(_));
    let mut places = Vec::new();
    for history in histories {
        let grid = &history.maze.grid;
        let cells = match cells_of(target, grid) {
            Ok(cells) => cells,
            Err(error) if places.is_empty() => return Err(error),
            Err(error) => {
                let message = format!("in one of the mazes, {}", error.message());
                let hint = "a note points into every maze, so give its cells as [x, y]";
                return Err(Error::input(message).hint(hint));
            }
        };
        // An area may lie wholly outside the shape of the grid, which all mazes share.
        if cells.is_empty() {
            return Ok(Vec::new());
        }
        places.push(Place::new(cells, is_edge, &note.text, grid, words));
    }
    Ok(places)
}

impl TimedNote {
    /// A note of the scene, in a figure whose panels show `histories`.
    pub fn new(note: &Note, histories: &[History<'_>], words: &Words) -> Result<Self> {
        let places = places_of(note, histories, words)?;
        let mut timed = Self {
            text: note.text.clone(),
            index_in_scene: Some(note.index),
            is_under: places.is_empty(),
            places,
            is_on_edge: matches!(note.target, Some(Target::Edge(_))),
            spans: None,
            race: None,
            panels: None,
        };
        if let Some(moments) = note.during {
            timed.limit_to(moments, histories)?;
        }
        Ok(timed)
    }

    /// Makes the note show only from the first of `moments` to the second.
    fn limit_to(&mut self, moments: [Moment; 2], histories: &[History<'_>]) -> Result<()> {
        let steps: Vec<_> = histories.iter().map(History::steps).collect();
        let [first, last] = ends_of(moments, &steps)?;
        let spans: Vec<Span> =
            first.iter().zip(&last).map(|(&first, &last)| Span { first, last }).collect();
        if spans.iter().any(|span| !is_no_later(span.first, span.last)) {
            let error = Error::input("this note would end before it begins");
            return Err(error.hint("put the earlier moment first"));
        }
        let clock = RaceClock::new(histories, &steps);
        self.race =
            Some((clock, Span { first: clock.read(0, &first), last: clock.read(0, &last) }));
        self.spans = Some(spans);
        Ok(())
    }

    /// A note that always stands under one `panel`.
    pub fn under_panel(text: &str, panel: usize) -> Self {
        Self {
            text: text.to_owned(),
            index_in_scene: None,
            is_under: true,
            places: Vec::new(),
            is_on_edge: false,
            spans: None,
            race: None,
            panels: Some(vec![panel]),
        }
    }

    /// The notes that the traces of `histories` bring.
    pub fn of_traces(histories: &[History<'_>], crop: Option<Area>, words: &Words) -> Vec<Self> {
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
                        timed.push(Self::of_trace(note, span, &panels, histories, words));
                    }
                }
            }
        }
        timed
    }

    /// A trace's `note`, which shows during `span` in some `panels` of a figure.
    fn of_trace(
        note: &TraceNote,
        span: Span,
        panels: &[usize],
        histories: &[History<'_>],
        words: &Words,
    ) -> Self {
        // The other panels never show the note. Their spans lie at the beginning of the search,
        // since the pause for reading a note waits until every panel has reached its span.
        let beginning = Progress::new(0, Phase::Search(0));
        let mut spans = vec![Span { first: beginning, last: beginning }; histories.len()];
        for &panel in panels {
            spans[panel] = span;
        }
        let is_on_edge = false;
        let mut places = Vec::new();
        if let Some(cell) = note.cell {
            for history in histories {
                let grid = &history.maze.grid;
                places.push(Place::new(vec![cell], is_on_edge, &note.text, grid, words));
            }
        }
        Self {
            text: note.text.clone(),
            index_in_scene: None,
            is_under: places.is_empty(),
            places,
            is_on_edge,
            spans: Some(spans),
            race: None,
            panels: Some(panels.to_vec()),
        }
    }

    /// Whether `panel` has this note at any time.
    pub fn is_in(&self, panel: usize) -> bool {
        self.panels.as_ref().is_none_or(|panels| panels.contains(&panel))
    }

    /// Whether it points at any cells.
    pub fn has_cells(&self) -> bool {
        !self.places.is_empty()
    }

    /// The cells that it points at in `panel`.
    pub fn cells(&self, panel: usize) -> &[Cell] {
        self.places.get(panel).map_or(&[], |place| &place.cells)
    }

    /// Its text, after the name that its place has in `panel`. This is shown where no line joins
    /// the text to its cells.
    pub fn named_text(&self, panel: usize) -> &str {
        self.places.get(panel).map_or(&self.text, |place| &place.named_text)
    }

    /// Whether `panel` shows this note. `progress` has an entry for each panel.
    pub fn shows(&self, panel: usize, progress: &[Progress]) -> bool {
        if !self.is_in(panel) {
            return false;
        }
        // An idle panel could stay in its own span for long, so it must go by the race too.
        if let Some((clock, span)) = self.race {
            let race = clock.read(panel, progress);
            if is_idle(progress[panel]) && !span.holds(race) {
                return false;
            }
        }
        self.spans.as_ref().is_none_or(|spans| spans[panel].holds(progress[panel]))
    }

    /// How far each panel must have got before an animation pauses for the note to be read; `None`
    /// if the note always shows.
    pub fn pause(&self) -> Option<Vec<Progress>> {
        let mut moment = self.first()?;
        let Some((_, Span { first: race, .. })) = self.race else { return Some(moment) };
        if race.phase == Phase::Done {
            return Some(moment);
        }
        // The pause does not wait for an idle panel. By the time that such a panel has drawn its
        // path, the others may have left the note behind.
        let beginning = if is_generating(race) { Phase::Generation(0) } else { Phase::Search(0) };
        for progress in &mut moment {
            if is_idle(*progress) && *progress != race {
                *progress = Progress::new(0, beginning);
            }
        }
        Some(moment)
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
