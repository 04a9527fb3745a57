//! Tiles and tile maps. A tile is a small picture that is defined once and shown many times. A tile
//! map is cut into slots, one for each cell, and each slot shows a tile.

use std::ops::Range;

use super::{PixelPoint, Rect, Shape};

/// The parts of a tile, in painting order. An SVG or a PDF draws all its tiles a layer at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Layer {
    /// The colour of the whole cell.
    Fill,
    /// Stripes across it.
    Hatch,
    /// Fine lines along its open sides.
    Seam,
    /// Its walls, or its grid lines.
    Wall,
    /// Faint lines from its middle.
    Faint,
    /// Strong lines from its middle.
    Strong,
    /// The rim of the dot in its middle.
    DotEdge,
    /// The inside of that dot.
    Dot,
    /// The arrow to its parent.
    Parent,
    /// A wider line under the path, which gives the path an edge.
    PathEdge,
    /// The line of the path.
    Path,
    /// A disc under the `Head`, if the head is an arrow.
    HeadEdge,
    /// The mark of the cell at which an algorithm stands.
    Head,
}

/// The shapes of a tile, measured from its origin, in painting order. The first shape is the fill,
/// a square or a patch. A tile with no shapes draws nothing. What reaches beyond the fill is drawn
/// by the neighbouring tiles too, and so may be cut off.
pub type Tile = Vec<(Layer, Shape)>;

/// The number of a [`Tile`] in a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileId(pub(super) u32);

impl TileId {
    /// Tiles are numbered from 0, in the order in which they were added.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One slot of a [`TileMap`] gets another tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileChange {
    pub slot: u32,
    pub old: TileId,
    pub new: TileId,
}

/// Where the slots of a [`TileMap`] lie, if they are not squares.
pub trait Slots: Send + Sync {
    /// How many slots there are.
    fn count(&self) -> usize;

    /// Where the origin of the tile in `slot` lies on the canvas.
    fn origin(&self, slot: u32) -> PixelPoint;

    /// A rectangle that holds the pixels of `slot`.
    fn bounds(&self, slot: u32) -> Rect;

    /// In order, the slots that may have pixels in `rect`, and perhaps a few more.
    fn near(&self, rect: Rect) -> Vec<u32>;

    /// Whether one tile can serve several slots. If not, a tile is of no use once it is replaced.
    fn shares_tiles(&self) -> bool;
}

/// How the slots of a [`TileMap`] are laid out.
enum Layout {
    /// Squares in reading order, this many to a row.
    Squares { columns: u32 },
    /// Slots of any other shape.
    Shaped(Box<dyn Slots>),
}

/// A part of a picture that is cut into slots, each of which shows a tile.
pub struct TileMap {
    /// The rectangle of the canvas that the slots fill.
    pub place: Rect,
    /// The outer halves of the walls around the map, which never change. They lie under the tiles.
    pub border: Vec<Shape>,
    /// The side of a square slot. Slots of other shapes make no use of it.
    pitch: i32,
    layout: Layout,
    /// The tile in each slot. Until the first update, that is only a placeholder.
    shown: Vec<TileId>,
    /// What changed in the latest update.
    pub(super) changes: Vec<TileChange>,
}

impl TileMap {
    /// Fills `place` with squares whose side is `pitch`.
    pub fn new(place: Rect, pitch: i32, border: Vec<Shape>) -> Self {
        let columns = (place.width / pitch) as u32;
        let rows = (place.height / pitch) as u32;
        let shown = vec![TileId::default(); (columns * rows) as usize];
        let layout = Layout::Squares { columns };
        Self { place, border, pitch, layout, shown, changes: Vec::new() }
    }

    /// Fills `place` with `slots` of any other shape.
    pub fn of_shapes(place: Rect, pitch: i32, border: Vec<Shape>, slots: Box<dyn Slots>) -> Self {
        let shown = vec![TileId::default(); slots.count()];
        Self { place, border, pitch, layout: Layout::Shaped(slots), shown, changes: Vec::new() }
    }

    /// The same map, `factor` times as large each way. It must not show any tiles yet.
    pub(super) fn scaled(mut self, factor: i32) -> Self {
        if factor == 1 {
            return self;
        }
        self.place = self.place.scaled(factor);
        self.pitch *= factor;
        for shape in &mut self.border {
            *shape = shape.scaled(factor);
        }
        if let Layout::Shaped(slots) = self.layout {
            self.layout = Layout::Shaped(Box::new(ScaledSlots { slots, factor }));
        }
        self
    }

