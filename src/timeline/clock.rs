//! Paces the panels of an animation.

use super::{Progress, Script, Stage, check_frame_count};
use crate::base::error::{Error, Result};

/// Seconds between changes of a counter in a fast phase.
const COUNTER_PERIOD: f64 = 0.2;
const LONGEST_SECONDS: f64 = 86_400.0;
const FEWER_FRAMES: &str = "shorten the phases, or lower `timing.fps`";

/// How fast one phase plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// A watchable time, whatever the number of steps.
    Auto,
    /// This many seconds; none skips the phase.
    Seconds(f64),
    /// This many steps a second.
    Rate(f64),
}

impl Pace {
    /// `auto` is the range of seconds that [`Pace::Auto`] keeps within.
    fn seconds(self, steps: usize, auto: [f64; 2]) -> f64 {
        match self {
            Self::Auto => (steps as f64 / 25.0).clamp(auto[0], auto[1]),
            Self::Seconds(seconds) => seconds,
            Self::Rate(rate) => steps as f64 / rate,
        }
    }
}

/// How an animation plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub generate: Pace,
    pub solve: Pace,
    pub path: Pace,
    /// Seconds for which the finished picture stays.
    pub hold: f64,
    pub fps: f64,
    /// Ticks from one frame to the next. More than 1 thins the frames, and keeps the length.
    pub stride: u32,
    /// `None` plays for ever.
    pub plays: Option<u16>,
    /// Whether the first frame is the finished picture.
    pub poster: bool,
}

impl Timing {
    /// Refuses durations that make too many frames, before anything has run.
    pub fn check(&self) -> Result<()> {
        let seconds = |pace| if let Pace::Seconds(seconds) = pace { seconds } else { 0.0 };
        let frames = (seconds(self.generate) + seconds(self.solve) + seconds(self.path)) * self.fps;
        check_frame_count(frames as usize, FEWER_FRAMES)
    }
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            generate: Pace::Auto,
            solve: Pace::Auto,
            path: Pace::Auto,
            hold: 2.0,
            fps: 25.0,
            stride: 1,
            plays: None,
            poster: false,
        }
    }
}

/// One phase of one panel, in seconds.
#[derive(Clone, Copy)]
struct Span {
    begins: f64,
    seconds: f64,
    steps: usize,
}

impl Span {
    fn ends(&self) -> f64 {
        self.begins + self.seconds
    }

    /// The steps done by `time`, unless the phase is over.
    fn step_at(&self, time: f64) -> Option<usize> {
        // The nudge keeps a step that falls exactly on a frame in that frame.
        let elapsed = time - self.begins + 1e-9;
        (elapsed < self.seconds).then(|| (elapsed / self.seconds * self.steps as f64) as usize)
    }

    fn counted_at(&self, time: f64) -> usize {
        let is_fast = self.steps as f64 > 2.0 * self.seconds / COUNTER_PERIOD;
        let periods = ((time - self.begins) / COUNTER_PERIOD + 1e-9).floor();
        let shown = if is_fast { self.begins + periods * COUNTER_PERIOD } else { time };
        self.step_at(shown).unwrap_or(self.steps)
    }
}

/// When one panel does what.
struct Schedule {
    generation: Span,
    /// The survey, the search and the path of each solver.
    acts: Vec<[Span; 3]>,
}

impl Schedule {
    fn at(&self, time: f64) -> Progress {
        if let Some(step) = self.generation.step_at(time) {
            let counted = self.generation.counted_at(time);
            return Progress { act: 0, stage: Stage::Generation(step), counted };
        }
        let Some(act) = self.acts.iter().rposition(|[survey, ..]| survey.begins <= time + 1e-9)
        else {
            return Progress::new(
                0,
                if self.acts.is_empty() { Stage::Done } else { Stage::Survey(0) },
            );
        };
        let [survey, search, path] = &self.acts[act];
        let stage = (survey.step_at(time).map(Stage::Survey))
            .or(search.step_at(time).map(Stage::Search))
            .or(path.step_at(time).filter(|_| path.steps > 0).map(Stage::Path));
        match stage {
            Some(stage @ Stage::Search(_)) => {
                Progress { act, stage, counted: search.counted_at(time) }
            }
            stage => Progress::new(act, stage.unwrap_or(Stage::Done)),
        }
    }
}

/// The frames of an animation. Time is counted in ticks, `fps` to the second.
pub struct Clock {
    schedules: Vec<Schedule>,
    end: Vec<Progress>,
    fps: f64,
    stride: u32,
    poster_ticks: u32,
    moving_ticks: u32,
    hold_ticks: u32,
}

