//! The pixels of tiles. Each tile is painted once, and the difference between two tiles is worked
//! out once.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frame::FrameBuilder;
use super::spans::{ChangedSpan, find_spans};
use super::{Bitmap, Painter, Span};
use crate::draw::{Picture, PixelPoint, TileChange, TileId, TileMap};

#[derive(Default)]
pub struct TilePixels {
    /// The pixels of each tile, measured from its origin.
    bitmaps: Vec<Bitmap>,
    /// Which of `spans` change when one tile replaces another. The key has the number of the
    /// old tile in its high half, and the number of the new tile in its low half.
    transitions: FxHashMap<u64, Range<u32>>,
    spans: Vec<ChangedSpan>,
    /// The spans of the latest change in a map where each tile serves only one slot.
    unshared_spans: Vec<ChangedSpan>,
}

impl TilePixels {
    /// Paints the tiles that `picture` has gained.
    pub fn catch_up(&mut self, picture: &Picture, painter: &mut Painter) {
        let gained = &picture.tiles()[self.bitmaps.len()..];
        self.bitmaps.extend(gained.iter().map(|tile| painter.paint_tile(tile)));
    }

    /// Paints on `bitmap` whatever `map` shows there.
    pub fn paint(&self, map: &TileMap, bitmap: &mut Bitmap) {
        let fills_its_bounds = map.square_side().is_some();
        map.for_each_slot_in(bitmap.place(), |slot| {
            let tile = &self.bitmaps[map.shown()[slot as usize].index()];
            if fills_its_bounds {
                bitmap.copy(tile, map.origin(slot));
            } else {
                bitmap.lay(tile, map.origin(slot));
            }
        });
    }

    /// Adds to `frame` the pixels that a `change` of `map` alters. The caller must make sure that
    /// no item lies over the changed slot.
    #[inline]
    pub fn push_change(&mut self, map: &TileMap, change: &TileChange, frame: &mut FrameBuilder) {
        // The changes of squares arrive in each row of pixels from left to right. Cells of other
        // shapes interlock, so their changes may need sorting.
        if map.square_side().is_some() {
            frame.push_in_order(map.origin(change.slot), self.transition(change.old, change.new));
        } else {
            frame.push(self.corner(map, change), self.spans_of(map, change));
        }
    }

    /// Calls `visit` with each span of the canvas that a `change` of `map` alters.
    pub fn for_each_span(
        &mut self,
        map: &TileMap,
        change: &TileChange,
        mut visit: impl FnMut(Span),
    ) {
        let corner = self.corner(map, change);
        for span in self.spans_of(map, change) {
            visit(Span {
                x: corner.x + i32::from(span.x),
                y: corner.y + i32::from(span.y),
                length: span.run.length() as i32,
                colour: span.run.colour(),
            });
        }
    }

    /// The pixel of the canvas from which the spans of a `change` of `map` are measured.
    fn corner(&self, map: &TileMap, change: &TileChange) -> PixelPoint {
        map.origin(change.slot) + self.bitmaps[change.new.index()].place().corner()
    }

    /// The pixels that a `change` of `map` alters. If the slots of `map` do not share tiles, this
    /// also frees the bitmap of the old tile.
    fn spans_of(&mut self, map: &TileMap, change: &TileChange) -> &[ChangedSpan] {
        if map.shares_tiles() {
            return self.transition(change.old, change.new);
        }
        // The old tile will never be shown again, so neither its bitmap nor the spans are kept.
        let old = std::mem::take(&mut self.bitmaps[change.old.index()]);
        self.unshared_spans.clear();
        find_spans(&old, &self.bitmaps[change.new.index()], &mut self.unshared_spans);
        &self.unshared_spans
    }

    /// The pixels that change when `new` takes the place of `old`.
    #[inline(always)]
    fn transition(&mut self, old: TileId, new: TileId) -> &[ChangedSpan] {
        let key = (old.index() as u64) << u32::BITS | new.index() as u64;
        let range = match self.transitions.get(&key) {
            Some(known) => known.clone(),
            None => {
                let start = self.spans.len() as u32;
                find_spans(&self.bitmaps[old.index()], &self.bitmaps[new.index()], &mut self.spans);
                let range = start..self.spans.len() as u32;
                self.transitions.insert(key, range.clone());
                range
            }
        };
        &self.spans[range.start as usize..range.end as usize]
    }
}
