//! Paints shapes on a bitmap.
//!
//! A colour here is an index into the palette. A pixel's coverage says how much of it a shape
//! covers, in `steps` from 0 to [`FULL`].

use super::coverage::{Coverages, FULL, PlacedCoverage};
use super::{Bitmap, Palette, UNCHANGED};
use crate::draw::{Font, ItemId, Picture, Rect, Shape, Tile};

/// In a row longer than this, it pays to check first whether the whole row is covered.
const LONG_ROW: usize = 32;

/// The colours that one ink gives. The first index is the colour under the ink, and the second is
/// the coverage. An entry is [`UNCHANGED`] until it is first needed.
type Blends = [[u8; BLENDS_PER_COLOUR]; 256];
/// There are [`FULL`] + 1 coverages. Rounding that up to a power of two makes a look-up quicker.
const BLENDS_PER_COLOUR: usize = 16;

/// Lays one ink over other colours.
pub struct Blender<'a> {
    /// The ink's index in the palette.
    ink: u8,
    blends: &'a mut Blends,
    palette: &'a Palette,
}

impl<'a> Blender<'a> {
    fn new(ink: u8, all_blends: &'a mut [Option<Box<Blends>>], palette: &'a Palette) -> Self {
        let blends =
            all_blends[usize::from(ink)].get_or_insert_with(|| Box::new([[UNCHANGED; _]; _]));
        Self { ink, blends, palette }
    }

    /// The colour of a pixel that was `base`, once the ink covers this many `steps` of it.
    #[inline(always)]
    pub fn over(&mut self, base: u8, steps: u8) -> u8 {
        // The `%` never changes `steps`. It lets the compiler leave out a bounds check.
        let blend = &mut self.blends[usize::from(base)][usize::from(steps) % BLENDS_PER_COLOUR];
        if *blend == UNCHANGED {
            *blend = self.palette.index_of_blend(self.ink, base, steps.into());
        }
        *blend
    }

    /// Paints the part of `coverage` that lies in `clip`.
    fn paint(&mut self, bitmap: &mut Bitmap, coverage: &PlacedCoverage<'_>, clip: Rect) {
        coverage.for_each_row_in(clip, |x, y, row| {
            let pixels = bitmap.span_mut(x, y, row.len() as i32);
            // Most rows of a rounded rectangle are covered from end to end. Such a row has a least
            // coverage of `FULL`, and finding the least needs no branch for each pixel.
            if row.len() > LONG_ROW && row.iter().copied().fold(FULL, u8::min) == FULL {
                pixels.fill(self.ink);
                return;
            }
            for (pixel, &steps) in pixels.iter_mut().zip(row) {
                *pixel = self.over(*pixel, steps);
            }
        });
    }
}

/// Remembers each form's coverage and each blend, so that neither is worked out twice.
pub struct Painter {
    palette: Palette,
    coverages: Coverages,
    /// The blends of each ink of the palette; `None` until the ink is first used.
    blends: Vec<Option<Box<Blends>>>,
}

impl Painter {
    pub fn new(palette: Palette, font: Font) -> Self {
        let blends = vec![None; palette.inks().len()];
        Self { palette, coverages: Coverages::new(font), blends }
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Paints as much of `shapes` as lies in `bitmap`.
    pub fn paint(&mut self, bitmap: &mut Bitmap, shapes: &[Shape]) {
        let place = bitmap.place();
        for &shape in shapes {
            self.paint_shape(bitmap, shape, |bounds| bounds.intersection(place));
        }
    }

    /// Paints some `items` of `picture` on its `canvas`, each only in its own place. Given the
    /// bounds of a shape, `wanted_part` says which part of it is to be painted.
    pub fn paint_items(
        &mut self,
        canvas: &mut Bitmap,
        picture: &Picture,
        items: &[ItemId],
        wanted_part: impl Fn(Rect) -> Rect,
    ) {
        for &id in items {
            let item = picture.item(id);
            for &shape in &item.shapes {
                self.paint_shape(canvas, shape, |bounds| {
                    wanted_part(bounds.intersection(item.place))
                });
            }
        }
    }

    /// The pixels of `tile`, measured from its origin. The tile's first shape is its fill, and
    /// pixels outside the fill have no colour.
    pub fn paint_tile(&mut self, tile: &Tile) -> Bitmap {
        let [(_, fill), above @ ..] = &tile[..] else {
            return Bitmap::default();
        };
        let place = self.bounds(*fill);
        let mut whole = Bitmap::at(place);
        whole.fill(place, self.palette.index(fill.ink()));
        for &(_, shape) in above {
            self.paint(&mut whole, &[shape]);
        }
        let Shape::Form(patch, origin, _) = *fill else {
            return whole;
        };
        // The cell is not square, so only the pixels inside its fill are kept.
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

    /// A blender that paints with the palette's colour at index `ink`.
    #[inline]
    pub(super) fn blender(&mut self, ink: u8) -> Blender<'_> {
        Blender::new(ink, &mut self.blends, &self.palette)
    }

    /// For each row in which `shape` touches `clip`, calls `visit` with an x, a y, and the
    /// coverage of the pixels from there on.
    pub(super) fn for_each_row(
        &mut self,
        shape: Shape,
        clip: Rect,
        mut visit: impl FnMut(i32, i32, &[u8]),
    ) {
        match shape {
            Shape::Rect(rect, _) => {
                let rect = rect.intersection(clip);
                let row = vec![FULL; rect.width.max(0) as usize];
                for y in rect.y..rect.bottom() {
                    visit(rect.x, y, &row);
                }
            }
            Shape::Form(form, origin, _) => {
                self.coverages.of(form, origin).for_each_row_in(clip, visit)
            }
        }
    }

    /// Paints a part of `shape`. Given the shape's bounds, `wanted_part` returns that part, which
    /// must lie inside `bitmap`.
    #[inline]
    fn paint_shape(
        &mut self,
        bitmap: &mut Bitmap,
        shape: Shape,
        wanted_part: impl Fn(Rect) -> Rect,
    ) {
        match shape {
            Shape::Rect(rect, ink) => bitmap.fill(wanted_part(rect), self.palette.index(ink)),
            Shape::Form(form, origin, ink) => {
                let coverage = self.coverages.of(form, origin);
                let clip = wanted_part(coverage.bounds());
                if !clip.is_empty() {
                    let ink = self.palette.index(ink);
                    Blender::new(ink, &mut self.blends, &self.palette)
                        .paint(bitmap, &coverage, clip);
                }
            }
        }
    }
}
