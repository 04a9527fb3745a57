//! When each panel does what. All times are in seconds.
//!
//! Solvers that share a panel take it in turn, and each turn is a round. In one round the solvers
//! of all panels begin together, and so race each other.
//!
//! A panel first generates its maze. Each solver then has three phases: its survey, which is any
//! work before the search, its search, and the drawing of its path.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::progress::{PARTS_OF_A_STEP, PanelSteps, Phase, Progress, SolverSteps};
use super::timing::{Pace, ReadingTime, Timing};

/// Times that differ by less than this count as equal, since the difference is a rounding error.
pub const ROUNDING: f64 = 1e-9;
/// Unless the scene sets the pace, the last step of a search stays for at least this long. That is
/// too short to see, but a pause at that step then shows the step, and not the start of the path.
const INSTANT: f64 = 1e-6;
/// The time between changes of a counter in a fast phase.
const COUNTER_PERIOD: f64 = 0.2;
/// A phase is fast if it has more steps than this in each [`COUNTER_PERIOD`].
const MOST_STEPS_TO_COUNT_EXACTLY: f64 = 2.0;

/// The pace of a phase for which the scene sets none. The phase is then made faster or slower
/// if need be, so that its seconds fall within one of the ranges below.
const WATCHABLE_STEPS_A_SECOND: f64 = 25.0;
/// A generation with no search after it is the whole animation.
const GENERATION_ALONE: RangeInclusive<f64> = 4.0..=8.0;
/// A generation before a search is only an introduction.
const GENERATION_BEFORE_SEARCH: RangeInclusive<f64> = 2.0..=3.0;
/// Before a race the same maze is built in each panel, and the race is what matters.
const GENERATION_BEFORE_RACE: RangeInclusive<f64> = 1.0..=3.0;
/// The pace of a generation before a race.
const STEPS_A_SECOND_BEFORE_RACE: f64 = 600.0;
/// A search that has its panel to itself.
const SEARCH_ALONE: RangeInclusive<f64> = 3.0..=5.0;
/// Each of several searches that take a panel in turn.
const SEARCH_IN_SEQUENCE: RangeInclusive<f64> = 2.0..=3.0;
/// A walker really moves through the maze, and the eye has to follow that as well as its searches.
const SEARCH_WITH_WALKER: RangeInclusive<f64> = 7.0..=10.0;
/// The usual time for one step where things, such as agents, glide from each step to the next.
const SECONDS_FOR_A_GLIDE: f64 = 0.2;
/// With such glides, the eye has to follow each thing that moves.
const SEARCH_WITH_GLIDES: RangeInclusive<f64> = 4.0..=20.0;
/// Each step of a very short plan gets at most this long.
const LONGEST_STEP_WITH_GLIDE: f64 = 0.8;
/// In a step that takes longer than this, things stand still at first and glide only at its end.
const LONGEST_GLIDE: f64 = 0.48;
/// The time in which a path is drawn, however long the path is.
const PATH_SECONDS: f64 = 1.0;

/// The seconds added for a survey if the scene sets a rate for the search.
const SURVEY_BEFORE_RATE: f64 = 1.0;
/// The seconds added for a survey if each step of the search must stay long enough to be read.
const SURVEY_BEFORE_READING: f64 = 1.5;
// In all other cases no time is added: the survey and the search divide the search's time in
// these shares.
const SHARE_OF_SURVEY: f64 = 0.3;
const SHARE_OF_SEARCH: f64 = 0.7;

/// The longest that one solver's result stays before the next solver takes its panel.
const LONGEST_HOLD_BETWEEN_SOLVERS: f64 = 1.0;

/// One phase of one panel.
#[derive(Clone, Default)]
pub(super) struct Period {
    pub begins: f64,
    pub seconds: f64,
    pub steps: usize,
    /// Entry `n` is the total effort of the first `n` steps. Time is shared out by effort, and one
    /// expansion is an effort of 1. Only a walker has a rhythm, since its moves take longer than
    /// its expansions. With `None`, all steps are equally long.
    pub rhythm: Option<Arc<[f64]>>,
    /// The most pictures that one glide may take, if things glide from each step to the next.
    pub glide_pictures: Option<u32>,
}

