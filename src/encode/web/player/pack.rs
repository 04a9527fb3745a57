//! A [`ChangeLog`] as the bytes that `unpack.js` reads: a line of JSON, and then the long lists
//! of numbers. The numbers are encoded as LEB128, in which a small number takes few bytes.

use std::hash::{BuildHasher, Hash};
use std::io;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::stop::{Paragraph, Stop};
use crate::draw::{Form, QuarterPoint, Rect, Shape};
use crate::encode::Document;
use crate::encode::markup::hex;
use crate::encode::web::log::{
    ChangeLog, ContentId, Contents, LoggedGroup, Playback, TargetId, TargetKind,
};
use crate::encode::web::outlines::{FormOutline, Outlines};
use crate::timeline::Stage;

/// Stands for the step of a position that has none.
const NO_STEP: i64 = -1;

/// Packs `log`. `stops` gives the position and the words of each frame, and `text_size` is the size
/// of the picture's ordinary text.
pub fn pack(
    document: &Document<'_>,
    log: &ChangeLog,
    stops: &[Stop<'_>],
    playback: Playback,
    text_size: i32,
) -> io::Result<Vec<u8>> {
    let outlines = Outlines::new(&log.contents, document.font);
    // The lists have no names, so `unpack.js` must read them in just this order.
    let mut lists = NumberLists::default();
    let stamps = lists.add_contents(&log.contents);
    lists.add_differences(log.origins.iter().map(|origin| origin.x.into()));
    lists.add_differences(log.origins.iter().map(|origin| origin.y.into()));
    let stages = lists.add_frames(log, stops);
    let paragraphs = lists.add_paragraphs(stops);

    let head = Head {
        width: document.size.width,
        height: document.size.height,
        playback,
        text_size,
        stages: stages.into_iter().collect(),
        statuses: stops.iter().map(|stop| stop.status.as_str()).collect(),
        paragraphs: paragraphs.into_iter().collect(),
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

/// The line of JSON. `unpack.js` explains each field of this type and of the types below.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Head<'a> {
    width: i32,
    height: i32,
    playback: Playback,
    text_size: i32,
    stages: Vec<NamedStage<'a>>,
    statuses: Vec<&'a str>,
    paragraphs: Vec<&'a Paragraph>,
    paths: Vec<&'a String>,
    stamps: Vec<Stamp>,
    backdrop: ContentId,
    groups: Vec<Group>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
struct NamedStage<'a> {
    name: &'a str,
    solver: usize,
    address: String,
    /// Whether the player's buttons stop at every frame of the stage, even one with no step number.
    has_own_steps: bool,
}

impl<'a> NamedStage<'a> {
    fn of(stop: &'a Stop<'_>) -> Self {
        let stage = stop.position.stage;
        let solver = stop.position.solver;
        // This word goes into the page's web address, as in `#search=17`. It is the same in every
        // language. Solvers after the first add their number, counted from 1, as in `#search-2=17`.
        let word = match stage {
            Stage::Generation => "generate",
            Stage::Survey => "graph",
            Stage::Search => "search",
            Stage::Path => "path",
        };
        let address = if solver == 0 { word.to_owned() } else { format!("{word}-{}", solver + 1) };
        let has_own_steps = matches!(stage, Stage::Generation | Stage::Survey);
        Self { name: &stop.phase, solver, address, has_own_steps }
    }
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
    /// The stamp of `shape`. A form with nothing to draw, such as a space, becomes an empty
    /// rectangle.
    fn of(shape: Shape, outlines: &Outlines) -> Self {
        let edges = Edges::of(outlines.bounds(shape));
        let mut stamp = Self { ink: hex(shape.ink()), edges, form: None, corners: Vec::new() };
        if let Shape::Form(form, ..) = shape {
            stamp.form = outlines.get(form);
        }
        // A patch is the fill of a cell that is not square. The script clips the cell's tile to
        // the outline of the patch.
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
            TargetKind::RingCell | TargetKind::Item | TargetKind::MovingItem | TargetKind::Line => {
                None
            }
        };
        Self { first: group.targets.start, end: group.targets.end, border: group.border, slot }
    }
}

/// The index of `item` in `set`. A new item is first added at the end.
fn number_in<T: Hash + Eq>(set: &mut IndexSet<T, impl BuildHasher>, item: T) -> i64 {
    let (index, _is_new) = set.insert_full(item);
    index as i64
}

/// Each number minus the number before it. Differences are small and alike, so they compress well.
fn differences(numbers: impl Iterator<Item = i64>) -> impl Iterator<Item = i64> {
    let mut previous = 0;
    numbers.map(move |number| {
        let difference = number - previous;
        previous = number;
        difference
    })
}

/// Lists of numbers. Each list is written as its length, followed by its numbers.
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

    /// Adds each part, which is one shape, and then each content, which is a list of the parts
    /// that a tile or an item shows. Parts that differ only in their place share a stamp, which is
    /// the shape at the origin. Places are written in quarters of a pixel. Returns the stamps.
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
            stamp_numbers.push(number_in(&mut stamps, stamp));
            places.push(place);
        }
        self.add_differences(stamp_numbers.into_iter());
        self.add_differences(places.iter().map(|place| place.x.into()));
        self.add_differences(places.iter().map(|place| place.y.into()));

        // The contents are written as their lengths, and then all their parts in one list.
        self.add(contents.lists.iter().map(|list| list.len() as i64));
        let lists = contents.lists.iter().map(|list| list.iter().copied().map(i64::from));
        self.add(lists.flat_map(differences));
        stamps
    }

    /// Adds five lists with a number for each frame: its count of changes, its start in
    /// milliseconds, its stage, how many steps of the stage are done, and its step number. The
    /// changes of all frames follow. Returns the stages that the frames refer to.
    fn add_frames<'a>(
        &mut self,
        log: &ChangeLog,
        stops: &'a [Stop<'_>],
    ) -> IndexSet<NamedStage<'a>> {
        let mut stages = IndexSet::new();
        let frames = &log.frames;
        self.add_differences(frames.iter().map(|frame| frame.changes.len() as i64));
        self.add_differences(frames.iter().map(|frame| (frame.seconds * 1000.0).round() as i64));
        self.add_differences(stops.iter().map(|stop| number_in(&mut stages, NamedStage::of(stop))));
        self.add_differences(stops.iter().map(|stop| stop.position.done as i64));
        self.add_differences(stops.iter().map(|stop| match stop.position.step {
            Some(step) => step as i64,
            None => NO_STEP,
        }));

        // A frame's targets are in order, so their differences begin afresh in each frame.
        let targets =
            frames.iter().map(|frame| frame.changes.iter().map(|change| change.target.into()));
        self.add(targets.flat_map(differences));
        let changes = frames.iter().flat_map(|frame| &frame.changes);
        self.add(changes.map(|change| change.content.into()));
        stages
    }

    /// Adds how many paragraphs each stop has, and then the index of each paragraph. Returns the
    /// paragraphs, without repeats, that the indices refer to.
    fn add_paragraphs<'a>(
        &mut self,
        stops: &'a [Stop<'_>],
    ) -> IndexSet<&'a Paragraph, FxBuildHasher> {
        let mut paragraphs = IndexSet::default();
        self.add(stops.iter().map(|stop| stop.paragraphs.len() as i64));
        let in_order = stops.iter().flat_map(|stop| &stop.paragraphs);
        self.add_differences(in_order.map(|paragraph| number_in(&mut paragraphs, paragraph)));
        paragraphs
    }
}
