//! The lines that agents follow. While a plan plays, each agent's way ahead is drawn, but only if
//! the agents are few. At the end, every route is drawn whole.
//!
//! Each agent's line runs in a *lane*, a little off the middles of the cells, so that lines which
//! share a corridor can all be seen. Widths here are in quarters of a pixel.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::marks::{AgentInks, Detail, HUES, MarkMaker};
use crate::draw::{GroupId, ItemId, Picture, QUARTERS, QuarterPoint, Rect, Shape};
use crate::figure::surface::{SurfaceView, Way};
use crate::space::Cell;
use crate::trace::Plan;

/// Which parts of the routes are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Nothing,
    /// The parts that still lie ahead at this time, which need not be a whole number.
    After(f64),
    All,
}

/// The line of one move.
struct Stretch {
    /// The agent whose colour it has.
    agent: usize,
    /// The last time at which that agent makes this move. [`Shown::After`] needs it to rub out
    /// what lies behind the agent. A crowd shares its lines, and never uses `Shown::After`.
    time: usize,
    /// Where it runs, in its lane.
    way: Way,
}

/// The lines that leave one cell, and the item that shows them.
struct Departures {
    item: ItemId,
    stretches: Vec<Stretch>,
}

/// The lines of one plan.
pub struct Routes<'a> {
    plan: &'a Plan,
    marks: MarkMaker,
    lanes: Lanes,
    departures: BTreeMap<Cell, Departures>,
    shown: Shown,
}

/// How the lines of a plan share the width of a cell.
#[derive(Clone, Copy)]
struct Lanes {
    count: usize,
    /// The distance from one lane to the next.
    gap: i32,
    line_width: i32,
}

impl Lanes {
    /// The lanes of `plan`, in cells whose agents have this `radius`.
    fn of(plan: &Plan, radius: i32) -> Self {
        // Lines and lanes lie on whole pixels, which keeps them sharp.
        let in_whole_pixels = |length: i32| (length / QUARTERS).max(1) * QUARTERS;
        let detail = Detail::of(plan);
        // The more agents there are, the thinner are their lines.
        let line_width = match detail {
            Detail::Few => in_whole_pixels(radius / 5),
            Detail::Crowd => in_whole_pixels(radius / 8),
            Detail::Dots => QUARTERS,
        };
        // Lines may touch, except when the agents are dots. Then the lines are so many that they
        // would run together into one band.
        let least_gap = if detail == Detail::Dots { 2 * QUARTERS } else { line_width };
        // The lanes spread over three quarters of an agent's disc, so each line starts under it.
        let room = radius * 3 / 2;
        // There is one more lane than there are gaps.
        let lanes_that_fit = (room / least_gap + 1) as usize;
        let count = lanes_that_fit.min(plan.agents.len()).min(HUES);
        let gap_count = (count as i32 - 1).max(1);
        let gap_that_fills_room = in_whole_pixels(room / gap_count);
        // The space between two lines is never wider than a line.
        let most_gap = 2 * line_width;
        Self { count, gap: gap_that_fills_room.min(most_gap), line_width }
    }

    /// How far the lane of `agent` lies from the middle of a cell. The offset is the same across
    /// and down, so that a line stays in its lane round a corner.
    fn offset(&self, agent: usize) -> QuarterPoint {
        // The agents take `HUES` colours in turn, and those of one colour share a lane.
        let lane = (agent % HUES % self.count) as i32;
        let last_lane = self.count as i32 - 1;
        // The lanes are centred on the cell: four of them lie at -3, -1, 1 and 3 half gaps.
        let half_gaps = 2 * lane - last_lane;
        let distance = half_gaps * self.gap / 2;
        QuarterPoint::new(distance, distance)
    }
}

