//! A sentence for each step, made from its events so that it cannot be untrue.

use super::search_words::{SearchWords, sentence};
use super::walker_words::{WalkerWords, walker_action};
use crate::base::text::counted;
use crate::figure::cells::Ranges;
use crate::replay::Board;
use crate::space::Cell;
use crate::timeline::Phase;
use crate::trace::pseudocode::{Action, CodeLine};
use crate::trace::{Mark, Stroke, Symbol};

/// What the step that `board` has just played amounts to, and the pseudocode that it belongs to.
pub fn action<'a>(board: &Board<'a>, phase: Phase) -> (&'a [CodeLine], Option<Action>) {
    let (step, history) = (board.last_step(), board.history());
    let Some(solution) = board.solution() else {
        let (Some(generation), Phase::Generation(number)) = (history.generation, phase) else {
            return (history.generation.map_or(&[], |generation| generation.pseudocode), None);
        };
        let pass = generation.passes.iter().rfind(|&&(first, _)| first <= number);
        let action = match (pass, step.wall) {
            _ if number == 0 => Action::Begin,
            (Some(&(_, pass)), _) => pass,
            (_, Some((_, true))) => Action::Unlink,
            (_, Some(([from, _], _))) if step.head == Some(from) => Action::LinkFromHead,
            (_, Some(_)) if step.head.is_some() => Action::LinkToHead,
            (_, Some(_)) => Action::Link,
            _ if step.marked(Mark::Erased).next().is_some() => Action::Erase,
            _ if step.marked(Mark::Plain).next().is_some()
                && has_line(generation.pseudocode, Action::Release) =>
            {
                Action::Release
            }
            _ if step.focus.is_some() => Action::Scan,
            _ => Action::Move,
        };
        return (generation.pseudocode, Some(action));
    };
    let action = match (phase, step.taken) {
        (Phase::Survey(1..), _) if solution.survey.steps() > 0 => Action::Survey,
        (Phase::Generation(_) | Phase::Survey(_) | Phase::Search(0), _) => Action::Begin,
        (Phase::Path(_) | Phase::Done, _) if solution.route.is_some() => Action::Goal,
        (Phase::Path(_) | Phase::Done, _) => Action::NoPath,
        _ if solution.walk.is_some() => walker_action(board, solution),
        (Phase::Search(number), Some((cell, ..)))
            if number == solution.search.steps()
                && solution.path().last() == Some(&cell)
                && step.openings.is_empty() =>
        {
            Action::Goal
        }
        _ if step.marked(Mark::Filled).next().is_some() => Action::Fill,
        _ if !has_line(&solution.pseudocode, Action::Walk)
            && !solution.search.facts().shows(Symbol::Heading) =>
        {
            if step.openings.is_empty() {
                Action::PassOver
            } else {
                Action::Add
            }
        }
        _ => match step.line {
            None => Action::Begin,
            Some((.., Stroke::Faint)) => Action::WalkBack,
            Some(_) => Action::Walk,
        },
    };
    (&solution.pseudocode, Some(action))
}

fn has_line(code: &[CodeLine], action: Action) -> bool {
    code.iter().any(|line| line.actions.contains(&action))
}

/// What to say of `board` at `phase`.
pub fn narrate(board: &Board<'_>, phase: Phase, ranges: &Ranges) -> String {
    let (code, Some(action)) = action(board, phase) else {
        return if board.history().generation.is_some() { "The maze is finished." } else { "" }
            .to_owned();
    };
    if let Some((walker, solution)) = board.walker().zip(board.solution())
        && let Some(text) = (WalkerWords { board, walker, solution, ranges }).tell(action, phase)
    {
        return text;
    }
    let own =
        code.iter().find(|line| line.actions.contains(&action)).map_or("", |line| line.sentence);
    let template = match (board.solution(), action) {
        (
            Some(solution),
            Action::Begin | Action::Add | Action::PassOver | Action::Goal | Action::NoPath,
        ) => {
            return SearchWords { board, solution, ranges }.tell(action, phase);
        }
        (None, Action::Begin) => "Nothing is built yet.",
        _ if !own.is_empty() => own,
        (_, Action::Survey) => {
            "Find the next node of the graph, and join it to those that it can see."
        }
        (_, Action::JoinParts) => {
            "Join {from} to {to}, which the shape had cut off from each other."
        }
        (_, Action::Braid) => "Open the dead end {from} towards {to}, which makes a loop.",
        (_, Action::Tunnel) => "Dig through {cell}, so that the start is joined to each goal.",
        (_, Action::Fill) => "Fill {cell}.",
        (_, Action::Walk | Action::WalkBack) => "Step from {from} to {cell}.",
        (_, Action::Link | Action::LinkFromHead | Action::LinkToHead) => {
            "Take down the wall between {from} and {to}."
        }
        (_, Action::Unlink) => "Put up a wall between {from} and {to}.",
        _ if board.last_step().head.is_some() => "Move to {cell}. {changed}",
        _ => "{changed}",
    };
    match board
        .solution()
        .filter(|_| action == Action::Fill && !board.last_step().openings.is_empty())
    {
        Some(solution) => format!(
            "{} {}",
            fill(template, board),
            SearchWords { board, solution, ranges }.tell(Action::Begin, phase)
        ),
        None => fill(template, board),
    }
}

fn fill(template: &str, board: &Board<'_>) -> String {
    let (step, grid) = (board.last_step(), &board.history().maze.grid);
    let name = |cell: Option<Cell>| cell.map(|cell| grid.caption(cell)).unwrap_or_default();
    let ends = step.wall.map(|(ends, _)| ends).or(step.line.map(|(from, to, _)| [from, to]));
    let value = |key: &str| match key {
        "cell" => name(
            step.taken
                .map(|(cell, ..)| cell)
                .or(step.head)
                .or(step.dug_or_blocked.first().copied()),
        ),
        "from" => name(
            step.wall
                .map(|([from, _], _)| from)
                .or(step.marked(Mark::Plain).next())
                .or(ends.map(|[from, _]| from)),
        ),
        "to" => name(ends.map(|[_, to]| to)),
        "row" => {
            step.focus.map(|cell| grid.lattice().position(cell)[1].to_string()).unwrap_or_default()
        }
        "added" => sentence(
            "Add",
            step.marked(Mark::Candidate).map(|cell| grid.caption(cell)).collect(),
            " to the frontier",
        ),
        _ => match step.dug_or_blocked.len() as u64 {
            0 => String::new(),
            count => format!("That changes {}.", counted(count, "cell")),
        },
    };
    // One pass, so that braces in a name stay as they are.
    let mut parts = template.split('{');
    let first = parts.next().unwrap_or_default().to_owned();
    parts
        .filter_map(|part| part.split_once('}'))
        .fold(first, |text, (key, rest)| text + &value(key) + rest)
        .trim()
        .to_owned()
}
