//! Where the tiles of hexagons, triangles and rings lie on the canvas.

use super::geometry::Geometry;
use crate::draw::{Rect, Slots};
use crate::space::{SpaceKind, rings};

pub struct ShapedSlots {
    geometry: Geometry,
    place: Rect,
    /// From each tile's origin: the same for all cells, but on rings.
    bounds: Vec<Rect>,
}

impl ShapedSlots {
    pub fn new(geometry: Geometry, place: Rect) -> Self {
        let lattice = geometry.lattice;
        let kinds =
            lattice.cells().take(if lattice.kind() == SpaceKind::Polar { usize::MAX } else { 1 });
        let bounds = |cell| {
            if lattice.holds(cell) {
                geometry.patch(cell).bounds([geometry.nudge(); 2].into())
            } else {
                Rect::default()
            }
        };
        Self { geometry, place, bounds: kinds.map(bounds).collect() }
    }

    /// The cells of the rings that pass through `rect`, which lies from their centre.
    fn on_rings(&self, rect: Rect) -> Vec<u32> {
        let (lattice, pitch) = (self.geometry.lattice, i64::from(self.geometry.pitch));
        let ring_at =
            |[x, y]: [i32; 2]| ((i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt() / pitch) as u32;
        let nearest = ring_at([0.clamp(rect.x, rect.right()), 0.clamp(rect.y, rect.bottom())]);
        let farthest =
            ring_at([rect.x.abs().max(rect.right().abs()), rect.y.abs().max(rect.bottom().abs())]);
        // The bounds of a sloping cell reach into the next rings.
        let near = nearest.saturating_sub(2)..(farthest + 3).min(lattice.height());
        near.flat_map(|ring| {
            (0..rings::count(ring)).map(move |place| ring * lattice.width() + place)
        })
        .collect()
    }
}

impl Slots for ShapedSlots {
    fn count(&self) -> usize {
        (self.geometry.window.width * self.geometry.window.height) as usize
    }

    fn origin(&self, slot: u32) -> [i32; 2] {
        let [x, y] = self.geometry.origin(self.geometry.cell_in(slot));
        [self.place.x + x, self.place.y + y]
    }

    fn bounds(&self, slot: u32) -> Rect {
        // Triangles of both kinds have the same bounds.
        let [x, y] = self.origin(slot);
        self.bounds[if self.share_tiles() { 0 } else { slot as usize }].moved(x, y)
    }

    fn near(&self, rect: Rect) -> Vec<u32> {
        let Geometry { window, pitch, row_height, .. } = self.geometry;
        if rect.is_empty() {
            return Vec::new();
        }
        if !self.share_tiles() {
            let [x, y] = self.origin(0);
            return self.on_rings(rect.moved(-x, -y));
        }
        let rect = rect.moved(-self.place.x, -self.place.y);
        let [x, y] = [rect.x / pitch - 2, rect.y / row_height - 1].map(|cells| cells.max(0) as u32);
        let columns = x..(x + (rect.width / pitch + 4) as u32).min(window.width);
        let rows = y..(y + (rect.height / row_height + 3) as u32).min(window.height);
        rows.flat_map(|y| columns.clone().map(move |x| y * window.width + x)).collect()
    }

    fn share_tiles(&self) -> bool {
        self.geometry.lattice.kind() != SpaceKind::Polar
    }
}
