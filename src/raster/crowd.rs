//! Repaints a *crowd*: a group of items that overlap many deep, such as the edges of a dense graph.
//!
//! Painting a changed item's rectangle again would paint every item that crosses it. Here
//! each shape is cut into *fragments* instead, one for each block of 8x8 pixels that it
//! touches, and a block keeps its fragments in order. A change then costs only the pixels that
//! the item covers. For each such pixel, the fragments are read from the top down, and only as far
//! as the first fragment that hides those below it.
//!
//! A block has 64 pixels, so any set of them fits in one `u64`, called [`Pixels`]. Bit `n` stands
//! for pixel number `n`, counted in reading order.

use super::coverage::FULL;
use super::{Bitmap, Painter};
use crate::draw::{GroupId, ItemId, Picture, PixelPoint, Rect, Shape};

/// The side of a block.
const SIDE: i32 = 8;
/// A group with fewer items than this is no crowd.
const FEWEST_ITEMS: usize = 64;
/// An item's place is the rectangle that it may draw in. In a crowd, a pixel lies on average in
/// the places of at least this many items.
const LEAST_DEPTH: u64 = 4;
/// A crowd with more fragments than this could take more than a few gigabytes.
pub const MOST_FRAGMENTS: u64 = 30_000_000;

/// A set of the pixels of one block.
pub type Pixels = u64;
/// The colour of each pixel of one block.
pub type BlockColours = [u8; (SIDE * SIDE) as usize];

/// The numbers of the pixels in a set.
#[inline]
pub fn pixel_numbers(mut pixels: Pixels) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if pixels == 0 {
            return None;
        }
        let lowest = pixels.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        pixels &= pixels - 1;
        Some(lowest)
    })
}

/// Where the pixel with this `number` lies, in a block that has its corner at `corner`.
#[inline]
pub fn position_of(number: usize, corner: PixelPoint) -> PixelPoint {
    corner + PixelPoint::new(number as i32 % SIDE, number as i32 / SIDE)
}

/// The part of one shape that lies in one block.
#[derive(Clone, Copy)]
struct Fragment {
    /// The pixels that the shape touches.
    touched: Pixels,
    /// The shape covers from 1 to 8 eighths of a touched pixel, and these eighths are called steps.
    /// The number of steps minus 1 fits in three bits, which are worth 1, 2 and 4. Each of these
    /// three sets holds one of those bits for every pixel.
    coverage_bits: [Pixels; 3],
    item: ItemId,
    /// The number of its shape, among those of the item.
    shape: u16,
    colour: u8,
}

impl Fragment {
    /// The pixels that are wholly covered, so that nothing under them shows.
    #[inline]
    fn solid(&self) -> Pixels {
        let [ones, twos, fours] = self.coverage_bits;
        ones & twos & fours
    }

    #[inline]
    fn steps_at(&self, pixel: usize) -> u8 {
        let [ones, twos, fours] = self.coverage_bits.map(|bits| (bits >> pixel & 1) as u8);
        1 + ones + 2 * twos + 4 * fours
    }

    /// Sets the coverage of some pixels of one row, from pixel number `first` on. `row` holds the
    /// steps of each pixel.
    #[inline]
    fn cover(&mut self, first: usize, row: &[u8]) {
        const { assert!(FULL == 8, "three bits hold a coverage") };
        for (pixel, &steps) in (first..).zip(row) {
            self.touched |= Pixels::from(steps > 0) << pixel;
            let value = Pixels::from(steps.saturating_sub(1));
            for (bit, bits) in self.coverage_bits.iter_mut().enumerate() {
                *bits |= (value >> bit & 1) << pixel;
            }
        }
    }
}

#[derive(Default)]
struct Block {
    /// The first `settled` fragments are in painting order. The rest are new.
    fragments: Vec<Fragment>,
    settled: u32,
    /// Whether the block is in [`Crowd::listed`], among the blocks that this update changes.
    is_listed: bool,
    /// The pixels that this update may have changed.
    damaged: Pixels,
}

impl Block {
    /// Drops the fragments of each item that `is_changed`.
    fn remove(&mut self, is_changed: &[bool]) {
        self.fragments.retain(|fragment| {
            let goes = is_changed[fragment.item.index()];
            if goes {
                self.damaged |= fragment.touched;
            }
            !goes
        });
        self.settled = self.fragments.len() as u32;
    }

    /// Moves the new fragments, which are in order among themselves, into painting order. `new` is
    /// only scratch space.
    fn settle(&mut self, new: &mut Vec<Fragment>) {
        let mut unmoved = self.settled as usize;
        new.clear();
        new.extend_from_slice(&self.fragments[unmoved..]);
        // This merges the new fragments with the old, from the top down. A binary search for each
        // position would be slower, since it jumps about in memory that is not in the cache.
        // The old fragments before `unmoved` have not moved, and all from `filled_from` on are in
        // their final places.
        let mut filled_from = self.fragments.len();
        for fragment in new.iter().rev() {
            while unmoved > 0 && self.fragments[unmoved - 1].item > fragment.item {
                unmoved -= 1;
                filled_from -= 1;
                self.fragments[filled_from] = self.fragments[unmoved];
            }
            filled_from -= 1;
            self.fragments[filled_from] = *fragment;
            self.damaged |= fragment.touched;
        }
        self.settled = self.fragments.len() as u32;
    }
}

