//! The user's notes, with their cells found and their moments worked out.

use crate::base::error::{Error, Result};
use crate::figure::{Note, Target};
use crate::replay::History;
use crate::space::{Area, Cell, Grid};
use crate::timeline::{self, Phase, Progress};

pub struct TimedNote {
    pub text: String,
    /// Whether its text stands under the grid, and not by its cells.
    pub is_under: bool,
    pub cells: Vec<Cell>,
    /// For each panel, where it first shows and where last.
    during: Option<Vec<[Progress; 2]>>,
    /// The only panels that have it, if it is a trace's own.
    panels: Option<Vec<usize>>,
}

fn order(progress: Progress) -> (usize, Phase) {
    // The path is drawn on the finished search.
    (
        progress.solver,
        if matches!(progress.phase, Phase::Path(_)) { Phase::Done } else { progress.phase },
    )
}

impl TimedNote {
    pub fn new(note: &Note, histories: &[History<'_>]) -> Result<Self> {
        let grid = &histories[0].maze.grid;
        let cells = match &note.target {
            None => Vec::new(),
            Some(Target::Named(name)) => vec![grid.named(name)?],
            Some(Target::Area(area)) => {
                grid.lattice().cells_in(*area).filter(|&cell| grid.lattice().holds(cell)).collect()
            }
        };
        let panels: Vec<_> = histories.iter().map(History::steps).collect();
        let during =
            note.during.map(|moments| timeline::stills(&moments, &panels, Vec::new)).transpose()?;
        let during: Option<Vec<[Progress; 2]>> = during.map(|stills| {
            stills[0]
                .progress
                .iter()
                .zip(&stills[stills.len() - 1].progress)
                .map(|(&first, &last)| [first, last])
                .collect()
        });
        if during.iter().flatten().any(|&[first, last]| order(first) > order(last)) {
            return Err(Error::input("this note would end before it begins")
                .hint("put the earlier moment first"));
        }
        Ok(Self {
            text: note.text.clone(),
            is_under: cells.is_empty(),
            cells,
            during,
            panels: None,
        })
    }

    /// The notes that traces bring. Each shows until a later step of its trace has another.
    pub fn of_traces(histories: &[History<'_>], crop: Option<Area>) -> Vec<Self> {
        let mut notes = Vec::new();
        for (panel, history) in histories.iter().enumerate() {
            // A filmstrip shows one history in many panels.
            let is_same = |&other: &usize| history.is_same(&histories[other]);
            if (0..panel).any(|other| is_same(&other)) {
                continue;
            }
            for (solver, solution) in history.solutions.iter().enumerate() {
                for remark in &solution.remarks {
                    // `compare` rings cells without words, and names them under the grid too.
                    if let (Some(cell), Some(crop)) = (remark.cell, crop)
                        && remark.text.is_empty()
                        && !crop.contains(history.maze.grid.lattice().position(cell))
                    {
                        continue;
                    }
                    let next = solution.remarks.iter().find(|other| other.step > remark.step);
                    let last = next.map_or(Phase::Done, |next| Phase::Search(next.step - 1));
                    let span = [Phase::Search(remark.step), last]
                        .map(|phase| Progress::new(solver, phase));
                    let panels: Vec<usize> = (0..histories.len()).filter(is_same).collect();
                    let during = |other| {
                        if panels.contains(&other) {
                            span
                        } else {
                            [Progress::new(0, Phase::Search(0)); 2]
                        }
                    };
                    notes.push(Self {
                        text: remark.text.clone(),
                        is_under: remark.cell.is_none(),
                        cells: Vec::from_iter(remark.cell),
                        during: Some((0..histories.len()).map(during).collect()),
                        panels: Some(panels),
                    });
                }
            }
        }
        notes
    }

    pub fn is_in(&self, panel: usize) -> bool {
        self.panels.as_ref().is_none_or(|panels| panels.contains(&panel))
    }

    /// Puts its text under the grid, after the name of its first cell.
    pub fn move_under(&mut self, grid: &Grid) {
        let more = if self.cells.len() > 1 { " and on" } else { "" };
        (self.text, self.is_under) =
            (format!("{}{more}: {}", grid.caption(self.cells[0]), self.text), true);
    }

    pub fn shows(&self, panel: usize, progress: Progress) -> bool {
        self.is_in(panel)
            && self.during.as_ref().is_none_or(|during| {
                (order(during[panel][0])..=order(during[panel][1])).contains(&order(progress))
            })
    }

    /// Where each panel is when it first shows, unless it always does.
    pub fn first(&self) -> Option<Vec<Progress>> {
        Some(self.during.as_ref()?.iter().map(|&[first, _]| first).collect())
    }

    /// Where each panel is when it last shows, unless it always does.
    pub fn last(&self) -> Option<Vec<Progress>> {
        Some(self.during.as_ref()?.iter().map(|&[_, last]| last).collect())
    }

    /// Whether the two ever show at once.
    pub fn overlaps(&self, other: &Self) -> bool {
        let Some((own, others)) = self.during.as_ref().zip(other.during.as_ref()) else {
            return true;
        };
        own.iter().zip(others).enumerate().any(|(panel, (a, b))| {
            self.is_in(panel)
                && other.is_in(panel)
                && order(a[0]) <= order(b[1])
                && order(b[0]) <= order(a[1])
        })
    }
}
