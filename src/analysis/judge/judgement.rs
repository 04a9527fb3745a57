//! Judges one run: looks for assumptions under which it is right, and else lists its faults.

use super::assumptions::{Assumptions, Diagonals};
use super::findings::{Findings, Remark, RemarkKind};
use super::log::Log;
use super::result::{Circumstances, check_missing_path, excuse, shortfall};
use super::steps::StepChecker;
use super::task::{COST_TOLERANCE, Promise, Task};
use crate::space::{Cell, Cost, Maze};
use crate::trace::{Fault, FaultKind, Frontier, Solution};
use crate::words::{Phrase, phrase};

/// The kinds of search that a run may turn out to be. The strictest kinds are tried first.
const KINDS: [Frontier; 5] =
    [Frontier::Queue, Frontier::LowestG, Frontier::LowestF, Frontier::Stack, Frontier::LowestH];

fn kind_in_words(frontier: Frontier) -> Phrase {
    phrase!(match frontier {
        Frontier::Queue => "fault-breadth-first",
        Frontier::Stack => "fault-depth-first",
        Frontier::LowestG => "fault-uniform-cost",
        Frontier::LowestH => "fault-greedy",
        Frontier::LowestF => "fault-astar",
    })
}

/// What the judge makes of one run.
pub struct Judgement<'a> {
    task: Task<'a>,
    /// The run's log, and the assumptions under which it best fits its task. It is `None` for a
    /// run whose steps cannot be checked.
    understood: Option<(Log, Assumptions)>,
    /// Its faults, in the order of the steps.
    pub faults: Vec<Fault>,
    pub remarks: Vec<Remark>,
}

impl<'a> Judgement<'a> {
    /// Judges `run`, which is compared with `other`.
    pub fn new(maze: &'a Maze, run: &'a Solution, other: &'a Solution) -> Self {
        let task = Task::new(maze, run, other);
        let mut understood = None;
        let mut findings = match Log::of(run, maze) {
            Some(log) => {
                let (assumptions, findings) = judge_steps(&task, &log);
                understood = Some((log, assumptions));
                findings
            }
            None => judge_answer_alone(&task),
        };
        // A missing path is reported at the last step.
        findings.step = run.search.steps();
        check_missing_path(&task, &mut findings);

        let mut faults = run.illegal_moves.clone();
        // A built-in solver does only what the scene asks, so the faults found are not held
        // against it.
        if !run.is_built_in() {
            faults.append(&mut findings.faults);
        }
        faults.sort_by_key(|fault| fault.step);
        findings.remarks.sort_by_key(|remark| remark.step);
        Self { task, understood, faults, remarks: findings.remarks }
    }

    /// Whether `cells` were equally good choices for the expansion of `step`; `None` if the run
    /// does not log enough to tell.
    pub fn finds_tie(&self, step: usize, cells: [Cell; 2]) -> Option<bool> {
        let (log, assumptions) = self.understood.as_ref()?;
        Some(StepChecker::new(&self.task, log, *assumptions).finds_tie(step, cells))
    }

    /// Converts `number`, a g of the run, to the scene's units, since a run may count a move as 10,
    /// say. Returns that g, and the size of the last decimal place that the run writes, such as
    /// 0.01, converted likewise. The run's rounding may have moved the g by half of that size.
    pub fn in_our_units(&self, number: Cost) -> (Cost, Cost) {
        match &self.understood {
            Some((log, assumptions)) => {
                (assumptions.unscaled(number), assumptions.unscaled(log.g_place))
            }
            None => (number, COST_TOLERANCE),
        }
    }
}

/// Checks only the path, for a run whose steps cannot be checked.
fn judge_answer_alone(task: &Task<'_>) -> Findings {
    let mut findings = Findings::default();
    findings.step = task.run.search.steps();
    let circumstances =
        Circumstances { diagonals: Diagonals::choices(task), uses_given_estimates: true };
    let early_stop = None;
    check_path(task, &circumstances, early_stop, &mut findings);
    findings
}

/// The assumptions under which the run best fits its task, and all that is found.
fn judge_steps(task: &Task<'_>, log: &Log) -> (Assumptions, Findings) {
    let choices = Assumptions::all(task.frontier, task, log);
    let (assumptions, findings) = best_fit(task, log, &choices);
    // A correct search of another kind would seem to have these faults.
    let may_be_other_kind =
        [FaultKind::OutOfOrder, FaultKind::WrongG, FaultKind::MissedImprovement]
            .into_iter()
            .any(|kind| findings.has_fault(kind));
    if !may_be_other_kind {
        return (assumptions, findings);
    }
    if let Some(findings) = as_other_kind(task, log) {
        return (assumptions, findings);
    }
    let sorts_by_h = matches!(task.frontier, Frontier::LowestF | Frontier::LowestH);
    let may_hide_estimates = sorts_by_h && !task.run.kind.has_estimates;
    if !may_hide_estimates {
        return (assumptions, findings);
    }
    // The run may sort by an estimate that it does not log. So it is judged again, with no check
    // on the order of its expansions.
    let unordered: Vec<Assumptions> =
        choices.iter().map(|&choice| Assumptions { checks_order: false, ..choice }).collect();
    let (_, mut unordered_findings) = best_fit(task, log, &unordered);
    if findings.has_fault(FaultKind::OutOfOrder) {
        let message = || {
            "its order is not that of our h, and it logs no h of its own to check it by".to_owned()
        };
        unordered_findings.remark(RemarkKind::OwnEstimate, Vec::new(), message);
    }
    (assumptions, unordered_findings)
}

