//! Where the items of a picture, such as captions, may lie: which items reach into a rectangle,
//! and which tiles may have an item over them.

use super::blocks::BlockSet;
use super::crowd::Crowd;
use crate::draw::{Group, GroupId, ItemId, Picture, Rect, TileMap};

/// The canvas is cut into about as many squares as there are items. The side of a square stays
/// between these two limits.
const SMALLEST_SIDE: i32 = 8;
const LARGEST_SIDE: i32 = 256;

/// An index of a picture's items, by their places.
pub struct Overlay {
    /// The pixels that any item may touch.
    reach: BlockSet,
    whole_groups: Vec<WholeGroup>,
    /// The side of the squares that the canvas is cut into.
    side: i32,
    columns: i32,
    /// The items that reach into each square, except the items of whole groups.
    squares: Vec<Vec<ItemId>>,
    /// For each group that is a tile map, the slots that lie within the reach of items.
    covered: Vec<SlotSet>,
}

/// A group that the index knows only as a whole. An item's place is the rectangle that it may draw
/// in. In such a group, the places would not narrow a search down: in a [`Crowd`] they overlap many
/// times over, and in a moving group each place is far larger than its item.
struct WholeGroup {
    id: GroupId,
    place: Rect,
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
        let mut whole_groups = Vec::new();
        for (id, group) in picture.groups() {
            let Group::Items(of_group) = group else { continue };
            if picture.is_moving(id) || crowds.iter().any(|crowd| crowd.group == id) {
                whole_groups.push(WholeGroup { id, place: picture.place_of_all(of_group) });
            } else {
                items.extend(of_group.iter().filter(|&&item| !picture.item(item).place.is_empty()));
            }
        }

        let size = picture.size();
        let pixels_per_item = size.width as usize * size.height as usize / items.len().max(1);
        let side = (pixels_per_item.isqrt() as i32).clamp(SMALLEST_SIDE, LARGEST_SIDE);
        let columns = size.width / side + 1;
        let rows = size.height / side + 1;
        let mut overlay = Self {
            reach: BlockSet::new(size),
            whole_groups,
            side,
            columns,
            squares: vec![Vec::new(); (columns * rows) as usize],
            covered: vec![SlotSet::default(); picture.groups().count()],
        };
        for id in items {
            let place = picture.item(id).place;
            overlay.reach.insert(place);
            for square in overlay.squares_in(place) {
                overlay.squares[square].push(id);
            }
        }
        for group in &overlay.whole_groups {
            overlay.reach.insert(group.place);
        }
        let strips = overlay.reach.strips();
        for (group, map) in picture.tile_maps() {
            let mut covered = SlotSet::new(map);
            for &strip in &strips {
                map.for_each_slot_in(strip, |slot| covered.insert(slot));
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

    /// The pixels that any item may touch.
    pub fn reach(&self) -> &BlockSet {
        &self.reach
    }

    /// The slots of a tile map that lie within the [`reach`](Self::reach) of items.
    pub fn covered_slots(&self, map: GroupId) -> &SlotSet {
        &self.covered[map.index()]
    }

    /// Whether `group` is a crowd or a moving group.
    pub fn is_crowd_or_moving(&self, group: GroupId) -> bool {
        self.whole_groups.iter().any(|whole| whole.id == group)
    }

    /// Whether a crowd or a moving group other than `group` reaches into `rect`.
    pub fn has_other_whole_group(&self, group: GroupId, rect: Rect) -> bool {
        self.whole_groups.iter().any(|other| other.id != group && other.place.overlaps(rect))
    }

    /// Replaces `found` with the items that have shapes and reach into any of `rects`, in the order
    /// in which they are painted. The items of crowds and moving groups are left out.
    pub fn find(&self, picture: &Picture, rects: &[Rect], found: &mut Vec<ItemId>) {
        found.clear();
        for &rect in rects {
            for square in self.squares_in(rect) {
                for &id in &self.squares[square] {
                    let item = picture.item(id);
                    if !item.shapes.is_empty() && item.place.overlaps(rect) {
                        found.push(id);
                    }
                }
            }
        }
        found.sort_unstable_by_key(|&id| (picture.item(id).group, id));
        found.dedup();
    }
}
