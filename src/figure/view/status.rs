//! The status: the part of a panel's caption that tells of the work so far.

use crate::figure::Style;
use crate::figure::agents::sentences;
use crate::replay::{Board, History};
use crate::space::Cost;
use crate::timeline::{Phase, Progress};
use crate::trace::{Approach, Ending, Solution};
use crate::words::{Words, say};

/// Whether a status has to give the number of its step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StepNumber {
    Wanted,
    /// The heading gives the number already, as in a filmstrip.
    InHeading,
}

/// How far the algorithm has got, or how it ended.
pub fn status(
    board: &Board<'_>,
    progress: &Progress,
    style: &Style,
    shows_cost: bool,
    step_number: StepNumber,
) -> String {
    if !style.has_results {
        return String::new();
    }
    let words = &style.words;
    let history = board.history();
    let Some(solution) = board.solution() else {
        // With no solver, the only steps to count are those that make the maze.
        return match (progress.phase, history.generation) {
            (Phase::Generation(_), _) => steps(progress.counted, words),
            (_, Some(generation)) => steps(generation.trace.steps(), words),
            (_, None) => String::new(),
        };
    };
    // Only a solution for many agents has a `plan`. Its status counts time steps.
    if let Some(plan) = &solution.plan {
        return joined(match progress.phase {
            Phase::Path(_) | Phase::Done => sentences::final_status(plan, solution.ending, words),
            _ => sentences::status_at(plan, progress.counted, words),
        });
    }
    if !style.shows_search() {
        return result(solution, shows_cost, words);
    }
    match progress.phase {
        // A survey builds a graph before the search begins.
        Phase::Survey(_) if solution.survey.steps() > 0 => words.get("status-surveying"),
        // The maze is still being made, or another panel's solver is still surveying it.
        Phase::Generation(_) | Phase::Survey(_) => String::new(),
        Phase::Search(step) if style.is_step_by_step() => {
            let cell = board.cursor().map(|cell| history.maze.grid.caption(cell));
            at_step(solution, step, cell.as_deref(), step_number, words)
        }
        Phase::Search(_) => running(solution, progress.counted, words),
        Phase::Path(_) | Phase::Done => ending(solution, shows_cost, words),
    }
}

/// Texts to measure: no status of the panel is wider than the widest of them. All digits are
/// equally wide, so only the highest count needs measuring.
pub fn widest_statuses(history: &History<'_>, style: &Style, shows_cost: bool) -> Vec<String> {
    let mut statuses = Vec::new();
    if !style.has_results {
        return statuses;
    }
    let words = &style.words;
    if let Some(generation) = history.generation {
        // A plural is measured, since "1 step" is narrower than the "0 steps" shown before it.
        let least_plural = 2;
        statuses.push(steps(generation.trace.steps().max(least_plural), words));
    }
    for solution in history.solutions {
        if let Some(plan) = &solution.plan {
            statuses.push(joined(sentences::widest_status(plan, words)));
            statuses.push(joined(sentences::final_status(plan, solution.ending, words)));
            continue;
        }
        if solution.survey.steps() > 0 {
            statuses.push(words.get("status-surveying"));
        }
        statuses.push(ending(solution, shows_cost, words));
        // A search that restarts, such as IDA*, shows the bound of each round. An earlier bound
        // may have more decimals than the last bound, so room is added for them.
        let has_decimals = solution.kind.restarts && solution.search.facts().has_fractions;
        let decimals = if has_decimals { ".00" } else { "" };
        let last_step = solution.search.steps();
        if style.is_step_by_step() {
            for cell in history.maze.grid.widest_captions() {
                let status = at_step(solution, last_step, Some(&cell), StepNumber::Wanted, words);
                statuses.push(status + decimals);
            }
        } else {
            statuses.push(running(solution, last_step, words) + decimals);
        }
    }
    statuses
}

fn steps(count: usize, words: &Words) -> String {
    say!(words, "count-steps", steps = count)
}

/// How much work the solver has done by `step`, such as the number of cells it has expanded.
fn work(solution: &Solution, step: usize, words: &Words) -> String {
    let step = step.min(solution.search.steps());
    if let Some(walk) = &solution.walk {
        let counts = walk.counts_at(step);
        return joined(vec![
            say!(words, "count-plans", plans = counts.plans),
            say!(words, "status-expanded", count = counts.expanded),
        ]);
    }
    let expanded = step.min(solution.expanded);
    if solution.search.steps() == 0 {
        String::new()
    } else if solution.expanded == 0 {
        // A run may have steps but expand nothing, as when a trace only moves its cursor.
        steps(step, words)
    } else if solution.kind.approach == Approach::Wander {
        say!(words, "status-visits", count = expanded)
    } else {
        say!(words, "status-expanded", count = expanded)
    }
}

