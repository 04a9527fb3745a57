//! The edge along which `crop` cuts a grid of hexagons or triangles.
//!
//! The lines of a hexagon or a triangle, such as its walls, reach over its sides. But a tile that
//! is painted as pixels ends at those sides. So it has half of each wall, and the next tile has the
//! other half. At a cut there is no next tile. The lines of each cell at the cut are therefore
//! drawn once more, under the tiles, where only their outer halves show.

use rustc_hash::FxHashMap;

use super::tiling::Window;
use crate::draw::{ItemId, Layer, Picture, PixelPoint, TileId, TileMap};
use crate::figure::cells::Geometry;

/// The layers whose lines may reach over the side of a cell.
const LINE_LAYERS: [Layer; 6] =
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
    /// Adds an empty item to `picture` for each cell at the cut. Call this before the tile `map` is
    /// added, so that the lines lie under the tiles.
    ///
    /// Returns `None` if nothing is cropped, or if the cells are squares. In every output the walls
    /// of a square stop at its sides, so no outer half is missing.
    pub fn new(
        window: Window,
        map: &TileMap,
        geometry: &Geometry,
        picture: &mut Picture,
    ) -> Option<Self> {
        let has_squares = map.square_side().is_some();
        if !window.is_cropped() || has_squares {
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
                if LINE_LAYERS.contains(layer) {
                    lines.push(shape.moved_by(*origin));
                }
            }
            picture.show_item(*item, &lines);
        }
    }
}
