//! A canvas that is told what changes, and answers with frames.

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::delta::{Changes, Span, find_spans};
use super::{Bitmap, Frame, Painter};
use crate::draw::{Rect, Shape, Size};

/// A tile that has been painted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileId(u32);

/// Each distinct look `L` is painted once, and the difference between two looks
/// is worked out once. After the first frame no whole canvas exists.
pub struct Screen<L> {
    pub painter: Painter,
    /// The canvas, until the first frame is taken.
    first: Option<Bitmap>,
    tile_size: Size,
    tiles: Vec<Bitmap>,
    tile_ids: FxHashMap<L, TileId>,
    /// For an old tile and a new one, their stretch of `spans`.
    transitions: FxHashMap<u64, Range<u32>>,
    spans: Vec<Span>,
    changes: Changes,
}

impl<L: Hash + Eq> Screen<L> {
    pub fn new(mut painter: Painter, size: Size, tile_side: i32, backdrop: Vec<Shape>) -> Self {
        let mut first = Bitmap::new(size);
        painter.paint(&mut first, [0, 0], backdrop);
        Self {
            painter,
            first: Some(first),
            tile_size: Size { width: tile_side, height: tile_side },
            tiles: Vec::new(),
            tile_ids: FxHashMap::default(),
            transitions: FxHashMap::default(),
            spans: Vec::new(),
            changes: Changes::new(size),
        }
    }

    /// The tile for `look`. `shapes` is asked only the first time.
    #[inline]
    pub fn tile<S: IntoIterator<Item = Shape>>(
        &mut self,
        look: L,
        shapes: impl FnOnce() -> S,
    ) -> TileId {
        if let Some(&id) = self.tile_ids.get(&look) {
            return id;
        }
        let (id, mut tile) = (TileId(self.tiles.len() as u32), Bitmap::new(self.tile_size));
        self.painter.paint(&mut tile, [0, 0], shapes());
        self.tiles.push(tile);
        self.tile_ids.insert(look, id);
        id
    }

    /// Whether the first frame is still to be taken, so that there is nothing old to compare with.
    pub fn is_blank(&self) -> bool {
        self.first.is_some()
    }

    /// Changes the tile at `at`. In the first frame, `old` does not matter.
    #[inline(always)]
    pub fn swap_tile(&mut self, at: [i32; 2], old: TileId, new: TileId) {
        let bitmap = |tile: TileId| &self.tiles[tile.0 as usize];
        if let Some(first) = &mut self.first {
            return first.copy(bitmap(new), at);
        }
        let key = u64::from(old.0) << 32 | u64::from(new.0);
        let spans = self.transitions.get(&key).cloned().unwrap_or_else(|| {
            let start = self.spans.len() as u32;
            find_spans(bitmap(old), bitmap(new), &mut self.spans);
            self.transitions.entry(key).or_insert(start..self.spans.len() as u32).clone()
        });
        self.changes.push(at, &self.spans[spans.start as usize..spans.end as usize]);
    }

    /// Changes the tile at `at` to `new` with `stamps` painted on it, and returns those
    /// pixels. `old` comes with the pixels of its own stamping, if it had one.
    pub fn swap_stamped(
        &mut self,
        at: [i32; 2],
        old: (TileId, Option<Bitmap>),
        new: TileId,
        stamps: impl Iterator<Item = Shape>,
    ) -> Bitmap {
        let bitmap = |tile: TileId| self.tiles[tile.0 as usize].clone();
        let (before, mut after) = (old.1.unwrap_or_else(|| bitmap(old.0)), bitmap(new));
        self.painter.paint(&mut after, [0, 0], stamps);
        self.swap_bitmap(at, &before, &after);
        after
    }

    /// Changes pixels that no cached tile has. In the first frame, `old` does not matter.
    pub fn swap_bitmap(&mut self, at: [i32; 2], old: &Bitmap, new: &Bitmap) {
        if let Some(first) = &mut self.first {
            return first.copy(new, at);
        }
        let kept = self.spans.len();
        find_spans(old, new, &mut self.spans);
        self.changes.push(at, &self.spans[kept..]);
        self.spans.truncate(kept);
    }

    /// The changes since the last frame, if there are any. The first frame is the whole canvas.
    pub fn take_frame(&mut self) -> Option<Frame> {
        if let Some(first) = self.first.take() {
            let rect = Rect::of_size(first.size());
            return Some(Frame { rect, runs: first.runs(rect), ticks: 0, canvas: Some(first) });
        }
        self.changes.take_frame()
    }
}
