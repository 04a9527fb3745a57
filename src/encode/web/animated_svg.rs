//! An SVG that plays by CSS alone, and so plays in an `<img>`.
//!
//! Its `<g>` elements are shown and hidden at set times. With no animation they add up to the
//! finished picture, which is therefore what a viewer that cannot animate shows.
//!
//! A tile, the picture of one cell, becomes an SVG `<marker>`: a drawing that a path repeats at
//! each of its corners. One path then sets a tile on all the cells that get it in a frame. That
//! takes fewer bytes and far fewer elements than a `<use>` for each slot. A slot is the place where
//! a cell shows its tile.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::intervals::{self, Interval, TimedChanges};
use super::lines;
use super::log::{Change, ChangeLog, ContentId, Playback, TargetKind};
use super::outlines::{Outlines, push_numbers};
use super::svg_shapes::{PREFIX, UNCUT, elements};
use crate::base::error::{Error, Result};
use crate::base::random::fingerprint;
use crate::base::text::grouped;
use crate::draw::{Ink, Picture, PixelPoint, Shape};
use crate::encode::Document;
use crate::encode::markup::open_svg;

/// A browser paints all that is shown for every frame. Not far past this many elements,
/// Chromium with no GPU falls below 25 frames a second.
const MOST_SHOWN: usize = 9_000;
/// For every frame a browser also looks at each timed `<g>`, which is hidden for part of the time.
/// Past this many of them, it becomes too slow as well.
const MOST_TIMED: usize = 3_000;
/// A shape that moves needs a new element in every frame. Past this many such elements, a browser
/// takes seconds to open the file.
const MOST_MOVING: usize = 70_000;
/// Shapes that never change, such as the plain edges of a graph, are painted for every frame too.
/// This limit is not about smooth play: it keeps the file within memory.
const MOST_FIXED: usize = 1_000_000;
/// How many periods the animation is cut into. More periods make a larger file that is lighter for
/// a browser to paint, so these numbers are tried in turn. See [`intervals::by_group`].
const PERIODS: [usize; 3] = [1, 3, 6];
/// Each id in a file begins with this many bits of a hash of the file.
const PREFIX_BITS: u32 = 20;

/// An animation that is light enough to play.
pub struct AnimatedSvg {
    log: ChangeLog,
    /// For each group of the log, what it shows and when.
    timed_by_group: Vec<Vec<TimedChanges>>,
    /// How long one play lasts.
    seconds: f64,
    playback: Playback,
}

/// A tile as a marker draws it.
#[derive(PartialEq, Eq, Hash)]
struct Marker {
    content: ContentId,
    /// The side of the square to which the tile is clipped, if it is clipped.
    side: Option<i32>,
}

/// What the body of the file refers to, each numbered in the order of its first use.
#[derive(Default)]
struct Definitions {
    intervals: IndexSet<Interval, FxBuildHasher>,
    markers: IndexSet<Marker, FxBuildHasher>,
}

impl AnimatedSvg {
    /// The animation of `log`, in which one play lasts these `seconds`. Fails if a browser could
    /// not keep up with it.
    pub fn new(log: ChangeLog, seconds: f64, playback: Playback) -> Result<Self> {
        // Walls and paths are taken out of the tiles, so that they stay even at any size.
        let log = lines::taken_apart(log, TargetKind::is_slot);
        let mut svg = Self { log, timed_by_group: Vec::new(), seconds, playback };
        for periods in PERIODS {
            svg.timed_by_group = intervals::by_group(&svg.log, periods);
            if svg.check_weight().is_ok() {
                break;
            }
        }
        svg.check_weight()?;
        Ok(svg)
    }

    /// Fails if this many `cells`, or other elements, are too much to paint for one frame.
    pub fn check_shown_elements(cells: usize) -> Result<()> {
        check_limit(cells, MOST_SHOWN, "cells and labels painted for one frame")
    }

    /// Fails if the first frame of `picture` already shows that the animation is too heavy.
    /// A great many frames are then not logged in vain.
    pub fn check_first_frame(picture: &Picture) -> Result<()> {
        let mut shown = 0;
        for (_, map) in picture.tile_maps() {
            for tile in map.shown() {
                let mut shapes = picture.tiles()[tile.index()].iter();
                let is_visible = shapes.any(|(_, shape)| shape.ink() != Ink::CLEAR);
                if is_visible {
                    shown += 1;
                }
            }
        }
        Self::check_shown_elements(shown)?;
        Self::check_fixed_shapes(picture.backdrop().len())
    }

    /// Fails if this `count` of shapes that never change is too much.
    pub fn check_fixed_shapes(count: usize) -> Result<()> {
        check_limit(count, MOST_FIXED, "shapes that never change")
    }