impl<'a> Routes<'a> {
    /// Adds the items for the lines of `plan` to `group`.
    pub fn new(
        plan: &'a Plan,
        marks: MarkMaker,
        surface: &dyn SurfaceView,
        group: GroupId,
        picture: &mut Picture,
    ) -> Self {
        let lanes = Lanes::of(plan, marks.radius);
        let mut by_cell: BTreeMap<Cell, Vec<Stretch>> = BTreeMap::new();
        for LastMove { ends, agent, time } in last_moves(plan) {
            // A move that is cropped away has no way.
            if let Some(way) = surface.way(ends) {
                let way = way.moved_by(lanes.offset(agent)).on_whole_pixels(lanes.line_width);
                by_cell.entry(ends[0]).or_default().push(Stretch { agent, time, way });
            }
        }
        let mut departures = BTreeMap::new();
        for (cell, stretches) in by_cell {
            let bounds = stretches.iter().map(|stretch| stretch.way.bounds(lanes.line_width));
            let item = picture.add_item(group, bounds.reduce(Rect::union).unwrap_or_default());
            departures.insert(cell, Departures { item, stretches });
        }
        Self { plan, marks, lanes, departures, shown: Shown::Nothing }
    }

    /// Where the route of `agent` lies, measured from the middle of a cell.
    pub fn offset(&self, agent: usize) -> QuarterPoint {
        self.lanes.offset(agent)
    }

    pub fn show(&mut self, shown: Shown, picture: &mut Picture) {
        let before = std::mem::replace(&mut self.shown, shown);
        if before == shown {
            return;
        }
        let cells = match (before, shown) {
            // Only the lines that the agents are on between the two times can have changed.
            (Shown::After(then), Shown::After(now)) => {
                let earlier = then.min(now) as usize;
                let later = then.max(now) as usize;
                self.cells_during(earlier..=later)
            }
            _ => self.departures.keys().copied().collect(),
        };
        let mut shapes = Vec::new();
        for cell in cells {
            let Some(departures) = self.departures.get(&cell) else { continue };
            shapes.clear();
            for stretch in &departures.stretches {
                self.draw(stretch, &mut shapes);
            }
            picture.show_item(departures.item, &shapes);
        }
    }

    /// The cells that any agent is on at these `times`.
    fn cells_during(&self, times: RangeInclusive<usize>) -> Vec<Cell> {
        let mut cells = Vec::new();
        for agent in 0..self.plan.agents.len() {
            cells.extend(times.clone().map(|time| self.plan.cell_at(agent, time)));
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Adds as much of `stretch` as is shown to `shapes`.
    fn draw(&self, stretch: &Stretch, shapes: &mut Vec<Shape>) {
        // The agent has passed this share of the stretch. At 1 or more, nothing is left to draw.
        let share_behind = match self.shown {
            Shown::Nothing => return,
            Shown::After(now) => (now - stretch.time as f64).max(0.0),
            Shown::All => 0.0,
        };
        let ink = AgentInks::of(stretch.agent, &self.marks.theme).line;
        shapes.extend(stretch.way.line(share_behind..1.0, self.lanes.line_width, ink));
    }
}

/// The last time that an agent makes a certain move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LastMove {
    agent: usize,
    /// The time at which it sets out.
    time: usize,
    ends: [Cell; 2],
}

/// Each distinct move of each agent, with the last time that it is made. In a crowd, agents of one
/// colour count as one agent, since their lines would lie exactly on each other.
fn last_moves(plan: &Plan) -> Vec<LastMove> {
    let is_line_shared = Detail::of(plan) != Detail::Few;
    let mut last_times = FxHashMap::default();
    for (agent, path) in plan.paths.iter().enumerate() {
        // The first agent of each colour stands for all that have it.
        let owner = if is_line_shared { agent % HUES } else { agent };
        for (time, pair) in path.windows(2).enumerate() {
            if pair[0] != pair[1] {
                last_times.insert((owner, [pair[0], pair[1]]), time);
            }
        }
    }
    let mut moves = Vec::new();
    for ((agent, ends), time) in last_times {
        moves.push(LastMove { agent, time, ends });
    }
    moves.sort_unstable();
    moves
}
