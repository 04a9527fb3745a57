//! Finds patches: the connected areas of `true` in a rectangle of flags, such as the walls of a
//! picture.

use std::ops::Range;

use super::plane::{Bounds, Plane, runs};

/// A group of `true` flags that are joined by moves up, down, left and right.
#[derive(Clone, Debug)]
pub struct FlagPatch {
    /// How many flags it has.
    pub size: usize,
    pub bounds: Bounds,
}

impl FlagPatch {
    /// The middle of its bounds.
    pub fn centre(&self) -> [usize; 2] {
        self.bounds.clone().map(|span| (span.start + span.end - 1) / 2)
    }
}

/// A stretch of `true` flags in one row.
struct Run {
    columns: Range<u32>,
    /// The index of the run's patch. Until the patches are known, this field holds the run's number
    /// instead, counted in reading order.
    patch: u32,
}

/// Every patch of a plane. It works on runs of flags, so that large pictures are quick.
pub struct Patches {
    /// The patches are in the reading order of their first flags.
    pub patches: Vec<FlagPatch>,
    runs_by_row: Vec<Vec<Run>>,
}

impl Patches {
    /// Finds the patches of `plane`.
    pub fn of(plane: &Plane<bool>) -> Self {
        let (mut runs_by_row, mut parents) = join_runs(plane);
        let mut patches: Vec<FlagPatch> = Vec::new();
        // To save memory, each run's entry in `parents` is overwritten with the index of its patch.
        for (y, row) in runs_by_row.iter_mut().enumerate() {
            for run in row {
                let columns = run.columns.start as usize..run.columns.end as usize;
                let number = run.patch as usize;
                let parent = parents[number] as usize;
                if parent == number {
                    run.patch = patches.len() as u32;
                    patches.push(FlagPatch { size: 0, bounds: [columns.clone(), y..y] });
                } else {
                    // The parent is an earlier run, whose entry has been replaced by its patch.
                    run.patch = parents[parent];
                }
                parents[number] = run.patch;
                let patch = &mut patches[run.patch as usize];
                patch.size += columns.len();
                let [patch_columns, patch_rows] = &mut patch.bounds;
                patch_columns.start = patch_columns.start.min(columns.start);
                patch_columns.end = patch_columns.end.max(columns.end);
                patch_rows.end = y + 1;
            }
        }
        Self { patches, runs_by_row }
    }

    /// How many flags all the patches have.
    pub fn total_size(&self) -> usize {
        self.patches.iter().map(|patch| patch.size).sum()
    }

    /// The index of the patch that holds `x`, `y`.
    pub fn index_at(&self, [x, y]: [usize; 2]) -> Option<usize> {
        let row = &self.runs_by_row[y];
        let runs_to_left = row.partition_point(|run| run.columns.end as usize <= x);
        let run = row.get(runs_to_left)?;
        if run.columns.start as usize <= x { Some(run.patch as usize) } else { None }
    }

    /// Whether one patch holds both places.
    pub fn joins(&self, from: [usize; 2], to: [usize; 2]) -> bool {
        self.index_at(from).is_some() && self.index_at(from) == self.index_at(to)
    }

    /// The index of the patch with the most flags.
    pub fn largest(&self) -> Option<usize> {
        (0..self.patches.len()).max_by_key(|&index| self.patches[index].size)
    }

    /// The place in the patch at `index` that is nearest to `x`, `y`.
    pub fn nearest(&self, index: usize, [x, y]: [usize; 2]) -> Option<[usize; 2]> {
        let mut nearest = None;
        let mut least = usize::MAX;
        let [_, rows] = self.patches[index].bounds.clone();
        for row in rows {
            for run in self.runs_by_row[row].iter().filter(|run| run.patch as usize == index) {
                let column = x.clamp(run.columns.start as usize, run.columns.end as usize - 1);
                let squared_distance = column.abs_diff(x).pow(2) + row.abs_diff(y).pow(2);
                if squared_distance < least {
                    nearest = Some([column, row]);
                    least = squared_distance;
                }
            }
        }
        nearest
    }
}

/// Numbers the runs of `plane`, and joins those that touch by union-find. Returns the runs of each
/// row, and the parent of each run. A parent is an earlier run of the patch, or the run itself.
fn join_runs(plane: &Plane<bool>) -> (Vec<Vec<Run>>, Vec<u32>) {
    let mut parents: Vec<u32> = Vec::new();
    let mut runs_by_row: Vec<Vec<Run>> = Vec::with_capacity(plane.height);
    for y in 0..plane.height {
        let mut above = runs_by_row.last().map_or(&[][..], Vec::as_slice);
        let mut row = Vec::new();
        for columns in runs(plane.row(y)) {
            let columns = columns.start as u32..columns.end as u32;
            let number = parents.len() as u32;
            parents.push(number);
            // A run above that ends to the left of this run cannot touch a later run either.
            let to_left = above.iter().take_while(|run| run.columns.end <= columns.start).count();
            above = &above[to_left..];
            for touching in above.iter().take_while(|run| run.columns.start < columns.end) {
                let first = root(&mut parents, touching.patch);
                let second = root(&mut parents, number);
                // The earlier root becomes the parent of the later, which `Patches::of` relies on.
                parents[first.max(second) as usize] = first.min(second);
            }
            row.push(Run { columns, patch: number });
        }
        runs_by_row.push(row);
    }
    (runs_by_row, parents)
}

/// The first run of the patch that `run` belongs to. On the way, each run that is visited is
/// pointed at its grandparent, which makes the next search shorter.
fn root(parents: &mut [u32], mut run: u32) -> u32 {
    while parents[run as usize] != run {
        parents[run as usize] = parents[parents[run as usize] as usize];
        run = parents[run as usize];
    }
    run
}
