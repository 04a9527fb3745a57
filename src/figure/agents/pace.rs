//! How finely an animation shows the moves of many agents, and where it pauses.

use std::collections::BTreeSet;

use super::marks::Detail;
use crate::replay::History;
use crate::timeline::{PARTS_OF_A_STEP, Phase, Progress};
use crate::trace::Plan;

/// The moves of all agents may take about this many bytes of a GIF. GitHub shows up to 10 MB.
const BYTES_FOR_MOVES: f64 = 8_500_000.0;
/// One picture of a moving agent that is drawn as a dot takes about this many bytes, times the
/// pitch. The pitch is the distance in pixels from one cell to the next.
const BYTES_OF_A_DOT: f64 = 2.5;
/// Like [`BYTES_OF_A_DOT`], for an agent that is drawn in more detail.
const BYTES_OF_A_LARGER_AGENT: f64 = 10.0;
/// Agents stop shrinking at this pitch, so a smaller pitch saves no bytes.
const LEAST_PITCH: i32 = 8;

/// The animation pauses for this many seconds at a conflict.
const SECONDS_FOR_A_CONFLICT: f64 = 1.2;
/// If conflicts come at many times, their pauses share this many seconds.
const SECONDS_FOR_ALL_CONFLICTS: f64 = 12.0;

/// In how many pictures the agents of `plans` may glide from one cell to the next, which is `pitch`
/// pixels away. The more moves there are, the fewer pictures each gets.
pub fn pictures_per_move(plans: &[&Plan], pitch: i32) -> u32 {
    let pitch = f64::from(pitch.max(LEAST_PITCH));
    // The moves would take this many bytes if each move had just one picture.
    let mut bytes = 0.0;
    for plan in plans {
        let are_dots = Detail::of(plan) == Detail::Dots;
        let bytes_per_pitch = if are_dots { BYTES_OF_A_DOT } else { BYTES_OF_A_LARGER_AGENT };
        for path in &plan.paths {
            let moves = path.windows(2).filter(|pair| pair[0] != pair[1]).count();
            bytes += moves as f64 * bytes_per_pitch * pitch;
        }
    }
    let affordable_pictures = BYTES_FOR_MOVES / bytes;
    // A step is cut into `PARTS_OF_A_STEP` parts. More pictures than that would repeat one another.
    affordable_pictures.clamp(1.0, PARTS_OF_A_STEP.into()) as u32
}

/// Each moment at which some panel has a conflict, with the seconds to stay there. A moment has a
/// progress for each panel.
pub fn pauses(histories: &[History<'_>]) -> Vec<(Vec<Progress>, f64)> {
    let mut conflict_times = BTreeSet::new();
    for history in histories {
        for (solver, solution) in history.solutions.iter().enumerate() {
            let Some(plan) = &solution.plan else { continue };
            conflict_times.extend(plan.conflicts.iter().map(|conflict| (solver, conflict.time)));
        }
    }
    let even_share = SECONDS_FOR_ALL_CONFLICTS / conflict_times.len() as f64;
    let seconds = SECONDS_FOR_A_CONFLICT.min(even_share);
    let mut pauses = Vec::new();
    for (solver, time) in conflict_times {
        let mut moment = Vec::new();
        for history in histories {
            // The pause begins once every panel has reached its step. So a panel whose plan is
            // over by then is given its last step.
            let last_time = history.solutions[solver].steps();
            moment.push(Progress::new(solver, Phase::Search(time.min(last_time))));
        }
        pauses.push((moment, seconds));
    }
    pauses
}
