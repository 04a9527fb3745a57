//! Follows a group of small items that move about, such as agents.

use super::Painter;
use super::blocks::BlockSet;
use crate::draw::{GroupId, ItemId, Picture, Rect};

/// Where the items of one moving group are now.
pub struct MovingGroup {
    pub group: GroupId,
    /// The items, in painting order.
    items: Vec<ItemId>,
    /// For each of the items, a rectangle that holds its shapes.
    extents: Vec<Rect>,
}

impl MovingGroup {
    /// Begins to follow the `items` of a `group`, from where they are in `picture`.
    pub fn new(picture: &Picture, group: GroupId, items: &[ItemId], painter: &mut Painter) -> Self {
        let extents = items.iter().map(|&id| extent_of(picture, id, painter)).collect();
        Self { group, items: items.to_vec(), extents }
    }

    /// Follows the latest update of `picture`. Adds the old and the new rectangle of each changed
    /// item to `damage`, which is the set of pixels that must be painted again.
    pub fn update(&mut self, picture: &Picture, painter: &mut Painter, damage: &mut BlockSet) {
        for &id in picture.changed_items() {
            if picture.item(id).group != self.group {
                continue;
            }
            // The items are in the order of their ids, so a binary search finds this one.
            let index = self.items.partition_point(|&other| other < id);
            damage.insert(self.extents[index]);
            self.extents[index] = extent_of(picture, id, painter);
            damage.insert(self.extents[index]);
        }
    }

    /// Replaces `found` with the items that reach into the `damage`, in painting order. Only the
    /// damage within `band`, a strip of the picture, counts.
    pub fn find(&self, band: Rect, damage: &BlockSet, found: &mut Vec<ItemId>) {
        found.clear();
        for (&id, extent) in self.items.iter().zip(&self.extents) {
            if extent.overlaps(band) && damage.overlaps(extent.intersection(band)) {
                found.push(id);
            }
        }
    }
}

/// The smallest rectangle that holds the shapes of the item `id`, cut to the item's place.
fn extent_of(picture: &Picture, id: ItemId, painter: &mut Painter) -> Rect {
    let item = picture.item(id);
    let bounds = item.shapes.iter().map(|&shape| painter.bounds(shape));
    let extent = bounds.filter(|bounds| !bounds.is_empty()).reduce(Rect::union);
    extent.unwrap_or_default().intersection(item.place)
}
