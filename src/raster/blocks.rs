//! A part of the canvas, as a set of small square blocks. However many rectangles are added to the
//! set, and however they overlap, each pixel is in the set only once.

use super::Bitmap;
use super::scan::run_length;
use crate::draw::{Rect, Size};

/// The side of a block, in pixels.
const SIDE: i32 = 8;

// What a set's `map` holds for a block that is not in the set, and for one that is. A new bitmap
// is all zeros, so a new set is empty.
const OUT: u8 = 0;
const IN: u8 = 1;

/// Some blocks of a canvas.
pub struct BlockSet {
    canvas: Rect,
    /// A picture of the set, with one pixel for each block.
    map: Bitmap,
    /// For each row of blocks, whether any of them is in the set.
    is_row_used: Vec<bool>,
}

impl BlockSet {
    /// An empty set, for a canvas of this `size`.
    pub fn new(size: Size) -> Self {
        let canvas = Rect::of_size(size);
        let map = Bitmap::at(blocks_of(canvas));
        Self { canvas, is_row_used: vec![false; map.size().height as usize], map }
    }

    /// Adds each block that `rect` reaches into.
    #[inline]
    pub fn insert(&mut self, rect: Rect) {
        let rect = rect.intersection(self.canvas);
        if rect.is_empty() {
            return;
        }
        let blocks = blocks_of(rect);
        for row in blocks.y..blocks.bottom() {
            self.map.span_mut(blocks.x, row, blocks.width).fill(IN);
            self.is_row_used[row as usize] = true;
        }
    }

    /// Whether the pixel at `x`, `y` is in the set, and for how many pixels to the right that
    /// answer stays the same. The count includes that pixel, and is at most `length`.
    pub fn membership(&self, x: i32, y: i32, length: i32) -> Membership {
        let blocks = blocks_of(Rect::new(x, y, length, 1));
        let row = self.map.span(blocks.x, blocks.y, blocks.width);
        let blocks_alike = run_length(row, row[0]) as i32;
        let end = (blocks.x + blocks_alike) * SIDE;
        Membership { is_inside: row[0] == IN, length: length.min(end - x) }
    }

    /// Whether any pixel of `rect` is in the set. `rect` must lie on the canvas, and not be empty.
    #[inline]
    pub fn overlaps(&self, rect: Rect) -> bool {
        let blocks = blocks_of(rect);
        (blocks.y..blocks.bottom()).any(|y| self.map.span(blocks.x, y, blocks.width).contains(&IN))
    }

    /// The smallest rectangle that holds those pixels of `rect` that are in the set. The result
    /// is empty if there are none. `rect` must lie on the canvas.
    #[inline]
    pub fn part_of(&self, rect: Rect) -> Rect {
        if rect.is_empty() {
            return Rect::default();
        }
        let blocks = blocks_of(rect);
        let mut found: Option<Rect> = None;
        for y in blocks.y..blocks.bottom() {
            if !self.is_row_used[y as usize] {
                continue;
            }
            let row = self.map.span(blocks.x, y, blocks.width);
            let Some(first) = row.iter().position(|&block| block == IN) else { continue };
            let last = row.iter().rposition(|&block| block == IN).unwrap_or(first);
            let in_row = Rect::new(blocks.x + first as i32, y, (last - first + 1) as i32, 1);
            found = match found {
                Some(above) => Some(above.union(in_row)),
                None => Some(in_row),
            };
        }
        match found {
            Some(found) => found.scaled(SIDE).intersection(rect),
            None => Rect::default(),
        }
    }

    /// The set as rectangles that do not overlap, in reading order. Each is one block high.
    pub fn strips(&self) -> Vec<Rect> {
        let mut strips = Vec::new();
        for (y, &is_used) in (0..).zip(&self.is_row_used) {
            if !is_used {
                continue;
            }
            let row = self.map.row(y);
            let mut x = run_length(row, OUT);
            while x < row.len() {
                let length = run_length(&row[x..], IN);
                let blocks = Rect::new(x as i32, y, length as i32, 1);
                strips.push(blocks.scaled(SIDE).intersection(self.canvas));
                x += length;
                x += run_length(&row[x..], OUT);
            }
        }
        strips
    }

    /// Empties the set.
    pub fn clear(&mut self) {
        let width = self.map.size().width;
        for (y, is_used) in (0..).zip(&mut self.is_row_used) {
            if *is_used {
                self.map.span_mut(0, y, width).fill(OUT);
                *is_used = false;
            }
        }
    }
}

/// Some pixels of a row that are all inside a set, or all outside it.
pub struct Membership {
    pub is_inside: bool,
    pub length: i32,
}

/// The columns and rows of the blocks that `rect` reaches into. `rect` must lie on the canvas.
#[inline]
fn blocks_of(rect: Rect) -> Rect {
    let first = |edge: i32| edge.div_euclid(SIDE);
    let end = |edge: i32| (edge + SIDE - 1).div_euclid(SIDE);
    Rect::from_edges(first(rect.x), first(rect.y), end(rect.right()), end(rect.bottom()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The canvas has 6x3 blocks, and cuts the last column and row short. The first two rectangles
    /// fill columns 1 and 2 of rows 0 and 1. The third fills column 5 of rows 1 and 2.
    fn example() -> BlockSet {
        let mut set = BlockSet::new(Size { width: 45, height: 20 });
        for rect in [Rect::new(9, 7, 8, 2), Rect::new(15, 0, 2, 2), Rect::new(44, 15, 9, 9)] {
            set.insert(rect);
        }
        set
    }

    #[test]
    fn rectangles_become_whole_blocks_that_end_with_the_canvas() {
        let mut set = example();
        let expected = [[8, 0, 16, 8], [8, 8, 16, 8], [40, 8, 5, 8], [40, 16, 5, 4]];
        assert_eq!(set.strips(), expected.map(|[x, y, w, h]| Rect::new(x, y, w, h)));
        set.clear();
        assert_eq!(set.strips(), []);
    }

    #[test]
    fn the_part_of_a_rectangle_is_cut_down_to_the_blocks_of_the_set() {
        let set = example();
        assert_eq!(set.part_of(Rect::new(2, 3, 30, 17)), Rect::new(8, 3, 16, 13));
        assert!(set.part_of(Rect::new(24, 0, 16, 20)).is_empty());
    }
}
