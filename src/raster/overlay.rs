//! Where the items of a picture, such as captions, lie: which items reach into a rectangle, and
//! which tiles have an item over them.

use super::crowd::Crowd;
use crate::draw::{GroupId, ItemId, Picture, Rect, TileMap};

/// The canvas is cut into about as many squares as there are items, with a side between these two.
const SMALLEST_SIDE: i32 = 8;
const LARGEST_SIDE: i32 = 256;

/// An index of the items that are in no crowd.
pub struct Overlay {
    /// The place of each of those items, and of each crowd as a whole.
    pub places: Vec<Rect>,
    /// The side of the squares that the canvas is cut into.
    side: i32,
    columns: i32,
    /// The items that reach into each square.
    squares: Vec<Vec<ItemId>>,
    /// For each group that is a tile map, the slots that the place of some item reaches into.
    covered: Vec<SlotSet>,
}

/// Some slots of a tile map, as a bit for each.
#[derive(Clone, Default)]
pub struct SlotSet(Vec<u64>);

impl SlotSet {
    fn new(map: &TileMap) -> Self {
        Self(vec![0; map.shown().len().div_ceil(u64::BITS as usize)])
    }

    fn insert(&mut self, slot: u32) {
        self.0[(slot / u64::BITS) as usize] |= 1 << (slot % u64::BITS);
    }

    #[inline]
    pub fn contains(&self, slot: u32) -> bool {
        self.0[(slot / u64::BITS) as usize] & (1 << (slot % u64::BITS)) != 0
    }
}

impl Overlay {
    pub fn new(picture: &Picture, crowds: &[Crowd]) -> Self {
        let mut items = Vec::new();
        for (id, item) in picture.items() {
            if !item.place.is_empty() && !crowds.iter().any(|crowd| crowd.group == item.group) {
                items.push(id);
            }
        }
        let mut places: Vec<Rect> = items.iter().map(|&id| picture.item(id).place).collect();
        places.extend(crowds.iter().map(|crowd| crowd.place));

        let size = picture.size();
        let pixels_each = size.width as usize * size.height as usize / items.len().max(1);
        let side = (pixels_each.isqrt() as i32).clamp(SMALLEST_SIDE, LARGEST_SIDE);
        let columns = size.width / side + 1;
        let rows = size.height / side + 1;
        let mut overlay = Self {
            places,
            side,
            columns,
            squares: vec![Vec::new(); (columns * rows) as usize],
            covered: vec![SlotSet::default(); picture.groups().count()],
        };
        for id in items {
            for square in overlay.squares_in(picture.item(id).place) {
                overlay.squares[square].push(id);
            }
        }
        for (group, map) in picture.tile_maps() {
            let mut covered = SlotSet::new(map);
            for &place in &overlay.places {
                map.for_each_slot_in(place, |slot| covered.insert(slot));
            }
            overlay.covered[group.index()] = covered;
        }
        overlay
    }

    /// The index of each square that `rect` reaches into.
    fn squares_in(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let columns = self.columns;
        let across = rect.x / self.side..=(rect.right() - 1) / self.side;
        let down = rect.y / self.side..=(rect.bottom() - 1) / self.side;
        down.flat_map(move |y| across.clone().map(move |x| (y * columns + x) as usize))
    }

    /// The slots of a tile map that the place of some item reaches into.
    pub fn covered_slots(&self, map: GroupId) -> &SlotSet {
        &self.covered[map.index()]
    }

    /// Replaces `found` with the items that have shapes and reach into `rect`, the lowest first.
    pub fn find(&self, picture: &Picture, rect: Rect, found: &mut Vec<ItemId>) {
        found.clear();
        for square in self.squares_in(rect) {
            for &id in &self.squares[square] {
                let item = picture.item(id);
                if !item.shapes.is_empty() && item.place.touches(rect) {
                    found.push(id);
                }
            }
        }
        found.sort_unstable_by_key(|&id| (picture.item(id).group, id));
        found.dedup();
    }
}