impl Clock {
    pub fn new(timing: &Timing, scripts: &[Script]) -> Result<Self> {
        let (schedules, seconds) = schedule(timing, scripts);
        if seconds > LONGEST_SECONDS {
            let error = Error::input("the animation is past the limit of 24 hours");
            return Err(error
                .hint("give each phase a duration, such as `solve: 10s`")
                .about("timing"));
        }
        let moving_ticks = (seconds * timing.fps).round() as u32;
        // Frames in which no step is taken are merged, and so do not count.
        let spans = schedules
            .iter()
            .flat_map(|panel| panel.acts.iter().flatten().chain([&panel.generation]));
        let steps: usize = spans.map(|span| span.steps + 1).sum();
        check_frame_count(steps.min(moving_ticks as usize + 1), FEWER_FRAMES)
            .map_err(|error| error.about("timing"))?;
        // The poster's time comes out of the hold: in a loop the two are one pause.
        let hold_ticks = (timing.hold * timing.fps).round() as u32;
        let poster_ticks = if timing.poster { (hold_ticks / 2).max(1) } else { 0 };
        Ok(Self {
            schedules,
            end: scripts.iter().map(Script::end).collect(),
            fps: timing.fps,
            stride: timing.stride,
            poster_ticks,
            moving_ticks,
            hold_ticks: hold_ticks.saturating_sub(poster_ticks).max(1),
        })
    }

    /// The length of the whole animation.
    pub fn ticks(&self) -> u32 {
        self.poster_ticks + self.moving_ticks + self.hold_ticks
    }

    /// Each frame: how far every panel has got, and for how many ticks it stays.
    pub fn frames(&self) -> impl Iterator<Item = (Vec<Progress>, u32)> {
        let poster = (self.poster_ticks > 0).then(|| (self.end.clone(), self.poster_ticks));
        let moving = (0..self.moving_ticks).step_by(self.stride as usize).map(|tick| {
            let time = f64::from(tick) / self.fps;
            (
                self.schedules.iter().map(|panel| panel.at(time)).collect(),
                self.stride.min(self.moving_ticks - tick),
            )
        });
        poster.into_iter().chain(moving).chain([(self.end.clone(), self.hold_ticks)])
    }
}

/// Every panel's schedule, and the seconds that they take.
fn schedule(timing: &Timing, scripts: &[Script]) -> (Vec<Schedule>, f64) {
    let act_count = scripts.iter().map(|script| script.acts.len()).max().unwrap_or(0);
    // One generator's steps are not like another's, so each gets the whole time.
    let longest = scripts.iter().map(|script| script.generation).max().unwrap_or(0);
    let auto = if act_count == 0 { [4.0, 8.0] } else { [2.0, 3.5] };
    let generation = |script: &Script| {
        let steps = script.generation;
        let paced_by = if timing.generate == Pace::Auto { longest } else { steps };
        let seconds = if steps == 0 { 0.0 } else { timing.generate.seconds(paced_by, auto) };
        Schedule { generation: Span { begins: 0.0, seconds, steps }, acts: Vec::new() }
    };
    let mut schedules: Vec<Schedule> = scripts.iter().map(generation).collect();
    let mut time = schedules.iter().map(|panel| panel.generation.seconds).fold(0.0, f64::max);

    for index in 0..act_count {
        if index > 0 {
            time += timing.hold.min(1.0);
        }
        // Solvers race: the one with the most steps sets the clock for all.
        let acts = || scripts.iter().filter_map(|script| script.acts.get(index));
        let longest = acts().map(|act| act.search).max().unwrap_or(0).max(1);
        let auto = if act_count == 1 { [3.0, 5.0] } else { [2.0, 3.0] };
        let solve = timing.solve.seconds(longest, auto);
        let (survey, search) = match timing.solve {
            _ if acts().all(|act| act.survey == 0) => (0.0, solve),
            Pace::Rate(_) => (1.0, solve),
            _ => (solve * 0.3, solve * 0.7),
        };
        let begins = time;
        for (schedule, act) in schedules.iter_mut().zip(acts()) {
            let survey = Span { begins, seconds: survey, steps: act.survey };
            let seconds = search * act.search as f64 / longest as f64;
            let search = Span { begins: survey.ends(), seconds, steps: act.search };
            let seconds = timing.path.seconds(act.path, [1.0, 1.0]);
            let path = Span { begins: search.ends(), seconds, steps: act.path };
            time = time.max(path.ends());
            schedule.acts.push([survey, search, path]);
        }
    }
    (schedules, time)
}