    /// The side of a slot, if the slots are squares. Each tile then fills its bounds, and no
    /// two bounds overlap.
    pub fn square_side(&self) -> Option<i32> {
        match self.layout {
            Layout::Squares { .. } => Some(self.pitch),
            Layout::Shaped(_) => None,
        }
    }

    /// Whether one tile can serve several slots.
    pub fn shares_tiles(&self) -> bool {
        match &self.layout {
            Layout::Squares { .. } => true,
            Layout::Shaped(slots) => slots.shares_tiles(),
        }
    }

    /// The numbers of all slots.
    pub fn slots(&self) -> Range<u32> {
        0..self.shown.len() as u32
    }

    /// The tile in each slot.
    pub fn shown(&self) -> &[TileId] {
        &self.shown
    }

    /// The slots whose tiles changed in the latest update, each once, in order.
    pub fn changes(&self) -> &[TileChange] {
        &self.changes
    }

    /// Where the origin of the tile in `slot` lies on the canvas.
    #[inline]
    pub fn origin(&self, slot: u32) -> PixelPoint {
        match &self.layout {
            Layout::Squares { columns } => {
                let position = PixelPoint::new((slot % columns) as i32, (slot / columns) as i32);
                self.place.corner() + position * self.pitch
            }
            Layout::Shaped(slots) => slots.origin(slot),
        }
    }

    /// A rectangle that holds the pixels of `slot`.
    pub fn bounds(&self, slot: u32) -> Rect {
        match &self.layout {
            Layout::Squares { .. } => {
                Rect::new(0, 0, self.pitch, self.pitch).moved_by(self.origin(slot))
            }
            Layout::Shaped(slots) => slots.bounds(slot),
        }
    }

    /// Calls `visit` with each slot whose bounds reach into `rect`, in order.
    pub fn for_each_slot_in(&self, rect: Rect, mut visit: impl FnMut(u32)) {
        match &self.layout {
            Layout::Squares { columns } => {
                let inside = rect.intersection(self.place).moved(-self.place.x, -self.place.y);
                if inside.is_empty() {
                    return;
                }
                for row in inside.y / self.pitch..=(inside.bottom() - 1) / self.pitch {
                    for column in inside.x / self.pitch..=(inside.right() - 1) / self.pitch {
                        visit(row as u32 * columns + column as u32);
                    }
                }
            }
            Layout::Shaped(slots) => {
                for slot in slots.near(rect) {
                    if slots.bounds(slot).overlaps(rect) {
                        visit(slot);
                    }
                }
            }
        }
    }

    /// Puts each of `tiles` in its slot, and logs nothing. This is for the first update.
    pub(super) fn show_first(&mut self, tiles: &[(u32, TileId)]) {
        for &(slot, tile) in tiles {
            self.shown[slot as usize] = tile;
        }
    }

    /// Puts each of `tiles` in its slot, and logs those that differ from what was there.
    #[inline]
    pub(super) fn show(&mut self, tiles: &[(u32, TileId)]) {
        // An `if` here would be slow, since a processor cannot predict whether a tile changes.
        // So a change is written for every slot, and `end` moves past it only if the tile differs.
        let mut end = self.changes.len();
        self.changes.resize(end + tiles.len(), TileChange::default());
        for &(slot, new) in tiles {
            let old = std::mem::replace(&mut self.shown[slot as usize], new);
            self.changes[end] = TileChange { slot, old, new };
            end += usize::from(old != new);
        }
        self.changes.truncate(end);
    }
}

/// The given `slots`, made `factor` times as large each way.
struct ScaledSlots {
    slots: Box<dyn Slots>,
    factor: i32,
}

impl Slots for ScaledSlots {
    fn count(&self) -> usize {
        self.slots.count()
    }

    fn origin(&self, slot: u32) -> PixelPoint {
        self.slots.origin(slot) * self.factor
    }

    fn bounds(&self, slot: u32) -> Rect {
        self.slots.bounds(slot).scaled(self.factor)
    }

    fn near(&self, rect: Rect) -> Vec<u32> {
        // Division rounds down both the corner and the size, so each may lose a pixel.
        const MOST_LOST: i32 = 2;
        let corner = rect.corner() / self.factor;
        let width = rect.width / self.factor + MOST_LOST;
        let height = rect.height / self.factor + MOST_LOST;
        self.slots.near(Rect::new(corner.x, corner.y, width, height))
    }

    fn shares_tiles(&self) -> bool {
        self.slots.shares_tiles()
    }
}
