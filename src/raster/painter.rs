//! Paints shapes on a bitmap.

use rustc_hash::FxHashMap;

use super::coverage::Coverages;
use super::palette::COVERAGE_STEPS;
use super::{Bitmap, Palette, UNCHANGED};
use crate::draw::{Font, Form, QuarterPoint, Rect, Shape, Tile};

/// For one ink: the index that each coverage gives over each index. Zero until known.
type Blends = [[u8; COVERAGE_STEPS as usize]; 256];

/// Remembers each form's coverage and each blend, so that neither is worked out twice.
pub struct Painter {
    palette: Palette,
    coverages: Coverages,
    blends: FxHashMap<u8, Box<Blends>>,
}

impl Painter {
    pub fn new(palette: Palette, font: Font) -> Self {
        Self { palette, coverages: Coverages::new(font), blends: FxHashMap::default() }
    }

    /// Paints `shapes` on a bitmap whose top left corner is at `origin` among them.
    pub fn paint(
        &mut self,
        bitmap: &mut Bitmap,
        origin: [i32; 2],
        shapes: impl IntoIterator<Item = Shape>,
    ) {
        self.paint_within(
            bitmap,
            origin,
            Rect::of_size(bitmap.size()).moved(origin[0], origin[1]),
            shapes,
        );
    }

    /// Like [`paint`](Self::paint), but only in `clip`, which lies among the shapes.
    pub fn paint_within(
        &mut self,
        bitmap: &mut Bitmap,
        [x, y]: [i32; 2],
        clip: Rect,
        shapes: impl IntoIterator<Item = Shape>,
    ) {
        let clip = clip.moved(-x, -y).intersection(Rect::of_size(bitmap.size()));
        for shape in shapes {
            let colour = self.palette.index(shape.ink());
            match shape.moved(-x, -y) {
                Shape::Rect(rect, _) => bitmap.fill(rect.intersection(clip), colour),
                Shape::Form(form, at, _) => self.paint_form(bitmap, clip, form, at, colour),
            }
        }
    }

    /// The pixels of `tile`, and where they begin from its origin. Those outside its fill have no colour.
    pub fn paint_tile(&mut self, tile: &Tile) -> ([i32; 2], Bitmap) {
        let above = tile.iter().skip(1).map(|&(_, shape)| shape);
        let (form, at, ink) = match tile.first() {
            None => return Default::default(),
            Some(&(_, Shape::Form(form, at, ink))) => (form, at, ink),
            Some(&(_, fill @ Shape::Rect(rect, _))) => {
                let mut bitmap = Bitmap::new(rect.size());
                self.paint(&mut bitmap, [rect.x, rect.y], [fill].into_iter().chain(above));
                return ([rect.x, rect.y], bitmap);
            }
        };
        let rect = self.bounds(Shape::Form(form, at, ink));
        let (corner, mut bitmap) = ([rect.x, rect.y], Bitmap::new(rect.size()));
        bitmap.fill(Rect::of_size(rect.size()), self.palette.index(ink));
        self.paint(&mut bitmap, corner, above);
        let (mask, _) = self.coverages.of(form, at);
        let rect = mask.rect;
        for y in 0..rect.height {
            let ((first, steps), row) = (mask.row(rect.y + y), bitmap.span_mut(0, y, rect.width));
            let (before, rest) = row.split_at_mut((first - rect.x) as usize);
            let (within, after) = rest.split_at_mut(steps.len());
            before.fill(UNCHANGED);
            after.fill(UNCHANGED);
            within.iter_mut().zip(steps).for_each(|(pixel, &steps)| *pixel *= u8::from(steps > 0));
        }
        (corner, bitmap)
    }

    /// The pixels that `shape` may touch.
    pub fn bounds(&mut self, shape: Shape) -> Rect {
        match shape {
            Shape::Rect(rect, _) => rect,
            Shape::Form(form, at, _) => {
                let (coverage, [x, y]) = self.coverages.of(form, at);
                coverage.rect.moved(x, y)
            }
        }
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    fn paint_form(
        &mut self,
        bitmap: &mut Bitmap,
        clip: Rect,
        form: Form,
        at: QuarterPoint,
        colour: u8,
    ) {
        let (coverage, [x, y]) = self.coverages.of(form, at);
        let placed = coverage.rect.moved(x, y);
        let visible = placed.intersection(clip);
        if visible.is_empty() {
            return;
        }
        let blends = self.blends.entry(colour).or_insert_with(|| Box::new([[0; _]; 256]));
        let palette = &self.palette;
        for row in visible.y..visible.bottom() {
            let (first, steps) = coverage.row(row - y);
            let (left, right) =
                (visible.x.max(x + first), visible.right().min(x + first + steps.len() as i32));
            if left >= right {
                continue;
            }
            let pixels = bitmap.span_mut(left, row, right - left);
            let steps = &steps[(left - x - first) as usize..][..pixels.len()];
            // Most rows of a plate are covered from end to end.
            if steps.len() > 32
                && steps.iter().fold(u8::MAX, |least, &steps| least.min(steps))
                    == COVERAGE_STEPS as u8
            {
                pixels.fill(colour);
                continue;
            }
            for (pixel, &steps) in pixels.iter_mut().zip(steps) {
                if steps == 0 {
                    continue;
                }
                let blend = &mut blends[usize::from(*pixel)][usize::from(steps - 1)];
                if *blend == 0 {
                    *blend = palette.index_of_blend(colour, *pixel, steps.into());
                }
                *pixel = *blend;
            }
        }
    }
}
