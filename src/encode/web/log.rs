//! Every change of a picture, with its time.
//!
//! A picture has slots, which show the tiles of cells, and items, such as captions. They are
//! alike here: each is a *target*, which shows one *content* after another. A content is a
//! list of shapes, kept once however often it is shown.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::draw::{Group, Ink, Layer, Picture, PixelPoint, Rect, Shape, TileMap};

/// The number of a target. A higher one lies over a lower one.
pub(super) type TargetId = u32;
/// The number of a content among the [`Contents`].
pub(super) type ContentId = u32;

/// What happens before and after the changes.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Playback {
    /// Seconds for which the finished picture is shown before the first play.
    pub poster: f64,
    /// Seconds for which the finished picture is shown between two plays.
    pub hold: f64,
    /// How many times the animation plays; `None` means for ever.
    pub plays: Option<u16>,
}

/// One shape of a content.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Part {
    pub shape: Shape,
    /// The shape's layer, if it belongs to a tile.
    pub layer: Option<Layer>,
}

/// All the lists of shapes that are ever shown. Equal parts, and equal lists, are kept once.
#[derive(Default)]
pub(super) struct Contents {
    pub parts: IndexSet<Part, FxBuildHasher>,
    /// For each content, the indices of its shapes in `parts`.
    pub lists: IndexSet<Vec<u32>, FxBuildHasher>,
}

impl Contents {
    /// The number of the content that has these `parts`. It is added if it is new.
    pub fn add(&mut self, parts: impl IntoIterator<Item = Part>) -> ContentId {
        let mut list = Vec::new();
        for part in parts {
            let is_visible = part.shape.ink() != Ink::CLEAR;
            if is_visible {
                let (number, _is_new) = self.parts.insert_full(part);
                list.push(number as u32);
            }
        }
        let (id, _is_new) = self.lists.insert_full(list);
        id as ContentId
    }

    /// Adds a content that is not a tile.
    pub fn add_shapes(&mut self, shapes: &[Shape]) -> ContentId {
        self.add(shapes.iter().map(|&shape| Part { shape, layer: None }))
    }

    /// The shapes of `content`, in painting order.
    pub fn parts_of(&self, content: ContentId) -> impl Iterator<Item = Part> {
        self.lists[content as usize].iter().map(|&part| self.parts[part as usize])
    }
}

/// A target gets another content.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Change {
    pub target: TargetId,
    pub content: ContentId,
}

/// The changes that are made at one time.
pub(super) struct LoggedFrame {
    /// When the frame begins.
    pub seconds: f64,
    /// The changes, in the order of their targets.
    pub changes: Vec<Change>,
}

/// What the targets of a group are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TargetKind {
    /// Shapes that change together, such as a caption.
    Item,
    /// An item that moves about. Two such items seldom overlap, so their order does not matter.
    MovingItem,
    /// A square cell with this side. What its tiles draw outside that square is cut off.
    Square(i32),
    /// A hexagon or a triangle. It lies within this rectangle, which is measured from its origin.
    Polygon(Rect),
    /// A cell of a round maze. No other slot has its shape, so no other shows its tiles.
    RingCell,
    /// One shape that is either shown or hidden, such as a wall that `lines.rs` has taken out of
    /// the tiles.
    /// The lines of a group have one ink, so their order does not matter.
    Line,
}

impl TargetKind {
    fn of(map: &TileMap) -> Self {
        if let Some(side) = map.square_side() {
            Self::Square(side)
        } else if map.shares_tiles() {
            // All its slots are alike, so the first stands for them.
            Self::Polygon(map.bounds(0).moved_by(PixelPoint::ZERO - map.origin(0)))
        } else {
            Self::RingCell
        }
    }

    /// Whether each content covers the one before it, as the tiles in a slot do.
    pub fn is_slot(self) -> bool {
        !matches!(self, Self::Item | Self::MovingItem | Self::Line)
    }
}

/// Targets of one kind that follow one another.
pub(super) struct LoggedGroup {
    pub kind: TargetKind,
    pub targets: Range<TargetId>,
    /// The content that lies under the targets, and never changes.
    pub border: ContentId,
}

