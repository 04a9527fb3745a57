//! A picture as one list of shapes, for vector formats such as SVG and PDF.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{Group, Ink, Layer, Picture, Rect, Shape, Tile, TileMap, merge_rects};

impl Picture {
    /// Everything in the picture, in painting order.
    pub fn flatten(&self) -> Vec<Shape> {
        let mut shapes = self.backdrop().to_vec();
        for (_, group) in self.groups() {
            match group {
                Group::Tiles(map) => flatten_tiles(map, self.tiles(), &mut shapes),
                Group::Items(items) => {
                    for &id in items {
                        shapes.extend(&self.item(id).shapes);
                    }
                }
            }
        }
        shapes
    }
}

/// Appends what `map` shows to `shapes`, one layer at a time: the fills of all tiles, then their
/// walls, and so on. That way a wall is one shape and has no seams.
fn flatten_tiles(map: &TileMap, tiles: &[Tile], shapes: &mut Vec<Shape>) {
    let mut layers = Layers::default();
    for &shape in &map.border {
        layers.add(Layer::Wall, shape);
    }
    for (slot, tile) in map.slots().zip(map.shown()) {
        let origin = map.origin(slot);
        for &(layer, shape) in &tiles[tile.index()] {
            layers.add(layer, shape.moved_by(origin));
        }
    }

    // Shapes that only touch show a hairline in most viewers. So each fill reaches
    // a pixel under the fills that are drawn after it. A clear fill would let that pixel
    // show, so a map with any clear fill gets no overlap.
    let has_holes = layers.fills.iter().any(|&(_, ink)| ink == Ink::CLEAR);
    let overlap = if has_holes { 0 } else { 1 };
    for (rect, ink) in layers.fills {
        if ink != Ink::CLEAR {
            let grown = Rect { width: rect.width + overlap, height: rect.height + overlap, ..rect };
            shapes.push(Shape::Rect(grown.intersection(map.place), ink));
        }
    }
    for ((_, ink), mut batch) in layers.batches {
        merge_rects(&mut batch.rects);
        shapes.extend(batch.rects.into_iter().map(|rect| Shape::Rect(rect, ink)));
        shapes.extend(batch.forms);
    }
}

/// The shapes of many tiles, sorted into the order in which they are drawn.
#[derive(Default)]
struct Layers {
    /// The fills of squares, in reading order. Neighbours of one ink are joined.
    fills: Vec<(Rect, Ink)>,
    /// All other shapes. A `BTreeMap` keeps them sorted by layer, in painting order.
    batches: BTreeMap<(Layer, Ink), Batch>,
    /// The forms so far, which are the shapes other than rectangles. Two cells may both draw a
    /// form, such as the wall between them, and that form is kept only once.
    forms_seen: FxHashSet<(Layer, Shape)>,
}

/// The shapes of one ink in one layer.
#[derive(Default)]
struct Batch {
    rects: Vec<Rect>,
    forms: Vec<Shape>,
}

impl Layers {
    fn add(&mut self, layer: Layer, shape: Shape) {
        match shape {
            Shape::Rect(rect, ink) if layer == Layer::Fill => self.add_fill(rect, ink),
            Shape::Rect(rect, ink) => {
                self.batches.entry((layer, ink)).or_default().rects.push(rect);
            }
            Shape::Form(.., ink) => {
                if self.forms_seen.insert((layer, shape)) {
                    self.batches.entry((layer, ink)).or_default().forms.push(shape);
                }
            }
        }
    }

    /// Adds a fill. If `rect` continues the previous fill to the right in the same ink, that fill
    /// is widened instead.
    fn add_fill(&mut self, rect: Rect, ink: Ink) {
        if let Some((last, last_ink)) = self.fills.last_mut()
            && *last_ink == ink
            && last.y == rect.y
            && last.right() == rect.x
        {
            last.width += rect.width;
        } else {
            self.fills.push((rect, ink));
        }
    }
}
