//! Paints shapes on a bitmap.

use rustc_hash::FxHashMap;

use super::coverage::{Coverages, FULL, PlacedCoverage};
use super::{Bitmap, Palette, UNCHANGED};
use crate::draw::{Font, ItemId, Picture, Rect, Shape, Tile};

/// In a row longer than this, it pays to look first whether all of it is covered.
const LONG_ROW: usize = 32;

/// For one ink: the colour that each coverage of it gives, over each other colour.
struct Blends {
    ink: u8,
    /// An entry is [`UNCHANGED`] until it is first needed.
    known: Box<[[u8; FULL as usize]; 256]>,
}

impl Blends {
    fn new(ink: u8) -> Self {
        Self { ink, known: Box::new([[UNCHANGED; _]; _]) }
    }

    /// The colour of a pixel that was `base`, once the ink covers so many `steps` of it.
    #[inline]
    fn over(&mut self, base: u8, steps: u8, palette: &Palette) -> u8 {
        let blend = &mut self.known[usize::from(base)][usize::from(steps - 1)];
        if *blend == UNCHANGED {
            *blend = palette.index_of_blend(self.ink, base, steps.into());
        }
        *blend
    }

    /// Paints the part of `coverage` that lies in `clip`.
    fn paint(
        &mut self,
        bitmap: &mut Bitmap,
        coverage: &PlacedCoverage<'_>,
        clip: Rect,
        palette: &Palette,
    ) {
        coverage.for_each_row_in(clip, |x, y, row| {
            let pixels = bitmap.span_mut(x, y, row.len() as i32);
            // Most rows of a plate are covered from end to end.
            if row.len() > LONG_ROW && row.iter().copied().fold(FULL, u8::min) == FULL {
                pixels.fill(self.ink);
                return;
            }
            for (pixel, &steps) in pixels.iter_mut().zip(row) {
                if steps > 0 {
                    *pixel = self.over(*pixel, steps, palette);
                }
            }
        });
    }
}

/// Remembers each form's coverage and each blend, so that neither is worked out twice.
pub struct Painter {
    palette: Palette,
    coverages: Coverages,
    blends: FxHashMap<u8, Blends>,
}

impl Painter {
    pub fn new(palette: Palette, font: Font) -> Self {
        Self { palette, coverages: Coverages::new(font), blends: FxHashMap::default() }
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Paints as much of `shapes` as lies in `bitmap`.
    pub fn paint(&mut self, bitmap: &mut Bitmap, shapes: &[Shape]) {
        for &shape in shapes {
            self.paint_shape(bitmap, bitmap.place(), shape);
        }
    }

    /// Paints some `items` of `picture`, each only in its own place.
    pub fn paint_items(&mut self, bitmap: &mut Bitmap, picture: &Picture, items: &[ItemId]) {
        for &id in items {
            let item = picture.item(id);
            let clip = item.place.intersection(bitmap.place());
            for &shape in &item.shapes {
                self.paint_shape(bitmap, clip, shape);
            }
        }
    }

    /// The pixels of `tile`, measured from its origin. Those outside its fill have no colour.
    pub fn paint_tile(&mut self, tile: &Tile) -> Bitmap {
        let [(_, fill), above @ ..] = &tile[..] else {
            return Bitmap::default();
        };
        let place = self.bounds(*fill);
        let mut whole = Bitmap::at(place);
        whole.fill(place, self.palette.index(fill.ink()));
        for &(_, shape) in above {
            self.paint_shape(&mut whole, place, shape);
        }
        let Shape::Form(patch, origin, _) = *fill else {
            return whole;
        };
        let mut cut_out = Bitmap::at(place);
        self.coverages.of(patch, origin).for_each_row_in(place, |x, y, row| {
            let length = row.len() as i32;
            let pixels = cut_out.span_mut(x, y, length).iter_mut();
            for ((pixel, &painted), &steps) in pixels.zip(whole.span(x, y, length)).zip(row) {
                *pixel = if steps > 0 { painted } else { UNCHANGED };
            }
        });
        cut_out
    }

    /// The pixels that `shape` may touch.
    pub fn bounds(&mut self, shape: Shape) -> Rect {
        match shape {
            Shape::Rect(rect, _) => rect,
            Shape::Form(form, origin, _) => self.coverages.of(form, origin).bounds(),
        }
    }

    /// Paints the part of `shape` that lies in `clip`, which must lie in `bitmap`.
    #[inline]
    fn paint_shape(&mut self, bitmap: &mut Bitmap, clip: Rect, shape: Shape) {
        match shape {
            Shape::Rect(rect, ink) => bitmap.fill(rect.intersection(clip), self.palette.index(ink)),
            Shape::Form(form, origin, ink) => {
                let coverage = self.coverages.of(form, origin);
                if coverage.bounds().touches(clip) {
                    let ink = self.palette.index(ink);
                    let blends = self.blends.entry(ink).or_insert_with(|| Blends::new(ink));
                    blends.paint(bitmap, &coverage, clip, &self.palette);
                }
            }
        }
    }
}