impl Period {
    /// A period whose steps are equally long.
    fn even(begins: f64, seconds: f64, steps: usize) -> Self {
        Self { begins, seconds, steps, rhythm: None, glide_pictures: None }
    }

    pub fn ends(&self) -> f64 {
        self.begins + self.seconds
    }

    /// The time at which `done` steps have been made.
    pub fn time_of(&self, done: usize) -> f64 {
        let (effort, total_effort) = match &self.rhythm {
            Some(efforts) => (efforts[done.min(self.steps)], efforts[self.steps]),
            None => (done as f64, self.steps as f64),
        };
        // The `max` keeps a period with no steps from dividing by zero.
        self.begins + self.seconds * effort / total_effort.max(1.0)
    }

    /// How many steps are done by `time`, or `None` if the phase is over by then.
    fn step_at(&self, time: f64) -> Option<usize> {
        // Adding `ROUNDING` keeps a step that falls exactly on a frame in that frame.
        let elapsed = time - self.begins + ROUNDING;
        if elapsed >= self.seconds {
            return None;
        }
        let share = elapsed / self.seconds;
        let Some(efforts) = &self.rhythm else {
            return Some((share * self.steps as f64) as usize);
        };
        let effort_so_far = share * efforts[self.steps];
        // This counts the steps whose effort has been made. The first entry is for no step at all.
        Some(efforts[1..].partition_point(|&effort| effort <= effort_so_far))
    }

    /// How long things take to glide from one step to the next.
    pub fn glide_seconds(&self) -> f64 {
        (self.seconds / self.steps.max(1) as f64).min(LONGEST_GLIDE)
    }

    /// How far things have glided by `time`, from `step` towards the next step. The whole way is
    /// [`PARTS_OF_A_STEP`].
    fn onward_at(&self, step: usize, time: f64) -> u8 {
        let Some(pictures) = self.glide_pictures else { return 0 };
        if step >= self.steps {
            return 0;
        }
        let glide_begins = self.time_of(step + 1) - self.glide_seconds();
        let share = (time - glide_begins + ROUNDING).max(0.0) / self.glide_seconds();
        // The glide has only a few pictures, so the share is rounded down to one of them.
        let picture = ((share * f64::from(pictures)) as u32).min(pictures - 1);
        (picture * u32::from(PARTS_OF_A_STEP) / pictures) as u8
    }

    /// The step that a counter shows at `time`. In a fast phase it changes only now and then.
    fn counted_at(&self, mut time: f64) -> usize {
        let is_fast =
            self.steps as f64 > MOST_STEPS_TO_COUNT_EXACTLY * self.seconds / COUNTER_PERIOD;
        if is_fast {
            let changes = ((time - self.begins) / COUNTER_PERIOD + ROUNDING).floor();
            time = self.begins + changes * COUNTER_PERIOD;
        }
        self.step_at(time).unwrap_or(self.steps)
    }
}

/// The phases of one solver in one panel.
pub(super) struct SolverPeriods {
    pub survey: Period,
    pub search: Period,
    pub path: Period,
}

impl SolverPeriods {
    /// The phase at `time`, which must not be before the survey begins.
    fn phase_at(&self, time: f64) -> Phase {
        if let Some(step) = self.survey.step_at(time) {
            return Phase::Survey(step);
        }
        if let Some(step) = self.search.step_at(time) {
            return Phase::Search(step);
        }
        // The last step of the search stays on show until the path begins.
        if time < self.path.begins - ROUNDING {
            return Phase::Search(self.search.steps);
        }
        match self.path.step_at(time) {
            Some(step) if self.path.steps > 0 => Phase::Path(step),
            _ => Phase::Done,
        }
    }
}

/// When one panel does what.
pub(super) struct Schedule {
    pub generation: Period,
    pub solvers: Vec<SolverPeriods>,
}

impl Schedule {
    /// How many different pictures the panel can show. Each period has its steps and a step 0.
    pub fn picture_count(&self) -> usize {
        let mut count = self.generation.steps + 1;
        for solver in &self.solvers {
            for period in [&solver.survey, &solver.search, &solver.path] {
                count += period.steps * period.glide_pictures.unwrap_or(1) as usize + 1;
            }
        }
        count
    }

