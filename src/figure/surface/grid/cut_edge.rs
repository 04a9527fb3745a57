//! The edge along which `crop` cuts a grid of hexagons or triangles.
//!
//! The lines of such a cell, its walls for example, reach over its sides. But in pixels a tile ends
//! at those sides, so it has half of each wall, and the tile next to it has the other half. At a
//! cut there is no next tile. So the lines of each cell there are drawn once more, under the tiles,
//! where only their outer halves show.

use rustc_hash::FxHashMap;

use super::tiling::Window;
use crate::draw::{ItemId, Layer, Picture, PixelPoint, TileId, TileMap};
use crate::figure::cells::Geometry;

/// The layers whose lines may reach over the side of a cell.
const LINES: [Layer; 6] =
    [Layer::Seam, Layer::Wall, Layer::Faint, Layer::Strong, Layer::PathEdge, Layer::Path];

/// The lines under one tile.
struct Underlay {
    item: ItemId,
    /// Where the origin of the tile lies.
    origin: PixelPoint,
}

/// Keeps the lines along a cut in step with the tiles above them.
pub struct CutEdge {
    /// The underlay of each cell at the cut, by its slot, which is its place in the tile map.
    underlays: FxHashMap<u32, Underlay>,
}

impl CutEdge {
    /// Call this before the tile `map` is added to `picture`, so that the lines lie under it.
    ///
    /// Returns `None` if nothing is cropped. It does so for squares too: in every output their
    /// walls stop at their sides, so no outer half is missing.
    pub fn new(
        window: Window,
        map: &TileMap,
        geometry: &Geometry,
        picture: &mut Picture,
    ) -> Option<Self> {
        if !window.is_cropped() || map.square_side().is_some() {
            return None;
        }
        let lattice = window.lattice;
        let group = picture.add_item_group();
        // No line is wider than a pitch, so none reaches further out of its cell than this.
        let reach = geometry.pitch / 2 + 1;
        let mut underlays = FxHashMap::default();
        for cell in lattice.cells_in(window.area) {
            let sides = lattice.sides(cell).iter();
            let mut neighbours = sides.filter_map(|&side| lattice.neighbour(cell, side));
            if neighbours.any(|neighbour| !window.shows(neighbour)) {
                let slot = window.slot(cell);
                let item = picture.add_item(group, map.bounds(slot).inset(-reach));
                underlays.insert(slot, Underlay { item, origin: map.origin(slot) });
            }
        }
        Some(Self { underlays })
    }

    /// Redraws the lines under each slot at the cut that has got a new tile.
    pub fn show(&self, new_tiles: &[(u32, TileId)], picture: &mut Picture) {
        for (slot, tile) in new_tiles {
            let Some(Underlay { item, origin }) = self.underlays.get(slot) else { continue };
            let mut lines = Vec::new();
            for (layer, shape) in &picture.tiles()[tile.index()] {
                if LINES.contains(layer) {
                    lines.push(shape.moved_by(*origin));
                }
            }
            picture.show_item(*item, &lines);
        }
    }
}
