//! The time that a reader needs for what an animation shows: its numbers, its sentences,
//! its notes and the moves of a walker or of many agents.

use super::agents::pace;
use super::walking_pace::WalkingPace;
use super::{Beside, Contents, Style};
use crate::draw::word_count;
use crate::timeline::ReadingTime;

const SECONDS_FOR_NUMBERS: f64 = 0.7;
const SECONDS_FOR_A_SENTENCE: f64 = 2.4;
const SECONDS_TO_NOTICE_A_NOTE: f64 = 1.0;
const SECONDS_FOR_A_WORD: f64 = 0.25;

/// The time that a figure with these `contents` needs in an animation. `pitch` is the distance
/// from one cell to the next, in pixels of the output.
pub fn reading_time(style: &Style, contents: &Contents<'_>, pitch: i32) -> ReadingTime {
    let plain_step_seconds = if style.is_narrated { SECONDS_FOR_A_SENTENCE } else { 0.0 };
    // A detailed step also has numbers to read, or a line of pseudocode.
    let detailed_step_seconds = plain_step_seconds.max(SECONDS_FOR_NUMBERS);
    let has_pseudocode = style.beside.contains(&Beside::Pseudocode);

    let mut pauses = Vec::new();
    for note in &contents.notes {
        if let Some(first_moment) = note.pause() {
            let text = if note.is_under { note.named_text(0) } else { &note.text };
            let words = word_count(text) as f64;
            pauses.push((first_moment, SECONDS_TO_NOTICE_A_NOTE + words * SECONDS_FOR_A_WORD));
        }
    }

    // The agents of a plan glide from cell to cell, which takes several pictures for each move.
    let mut glide_pictures = None;
    if !contents.plans.is_empty() {
        glide_pictures = Some(pace::pictures_per_move(&contents.plans, pitch));
        pauses.extend(pace::pauses(&Vec::from_iter(contents.histories())));
    }

    let walking_pace = WalkingPace::of(&contents.solutions);
    let mut rhythms = Vec::new();
    for history in contents.histories() {
        let panel_rhythms = history.solutions.iter().map(|solution| walking_pace.rhythm(solution));
        rhythms.push(panel_rhythms.collect());
    }
    ReadingTime {
        search_step: if style.is_step_by_step() { detailed_step_seconds } else { 0.0 },
        generation_step: if has_pseudocode { detailed_step_seconds } else { plain_step_seconds },
        rhythms,
        pauses,
        glide_pictures,
    }
}