    /// The time at which the panel reaches `progress`. For any step of the path, it is the time at
    /// which the whole path is drawn.
    pub fn time_of(&self, progress: Progress) -> f64 {
        match (progress.phase, self.solvers.get(progress.solver)) {
            (Phase::Generation(step), _) => self.generation.time_of(step),
            (_, None) => self.generation.ends(),
            (Phase::Survey(step), Some(solver)) => solver.survey.time_of(step),
            (Phase::Search(step), Some(solver)) => solver.search.time_of(step),
            (Phase::Path(_) | Phase::Done, Some(solver)) => solver.path.ends(),
        }
    }

    /// How far the panel has got at `time`.
    pub fn at(&self, time: f64) -> Progress {
        if let Some(step) = self.generation.step_at(time) {
            let counted = self.generation.counted_at(time);
            return Progress { counted, ..Progress::new(0, Phase::Generation(step)) };
        }
        if self.solvers.is_empty() {
            return Progress::new(0, Phase::Done);
        }
        let has_begun = |solver: &SolverPeriods| solver.survey.begins <= time + ROUNDING;
        let Some(index) = self.solvers.iter().rposition(has_begun) else {
            // This panel's maze is finished, and it waits for the mazes of the other panels.
            return Progress::new(0, Phase::Survey(0));
        };
        let solver = &self.solvers[index];
        let mut progress = Progress::new(index, solver.phase_at(time));
        if let Phase::Search(step) = progress.phase {
            progress.counted = solver.search.counted_at(time);
            progress.onward = solver.search.onward_at(step, time);
        }
        progress
    }
}

/// Every panel's schedule, and the time that they take together.
pub(super) fn schedule(
    timing: &Timing,
    panels: &[PanelSteps],
    reading: &ReadingTime,
) -> (Vec<Schedule>, f64) {
    let rounds = panels.iter().map(|panel| panel.solvers.len()).max().unwrap_or(0);
    let scheduler = Scheduler { timing, panels, reading, rounds };
    let mut schedules = Vec::new();
    let mut time: f64 = 0.0;
    for generation in scheduler.generations() {
        time = time.max(generation.ends());
        schedules.push(Schedule { generation, solvers: Vec::new() });
    }
    for round in 0..rounds {
        if round > 0 {
            time += timing.hold.min(LONGEST_HOLD_BETWEEN_SOLVERS);
        }
        let race = scheduler.race(round, time);
        for (schedule, periods) in schedules.iter_mut().zip(race) {
            time = time.max(periods.path.ends());
            schedule.solvers.push(periods);
        }
    }
    (schedules, time)
}

/// All that decides how long the phases take.
struct Scheduler<'a> {
    timing: &'a Timing,
    panels: &'a [PanelSteps],
    reading: &'a ReadingTime,
    /// How many solvers take a panel in turn.
    rounds: usize,
}

