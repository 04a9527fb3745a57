//! A log as the bytes that `unpack.js` reads: a line of JSON, and then the long lists
//! as LEB128 numbers.

use std::io;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

use crate::draw::{QUARTERS, QuarterPoint, Rect, Shape};
use crate::encode::Document;
use crate::encode::markup::hex;
use crate::encode::web::log::{ChangeLog, LoggedGroup, Playback, TargetKind};
use crate::encode::web::outlines::Outlines;
use crate::timeline::{Position, Stage};

/// `positions` say what each frame of `log` is.
pub fn pack(
    document: &Document<'_>,
    log: &ChangeLog,
    positions: &[Position],
    playback: Playback,
) -> io::Result<Vec<u8>> {
    let outlines = Outlines::new(log, document.font);
    let mut numbers = NumberLists::default();
    // Parts that differ only in their place share a stamp.
    let mut stamps = IndexSet::<Shape, FxBuildHasher>::default();
    let parts = log.parts.iter().map(|&part| {
        let (shape, [x, y]) = match part.shape {
            Shape::Rect(rect, _) => {
                (part.shape.moved(-rect.x, -rect.y), [rect.x, rect.y].map(|at| at * QUARTERS))
            }
            Shape::Form(form, at, ink) => {
                (Shape::Form(form, QuarterPoint::ZERO, ink), [at.x, at.y])
            }
        };
        [stamps.insert_full(shape).0 as i32, x, y]
    });
    numbers.add_differences(&parts.collect::<Vec<_>>());
    numbers.add_list(log.contents.iter().map(|parts| parts.len() as i64));
    numbers.add_list(
        log.contents.iter().flat_map(|parts| differences(parts.iter().map(|&part| part.into()))),
    );
    numbers.add_differences(&log.origins);
    numbers.add_differences(&reaches(log, &outlines));
    let frames = log.frames().zip(positions).map(|((seconds, changes), position)| {
        let step = position.step.map_or(-1, |step| step as i32);
        [
            changes.len() as i32,
            (seconds * 1e3).round() as i32,
            position.stage as i32,
            position.done as i32,
            step,
        ]
    });
    numbers.add_differences(&frames.collect::<Vec<_>>());
    numbers.add_list(
        log.frames().flat_map(|(_, changes)| {
            differences(changes.iter().map(|change| change.target.into()))
        }),
    );
    numbers.add_list(log.changes.iter().map(|change| change.content.into()));

    let head = json!({
        "width": document.size.width,
        "height": document.size.height,
        "playback": playback,
        "stages": ([Stage::Generation, Stage::Survey, Stage::Search, Stage::Path].map(name)),
        "paths": Vec::from_iter(&outlines.paths),
        "stamps": Vec::from_iter(stamps.iter().map(|&shape| stamp(shape, &outlines))),
        "backdrop": log.backdrop,
        "groups": Vec::from_iter(log.groups.iter().map(group)),
    });
    Ok([serde_json::to_vec(&head)?, vec![b'\n'], numbers.0].concat())
}

fn name(stage: Stage) -> &'static str {
    match stage {
        Stage::Generation => "Generate",
        Stage::Survey => "Graph",
        Stage::Search => "Search",
        Stage::Path => "Path",
    }
}

fn stamp(shape: Shape, outlines: &Outlines) -> Value {
    let ink = hex(shape.ink());
    let outline = match shape {
        Shape::Rect(rect, _) => return json!({"ink": ink, "size": [rect.width, rect.height]}),
        Shape::Form(form, ..) => outlines.get(form),
    };
    outline.map_or(
        json!({"ink": ink}),
        |outline| json!({"ink": ink, "form": {"path": outline.path, "scale": outline.scale}}),
    )
}

fn group(group: &LoggedGroup) -> Value {
    let side = if let TargetKind::Square(side) = group.kind { Some(side) } else { None };
    json!({"first": group.targets.start, "end": group.targets.end, "border": group.border, "side": side})
}

/// The edges of each content, from its origin: left, top, right and bottom.
fn reaches(log: &ChangeLog, outlines: &Outlines) -> Vec<[i32; 4]> {
    let bounds: Vec<Rect> = log.parts.iter().map(|part| outlines.bounds(part.shape)).collect();
    let reach = |parts: &Vec<u32>| {
        let rects = parts.iter().map(|&part| bounds[part as usize]).filter(|rect| !rect.is_empty());
        let all = rects.reduce(Rect::union).unwrap_or_default();
        [all.x, all.y, all.right(), all.bottom()]
    };
    log.contents.iter().map(reach).collect()
}

/// Each number less the one before it. These are small and alike, and so deflate well.
fn differences(numbers: impl Iterator<Item = i64>) -> impl Iterator<Item = i64> {
    numbers.scan(0, |last, number| Some(number - std::mem::replace(last, number)))
}

/// Lists of numbers, each after its length.
#[derive(Default)]
struct NumberLists(Vec<u8>);

impl NumberLists {
    fn add_list(&mut self, numbers: impl Iterator<Item = i64>) {
        // Writing to memory cannot fail.
        let mut bytes = Vec::new();
        let count = numbers.map(|number| _ = leb128::write::signed(&mut bytes, number)).count();
        _ = leb128::write::signed(&mut self.0, count as i64);
        self.0.extend(bytes);
    }

    /// A list for each column of `rows`.
    fn add_differences<const COLUMNS: usize>(&mut self, rows: &[[i32; COLUMNS]]) {
        for column in 0..COLUMNS {
            self.add_list(differences(rows.iter().map(|row| row[column].into())));
        }
    }
}
