//! What to say of a board, which is a panel's state at one moment. `analysis` finds what is true of
//! the board's latest step, and `sentences` puts that into words.
//!
//! A survey is a solver's work before its search, such as building a graph.

use super::sentences::Wording;
use crate::analysis::{self, Statement};
use crate::figure::agents;
use crate::figure::cells::Ranges;
use crate::replay::Board;
use crate::timeline::Phase;
use crate::trace::Solution;
use crate::trace::pseudocode::{Action, CodeLine};

/// The pseudocode of the algorithm that `board` shows. A run read from a trace file has none.
pub fn listing<'a>(board: &Board<'a>) -> &'a [CodeLine] {
    match (board.solution(), board.history().generation) {
        (Some(solution), _) => &solution.pseudocode,
        (None, Some(generation)) => generation.pseudocode,
        (None, None) => &[],
    }
}

/// The kind of step that `board` has just played, or `None` if no algorithm is at work.
pub fn action(board: &Board<'_>, phase: Phase) -> Option<Action> {
    if let Phase::Generation(_) = phase {
        let generation = board.history().generation?;
        return Some(analysis::generation_action(generation, board.building_step()?));
    }
    let solution = board.solution()?;
    // A plan for many agents is complete before they set out, so its planner has always ended.
    if solution.plan.is_some() {
        return Some(analysis::ending_action(solution));
    }
    Some(match phase {
        Phase::Survey(steps_done) if steps_done > 0 && solution.survey.steps() > 0 => {
            Action::Survey
        }
        // The survey has not begun, or there is none. `Generation` is listed only to complete the
        // match, since that case returned above.
        Phase::Generation(_) | Phase::Survey(_) => Action::Begin,
        Phase::Search(_) => analysis::search_action(board.search()?),
        Phase::Path(_) | Phase::Done => analysis::ending_action(solution),
    })
}

/// What to say of `board` at `phase`.
pub fn narrate(board: &Board<'_>, phase: Phase, ranges: &Ranges) -> String {
    if let Some(Solution { plan: Some(plan), ending, .. }) = board.solution() {
        let grid = &board.history().maze.grid;
        return agents::sentences::narrate(plan, *ending, phase, grid, &ranges.words);
    }
    let wording = Wording {
        words: &ranges.words,
        grid: &board.history().maze.grid,
        ranges,
        solution: board.solution(),
        listing: listing(board),
    };
    wording.paragraph(&statements(board, phase))
}

fn statements(board: &Board<'_>, phase: Phase) -> Vec<Statement> {
    let history = board.history();
    let Some(action) = action(board, phase) else {
        // No algorithm is at work, so the panel shows only its maze.
        return if history.generation.is_some() {
            vec![Statement::MazeFinished]
        } else {
            Vec::new()
        };
    };
    match (phase, board.solution()) {
        (Phase::Search(_), _) => board.search().map(analysis::account_of_step).unwrap_or_default(),
        (Phase::Path(_) | Phase::Done, Some(solution)) => {
            vec![analysis::account_of_ending(solution, history.maze)]
        }
        // A board with no solution shows a generator, which here has not taken a step yet.
        (_, None) if action == Action::Begin => vec![Statement::NothingBuilt],
        // What is left is a step of a generator or of a survey, or a solver that has not begun.
        _ => match board.building_step() {
            Some(step) if action != Action::Begin => vec![analysis::account_of_deed(action, step)],
            _ => vec![Statement::BeginAt(history.maze.start)],
        },
    }
}
