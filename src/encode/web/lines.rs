//! Takes walls, paths and other lines out of tiles, and makes each a target of its own:
//! a thing in the log that is shown and hidden by itself.
//!
//! A browser may show a picture at any size, so the edge of a tile can fall anywhere in a
//! pixel. A line that stayed in its tiles would have to keep to whole pixels, and a thin one
//! could then vanish. If it had smooth edges instead, it would thicken each time that a tile is
//! painted over it. A line that is taken out is painted once, above all the tiles, and stays for
//! as long as any tile has it.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::log::{Change, ChangeLog, ContentId, Contents, LoggedFrame, Part, TargetId, TargetKind};
use crate::draw::{Ink, Layer, PixelPoint, Shape};

/// The same animation, with the lines taken out of each group whose kind `is_split`.
///
/// The lines are not all known until the last frame. So this first follows all the frames,
/// and then [`rebuild`] gives the lines their targets.
pub(super) fn taken_apart(mut log: ChangeLog, is_split: impl Fn(TargetKind) -> bool) -> ChangeLog {
    if !log.groups.iter().any(|group| is_split(group.kind)) {
        return log;
    }
    let mut splitter = Splitter { shown: vec![None; log.origins.len()], ..Splitter::default() };
    let nothing = log.contents.add_shapes(&[]);
    for (index, group) in log.groups.iter_mut().enumerate() {
        if is_split(group.kind) {
            // The border holds the outer halves of the walls around the maze. Each half gets one
            // use that is never taken away, so it is always shown.
            for Part { shape, .. } in log.contents.parts_of(group.border) {
                splitter.lines.add_uses(Line { group: index, layer: Layer::Wall, shape }, 1);
            }
            group.border = nothing;
        }
    }

    let mut frames = Vec::new();
    for frame in std::mem::take(&mut log.frames) {
        let mut others = Vec::new();
        for change in frame.changes {
            let group = log.group_of(change.target);
            if is_split(log.groups[group].kind) {
                if let Some(change_to_rest) = splitter.change_slot(&mut log, group, change) {
                    others.push(change_to_rest);
                }
            } else {
                others.push(change);
            }
        }
        let lines = splitter.lines.take_changes();
        frames.push(SplitFrame { seconds: frame.seconds, others, lines });
    }
    let lines: Vec<Line> = splitter.lines.usages.into_keys().collect();
    rebuild(&mut log, &lines, frames);
    log
}

/// A shape on the canvas, with the group and the layer that it comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Line {
    group: usize,
    layer: Layer,
    shape: Shape,
}

impl Line {
    /// Lines with the same key become one group.
    fn key(&self) -> (usize, Layer, Ink) {
        (self.group, self.layer, self.shape.ink())
    }
}

/// A line appears or goes. Lines are numbered in the order in which they first appear.
struct LineChange {
    line: usize,
    is_shown: bool,
}

/// The changes of one frame, before the lines have targets.
struct SplitFrame {
    seconds: f64,
    /// The changes to all that is not a line: the items, and what stays in the tiles.
    others: Vec<Change>,
    lines: Vec<LineChange>,
}

/// How many tiles have a line now, and whether the previous frame showed it.
#[derive(Default)]
struct Usage {
    tiles: i32,
    was_shown: bool,
}

/// Counts the tiles that have each line.
#[derive(Default)]
struct LineCounts {
    usages: IndexMap<Line, Usage, FxBuildHasher>,
    /// The lines whose count has changed in this frame.
    touched: Vec<usize>,
}

impl LineCounts {
    /// Adds `gain`, which is 1 or -1, to the number of tiles that have `line`.
    fn add_uses(&mut self, line: Line, gain: i32) {
        let entry = self.usages.entry(line);
        self.touched.push(entry.index());
        entry.or_default().tiles += gain;
    }

    /// Ends a frame, and returns the lines that appeared or went in it.
    fn take_changes(&mut self) -> Vec<LineChange> {
        let mut changes = Vec::new();
        for line in self.touched.drain(..) {
            let usage = &mut self.usages[line];
            let is_shown = usage.tiles > 0;
            if is_shown != usage.was_shown {
                usage.was_shown = is_shown;
                changes.push(LineChange { line, is_shown });
            }
        }
        changes
    }
}

/// A tile that is split into its lines and the `rest`, which stays in its slot.
struct SplitTile {
    rest: ContentId,
    lines: IndexSet<(Layer, Shape), FxBuildHasher>,
}

