//! The way from the middle of one cell to the middle of a neighbour, as a walker or an agent goes.

use std::ops::Range;

use crate::draw::{Ink, QUARTERS, QuarterPoint, Rect, Shape};

/// A line through two or more points. A share says how far along it something is, from 0 at its
/// start to 1 at its end. Each straight piece takes an equal share, whatever its length.
pub struct Way {
    points: Vec<QuarterPoint>,
}

/// A straight part of a way.
pub struct Piece {
    pub ends: [QuarterPoint; 2],
    /// The shares of the whole way at which it begins and ends.
    pub shares: [f64; 2],
}

impl Way {
    pub fn straight(from: QuarterPoint, to: QuarterPoint) -> Self {
        Self { points: vec![from, to] }
    }

    /// The way that follows a curve. `point_at` gives its point at each share from 0 to 1.
    pub fn curved(point_at: impl Fn(f32) -> QuarterPoint) -> Self {
        const PIECES: usize = 8;
        Self { points: (0..=PIECES).map(|index| point_at(index as f32 / PIECES as f32)).collect() }
    }

    pub fn moved_by(mut self, offset: QuarterPoint) -> Self {
        for point in &mut self.points {
            *point = *point + offset;
        }
        self
    }

    /// The same way, moved so that a line of this `width` along it has its edges on whole pixels.
    /// The width is in quarters of a pixel. A curve stays as it is, since rounding would kink it.
    pub fn on_whole_pixels(mut self, width: i32) -> Self {
        let is_straight = self.piece_count() == 1;
        if is_straight {
            let half_width = QuarterPoint::new(width / 2, width / 2);
            for point in &mut self.points {
                *point = (*point - half_width).rounded().in_quarters() + half_width;
            }
        }
        self
    }

    fn piece_count(&self) -> usize {
        self.points.len() - 1
    }

    /// The point at this `share` of the way, from 0 to 1. Its offset from the start of its piece
    /// is rounded to whole pixels, so that a moving shape has the same smooth edge in every frame.
    pub fn point_at(&self, share: f64) -> QuarterPoint {
        if share >= 1.0 {
            return self.points[self.piece_count()];
        }
        let pieces_passed = share * self.piece_count() as f64;
        let piece = pieces_passed as usize;
        let share_of_piece = pieces_passed.fract();
        let from = self.points[piece];
        let whole_piece = self.points[piece + 1] - from;
        let part_of = |length: i32| {
            let pixels = f64::from(length) * share_of_piece / f64::from(QUARTERS);
            pixels.round() as i32 * QUARTERS
        };
        from + QuarterPoint::new(part_of(whole_piece.x), part_of(whole_piece.y))
    }

    /// The pieces between two shares of the way. There are none unless `first < last`.
    pub fn pieces(&self, first: f64, last: f64) -> Vec<Piece> {
        let count = self.piece_count() as f64;
        let mut pieces = Vec::new();
        for index in 0..self.piece_count() {
            let start_share = first.max(index as f64 / count);
            let end_share = last.min((index + 1) as f64 / count);
            if start_share < end_share {
                let shares = [start_share, end_share];
                pieces.push(Piece { ends: shares.map(|share| self.point_at(share)), shares });
            }
        }
        pieces
    }

    /// The line along these `shares` of the way, `width` quarters of a pixel wide.
    pub fn line(&self, shares: Range<f64>, width: i32, ink: Ink) -> Vec<Shape> {
        let pieces = self.pieces(shares.start, shares.end);
        pieces.into_iter().map(|piece| Shape::line(piece.ends, width, ink)).collect()
    }

    /// A rectangle that holds the way, when it is drawn `width` quarters of a pixel wide.
    pub fn bounds(&self, width: i32) -> Rect {
        // Two more pixels allow for its smooth edge, and for the rounding of its points.
        let reach = width / 2 + 2 * QUARTERS;
        let around = self.points.iter().map(|&point| Rect::around(point, reach));
        around.reduce(Rect::union).unwrap_or_default()
    }
}
