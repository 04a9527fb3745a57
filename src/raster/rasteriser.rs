//! Turns the changes of a picture into frames. A frame costs what changed in it.
//!
//! Where a tile has nothing over it, the pixels that change are known from the old tile and the
//! new one. Wherever an item, such as a caption, lies, the changed rectangle is *damaged*: it is
//! painted again and compared with what was there. Items that lie many deep are a [`Crowd`], in
//! which only the pixels that the changed items touch are painted again.

use super::bitmap::SparseCanvas;
use super::crowd::{BlockColours, Crowd, DamagedBlock, MOST_FRAGMENTS, each_of, position_of};
use super::frame::FrameBuilder;
use super::overlay::Overlay;
use super::spans::{ChangedSpan, find_joined_spans, find_spans};
use super::tiles::TilePixels;
use super::{Bitmap, Frame, Painter, UNCHANGED};
use crate::base::error::{Error, Result};
use crate::draw::{Form, Group, GroupId, ItemId, Picture, Rect, Shape};

/// Follows one picture from its first update.
pub struct Rasteriser {
    painter: Painter,
    tiles: TilePixels,
    overlay: Overlay,
    crowds: Vec<Crowd>,
    /// The shapes that never change, under all others. They are kept only where items lie.
    backdrop: SparseCanvas,
    /// The picture as the last frame left it, also only where items lie.
    shown: SparseCanvas,
    /// The rectangles that this frame must paint again.
    damage: Vec<Rect>,
    frame: FrameBuilder,
    buffers: Buffers,
}

/// What repainting works in. It is kept only to save allocating it each time.
#[derive(Default)]
struct Buffers {
    items: Vec<ItemId>,
    spans: Vec<ChangedSpan>,
    before: Bitmap,
    after: Bitmap,
}

impl Rasteriser {
    pub fn new(picture: &Picture, painter: Painter) -> Self {
        let size = picture.size();
        let mut crowds = Vec::new();
        for (id, group) in picture.groups() {
            if let Group::Items(items) = group {
                crowds.extend(Crowd::of(picture, id, items));
            }
        }
        Self {
            painter,
            tiles: TilePixels::default(),
            overlay: Overlay::new(picture, &crowds),
            crowds,
            backdrop: SparseCanvas::new(size),
            shown: SparseCanvas::new(size),
            damage: Vec::new(),
            frame: FrameBuilder::new(size),
            buffers: Buffers::default(),
        }
    }

    /// Fails if following the changes of `picture` could take too much memory. Its first frame
    /// alone never does.
    pub fn check_can_follow(&self, picture: &Picture) -> Result<()> {
        let fragments: u64 = self.crowds.iter().map(|crowd| crowd.likely_fragments(picture)).sum();
        if fragments <= MOST_FRAGMENTS {
            return Ok(());
        }
        let times = fragments as f64 / MOST_FRAGMENTS as f64;
        let message = format!(
            "this picture has too many lines to animate: together they are {times:.1} times as long as the limit"
        );
        Err(Error::input(message).hint("write one .png, or give a smaller `size`"))
    }

    /// What the last update of `picture` changed, if anything. The first frame is the whole canvas.
    pub fn frame(&mut self, picture: &Picture) -> Option<Frame> {
        self.tiles.catch_up(picture, &mut self.painter);
        if picture.is_new() {
            return Some(self.first_frame(picture));
        }
        self.follow_crowds(picture);
        self.follow_items(picture);
        self.follow_tiles(picture);
        self.repaint_damage(picture);

        // Only an animation has a matte colour, and its pixels cannot become transparent again.
        let can_clear = self.painter.palette().matte_index().is_none();
        let cleared = if can_clear { self.frame.cleared() } else { Vec::new() };
        let frame = self.frame.take_frame()?;
        Some(Frame { cleared, ..frame })
    }

    fn first_frame(&mut self, picture: &Picture) -> Frame {
        let mut canvas = Bitmap::new(picture.size());
        self.painter.paint(&mut canvas, picture.backdrop());
        for (_, map) in picture.tile_maps() {
            self.painter.paint(&mut canvas, &map.border);
        }
        let kept = kept_rects(picture, &self.overlay.places);
        for &rect in &kept {
            self.backdrop.store(rect, &canvas);
        }
        for (_, group) in picture.groups() {
            match group {
                Group::Tiles(map) => self.tiles.paint(map, &mut canvas),
                Group::Items(items) => self.painter.paint_items(&mut canvas, picture, items),
            }
        }
        for &rect in &kept {
            self.shown.store(rect, &canvas);
        }
        Frame::whole(canvas)
    }

    /// Adds to the frame what changed in each crowd. A block that it shares with anything else
    /// is marked as damaged instead.
    fn follow_crowds(&mut self, picture: &Picture) {
        for number in 0..self.crowds.len() {
            for block in self.crowds[number].update(picture, &mut self.painter) {
                if self.is_alone(picture, self.crowds[number].group, block.rect) {
                    self.repaint_block(number, &block);
                } else {
                    self.damage.push(block.rect);
                }
            }
        }
    }

