//! Straight lines between the middles of cells, which lie over the tiles.

use crate::draw::{Ink, QUARTERS, Rect, Shape};
use crate::figure::cells::CellStyle;
use crate::space::Cell;

/// A line on the canvas, in quarters of a pixel.
#[derive(Clone, Copy)]
pub struct CellLine([[i32; 2]; 2]);

impl CellLine {
    /// The part of the line between two cells that a grid in `place` shows, if any.
    pub fn between(ends: [Cell; 2], cells: &CellStyle, place: Rect) -> Option<Self> {
        let whole = Self(ends.map(|cell| cells.geometry.centre_of(cell, place)));
        let (Self([from, to]), mut shown) = (whole, [0.0_f64, 1.0]);
        let bounds = [[place.x, place.right()], [place.y, place.bottom()]];
        for axis in 0..2 {
            let [low, high] = bounds[axis].map(|edge| f64::from(edge * QUARTERS - from[axis]));
            match f64::from(to[axis] - from[axis]) {
                0.0 if low > 0.0 || high < 0.0 => return None,
                0.0 => {}
                run => {
                    let [a, b] = [low / run, high / run];
                    shown = [shown[0].max(a.min(b)), shown[1].min(a.max(b))];
                }
            }
        }
        (shown[0] < shown[1]).then(|| whole.part(shown))
    }

    /// From one share of its length to another.
    pub fn part(self, shares: [f64; 2]) -> Self {
        let Self([from, to]) = self;
        Self(shares.map(|share| {
            [0, 1]
                .map(|axis| from[axis] + (f64::from(to[axis] - from[axis]) * share).round() as i32)
        }))
    }

    /// What holds it, drawn with this `width`.
    pub fn place(self, width: i32) -> Rect {
        let [from, to] = self.0.map(|end| Rect::around(end.into(), width / 2 + QUARTERS));
        from.union(to)
    }

    pub fn shape(self, width: i32, ink: Ink) -> Shape {
        Shape::line(self.0.map(Into::into), width, ink)
    }
}
