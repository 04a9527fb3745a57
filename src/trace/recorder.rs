//! The events of one phase of one algorithm, and what they add up to. A phase is the making of a
//! maze, a search, or the survey that some solvers make before they search.

use super::{Event, Events, Opening, Side, Symbol, packed};
use crate::base::cancel::Cancel;
use crate::base::error::{Error, Result};
use crate::base::names::Named;
use crate::space::{Cell, Cost};

/// Events are packed into words of 32 bits. One algorithm may record this many, which is 512 MiB.
const MAX_WORDS: usize = 1 << 27;
/// Algorithms check for room only once a step, so this many words are kept free for a step.
const WORDS_FOR_A_STEP: usize = 1 << 16;

/// The events of one phase of one algorithm.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The packed events; `None` when only their number is wanted.
    words: Option<Vec<u32>>,
    event_count: usize,
    steps: usize,
    /// How many paths [`open_path`](Self::open_path) has numbered.
    path_count: u32,
    /// Whether a restart has begun a step that the next expansion is to share.
    has_restarted: bool,
    /// Whether the forward or the backward search has the turn.
    side: Side,
    facts: Facts,
    cancel: Option<Cancel>,
}

/// The beginning of one round of a search that restarts.
#[derive(Clone, Copy, Debug)]
pub struct Restart {
    pub step: usize,
    /// How far this round may go, such as the depth limit of iterative deepening.
    pub bound: Cost,
}

/// What a picture must know of a trace before its first frame.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// The number of [`Event::Expand`]s.
    pub expansions: usize,
    pub highest_g: Option<Cost>,
    pub highest_h: Option<Cost>,
    /// Whether some g or h is not a whole number.
    pub has_fractions: bool,
    /// The highest number that an [`Event::Label`] writes.
    pub highest_label: Option<u32>,
    /// Where a generator merges sets of cells, the root of the set that the last merge keeps.
    pub last_set: Option<Cell>,
    pub restarts: Vec<Restart>,
    /// The number of [`Event::Replan`]s.
    pub replans: usize,
    /// Whether some cell becomes solid.
    pub has_blocks: bool,
    /// Whether cells have an rhs beside their g. In D* Lite, a cell's rhs is its cost by way of its
    /// best neighbour.
    pub has_rhs: bool,
    /// Whether some [`Event::Entry`] names an entry of the frontier by its number. That happens
    /// only where the frontier holds paths, so that several entries may end on the same cell.
    pub has_entry_events: bool,
    /// The texts that are written on cells. An [`Event::Text`] has an index into this list.
    pub texts: Vec<String>,
    /// A bit for each [`Symbol`] that the events put on the picture.
    symbols: u32,
}

impl Facts {
    /// The symbols that the events put on the picture.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        Symbol::NAMES.iter().map(|&(_, symbol)| symbol).filter(|&symbol| self.shows(symbol))
    }

    /// Whether the algorithm writes numbers or text on cells.
    pub fn has_labels(&self) -> bool {
        self.highest_label.is_some() || !self.texts.is_empty()
    }

    /// Whether the events put `symbol` on the picture.
    pub fn shows(&self, symbol: Symbol) -> bool {
        self.symbols & (1 << symbol as u32) != 0
    }

    #[inline(always)]
    fn add_symbol(&mut self, symbol: Symbol) {
        self.symbols |= 1 << symbol as u32;
    }
}

impl Trace {
    /// An empty trace. Without `keeps_events` it only counts the events that it is given.
    pub fn new(keeps_events: bool) -> Self {
        Self {
            words: if keeps_events { Some(Vec::new()) } else { None },
            event_count: 0,
            steps: 0,
            path_count: 0,
            has_restarted: false,
            side: Side::Forward,
            facts: Facts::default(),
            cancel: None,
        }
    }

    /// An empty trace that keeps the events that it is given.
    pub fn keeping_events() -> Self {
        let keeps_events = true;
        Self::new(keeps_events)
    }

    /// Makes [`check_room`](Self::check_room) fail once `cancel` is cancelled.
    pub fn stop_on(&mut self, cancel: &Cancel) {
        self.cancel = Some(cancel.clone());
    }

