//! The HTML page of a player: its style, its controls and its script, around the packed animation.

use std::io::{self, Read, Write};

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use super::pack::pack;
use super::stop::Stop;
use crate::base::error::{Error, Result};
use crate::base::text::grouped;
use crate::draw::{Ink, Picture, TileId};
use crate::encode::markup::{escaped, escaped_attribute, hex};
use crate::encode::web::lines;
use crate::encode::web::log::{ChangeLog, Playback, TargetKind};
use crate::encode::zlib;
use crate::encode::{Document, MAKER};
use crate::words::Words;

const STYLE: &str = include_str!("player.css");
/// These files become one script, so each can use the names of the others with no import.
const SCRIPT: &str = concat!(
    include_str!("unpack.js"),
    include_str!("pen.js"),
    include_str!("tiles.js"),
    include_str!("painter.js"),
    include_str!("view.js"),
    include_str!("elements.js"),
    include_str!("address.js"),
    include_str!("slider.js"),
    include_str!("transcript.js"),
    include_str!("player.js"),
    include_str!("controls.js")
);
/// The speeds in the menu, in hundredths of the usual speed.
const SPEEDS: [u32; 6] = [10, 25, 50, USUAL_SPEED, 200, 400];
const USUAL_SPEED: u32 = 100;

/// No player holds more than this, so inflating stops here even if a file has more.
const MOST_PACKED_BYTES: u64 = 1 << 31;
/// The line that comes just before the packed animation.
const DATA_TAG: &str = r#"<script id="data" type="application/octet-stream">"#;

/// The most cells that a round maze may have in a player. No two of them share their outlines, so
/// each cell takes about 6 kB of memory until the file is written.
/// Squares, hexagons and triangles share a few outlines, and need no such limit.
const MOST_RING_CELLS: usize = 350_000;
/// A fixed shape, such as an edge of a graph, takes about 1 kB, and more once it is highlighted.
const MOST_FIXED_SHAPES: usize = 750_000;

/// Fails if the first frame of `picture` shows that its player would not fit in memory.
pub fn check_first_frame(picture: &Picture) -> Result<()> {
    let mut ring_cells = 0;
    for (_, map) in picture.tile_maps() {
        // Only the cells of a round maze share no tiles.
        let is_of_rings = !map.shares_tiles();
        if is_of_rings {
            let has_shapes = |tile: &&TileId| !picture.tiles()[tile.index()].is_empty();
            ring_cells += map.shown().iter().filter(has_shapes).count();
        }
    }
    check_limit(ring_cells, MOST_RING_CELLS, "cells of rings")?;
    check_fixed_shapes(picture.backdrop().len())
}

/// Fails if a player with this `count` of shapes that never change would not fit in memory.
pub fn check_fixed_shapes(count: usize) -> Result<()> {
    check_limit(count, MOST_FIXED_SHAPES, "edges and other fixed shapes")
}

fn check_limit(count: usize, limit: usize, things: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = format!(
        "this player is too large: it has {} {things}, and the limit is {}",
        grouped(count as u64),
        grouped(limit as u64)
    );
    Err(Error::input(message).hint("write a .gif, an .mp4 or a .png"))
}

/// What the page takes from the style of its picture.
#[derive(Clone, Copy)]
pub struct PageStyle {
    pub background: Ink,
    /// Whether the page that embeds the player shows through.
    pub is_transparent: bool,
    pub text: Ink,
    pub muted: Ink,
    pub accent: Ink,
    /// The size of the picture's ordinary text, in pixels.
    pub text_size: i32,
}

