//! A walker and its plan. Its trail is the path, which the tiles show.

use std::collections::{BTreeMap, BTreeSet};

use super::cell_line::CellLine;
use super::traits::{Context, Now, View};
use crate::draw::{Form, Ink, Inks, ItemId, Picture, QUARTERS, Rect, Shape};
use crate::figure::Role;
use crate::space::{Cell, Direction};
use crate::timeline::Phase;
use crate::trace::{Event, Solution, Symbol};

/// The part of each move of a plan that is drawn, which makes it a dashed line.
const DASH: [f64; 2] = [0.3, 0.7];

pub struct WalkerView<'a> {
    context: &'a Context<'a>,
    panel: usize,
    place: Rect,
    /// For each move of any plan, by its ends, the lower first.
    dashes: BTreeMap<[Cell; 2], (ItemId, CellLine)>,
    /// For each cell on which it ever stands.
    bodies: BTreeMap<Cell, ItemId>,
    shown_plan: BTreeSet<[Cell; 2]>,
    shown_body: Option<ItemId>,
}

fn in_order(from: Cell, to: Cell) -> [Cell; 2] {
    [from.min(to), from.max(to)]
}

/// Every move that the walker of `solution` ever plans.
fn planned_moves(solution: &Solution, start: Cell) -> Vec<[Cell; 2]> {
    let (mut moves, mut events) = (Vec::new(), solution.search.events());
    let (mut walker, mut last, mut plan_step) = (start, start, None);
    while let Some(event) = events.next() {
        match event {
            Event::Walk(cell) => walker = cell,
            Event::Plan(cell) => {
                let is_first = plan_step.replace(events.steps()) != Some(events.steps());
                moves.push(in_order(if is_first { walker } else { last }, cell));
                last = cell;
            }
            _ => {}
        }
    }
    moves
}

impl<'a> WalkerView<'a> {
    /// `None` if the panel has no walker.
    pub fn new(
        context: &'a Context<'a>,
        panel: usize,
        place: Rect,
        picture: &mut Picture,
    ) -> Option<Self> {
        let (cells, history) = (&context.cells, context.contents.panels[panel].history);
        let walkers = history.solutions.iter().filter(|solution| solution.walk.is_some());
        walkers.clone().next().filter(|_| context.style.shows_search())?;
        let mut view = Self {
            context,
            panel,
            place,
            dashes: BTreeMap::new(),
            bodies: BTreeMap::new(),
            shown_plan: BTreeSet::new(),
            shown_body: None,
        };
        let group = picture.add_item_group();
        let moves =
            walkers.clone().flat_map(|solution| planned_moves(solution, history.maze.start));
        for ends in moves.collect::<BTreeSet<_>>() {
            // On tiny cells a dash takes several moves, and so does a gap.
            let [x, y] = cells.geometry.lattice.position(ends[0]);
            let is_gap = cells.geometry.is_tiny() && (x + 2 * y) % 5 >= 3;
            let is_shown = !is_gap && ends.iter().all(|&cell| cells.geometry.shows(cell));
            if let Some(line) = CellLine::between(ends, cells, place).filter(|_| is_shown) {
                let dash = line.part(if cells.geometry.is_tiny() { [0.0, 1.0] } else { DASH });
                let item = picture.add_item(group, dash.place(view.dash_width()));
                view.dashes.insert(ends, (item, dash));
            }
        }
        let stood_on =
            walkers.flat_map(|solution| &solution.walk).flat_map(|walk| &walk.route.cells);
        for &cell in stood_on.filter(|&&cell| cells.geometry.shows(cell)) {
            let is_shaped_frame = cells.has_middle && !cells.geometry.lattice.is_square();
            let reach = if is_shaped_frame {
                cells.geometry.pitch * QUARTERS * 3 / 2
            } else {
                view.radius() * 3 / 2
            };
            let holder = Rect::around(cells.geometry.centre_of(cell, place).into(), reach);
            view.bodies.entry(cell).or_insert_with(|| picture.add_item(group, holder));
        }
        Some(view)
    }

