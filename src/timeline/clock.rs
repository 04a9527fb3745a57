//! The frames of an animation, from the schedules of its panels.
//!
//! There are two kinds of time here. *Scheduled* time is the time of the schedules, and stands
//! still during a pause. *Played* time is the time that a viewer has watched, and includes pauses.

use super::progress::{PanelSteps, Phase, Progress, check_frame_count};
use super::schedule::{ROUNDING, Schedule, schedule};
use super::timing::{FEWER_FRAMES, Pace, ReadingTime, Timing};
use crate::base::error::{Error, Result};

/// The viewer gets this many seconds to look at a maze before it is searched.
const PAUSE_BEFORE_SEARCH: f64 = 0.6;
/// No animation may be longer than a day.
const LONGEST_SECONDS: f64 = 86_400.0;

/// A stretch of played time in which the schedules stand still.
struct Pause {
    /// When it begins, in scheduled time.
    at: f64,
    seconds: f64,
}

/// The frames of an animation. Time is counted in ticks, `fps` to the second.
pub struct Clock {
    pub(super) schedules: Vec<Schedule>,
    pub(super) panels: Vec<PanelSteps>,
    pub(super) fps: f64,
    /// The ticks from one frame to the next.
    pub(super) stride: u32,
    /// The pauses, the earliest first.
    pauses: Vec<Pause>,
    /// The ticks of the poster, which is the finished picture shown as the first frame.
    poster_ticks: u32,
    /// The ticks in which the steps are played, pauses included.
    moving_ticks: u32,
    /// The ticks for which the finished picture stays at the end.
    hold_ticks: u32,
}

impl Clock {
    /// Fails if the animation would be too long, or have too many frames.
    pub fn new(timing: &Timing, panels: &[PanelSteps], reading: &ReadingTime) -> Result<Self> {
        let (schedules, scheduled_seconds) = schedule(timing, panels, reading);
        let pauses = pauses(timing, &schedules, reading);
        let seconds = scheduled_seconds + pauses.iter().map(|pause| pause.seconds).sum::<f64>();
        if seconds > LONGEST_SECONDS {
            let error = Error::input("the animation is past the limit of 24 hours");
            return Err(error
                .hint("give each phase a duration, such as `solve: 10s`")
                .about("timing"));
        }
        let moving_ticks = (seconds * timing.fps).round() as u32;
        // Frames in which no step is taken are merged, so there are no more frames than different
        // pictures. There is also at most one frame for each tick, plus one for the end.
        let pictures: usize = schedules.iter().map(Schedule::picture_count).sum();
        let frames = pictures.min(moving_ticks as usize + 1);
        check_frame_count(frames, FEWER_FRAMES).map_err(|error| error.about("timing"))?;
        // The hold is the time for which the finished picture stays, and the poster takes half of
        // it. When the animation loops, the poster follows the end, so the two halves join up.
        let hold_ticks = (timing.hold * timing.fps).round() as u32;
        let poster_ticks = if timing.poster { (hold_ticks / 2).max(1) } else { 0 };
        Ok(Self {
            schedules,
            panels: panels.to_vec(),
            fps: timing.fps,
            stride: timing.stride,
            pauses,
            poster_ticks,
            moving_ticks,
            hold_ticks: hold_ticks.saturating_sub(poster_ticks).max(1),
        })
    }

    /// The length of the whole animation.
    pub fn ticks(&self) -> u32 {
        self.poster_ticks + self.moving_ticks + self.hold_ticks
    }

    /// For how long the finished picture is shown before anything else.
    pub fn poster_ticks(&self) -> u32 {
        self.poster_ticks
    }

    /// For how long the finished picture is shown after all else.
    pub fn hold_ticks(&self) -> u32 {
        self.hold_ticks
    }

    /// Each frame: how far every panel has got, and for how many ticks it stays.
    pub fn frames(&self) -> impl Iterator<Item = (Vec<Progress>, u32)> {
        let mut opening_frames = Vec::new();
        if self.poster_ticks > 0 {
            opening_frames.push((self.end(), self.poster_ticks));
        }
        opening_frames.into_iter().chain(self.frames_after_poster())
    }

    /// Like [`frames`](Self::frames), but without the poster, so that no panel ever goes back.
    pub fn frames_after_poster(&self) -> impl Iterator<Item = (Vec<Progress>, u32)> {
        let moving = (0..self.moving_ticks).step_by(self.stride as usize).map(|tick| {
            let time = self.scheduled_time(f64::from(tick) / self.fps);
            let progress = self.schedules.iter().map(|schedule| schedule.at(time)).collect();
            let ticks_left = self.moving_ticks - tick;
            (progress, self.stride.min(ticks_left))
        });
        moving.chain([(self.end(), self.hold_ticks)])
    }

    /// The scheduled time after the animation has played for `played` seconds.
    fn scheduled_time(&self, played: f64) -> f64 {
        let mut time = played;
        for pause in &self.pauses {
            // All the seconds of a finished pause are subtracted. During a pause, the time stays
            // at `pause.at`.
            if time > pause.at {
                time = (time - pause.seconds).max(pause.at);
            }
        }
        time
    }

    /// The played time at which the schedules first reach `time`.
    pub(super) fn played_time(&self, time: f64) -> f64 {
        let earlier_pauses = self.pauses.iter().filter(|pause| pause.at + ROUNDING < time);
        time + earlier_pauses.map(|pause| pause.seconds).sum::<f64>()
    }

    /// Each panel's progress in the finished picture.
    fn end(&self) -> Vec<Progress> {
        self.panels.iter().map(PanelSteps::end).collect()
    }
}

/// The pauses that `reading` asks for, and a pause before the search. If the scene sets the pace of
/// a phase, that phase gets no pauses.
fn pauses(timing: &Timing, schedules: &[Schedule], reading: &ReadingTime) -> Vec<Pause> {
    let mut pauses = Vec::new();
    for (moment, seconds) in &reading.pauses {
        let is_generating = moment.iter().any(|panel| matches!(panel.phase, Phase::Generation(_)));
        let pace = if is_generating { timing.generate } else { timing.solve };
        if pace != Pace::Auto {
            continue;
        }
        // The pause comes once the slowest panel has reached the moment.
        let mut at: f64 = 0.0;
        for (schedule, &progress) in schedules.iter().zip(moment) {
            at = at.max(schedule.time_of(progress));
        }
        pauses.push(Pause { at, seconds: *seconds });
    }
    if timing.solve == Pace::Auto
        && let Some(first_solver) = schedules.iter().find_map(|schedule| schedule.solvers.first())
    {
        // Every solver's schedule begins with a survey, even if the survey takes no time.
        pauses.push(Pause { at: first_solver.survey.begins, seconds: PAUSE_BEFORE_SEARCH });
    }
    pauses.sort_by(|pause, other| pause.at.total_cmp(&other.at));
    pauses
}
