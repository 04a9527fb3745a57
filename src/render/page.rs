//! Boards into the shapes of a whole page, for vector formats.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::draw::{Ink, Rect, Shape, merge_rects};
use crate::look::{Figure, Layer, Look};
use crate::replay::Board;
use crate::timeline::Progress;

/// Draws one page after another, each going on from the last.
pub struct Pager<'a> {
    figure: &'a Figure<'a>,
    boards: Vec<Board<'a>>,
    tiles: FxHashMap<Look, Vec<(Layer, Shape)>>,
}

/// The shapes of one ink in one layer.
#[derive(Default)]
struct Batch {
    rects: Vec<Rect>,
    forms: Vec<Shape>,
}

impl Batch {
    fn push(&mut self, shape: Shape) {
        match shape {
            Shape::Rect(rect, _) => self.rects.push(rect),
            Shape::Form(..) => self.forms.push(shape),
        }
    }
}

impl<'a> Pager<'a> {
    pub fn new(figure: &'a Figure<'a>) -> Self {
        Self { figure, boards: figure.boards(), tiles: FxHashMap::default() }
    }

    /// Everything on the page, the lowest first.
    pub fn page(&mut self, progress: &[Progress]) -> Vec<Shape> {
        let figure = self.figure;
        let mut shapes = figure.backdrop();
        let mut notices = Vec::new();
        for (panel, progress) in progress.iter().enumerate() {
            self.boards[panel].seek(progress.act, progress.stage);
            self.draw_grid(panel, &mut shapes);
            notices.extend(figure.notices(panel, &self.boards[panel], progress));
        }
        notices.extend(figure.legend_notice(progress));
        shapes.extend(notices.iter().flat_map(|notice| figure.notice_shapes(notice)));
        shapes
    }

    fn draw_grid(&mut self, panel: usize, shapes: &mut Vec<Shape>) {
        let (figure, board) = (self.figure, &self.boards[panel]);
        let (place, lattice) = (figure.grid_place(panel), board.story().maze.grid.lattice());
        let situation = figure.situations(board);
        let mut fills: Vec<(Rect, Ink)> = Vec::new();
        let mut batches: BTreeMap<(Layer, Ink), Batch> = BTreeMap::new();
        let (mut numbers, mut stamps) = (Vec::new(), Vec::new());
        for shape in figure.border(panel) {
            batches.entry((Layer::Wall, shape.ink())).or_default().push(shape);
        }
        for cell in lattice.cells() {
            let [x, y] = lattice.position(cell).map(|cells| cells as i32 * figure.pitch());
            let (x, y, look) = (place.x + x, place.y + y, figure.look(situation(cell)));
            for &(layer, shape) in
                self.tiles.entry(look).or_insert_with(|| figure.tile(&look)).iter()
            {
                match (layer, shape.moved(x, y), fills.last_mut()) {
                    (Layer::Fill, Shape::Rect(rect, ink), Some((run, run_ink)))
                        if (*run_ink, run.right(), run.y) == (ink, x, y) =>
                    {
                        run.width += rect.width
                    }
                    (Layer::Fill, Shape::Rect(rect, ink), _) => fills.push((rect, ink)),
                    (_, shape, _) => batches.entry((layer, shape.ink())).or_default().push(shape),
                }
            }
            figure.numbers(panel, board, cell, &look, &mut stamps);
            numbers.extend(stamps.drain(..).map(|shape| shape.moved(x, y)));
        }
        // Shapes that only touch show a hairline in most viewers. So each fill reaches
        // a pixel under those that are drawn after it, unless some are not drawn at all.
        let overlap = i32::from(fills.iter().all(|&(_, ink)| ink != Ink::CLEAR));
        let grown = |rect: Rect| {
            Rect { width: rect.width + overlap, height: rect.height + overlap, ..rect }
                .intersection(place)
        };
        shapes.extend(
            fills
                .into_iter()
                .filter(|&(_, ink)| ink != Ink::CLEAR)
                .map(|(rect, ink)| Shape::Rect(grown(rect), ink)),
        );
        for ((_, ink), mut batch) in batches {
            merge_rects(&mut batch.rects);
            shapes.extend(
                batch.rects.into_iter().map(|rect| Shape::Rect(rect, ink)).chain(batch.forms),
            );
        }
        shapes.extend(numbers.into_iter().chain(figure.placed_markers(panel)));
    }
}
