//! Finds a place on a picture where a plate of text hides least.

use rustc_hash::FxHashMap;

use super::Drawing;
use super::view::Plate;
use crate::draw::{Font, Form, QUARTERS, Rect, Shape, TextStyle};
use crate::replay::{Attention, Visit};

pub fn points_along([from, to]: [[i32; 2]; 2]) -> impl Iterator<Item = Rect> {
    let count = ((to[0] - from[0]).abs().max((to[1] - from[1]).abs()) / 3).max(1);
    (0..=count).map(move |index| {
        let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * index / count);
        Rect::new(x, y, 1, 1)
    })
}

/// What it costs to cover a square: never, a line, the path or a walker, and a cell that the search has reached.
pub const SOLID: u32 = 1 << 20;
const LINE: u32 = 60;
const REACHED: u32 = 1;

/// A part of the picture in small squares, each with the cost of covering it.
pub struct CoverCosts {
    room: Rect,
    side: i32,
    columns: usize,
    costs: Vec<u32>,
}

impl CoverCosts {
    pub fn new(room: Rect, side: i32) -> Self {
        let [columns, rows] =
            [room.width, room.height].map(|pixels| (pixels.max(0) / side + 1) as usize);
        Self { room, side, columns, costs: vec![0; columns * rows] }
    }

    /// The columns and the rows of the squares that `rect` touches.
    fn squares(&self, rect: Rect) -> [std::ops::Range<usize>; 2] {
        let part = rect.intersection(self.room).moved(-self.room.x, -self.room.y);
        let span = |from: i32, to: i32| {
            if part.is_empty() {
                0..0
            } else {
                (from / self.side) as usize..((to - 1) / self.side + 1) as usize
            }
        };
        [span(part.x, part.right()), span(part.y, part.bottom())]
    }

    pub fn add(&mut self, rect: Rect, cost: u32) {
        let [columns, rows] = self.squares(rect);
        for row in rows {
            self.costs[row * self.columns..][columns.clone()]
                .iter_mut()
                .for_each(|own| *own = cost.max(*own));
        }
    }

    pub fn add_drawing(
        &mut self,
        drawing: &Drawing<'_>,
        panel: usize,
        font: &Font,
        bounds: &mut FxHashMap<Form, Rect>,
    ) {
        let (room, board) = (self.room, drawing.board(panel));
        let items = drawing.picture().items().filter(|(_, item)| item.place.touches(room));
        for shape in items.flat_map(|(_, item)| &item.shapes) {
            let Shape::Form(form, at, _) = *shape else { continue };
            let [x, y] = at.pair();
            let [x, y] = [x / QUARTERS, y / QUARTERS];
            match form.centre_line() {
                Some(crate::draw::CentreLine { points, .. }) => {
                    let points: Vec<_> = points
                        .iter()
                        .map(|point| [x + point.x as i32, y + point.y as i32])
                        .collect();
                    points
                        .windows(2)
                        .flat_map(|pair| points_along([pair[0], pair[1]]))
                        .for_each(|point| self.add(point, LINE));
                }
                None => self.add(
                    bounds.entry(form).or_insert_with(|| font.bounds(form)).moved(x, y).inset(-1),
                    SOLID,
                ),
            }
        }
        let cost_of = |cell| match board.state(cell) {
            state if matches!(state.attention, Attention::Walker(_)) => Some((cell, LINE)),
            state if !state.path.is_empty() => Some((cell, LINE)),
            state => (state.visit != Visit::None).then_some((cell, REACHED)),
        };
        for (cell, cost) in board.history().maze.grid.open_cells().filter_map(cost_of) {
            drawing.place_of(panel, cell).into_iter().for_each(|place| self.add(place, cost));
        }
    }

