//! What labels must keep clear of.

use rustc_hash::FxHashMap;

use crate::draw::Rect;

/// The side of the squares by which obstacles are looked up.
const SQUARE: i32 = 48;

/// What labels must keep clear of, and what they had better.
#[derive(Clone, Default)]
pub struct Obstacles {
    /// For each square: rectangles, each with whether it must be kept clear, and whose it is.
    squares: FxHashMap<[i32; 2], Vec<(Rect, bool, usize)>>,
    /// Of the places that were taken.
    pub worst_penalty: u32,
}

fn squares(rect: Rect) -> impl Iterator<Item = [i32; 2]> {
    let along = |from: i32, to: i32| from.div_euclid(SQUARE)..=to.div_euclid(SQUARE);
    along(rect.y, rect.bottom()).flat_map(move |y| along(rect.x, rect.right()).map(move |x| [x, y]))
}

impl Obstacles {
    /// Something that no label may touch.
    pub fn add_solid(&mut self, rect: Rect) {
        squares(rect).for_each(|square| {
            self.squares.entry(square).or_default().push((rect, true, usize::MAX))
        });
    }

    /// A point of line number `line`, which a label had better not lie on.
    pub fn add_line_point(&mut self, [x, y]: [i32; 2], line: usize) {
        let rect = Rect::new(x - 2, y - 2, 5, 5);
        self.squares
            .entry([x, y].map(|at| at.div_euclid(SQUARE)))
            .or_default()
            .push((rect, false, line));
    }

    /// Takes the best of `choices` that lies within `bounds` and touches nothing solid. Each
    /// comes with a penalty, and gains 4 for each point of a line under it but `own_line`.
    pub fn take_best(
        &mut self,
        choices: impl Iterator<Item = (Rect, u32)>,
        bounds: Rect,
        own_line: Option<usize>,
    ) -> Option<Rect> {
        let score = |(rect, penalty): (Rect, u32)| {
            let near = squares(rect).filter_map(|square| self.squares.get(&square)).flatten();
            let mut touched = near.filter(|(other, _, line)| {
                !other.intersection(rect).is_empty() && Some(*line) != own_line
            });
            let score = touched
                .try_fold(penalty, |score, (_, is_solid, _)| (!is_solid).then_some(score + 4))?;
            (rect.intersection(bounds) == rect).then_some((score, rect))
        };
        let (score, rect) = choices.filter_map(score).min_by_key(|&(score, ..)| score)?;
        self.add_solid(rect.inset(-1 - rect.height.min(rect.width) / 8));
        self.worst_penalty = self.worst_penalty.max(score);
        Some(rect)
    }
}
