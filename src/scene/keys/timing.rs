//! The keys under `timing`, which say how an animation plays.

use crate::base::error::Result;
use crate::scene::yaml::Node;
use crate::scene::yaml::syntax::Syntax::{Either, Flag, Integer, Number, Pattern};
use crate::scene::yaml::syntax::{Key, Syntax, key};
use crate::timeline::{Pace, Timing};

/// A pace is a number, any text with a digit in it, or `skip` in any letter case.
const PACE: Syntax =
    Either(&[Number, Pattern(r"\d|^\s*[sS][kK][iI][pP]\s*$", &["4s", "20 steps/s", "skip"])]);

#[rustfmt::skip]
pub const TIMING: &[Key] = &[
    key("generate", PACE, "A duration, a rate or `skip`."),
    key("solve", PACE, "A duration, a rate or `skip`."),
    key("path", PACE, "A duration, a rate or `skip`."),
    key("hold", Either(&[Number, Pattern(r"\d", &["2s"])]), "How long the finished picture stays."),
    key("fps", Number, "Frames a second, at most 50."),
    key("loop", Either(&[Flag, Integer]), "true, false, or a number of plays."),
    key("poster", Flag, "Open on the finished picture."),
];

/// The most seconds for which the finished picture may stay. A GIF can show one frame for only a
/// little longer than this.
const LONGEST_HOLD: f64 = 600.0;
const LOWEST_FPS: f64 = 0.1;
/// Browsers slow down a GIF that has more frames a second than this.
const HIGHEST_FPS: f64 = 50.0;

/// Reads the value of `timing`.
pub fn read(node: &Node) -> Result<Timing> {
    let fields = node.fields(TIMING)?;
    let mut timing = Timing::default();
    fields.set("generate", &mut timing.generate, pace)?;
    fields.set("solve", &mut timing.solve, pace)?;
    fields.set("path", &mut timing.path, pace)?;
    fields.set("hold", &mut timing.hold, hold)?;
    fields.set("fps", &mut timing.fps, fps)?;
    fields.set("poster", &mut timing.poster, Node::flag)?;
    fields.set("loop", &mut timing.plays, plays)?;
    node.check(timing.check())?;
    Ok(timing)
}

/// Reads how fast one phase plays: `skip`, a duration, or a rate of steps.
fn pace(node: &Node) -> Result<Pace> {
    let word = node.word();
    if word == "skip" {
        Ok(Pace::Seconds(0.0))
    } else if let Some(seconds) = seconds(&word) {
        Ok(Pace::Seconds(seconds))
    } else if let Some(rate) = steps_per_second(&word) {
        Ok(Pace::Rate(rate))
    } else {
        Err(node.expected("a duration, a rate or `skip`", "write it as 4s, 500ms or 20 steps/s"))
    }
}

fn hold(node: &Node) -> Result<f64> {
    match seconds(&node.word()) {
        Some(seconds) if seconds <= LONGEST_HOLD => Ok(seconds),
        _ => Err(node.expected("a duration of at most 10 minutes", "write it as 2, 2.5s or 500ms")),
    }
}

fn fps(node: &Node) -> Result<f64> {
    let hint = "browsers slow down a GIF that has more than 50 frames a second";
    node.number(LOWEST_FPS, HIGHEST_FPS).map_err(|error| error.hint(hint))
}

/// Reads how many times an animation plays; `None` is for ever.
fn plays(node: &Node) -> Result<Option<u16>> {
    // `loop: true` plays for ever, and `loop: false` plays once.
    if let Some(is_endless) = node.as_flag() {
        return Ok(if is_endless { None } else { Some(1) });
    }
    let hint = "`loop` is true, false or a number of plays";
    let plays = node.integer(1, u16::MAX.into()).map_err(|error| error.hint(hint))?;
    Ok(Some(plays as u16))
}

/// The seconds of a duration such as `2`, `2.5s` or `500ms`.
fn seconds(word: &str) -> Option<f64> {
    let seconds: f64 = match word.parse() {
        Ok(number) => number,
        Err(_) => humantime::parse_duration(word).ok()?.as_secs_f64(),
    };
    if seconds.is_finite() && seconds >= 0.0 { Some(seconds) } else { None }
}

/// The steps per second of a rate such as `20 steps/s`, `90/min` or `1 step/2s`.
fn steps_per_second(word: &str) -> Option<f64> {
    let (steps, period) = word.split_once('/')?;
    let steps = steps.trim().trim_end_matches("steps").trim_end_matches("step");
    let steps: f64 = steps.trim().parse().ok()?;
    let period = period.trim();
    // A duration needs a number, so `min` becomes `1min`.
    let is_bare_unit = period.starts_with(char::is_alphabetic);
    let duration = if is_bare_unit { format!("1{period}") } else { period.to_owned() };
    let rate = steps / humantime::parse_duration(&duration).ok()?.as_secs_f64();
    if rate.is_finite() && rate > 0.0 { Some(rate) } else { None }
}
