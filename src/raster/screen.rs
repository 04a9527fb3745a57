//! A canvas that is told what changes, and answers with frames.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::delta::{Changes, Delta, Deltas};
use super::{Bitmap, Frame, Painter};
use crate::draw::{Rect, Shape, Size};

const KEPT: usize = 0;
const PASSING: usize = 1;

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
    transitions: FxHashMap<(TileId, TileId), Option<Delta>>,
    /// Deltas between tiles, which are kept; and others, which last for one frame.
    stores: [Deltas; 2],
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
            stores: Default::default(),
            changes: Changes::default(),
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

    pub fn bitmap(&self, tile: TileId) -> &Bitmap {
        &self.tiles[tile.0 as usize]
    }

    /// Changes the tile at `at`. In the first frame, `old` does not matter.
    #[inline]
    pub fn swap_tile(&mut self, at: [i32; 2], old: TileId, new: TileId) {
        let bitmap = |tile: TileId| &self.tiles[tile.0 as usize];
        if let Some(first) = &mut self.first {
            first.copy(bitmap(new), at);
        } else if old != new {
            let between = || self.stores[KEPT].between(bitmap(old), bitmap(new));
            if let Some(delta) = *self.transitions.entry((old, new)).or_insert_with(between) {
                self.changes.push(at, delta, KEPT);
            }
        }
    }

    /// Changes pixels that no cached tile has. In the first frame, `old` does not matter.
    pub fn swap_bitmap(&mut self, at: [i32; 2], old: &Bitmap, new: &Bitmap) {
        if let Some(first) = &mut self.first {
            first.copy(new, at);
        } else if let Some(delta) = self.stores[PASSING].between(old, new) {
            self.changes.push(at, delta, PASSING);
        }
    }

    /// The changes since the last frame, if there are any. The first frame is the whole canvas.
    pub fn take_frame(&mut self) -> Option<Frame> {
        if let Some(first) = self.first.take() {
            return Some(Frame { rect: Rect::of_size(first.size()), runs: first.runs(), ticks: 0 });
        }
        let frame = self.changes.take_frame(self.stores.each_ref());
        self.stores[PASSING].clear();
        frame
    }
}
