//! The lines that tiles cannot show: those at any angle, and a path that is made of them.

use std::collections::{BTreeMap, BTreeSet};

use super::cell_line::CellLine;
use super::traits::{Context, Now, View};
use crate::draw::{Form, Inks, ItemId, Picture, QUARTERS, Rect, Shape};
use crate::figure::Role;
use crate::space::{Cell, Lattice};
use crate::trace::{Event, Solution, Stroke, Symbol};

pub struct AnyAngleView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    /// By their ends, the lower first.
    lines: BTreeMap<[Cell; 2], (ItemId, CellLine)>,
    /// The solver, the number of the leg in its path, and what shows it.
    legs: Vec<(usize, usize, ItemId, Vec<Shape>)>,
}

/// Every line of `solution` that lies over the tiles.
fn free_lines(solution: &Solution, lattice: Lattice) -> impl Iterator<Item = [Cell; 2]> {
    let facts = solution.search.facts();
    let has_parents = facts.shows(Symbol::ToParent);
    // A built-in solver's other lines all follow the grid.
    let traces = [&solution.survey, &solution.search]
        .into_iter()
        .filter(move |_| lattice.is_square() && (has_parents || !solution.keeps_priority));
    let ends = traces.flat_map(|trace| trace.events()).filter_map(move |event| match event {
        Event::Open(opening) | Event::Relax(opening) if has_parents => {
            Some([opening.cell, opening.parent?])
        }
        Event::Line(from, to, _) if lattice.line(from, to).is_none() => Some([from, to]),
        _ => None,
    });
    ends.filter(|[from, to]| from != to).map(|[from, to]| [from.min(to), from.max(to)])
}

impl<'a> AnyAngleView<'a> {
    /// `None` if the panel has no such lines.
    pub fn new(
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Option<Self> {
        let (cells, solutions) = (&context.cells, context.contents.panels[panel].history.solutions);
        let geometry = &cells.geometry;
        let shown =
            solutions.iter().filter(|_| context.style.shows_search() && !geometry.is_tiny());
        let ends: BTreeSet<_> =
            shown.flat_map(|solution| free_lines(solution, geometry.lattice)).collect();
        if ends.is_empty() && !solutions.iter().any(|solution| solution.is_any_angle) {
            return None;
        }
        let mut view = Self { context, panel, lines: BTreeMap::new(), legs: Vec::new() };
        let (group, widest) = (picture.add_item_group(), view.width(Stroke::Strong));
        for ends in ends {
            if let Some(line) = CellLine::between(ends, cells, place) {
                view.lines.insert(ends, (picture.add_item(group, line.place(widest)), line));
            }
        }
        for (solver, solution) in solutions.iter().enumerate().filter(|(_, own)| own.is_any_angle) {
            for (leg, ends) in solution.path().windows(2).enumerate() {
                if let Some((holder, shapes)) = view.leg([ends[0], ends[1]], leg > 0, place) {
                    view.legs.push((solver, leg, picture.add_item(group, holder), shapes));
                }
            }
        }
        Some(view)
    }

    fn width(&self, stroke: Stroke) -> i32 {
        let room = self.context.cells.geometry.room();
        if stroke == Stroke::Strong { (room / 2).clamp(6, 14) } else { 3 + room / 20 }
    }

    /// One straight part of the path, with a dot if it begins at a turn.
    fn leg(&self, ends: [Cell; 2], turns: bool, place: Rect) -> Option<(Rect, Vec<Shape>)> {
        let cells = &self.context.cells;
        let line = CellLine::between(ends, cells, place)?;
        // Numbers lie over it, and need a thinner line to be read.
        let full = cells.geometry.path_width().max(2) * QUARTERS;
        let (width, ink) =
            (if cells.is_labelled { full / 2 } else { full }, cells.theme[Role::Path]);
        let casing = cells.casing().map(|ink| line.shape(width + 2 * QUARTERS, ink));
        let dot = (turns && !cells.is_labelled && cells.geometry.shows(ends[0])).then(|| {
            Shape::Form(Form::disc(width), cells.geometry.centre_of(ends[0], place).into(), ink)
        });
        let shapes = casing.into_iter().chain([line.shape(width, ink)]).chain(dot);
        Some((line.place(2 * width + 2 * QUARTERS), shapes.collect()))
    }
}

impl View for AnyAngleView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let Context { cells, .. } = self.context;
        let (theme, fills) = (&cells.theme, cells.all_fills().to_vec());
        let (lines, path) = ([cells.faint_ink(), cells.strong_ink()], theme[Role::Path]);
        inks.add_smooth(&lines[..1], &fills);
        inks.add_smooth(&lines, &[theme[Role::Floor], theme[Role::Background], theme[Role::Wall]]);
        inks.add_smooth(&[path], &[&fills[..], &[theme[Role::Wall]]].concat());
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let (state, cells) = (&now.panels[self.panel], &self.context.cells);
        for ends in &state.changed_lines {
            let Some(&(item, line)) = self.lines.get(ends) else { continue };
            let shape = match state.board.line(*ends) {
                Stroke::None => None,
                Stroke::Faint => Some(line.shape(self.width(Stroke::Faint), cells.faint_ink())),
                Stroke::Strong => Some(line.shape(self.width(Stroke::Strong), cells.strong_ink())),
            };
            picture.show_item(item, shape.as_slice());
        }
        let drawn = state.board.path().len().saturating_sub(1);
        for (solver, leg, item, shapes) in &self.legs {
            let shows = *solver == state.progress.solver && *leg < drawn;
            picture.show_item(*item, if shows { shapes } else { &[] });
        }
    }
}