    /// How many of its frames change anything.
    pub fn frame_count(&self) -> usize {
        self.log.changing_frames()
    }

    /// Whether something that is shown in `interval` is ever hidden.
    fn is_timed(&self, interval: Interval) -> bool {
        interval != Interval { from: 0, until: self.log.frames.len() }
    }

    /// Fails if a browser would have too much to do for each frame.
    fn check_weight(&self) -> Result<()> {
        Self::check_shown_elements(self.most_shown())?;
        check_limit(self.moving_shapes(), MOST_MOVING, "shapes of things that move")?;
        let of_all_groups = self.timed_by_group.iter().flatten();
        let timed = of_all_groups.filter(|changes| self.is_timed(changes.interval));
        check_limit(timed.count(), MOST_TIMED, "parts that come and go")
    }

    /// How many shapes the moving items have, in all frames together.
    fn moving_shapes(&self) -> usize {
        let mut count = 0;
        for (group, timed_changes) in self.log.groups.iter().zip(&self.timed_by_group) {
            if group.kind == TargetKind::MovingItem {
                for change in timed_changes.iter().flat_map(|timed| &timed.changes) {
                    count += self.log.contents.parts_of(change.content).count();
                }
            }
        }
        count
    }

    /// The most elements that a browser has to paint for any one frame.
    fn most_shown(&self) -> usize {
        // The extra entry is for what stays to the end, which vanishes after the last frame.
        let mut appearing = vec![0; self.log.frames.len() + 1];
        let mut vanishing = appearing.clone();
        for (group, timed_changes) in self.log.groups.iter().zip(&self.timed_by_group) {
            for TimedChanges { interval, changes } in timed_changes {
                let count = self.element_count(group.kind, changes);
                appearing[interval.from] += count;
                vanishing[interval.until] += count;
            }
        }
        let mut shown = 0;
        let mut most = 0;
        for (appearing, vanishing) in appearing.into_iter().zip(vanishing) {
            shown = shown + appearing - vanishing;
            most = most.max(shown);
        }
        most
    }

    /// How many elements `changes` become. Lines that are rectangles share one path, which
    /// costs too little to count.
    fn element_count(&self, kind: TargetKind, changes: &[Change]) -> usize {
        if kind != TargetKind::Line {
            return changes.len();
        }
        let parts = changes.iter().flat_map(|change| self.log.contents.parts_of(change.content));
        parts.filter(|part| matches!(part.shape, Shape::Form(..))).count()
    }

