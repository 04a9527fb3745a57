//! Joins rectangles that touch, so that a wall is one shape and has no seams.

use super::Rect;

/// Replaces `rects` with fewer that cover the same pixels.
pub fn merge_rects(rects: &mut Vec<Rect>) {
    // Along rows, then along columns; the second round joins what the first lined up.
    for _ in 0..4 {
        rects.sort_unstable_by_key(|rect| (rect.y, rect.height, rect.x));
        rects.dedup_by(|next, run| {
            let continues = (next.y, next.height) == (run.y, run.height) && next.x <= run.right();
            if continues {
                run.width = run.width.max(next.right() - run.x);
            }
            continues
        });
        for rect in rects.iter_mut() {
            *rect = Rect::new(rect.y, rect.x, rect.height, rect.width);
        }
    }
}