/// An animation as a list of changes. Its first frame names every target.
#[derive(Default)]
pub struct ChangeLog {
    pub(super) contents: Contents,
    /// The content that lies under all groups.
    pub(super) backdrop: ContentId,
    pub(super) groups: Vec<LoggedGroup>,
    /// For each target, the point that its shapes are measured from.
    pub(super) origins: Vec<PixelPoint>,
    pub(super) frames: Vec<LoggedFrame>,
    content_of_tile: Vec<ContentId>,
    target_of_item: Vec<TargetId>,
}

impl ChangeLog {
    /// Adds the latest update of `picture`, as a frame that begins after these `seconds`.
    pub fn add(&mut self, picture: &Picture, seconds: f64) {
        // A picture only adds to its tiles, so the new tiles are at the end of its list.
        let new_tiles = &picture.tiles()[self.content_of_tile.len()..];
        for tile in new_tiles {
            let parts = tile.iter().map(|&(layer, shape)| Part { shape, layer: Some(layer) });
            self.content_of_tile.push(self.contents.add(parts));
        }
        let is_first_frame = picture.is_new();
        let changes =
            if is_first_frame { self.add_targets(picture) } else { self.changes_of(picture) };
        self.frames.push(LoggedFrame { seconds, changes });
    }

    /// How many frames change anything.
    pub fn changing_frames(&self) -> usize {
        self.frames.iter().filter(|frame| !frame.changes.is_empty()).count()
    }

    /// The index in `groups` of the group that has `target`.
    pub(super) fn group_of(&self, target: TargetId) -> usize {
        self.groups.partition_point(|group| group.targets.end <= target)
    }

    /// Adds a group with a target at each of `origins`, and returns those targets.
    pub(super) fn add_group(
        &mut self,
        kind: TargetKind,
        border: ContentId,
        origins: impl IntoIterator<Item = PixelPoint>,
    ) -> Range<TargetId> {
        let first = self.origins.len() as TargetId;
        self.origins.extend(origins);
        let targets = first..self.origins.len() as TargetId;
        self.groups.push(LoggedGroup { kind, targets: targets.clone(), border });
        targets
    }

    /// Makes a target of each slot and each item, and returns what they all show.
    fn add_targets(&mut self, picture: &Picture) -> Vec<Change> {
        self.backdrop = self.contents.add_shapes(picture.backdrop());
        self.target_of_item = vec![0; picture.items().len()];
        let mut changes = Vec::new();
        for (group_id, group) in picture.groups() {
            match group {
                Group::Tiles(map) => {
                    let border = self.contents.add_shapes(&map.border);
                    let origins = map.slots().map(|slot| map.origin(slot));
                    let targets = self.add_group(TargetKind::of(map), border, origins);
                    for (target, tile) in targets.zip(map.shown()) {
                        let content = self.content_of_tile[tile.index()];
                        changes.push(Change { target, content });
                    }
                }
                Group::Items(items) => {
                    let no_border = self.contents.add_shapes(&[]);
                    let origins = items.iter().map(|_| PixelPoint::ZERO);
                    let kind = if picture.is_moving(group_id) {
                        TargetKind::MovingItem
                    } else {
                        TargetKind::Item
                    };
                    let targets = self.add_group(kind, no_border, origins);
                    for (target, &item) in targets.zip(items) {
                        self.target_of_item[item.index()] = target;
                        let content = self.contents.add_shapes(&picture.item(item).shapes);
                        changes.push(Change { target, content });
                    }
                }
            }
        }
        changes
    }

    /// What the latest update of `picture` changed. Any new contents are added to the log.
    fn changes_of(&mut self, picture: &Picture) -> Vec<Change> {
        let mut changes = Vec::new();
        for ((_, group), logged) in picture.groups().zip(&self.groups) {
            if let Group::Tiles(map) = group {
                changes.extend(map.changes().iter().map(|change| Change {
                    target: logged.targets.start + change.slot,
                    content: self.content_of_tile[change.new.index()],
                }));
            }
        }
        for &id in picture.changed_items() {
            let content = self.contents.add_shapes(&picture.item(id).shapes);
            changes.push(Change { target: self.target_of_item[id.index()], content });
        }
        // `sort` is quicker than `sort_unstable` on a list that is nearly in order.
        changes.sort();
        // An item that changed twice in the update is listed twice, with the same content.
        changes.dedup();
        changes
    }
}