    /// Unlike the path's, it stays the same over a strong gradient.
    fn ink(&self) -> Ink {
        self.context.cells.fill_of(Symbol::Heading)
    }

    fn dash_width(&self) -> i32 {
        (self.context.cells.geometry.path_width() * QUARTERS * 2 / 3).max(5)
    }

    /// It stays easy to find on small cells.
    fn radius(&self) -> i32 {
        (self.context.cells.geometry.room() * QUARTERS * 9 / 20)
            .max(self.context.em * QUARTERS * 2 / 5)
    }

    fn body(&self, cell: Cell, heading: Option<Direction>) -> Vec<Shape> {
        let (cells, radius) = (&self.context.cells, self.radius());
        let (geometry, ink) = (&cells.geometry, self.ink());
        let (centre, paper) = (geometry.centre_of(cell, self.place), cells.theme[Role::Background]);
        if cells.has_middle {
            // A frame leaves the cell's numbers to be read.
            let (width, [x, y]) = (2 + geometry.room() / 24, geometry.origin(cell));
            if geometry.lattice.is_square() {
                return geometry
                    .tile_of(cell, self.place)
                    .frame(width)
                    .map(|strip| Shape::Rect(strip, ink))
                    .to_vec();
            }
            let frame = cells.shaped_frame(cell, width * QUARTERS, ink);
            return frame.map(|side| side.moved(self.place.x + x, self.place.y + y)).collect();
        }
        let halo = Shape::disc(centre.into(), radius + QUARTERS, paper);
        let mut shapes = vec![halo, Shape::Form(Form::disc(radius), centre.into(), ink)];
        let heading = heading.filter(|_| geometry.lattice.is_square());
        shapes.push(match heading.map(|way| <[i32; 2]>::from(way.delta())) {
            Some(towards) => {
                let nose = [0, 1].map(|axis| centre[axis] + towards[axis] * radius / 10);
                Shape::Form(
                    Form::Arrow { towards: towards.into(), length: radius * 6 / 5, width: radius },
                    nose.into(),
                    paper,
                )
            }
            None => Shape::Form(Form::disc(radius * 2 / 5), centre.into(), paper),
        });
        shapes
    }
}

impl View for WalkerView<'_> {
    fn inks(&self, inks: &mut Inks) {
        let Context { cells, .. } = self.context;
        let (theme, fills) = (&cells.theme, cells.all_fills().to_vec());
        inks.add_smooth(&[self.ink(), theme[Role::Background]], &fills);
        inks.add_smooth(&[self.ink()], &[theme[Role::Wall], theme[Role::Background]]);
    }

    fn update(&mut self, now: &Now<'_>, picture: &mut Picture) {
        let state = &now.panels[self.panel];
        if !state.has_moved {
            return;
        }
        let walker = state.board.walker();
        let mut plan = BTreeSet::new();
        if let Some(walker) = walker {
            let mut from = walker.map().walker();
            plan.extend(
                walker.plan.iter().map(|&to| in_order(std::mem::replace(&mut from, to), to)),
            );
        }
        for ends in self.shown_plan.symmetric_difference(&plan) {
            let Some(&(item, dash)) = self.dashes.get(ends) else { continue };
            let shape = dash.shape(self.dash_width(), self.ink());
            picture.show_item(item, plan.contains(ends).then_some(shape).as_slice());
        }
        self.shown_plan = plan;

        // Once it has arrived, it makes way for the goal. One that is stuck stays.
        let has_arrived = state.progress.phase >= Phase::Path(0)
            && state.board.solution().is_some_and(|solution| solution.route.is_some());
        let body = walker.filter(|_| !has_arrived).and_then(|walker| {
            let cell = walker.map().walker();
            Some((*self.bodies.get(&cell)?, self.body(cell, walker.heading)))
        });
        let before = std::mem::replace(&mut self.shown_body, body.as_ref().map(|&(item, _)| item));
        before
            .filter(|&item| Some(item) != self.shown_body)
            .inspect(|&item| picture.show_item(item, &[]));
        body.inspect(|(item, shapes)| picture.show_item(*item, shapes));
    }
}
