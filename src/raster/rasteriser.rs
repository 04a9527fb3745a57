//! Turns the changes of a picture into frames. A frame's cost depends on how much changed.
//!
//! Where a tile has nothing over it, the pixels that change are known from the old tile and the
//! new one. Wherever an item, such as a caption, may lie, each change *damages* the pixels around
//! it. Once a frame, all damaged pixels are painted again and compared with what was there. Lines
//! that overlap in many layers are a [`Crowd`], which knows which lines show at each pixel.

use super::blocks::BlockSet;
use super::crowd::{BlockColours, Crowd, DamagedBlock, MOST_FRAGMENTS, pixel_numbers, position_of};
use super::frame::FrameBuilder;
use super::moving::MovingGroup;
use super::overlay::Overlay;
use super::tiles::TilePixels;
use super::{Bitmap, Frame, Painter, Span, UNCHANGED};
use crate::base::error::{Error, Result};
use crate::draw::{
    Group, GroupId, Ink, ItemId, Picture, PixelPoint, Rect, Shape, TileChange, TileMap,
};

/// Damage is painted in bands of this many rows, so that a band stays in the processor's cache
/// from the start of its painting until it is compared.
const BAND_ROWS: i32 = 64;

/// Makes a frame of each update of one picture, from the first update on.
///
/// `ground` and `shown` are as large as the canvas, but are used only where items may lie. Memory
/// that is never touched costs nothing.
pub struct Rasteriser {
    painter: Painter,
    tiles: TilePixels,
    overlay: Overlay,
    crowds: Vec<Crowd>,
    moving: Vec<MovingGroup>,
    /// What lies under the items: the backdrop and the tiles.
    ground: Bitmap,
    /// The picture as the latest frame left it.
    shown: Bitmap,
    /// The damaged pixels of one band, as they were and as they are painted again. The other
    /// pixels of these two bitmaps mean nothing.
    before: Bitmap,
    after: Bitmap,
    /// The pixels that this frame must paint again.
    damage: BlockSet,
    frame: FrameBuilder,
    /// The result of the latest search for items. It is a field only so that its memory is reused.
    found: Vec<ItemId>,
}

impl Rasteriser {
    pub fn new(picture: &Picture, painter: Painter) -> Self {
        let size = picture.size();
        let mut crowds = Vec::new();
        for (id, group) in picture.groups() {
            if let Group::Items(items) = group
                && !picture.is_moving(id)
                && let Some(crowd) = Crowd::of(picture, id, items)
            {
                crowds.push(crowd);
            }
        }
        Self {
            painter,
            tiles: TilePixels::default(),
            overlay: Overlay::new(picture, &crowds),
            crowds,
            moving: Vec::new(),
            ground: Bitmap::new(size),
            shown: Bitmap::new(size),
            before: Bitmap::default(),
            after: Bitmap::default(),
            damage: BlockSet::new(size),
            frame: FrameBuilder::new(size),
            found: Vec::new(),
        }
    }

    /// Fails if following the changes of `picture` could take too much memory. Making only the
    /// first frame never takes too much.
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

    /// Whether any lines of the picture overlap enough to be followed as a crowd.
    #[cfg(test)]
    pub fn has_crowd(&self) -> bool {
        !self.crowds.is_empty()
    }

    /// What the latest update of `picture` changed, if anything. The first frame is the whole
    /// canvas.
    pub fn frame(&mut self, picture: &Picture) -> Option<Frame> {
        self.tiles.catch_up(picture, &mut self.painter);
        if picture.is_new() {
            return Some(self.first_frame(picture));
        }
        self.follow_tiles(picture);
        self.follow_crowds(picture);
        self.follow_items(picture);
        self.repaint_damage(picture);

        // A pixel can become transparent again in a series of stills, but not in an animation.
        // Only the palette of an animation has a matte: a colour that stands in for transparency.
        let is_still = self.painter.palette().matte_index().is_none();
        let made_transparent = if is_still { self.frame.transparent_spans() } else { Vec::new() };
        let frame = self.frame.take_frame()?;
        Some(Frame { made_transparent, ..frame })
    }