/// The first of `choices` under which the run has the fewest faults, and what is found under it.
fn best_fit(task: &Task<'_>, log: &Log, choices: &[Assumptions]) -> (Assumptions, Findings) {
    let mut best_choice = choices[0];
    let most_faults = usize::MAX;
    let mut best_findings = judge_under(task, log, best_choice, most_faults);
    for &choice in &choices[1..] {
        if best_findings.faults.is_empty() {
            break;
        }
        // A choice wins if it leaves fewer faults than the best so far. But a choice that assumes
        // unlogged improvements wins only if it leaves no fault at all.
        let most_faults = if choice.improves_silently { 0 } else { best_findings.faults.len() - 1 };
        let findings = judge_under(task, log, choice, most_faults);
        if findings.faults.len() <= most_faults {
            best_choice = choice;
            best_findings = findings;
        }
    }
    (best_choice, best_findings)
}

/// What is found under `assumptions`. The check stops once there are more than `most_faults`.
fn judge_under(
    task: &Task<'_>,
    log: &Log,
    assumptions: Assumptions,
    most_faults: usize,
) -> Findings {
    let mut checker = StepChecker::new(task, log, assumptions);
    checker.check_all(most_faults);
    let mut findings = checker.findings;
    // With too many faults the caller rejects these assumptions, so the path needs no check.
    if findings.faults.len() <= most_faults {
        let circumstances = Circumstances {
            diagonals: &[assumptions.diagonals],
            uses_given_estimates: checker.uses_given_estimates,
        };
        check_path(task, &circumstances, checker.early_stop, &mut findings);
        remark_on_units(assumptions, &mut findings);
    }
    findings
}

fn remark_on_units(assumptions: Assumptions, findings: &mut Findings) {
    let mut habits = Vec::new();
    if assumptions.scale != 1.0 {
        habits.push(format!("counts a cost of 1 as {}", assumptions.scale));
    }
    if assumptions.diagonals != Diagonals::Exact {
        habits.push("rounds the cost of a diagonal".to_owned());
    }
    if !habits.is_empty() {
        findings.remark(RemarkKind::Units, Vec::new(), || format!("it {}", habits.join(", and ")));
    }
}

/// Checks that the run's path is as good as its kind of search promises. If the run stopped too
/// soon, `early_stop` says what was still waiting. That is a fault only if the path is wrong too.
fn check_path(
    task: &Task<'_>,
    circumstances: &Circumstances<'_>,
    early_stop: Option<Phrase>,
    findings: &mut Findings,
) {
    let Some(&goal) = task.run.path().last() else { return };
    let mut is_path_wrong = false;
    if let Some(shortfall) = shortfall(task, task.promise, circumstances.diagonals) {
        match excuse(task, circumstances) {
            Some(excuse) => {
                findings.remark(RemarkKind::DearerPath, vec![goal], || {
                    format!("{shortfall}; {excuse}")
                });
            }
            None => {
                findings.fault(FaultKind::DearerPath, vec![goal], shortfall);
                is_path_wrong = true;
            }
        }
    }
    if let Some(objection) = early_stop {
        let message = phrase!("fault-early-goal", name = task.name(goal), objection = objection);
        if is_path_wrong {
            findings.fault(FaultKind::EarlyGoal, vec![goal], message);
        } else {
            findings.remark(RemarkKind::EarlyGoal, vec![goal], || message.to_string());
        }
    }
}

/// The findings on a run that is a correct search of another kind, if it is one. These findings
/// replace all the faults that the run has when judged as the kind that was asked for.
fn as_other_kind(task: &Task<'_>, log: &Log) -> Option<Findings> {
    // A correct search of any kind finds a path if there is one.
    let has_answer =
        task.run.route.is_some() || task.least_from_start(&task.to_goal) == Cost::INFINITE;
    if !has_answer {
        return None;
    }
    let knows_estimates = task.run.kind.has_estimates || task.given_estimates.is_some();
    for frontier in KINDS {
        let needs_estimates = matches!(frontier, Frontier::LowestF | Frontier::LowestH);
        if frontier == task.frontier || (needs_estimates && !knows_estimates) {
            continue;
        }
        for assumptions in Assumptions::all(frontier, task, log) {
            let mut checker = StepChecker::new(task, log, assumptions);
            let most_faults = 0;
            checker.check_all(most_faults);
            let promise = Promise::of_frontier(frontier);
            if checker.findings.faults.is_empty()
                && shortfall(task, promise, &[assumptions.diagonals]).is_none()
            {
                return Some(name_other_kind(task, frontier));
            }
        }
    }
    None
}

/// Says that the run is a correct search with another `frontier`. That is only a remark, unless
/// the run's path is worse than the requested kind of search promises.
fn name_other_kind(task: &Task<'_>, frontier: Frontier) -> Findings {
    let mut findings = Findings::default();
    // If neither run states its kind, none was asked for, and there is nothing to say.
    if task.is_guessed {
        return findings;
    }
    findings.step = task.run.search.steps();
    let other_kind = phrase!(
        "fault-other-kind",
        kind = kind_in_words(frontier),
        wanted = kind_in_words(task.frontier)
    );
    let circumstances =
        Circumstances { diagonals: Diagonals::choices(task), uses_given_estimates: true };
    // A search that finds the cheapest path is excused, even if the kind that was asked for finds
    // the path with the fewest moves.
    let is_excused = Promise::of_frontier(frontier) == Promise::Cheapest
        || excuse(task, &circumstances).is_some();
    match (shortfall(task, task.promise, circumstances.diagonals), task.run.path().last()) {
        (Some(shortfall), Some(&goal)) if !is_excused => {
            let message = phrase!("fault-with-result", fault = other_kind, result = shortfall);
            findings.fault(FaultKind::DearerPath, vec![goal], message);
        }
        _ => findings.remark(RemarkKind::OtherKind, Vec::new(), || other_kind.to_string()),
    }
    findings
}