impl Scheduler<'_> {
    /// The period in which each panel builds its maze.
    fn generations(&self) -> Vec<Period> {
        let most_steps = self.panels.iter().map(|panel| panel.generation).max().unwrap_or(0);
        // Panels whose generations have equally many steps are taken to build the same maze.
        let is_race =
            self.panels.len() > 1 && self.panels.iter().all(|panel| panel.generation == most_steps);
        // One generator's steps are not like another's, so by default every panel takes the same
        // time, however many steps it has.
        let usual_seconds = if self.rounds == 0 {
            let reading_seconds = ReadingTime::seconds(most_steps, self.reading.generation_step);
            watchable(most_steps, GENERATION_ALONE).max(reading_seconds)
        } else if is_race {
            clamped(most_steps as f64 / STEPS_A_SECOND_BEFORE_RACE, GENERATION_BEFORE_RACE)
        } else {
            watchable(most_steps, GENERATION_BEFORE_SEARCH)
        };
        let mut periods = Vec::new();
        for panel in self.panels {
            let steps = panel.generation;
            let seconds =
                if steps == 0 { 0.0 } else { self.timing.generate.seconds(steps, usual_seconds) };
            periods.push(Period::even(0.0, seconds, steps));
        }
        periods
    }

    /// The periods of each panel's solver in one `round`, which starts at the time `begins`. The
    /// solvers race, so the one with the most work sets the clock for all.
    fn race(&self, round: usize, begins: f64) -> Vec<SolverPeriods> {
        let pace = self.timing.solve;
        // All panels have equally many solvers.
        let solvers: Vec<&SolverSteps> =
            self.panels.iter().map(|panel| &panel.solvers[round]).collect();
        let most_steps = solvers.iter().map(|solver| solver.search).max().unwrap_or(0).max(1);
        let reading_seconds = ReadingTime::seconds(most_steps, self.reading.search_step);

        // A rhythm is used only if the scene sets no rate and the steps need no time to be read.
        // Otherwise all steps are equally long.
        let mut rhythms = vec![None; solvers.len()];
        if reading_seconds == 0.0 && !matches!(pace, Pace::Rate(_)) {
            rhythms = (0..solvers.len()).map(|panel| self.reading.rhythm(panel, round)).collect();
        }
        // Only a walker has a rhythm.
        let has_walker = rhythms.iter().any(Option::is_some);
        let usual_seconds = self.usual_search_seconds(most_steps, has_walker);
        let seconds = pace.seconds(most_steps, usual_seconds.max(reading_seconds));
        let (survey_seconds, search_seconds) = if solvers.iter().all(|solver| solver.survey == 0) {
            (0.0, seconds)
        } else if matches!(pace, Pace::Rate(_)) {
            (SURVEY_BEFORE_RATE, seconds)
        } else if pace == Pace::Auto && reading_seconds > 0.0 {
            (SURVEY_BEFORE_READING, seconds)
        } else {
            (seconds * SHARE_OF_SURVEY, seconds * SHARE_OF_SEARCH)
        };
        // If the steps are to be read, the last one stays for as long as any other.
        let last_step_seconds =
            if pace == Pace::Auto { INSTANT.max(reading_seconds / most_steps as f64) } else { 0.0 };

        // The search with the most effort takes all of `search_seconds`, and the others end sooner.
        let effort_of = |panel: usize| match &rhythms[panel] {
            Some(efforts) => efforts[solvers[panel].search],
            None => solvers[panel].search as f64,
        };
        let most_effort = (0..solvers.len()).map(effort_of).fold(1.0, f64::max);
        let mut race = Vec::new();
        for (panel, solver) in solvers.iter().enumerate() {
            let survey = Period::even(begins, survey_seconds, solver.survey);
            let search = Period {
                begins: survey.ends(),
                seconds: search_seconds * effort_of(panel) / most_effort,
                steps: solver.search,
                rhythm: rhythms[panel].clone(),
                glide_pictures: self.reading.glide_pictures,
            };
            let path_seconds = self.timing.path.seconds(solver.path, PATH_SECONDS);
            let path = Period::even(search.ends() + last_step_seconds, path_seconds, solver.path);
            race.push(SolverPeriods { survey, search, path });
        }
        race
    }

    /// The time for a search of this many `steps`, if the scene sets no pace and there is nothing
    /// to read.
    fn usual_search_seconds(&self, steps: usize, has_walker: bool) -> f64 {
        if self.reading.glide_pictures.is_some() {
            time_for_glides(steps)
        } else if has_walker {
            watchable(steps, SEARCH_WITH_WALKER)
        } else if self.rounds == 1 {
            watchable(steps, SEARCH_ALONE)
        } else {
            watchable(steps, SEARCH_IN_SEQUENCE)
        }
    }
}

/// The time that this many `steps` take at a pace that is easy to watch, kept within `range`.
fn watchable(steps: usize, range: RangeInclusive<f64>) -> f64 {
    clamped(steps as f64 / WATCHABLE_STEPS_A_SECOND, range)
}

/// The time that this many `steps` take if things glide from each to the next.
fn time_for_glides(steps: usize) -> f64 {
    let steps = steps as f64;
    clamped(steps * SECONDS_FOR_A_GLIDE, SEARCH_WITH_GLIDES).min(steps * LONGEST_STEP_WITH_GLIDE)
}

fn clamped(seconds: f64, range: RangeInclusive<f64>) -> f64 {
    seconds.clamp(*range.start(), *range.end())
}
