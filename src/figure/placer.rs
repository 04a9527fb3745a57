//! Finds the place where a piece of text hides least. It serves callouts, and the names and
//! edge weights of a graph.
//!
//! The placer divides part of the picture into small squares, and remembers what is drawn on
//! each. Its caller offers several places, and gives each a penalty. A place's score is its penalty
//! plus the cost of what it would cover, and the place with the lowest score is the best.
//!
//! A graph's edge may be covered by the text that belongs to it, such as its weight. For such text
//! the caller gives the number of that edge as `home_edge`.

use crate::draw::{PixelPoint, Rect};

/// The cost of covering one square of a line. Other costs and penalties are relative to this.
pub const COST_OF_A_LINE: u32 = 60;
/// The cost of covering one square that should preferably stay free: see [`Cover::Faint`].
const COST_OF_FAINT: u32 = 1;
/// A leader, the line from a callout's ring to its text, is thin. So the cost of the squares that
/// it crosses is divided by this number.
const LEADER_DISCOUNT: u32 = 5;
/// A line is sampled at points that are about this many pixels apart.
const POINT_SPACING: i32 = 3;
/// The first points of a leader lie on the ring from which it starts, and are passed over.
const POINTS_ON_RING: usize = 3;

/// What is drawn on a square, from what matters least to what matters most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    Nothing,
    /// The space beside the graph's edge with this number, and beside no other. Only the label of
    /// that edge is welcome there.
    Margin(u16),
    /// What is better left free, such as a cell that the search has reached, or a label's margin.
    Faint,
    /// A graph's edge with this number, and no other line. The label of that edge may lie on it.
    Edge(u16),
    /// Any other line, or several.
    Line,
    /// Text, a marker or a node, which must never be covered.
    Solid,
}

/// A place that the caller offers for the text.
#[derive(Clone, Copy)]
pub struct Choice {
    pub place: Rect,
    /// What counts against it, whatever it covers.
    pub penalty: u32,
    /// The ends of the leader that it would have. A leader may cross lines, but nothing solid.
    pub leader: Option<[PixelPoint; 2]>,
    /// The place is rejected if what it covers costs more than this.
    pub most_cost: u32,
}

impl Choice {
    /// A place with no leader, which may cover anything that is not solid.
    pub fn at(place: Rect, penalty: u32) -> Self {
        Self { place, penalty, leader: None, most_cost: u32::MAX }
    }
}

/// The choice that was best.
#[derive(Clone, Copy)]
pub struct Best {
    /// Its number among the choices.
    pub index: usize,
    /// Its penalty, plus the cost of all that it covers and crosses.
    pub score: u32,
}

/// A part of the picture in small squares, and what is drawn on each.
#[derive(Clone)]
pub struct Placer {
    room: Rect,
    /// The side of a square, in pixels.
    side: i32,
    columns: usize,
    squares: Vec<Cover>,
}

impl Placer {
    /// An empty `room`, in squares of `side` pixels. All that is placed stays within it.
    pub fn new(room: Rect, side: i32) -> Self {
        let columns = (room.width.max(0) / side + 1) as usize;
        let rows = (room.height.max(0) / side + 1) as usize;
        Self { room, side, columns, squares: vec![Cover::Nothing; columns * rows] }
    }

    pub fn room(&self) -> Rect {
        self.room
    }

    /// The side of a square, in pixels.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// Notes that `cover` is drawn in `rect`.
    pub fn add(&mut self, rect: Rect, cover: Cover) {
        for row in self.rows_under(rect) {
            for square in &mut self.squares[row] {
                // A square that two edges share belongs to neither.
                *square = match (*square, cover) {
                    (Cover::Edge(first), Cover::Edge(second)) if first != second => Cover::Line,
                    (Cover::Margin(first), Cover::Margin(second)) if first != second => {
                        Cover::Faint
                    }
                    _ => cover.max(*square),
                };
            }
        }
    }

    /// Notes that `cover` is drawn along a straight line of this `width` between these `ends`.
    pub fn add_line(&mut self, ends: [PixelPoint; 2], width: i32, cover: Cover) {
        for point in points_along(ends) {
            // A negative inset makes the pixel grow.
            self.add(Rect::of_pixel(point).inset(-width / 2), cover);
        }
    }

    /// Whether `rect` has no line in it, and nothing solid.
    pub fn is_clear_under(&self, rect: Rect) -> bool {
        let is_clear = |square: &Cover| *square <= Cover::Faint;
        self.rows_under(rect).all(|row| self.squares[row].iter().all(is_clear))
    }

    /// Like [`best`](Self::best), but it considers only the `choices` that cover no line.
    pub fn best_off_lines(&self, choices: &[Choice], home_edge: Option<u16>) -> Option<Best> {
        self.best_of(choices, home_edge, |choice| self.is_clear_under(choice.place))
    }

    /// The best of `choices`, or `None` if all are rejected. It costs nothing to cover `home_edge`.
    pub fn best(&self, choices: &[Choice], home_edge: Option<u16>) -> Option<Best> {
        self.best_of(choices, home_edge, |_| true)
    }