/// Writes a player. The `stops` say what each frame of `log` is.
pub fn write(
    out: &mut dyn Write,
    document: &Document<'_>,
    log: ChangeLog,
    stops: &[Stop<'_>],
    playback: Playback,
    style: PageStyle,
) -> io::Result<()> {
    // The walls and paths of a round maze are taken out of its tiles, to be painted above them.
    // Other tiles keep their walls and paths, since the script copies those tiles pixel for pixel.
    let log = lines::taken_apart(log, |kind| kind == TargetKind::RingCell);
    let packed = pack(document, &log, stops, playback, style.text_size)?;
    let data = BASE64_STANDARD.encode(zlib::deflate(&packed)?);
    let title = escaped(document.title);
    let description = escaped_attribute(document.description);
    let variables = css_variables(style);
    let controls = controls(document.words);
    let language = escaped_attribute(&document.words.get("locale"));
    write!(
        out,
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<meta name="generator" content="{MAKER}">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root {{ {variables} }}
{STYLE}</style>
<main>
<h1 class="unseen">{title}</h1>
<div id="stage"><canvas id="picture" role="img" aria-label="{description}"></canvas></div>
{controls}</main>
{DATA_TAG}
{data}
</script>
<script type="module">
{SCRIPT}</script>
</html>
"#
    )
}

/// The variables that `player.css` reads.
fn css_variables(style: PageStyle) -> String {
    let background = hex(style.background);
    let page = if style.is_transparent { "transparent" } else { &background };
    let text = hex(style.text);
    let muted = hex(style.muted);
    let accent = hex(style.accent);
    let is_dark = style.background.is_dark();
    let scheme = if is_dark { "dark" } else { "light" };
    // A browser puts an opaque backdrop behind an iframe whose colour scheme differs from that of
    // the page around it. A dark, transparent player therefore accepts either scheme. A light
    // player keeps to its scheme, since it needs that backdrop on a dark page.
    let scheme_in_frame = if is_dark && style.is_transparent { "light dark" } else { scheme };
    format!(
        "--page: {page}; --background: {background}; --text: {text}; --muted: {muted}; \
         --accent: {accent}; --scheme: {scheme}; --scheme-in-frame: {scheme_in_frame};"
    )
}

/// The HTML of all that stands under the picture.
fn controls(words: &Words) -> String {
    let mut speeds = String::new();
    for speed in SPEEDS {
        let factor = f64::from(speed) / f64::from(USUAL_SPEED);
        let selected = if speed == USUAL_SPEED { " selected" } else { "" };
        let written = escaped(&words.number(factor));
        speeds += &format!(r#"<option value="{factor}"{selected}>{written}×</option>"#);
    }
    let text = |id: &str| escaped_attribute(&words.get(id));
    format!(
        include_str!("controls.html"),
        speeds = speeds,
        needs_script = text("player-needs-script"),
        cannot_play = text("player-cannot-play"),
        position = text("player-position"),
        phases = text("player-phases"),
        back = text("player-back"),
        play = text("player-play"),
        pause = text("player-pause"),
        forward = text("player-forward"),
        speed = text("player-speed"),
        link = text("player-copy-link"),
        address = text("player-link"),
        copied = text("player-copied"),
        fullscreen = text("player-full-screen"),
    )
}

/// The lines of a player's `page`, in a form in which two players can be compared. Line endings
/// are dropped and the animation is inflated, since two copies of a player may differ in their line
/// endings, and in how they were deflated.
pub fn unpacked(page: &[u8]) -> Vec<Vec<u8>> {
    let mut lines = Vec::new();
    let mut follows_data_tag = false;
    for line in String::from_utf8_lossy(page).lines() {
        if follows_data_tag && let Some(packed) = inflated(line) {
            lines.push(packed);
        } else {
            lines.push(line.into());
        }
        follows_data_tag = line == DATA_TAG;
    }
    lines
}

/// The packed animation that a line of base 64 holds, unless the line is damaged.
fn inflated(line: &str) -> Option<Vec<u8>> {
    let deflated = BASE64_STANDARD.decode(line).ok()?;
    let mut decoder = flate2::bufread::ZlibDecoder::new(&deflated[..]).take(MOST_PACKED_BYTES);
    let mut packed = Vec::new();
    decoder.read_to_end(&mut packed).ok()?;
    Some(packed)
}
