//! Sorts the changes of a log into what an SVG shows and hides together.
//!
//! A new tile covers the old tile in its slot. So the old tile may be hidden late, together with
//! other tiles that appeared in the same frame. The new content of an item or a line does not cover
//! the old content, which must therefore be hidden just when the new content comes.

use super::log::{Change, ChangeLog, TargetKind};

/// The frames in which something is shown.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Interval {
    pub from: usize,
    /// The first frame in which it is hidden, or the number of frames if it stays to the end.
    pub until: usize,
}

/// Changes that are shown and hidden together.
pub struct TimedChanges {
    pub interval: Interval,
    pub changes: Vec<Change>,
}

/// A change, and the frames until the next change to its target.
struct Lifetime {
    interval: Interval,
    change: Change,
}

/// For each group of `log`, what it shows and when. Later entries are drawn over earlier ones.
///
/// A browser keeps painting a covered tile until that tile is hidden. So time is cut into `periods`
/// equal periods, and a frame's tiles are hidden together only if they are covered in the same
/// period. More periods take more bytes, and leave less to paint.
pub fn by_group(log: &ChangeLog, periods: usize) -> Vec<Vec<TimedChanges>> {
    let mut groups = Vec::new();
    for (group, mut lifetimes) in log.groups.iter().zip(lifetimes_by_group(log)) {
        // Changes with the same key are shown and hidden together. The key says in which frame a
        // change appears, and when it ends. That end is a period for a tile, and otherwise a frame.
        let key = |lifetime: &Lifetime| {
            let Interval { from, until } = lifetime.interval;
            if group.kind.is_slot() {
                let last_frame = until - 1;
                let last_period = last_frame * periods / log.frames.len();
                (from, last_period)
            } else {
                (from, until)
            }
        };
        if group.kind == TargetKind::Item {
            // Items may overlap, and so must keep their order.
            lifetimes.sort_unstable_by_key(|lifetime| (lifetime.change.target, lifetime.interval));
        } else {
            lifetimes.sort_unstable_by_key(|lifetime| (key(lifetime), lifetime.change.target));
        }
        groups.push(lifetimes.chunk_by(|a, b| key(a) == key(b)).map(joined).collect());
    }
    groups
}

/// For each group of `log`, the lifetime of every change that shows something.
fn lifetimes_by_group(log: &ChangeLog) -> Vec<Vec<Lifetime>> {
    let mut groups: Vec<Vec<Lifetime>> = log.groups.iter().map(|_| Vec::new()).collect();
    // Going backwards, the next change to each target has always been seen already.
    let mut next_change = vec![log.frames.len(); log.origins.len()];
    for (from, frame) in log.frames.iter().enumerate().rev() {
        for &change in &frame.changes {
            let until = std::mem::replace(&mut next_change[change.target as usize], from);
            let has_shapes = log.contents.parts_of(change.content).next().is_some();
            if has_shapes {
                let interval = Interval { from, until };
                groups[log.group_of(change.target)].push(Lifetime { interval, change });
            }
        }
    }
    groups
}

/// Joins changes that begin in one frame. They are shown for as long as any of them is needed.
fn joined(lifetimes: &[Lifetime]) -> TimedChanges {
    let mut interval = lifetimes[0].interval;
    let mut changes = Vec::new();
    for lifetime in lifetimes {
        interval.until = interval.until.max(lifetime.interval.until);
        changes.push(lifetime.change);
    }
    TimedChanges { interval, changes }
}
