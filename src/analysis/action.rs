//! Sorts a step into one kind of [`Action`], by its events. The action decides which line of the
//! pseudocode is highlighted, and what the narration says.

use super::snapshot::Snapshot;
use super::step::Step;
use crate::trace::pseudocode::Action;
use crate::trace::{Approach, Ending, Frontier, Generation, Mark, Origin, Side, Solution, Stroke};

/// What a step of `generation` amounts to.
pub fn generation_action(generation: &Generation, step: &Step) -> Action {
    if step.number == 0 {
        return Action::Begin;
    }
    // After the algorithm come passes over the maze, such as braiding. Each pass has one action,
    // which holds for all its steps.
    let latest_pass = generation.passes.iter().rfind(|&&(first_step, _)| first_step <= step.number);
    if let Some(&(_, action_of_pass)) = latest_pass {
        return action_of_pass;
    }
    if let Some(wall) = step.wall {
        if wall.stands {
            return Action::Unlink;
        }
        return match step.head {
            Some(head) if head == wall.from => Action::LinkFromHead,
            Some(_) => Action::LinkToHead,
            None => Action::Link,
        };
    }
    // A generator releases a cell that it is done with by marking the cell as plain. That mark has
    // other uses too, so it counts as a release only if the pseudocode has a line for releasing.
    let has_release_line =
        generation.pseudocode.iter().any(|line| line.actions.contains(&Action::Release));
    if !step.marked(Mark::Erased).is_empty() {
        Action::Erase
    } else if has_release_line && !step.marked(Mark::Plain).is_empty() {
        Action::Release
    } else if step.focus.is_some() {
        Action::Scan
    } else {
        Action::Move
    }
}

/// What the end of a search amounts to.
pub fn ending_action(solution: &Solution) -> Action {
    if solution.is_found() {
        return Action::Goal;
    }
    match solution.ending {
        Ending::GaveUp | Ending::Circling => Action::GiveUp,
        _ => Action::NoPath,
    }
}

/// What the latest step of `run` amounts to.
pub fn search_action(run: &Snapshot<'_>) -> Action {
    let step = run.step();
    if step.number == 0 {
        return Action::Begin;
    }
    if run.solution.kind.follows_plans() {
        return walker_action(run);
    }
    if ends_the_search(run) {
        Action::Goal
    } else if !step.marked(Mark::Filled).is_empty() {
        Action::Fill
    } else if run.solution.kind.approach == Approach::Wander {
        wandering_action(step)
    } else if step.opened().is_empty() {
        Action::PassOver
    } else {
        Action::Add
    }
}

/// Whether the latest step ends the search: it takes or opens the goal, or it makes the two halves
/// of a search from both ends meet.
fn ends_the_search(run: &Snapshot<'_>) -> bool {
    let Some(&goal) = run.solution.path().last() else { return false };
    if !run.is_last_step() {
        return false;
    }
    let opened = run.step().opened();
    let stops_on_goal = run.step().cell() == Some(goal) && opened.is_empty();
    if stops_on_goal {
        return true;
    }
    match run.solution.kind.origin {
        // A search may also stop as soon as it opens the goal.
        Origin::Start => opened.iter().any(|opened| opened.node.cell == goal),
        // A search from the goals opens them as it begins, so opening a goal does not end it.
        Origin::Goals => false,
        // Two breadth-first searches end where they meet. Two searches by cost go on after that.
        Origin::BothEnds => {
            run.solution.priority.frontier == Frontier::Queue && run.meeting().is_some()
        }
    }
}

/// What a step amounts to for a solver that moves from cell to cell with no plan, as Trémaux's
/// does.
fn wandering_action(step: &Step) -> Action {
    let Some(cell) = step.cell() else { return Action::PassOver };
    match step.came_from {
        None => Action::Begin,
        Some(before) if before == cell => Action::PassOver,
        // A faint line marks a passage that has been walked both ways.
        Some(_) if step.line.is_some_and(|line| line.stroke == Stroke::Faint) => Action::WalkBack,
        Some(_) => Action::Walk,
    }
}

/// What the latest step amounts to for a walker that plans a path, follows it and plans again.
fn walker_action(run: &Snapshot<'_>) -> Action {
    let step = run.step();
    let repairs_its_search = run.solution.kind.approach == Approach::Repair;
    let takes_goal = step.taken().is_some_and(|taken| {
        taken.node.side == Side::Forward && run.maze.goals.contains(&taken.node.cell)
    });
    if step.replanning.is_some() {
        // A walker that does not repair its search begins a new one.
        if repairs_its_search { Action::Replan } else { Action::Begin }
    } else if step.walked.is_some() {
        Action::Walk
    } else if !step.ground.is_empty() {
        Action::MapChange
    } else if !step.plan.is_empty() {
        Action::Plan
    } else if !step.opened().is_empty() {
        Action::Add
    } else if takes_goal && !repairs_its_search {
        // Taking the goal ends a search that began at the walker. It does not end a search that is
        // repaired, since such a search begins at the goal.
        Action::Goal
    } else {
        Action::PassOver
    }
}