    fn best_of(
        &self,
        choices: &[Choice],
        home_edge: Option<u16>,
        is_allowed: impl Fn(&Choice) -> bool,
    ) -> Option<Best> {
        // The lowest penalties are tried first. Once a penalty alone reaches the best score so far,
        // no later choice can win.
        let mut order: Vec<usize> = (0..choices.len()).collect();
        order.sort_by_key(|&index| choices[index].penalty);
        let mut best = None;
        let mut score_to_beat = u32::MAX;
        for index in order {
            let choice = &choices[index];
            if choice.penalty >= score_to_beat {
                break;
            }
            let highest_winning_cost = score_to_beat - choice.penalty - 1;
            if is_allowed(choice)
                && let Some(cost) = self.cost_of_choice(choice, home_edge, highest_winning_cost)
            {
                score_to_beat = choice.penalty + cost;
                best = Some(Best { index, score: score_to_beat });
            }
        }
        best
    }

    /// The cost of all that `choice` covers and crosses. The result is `None` if the cost is above
    /// `budget` or the choice's own limit, or if the choice leaves the room or hits a solid square.
    fn cost_of_choice(&self, choice: &Choice, home_edge: Option<u16>, budget: u32) -> Option<u32> {
        if !self.room.holds(choice.place) {
            return None;
        }
        let mut cost = self.cost_of(choice.place, home_edge, budget.min(choice.most_cost))?;
        if let Some(leader) = choice.leader {
            let mut crossing_cost = 0;
            for point in points_along(leader).skip(POINTS_ON_RING) {
                crossing_cost += self.cost_of(Rect::of_pixel(point), home_edge, u32::MAX)?;
            }
            cost += crossing_cost / LEADER_DISCOUNT;
        }
        if cost <= budget { Some(cost) } else { None }
    }

    /// The cost of covering `rect`. The result is `None` if the cost is above `budget`, or if
    /// `rect` holds something solid.
    fn cost_of(&self, rect: Rect, home_edge: Option<u16>, budget: u32) -> Option<u32> {
        let mut cost = 0;
        for row in self.rows_under(rect) {
            for &square in &self.squares[row] {
                cost += match square {
                    Cover::Nothing => 0,
                    Cover::Margin(edge) | Cover::Edge(edge) if Some(edge) == home_edge => 0,
                    Cover::Margin(_) | Cover::Faint => COST_OF_FAINT,
                    Cover::Edge(_) | Cover::Line => COST_OF_A_LINE,
                    Cover::Solid => return None,
                };
            }
            if cost > budget {
                return None;
            }
        }
        Some(cost)
    }

    /// For each row of squares that `rect` touches, the indices of those squares.
    fn rows_under(&self, rect: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let part = rect.intersection(self.room).moved(-self.room.x, -self.room.y);
        let mut rows = 0..0;
        let mut columns = 0..0;
        if !part.is_empty() {
            rows = (part.y / self.side) as usize..((part.bottom() - 1) / self.side + 1) as usize;
            columns = (part.x / self.side) as usize..((part.right() - 1) / self.side + 1) as usize;
        }
        let row_length = self.columns;
        rows.map(move |row| row * row_length + columns.start..row * row_length + columns.end)
    }
}

/// Points at even steps from one end of a line to the other, with both ends among them.
fn points_along([from, to]: [PixelPoint; 2]) -> impl Iterator<Item = PixelPoint> {
    let span = to - from;
    let longer_side = span.x.abs().max(span.y.abs());
    let steps = (longer_side / POINT_SPACING).max(1);
    (0..=steps).map(move |index| from + span * index / steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Seed;

    /// With squares of one pixel, the cost of a place can be counted pixel by pixel.
    #[test]
    fn the_best_choice_is_the_one_that_counting_every_pixel_finds() {
        for seed in 0..200 {
            let mut random = Seed(seed).stream("placer");
            let mut random_rect = |longest_side: usize| {
                let [x, y, width, height] =
                    [40, 30, longest_side, longest_side].map(|end| random.below(end) as i32);
                Rect::new(x, y, width + 1, height + 1)
            };
            let room = Rect::new(2, 3, 40, 30);
            let drawn = [Cover::Faint, Cover::Line, Cover::Line, Cover::Solid]
                .map(|cover| (random_rect(25), cover));
            // The penalties are scrambled, so that the choices are not already in their order.
            let choices: Vec<Choice> =
                (0..12).map(|index| Choice::at(random_rect(9), index * 37 % 100)).collect();
            let mut placer = Placer::new(room, 1);
            for (place, cover) in drawn {
                placer.add(place, cover);
            }

            let score = |choice: &Choice| {
                let mut total = choice.penalty;
                for y in choice.place.y..choice.place.bottom() {
                    for x in choice.place.x..choice.place.right() {
                        let pixel = Rect::new(x, y, 1, 1);
                        let has = |kind| {
                            drawn.iter().any(|&(place, cover)| cover == kind && place.holds(pixel))
                        };
                        if has(Cover::Solid) || !room.holds(pixel) {
                            return None;
                        }
                        if has(Cover::Line) {
                            total += COST_OF_A_LINE;
                        } else if has(Cover::Faint) {
                            total += COST_OF_FAINT;
                        }
                    }
                }
                Some(total)
            };
            let found = placer.best(&choices, None);
            assert_eq!(
                found.map(|best| best.score),
                choices.iter().filter_map(score).min(),
                "seed {seed}"
            );
            assert_eq!(
                found.map(|best| best.score),
                found.and_then(|best| score(&choices[best.index]))
            );
        }
    }
}