/// The bound of the round that `step` belongs to, in a search that restarts.
fn bound_at(solution: &Solution, step: usize) -> Option<Cost> {
    let restarts = &solution.search.facts().restarts;
    let count_so_far = restarts.partition_point(|restart| restart.step <= step);
    restarts[..count_so_far].last().map(|restart| restart.bound)
}

fn bound_text(solution: &Solution, step: usize, words: &Words) -> String {
    match bound_at(solution, step) {
        Some(bound) => say!(words, "status-bound", bound = words.number(bound)),
        None => String::new(),
    }
}

/// The status of a search that goes by too fast for its steps to be read.
fn running(solution: &Solution, step: usize, words: &Words) -> String {
    joined(vec![bound_text(solution, step, words), work(solution, step, words)])
}

/// The status of a search that is shown step by step, and has come to `cell`.
fn at_step(
    solution: &Solution,
    step: usize,
    cell: Option<&str>,
    number: StepNumber,
    words: &Words,
) -> String {
    let mut parts = vec![bound_text(solution, step, words)];
    if number == StepNumber::Wanted {
        parts.push(say!(words, "status-step", number = step));
    }
    if let Some(cell) = cell
        && step > 0
    {
        // A solver such as a wall follower stands on its cell, whereas a search expands the cell.
        let stands_on_cell = solution.kind.approach == Approach::Wander;
        let id = if stands_on_cell { "status-at" } else { "status-expanding" };
        parts.push(say!(words, id, name = cell));
    }
    joined(parts)
}

/// Joins the `parts` that are not empty, with a dot between them.
fn joined(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

/// The length and the cost of the path, or why there is none.
fn result(solution: &Solution, shows_cost: bool, words: &Words) -> String {
    let Some(route) = &solution.route else {
        return match solution.ending {
            Ending::GaveUp => words.get("status-gave-up"),
            Ending::Circling => words.get("status-circling"),
            Ending::NoPath => words.get("status-no-path"),
            Ending::Found | Ending::Unstated | Ending::Explored => String::new(),
        };
    };
    let length = route.length();
    let mut parts = vec![if solution.is_any_angle {
        say!(words, "count-lines", lines = length)
    } else if solution.kind.follows_plans() {
        say!(words, "status-walked", moves = length)
    } else {
        say!(words, "status-path", length = length)
    }];
    if shows_cost || solution.is_any_angle {
        parts.push(say!(words, "status-cost", cost = words.number(route.cost)));
    }
    joined(parts)
}

/// The status of a finished search: all of its work, and then its result.
fn ending(solution: &Solution, shows_cost: bool, words: &Words) -> String {
    let last_step = solution.search.steps();
    joined(vec![work(solution, last_step, words), result(solution, shows_cost, words)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::Text;
    use crate::space::{Grid, Lattice, Maze, Rules};
    use crate::trace::jsonl;

    #[test]
    fn a_trace_is_credited_only_with_what_it_records() {
        let lattice = Lattice::new(2, 1).unwrap();
        let [start, goal] = [0, 1].map(|x| lattice.cell(x, 0).unwrap());
        let maze = Maze { grid: Grid::open(lattice), start, goals: vec![goal] };
        for (line, shows_cost, caption) in [
            (r#"{"event":"label","cell":[0,0],"value":3}"#, false, ""),
            (r#"{"event":"cursor","cell":[0,0]}"#, false, "1 step"),
            (r#"{"event":"path","cell":[1,0]}"#, false, "path length 1"),
            (r#"{"event":"path","cell":[1,0]}"#, true, "path length 1 · cost 1"),
        ] {
            let maze_index = 0;
            let solutions = crate::analysis::import_solvers(
                &Text::new("a", line),
                jsonl::TraceContext {
                    maze: &maze,
                    name: "a",
                    rules: Rules::default(),
                    sight: None,
                    is_judged: false,
                },
                maze_index,
            )
            .unwrap();
            assert_eq!(ending(&solutions[0], shows_cost, &Words::default()), caption);
        }
    }
}
