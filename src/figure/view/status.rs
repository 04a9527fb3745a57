//! What a caption says of the work so far.

use crate::base::text::{counted, grouped};
use crate::figure::{Show, Style};
use crate::replay::{Board, History};
use crate::space::Cost;
use crate::timeline::{Phase, Progress};
use crate::trace::{Ending, Solution, Symbol};

const SURVEYING: &str = "building the graph";

/// How far the algorithm has got, or how it ended. In a filmstrip, the heading `tells_step` already.
pub fn status(
    board: &Board<'_>,
    progress: &Progress,
    style: &Style,
    shows_cost: bool,
    tells_step: bool,
) -> String {
    let is_step_by_step = style.is_step_by_step();
    let history = board.history();
    match (progress.phase, board.solution()) {
        (_, Some(solution)) if style.show == Show::Path => result(solution, shows_cost),
        (Phase::Generation(_), _) => counted(progress.counted as u64, "step"),
        (_, None) => history.generation.map_or_else(String::new, |generation| {
            counted(generation.trace.steps() as u64, "step")
        }),
        (Phase::Survey(_), Some(solution)) if solution.survey.steps() > 0 => SURVEYING.to_owned(),
        // It is waiting for another panel.
        (Phase::Survey(_), _) => String::new(),
        (Phase::Search(step), Some(solution)) if is_step_by_step => {
            let cell = board.cursor().map(|cell| history.maze.grid.caption(cell));
            at_step(solution, step, cell.as_deref(), !tells_step)
        }
        (Phase::Search(_), Some(solution)) => running(solution, progress.counted),
        (Phase::Path(_) | Phase::Done, Some(solution)) => ending(solution, shows_cost),
    }
}

/// Texts among which is one as wide as any status of the panel. All digits are equally wide.
pub fn widest_statuses(history: &History<'_>, style: &Style, shows_cost: bool) -> Vec<String> {
    if style.show == Show::Question {
        return Vec::new();
    }
    let is_step_by_step = style.is_step_by_step();
    let cells = if is_step_by_step { history.maze.grid.widest_captions() } else { Vec::new() };
    // "1 step" is narrower than the "0 steps" before it.
    let generating = history
        .generation
        .map(|generation| counted(generation.trace.steps().max(2) as u64, "step"));
    let mut statuses = Vec::from_iter(generating);
    for solution in history.solutions {
        let last = solution.search.steps();
        statuses.extend((solution.survey.steps() > 0).then(|| SURVEYING.to_owned()));
        statuses.push(ending(solution, shows_cost));
        // An earlier bound may have decimals that the last has not.
        let decimals =
            if solution.search.facts().has_fractions && bound_at(solution, last).is_some() {
                ".00"
            } else {
                ""
            };
        statuses
            .extend(cells.iter().map(|cell| at_step(solution, last, Some(cell), true) + decimals));
        statuses.extend((!is_step_by_step).then(|| running(solution, last) + decimals));
    }
    statuses
}

fn is_walker(solution: &Solution) -> bool {
    solution.search.facts().shows(Symbol::Heading)
}

/// What the solver has done by `step`, in the terms of its events.
fn work(solution: &Solution, step: usize) -> String {
    let (expanded, steps) = (step.min(solution.expanded) as u64, solution.search.steps());
    if let Some(counts) = solution.walk.as_ref().map(|walk| walk.counts_at(step.min(steps))) {
        let expanded = grouped(counts.expanded as u64);
        return format!("{} · {expanded} expanded", counted(counts.plans as u64, "plan"));
    }
    match solution.expanded {
        0 if steps == 0 => String::new(),
        0 => counted(step.min(steps) as u64, "step"),
        _ if is_walker(solution) => counted(expanded, "visit"),
        _ => format!("{} expanded", grouped(expanded)),
    }
}

fn bound_at(solution: &Solution, step: usize) -> Option<Cost> {
    let restarts = &solution.search.facts().restarts;
    restarts[..restarts.partition_point(|&(first, _)| first <= step)]
        .last()
        .map(|&(_, bound)| bound)
}

fn with_bound(solution: &Solution, step: usize, text: String) -> String {
    joined([
        bound_at(solution, step).map(|bound| format!("bound {bound}")).unwrap_or_default(),
        text,
    ])
}

fn running(solution: &Solution, step: usize) -> String {
    with_bound(solution, step, work(solution, step))
}

fn at_step(solution: &Solution, step: usize, cell: Option<&str>, is_numbered: bool) -> String {
    let verb = if is_walker(solution) { "at" } else { "expanding" };
    let place = cell.filter(|_| step > 0).map(|cell| format!("{verb} {cell}"));
    let number = is_numbered.then(|| format!("step {}", grouped(step as u64)));
    with_bound(solution, step, joined([number, place].map(Option::unwrap_or_default)))
}

/// With a dot between those that are not empty.
fn joined(parts: [String; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn result(solution: &Solution, shows_cost: bool) -> String {
    match (&solution.route, solution.ending) {
        (Some(route), _) => {
            let length = route.length() as u64;
            let written = route.cost.whole().map_or(route.cost.to_string(), grouped);
            let cost = shows_cost.then(|| format!(" · cost {written}"));
            match (solution.is_any_angle, &solution.walk) {
                (true, _) => format!("{} · cost {written}", counted(length, "line")),
                (_, Some(_)) => format!("walked {}{}", grouped(length), cost.unwrap_or_default()),
                _ => format!("path {}{}", grouped(length), cost.unwrap_or_default()),
            }
        }
        (None, Ending::GaveUp) => "gave up".to_owned(),
        (None, Ending::Circling) => "circling, gave up".to_owned(),
        (None, Ending::Unstated) => String::new(),
        (None, _) => "no path".to_owned(),
    }
}

fn ending(solution: &Solution, shows_cost: bool) -> String {
    joined([work(solution, usize::MAX), result(solution, shows_cost)])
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
            (r#"{"event":"path","cell":[1,0]}"#, false, "path 1"),
            (r#"{"event":"path","cell":[1,0]}"#, true, "path 1 · cost 1"),
        ] {
            let solutions = crate::analysis::import_solvers(
                &Text::new("a", line),
                jsonl::TraceContext {
                    maze: &maze,
                    name: "a",
                    rules: Rules::default(),
                    sight: None,
                    is_judged: false,
                },
                0,
            )
            .unwrap();
            assert_eq!(ending(&solutions[0], shows_cost), caption);
        }
    }
}
