//! The `at` key of outputs and notes. It names moments: points of a run, such as `end` or `40%`.

use crate::base::error::Result;
use crate::base::names;
use crate::scene::yaml::syntax::Syntax::{self, Either, Integer, Pattern};
use crate::scene::yaml::{Node, percentage};
use crate::timeline::Moment;

/// A moment, as the schema describes it to an editor. The pattern is loose: it accepts
/// any text that has a digit, a `%` or a letter in it. The functions below do the real checking.
pub const MOMENT: Syntax = Either(&[
    Integer,
    Pattern(
        r"[\d%a-zA-Z]",
        &[
            "start",
            "maze",
            "end",
            "steps",
            "3..6",
            "layers",
            "40%",
            "generate 40%",
            "generate 5",
            "generate steps",
        ],
    ),
]);

const HINT: &str = "a moment is start, maze, end, steps, layers, a step's number, 3..6, 40%, \
                    generate 40%, generate 5 or generate steps";

/// The moments that a still or a PDF shows.
pub fn moments(node: &Node) -> Result<Vec<Moment>> {
    if node.items().is_empty() {
        return Err(node.error("the list of moments is empty", HINT));
    }
    node.items().iter().map(moment_or_range).collect()
}

fn moment_or_range(node: &Node) -> Result<Moment> {
    match range_ends(node)? {
        // A single moment comes back as both ends.
        [first, last] if first == last => Ok(first),
        [Moment::Step(first), Moment::Step(last)] => Ok(Moment::Range(first, Some(last))),
        [Moment::Step(first), Moment::End] => Ok(Moment::Range(first, None)),
        _ => Err(node.expected("a range of steps", "write it as 3..6 or 3..end")),
    }
}

/// The first and the last moment at which a note shows. `steps` is allowed, since its moments
/// follow one another with no gap. `layers` is refused, since it stands for separate moments: those
/// at which the search goes on to a higher f or depth.
pub fn span(node: &Node) -> Result<[Moment; 2]> {
    match range_ends(node)? {
        [Moment::Layers, _] | [_, Moment::Layers] => {
            Err(node.expected("one moment or a range", "write it as 4, 3..6 or 3..end"))
        }
        ends => Ok(ends),
    }
}

/// Both ends of a range, or one moment twice.
fn range_ends(node: &Node) -> Result<[Moment; 2]> {
    let word = node.word();
    let (first, last) = word.split_once("..").unwrap_or((&word, &word));
    // `3..` runs to the end, and `3...6` and `3..=6` mean `3..6`.
    let last = if word.ends_with("..") { "end" } else { last.trim_start_matches(['.', '=']) };
    let Some(first) = moment(first.trim()) else { return Err(node.expected("a moment", HINT)) };
    let Some(last) = moment(last.trim()) else { return Err(node.expected("a moment", HINT)) };
    match [first, last] {
        [Moment::Step(first), Moment::Step(last)] if first > last => {
            Err(node.expected("a range", "put the earlier step first, as in 3..6"))
        }
        // In `generate 3..6`, `generate` is meant for both ends.
        [Moment::GenerationStep(_), Moment::Step(last)] => {
            Ok([first, Moment::GenerationStep(last)])
        }
        ends => Ok(ends),
    }
}

/// The single moment that `word` stands for, if there is one.
fn moment(word: &str) -> Option<Moment> {
    const NAMED: [(&str, Moment); 6] = [
        ("start", Moment::Start),
        ("maze", Moment::Maze),
        ("end", Moment::End),
        ("steps", Moment::Steps),
        ("layers", Moment::Layers),
        ("generate steps", Moment::GenerationSteps),
    ];
    if let Some(rest) = word.strip_prefix("generate") {
        let rest = rest.trim_start_matches([' ', '-', '_']);
        if let Ok(step) = rest.parse() {
            return Some(Moment::GenerationStep(step));
        }
        if let Some(share) = percentage(rest) {
            return Some(Moment::Generation(share));
        }
    }
    if let Ok(step) = word.parse() {
        return Some(Moment::Step(step));
    }
    if let Some(share) = percentage(word) {
        return Some(Moment::Search(share));
    }
    names::pick("moment", word, NAMED).ok()
}