    /// The plate near `ring` that covers least, in the largest letters that fit anywhere.
    pub fn best_plate(&self, text: &str, ring: Rect, font: &Font, em: i32) -> Option<Plate> {
        // The sums of all costs above and to the left of each corner give any rectangle's at once.
        let (stride, rows) = (self.columns + 1, self.costs.len() / self.columns);
        let mut sums = vec![0u64; stride * (rows + 1)];
        for (index, &cost) in self.costs.iter().enumerate() {
            let at = (index / self.columns + 1) * stride + index % self.columns + 1;
            sums[at] = u64::from(cost) + sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
        }
        let cost_of = |rect: Rect| {
            let [columns, rows] = self.squares(rect);
            let sum =
                |row: usize| sums[row * stride + columns.end] - sums[row * stride + columns.start];
            sum(rows.end) - sum(rows.start)
        };
        let mut best: Option<(u64, Plate)> = None;
        for style in [em * 11 / 10, em * 9 / 10].map(TextStyle::bold) {
            let mut wrappings: Vec<_> =
                [22, 15, 10, 7].into_iter().map(|ems| font.wrap(text, style, ems * em)).collect();
            wrappings.retain(|lines| {
                lines.join(" ").split_whitespace().eq(text.split_whitespace())
                    || !text.contains(' ')
            });
            let most_lines = wrappings.first().map_or(0, Vec::len).max(3);
            wrappings.retain(|lines| lines.len() <= most_lines);
            wrappings.dedup();
            for lines in wrappings {
                let (width, height) = (
                    font.widest(&lines, style) + style.size * 3 / 2,
                    lines.len() as i32 * style.line_height() + style.size / 2,
                );
                // One that lies mostly on the path, or hides much of a small grid, is better under it.
                let (squares, most_squares) =
                    (width * height / self.side.pow(2), self.costs.len() / 12);
                if squares as usize > most_squares {
                    continue;
                }
                let most_covered = u64::from(SOLID.min(squares as u32 * LINE / 2));
                let along = |from: i32, to: i32| (from + 2..to - 2).step_by(self.side as usize);
                for y in along(self.room.y, self.room.bottom() - height) {
                    for x in along(self.room.x, self.room.right() - width) {
                        let place = Rect::new(x, y, width, height);
                        let (covered, leader) = (cost_of(place), leader(ring, place));
                        let length = f64::from(
                            (leader[1][0] - leader[0][0]).pow(2)
                                + (leader[1][1] - leader[0][1]).pow(2),
                        )
                        .sqrt() as i32;
                        let mut cost =
                            covered / 4 + (length * 12 / em + lines.len() as i32 * 16) as u64;
                        if covered >= most_covered
                            || length < em * 2 / 3
                            || best.as_ref().is_some_and(|(least, _)| cost >= *least)
                        {
                            continue;
                        }
                        // The line may cross other lines, at a price, but no text.
                        let crossed = points_along(leader).skip(3).map(cost_of).sum::<u64>();
                        if crossed >= SOLID.into() {
                            continue;
                        }
                        cost += crossed / 20;
                        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                            best = Some((
                                cost,
                                Plate {
                                    place,
                                    lines: lines.clone(),
                                    style,
                                    leader: leader.map(Into::into),
                                },
                            ));
                        }
                    }
                }
            }
            if best.is_some() {
                break;
            }
        }
        best.map(|(_, plate)| plate)
    }
}

/// From the middle of the side of `ring` that faces `plate`, to the nearest point of that.
fn leader(ring: Rect, plate: Rect) -> [[i32; 2]; 2] {
    let gaps = [
        plate.x - ring.right(),
        ring.x - plate.right(),
        plate.y - ring.bottom(),
        ring.y - plate.bottom(),
    ];
    let [x, y] = ring.centre().pair().map(|quarters| quarters / QUARTERS);
    let from = match (0..4).max_by_key(|&side| gaps[side]).filter(|&side| gaps[side] > 0) {
        Some(0) => [ring.right(), y],
        Some(1) => [ring.x, y],
        Some(2) => [x, ring.bottom()],
        Some(_) => [x, ring.y],
        None => return [[x, y]; 2],
    };
    let inner = plate.inset(3);
    [from, [from[0].clamp(inner.x, inner.right()), from[1].clamp(inner.y, inner.bottom())]]
}