    pub fn write(&self, out: &mut dyn Write, document: &Document<'_>) -> io::Result<()> {
        let outlines = Outlines::new(&self.log.contents, document.font);
        let mut definitions = Definitions::default();
        let body = self.body(&outlines, &mut definitions);
        let svg = self.style(&definitions) + &self.defs_element(&definitions, &outlines) + &body;
        // Each id and class begins with a hash of the content. The ids and classes of several
        // figures then do not clash if the figures are inlined in one page.
        let prefix = format!("m{:05x}", fingerprint(&svg) >> (u64::BITS - PREFIX_BITS));
        open_svg(out, document, r#"fill="none""#)?;
        writeln!(out, "{}</svg>", svg.replace(PREFIX, &prefix))
    }

    /// All that is drawn, in painting order. What it refers to is added to `definitions`.
    fn body(&self, outlines: &Outlines, definitions: &mut Definitions) -> String {
        let contents = &self.log.contents;
        let mut svg = elements(contents.parts_of(self.log.backdrop), outlines, UNCUT);
        for (group, timed_changes) in self.log.groups.iter().zip(&self.timed_by_group) {
            // The style sheet animates each `<g>` that lies directly in a `<g>` of this class.
            let _ = writeln!(svg, r#"<g class="{PREFIX}g">"#);
            for TimedChanges { interval, changes } in timed_changes {
                let inside = match group.kind {
                    TargetKind::Item | TargetKind::MovingItem | TargetKind::Line => {
                        let parts =
                            changes.iter().flat_map(|change| contents.parts_of(change.content));
                        elements(parts, outlines, UNCUT)
                    }
                    TargetKind::Square(side) => self.tiles(changes, Some(side), definitions),
                    TargetKind::Polygon(_) | TargetKind::RingCell => {
                        self.tiles(changes, UNCUT, definitions)
                    }
                };
                svg += &self.shown_in(*interval, inside, definitions);
                svg.push('\n');
            }
            svg += "</g>";
        }
        svg
    }

    /// The elements `inside`, in a `<g>` that shows them only in `interval`. If the interval is the
    /// whole animation, they need no `<g>`. Otherwise the interval is added to `definitions`.
    fn shown_in(
        &self,
        interval: Interval,
        inside: String,
        definitions: &mut Definitions,
    ) -> String {
        if !self.is_timed(interval) {
            return inside;
        }
        let (number, _) = definitions.intervals.insert_full(interval);
        // With no animation, only what stays to the end is to be seen.
        let stays = interval.until == self.log.frames.len();
        let hidden = if stays { "" } else { r#" visibility="hidden""# };
        format!(r#"<g{hidden} style="animation-name:{PREFIX}k{number}">{inside}</g>"#)
    }

    /// A path for each tile, with a corner at each slot that gets it. `marker-mid` sets the tile on
    /// every corner of the path, but not on its two ends.
    fn tiles(
        &self,
        changes: &[Change],
        side: Option<i32>,
        definitions: &mut Definitions,
    ) -> String {
        let mut origins_by_marker: BTreeMap<usize, Vec<PixelPoint>> = BTreeMap::new();
        for &Change { target, content } in changes {
            let (marker, _) = definitions.markers.insert_full(Marker { content, side });
            origins_by_marker.entry(marker).or_default().push(self.log.origins[target as usize]);
        }
        let mut svg = String::new();
        for (marker, origins) in origins_by_marker {
            let _ = write!(svg, r##"<path marker-mid="url(#{PREFIX}t{marker})" d="m0 0"##);
            let mut previous = PixelPoint::ZERO;
            for origin in origins {
                let offset = origin - previous;
                push_numbers(&mut svg, [f64::from(offset.x), f64::from(offset.y)]);
                previous = origin;
            }
            // One more step makes the last slot a corner, and not the end of the path.
            svg += r#"h1"/>"#;
        }
        svg
    }

    /// The `<defs>`, with the outline of each form and the marker of each tile.
    fn defs_element(&self, definitions: &Definitions, outlines: &Outlines) -> String {
        let mut svg = "<defs>\n".to_owned();
        for (number, data) in outlines.paths.iter().enumerate() {
            let _ = writeln!(svg, r#"<path id="{PREFIX}f{number}" d="{data}"/>"#);
        }
        for (number, &Marker { content, side }) in definitions.markers.iter().enumerate() {
            let inside = elements(self.log.contents.parts_of(content), outlines, side);
            let _ = writeln!(
                svg,
                r#"<marker id="{PREFIX}t{number}" overflow="visible">{inside}</marker>"#
            );
        }
        svg + "</defs>\n"
    }

    /// The style sheet, with the keyframes of each interval.
    fn style(&self, definitions: &Definitions) -> String {
        let plays = match self.playback.plays {
            Some(plays) => plays.to_string(),
            None => "infinite".to_owned(),
        };
        let duration = (self.seconds * 1000.0).round();
        // The finished picture is shown for `poster` seconds before the first play. An SVG shows
        // that picture until its animation begins, so a delay is all that is needed.
        let delay = (self.playback.poster * 1000.0).round();
        // The class `c` is for shapes with crisp edges, and `g` for the groups that `body` writes.
        let mut css = format!(
            "<style>\n.{PREFIX}c{{shape-rendering:crispEdges}}\n\
             .{PREFIX}g>g{{animation:{duration}ms step-end {delay}ms {plays}}}\n\
             @media(prefers-reduced-motion:reduce){{.{PREFIX}g>g{{animation:none!important}}}}\n"
        );
        for (number, &Interval { from, until }) in definitions.intervals.iter().enumerate() {
            let shown_at = self.percentage(from);
            // What stays to the end is hidden when the next play begins.
            let stays = until == self.log.frames.len();
            let hidden_at = if stays { "0%".to_owned() } else { self.percentage(until) };
            let _ = writeln!(
                css,
                "@keyframes {PREFIX}k{number}{{{shown_at}{{visibility:visible}}{hidden_at}{{visibility:hidden}}}}"
            );
        }
        css + "</style>\n"
    }

    /// When `frame` begins, as a percentage of one play. It has just enough decimals to tell
    /// hundredths of a second apart.
    fn percentage(&self, frame: usize) -> String {
        // With no decimals, a percentage tells hundredths apart in a play of one second. Each
        // further place serves a play ten times as long.
        let mut decimals = 0;
        while f64::from(10u32.pow(decimals as u32)) < self.seconds {
            decimals += 1;
        }
        format!("{:.decimals$}%", self.log.frames[frame].seconds / self.seconds * 100.0)
    }
}

/// Fails if there are more `things` than the `limit`.
fn check_limit(count: usize, limit: usize, things: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = format!(
        "this animated SVG is too heavy to play smoothly: it has {} {things}, and the limit is {}",
        grouped(count as u64),
        grouped(limit as u64)
    );
    Err(Error::input(message).hint(
        "write a .gif, an .mp4 or an .html player; or use a smaller grid, fewer panels or labels, or `timing: {generate: skip}`",
    ))
}
