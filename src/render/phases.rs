//! The events of a recording, for programs that draw or count them in their own way.

use super::{Recording, Solved};
use crate::space::Grid;
use crate::trace::{Event, Generation, Solution, Trace};

/// What an algorithm was doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PhaseKind {
    /// Making the maze.
    Generation,
    /// Work that comes before a search, such as building a graph.
    Survey,
    /// Looking for a path.
    Search,
}

/// One phase of one algorithm, with all that happened in it.
#[derive(Clone, Copy, Debug)]
pub struct RecordedPhase<'a> {
    /// What the algorithm was doing.
    pub kind: PhaseKind,
    /// The algorithm's caption, such as `A*`.
    pub label: &'a str,
    /// The index of its maze among the recording's [`mazes`](Recording::mazes).
    pub maze: usize,
    /// The grid as it was before the phase's first event.
    pub grid: &'a Grid,
    trace: &'a Trace,
}

impl<'a> RecordedPhase<'a> {
    /// How many steps its events make.
    pub fn steps(&self) -> usize {
        self.trace.steps()
    }

    /// Its events, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> + use<'a> {
        self.trace.events()
    }
}

impl Recording<'_> {
    /// Each maze, with what each solver made of it.
    pub fn mazes(&self) -> &[Solved] {
        &self.mazes
    }

    /// All the phases, maze by maze. A maze's generation, if it has one, comes before the phases of
    /// its solvers.
    pub fn phases(&self) -> impl Iterator<Item = RecordedPhase<'_>> {
        self.mazes.iter().enumerate().flat_map(|(maze, solved)| phases_of(maze, solved))
    }
}

/// The phases of `solved`, which is maze number `maze`.
fn phases_of(maze: usize, solved: &Solved) -> Vec<RecordedPhase<'_>> {
    let mut phases = Vec::new();
    if let Some(Generation { label, initial, trace, .. }) = &solved.generation {
        phases.push(RecordedPhase {
            kind: PhaseKind::Generation,
            label,
            maze,
            grid: initial,
            trace,
        });
    }
    let grid = &solved.maze.grid;
    for Solution { label, survey, search, .. } in &solved.solutions {
        if survey.steps() > 0 {
            phases.push(RecordedPhase {
                kind: PhaseKind::Survey,
                label,
                maze,
                grid,
                trace: survey,
            });
        }
        phases.push(RecordedPhase { kind: PhaseKind::Search, label, maze, grid, trace: search });
    }
    phases
}
