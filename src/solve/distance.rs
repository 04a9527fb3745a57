//! Distances on square cells, to the nearest of any number of targets.

use crate::space::Cost;

/// The column and the row of a cell.
type Position = [u32; 2];

/// A way to turn the columns and the rows between two cells into a cost, in the units of [`Cost`].
pub enum Metric {
    /// Two cells are some columns and some rows apart. The cost is `long` times the larger of those
    /// counts, plus `short` times the smaller. With `long == short` it is Manhattan distance.
    Sum { long: u64, short: u64 },
    /// The straight line costs `unit` for each cell of its length.
    Line { unit: Cost },
    /// Like `Line`, for rules in which a `diagonal` move costs less than √2 straight moves. With
    /// a straight move's cost as its unit, the line would overestimate, so `unit` is `diagonal`
    /// divided by √2, rounded down. A line along a diagonal needs no rounding: it costs `diagonal`
    /// for each move.
    ShortenedLine { unit: Cost, diagonal: Cost },
}

impl Metric {
    #[inline(always)]
    fn between(&self, [x, y]: Position, [to_x, to_y]: Position) -> Cost {
        let across = x.abs_diff(to_x);
        let down = y.abs_diff(to_y);
        let longer = u64::from(across.max(down));
        let shorter = u64::from(across.min(down));
        match *self {
            Self::Sum { long, short } => Cost(longer * long + shorter * short),
            Self::ShortenedLine { diagonal, .. } if across == down => diagonal.times(longer),
            Self::Line { unit } | Self::ShortenedLine { unit, .. } => unit.along_line(across, down),
        }
    }
}

/// Measures the distance from any cell to the nearest of some targets.
pub struct Distance {
    metric: Metric,
    targets: Targets,
}

impl Distance {
    /// There must be at least one target.
    pub fn new(metric: Metric, mut targets: Vec<Position>) -> Self {
        Self { metric, targets: Targets::new(&mut targets) }
    }

    #[inline(always)]
    pub fn estimate(&self, from: Position) -> Cost {
        // A single target is the usual case. The box around it is that one cell.
        let has_one_target = self.targets.halves.is_none();
        if has_one_target {
            return self.metric.between(from, self.targets.top_left);
        }
        self.to_nearest(from, &self.targets, Cost::INFINITE)
    }

    /// The distance to the nearest of `targets`, or `best` if none is nearer than that.
    /// A group with no halves is one target, so the distance to its box is exact.
    fn to_nearest(&self, from: Position, targets: &Targets, mut best: Cost) -> Cost {
        let Some([first, second]) = targets.halves.as_deref() else {
            return best.min(self.to_box(from, targets));
        };
        let mut halves = [(self.to_box(from, first), first), (self.to_box(from, second), second)];
        // The nearer half goes first, since a target in it often rules out the farther half.
        halves.sort_by_key(|&(distance, _)| distance);
        for (lower_bound, half) in halves {
            if lower_bound < best {
                best = self.to_nearest(from, half, best);
            }
        }
        best
    }

    /// The distance to the nearest cell of the box around `targets`. No target is nearer.
    fn to_box(&self, [x, y]: Position, targets: &Targets) -> Cost {
        let [left, top] = targets.top_left;
        let [right, bottom] = targets.bottom_right;
        self.metric.between([x, y], [x.clamp(left, right), y.clamp(top, bottom)])
    }
}

/// Some targets, as a tree of the boxes around them. Finding the nearest of thousands of targets
/// then takes little longer than measuring the distance to one.
struct Targets {
    top_left: Position,
    bottom_right: Position,
    /// The targets in two groups, unless there is only one.
    halves: Option<Box<[Targets; 2]>>,
}

impl Targets {
    fn new(targets: &mut [Position]) -> Self {
        let [mut left, mut top] = targets[0];
        let [mut right, mut bottom] = targets[0];
        for &[x, y] in targets.iter() {
            left = left.min(x);
            top = top.min(y);
            right = right.max(x);
            bottom = bottom.max(y);
        }
        let mut halves = None;
        if targets.len() > 1 {
            // The box is cut across its longer side, with half of the targets in each part.
            let is_tall = bottom - top > right - left;
            let middle = targets.len() / 2;
            targets.select_nth_unstable_by_key(middle, |&[x, y]| if is_tall { y } else { x });
            let (first, second) = targets.split_at_mut(middle);
            halves = Some(Box::new([Self::new(first), Self::new(second)]));
        }
        Self { top_left: [left, top], bottom_right: [right, bottom], halves }
    }
}