    fn first_frame(&mut self, picture: &Picture) -> Frame {
        let mut canvas = Bitmap::new(picture.size());
        self.painter.paint(&mut canvas, picture.backdrop());
        for (_, map) in picture.tile_maps() {
            self.painter.paint(&mut canvas, &map.border);
        }
        for (_, map) in picture.tile_maps() {
            self.tiles.paint(map, &mut canvas);
        }
        let reach = self.overlay.reach().strips();
        self.ground.copy_parts(&reach, &canvas);
        for (id, group) in picture.groups() {
            let Group::Items(items) = group else { continue };
            self.painter.paint_items(&mut canvas, picture, items, |bounds| bounds);
            if picture.is_moving(id) {
                self.moving.push(MovingGroup::new(picture, id, items, &mut self.painter));
            }
        }
        self.shown.copy_parts(&reach, &canvas);
        Frame::whole(canvas)
    }

    /// Adds the changed tiles to the frame, or to the damage where an item may lie over them.
    fn follow_tiles(&mut self, picture: &Picture) {
        // The tile maps are taken from left to right, like the tiles within each map, so that the
        // frame's changes need no sorting.
        let mut maps: Vec<_> = picture.tile_maps().collect();
        maps.sort_by_key(|(_, map)| map.place.x);
        for (group, map) in maps {
            let covered = self.overlay.covered_slots(group);
            let mut under_items = Vec::new();
            for change in map.changes() {
                if covered.contains(change.slot) {
                    under_items.push(change);
                } else {
                    self.tiles.push_change(map, change, &mut self.frame);
                }
            }
            for change in under_items {
                self.follow_covered_tile(map, change);
            }
        }
    }

    /// Follows the `change` of a tile that an item may lie over. The pixels that items can reach
    /// are painted on `ground`, and marked as damaged. The other pixels go straight to the frame.
    fn follow_covered_tile(&mut self, map: &TileMap, change: &TileChange) {
        let reach = self.overlay.reach();
        self.tiles.for_each_span(map, change, |mut rest| {
            while rest.length > 0 {
                let part = reach.membership(rest.x, rest.y, rest.length);
                let span = Span { length: part.length, ..rest };
                if part.is_inside {
                    span.paint_on(&mut self.ground);
                    self.damage.insert(Rect::new(span.x, span.y, span.length, 1));
                } else {
                    self.frame.push_span(span);
                }
                rest.x += part.length;
                rest.length -= part.length;
            }
        });
    }

    /// Adds to the frame what changed in each crowd. A block that a crowd shares with other items
    /// is marked as damaged instead.
    fn follow_crowds(&mut self, picture: &Picture) {
        for number in 0..self.crowds.len() {
            for block in self.crowds[number].update(picture, &mut self.painter) {
                if self.has_only_crowd(picture, self.crowds[number].group, block.rect) {
                    self.repaint_block(number, &block);
                } else {
                    self.damage.insert(block.rect);
                }
            }
        }
    }

    /// Whether `rect` has no items in it but those of the crowd with this `group`.
    fn has_only_crowd(&mut self, picture: &Picture, group: GroupId, rect: Rect) -> bool {
        self.overlay.find(picture, &[rect], &mut self.found);
        self.found.is_empty() && !self.overlay.has_other_whole_group(group, rect)
    }

    /// Paints the damaged pixels of a `block` of crowd number `crowd` over the ground, and
    /// adds to the frame the pixels that come out differently.
    fn repaint_block(&mut self, crowd: usize, block: &DamagedBlock) {
        let corner = block.rect.corner();
        let mut colours: BlockColours = [UNCHANGED; _];
        for pixel in pixel_numbers(block.pixels) {
            colours[pixel] = *self.ground.pixel_mut(position_of(pixel, corner));
        }
        self.crowds[crowd].paint_block(block.index, block.pixels, &mut colours, &mut self.painter);
        for pixel in pixel_numbers(block.pixels) {
            let position = position_of(pixel, corner);
            let shown = self.shown.pixel_mut(position);
            let mut colour = colours[pixel];
            // In a bitmap, `UNCHANGED` marks a transparent pixel.
            if colour == UNCHANGED && *shown != UNCHANGED {
                // An animation cannot make a pixel transparent again, and paints it in the matte
                // colour. A still has no matte, and its pixel does become transparent.
                colour = self.painter.palette().matte_index().unwrap_or(UNCHANGED);
            }
            if colour != *shown {
                *shown = colour;
                self.frame.push_span(Span { x: position.x, y: position.y, length: 1, colour });
            }
        }
    }

