//! Works out which path a line of a trace means, where a frontier holds several paths to one cell.
//!
//! A line may name its path with an `id`. Otherwise, paths to a cell are told apart by their g.
//!
//! ```text
//! {"event": "open", "cell": "A", "g": 5, "id": 1, "parent-id": 0}
//! {"event": "expand", "cell": "A", "id": 1}
//! ```

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::base::error::{Error, Result};
use crate::space::{Cell, Cost, Grid, Prune, Rules};
use crate::trace::Frontier;

/// One path that a trace has opened.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The number of its opening, as an [`Event::Entry`](crate::trace::Event::Entry) gives it.
    pub number: u32,
    pub cell: Cell,
    pub g: Option<Cost>,
}

/// The paths that a trace has opened.
#[derive(Default)]
pub struct OpenedPaths {
    /// Whether the frontier is known to hold paths. Until then, an `id` may mean something else.
    holds_paths: bool,
    /// Whether the trace has used `parent-id`. Its ids then surely name paths.
    has_parent_ids: bool,
    /// The paths by the `id` that the trace gave them, as JSON text.
    path_by_id: FxHashMap<String, Entry>,
    path_by_number: FxHashMap<u32, Entry>,
    /// The numbers of the paths that wait on each cell.
    waiting: FxHashMap<Cell, BTreeSet<u32>>,
    /// The path that is being expanded.
    current: Option<Entry>,
}

impl OpenedPaths {
    /// No paths yet, for a solver with these `rules`.
    pub fn new(rules: &Rules) -> Self {
        // Under `Prune::Seen`, a frontier holds cells. Under any other stated rule it holds paths.
        let holds_paths = rules.prune.is_some_and(|prune| prune != Prune::Seen);
        Self { holds_paths, ..Self::default() }
    }

    /// The path that an opening extends, which is the path with `parent_id`. With no `parent_id` it
    /// is the path that is being expanded, unless the opening names another cell as its `parent`.
    /// A `parent_id` also shows that the frontier holds paths, and this method remembers that.
    pub fn parent(
        &mut self,
        parent_id: Option<&Value>,
        parent: Option<Cell>,
        grid: &Grid,
    ) -> Result<Option<Entry>> {
        let Some(id) = parent_id else {
            let Some(current) = self.current else { return Ok(None) };
            let names_another = parent.is_some_and(|cell| cell != current.cell);
            return Ok(if names_another { None } else { Some(current) });
        };
        self.holds_paths = true;
        self.has_parent_ids = true;
        self.with_id(id, parent, grid).map(Some)
    }

    /// Takes off the frontier the path that an opening of `cell` replaces, which is the path with
    /// the same `id`. A `relax` with no known `id` replaces the newest path that waits on `cell`.
    pub fn replace(&mut self, cell: Cell, id: Option<&Value>, is_relax: bool) -> Option<Entry> {
        if !self.holds_paths {
            return None;
        }
        let waiting = self.waiting.get_mut(&cell)?;
        let number = match id.and_then(|id| self.path_by_id.get(&id.to_string())) {
            Some(with_same_id) => with_same_id.number,
            None if is_relax => *waiting.last()?,
            None => return None,
        };
        // A path that has left the frontier already is not replaced.
        let was_waiting = waiting.remove(&number);
        if was_waiting { Some(self.path_by_number[&number]) } else { None }
    }

    /// Remembers a path that has been opened, if a later line may ask for it.
    pub fn open(&mut self, entry: Entry, id: Option<&Value>) {
        if let Some(id) = id {
            self.path_by_id.insert(id.to_string(), entry);
        }
        if self.holds_paths || id.is_some() {
            self.path_by_number.insert(entry.number, entry);
            self.waiting.entry(entry.cell).or_default().insert(entry.number);
        }
    }

    /// Takes a path to `cell` off the frontier, for an `expand` or a `drop`. It is the path with
    /// this `id`, or else the [`likeliest`](Self::likeliest) one. Returns `None` if the frontier
    /// holds cells, or if no such path waits. An `id` that names a path also shows that the
    /// frontier holds paths, and this method remembers that.
    pub fn take(
        &mut self,
        cell: Cell,
        id: Option<&Value>,
        g: Option<Cost>,
        frontier: Frontier,
        grid: &Grid,
    ) -> Result<Option<Entry>> {
        let mut entry = None;
        if let Some(id) = id {
            match self.with_id(id, Some(cell), grid) {
                Ok(named) => {
                    self.holds_paths = true;
                    entry = Some(named);
                }
                Err(error) if self.has_parent_ids => return Err(error),
                // With no `parent-id` so far, the `id` need not name a path at all. It may be
                // something else that the program logs, so it is passed over.
                Err(_) => {}
            }
        }
        if entry.is_none() && self.holds_paths {
            entry = self.likeliest(cell, g, frontier);
        }
        if let (Some(entry), Some(waiting)) = (entry, self.waiting.get_mut(&cell)) {
            waiting.remove(&entry.number);
        }
        Ok(entry)
    }

    /// Says which path is being expanded from here on.
    pub fn set_current(&mut self, entry: Option<Entry>) {
        self.current = entry;
    }

    /// Forgets every path, since the search begins again.
    pub fn forget(&mut self) {
        *self = Self {
            holds_paths: self.holds_paths,
            has_parent_ids: self.has_parent_ids,
            ..Self::default()
        };
    }

    /// The path with this `id`. It must end on `cell`, if that is given.
    fn with_id(&self, id: &Value, cell: Option<Cell>, grid: &Grid) -> Result<Entry> {
        let Some(&entry) = self.path_by_id.get(&id.to_string()) else {
            let error = Error::input(format!("no `open` before this line has the id {id}"));
            return Err(error.hint("give each `open` an `id`, that of the start too"));
        };
        match cell {
            Some(cell) if cell != entry.cell => {
                let opened = grid.describe(entry.cell);
                let message =
                    format!("the id {id} belongs to {opened}, not to {}", grid.describe(cell));
                Err(Error::input(message).hint("give each `open` an `id` of its own"))
            }
            _ => Ok(entry),
        }
    }

    /// Of the paths that wait on `cell`, the one whose g is nearest to `g`. With no `g`, or among
    /// equals, it is the one that this kind of `frontier` would give up first.
    fn likeliest(&self, cell: Cell, g: Option<Cost>, frontier: Frontier) -> Option<Entry> {
        let waiting = self.waiting.get(&cell)?.iter().map(|number| self.path_by_number[number]);
        waiting.min_by_key(|entry| {
            let entry_g = entry.g.unwrap_or_default();
            let difference = g.map_or(0, |g| g.0.abs_diff(entry_g.0));
            // The path with the lowest `leaving_order` leaves the frontier first. The paths all end
            // on one cell and so have the same h. Only their age or their g can decide.
            let leaving_order = match frontier {
                Frontier::Queue | Frontier::LowestH => u64::from(entry.number),
                Frontier::Stack => u64::from(u32::MAX - entry.number),
                Frontier::LowestG | Frontier::LowestF => entry_g.0,
            };
            (difference, leaving_order)
        })
    }
}
