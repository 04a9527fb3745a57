//! Prioritized planning: the agents are planned one after another, and each keeps clear of the
//! earlier agents. That is quick. But no agent ever makes way for a later agent, so the plan may
//! cost more than it has to, or not be found at all.

use super::bans::Bans;
use super::paths::{Failure, PathFinder};
use crate::space::Cell;
use crate::trace::pseudocode::{Action, Pseudocode, line};

pub const PSEUDOCODE: Pseudocode = &[
    line("agents-code-for-each"),
    line("  agents-code-find-path"),
    line("    agents-code-of-earlier"),
    line("  agents-code-give-up").ends(&[Action::GiveUp, Action::NoPath]),
    line("agents-code-return").ends(&[Action::Goal]),
];

pub fn plan(finder: &mut PathFinder<'_>) -> Result<Vec<Vec<Cell>>, Failure> {
    // A ban keeps an agent off a cell or a move at some time. A wish is a ban that may be broken,
    // and this planner has none.
    let no_wishes = Bans::default();
    let mut bans = Bans::default();
    let mut paths = Vec::new();
    for agent in 0..finder.agent_count() {
        let Some(path) = finder.quickest(agent, &bans, &no_wishes)? else {
            return Err(Failure::Blocked(agent));
        };
        bans.keep_clear_of(&path);
        paths.push(path);
    }
    Ok(paths)
}
