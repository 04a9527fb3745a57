//! Finishes a figure with its callouts. Each goes where it hides no text and no marker,
//! which is found by drawing the figure without it.

use rustc_hash::FxHashMap;

use super::cover::{CoverCosts, SOLID, points_along};
use super::lesson::TimedNote;
use super::surface::{Ring, surface_of};
use super::view::Callout;
use super::{Contents, Drawing, Figure, FigureSpec, Style, check_canvas};
use crate::base::error::{Error, Result};
use crate::draw::Rect;
use crate::timeline::{Phase, Progress};

/// How far from its cells a plate may stand, in ems.
const REACH: i32 = 24;
/// How finely the picture is searched for a place.
const SQUARES_PER_EM: i32 = 4;

impl<'a> Figure<'a> {
    pub fn new(spec: &FigureSpec<'a>, style: &'a Style) -> Result<Self> {
        let mut surface = surface_of(spec, style);
        let mut contents = Contents::new(spec, style, surface.style().label_places)?;
        loop {
            let mut figure = Self::laid_out(spec, style, surface, contents)?;
            figure.callouts = callouts(&figure)?;
            let notes = &figure.context.contents.notes;
            let is_unplaced =
                |callout: &&Callout| callout.plate.is_none() && wants_plate(&notes[callout.note]);
            let mut unplaced: Vec<usize> =
                figure.callouts.iter().filter(is_unplaced).map(|callout| callout.note).collect();
            if unplaced.is_empty() {
                figure.scale = style.scale;
                return check_canvas(figure.size())
                    .map(|()| figure)
                    .map_err(|error| error.about("style.scale"));
            }
            unplaced.dedup();
            contents = figure.context.contents;
            surface = figure.surface;
            for index in unplaced {
                contents.notes[index].move_under(&spec.panels[0].history.maze.grid);
            }
        }
    }
}

fn wants_plate(note: &TimedNote) -> bool {
    !note.is_under && !note.text.trim().is_empty()
}

fn callouts(figure: &Figure<'_>) -> Result<Vec<Callout>> {
    let (context, notes) = (&figure.context, &figure.context.contents.notes);
    if notes.iter().all(|note| note.cells.is_empty()) {
        return Ok(Vec::new());
    }
    let (mut drawing, mut callouts, panels) =
        (Drawing::of_surfaces(figure), Vec::new(), context.contents.panels.len());
    for (index, note) in notes.iter().enumerate().filter(|(_, note)| !note.cells.is_empty()) {
        for panel in 0..panels {
            let place = note
                .cells
                .iter()
                .filter_map(|&cell| drawing.place_of(panel, cell))
                .reduce(Rect::union);
            let place = place.ok_or_else(|| {
                // Those of traces follow the scene's own.
                let (message, key) = match index < context.style.notes.len() {
                    true => ("this note points outside `crop`", format!("notes.{index}")),
                    false => ("a trace's note points outside `crop`", "style.crop".to_owned()),
                };
                Error::input(message).hint("move one of them").about(key)
            })?;
            let (ring, radius) = ring_around(place, note.cells.len() == 1, figure);
            callouts.push(Callout { note: index, panel, ring, radius, plate: None });
        }
    }
    let mut bounds = FxHashMap::default();
    for first in (0..callouts.len()).step_by(panels) {
        let note = &notes[callouts[first].note];
        if !wants_plate(note) {
            continue;
        }
        let costs_around = |callout: &Callout| {
            let room = callout
                .ring
                .inset(-REACH * context.em)
                .intersection(figure.layout.slot(callout.panel).grid);
            CoverCosts::new(room, (context.em / SQUARES_PER_EM).max(2))
        };
        let mut all_costs: Vec<CoverCosts> =
            callouts[first..first + panels].iter().map(costs_around).collect();
        for moment in fullest_moments(figure, note) {
            drawing.advance(&moment);
            for (panel, costs) in all_costs.iter_mut().enumerate() {
                costs.add_drawing(&drawing, panel, &context.style.font, &mut bounds);
            }
        }
        for (panel, mut costs) in all_costs.into_iter().enumerate() {
            for other in callouts
                .iter()
                .filter(|other| other.panel == panel && notes[other.note].overlaps(note))
            {
                other.ring.inset(-2).frame(4).into_iter().for_each(|side| costs.add(side, SOLID));
                other.plate.iter().for_each(|plate| costs.add(plate.place.inset(-2), SOLID));
                other
                    .plate
                    .iter()
                    .flat_map(|plate| points_along(plate.leader.map(Into::into)))
                    .for_each(|point| costs.add(point, SOLID));
            }
            callouts[first + panel].plate = costs.best_plate(
                &note.text,
                callouts[first + panel].ring,
                &context.style.font,
                context.em,
            );
        }
    }
    Ok(callouts)
}

/// A ring, and the radius of its corners.
fn ring_around(place: Rect, is_one_cell: bool, figure: &Figure<'_>) -> (Rect, i32) {
    let (cells, em) = (&figure.context.cells, figure.context.em);
    let side = place.width.min(place.height);
    let Ring { gap, is_round } = if is_one_cell {
        figure.surface.ring(side, cells)
    } else {
        Ring::within_walls(&cells.geometry)
    };
    let gap = gap.max((em - side) / 2);
    let ring = place.inset(-gap);
    (ring, if is_round { side / 2 + gap } else { (em / 3).min(side / 2 + gap) })
}

/// The moments at which most is written on the cells, of those at which `note` shows.
fn fullest_moments(figure: &Figure<'_>, note: &TimedNote) -> Vec<Vec<Progress>> {
    if let Some(moment) = &figure.context.contents.only_moment {
        return vec![moment.clone()];
    }
    let counts =
        || figure.context.contents.histories().map(|history| history.solutions.len().max(1));
    let ends = (0..counts().max().unwrap_or(1)).map(|solver| {
        counts().map(|count| Progress::new(solver.min(count - 1), Phase::Done)).collect::<Vec<_>>()
    });
    let shown =
        ends.filter(|moment| moment.iter().enumerate().any(|(panel, &at)| note.shows(panel, at)));
    note.first().into_iter().chain(shown).chain(note.last()).collect()
}
