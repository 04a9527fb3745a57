//! A tile map, a whole number of times as large.

use super::{Rect, Slots, TileMap};

impl TileMap {
    /// It must not show any tiles yet.
    pub(super) fn scaled(mut self, by: i32) -> Self {
        if by > 1 {
            (self.place, self.pitch) = (self.place.scaled(by), self.pitch * by);
            self.border.iter_mut().for_each(|shape| *shape = shape.scaled(by));
            self.shaped = self.shaped.map(|slots| Box::new(ScaledSlots { slots, by }) as _);
        }
        self
    }
}

struct ScaledSlots {
    slots: Box<dyn Slots>,
    by: i32,
}

impl Slots for ScaledSlots {
    fn count(&self) -> usize {
        self.slots.count()
    }

    fn origin(&self, slot: u32) -> [i32; 2] {
        self.slots.origin(slot).map(|at| at * self.by)
    }

    fn bounds(&self, slot: u32) -> Rect {
        self.slots.bounds(slot).scaled(self.by)
    }

    fn near(&self, rect: Rect) -> Vec<u32> {
        let [x, y, width, height] =
            [rect.x, rect.y, rect.width, rect.height].map(|pixels| pixels / self.by);
        self.slots.near(Rect::new(x, y, width + 2, height + 2))
    }

    fn share_tiles(&self) -> bool {
        self.slots.share_tiles()
    }
}