/// A block in which an update may have changed some pixels.
pub struct DamagedBlock {
    pub index: usize,
    pub rect: Rect,
    pub pixels: Pixels,
}

/// The fragments of one crowded group.
pub struct Crowd {
    pub group: GroupId,
    /// The rectangle that holds all the items. The blocks are counted from its top left corner.
    pub place: Rect,
    columns: i32,
    /// The blocks in reading order. They are not made until the second frame, so a still never pays
    /// for them.
    blocks: Vec<Block>,
    /// For each item of the picture, the blocks that hold its fragments.
    blocks_of_item: Vec<Vec<u32>>,
    /// For each item of the picture, whether the update at hand changes it.
    is_changed: Vec<bool>,
    /// The blocks that the update at hand changes.
    listed: Vec<u32>,
    /// The fragments that show in a block, each with the pixels in which it does. This is kept
    /// only to save allocating it each time.
    visible: Vec<(u32, Pixels)>,
}

impl Crowd {
    /// A crowd for the `items` of a `group`, if they lie deep enough to need one.
    pub fn of(picture: &Picture, group: GroupId, items: &[ItemId]) -> Option<Self> {
        let area = |rect: Rect| rect.width as u64 * rect.height as u64;
        let places =
            items.iter().map(|&id| picture.item(id).place).filter(|place| !place.is_empty());
        let place = picture.place_of_all(items);
        let is_deep = places.map(area).sum::<u64>() >= LEAST_DEPTH * area(place);
        if items.len() < FEWEST_ITEMS || place.is_empty() || !is_deep {
            return None;
        }
        Some(Self {
            group,
            place,
            columns: (place.width + SIDE - 1) / SIDE,
            blocks: Vec::new(),
            blocks_of_item: Vec::new(),
            is_changed: Vec::new(),
            listed: Vec::new(),
            visible: Vec::new(),
        })
    }

    /// About how many fragments there are if every item shows a line across its place.
    pub fn likely_fragments(&self, picture: &Picture) -> u64 {
        let mut fragments = 0;
        for (_, item) in picture.items() {
            if item.group == self.group && !item.place.is_empty() {
                fragments += ((item.place.width + item.place.height) / SIDE + 1) as u64;
            }
        }
        fragments
    }

    /// Takes in the latest update of `picture`, and returns the blocks that it may have changed,
    /// in reading order.
    pub fn update(&mut self, picture: &Picture, painter: &mut Painter) -> Vec<DamagedBlock> {
        let is_ours = |&id: &ItemId| picture.item(id).group == self.group;
        let mut changed: Vec<ItemId>;
        if self.blocks.is_empty() {
            changed = picture.items().map(|(id, _)| id).filter(is_ours).collect();
            self.begin(picture, painter);
        } else {
            changed = picture.changed_items().iter().copied().filter(is_ours).collect();
            changed.sort_unstable();
            changed.dedup();
        }
        self.remove(&changed);
        for &id in &changed {
            for (number, &shape) in picture.item(id).shapes.iter().enumerate() {
                self.add(picture, id, number, shape, painter);
            }
        }
        self.settle()
    }

    /// Makes the blocks. They get the shapes that the latest update replaced, so that taking
    /// those shapes away marks their pixels as damaged.
    fn begin(&mut self, picture: &Picture, painter: &mut Painter) {
        let rows = (self.place.height + SIDE - 1) / SIDE;
        self.blocks.resize_with((self.columns * rows) as usize, Block::default);
        self.blocks_of_item = vec![Vec::new(); picture.items().len()];
        self.is_changed = vec![false; picture.items().len()];
        for &(id, shape) in picture.changed_shapes() {
            if picture.item(id).group == self.group {
                // These are about to be taken away, so their numbers do not matter.
                let any_number = 0;
                self.add(picture, id, any_number, shape, painter);
            }
        }
    }

    /// Drops the fragments of `items`. Each block is visited once, however many fragments it loses.
    fn remove(&mut self, items: &[ItemId]) {
        for id in items {
            self.is_changed[id.index()] = true;
            for index in self.blocks_of_item[id.index()].drain(..) {
                let block = &mut self.blocks[index as usize];
                if !block.is_listed {
                    block.is_listed = true;
                    self.listed.push(index);
                }
            }
        }
        for &index in &self.listed {
            self.blocks[index as usize].remove(&self.is_changed);
        }
        for id in items {
            self.is_changed[id.index()] = false;
        }
    }