    /// Marks as damaged the shapes that items gained and lost. A moving group marks its own damage,
    /// and crowds are left to `follow_crowds`.
    fn follow_items(&mut self, picture: &Picture) {
        for group in &mut self.moving {
            group.update(picture, &mut self.painter, &mut self.damage);
        }
        for &(id, shape) in picture.changed_shapes() {
            let item = picture.item(id);
            let is_crowd_or_moving = self.overlay.is_crowd_or_moving(item.group);
            if !is_crowd_or_moving {
                self.damage.insert(self.painter.bounds(shape).intersection(item.place));
            }
        }
    }

    /// Paints the damaged pixels again, first the ground and then the items, and adds to the frame
    /// the pixels that come out differently.
    fn repaint_damage(&mut self, picture: &Picture) {
        let strips = self.damage.strips();
        for band_strips in strips.chunk_by(|strip, next| strip.y / BAND_ROWS == next.y / BAND_ROWS)
        {
            self.repaint_band(picture, band_strips);
        }
        self.damage.clear();
    }

    /// Repaints these `strips` of the damage, which lie in one band.
    fn repaint_band(&mut self, picture: &Picture, strips: &[Rect]) {
        let band = strips.iter().copied().fold(strips[0], Rect::union);
        self.before.move_to(band);
        self.before.copy_parts(strips, &self.shown);
        self.after.move_to(band);
        self.after.copy_parts(strips, &self.ground);
        self.repaint_items(picture, strips);
        if let Some(matte) = self.painter.palette().matte_index()
            && !has_background(picture)
        {
            // An animation cannot make a pixel transparent again.
            self.after.keep_covered(strips, &self.before, matte);
        }
        for strip in strips {
            for y in strip.y..strip.bottom() {
                let old = self.before.span(strip.x, y, strip.width);
                let new = self.after.span(strip.x, y, strip.width);
                self.frame.push_differences(PixelPoint::new(strip.x, y), old, new);
            }
        }
        self.shown.copy_parts(strips, &self.after);
    }

    /// Paints each item that reaches into these `strips` of the damage.
    fn repaint_items(&mut self, picture: &Picture, strips: &[Rect]) {
        let band = self.after.place();
        let damaged_part = |bounds: Rect| self.damage.part_of(bounds.intersection(band));
        self.overlay.find(picture, strips, &mut self.found);
        let mut unpainted = &self.found[..];
        let mut moving_items = Vec::new();
        for (id, _) in picture.groups() {
            if let Some(crowd) = self.crowds.iter_mut().find(|crowd| crowd.group == id) {
                for &strip in strips {
                    crowd.paint(&mut self.after, strip, &mut self.painter);
                }
            } else if let Some(moving) = self.moving.iter().find(|moving| moving.group == id) {
                moving.find(band, &self.damage, &mut moving_items);
                self.painter.paint_items(&mut self.after, picture, &moving_items, damaged_part);
            } else {
                // The items were found in the order of their groups, so this group's come first.
                let count = unpainted.partition_point(|&item| picture.item(item).group == id);
                let (of_group, of_later_groups) = unpainted.split_at(count);
                self.painter.paint_items(&mut self.after, picture, of_group, damaged_part);
                unpainted = of_later_groups;
            }
        }
    }
}

/// Whether the lowest shape of `picture` fills it, so that no pixel can be transparent.
fn has_background(picture: &Picture) -> bool {
    let Some(&Shape::Rect(rect, ink)) = picture.backdrop().first() else { return false };
    ink != Ink::CLEAR && rect.holds(Rect::of_size(picture.size()))
}
