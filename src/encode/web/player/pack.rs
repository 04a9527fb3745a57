//! A log as the bytes that `unpack.js` reads: a line of JSON, and then the long lists
//! as LEB128 numbers, in which a small number takes few bytes.

use std::io;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use crate::draw::{Form, QuarterPoint, Rect, Shape};
use crate::encode::Document;
use crate::encode::markup::hex;
use crate::encode::web::log::{
    ChangeLog, ContentId, Contents, LoggedGroup, Playback, TargetId, TargetKind,
};
use crate::encode::web::outlines::{FormOutline, Outlines};
use crate::timeline::{Position, Stage};

/// Every stage, by the number that it is packed as.
const STAGES: [Stage; 4] = [Stage::Generation, Stage::Survey, Stage::Search, Stage::Path];
/// Stands for the step of a position that has none.
const NO_STEP: i64 = -1;

/// Packs `log`. The `positions` say what each of its frames is.
pub fn pack(
    document: &Document<'_>,
    log: &ChangeLog,
    positions: &[Position],
    playback: Playback,
) -> io::Result<Vec<u8>> {
    let outlines = Outlines::new(&log.contents, document.font);
    let mut lists = NumberLists::default();
    let stamps = lists.add_contents(&log.contents);
    lists.add_differences(log.origins.iter().map(|origin| origin.x.into()));
    lists.add_differences(log.origins.iter().map(|origin| origin.y.into()));
    lists.add_frames(log, positions);

    let head = Head {
        width: document.size.width,
        height: document.size.height,
        playback,
        stages: STAGES.map(name),
        paths: outlines.paths.iter().collect(),
        stamps: stamps.iter().map(|&shape| Stamp::of(shape, &outlines)).collect(),
        backdrop: log.backdrop,
        groups: log.groups.iter().map(Group::of).collect(),
    };
    let mut bytes = serde_json::to_vec(&head)?;
    bytes.push(b'\n');
    bytes.extend(lists.0);
    Ok(bytes)
}

fn name(stage: Stage) -> &'static str {
    match stage {
        Stage::Generation => "Generate",
        Stage::Survey => "Graph",
        Stage::Search => "Search",
        Stage::Path => "Path",
    }
}

/// The line of JSON. `unpack.js` says what each field of this and the types below means.
#[derive(Serialize)]
struct Head<'a> {
    width: i32,
    height: i32,
    playback: Playback,
    stages: [&'static str; STAGES.len()],
    paths: Vec<&'a String>,
    stamps: Vec<Stamp>,
    backdrop: ContentId,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Edges {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Edges {
    fn of(rect: Rect) -> Self {
        Self { left: rect.x, top: rect.y, right: rect.right(), bottom: rect.bottom() }
    }
}

/// A shape without its place, so that it is written once however many places show it.
#[derive(Serialize)]
struct Stamp {
    ink: String,
    edges: Edges,
    #[serde(skip_serializing_if = "Option::is_none")]
    form: Option<FormOutline>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corners: Vec<[f32; 2]>,
}

impl Stamp {
    /// A form with nothing to draw, such as a space, becomes an empty rectangle.
    fn of(shape: Shape, outlines: &Outlines) -> Self {
        let edges = Edges::of(outlines.bounds(shape));
        let mut stamp = Self { ink: hex(shape.ink()), edges, form: None, corners: Vec::new() };
        if let Shape::Form(form, ..) = shape {
            stamp.form = outlines.get(form);
        }
        if let Shape::Form(Form::Patch(patch), ..) = shape {
            for corner in patch.corners() {
                let corner = corner.exact();
                stamp.corners.push([corner.x, corner.y]);
            }
        }
        stamp
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Slot {
    edges: Edges,
    is_square: bool,
}

#[derive(Serialize)]
struct Group {
    first: TargetId,
    end: TargetId,
    border: ContentId,
    slot: Option<Slot>,
}

impl Group {
    fn of(group: &LoggedGroup) -> Self {
        let slot = match group.kind {
            TargetKind::Square(side) => {
                Some(Slot { edges: Edges::of(Rect::new(0, 0, side, side)), is_square: true })
            }
            TargetKind::Polygon(bounds) => {
                Some(Slot { edges: Edges::of(bounds), is_square: false })
            }
            TargetKind::RingCell | TargetKind::Item | TargetKind::Line => None,
        };
        Self { first: group.targets.start, end: group.targets.end, border: group.border, slot }
    }
}

/// Each number less the one before it. These are small and alike, and so deflate well.
fn differences(numbers: impl Iterator<Item = i64>) -> impl Iterator<Item = i64> {
    let mut last = 0;
    numbers.map(move |number| number - std::mem::replace(&mut last, number))
}

/// Lists of numbers, each after its length.
#[derive(Default)]
struct NumberLists(Vec<u8>);

impl NumberLists {
    fn add(&mut self, numbers: impl Iterator<Item = i64>) {
        let mut bytes = Vec::new();
        let mut count = 0;
        // Writing to memory cannot fail.
        for number in numbers {
            let _ = leb128::write::signed(&mut bytes, number);
            count += 1;
        }
        let _ = leb128::write::signed(&mut self.0, count);
        self.0.extend(bytes);
    }

    fn add_differences(&mut self, numbers: impl Iterator<Item = i64>) {
        self.add(differences(numbers));
    }

    /// Adds the parts and the lists of them. Parts that differ only in their place share a
    /// stamp, which is the shape at the origin. Returns the stamps.
    fn add_contents(&mut self, contents: &Contents) -> IndexSet<Shape, FxBuildHasher> {
        let mut stamps = IndexSet::default();
        let mut stamp_numbers = Vec::new();
        let mut places = Vec::new();
        for part in &contents.parts {
            let (stamp, place) = match part.shape {
                Shape::Rect(rect, ink) => {
                    (Shape::Rect(Rect::of_size(rect.size()), ink), rect.corner().in_quarters())
                }
                Shape::Form(form, origin, ink) => {
                    (Shape::Form(form, QuarterPoint::ZERO, ink), origin)
                }
            };
            stamp_numbers.push(stamps.insert_full(stamp).0 as i64);
            places.push(place);
        }
        self.add_differences(stamp_numbers.into_iter());
        self.add_differences(places.iter().map(|place| place.x.into()));
        self.add_differences(places.iter().map(|place| place.y.into()));

        self.add(contents.lists.iter().map(|list| list.len() as i64));
        let lists = contents.lists.iter().map(|list| list.iter().copied().map(i64::from));
        self.add(lists.flat_map(differences));
        stamps
    }

    /// Adds what each frame is, and then the changes of all.
    fn add_frames(&mut self, log: &ChangeLog, positions: &[Position]) {
        let frames = &log.frames;
        self.add_differences(frames.iter().map(|frame| frame.changes.len() as i64));
        self.add_differences(frames.iter().map(|frame| (frame.seconds * 1000.0).round() as i64));
        self.add_differences(positions.iter().map(|position| position.stage as i64));
        self.add_differences(positions.iter().map(|position| position.done as i64));
        self.add_differences(positions.iter().map(|position| match position.step {
            Some(step) => step as i64,
            None => NO_STEP,
        }));

        let targets =
            frames.iter().map(|frame| frame.changes.iter().map(|change| change.target.into()));
        self.add(targets.flat_map(differences));
        let changes = frames.iter().flat_map(|frame| &frame.changes);
        self.add(changes.map(|change| change.content.into()));
    }
}