    /// Cuts shape number `number` of an `item` into new fragments.
    fn add(
        &mut self,
        picture: &Picture,
        item: ItemId,
        number: usize,
        shape: Shape,
        painter: &mut Painter,
    ) {
        let colour = painter.palette().index(shape.ink());
        let empty =
            Fragment { touched: 0, coverage_bits: [0; 3], item, shape: number as u16, colour };
        let blocks_of_item = &mut self.blocks_of_item[item.index()];
        painter.for_each_row(shape, picture.item(item).place, |x, y, mut row| {
            let mut x = x - self.place.x;
            let y = y - self.place.y;
            while !row.is_empty() {
                let index = y / SIDE * self.columns + x / SIDE;
                let block = &mut self.blocks[index as usize];
                let has_fragment = block
                    .fragments
                    .last()
                    .is_some_and(|last| last.item == item && last.shape == empty.shape);
                if !has_fragment {
                    block.fragments.push(empty);
                    blocks_of_item.push(index as u32);
                    if !block.is_listed {
                        block.is_listed = true;
                        self.listed.push(index as u32);
                    }
                }
                let (within, rest) = row.split_at(row.len().min((SIDE - x % SIDE) as usize));
                let last = block.fragments.len() - 1;
                let first_pixel = (y % SIDE) * SIDE + x % SIDE;
                block.fragments[last].cover(first_pixel as usize, within);
                x += within.len() as i32;
                row = rest;
            }
        });
    }

    /// Ends an update: puts the fragments of each changed block in order, and returns those blocks.
    fn settle(&mut self) -> Vec<DamagedBlock> {
        self.listed.sort_unstable();
        let mut damaged = Vec::with_capacity(self.listed.len());
        let mut new = Vec::new();
        for index in std::mem::take(&mut self.listed) {
            let index = index as usize;
            let block = &mut self.blocks[index];
            block.settle(&mut new);
            block.is_listed = false;
            let pixels = std::mem::take(&mut block.damaged);
            damaged.push(DamagedBlock { index, rect: self.rect_of(index), pixels });
        }
        damaged
    }

    /// The rectangle of the block at `index`, cut off at the edge of the crowd's place.
    fn rect_of(&self, index: usize) -> Rect {
        let position = PixelPoint::new(index as i32 % self.columns, index as i32 / self.columns);
        let corner = self.place.corner() + position * SIDE;
        Rect::new(corner.x, corner.y, SIDE, SIDE).intersection(self.place)
    }

    /// Paints the items over some `pixels` of the block at `index`. `colours` holds the block's
    /// colours so far, and is painted on.
    pub fn paint_block(
        &mut self,
        index: usize,
        pixels: Pixels,
        colours: &mut BlockColours,
        painter: &mut Painter,
    ) {
        let fragments = &self.blocks[index].fragments;
        // The first pass goes down through the fragments, for as long as some pixel is not hidden.
        let mut unhidden = pixels;
        self.visible.clear();
        for (number, fragment) in fragments.iter().enumerate().rev() {
            if fragment.touched & unhidden != 0 {
                self.visible.push((number as u32, fragment.touched & unhidden));
                unhidden &= !fragment.solid();
                if unhidden == 0 {
                    break;
                }
            }
        }
        // The second pass goes up again, and paints the fragments that show.
        for &(number, pixels) in self.visible.iter().rev() {
            let fragment = &fragments[number as usize];
            let mut blender = painter.blender(fragment.colour);
            for pixel in pixel_numbers(pixels) {
                colours[pixel] = blender.over(colours[pixel], fragment.steps_at(pixel));
            }
        }
    }

    /// Paints as much of the items as lies in `clip`. The clip must lie in `bitmap`.
    pub fn paint(&mut self, bitmap: &mut Bitmap, clip: Rect, painter: &mut Painter) {
        let inside = clip.intersection(self.place).moved(-self.place.x, -self.place.y);
        if inside.is_empty() {
            return;
        }
        for row in inside.y / SIDE..=(inside.bottom() - 1) / SIDE {
            for column in inside.x / SIDE..=(inside.right() - 1) / SIDE {
                let index = (row * self.columns + column) as usize;
                if !self.blocks[index].fragments.is_empty() {
                    self.paint_part(index, bitmap, clip, painter);
                }
            }
        }
    }

    /// Paints as much of the block at `index` as lies in `clip`.
    fn paint_part(&mut self, index: usize, bitmap: &mut Bitmap, clip: Rect, painter: &mut Painter) {
        let block = self.rect_of(index);
        let shared = block.intersection(clip);
        let width = shared.width as usize;
        let first_of_row = |y: i32| ((y - block.y) * SIDE + shared.x - block.x) as usize;
        let mut colours: BlockColours = [0; _];
        let mut pixels: Pixels = 0;
        // This set has its lowest `width` bits set. It is moved to each row in turn.
        let one_row: Pixels = (1 << width) - 1;
        for y in shared.y..shared.bottom() {
            let row = bitmap.span(shared.x, y, shared.width);
            colours[first_of_row(y)..][..width].copy_from_slice(row);
            pixels |= one_row << first_of_row(y);
        }
        self.paint_block(index, pixels, &mut colours, painter);
        for y in shared.y..shared.bottom() {
            let row = bitmap.span_mut(shared.x, y, shared.width);
            row.copy_from_slice(&colours[first_of_row(y)..][..width]);
        }
    }
}
