//! The plans for many agents that other programs write, and the check that one fits its map.

mod lines;
mod written;

pub use lines::{has_lines_by_agent, has_lines_by_time, read_by_agent, read_by_time};
pub use written::{Misstep, Paths, Position, WrittenPlan, check_moves};

use crate::base::text::{Line, Text};

/// How many lines are searched for the key `schedule`. A solver's statistics may come before it.
const LINES_TO_SEARCH: usize = 50;

/// Whether `text` is a plan in any of the formats.
pub fn is_plan(text: &Text) -> bool {
    has_lines_by_time(text) || has_lines_by_agent(text) || is_schedule(text)
}

/// Whether `text` is a plan in the YAML of libMultiRobotPlanning.
pub fn is_schedule(text: &Text) -> bool {
    let is_schedule_key = |line: Line<'_>| line.text.trim_end().eq_ignore_ascii_case("schedule:");
    text.filled_lines().take(LINES_TO_SEARCH).any(is_schedule_key)
}

/// Whether the YAML in `text` is an instance, which is libMultiRobotPlanning's word for a map with
/// its agents. An instance has the keys `dimensions` and `obstacles`, which no scene has.
pub fn is_instance(text: &Text) -> bool {
    let has_key = |key: &str| {
        text.lines().any(|line| line.text.trim_start().to_ascii_lowercase().starts_with(key))
    };
    has_key("dimensions:") && has_key("obstacles:")
}