    /// Records `event`.
    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        self.event_count += 1;
        let Some(words) = &mut self.words else { return };
        let begins_step = match event {
            Event::Step | Event::Cursor(_) | Event::Restart(_) => true,
            Event::Walk(_) | Event::Replan { .. } => true,
            // The first expansion after a restart shares its step. `take` clears the flag.
            Event::Expand(_) => !std::mem::take(&mut self.has_restarted),
            _ => false,
        };
        if begins_step {
            self.steps += 1;
        }
        packed::pack(event, begins_step, words);
        let facts = &mut self.facts;
        if let Some(symbol) = event.symbol(self.side) {
            facts.add_symbol(symbol);
        }
        match event {
            Event::Open(opening) | Event::Relax(opening) => {
                facts.highest_g = facts.highest_g.max(opening.g);
                facts.highest_h = facts.highest_h.max(opening.h);
                let is_fraction =
                    |cost: Option<Cost>| cost.is_some_and(|cost| cost.whole().is_none());
                if is_fraction(opening.g) || is_fraction(opening.h) {
                    facts.has_fractions = true;
                }
            }
            Event::Expand(_) => facts.expansions += 1,
            Event::Label(_, number) => facts.highest_label = facts.highest_label.max(Some(number)),
            Event::Merge { keep, .. } => facts.last_set = Some(keep),
            Event::Replan { .. } => facts.replans += 1,
            Event::Entry(_) => facts.has_entry_events = true,
            Event::Values(_, values) => {
                facts.has_rhs = true;
                for cost in [values.g, values.rhs] {
                    if cost != Cost::INFINITE {
                        facts.highest_g = facts.highest_g.max(Some(cost));
                        if cost.whole().is_none() {
                            facts.has_fractions = true;
                        }
                    }
                }
            }
            Event::Block(_) => facts.has_blocks = true,
            Event::Turn(side) => self.side = side,
            Event::Restart(bound) => {
                self.has_restarted = true;
                facts.restarts.push(Restart { step: self.steps, bound });
            }
            _ => {}
        }
    }

    /// Says that the picture will have `symbol`, though no single event puts it there.
    pub fn declare_symbol(&mut self, symbol: Symbol) {
        self.facts.add_symbol(symbol);
    }

    /// Stores `text`, and returns the number by which an [`Event::Text`] can write it.
    pub fn add_text(&mut self, text: &str) -> u32 {
        self.facts.texts.push(text.to_owned());
        self.facts.texts.len() as u32 - 1
    }

    /// Adds all the events of `other`, and leaves the turn with the forward search.
    pub fn append(&mut self, other: &Self) -> Result<()> {
        for event in other.events() {
            match event {
                // The paths of `other` get the numbers after this trace's paths.
                Event::Entry(path) => self.push(Event::Entry(self.path_count + path)),
                _ => self.push(event),
            }
            self.check_room()?;
        }
        self.path_count += other.path_count;
        if self.side == Side::Backward {
            self.push(Event::Turn(Side::Forward));
        }
        Ok(())
    }

    /// Pushes an [`Event::Open`], or an [`Event::Relax`] for a cell that `was_waiting` on the
    /// frontier.
    #[inline(always)]
    pub fn push_opening(&mut self, opening: Opening, was_waiting: bool) {
        if self.words.is_none() {
            // A trace that only counts its events need not ask which of the two this is.
            self.event_count += 1;
        } else if was_waiting {
            self.push(Event::Relax(opening));
        } else {
            self.push(Event::Open(opening));
        }
    }

    /// Puts a path on a frontier of paths, and returns its number. `parent` is the number of the
    /// path that it extends. A search with such a frontier must record every opening with this
    /// method, so that the numbers stay right.
    pub fn open_path(&mut self, opening: Opening, parent: Option<u32>) -> u32 {
        if let Some(parent) = parent {
            self.push(Event::Entry(parent));
        }
        self.push(Event::Open(opening));
        self.path_count += 1;
        self.path_count - 1
    }

    /// Expands the path with the number `path`, which ends on `cell`.
    pub fn expand_path(&mut self, path: u32, cell: Cell) {
        self.push(Event::Entry(path));
        self.push(Event::Expand(cell));
    }

    /// Takes the path with the number `path`, which ends on `cell`, off the frontier without
    /// expanding it. This does not begin a step.
    pub fn skip_path(&mut self, path: u32, cell: Cell) {
        self.push(Event::Entry(path));
        self.push(Event::Drop(cell));
    }

    /// Fails once the trace is full or the work is cancelled. Algorithms call it at each step.
    #[inline]
    pub fn check_room(&self) -> Result<()> {
        if let Some(cancel) = &self.cancel {
            cancel.check()?;
        }
        // A trace that only counts has a limit too, as if each event took one word.
        let used = self.words.as_ref().map_or(self.event_count, Vec::len);
        if used + WORDS_FOR_A_STEP > MAX_WORDS { Err(out_of_room()) } else { Ok(()) }
    }

    /// How many steps its events make. This stays 0 if it only counts the events.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// What its events add up to.
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Its events, in order. There are none if it only counts them.
    pub fn events(&self) -> Events<'_> {
        Events::new(self.words.as_deref().unwrap_or_default())
    }
}

#[cold]
fn out_of_room() -> Error {
    Error::input("this algorithm is past the limit of 512 MiB of events, about 100 million").hint(
        "use a smaller grid, or an algorithm that does not go over the same cells again: \
         bfs for iddfs, astar for idastar",
    )
}