    /// Whether `rect` has nothing in it but the backdrop and the crowd that is `group`.
    fn is_alone(&mut self, picture: &Picture, group: GroupId, rect: Rect) -> bool {
        self.overlay.find(picture, rect, &mut self.buffers.items);
        self.buffers.items.is_empty()
            && !picture.tile_maps().any(|(_, map)| map.place.touches(rect))
            && !self.crowds.iter().any(|other| other.group != group && other.place.touches(rect))
    }

    /// Paints the damaged pixels of a `block` of crowd number `crowd` over the backdrop, and
    /// adds to the frame those that come out differently.
    fn repaint_block(&mut self, crowd: usize, block: &DamagedBlock) {
        let corner = block.rect.corner();
        let mut colours: BlockColours = [UNCHANGED; _];
        for pixel in each_of(block.pixels) {
            colours[pixel] = *self.backdrop.pixel_mut(position_of(pixel, corner));
        }
        self.crowds[crowd].paint_block(block.index, block.pixels, &mut colours, &mut self.painter);
        for pixel in each_of(block.pixels) {
            let position = position_of(pixel, corner);
            let shown = self.shown.pixel_mut(position);
            let mut colour = colours[pixel];
            if colour == UNCHANGED && *shown != UNCHANGED {
                // An animation cannot make a pixel transparent again.
                colour = self.painter.palette().matte_index().unwrap_or(UNCHANGED);
            }
            if colour != *shown {
                *shown = colour;
                self.frame.push(position, &[ChangedSpan::new(0, 0, colour, 1)]);
            }
        }
    }

    /// Marks as damaged, for each item, a rectangle that holds the shapes that it gained and lost.
    fn follow_items(&mut self, picture: &Picture) {
        for changes in picture.changed_shapes().chunk_by(|(a, _), (b, _)| a == b) {
            let (id, _) = changes[0];
            if self.crowds.iter().any(|crowd| crowd.group == picture.item(id).group) {
                continue;
            }
            let bounds = changes.iter().map(|&(_, shape)| self.painter.bounds(shape));
            if let Some(rect) = bounds.filter(|rect| !rect.is_empty()).reduce(Rect::union) {
                self.damage.push(rect.intersection(picture.item(id).place));
            }
        }
    }

    /// Adds the changed tiles to the frame, or marks them as damaged if an item may lie over them.
    fn follow_tiles(&mut self, picture: &Picture) {
        // The maps go from left to right, as their slots do, so that the changes need no sorting.
        let mut maps: Vec<_> = picture.tile_maps().collect();
        maps.sort_by_key(|(_, map)| map.place.x);
        for (group, map) in maps {
            let covered = self.overlay.covered_slots(group);
            for change in map.changes() {
                if covered.contains(change.slot) {
                    self.damage.push(map.bounds(change.slot));
                } else {
                    self.tiles.push_change(map, change, &mut self.frame);
                }
            }
        }
    }

    fn repaint_damage(&mut self, picture: &Picture) {
        let mut damage = std::mem::take(&mut self.damage);
        damage.sort_unstable();
        damage.dedup();
        for rect in damage.drain(..) {
            let rect = rect.intersection(Rect::of_size(picture.size()));
            if !rect.is_empty() {
                self.repaint(picture, rect);
            }
        }
        self.damage = damage;
    }

    /// Paints `rect` from the backdrop up, and adds to the frame what comes out differently.
    fn repaint(&mut self, picture: &Picture, rect: Rect) {
        let Buffers { items, spans, before, after } = &mut self.buffers;
        self.backdrop.load(rect, after);
        self.overlay.find(picture, rect, items);
        let mut unpainted = &items[..];
        for (id, group) in picture.groups() {
            if let Group::Tiles(map) = group {
                self.tiles.paint(map, after);
            } else if let Some(crowd) = self.crowds.iter_mut().find(|crowd| crowd.group == id) {
                crowd.paint(after, &mut self.painter);
            } else {
                let count = unpainted.partition_point(|&item| picture.item(item).group == id);
                let (of_group, higher) = unpainted.split_at(count);
                self.painter.paint_items(after, picture, of_group);
                unpainted = higher;
            }
        }

        self.shown.load(rect, before);
        if let Some(matte) = self.painter.palette().matte_index() {
            // An animation cannot make a pixel transparent again.
            after.keep_covered(before, matte);
        }
        spans.clear();
        if has_text(picture, items) {
            find_joined_spans(before, after, spans);
        } else {
            find_spans(before, after, spans);
        }
        self.frame.push(rect.corner(), spans);
        self.shown.store(rect, after);
    }
}

/// Every rectangle that may have to be painted again: each of the `places` of items, with the
/// slots that it reaches into.
fn kept_rects(picture: &Picture, places: &[Rect]) -> Vec<Rect> {
    let mut rects = Vec::new();
    for &place in places {
        let mut kept = place;
        for (_, map) in picture.tile_maps() {
            map.for_each_slot_in(place, |slot| kept = kept.union(map.bounds(slot)));
        }
        rects.push(kept.intersection(Rect::of_size(picture.size())));
    }
    rects
}

fn has_text(picture: &Picture, items: &[ItemId]) -> bool {
    let mut shapes = items.iter().flat_map(|&id| &picture.item(id).shapes);
    shapes.any(|shape| matches!(shape, Shape::Form(Form::Glyph { .. }, ..)))
}
