//! Joins rectangles that touch, so that a wall is one shape and has no seams.

use super::Rect;

/// Joining along columns can line up rectangles that then join along rows, so both kinds of
/// joining are done twice.
const ROUNDS: usize = 2;

/// Replaces `rects` with fewer rectangles that cover the same pixels.
pub fn merge_rects(rects: &mut Vec<Rect>) {
    for _ in 0..ROUNDS {
        join_along_rows(rects);
        transpose(rects);
        join_along_rows(rects);
        transpose(rects);
    }
}

/// Joins rectangles that have the same top and bottom, and that touch or overlap.
fn join_along_rows(rects: &mut Vec<Rect>) {
    rects.sort_unstable_by_key(|rect| (rect.y, rect.height, rect.x));
    // `dedup_by` removes `next` when this returns true. `kept` has then grown to cover it.
    rects.dedup_by(|next, kept| {
        let continues = next.y == kept.y && next.height == kept.height && next.x <= kept.right();
        if continues {
            kept.width = kept.width.max(next.right() - kept.x);
        }
        continues
    });
}

/// Swaps x and y, so that columns become rows.
fn transpose(rects: &mut [Rect]) {
    for rect in rects {
        *rect = Rect::new(rect.y, rect.x, rect.height, rect.width);
    }
}