impl SplitTile {
    fn of(tile: ContentId, contents: &mut Contents) -> Self {
        let has_layer =
            |layer: Layer| contents.parts_of(tile).any(|part| part.layer == Some(layer));
        // A trail is a faint or a strong line from the middle of the cell.
        let has_trail = has_layer(Layer::Faint) || has_layer(Layer::Strong);
        let has_path = has_layer(Layer::Path);
        let mut rest = Vec::new();
        let mut lines = IndexSet::default();
        for part in contents.parts_of(tile) {
            // Every part of a tile has a layer.
            let Some(layer) = part.layer else { continue };
            // A mark that keeps within its cell can stay. But lines will lie above all tiles, so a
            // mark that belongs over a line is taken out as well, and counts as a line.
            let stays = match layer {
                Layer::Fill | Layer::Hatch => true,
                Layer::DotEdge | Layer::Dot | Layer::Parent => !has_trail,
                // A head marks where an algorithm stands. Unless it is a rectangle, it may be a
                // walker's arrow, which must lie over a disc that is taken out.
                Layer::Head => matches!(part.shape, Shape::Rect(..)) && !has_trail && !has_path,
                _ => false,
            };
            if stays {
                rest.push(part);
            } else {
                lines.insert((layer, part.shape));
            }
        }
        Self { rest: contents.add(rest), lines }
    }
}

/// Follows the slots from frame to frame.
#[derive(Default)]
struct Splitter {
    /// The tiles that have been split so far, so that none is split twice.
    tiles: FxHashMap<ContentId, SplitTile>,
    /// For each target, the whole tile that it shows.
    shown: Vec<Option<ContentId>>,
    lines: LineCounts,
}

impl Splitter {
    /// Counts the lines that a slot of `group` gains and loses by `change`. Returns the change to
    /// the `rest` of the slot's tile, or `None` if only lines differ.
    fn change_slot(&mut self, log: &mut ChangeLog, group: usize, change: Change) -> Option<Change> {
        let Change { target, content } = change;
        self.tiles.entry(content).or_insert_with(|| SplitTile::of(content, &mut log.contents));
        let new = &self.tiles[&content];
        let old_content = self.shown[target as usize].replace(content);
        let old = old_content.map(|content| &self.tiles[&content]);
        let no_lines = IndexSet::default();
        let old_lines = old.map_or(&no_lines, |old| &old.lines);

        let origin = log.origins[target as usize];
        for &(layer, shape) in old_lines.difference(&new.lines) {
            self.lines.add_uses(Line { group, layer, shape: shape.moved_by(origin) }, -1);
        }
        for &(layer, shape) in new.lines.difference(old_lines) {
            self.lines.add_uses(Line { group, layer, shape: shape.moved_by(origin) }, 1);
        }
        if old.is_some_and(|old| old.rest == new.rest) {
            return None;
        }
        Some(Change { target, content: new.rest })
    }
}

/// The targets, once the lines have joined them.
struct NewTargets {
    /// The new number of each target that was there before.
    of_old_target: Vec<TargetId>,
    /// The target of each line.
    of_line: Vec<TargetId>,
}

/// Adds a target to `log` for each of `lines`, and then adds the `frames`.
fn rebuild(log: &mut ChangeLog, lines: &[Line], frames: Vec<SplitFrame>) {
    let nothing = log.contents.add_shapes(&[]);
    let targets = insert_groups(log, lines, nothing);
    let contents: Vec<ContentId> =
        lines.iter().map(|line| log.contents.add_shapes(&[line.shape])).collect();
    for frame in frames {
        let mut changes = Vec::new();
        for Change { target, content } in frame.others {
            changes.push(Change { target: targets.of_old_target[target as usize], content });
        }
        for LineChange { line, is_shown } in frame.lines {
            let content = if is_shown { contents[line] } else { nothing };
            changes.push(Change { target: targets.of_line[line], content });
        }
        if log.frames.is_empty() {
            // The first frame must say what every target shows, so each line is added as hidden. If
            // a line is shown in this frame, the change that shows it comes first. The sort below
            // is stable, so that is the change that `dedup_by_key` keeps.
            for &target in &targets.of_line {
                changes.push(Change { target, content: nothing });
            }
        }
        changes.sort_by_key(|change| change.target);
        changes.dedup_by_key(|change| change.target);
        log.frames.push(LoggedFrame { seconds: frame.seconds, changes });
    }
}

/// Puts groups of `lines` just above the group that they came from, a layer at a time. That gives
/// all later targets new numbers, so every group is added again. `nothing` is the empty content.
fn insert_groups(log: &mut ChangeLog, lines: &[Line], nothing: ContentId) -> NewTargets {
    let mut in_order: Vec<usize> = (0..lines.len()).collect();
    in_order.sort_by_key(|&line| lines[line].key());
    // A batch holds the lines that have one key, and becomes one group.
    let mut batches = in_order.chunk_by(|&a, &b| lines[a].key() == lines[b].key()).peekable();

    let old_origins = std::mem::take(&mut log.origins);
    let mut targets = NewTargets { of_old_target: Vec::new(), of_line: vec![0; lines.len()] };
    for (index, group) in std::mem::take(&mut log.groups).into_iter().enumerate() {
        let origins = group.targets.map(|target| old_origins[target as usize]);
        targets.of_old_target.extend(log.add_group(group.kind, group.border, origins));
        while let Some(batch) = batches.next_if(|batch| lines[batch[0]].group == index) {
            let origins = batch.iter().map(|_| PixelPoint::ZERO);
            let added = log.add_group(TargetKind::Line, nothing, origins);
            for (&line, target) in batch.iter().zip(added) {
                targets.of_line[line] = target;
            }
        }
    }
    targets
}
